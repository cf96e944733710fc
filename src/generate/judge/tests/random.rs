//! Random puzzles of every kind, answered from the key, from the wrong options, and with noise.

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;

use super::Class;
use crate::generate::draw::DrawnQuestion;
use crate::hanoi::{Journey, Position};
use crate::locale::Phrasebook;
use crate::question::judge::{Lexicon, Standard};
use crate::question::kinds::KINDS;
use crate::question::{Answer, Typed, Verdict};
use crate::testing::seeded;

/// Each with whether it can be multiple choice.
const ENTRIES: [(&str, bool); 39] = [
    ("minimum-moves, discs: 2..70", true),
    ("minimum-moves, discs: 3..7, pegs: 4", true),
    ("scattered-start, discs: 3..6, start: random, rules: cyclic", true),
    ("disc-on-move, discs: 3..12, move: random", true),
    ("disc-on-move, discs: 4..12, move: [random, random, random]", false),
    ("move-count, discs: 3..12, disc: random", true),
    ("move-count, discs: 2..14, disc: all", false),
    ("elapsed-time, discs: 2..100, seconds_per_move: 1..90", true),
    ("elapsed-time, discs: 2..26, moves_per_second: 1..90", true),
    ("elapsed-time, discs: 2..40, moves_per_second: 1..9, unit: minutes", true),
    ("elapsed-time, discs: 2..70, seconds_per_move: 1..9, unit: years", true),
    ("list-moves, discs: 1..6, start: random", false),
    ("list-moves, discs: 2..4, pegs: 4, goal: random", false),
    ("position-after, discs: 3..14, move: random", true),
    ("move-number, discs: 3..11, position: random", true),
    ("move-number, position: {A: [2, 1], B: [3]}", true),
    ("move-number, discs: 3, position: A", false),
    ("next-move, discs: 3..6, start: random", true),
    ("next-move, discs: 3..5, pegs: 4, start: random", false),
    ("legal-move, discs: 3..5, start: random, try: random, choices: 2", false),
    ("legal-move, discs: 3..5, start: random, rules: adjacent, try: [random, random]", false),
    ("find-mistake, discs: 3..4, game: random", false),
    ("moves-table, up_to: 4..16, shown: 0..3", false),
    ("one-more-disc, discs: 3..30", true),
    ("largest-tower, moves: 20..100000", true),
    ("plot-moves, up_to: 2..8", false),
    ("find-formula", true),
    ("find-formula, of: smallest, rules: adjacent, goal: random", true),
    ("find-formula, rules: adjacent, goal: random", true),
    ("find-formula, of: positions, pegs: 4", true),
    ("count-positions, discs: 3..20", true),
    ("count-routes, discs: 3..5, pegs: 4", true),
    ("best-split, discs: 7..9, pegs: 4", false),
    ("best-split, discs: 6, pegs: 4", true),
    ("count-calls, discs: 3..30", true),
    ("call-stack, discs: 3..9, move: random", true),
    ("call-tree, discs: 2..5", false),
    ("call-tree, discs: 3, shown: 0..2", false),
    ("open, text: Why?", false),
];

const TOPS: [&str; 3] =
    ["", "peg_names: [1, 2, 3, 4]", "peg_names: [Far left, Centre, Right, 4th]\nage: 8"];
const LANGUAGES: [&str; 7] = ["en-GB", "es", "fr", "de", "pl", "uk", "ar"];

/// A class that has every entry.
fn class(top: &str, seed: usize, with_choices: bool, versions: usize) -> Class {
    let choices = if with_choices { ", choices: 3" } else { "" };
    let entries = ENTRIES.iter().filter(|entry| entry.1 || !with_choices);
    let entries =
        entries.map(|(entry, _)| format!("- {{kind: {entry}, spoiler: true{choices}}}\n"));
    let entries = String::from_iter(entries);
    Class::of(&format!("{top}\nseed: {seed}\nversions: {versions}\npuzzles:\n{entries}"))
}

/// One in each of several ways to word it in English.
fn classes(with_choices: bool, versions: usize) -> impl Iterator<Item = Class> {
    (0..).zip(TOPS).zip(["en-GB", "en-US", "en-GB"]).map(move |((seed, top), tag)| {
        class(&format!("{top}\nlanguage: {tag}"), seed, with_choices, versions)
    })
}

/// A key in each language, with sheets in its own and in the next; and an English key with each.
fn in_every_language(with_choices: bool, versions: usize, mut test: impl FnMut(&Class)) {
    for (at, key) in LANGUAGES.into_iter().enumerate() {
        let top = format!("{}\nlanguage: {key}", TOPS[at % TOPS.len()]);
        let mut class = class(&top, at, with_choices, versions);
        let others = [key, LANGUAGES[(at + 1) % LANGUAGES.len()]];
        for &sheet in if at == 0 { &LANGUAGES[1..] } else { &others[..] } {
            class = class.with_sheets_in(sheet);
            test(&class);
        }
    }
}

