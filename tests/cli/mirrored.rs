//! Sheets that are read from the right, in the formats that another program lays out.

use std::io::{Cursor, Read};

use crate::desk::*;
use crate::word::{Word, styled, value, words};
use crate::xml::Node;

const CLASS: &str = "Name,Sheet language\nSam Lee,\nAnn Wu,ar\nAna Ruiz,es\n";
const SPEC: &str = "header: {en: School, ar: مدرسة, es: Escuela}\npuzzles:\n  \
    - {kind: call-stack, discs: 3, move: 2}\n  \
    - note: {en: Sum, es: Suma, ar: 'إذن 2 × 5 = **10 حركات**'}\n";

fn class(format: &str) -> Desk {
    let desk = Desk::with(SPEC);
    desk.write("class.csv", CLASS);
    desk.run(&format!("build s.yaml --roster class.csv --format {format}")).ok();
    desk
}

fn has(node: &Node, name: &str) -> bool {
    !node.all(name).is_empty()
}

#[test]
fn a_web_page_turns_each_sheet_its_own_way_and_carries_the_font_only_for_arabic() {
    let desk = class("html,md");
    let html = desk.text("out/s-worksheet.html");
    assert_has(
        &html,
        &[
            r#"<html lang="en-GB">"#,
            r#"aria-label="Sam Lee" style"#,
            r#"aria-label="Ann Wu" lang="ar" dir="rtl""#,
            r#"aria-label="Ana Ruiz" lang="es" dir="ltr""#,
            r#"@page sheet-2 { @bottom-left { content: ""; direction: rtl }"#,
        ],
    );
    assert_eq!(html.matches("@font-face { font-family: WorksheetArabic").count(), 2);
    assert_lacks(&desk.text("out/s-key.html"), &["@font-face", r#"dir="rtl""#]);

    let markdown = std::fs::read_to_string(desk.path("out/s-worksheet.md")).unwrap();
    let tags = markdown.lines().filter(|line| line.contains("div"));
    let wanted = [r#"<div dir="rtl" lang="ar">"#, r#"<div dir="ltr">"#, "</div>", "</div>"];
    assert_eq!(Vec::from_iter(tags), wanted);
}

#[test]
fn word_mirrors_only_the_arabic_section_and_keeps_its_sums_and_programs_in_order() {
    let word = Word::open(&class("docx"), "s-worksheet");
    let body = word.body();
    let sections = body.all("w:sectPr").into_iter().map(|it| has(it, "w:bidi"));
    assert_eq!(Vec::from_iter(sections), [false, true, false]);
    let banners =
        body.all("w:tblPr").into_iter().filter(|it| value(it, "w:tblStyle") == "Masthead");
    assert_eq!(Vec::from_iter(banners.map(|it| has(it, "w:bidiVisual"))), [false, true, false]);
    let headers = [1, 2, 3].map(|number| words(&word.part(&format!("header{number}.xml"))));
    assert_eq!(headers, ["School", "مدرسة", "Escuela"]);
    assert_eq!(value(&word.part("footer3.xml"), "w:lang"), "es");

    let sum = styled(&body, &["BodyText"]).into_iter().find(|it| words(it).contains('×')).unwrap();
    let runs = sum.all("w:r").into_iter().map(|run| (words(run), has(run, "w:rtl")));
    let wanted = [
        ("إذن \u{200F}", true),
        ("\u{200E}2 × 5 = ", false),
        ("10", false),
        ("\u{200E}", false),
        ("\u{200F}", true),
        (" حركات", true),
    ];
    assert_eq!(Vec::from_iter(runs), wanted.map(|(words, rtl)| (words.to_owned(), rtl)));
    assert!(has(sum, "w:bidi") && sum.first("w:lang").attribute("w:bidi") == "ar");
    assert!(styled(&body, &["Program"]).iter().all(|line| !has(line, "w:rtl")));
    assert_eq!(word.part("styles.xml").first("w:rFonts").attribute("w:cs"), "Worksheet Arabic");
}

#[test]
fn latex_mirrors_only_the_arabic_sheet() {
    let tex = class("tex").text("out/s-worksheet.tex");
    let sheets = Vec::from_iter(tex.split("% ======== Sheet").skip(1));
    assert_lacks(sheets[0], &[r"\mirrored", r"\sheetlanguage", r"\ltr"]);
    assert_has(
        sheets[1],
        &[
            r"\mirroredfooter \mirrored \textArabic{مدرسة}",
            r"\ltr{2~×~5~=~\textbf{10}}",
            r"\ltr{\begin{drawing}",
            r"\begin{unmirrored}",
        ],
    );
    assert_has(sheets[2], &[r"\sheetlanguage{es}"]);
    assert_lacks(sheets[2], &[r"\mirrored", r"\ltr"]);
}

#[test]
fn options_have_the_keys_letters_in_word_and_latex() {
    let desk = Desk::with("language: ar\npuzzles: [{kind: minimum-moves, discs: 5, choices: 3}]");
    desk.run("build s.yaml --format docx,tex").ok();
    let numbering = Word::open(&desk, "s-worksheet").part("numbering.xml");
    let labels = numbering.all("w:lvlText").into_iter().map(|it| it.attribute("w:val"));
    let boxes = labels.filter_map(|it| it.strip_prefix("☐\u{A0}")).filter(|it| !it.contains('%'));
    assert_eq!(Vec::from_iter(boxes), ["(أ)", "(ب)", "(ج)"]);
    assert_has(
        &desk.text("out/s-worksheet.tex"),
        &[r"\or \textArabic{أ}\or \textArabic{ب}\or \textArabic{ج}\fi"],
    );
}

#[test]
fn pegs_with_arabic_names_keep_their_order_in_a_move() {
    let desk = Desk::with("peg_names: [أ, ب, ج]\npuzzles: [{kind: next-move, discs: 1}]");
    let way = "\u{2068}أ\u{2069} → \u{2068}ج\u{2069}";
    assert_has(&desk.markdown("").1, &[way]);
    assert_has(&desk.markdown("--language ar").1, &[&format!("\u{2066}{way}\u{2069}")]);
    desk.run("build s.yaml --format docx --language ar").ok();
    let key = words(&Word::open(&desk, "s-key").body());
    assert_has(&key, &["\u{202B}أ\u{202C}\u{200E} → \u{200E}\u{202B}ج\u{202C}"]);
}

#[test]
fn an_arabic_workbook_starts_at_the_right() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 5"]);
    for (language, is_mirrored) in [("ar", true), ("uk", false)] {
        desk.run(&format!("build s.yaml --format markbook --language {language}")).ok();
        let bytes = std::fs::read(desk.path("out/s-markbook.xlsx")).unwrap();
        let (mut zip, mut xml) = (zip::ZipArchive::new(Cursor::new(bytes)).unwrap(), String::new());
        zip.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut xml).unwrap();
        assert_eq!(xml.contains(r#"rightToLeft="1""#), is_mirrored);
    }
}
