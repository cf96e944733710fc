//! Whole tables, from their cells to the verdicts. The pupils are made up.

use super::{MarkedClass, scripts};
use crate::diagnostic::Source;
use crate::generate::draw::DrawnSheet;
use crate::generate::{ClassSet, Judge, Options};
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::host::File;
use crate::input::roster::{Columns, Roster};

const CLASS: Option<&str> = Some("Name\nSam Lee\nBo Chen\nSamantha Roy");
const DISCS: &str = "kind: disc-on-move, discs: 4, move: [8, 12]";

/// Each pupil's name and first verdict, and then the warnings; or else the error. In the table,
/// `@1` stands for the first sheet's code.
fn marked(entry: &str, roster: Option<&str>, table: &str) -> String {
    let (solver, mut options) = (Solver::alone(SearchLimit::default()), Options::default());
    let read = |names| Roster::read(&File::new("class.csv", names), &Columns::default()).unwrap();
    options.roster = roster.map(read);
    let spec = format!("puzzles: [{{{entry}}}]");
    let set = ClassSet::new(&Source::new("test", &*spec), &options, &solver).unwrap();
    let judge = Judge::new(&set, &solver);
    let coded = |table: String, (number, sheet): (usize, &DrawnSheet)| {
        table.replace(&format!("@{number}"), &sheet.code)
    };
    let table = (1..).zip(&set.sheets).fold(table.to_owned(), coded);
    match scripts(&set, judge, (&File::new("a.csv", table), None), false) {
        Err(error) => error.to_string(),
        Ok((scripts, warnings)) => {
            let marked = MarkedClass::new(&set, judge, scripts).unwrap().scripts.into_iter();
            let verdicts =
                marked.map(|it| format!("{} {:?}", it.name, it.marks[0].judgement.verdict));
            let warnings =
                warnings.into_iter().flat_map(|it| [it.message].into_iter().chain(it.hint));
            Vec::from_iter(verdicts.chain(warnings)).join("; ")
        }
    }
}

#[test]
fn what_a_spreadsheet_may_have_spoilt_is_unread_unless_it_is_right() {
    let legend = "kind: elapsed-time, discs: 64, unit: years";
    let said = marked(legend, None, "Name,1\nSam,5.85E+11\nBo,5.84542E+11");
    assert!(said.starts_with("Sam Unread; Bo Right; a spreadsheet has rounded"), "{said}");
    let said = marked(DISCS, None, "Name,1\nSam,46115");
    assert!(said.starts_with("Sam Unread; a spreadsheet"), "{said}");
    let table = "kind: moves-table, up_to: 5, shown: 3, rules: adjacent, goal: B";
    let said = marked(table, None, "Name,1\nSam,40121");
    assert!(said.starts_with("Sam Right"), "{said}");
}

#[test]
fn a_grids_rows_go_to_the_blanks_that_they_name() {
    let mistake = "kind: find-mistake, discs: 3, game: [A>C, A>B, B>A]";
    let legal = "kind: legal-move, discs: 2, try: [A>B, B>A]";
    for (entry, [one, other], cells, wanted) in [
        (DISCS, ["Move 12", "Move 8"], "3,4", "Sam Right"),
        (DISCS, ["Move 8", "Move 12"], "4,3", "Sam Right"),
        (DISCS, ["Move 12", "Move 8"], "4,3", "Sam Wrong"),
        (DISCS, ["First", "Second"], "4,3", "Sam Right"),
        (DISCS, ["Move 1", "Move 2"], "4,3", "Sam Right"),
        (DISCS, ["Move 8", "Move 9"], "4,3", "has no blank for `move 9`"),
        (DISCS, ["Move 8", "8"], "4,3", "a blank is answered twice"),
        (mistake, ["Moves wasted", "First mistake"], "2,3", "Sam Right"),
        (legal, ["B to A", "A to B"], "no,yes", "Sam Right"),
        ("kind: moves-table, up_to: 4, shown: 2", ["4 discs", "3 discs"], "15,7", "Sam Right"),
    ] {
        let table = format!("Name,1. Which is it? [{one}],1. Which is it? [{other}]\nSam,{cells}");
        let said = marked(entry, None, &table);
        assert!(said.contains(wanted), "{table}: {said}");
    }
}

