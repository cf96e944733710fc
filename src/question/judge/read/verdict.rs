//! Yes or no, perhaps with a reason.

use super::Reading;
use super::text::{is_among, words};
use crate::diagnostic::{Outcome, Problem};

const YES: &str = "yes y true on allowed legal valid ok okay yeah yep";
const NO: &str = "no n false off illegal invalid forbidden nope x";
/// These are verdicts even in the middle of a reason.
const PLAINEST: &str = "yes no y n";
/// Before one of these, "no" is not an answer.
const NOUNS: &str = "idea clue answer reason disc disk peg move rule one";
/// These start many things that are not answers, such as `n/a`.
const ONLY_ALONE: &str = "y n x ok okay";
/// With no stop between them, only these may follow "no". Any other word may be a noun.
const REASONS: &str = "because bc cos cause as since it its that thats this there the they you not \
    too never cannot cant can illegal invalid forbidden a b c d";
/// After a yes, these take it back, as in `yes, it is not allowed`.
const DENIALS: &str = "not false illegal invalid forbidden";
const DOUBTS: &str = "know idea clue sure unsure idk dunno sorry maybe";

/// The verdict that these words start with, and the words after it.
fn opening<'a, 'b>(words: &'a [&'b str]) -> Option<(bool, &'a [&'b str])> {
    match words {
        ["no", noun] | ["no", noun, "is" | "can" | "may" | "on" | "there" | "to", ..]
            if is_among(noun, NOUNS) =>
        {
            None
        }
        ["on" | "off", _, ..] => None,
        ["not", "allowed" | "legal" | "valid", rest @ ..] => Some((false, rest)),
        [first, rest @ ..] if is_among(first, YES) => Some((true, rest)),
        [first, rest @ ..] if is_among(first, NO) => Some((false, rest)),
        _ => None,
    }
}

/// With words for ticks and crosses.
fn worded(text: &str) -> String {
    text.replace(['✓', '✔', '✅'], " yes ").replace(['✗', '✘', '❌'], " no ")
}

/// Whether a clause gives an answer, rather than going on with a reason.
pub(super) fn opens_with_verdict(text: &str) -> bool {
    let text = worded(text);
    opening(&Vec::from_iter(words(&text))).is_some()
}

/// As `no - no` and `not allowed allowed` have, which may be for two blanks.
pub(super) fn has_several_verdicts(text: &str) -> bool {
    let text = worded(text);
    let words = Vec::from_iter(words(&text));
    let is_verdict = |&at: &usize| is_among(words[at], PLAINEST) && opening(&words[at..]).is_some();
    (0..words.len()).filter(is_verdict).count() > 1
        || opening(&words).is_some_and(|(_, rest)| opening(rest).is_some())
}

/// The reason is not judged, but one that holds a second verdict is not understood.
pub(crate) fn verdict(text: &str) -> Outcome<Reading> {
    let worded = worded(text);
    let words = Vec::from_iter(words(&worded));
    let read = opening(&words).filter(|&(allowed, reason)| {
        let contradicts = |at: usize| {
            is_among(reason[at], PLAINEST)
                && opening(&reason[at..]).is_some_and(|it| it.0 != allowed)
        };
        reason.first() != Some(&"or") && !(0..reason.len()).any(contradicts)
    });
    let unread = || Problem::new(format!("`{text}` is neither yes nor no"));
    read.map(|(allowed, _)| Reading::Verdict(allowed)).ok_or_else(unread)
}

/// Whether what starts like a verdict may be no answer at all: `n/a`, `no time`, `no, I don't know`.
pub(crate) fn may_be_no_verdict(text: &str) -> bool {
    let worded = worded(text);
    let words = Vec::from_iter(words(&worded));
    let [first, second, ..] = words[..] else { return false };
    let runs_on =
        worded.split_once(first).is_some_and(|(_, rest)| rest.trim_start().starts_with(second));
    let is_denial = |at: usize| opening(&words[at..]).is_some_and(|(allowed, _)| !allowed);
    let takes_back = |at: usize| match words[at..] {
        ["impossible", ..] | ["t", "allowed" | "legal" | "valid" | "possible", ..] => true,
        _ => is_among(words[at], DENIALS) && is_denial(at),
    };
    // A sentence may start with “allowed” and deny it, or go on in words that are not known.
    let opens_a_sentence =
        runs_on && !is_among(second, REASONS) && (first != "yes" || !second.is_ascii());
    let is_taken_back =
        is_among(first, YES) && (opens_a_sentence || (1..words.len()).any(takes_back));
    is_among(first, ONLY_ALONE)
        || is_taken_back
        || worded.contains('?')
        || (first == "no" && runs_on && !is_among(second, REASONS))
        || words.iter().any(|word| is_among(word, DOUBTS))
}
