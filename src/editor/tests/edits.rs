//! An edit changes what it is asked to, and keeps the rest as it was typed.

use proptest::prelude::*;

use super::*;
use crate::editor::catalogue::BLANK;
use crate::editor::outline::SpecOutline;
use crate::testing::seeded;
use crate::workbook::Lesson;

const COMMENTED: &str = "\
# For Friday
Title:   “Towers”  # short

puzzles:
  # an easy start
  - kind: minimum-moves
    Disks: 3   # or four
    # expect: 7

  - {kind: next-move, discs: 2}  # quick
  -
    section: The end
seed: 007
";

fn number(number: u8) -> Json {
    json!({ "type": "number", "low": number.to_string(), "high": number.to_string() })
}

fn text(text: &str) -> Json {
    json!({ "type": "text", "text": text })
}

fn set(entry: impl Into<Option<usize>>, key: &str, value: Json) -> Json {
    json!({ "op": "set", "entry": entry.into(), "key": key, "value": value })
}

#[test]
fn a_key_is_set_or_removed_in_place() {
    let position = json!({ "type": "position", "pegs": ["A", "C", "A"] });
    for (edit, old, new) in [
        (set(0, "discs", number(5)), "Disks: 3 ", "Disks: 5 "),
        (set(0, "start", position), "# or four\n", "# or four\n    start: {A: [3, 1], C: [2]}\n"),
        (set(0, "discs", Json::Null), "Disks: 3   # or", "# or"),
        (set(1, "discs", number(4)), "discs: 2}", "discs: 4}"),
        (set(1, "discs", Json::Null), ", discs: 2}", "}"),
        (set(1, "text", text("a, b")), "discs: 2}", "discs: 2, text: \"a, b\"}"),
        (set(None, "title", text("Part 1: pegs")), "“Towers”", "\"Part 1: pegs\""),
        (set(None, "title", text("Sheet #3")), "“Towers”", "\"Sheet #3\""),
        (set(None, "title", text("Towers")), "“Towers”", "“Towers”"),
        (
            set(None, "subtitle", text("Who’s next?")),
            "# short\n",
            "# short\nsubtitle: Who’s next?\n",
        ),
        (set(None, "seed", Json::Null), "seed: 007\n", ""),
        (set(2, "section", text("")), "The end", "\"\""),
        (
            set(0, "text", text("One\n\ntwo")),
            "# or four\n",
            "# or four\n    text: |-\n      One\n\n      two\n",
        ),
        (
            set(0, "text", text("{discs} \\times")),
            "# or four\n",
            "# or four\n    text: '{discs} \\times'\n",
        ),
        (set(0, "expect", text("[4, 3]")), "# or four\n", "# or four\n    expect: [4, 3]\n"),
    ] {
        assert!(COMMENTED.contains(old), "{old}");
        assert_eq!(edited(COMMENTED, edit), COMMENTED.replace(old, new));
    }
}

#[test]
fn an_entry_takes_its_comments_with_it() {
    let (first, second) = (
        "  # an easy start\n  - kind: minimum-moves\n    Disks: 3   # or four\n    # expect: 7\n",
        "  - {kind: next-move, discs: 2}  # quick\n",
    );
    let both = format!("{first}\n{second}");
    for (edit, new) in [
        (json!({ "op": "move", "entry": 0, "to": 1 }), format!("{second}\n{first}")),
        (json!({ "op": "remove", "entry": 0 }), second.to_owned()),
        (json!({ "op": "duplicate", "entry": 0 }), format!("{first}\n{both}")),
        (
            json!({ "op": "insert", "at": 0, "sort": "show:map" }),
            format!("  - show: map\n\n{both}"),
        ),
    ] {
        assert_eq!(edited(COMMENTED, edit), COMMENTED.replace(&both, &new));
    }
}

#[test]
fn a_list_can_be_started_and_emptied() {
    let one = edited(BLANK, json!({ "op": "insert", "at": 0, "sort": "kind:list-moves" }));
    assert_eq!(one, "puzzles:\n  - kind: list-moves\n    discs: 3\n");
    assert_eq!(edited(&one, json!({ "op": "remove", "entry": 0 })), BLANK);
}

#[test]
fn a_copy_does_not_share_an_id() {
    let yaml = "puzzles:\n- id: x\n  kind: next-move\n";
    let copied = edited(yaml, json!({ "op": "duplicate", "entry": 0 }));
    assert_eq!(copied, format!("{yaml}- kind: next-move\n"));
}

