//! Sheets in the built-in languages, and classes that mix them.

use std::fs;

use crate::desk::*;

const LANGUAGES: [&str; 6] = ["es", "fr", "de", "pl", "uk", "ar"];
const CLASS: &str = "Name,Sheet language\nSam Lee,\nAna Ruiz,Spanish\nJana Vogel,de\n";

fn every_part() -> String {
    fs::read_to_string(project("tests/fixtures/languages/every-part.yaml")).unwrap()
}

fn with_class(spec: &str) -> Desk {
    let desk = Desk::with(spec);
    desk.write("class.csv", CLASS);
    desk
}

/// Words that are common in English, and are in none of these languages.
fn english_in(markdown: &str) -> Vec<&str> {
    let prose = markdown.split("```").step_by(2);
    let words = prose.flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let english = ["the", "and", "of", "is", "moves", "discs", "peg", "Answer", "marks"];
    words.filter(|word| english.contains(word)).collect()
}

#[test]
fn the_test_spec_has_every_kind_and_panel() {
    let spec = every_part();
    for (head, _) in crate::commands::entries_in_schema() {
        let is_named = head.starts_with("kind: ") || head.starts_with("show: ");
        assert!(!is_named || spec.contains(&head), "{head}");
    }
}

#[test]
fn every_kind_and_panel_is_whole_in_each_language_for_each_age() {
    for age in [8, 14, 19] {
        let desk = Desk::with(format!("age: {age}\n{}", every_part()));
        for language in LANGUAGES {
            let (sheet, key) = desk.markdown(&format!("--language {language}"));
            assert_eq!(english_in(&(sheet + &key)), [""; 0], "{language}, age {age}");
        }
    }
    assert!(english_in(&Desk::with(every_part()).markdown("").0).len() > 100);
}

#[test]
fn counts_reach_every_plural_form() {
    let entries =
        [1, 2, 5, 11, 22, 101].map(|marks| format!("kind: open, text: '?', marks: {marks}"));
    let desk = Desk::with_entries(&entries);
    for (language, forms) in [
        ("es", "1 punto|2 puntos|5 puntos|11 puntos|22 puntos|101 puntos"),
        ("fr", "1 point|2 points|5 points|11 points|22 points|101 points"),
        ("de", "1 Punkt|2 Punkte|5 Punkte|11 Punkte|22 Punkte|101 Punkte"),
        ("pl", "1 punkt|2 punkty|5 punktów|11 punktów|22 punkty|101 punktów"),
        ("uk", "1 бал|2 бали|5 балів|11 балів|22 бали|101 бал"),
        ("ar", "درجة واحدة|درجتان|5 درجات|11 درجة|22 درجة|101 درجة"),
    ] {
        let (sheet, _) = desk.markdown(&format!("--language {language}"));
        let sheet = sheet.replace(['\u{2066}', '\u{2069}'], "").replace('\\', "");
        for form in forms.split('|') {
            let is_whole = |(at, _)| !sheet[at + form.len()..].starts_with(char::is_alphabetic);
            assert!(sheet.match_indices(form).any(is_whole), "{form} in {sheet}");
        }
    }
}

#[test]
fn a_pupils_language_changes_their_sheet_and_no_draw_code_or_key() {
    let spec = spec_of(&[
        "kind: minimum-moves, discs: 10..20, choices: 4",
        "kind: legal-move, discs: 3, start: random, try: [A>B]",
    ]);
    let desk = with_class(&spec);
    desk.write("plain.csv", CLASS.replace("Sheet language", "Language"));
    assert_eq!(desk.solve("--roster class.csv"), desk.solve("--roster plain.csv"));
    let (english, key) = desk.markdown("--roster plain.csv");
    let (mixed, same_key) = desk.markdown("--roster class.csv");
    assert_eq!(key, same_key);
    let own = ["Torres de Hanói", "Türme von Hanoi"];
    assert_has(&mixed, &["Tower of Hanoi", own[0], own[1]]);
    assert_lacks(&english, &own);
}

#[test]
fn a_language_that_does_not_exist_is_refused_at_its_row() {
    let desk = with_class(&spec_of(&["kind: minimum-moves, discs: 3"]));
    desk.edit("class.csv", "Spanish", "Klingon");
    desk.run("build s.yaml --roster class.csv").ends(2, &["class.csv:3", "Klingon"]);
    desk.edit("class.csv", "Klingon", "UK");
    desk.run("build s.yaml --roster class.csv").ends(2, &["class.csv:3"]);
}

#[test]
fn each_pupil_gets_the_teachers_text_in_their_language_or_is_warned_about() {
    let desk = with_class(
        "title: {en: Towers, es: Torres, de: Türme}
puzzles:
  - kind: open
    text: {en: Why?, es: ¿Por qué?}
    answer: Because.
",
    );
    let build = "build s.yaml --roster class.csv --format md";
    let said = desk.run(build).ends(0, &["s.yaml:4", "`de`, so Jana Vogel will"]).err;
    assert_lacks(&said, &["s.yaml:1", "s.yaml:5", "Ana Ruiz will"]);
    assert_has(&desk.text("out/s-worksheet.md"), &["Towers", "Torres", "Türme", "¿Por qué?"]);
    assert_lacks(&desk.text("out/s-key.md"), &["Torres", "¿Por qué?"]);
    desk.run(&format!("{build} --handout")).ends(0, &["s.yaml:5", "Ana Ruiz and Jana Vogel"]);
}

#[test]
fn two_lessons_come_in_every_language_on_one_piece_of_paper() {
    for (lesson, cut_outs) in [("first-steps", 1), ("quiz", 0)] {
        let desk = Desk::with_lesson(lesson);
        for language in LANGUAGES {
            let line = format!("build s.yaml --format md,pdf --handout --language {language}");
            assert_lacks(&desk.run(&line).ok().err, &["warning"]);
            assert_eq!(english_in(&desk.text("out/s-handout.md")), [""; 0], "{language}");
            let line = format!("build s.yaml --format pdf --only worksheet --language {language}");
            desk.run(&line).ok();
            let pages = desk.pages("out/s-worksheet.pdf").len();
            assert!(pages <= 2 + cut_outs, "{lesson} in {language}: {pages}");
        }
    }
}

#[test]
fn a_partial_language_falls_back_to_english_and_says_where() {
    let desk = Desk::with(format!("language: cs\n{}", spec_of(&["kind: minimum-moves, discs: 3"])));
    desk.write("mine/cs/language.yaml", "");
    desk.write("mine/cs/kinds/minimum-moves.md", "=== question\nKolik tahů?\n");
    let run = desk.run("build s.yaml --format md --templates mine");
    let said = run.ends(0, &["falls back to English", "sheet.md", "kinds/minimum-moves.md ("]).err;
    assert_lacks(&said, &["minimum-moves.md (question", "kinds/next-move.md"]);
    assert_has(&desk.text("out/s-worksheet.md"), &["Kolik tahů?", "Name"]);
}
