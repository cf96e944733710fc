//! What the player can choose from: each sheet's questions, and free play.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::diagnostic::english::listed;
use crate::diagnostic::{Outcome, Problem};
use crate::generate::ClassSet;
use crate::generate::board::{
    FREE_VARIANTS, GameId, Games, LeftOut, free_journeys, sheet_journeys,
};
use crate::generate::draw::{DrawnSheet, Who};
use crate::hanoi::Journey;
use crate::locale::Facts;
use crate::question::facts;

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct MenuEntry {
    label: String,
    game: GameId,
}

/// A sheet's games, or the towers of one kind of free play.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct MenuList {
    label: String,
    choices: Vec<MenuEntry>,
}

#[derive(Default)]
pub(super) struct Menu {
    pub(super) sheets: Vec<MenuList>,
    pub(super) free: Vec<MenuList>,
    /// What was left out and why, for the teacher.
    pub(super) notes: Vec<Problem>,
    /// The numbers of the questions that can be played on some sheet, and of those that cannot.
    offered: BTreeSet<usize>,
    left_out: BTreeMap<LeftOut, BTreeSet<usize>>,
}

impl Menu {
    pub(super) fn new(set: &ClassSet, games: &Games) -> Outcome<Self> {
        let mut menu = Self::default();
        menu.add_free_play(set, games)?;
        for sheet in &set.sheets {
            menu.add_sheet(set, sheet, games)?;
        }
        menu.note_questions_left_out();

        if set.sheets.iter().any(|sheet| sheet.recipient.student().is_some()) {
            // Pupils look for their codes, and the order of the roster is nobody's business.
            menu.sheets.sort();
            menu.sheets.dedup();
        }
        if menu.sheets.windows(2).all(|pair| pair[0].choices == pair[1].choices) {
            menu.sheets.truncate(1);
        }
        Ok(menu)
    }

    fn add_free_play(&mut self, set: &ClassSet, games: &Games) -> Outcome<()> {
        let mut cut_short = None;
        for variant in FREE_VARIANTS {
            let mut choices = Vec::new();
            for journey in free_journeys(variant) {
                let scope = set.phrasebook.with(Facts::one("discs", journey.discs()));
                match games.id(&journey) {
                    Ok(game) => {
                        choices.push(MenuEntry { label: scope.plain("board.md#size")?, game })
                    }
                    Err(why) => cut_short = Some(why),
                }
            }
            if !choices.is_empty() {
                let label =
                    set.phrasebook.with(facts::variant(variant)).plain("board.md#free-game")?;
                self.free.push(MenuList { label, choices });
            }
        }
        self.notes.extend(cut_short.map(|why| note("the larger towers of free play", why)));
        Ok(())
    }

    fn add_sheet(&mut self, set: &ClassSet, sheet: &DrawnSheet, games: &Games) -> Outcome<()> {
        let mut found: Vec<(GameId, &Journey, Vec<usize>)> = Vec::new();
        for (number, journey) in sheet_journeys(set, sheet) {
            match games.id(journey) {
                Ok(game) => {
                    self.offered.insert(number);
                    match found.iter_mut().find(|(other, ..)| *other == game) {
                        Some((.., numbers)) => numbers.push(number),
                        None => found.push((game, journey, vec![number])),
                    }
                }
                Err(why) => self.left_out.entry(why).or_default().extend([number]),
            }
        }
        let choice = |(game, journey, numbers)| {
            let scope = set.phrasebook.with(facts::journey(journey)).and("numbers", numbers);
            Ok(MenuEntry { label: scope.plain("board.md#question")?, game })
        };
        let version =
            if let Who::Version(number) = sheet.recipient.who { Some(number) } else { None };
        let scope = set.phrasebook.with(Facts::one("version", version).and("code", &sheet.code));
        self.sheets.push(MenuList {
            label: scope.plain("board.md#sheet-name")?,
            choices: found.into_iter().map(choice).collect::<Outcome<_>>()?,
        });
        Ok(())
    }

    fn note_questions_left_out(&mut self) {
        for (&why, numbers) in &self.left_out {
            let noun = if numbers.len() == 1 { "question" } else { "questions" };
            let name = |number: &usize| {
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
