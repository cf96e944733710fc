//! What the editor says of a workbook beside its pages.

use std::collections::HashSet;

use serde::Serialize;

use super::session::{Session, absent};
use crate::diagnostic::Result;
use crate::document::QuestionLabel;
use crate::generate::draw::{DrawnQuestion, DrawnSheet, Who};
use crate::generate::variety::FewAnswers;
use crate::workbook::{Output, Workbook};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Summary {
    title: String,
    /// The key's.
    language: String,
    paper: PaperSize,
    sheets: Vec<SheetLabel>,
    different: usize,
    /// Each `entry` counts those listed in the text.
    few_answers: Vec<FewAnswers>,
}

#[derive(Serialize)]
struct PaperSize {
    name: &'static str,
    width: f32,
    height: f32,
}

#[derive(Serialize)]
struct SheetLabel {
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    number: Option<usize>,
    code: String,
    group: Option<String>,
    language: String,
}

#[derive(Serialize)]
pub(super) struct Answer {
    entry: usize,
    #[serde(flatten)]
    label: QuestionLabel,
    text: String,
    checked: &'static str,
    usual: Usual,
}

/// What these keys are for this puzzle while the spec leaves them out.
#[derive(Serialize)]
struct Usual {
    marks: usize,
    lines: usize,
}

pub(super) fn summary(workbook: &Workbook, output: &Output) -> Summary {
    let (sheets, paper) = (&workbook.set.sheets, workbook.paper(output));
    let label = |sheet: &DrawnSheet| SheetLabel {
        name: sheet.recipient.student().map(str::to_owned),
        id: sheet.recipient.id().map(str::to_owned),
        number: match sheet.recipient.who {
            Who::Version(number) | Who::Spare(number) => Some(number),
            Who::Pupil { .. } => None,
        },
        code: sheet.code.clone(),
        group: sheet.recipient.group.clone(),
        language: workbook.set.languages.of(sheet).language.tag.clone(),
    };
    let as_listed = |question: FewAnswers| FewAnswers {
        entry: workbook.set.spec.entries[question.entry].listed_at,
        ..question
    };
    let (width, height) = paper.size();
    Summary {
        title: workbook.set.title.clone(),
        language: workbook.language().to_owned(),
        paper: PaperSize { name: paper.name(), width, height },
        sheets: sheets.iter().map(label).collect(),
        different: HashSet::<_>::from_iter(sheets.iter().map(DrawnSheet::contents)).len(),
        few_answers: workbook.set.few_answers().into_iter().map(as_listed).collect(),
    }
}

impl Session {
    pub(super) fn answers(&self, sheet: usize) -> Result<Vec<Answer>> {
        let set = &self.workbook()?.set;
        let sheet = set.sheets.get(sheet).ok_or_else(|| absent("sheet"))?;
        let answer = |drawn: &DrawnQuestion| {
            let letter = drawn.correct().map(|latin| set.phrasebook.language.letter(latin));
            let letter = letter.map(|letter| format!("({letter}) ")).unwrap_or_default();
            Ok(Answer {
                entry: set.spec.entries[drawn.entry].listed_at,
                label: drawn.label,
                text: letter + &drawn.solved.answer(&set.phrasebook)?.plain(),
                checked: drawn.solved.solution.checked().name(),
                usual: Usual { marks: drawn.usual_marks(), lines: drawn.usual_lines() },
            })
        };
        sheet.questions.iter().map(answer).collect()
    }
}
