//! Whether a move is allowed.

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

    fn is_random(&self) -> bool {
        self.0.is_random()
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

impl Puzzle for LegalMove {
    fn given(&self) -> Json {
        match &self.0.written()[..] {
            [one] => json!({ "try": one }),
            several => json!({ "try": several }),
        }
    }

    fn ask(&self, _: &Journey, _: &Inquiry) -> Outcome<Ask> {
        let Moves(moves) = &self.0;
        let blanks =
            Response::Blanks { labels: moves.iter().map(|way| json!(way)).collect(), wide: true };
        Ok(Ask { facts: json!({ "tries": moves }), ..Ask::new(blanks, moves.len(), 0) })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let verdict =
            |&way: &Move| inquiry.allows(journey.variant, &journey.start, way).map(Value::Verdict);
        Ok(Solution::new(self.0.0.iter().map(verdict).collect::<Outcome<_>>()?, None, Vec::new()))
    }

    fn explain(&self, journey: &Journey, _: &Inquiry) -> Outcome<Working> {
        let reason = |&way: &Move| {
            let reason = match journey.variant.judge(&journey.start, way) {
                Ok(step) => {
                    json!({
                        "why": "allowed",
                        "disc": step.disc,
                        "onto": journey.start.top(way.to),
                    })
                }
                Err(illegal) => json!(illegal),
            };
            facts::merged(json!(way), reason)
        };
        Ok(Working {
            facts: json!({ "reasons": Vec::from_iter(self.0.0.iter().map(reason)) }),
            exhibit: None,
        })
    }

    fn missteps(&self, _: &Journey, _: &Inquiry) -> Outcome<Vec<Misstep>> {
        Ok(vec![("missed-rule", Value::Verdict(true)), ("invented-rule", Value::Verdict(false))])
    }
}
