use super::mangled::{Expected, Mangled, mangled};
use super::*;
use crate::document::PartLetter;
use crate::input::read::Glossary;

/// For a sheet with questions 1, 2 and 12, and parts 3(a) and 3(b).
fn headings() -> Headings {
    let labels = [(1, None), (2, None), (3, Some('a')), (3, Some('b')), (12, None)];
    let label = |(number, part): (usize, Option<char>)| QuestionLabel {
        number,
        part: part.map(|letter| PartLetter::try_from(letter).unwrap()),
    };
    Headings::new(labels.map(label).into(), Vec::new(), Glossary::default())
}

fn read(text: &str) -> Result<Responses> {
    Responses::read(&File::new("a.csv", text), None, headings())
}

fn meaning(heading: &str) -> String {
    match headings().meaning(heading) {
        Some(Heading::Answer(answer)) => {
            format!("{}{}", answer.label, answer.blank.map_or(String::new(), |it| format!(".{it}")))
        }
        Some(Heading::Score(label)) => format!("{label} marks"),
        Some(other) => format!("{other:?}"),
        None => "unused".to_owned(),
    }
}

#[test]
fn a_heading_means_what_a_teacher_would_take_it_to() {
    for (meant, headings) in [
        ("2", "2|Q2|q 2|Question 2|QUESTION 2:|2.|2)|(2)|Qn. 2|#2|2.0|Q2 answer|Q2 (3 marks)|Q02"),
        ("2", "2. How many moves?|2) A tower has 6 discs|2. A tower|2 - Name the disc that moves"),
        ("2", "2 How many moves are there?|Q2 Discs|2. Look at the code. What is printed?"),
        ("2", "2. 6 discs need how many moves?|2. Mark the first mistake|2. Which is right?"),
        ("12", "12|Q12|12. How long?"),
        ("3(a)", "3a|3A|Q3a|3(a)|3 (a)|3 a|3.a|3a) How many?|3. (a) How many?|Question 3 part a"),
        ("3(b)", "3b How many moves?|3b. How many?|3_b"),
        ("2.1", "2.1|Q2.1|2,1|2_1|2.1 Move 5: disc"),
        ("3(a).2", "3a.2|3(a).2"),
        ("2 marks", "2 marks|Q2 Marks|Q2 mark|2 score|Q2 (marks)|Q2 /3|2 marks (out of 3)|2marks"),
        ("2 marks", "Marks for Q2|Score 2|q2_marks"),
        ("3(a) marks", "3a marks|3(a) marks|3 a marks"),
        ("Code", "Code|Sheet code|What is the code at the foot of your sheet?|1. Code"),
        ("Version", "Version|Which version do you have?"),
        ("Name", "Name|Name2|Pupil|Your name|What is your full name?|STUDENTS FULL NAME|1. Name"),
        ("GivenName", "First name|Your first name"),
        ("Id", "ID|Student ID number|What is your student ID?"),
        ("Login", "Email|Email Address|Username"),
        ("unused", "Timestamp|Total points|Points - 2. How many?|Feedback - 2. How many?"),
        ("unused", "2. How many? [Score]|Q2 [Feedback]|Points - Name|Your name [Score]|Q2 comment"),
        (
            "unused",
            "3|Q4|2a|3c|2 discs|2nd try|Quiz feedback|Teacher name|2/3/2026|2:30|Class code",
        ),
    ] {
        for heading in headings.split('|') {
            assert_eq!(meaning(heading), meant, "{heading}");
        }
    }
}

#[test]
fn a_name_is_read_from_whichever_columns_have_it() {
    for table in [
        "Name,1\nSam Lee,7",
        "Name,1\n\"Lee, Sam\",7",
        "Surname,First name,1\nLee,Sam,7",
        "Name,Surname,1\nSam,Lee,7",
        "Name,Surname,1\nSam Lee,Lee,7",
        ",Q1\nSam Lee,7",
        "Email,Name,Your name,1\nanonymous,,Sam Lee,7",
    ] {
        assert_eq!(read(table).unwrap().rows().next().unwrap().names(), ["Sam Lee"], "{table}");
    }
}

#[test]
fn the_number_that_microsoft_forms_gives_a_response_is_not_a_pupils_id() {
    let id = |table| read(table).unwrap().rows().next().unwrap().id();
    assert_eq!(id("ID,Start time,Name,1\n1,x,Sam,7"), None);
    assert_eq!(id("ID,Startzeit,Ende,Name,1\n1,04.03.2026 9:00,04.03.2026 9:10,Sam,7"), None);
    assert_eq!(id("ID,Start time,Student ID,1\n1,x,1004,7").as_deref(), Some("1004"));
    assert_eq!(id("ID,Name,1\n1,Sam,7").as_deref(), Some("1"));
}

