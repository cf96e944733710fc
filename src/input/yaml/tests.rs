use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::input::read::key_name;

pub(in crate::input) fn vocabulary() -> Vocabulary {
    let prose_keys = ["title", "subtitle", "text", "note", "section", "hint", "answer"];
    Vocabulary { key_name, prose_keys: prose_keys.map(key_name).into() }
}

fn read(text: &str) -> Result<Parsed> {
    parse(&Source::new("set.yaml", text), &vocabulary())
}

fn outline(node: &Node) -> String {
    match &node.value {
        Value::Empty => "∅".to_owned(),
        Value::Text(text) => format!("<{text}>"),
        Value::List(items) => format!("[{}]", items.iter().map(outline).collect::<String>()),
        Value::Map(entries) => {
            let pairs = entries.iter().map(|(key, value)| outline(key) + &outline(value));
            format!("{{{}}}", pairs.collect::<String>())
        }
    }
}

fn places<'a>(node: &'a Node, found: &mut Vec<&'a str>) {
    found.push(node.place.text());
    match &node.value {
        Value::List(items) => items.iter().for_each(|item| places(item, found)),
        Value::Map(entries) => {
            entries.iter().flat_map(|(key, value)| [key, value]).for_each(|n| places(n, found));
        }
        Value::Empty | Value::Text(_) => {}
    }
}

fn problems(text: &str) -> Vec<Problem> {
    read(text).map_or_else(|error| error.problems, |parsed| parsed.problems)
}

fn lines(problems: &[Problem]) -> Vec<usize> {
    problems.iter().filter_map(|problem| problem.place.as_ref()).map(Place::line).collect()
}

