use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::document::markup;

/// With ⟦ ⟧ round what is read from the left, ⟪ ⟧ round a name, and stars round what is bold.
fn shown(text: &Text) -> String {
    let inline = |inline: &Inline| match inline {
        Inline::Strong(text) => format!("*{}*", shown(text)),
        Inline::Emphasis(text) => format!("_{}_", shown(text)),
        other => Text(vec![other.clone()]).plain(),
    };
    let plain = String::from_iter(text.0.iter().map(inline));
    plain.replace(LEFT_TO_RIGHT, "⟦").replace(NAME, "⟪").replace(END, "⟧")
}

/// A `w` alone stands for an Arabic word, so that the cases can be read in any editor.
fn arranged(markdown: &str) -> String {
    let markdown = markdown.replace('w', "و").replace('⟪', "\u{2068}").replace('⟧', "\u{2069}");
    let mut text = markup::text(&markdown.replace('c', "،").replace('z', "؛")).unwrap();
    arrange_text(&mut text);
    shown(&text).replace('و', "w").replace('،', "c").replace('؛', "z")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    // `c` is the Arabic comma, and `z` the semicolon.
    cases.iter().for_each(|(typed, wanted)| assert_eq!(arranged(typed), *wanted, "{typed}"));
}

#[test]
fn notation_keeps_its_order() {
    check(&[
        ("w 2 × 511 + 1 = 1,023 w.", "w ⟦2 × 511 + 1 = 1,023⟧ w."),
        ("w $2^n$ = 8c w", "w ⟦2^n = 8⟧c w"),
        ("5.8 × 10^11 w", "⟦5.8 × 10^11⟧ w"),
        ("w −3 w 50% w (1 + 2) ÷ 3.", "w ⟦−3⟧ w ⟦50%⟧ w ⟦(1 + 2) ÷ 3⟧."),
        ("w 1\u{A0}023\u{A0}000 w", "w ⟦1 023 000⟧ w"),
        ("A → Cc A → Bc C → Bc …", "⟦A → C, A → B, C → B, …⟧"),
        ("w: A ↔ B ↔ C.", "w: ⟦A ↔ B ↔ C⟧."),
        ("w A: 3c 2z C: 1 w", "w ⟦A: 3, 2; C: 1⟧ w"),
        ("A: 1", "⟦A: 1⟧"),
        ("w hanoi(2, A, C, B)z hanoi(1, A, B, C).", "w ⟦hanoi(2, A, C, B); hanoi(1, A, B, C)⟧."),
        ("w 7KQ2X5 w `f()` w 2(a)", "w ⟦7KQ2X5⟧ w ⟦f()⟧ w ⟦2(a)⟧"),
        ("w ⟪w⟧ → ⟪w w⟧c w ⟪w⟧.", "w ⟦⟪w⟧ → ⟪w w⟧⟧c w ⟪w⟧."),
        ("w f(3, ⟪w⟧, ⟪w⟧)", "w ⟦f(3, ⟪w⟧, ⟪w⟧)⟧"),
    ]);
}

#[test]
fn what_only_stands_side_by_side_goes_with_the_sentence() {
    check(&[
        ("w C: 3 w", "w ⟦C⟧: 3 w"),
        ("w C: 2 × 3 = 6.", "w ⟦C⟧: ⟦2 × 3 = 6⟧."),
        ("w A. $n$ w", "w ⟦A⟧. ⟦n⟧ w"),
        ("w 2 4 w", "w 2 4 w"),
        ("w 1c 3c 1,023 w A w $n$.", "w 1c 3c 1,023 w A w n."),
        ("w 3c A → Cc w", "w 3c ⟦A → C⟧c w"),
        ("12. A → C", "12. ⟦A → C⟧"),
        ("(b) 15 w", "⟦(b)⟧ 15 w"),
        ("w B (3 w) w", "w ⟦B⟧ (3 w) w"),
        ("/ 12 w", "/ 12 w"),
    ]);
}

#[test]
fn other_languages_keep_their_own_punctuation() {
    check(&[
        ("Is it 7? Say (in full).", "⟦Is it 7? Say (in full).⟧"),
        ("w: Try a smaller pile. Then add one!", "w: ⟦Try a smaller pile. Then add one!⟧"),
        ("w · ⟪Sam Lee Jr.⟧ · w", "w · ⟦Sam Lee Jr.⟧ · w"),
        ("⟪Ann⟧c ⟪Bob⟧", "⟦Ann⟧c ⟦Bob⟧"),
    ]);
}

#[test]
fn emphasis_is_bold_and_a_span_is_cut_where_a_stretch_leaves_it() {
    check(&[
        ("*w* w *n* w", "*w* w _n_ w"),
        ("**w A → C w**", "*w ⟦A → C⟧ w*"),
        ("**1.** A → C", "*1.* ⟦A → C⟧"),
        ("3 + 4 = **7 w 2** × 3", "⟦3 + 4 = *7*⟧* w *⟦*2* × 3⟧"),
    ]);
}

#[test]
fn only_a_long_stretch_may_go_over_the_end_of_a_line() {
    for (typed, spaces) in [("و A ↔ B ↔ C", 1), ("و 7 + 1 + 5 + 1 + 7 = 21", 11)] {
        let mut text = Text::words(typed);
        arrange_text(&mut text);
        let [Inline::Words(words)] = &text.0[..] else { panic!("{text:?}") };
        assert_eq!(words.matches(' ').count(), spaces, "{words}");
    }
}

fn is_balanced(text: &Text) -> bool {
    let mut depth = 0;
    let is_sound = text.0.iter().all(|inline| match inline {
        Inline::Words(words) => words.chars().filter(|&it| is_isolating(it)).all(|mark| {
            depth += if mark == END { -1 } else { 1 };
            depth >= 0
        }),
        Inline::Strong(text) | Inline::Emphasis(text) => is_balanced(text),
        _ => true,
    });
    is_sound && depth == 0
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn marks_come_in_pairs_and_no_character_is_lost(
        typed in "([وAb12 :,.()→+%-]|\\*\\*|\u{2068}و\u{2069}){0,40}"
    ) {
        let mut text = markup::text(&typed).unwrap();
        let before = text.plain().replace(is_isolating, "");
        arrange_text(&mut text);
        prop_assert!(is_balanced(&text), "{text:?}");
        prop_assert_eq!(text.plain().replace(is_isolating, ""), before);
    }
}
