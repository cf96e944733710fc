//! Warnings for a teacher's own wording that does not fit the puzzle that is solved.

use std::collections::{HashMap, HashSet};

use super::DrawnSheet;
use super::disc_counts::{DiscCount, disc_counts};
use crate::diagnostic::Problem;
use crate::diagnostic::english::counted;
use crate::generate::spec::{Entry, Spec};
use crate::input::read::{Prose, key_name};
use crate::locale::Language;
use crate::question::Claim;

/// The keys that a sheet shows whatever the question's words are, and those that its picture does.
const ALWAYS_SHOWN: [&str; 4] = ["game", "try", "up_to", "shown"];
const PICTURED: [&str; 4] = ["discs", "pegs", "start", "position"];

/// The teacher's own words for a random puzzle, where they ignore what is drawn.
pub(super) fn unchanging(spec: &Spec) -> Vec<Problem> {
    let mentions = |prose: &Prose, key: &str| {
        let mut names = prose.markdown.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        names.any(|(name, _)| key_name(name) == key_name(key))
    };
    let mut warnings = Vec::new();
    for question in spec.entries.iter().filter_map(Entry::question) {
        let random_keys = question.drawn_keys();
        let unchanging = |prose: &&Prose| {
            !random_keys.is_empty() && !random_keys.iter().any(|key| mentions(prose, key))
        };
        if let Some(solution) = question.solution.as_ref().filter(unchanging) {
            let hint = format!(
                "make sure that it is true of every draw; `{{{}}}` is filled in",
                random_keys[0]
            );
            warnings.push(
                Problem::new("this solution stays the same, but its puzzle is random")
                    .hint(hint)
                    .at(&solution.place),
            );
        }
        let pictured = question.figure != Some(false) && question.setting.has_discs();
        let shown =
            |key: &str| ALWAYS_SHOWN.contains(&key) || (pictured && PICTURED.contains(&key));
        let Some(text) = question.rewording() else { continue };
        for key in random_keys.iter().filter(|key| !shown(key) && !mentions(text, key)) {
            let message = format!(
                "`{key}` is drawn at random, but this text does not tell pupils what it is"
            );
            warnings.push(
                Problem::new(message).hint(format!("put `{{{key}}}` in the text")).at(&text.place),
            );
        }
    }
    warnings.dedup();
    warnings
}

/// Wording about a number of discs that some sheet's puzzle does not have.
pub(super) fn other_discs(spec: &Spec, sheets: &[DrawnSheet], language: &Language) -> Vec<Problem> {
    let (mut named, mut warned, mut warnings) = (HashMap::new(), HashSet::new(), Vec::new());
    for drawn in sheets.iter().flat_map(|sheet| &sheet.questions) {
        let (Some(question), solved) = (spec.entries[drawn.entry].question(), &drawn.solved) else {
            continue;
        };
        let is_checked = question.setting.has_discs() && solved.has_answer();
        let Some(text) = question.rewording().filter(|_| is_checked) else { continue };
        let named = named
            .entry(drawn.entry)
            .or_insert_with(|| disc_counts(&text.markdown, language.forms("disc")));
        let discs = solved.journey.discs();
        // One more disc is asked about, for a question that tells of one tower and asks of the next.
        let is_asked = |number: usize| {
            let mut asks = solved.solution.asks.iter();
            asks.any(|claim| matches!(claim, Claim::Length(asked) if asked.discs() == number))
        };
        let fits = |count: &DiscCount| match *count {
            DiscCount::FilledIn => true,
            DiscCount::Written(number) => number == discs || is_asked(number),
        };
        if let Some(&DiscCount::Written(number)) = named.last()
            && !named.iter().any(fits)
            && warned.insert(text.place.range.start)
        {
            let message = format!(
                "this wording speaks of {}, but the puzzle that is solved has {discs}",
                counted(number, "disc")
            );
            let hint = "change the wording or `discs`; `{discs}` in the text is filled in for you";
            warnings.push(Problem::new(message).hint(hint).at(&text.place));
        }
    }
    warnings
}
