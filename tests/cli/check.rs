//! Saved answers.

use serde_json::json;

use crate::desk::*;

#[test]
fn the_ready_made_lessons_match_their_saved_answers() {
    let desk = Desk::new();
    desk.copy_in("puzzles", "puzzles");
    assert_eq!(
        desk.run("check --strict puzzles").ok().out.lines().count(),
        texts_in("puzzles", ".yaml").len()
    );
}

#[test]
fn update_saves_what_solve_prints_and_a_change_names_the_puzzle_and_both_answers() {
    let desk =
        Desk::with_entries(&["kind: minimum-moves, discs: 3", "kind: minimum-moves, discs: 6"]);
    desk.run("check s.yaml").ok();
    desk.run("check --strict s.yaml").ends(1, &["no saved answers", "--update"]);
    desk.run("check --update .").ok();
    assert_eq!(desk.files()["s.answers.json"], desk.run("solve s.yaml --json").out.as_bytes());
    desk.run("check --strict .").ok();

    desk.edit("s.answers.json", "\"63\"", "\"62\"");
    desk.run("check s.yaml")
        .ends(1, &["puzzle 2 (minimum-moves)", "saved answer is 62", "new one is 63", "s.yaml:3"]);
    desk.edit("s.yaml", "discs: 3", "discs: 3, goal: B");
    desk.run("check s.yaml").ends(1, &["puzzle 1 (minimum-moves) is a different puzzle"]);
    desk.edit("s.yaml", "discs: 6", "discs: [6, 7]");
    desk.run("check s.yaml").ends(1, &["has 2 puzzles", "now gives 3"]);
}

#[test]
fn only_the_mathematics_is_compared_and_absent_keys_mean_their_defaults() {
    let desk = Desk::with_entries(&["kind: move-count, discs: 5", "kind: open, text: Why?"]);
    let saved = |given| {
        let puzzles = json!([{"given": given, "answers": ["16"], "text": "old words", "checked": "formula"}, {"given": {"kind": "open"}}]);
        desk.write(
            "s.answers.json",
            json!({"format": 1, "versions": [{"puzzles": puzzles}]}).to_string(),
        );
        desk.run("check s.yaml")
    };
    saved(json!({"kind": "move-count", "discs": 5})).ok();
    saved(json!({"kind": "move-count", "discs": 5, "goal": "B"})).ends(1, &["different puzzle"]);
}

#[test]
fn changed_options_are_noticed() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 6, choices: 5"]);
    desk.run("check --update s.yaml").ok();
    desk.run("check s.yaml --seed other").ends(1, &["different options"]);
}

#[test]
fn strict_refuses_an_answer_from_a_formula() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 20, pegs: 4"]);
    desk.run("check --update s.yaml").ok();
    desk.run("check --strict s.yaml").ends(1, &["formula alone", "s.yaml:2"]);
}

#[test]
fn damaged_or_newer_saved_answers_are_not_a_disagreement() {
    let desk = Desk::with_lesson("set1");
    desk.write("s.answers.json", "{\n\"format\": 1,\n\"versions\": [oops");
    desk.run("check s.yaml").ends(2, &["damaged", "s.answers.json:3"]);
    desk.write("s.answers.json", r#"{"format": 2}"#);
    desk.run("check s.yaml").ends(2, &["format 2", "newer release"]);
}

#[test]
fn update_saves_nothing_unless_every_spec_is_sound() {
    let desk = Desk::with_lesson("set1");
    desk.write("z.yml", spec_of(&["kind: minimum-moves, discs: 3, expect: 8"]));
    desk.run("check --update .").ends(1, &["z.yml:2"]);
    assert!(!desk.path("s.answers.json").exists());
}
