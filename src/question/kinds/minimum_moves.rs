//! The fewest moves.

use crate::question::prelude::*;

pub(super) static KIND: Kind = Kind {
    name: "minimum-moves",
    label: "Fewest moves",
    about: "The fewest moves that solve the puzzle.",
    sample: "discs: 4",
    keys: &[],
    discs: Discs::Needed,
    read: |_| Some(Arc::new(AsItIs(FewestMoves { marks: 2, lines: 3 }))),
};

#[derive(Clone, Copy)]
pub(super) struct FewestMoves {
    pub(super) marks: usize,
    pub(super) lines: usize,
}

impl Puzzle for FewestMoves {
    fn ask(&self, journey: &Journey, _: &Inquiry) -> Outcome<Ask> {
        Ok(Ask::new(Response::blank(Response::may_be_long(journey)), self.marks, self.lines))
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let length = inquiry.length(journey)?;
        // With no rule for a scattered position, pupils play the moves out.
        let writing = journey.tower_move().is_none().then(|| length.clone());
        let solution = Solution::new(
            vec![Answer::Number(length)],
            inquiry.route_count(journey)?,
            vec![Claim::length(journey)],
        );
        Ok(Solution { writing, ..solution })
    }

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
        method::working(journey, method::route(journey, inquiry)?, inquiry)
    }

    fn wrong_answers(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<WrongAnswer>> {
        miscounts::wrong_answers(journey, inquiry)
    }
}