/// The key shortens a long route or tree. Whatever it gives in full, a reader must read.
fn is_shortened(drawn: &DrawnQuestion, is_brief: bool) -> bool {
    match &drawn.solved.solution.values[..] {
        [Answer::Calls(calls)] => drawn.solved.kind.name == "call-tree" && calls.len() > 7,
        route => drawn.solved.solution.is_route() && route.len() > if is_brief { 7 } else { 31 },
    }
}

/// Each question in the key's language, and in the sheet's if that is another.
fn in_each_wording(class: &Class) -> impl Iterator<Item = (&DrawnQuestion, &Phrasebook)> {
    let mut wordings = vec![&class.set.phrasebook, &class.sheet];
    wordings.dedup_by_key(|words| words.language.tag.clone());
    wordings.into_iter().flat_map(|words| class.questions().map(move |drawn| (drawn, words)))
}

fn check_right_answers(class: &Class) {
    let key = &class.set.phrasebook;
    for (drawn, words) in in_each_wording(class) {
        let solved = &drawn.solved;
        let letter = drawn.correct().map(|it| format!("({}) ", key.language.letter(it)));
        let answers = [solved.answer(words), solved.brief_answer(words)];
        let wanted = match solved.has_answer() {
            true => (Verdict::Right, Some(class.set.marks_of(drawn))),
            false => (Verdict::ByHand, None),
        };
        for (is_brief, answer) in [false, true].into_iter().zip(answers) {
            let answer = answer.unwrap().plain();
            let typed = letter.clone().unwrap_or_default() + &answer;
            let judgement = class.mark(drawn, Typed::Cell(&typed));
            let case = format!("{typed} under {key:?}, on a sheet in {:?}", class.sheet);
            let is_short = is_shortened(drawn, is_brief);
            if is_brief && is_short {
                assert_eq!(judgement.verdict, Verdict::Unread, "{case}");
                continue;
            }
            assert_eq!((judgement.verdict, judgement.score), wanted, "{case}");
            if solved.has_answer() && !is_short {
                let marker = solved.marker(Lexicon::of(words), Standard::Pupil);
                let ticks = marker.read(Typed::Cell(&answer)).and_then(|it| marker.ticks(&it));
                assert_eq!(ticks.ok(), Some(vec![true; drawn.blanks()]), "{case}");
            }
        }
    }
}

fn check_wrong_options(class: &Class) {
    let key = &class.set.phrasebook;
    for (drawn, words) in in_each_wording(class) {
        let unlettered = DrawnQuestion { choices: Vec::new(), ..drawn.clone() };
        for choice in drawn.choices.iter().filter(|choice| choice.error.is_some()) {
            let letter = key.language.letter(choice.letter);
            let words = choice.value.as_option(words).unwrap().plain();
            let case = format!("{words} under {key:?}, on a sheet in {:?}", class.sheet);
            for typed in [format!("({letter})"), format!("{letter}) {words}"), words.clone()] {
                let judgement = class.mark(drawn, Typed::Cell(&typed));
                let said = (judgement.verdict, judgement.score, judgement.error);
                assert_eq!(said, (Verdict::Wrong, Some(0), choice.error), "{typed}: {case}");
            }
            // With no options, the scheme may give something for it, but never everything.
            let judgement = class.mark(&unlettered, Typed::Cell(&words));
            assert_eq!(judgement.error, choice.error, "{case}");
            assert!(judgement.score.is_some_and(|score| score < judgement.out_of), "{case}");
        }
    }
}

#[test]
fn the_keys_own_answer_as_printed_gets_full_marks() {
    let mut kinds = BTreeSet::new();
    for class in classes(false, 12).chain(classes(true, 4)) {
        kinds.extend(class.questions().map(|drawn| drawn.solved.kind.name));
        check_right_answers(&class);
    }
    assert_eq!(kinds, KINDS.iter().map(|kind| kind.name).collect());
}

#[test]
fn each_wrong_option_gets_no_marks_and_its_own_error() {
    classes(true, 12).for_each(|class| check_wrong_options(&class));
}

#[test]
fn in_every_language_the_keys_answer_and_the_sheets_get_full_marks() {
    in_every_language(false, 2, check_right_answers);
}

#[test]
fn in_every_language_the_right_option_gets_full_marks_and_each_other_none() {
    in_every_language(true, 1, |class| {
        check_right_answers(class);
        check_wrong_options(class);
    });
}

