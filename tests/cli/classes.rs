//! Rosters, printing and marking. The pupils are made up.

use serde_json::Value as Json;

use crate::desk::*;

fn class(roster: &str) -> Desk {
    let desk = Desk::with_lesson("quiz");
    desk.write("class.csv", roster);
    desk
}

fn sheet_of(desk: &Desk, label: &str) -> Json {
    versions(&desk.solve("--roster class.csv"))
        .iter()
        .find(|version| version["label"] == label)
        .unwrap()["puzzles"]
        .clone()
}

#[test]
fn a_pupils_sheet_depends_on_nobody_else_nor_on_how_the_name_is_typed() {
    let sheet = sheet_of(&class("Sam Lee\nZoë Park\n"), "Zoë Park");
    assert_eq!(sheet_of(&class("Name\nZOE\u{308} PARK\nAl Cruz\nBo Diaz\n"), "ZOË PARK"), sheet);
    assert_eq!(sheet_of(&class("Surname;First name\nPark;Zoë\n"), "Zoë Park"), sheet);
    assert_ne!(sheet_of(&class("Sam Lee\nZoë Park\n"), "Sam Lee"), sheet);
}

#[test]
fn with_ids_a_sheet_survives_a_change_of_name() {
    assert_eq!(
        sheet_of(&class("ID,Name\n4711,Sam Lee\n"), "4711"),
        sheet_of(&class("ID,Name\n4711,Samuel Lee-Cruz\n"), "4711")
    );
}

#[test]
fn namesakes_get_different_sheets_and_files_and_a_warning() {
    let desk = class("Sam Lee\nSAM LEE\n../Con:|\n");
    desk.run("build s.yaml --roster class.csv --split --format pdf")
        .ends(0, &["warning", "Read 3 pupils"]);
    let names = Vec::from_iter(desk.files().into_keys().filter(|name| name.starts_with("out/")));
    let sheets = [
        "out/s-worksheets/SAM-LEE-2.pdf",
        "out/s-worksheets/Sam-Lee.pdf",
        "out/s-worksheets/sheet-Con.pdf",
    ];
    assert_eq!(names, [&["out/s-key.csv", "out/s-key.pdf"][..], &sheets].concat());
    let answers = desk.solve("--roster class.csv");
    assert_ne!(versions(&answers)[0]["puzzles"], versions(&answers)[1]["puzzles"]);
}

#[test]
fn each_pupil_has_their_own_pages_and_a_code_that_the_key_repeats() {
    let desk = class("Name,text_size\nSam Lee,\nZoë Park,24\n");
    assert_has(
        &desk.run("build s.yaml --roster class.csv --spares 1 --format pdf").ok().out,
        &["All 3 sheets are different"],
    );
    let (pages, key) = (desk.pages("out/s-worksheet.pdf"), desk.text("out/s-key.pdf"));
    let mut lengths = Vec::new();
    for version in versions(&desk.solve("--roster class.csv --spares 1")) {
        let code = version["code"].as_str().unwrap();
        let own = Vec::from_iter(pages.iter().filter(|page| page.contains(code)));
        for (number, page) in (1..).zip(&own) {
            assert_has(
                page,
                &[
                    &format!("Page {number} of {}", own.len()),
                    version["student"].as_str().unwrap_or("quiz"),
                ],
            );
        }
        assert!(key.find(code).unwrap() < key.find("Worked solutions").unwrap());
        lengths.push(own.len());
    }
    assert!(lengths[1] > lengths[0] && lengths.iter().sum::<usize>() == pages.len(), "{lengths:?}");
}

#[test]
fn duplex_starts_each_pupil_on_a_new_leaf() {
    let desk = Desk::with_entries(&["kind: minimum-moves, discs: 3..9"]);
    desk.run("build s.yaml --versions 3 --duplex --format pdf").ok();
    let firsts = Vec::from_iter(
        desk.pages("out/s-worksheet.pdf").iter().map(|page| page.contains("Page 1 of 1")),
    );
    assert_eq!(firsts[..5], [true, false, true, false, true]);
}

