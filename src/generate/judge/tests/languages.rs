//! Answers as pupils write them in other languages than English.

use super::{Class, check_class, check_under, judged};
use crate::question::Typed;

const COUNT: &str = "minimum-moves, discs: 10";
const TIME: &str = "elapsed-time, discs: 10";
const LEGEND: &str = "elapsed-time, discs: 64";
const DISCS: &str = "disc-on-move, discs: 4, move: [8, 12]";
const ROUTE: &str = "list-moves, discs: 2";
const POSITION: &str = "position-after, discs: 3, move: 3";
const ILLEGAL: &str = "legal-move, discs: 2, try: B>A";
const VERDICTS: &str = "legal-move, start: {A: [2], B: [1]}, try: [B>A, A>B, C>A]";
const MISTAKE: &str = "find-mistake, discs: 3, game: [A>C, A>B, B>A]";

#[track_caller]
fn check(tag: &str, entry: &str, cases: &[(&str, &str)]) {
    check_under(&format!("language: {tag}"), entry, cases);
}

fn mixed(key: &str, sheet: &str, entry: &str) -> Class {
    Class::of(&format!("language: {key}\npuzzles: [{{kind: {entry}}}]")).with_sheets_in(sheet)
}

#[test]
fn a_count_is_read_with_the_languages_signs_and_words() {
    check(
        "de",
        COUNT,
        &[
            ("right", "1.023¦1.023 Züge¦1023 Zuge¦Es sind 1 023 Züge.¦1.024 - 1¦1023,0¦1,023"),
            ("wrong power", "1.024¦1.024 Züge"),
            ("wrong", "10,23¦1023,5"),
            ("unread", "mehr als 1.000¦keine Ahnung"),
        ],
    );
    check("fr", COUNT, &[("right", "1\u{202F}023 coups¦1 024 - 1"), ("unread", "dix-sept¦1.023")]);
    check(
        "ar",
        COUNT,
        &[("right", "١٠٢٣¦١٬٠٢٣ حركة¦\u{200F}1,023\u{61C} حركه¦\u{2067}1023\u{2069}")],
    );
    check(
        "pl",
        "find-formula, rules: adjacent, goal: B",
        &[("right", "(3^n-1):2¦0,5 · (3^n - 1)")],
    );
    let twice = "move-count, discs: 3, disc: 2";
    check("ar", twice, &[("right", "مرتان¦مرتين¦2 مرتان¦٢"), ("wrong halved-count", "مرة واحدة")]);
    check("de", twice, &[("right", "zweimal¦2-mal¦zwei Mal")]);
    check("uk", twice, &[("right", "двічі¦два рази")]);
    check("es", "largest-tower, moves: 3000", &[("right", "once¦once discos")]);
    check("de", "largest-tower, time: 1 hour", &[("unread", "elf Scheiben = 2047")]);
    check(
        "pl",
        "move-number, discs: 3, position: B",
        &[("right", "nigdy¦nie"), ("unread", "nie wiem")],
    );
}

#[test]
fn a_list_has_the_languages_comma_and_its_word_for_and() {
    for (tag, right) in [
        (
            "es",
            "4 y 3¦4,3¦disco 4, disco 3¦movimiento 12: disco 3; movimiento 8: disco 4¦a) 4 b) 3",
        ),
        ("de", "4 und 3¦4,3¦Zug 12 Scheibe 3, Zug 8 Scheibe 4"),
        ("pl", "4 i 3¦krazek 4; krazek 3"),
        ("uk", "4 і 3¦4 та 3¦хід 12: диск 3; хід 8: диск 4"),
        ("ar", "٤، ٣¦4 و3¦4 و 3¦القرص 4 والقرص 3¦الحركة 12: القرص 3؛ الحركة 8: القرص 4"),
    ] {
        check(tag, DISCS, &[("right", right), ("partly 1 move-before", "4,1")]);
    }
    check(
        "de",
        "moves-table, up_to: 11, shown: 8",
        &[("right", "511,1.023,2.047¦511; 1023; 2.047")],
    );
    check("fr", "best-split, discs: 8, pegs: 4", &[("right", "4 ou 5¦4,5¦de 4 à 5 disques")]);
    check(
        "de",
        MISTAKE,
        &[("right", "2 Züge verschenkt, Zug 3¦Erster Fehler: Zug 3; Verschenkte Züge: 2")],
    );
    check("uk", MISTAKE, &[("right", "2, хід № 3 зайвий")]);
    check("ar", MISTAKE, &[("right", "حركتان ضائعتان، الحركة 3")]);
}