#[test]
fn a_letter_beside_another_options_answer_is_never_marked() {
    let others = [("uk", "es"), ("ar", "de")]
        .map(|(key, sheet)| class(&format!("language: {key}"), 0, true, 1).with_sheets_in(sheet));
    for class in classes(true, 3).chain(others) {
        for drawn in class.questions() {
            let mark = |typed: &str| class.mark(drawn, Typed::Cell(typed));
            for (choice, other) in
                drawn.choices.iter().flat_map(|one| drawn.choices.iter().map(move |it| (one, it)))
            {
                let letter = class.set.phrasebook.language.letter(choice.letter);
                let words = other.value.as_option(&class.sheet).unwrap().plain();
                let before = [" ", ": ", " - ", ") "].map(|sign| format!("{letter}{sign}{words}"));
                for typed in before.into_iter().chain([format!("{words} ({letter})")]) {
                    if choice.letter == other.letter {
                        assert_eq!(mark(&typed), mark(&format!("({letter})")), "{typed}");
                    } else {
                        assert_eq!(mark(&typed).verdict, Verdict::Unread, "{typed}");
                    }
                }
            }
        }
    }
}

/// Every position's distance from the goal, by a search that shares nothing with the solvers.
fn distances(journey: &Journey) -> HashMap<Position, usize> {
    let onward = |position: &Position| journey.variant.options(position).into_iter().map(|it| it.1);
    let all = pathfinding::prelude::bfs_reach(journey.start.clone(), onward);
    let distance =
        |from: &Position| pathfinding::prelude::bfs(from, onward, |it| *it == journey.goal);
    all.map(|from| (from.clone(), distance(&from).unwrap().len() - 1)).collect()
}

#[test]
fn a_routes_first_fault_is_the_one_that_a_plain_search_finds() {
    for game in ["pegs: 3", "pegs: 4", "rules: cyclic", "rules: adjacent, pegs: 4"] {
        let class =
            Class::of(&format!("puzzles: [{{kind: list-moves, discs: 3, start: random, {game}}}]"));
        let drawn = class.questions().next().unwrap();
        let (journey, left) = (&drawn.solved.journey, distances(&drawn.solved.journey));
        let ways = Vec::from_iter(journey.variant.all_moves());
        proptest!(seeded(150), |(picks in prop::collection::vec((0..8, 0..60usize), 1..24))| {
            let (mut position, mut typed, mut fault) = (journey.start.clone(), String::new(), None);
            for (number, &(slip, pick)) in (1..).zip(&picks) {
                let options = journey.variant.options(&position);
                let best = Vec::from_iter(options.iter().filter(|it| left[&it.1] < left[&position]));
                if best.is_empty() && slip > 0 {
                    break;
                }
                let way = if slip == 0 { ways[pick % ways.len()] } else { best[pick % best.len()].0.as_move() };
                typed += &format!("{way} ");
                if !best.iter().any(|it| it.0.as_move() == way) {
                    fault.get_or_insert(number);
                }
                position = options.iter().find(|it| it.0.as_move() == way).map_or(position, |it| it.1.clone());
            }
            let fault = fault.or((position != journey.goal).then_some(picks.len()));
            let judgement = class.mark(drawn, Typed::Cell(&typed));
            prop_assert_eq!(judgement.fault.map(|fault| fault.number), fault, "{}", typed);
            prop_assert_eq!(judgement.verdict == Verdict::Right, fault.is_none());
        });
    }
}

#[test]
fn noise_is_judged_without_a_panic_and_never_gets_more_than_the_marks() {
    let mixed = [false, true].map(|it| class("language: uk", 0, it, 1).with_sheets_in("ar"));
    let classes = Vec::from_iter(classes(false, 1).chain(classes(true, 1).take(1)).chain(mixed));
    let pieces = "0|1|2|3|7|023|99999999999999999999|,|, |;|.|-|:|=|(|)|^|/|'|\n| |a|b|c|n|e|ac|>|→|é|İ|²|½|\
                  yes|no| to | or | and |disc |peg |wasted|min|s|years|far left|1. |2) |move |(b)|в|с|و|٣|دقيقتان|хід";
    let pieces = prop::sample::select(Vec::from_iter(pieces.split('|')));
    proptest!(seeded(120), |(pieces in prop::collection::vec(pieces, 0..8))| {
        let blanks = Vec::from_iter(pieces.chunks(2).map(<[_]>::concat));
        for (class, drawn) in classes.iter().flat_map(|it| it.questions().map(move |drawn| (it, drawn))) {
            for typed in [Typed::Cell(&pieces.concat()), Typed::Blanks(&blanks)] {
                let judgement = class.mark(drawn, typed);
                let most = judgement.out_of - usize::from(judgement.verdict != Verdict::Right);
                prop_assert!(judgement.score.unwrap_or(0) <= most);
            }
        }
    });
}
