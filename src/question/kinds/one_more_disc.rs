//! From one tower's count to the next.

use crate::hanoi::Peg;
use crate::question::method::with_discs;
use crate::question::prelude::*;

pub(super) static KIND: Kind = Kind {
    name: "one-more-disc",
    label: "One more disc",
    about: "Told the fewest moves for a tower, find them for one more disc.",
    sample: "discs: 7",
    keys: &[],
    discs: Discs::Tower,
    read: |_| Some(Arc::new(AsItIs(OneMoreDisc))),
};

#[derive(Clone, Copy)]
struct OneMoreDisc;

fn taller(journey: &Journey) -> Journey {
    with_discs(journey, journey.discs() + 1)
}

/// Under a variant on three pegs, the next count may also rest on that of a second journey.
fn other_way(journey: &Journey) -> Option<Move> {
    let way = journey.tower_move().filter(|_| journey.variant.pegs == 3)?;
    match journey.variant.rules {
        Rules::Cyclic => Some(Move { to: way.from.third(way.to), ..way }),
        Rules::Adjacent if method::ratio(journey).is_none() => {
            Some(Move { from: Peg::A, to: Peg::C })
        }
        _ => None,
    }
}

impl Puzzle for OneMoreDisc {
    fn ask(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Ask> {
        let mut states = vec![Claim::length(journey)];
        let mut facts = json!({ "known": json_number(&inquiry.length(journey)?), "other": null });
        if let Some(way) = other_way(journey) {
            let other = Journey::of_tower(journey.variant, journey.discs(), way);
            let moves = json!({ "moves": json_number(&inquiry.length(&other)?) });
            facts["other"] = facts::merged(json!(way), moves);
            states.push(Claim::length(&other));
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
