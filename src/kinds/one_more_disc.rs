//! From one tower's count to the next.

use crate::puzzle::method::with_discs;
use crate::puzzle::prelude::*;

pub(super) static KIND: Kind = Kind {
    name: "one-more-disc",
    about: "Told the fewest moves for a tower, find them for one more disc.",
    keys: &[],
    discs: Discs::Tower,
    read: |_| Some(Arc::new(AsItIs(OneMoreDisc))),
};

#[derive(Clone, Copy)]
struct OneMoreDisc;

fn taller(journey: &Journey) -> Journey {
    with_discs(journey, journey.discs() + 1)
}

impl Puzzle for OneMoreDisc {
    fn ask(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Ask> {
        let mut states = vec![Claim::length(journey)];
        let mut facts =
            json!({ "known": json_number(&inquiry.length(journey)?), "known_to_spare": null });
        // On a three-peg cycle the next count rests on the counts for one step and for two.
        if let Some(way) = journey
            .tower_move()
            .filter(|_| journey.board == Board { pegs: 3, rules: Rules::Cyclic })
        {
            let to_spare = Journey::of_tower(
                journey.board,
                journey.discs(),
                Move { to: way.from.third(way.to), ..way },
            );
            facts["known_to_spare"] = json_number(&inquiry.length(&to_spare)?);
            states.push(Claim::length(&to_spare));
        }
        Ok(Ask { facts, states, ..Ask::new(Response::blank(Response::may_be_long(journey)), 2, 3) })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let taller = taller(journey);
        let count = Value::Number(inquiry.length(&taller)?);
        Ok(Solution::new(vec![count], inquiry.route_count(&taller)?, vec![Claim::length(&taller)]))
    }

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
        Ok(Working {
            facts: json!({ "method": method::method(&taller(journey), inquiry)? }),
            exhibit: None,
        })
    }

    fn missteps(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<Misstep>> {
        let mut wrong = miscounts::missteps(&taller(journey), inquiry)?;
        // Nobody gives back the count that the question has just told them.
        wrong.retain(|(error, _)| *error != "one-disc-fewer");
        wrong.push(("add-one", Value::Number(inquiry.length(journey)? + 1u8)));
        Ok(wrong)
    }
}
