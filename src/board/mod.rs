//! The playable board: one web page that carries its games, their distances and its words.

mod games;
mod menu;
mod tables;
mod words;

use serde_json::json;
use tera::{Context, Value};

use crate::error::Result;
use crate::job::Job;
use crate::output::File;
use games::Games;
use menu::Menu;

pub(crate) fn file(job: &Job, name: &str) -> Result<File> {
    let mut games = Games::new(job);
    let menu = Menu::new(job, &mut games)?;
    let data = json!({
        "sheets": menu.sheets,
        "free": menu.free,
        "games": games.described,
        "forks": games.tables.forks(),
        "words": words::for_script(&job.wording)?,
    });
    // No text within may end the script element that holds it.
    let data = data.to_string().replace('<', "\\u003c");

    let mut context = Context::new();
    context.insert("title", &job.title);
    context.insert("language", &job.wording.language.tag);
    context.insert("words", &words::labels(&job.wording)?);
    context.insert_value("data", Value::safe_string(&data));
    let page = job.templates.shell("board.html", &context)?;
    Ok(File { notes: menu.notes, ..File::new(format!("{name}-board.html"), page) })
}
