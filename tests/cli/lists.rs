//! Class lists that need the teacher's help, and each pupil's own files. The pupils are made up.

use std::collections::HashSet;

use crate::desk::*;

const GROUPED: [&str; 4] = [
    "kind: minimum-moves, discs: 3..9",
    "kind: move-count, discs: 3, groups: [support]",
    "kind: move-count, discs: 4, groups: [7A]",
    "kind: move-count, discs: 5, groups: [7A/Ma1]",
];

fn class(roster: impl AsRef<[u8]>) -> Desk {
    let desk = Desk::with_entries(&GROUPED[..1]);
    desk.write("class", roster);
    desk
}

fn pupils(desk: &Desk, flags: &str) -> String {
    let answers = desk.solve(&format!("--roster class {flags}"));
    let names = versions(&answers).iter().map(|version| version["student"].as_str().unwrap());
    Vec::from_iter(names).join("/")
}

/// Checks that the command offers `hint`, and that following it gives these pupils in silence.
#[track_caller]
fn follow(desk: &Desk, flags: &str, hint: &str, expected: &str) {
    assert_has(&desk.run(&format!("solve s.yaml --roster class {flags}")).err, &[hint]);
    let flags = format!("{flags} {}", hint.split(" for").next().unwrap());
    assert_eq!(pupils(desk, &flags), expected);
    assert_lacks(&desk.run(&format!("solve s.yaml --roster class {flags}")).err, &["warning"]);
}

#[test]
fn every_hint_leads_to_the_right_pupils() {
    let (two, four) = ("Sam Lee/Ana Díaz", "Al Ito/Bo Li/Cy Fox/Di Orr");
    let rows =
        |tail: &str| String::from_iter(four.split('/').map(|name| format!("{name}{tail}\n")));
    let cases = [
        ("Wer\nSam Lee\nAna Díaz".to_owned(), "--where \"1!=Wer\"", two),
        ("Lee,Sam\nDíaz,Ana".to_owned(), "--name-column 2+1 for “Ana Díaz”", two),
        ("Nr;Žák;Třída\n4;Sam Lee;7a\n9;Ana Díaz;7a".to_owned(), "--name-column 2 for", two),
        ("Name,Name\nJo Lee,Sam Lee\nAl Díaz,Ana Díaz".to_owned(), "--name-column 2 for", two),
        ("Name,Kind\nJo Lee,Sam Lee\nAl Díaz,Ana Díaz".to_owned(), "--name-column 2 for", two),
        ("Nome,Apelido\nSam,Lee\nAna,Díaz".to_owned(), "--name-column 1+2 for", two),
        (
            "Primer apellido;Segundo apellido;Nombre\nRuiz;Vega;Mateo\nGil;Soto;Ana".to_owned(),
            "--name-column 3+1+2 for “Ana Gil Soto”",
            "Mateo Ruiz Vega/Ana Gil Soto",
        ),
        ("Name,UPN,Adm No\nSam Lee,5,6\nAna Díaz,7,8".to_owned(), "--id-column 2", two),
        ("Name,ID\nSam Lee,5\nAna Díaz,5".to_owned(), "--id-column none", two),
        ("Name,ID\nSam Lee,1\nAna Díaz,2".to_owned(), "--id-column none", two),
        ("Sam Lee\n\nAna Díaz\nJo Li".to_owned(), "--rows 1,3-4", "Sam Lee/Ana Díaz/Jo Li"),
        ("Sam Lee\nName\nAna Díaz".to_owned(), "--rows 1,3", two),
        ("Name\nSam Lee\nGrand".to_owned(), "--rows 2-3", "Sam Lee/Grand"),
        (format!("Name\n{}Razem", rows("")), "--where \"Name!=Razem\"", four),
        (format!("Name\n{}Stand 3.9.", rows("")), "--where \"Name!=Stand 3.9.\"", four),
        (
            format!("Name,Role\nMara Quill,Host\n{}", rows(",Guest")),
            "--where \"Name!=Mara Quill\"",
            four,
        ),
        (
            format!("Name,Age,Mark\n{}Mara Quill,,", rows(",12,7")),
            "--where \"Name!=Mara Quill\"",
            four,
        ),
        (format!("Student\n{}Test Student", rows("")), "--where \"Student!=Test Student\"", four),
    ];
    for (roster, hint, expected) in cases {
        follow(&class(roster), "", hint, expected);
    }
}

