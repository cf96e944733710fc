//! The answers as JSON: what `solve --json` prints, and what `check` saves and compares.

use serde::{Serialize, Serializer};

use crate::diagnostic::Result;
use crate::document::QuestionLabel;
use crate::generate::ClassSet;
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::generate::spec::FORMAT;
use crate::hanoi::solve::Checked;
use crate::locale::{PegNames, Phrasebook};
use crate::question::Given;

#[derive(Serialize)]
pub(crate) struct Answers {
    pub(crate) format: usize,
    pub(crate) title: String,
    pub(crate) versions: Vec<Version>,
}

#[derive(Serialize)]
pub(crate) struct Version {
    pub(crate) label: String,
    pub(crate) student: Option<String>,
    pub(crate) code: String,
    pub(crate) puzzles: Vec<Answered>,
}

#[derive(Serialize)]
pub(crate) struct Answered {
    #[serde(flatten)]
    pub(crate) label: QuestionLabel,
    pub(crate) kind: &'static str,
    pub(crate) given: Given,
    pub(crate) answers: Vec<String>,
    pub(crate) text: String,
    pub(crate) routes: Option<String>,
    #[serde(serialize_with = "by_name")]
    pub(crate) checked: Checked,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) choices: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) correct: Option<char>,
}

fn by_name<S: Serializer>(checked: &Checked, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(checked.name())
}

impl Answers {
    /// For programs, to which the pegs are always A, B and C.
    pub(crate) fn of(set: &ClassSet) -> Result<Self> {
        Self::worded(set, &set.phrasebook.lettered())
    }

    /// For people, with the pegs named as on the page.
    pub(crate) fn as_printed(set: &ClassSet) -> Result<Self> {
        Self::worded(set, &set.phrasebook)
    }

    /// As the first release gave them, if they are in a language of the teacher's own. It printed
    /// English words and digit grouping wherever their templates did not say otherwise.
    pub(crate) fn as_first_released(set: &ClassSet) -> Option<Self> {
        let (templates, now) = (set.languages.templates.as_first_released(), &set.phrasebook);
        let then = templates.phrasebook(Some(&now.language.tag)).ok()?;
        Self::worded(set, &then.speaking(now.voice, PegNames::default())).ok()
    }

    fn worded(set: &ClassSet, phrasebook: &Phrasebook) -> Result<Self> {
        let answered = |drawn: &DrawnQuestion| {
            let (solved, options) = (&drawn.solved, drawn.choices.iter());
            Ok(Answered {
                label: drawn.label,
                kind: solved.kind.name,
                given: solved.given.clone(),
                answers: solved.solution.answers(),
                text: solved.answer(phrasebook)?.plain(),
                routes: solved.solution.routes.as_ref().map(ToString::to_string),
                checked: solved.solution.checked(),
                choices: options
                    .map(|choice| Ok(choice.value.as_option(phrasebook)?.plain()))
                    .collect::<Result<_>>()?,
                correct: drawn.correct(),
            })
        };
        let version = |sheet: &DrawnSheet| {
            let puzzles = sheet.questions.iter().map(answered).collect::<Result<_>>()?;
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
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }
}
