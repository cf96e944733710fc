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

#[derive(Serialize)]
struct QuestionFacts {
    known: Number,
    other: Option<OtherCount>,
}

/// The fewest moves for the same tower by the [`other_way`].
#[derive(Serialize)]
struct OtherCount {
    #[serde(flatten)]
    way: Move,
    moves: Number,
}

impl Puzzle for OneMoreDisc {
    fn asked_game(&self, journey: &Journey) -> Journey {
        taller(journey)
    }

    fn ask(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Ask> {
        let mut states = vec![Claim::length(journey)];
        let mut facts = QuestionFacts { known: Number(inquiry.length(journey)?), other: None };
        if let Some(way) = other_way(journey) {
            let other = Journey::of_tower(journey.variant, journey.discs(), way);
            facts.other = Some(OtherCount { way, moves: Number(inquiry.length(&other)?) });
            states.push(Claim::length(&other));
        }
        let facts = Facts::of(&facts);
        Ok(Ask { facts, states, ..Ask::new(Response::blank(Response::may_be_long(journey)), 2, 3) })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let taller = taller(journey);
        let count = Answer::Number(inquiry.length(&taller)?);
        Ok(Solution::new(vec![count], inquiry.route_count(&taller)?, vec![Claim::length(&taller)]))
    }

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
        let taller = taller(journey);
        let working = method::working(&taller, None, inquiry)?;
        Ok(working.illustrated(illustration::by_steps(&taller)))
    }

    fn scheme(&self, _: &Journey, solution: &Solution) -> Scheme {
        Scheme::whole(solution, [Credit::method("count")])
    }

    fn wrong_answers(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<WrongAnswer>> {
        let mut wrong = miscounts::wrong_answers(&taller(journey), inquiry)?;
        // Nobody gives back the count that the question has just told them.
        wrong.retain(|(error, _)| *error != PupilError::OneDiscFewer);
        wrong.push((PupilError::AddOne, Answer::Number(inquiry.length(journey)? + 1u8)));
        Ok(wrong)
    }
}
