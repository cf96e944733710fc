//! Every mistake gets a place, a fact and a hint.

use crate::desk::*;

/// An entry, the fact about it, and part of the hint.
const ENTRIES: &[(&str, &str, &str)] = &[
    (
        "kind: minimum-move, discs: 3",
        "`minimum-move` is not a kind",
        "did you mean `minimum-moves`?",
    ),
    ("knid: minimum-moves, discs: 3", "`knid` is not a key", "did you mean `kind`?"),
    ("kind: minimum-moves, dics: 3", "`dics` is not a key", "did you mean `discs`?"),
    ("kind: minimum-moves, discs: 3, move: 2", "`move` is not a key", "`kind: disc-on-move`"),
    ("kind: minimum-moves, discs: 3, paper: a4", "`paper` is not a key", "whole spec"),
    ("kind: minimum-moves, discs: 3, Disks: 4", "`discs` is given twice", "line 2"),
    ("kind: minimum-moves, discs: 3, answer: 7", "`answer` is not a key", "`expect`"),
    ("kind: disc-on-move, discs: 3, moves: 7", "`moves` is not a key", "did you mean `move`?"),
    (
        "kind: position-after, discs: 4, pegs: 4, move: random",
        "more than one answer",
        "Two of them",
    ),
    (
        "kind: disc-on-move, discs: 12, pegs: 4, start: random, move: 500",
        "no move 500",
        "ask about",
    ),
    ("discs: 3", "does not say what it is", "- kind:"),
    ("kind: minimum-moves", "`discs` is missing", "discs: 4"),
    ("kind: minimum-moves, discs: 101", "101 is out of range", "1 to 100"),
    ("kind: minimum-moves, discs: six", "`six` is not a whole number", "discs: 4"),
    ("kind: minimum-moves, discs: 6..3", "runs backwards", "3..6"),
    ("kind: minimum-moves, discs: 3, goal: D", "no peg D", "pegs: 4"),
    ("kind: minimum-moves, discs: 3, goal: A", "start is already the goal", "different"),
    ("kind: minimum-moves, discs: 3, expect: lots", "`lots` is not a whole number", "expect"),
    ("kind: minimum-moves, discs: [3, 4], expect: 7", "makes 2 questions", "one answer for each"),
    (
        "kind: minimum-moves, discs: 13, pegs: 4, rules: cyclic",
        "too many to search",
        "up to 12 discs",
    ),
    ("kind: disc-on-move, discs: 13, pegs: 4, move: 1", "no formula answers", "up to 12 discs"),
    (
        "kind: disc-on-move, discs: 4, move: 20",
        "no move 20: the shortest solution has 15 moves",
        "1 to 15",
    ),
    ("kind: disc-on-move, discs: 4, move: 0", "no move 0", "1 to 15"),
    ("kind: disc-on-move, discs: 4, move: 1-4", "all of these moves, or one", "1..4"),
    (
        "kind: disc-on-move, start: {A: [1], B: [2]}, goal: {A: [2], B: [1]}, move: 1",
        "more than one answer",
        "A>C B>A C>B",
    ),
    ("kind: move-count, discs: 4, pegs: 4", "2 on one route and 4 on another", "Two of them"),
    ("kind: move-count, discs: 4, disc: 5", "no disc 5", "1 to 4"),
    ("kind: scattered-start, discs: 3", "`start` is missing", "{A: [3]"),
    ("kind: scattered-start, start: {A: [2, 1], B: [2]}", "disc 2 is listed twice", "peg A"),
    ("kind: scattered-start, start: {A: [3], B: [1]}", "disc 2 is missing", "1 to 3"),
    ("kind: scattered-start, start: {A: [3, 1, 2]}", "larger disc on a smaller", "[3, 2, 1]"),
    (
        "kind: scattered-start, discs: 4, start: {A: [2], B: [1]}",
        "has 2 discs, but the puzzle has 4",
        "1 to 4",
    ),
    (
        "kind: scattered-start, discs: 3, start: random, needs: 50..60",
        "needs 50..60 moves",
        "1 to 7",
    ),
    ("kind: scattered-start, discs: 1, start: random", "no puzzle can be drawn", ""),
    ("kind: minimum-moves, discs: 3, needs: 5", "only with a random start", "start: random"),
    (
        "kind: minimum-moves, discs: 3..4, count: 5",
        "5 different puzzles, but only 2 exist",
        "lower `count`",
    ),
    ("kind: minimum-moves, discs: 3..4, expect: 7", "cannot go with a random puzzle", "remove it"),
    ("kind: disc-on-move, discs: 2..3, move: 9", "no move 9", "ask about a move"),
    (
        "kind: elapsed-time, discs: 3, seconds_per_move: 0",
        "not a number above zero",
        "seconds_per_move: 2",
    ),
    ("kind: elapsed-time, discs: 3, seconds_per_move: '1,500'", "thousands or decimals", "1.500"),
    (
        "kind: elapsed-time, discs: 3, seconds_per_move: 1, moves_per_second: 1",
        "pace is given twice",
        "keep either",
    ),
    ("kind: list-moves, discs: 11", "2,047 moves, too many", "1,023"),
    ("kind: legal-move, discs: 3, try: A>A", "goes nowhere", "A>C"),
    ("kind: legal-move, discs: 3, try: A>E", "no peg E", "A, B or C"),
    ("kind: find-mistake, discs: 2, game: [A>B, A>C]", "no mistake", "game: random"),
    (
        "kind: find-mistake, discs: 2, game: [A>B, A>B]",
        "move 2 of the game, A>B, is not allowed",
        "legal-move",
    ),
    (
        "kind: find-mistake, discs: 1, game: [A>B, B>C, C>A]",
        "reaches the goal on move 2",
        "end it there",
    ),
    ("kind: moves-table, up_to: 3, shown: 3", "nothing to fill in", "smaller"),
    ("kind: one-more-disc, start: {A: [2], B: [1]}", "whole tower", "give a peg"),
    (
        "kind: largest-tower, moves: 2535301200456458802993406410751",
        "more than 100 discs",
        "fewer moves",
    ),
    ("kind: largest-tower, time: soon", "not a length of time", "1 hour"),
    ("kind: open", "`text` is missing", "text:"),
    ("kind: open, text: '$\\itn x$'", "\\itn", ""),
    ("kind: next-move, discs: 3, pegs: 4, choices: 3", "exactly one answer", "remove `choices`"),
    ("kind: legal-move, discs: 3, try: A>B, choices: 3", "1 believable wrong answer", "choices: 2"),
    ("show: maps", "`maps` is not a panel", "did you mean `map`?"),
    ("show: map, discs: 5", "too large", "up to 4"),
    ("show: odd-even, rules: cyclic", "three classic pegs", "show: recursion"),
    ("show: table, discs: 3..5", "cannot be random", "fixed"),
    ("note: '![Crest](crest.png)'", "crest.png", ""),
];