#[test]
fn a_range_of_splits_is_read_as_the_grid_prints_it() {
    for tag in ["es", "fr", "de", "pl", "uk", "ar"] {
        let class = mixed(tag, tag, "best-split, discs: 6, pegs: 5");
        let solved = &class.questions().next().unwrap().solved;
        assert!(solved.solution.values.len() > 2);
        let printed = solved.brief_answer(&class.sheet).unwrap().plain();
        check_class(&class, tag, &[("right", &printed)]);
    }
}

#[test]
fn a_time_has_the_languages_units_in_any_case() {
    for (tag, right) in [
        ("es", "17 minutos y 3 segundos¦17,05 min¦17 minutos y tres segundos"),
        ("fr", "17 mn 3 s¦1 023 secondes¦17,05 minutes"),
        ("de", "17 Min. 3 Sek.¦1.023 s¦1.023¦17,050 Minuten¦17.05 Minuten"),
        ("pl", "17 minut i 3 sekundy¦1023 sekundach"),
        ("uk", "17 хв 3 с¦17хв3с¦17 хвилин і 3 секунди"),
        ("ar", "١٧ دقيقة و٣ ثوان¦17 د 3 ث¦١٧٫٠٥ دقيقة¦١٧:٠٣"),
    ] {
        check(tag, TIME, &[("right", right), ("wrong power", "17:04")]);
    }
    check("de", TIME, &[("unread", "17,03¦17.050 Minuten"), ("wrong", "1.000 Sekunden")]);
    check(
        "ar",
        "elapsed-time, discs: 1, seconds_per_move: 121",
        &[("right", "دقيقتان وثانية واحدة¦دقيقتين وثانية¦2 دقيقة و1 ثانية"), ("wrong", "ساعتان")],
    );
    check(
        "es",
        LEGEND,
        &[("right", "584,5 mil millones de años"), ("wrong", "584,5 billones de años")],
    );
    check(
        "de",
        LEGEND,
        &[("right", "584,5 Mrd. Jahre¦584.5 billion years"), ("wrong", "584,5 Billionen Jahre")],
    );
    check(
        "de",
        "elapsed-time, discs: 64, unit: years, text: In Milliarden?",
        &[("right", "584,5")],
    );
}

#[test]
fn pegs_are_told_from_words_and_may_be_typed_in_cyrillic() {
    for (tag, route, position) in [
        (
            "es",
            "A a B, A a C, B a C¦de la varilla A a la B, de A a C y de B a C¦a b a c b c",
            "1 y 2 en B, 3 en A",
        ),
        (
            "fr",
            "de A à B, A vers C puis B a C",
            "les disques 1 et 2 sur la tige B ; le disque 3 sur A",
        ),
        ("de", "Scheibe 1 von A nach B, A auf C, dann BC", "1 bis 2 auf Stab B, 3 auf A"),
        (
            "pl",
            "z A na B, z A do C, ze słupka B na słupek C",
            "krążki od 1 do 2 na słupku B; 3 na A",
        ),
        ("uk", "АВ АС ВС¦з А на В, А→С, ВC", "А: 3; В: 2, 1¦В В А"),
        ("ar", "من A إلى B، من A الى C، ثم BC¦\u{2066}A → B\u{2069}، AC وBC", "A: ٣؛ B: ٢، ١"),
    ] {
        check(tag, ROUTE, &[("right", route)]);
        check(tag, POSITION, &[("right", position)]);
    }
    check("es", "next-move, discs: 1, start: B, goal: A", &[("right", "B a A¦b a¦de B a A")]);
    check("uk", ROUTE, &[("unread", "АБ АВ БВ")]);
    // The Latin B may stand for the second peg, or for the third.
    let named = "language: uk\npeg_names: [А, Б, В]";
    check_under(named, ROUTE, &[("right", "АБ АВ БВ"), ("unread", "ab ac bc")]);
}

