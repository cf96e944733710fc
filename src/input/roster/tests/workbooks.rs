use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::input::table::MOST_UNPACKED_BYTES;
use crate::testing::seeded;

const YEAR: [&[u8]; 3] = [
    include_bytes!("../../../../tests/fixtures/rosters/year.xlsx"),
    include_bytes!("../../../../tests/fixtures/rosters/year.xls"),
    include_bytes!("../../../../tests/fixtures/rosters/year.ods"),
];

fn tab(bytes: &[u8], name: &str) -> Result<Roster> {
    read("year", bytes, &Columns { tab: Some(name.to_owned()), ..Columns::default() })
}

fn zipped(parts: &[(impl AsRef<str>, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, xml) in parts {
        zip.start_file(path.as_ref(), SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each link is a kind and a target, and has the ID `r` with its number from 1.
fn links(links: &[(&str, &str)]) -> String {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let links = links.iter().zip(1..).map(|((kind, target), number)| {
        format!("<Relationship Id='r{number}' Type='{kinds}/{kind}' Target='{target}'/>")
    });
    format!("<Relationships>{}</Relationships>", String::from_iter(links))
}

/// An .xlsx file whose tabs have these cells, each an address and a text, and these merged blocks.
fn merged(tabs: &[&[(&str, &str)]], blocks: &[&str]) -> Vec<u8> {
    let paths = Vec::from_iter((1..=tabs.len()).map(|number| format!("/xl/sheet{number}.xml")));
    let blocks = String::from_iter(blocks.iter().map(|at| format!("<mergeCell ref='{at}'/>")));
    let (mut list, mut parts) = (String::new(), Vec::new());
    for ((cells, path), number) in tabs.iter().zip(&paths).zip(1..) {
        list += &format!("<sheet name='Set {number}' sheetId='{number}' r:id='r{number}'/>");
        let cell =
            |(at, text): &(_, _)| format!("<c r='{at}' t='inlineStr'><is><t>{text}</t></is></c>");
        let cells = String::from_iter(cells.iter().map(cell));
        let data = format!("<sheetData><row>{cells}</row></sheetData>");
        parts.push((
            &path[1..],
            format!("<worksheet>{data}<mergeCells>{blocks}</mergeCells></worksheet>"),
        ));
    }
    let sheets = Vec::from_iter(paths.iter().map(|path| ("worksheet", path.as_str())));
    parts.push(("_rels/.rels", links(&[("officeDocument", "xl/workbook.xml")])));
    parts.push(("xl/workbook.xml", format!("<workbook><sheets>{list}</sheets></workbook>")));
    parts.push(("xl/_rels/workbook.xml.rels", links(&sheets)));
    zipped(&parts)
}

fn workbook(tabs: &[&[(&str, &str)]]) -> Vec<u8> {
    merged(tabs, &[])
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet".to_owned()),
        ("content.xml", format!("<body><table name='One'>{rows}</table></body>")),
    ])
}

#[test]
fn every_format_gives_its_tabs_merged_cells_and_hidden_rows() {
    for bytes in YEAR {
        let tabs = Remedy::Tab(vec!["7A".to_owned(), "7B & 7C".to_owned()]);
        assert_eq!(plainly(bytes).unwrap_err().problems[0].remedy.as_ref(), Some(&tabs));
        assert_eq!(tab(bytes, "8A").unwrap_err().problems[0].remedy, Some(tabs));
        assert_eq!(names(&tab(bytes, "Left").unwrap()), ["Max Lane"]);

        let roster = tab(bytes, "7a").unwrap();
        let pupils = Vec::from_iter(roster.pupils.iter().map(|pupil| {
            (&*pupil.name, &*pupil.identity, pupil.group.as_deref(), pupil.text_size)
        }));
        let large = TextSize::from_points(18.0);
        let expected = [
            ("Sam Lee", "id:1001", Some("support"), large),
            ("Łucja Nowak", "id:1002", Some("support"), large),
            ("Bo O'Day", "id:1003", Some("support"), large),
            ("Cy Fox", "id:1004", Some("choir, stretch"), None),
            ("Di Orr", "id:1005", None, None),
        ];
        assert_eq!((pupils, &roster.warnings), (expected.to_vec(), &vec![]));

        let roster = tab(bytes, "7B & 7C").unwrap();
        let [warning] = &roster.warnings[..] else { panic!("{:?}", roster.warnings) };
        assert!(warning.message.contains("2 hidden rows") && warning.message.contains("Pia Holt"));
        assert_eq!(warning.remedy, Some(Remedy::Filter("Class=7B".to_owned())));
    }
}

#[test]
fn a_merged_name_is_one_pupil_and_a_merged_heading_is_none() {
    let cells = [("A1", "Name"), ("B2", "Mark"), ("A3", "Sam Lee"), ("B4", "7"), ("A5", "Jo Li")];
    let roster = plainly(merged(&[&cells], &["A1:A2", "A3:A4", "A5:C9999"])).unwrap();
    assert_eq!(names(&roster), ["Sam Lee", "Jo Li"]);
}

#[test]
fn a_workbooks_parts_may_have_any_names() {
    let cell = |index| format!("<x:row><x:c t='s'><x:v>{index}</x:v></x:c></x:row>");
    let bytes = zipped(&[
        ("_rels/.rels", links(&[("officeDocument", "/book/main.xml")])),
        (
            "book/main.xml",
            "<workbook><sheets><sheet name='A' r:id='r1'/></sheets></workbook>".to_owned(),
        ),
        (
            "book/_rels/main.xml.rels",
            links(&[("worksheet", "../My%20tabs/a.xml"), ("sharedStrings", "./words.xml")]),
        ),
        (
            "my%20tabs/A.xml",
            format!("<x:worksheet><x:sheetData>{}{}</x:sheetData></x:worksheet>", cell(1), cell(0)),
        ),
        ("book/words.xml", "<sst><si><t>Sam Lee</t></si><si><t>Name</t></si></sst>".to_owned()),
    ]);
    assert_eq!(names(&plainly(bytes).unwrap()), ["Sam Lee"]);
}

#[test]
fn a_workbook_needs_one_clear_tab() {
    let class: &[_] = &[("A1", "Name"), ("A2", "Sam Lee"), ("XFD1048576", "stray")];
    let roster = plainly(workbook(&[&[("A1", "Bring rulers")], class, &[]])).unwrap();
    assert_eq!((names(&roster), roster.warnings.len()), (vec!["Sam Lee"], 1));
    assert!(roster.summary.contains("tab “Set 2”"));
    let report = plainly(workbook(&[class, class])).unwrap_err().to_string();
    assert!(report.contains("“Set 1”, “Set 2”"), "{report}");
}

#[test]
fn what_is_too_large_or_damaged_is_refused() {
    let repeated = |rows: usize, text: &str| {
        let cell =
            format!("<table-cell number-columns-repeated='99999999'><p>{text}</p></table-cell>");
        format!("<table-row number-rows-repeated='{rows}'>{cell}</table-row>")
    };
    let after_a_void =
        repeated(1 << 30, "") + "<table-row><table-cell><p>Jo</p></table-cell></table-row>";
    assert_eq!(names(&plainly(ods(&after_a_void)).unwrap()), ["Jo"]);
    let cases = [
        (workbook(&[&[("A1", &"a".repeat(MOST_UNPACKED_BYTES))]]), "far more"),
        (ods(&repeated(1 << 30, "Jo")), "far more"),
        (ods("<table-row><table-cell>"), "damaged"),
        (CLASS_XLSX[..CLASS_XLSX.len() - 30].to_vec(), "damaged"),
        (zipped(&[("notes.txt", "Sam Lee".to_owned())]), "zip archive"),
    ];
    for (bytes, words) in cases {
        let report = plainly(bytes).unwrap_err().to_string();
        assert!(report.contains(words), "{report}");
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn a_spoilt_old_workbook_gives_a_class_or_a_report(at in 0..YEAR[1].len(), byte: u8) {
        let mut bytes = YEAR[1].to_vec();
        bytes[at] = byte;
        match tab(&bytes, "7A") {
            Ok(roster) => prop_assert!(!roster.pupils.is_empty()),
            Err(error) => prop_assert!(error.to_string().contains("hint")),
        }
    }

    #[test]
    fn a_cell_at_any_address_gives_a_class_or_a_report(address in "[A-Za-z$]{0,9}[0-9]{0,12}") {
        match plainly(workbook(&[&[("A1", "Name"), ("A2", "Sam Lee"), (&address, "Jo")]])) {
            Ok(roster) => prop_assert!(matches!(roster.pupils.len(), 1 | 2)),
            Err(error) => prop_assert!(error.to_string().contains("hint")),
        }
    }
}
