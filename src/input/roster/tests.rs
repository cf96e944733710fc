use std::collections::HashSet;
use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

const CLASS_CSV: &[u8] = include_bytes!("../../../tests/fixtures/rosters/class.csv");
const CLASS_XLSX: &[u8] = include_bytes!("../../../tests/fixtures/rosters/class.xlsx");

fn plainly(bytes: impl AsRef<[u8]>) -> Result<Roster> {
    read("class.csv", bytes.as_ref(), &Columns::default())
}

fn with_columns(text: &str, name: &str, id: Option<&str>) -> Result<Roster> {
    let columns = Columns { name: Some(name.to_owned()), id: id.map(str::to_owned) };
    read("class.csv", text.as_bytes(), &columns)
}

fn names(roster: &Roster) -> Vec<&str> {
    roster.pupils.iter().map(|pupil| pupil.name.as_str()).collect()
}

fn identities(roster: &Roster) -> Vec<&str> {
    roster.pupils.iter().map(|pupil| pupil.identity.as_str()).collect()
}

/// A workbook whose sheets have these cells, each an address and a text.
fn workbook(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: String| {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let link = |id: &str, kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!("<Relationship Id='{id}' Type='{kinds}/{kind}' Target='{target}'/>")
    };
    let (mut list, mut links) = (String::new(), String::new());
    for (cells, number) in sheets.iter().zip(1..) {
        let path = format!("worksheets/sheet{number}.xml");
        list += &format!("<sheet name='Set {number}' sheetId='{number}' r:id='r{number}'/>");
        links += &link(&format!("r{number}"), "worksheet", &path);
        let mut xml = "<worksheet><sheetData><row>".to_owned();
        for (address, text) in *cells {
            xml += &format!("<c r='{address}' t='inlineStr'><is><t>{text}</t></is></c>");
        }
        add(&format!("xl/{path}"), xml + "</row></sheetData></worksheet>");
    }
    let root = link("r", "officeDocument", "xl/workbook.xml");
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/workbook.xml", format!("<workbook><sheets>{list}</sheets></workbook>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    zip.finish().unwrap().into_inner()
}

#[test]
fn the_sample_class_is_the_same_in_both_files() {
    let roster = plainly(CLASS_CSV).unwrap();
    let summary = "Read 8 pupils from column “Name” of class.csv, with IDs from “Student ID”.";
    assert_eq!((roster.summary.as_str(), &roster.warnings), (summary, &vec![]));
    let seventh = Pupil {
        name: "王芳".to_owned(),
        id: Some("1007".to_owned()),
        group: Some("stretch".to_owned()),
        text_size: TextSize::from_points(14.0),
        identity: "id:1007".to_owned(),
    };
    assert_eq!(roster.pupils[6], seventh);
    let workbook = plainly(CLASS_XLSX).unwrap();
    assert_eq!((workbook.pupils, workbook.warnings), (roster.pupils, vec![]));
}

/// If this fails, sheets already printed can no longer be reprinted. Mend the code, not the test.
#[test]
fn identities_are_frozen() {
    let cases = [
        ("Sam Lee,", "name:sam lee"),
        ("\"LEE,\u{A0} sam\",", "name:sam lee#2"),
        ("Sam Lee#2,", "name:sam lee##2"),
        ("Sam Lee,", "name:sam lee#3"),
        ("Zoe\u{308} O’Brien–Weiß,", "name:zoë o'brien-weiss"),
        ("İpek Işık,", "name:ipek işik"),
        ("Νίκος,", "name:νίκοσ"),
        ("\u{200F}ليلى حداد,", "name:ليلى حداد"),
        ("प्रिया शर्मा,", "name:प्रिया शर्मा"),
        ("\"王, 芳\",", "name:王芳"),
        ("Ｂｏ,n/a", "name:bo"),
        ("A,007", "id:7"),
        ("B,000", "id:0"),
        ("C,1001.0", "id:1001"),
        ("D,\"1,000\"", "id:1000"),
        ("E,=\"008\"", "id:8"),
        ("F,'009", "id:9"),
        ("G,S-007", "id:s-007"),
        ("H,7.10", "id:7.10"),
    ];
    let roster = plainly(format!("Name,ID\n{}", cases.map(|case| case.0).join("\n"))).unwrap();
    assert_eq!(identities(&roster), cases.map(|case| case.1));
    assert_eq!(roster.pupils[11].id.as_deref(), Some("007"));
}

