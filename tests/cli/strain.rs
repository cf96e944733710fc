//! Builds that share a folder, are interrupted, or are short of open files or memory.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use crate::desk::*;

/// Starts a command, and returns once it has said that it is waiting.
fn waiting(desk: &Desk, line: &str) -> Child {
    let mut child =
        desk.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(said, "Waiting for another build to finish with out");
    child
}

#[test]
fn builds_into_one_folder_take_turns() {
    let desk = Desk::with_lesson("quiz");
    let alone = [2, 3].map(|seed| {
        desk.run(&format!("build s.yaml --seed {seed} --out {seed}")).ok();
        files_in(&desk.path(&seed.to_string()))
    });
    desk.write("out/.worksheet-lock", "");
    let lock = File::open(desk.path("out/.worksheet-lock")).unwrap();
    lock.lock().unwrap();
    let builds = [2, 3].map(|seed| waiting(&desk, &format!("build s.yaml --seed {seed}")));
    assert_eq!(Vec::from_iter(files_in(&desk.path("out")).into_keys()), [".worksheet-lock"]);
    drop(lock);
    for mut build in builds {
        assert!(build.wait().unwrap().success());
    }
    assert!(alone.contains(&files_in(&desk.path("out"))));
}

#[test]
fn a_check_waits_for_a_build() {
    let desk = Desk::with_lesson("set1");
    desk.run("build s.yaml --format html").ok();
    let lock = File::create(desk.path("out/.worksheet-lock")).unwrap();
    lock.lock().unwrap();
    let mut check = waiting(&desk, "build s.yaml --format html --check");
    drop(lock);
    assert!(check.wait().unwrap().success());
}

#[test]
fn a_file_of_several_pieces_is_compared_to_its_last_byte() {
    let (desk, line) = (Desk::with_lesson("quiz"), "build s.yaml --versions 200 --format html");
    desk.run(line).ok();
    desk.run(&format!("{line} --check")).ok();
    let whole = std::fs::read(desk.path("out/s-worksheet.html")).unwrap();
    assert!(whole.len() > 2 << 20);
    let cut = &whole[..whole.len() - 1];
    for changed in [cut.to_vec(), [cut, b"?"].concat(), [&whole[..], b"?"].concat()] {
        desk.write("out/s-worksheet.html", changed);
        desk.run(&format!("{line} --check")).ends(1, &["s-worksheet.html is not what"]);
    }
}

/// Runs a command line under one of the shell's limits.
#[cfg(unix)]
fn limited(desk: &Desk, limit: &str, line: &str) -> Run {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$0\" {line}")]);
    Run::of(shell.arg(env!("CARGO_BIN_EXE_worksheet")).current_dir(desk.path(".")))
}

#[cfg(unix)]
#[test]
fn more_pupils_than_open_files_each_get_their_own() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 3..9"]);
    desk.write("made-up.txt", String::from_iter((1..=40).map(|id| format!("Sam Lee{id}\n"))));
    // The second build has old files to replace.
    for _ in 0..2 {
        limited(&desk, "-n 32", "build s.yaml --roster made-up.txt --split --format md").ok();
    }
    let files = files_in(&desk.path("out/s-worksheets"));
    let ending = |end| files.keys().filter(|name| name.ends_with(end)).count();
    assert_eq!([ending(".md"), ending(".svg"), files.len()], [40, 40, 80]);
}

#[cfg(unix)]
#[test]
fn a_build_that_is_stopped_halfway_leaves_the_old_files() {
    let desk = Desk::with_lesson("quiz");
    desk.run("build s.yaml --format pdf").ok();
    let before = desk.files();
    let mut build = desk.command("build s.yaml --format pdf --versions 1000").spawn().unwrap();
    let entries = || std::fs::read_dir(desk.path("out")).unwrap().count();
    // Beside the old files come the lock, and then the folder for the new ones.
    while entries() < 4 {
        assert_eq!(build.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let mut stop = std::process::Command::new("sh");
    stop.args(["-c", &format!("kill {}", build.id())]).status().unwrap();
    assert_eq!(build.wait().unwrap().code(), None);
    assert!(desk.files() == before && entries() == 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_job_that_outgrows_a_cap_on_memory_is_refused_and_leaves_nothing() {
    // Each of the quiz's questions holds its own copy of the hint.
    let hint = "a *b* ".repeat(2000);
    let desk = Desk::with_entries(&[format!(
        "kind: scattered-start, discs: 8, start: random, hint: '{hint}'"
    )]);
    limited(&desk, "-v 600000", "build s.yaml --format moodle --versions 2000")
        .ends(2, &["more memory than it can have"]);
    assert!(!desk.path("out").exists());
    limited(&desk, "-v 600000", "build s.yaml --format moodle --versions 2").ok();
}