#[test]
fn one_pupil_is_reprinted_into_files_of_their_own() {
    let desk = class("ID,Name\n4711,Sam Lee\n4712,Zoë Park\n");
    desk.run("build s.yaml --roster class.csv --format md").ok();
    let before = desk.files();
    desk.run("build s.yaml --roster class.csv --format md --student \"zoë park\"").ok();
    assert!(before.iter().all(|(name, bytes)| desk.files()[name] == *bytes));
    let code = desk.solve("--roster class.csv")["versions"][1]["code"].clone();
    assert_has(&desk.text("out/s-Zoë-Park-4712-worksheet.md"), &[code.as_str().unwrap()]);
    desk.run("build s.yaml --roster class.csv --student \"Sam Le\"").ends(2, &["did you mean"]);
}

#[test]
fn groups_pick_entries_and_never_show_on_a_sheet() {
    let desk = Desk::with_entries(&[
        "kind: minimum-moves, discs: 3",
        "kind: minimum-moves, discs: 9, groups: [Stretch]",
        "note: Use your coins., groups: support",
    ]);
    desk.write(
        "class.csv",
        "Name,Group\nAl Cruz,stretch\nBo Diaz,support\nCy Fox,\nDi Gray,strech\n",
    );
    desk.run("solve s.yaml --roster class.csv").ends(
        0,
        &[
            "never names the group `strech`",
            "did you mean `Stretch`",
            "3 of the 4 sheets came out the same",
        ],
    );
    let lengths = Vec::from_iter(
        versions(&desk.solve("--roster class.csv"))
            .iter()
            .map(|version| each(version, "number").len()),
    );
    assert_eq!(lengths, [2, 1, 1, 1]);
    let sheets = desk.markdown("--roster class.csv").0;
    assert_eq!(sheets.matches("Use your coins").count(), 1);
    assert_lacks(&sheets.to_lowercase(), &["stretch", "support"]);
    assert_eq!(each(&desk.solve("--group stretch")["versions"][0], "number").len(), 2);
}

#[test]
fn the_key_works_each_distinct_puzzle_once() {
    let key =
        Desk::with_entries(&["kind: minimum-moves, discs: 3..4", "kind: move-count, discs: 3..7"])
            .markdown("--versions 10")
            .1;
    assert_eq!(key.matches(" ✓**").count(), 2 + 5);
    assert_eq!(key.matches("exhaustive search").count(), 1);
}

#[test]
fn the_grid_is_also_a_spreadsheet_in_which_nothing_runs() {
    let desk = class("ID,Name\n3-4,=1+1\n007,Sam Lee\n");
    desk.run("build s.yaml --roster class.csv --format md").ok();
    let rows = Vec::from_iter(
        csv::Reader::from_path(desk.path("out/s-key.csv"))
            .unwrap()
            .into_records()
            .map(Result::unwrap),
    );
    assert_eq!(
        [&rows[0][0], &rows[0][1], &rows[1][0], &rows[1][1]],
        ["'=1+1", "'3-4", "Sam Lee", "'007"]
    );
    assert_eq!(each(&desk.solve("--roster class.csv")["versions"][1], "text")[4], rows[1][7]);
}

#[test]
fn a_build_says_once_that_html_cannot_be_printed_on_both_sides() {
    let desk = Desk::with_lesson("quiz");
    let notes = |flags: &str| {
        let built = desk.run(&format!("build s.yaml --versions 3 {flags}")).ok();
        built.out.matches("To print on both sides, use the PDF.").count()
    };
    let flags = ["--duplex --format html", "--duplex --split", "--duplex --format pdf", ""];
    assert_eq!(flags.map(notes), [1, 1, 0, 0]);
}