#[test]
fn a_tab_is_picked_and_then_its_hidden_rows_are_left_out() {
    let desk = class(std::fs::read(project("tests/fixtures/rosters/year.ods")).unwrap());
    follow(&desk, "", "--tab 7A", "Sam Lee/Łucja Nowak/Bo O'Day/Cy Fox/Di Orr");
    follow(&desk, "--tab \"7B & 7C\"", "--where Class=7B", "Ada Okoro/Theo Vance");
}

#[test]
fn flags_that_cannot_apply_are_refused() {
    let desk = class("Name,Class\nSam Lee,7A\n");
    for (flags, words) in [
        ("--tab 7A", "has no tabs"),
        ("--where Class", "like Class=7A"),
        ("--where Class=7B", "“7A”"),
        ("--rows 3-2", "as in 2-20,23"),
        ("--rows 9", "no pupils"),
    ] {
        desk.run(&format!("solve s.yaml --roster class {flags}")).ends(2, &[words]);
    }
}

#[test]
fn a_cell_may_list_several_groups() {
    let desk = Desk::with_entries(&GROUPED);
    let cells = ["7A, support", "choir;Support", "support\n7a", "7a/ma1", "7A|suport"];
    let rows = cells.iter().zip('A'..).map(|(cell, letter)| format!("Sam {letter},\"{cell}\"\n"));
    desk.write("class", format!("Name,Groups\n{}", String::from_iter(rows)));
    let answers = desk.solve("--roster class");
    let counts = versions(&answers).iter().map(|version| each(version, "number").len());
    assert_eq!(Vec::from_iter(counts), [3, 2, 3, 2, 2]);
    let run = desk.run("solve s.yaml --roster class").ends(0, &["did you mean `support`"]);
    assert_eq!(run.err.matches("warning").count(), 1, "{}", run.err);
}

#[test]
fn no_pupils_files_overwrite_anothers_whatever_the_order() {
    let long = "Wolfeschlegel".repeat(4);
    let (first, second) = (format!("{long} Ann"), format!("{long} Bo"));
    let mut names = vec![
        "Sam Lee",
        "Sam Lee",
        "Sam Lee 2",
        "Ann Lee",
        "Ann-Lee",
        "ANN.LEE",
        "Zoë Wu",
        "ZOE\u{308}-WU",
        "Zoe Wu",
        "?",
        "!",
        &first,
        &second,
    ];
    let mut wanted = Vec::from_iter(names[2..].iter().map(|name| name.to_string()));
    wanted.extend(["Sam Lee#1", "Sam Lee#2"].map(str::to_owned));
    let mut outputs = Vec::new();
    for _ in 0..2 {
        let desk = class(format!("Name\n{}", names.join("\n")));
        for pupil in &wanted {
            let flags = "--format md --only worksheet --student";
            desk.run(&format!("build s.yaml --roster class {flags} \"{pupil}\"")).ok();
        }
        let mut files = desk.files();
        files.retain(|name, _| name.ends_with("-worksheet.md"));
        let distinct = HashSet::<String>::from_iter(files.keys().map(|name| name.to_lowercase()));
        assert_eq!(distinct.len(), names.len(), "{distinct:?}");
        outputs.push(files);
        names.reverse();
    }
    assert!(outputs[0] == outputs[1]);
    for name in ["Sam-Lee", "Sam-Lee-2", "Sam-Lee-3", "Ann-Lee", "Zoë-Wu"] {
        assert!(outputs[0].contains_key(&format!("out/s-{name}-worksheet.md")), "{name}");
    }
}
