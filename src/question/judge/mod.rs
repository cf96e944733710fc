//! The one judge of typed answers: a teacher's `expect`, a pupil's answer, and what a quiz accepts.
//!
//! A [`Marker`] reads what was typed by the type of the right answer, and says whether it is right.
//! It needs no solver. Only naming the error behind a wrong answer does.

mod advice;
mod calls;
mod choice;
mod doubt;
mod evidence;
mod expect;
mod judgement;
mod language;
mod read;
mod route;

pub(crate) use choice::{Chosen, are_alike};
pub(crate) use evidence::Evidence;
pub(crate) use expect::{difference, meets};
pub(crate) use judgement::{Judgement, Verdict};
pub(crate) use read::{Lexicon, Reading};
pub(crate) use route::RouteFault;

use self::read::{Label, Pegs};
use super::time::Precision;
use super::{Accept, Answer, BlankLabel, Response, Solution};
use crate::diagnostic::english::grouped;
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::{Journey, Variant};

/// In characters. The longest route fits, with the longest names for its pegs.
const LONGEST: usize = 40_000;

/// What was typed for one question.
#[derive(Clone, Copy)]
pub(crate) enum Typed<'a> {
    /// With commas or semicolons between its blanks.
    Cell(&'a str),
    /// One for each blank. Any that are missing are empty.
    Blanks(&'a [String]),
}

impl Typed<'_> {
    /// Whether it is these words, whatever their case and spacing.
    pub(crate) fn says(self, words: &str) -> bool {
        let words = read::tidy(words);
        let is_same = |text: &String| text.split_whitespace().eq(words.split_whitespace());
        tidied(self).is_ok_and(|texts| matches!(&texts[..], [text] if is_same(text)))
    }

    /// Whether all of its words may be in this language.
    pub(crate) fn is_in(self, lexicon: Lexicon) -> bool {
        tidied(self).is_ok_and(|texts| texts.iter().all(|text| lexicon.has_words_for(text)))
    }
}

/// Whose answer it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standard {
    /// A time is held to the precision that the question asks for.
    Pupil,
    /// A time is held to its own precision. A table or a tree is given whole.
    Teacher,
}

/// A reading for each blank, or `None` where one is left empty. There may be too many.
pub(crate) type Attempt = Vec<Option<Reading>>;

#[derive(Clone, Copy)]
pub(crate) struct Marker<'a> {
    pub(crate) journey: &'a Journey,
    pub(crate) response: &'a Response,
    pub(crate) solution: &'a Solution,
    pub(crate) lexicon: Lexicon<'a>,
    pub(crate) standard: Standard,
}

impl<'a> Marker<'a> {
    /// How many of the solution's values the question fills in itself.
    pub(crate) fn shown(self) -> usize {
        match self.standard {
            Standard::Pupil => self.response.shown(),
            Standard::Teacher => 0,
        }
    }

    pub(crate) fn blanks(self) -> usize {
        self.solution.blanks() - self.shown()
    }

