//! Building, pages, class lists and downloads.

use super::*;
use crate::workbook::{Format, Workbook};

const SET_ONE: &str = include_str!("../../../puzzles/set1.yaml");

fn pdfs(editor: &mut Editor, pupil: Option<usize>) -> Result<Json, Json> {
    let request = json!({ "formats": ["pdf"], "parts": ["worksheet", "key"], "duplex": false, "split": false, "pupil": pupil });
    try_call(editor, "files", request)
}

#[test]
fn the_pages_and_the_files_are_the_pdfs_own() {
    let mut editor = editor();
    build(&mut editor, SET_ONE);
    let expected = Workbook::from_yaml("s", SET_ONE).unwrap().render(Format::Pdf).unwrap();
    let laid_out = call(&mut editor, "layOut", json!({ "part": "worksheet", "sheet": 0 }));
    assert_eq!(laid_out["pages"], json!(expected[0].pages()));
    assert_eq!(
        call(&mut editor, "countPages", json!({ "part": "key", "duplex": false })),
        json!(expected[1].pages())
    );

    let mut entries = Vec::new();
    for index in 0..expected[0].pages().unwrap() {
        let page = call(&mut editor, "page", json!({ "index": index }));
        assert!(page["text"].as_str().unwrap().contains(&format!("Page {} of", index + 1)));
        let mut bottom = 0.0;
        for region in page["regions"].as_array().unwrap() {
            let [top, height] = ["top", "height"].map(|side| region[side].as_f64().unwrap());
            assert!(top > bottom && height > 50.0, "{region}");
            bottom = top + height;
            entries.push(region["entry"].clone());
        }
    }
    assert_eq!(entries, [1, 2, 3, 4, 5], "entry 0 is a note for the key");

    assert_eq!(pdfs(&mut editor, None).unwrap()[1]["name"], "s-key.pdf");
    assert!(editor.detach(0) == expected[0].bytes() && editor.detach(1) == expected[1].bytes());
}

#[test]
fn a_mistake_is_placed_at_its_key_and_keeps_the_pages_but_not_the_files() {
    let mut editor = editor();
    build(&mut editor, SET_ONE);
    for (old, new, entry, key) in [
        ("[8, 12]", "[8, 99]", json!(2), json!("move")),
        ("    move: [8, 12]\n", "", json!(2), json!("move")),
        ("title: ", "paper: ", Json::Null, json!("paper")),
        ("expect: 16", "hint: '![](a.png)'", json!(3), json!("hint")),
    ] {
        let built = build(&mut editor, &SET_ONE.replace(old, new));
        let problem = &built["problems"][0];
        assert_eq!(
            (&built["summary"], &problem["entry"], &problem["key"]),
            (&Json::Null, &entry, &key)
        );
        assert_eq!(call(&mut editor, "answers", json!({ "sheet": 0 }))[0]["text"], "63 moves");
        assert!(pdfs(&mut editor, None).is_err());
    }
}

#[test]
fn answers_name_the_item_that_they_come_from() {
    let mut editor = editor();
    build(&mut editor, "puzzles: [{page_break: false}, {kind: minimum-moves, discs: [2, 20]}]");
    let expected = json!([
        { "entry": 1, "number": 1, "text": "3 moves", "checked": "search",
          "usual": { "marks": 2, "lines": 3 } },
        { "entry": 1, "number": 2, "text": "1,048,575 moves", "checked": "level-search",
          "usual": { "marks": 2, "lines": 3 } },
    ]);
    assert_eq!(call(&mut editor, "answers", json!({ "sheet": 0 })), expected);
}

#[test]
fn a_blank_sheet_builds_and_pictures_are_found_by_name() {
    let mut editor = editor();
    let yaml = "logo: art/dot.png\npuzzles: []\n";
    assert_eq!(build(&mut editor, yaml)["problems"][0]["picture"], "art/dot.png");
    let dot = editor.attach(include_bytes!("../../../tests/browser/dot.png").to_vec());
    call(
        &mut editor,
        "supply",
        json!({ "pictures": [{ "name": "dot.png", "bytes": dot }], "fonts": [] }),
    );
    assert_eq!(build(&mut editor, yaml)["problems"], json!([]));
    call(&mut editor, "layOut", json!({ "part": "worksheet", "sheet": 0 }));
    assert!(
        call(&mut editor, "page", json!({ "index": 0 }))["svg"]
            .as_str()
            .unwrap()
            .contains("<image")
    );
}

