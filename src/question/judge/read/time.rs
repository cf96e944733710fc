//! Lengths of time, in any units.

use super::Reading;
use super::text::{is_digit, result, ungrouped, words};
use crate::diagnostic::Outcome;
use crate::input::read::{Formula, Word};
use crate::question::time::{Precision, Seconds, TypedTime, Unit};

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const OPENINGS: [&str; 5] = ["answer", ":", "it takes", "time", "it will take"];

/// With powers of ten, halves, minutes and seconds written as a spec's times have them.
fn respelt(text: &str) -> String {
    let (mut respelt, mut before) = (String::new(), ' ');
    let is_minutes = |text: &str| {
        let unit = text.strip_prefix(is_digit).map(|rest| rest.trim_start_matches(is_digit));
        unit.is_some_and(|unit| unit.trim_start().starts_with("min"))
    };
    for (at, character) in text.char_indices() {
        let rest = &text[at + character.len_utf8()..];
        match (character, RAISED.chars().position(|raised| raised == character)) {
            (_, Some(digit)) if RAISED.contains(before) => respelt += &digit.to_string(),
            (_, Some(digit)) => respelt += &format!("^{digit}"),
            ('e', _) if is_digit(before) && rest.trim_start_matches('+').starts_with(is_digit) => {
                respelt += " x 10^";
            }
            ('+', _) if before == 'e' => {}
            ('½', _) => respelt = format!("{}.5", respelt.trim_end()),
            // Spanish handwriting has this for a decimal point.
            ('\'', _) if is_digit(before) && is_minutes(rest) => respelt.push('.'),
            ('\'', _) if is_digit(before) => respelt += " min ",
            ('"', _) if is_digit(before) => respelt += " s ",
            ('&', _) => respelt += " and ",
            _ => respelt.push(character),
        }
        before = character;
    }
    respelt
}

/// `17 min 3`, whose last unit goes without saying.
fn with_last_unit(text: &str) -> Option<TypedTime> {
    let smaller = match Unit::unlisted(words(text).last()?)? {
        Unit::Minute => "s",
        Unit::Hour => "min",
        _ => return None,
    };
    TypedTime::parse(&format!("{text} {smaller}"), None).ok()
}

/// `2^10 - 1 seconds`.
fn as_a_sum(text: &str, bare: Unit) -> Option<TypedTime> {
    let sum = text.trim_end_matches(char::is_alphabetic);
    let unit = if sum == text { bare } else { Unit::unlisted(&text[sum.len()..])? };
    // With nothing but a dash, it may be a range.
    let sum = Formula::parse(&ungrouped(sum, ','))
        .ok()
        .filter(|_| sum.contains(['^', '*', '×', '·', 'x']));
    TypedTime::parse(&sum?.constant()?.to_string(), Some(unit)).ok()
}

/// What else a clock's digits may mean, given the largest unit of the right answer.
fn other_clock(text: &str, largest: Unit) -> Option<TypedTime> {
    let words = match (&Vec::from_iter(text.split(':'))[..], largest) {
        // A spreadsheet takes 17:03 for a time of day, and gives it back with seconds.
        ([minutes, seconds, "00"], _) => format!("{minutes}:{seconds}"),
        ([hours, minutes], Unit::Hour | Unit::Day) => format!("{hours} h {minutes} min"),
        ([days, hours, minutes, seconds], _) => {
            format!("{days} d {hours} h {minutes} min {seconds} s")
        }
        _ => return None,
    };
    TypedTime::parse(&words, None).ok()
}

/// `right` and `unit` are the question's, which tell what a number alone may mean.
pub(crate) fn time(text: &str, right: &Seconds, unit: Option<Unit>) -> Outcome<Reading> {
    let english = respelt(result(text));
    let text =
        OPENINGS.iter().fold(english.trim(), |text, word| text.trim_start_matches(word).trim());
    let text = text.trim_end_matches('.');
    let (bare, largest) = (unit.unwrap_or(Unit::Second), Precision::of(right, unit).unit);
    let (usual, other) = if text.contains(':') {
        let clock = text.trim_end_matches(|c: char| c.is_alphabetic() || c == ' ');
        let clock = clock.trim_start_matches("about ");
        match words(text).last().filter(|&word| word != "about").map(Unit::unlisted) {
            None | Some(Some(Unit::Second | Unit::Minute)) => {
                (TypedTime::parse(clock, None), other_clock(clock, largest))
            }
            Some(Some(Unit::Hour)) if clock.matches(':').count() == 1 => {
                (TypedTime::parse(&format!("{clock}:00"), None), None)
            }
            Some(Some(Unit::Hour)) => (TypedTime::parse(clock, None), None),
            Some(_) => (TypedTime::parse(text, None), None),
        }
    } else {
        let usual = TypedTime::parse(text, Some(bare)).or_else(|problem| {
            with_last_unit(text).or_else(|| as_a_sum(text, bare)).ok_or(problem)
        });
        let is_bare = largest != bare && TypedTime::parse(text, None).is_err();
        (usual, TypedTime::parse(text, Some(largest)).ok().filter(|_| is_bare))
    };
    match (usual, other) {
        (Err(problem), None) => Err(problem),
        (usual, other) => Ok(Reading::Time(usual.into_iter().chain(other).collect())),
    }
}