#[test]
fn a_shared_login_never_gives_one_pupil_anothers_answers() {
    let shared = "names both “Sam Lee” and “Bo Chen”, as when pupils share a login";
    for (roster, rows, wanted) in [
        (CLASS, "Sam Lee,Bo Chen,7", shared),
        (None, "Sam Lee,Sam Lee,7\nSam Lee,Bo Chen,8", shared),
        (CLASS, "Mrs Jones,Sam Lee,7\nMrs Jones,Bo Chen,8", "Sam Lee Right; Bo Chen Wrong"),
        (CLASS, "Samantha Roy,Sam,7\nBo Chen,Bobby,8", "Bo Chen Wrong; Samantha Roy Right"),
    ] {
        let said =
            marked("kind: minimum-moves, discs: 3", roster, &format!("Name,Name1,1\n{rows}"));
        assert!(said.contains(wanted), "{rows}: {said}");
    }
}

#[test]
fn a_class_that_is_marked_against_one_of_many_possible_sheets_is_warned_of() {
    let (random, two) = ("kind: minimum-moves, discs: 3..9", "Name,1\nSam Lee,7\nBo Chen,7");
    for (entry, roster, table, is_warned) in [
        (random, None, two, true),
        ("kind: minimum-moves, discs: 6, choices: 4", None, two, true),
        (
            "discs: 3..9, parts: [{kind: minimum-moves}, {kind: count-positions}]",
            None,
            "Name,1a\nSam,7\nBo,7",
            true,
        ),
        (random, CLASS, two, false),
        (random, None, "Name,1\nSam Lee,7", false),
        (random, None, "Name,Version,1\nSam Lee,1,7\nBo Chen,1,7", false),
        ("kind: minimum-moves, discs: 3", None, two, false),
    ] {
        let said = marked(entry, roster, table);
        assert!(said.starts_with("Sam"), "{entry}: {said}");
        assert_eq!(said.contains("against the one sheet"), is_warned, "{entry}: {said}");
    }
}

#[test]
fn a_grid_of_one_row_answers_only_the_blank_that_it_names() {
    for (row, cell, wanted) in [
        ("Move 12", "3", "Sam Partly; a.csv has no column for these blanks, so they score 0: 1.1"),
        ("12", "3", "Sam Partly"),
        ("Move 12", "4", "Sam Wrong"),
        ("Move 8", "4", "so they score 0: 1.2"),
        ("Move 9", "4", "has no blank for `move 9`"),
        ("2 marks", "4; 3", "Sam Right"),
        ("2", "4; 3", "Sam Right"),
        ("in order", "4; 3", "Sam Right"),
    ] {
        let said = marked(DISCS, None, &format!("Name,1. Which disc is it? [{row}]\nSam,{cell}"));
        assert!(said.contains(wanted), "{row}: {said}");
    }
}

#[test]
fn a_nickname_is_the_codes_owner_only_if_nobody_else_could_be() {
    let differing = "kind: minimum-moves, discs: 5..60";
    for (rows, wanted) in [
        ("Ziggy,@1,x", "Sam Lee Unread; “Ziggy” was taken for Sam Lee"),
        ("Bo Chan,@1,x", "Bo Chan Unread"),
        ("Ziggy,@1,x\nziggy,@1,-", "Sam Lee Blank; Sam Lee appears twice"),
        ("Sam,@3,x\nSam Lee,@1,-", "Sam Lee Blank; Samantha Roy Unread; “Sam” was taken"),
        ("Ziggy,@1,x\nSammy Lee,@1,-", "Sam Lee Blank; Ziggy Unread"),
        ("Ziggy,@1,x\nKit,@1,-", "Ziggy Unread; Kit Blank; “Ziggy” is not on the roster"),
        ("Sam Lee,@1,-\nSam Jones,@1,x", "Sam Lee Blank; Sam Jones Unread"),
        ("Ziggy,@1,x\nSam Lee,@2,-", "Sam Lee Blank; Ziggy Unread"),
        ("Ziggy,@1,x\nBo Chen,@1,-", "Bo Chen Blank; Ziggy Unread"),
        ("Ziggy,@1,x\nSam Lee,,absent", "Ziggy Unread; “Ziggy” is not on the roster"),
    ] {
        let said = marked(differing, CLASS, &format!("Name,Code,1\n{rows}"));
        assert!(said.starts_with(wanted), "{rows}: {said}");
    }
    let said = marked(DISCS, CLASS, "Name,Code,1\nZiggy,@1,x\nBo Chen,@1,x\nSam Lee,@1,x");
    assert!(said.contains("Ziggy Unread; “Ziggy” is not on the roster"), "{said}");
    assert!(said.contains("the code for Sam Lee, Bo Chen or Samantha Roy"), "{said}");
    let numbered = Some("Name,ID\nSam Lee,1001\nBo Chen,1002");
    let said = marked(differing, numbered, "Name,ID,Code,1\nZiggy,2001,@1,x");
    assert!(said.starts_with("Ziggy Unread"), "{said}");
}

