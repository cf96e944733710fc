//! Whether a move is allowed.

use crate::hanoi::Illegal;
use crate::input::read::{Moves, Tries};
use crate::question::prelude::*;

const TRY: Key<Tries> = Key::new(
    "try",
    "[A>C, B>A]",
    "The move to judge, made from the start: a move, random, or a list of these.",
)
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

struct Keys(At<Tries>);

impl Recipe for Keys {
    fn identity(&self) -> String {
        let tries = self.0.0.iter().map(|one| one.describe(Move::to_string));
        format!("try={}", Vec::from_iter(tries).join(","))
    }

    fn drawn_keys(&self) -> Vec<&'static str> {
        Vec::from_iter(self.0.0.iter().any(OrRandom::is_random).then_some(TRY.name))
    }

    fn draw(
        &self,
        journey: &Journey,
        chance: &mut dyn Choose,
        _: &Inquiry,
    ) -> Outcome<Box<dyn Puzzle>> {
        let (Tries(tries), place) = (&*self.0, &self.0.place);
        let is_given = |way: &Move| tries.iter().any(|one| one.given() == Some(way));
        let lifts = journey.variant.all_moves().filter(|way| journey.start.top(way.from).is_some());
        let mut unused = Vec::from_iter(lifts.filter(|way| !is_given(way)));
        let wanted = tries.iter().filter(|one| one.is_random()).count();
        if wanted > unused.len() {
            let message = format!(
                "this asks for {}, but from this start there {} only {} to draw",
                counted(wanted, "different random move"),
                if unused.len() == 1 { "is" } else { "are" },
                unused.len()
            );
            let hint = "ask about fewer moves, or start with discs on more pegs";
            return Err(Problem::new(message).hint(hint).at(place));
        }
        let mut draw = || unused.remove(chance.index(unused.len()));
        let moves = tries.iter().map(|one| one.given().copied().unwrap_or_else(&mut draw));
        let moves = Moves(moves.collect());
        moves.check_pegs(journey.variant).map_err(|problem| problem.at(place))?;
        Ok(Box::new(LegalMove { moves, is_drawn: wanted > 0 }))
    }
}

struct LegalMove {
    moves: Moves,
    is_drawn: bool,
}

fn as_given(moves: &[Move]) -> Given {
    Given::one(TRY.name, Term::one_or_list(moves.iter().copied().map(Term::Move)))
}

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
        as_given(&self.moves.0)
    }

    /// Moves that were all given keep their order, on which released draws depend.
    fn repeat_key(&self) -> Given {
        let mut moves = self.moves.0.clone();
        if self.is_drawn {
            moves.sort();
        }
        as_given(&moves)
    }

    fn ask(&self, _: &Journey, _: &Inquiry) -> Outcome<Ask> {
        let Moves(moves) = &self.moves;
        let blanks = Response::Blanks {
            labels: moves.iter().copied().map(BlankLabel::Move).collect(),
            wide: true,
        };
        Ok(Ask { facts: Facts::one("tries", moves), ..Ask::new(blanks, moves.len(), 0) })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let verdict =
            |&way: &Move| inquiry.allows(journey.variant, &journey.start, way).map(Answer::Verdict);
        Ok(Solution::new(
            self.moves.0.iter().map(verdict).collect::<Outcome<_>>()?,
            None,
            Vec::new(),
        ))
    }

    fn explain(&self, journey: &Journey, _: &Inquiry) -> Outcome<Working> {
        let reason = |&way: &Move| {
            let ruling = match journey.variant.judge(&journey.start, way) {
                Ok(step) => Ruling::Allowed { disc: step.disc, onto: journey.start.top(way.to) },
                Err(illegal) => Ruling::Forbidden(illegal),
            };
            Reason { way, ruling }
        };
        Ok(Working::new(SolutionFacts { reasons: self.moves.0.iter().map(reason).collect() }, None))
    }

    fn wrong_answers(&self, _: &Journey, _: &Inquiry) -> Outcome<Vec<WrongAnswer>> {
        Ok(vec![
            (PupilError::MissedRule, Answer::Verdict(true)),
            (PupilError::InventedRule, Answer::Verdict(false)),
        ])
    }
}
