//! A deliberately wrong theory must stop the build, whatever the kind.

use std::fs;
use std::sync::Arc;

use clap::Parser;

use super::{Cli, Command, exit_status};
use crate::hanoi::solve::wrong::Fault;
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::host::Progress;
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

/// The exit status of a build of just the worksheet, and whether it wrote anything.
fn build(kind: &str, keys: &str, solver: Solver) -> (u8, bool) {
    let folder = tempfile::tempdir().unwrap();
    let [spec, out] =
        ["s.yaml", "out"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    fs::write(&spec, format!("puzzles: [{{kind: {kind}, {keys}}}]")).unwrap();
    let arguments =
        ["worksheet", "build", &spec, "--out", &out, "--format", "md", "--only", "worksheet"];
    let Command::Build(build) = Cli::parse_from(arguments).command else { panic!("it is a build") };
    (exit_status(&build.run(&Arc::new(solver))), fs::exists(out).unwrap())
}

#[test]
fn a_wrong_theory_is_caught_by_either_search_for_every_kind() {
    for kind in KINDS.iter().filter(|kind| kind.name != "open") {
        assert!(CASES.iter().any(|case| case.0 == kind.name), "no case for {}", kind.name);
    }
    for &(kind, keys, fault) in CASES {
        for limit in [SearchLimit::default(), SearchLimit(0)] {
            assert_eq!(
                build(kind, keys, Solver::new(limit, Progress::default())),
                (0, true),
                "{kind}"
            );
            assert_eq!(build(kind, keys, fault.solver(limit)), (1, false), "{kind} with {fault:?}");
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
        assert_eq!(build(kind, keys, Fault::Length.solver(SearchLimit::default())), (1, false));
    }
}
