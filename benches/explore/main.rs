//! `worksheet explore` beside two other breadth-first searches, each in a process of its own.

mod baseline;
#[path = "../common/mod.rs"]
mod common;

use std::process::Command;

use common::{Measurement, measure, worksheet};
use pathfinding::directed::bfs::bfs_reach;

const RUNS: usize = 3;

/// The library's search, on positions packed two bits a disc. It counts them and no more.
fn with_pathfinding(pegs: usize, discs: usize) -> u64 {
    let board = baseline::Board::new(pegs, discs);
    let successors = |&packed: &u64| {
        let tops = board.tops(packed);
        let ways = (0..pegs).flat_map(move |from| (0..pegs).map(move |to| (from, to)));
        ways.filter(move |&(from, to)| tops[from] < tops[to])
            .map(move |(from, to)| packed ^ ((from ^ to) as u64) << (2 * tops[from]))
    };
    bfs_reach(0, successors).count() as u64
}

fn explore(pegs: usize, discs: usize) -> (Measurement, serde_json::Value) {
    let flags = format!("explore --json --search-limit 1073741824 --pegs {pegs} --discs {discs}");
    let run = measure(worksheet().args(flags.split(' ')), RUNS, 0);
    let report = serde_json::from_str(&run.output).expect("it prints JSON");
    (run, report)
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [rival, pegs, discs] = &arguments[..] {
        let (pegs, discs) = (pegs.parse().expect("a number"), discs.parse().expect("a number"));
        match rival.as_str() {
            "pathfinding" => print!("{}", with_pathfinding(pegs, discs)),
            _ => print!("{}", baseline::search(pegs, discs)),
        }
        return;
    }

    println!(
        "| Pegs | Discs | `explore` | Compared with | Its time | Times as fast \
         |\n|--:|--:|--:|:--|--:|--:|"
    );
    for (rival, pegs, discs) in [("pathfinding", 3, 13), ("baseline", 3, 17), ("baseline", 4, 14)] {
        let (ours, report) = explore(pegs, discs);
        let mut command = Command::new(std::env::current_exe().expect("the benchmark has a path"));
        let theirs = measure(command.args([rival, &pegs.to_string(), &discs.to_string()]), RUNS, 0);
        let found = format!(
            "{} {} {}",
            report["positions"].as_str().expect("a string"),
            report["radius"],
            report["distance"]
        );
        assert!(
            theirs.output.split(' ').zip(found.split(' ')).all(|(theirs, ours)| theirs == ours),
            "{rival} found {}",
            theirs.output
        );
        println!(
            "| {pegs} | {discs} | {:.3} s, {:.0} MB | {rival} | {:.3} s, {:.0} MB | {:.1} |",
            ours.seconds,
            ours.megabytes,
            theirs.seconds,
            theirs.megabytes,
            theirs.seconds / ours.seconds
        );
    }
    let (korf, report) = explore(4, 15);
    assert_eq!((report["distance"].as_u64(), report["radius"].as_u64()), (Some(129), Some(130)));
    println!("\n15 discs on 4 pegs: {:.1} s, {:.0} MB", korf.seconds, korf.megabytes);
}
