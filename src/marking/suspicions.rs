//! Signs that a table is not what it was taken for, though every row of it could be marked.

use std::collections::BTreeMap;

use super::register::{Register, SAME_SHEETS};
use super::{Score, Script, Written, some_of};
use crate::diagnostic::english::counted;
use crate::diagnostic::{Outcome, Problem};
use crate::document::QuestionLabel;
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::generate::{ClassSet, Judge};
use crate::input::responses::Response;
use crate::question::{Typed, Verdict};

fn answers<'a>(
    set: &'a ClassSet,
    scripts: &'a [Script],
) -> impl Iterator<Item = (&'a DrawnSheet, &'a DrawnQuestion, &'a Written)> {
    scripts.iter().flat_map(|script| {
        let sheet = &set.sheets[script.sheet];
        sheet.questions.iter().zip(&script.answers).map(move |(drawn, it)| (sheet, drawn, it))
    })
}

/// A forgotten roster cannot be told from a class that shared one sheet, so it is no error.
pub(super) fn one_sheet_for_all(
    set: &ClassSet,
    register: &Register,
    rows: &[Response],
) -> Option<Problem> {
    let [sheet] = &set.sheets[..] else { return None };
    let varies = |it: &DrawnQuestion| set.spec_of(it).is_random() || !it.choices.is_empty();
    let unsure = rows.iter().filter(|row| row.code().is_none() && row.version().is_none()).count();
    (unsure > 1 && !register.has_roster() && sheet.questions.iter().any(varies)).then(|| {
        let (rows, code) = (counted(unsure, "row"), &sheet.code);
        let message = format!(
            "{rows} have no code, so all were marked against the one sheet {code}, though this \
             spec can make different sheets"
        );
        Problem::new(message).hint(format!("unless every pupil had {code}, {SAME_SHEETS}"))
    })
}

/// Without codes, only a class's failure shows that its answers are to other sheets than these.
pub(super) fn other_sheets(
    set: &ClassSet,
    judge: Judge,
    scripts: &[Script],
) -> Outcome<Option<Problem>> {
    const SAMPLE: std::ops::RangeInclusive<usize> = 12..=120;
    const FEWEST_RIGHT_ONE_IN: usize = 4;
    let (mut right, mut judged) = (0, 0);
    for (sheet, drawn, written) in answers(set, scripts).take(*SAMPLE.end()) {
        let verdict = judge.of(sheet).mark(drawn, Typed::Cell(&written.text()))?.verdict;
        right += usize::from(verdict == Verdict::Right);
        judged += usize::from(matches!(verdict, Verdict::Right | Verdict::Partly | Verdict::Wrong));
    }
    Ok((SAMPLE.contains(&judged) && right * FEWEST_RIGHT_ONE_IN < judged).then(|| {
        let message = "few answers are right, and there are no codes to show that these are the \
                       sheets that the pupils did";
        Problem::new(message).hint(format!("{SAME_SHEETS}; head a column of scores like “2 marks”"))
    }))
}

/// Columns whose every answer could be a score, and which do badly as answers.
pub(super) fn scores_as_answers(
    set: &ClassSet,
    judge: Judge,
    scripts: &[Script],
) -> Outcome<Option<Problem>> {
    /// Beside columns of real answers, fewer such cells may well be wrong answers.
    const FEWEST_IN_A_COLUMN: usize = 3;
    let mut columns = BTreeMap::<QuestionLabel, Vec<(&DrawnSheet, &DrawnQuestion, String)>>::new();
    for (sheet, drawn, written) in answers(set, scripts) {
        let text = written.text();
        if written.score.is_none() && !matches!(&*text, "" | "-") {
            columns.entry(drawn.label).or_default().push((sheet, drawn, text));
        }
    }
    let answered = columns.len();
    let is_score = |(_, drawn, text): &(&DrawnSheet, &DrawnQuestion, String)| {
        Score::read(text, set.marks_of(drawn)).is_ok()
    };
    columns.retain(|_, cells| cells.iter().all(is_score));
    let (mut all, mut all_right, mut hopeless) = (0, 0, Vec::new());
    for (&label, cells) in &columns {
        let mut right = 0;
        for (sheet, drawn, text) in cells {
            let verdict = judge.of(sheet).mark(drawn, Typed::Cell(text))?.verdict;
            right += usize::from(verdict == Verdict::Right);
        }
        hopeless.extend((right == 0 && cells.len() >= FEWEST_IN_A_COLUMN).then_some(label));
        (all, all_right) = (all + cells.len(), all_right + right);
    }
    let is_whole_table = columns.len() == answered && all > 1 && all_right * 2 <= all;
    let labels = if is_whole_table { columns.into_keys().collect() } else { hopeless };
    Ok(labels.first().map(|first| {
        let all = some_of(labels.iter().map(ToString::to_string));
        let message = format!(
            "what is typed for these questions looks like scores, but was marked as answers: {all}"
        );
        Problem::new(message).hint(format!("head a column of scores like “Q{first} marks”"))
    }))
}
