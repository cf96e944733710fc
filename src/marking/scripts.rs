//! A table of answers as each pupil's script.

use std::collections::BTreeSet;

use super::attendance::{once_each, pupils_rows};
use super::logins::check_logins;
use super::register::{Placing, Register};
use super::restore::{Restored, is_spoilt_blank, restore};
use super::suspicions::{one_sheet_for_all, other_sheets, scores_as_answers};
use super::{Score, Script, Written, blanks, columns, nicknames, some_of};
use crate::diagnostic::english::counted;
use crate::diagnostic::{Error, Outcome, Problem, Result};
use crate::document::QuestionLabel;
use crate::generate::draw::{DrawnQuestion, Who};
use crate::generate::{ClassSet, Judge};
use crate::host::File;
use crate::input::responses::{Cells, Response, Responses, Used};
use crate::locale::Facts;

/// More than an [`Error`] shows. Each costs a search for what may have been meant.
const MOST_ERRORS: usize = 60;
const HEADED: &str =
    "a question's column is headed “2”, “Q2”, “2a” or “2. How many…”, and its scores “2 marks”";
const AS_TEXT: &str = "format the cells as text before typing, as a markbook does";

/// The scripts, in the roster's order and then the table's, and what the teacher should know.
/// With `is_one_pupil`, the set holds one sheet of a class's, and the others' rows are passed over.
pub(crate) fn scripts(
    set: &ClassSet,
    judge: Judge,
    (file, tab): (&File, Option<&str>),
    is_one_pupil: bool,
) -> Result<(Vec<Script>, Vec<Problem>)> {
    let table = Responses::read(file, tab, columns::headings(set)?)?;
    let mut warnings = table.warnings().to_vec();
    let register = Register::new(&set.sheets);
    let rows = pupils_rows(&table, &register, is_one_pupil, &mut warnings)?;
    check_logins(&rows, &register)?;
    warnings.extend(one_sheet_for_all(set, &register, &rows));
    let owners = nicknames::owners(&table, &register);
    let (restored, spoilt, lacking) = Default::default();
    let mut reading =
        Reading { set, judge, table: &table, register, warnings, restored, spoilt, lacking };
    let (mut found, mut errors) = (Vec::new(), Vec::new());
    for &row in &rows {
        match reading.script(row, owners.get(&row.number()).copied()) {
            Ok(script) => found.push((row, script)),
            Err(_) if errors.len() == MOST_ERRORS => break,
            Err(problem) => errors.push(problem),
        }
    }
    Error::check(errors)?;
    let (mut scripts, uses_times) = once_each(set, &table, found, &mut reading.warnings);
    if let Some(warning) = scores_as_answers(set, judge, &scripts)? {
        reading.warnings.push(warning);
    } else if rows.iter().all(|row| row.code().is_none()) {
        reading.warnings.extend(other_sheets(set, judge, &scripts)?);
    }
    scripts.sort_by_key(|script| script.listed.unwrap_or(usize::MAX));
    let warnings = reading.finish(&rows, &scripts, uses_times);
    Ok((scripts, warnings))
}

struct Reading<'a> {
    set: &'a ClassSet,
    judge: Judge<'a>,
    table: &'a Responses,
    register: Register<'a>,
    warnings: Vec<Problem>,
    /// The cells that a spreadsheet changed, in words.
    restored: Vec<String>,
    spoilt: Vec<String>,
    /// The blanks that have no column, by their numbers.
    lacking: BTreeSet<(QuestionLabel, usize)>,
}

