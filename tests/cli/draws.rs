//! Random puzzles and versions.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use crate::desk::*;
use crate::kinds::every_kind;

const FIRST: &str = "kind: scattered-start, discs: 7, start: random, choices: 4";
const SECOND: &str = "kind: disc-on-move, discs: 6..12, move: random";

fn givens(entries: &[&str], flags: &str) -> Vec<Vec<Json>> {
    versions(&Desk::with_entries(entries).solve(flags))
        .iter()
        .map(|version| each(version, "given"))
        .collect()
}

fn distinct(values: impl IntoIterator<Item = Json>) -> usize {
    BTreeSet::from_iter(values.into_iter().map(|value| value.to_string())).len()
}

#[test]
fn a_version_is_the_same_however_many_there_are_and_all_differ() {
    let desk = Desk::with_entries(&[
        "kind: minimum-moves, discs: 1..10",
        "kind: move-count, discs: 1..10",
    ]);
    let (few, all) = (desk.solve("--versions 3"), desk.solve("--versions 100"));
    assert_eq!(versions(&few), &versions(&all)[..3]);
    assert_eq!(distinct(versions(&all).iter().map(|version| each(version, "given").into())), 100);
    desk.run("solve s.yaml --versions 101").ends(2, &["101 different versions", "only 100 exist"]);
    Desk::with_lesson("set1").run("solve s.yaml --versions 2").ends(2, &["only 1 exists"]);
}

#[test]
fn editing_adding_or_moving_an_entry_leaves_the_others_alone() {
    let (before, after) = (
        givens(&[FIRST, SECOND], "--versions 5"),
        givens(
            &["kind: largest-tower, moves: 1..999", SECOND, "section: New", FIRST],
            "--versions 5",
        ),
    );
    for (before, after) in before.iter().zip(after) {
        assert_eq!(before[..], [after[2].clone(), after[1].clone()]);
    }
}

#[test]
fn spelling_wording_and_layout_change_no_draw() {
    let respelt = "Kind: Disk On Move, disks: 6 to 12, pegs: 3, rules: Classic, from: a, to: c, \
                   move: Random, text: Mine, marks: 9, lines: 0";
    assert_eq!(
        givens(&[SECOND], "--versions 4"),
        givens(&[respelt], "--versions 4 --search-limit 10 --seed 1")
    );
    assert_ne!(givens(&[SECOND], "--versions 4"), givens(&[SECOND], "--versions 4 --seed 2"));
}

#[test]
fn an_id_keeps_an_entrys_draws_when_an_identical_one_is_put_before_it() {
    let named = format!("{FIRST}, id: mine");
    assert_eq!(givens(&[&named], "")[0][0], givens(&[FIRST, &named], "")[0][1]);
}

#[test]
fn no_draw_is_trivial_or_repeated() {
    let all = &givens(&["kind: scattered-start, discs: 3, start: random, count: 24"], "")[0];
    assert_eq!(distinct(all.clone()), 24);
    assert!(all.iter().all(|given| given["start"].is_object()));

    for sheet in givens(
        &["kind: minimum-moves, discs: 3..5, count: 2", "kind: minimum-moves, discs: 4"],
        "--versions 2",
    ) {
        assert_eq!(distinct(sheet), 3);
    }
    for sheet in givens(
        &[
            "kind: position-after, discs: 2, move: random",
            "kind: minimum-moves, discs: 3, goal: random",
        ],
        "--versions 4",
    ) {
        assert!([1, 2].contains(&sheet[0]["move"].as_u64().unwrap()) && sheet[1]["goal"] != "A");
    }
}

#[test]
fn a_sheet_is_found_even_when_the_first_draws_leave_no_room() {
    let entries = [
        "kind: minimum-moves, discs: 3..5",
        "kind: minimum-moves, discs: 3..4",
        "kind: minimum-moves, discs: 3..4",
    ];
    for sheet in givens(&entries, "--versions 2") {
        assert_eq!(sheet[0]["discs"], 5);
    }
}

#[test]
fn no_draw_gives_away_another_answer() {
    let desk = Desk::with_entries(&[
        "kind: one-more-disc, discs: 3..5",
        "kind: minimum-moves, discs: 3..5, goal: B",
    ]);
    for version in versions(&desk.solve("--versions 6")) {
        let givens = each(version, "given");
        assert_ne!(givens[0]["discs"], givens[1]["discs"]);
    }
}

#[test]
fn no_draw_is_ambiguous() {
    // Of the nine moves, only those on which all 22 routes agree can be drawn.
    let desk = Desk::with_entries(&["kind: disc-on-move, discs: 4, pegs: 4, move: random"]);
    let askable = (1..=9).filter(|k| {
        Desk::with_entries(&[format!("kind: disc-on-move, discs: 4, pegs: 4, move: {k}")])
            .run("solve s.yaml")
            .status
            == 0
    });
    desk.run("solve s.yaml --versions 9").ends(2, &[&format!("only {} exist", askable.count())]);
}

#[test]
fn needs_sets_the_fewest_moves_at_any_size() {
    for keys in [
        "discs: 4",
        "discs: 40",
        "discs: 5, pegs: 4, rules: cyclic",
        "discs: 4, goal: random, rules: adjacent",
    ] {
        let desk = Desk::with_entries(&[format!(
            "kind: scattered-start, start: random, needs: 7..9, {keys}"
        )]);
        for version in versions(&desk.solve("--versions 3")) {
            assert!(["7", "8", "9"].contains(&each(version, "answers")[0][0].as_str().unwrap()));
        }
    }
}

