//! What the board says above a game.

use serde::Serialize;

use crate::diagnostic::Outcome;
use crate::document::Direction;
use crate::hanoi::{Journey, Variant};
use crate::locale::Phrasebook;
use crate::question::facts;

#[derive(Serialize)]
pub(super) struct Task {
    task: String,
    rule: String,
}

impl Task {
    pub(super) fn new(journey: &Journey, phrasebook: &Phrasebook) -> Outcome<Self> {
        let scope = phrasebook.with(facts::journey(journey));
        let rule = scope.text("board.md#rule")?;
        let rule = match phrasebook.language.direction {
            Direction::LeftToRight => rule.wrappable(),
            Direction::RightToLeft => {
                with_pegs_in_order(&rule.plain(), journey.variant, phrasebook)
            }
        };
        Ok(Self { task: scope.text("board.md#task")?.wrappable(), rule })
    }
}

/// From right to left, a browser would reverse `1 → 2 → 3` but not its arrows.
fn with_pegs_in_order(rule: &str, variant: Variant, phrasebook: &Phrasebook) -> String {
    let row = Vec::from_iter(variant.all_pegs().map(|peg| phrasebook.peg_names.of(peg)));
    let circuit = [&row[..], &row[..1]].concat();
    [(circuit, " → "), (row, " ↔ ")].iter().fold(rule.to_owned(), |rule, (names, arrow)| {
        let apart = Vec::from_iter(names.iter().map(|name| format!("\u{2068}{name}\u{2069}")));
        rule.replace(&names.join(arrow), &format!("\u{2066}{}\u{2069}", apart.join(arrow)))
    })
}
