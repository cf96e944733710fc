//! The answers as JSON: what `solve --json` prints, and what `check` saves and compares.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::diagnostic::Result;
use crate::generate::ClassSet;
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::generate::spec::FORMAT;

#[derive(Serialize, Deserialize)]
pub(crate) struct Answers {
    pub(crate) format: usize,
    #[serde(default)]
    pub(crate) title: String,
    pub(crate) versions: Vec<Version>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Version {
    #[serde(default)]
    pub(crate) label: String,
    pub(crate) student: Option<String>,
    #[serde(default)]
    pub(crate) code: String,
    pub(crate) puzzles: Vec<Answered>,
}

/// What may improve between releases may be missing from a saved file.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Answered {
    pub(crate) number: usize,
    pub(crate) kind: String,
    pub(crate) given: Json,
    pub(crate) answers: Vec<String>,
    pub(crate) text: String,
    pub(crate) routes: Option<String>,
    pub(crate) checked: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) correct: Option<char>,
}

impl Answers {
    pub(crate) fn of(set: &ClassSet) -> Result<Self> {
        let answered = |(number, drawn): (usize, &DrawnQuestion)| {
            let (solved, options) = (&drawn.solved, drawn.choices.iter());
            Ok(Answered {
                number,
                kind: solved.kind.name.to_owned(),
                given: solved.given.clone(),
                answers: solved.solution.answers(),
                text: solved.answer(&set.phrasebook)?.plain(),
                routes: solved.solution.routes.as_ref().map(ToString::to_string),
                checked: solved.solution.checked().name().to_owned(),
                choices: options
                    .map(|choice| Ok(choice.value.as_option(&set.phrasebook)?.plain()))
                    .collect::<Result<_>>()?,
                correct: drawn.correct(),
            })
        };
        let version = |sheet: &DrawnSheet| {
            let puzzles = (1..).zip(&sheet.questions).map(answered).collect::<Result<_>>()?;
            Ok(Version {
                label: sheet.recipient.label(),
                student: sheet.recipient.student().map(str::to_owned),
                code: sheet.code.clone(),
                puzzles,
            })
        };
        Ok(Self {
            format: FORMAT,
            title: set.title.clone(),
            versions: set.sheets.iter().map(version).collect::<Result<_>>()?,
        })
    }

    pub(crate) fn to_json(&self) -> String {
        format!("{:#}\n", serde_json::json!(self))
    }
}
