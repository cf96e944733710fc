//! What is printed and saved for marking: the grid and the markbook, and the files of `mark`.

use std::fs;
use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::desk::*;
use crate::marking::{SHEET, of_answers, of_pupils};

const TABLE: &str = "Name,1,2,3,4,5,6a,6b,5 marks\n\
                     Sam Lee,64,\"4, 2\",17:03,ac ab,,,lots,\n\
                     Ana Díaz,64,4; 3,17:03,ab ac bc,,7,1,2.5\n\
                     Jo Park,63,4; 3,17:03,ab ac bc,,7,1,3\n";

fn workbook(desk: &Desk, name: &str) -> Xlsx<Cursor<Vec<u8>>> {
    Xlsx::new(Cursor::new(fs::read(desk.path(name)).unwrap())).unwrap()
}

/// Each row of a tab, with `|` between its cells.
fn rows(desk: &Desk, name: &str, tab: &str) -> Vec<String> {
    let cells = workbook(desk, name).worksheet_range(tab).unwrap();
    cells.rows().map(|row| Vec::from_iter(row.iter().map(Data::to_string)).join("|")).collect()
}

/// Types into the empty cells of the markbook that have these addresses.
fn fill(desk: &Desk, cells: &[(&str, &str)]) {
    let blank = fs::File::open(desk.path("out/s-markbook.xlsx")).unwrap();
    let mut blank = zip::ZipArchive::new(blank).unwrap();
    let mut filled = zip::ZipWriter::new(fs::File::create(desk.path("filled.xlsx")).unwrap());
    for at in 0..blank.len() {
        let (mut part, mut xml) = (blank.by_index(at).unwrap(), String::new());
        part.read_to_string(&mut xml).unwrap();
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        for (address, text) in cells.iter().filter(|_| name.ends_with("sheet1.xml")) {
            let start = xml.find(&format!("<c r=\"{address}\"")).unwrap();
            let end = start + xml[start..].find('>').unwrap();
            assert_eq!(&xml[end - 1..=end], "/>", "{address} is not empty");
            xml.replace_range(end - 1..=end, &format!(" t=\"str\"><v>{text}</v></c>"));
        }
        filled.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        filled.write_all(xml.as_bytes()).unwrap();
    }
    filled.finish().unwrap();
}

#[test]
fn marking_writes_four_files_with_the_same_bytes_each_time() {
    let desk = Desk::with_entries(&SHEET);
    assert_has(&desk.mark(TABLE, "").ok().out, &["Marked 3 pupils", "by hand: 2 answers"]);
    let files = files_in(&desk.path("out"));
    let names = ["s-feedback.pdf", "s-report.pdf", "s-results.csv", "s-results.xlsx"];
    assert_eq!(Vec::from_iter(files.keys()), names);
    desk.mark(TABLE, "--out again").ok();
    assert!(files == files_in(&desk.path("again")));

    let code = &desk.firsts("")[0].0;
    let scores = rows(&desk, "out/s-results.xlsx", "Scores");
    assert_has(&scores[0], &["Name|Code|Score|Out of|Percent|Left to mark|Q1 marks|", "Q6b marks"]);
    assert_eq!(scores[1], format!("Sam Lee|{code}|4|14||2|0|1|3|0||0|"));
    assert_eq!(scores[2], format!("Ana Díaz|{code}|11.5|14|82|0|0|2|3|2|2.5|1|1"));
    let csv = desk.text("out/s-results.csv").replace("\",\"", "|");
    assert_has(&csv, &Vec::from_iter(scores.iter().map(String::as_str)));
    let answers = rows(&desk, "out/s-results.xlsx", "Answers");
    assert_eq!(answers[1], format!("Sam Lee|{code}|1|64|Wrong|0|2|Forgot to subtract 1|"));

    desk.run("mark s.yaml out/s-results.csv").ends(2, &["s-results.csv"]);
    assert!(files == files_in(&desk.path("out")));
}

#[test]
fn nothing_that_was_typed_runs_as_a_formula_or_as_markup() {
    let desk = Desk::with_entries(&SHEET[..1]);
    desk.mark("Name,1\n=1+1,@SUM(A1)\n**Al** $x$ _x0041_,=2^6\n\u{10FFFD},\u{10FFFC}", "").ok();
    assert_has(&desk.text("out/s-results.csv"), &["\"'=1+1\""]);
    for tab in ["Scores", "Answers"] {
        let formulas = workbook(&desk, "out/s-results.xlsx").worksheet_formula(tab).unwrap();
        assert!(formulas.is_empty());
    }
    let answers = rows(&desk, "out/s-results.xlsx", "Answers").concat();
    assert_has(&answers, &["=1+1|", "|@SUM(A1)|", "|=2^6|", "_x0041_"]);
    assert_has(&desk.text("out/s-feedback.pdf"), &["**Al** $x$", "=2^6", "□"]);
}