#[test]
fn a_class_list_is_shown_as_read_and_each_choice_can_be_changed() {
    let (mut editor, text) =
        (editor(), "Year 8,,\nName,ID,Table\n\"Lee, Sam\",11,red\nAna Díaz,12,blue\nTotal,,\n");
    let printed = |table: &Json| {
        Vec::from_iter(
            table["rows"].as_array().unwrap().iter().filter_map(|row| row["printed"].as_str()),
        )
        .join("/")
    };
    let request = class_list(&mut editor, text, Json::Null);
    let table = call(&mut editor, "readClass", request);
    assert_eq!(
        table["choices"],
        json!({ "name": [0], "id": 1, "group": null, "textSize": null, "language": null, "rows": [3, 4], "languages": {} })
    );
    assert_eq!(
        (printed(&table).as_str(), &table["rows"][1]["isHeading"]),
        ("Sam Lee/Ana Díaz", &json!(true))
    );
    assert_eq!(
        (&table["problems"][0]["row"], &table["problems"][0]["severity"]),
        (&json!(5), &json!("warning"))
    );

    let choices = json!({ "name": [0], "id": null, "group": 2, "textSize": null, "rows": [4, 5] });
    let request = class_list(&mut editor, text, choices.clone());
    assert_eq!(printed(&call(&mut editor, "readClass", request)), "Ana Díaz/Total");
    let list = class_list(&mut editor, text, choices);
    let built = call(
        &mut editor,
        "build",
        json!({ "name": "s", "yaml": SET_ONE, "classList": list, "spares": 1 }),
    );
    let sheets = &built["summary"]["sheets"];
    assert_eq!((&sheets[0]["group"], &sheets[2]["number"]), (&json!("blue"), &json!(1)));
    assert_eq!(pdfs(&mut editor, Some(0)).unwrap()[0]["name"], "s-Ana-Díaz-worksheet.pdf");
}

#[test]
fn a_list_whose_columns_are_unclear_is_still_a_table() {
    let mut editor = editor();
    let request = class_list(&mut editor, "Lee,Sam\nDíaz,Ana\n", Json::Null);
    let table = call(&mut editor, "readClass", request);
    assert_eq!(
        (&table["choices"]["name"], &table["choices"]["rows"]),
        (&json!([]), &json!([1, 2]))
    );
    assert_eq!(table["problems"][0]["remedy"], "columns");
}

#[test]
fn what_is_not_there_is_refused() {
    let mut editor = editor();
    assert!(try_call(&mut editor, "answers", json!({ "sheet": 0 })).is_err());
    build(&mut editor, SET_ONE);
    for (name, request) in [
        ("answers", json!({ "sheet": 1 })),
        ("page", json!({ "index": 9 })),
        ("layOut", json!({ "part": "key", "sheet": 1 })),
        ("dance", json!({})),
    ] {
        assert!(try_call(&mut editor, name, request).is_err(), "{name}");
    }
    assert!(pdfs(&mut editor, Some(0)).is_err());
}

#[test]
fn a_letter_that_no_font_has_asks_for_one_but_still_shows_the_page() {
    let mut editor = editor();
    // No font has a character that Unicode has yet to assign.
    build(&mut editor, "title: a\u{378}\npuzzles: []\n");
    let laid_out = call(&mut editor, "layOut", json!({ "part": "worksheet", "sheet": 0 }));
    let refusal = try_call(&mut editor, "countPages", json!({ "part": "key", "duplex": false }));
    for problem in [&laid_out["problems"][0], &refusal.unwrap_err()[0]] {
        assert_eq!((&problem["remedy"], &problem["key"]), (&json!("font"), &json!("title")));
    }
    assert_eq!(laid_out["pages"], 1);
}
