//! Specs as teachers really type them.

use crate::desk::*;

const CLEAN: &str = "\
title: Café
puzzles:
  - kind: minimum-moves
    discs: 10
    start: B
    goal: C
    expect: 1023
  - kind: disc-on-move
    discs: 4
    move: [8, 12]
  - kind: scattered-start
    start: {A: [3], B: [2, 1]}
  - kind: elapsed-time
    discs: 10
    expect: 17 minutes 3 seconds
  - kind: elapsed-time
    discs: 3..6
    seconds_per_move: 0.5
  - kind: legal-move
    discs: 2
    try: [A>C, B>A]
";

#[test]
fn every_way_of_saving_it_gives_the_same_answers() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        "\u{FEFF}".encode_utf16().chain(CLEAN.encode_utf16()).flat_map(order).collect()
    };
    let files: [Vec<u8>; 7] = [
        format!("\u{FEFF}{CLEAN}").into(),
        CLEAN.replace('\n', "\r\n").into(),
        format!("---\n{CLEAN}").into(),
        CLEAN.replace("  ", "\u{A0}\u{A0}").replace(": ", ":\u{A0}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.chars().map(|letter| letter as u8).collect(),
    ];
    let clean = Desk::with(CLEAN).solve("--versions 3");
    for file in files {
        assert_eq!(Desk::with(file).solve("--versions 3"), clean);
    }
}

#[test]
fn every_way_of_spelling_it_gives_the_same_answers() {
    let spellings: &[(&str, &[&str])] = &[
        ("puzzles:", &["Puzzles:"]),
        ("kind: minimum-moves", &["KIND: Minimum Moves", "kind: minimum_moves"]),
        ("disc-on-move", &["disk-on-move"]),
        ("discs: 10", &["disks: 10", "discs: \"10\"", "discs: 010", "discs: 10 discs"]),
        ("start: B", &["from: b", "start: peg B", "start: {B: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}"]),
        ("goal: C", &["to: C", "goal: c", "goal: “C”", "goal: ‘c’"]),
        ("expect: 1023", &["expect: 1,023", "expect: 1 023 moves"]),
        ("move: [8, 12]", &["move: 8, 12", "move: 8,12", "move: 8 and 12"]),
        (
            "{A: [3], B: [2, 1]}",
            &["{A: 3, b: [1, 2], C: []}", "\n      A: 3\n      B: 2, 1\n      C:"],
        ),
        (
            "17 minutes 3 seconds",
            &[
                "17:03",
                "17 min 3 s",
                "17m3s",
                "17 minutes and 3 seconds",
                "1023",
                "0:17:03",
                "about 17 minutes",
            ],
        ),
        ("3..6", &["3-6", "3–6", "3 to 6", "3 .. 6"]),
        (
            "seconds_per_move: 0.5",
            &["Seconds per move: 0,5", "seconds-per-move: 1/2", "seconds_per_move: .5"],
        ),
        ("[A>C, B>A]", &["[A->C, B→A]", "[a to c, b to a]", "A > C, B > A", "A>C B>A"]),
    ];
    let clean = Desk::with(CLEAN).solve("--versions 3");
    for (from, others) in spellings {
        for to in *others {
            let desk = Desk::with(CLEAN);
            desk.edit("s.yaml", from, to);
            assert_eq!(desk.solve("--versions 3"), clean, "{to}");
        }
    }
}

#[test]
fn a_title_prints_as_typed() {
    for title in ["No", "2027", "1.10", "null", "010"] {
        assert_eq!(Desk::with(CLEAN.replace("Café", title)).solve("")["title"], title);
    }
    Desk::with(CLEAN.replace("Café", "Sheet #3"))
        .run("solve s.yaml")
        .ends(0, &["warning", "s.yaml:1"]);
}

#[test]
fn a_title_or_a_name_stays_text_in_every_format() {
    let text = "<script>x</script> {{ 7*7 }} a|b *c* & ]]> =1+1 $x$ 2^n";
    let desk = Desk::with(CLEAN.replace("Café", &format!("'{text}'")));
    desk.write("class.csv", format!("Name\n{text}\nSam Lee\n"));
    desk.run("build s.yaml --roster class.csv").ok();
    for part in ["worksheet", "key"] {
        let markdown = std::fs::read_to_string(desk.path(&format!("out/s-{part}.md"))).unwrap();
        let words = pulldown_cmark::Parser::new_ext(
            &markdown,
            pulldown_cmark::Options::ENABLE_TABLES | pulldown_cmark::Options::ENABLE_MATH,
        );
        let words: String = words
            .filter_map(|event| {
                if let pulldown_cmark::Event::Text(words) = event {
                    Some(words.into_string())
                } else {
                    None
                }
            })
            .collect();
        let html = desk.text(&format!("out/s-{part}.html"));
        assert_lacks(&html, &["<script>"]);
        let html = html
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&#x2F;", "/")
            .replace("&amp;", "&");
        let without_spaces = |text: &str| text.replace(' ', "");
        for found in [words, html, desk.text(&format!("out/s-{part}.pdf"))] {
            assert!(without_spaces(&found).matches(&without_spaces(text)).count() >= 3, "{found}");
        }
    }
}