#[test]
fn blanks_are_numbered_by_their_headings_or_as_a_grids_rows() {
    let ten = String::from_iter((1..=10).map(|blank| format!(",2.{}", blank % 10 + blank / 10)));
    for (head, count) in [(",2. Disc? [Move 5],2. Disc? [Move 9]", 2), (&*ten, 10)] {
        let table = read(&format!("Name{head}\nSam,7")).unwrap();
        let label = table.labels().next().unwrap();
        let blanks = table.rows().next().unwrap().cells(label).unwrap().blanks;
        assert!(blanks.iter().map(|blank| blank.0).eq(1..=count), "{head}");
    }
}

#[test]
fn a_table_that_could_be_misread_is_refused_with_the_cause() {
    for (table, cause) in [
        ("Sam Lee,2,1\nAna Díaz,1,2", "no row of headings"),
        ("Name,How many moves?\nSam,7", "no row of headings"),
        ("Name,Q1,Question 1\nSam,7,8", "could both be the answers to question 1"),
        ("Name,1,2\nSam,4, 3,7\nAna,1,2", "more cells than there are headings"),
        ("Name,1,2\nSam,1,023,\nAna,1,2", "more cells than there are headings"),
        ("1. Your name,2. How many moves?\nSam,7", "may not be numbered as the sheet is"),
        ("Code,Sheet code,1\nK7Q2XW,B3C4DF,7", "could both be the sheets' codes"),
    ] {
        let error = read(table).err().expect(table).to_string();
        assert!(error.contains(cause), "{table}: {error}");
    }
}

#[test]
fn what_a_spreadsheet_made_of_an_answer_is_undone() {
    use Expected::{Move, Numbers, Time};
    let owned = |readings: &[&str]| Vec::from_iter(readings.iter().map(ToString::to_string));
    let surely = |readings| Mangled::Surely(owned(readings));
    let perhaps = |readings| Mangled::Perhaps(owned(readings));
    for (cell, expected, readings) in [
        ("05:03:00 PM", Time, surely(&["17:03", "17:03:00"])),
        ("12:17:03 AM", Time, surely(&["0:17:03"])),
        ("0.710416666666667", Time, surely(&["17:03", "17:03:00"])),
        ("1,42152777777778", Time, surely(&["34:07", "34:07:00"])),
        ("17.05", Time, perhaps(&[])),
        ("17.3333333", Time, perhaps(&[])),
        ("17 min 3 s", Time, perhaps(&[])),
        ("04-Mar", Numbers(2), surely(&["4, 3", "3, 4"])),
        ("04. Mrz", Numbers(2), surely(&["4, 3", "3, 4"])),
        ("2026-03-03 00:00:00", Numbers(2), surely(&["3, 3"])),
        ("4/3/2026", Numbers(2), surely(&["4, 3"])),
        ("04/03/26", Numbers(2), surely(&["4, 3"])),
        ("01.03.2007", Numbers(3), surely(&["1, 3, 7"])),
        ("1, 3, 2007", Numbers(3), perhaps(&["1, 3, 7"])),
        ("04:03:00", Numbers(2), surely(&["4, 3"])),
        ("8:4 12:3", Numbers(2), perhaps(&[])),
        ("1:1 2:10", Numbers(2), perhaps(&[])),
        ("8:4.2:13", Numbers(2), perhaps(&[])),
        ("5:03 p. m.", Time, surely(&["17:03", "17:03:00"])),
        ("4.1", Numbers(2), perhaps(&["4, 10", "4, 100"])),
        ("63127", Numbers(2), perhaps(&["63, 127"])),
        ("46115", Numbers(2), Mangled::Serial(owned(&["46, 115"]))),
        ("46115", Numbers(1), perhaps(&[])),
        ("5.85E+11", Time, Mangled::Rounded),
        ("43", Numbers(2), perhaps(&["4, 3"])),
        ("01-Mar", Move, surely(&["1>3", "3>1"])),
        ("2026-03-04", Numbers(1), surely(&[])),
        ("1.84467E+19", Numbers(1), Mangled::Rounded),
        ("18446744073709500000", Numbers(1), Mangled::Rounded),
        ("18.446.744.073.709.500.000", Numbers(1), Mangled::Rounded),
        ("04.бер", Numbers(2), surely(&["4, 3", "3, 4"])),
        ("18446744073709551615", Numbers(1), perhaps(&[])),
        ("2 marks", Numbers(1), perhaps(&[])),
        ("12 13 23", Move, perhaps(&[])),
        ("1-3-7", Numbers(3), perhaps(&[])),
    ] {
        assert_eq!(mangled(cell, expected), readings, "{cell}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn no_cell_or_heading_causes_a_panic(text in "[0-9qQaé½ .,:;/()#E+pm-]{0,24}") {
        headings().meaning(&text);
        for expected in [Expected::Time, Expected::Move, Expected::Numbers(1), Expected::Numbers(2)] {
            mangled(&text, expected);
        }
    }
}