#[test]
fn the_report_names_the_errors_who_made_them_and_what_is_left() {
    let desk = Desk::with_entries(&SHEET);
    desk.write("class.csv", "Name\nSam Lee\nAna Díaz\nJo Park\nKit Roy\n");
    desk.mark(TABLE, "--roster class.csv").ok();
    assert_has(
        &desk.text("out/s-report.pdf"),
        &[
            "The mean is 74%, the median 82%, and the range 40% to 100%.",
            "1 Fewest moves 1 0 2 0 0 33%",
            "Forgot to subtract 1 1 2 Sam Lee, Ana Díaz",
            "Go over question 1 together",
            "Question 5: Sam Lee",
            "Question 6(b): Sam Lee",
            "No answers from: Kit Roy",
        ],
    );
}

#[test]
fn an_answer_that_has_no_score_yet_counts_in_no_average() {
    let desk = Desk::with_entries(&[SHEET[0], SHEET[4]]);
    for (rows, summary, report) in [
        ("Sam,63,\nAna,64,", "a mean of 1 out of 2 so far", "1 out of 2 (50%)"),
        ("Sam,63,\nAna,what,", "a mean of 2 out of 2 so far", "the range 2 to 2"),
        ("Sam,63,3\nAna,63,", "a mean of 100% so far", "not counted here: 1 answer"),
        ("Sam,what,\nAna,what,", "no scores so far", "There are no scores yet."),
        ("Sam,63,3\nAna,64,0", "a mean of 2.5 out of 5.", "2.5 out of 5 (50%)"),
    ] {
        assert_has(&desk.mark(format!("Name,1,2 marks\n{rows}"), "").ok().out, &[summary]);
        let text = desk.text("out/s-report.pdf");
        assert_has(&text, &[report]);
        assert_lacks(&text, &["different totals"]);
    }
}

#[test]
fn a_slip_says_nothing_twice() {
    let desk = Desk::with_entries(&[
        SHEET[0],
        "kind: minimum-moves, discs: 7",
        SHEET[3],
        SHEET[1],
        SHEET[2],
        "kind: count-positions, discs: 3",
        "kind: minimum-moves, discs: 10, marks: 2",
    ]);
    desk.mark("Name,1,2,3,4,5,6,7,7 marks\nSam,64,128,ac ab,,,,1023,1", "").ok();
    let slip = desk.text("out/s-feedback.pdf");
    for words in [
        "Your doubling is right",
        "The tip for question 1 helps",
        "no closer",
        "Have a try",
        "worth a try too",
        "Your answer is right",
    ] {
        assert_eq!(slip.matches(words).count(), 1, "{words}: {slip}");
    }
    assert_lacks(&slip, &["1,023"]);
}

#[test]
fn one_error_in_two_kinds_of_question_is_counted_as_one() {
    let desk = Desk::with_entries(&[SHEET[0], "kind: find-formula"]);
    desk.mark("Name,1,2\nSam,64,2^n\nAna,63,2^n", "").ok();
    assert_has(&desk.text("out/s-report.pdf"), &["Forgot to subtract 1 1, 2 2 Sam, Ana"]);
}

#[test]
fn an_answer_given_full_marks_is_no_longer_an_error() {
    let desk = Desk::with_entries(&SHEET[..1]);
    desk.mark("Name,1,1 marks\nSam Lee,64,2", "").ok();
    assert_has(&desk.text("out/s-report.pdf"), &["No answer shows a known error"]);
    assert_has(&desk.text("out/s-feedback.pdf"), &["2 out of 2", "Every answer is right"]);
}

#[test]
fn the_report_is_one_page_for_a_large_class_or_a_long_sheet() {
    for (pupils, questions, flags) in
        [(150, 3, ""), (12, 60, ""), (12, 60, "--paper a5"), (5, 3, "--text-size 36")]
    {
        let entries = (0..questions).map(|at| format!("kind: minimum-moves, discs: {}", at + 4));
        let desk = Desk::with_entries(&Vec::from_iter(entries));
        let mut table = String::from_iter((1..=questions).map(|number| format!(",Q{number}")));
        table.insert_str(0, "Name");
        for pupil in 0..pupils {
            table += &format!("\nAlexandra Featherstonehaugh-Cholmondeley {pupil}");
            for at in 0..questions {
                let power = format!("2^{}", at + 4);
                let errors = [&power, &format!("{power}+1"), "what", &format!("2^{}-1", at + 3)];
                table += &format!(",{}", errors[(pupil + at) % errors.len()]);
            }
        }
        desk.mark(table, flags).ok();
        let pages = desk.pages("out/s-report.pdf");
        assert_eq!(pages.len(), 1, "{pupils} pupils, {questions} questions, {flags}");
        assert_has(&pages[0], &["The commonest errors", "What to reteach", "Left to mark by hand"]);
    }
}