#[test]
fn a_random_game_holds_one_slip() {
    let desk = Desk::with_entries(&["kind: find-mistake, discs: 3..5, game: random"]);
    for version in versions(&desk.solve("--versions 30")) {
        // One wrong move costs at most the move itself and the move back.
        assert!(["1", "2"].contains(&each(version, "answers")[0][1].as_str().unwrap()));
    }
    let key = desk.markdown("--versions 30").1;
    assert_eq!(key.matches("The slip is").count(), 30);
}

#[test]
fn every_kind_can_be_drawn() {
    let answers = Desk::with_entries(&every_kind("pegs: 3")).solve("--versions 2");
    assert_eq!(distinct(each(&versions(&answers)[0], "kind")), 14);
}

#[test]
fn uneven_writing_gets_a_warning_that_suggests_needs() {
    Desk::with_entries(&["kind: list-moves, discs: 3..4"])
        .run("solve s.yaml --versions 2")
        .ends(0, &["7 moves on one sheet, 15 on another", "needs"]);
    let even = Desk::with_entries(&["kind: list-moves, discs: 4, start: random, needs: 6..8"]);
    assert_lacks(&even.run("solve s.yaml --versions 9").ok().err, &["warning"]);
}

/// The same for a made-up class of thirty.
fn givens_of_class(entries: &[&str]) -> Vec<Vec<Json>> {
    let desk = Desk::with_entries(entries);
    desk.write(
        "class.csv",
        (100..130).fold("ID,Name\n".to_owned(), |list, id| format!("{list}{},Sam Lee\n", id * 7)),
    );
    versions(&desk.solve("--roster class.csv"))
        .iter()
        .map(|version| each(version, "given"))
        .collect()
}

#[test]
fn a_clash_moves_only_the_entries_in_it_and_leaves_each_pupil_their_own_sheet() {
    let (wide, narrow) = (
        "kind: minimum-moves, discs: 3..20, count: 8",
        "kind: minimum-moves, discs: 3..10, count: 8",
    );
    let (before, after) =
        (givens_of_class(&[FIRST, wide]), givens_of_class(&[FIRST, wide, narrow]));
    for (before, after) in before.iter().zip(&after) {
        assert_eq!((&before[0], distinct(after.clone())), (&after[0], 17));
    }
    assert_eq!(distinct(after.iter().map(|sheet| sheet[1..].into())), 30);
}

#[test]
fn entries_that_cannot_all_fit_are_refused() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 3..40, count: 20"; 2]);
    desk.run("solve s.yaml").ends(2, &["too few of this entry's 38 puzzles fit", "s.yaml:3"]);
}

#[test]
fn several_moves_to_judge_can_be_drawn_and_all_differ() {
    let entry = "kind: legal-move, discs: 4, start: random, try: [random, A>B, Random]";
    let mut seen = Vec::new();
    for version in versions(&Desk::with_entries(&[entry]).solve("--versions 40")) {
        let tries = each(version, "given")[0]["try"].as_array().unwrap().clone();
        assert_eq!((&tries[1], distinct(tries.clone())), (&"A>B".into(), 3));
        seen.extend(tries);
    }
    assert_eq!(distinct(seen), 6);
    Desk::with_entries(&["kind: legal-move, discs: 3, try: [random, random, random]"])
        .run("solve s.yaml")
        .ends(2, &["3 different random moves", "there are only 2", "s.yaml:2"]);
    Desk::with_entries(&["kind: legal-move, discs: 3, try: [random, random], count: 2"])
        .run("solve s.yaml")
        .ends(2, &["only 1 exists"]);
}

#[test]
fn choices_are_blamed_where_they_are_why_nothing_can_be_drawn() {
    for (keys, fact) in [
        ("move-count, discs: 8, pegs: 4, start: random, disc: all", "exactly one answer"),
        ("disc-on-move, discs: 6, pegs: 5, move: [random, random]", "exactly one answer"),
        ("find-mistake, discs: 4, pegs: 4, start: random, game: random", "exactly one answer"),
        ("disc-on-move, discs: 3, pegs: 4, start: random, move: random", "too few for 4 choices"),
    ] {
        let run = Desk::with_entries(&[format!("kind: {keys}, choices: 4")]).run("solve s.yaml");
        assert_lacks(&run.ends(2, &[fact, "choices"]).err, &["change the start"]);
    }
}

#[test]
fn an_entry_whose_every_draw_has_several_answers_shows_two_routes() {
    Desk::with_entries(&["kind: position-after, discs: 4..5, pegs: 4, move: 1"])
        .run("solve s.yaml")
        .ends(2, &["no puzzle can be drawn", "after move 1 the discs can be at", "Two of them"]);
}

#[test]
fn a_random_question_with_few_answers_is_named() {
    let desk = Desk::with_entries(&[
        "kind: minimum-moves, discs: 3..90",
        "kind: next-move, discs: 3",
        "kind: scattered-start, discs: 4, start: random, needs: 7..8, count: 2",
        "kind: move-count, discs: 5..9, disc: largest",
    ]);
    let answers = desk.solve("--versions 32");
    let sevens = versions(&answers).iter().filter(|sheet| each(sheet, "answers")[2][0] == "7");
    let sevens = sevens.count();
    let third = format!(
        "Question 3 (line 4) has only 2 different answers, and {} of the 32 sheets share one.",
        sevens.max(32 - sevens)
    );
    let fifth = "Question 5 (line 5) has the same answer on all 32 sheets.";
    let run = desk.run("build s.yaml --format md --versions 32").ok();
    assert_has(&run.out, &[&third, fifth]);
    assert_lacks(&run.out, &["Question 1", "Question 2", "Question 4"]);
}
