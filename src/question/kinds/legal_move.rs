//! Whether a move is allowed.

use crate::hanoi::Illegal;
use crate::input::read::Moves;
use crate::question::prelude::*;

const TRY: Key<OrRandom<Moves>> =
    Key::new("try", "[A>C, B>A]", "The move to judge, or a list, each from the start; or random.")
        .common("Moves to judge");

pub(super) static KIND: Kind = Kind {
    name: "legal-move",
    label: "Is this move allowed?",
    about: "Whether a move is allowed, and why.",
    sample: "start: {A: [3], B: [2], C: [1]}, try: [C>B, A>B]",
    keys: &[&TRY],
    discs: Discs::Needed,
    read: |fields| Some(Arc::new(Keys(fields.require(&TRY)?))),
};

struct Keys(At<OrRandom<Moves>>);

impl Recipe for Keys {
    fn identity(&self) -> String {
        format!("try={}", self.0.describe(|moves| moves.written().join(",")))
    }

    fn drawn_keys(&self) -> Vec<&'static str> {
        Vec::from_iter(self.0.is_random().then_some(TRY.name))
    }

    fn draw(
        &self,
        journey: &Journey,
        chance: &mut dyn Choose,
        _: &Inquiry,
    ) -> Outcome<Box<dyn Puzzle>> {
        let moves = match &*self.0 {
            OrRandom::Given(moves) => moves.clone(),
            OrRandom::Random => {
                let lifts = Vec::from_iter(
                    journey.variant.all_moves().filter(|way| journey.start.top(way.from).is_some()),
                );
                Moves(vec![lifts[chance.index(lifts.len())]])
            }
        };
        moves.check_pegs(journey.variant).map_err(|problem| problem.at(&self.0.place))?;
        Ok(Box::new(LegalMove(moves)))
    }
}

struct LegalMove(Moves);

#[derive(Serialize)]
struct SolutionFacts {
    reasons: Vec<Reason>,
}

#[derive(Serialize)]
struct Reason {
    #[serde(flatten)]
    way: Move,
    #[serde(flatten)]
    ruling: Ruling,
}

#[derive(Serialize)]
#[serde(tag = "why", rename_all = "lowercase")]
enum Ruling {
    Allowed {
        disc: Disc,
        onto: Option<Disc>,
    },
    #[serde(untagged)]
    Forbidden(Illegal),
}

impl Puzzle for LegalMove {
    fn given(&self) -> Given {
        Given::one(TRY.name, Term::one_or_list(self.0.0.iter().copied().map(Term::Move)))
    }

    fn ask(&self, _: &Journey, _: &Inquiry) -> Outcome<Ask> {
        let Moves(moves) = &self.0;
        let blanks = Response::Blanks {
            labels: moves.iter().copied().map(BlankLabel::Move).collect(),
            wide: true,
        };
        Ok(Ask { facts: Facts::one("tries", moves), ..Ask::new(blanks, moves.len(), 0) })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let verdict =
            |&way: &Move| inquiry.allows(journey.variant, &journey.start, way).map(Answer::Verdict);
        Ok(Solution::new(self.0.0.iter().map(verdict).collect::<Outcome<_>>()?, None, Vec::new()))
    }

    fn explain(&self, journey: &Journey, _: &Inquiry) -> Outcome<Working> {
        let reason = |&way: &Move| {
            let ruling = match journey.variant.judge(&journey.start, way) {
                Ok(step) => Ruling::Allowed { disc: step.disc, onto: journey.start.top(way.to) },
                Err(illegal) => Ruling::Forbidden(illegal),
            };
            Reason { way, ruling }
        };
        Ok(Working::new(SolutionFacts { reasons: self.0.0.iter().map(reason).collect() }, None))
    }

    fn missteps(&self, _: &Journey, _: &Inquiry) -> Outcome<Vec<Misstep>> {
        Ok(vec![
            (PupilError::MissedRule, Answer::Verdict(true)),
            (PupilError::InventedRule, Answer::Verdict(false)),
        ])
    }
}