#[test]
fn sound_text_is_read_as_typed() {
    let cases = [
        ("a: [No, 1.10, 010, null, ~, '']\nb:", "{<a>[<No><1.10><010><null><~><>]<b>∅}"),
        ("---\nb: 1\na: 2\nb: 3\n---\n", "{<b><1><a><2><b><3>}"),
        ("a:\n\u{A0}\u{A0}-\u{A0}b:\u{2009}1\n\u{3000}\u{A0}\u{A0} c: 2", "{<a>[{<b><1><c><2>}]}"),
        ("\u{200B}a\u{200B}: \u{FEFF}می\u{200C}رود\u{200F}\r\n", "{<a><می\u{200C}رود>}"),
        ("goal: “C”  # peg\ntitle: “Towers: part #1”", "{<goal><C><title><Towers: part #1>}"),
        ("title: ‘Sam’s: one’\n“b”: „x“", "{<title><Sam’s: one><b><x>}"),
        ("a: [“A, B”, ‘C’]\nb: {“A”: “1”}", "{<a>[<A, B><C>]<b>{<A><1>}}"),
        ("title: “Easy” and “hard”", "{<title><“Easy” and “hard”>}"),
        ("a:\n  – b: 1\n    c: 2\n  •\tb: 3", "{<a>[{<b><1><c><2>}{<b><3>}]}"),
        ("a: {A:[3],B:2, C: 17:03}", "{<a>{<A>[<3>]<B><2><C><17:03>}}"),
        ("a: [3,2,1]\nb: [8,12]\nc: 1,023", "{<a>[<3><2><1>]<b>[<8><12>]<c><1,023>}"),
        ("note: |\n  a:b “c”\n  \t– #1\nb:\t1", "{<note><a:b “c”\n\t– #1\n><b><1>}"),
        ("text: See\n  https://a.example, at 9:30", "{<text><See https://a.example, at 9:30>}"),
        ("text:\n  – ratio a:b\n\t\nb: \"x\n  y: z\"", "{<text><– ratio a:b><b><x y: z>}"),
        ("{\n\"a\":[\n1, # one\n2],\n\"b\": \"c\"\n}", "{<a>[<1><2>]<b><c>}"),
        ("```yaml\na: |\n  ```\nb: e\u{308}\n```\n", "{<a><```\n><b><ë>}"),
        ("a:\n- [1]\n-\n  b: A>C", "{<a>[[<1>]{<b><A>C>}]}"),
        ("title: &t Hi\ntext: *t\nb: !!str 1", "{<title><Hi><text><Hi><b><1>}"),
        (
            "- &p\n  discs: 1\n  b: 2\n- <<: *p\n  Disks: 3",
            "[{<discs><1><b><2>}{<b><2><Disks><3>}]",
        ),
        (
            "- &p {a: 1}\n- &q {a: 2, b: 2}\n- <<: [*p, *q]",
            "[{<a><1>}{<a><2><b><2>}{<a><1><b><2>}]",
        ),
    ];
    for (text, expected) in cases {
        let parsed = read(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(outline(&parsed.root), expected);
        assert_eq!((parsed.problems, parsed.warnings), (vec![], vec![]), "{text}");
    }
}

#[test]
fn places_are_what_was_typed() {
    let text = "é:\u{A0}“王”  # c\nb:\nc:\n\u{A0} – {A:[3]}  # d\n  - 'x'  # e\n\n# f\n";
    let parsed = read(text).unwrap();
    let mut found = Vec::new();
    places(&parsed.root, &mut found);
    let list = "– {A:[3]}  # d\n  - 'x'";
    assert_eq!(found[1..], ["é", "“王”", "b", "b", "c", list, "{A:[3]}", "A", "[3]", "3", "'x'"]);
}

#[test]
fn text_that_needs_quotes_is_reported_and_kept_whole() {
    let values = [
        "{discs} discs are here",
        "{discs}",
        "**Bold** start",
        "*Easy*",
        "[Draft] x",
        "\"Easy\" puzzles",
        "!x",
        "&x y",
        "# 1",
        "> quote",
        "- a",
        "`A` first",
        "Towers: part 1",
        "Try this:",
    ];
    for value in values {
        let parsed = read(&format!("a: 1\ntitle: {value}\nb: 2\n")).unwrap();
        assert_eq!(outline(&parsed.root), format!("{{<a><1><title><{value}><b><2>}}"));
        assert_eq!(lines(&parsed.problems), [2], "{value}");
        let hint = parsed.problems[0].hint.as_ref().unwrap();
        let mended = read(&format!("title: {}", hint.split_once("quotes: ").unwrap().1)).unwrap();
        assert_eq!(outline(&mended.root), format!("{{<title><{value}>}}"));
    }
}

#[test]
fn mistakes_have_a_line_a_cause_and_a_mend() {
    let cases: &[(&str, &[usize], &str)] = &[
        ("a:\n\t- b: 1\n\t  c: 2", &[2, 3], "tab"),
        ("note: |\n\tb", &[2], "tab"),
        ("a:\n  - kind:minimum-moves\n    discs:6", &[2, 3], "no space after the colon"),
        ("title:Towers", &[1], "no space after the colon"),
        ("a:\n  -kind: b\n  -kind: c", &[2, 3], "no space after this dash"),
        ("a: [1,023]\nb: {c: 1,023}", &[1, 2], "one number or two"),
        ("- a: 1\n   b: 2", &[2], "indented further"),
        ("title: x\n  discs:2", &[2], "indented further"),
        ("a:\n  - b: 1\n   c: 2", &[3], "indentation"),
        ("a:\n  - b: 1\n  c: 2", &[3], "indentation"),
        ("a:\n    - b: 1\n  - b: 2", &[3], "indentation"),
        ("a: [1]\n  b: 2", &[2], "indentation"),
        ("  a: 1\nb: 2", &[2], "indentation"),
        ("a: 1\nb = 2\nc: 3", &[2], "no key and colon"),
        ("- kind open\n  b: 2", &[1], "no key and colon"),
        ("a: 1 b: 2", &[1], "second colon"),
        ("a: - b: 2", &[1], "same line"),
        ("a: [1, 2\nb: {A: [3}\nc: 1", &[1, 2], "`[` is never closed"),
        ("a: [1]]", &[1], "after the closing bracket"),
        ("a: \"x\nb: \"y\"", &[1], "never closed"),
        ("a: {A: [3] B: [2]}", &[1], "comma"),
        ("a: {text: !x}\nb: {text: &x y}", &[1, 2], "begins with"),
        ("a: \"\\q\"", &[1], "backslash"),
        ("a: 1\n---\nb: 2", &[2], "second spec"),
        ("a: [1,,2]", &[1], "comma"),
        ("text: a # b\n  c", &[1], "starts a comment"),
        ("text: x *a* y\nnote: &a b", &[2], "begins with `&`"),
        ("- &a b: 1\n  c: 2\n- <<: *a", &[1], "set of keys"),
        ("a: *b", &[1], "no `&name`"),
        ("<<: 1", &[1], "set of keys"),
        ("a: {[1]: 2}", &[1], "plain word"),
        ("a: 1\nb: x\0y", &[2], "control character"),
        ("a: &a [*a]", &[1], "nested"),
        ("", &[], "empty"),
        ("---\n# later\n", &[], "empty"),
    ];
    for (text, expected, words) in cases {
        let found = problems(text);
        assert_eq!(lines(&found), *expected, "{text}\n{found:?}");
        let is_right =
            |problem: &Problem| problem.message.contains(words) && problem.hint.is_some();
        assert!(!found.is_empty() && found.iter().all(is_right), "{text}\n{found:?}");
    }
}

#[test]
fn a_hash_that_cuts_text_short_gets_a_warning() {
    let text = "title: Sheet #3\nText: Sheet # 3\nnote: Sheet  #3\nsection: One   # a \
                comment\ndiscs: 3 # three\nhint: true # built in\nanswer: 'a' # b\nsubtitle:   # \
                none\n";
    let parsed = read(text).unwrap();
    assert_eq!((lines(&parsed.warnings), parsed.problems), (vec![1, 2, 3], vec![]));
}

#[test]
fn limits_hold() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
    assert!(read(&nested(MOST_NESTING)).is_ok());
    let doubling = |first: &str, times| {
        let rows = (0..times).map(|n| format!("- &n{} [*n{n}, *n{n}]\n", n + 1));
        format!("- &n0 {first}\n{}", rows.collect::<String>())
    };
    let cases = [
        (nested(MOST_NESTING + 1), "nested"),
        (nested(100_000), "nested"),
        ("- ".repeat(100_000), "nested"),
        ("#".repeat(MOST_FILE_BYTES + 1), "1 MB"),
        (format!("[{}]", "1,".repeat(MOST_NODES)), "keys and values"),
        (doubling("x", 25), "keys and values"),
        (doubling(&"x".repeat(100_000), 8), "MB of text"),
    ];
    for (text, words) in cases {
        assert!(problems(&text)[0].message.contains(words), "{words}");
    }
}

const PIECES: [&str; 44] = [
    "a", "title", "text: ", "b: ", ":", ": ", " ", "  ", "\n", "\n", "\n  ", "\n- ", "-", "–",
    "\t", "[", "]", "{", "}", ",", "1", "023", "\"", "'", "“", "”", "‘", "’", "#", " #", "&x ",
    "*x", "<<", "!", "|", ">", "?", "---", "\\", "王", "\u{A0}", "\u{200B}", "\r", "%",
];

proptest! {
    #![proptest_config(Config {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_gives_a_tree_or_a_report(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..16)
    ) {
        let text = pieces.concat();
        match read(&text) {
            Ok(parsed) => {
                let mut found = Vec::new();
                places(&parsed.root, &mut found);
                prop_assert!(found.iter().all(|typed| text.contains(typed)));
                for problem in parsed.problems.iter().chain(&parsed.warnings) {
                    prop_assert!(problem.to_string().contains("set.yaml"));
                }
            }
            Err(error) => prop_assert!(error.to_string().contains("hint")),
        }
    }
}
