//! The JSON Schema of a spec, from the same keys that read one.

use serde_json::{Value as Json, json};

use super::page::FIELDS;
use super::{FORMAT, KEYS, KIND, PARTS, Sort, heads, is_translatable};
use crate::document::PartLetter;
use crate::hanoi::MAX_DISCS;
use crate::input::read::{ALIASES, AnyKey, Control};
use crate::question::kinds::KINDS;

/// A value's clean spellings.
fn value(control: &Control) -> Json {
    let matching = |pattern: &str| json!({ "type": "string", "pattern": pattern });
    let any_of = |options: &[Json]| json!({ "anyOf": options });
    match control {
        // YAML reads `2027` and `true` as other things, but here they are text as typed.
        Control::Line | Control::Prose | Control::Picture | Control::Font | Control::Hint => {
            json!({ "type": ["string", "number", "boolean"] })
        }
        Control::Flag => json!({ "type": "boolean" }),
        Control::Word { words, .. } => json!({ "enum": words }),
        Control::Number { least, most: None, .. } => any_of(&[
            json!({ "type": "integer", "minimum": least }),
            matching(r"^[0-9]+( *\.\. *[0-9]+)?$"),
        ]),
        Control::Number { least, most, range } => {
            let one = json!({ "type": "integer", "minimum": least, "maximum": most });
            if *range { any_of(&[one, matching(r"^[0-9]+ *\.\. *[0-9]+$")]) } else { one }
        }
        Control::Decimal { least, most } => {
            json!({ "type": "number", "minimum": least, "maximum": most })
        }
        Control::Rate => any_of(&[
            json!({ "type": "number", "exclusiveMinimum": 0 }),
            matching(r"^[0-9]+((/|\.|\.\.)[0-9]+)?$"),
        ]),
        Control::Time => json!({ "type": "string" }),
        Control::Position { .. } => {
            let peg = json!({ "enum": ["A", "B", "C", "D", "E", "F"] });
            let disc = json!({ "type": "integer", "minimum": 1, "maximum": MAX_DISCS });
            let discs = json!({ "type": "array", "items": disc, "uniqueItems": true });
            let stack = any_of(&[disc, discs]);
            let pegs =
                json!({ "type": "object", "propertyNames": peg, "additionalProperties": stack });
            any_of(&[peg, pegs])
        }
        Control::Move => matching("^[A-F] *(>|->|→|to) *[A-F]$"),
        Control::Game => {
            let one = value(&Control::Move);
            let several = json!({ "type": "array", "items": one, "minItems": 1 });
            any_of(&[one, several])
        }
        Control::List { item, most } => any_of(&[
            value(item),
            json!({ "type": "array", "items": value(item), "minItems": 1, "maxItems": most }),
        ]),
        Control::OrRandom { given } => any_of(&[value(given), json!({ "const": "random" })]),
        Control::Either { options } => any_of(&Vec::from_iter(options.iter().map(value))),
        Control::Answer => json!({}),
    }
}

/// A key's value, which for the teacher's own words may be given once for each language.
fn in_languages(key: &dyn AnyKey) -> Json {
    let or_each = |once: Json| {
        let tags = json!({ "pattern": "^[a-z]{2,3}(-[A-Za-z0-9]+)*$" });
        let each = json!({ "type": "object", "propertyNames": tags, "additionalProperties": once });
        json!({ "anyOf": [once, each] })
    };
    let mut once = value(&key.control());
    if key.name() == FIELDS.name {
        once["anyOf"][1]["items"] = or_each(value(&Control::Line));
    }
    if is_translatable(key) { or_each(once) } else { once }
}

fn object(keys: &[&dyn AnyKey]) -> Json {
    let property = |key: &&dyn AnyKey| {
        let (name, mut schema) = (key.name(), in_languages(*key));
        schema["description"] =
            format!("{} For example, {name}: {}", key.about(), key.example()).into();
        (name.to_owned(), schema)
    };
    let properties = serde_json::Map::from_iter(keys.iter().map(property));
    // As patterns, a key's other names are accepted but not offered.
    let aliases =
        serde_json::Map::from_iter(ALIASES.iter().filter_map(|(alias, name)| {
            Some((format!("^{alias}$"), properties.get(*name)?.clone()))
        }));
    json!({
        "type": "object",
        "properties": properties,
        "patternProperties": aliases,
        "additionalProperties": false,
    })
}

/// An editor that knows which sort of entry it is in can offer just that sort's keys.
fn when(head: &str, value: Option<&str>, keys: &[&dyn AnyKey]) -> Json {
    let mut test = json!({ "required": [head] });
    if let Some(value) = value {
        test["properties"] = json!({ head: { "const": value } });
    }
    json!({ "if": test, "then": object(keys) })
}

/// An item of a list, which one of `heads` says is one of `sorts`.
fn item(heads: &[&dyn AnyKey], sorts: impl Iterator<Item = Json>) -> Json {
    let mut item = json!({ "type": "object", "properties": object(heads)["properties"] });
    item["properties"]["kind"]["oneOf"] =
        KINDS.iter().map(|kind| json!({ "const": kind.name, "description": kind.about })).collect();
    item["anyOf"] = heads.iter().map(|head| json!({ "required": [head.name()] })).collect();
    item["allOf"] = sorts.collect();
    item
}

pub(crate) fn schema() -> Json {
    let sorts = Sort::all();
    let as_entry = |sort: &Sort| when(sort.head.name(), sort.word, &sort.keys);
    let as_part = |sort: &Sort| when(sort.head.name(), sort.word, &sort.part_keys);
    let mut entry = item(&Vec::from_iter(heads()), sorts.iter().map(as_entry));
    let part = item(&[&KIND], sorts.iter().filter(|sort| !sort.part_keys.is_empty()).map(as_part));
    let parts = &mut entry["properties"][PARTS.name];
    (parts["type"], parts["minItems"], parts["items"]) = ("array".into(), 1.into(), part);
    parts["maxItems"] = PartLetter::all().count().into();

    let mut spec = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A worksheet spec",
        "required": ["puzzles"],
    });
    for (name, value) in object(&KEYS).as_object().into_iter().flatten() {
        spec[name] = value.clone();
    }
    spec["properties"]["format"]["maximum"] = FORMAT.into();
    let puzzles = &mut spec["properties"]["puzzles"];
    (puzzles["type"], puzzles["minItems"], puzzles["items"]) = ("array".into(), 1.into(), entry);
    spec
}
