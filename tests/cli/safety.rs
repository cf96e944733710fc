//! Nothing is lost, half-written or read from where it should not be.

use std::process::Stdio;

use crate::desk::*;

/// One white pixel.
const GIF: &[u8] =
    b"GIF89a\x01\0\x01\0\x80\0\0\xff\xff\xff\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;";

#[test]
fn a_failed_build_leaves_the_old_files_as_they_were() {
    let desk = Desk::with_lesson("set1");
    desk.run("build s.yaml").ok();
    desk.edit("s.yaml", "set 1", "set 2");
    std::fs::remove_file(desk.path("out/s-key.pdf")).unwrap();
    desk.write("out/s-key.pdf/in-the-way", "");
    desk.write("bad.yaml", "puzzles: 1");
    let before = desk.files();
    desk.run("build s.yaml").ends(2, &["s-key.pdf"]);
    desk.run("build s.yaml bad.yaml --format md").ends(2, &["bad.yaml"]);
    assert!(desk.files() == before);
}

#[test]
fn a_stale_half_or_format_gets_a_warning_and_a_current_one_does_not() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 3"]);
    desk.run("build s.yaml").ok();
    assert_eq!(desk.run("build s.yaml --only worksheet").ok().err, "");
    desk.edit("s.yaml", "3", "4");
    desk.run("build s.yaml --only worksheet").ends(0, &["s-key.pdf", "stale"]);
    desk.run("build s.yaml --format md,html").ends(0, &["s-key.pdf is stale"]);
    assert_eq!(desk.run("build s.yaml").ok().err, "");
}

#[test]
fn old_figures_are_cleared_and_the_teachers_own_files_are_not() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: [3, 4]"]);
    desk.run("build s.yaml --format md").ok();
    desk.write("out/s-worksheet-figures/mine.svg", "");
    desk.edit("s.yaml", "[3, 4]", "3");
    desk.run("build s.yaml --format md").ok();
    assert_eq!(
        Vec::from_iter(files_in(&desk.path("out/s-worksheet-figures")).into_keys()),
        ["figure-1.svg", "mine.svg"]
    );
}

#[test]
fn two_specs_of_one_name_are_refused() {
    let desk = Desk::with_lesson("set1");
    desk.write("other/S.yml", "");
    desk.run("build s.yaml other/S.yml").ends(2, &["one name"]);
}

#[test]
fn no_input_is_overwritten() {
    let desk = Desk::with_lesson("quiz");
    desk.write("s-key.csv", "Sam Lee\nZoë Park\n");
    let before = desk.files();
    desk.run("build s.yaml --roster s-key.csv --out .").ends(2, &["s-key.csv"]);
    desk.run("new s.yaml").ends(2, &["already exists"]);
    assert!(desk.files() == before);
}

#[test]
fn pictures_come_from_the_specs_folder_and_nowhere_else() {
    let desk = Desk::new();
    desk.write("secret.gif", GIF);
    desk.write("lesson/art/crest.gif", GIF);
    let build = |picture: &str| {
        desk.write(
            "lesson/s.yaml",
            format!("logo: art/crest.gif\npuzzles:\n  - note: '![Our crest]({picture})'\n"),
        );
        desk.run("build lesson/s.yaml")
    };
    build("art/crest.gif").ok();
    assert_has(&desk.text("out/s-worksheet.html"), &["data:image/gif", "Our crest"]);
    for outside in [
        "../secret.gif",
        "https://example.invalid/a.gif",
        desk.path("secret.gif").to_str().unwrap(),
    ] {
        build(outside).ends(2, &["s.yaml:3"]);
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../secret.gif", desk.path("lesson/link.gif")).unwrap();
        build("link.gif").ends(2, &["outside the spec's folder"]);
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let desk = Desk::with_lesson("quiz");
    for line in [
        "solve s.yaml --json --versions 200",
        "schema",
        "completions bash",
        "explore --discs 10 --rules adjacent --json",
        "build s.yaml",
    ] {
        let mut child =
            desk.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        assert!(child.wait().unwrap().success(), "{line}");
    }
}
