//! The playable board: one web page that carries its games, their distances and its words.

mod games;
mod menu;
mod messages;
mod tables;

use serde_json::{Map, Value as Json, json};

use crate::diagnostic::{Outcome, Problem};
use crate::generate::ClassSet;
use games::Games;
use menu::Menu;

pub(crate) struct BoardPage {
    pub(crate) title: String,
    pub(crate) language: String,
    pub(crate) labels: Map<String, Json>,
    /// What the page's script reads.
    pub(crate) data: Json,
    /// What was left out and why, for the teacher.
    pub(crate) notes: Vec<Problem>,
}

pub(crate) fn page(set: &ClassSet) -> Outcome<BoardPage> {
    let mut games = Games::new(set);
    let menu = Menu::new(set, &mut games)?;
    let data = json!({
        "sheets": menu.sheets,
        "free": menu.free,
        "games": games.described,
        "forks": games.tables.forks(),
        "words": messages::for_script(&set.phrasebook)?,
    });
    Ok(BoardPage {
        title: set.title.clone(),
        language: set.phrasebook.language.tag.clone(),
        labels: messages::labels(&set.phrasebook)?,
        data,
        notes: menu.notes,
    })
}
