//! A spec's numbers and words, read in the spec's own language.

use serde_json::json;

use crate::desk::*;

fn in_language(tag: &str, entries: &[&str]) -> Desk {
    let entries = Vec::from_iter(entries.iter().map(|it| format!("spoiler: true, kind: {it}")));
    Desk::with(format!("language: {tag}\n{}", spec_of(&entries)))
}

#[test]
fn a_spec_in_its_own_words_is_the_same_puzzles_as_in_english() {
    let entries = |[time, pace, unit, moves, discs, no]: [&str; 6]| {
        [
            format!("largest-tower, time: '{time}', seconds_per_move: '{pace}'"),
            format!("elapsed-time, discs: 5, unit: {unit}, figure: {no}"),
            format!("disc-on-move, discs: 12, move: '{moves}'"),
            format!("minimum-moves, discs: '{discs}'"),
        ]
    };
    let solved = |tag, values| {
        let desk = in_language(tag, &entries(values).each_ref().map(String::as_str));
        let run = desk.run("solve s.yaml --json");
        assert_eq!(run.err, "", "{tag}");
        let sheet = run.json()["versions"][0].clone();
        (sheet["code"].clone(), each(&sheet, "given"), each(&sheet, "answers"))
    };
    let english = solved("en-GB", ["2000 years", "1.5", "hours", "1023, 8", "3..6", "no"]);
    for (tag, values) in [
        ("es", ["2.000 años", "1,5 segundos", "horas", "1.023 y 8", "3 a 6", "falso"]),
        ("fr", ["2 000 ans", "1,500", "heures", "1 023 et 8", "3 à 6", "non"]),
        (
            "de",
            ["2.000 Jahre", "1,5 Sekunden", "Stunden", "1.023 und 8", "3 bis 6 Scheiben", "nein"],
        ),
        ("pl", ["2 tysiące lat", "1,5 sekundy", "godziny", "1023 i 8", "3 do 6", "nie"]),
        ("uk", ["2 000 років", "1,5 с", "год", "1 023 і 8", "3 до 6", "ні"]),
        ("ar", ["٢٬٠٠٠ سنة", "١٫٥", "ساعة", "١٠٢٣، ٨", "٣ إلى ٦", "لا"]),
    ] {
        assert_eq!(solved(tag, values), english, "{tag}");
    }
}

#[test]
fn what_english_can_read_keeps_its_value_with_a_warning_if_the_language_differs() {
    for (keys, kept, warning) in [
        (
            "time: 1.000 years",
            json!("1 year"),
            "as 1 year, but in this spec's language it means 1000 years",
        ),
        ("time: '1,500 min'", json!("1500 minutes"), "it means 1.5 minutes"),
        ("time: 1 billion years", json!("1000000000 years"), "it means 1000000000000 years"),
        (
            "time: 1 h, seconds_per_move: 1.500",
            json!("1 hour"),
            "as 1.5, but in this spec's language it means 1500",
        ),
        ("time: 1 h, hint: ja", json!("1 hour"), "as the words of a hint"),
        ("time: 1.5 hours, hint: true", json!("1.5 hours"), ""),
        ("time: 0.125 hours", json!("0.125 hours"), ""),
    ] {
        let run =
            in_language("de", &[&format!("largest-tower, {keys}")]).run("solve s.yaml --json");
        assert_has(&run.err, &[warning]);
        assert_eq!(run.err.matches("s.yaml:3").count(), usize::from(!warning.is_empty()), "{keys}");
        assert_eq!(run.json()["versions"][0]["puzzles"][0]["given"]["time"], kept);
    }
}

#[test]
fn expect_may_be_written_as_the_key_prints_it() {
    let right = [
        "minimum-moves, discs: 10, expect: 1.023",
        "minimum-moves, discs: 10, expect: '1,023'",
        "minimum-moves, discs: [10, 11], expect: 1.023 und 2.047 Züge",
        "elapsed-time, discs: [10, 11], unit: minutes, expect: '17,05; 34,1'",
        "elapsed-time, discs: 64, expect: 'etwa 584,5 Milliarden Jahre'",
        "legal-move, discs: 2, try: [A>B, B>A], expect: [ja, nein]",
        "move-number, discs: 3, position: B, expect: nie",
        "list-moves, discs: 2, expect: A nach B und A nach C und B nach C",
    ];
    assert_eq!(in_language("de", &right).run("solve s.yaml --json").ok().err, "");
    let check = |entry| in_language("de", &[entry]).run("solve s.yaml");
    check("minimum-moves, discs: 10, expect: 1.024").ends(1, &["the answer is 1.023 Züge"]);
    check("minimum-moves, discs: 10, expect: viele").ends(2, &["`viele` is not a whole number"]);
    check("elapsed-time, discs: 1, seconds_per_move: 9/8, expect: 1.125")
        .ends(0, &["right in English, but means something else", "`1,125 Sekunden`"]);
    check("minimum-moves, discs: 1.000").ends(2, &["1000 is out of range"]);
}

#[test]
fn only_the_specs_own_language_decides_how_it_is_read() {
    let entry = "minimum-moves, discs: 10, expect: 1.023";
    let desk = in_language("en-GB", &[entry]);
    desk.write("class.csv", "Name,Sheet language\nSam Lee,de\n");
    desk.run("solve s.yaml --language de --roster class.csv").ends(2, &["not a whole number"]);
    in_language("de", &[entry]).run("solve s.yaml --language en-GB").ok();
}

#[test]
fn a_teachers_own_signs_and_words_are_read_in_specs_and_in_answers() {
    let desk = in_language(
        "xx",
        &[
            "largest-tower, time: 1’000·5 oras, expect: 21",
            "elapsed-time, discs: 10, expect: 1’023",
        ],
    );
    let settings = "thousands: ’\ndecimal: ·\nwords: {hour: [ora, oras], minute: [mina, minas]}\n\
                    understood: {discs: [rings]}\nheadings: {question: [task]}";
    desk.write("mine/xx/language.yaml", settings);
    let given = each(&desk.solve("--templates mine")["versions"][0], "given");
    assert_eq!(given[0]["time"], "1000.5 hours");
    let results =
        desk.mark("Name,Task 1,Task 2\nSam,21 rings,17·05 minas", "--templates mine --json");
    let pupil = &results.json()["pupils"][0];
    assert_eq!(pupil["score"], pupil["out_of"]);
}

#[test]
fn a_time_in_the_teachers_own_text_is_in_the_sheets_language() {
    let desk = in_language("de", &["largest-tower, time: 1.500 Tage, text: 'Es bleiben {time}.'"]);
    assert_has(&desk.markdown("").0, &["Es bleiben 1.500 Tage."]);
}
