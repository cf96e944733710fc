//! Every pupil here is made up.

mod workbooks;

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::pupils::MOST_NAME_LETTERS;
use super::*;
use crate::input::table::MOST_PUPILS;

const CLASS_CSV: &[u8] = include_bytes!("../../../../tests/fixtures/rosters/class.csv");
const CLASS_XLSX: &[u8] = include_bytes!("../../../../tests/fixtures/rosters/class.xlsx");

fn read(name: &str, bytes: &[u8], columns: &Columns) -> Result<Roster> {
    Roster::read(&File::new(name, bytes), columns)
}

fn plainly(bytes: impl AsRef<[u8]>) -> Result<Roster> {
    read("class.csv", bytes.as_ref(), &Columns::default())
}

fn with_columns(text: &str, name: &str, id: Option<&str>) -> Result<Roster> {
    let columns =
        Columns { name: Some(name.to_owned()), id: id.map(str::to_owned), ..Columns::default() };
    read("class.csv", text.as_bytes(), &columns)
}

fn names(roster: &Roster) -> Vec<&str> {
    roster.pupils.iter().map(|pupil| pupil.name.as_str()).collect()
}

fn identities(roster: &Roster) -> Vec<&str> {
    roster.pupils.iter().map(|pupil| pupil.identity.as_str()).collect()
}