#[test]
fn of_a_pupils_rows_the_latest_counts_if_the_times_surely_show_which() {
    let (latest, last) = ("only the latest by “Sent”, row 2", "only the last in the table, row 3");
    for (first, second, another, wanted) in [
        ("2026/03/04 1:00:00 pm GMT", "2026/03/04 9:00:00 am GMT", "", latest),
        ("2026/03/04 1:00:00 AM GMT+1", "2026/03/04 12:30:00 AM GMT+1", "", latest),
        ("2026-03-05T08:00:00Z", "2026-03-04T09:00:00Z", "", latest),
        ("3/4/26 10:00:00", "3/4/26 9:59:59", "", latest),
        ("05.03.2026 9:00", "04.03.2026 10:00", "", latest),
        ("1/4/2026 9:00", "31/3/2026 9:00", "", latest),
        ("4/1/2026 9:00", "3/2/2026 9:00", "3/31/2026 9:00", latest),
        ("4/1/2026 9:00", "3/2/2026 9:00", "", last),
        ("2026/03/04 9:30 GMT+1", "2026/03/04 9:00 GMT", "", last),
        ("2026/03/04 9:30", "", "2026/03/04 9:00", last),
    ] {
        let table = format!("Sent,Name,1\n{first},Sam Lee,7\n{second},Sam Lee,8\n{another},Bo,7");
        let said = marked("kind: minimum-moves, discs: 3", CLASS, &table);
        assert!(said.contains(wanted), "{table}: {said}");
        assert_eq!(said.starts_with("Sam Lee Right"), wanted == latest, "{table}: {said}");
        assert_eq!(said.contains("not used"), wanted == last, "{table}: {said}");
    }
    let table = "ID,Start time,Completion time,Name,1\n\
                 1,3/4/26 9:00,3/4/26 9:30,Sam Lee,7\n2,3/4/26 9:05,3/4/26 9:10,Sam Lee,8";
    let said = marked("kind: minimum-moves, discs: 3", CLASS, table);
    assert!(said.starts_with("Sam Lee Right") && said.contains("by “Completion time”"), "{said}");
}

#[test]
fn scores_under_the_headings_of_answers_are_warned_of() {
    let three = "kind: minimum-moves, discs: 6, marks: 2}, {kind: disc-on-move, discs: 3, move: 1, \
                 marks: 1}, {kind: open, text: Why?, marks: 3";
    for (rows, wanted) in [
        ("Sam,2,1,3", Some("1, 2 and 3")),
        ("Sam,2,1,1.5\nBo,0,0,\nJo,1/2,1,2", Some("1, 2 and 3")),
        ("Sam,63,1,3\nBo,64,1,0\nJo,63,1,2", Some("3")),
        ("Sam,63,1,\nBo,2,1,\nJo,0,1,", None),
        ("Sam,,1,\nBo,,1,", None),
        ("Sam,0,,", None),
    ] {
        let said = marked(three, None, &format!("Name,Q1,Q2,Q3\n{rows}"));
        let named = said.split_once("marked as answers: ").and_then(|it| it.1.split_once(';'));
        assert_eq!(named.map(|it| it.0), wanted, "{rows}: {said}");
        assert_eq!(named.is_some_and(|it| it.1.contains(" marks”")), wanted.is_some(), "{said}");
    }
}

#[test]
fn each_row_is_read_in_the_language_of_its_sheet() {
    let roster = Some("Name,Sheet language\nSam Lee,\nJan Roth,de\nОлена Коваль,uk");
    let table = "Name;1\nSam Lee;1.023 s\nJan Roth;1.023 s\nОлена Коваль;17 хв 3 с";
    let said = marked("kind: elapsed-time, discs: 10", roster, table);
    assert_eq!(said, "Sam Lee Wrong; Jan Roth Right; Олена Коваль Right");
    let grid = "Name,1. Welche? [Zug 12],1. Welche? [Zug 8]\nJan Roth,3,4";
    assert_eq!(marked(DISCS, roster, grid), "Jan Roth Right");
}