#[test]
fn changing_what_an_alias_stands_for_leaves_the_other_entry_alone() {
    let yaml = "puzzles:  # two\n  - &a\n    kind: next-move\n    discs: 3\n  - <<: *a\n";
    assert_eq!(edited(yaml, set(1, "discs", number(4))), format!("{yaml}    discs: 4\n"));
    assert_eq!(
        edited(yaml, set(0, "discs", number(4))),
        yaml.replace('3', "4").replace("*a", "{kind: next-move, discs: 3}")
    );
}

#[test]
fn an_entry_that_is_not_there_is_refused() {
    for edit in [set(3, "discs", number(1)), json!({ "op": "move", "entry": 0, "to": 3 })] {
        let request = json!({ "yaml": COMMENTED, "edits": [edit] });
        assert!(try_call(&mut editor(), "edit", request).is_err());
    }
}

/// Specs as people lay them out, each with `# kept` at the end of a line that no edit removes.
fn layouts() -> Vec<String> {
    let odd = [
        "{\n  \"title\": \"J\",\n  \"puzzles\": [  # kept\n    {\"kind\": \"open\", \"text\": \"?\"},\n    {\"show\": \"map\"}\n  ]\n}\n",
        "```yaml\npuzzles:  # kept\n• kind: open\n  text: |\n    a\n\n    b\n\n• note: >\n    c\n```\n",
        "---\npuzzles:  # kept\n\u{A0} – kind: list-moves\n    start:\n      A:\n      - 2\n      B: 1\n# aside\n\n  – show: map",
        "puzzles:  # kept\n- &a\n  kind: move-count\n  discs: &n 3\n- <<: *a\n  marks: *n\n- *a\n- {<<: *a, lines:}\n",
        "puzzles: [{kind: next-move, discs: 2,}, {note: “é, 王”},]  # kept\ntitle:\n",
    ];
    let lessons = Lesson::all().into_iter().map(|lesson| lesson.yaml);
    let usual = lessons
        .chain([COMMENTED.to_owned()])
        .map(|yaml| yaml.replace("\npuzzles:\n", "\npuzzles:  # kept\n"));
    odd.map(str::to_owned).into_iter().chain(usual).collect()
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "a", "b c", " ", "\n", ": ", " #", "- ", "“", "”", "'", "\"", "\\", "{", "]", "*a", "&",
        ",", "\u{A0}", "\u{200B}", "\t", "王", "😀", "```", "---",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..6)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_run_of_edits_reads_back_and_needs_no_rewriting(
        mut yaml in prop::sample::select(layouts()),
        steps in prop::collection::vec((0..8u8, 0..60usize, 0..60usize, awkward_text()), 1..6),
    ) {
        for (what, first, second, typed) in steps {
            let count = SpecOutline::of(&yaml).unwrap().entries.len();
            let (entry, to) = (first % count.max(1), second % count.max(1));
            let (edit, expected) = match what {
                0 => (set(None, "title", text(&typed)), count),
                _ if what == 1 || count == 0 => (json!({ "op": "insert", "at": second % (count + 1), "sort": "kind:open" }), count + 1),
                2 => (json!({ "op": "duplicate", "entry": entry }), count + 1),
                3 => (json!({ "op": "remove", "entry": entry }), count - 1),
                4 => (json!({ "op": "move", "entry": entry, "to": to }), count),
                5 => (set(entry, ["discs", "start", "text", "marks"][second % 4], Json::Null), count),
                _ => (set(entry, ["text", "note", "start", "lines"][second % 4], text(&typed)), count),
            };
            let before = std::mem::take(&mut yaml);
            yaml = edited(&before, edit.clone());
            let outline = SpecOutline::of(&yaml);
            prop_assert_eq!(outline.as_ref().map(|outline| outline.entries.len()), Some(expected));
            prop_assert!(yaml.contains("  # kept"), "{edit} rewrote\n{before}");
            if what == 0 {
                let fields = outline.unwrap().keys.fields;
                let title = fields.iter().find(|field| field.key == "title").unwrap();
                prop_assert_eq!(json!(title.value), text(&typed));
            }
        }
    }
}

#[test]
fn a_layout_that_no_splice_fits_is_written_afresh_under_its_comments() {
    let yaml = "# mine\npuzzles: [note: a, note: b]\n";
    let expected = "# mine\npuzzles:\n  - note: a\n    only: key\n  - note: b\n";
    assert_eq!(edited(yaml, set(0, "only", json!({ "type": "word", "word": "key" }))), expected);
}
