//! Warnings for a teacher's own wording that does not fit the puzzle that is solved.

use std::collections::{HashMap, HashSet};

use super::disc_counts::{DiscCount, disc_counts};
use super::{DrawnQuestion, DrawnSheet};
use crate::diagnostic::Problem;
use crate::diagnostic::english::counted;
use crate::generate::spec::{GOAL, QuestionSpec, Spec, Stem};
use crate::input::read::{Prose, Translated};
use crate::question::Claim;

/// The keys that a sheet shows whatever the question's words are, and those that its picture does.
const ALWAYS_SHOWN: [&str; 4] = ["game", "try", "up_to", "shown"];
const PICTURED: [&str; 4] = ["discs", "pegs", "start", "position"];

/// The teacher's own words for a random puzzle, where they ignore what is drawn.
pub(super) fn unchanging(spec: &Spec) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for entry in &spec.entries {
        let Some(question) = entry.question() else { continue };
        let random_keys = question.drawn_keys();
        let unchanging = |prose: &&Prose| {
            !random_keys.is_empty() && !random_keys.iter().any(|key| prose.mentions(key))
        };
        if let Some(solution) = question.solution.iter().flat_map(Translated::all).find(unchanging)
        {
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
        let stem = entry.part.as_ref().map(|part| &*part.stem);
        for key in random_keys {
            let Some(text) = silent_on(key, question, stem) else { continue };
            let message = format!(
                "`{key}` is drawn at random, but this text does not tell pupils what it is"
            );
            let warning =
                Problem::new(message).hint(format!("put `{{{key}}}` in the text")).at(&text.place);
            // Parts share their stem's text, and a list of discs gives several entries the same.
            warnings.extend(Some(warning).filter(|warning| !warnings.contains(warning)));
        }
    }
    warnings.dedup();
    warnings
}

/// The teacher's text that should tell pupils a key, if nothing else on the sheet does.
fn silent_on<'a>(
    key: &str,
    question: &'a QuestionSpec,
    stem: Option<&'a Stem>,
) -> Option<&'a Prose> {
    let stem = stem.filter(|stem| stem.setting.drawn_keys().contains(&key));
    let (text, pictured) = match stem {
        // A part's built-in wording names the goal where its stem does not.
        Some(_) if key == GOAL.name && question.rewording().is_none() => return None,
        Some(stem) => (stem.rewording()?, stem.has_figure() || question.figure == Some(true)),
        None => (question.rewording()?, question.figure != Some(false)),
    };
    let pictured = pictured && question.setting.has_discs();
    let is_shown = ALWAYS_SHOWN.contains(&key)
        || (pictured && PICTURED.contains(&key))
        || question.text.iter().any(|own| own.all().all(|text| text.mentions(key)));
    text.all().find(|text| !is_shown && !text.mentions(key))
}

/// Wording about a number of discs that some sheet's puzzle does not have. `word` is "disc" in
/// every form and language of the sheets.
pub(super) fn other_discs(spec: &Spec, sheets: &[DrawnSheet], word: &[String]) -> Vec<Problem> {
    let (mut named, mut warned, mut warnings) = (HashMap::new(), HashSet::new(), Vec::new());
    let texts = sheets.iter().flat_map(|sheet| &sheet.questions).flat_map(|drawn| {
        let entry = &spec.entries[drawn.entry];
        let question =
            entry.question().filter(|it| it.setting.has_discs() && drawn.solved.has_answer());
        let stem = question.and(entry.part.as_ref()).and_then(|part| part.stem.rewording());
        stem.into_iter()
            .chain(question.and_then(QuestionSpec::rewording))
            .flat_map(Translated::all)
            .map(move |it| (drawn, it))
    });
    for (DrawnQuestion { solved, .. }, text) in texts {
        let named = named
            .entry(text.place.range.start)
            .or_insert_with(|| disc_counts(&text.markdown, word));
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
