//! Telling a sum, or working that ends in its answer, from what only looks like one.

use super::number::{count, in_words};
use super::text::{core, is_among, is_aside, is_digit, result, ungrouped, words};
use crate::hanoi::Count;
use crate::input::read::{Formula, Word, whole};
use crate::question::Answer;
use crate::question::time::Unit;

/// Beside units and asides, the words that the working for a time may hold.
const IN_TIMES: &str = "and about per n t e thousand million billion trillion";

/// What a number in an answer stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    Disc,
    /// The discs to set aside, of which a range may be right.
    Split,
    Other,
}

/// What stands before each equals sign.
fn steps(text: &str) -> impl Iterator<Item = &str> {
    text.rsplit(['=', '≈']).skip(1)
}

/// As `1023, n` does in `1023, n = 10`.
fn ends_in_a_name(step: &str) -> bool {
    let before = step.trim_end().strip_suffix(['n', 't']);
    before.is_some_and(|it| it.trim_end_matches([' ', ',', ';']).ends_with(is_digit))
}

/// `2 × 511 + 1`, `2^n - 1` or `2 T(9) + 1`.
fn is_sum(step: &str) -> bool {
    let is_called = |word: &str| step.contains(&format!("{word}("));
    let has_calls =
        words(step).any(is_called) && words(step).all(|word| word == "x" || is_called(word));
    has_calls || (Formula::parse(&ungrouped(step, ',')).is_ok() && !ends_in_a_name(step))
}

/// Whether a count's answer may stand before its last equals sign, as in `11 discs = 2047 moves`.
/// `right` are the question's answers, and `discs` its discs.
pub(crate) fn may_end_in_no_answer(text: &str, right: &[Answer], discs: usize) -> bool {
    let is_doubtful = |text: &str| {
        let last = count(text).ok().flatten();
        let leads_on = |step: &str| match whole(core(step)).ok().or_else(|| spelt(core(step))) {
            Some(number) if Some(&number) == last.as_ref() => true,
            // `10 discs = 1023 moves` says what the question is about, and then answers it.
            Some(number) => {
                let is_new = |unit: &str| words(step).all(|word| !is_same_unit(word, unit));
                let is_other = number <= Count::from(discs) || words(result(text)).any(is_new);
                let has_unit = words(step).any(is_aside);
                has_unit && is_other && !right.contains(&Answer::Number(number))
            }
            None if step.contains(is_digit) => is_sum(step.trim()) || is_sum(core(step)),
            None => words(step).all(|word| in_words(word).is_none()),
        };
        !steps(text).all(leads_on)
    };
    text.split(" or ").any(is_doubtful)
}

fn spelt(text: &str) -> Option<Count> {
    in_words(text).map(Count::from)
}

fn is_same_unit(one: &str, other: &str) -> bool {
    one.trim_end_matches('s') == other.trim_end_matches('s')
}

/// Whether more than working stands before a time's last equals sign.
pub(crate) fn has_prose(text: &str) -> bool {
    let belongs =
        |word: &str| is_aside(word) || is_among(word, IN_TIMES) || Unit::unlisted(word).is_some();
    let is_prose =
        |step: &str| step.contains(is_digit) && (ends_in_a_name(step) || !words(step).all(belongs));
    steps(text).any(is_prose)
}

/// Whether it holds two numbers with a sign between them that may make a range, a list or a label
/// of them as well as a sum: `1000-1023`, or for a disc `8-4`, `4/5` and `4.5`.
pub(crate) fn is_bare_pair(text: &str, counted: Counted) -> bool {
    let is_pair = |item: &str| {
        let item = core(result(item));
        let Some((one, other)) = item.split_once(['-', '/', '.']) else { return false };
        let (Ok(first), Ok(second)) = (whole(one), whole(other)) else { return false };
        match item[one.len()..].chars().next() {
            Some('-') if first < second => counted != Counted::Split,
            // A spreadsheet may save 4 as 4.0.
            Some('.') if second.bits() == 0 => false,
            _ => counted != Counted::Other,
        }
    };
    let listed = if counted == Counted::Split { text.replace(',', ";") } else { text.to_owned() };
    listed.replace(" or ", ";").replace(" and ", ";").split(';').any(is_pair)
}
