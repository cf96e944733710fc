//! Calls, with the pegs named as on the page.

use super::Pegs;
use super::text::{is_digit, unnumbered};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::{Call, Peg};
use crate::input::read::Calls;

/// Letters that stand in for names such as `Far left`, which are not one word.
const STAND_INS: [&str; 3] = ["ⓐ", "ⓑ", "ⓒ"];

pub(crate) fn calls(text: &str, pegs: &Pegs) -> Outcome<Vec<Call>> {
    if text.contains('…') || text.contains("...") {
        return Err(Problem::new("this leaves some of its calls out").hint("write each of them"));
    }
    let mut text = unnumbered(text);
    for (name, peg) in &pegs.names {
        let is_one_word = name.chars().all(char::is_alphabetic) || name.chars().all(is_digit);
        if let Some(stand_in) = STAND_INS.get(peg.index()).filter(|_| !is_one_word) {
            text = text.replace(name, &format!(" {stand_in} "));
        }
    }
    let named = |word: &str| {
        let stood_for = STAND_INS.iter().position(|it| *it == word).map(Peg::from_index);
        stood_for.or_else(|| pegs.named(word)).filter(|&peg| peg <= Peg::C)
    };
    Ok(Calls::parse(&text, named)?.0)
}