#[test]
fn every_form_gives_the_same_class() {
    let forms = [
        "Sam Lee\nAna Díaz",
        "\n Sam  Lee \r\n\r\nAna Di\u{301}az\r\n",
        "Lee, Sam\nDíaz, Ana",
        "\"Lee, Sam\"\nAna Díaz",
        "Name\nLee,Sam\nDíaz, Ana",
        "```csv\nName\nSam Lee\nAna Díaz\n```",
        "Name:,7B\nName\nSam Lee\nAna Díaz",
        "1. Sam Lee\n2. Ana Díaz",
        "1,Sam Lee\n2,Ana Díaz",
        "Students\nName\nSam Lee\nName\nAna Díaz",
        "Class 7B, autumn\n\nNo.;Pupil's name\n1;Lee, Sam\n;\n2;Díaz, Ana",
        "sep=;\nName;Notes\nSam Lee;a,b\nAna Díaz;c,d",
        "Surname\tForename\nLee\tSam\nDíaz\tAna",
        "first_name,LastName,Parent name\nSam,Lee,Jo Lee\nAna,Díaz,Al Díaz",
        "Name;Vorname\nLee;Sam\nDíaz;Ana",
        "Name,First name\nSam Lee,Sam\nAna Díaz,Ana",
        "Teacher name,Name (parent),#,Student\nMs X,Jo Lee,1,Sam Lee\nMs X,Al Díaz,2,Ana Díaz",
        "Name,Notes\nSam Lee,\"two\nlines\"\nAna Díaz,a;b;c",
    ];
    for text in forms {
        let roster = plainly(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(names(&roster), ["Sam Lee", "Ana Díaz"], "{text}");
        assert_eq!(identities(&roster), ["name:sam lee", "name:ana díaz"], "{text}");
        assert_eq!(roster.warnings, [], "{text}");
    }
}

#[test]
fn odd_names_stay_as_typed() {
    let typed = ["=1+1", "<b>", "Sam Lee, Jr.", "a|b", "{{ 7*7 }}", "Pupil 1", "Jo Page", "Sum Yi"];
    assert_eq!(names(&plainly(typed.join("\n")).unwrap()), typed);
    assert_eq!(names(&plainly("Lee, Sam, Jr.").unwrap()), ["Sam Lee, Jr."]);
}

#[test]
fn every_doubt_gets_a_warning() {
    let cases = [
        ("Class 7B\nSam Lee\nAna Díaz", 2, "title"),
        ("Otters\n\nSam Lee\nAna Díaz", 2, "title"),
        ("Wer\nSam Lee\nAna Díaz\nJo Li", 4, "may be a heading"),
        ("Ana Díaz\nName\nSam Lee", 1, "above the headings"),
        ("Name,ID\nSam Lee,11\nTotal,1", 1, "total"),
        ("ID,Name\n11,Sam Lee\nTotal,1", 1, "total"),
        ("Name\nSam Lee\n1 pupils", 1, "total"),
        ("Name,Mark\nSam Lee,3\n,3", 1, "no name"),
        ("Name,ID\nSam Lee,11\nAna Díaz,", 2, "no ID"),
        ("Name\nSam Lee\nStudent\nJo Child", 2, "a heading"),
        ("Sam Lee\nSAM LEE", 2, "their order"),
        ("ID,Name\n1,Sam Lee\n2,Ana Díaz", 2, "only count"),
        ("Name\nAna DÃ\u{A9}az", 1, "lost some letters"),
    ];
    for (text, pupils, words) in cases {
        let roster = plainly(text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!((roster.pupils.len(), roster.warnings.len()), (pupils, 1), "{text}");
        assert!(roster.warnings[0].message.contains(words), "{:?}", roster.warnings);
    }
}

#[test]
fn what_is_unclear_is_refused() {
    let cases = [
        ("Lee,Sam\nDíaz,Ana", "Columns"),
        ("Sam Lee,1001\nAna Díaz,1002", "Columns"),
        ("Sam Lee, support\nAna Díaz, stretch", "Columns"),
        ("Parent name\nJo Lee", "Columns"),
        ("Name,ID\n,11", "no names under"),
        ("Sam Lee, Jo Lee\nAna Díaz, Al Díaz", "Columns"),
        ("1001\n1002", "Columns"),
        ("Name,Name\nSam Lee,Jo Lee", "could both be the names"),
        ("Name,UPN,Adm No\nSam Lee,1,2", "IdColumn(Some(\"2\"))"),
        ("Name,ID\nSam Lee,07\n\nAna Díaz,7", "also on row 2"),
        ("Name,ID\nSam Lee,1.23E+11", "rounded"),
        ("Name,ID\nSam Lee,11\n,12", "no name"),
        ("Name,ID\nLee, Sam,11", "comma"),
        ("Name,ID,Notes\nLee, Sam,11", "comma"),
        ("Name,Notes\nSam Lee,\"new\nAna Díaz,", "never closed"),
        ("Name,text_size\nSam Lee,large", "from 9 to 36"),
        ("Name,text_size\nSam Lee,NaN pt", "not a text size"),
        ("Name\nSam Lee\n#REF!", "spreadsheet's error"),
        ("Al Ito\nBo Li\nJo Wu\nName\nSam Lee", "pupils above"),
        ("Name,ID\n", "no pupils"),
        ("", "no pupils"),
    ];
    for (text, words) in cases {
        let error = plainly(text).expect_err(text);
        let report = format!("{error} {:?}", error.problems[0].remedy);
        assert!(report.contains(words) && report.contains("hint"), "{text}\n{report}");
    }
}

#[test]
fn flags_settle_it() {
    let cases = [
        ("Lee,Sam", "2+1", None, "name:sam lee"),
        ("Sam, Lee", "a,b", None, "name:sam lee"),
        ("Sam Lee, support", "1", None, "name:sam lee"),
        ("Sam Lee,1001", "A", Some("2"), "id:1001"),
        ("Wer,Kennung\nSam Lee,1001", "1", Some("kennung"), "id:1001"),
        ("7B\nWer,Eltern\nSam Lee,Jo Lee", "wer", None, "name:sam lee"),
        ("Last,First,ID\nLee,Sam,1", "Last + First", Some("none"), "name:sam lee"),
        ("\"Last, First\",Name\n\"Lee, Sam\",Jo", "Last, First", None, "name:sam lee"),
    ];
    for (text, name, id, identity) in cases {
        let roster = with_columns(text, name, id).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!((names(&roster), identities(&roster)), (vec!["Sam Lee"], vec![identity]));
    }
    for choice in ["Nmae", "0", "3", "ZZ"] {
        let report = with_columns("Name,ID\nSam Lee,11", choice, None).unwrap_err().to_string();
        assert!(report.contains("1 “Name”, 2 “ID”"), "{report}");
    }
}

#[test]
fn a_workbook_needs_one_clear_sheet() {
    let class: &[_] = &[("A1", "Name"), ("A2", "Sam Lee"), ("XFD1048576", "stray")];
    let roster = plainly(workbook(&[&[("A1", "Bring rulers")], class, &[]])).unwrap();
    assert_eq!((names(&roster), roster.warnings.len()), (vec!["Sam Lee"], 1));
    assert!(roster.summary.contains("sheet “Set 2”"));
    let report = plainly(workbook(&[class, class])).unwrap_err().to_string();
    assert!(report.contains("“Set 1”, “Set 2”"), "{report}");
}

#[test]
fn limits_hold() {
    let class = |size| (0..size).map(|number| format!("Pupil {number}\n")).collect::<String>();
    assert_eq!(plainly(class(MOST_PUPILS)).unwrap().pupils.len(), MOST_PUPILS);
    let cases = [
        (class(MOST_PUPILS + 1).into_bytes(), "more than 10000 pupils"),
        (vec![b'a'; MOST_FILE_BYTES + 1], "5 MB"),
        (vec![b'a'; MOST_NAME_LETTERS + 1], "letters long"),
        (workbook(&[&[("A1", &"a".repeat(MOST_UNPACKED_BYTES))]]), "far more"),
        (CLASS_XLSX[..CLASS_XLSX.len() - 30].to_vec(), "damaged"),
    ];
    for (bytes, words) in cases {
        assert!(plainly(bytes).unwrap_err().problems[0].message.contains(words), "{words}");
    }
}

#[test]
fn one_pupil_can_be_found() {
    let roster = plainly("Name,ID\nSam Lee,\nZoë O’Brien,007\nSam Lee,").unwrap();
    for (typed, index) in [("7", 1), ("o'brien, ZOË", 1), ("Sam Lee#1", 0), ("sam lee#2", 2)] {
        assert_eq!(roster.find(typed).unwrap(), &roster.pupils[index]);
    }
    let namesakes = Remedy::Pupil(vec!["Sam Lee#1".to_owned(), "Sam Lee#2".to_owned()]);
    assert_eq!(roster.find("Sam Lee").unwrap_err().remedy, Some(namesakes));
    for (typed, words) in [("Zoe", "Zoë O’Brien"), ("Xi", "full name")] {
        assert!(roster.find(typed).unwrap_err().hint.unwrap().contains(words), "{typed}");
    }
}

const PIECES: [&str; 26] = [
    "Name",
    "ID",
    "Surname",
    "Text size",
    "Sam",
    "Lee",
    "Jr.",
    "Total",
    "王",
    "1",
    "007",
    ".0",
    ",",
    ",",
    ", ",
    ";",
    "\t",
    "\n",
    "\n",
    "\n",
    "\"",
    " ",
    "#",
    "sep=",
    "\u{FEFF}",
    "\u{301}",
];

proptest! {
    #![proptest_config(Config {
        cases: 5_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_text_gives_distinct_pupils_or_a_report(
        pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24),
        name in prop::option::weighted(0.3, "[12B+,]{0,3}"),
        id in prop::option::weighted(0.2, "[012B]"),
    ) {
        match read("class.csv", pieces.concat().as_bytes(), &Columns { name, id }) {
            Ok(roster) => {
                let distinct: HashSet<_> = identities(&roster).into_iter().collect();
                prop_assert_eq!(distinct.len(), roster.pupils.len());
                prop_assert!(!names(&roster).contains(&""));
                prop_assert!(roster.warnings.iter().all(|w| w.to_string().contains("hint")));
            }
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
