//! Quizzes in other languages than English.

use std::sync::Arc;

use worksheet::{Columns, File, Format, Options, Roster, Workbook};

use crate::systems::{Input, Package, visible};
use crate::{EVERY_KIND, questions};

const SPEC: &str = "puzzles:
    - {kind: minimum-moves, discs: 10}
    - {kind: elapsed-time, discs: 10, unit: minutes}
    - {kind: elapsed-time, discs: 16, seconds_per_move: 8/7, unit: minutes}
    - {kind: legal-move, discs: 2, try: [A>B, B>A]}
    - {kind: list-moves, discs: 2}
    - {kind: move-number, discs: 3, position: B}
    - {kind: largest-tower, moves: 3}";

#[test]
fn a_quiz_takes_its_languages_numbers_and_words() {
    for (tag, right) in [
        (
            "es",
            [
                "1.023 movimientos",
                "17,05",
                "1.248,3",
                "sí|no",
                "A a B, A a C, B a C",
                "nunca",
                "dos",
            ],
        ),
        (
            "fr",
            [
                "1 023 coups",
                "17,050",
                "1 248,29",
                "oui|non",
                "A vers B, A vers C, B vers C",
                "jamais",
                "deux",
            ],
        ),
        ("de", ["1.023", "17,05", "1.248,2857", "ja|nein", "AB AC BC", "nie", "2 Scheiben"]),
        (
            "pl",
            [
                "1023 ruchy",
                "17,05",
                "1248,3",
                "tak|nie",
                "z A na B, z A na C, z B na C",
                "nigdy",
                "2 krążki",
            ],
        ),
        ("uk", ["1 023 ходи", "17.05", "1 248,3", "так|ні", "АВ АС ВС", "ніколи", "два"]),
        ("ar", ["١٠٢٣", "١٧٫٠٥", "1,248.3", "نعم|لا", "AB، AC، BC", "مستحيل", "قرصان"]),
    ] {
        let wrong = ["1024", "1705", "1248,4", "no|no", "AC AB CB", "0", "3"];
        for questions in questions(&format!("language: {tag}\n{SPEC}")) {
            for ((question, right), wrong) in questions.iter().zip(right).zip(wrong) {
                assert!(question.takes(right) && !question.takes(wrong), "{tag}: {right}");
                // A site's box for a number would go by the pupil's own settings.
                assert!(!matches!(
                    question.inputs[0],
                    Input::Ranges(_) | Input::UngroupedRanges(_)
                ));
            }
        }
    }
}

#[test]
fn an_arabic_quiz_has_no_english_and_runs_from_the_right_with_its_moves_in_order() {
    let spec = format!("language: ar\npeg_names: [1, 2, 3]\n{SPEC}");
    for questions in questions(&spec) {
        for html in questions.iter().flat_map(|it| [&it.text, &it.feedback]) {
            assert!(html.contains(r#"<div lang="ar" dir="rtl">"#));
        }
        assert!(questions[3].text.contains("\u{2066}1\u{A0}→\u{A0}2"));
    }
    for questions in questions(&format!("language: ar\n{EVERY_KIND}")) {
        // The others have the teacher's own words, or a program.
        for question in &questions[..20] {
            let text = visible(&question.feedback);
            let mut words = text.split(|c: char| !c.is_ascii_lowercase() && c != '\\');
            assert_eq!(words.find(|word| word.len() > 2 && !word.contains('\\')), None, "{text}");
        }
        assert!(questions[32].text.contains("\u{2066}<code>(7*5"));
    }
}

#[test]
fn a_quiz_is_in_one_language_and_says_so_to_a_mixed_class() {
    let list = File::new("class.csv", "Name,Sheet language\nMadeup One,es\nMadeup Two,uk\n");
    let made = |language: Option<&str>| {
        let mut options = Options::default();
        options.roster = Some(Roster::read(&list, &Columns::default()).unwrap());
        options.language = language.map(str::to_owned);
        let spec = File::new("set.yaml", format!("title: Hanoi\n{SPEC}"));
        Workbook::new(&spec, &options, Arc::new(())).unwrap().render(Format::Qti).unwrap().remove(0)
    };
    let [english, spanish] = [None, Some("es")].map(made);
    for (file, note, words) in [
        (&english, "gets it in `en-GB`, though the roster has sheets in `es` and `uk`", "Answer"),
        (&spanish, "gets it in `es`, though the roster has sheets in `uk`", "Respuesta"),
    ] {
        assert!(file.notes().iter().any(|it| it.message.contains(note)), "{:?}", file.notes());
        let pools = Package::open(file.bytes()).pools();
        assert!(pools.iter().all(|pool| visible(&pool.questions[0].feedback).starts_with(words)));
    }
    // Canvas would take a second quiz with the same identifier for the first.
    let id = |file: &File| {
        Package::open(file.bytes())
            .xml("quiz.xml")
            .first("assessment")
            .attribute("ident")
            .to_owned()
    };
    assert_ne!(id(&english), id(&spanish));
}