#[test]
fn a_slip_gives_the_score_and_each_slip_up_and_is_never_split() {
    let desk = Desk::with_entries(&SHEET);
    let (head, body) = TABLE.split_once('\n').unwrap();
    let copies = (0..6).flat_map(|copy| body.lines().map(move |row| format!("\nP{copy} {row}")));
    desk.mark(format!("{head}{}", String::from_iter(copies)), "").ok();
    let pages = desk.pages("out/s-feedback.pdf");
    assert!((2..=6).contains(&pages.len()), "{}", pages.len());
    for page in &pages {
        assert_eq!(page.matches(" out of 14").count(), page.matches('✂').count(), "{page}");
        assert!(page.starts_with('P'), "{page}");
    }
    let sams = pages[0].split('✂').next().unwrap();
    assert_has(sams, &["Sam Lee", "4 out of 14 so far", "You wrote “64”", "63 moves", "Move 1"]);
    assert_has(sams, &["Well done on question 3.", "Still to be marked: questions 5 and 6(b)."]);
    assert_lacks(sams, &["Ana"]);
}

#[test]
fn the_grid_alone_has_each_pupils_numbers_and_boxes_for_scores() {
    let desk = Desk::with_entries(&[
        "kind: minimum-moves, discs: 4..9, marks: 2",
        "kind: list-moves, discs: 4, marks: 3",
    ]);
    desk.write("class.csv", "Name,ID\nSam Lee,1001\nAna Díaz,1002\n");
    desk.run("build s.yaml --roster class.csv --only grid --split").ok();
    let names = ["s-grid.html", "s-grid.md", "s-grid.pdf"];
    assert_eq!(Vec::from_iter(files_in(&desk.path("out")).into_keys()), names);
    let (code, moves) = &desk.firsts("--roster class.csv")[1];
    let discs = format!("{} discs", (moves.parse::<u32>().unwrap() + 1).ilog2());
    for name in names {
        let grid = desk.text(&format!("out/{name}"));
        let row = &grid[grid.find("Ana Díaz").unwrap()..];
        assert_has(row, &["1002", code, moves, &discs, "/2", "Any route of 15 moves", "/3", "/5"]);
        assert_lacks(&grid, &["Worked solutions", "see below"]);
    }
}

#[test]
fn a_wide_grid_keeps_each_box_beside_its_answer() {
    let entries = (3..20).map(|discs| format!("kind: elapsed-time, discs: {discs}"));
    let desk = Desk::with_entries(&Vec::from_iter(entries));
    desk.run("build s.yaml --only grid --format html,pdf,docx").ok();
    let word = fs::File::open(desk.path("out/s-grid.docx")).unwrap();
    let (mut word, mut xml) = (zip::ZipArchive::new(word).unwrap(), String::new());
    word.by_name("word/document.xml").unwrap().read_to_string(&mut xml).unwrap();
    assert!(xml.matches("<w:tbl>").count() > 2);
    // The first table is the title.
    for table in xml.split("<w:tbl>").skip(2) {
        assert_has(table.split("</w:tc>").nth(1).unwrap(), &[">Q"]);
    }
    let html = desk.text("out/s-grid.html");
    assert!(html.matches("<table").count() > 2);
    for head in html.split("<thead>").skip(1) {
        assert_has(head.split("</th>").nth(1).unwrap(), &[">Q"]);
    }
    let pdf = desk.text("out/s-grid.pdf");
    assert!(pdf.matches("Code Q").count() > 1);
    assert_lacks(&pdf, &["Code Mark", "Code Total"]);
}