impl Reading<'_> {
    fn script(&mut self, row: Response, owner: Option<usize>) -> Outcome<Script> {
        let Placing { sheet: at, listed } = self.register.place(row, owner)?;
        let (sheet, own) = (&self.set.sheets[at], listed.map(|at| &self.set.sheets[at].recipient));
        let id = own.and_then(|own| own.id()).map(str::to_owned).or(row.id());
        let name = own.and_then(|own| own.student()).map(str::to_owned);
        let name = name.or_else(|| row.names().into_iter().next()).or_else(|| id.clone());
        let name = match name.or_else(|| row.logins().next().map(str::to_owned)) {
            Some(name) => name,
            None => self.stand_in(row, &sheet.recipient.who)?,
        };
        let has = |label| sheet.questions.binary_search_by_key(&label, |it| it.label).is_ok();
        for label in self.table.labels().filter(|&label| !has(label)) {
            let cells = row.cells(label);
            if let Some(cell) = cells.iter().flat_map(Cells::filled).find(|cell| *cell != "-") {
                let message = format!("the sheet that {name} did has no question {label}");
                let hint = format!("“{cell}” was not marked; check the row's columns");
                self.warnings.push(row.problem(cell, message, &hint));
            }
        }
        let judge = self.judge.of(sheet);
        let written = |drawn: &DrawnQuestion| match row.cells(drawn.label) {
            Some(cells) => self.written(row, &name, judge, drawn, cells),
            None => Ok(Written::default()),
        };
        let answers = sheet.questions.iter().map(written).collect::<Outcome<_>>()?;
        Ok(Script { sheet: at, listed, name, id, answers })
    }

    /// What to call a pupil whom the table does not name.
    fn stand_in(&self, row: Response, who: &Who) -> Outcome<String> {
        let version = if let Who::Version(number) = who { Some(number) } else { None };
        let spare = if let Who::Spare(number) = who { Some(number) } else { None };
        let facts = Facts::one("version", version.filter(|_| self.set.sheets.len() > 1));
        let scope = self.set.phrasebook.with(facts.and("spare", spare).and("row", row.number()));
        scope.plain("results.md#unnamed")
    }

    fn written(
        &mut self,
        row: Response,
        name: &str,
        judge: Judge,
        drawn: &DrawnQuestion,
        cells: Cells,
    ) -> Outcome<Written> {
        let (label, count) = (drawn.label, drawn.blanks());
        let problem = |cell: &str, message: &str, hint: &str| {
            row.problem(cell, format!("question {label} of {name}: {message}"), hint)
        };
        let worth = self.set.marks_of(drawn);
        let score = |typed| {
            Score::read(&self.table.english(typed), worth)
                .or_else(|_| Score::read(typed, worth))
                .map_err(|it| problem(typed, &it.message, &it.hint.unwrap_or_default()))
        };
        let score = cells.score.map(score).transpose()?;
        let cells = blanks::placed(judge, drawn, worth, cells).map_err(|it| {
            let message = format!("the rows of its grid do not fit the sheet: {}", it.message);
            let hint = format!(
                "name the rows as the sheet does, or head the columns {label}.1, {label}.2 and so \
                 on, in the sheet's order"
            );
            problem("", &message, &hint)
        })?;
        let lacking = blanks::without_columns(drawn, &cells).into_iter();
        self.lacking.extend(lacking.filter(|_| score.is_none()).map(|blank| (label, blank)));
        let filled = Vec::from_iter(cells.blanks.iter().filter(|(_, cell)| !cell.is_empty()));
        let whole = cells.whole.filter(|cell| !cell.is_empty());
        if let (Some(whole), [_, ..]) = (whole, &filled[..]) {
            let message = "it is answered both in one column and blank by blank";
            return Err(problem(whole, message, "keep one or the other"));
        }
        let cell = match filled.last() {
            None if cells.whole.is_none() && cells.blanks.is_empty() => {
                return Ok(Written { score, ..Written::default() });
            }
            None => whole.unwrap_or_default().to_owned(),
            // A route may be typed a move a column, and a position a disc a column.
            Some(_) if count == 1 => Vec::from_iter(filled.iter().map(|it| it.1)).join(", "),
            Some(&&(last, cell)) if last > count => {
                let message = format!("it has {}, and so no blank {last}", counted(count, "blank"));
                return Err(problem(cell, &message, "number only the blanks that pupils fill in"));
            }
            Some(_) => {
                let mut blanks = vec![String::new(); count];
                filled.iter().for_each(|&&(number, cell)| cell.clone_into(&mut blanks[number - 1]));
                let spoilt = blanks.iter().find(|cell| is_spoilt_blank(cell));
                self.spoilt.extend(spoilt.map(|cell| format!("“{cell}” ({name}, {label})")));
                return Ok(Written { is_spoilt: spoilt.is_some(), cells: blanks, score });
            }
        };
        let (cell, is_spoilt) = match restore(judge, drawn, &cell)? {
            Restored::Unchanged => (cell, false),
            Restored::Was(typed) => {
                self.restored.push(format!("“{cell}” as “{typed}” ({name}, {label})"));
                (typed, false)
            }
            Restored::Spoilt => {
                self.spoilt.extend(score.is_none().then(|| format!("“{cell}” ({name}, {label})")));
                (cell, true)
            }
        };
        Ok(Written { cells: vec![cell], score, is_spoilt })
    }

    fn finish(self, rows: &[Response], scripts: &[Script], uses_times: bool) -> Vec<Problem> {
        let Self { set, table, register, mut warnings, restored, spoilt, lacking, .. } = self;
        let name = table.name();
        let mut warn = |message: String, items: Vec<String>, hint: &str| {
            let problem = |items| Problem::new(format!("{message}: {items}")).hint(hint);
            warnings.extend((!items.is_empty()).then(|| problem(some_of(items.into_iter()))));
        };
        let is_login = |script: &Script| rows[0].logins().any(|login| login == script.name);
        let uses_logins = rows.iter().any(|&row| register.by_login(row).is_some())
            || scripts.iter().any(is_login);
        let unused = table.unused(Used { logins: uses_logins, times: uses_times });
        warn(format!("these columns of {name} were not used"), unused, HEADED);

        let mut absent = columns::labels(scripts.iter().map(|script| &set.sheets[script.sheet]));
        for label in table.labels() {
            absent.remove(&label);
        }
        let absent = absent.iter().map(ToString::to_string).collect();
        let message = format!("{name} has no column for these questions, so mark them by hand");
        warn(message, absent, HEADED);

        let lacking = lacking.iter().map(|(label, blank)| format!("{label}.{blank}")).collect();
        let message = format!("{name} has no column for these blanks, so they score 0");
        warn(message, lacking, "add one for each, or give scores in a column such as “2 marks”");

        let is_unanswered = |&label: &QuestionLabel| {
            let is_empty =
                |row: &Response| row.cells(label).is_none_or(|it| it.filled().count() == 0);
            let mut asked = scripts.iter().flat_map(|script| &set.sheets[script.sheet].questions);
            rows.iter().all(is_empty) && asked.any(|it| it.label == label && it.solved.has_answer())
        };
        let unanswered = table.labels().filter(|label| rows.len() > 1 && is_unanswered(label));
        let message = format!("nobody in {name} has answered these questions, so they score 0");
        let hint = "to mark one by hand, give its scores in a column such as “2 marks”";
        warn(message, unanswered.map(|label| label.to_string()).collect(), hint);

        let hint = format!("check them against the sheets; next time, {AS_TEXT}");
        let message =
            format!("a spreadsheet has changed some answers in {name}, so these were read");
        warn(message, restored, &hint);
        let hint = format!("give them scores, or {AS_TEXT} and type them again");
        let message = format!(
            "a spreadsheet has rounded these in {name} or made them dates, so they are unread"
        );
        warn(message, spoilt, &hint);
        warnings.into_iter().chain(register.warnings).map(Problem::into_warning).collect()
    }
}
