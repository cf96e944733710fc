//! Saved answers against new ones.

use std::sync::Arc;

use serde_json::Value as Json;

use crate::compose::answers::{Answered, Answers};
use crate::diagnostic::english::counted;
use crate::diagnostic::{Problem, Source};
use crate::document::markup::NoPictures;
use crate::generate::spec::FORMAT;
use crate::generate::{ClassSet, Setup, Sheets};

const MEND: &str =
    "if you changed the spec on purpose, save the new answers with `worksheet check --update`";

fn read(source: &Arc<Source>) -> Result<Answers, Problem> {
    let damaged = |error: serde_json::Error| {
        Problem::new(format!("the saved answers in {} are damaged", source.name))
            .hint("restore the file, or write it afresh with `worksheet check --update`")
            .at(&source.place_at_line(error.line()))
    };
    let json: Json = serde_json::from_str(&source.text).map_err(damaged)?;
    if let Some(format) = json["format"].as_u64().filter(|&format| format > FORMAT as u64) {
        let message = format!(
            "{} is in format {format}, and this release of worksheet reads up to format {FORMAT}",
            source.name
        );
        return Err(Problem::new(message).hint("install a newer release"));
    }
    serde_json::from_str(&source.text).map_err(damaged)
}

/// A saved `given` with its defaults filled in, by reading it as the spec that it is.
fn completed(given: &Json, setup: &Setup) -> Option<Json> {
    let entry = crate::question::facts::merged(given.clone(), serde_json::json!({ "text": "?" }));
    let source = Source::new(
        "saved answers",
        format!("puzzles:\n  - {entry:#}\n").replace('\n', "\n    ").replacen("\n    ", "\n", 1),
    );
    let setup = Setup { sheets: Sheets::Versions(None), ..setup.clone() };
    Some(
        ClassSet::new(&source, Box::new(NoPictures), &setup)
            .ok()?
            .sheets
            .first()?
            .questions
            .first()?
            .solved
            .given
            .clone(),
    )
}

fn difference(old: &Answered, new: &Answered, setup: &Setup) -> Option<String> {
    let answer = |puzzle: &Answered| {
        if puzzle.answers.is_empty() { "none".to_owned() } else { puzzle.answers.join(", ") }
    };
    let options = |puzzle: &Answered| match puzzle.correct {
        Some(letter) => format!("({letter}) of [{}]", puzzle.choices.join(" | ")),
        None => "none".to_owned(),
    };
    let answers =
        format!("the saved answer is {}, and the new one is {}", answer(old), answer(new));
    if old.given != new.given && completed(&old.given, setup).as_ref() != Some(&new.given) {
        Some(format!(
            "is a different puzzle: {answers}\n  saved: {}\n  now:   {}",
            old.given, new.given
        ))
    } else if old.answers != new.answers {
        Some(format!("has changed: {answers}"))
    } else {
        let changed = old.choices != new.choices || old.correct != new.correct;
        changed.then(|| {
            format!(
                "has different options: the saved ones are {}, and the new ones are {}",
                options(old),
                options(new)
            )
        })
    }
}

pub(super) fn differences(
    saved: &Arc<Source>,
    new: &Answers,
    set: &ClassSet,
    setup: &Setup,
) -> Result<Vec<Problem>, Problem> {
    let (old, mut problems) = (read(saved)?, Vec::new());
    let miscount = |what: &str, whose: &str, old: usize, new: usize| {
        let message = format!(
            "{} has {}{whose}, but the spec now gives {new}",
            saved.name,
            counted(old, what)
        );
        (old != new).then(|| Problem::disagreement(message).hint(MEND))
    };
    problems.extend(miscount("version", "", old.versions.len(), new.versions.len()));
    for ((old, version), sheet) in old.versions.iter().zip(&new.versions).zip(&set.sheets) {
        let whose = if new.versions.len() > 1 {
            format!(" in version {}", version.label)
        } else {
            String::new()
        };
        problems.extend(miscount("puzzle", &whose, old.puzzles.len(), version.puzzles.len()));
        for ((old, new), drawn) in old.puzzles.iter().zip(&version.puzzles).zip(&sheet.questions) {
            let message = difference(old, new, setup)
                .map(|how| format!("puzzle {} ({}){whose} {how}", new.number, new.kind));
            problems.extend(message.map(|message| {
                Problem::disagreement(message).hint(MEND).at(&set.spec.entries[drawn.entry].place)
            }));
        }
    }
    Ok(problems)
}
