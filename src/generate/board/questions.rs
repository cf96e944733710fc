//! The game that each question of a sheet asks about.

use crate::document::QuestionLabel;
use crate::generate::ClassSet;
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::hanoi::{Journey, Move};

pub(crate) struct QuestionGame<'a> {
    pub(crate) label: QuestionLabel,
    pub(crate) journey: Journey,
    /// Moves that the question lists for the pupil to study.
    pub(crate) moves: &'a [Move],
}

/// In the order printed.
pub(crate) fn question_games<'a>(
    set: &'a ClassSet,
    sheet: &'a DrawnSheet,
) -> impl Iterator<Item = QuestionGame<'a>> {
    sheet.numbered().flat_map(|parts| under_one_number(set, parts))
}

/// Parts are told apart only if they ask about different games.
fn under_one_number<'a>(set: &ClassSet, parts: &'a [DrawnQuestion]) -> Vec<QuestionGame<'a>> {
    let mut games = Vec::from_iter(parts.iter().filter_map(|part| own_game(set, part)));
    if games.is_empty() {
        games.extend(stem_game(set, &parts[0]));
    }
    if games.iter().all(|game| game.journey == games[0].journey && game.moves == games[0].moves) {
        games.truncate(1);
        games.iter_mut().for_each(|game| game.label.part = None);
    }
    games
}

/// A question that names no number of discs has only a sample tower for its picture.
fn own_game<'a>(set: &ClassSet, drawn: &'a DrawnQuestion) -> Option<QuestionGame<'a>> {
    let question = set.spec.entries[drawn.entry].question()?;
    question.setting.has_discs().then(|| QuestionGame {
        label: drawn.label,
        journey: drawn.solved.asked_game(),
        moves: &drawn.solved.ask.game,
    })
}

fn stem_game<'a>(set: &ClassSet, first: &DrawnQuestion) -> Option<QuestionGame<'a>> {
    let stem = set.spec.entries[first.entry].opening()?;
    let game = || QuestionGame { label: first.label, journey: first.game().clone(), moves: &[] };
    stem.setting.has_discs().then(game)
}
