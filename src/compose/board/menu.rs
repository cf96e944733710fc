//! What the player can choose from: each sheet's questions, and free play.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::letters;
use crate::compose::{Composer, Layout};
use crate::diagnostic::english::listed;
use crate::diagnostic::{Outcome, Problem};
use crate::document::QuestionLabel;
use crate::generate::ClassSet;
use crate::generate::board::{
    FREE_VARIANTS, GameId, Games, LeftOut, QuestionGame, free_journeys, question_games,
};
use crate::generate::draw::{DrawnSheet, Who};
use crate::locale::{Facts, Phrasebook};
use crate::question::facts;

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct SheetMenu {
    code: String,
    pub(super) language: String,
    label: String,
    version: Option<usize>,
    choices: Vec<QuestionEntry>,
}

impl SheetMenu {
    pub(super) fn games(&self) -> impl Iterator<Item = GameId> {
        self.choices.iter().map(|choice| choice.game)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct QuestionEntry {
    label: String,
    game: GameId,
    /// As a link names it: `2` or `2b`.
    question: String,
    /// Moves that the question lists, such as `ACAB`.
    #[serde(skip_serializing_if = "String::is_empty")]
    moves: String,
}

impl QuestionEntry {
    fn new(asked: &QuestionGame, game: GameId, composer: Composer) -> Outcome<Self> {
        let QuestionLabel { number, part } = asked.label;
        let facts = facts::journey(&asked.journey)
            .and("numbers", [number])
            .and("label", composer.label(asked.label)?);
        Ok(Self {
            label: composer.phrasebook.with(facts).plain("board.md#question")?,
            game,
            question: part.map_or(number.to_string(), |part| format!("{number}{part}")),
            moves: asked.moves.iter().copied().map(letters).collect(),
        })
    }
}

/// The towers of one kind of free play.
#[derive(Serialize)]
pub(super) struct FreePlay {
    label: String,
    choices: Vec<TowerEntry>,
}

#[derive(Serialize)]
struct TowerEntry {
    label: String,
    game: GameId,
}

impl FreePlay {
    pub(super) fn games(&self) -> impl Iterator<Item = GameId> {
        self.choices.iter().map(|choice| choice.game)
    }
}

pub(super) fn free_play(games: &Games, phrasebook: &Phrasebook) -> Outcome<Vec<FreePlay>> {
    let mut free = Vec::new();
    for variant in FREE_VARIANTS {
        let mut choices = Vec::new();
        for journey in free_journeys(variant) {
            let Ok(game) = games.id(&journey) else { continue };
            let scope = phrasebook.with(Facts::one("discs", journey.discs()));
            choices.push(TowerEntry { label: scope.plain("board.md#size")?, game });
        }
        if !choices.is_empty() {
            let label = phrasebook.with(facts::variant(variant)).plain("board.md#free-game")?;
            free.push(FreePlay { label, choices });
        }
    }
    Ok(free)
}

#[derive(Default)]
pub(super) struct Menu {
    pub(super) sheets: Vec<SheetMenu>,
    /// What was left out and why, for the teacher.
    pub(super) notes: Vec<Problem>,
    /// The questions that can be played on some sheet, and those that cannot.
    offered: BTreeSet<QuestionLabel>,
    left_out: BTreeMap<LeftOut, BTreeSet<QuestionLabel>>,
}

impl Menu {
    pub(super) fn new(set: &ClassSet, games: &Games) -> Outcome<Self> {
        let mut menu = Self::default();
        let towers = FREE_VARIANTS.into_iter().flat_map(free_journeys);
        let cut_short = towers.filter_map(|journey| games.id(&journey).err()).max();
        menu.notes.extend(cut_short.map(|why| note("the larger towers of free play", why)));
        let tags = set.sheets.iter().map(|sheet| &set.languages.of(sheet).language.tag);
        let is_mixed = BTreeSet::from_iter(tags).len() > 1;
        for sheet in &set.sheets {
            menu.add_sheet(set, sheet, games, is_mixed)?;
        }
        menu.note_questions_left_out();

        if set.sheets.iter().any(|sheet| sheet.recipient.student().is_some()) {
            // Pupils look for their codes, and the order of the roster is nobody's business.
            menu.sheets.sort();
            menu.sheets.dedup();
        }
        if !is_mixed && menu.sheets.windows(2).all(|pair| pair[0].choices == pair[1].choices) {
            menu.sheets.truncate(1);
        }
        Ok(menu)
    }

    /// In a class of mixed languages, pupils with one code may need different entries.
    fn add_sheet(
        &mut self,
        set: &ClassSet,
        sheet: &DrawnSheet,
        games: &Games,
        is_mixed: bool,
    ) -> Outcome<()> {
        let composer = Composer::new(set, Layout::default()).addressing(sheet);
        let mut choices = Vec::new();
        for asked in question_games(set, sheet) {
            match games.id(&asked.journey) {
                Ok(game) => {
                    self.offered.insert(asked.label);
                    choices.push(QuestionEntry::new(&asked, game, composer)?);
                }
                Err(why) => self.left_out.entry(why).or_default().extend([asked.label]),
            }
        }
        let version =
            if let Who::Version(number) = sheet.recipient.who { Some(number) } else { None };
        let (code, language) = (sheet.code.clone(), &composer.phrasebook.language);
        let scope = composer.phrasebook.with(Facts::one("version", version).and("code", &code));
        let mut label = scope.plain("board.md#sheet-name")?;
        if is_mixed {
            label = format!("{label} · {}", language.name);
        }
        self.sheets.push(SheetMenu {
            code,
            language: language.tag.clone(),
            label,
            version,
            choices,
        });
        Ok(())
    }

    fn note_questions_left_out(&mut self) {
        for (&why, numbers) in &self.left_out {
            let noun = if numbers.len() == 1 { "question" } else { "questions" };
            let name = |number: &QuestionLabel| {
                let some = if self.offered.contains(number) { " (on some sheets)" } else { "" };
                format!("{number}{some}")
            };
            let numbers = listed(numbers.iter().map(name), "and");
            self.notes.push(note(&format!("{noun} {numbers}"), why));
        }
    }
}

fn note(what: &str, why: LeftOut) -> Problem {
    Problem::note(format!("The board leaves out {what}: {}.", why.reason()))
}
