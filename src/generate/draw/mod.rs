//! From a spec's entries to each sheet's solved puzzles.
//!
//! Teachers reprint from a seed years later. Whatever decides a draw, here or in a kind, is fixed
//! for ever, and is pinned by the frozen specs in `tests/frozen`.

mod choices;
mod class;
mod code;
mod generator;
mod slots;
mod supply;
mod warnings;

use std::sync::Arc;

pub(crate) use choices::Choice;
pub(crate) use class::{Class, Holder, Who};
pub(crate) use generator::Dealer;
pub(crate) use warnings::warnings;

use super::Solved;

/// One sheet's puzzles.
pub(crate) struct Hand {
    pub(crate) holder: Holder,
    /// In the order printed.
    pub(crate) dealt: Vec<Dealt>,
    /// Printed on the sheet and on its key.
    pub(crate) code: String,
}

impl Hand {
    /// Equal for two sheets that have the same questions and options.
    pub(crate) fn contents(&self) -> String {
        code::contents(&self.dealt)
    }
}

#[derive(Clone)]
pub(crate) struct Dealt {
    /// Its entry's index in the spec.
    pub(crate) entry: usize,
    pub(crate) solved: Arc<Solved>,
    /// Empty unless it is multiple choice.
    pub(crate) choices: Vec<Choice>,
}

impl Dealt {
    /// The letter of the right option.
    pub(crate) fn correct(&self) -> Option<char> {
        self.choices.iter().find(|choice| choice.error.is_none()).map(|choice| choice.letter)
    }
}