#[test]
fn each_mistake_in_an_entry_is_reported_once_with_its_line_a_caret_and_a_hint() {
    for (entry, fact, hint) in ENTRIES {
        let report =
            Desk::with_entries(&[entry]).run("build s.yaml").ends(2, &[fact, "s.yaml:2:", "^"]).err;
        assert_has(
            report.split_once("hint:").unwrap_or_else(|| panic!("no hint in {report}")).1,
            &[hint],
        );
        assert_eq!(report.matches("error:").count(), 1, "{report}");
        assert_lacks(&report, &["serde", "usize", "Option", "struct", "enum", "panick"]);
    }
}

#[test]
fn all_of_a_files_mistakes_are_reported_at_once_in_order() {
    let entries = [
        "kind: disc-on-move, discs: 4, move: 20, hnit: true",
        "kind: nope",
        "kind: minimum-moves, discs: 3, expect: 8",
        "show: map, discs: 9",
    ];
    let report = Desk::with(format!("titel: T\nlanguage: xx\n{}", spec_of(&entries)))
        .run("check s.yaml")
        .ends(2, &[])
        .err;
    let lines =
        Vec::from_iter(report.split("s.yaml:").skip(1).map(|rest| rest.split(':').next().unwrap()));
    assert_eq!(lines, ["1", "2", "4", "4", "5", "6", "7"]);
}

#[test]
fn a_file_that_is_not_a_sound_spec_is_told_what_it_is() {
    let cases: [(&[u8], &str); 13] = [
        (b"", "empty"),
        (b"Dear class", "not a spec"),
        (b"title: T", "`puzzles` is missing"),
        (b"puzzles: []", "needs a list"),
        (b"format: 2\nnew_key: 1", "format 2"),
        (b"text_size: 8\npuzzles: [{section: S}]", "9 to 36"),
        (b"puzzles:\n\t- section: S", "tab"),
        (b"title: Hanoi: part 1\npuzzles: [{section: S}]", "colon"),
        (b"puzzles:\n  - kind: minimum-moves\n    discs:6", "space"),
        (b"puzzles: [{kind: disc-on-move, discs: 12, move: [1,023]}]", "1,023"),
        (b"puzzles: [{section: S}]\n---\ntitle: T", "second"),
        (b"puzzles: [{kind: open, text: A, id: x}, {kind: open, text: B, id: x}]", "used twice"),
        (b"{\\rtf1\\ansi puzzles}", "plain text"),
    ];
    for (spec, words) in cases {
        Desk::with(spec).run("build s.yaml").ends(2, &[words, "s.yaml", "hint"]);
    }
    Desk::new().run("build nothing.yaml").ends(2, &["nothing.yaml"]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let aliases = (1..30).fold("a0: &a0 [x, x]\n".to_owned(), |spec, n| {
        format!("{spec}a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)
    });
    let cases = [
        (format!("# {}\n", "x".repeat(1 << 20)), "1 MB"),
        (format!("puzzles: {}", "[".repeat(500) + &"]".repeat(500)), "deep"),
        (aliases, "s.yaml"),
        (
            format!("versions: 1000\npuzzles: [{{note: {}}}]", "word ".repeat(150_000)),
            "50,000 pages",
        ),
        (spec_of(&["section: S"; 1001]), "more than 1,000"),
        (format!("versions: 10001\n{}", spec_of(&["section: S"])), "1 to 10000"),
        (
            format!(
                "versions: 10000\n{}",
                spec_of(&["kind: minimum-moves, discs: 1..99, count: 11"])
            ),
            "100,000",
        ),
    ];
    for (spec, words) in cases {
        Desk::with(spec).run("build s.yaml").ends(2, &[words]);
    }
}
