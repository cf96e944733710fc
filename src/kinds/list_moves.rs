//! Writing out a shortest solution.

use crate::puzzle::prelude::*;

pub(super) static KIND: Kind = Kind {
    name: "list-moves",
    about: "Write out a shortest solution.",
    keys: &[],
    discs: Discs::Needed,
    read: |_| Some(Arc::new(AsItIs(ListMoves))),
};

#[derive(Clone, Copy)]
struct ListMoves;

impl Puzzle for ListMoves {
    fn ask(&self, journey: &Journey, _: &Inquiry) -> Outcome<Ask> {
        // Lines that fitted the solution would tell the pupil its length.
        let slower = usize::from(journey.board.rules != Rules::Classic);
        Ok(Ask::new(
            Response::Writing,
            3,
            [2, 2, 3, 4, 6, 10][(journey.discs() - 1 + slower).min(5)],
        ))
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let routes = inquiry.routes(journey)?;
        let moves = routes.listed()?.iter().map(|step| Value::Move(step.as_move())).collect();
        let solution =
            Solution::new(moves, Some(routes.count().clone()), vec![Claim::Route(journey.clone())]);
        Ok(Solution {
            accept: Accept::AnyShortestRoute,
            writing: Some(routes.length().clone()),
            ..solution
        })
    }

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
        let exhibit = Some(Exhibit::Route(inquiry.routes(journey)?.listed()?));
        Ok(Working { facts: json!({ "method": method::method(journey, inquiry)? }), exhibit })
    }
}
