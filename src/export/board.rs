//! The playable board as one web page.

use tera::{Context, Value};

use crate::compose::board::BoardPage;
use crate::diagnostic::Result;
use crate::host::File;
use crate::locale::templates::Templates;

pub(crate) fn file(page: &BoardPage, name: &str, templates: &Templates) -> Result<File> {
    // No text within may end the script element that holds it.
    let data =
        serde_json::to_string(&page.data).expect("every key is a string").replace('<', "\\u003c");

    let (usual, mut context) = (&page.data.usual, Context::new());
    context.insert("title", &usual.title);
    context.insert("language", &usual.language);
    context.insert("direction", usual.direction);
    context.insert("words", &usual.labels);
    context.insert_value("data", Value::safe_string(&data));
    let html = templates.shell("board.html", &context)?;
    Ok(File { notes: page.notes.clone(), ..File::new(format!("{name}-board.html"), html) })
}
