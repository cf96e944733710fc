mod agreement;
mod published;
mod refusals;

use super::{Routes, SearchLimit, Solver};
use crate::hanoi::{Board, Journey, Peg, Position};
use crate::host::Progress;

fn solver() -> Solver {
    Solver::new(SearchLimit::default(), Progress::default())
}

/// Each disc's peg, smallest disc first.
fn position(letters: &str) -> Position {
    letters.chars().filter_map(Peg::from_letter).collect()
}

fn journey(board: Board, start: &str, goal: &str) -> Journey {
    Journey { board, start: position(start), goal: position(goal) }
}

fn routes(solver: &Solver, journey: &Journey) -> Routes {
    solver.consult(|inquiry| inquiry.routes(journey)).unwrap()
}

fn all_positions(board: Board, discs: usize) -> Vec<Position> {
    let mut positions: Vec<_> =
        super::search::plain::distances(board, &Position::tower(discs, Peg::A))
            .into_keys()
            .collect();
    positions.sort();
    assert_eq!(board.positions(discs), positions.len().into());
    positions
}

fn all_journeys(board: Board, discs: usize) -> Vec<Journey> {
    let positions = all_positions(board, discs);
    let to = |goal: &Position| {
        Vec::from_iter(positions.iter().map(|start| Journey {
            board,
            start: start.clone(),
            goal: goal.clone(),
        }))
    };
    positions.iter().flat_map(to).collect()
}
