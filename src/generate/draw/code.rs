//! The short code that ties a key to its questions.

use serde_json::json;

use super::DrawnQuestion;
use crate::question::chance::{Choose, Dice};

/// With no vowels it spells nothing, and with these digits nothing is mistaken for a letter.
const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXYZ";
const DIGITS: &[u8] = b"23456789";

/// The questions and their options, with no wording. Two sheets are the same if this is.
pub(super) fn contents(drawn: &[DrawnQuestion]) -> String {
    let puzzle = |drawn: &DrawnQuestion| {
        json!([
            drawn.solved.given,
            Vec::from_iter(drawn.choices.iter().map(|choice| choice.value.strings()))
        ])
    };
    json!(Vec::from_iter(drawn.iter().map(puzzle))).to_string()
}

/// One of about ten million. Its shape keeps a spreadsheet from reading it as a date or a number.
pub(super) fn code(drawn: &[DrawnQuestion]) -> String {
    let mut dice = Dice::new(&["code", &contents(drawn)]);
    [LETTERS, DIGITS, LETTERS, DIGITS, LETTERS, LETTERS]
        .iter()
        .map(|from| char::from(from[dice.index(from.len())]))
        .collect()
}