#[test]
fn a_forms_export_is_understood_in_any_language() {
    for head in [
        "Marca temporal,Dirección de correo electrónico,¿Cómo te llamas?,Pregunta 1,Puntos: 1. ¿Cuántos?",
        "Horodateur,Adresse e-mail,Nom et prénom,Exercice 1,1. Combien ? [Commentaires]",
        "Zeitstempel,Nutzername,Wie heißt du?,Aufgabe 1,Punkte – 1. Wie viele?",
        "Sygnatura czasowa,Nazwa użytkownika,Imię i nazwisko,Zad. 1,1. Ile? [Wynik]",
        "Позначка часу,Електронна адреса,Прізвище та ім’я,Завдання №1,1. Скільки? [Оцінка]",
        "طابع زمني,عنوان البريد الإلكتروني,ما اسمك؟,السؤال ١,1. كم؟ [النتيجة]",
    ] {
        let table = format!("{head}\n2026/03/04 9:00,sam@example.org,Sam Lee,7,0");
        let said = marked("kind: minimum-moves, discs: 3", CLASS, &table);
        assert!(said.starts_with("Sam Lee Right; these columns"), "{head}: {said}");
    }
    let numbered = Some("Name,ID\nSam Lee,2\nBo Chen,1");
    let table = "المعرف,وقت البدء,وقت الإكمال,الاسم,س1\n\
                 1,2026/03/04 1:00 م,2026/03/04 1:10 م,Sam Lee,7\n\
                 2,2026/03/04 9:00 ص,2026/03/04 9:10 ص,Sam Lee,8";
    let said = marked("kind: minimum-moves, discs: 3", numbered, table);
    assert!(said.starts_with("Sam Lee Right; Sam Lee (2) appears twice"), "{said}");
}

#[test]
fn an_absence_and_a_row_of_means_are_known_in_any_language() {
    let table = "Name;Nr. 1\nSam Lee;7\nBo Chen;abwesend\nDurchschnitt;7";
    let said = marked("kind: minimum-moves, discs: 3", CLASS, table);
    assert!(said.starts_with("Sam Lee Right; this row looks like totals"), "{said}");
}

#[test]
fn a_rosters_headings_may_be_in_any_language_except_that_of_groups() {
    for roster in [
        "Nombre y apellidos,Grupo,Idioma de la ficha\nSam Lee,a,de",
        "Nom,Prénom,Groupe,Langue de la fiche\nLee,Sam,a,de",
        "Nachname,Vorname,Gruppe,Sprache des Blatts\nLee,Sam,a,de",
        "Nazwisko,Imię,Grupa,Język karty\nLee,Sam,a,de",
        "Прізвище,Ім’я,Група,Мова аркуша\nLee,Sam,a,de",
        "اسم العائلة,الاسم الأول,المجموعة,لغة الورقة\nLee,Sam,a,de",
    ] {
        // Were the groups read, this pupil would get the first question too.
        let entries = "kind: next-move, discs: 3, groups: a}, {kind: minimum-moves, discs: 3";
        let said = marked(entries, Some(roster), "Name,1\nSam Lee,sieben");
        assert!(said.starts_with("Sam Lee Right"), "{roster}: {said}");
    }
}

#[test]
fn one_answer_is_judged_afresh_in_another_language_or_for_another_puzzle() {
    let (roster, table) =
        ("Name,Sheet language\nSam Lee,de\nBo Chen,es", "Name,1\nSam Lee,#\nBo Chen,#");
    let said = marked("kind: minimum-moves, discs: 3", Some(roster), &table.replace('#', "sieben"));
    assert_eq!(said, "Sam Lee Right; Bo Chen Unread");
    let names = String::from_iter((1..=12).map(|number| format!("Pupil {number}\n")));
    let table = format!("Name,1\n{}", names.replace('\n', ",7\n"));
    let said = marked("kind: minimum-moves, discs: 3..4", Some(&format!("Name\n{names}")), &table);
    assert!(said.contains("Right") && said.contains("Wrong"), "{said}");
}
