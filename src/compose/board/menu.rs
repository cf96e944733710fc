//! What the player can choose from: each sheet's questions, and free play.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::json;

use super::games::{GameId, Games, LeftOut};
use crate::diagnostic::Problem;
use crate::diagnostic::english::listed;
use crate::diagnostic::{Outcome, Remedy};
use crate::generate::ClassSet;
use crate::generate::draw::{DrawnQuestion, DrawnSheet, Who};
use crate::hanoi::{Journey, Move, Peg, Rules, Variant};
use crate::question::facts;

const FREE_DISCS: RangeInclusive<usize> = 3..=10;
const FREE_VARIANTS: [Variant; 4] = [
    Variant::CLASSIC,
    Variant { pegs: 4, rules: Rules::Classic },
    Variant { pegs: 3, rules: Rules::Adjacent },
    Variant { pegs: 3, rules: Rules::Cyclic },
];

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
    pub(super) fn new(set: &ClassSet, games: &mut Games) -> Outcome<Self> {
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
        if games.described.is_empty() {
            return Err(Problem::too_large("the search limit leaves no game for the board")
                .hint("leave the limit at its default")
                .remedy(Remedy::HigherSearchLimit));
        }
        Ok(menu)
    }

    fn add_free_play(&mut self, set: &ClassSet, games: &mut Games) -> Outcome<()> {
        let mut cut_short = None;
        for variant in FREE_VARIANTS {
            let mut choices = Vec::new();
            for discs in FREE_DISCS {
                let way = Move { from: Peg::A, to: variant.last_peg() };
                let scope = set.phrasebook.with(&json!({ "discs": discs }));
                match games.add(&Journey::of_tower(variant, discs, way))? {
                    Ok(game) => {
                        choices.push(MenuEntry { label: scope.plain("board.md#size")?, game })
                    }
                    Err(why) => cut_short = Some(why),
                }
            }
            if !choices.is_empty() {
                let label =
                    set.phrasebook.with(&facts::variant(variant)).plain("board.md#free-game")?;
                self.free.push(MenuList { label, choices });
            }
        }
        self.notes.extend(cut_short.map(|why| note("the larger towers of free play", why)));
        Ok(())
    }

    fn add_sheet(&mut self, set: &ClassSet, sheet: &DrawnSheet, games: &mut Games) -> Outcome<()> {
        let mut found: Vec<(GameId, &Journey, Vec<usize>)> = Vec::new();
        for (number, drawn) in
            (1..).zip(&sheet.questions).filter(|(_, drawn)| is_a_game(set, drawn))
        {
            let journey = &drawn.solved.journey;
            match games.add(journey)? {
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
            let scope = set.phrasebook.with(&facts::journey(journey)).and("numbers", numbers);
            Ok(MenuEntry { label: scope.plain("board.md#question")?, game })
        };
        let version =
            if let Who::Version(number) = sheet.recipient.who { Some(number) } else { None };
        let scope = set.phrasebook.with(&json!({ "version": version, "code": sheet.code }));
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

/// A question that names no number of discs has only a sample tower, for its picture.
fn is_a_game(set: &ClassSet, drawn: &DrawnQuestion) -> bool {
    set.spec.entries[drawn.entry].question().is_some_and(|question| question.setting.has_discs())
}

fn note(what: &str, why: LeftOut) -> Problem {
    Problem::note(format!("The board leaves out {what}: {}.", why.reason()))
}
