//! The largest jobs that the limits allow, each under a cap of 1 GB. It needs Linux.

mod common;
#[path = "common/pages.rs"]
mod pages;

use std::process::Command;

use common::{measure, worksheet};

/// In the shell's units of 1,024 bytes.
const CAP: u64 = 1_000_000_000 / 1024;
const QUIZ: &str = include_str!("../puzzles/quiz.yaml");

/// With the exit status that goes with it.
#[derive(Clone, Copy, Debug)]
enum Ending {
    Done = 0,
    Refused = 2,
}

fn report(label: &str, spec: &str, line: &str, ending: Ending) {
    // Cargo passes `--bench`. Any other argument picks the jobs that mention it.
    if std::env::args().skip(1).any(|word| word != "--bench" && !label.contains(&word)) {
        return;
    }
    let folder = tempfile::tempdir().expect("a scratch folder");
    std::fs::write(folder.path().join("s.yaml"), spec).expect("the spec is written");
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {CAP} && exec \"$0\" {line} s.yaml")]);
    shell.arg(worksheet().get_program()).current_dir(folder.path());
    let run = measure(&mut shell, 1, ending as i32);
    let pages = pages::of(&run.output);
    println!("| {label} | {ending:?} | {pages} | {:.2} s | {:.0} MB |", run.seconds, run.megabytes);
}

fn repeated(entry: &str, times: usize) -> String {
    format!("puzzles:\n{}", format!("  - {entry}\n").repeat(times))
}

fn main() {
    use Ending::{Done, Refused};
    println!("| Job | Ending | Pages (sheets + key) | Time | Memory |\n|:--|:--|--:|--:|--:|");
    for (label, flags) in [
        ("as PDF", "--format pdf"),
        ("in all three formats", ""),
        ("as a PDF each", "--format pdf --split"),
        ("for Moodle and Canvas", "--format moodle,qti"),
    ] {
        let line = format!("build --versions 10000 {flags}");
        report(&format!("10,000 versions of the quiz, {label}"), QUIZ, &line, Done);
    }
    report(
        "3,000 versions of the quiz at 36 point, with a 10-disc solution",
        &format!("{QUIZ}\n  - {{show: solution, discs: 10}}\n"),
        "build --versions 3000 --text-size 36",
        Refused,
    );
    report(
        "100,000 random questions, as PDF",
        &repeated("{kind: scattered-start, discs: 6, start: random, count: 10}", 1),
        "build --versions 10000 --format pdf",
        Done,
    );
    report(
        "1,000 solutions of 1,023 moves, as PDF",
        &repeated("{show: solution, discs: 10}", 1000),
        "build --format pdf",
        Refused,
    );
    report(
        "100,000 lists of up to 1,023 moves, as JSON",
        &repeated("{kind: list-moves, discs: 10, start: random, count: 10}", 1),
        "solve --json --versions 10000",
        Refused,
    );
    let cyclic = "kind: disc-on-move, discs: 5, pegs: 6, rules: cyclic, move:";
    for (label, entry) in [
        ("one of the few moves that have one answer", format!("{{{cyclic} random}}")),
        ("two of those moves", format!("{{{cyclic} [random, random]}}")),
        (
            "a start for 9 discs on 6 pegs, with one position after move 12",
            "{kind: position-after, discs: 9, pegs: 6, start: random, move: 12}".to_owned(),
        ),
    ] {
        report(&format!("Drawing {label}"), &repeated(&entry, 1), "solve", Done);
    }
    let notes = format!("  - note: &long '{}'\n", "a *b* ".repeat(160_000));
    report(
        "8 MB of text, with every other word in italics",
        &(repeated("", 0) + &notes + &"  - note: *long\n".repeat(7)),
        "build",
        Refused,
    );
}
