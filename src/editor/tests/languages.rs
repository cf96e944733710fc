//! Texts in several languages, and pupils who have their own. The pupils are made up.

use super::*;

fn in_language(language: &str, text: &str) -> Json {
    json!({ "language": language, "value": { "type": "text", "text": text } })
}

/// The text after a form has changed the value of the spec's first key, or of its first entry's.
fn changed(yaml: &str, entry: Option<usize>, change: impl Fn(&mut Json)) -> String {
    let mut outline = call(&mut editor(), "outline", json!({ "yaml": yaml }));
    let owner = if let Some(entry) = entry { &mut outline["entries"][entry] } else { &mut outline };
    let mut field = owner["fields"][0].take();
    change(&mut field["value"]);
    edited(
        yaml,
        json!({ "op": "set", "entry": entry, "key": field["key"], "value": field["value"] }),
    )
}

const NOTE: &str = "puzzles:
  - note:  # for the wall
      # Checked in May.
      en: |
        Work in pairs.

        Then swap.
      es: 'Por parejas'  # ask Ana
      # Still to check:
      uk: >-
        Працюйте
        в парах.
    only: key
";

#[test]
fn changing_one_language_leaves_the_rest_as_typed() {
    let set = |at: usize, text: &str| {
        changed(NOTE, Some(0), |value| value["texts"][at]["value"]["text"] = json!(text))
    };
    assert_eq!(set(1, "En parejas, sí"), NOTE.replace("'Por parejas'", "En parejas, sí"));
    assert_eq!(
        set(1, "Uno\n\nDos"),
        NOTE.replace("'Por parejas'  # ask Ana", "|-  # ask Ana\n        Uno\n\n        Dos")
    );
    assert_eq!(
        set(0, "Alone."),
        NOTE.replace("|\n        Work in pairs.\n\n        Then swap.", "Alone.")
    );
    assert_eq!(set(2, "Разом."), NOTE.replace(">-\n        Працюйте\n        в парах.", "Разом."));

    let add = |value: &mut Json| {
        value["texts"].as_array_mut().unwrap().push(in_language("de", "Zu zweit"))
    };
    assert_eq!(
        changed(NOTE, Some(0), add),
        NOTE.replace("    only", "      de: Zu zweit\n    only")
    );
    let remove = |at: usize| {
        changed(NOTE, Some(0), |value| drop(value["texts"].as_array_mut().unwrap().remove(at)))
    };
    assert_eq!(remove(2), NOTE.replace("      uk: >-\n        Працюйте\n        в парах.\n", ""));
    assert_eq!(remove(1), NOTE.replace("es: 'Por parejas'  # ask Ana", "# ask Ana"));
}

#[test]
fn every_layout_of_languages_is_kept() {
    for (keys, pointer) in [
        ("title: {en: \"Towers\",  es: OLD}  # both", "/texts/1/value"),
        ("title:\n  fr:\n  es: OLD # new\n  en: 'Towers'", "/texts/1/value"),
        ("fields:\n  en: [Name, 'Set']  # two\n  es: [Nombre, OLD]", "/texts/1/value/items/1"),
        ("fields:\n  - {en: 'Name', es: OLD}  # one\n  - Date", "/items/0/texts/1/value"),
        ("fields:\n  - en: Name  # alone\n    es: OLD", "/items/0/texts/1/value"),
    ] {
        let yaml = format!("{keys}\npuzzles: []\n");
        let change = |value: &mut Json| value.pointer_mut(pointer).unwrap()["text"] = json!("Año");
        assert_eq!(changed(&yaml, None, change), yaml.replace("OLD", "Año"));
    }
}

#[test]
fn a_text_that_gains_a_language_gets_a_line_for_each() {
    let both = |value: &mut Json| {
        let texts = [json!({ "language": "en", "value": value }), in_language("es", "Nota: #1")];
        *value = json!({ "type": "translated", "texts": texts });
    };
    assert_eq!(
        changed("title: Towers, again  # mine\npuzzles: []\n", None, both),
        "title:  # mine\n  en: Towers, again\n  es: \"Nota: #1\"\npuzzles: []\n"
    );
    assert_eq!(
        changed("puzzles:\n  - note: |\n      One\n      Two\n    only: key\n", Some(0), both),
        "puzzles:\n  - note:\n      en: |\n        One\n        Two\n      es: \"Nota: #1\"\n    only: key\n"
    );
    assert_eq!(
        changed("puzzles: [{note: Hello}]\n", Some(0), both),
        "puzzles: [{note: {en: Hello, es: \"Nota: #1\"}}]\n"
    );
}

#[test]
fn a_language_is_shown_however_the_spec_names_it() {
    for typed in ["es", "es-MX", "Spanish"] {
        let outline =
            call(&mut editor(), "outline", json!({ "yaml": format!("language: {typed}") }));
        assert_eq!(outline["fields"][0]["value"]["word"], "es", "{typed}");
    }
}

#[test]
fn a_pupils_language_comes_from_their_cell_unless_the_teacher_chose_one() {
    let mut editor = editor();
    let each = |list: &Json| {
        json!(Vec::from_iter(list.as_array().unwrap().iter().map(|it| &it["language"])))
    };
    let rows = "Ana Díaz,Spanish\nSam Lee,\nOla Nowak,Elvish\nLéa Roux,fr\n";
    let mut table = Json::Null;
    for heading in [
        "Idioma de la ficha",
        "Langue de la fiche",
        "Sprache des Blatts",
        "Język karty",
        "Мова аркуша",
        "لغة الورقة",
    ] {
        let request = class_list(&mut editor, &format!("Name,{heading}\n{rows}"), Json::Null);
        table = call(&mut editor, "readClass", request);
        assert_eq!(each(&table["rows"]), json!([null, "es", null, "Elvish", "fr"]), "{heading}");
    }
    assert_eq!(
        [&table["problems"][0]["row"], &table["problems"][0]["severity"]],
        [&json!(4), &json!("error")]
    );

    let mut choices = table["choices"].take();
    choices["languages"] = json!({ "4": "pl", "5": "" });
    let list = class_list(&mut editor, &format!("Name,Sheet language\n{rows}"), choices);
    let yaml = "title: {en: Towers, es: Torres}\npuzzles: [{kind: minimum-moves, discs: 3..9}]";
    let request = json!({ "name": "s", "yaml": yaml, "classList": list, "spares": 0 });
    let built = call(&mut editor, "build", request);
    assert_eq!(each(&built["summary"]["sheets"]), json!(["es", "en-GB", "pl", "en-GB"]));
    let warning = &built["problems"][0];
    assert_eq!([&warning["key"], &warning["languages"]], [&json!("title"), &json!(["pl"])]);
}

#[test]
fn a_mistake_in_one_language_is_placed_there() {
    let built = build(&mut editor(), &NOTE.replace("Por parejas", "![](falta.png)"));
    let problem = &built["problems"][0];
    assert_eq!([&problem["key"], &problem["innerKey"]], [&json!("note"), &json!("es")]);
}
