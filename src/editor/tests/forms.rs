//! What the forms and the completions are told is true of the specs that they write.

use super::*;
use crate::editor::catalogue::{FormKey, catalogue};
use crate::workbook::{Format, Lesson, Workbook};

fn pages(yaml: &str) -> Vec<Vec<u8>> {
    let workbook = Workbook::from_yaml("s", yaml).unwrap_or_else(|error| panic!("{yaml}{error}"));
    workbook.render(Format::Html).unwrap().iter().map(|file| file.bytes().to_vec()).collect()
}

#[test]
fn every_lesson_has_a_card() {
    assert_eq!(catalogue().lessons.len(), Lesson::all().len());
}

#[test]
fn every_sort_starts_sound_and_every_key_has_an_example() {
    let catalogue = catalogue();
    for sort in &catalogue.sorts {
        let yaml = edited("puzzles:\n", json!({ "op": "insert", "at": 0, "sort": sort.id }));
        assert_eq!(build(&mut editor(), &yaml)["problems"], json!([]), "{}", sort.id);
        let outline = call(&mut editor(), "outline", json!({ "yaml": yaml }));
        assert_eq!(outline["entries"][0]["sort"], sort.id);
        let sample = call(&mut editor(), "sample", json!({ "yaml": sort.sample, "cropped": true }));
        assert!(
            sample["svg"].as_str().unwrap().contains(r#"<path transform="matrix("#),
            "{}",
            sort.id
        );
    }
    for key in catalogue.sorts.iter().flat_map(|sort| &sort.keys).chain(&catalogue.keys) {
        assert!(key.example.is_some(), "{}", key.name);
    }
}

#[test]
fn writing_a_usual_value_is_the_same_as_leaving_it_out() {
    let catalogue = catalogue();
    let own = catalogue.sorts.iter().map(|sort| (&sort.sample, Some(0), &sort.keys));
    for (yaml, entry, keys) in own.chain([(&catalogue.sorts[3].sample, None, &catalogue.keys)]) {
        let unset = keys
            .iter()
            .filter(|key| key.usual.is_some() && !yaml.contains(&format!("{}:", key.name)));
        let set = |yaml: String, key: &FormKey| {
            edited(
                &yaml,
                json!({ "op": "set", "entry": entry, "key": key.name, "value": key.usual }),
            )
        };
        // A pace goes only with a time, and a table takes either of two keys for its length.
        let unset =
            unset.filter(|key| !key.replaces.contains(&"moves") && key.replaces != ["up_to"]);
        let written = unset.fold(yaml.clone(), set);
        assert!(pages(&written)[0] == pages(yaml)[0], "{written}");
    }
}

#[test]
fn a_form_offers_only_what_its_sort_takes() {
    let catalogue = json!(catalogue());
    let key = |id: &str, name: &str| {
        let named = |list: &Json, field: &str, wanted: &str| {
            list.as_array().unwrap().iter().find(|item| item[field] == wanted).unwrap().clone()
        };
        named(&named(&catalogue["sorts"], "id", id)["keys"], "name", name)
    };
    assert_eq!(
        key("kind:moves-table", "start")["control"],
        json!({ "type": "position", "scattered": false })
    );
    assert_eq!(key("show:map", "pegs")["control"]["range"], false);
    assert_eq!(key("kind:disc-on-move", "move")["required"], true);
    assert_eq!(key("kind:move-count", "disc")["required"], false);
    assert_eq!(key("kind:largest-tower", "time")["replaces"], json!(["moves"]));
}

#[test]
fn the_outline_reads_values_however_they_are_typed() {
    let yaml = "title: 😀\npuzzles:\n  - Kind: Legal Move\n    disks: 3 to 6\n    from: {a: 2, c: 1}\n    try: a->c, b→a\n    marks: lots\n    colour: red\n    groups: Stretch\n";
    let outline = call(&mut editor(), "outline", json!({ "yaml": yaml }));
    let entry = &outline["entries"][0];
    let values = entry["fields"]
        .as_array()
        .unwrap()
        .iter()
        .map(|field| (field["key"].as_str().unwrap().to_owned(), field["value"].clone()));
    let expected = json!({
        "kind": { "type": "word", "word": "legal-move" },
        "discs": { "type": "list", "items": [{ "type": "number", "low": "3", "high": "6" }] },
        "start": { "type": "position", "pegs": ["C", "A"] },
        "try": { "type": "list", "items": [
            { "type": "moves", "moves": ["A>C"] },
            { "type": "moves", "moves": ["B>A"] },
        ] },
        "marks": null,
        "groups": { "type": "list", "items": [{ "type": "text", "text": "Stretch" }] },
    });
    assert_eq!(Json::Object(values.collect()), expected);
    assert_eq!((&entry["strays"], &entry["isRandom"]), (&json!(["colour"]), &json!(true)));
    assert_eq!((&entry["range"][0], &outline["groups"]), (&json!(23), &json!(["Stretch"])));
}

#[test]
fn completions_fit_where_the_cursor_is() {
    let at_bar = |marked: &str| {
        let at = marked.split('|').next().unwrap().encode_utf16().count();
        let found =
            call(&mut editor(), "complete", json!({ "yaml": marked.replace('|', ""), "at": at }));
        let options = found["options"].as_array().into_iter().flatten();
        Vec::from_iter(options.map(|option| option["insert"].as_str().unwrap().to_owned()))
    };
    for (marked, offered, not_offered) in [
        ("title: 😀\nsub|\npuzzles:\n", "subtitle: ", "title: "),
        ("puzzles:\n  - |", "kind: ", "discs: "),
        ("puzzles:\n  - kind: min|\n", "minimum-moves", "map"),
        ("puzzles:\n  - kind: move-count\n    |\n  - show: map\n", "disc: ", "kind: "),
        ("puzzles:\n  - di|sks: 3\n    kind: open\n", "discs", "move"),
        ("puzzles:\n  - {kind: next-move, rules: |}\n", "cyclic", "random"),
        ("puzzles:\n  - {kind: next-move, |}\n", "start: ", "title: "),
    ] {
        let options = at_bar(marked);
        assert!(
            options.contains(&offered.to_owned()) && !options.contains(&not_offered.to_owned()),
            "{marked}{options:?}"
        );
    }
    assert_eq!(at_bar("title: My tow|\n"), [""; 0]);
}
