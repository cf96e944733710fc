//! The playable board: one web page that carries its games, their distances and its words.

mod menu;
mod messages;
mod task;

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::diagnostic::{Outcome, Problem};
use crate::generate::ClassSet;
use crate::generate::board::{Branch, Game, GameId, Games};
use crate::hanoi::{Journey, Move, Position, Rules};
use crate::locale::Phrasebook;
use menu::{FreePlay, Menu, SheetMenu};
use messages::{ByName, ScriptWords};
use task::Task;

pub(crate) struct BoardPage {
    pub(crate) data: ScriptData,
    /// What was left out and why, for the teacher.
    pub(crate) notes: Vec<Problem>,
}

/// What the page's script reads. Teachers' copies of the script rely on every field's name.
#[derive(Serialize)]
pub(crate) struct ScriptData {
    sheets: Vec<SheetMenu>,
    games: Vec<ScriptGame>,
    forks: Vec<Vec<u32>>,
    /// What the first pegs are called, if not by their letters.
    peg_names: Vec<String>,
    /// In the key's language, as the `games` are.
    #[serde(flatten)]
    pub(crate) usual: Wording,
    other_languages: Vec<OtherLanguage>,
}

/// What the page says in one language, whatever the game.
#[derive(Serialize)]
pub(crate) struct Wording {
    pub(crate) language: String,
    pub(crate) direction: &'static str,
    pub(crate) title: String,
    pub(crate) labels: ByName<String>,
    words: ScriptWords,
    free: Vec<FreePlay>,
}

impl Wording {
    fn new(set: &ClassSet, games: &Games, phrasebook: &Phrasebook) -> Outcome<Self> {
        Ok(Self {
            language: phrasebook.language.tag.clone(),
            direction: phrasebook.language.direction.name(),
            title: set.title_for(phrasebook)?,
            labels: messages::labels(phrasebook)?,
            words: messages::for_script(phrasebook)?,
            free: menu::free_play(games, phrasebook)?,
        })
    }
}

#[derive(Serialize)]
struct OtherLanguage {
    #[serde(flatten)]
    wording: Wording,
    /// Only those that can be chosen in this language.
    games: BTreeMap<GameId, Task>,
}

#[derive(Serialize)]
struct ScriptGame {
    pegs: usize,
    rules: Rules,
    /// The ways that a disc may travel, such as `AB`.
    ways: Vec<String>,
    /// The index of each disc's peg, smallest disc first.
    start: Vec<usize>,
    goal: Vec<usize>,
    table: Branch,
    #[serde(flatten)]
    task: Task,
}

/// A move as the script knows it, whatever the pegs are called.
fn letters(way: Move) -> String {
    format!("{}{}", way.from, way.to)
}

impl ScriptGame {
    fn new(game: &Game, phrasebook: &Phrasebook) -> Outcome<Self> {
        let Journey { variant, start, goal } = &game.journey;
        let pegs = |position: &Position| position.pegs().iter().map(|peg| peg.index()).collect();
        Ok(Self {
            pegs: variant.pegs,
            rules: variant.rules,
            ways: variant.ways().map(letters).collect(),
            start: pegs(start),
            goal: pegs(goal),
            table: game.table,
            task: Task::new(&game.journey, phrasebook)?,
        })
    }
}

fn other_languages(set: &ClassSet, games: &Games, menu: &Menu) -> Outcome<Vec<OtherLanguage>> {
    let mut others = Vec::new();
    for phrasebook in set.languages.all().into_iter().skip(1) {
        let sheets = menu.sheets.iter().filter(|sheet| sheet.language == phrasebook.language.tag);
        let wording = Wording::new(set, games, phrasebook)?;
        let free = wording.free.iter().flat_map(FreePlay::games);
        let ids = BTreeSet::from_iter(sheets.flat_map(SheetMenu::games).chain(free));
        let task = |id| Ok((id, Task::new(&games.get(id).journey, phrasebook)?));
        let games = ids.into_iter().map(task).collect::<Outcome<_>>()?;
        others.push(OtherLanguage { wording, games });
    }
    Ok(others)
}

pub(crate) fn page(set: &ClassSet, games: &Games) -> Outcome<BoardPage> {
    let (menu, phrasebook) = (Menu::new(set, games)?, &set.phrasebook);
    let worded = games.list.iter().map(|game| ScriptGame::new(game, phrasebook));
    let data = ScriptData {
        games: worded.collect::<Outcome<_>>()?,
        forks: games.forks(),
        peg_names: phrasebook.peg_names.given().to_vec(),
        usual: Wording::new(set, games, phrasebook)?,
        other_languages: other_languages(set, games, &menu)?,
        sheets: menu.sheets,
    };
    Ok(BoardPage { data, notes: menu.notes })
}