#[test]
fn yes_and_no_are_read_and_a_doubt_in_either_language_stands() {
    for (tag, right, unread) in [
        ("es", "no¦No, porque B está vacía¦no se puede", "no sé¦no, no lo sé¦no, sí"),
        ("fr", "non¦non, il n’y a pas de disque¦interdit", "je ne sais pas¦oui ou non"),
        ("de", "nein¦nein weil B leer ist¦nicht erlaubt", "nein, keine Ahnung¦ja, nicht erlaubt"),
        ("pl", "nie¦nie można¦nie, bo B jest pusty", "nie wiem"),
        ("uk", "ні¦не можна", "ні, не знаю"),
        ("ar", "لا¦لا يجوز", "لا أعرف"),
    ] {
        for key in [tag, "en-GB"] {
            check_class(&mixed(key, tag, ILLEGAL), tag, &[("right", right), ("unread", unread)]);
        }
    }
    check("es", VERDICTS, &[("right", "si, no y no¦S N N¦A a B: no; B a A: sí; C a A: no")]);
    check("uk", VERDICTS, &[("right", "А→В: ні; В→А: так; С→А: ні")]);
    check_class(&mixed("es", "en-GB", VERDICTS), "es", &[("right", "Y N N¦sí, no, no")]);
    check_class(&mixed("pl", "de", ILLEGAL), "pl", &[("right", "nie¦nein")]);
}

#[test]
fn where_two_languages_read_a_number_differently_no_mark_is_taken_off() {
    check_class(
        &mixed("en-GB", "de", TIME),
        TIME,
        &[("right", "1.023 s¦1,023 seconds¦1,023"), ("unread", "1,023 s"), ("wrong", "5,000 s")],
    );
    check_class(
        &mixed("de", "en-GB", TIME),
        TIME,
        &[("right", "1,023 s¦1.023 Sekunden"), ("unread", "1.023 s¦1.023 seconds")],
    );
    let seconds = "elapsed-time, discs: 10, unit: seconds";
    check_class(&mixed("de", "en-GB", seconds), seconds, &[("right", "1.023 s")]);
    for key in ["en-GB", "en-US"] {
        check_class(&mixed(key, "fr", LEGEND), key, &[("right", "584.5 billion years")]);
    }
    check_class(&mixed("de", "ar", COUNT), COUNT, &[("right", "1.023 Züge¦١٠٢٣ حركة")]);
}

#[test]
fn an_options_letter_may_be_in_another_alphabet_unless_it_looks_like_another_option() {
    let entry = "minimum-moves, discs: 6, choices: 4";
    // Each is the letters that mean the first option, the second and so on, and then none.
    for (key, sheet, letters, unread) in [
        ("uk", "uk", ["а¦A", "Б¦варіант б", "В)¦c", "(г)¦d"], "b¦д"),
        ("en-GB", "uk", ["а¦a", "б¦b", "с¦c", "г¦d"], "в"),
        ("en-GB", "ar", ["أ¦ا", "ب¦b", "(ج)", "الخيار د"], "هـ"),
        ("ar", "de", ["أ¦a", "ب¦Antwort b", "ج", "د¦d"], "و"),
    ] {
        let class = mixed(key, sheet, entry);
        let drawn = class.questions().next().unwrap();
        for (choice, letters) in drawn.choices.iter().zip(letters) {
            let words = choice.value.as_option(&class.sheet).unwrap().plain();
            check_class(&class, key, &[(&judged(&class, Typed::Cell(&words)), letters)]);
        }
        check_class(&class, key, &[("unread", unread)]);
    }
}

#[test]
fn a_word_that_is_spelt_like_a_peg_never_costs_marks() {
    let position = "position-after, discs: 4, move: 7";
    let doubtful = "A: 4; B: 1 a 3¦4 en A, 1 a 3 en B¦1, 2 y 3 a B, 4 a A";
    check("es", position, &[("unread", doubtful), ("right", "B 3 2 1 A 4")]);
    check("uk", position, &[("unread", "4 в А, 1, 2, 3 в В")]);
    let next = "next-move, start: {A: [3], C: [2, 1]}, goal: A";
    check(
        "es",
        next,
        &[("unread", "1 a B¦a la varilla B"), ("right", "de C a B¦C a la varilla B")],
    );
}

#[test]
fn verdicts_that_are_out_of_order_run_together_or_taken_back_are_unread() {
    let two = "legal-move, start: {A: [3], B: [2, 1]}, try: [A>B, B>A]";
    let doubtful = "2. no, 1. yes¦2) yes, 1) no¦2. yes¦(2) no¦not allowed allowed";
    check("en-GB", two, &[("unread", doubtful), ("right", "1. no 2. yes")]);
    check("de", two, &[("unread", "verboten erlaubt")]);
    check("ar", two, &[("right", "خطأ صح")]);
    check("en-GB", ILLEGAL, &[("unread", "yes it isn't allowed")]);
    check("de", ILLEGAL, &[("unread", "erlaubt ist das nicht")]);
    check("uk", ILLEGAL, &[("unread", "так неможливо")]);
    check("es", "elapsed-time, discs: 10, unit: minutes", &[("right", "17'05 minutos")]);
}
