//! The JSON Schema of a spec, from the same keys that read one.

use serde_json::{Value as Json, json};

use super::{FORMAT, KEYS, panel, question};
use crate::input::read::{AnyKey, Word};
use crate::question::kinds::KINDS;
use crate::question::panels::Show;

fn object(keys: &[&dyn AnyKey]) -> Json {
    let properties: serde_json::Map<_, _> =
        keys.iter().map(|key| (key.name().to_owned(), key.schema())).collect();
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// An editor that knows which sort of entry it is in can offer just that sort's keys.
fn when(head: &str, value: Option<&str>, keys: &[&dyn AnyKey]) -> Json {
    let mut test = json!({ "required": [head] });
    if let Some(value) = value {
        test["properties"] = json!({ head: { "const": value } });
    }
    json!({ "if": test, "then": object(keys) })
}

pub(crate) fn schema() -> Json {
    let heads = [&[&question::KIND as &dyn AnyKey][..], &panel::HEADS].concat();
    let mut entry = json!({ "type": "object", "properties": object(&heads)["properties"] });
    entry["properties"]["kind"]["oneOf"] =
        KINDS.iter().map(|kind| json!({ "const": kind.name, "description": kind.about })).collect();
    entry["anyOf"] = heads.iter().map(|head| json!({ "required": [head.name()] })).collect();

    let kinds = KINDS.iter().map(|kind| when("kind", Some(kind.name), &question::keys(kind)));
    let shows =
        Show::words().into_iter().map(|(word, show)| when("show", Some(word), &show.keys()));
    let others = panel::HEADS.into_iter().filter(|head| head.name() != "show");
    let others = others.map(|head| when(head.name(), None, &panel::with_common_keys(vec![head])));
    entry["allOf"] = kinds.chain(shows).chain(others).collect();

    let mut spec = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A worksheet spec",
        "required": ["puzzles"],
    });
    for (name, value) in object(KEYS).as_object().into_iter().flatten() {
        spec[name] = value.clone();
    }
    spec["properties"]["format"]["maximum"] = FORMAT.into();
    let puzzles = &mut spec["properties"]["puzzles"];
    (puzzles["type"], puzzles["minItems"], puzzles["items"]) = ("array".into(), 1.into(), entry);
    spec
}
