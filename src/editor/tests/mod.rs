mod calls;
mod edits;
mod forms;
mod languages;
mod marks;
mod parts;

use serde_json::{Value as Json, json};

use super::Editor;

fn editor() -> Editor {
    Editor::new(|_, _, _| {})
}

/// The reply, or else the problems.
fn try_call(editor: &mut Editor, name: &str, request: Json) -> Result<Json, Json> {
    serde_json::from_str(&editor.call(&json!({ name: request }).to_string())).unwrap()
}

fn call(editor: &mut Editor, name: &str, request: Json) -> Json {
    try_call(editor, name, request).unwrap()
}

fn edited(yaml: &str, edit: Json) -> String {
    let reply = call(&mut editor(), "edit", json!({ "yaml": yaml, "edits": [edit] }));
    reply.as_str().unwrap().to_owned()
}

fn build(editor: &mut Editor, yaml: &str) -> Json {
    call(editor, "build", json!({ "name": "s", "yaml": yaml, "spares": 0 }))
}

fn class_list(editor: &mut Editor, text: &str, choices: Json) -> Json {
    json!({ "file": { "name": "made-up.csv", "bytes": editor.attach(text.into()) }, "choices": choices })
}
