//! Answers to multiple choice: an option's letter, its words, or both.

use super::read::{self, LETTERS};
use super::{Attempt, Lexicon, Marker, Reading, Typed, tidied};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::Count;
use crate::input::read::{BEFORE_A_LETTER, Topic};
use crate::question::Answer;
use crate::question::time::Spoken;

pub(crate) enum Chosen {
    /// By its index.
    Option(usize),
    /// An answer of the pupil's own, or none.
    Other(Attempt),
}

/// The index of the letter that the text starts with, whether a bracket or a stop sets that letter
/// apart, and the rest of the text.
fn lettered<'a>(text: &'a str, lexicon: Lexicon) -> Option<(usize, bool, &'a str)> {
    let openings = BEFORE_A_LETTER.iter().chain(&[":", "(", "["]);
    let text = openings.fold(text, |text, opening| text.trim_start_matches(opening).trim_start());
    let mut characters = text.chars();
    let index = lexicon.option(characters.next()?)?;
    let rest = Some(characters.as_str()).filter(|rest| !rest.starts_with(char::is_alphanumeric))?;
    let is_apart = rest.is_empty() || rest.starts_with([')', ']', '.']);
    Some((index, is_apart, rest.trim_start_matches([')', ']', '.', ':', '-', ' '])))
}

/// The index of the letter that ends `63 (b)`, `63, option b` or `63 b`, and the text before it.
fn lettered_last<'a>(text: &'a str, lexicon: Lexicon, option: &Answer) -> Option<(usize, &'a str)> {
    let text = text.trim_end_matches('.');
    let unclosed = text.strip_suffix([')', ']']);
    let mut characters = unclosed.unwrap_or(text).chars();
    // `2^(n)` ends in no option's letter.
    let last = characters.next_back().filter(|last| !matches!(last, 'g'..='z'))?;
    let index = lexicon.option(last)?;
    let before = characters.as_str().trim_end();
    let unworded = BEFORE_A_LETTER.iter().find_map(|word| before.strip_suffix(word));
    let rest = match unclosed {
        Some(_) => unworded.unwrap_or(before).strip_suffix(['(', '['])?,
        // After any other answer, a bare letter may be a peg or a unit.
        None if matches!(option, Answer::Number(_)) => {
            unworded.or(characters.as_str().strip_suffix(' '))?
        }
        None => unworded?,
    };
    Some((index, rest.trim_end_matches([' ', ',', ';'])))
}

/// Whether it is `a, c`, which may be two options as well as a move.
fn is_two_letters(text: &str, options: usize, lexicon: Lexicon) -> bool {
    let is_letter = |it: &str| {
        it.chars().count() == 1 && lettered(it, lexicon).is_some_and(|it| it.0 < options)
    };
    text.split_once(',').is_some_and(|(one, other)| is_letter(one) && is_letter(other.trim()))
}

/// Whether two answers are equal, or one as printed is a rounding of the other, so that they may not
/// both be options. Draws depend on this, so it is frozen.
pub(crate) fn are_alike(one: &Answer, other: &Answer) -> bool {
    match (one, other) {
        (Answer::Time(one, unit), Answer::Time(other, _)) => {
            Spoken::of(one, *unit).is_rounding_of(other)
                || Spoken::of(other, *unit).is_rounding_of(one)
        }
        _ => one == other,
    }
}

impl Marker<'_> {
    /// It is an error if it cannot be understood, or if its letter and its words disagree.
    pub(crate) fn choose(self, typed: Typed, options: &[&Answer]) -> Outcome<Chosen> {
        let lexicon = self.lexicon;
        let text = self.in_english(&tidied(typed)?.join(";"), Topic::Letter);
        let unread = || Problem::new(format!("`{text}` is not one of the options"));
        let by_value = |text: &str| {
            let attempt = self.read(Typed::Cell(text))?;
            let [Some(reading)] = &attempt[..] else { return Ok(Chosen::Other(attempt)) };
            for (index, option) in options.iter().enumerate() {
                if self.is(reading, option)? {
                    return Ok(Chosen::Option(index));
                }
            }
            // A small number that no option has may be the place of one.
            let is_place =
                |number: &Count| (1..=options.len()).any(|place| *number == place.into());
            match reading {
                Reading::Numbers(numbers) if numbers.iter().all(is_place) => Err(unread()),
                _ => Ok(Chosen::Other(attempt)),
            }
        };
        let by_letter = |index: usize, rest: &str| {
            let option = options.get(index).ok_or_else(unread)?;
            let agrees = read::is_empty(rest)
                || matches!(&self.read(Typed::Cell(rest))?[..], [Some(it)] if self.is(it, option)?);
            if agrees { Ok(Chosen::Option(index)) } else { Err(unread()) }
        };
        // An answer itself may start with a peg's letter, or with `f(n)`.
        let may_be_value = |index: usize, rest: &str| match options[0] {
            Answer::Move(_) => true,
            Answer::Position(_) => index >= LETTERS || !self.may_be_lettered(&text, rest),
            Answer::Formula(_) if rest.starts_with("(n)") => true,
            _ => index >= LETTERS,
        };
        let is_answer = |text| !read::is_empty(text) && self.read(Typed::Cell(text)).is_ok();
        if let Some((index, rest)) =
            lettered_last(&text, lexicon, options[0]).filter(|&(_, rest)| is_answer(rest))
        {
            return by_letter(index, rest);
        }
        if is_two_letters(&text, options.len(), lexicon) {
            return Err(unread());
        }
        match lettered(&text, lexicon) {
            // "y" and "n" are past the last option.
            Some((index, ..)) if index >= LETTERS && matches!(options[0], Answer::Verdict(_)) => {
                by_value(&text)
            }
            Some((index, false, rest)) if may_be_value(index, rest) => {
                by_value(&text).or_else(|_| by_letter(index, rest))
            }
            Some((index, _, rest)) => by_letter(index, rest),
            None => by_value(&text),
        }
    }

    /// Whether the first letter of a position may be an option's, and not a peg's. `rest` follows it.
    fn may_be_lettered(self, text: &str, rest: &str) -> bool {
        let (pegs, english) = (self.pegs(), |text| self.in_english(text, Topic::Position));
        let (text, rest) = (&*english(text), &*english(rest));
        let read = |text| read::position(text, &pegs, self.journey.discs());
        let (Ok(with_it), Ok(without)) = (read(text), read(rest)) else { return false };
        // As a peg, it would have no discs, or take those of a list that names no pegs.
        let adds_nothing = with_it.has_same_pegs(&without);
        (adds_nothing && !read::opens_with_an_empty_peg(text, &pegs))
            || with_it.is_two_way
            || !rest.contains(char::is_alphabetic)
    }
}
