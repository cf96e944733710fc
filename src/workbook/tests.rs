//! A deliberately wrong theory must stop the build, whatever the kind.

use super::Workbook;
use crate::generate::Options;
use crate::hanoi::solve::wrong::Fault;
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::host::File;
use crate::question::kinds::KINDS;

/// Each kind, and the one error in the theory that would change its answer.
const CASES: &[(&str, &str, Fault)] = &[
    ("minimum-moves", "discs: 4", Fault::Length),
    ("minimum-moves", "discs: 4", Fault::RouteCount),
    ("disc-on-move", "discs: 4, move: 12", Fault::Steps),
    ("move-count", "discs: 4", Fault::DiscMoves),
    ("scattered-start", "start: {A: [3], B: [2], C: [1]}", Fault::Length),
    ("elapsed-time", "discs: 4", Fault::Length),
    ("list-moves", "discs: 3", Fault::Positions),
    ("position-after", "discs: 3, move: 2", Fault::Positions),
    ("move-number", "position: {A: [3], B: [2], C: [1]}", Fault::Positions),
    ("next-move", "discs: 3", Fault::Steps),
    ("legal-move", "discs: 3, try: A>B", Fault::Legality),
    ("find-mistake", "discs: 3, game: [A>B]", Fault::Length),
    ("moves-table", "up_to: 3", Fault::Length),
    ("one-more-disc", "discs: 3", Fault::Length),
    ("largest-tower", "moves: 20", Fault::Length),
];

/// Whether a disagreement stops the puzzle from becoming a workbook.
fn is_caught(kind: &str, keys: &str, solver: Solver) -> bool {
    let spec = File::new("s.yaml", format!("puzzles: [{{kind: {kind}, {keys}}}]"));
    let error = Workbook::with_solver(&spec, &Options::default(), solver).err();
    error.inspect(|error| assert!(error.is_disagreement(), "{error}")).is_some()
}

#[test]
fn a_wrong_theory_is_caught_by_either_search_for_every_kind() {
    for kind in KINDS.iter().filter(|kind| kind.name != "open") {
        assert!(CASES.iter().any(|case| case.0 == kind.name), "no case for {}", kind.name);
    }
    for &(kind, keys, fault) in CASES {
        for limit in [SearchLimit::default(), SearchLimit(0)] {
            assert!(!is_caught(kind, keys, Solver::alone(limit)), "{kind}");
            assert!(is_caught(kind, keys, fault.solver(limit)), "{kind} with {fault:?}");
        }
    }
}

#[test]
fn a_wrong_theory_is_caught_on_four_pegs_and_in_a_random_draw() {
    for (kind, keys) in [
        ("minimum-moves", "discs: 5, pegs: 4"),
        ("list-moves", "discs: 3, pegs: 4"),
        ("minimum-moves", "discs: 3..9"),
    ] {
        assert!(is_caught(kind, keys, Fault::Length.solver(SearchLimit::default())));
    }
}