#[test]
fn the_sample_class_is_the_same_in_both_files() {
    let roster = plainly(CLASS_CSV).unwrap();
    let summary = "Read 8 pupils from column “Name” of class.csv, with IDs from “Student ID”: \
                   “Sam Lee”, “Zoë O’Brien”, “José Muñoz” and 5 more.";
    assert_eq!((roster.summary.as_str(), &roster.warnings), (summary, &vec![]));
    let seventh = Pupil {
        name: "王芳".to_owned(),
        id: Some("1007".to_owned()),
        group: Some("stretch".to_owned()),
        text_size: TextSize::from_points(14.0),
        language: None,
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
        "Name,First name,Surname\nslee,Sam,Lee\nadíaz,Ana,Díaz",
        "name,longName,foreName\nLeeSam,Lee,Sam\nDiazAna,Díaz,Ana",
        "Name,longName,foreName\nslee1,Lee,Sam\nadiaz,Díaz,Ana",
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
    assert_eq!(names(&plainly("Name\nChild, Jo\nLee, Sam").unwrap()), ["Jo Child", "Sam Lee"]);
    assert_eq!(names(&plainly("Lee, Sam, Jr.").unwrap()), ["Sam Lee, Jr."]);
}

#[test]
fn suffixes_come_last_and_every_surname_is_read() {
    let cases = [
        ("Name\n\"Vance, Theo Jr.\"", "Theo Vance Jr."),
        ("Name\n\"Lane Jr., Max\"", "Max Lane Jr."),
        ("Name\n\"Mara Quill, Ph.D.\"", "Mara Quill, Ph.D."),
        ("Name\n\"Quill, Mara, MSc\"", "Mara Quill, MSc"),
        ("Name\n\"van Dyke, J.R.\"", "J.R. van Dyke"),
        ("Name\n\"Silva, Rui Junior\"", "Rui Junior Silva"),
        ("First name,Surname\nTheo III,Vance", "Theo Vance III"),
        ("Apellido1;Apellido2;Nombre\nGarcía;Soto;Lucía", "Lucía García Soto"),
        ("Nombre;Apellido 1;Apellido 2\nLucía;García;", "Lucía García"),
        ("Name,Last 5\nSam Lee,80", "Sam Lee"),
        ("Name,Vorname,Rufname\nLee,Samuel,Sam", "Samuel Lee"),
    ];
    for (text, name) in cases {
        assert_eq!(names(&plainly(text).unwrap()), [name]);
    }
}

#[test]
fn a_name_in_a_script_without_spaces_is_not_odd() {
    assert_eq!(plainly("Name\nAl Ito\n山田エミ\nBo Li\nJo Wu").unwrap().warnings, []);
}

#[test]
fn a_list_in_blocks_is_one_list() {
    let texts = [
        "Name,Form,Notes\nSam Lee,7A,new\n\nName,Form\nAna Díaz,7B",
        "Name,Role\nSam Lee,Helper\n\nAna Díaz,Student",
    ];
    for text in texts {
        assert_eq!(names(&plainly(text).unwrap()), ["Sam Lee", "Ana Díaz"], "{text}");
    }
}

#[test]
fn a_file_that_is_not_unicode_has_its_oddest_name_quoted() {
    for (text, encoding, quoted) in [
        ("Name\nJo Li\nZoë Park", encoding_rs::WINDOWS_1252, "“Zoë Park”"),
        ("Name\nJosé Ruiz\nŁucja Wałęsa", encoding_rs::WINDOWS_1250, "“£ucja Wa³êsa”"),
    ] {
        let warnings = plainly(encoding.encode(text).0).unwrap().warnings;
        let report = String::from_iter(warnings.iter().map(Problem::to_string));
        assert!(warnings.len() == 1 && report.contains(quoted), "{report}");
        assert!(report.contains("CSV UTF-8"), "{report}");
    }
}

#[test]
fn filters_keep_rows_by_their_values() {
    let text = "Name,Class,Groups\nAl Ito,7A,\"x, y\"\nBo Li,7b,y\nJo Wu,07C,\nAl Ito,8A,x";
    let filtered = |filters: &[&str]| {
        let filters = filters.iter().map(|filter| filter.parse().unwrap()).collect();
        read("class.csv", text.as_bytes(), &Columns { filters, ..Columns::default() })
    };
    let cases: [(&[&str], &[&str]); 6] = [
        (&["class = 7B"], &["Bo Li"]),
        (&["Class=7A", "2=7C"], &["Al Ito", "Jo Wu"]),
        (&["Groups=y"], &["Al Ito", "Bo Li"]),
        (&["Groups=x", "B=8A"], &["Al Ito"]),
        (&["Groups="], &["Jo Wu"]),
        (&["Name!=Al Ito", "Name!=Jo Wu"], &["Bo Li"]),
    ];
    for (filters, expected) in cases {
        let roster = filtered(filters).unwrap();
        assert_eq!((names(&roster), &roster.warnings), (expected.to_vec(), &vec![]), "{filters:?}");
    }
    let refused: [(&[&str], &str); 3] = [
        (&["Class=7A", "Class=9Z"], "“07C”, “7A”, “7b”, “8A”"),
        (&["Form=7A"], "2 “Class”"),
        (&["Class=8A", "Groups=y"], "pick rows"),
    ];
    for (filters, words) in refused {
        let report = filtered(filters).unwrap_err().to_string();
        assert!(report.contains(words), "{report}");
    }
    assert!(filtered(&["Class!=9Z"]).unwrap().warnings[0].message.contains("no row"));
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
        ("Jméno a příjmení\nSam Lee\nAna Díaz", 2, "title"),
        ("Student List\nSam Lee\nAna Díaz", 2, "title"),
        ("Eva List\nSam Lee\nAna Díaz", 3, "may be a heading"),
        ("List, Eva\nLee, Sam\nChild, Jo", 3, "may be a heading"),
        ("Ann Parent\nSam Lee\nAna Díaz", 3, "may be a heading"),
        ("Name\nSam Lee, Ana Díaz, Jo Li", 1, "several commas"),
        ("Student,ID,SIS User ID\nSam Lee,11,91\n\"Student, Test\",12,", 1, "sample"),
        (
            "Name,Role\nSam Lee,a\nJo Li,b\n\nJoins\nName,Time\nSam Lee,9\nSam Lee,10",
            2,
            "another table",
        ),
        ("Name,Mark\nSam Lee,3\n\nRoom,Student\nB4,Jo Li", 1, "another table"),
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
        ("Lee,Sam\nDíaz,Ana", "unclear which column"),
        ("Sam Lee,1001\nAna Díaz,1002", "unclear which column"),
        ("Sam Lee, support\nAna Díaz, stretch", "unclear which column"),
        ("Parent name\nJo Lee", "unclear which column"),
        ("Name,ID\n,11", "unclear which column"),
        ("Sam Lee, Jo Lee\nAna Díaz, Al Díaz", "unclear which column"),
        ("1001\n1002", "unclear which column"),
        ("Name,Name\nSam Lee,Jo Lee", "could both be the names"),
        ("Name,UPN,Adm No\nSam Lee,1,2", "IdColumn(\"2\")"),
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
fn limits_hold() {
    let class = |size| (0..size).map(|number| format!("Pupil {number}\n")).collect::<String>();
    assert_eq!(plainly(class(MOST_PUPILS)).unwrap().pupils.len(), MOST_PUPILS);
    let cases = [
        (class(MOST_PUPILS + 1).into_bytes(), "more than 10000 pupils"),
        (vec![b'a'; Roster::MOST_BYTES + 1], "5 MB"),
        (vec![b'a'; MOST_NAME_LETTERS + 1], "letters long"),
        (b"<html><table><tr><td>Sam Lee</table>".to_vec(), "web page"),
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
        match read("class.csv", pieces.concat().as_bytes(), &Columns { name, id, ..Columns::default() }) {
            Ok(roster) => {
                let distinct: HashSet<_> = identities(&roster).into_iter().collect();
                prop_assert_eq!(distinct.len(), roster.pupils.len());
                prop_assert!(!names(&roster).contains(&""));
                prop_assert!(roster.warnings.iter().all(|w| w.to_string().contains("hint")));
            }
            Err(error) => prop_assert!(error.to_string().contains("hint")),
        }
    }
}

#[test]
fn lists_that_look_like_others_are_read_rightly() {
    for (text, pupils) in [
        ("Name;ID\nAnn Wu;11\nBo Day;12\n\nName;ID;Note\nCy Fox;13;x", "Ann Wu, Bo Day, Cy Fox"),
        ("Name,First name,Nickname\nMcKay,Ann,Annie\nMcLeod,Sam,Sammy", "Ann McKay, Sam McLeod"),
        ("Ana de souza\nSam Lee", "Ana de souza, Sam Lee"),
        ("Name\n\"Ng, K.Th.\"\n\"Sam Lee, Ph.D.\"", "K.Th. Ng, Sam Lee, Ph.D."),
    ] {
        assert_eq!(names(&plainly(text).unwrap()).join(", "), pupils);
    }
}

#[test]
fn every_doubtful_row_or_column_is_named() {
    let pupils = "Ann Wu,Student\nBo Day,Student\nCy Fox,Student\nDi Orr,Student\n";
    for (text, doubts) in [
        (format!("Name,Role\n{}", pupils.replace("Cy", "Pat Ho,Teacher\nCy")), &["Pat Ho"][..]),
        (format!("Name,Role\nPat Ho,Teacher\nKim Ro,Teacher\n{pupils}"), &["Pat Ho", "Kim Ro"]),
        (format!("Name,Role\n{pupils}Mean,Student\nHighest,Student"), &["Mean", "Highest"]),
        (format!("Name,Role\n{}", pupils.replace("Cy", "Red table,Student\nCy")), &["Red table"]),
        ("Nombre,Primer\nMaría José,García\nJuan Luis,Ruiz\nAna,Gil".to_owned(), &["Primer"]),
        ("Voornaam;Tussen;Achternaam\nPiet;;Smit\nJan;van der;Berg".to_owned(), &["van der"]),
    ] {
        let warnings = plainly(&text).unwrap().warnings;
        assert_eq!(warnings.len(), doubts.len(), "{text}: {warnings:?}");
        assert!(warnings.iter().zip(doubts).all(|(it, fact)| it.message.contains(fact)), "{text}");
    }
}

#[test]
fn the_right_reading_is_among_those_offered() {
    for (text, right) in [
        ("Paterno,Materno,Nombres\nGil,Soto,Ana Luz\nRuiz,Vega,Juan Luis", "Ana Luz Gil Soto"),
        (
            "Legal Surname,Legal Forename,Preferred Surname,Preferred Forename\n\
             Lee,Samuel,Lee,Sam\nWu,Ann,Wu,Annie",
            "Annie Wu",
        ),
    ] {
        let remedy = plainly(text).unwrap_err().problems()[0].remedy.clone();
        let Some(Remedy::NameColumn(readings)) = remedy else { panic!("{text}") };
        assert!(readings.iter().any(|(_, name)| name == right), "{readings:?}");
    }
}