    fn pegs(self) -> Pegs<'a> {
        // A teacher who names a peg that is not there has the wrong puzzle in mind.
        let most = *Variant::PEG_COUNTS.end();
        let count =
            if self.standard == Standard::Teacher { most } else { self.journey.variant.pegs };
        Pegs::new(self.lexicon, count)
    }

    /// It is an error if any of it cannot be understood.
    pub(crate) fn read(self, typed: Typed) -> Outcome<Attempt> {
        let texts = tidied(typed)?;
        let mut attempt = match &texts[..] {
            [cell] if matches!(typed, Typed::Cell(_)) => {
                self.read_cell(&self.in_english(cell, self.topic(self.solution.blanks())))?
            }
            _ => texts.iter().map(|text| self.read_blank(text)).collect::<Outcome<_>>()?,
        };
        attempt.resize(attempt.len().max(self.blanks()), None);
        Ok(attempt)
    }

    fn read_blank(self, text: &str) -> Outcome<Option<Reading>> {
        let text = &self.in_english(text, self.topic(1));
        match self.solution.blanks() {
            _ if read::is_empty(text) => Ok(None),
            1 => Ok(self.read_cell(text)?.pop().flatten()),
            _ => self.read_one(text).map(Some),
        }
    }

    fn read_cell(self, text: &str) -> Outcome<Attempt> {
        if read::is_empty(text) {
            return Ok(Vec::new());
        }
        let is_listed = matches!(self.solution.values[0], Answer::Number(_) | Answer::Verdict(_));
        if !is_listed || self.solution.accept != Accept::All {
            return Ok(vec![Some(self.read_one(text)?)]);
        }
        let (values, shown) = (&self.solution.values, self.shown());
        if self.blanks() > 1 && self.may_be_run_together(text) {
            return Err(Problem::new(format!("`{text}` may be one answer or several")));
        }
        let (labels, pegs) = (self.labels(), self.pegs());
        let paired = matches!(labels[0], Label::Number(_))
            .then(|| read::paired(text, self.asks_for_a_disc()))
            .flatten();
        let text = paired.as_deref().unwrap_or(text);
        let in_blanks = |labels| read::in_blanks(text, labels, &pegs, |one| self.read_one(one));
        // A table may be copied out whole, with the cells that were filled in already.
        let is_whole = |all: &Attempt| {
            let is_copied = |(reading, value): (&Option<Reading>, _)| {
                reading.as_ref().is_some_and(|it| self.is(it, value).unwrap_or(false))
            };
            all.len() == values.len()
                || (all.len() > shown && all.iter().zip(&values[..shown]).all(is_copied))
        };
        match in_blanks(&labels) {
            whole if shown == 0 => whole,
            Ok(mut whole) if is_whole(&whole) => Ok(whole.split_off(shown)),
            _ => in_blanks(&labels[shown..]),
        }
    }

    /// One for each of the solution's values.
    fn labels(self) -> Vec<Label> {
        let label = |label: &BlankLabel| match label {
            BlankLabel::MoveNumber(number) => Label::Number(number.0.clone()),
            BlankLabel::Disc(disc) => Label::Number(disc.number().into()),
            BlankLabel::Move(way) => Label::Move(*way),
            BlankLabel::Wasted => Label::Wasted,
            BlankLabel::Mistake if self.standard == Standard::Pupil => Label::Mistake,
            BlankLabel::Mistake | BlankLabel::None => Label::None,
        };
        match self.response {
            Response::Blanks { labels, .. } => labels.iter().map(label).collect(),
            _ => {
                (1..=self.solution.values.len()).map(|discs| Label::Number(discs.into())).collect()
            }
        }
    }

    /// The index of the blank that each heading, such as "Move 12", is for.
    pub(crate) fn blanks_headed(self, headings: &[&str]) -> Outcome<Vec<usize>> {
        let headings = Vec::from_iter(headings.iter().map(|heading| self.heading(heading)));
        read::named_blanks(&headings, &self.labels()[self.shown()..], &self.pegs())
    }

    /// The index of the blank that this heading names, if it names one.
    pub(crate) fn blank_named(self, heading: &str) -> Outcome<Option<usize>> {
        read::named_blank(&self.heading(heading), &self.labels()[self.shown()..], &self.pegs())
    }

    fn asks_for_a_disc(self) -> bool {
        matches!(self.response, Response::Blanks { labels, .. }
            if matches!(labels[0], BlankLabel::MoveNumber(_)))
    }

    fn read_one(self, text: &str) -> Outcome<Reading> {
        if self.is_doubtful(text) {
            return Err(Problem::new(format!("`{text}` could mean more than one thing")));
        }
        let discs = self.journey.discs();
        match &self.solution.values[0] {
            Answer::Number(_) if self.solution.accept == Accept::AnyOne => read::any_numbers(text),
            Answer::Number(_) | Answer::Never => {
                read::number(text, self.asks_for_a_disc().then_some(discs))
            }
            Answer::Verdict(_) => read::verdict(text),
            Answer::Move(_) => read::moves(text, &self.pegs()).map(Reading::Moves),
            Answer::Position(_) => read::position(text, &self.pegs(), discs).map(Reading::Position),
            Answer::Time(seconds, unit) => read::time(text, seconds, *unit),
            Answer::Formula(_) => read::formula(text),
            Answer::Calls(right) => {
                Ok(Reading::Calls(self.reordered(read::calls(text, &self.pegs())?, right)))
            }
        }
    }

    /// Whether a reading is this answer, right or wrong. It is an error if that cannot be decided.
    pub(crate) fn is(self, reading: &Reading, answer: &Answer) -> Outcome<bool> {
        Ok(match (reading, answer) {
            (Reading::Numbers(numbers), Answer::Number(number)) => {
                numbers.iter().all(|it| it == number)
            }
            (Reading::Nothing, Answer::Number(number)) => number.bits() == 0,
            (Reading::Never | Reading::Nothing, Answer::Never) => true,
            (Reading::Verdict(one), Answer::Verdict(other)) => one == other,
            (Reading::Moves(moves), Answer::Move(way)) => moves[..] == [*way],
            (Reading::Position(stacks), Answer::Position(position)) => {
                stacks.in_order && stacks.misplaced(position) == 0
            }
            (Reading::Time(meanings), Answer::Time(seconds, unit)) => {
                (self.standard == Standard::Teacher && meanings[0].matches(seconds))
                    || meanings.iter().any(|time| Precision::is_met(time, seconds, *unit))
            }
            (Reading::Formula(one), Answer::Formula(other)) => one.difference(other)?.is_none(),
            (Reading::Calls(one), Answer::Calls(other)) => one == other,
            _ => false,
        })
    }

    /// Whether a reading is right for this blank.
    pub(crate) fn fits(self, reading: &Reading, blank: usize) -> Outcome<bool> {
        let values = &self.solution.values;
        Ok(match (self.solution.accept, reading) {
            (Accept::AnyShortestRoute, Reading::Moves(moves)) => {
                moves.len() == values.len() && route::reaches_goal(self.journey, moves)
            }
            (Accept::AnyOne, Reading::Moves(moves)) => {
                moves.iter().all(|&way| values.contains(&Answer::Move(way)))
            }
            (Accept::AnyOne, Reading::Numbers(numbers)) => {
                numbers.iter().all(|number| values.contains(&Answer::Number(number.clone())))
            }
            (_, Reading::Calls(calls)) if self.empty_boxes().as_ref() == Some(calls) => true,
            _ => match values.get(self.shown() + blank) {
                Some(value) => self.is(reading, value)?,
                None => false,
            },
        })
    }

    /// Whether each blank is right.
    pub(crate) fn ticks(self, attempt: &Attempt) -> Outcome<Vec<bool>> {
        let tick = |(blank, reading): (usize, &Option<Reading>)| {
            reading.as_ref().map_or(Ok(false), |reading| self.fits(reading, blank))
        };
        attempt.iter().enumerate().map(tick).collect()
    }

    /// Whether this text, typed in one blank, is right.
    pub(crate) fn accepts(self, text: &str, blank: usize) -> bool {
        let reading = self.read_blank(&read::tidy(text));
        matches!(reading, Ok(Some(reading)) if self.fits(&reading, blank).unwrap_or(false))
    }
}

/// As far as the last that is not empty.
fn tidied(typed: Typed) -> Outcome<Vec<String>> {
    let texts = match typed {
        Typed::Cell(cell) => vec![cell],
        Typed::Blanks(blanks) => blanks.iter().map(String::as_str).collect(),
    };
    if texts.iter().map(|text| text.chars().take(LONGEST + 1).count()).sum::<usize>() > LONGEST {
        let most = grouped(&LONGEST.into());
        return Err(Problem::new(format!("an answer may have at most {most} characters")));
    }
    let mut texts = Vec::from_iter(texts.into_iter().map(read::tidy));
    texts.truncate(texts.iter().rposition(|text| !read::is_empty(text)).map_or(0, |last| last + 1));
    Ok(texts)
}
