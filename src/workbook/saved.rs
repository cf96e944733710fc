//! Saved answers against new ones.

use std::cell::LazyCell;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value as Json;

use super::Workbook;
use crate::compose::answers::{Answered, Answers};
use crate::diagnostic::english::counted;
use crate::diagnostic::{Error, Problem, Remedy, Result, Source};
use crate::document::PartLetter;
use crate::generate::spec::FORMAT;
use crate::host::File;
use crate::input::decode::decode;
use crate::question::Given;

/// What is compared of a saved file. The rest, such as the wording, may improve between releases.
#[derive(Deserialize)]
struct Saved {
    versions: Vec<SavedVersion>,
}

#[derive(Deserialize)]
struct SavedFormat {
    format: u64,
}

#[derive(Deserialize)]
struct SavedVersion {
    puzzles: Vec<SavedPuzzle>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedPuzzle {
    part: Option<PartLetter>,
    /// As it is in the file, which someone may have edited.
    given: Json,
    answers: Vec<String>,
    choices: Vec<String>,
    correct: Option<char>,
}

impl Workbook {
    /// Compares its answers with those that [`Workbook::answers_json`] gave before.
    ///
    /// # Errors
    ///
    /// A disagreement for each puzzle that has changed, or that the file cannot be read.
    pub fn compare(&self, saved: &File) -> Result<()> {
        let saved = Source::new(&saved.name, decode(&saved.name, &saved.bytes)?.text);
        Error::check(differences(&saved, &Answers::of(&self.set)?, self)?)
    }
}

fn changed(message: String) -> Problem {
    Problem::disagreement(message)
        .hint("check that you changed the spec on purpose")
        .remedy(Remedy::SavedAnswers)
}

fn read(source: &Arc<Source>) -> Result<Saved, Problem> {
    let damaged = |error: serde_json::Error| {
        Problem::new(format!("the saved answers in {} are damaged", source.name))
            .hint("restore the file")
            .remedy(Remedy::SavedAnswers)
            .at(&source.place_at_line(error.line()))
    };
    let SavedFormat { format } = serde_json::from_str(&source.text).map_err(damaged)?;
    if format > FORMAT as u64 {
        let message = format!(
            "{} is in format {format}, and this release of worksheet reads up to format {FORMAT}",
            source.name
        );
        return Err(Problem::new(message).hint("install a newer release"));
    }
    serde_json::from_str(&source.text).map_err(damaged)
}

/// A saved `given` with its defaults filled in, by reading it as the spec that it is.
fn completed(given: &Json, Workbook { options, set, .. }: &Workbook) -> Option<Given> {
    let mut entry = given.as_object()?.clone();
    // An open question needs some text, and any other may have it.
    entry.insert("text".to_owned(), "?".into());
    let spec = File::new("saved answers", format!("puzzles: [{}]", Json::Object(entry)));
    let mut options = options.clone();
    (options.versions, options.roster) = (None, None);
    let workbook = Workbook::new(&spec, &options, Arc::clone(&set.host)).ok()?;
    Some(workbook.set.sheets.first()?.questions.first()?.solved.given.clone())
}

/// `were_printed_as` says whether the first release printed the new options in the saved words.
fn difference(
    old: &SavedPuzzle,
    new: &Answered,
    were_printed_as: impl Fn(&[String]) -> bool,
    workbook: &Workbook,
) -> Option<String> {
    let answer = |answers: &[String]| {
        if answers.is_empty() { "none".to_owned() } else { answers.join(", ") }
    };
    let choices = |correct: Option<char>, choices: &[String]| match correct {
        Some(letter) => format!("({letter}) of [{}]", choices.join(" | ")),
        None => "none".to_owned(),
    };
    let answers = format!(
        "the saved answer is {}, and the new one is {}",
        answer(&old.answers),
        answer(&new.answers)
    );
    let given = new.given.encoded();
    let is_same = serde_json::to_value(&new.given).is_ok_and(|new| new == old.given)
        || completed(&old.given, workbook).is_some_and(|old| old.encoded() == given);
    if !is_same {
        Some(format!("is a different puzzle: {answers}\n  saved: {}\n  now:   {given}", old.given))
    } else if old.answers != new.answers {
        Some(format!("has changed: {answers}"))
    } else if old.part != new.label.part {
        Some(match old.part {
            Some(letter) => format!("was saved as part ({letter})"),
            None => "was saved as a question of its own".to_owned(),
        })
    } else {
        let are_same = old.choices == new.choices || were_printed_as(&old.choices);
        let differ = !are_same || old.correct != new.correct;
        differ.then(|| {
            format!(
                "has different options: the saved ones are {}, and the new ones are {}",
                choices(old.correct, &old.choices),
                choices(new.correct, &new.choices)
            )
        })
    }
}

fn differences(
    saved: &Arc<Source>,
    new: &Answers,
    workbook: &Workbook,
) -> Result<Vec<Problem>, Problem> {
    let set = &workbook.set;
    let (old, mut problems) = (read(saved)?, Vec::new());
    let miscount = |what: &str, whose: &str, old: usize, new: usize| {
        let message = format!(
            "{} has {}{whose}, but the spec now gives {new}",
            saved.name,
            counted(old, what)
        );
        (old != new).then(|| changed(message))
    };
    problems.extend(miscount("version", "", old.versions.len(), new.versions.len()));
    let released = LazyCell::new(|| Answers::as_first_released(set));
    let versions = old.versions.iter().zip(&new.versions).zip(&set.sheets);
    for (at, ((old, version), sheet)) in versions.enumerate() {
        let whose = if new.versions.len() > 1 {
            format!(" in version {}", version.label)
        } else {
            String::new()
        };
        problems.extend(miscount("puzzle", &whose, old.puzzles.len(), version.puzzles.len()));
        let puzzles = old.puzzles.iter().zip(&version.puzzles).zip(&sheet.questions);
        for (index, ((old, new), drawn)) in puzzles.enumerate() {
            let were_printed_as = |choices: &[String]| {
                released
                    .as_ref()
                    .is_some_and(|it| it.versions[at].puzzles[index].choices == choices)
            };
            let message = difference(old, new, were_printed_as, workbook)
                .map(|how| format!("puzzle {} ({}){whose} {how}", new.label, new.kind));
            problems.extend(
                message.map(|message| changed(message).at(&set.spec.entries[drawn.entry].place)),
            );
        }
    }
    Ok(problems)
}
