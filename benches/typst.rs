//! 300 pupils' sheets beside Typst setting like pages, and what `pages` adds. It needs `typst`.

mod common;
#[path = "common/pages.rs"]
mod pages;

use std::path::Path;
use std::process::Command;

use common::{Measurement, measure, worksheet};

const RUNS: usize = 9;
const QUIZ: &str = include_str!("../puzzles/quiz.yaml");

fn write(folder: &Path, name: &str, text: &str) {
    std::fs::write(folder.join(name), text).expect("the scratch folder can be written to");
}

fn sheets(folder: &Path, name: &str, keys: &str) -> Command {
    let unlimited = QUIZ.lines().filter(|line| !line.starts_with("pages:"));
    write(folder, name, &format!("{keys}\n{}", Vec::from_iter(unlimited).join("\n")));
    let mut command = worksheet();
    let flags = "--versions 300 --only worksheet --format pdf".split(' ');
    command.current_dir(folder).args(["build", name]).args(flags);
    command
}

fn typst(folder: &Path) -> Command {
    write(folder, "quiz.yaml", QUIZ);
    let solve = "solve quiz.yaml --versions 300 --json".split(' ');
    let answers = measure(worksheet().current_dir(folder).args(solve), 1, 0).output;
    write(folder, "answers.json", &answers);
    write(folder, "like-pages.typ", include_str!("like-pages.typ"));
    let line = "compile like-pages.typ --pdf-standard ua-1 --ignore-system-fonts --font-path";
    let mut typst = Command::new("typst");
    let fonts = concat!(env!("CARGO_MANIFEST_DIR"), "/fonts");
    typst.current_dir(folder).args(line.split(' ')).arg(fonts);
    typst
}

/// The median run of each. They take turns, so that a slow spell of the machine falls on all alike.
fn in_turn<const JOBS: usize>(mut commands: [Command; JOBS]) -> [Measurement; JOBS] {
    let mut runs = [(); JOBS].map(|()| Vec::new());
    for _ in 0..RUNS {
        for (command, runs) in commands.iter_mut().zip(&mut runs) {
            runs.push(measure(command, 1, 0));
        }
    }
    runs.map(|mut runs| {
        let megabytes = runs.iter().map(|run| run.megabytes).fold(0.0, f64::max);
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Measurement { megabytes, ..runs.swap_remove(RUNS / 2) }
    })
}

fn main() {
    let scratch = tempfile::tempdir().expect("a scratch folder");
    let (folder, keys) = (scratch.path(), ["", "pages: 2", "pages: 1"]);
    let [free, two, one] = [0, 1, 2].map(|at| sheets(folder, &format!("{at}.yaml"), keys[at]));
    let [theirs, ours @ ..] = in_turn([typst(folder), free, two, one]);
    let file = pdf_extract::Document::load(folder.join("like-pages.pdf"));
    let their_pages = file.expect("Typst made a PDF").get_pages().len();
    println!("| Job | Pages | Time | Memory | Times as fast as Typst |\n|:--|--:|--:|--:|--:|");
    let row = |label: &str, pages: String, run: &Measurement| {
        let (seconds, megabytes, ratio) =
            (run.seconds, run.megabytes, theirs.seconds / run.seconds);
        println!("| {label} | {pages} | {seconds:.3} s | {megabytes:.0} MB | {ratio:.1} |");
    };
    row("Typst", their_pages.to_string(), &theirs);
    for (keys, run) in keys.iter().zip(&ours) {
        let with = if keys.is_empty() { String::new() } else { format!(", with `{keys}`") };
        row(&format!("300 sheets{with}"), pages::of(&run.output), run);
    }
}
