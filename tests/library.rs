//! The library's public items, which every later release must keep.

use std::process::ExitCode;

use worksheet::{Error, File, Format, Workbook};

const SET_ONE: &str = include_str!("../puzzles/set1.yaml");

fn can_be_shared<T: Send + Sync + std::fmt::Debug + 'static>() {}

#[test]
fn a_spec_is_verified_answered_and_rendered_in_memory() {
    let workbook: Workbook = Workbook::from_yaml("set1", SET_ONE).unwrap();
    let (warnings, answers): (Vec<String>, String) =
        (workbook.warnings(), workbook.answers_json().unwrap());
    assert!(warnings.is_empty());
    assert_eq!(answers, include_str!("../puzzles/set1.answers.json"));

    let formats = [
        (Format::Markdown, "set1-worksheet.md", "# Tower"),
        (Format::Html, "set1-worksheet.html", "<!"),
        (Format::Pdf, "set1-worksheet.pdf", "%PDF"),
        (Format::Board, "set1-board.html", "<!"),
        (Format::Moodle, "set1-moodle.xml", "<?xml"),
        (Format::Qti, "set1-qti.zip", "PK"),
    ];
    for (format, name, opening) in formats {
        let files: Vec<File> = workbook.render(format).unwrap();
        assert_eq!(
            (files[0].name(), &files[0].bytes()[..opening.len()]),
            (name, opening.as_bytes())
        );
    }
}

#[test]
fn an_error_says_whether_it_is_a_disagreement_and_reads_as_a_report() {
    let error = |from, to| Workbook::from_yaml("set1", &SET_ONE.replace(from, to)).unwrap_err();
    assert!(error("expect: 63", "expect: 64").is_disagreement());
    let mistake: Error = error("discs: 6", "discs: 0");
    assert!(!mistake.is_disagreement());
    assert!(Box::<dyn std::error::Error>::from(mistake).to_string().contains("set1:8"));
}

/// Held by the compiler.
const _: [fn(); 4] = [
    can_be_shared::<Workbook>,
    can_be_shared::<File>,
    can_be_shared::<Format>,
    can_be_shared::<Error>,
];
const _: fn() -> ExitCode = worksheet::run_command_line;

#[test]
fn nothing_else_is_public() {
    let exports = include_str!("../src/lib.rs").lines().filter(|line| line.starts_with("pub "));
    let expected =
        ["cli::run_command_line", "error::Error", "output::{File, Format}", "workbook::Workbook"];
    assert_eq!(Vec::from_iter(exports), expected.map(|item| format!("pub use {item};")));
}