#[test]
fn a_filled_markbook_goes_straight_back_in_whatever_its_headings_are_called() {
    let desk = Desk::with_entries(&[SHEET[1], SHEET[2], "kind: open, text: Why?, groups: core"]);
    desk.write("class.csv", "Name,Group\nSam Lee,\nSam Lee,core\n=Jo,\n");
    desk.write(
        "mine/en-GB/key.md",
        "=== column-heading\nAufgabe {{ number }}\n=== code-heading\nKennung",
    );
    desk.write("mine/en-GB/grid.md", "=== score-heading\nPunkte: {{ label }}");
    for (flags, heading) in [("", "Key to Q1|Q1|Q1 marks"), ("--templates mine", "Punkte: Auf")] {
        desk.run(&format!("build s.yaml --roster class.csv --format markbook {flags}")).ok();
        let blank = rows(&desk, "out/s-markbook.xlsx", "Markbook");
        assert_has(&blank[0], &[heading, "Total|Out of"]);
        assert_has(&blank[3], &["=Jo|", "4, 3 [2 marks]\n4 discs"]);
        fill(&desk, &[("E2", "4, 3"), ("H2", "17:03"), ("E3", "4, 1"), ("I3", "1"), ("L3", "1")]);
        let run = desk.run(&format!("mark s.yaml filled.xlsx --roster class.csv --json {flags}"));
        assert_has(&run.err, &["no answers from 1 pupil: =Jo"]);
        assert_lacks(&run.err, &["not used", "twice"]);
        let results = run.json();
        assert_eq!(of_pupils(&results, "score"), json!([5, 3]));
        assert_eq!(of_answers(&results, 1, "score"), json!([1, 1, 1]));
    }
}

#[test]
fn a_markbook_in_any_language_goes_straight_back_in() {
    let desk = Desk::with_entries(&[SHEET[1], SHEET[2], SHEET[5]]);
    desk.write("class.csv", "Name\nSam Lee\nJo Park\n");
    for (tag, time, score) in [
        ("es", "17,05 minutos", "0,5 puntos"),
        ("fr", "1 023 secondes", "0,5"),
        ("de", "1.023 Sekunden", "0,5 Punkte"),
        ("pl", "17 minut 3 sekundy", "0,5 pkt"),
        ("uk", "17 хв 3 с", "0,5 бала"),
        ("ar", "١٧ دقيقة و٣ ثوانٍ", "٠٫٥"),
    ] {
        let flags = format!("--roster class.csv --language {tag}");
        desk.run(&format!("build s.yaml --format markbook {flags}")).ok();
        fill(&desk, &[("D2", "4,3"), ("G2", time), ("K2", score), ("M2", "1")]);
        let run = desk.run(&format!("mark s.yaml filled.xlsx --json {flags}"));
        assert_has(&run.err, &["no answers from 1 pupil: Jo Park"]);
        assert_lacks(&run.err, &["not used"]);
        assert_eq!(of_answers(&run.json(), 0, "score"), json!([2, 3, 0.5, 1]), "{tag}");
        // Without the flag its columns are still known, and no answer is marked wrong.
        let results = desk.run("mark s.yaml filled.xlsx --json --roster class.csv").json();
        assert_eq!(of_pupils(&results, "name"), json!(["Sam Lee"]), "{tag}");
        assert_eq!(of_answers(&results, 0, "score"), json!([2, null, 0.5, 1]), "{tag}");
    }
}

#[test]
fn a_build_replaces_an_empty_markbook_but_never_a_filled_one() {
    let desk = Desk::with_entries(&SHEET[..1]);
    desk.run("build s.yaml --format markbook").ok();
    desk.edit("s.yaml", "discs: 6", "discs: 7");
    desk.run("build s.yaml --format markbook").ok();
    desk.run("mark s.yaml out/s-markbook.xlsx").ends(2, &["has no answers in it"]);
    fill(&desk, &[("D2", "127")]);
    fs::rename(desk.path("filled.xlsx"), desk.path("out/s-markbook.xlsx")).unwrap();
    let before = desk.files();
    desk.run("build s.yaml --format md,markbook").ends(2, &["may have answers in it"]);
    assert!(desk.files() == before);
    assert_has(&desk.run("mark s.yaml out/s-markbook.xlsx").ok().out, &["2 out of 2"]);
}

#[test]
fn no_word_on_the_grid_the_report_or_a_slip_is_written_in_rust() {
    let desk = Desk::with_entries(&SHEET);
    for (name, template) in texts_in("templates/en-GB", ".md") {
        let headings = template.lines().filter(|line| line.starts_with("==="));
        let parts = String::from_iter(headings.map(|heading| format!("{heading}\n§\n")));
        desk.write(&format!("mine/en-GB/{name}"), parts);
    }
    desk.run("build s.yaml --templates mine --only grid --format pdf").ok();
    desk.mark("Name,1,2,4\nS,64,4; 1,AC AC\nA,,?,AB", "--templates mine").ok();
    for part in ["grid", "report", "feedback"] {
        let text = desk.text(&format!("out/s-{part}.pdf"));
        assert!(text.contains('§') && !text.contains(char::is_lowercase), "{text}");
    }
}
