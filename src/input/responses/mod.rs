//! Tables of pupils' answers, as teachers type them and as forms export them.
//!
//! `source` picks the tab or the separator and finds the headings, `heading` says what each means,
//! and `plan` which column is which. `mangled` undoes what a spreadsheet does to typing, and
//! `sent` reads a form's times. Nothing here knows whose sheet is whose, or what is right.

mod heading;
pub(crate) mod mangled;
mod plan;
mod sent;
mod source;
#[cfg(test)]
mod tests;

pub(crate) use heading::{Heading, Headings};
use plan::Plan;
pub(crate) use source::MOST_BYTES;

use crate::diagnostic::{Error, Outcome, Problem, Result};
use crate::document::QuestionLabel;
use crate::host::File;
use crate::input::read::{as_latin, plain};
use crate::input::roster::{identity, names};
use crate::input::table::{List, MOST_PUPILS, Purpose, Row, compact};

/// What forms and teachers write in a cell that has nothing to say.
const BLANKS: &str = "- – — n/a anonymous";
/// A row with only these in place of its answers is that of a pupil who was away.
const ABSENCES: &str = "absent abs away missing";
/// Nor is a row a pupil's if its name is made of these.
const LABEL_WORDS: &str = "key answer answers correct mark marks max maximum available out of \
                           mean median score";

pub(crate) struct Responses {
    list: List,
    plan: Plan,
    headings: Headings,
}

/// One row of the table.
#[derive(Clone, Copy)]
pub(crate) struct Response<'a> {
    table: &'a Responses,
    row: &'a Row,
}

/// What a row has under the questions' headings.
pub(crate) enum Work {
    /// An answer or a score.
    Some,
    None,
    /// Only a word that says that the pupil was away.
    Absent,
}

/// Whether the columns that are only sometimes needed were.
#[derive(Clone, Copy)]
pub(crate) struct Used {
    /// An email address or the like has told who a pupil is.
    pub(crate) logins: bool,
    /// The time of sending has picked one of a pupil's rows.
    pub(crate) times: bool,
}

/// What a row has for one question.
pub(crate) struct Cells<'a> {
    /// Unless there is no column for the whole answer.
    pub(crate) whole: Option<&'a str>,
    /// Each with the blank's number, from 1.
    pub(crate) blanks: Vec<(usize, &'a str)>,
    /// What a form's grid calls each of those, such as “Move 12”. It is empty if there is no grid.
    pub(crate) grid_rows: Vec<&'a str>,
    /// What the heading of the whole answer has in brackets. It may be the only row of a grid.
    pub(crate) lone_row: Option<&'a str>,
    pub(crate) score: Option<&'a str>,
}

impl Cells<'_> {
    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        let blanks = self.blanks.iter().map(|&(_, cell)| cell);
        self.whole.into_iter().chain(blanks).chain(self.score).filter(|cell| !cell.is_empty())
    }
}

/// As it is printed: in Latin capitals, and without spaces or a word before it.
fn as_code(cell: &str) -> String {
    let latin = String::from_iter(plain(&compact(cell)).chars().map(as_latin));
    latin.trim_start_matches("code").to_uppercase()
}

fn is_code(cell: &str) -> bool {
    let (code, shape) = (as_code(cell), [false, true, false, true, false, false]);
    code.is_ascii() && code.bytes().map(|it| it.is_ascii_digit()).eq(shape)
}

/// Without what keeps a spreadsheet from changing it: `'17:03` or `="17:03"`.
fn unguarded(cell: &str) -> &str {
    let formula = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    formula.or(cell.strip_prefix('\'')).unwrap_or(cell)
}

impl Responses {
    pub(crate) fn read(file: &File, tab: Option<&str>, headings: Headings) -> Result<Self> {
        let mut list = source::open(file, tab, &headings)?;
        // Two exports, one pasted under the other, have their headings twice.
        let header = list.header.clone().unwrap_or_default();
        list.body.retain(|row| !row.filled().eq(header.filled()));
        if list.body.len() > MOST_PUPILS {
            return Err(Purpose::Answers.too_many_pupils(&list.table.name).into());
        }
        Error::gather(list.body.iter().map(|row| check_width(&list, &header, row)))?;
        Ok(Self { plan: Plan::of(&list, &headings)?, list, headings })
    }

    /// A cell that holds no answer, such as a score, in English and in lower case.
    pub(crate) fn english(&self, cell: &str) -> String {
        self.headings.english(cell)
    }

    /// The file, and the tab if that needs saying.
    pub(crate) fn name(&self) -> &str {
        &self.list.table.name
    }

    pub(crate) fn warnings(&self) -> &[Problem] {
        &self.list.table.warnings
    }

    /// Whether its rows were there before anything was typed.
    pub(crate) fn is_markbook(&self) -> bool {
        self.plan.has_key
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Response<'_>> {
        self.list.body.iter().map(|row| Response { table: self, row })
    }

    /// The questions that have a column, for their answers or their scores.
    pub(crate) fn labels(&self) -> impl Iterator<Item = QuestionLabel> {
        self.plan.questions.keys().copied()
    }

    /// The index of the row that was sent last, and the column that shows it, if one surely does.
    pub(crate) fn latest(&self, rows: &[Response]) -> Option<(usize, String)> {
        let sent = self.plan.sent.as_ref()?;
        let latest = sent.latest(rows.iter().map(|it| it.row.cell(sent.column)))?;
        Some((latest, self.list.label(sent.column)))
    }

    /// The heading, or else the number, of each column that is not read.
    pub(crate) fn unused(&self, used: Used) -> Vec<String> {
        let logins = self.plan.logins.iter().filter(|_| !used.logins);
        let mut columns = Vec::from_iter(self.plan.unused.iter().chain(logins));
        let sent = self.plan.sent.as_ref().filter(|_| used.times).map(|sent| &sent.column);
        columns.retain(|&column| Some(column) != sent);
        columns.sort_unstable();
        columns.into_iter().map(|&column| self.list.label(column)).collect()
    }
}

/// An unquoted `4, 3` or `1,023` pushes every later cell one column along.
fn check_width(list: &List, header: &Row, row: &Row) -> Outcome<()> {
    let Some(separator) = list.table.separator else { return Ok(()) };
    let width = header.cells.len();
    // A program that ends each row with a separator may not do so for the headings.
    let is_usual = || list.body.iter().all(|other| other.cells.len() == row.cells.len());
    if row.cells.len() <= width || (row.filled().all(|(at, _)| at < width) && is_usual()) {
        return Ok(());
    }
    let message = "this row has more cells than there are headings".to_owned();
    let sign = char::from(separator);
    let hint = match sign {
        ',' | ';' => format!(
            "put quotes round an answer that has `{sign}` in it, as in \"4{sign} 3\", and head \
             every column"
        ),
        _ => "head every column".to_owned(),
    };
    Err(list.problem(row, "", message, &hint))
}

impl<'a> Response<'a> {
    /// From 1, as a spreadsheet or an editor shows it.
    pub(crate) fn number(self) -> usize {
        self.row.number
    }

    /// It points at `cell`, if the row has a line to quote.
    pub(crate) fn problem(self, cell: &str, message: String, hint: &str) -> Problem {
        self.table.list.problem(self.row, cell, message, hint)
    }

    fn cell(self, column: usize) -> Option<&'a str> {
        let cell = unguarded(self.row.cell(column));
        (!cell.is_empty() && !names::is_among(&cell.to_lowercase(), BLANKS)).then_some(cell)
    }

    /// As it would be printed, and as it was typed.
    pub(crate) fn code(self) -> Option<(String, &'a str)> {
        self.cell(self.table.plan.code?).map(|typed| (as_code(typed), typed))
    }

    pub(crate) fn version(self) -> Option<&'a str> {
        self.cell(self.table.plan.version?)
    }

    pub(crate) fn id(self) -> Option<String> {
        self.cell(self.table.plan.id?).map(identity::as_issued)
    }

    pub(crate) fn logins(self) -> impl Iterator<Item = &'a str> {
        self.table.plan.logins.iter().filter_map(move |&column| self.cell(column))
    }

    /// Each name that the row gives, as it would be printed, the likeliest first.
    pub(crate) fn names(self) -> Vec<String> {
        let plan = &self.table.plan;
        let mut wholes = Vec::from_iter(plan.names.iter().filter_map(|&column| self.cell(column)));
        let [mut given, mut family] =
            [plan.given_name, plan.family_name].map(|column| self.cell(column?));
        // Beside “Surname”, a column headed “Name” may be the other half.
        if let Some(half) = given.xor(family)
            && wholes.first().is_some_and(|whole| !whole.contains(half))
        {
            let other = Some(wholes.remove(0));
            (given, family) = (given.or(other), family.or(other));
        }
        let halves = match given.zip(family) {
            Some((given, family)) => Some(names::joined(given, family)),
            None => given.or(family).filter(|_| wholes.is_empty()).map(str::to_owned),
        };
        let printed = |name: &str| names::turned(name).unwrap_or_else(|| name.to_owned());
        halves.into_iter().chain(wholes.into_iter().map(printed)).collect()
    }

    pub(crate) fn cells(self, label: QuestionLabel) -> Option<Cells<'a>> {
        let columns = self.table.plan.questions.get(&label)?;
        let answer = |column: usize| unguarded(self.row.lines(column));
        let grid_row = |&column: &usize| {
            let heading = self.table.list.heading(column).strip_suffix(']').unwrap_or_default();
            heading.rsplit_once('[').map_or("", |(_, row)| row)
        };
        Some(Cells {
            grid_rows: columns.blanks.values().filter(|_| columns.is_grid).map(grid_row).collect(),
            lone_row: columns
                .whole
                .as_ref()
                .map(grid_row)
                .filter(|row| self.table.headings.may_be_row(row)),
            whole: columns.whole.map(answer),
            blanks: columns.blanks.iter().map(|(&blank, &at)| (blank, answer(at))).collect(),
            score: columns.score.and_then(|column| self.cell(column)),
        })
    }

    pub(crate) fn work(self) -> Work {
        let is_absence =
            |cell: &str| names::is_among(&compact(&self.table.english(cell)), ABSENCES);
        let mut work = Work::None;
        for cells in self.table.labels().filter_map(|label| self.cells(label)) {
            for cell in cells.filled() {
                if !is_absence(cell) {
                    return Work::Some;
                }
                work = Work::Absent;
            }
        }
        work
    }

    /// Whether it holds totals, the key or the marks available, and not a pupil's work.
    pub(crate) fn is_label(self) -> bool {
        let is_label = |text: &str| {
            let words = names::words(text);
            let is_ours = words.iter().all(|word| names::is_among(word, LABEL_WORDS));
            names::is_label(text) || (is_ours && !words.is_empty() && !is_name(&words))
        };
        let first = || self.row.filled().next().map(|(_, cell)| cell.to_owned());
        let name = self.names().into_iter().next().or_else(first);
        self.code().is_none_or(|(_, typed)| !is_code(typed))
            && name.is_some_and(|it| is_label(&it) || is_label(&self.table.english(&it)))
    }
}

/// Mark and Max are also names.
fn is_name(words: &[String]) -> bool {
    matches!(words, [only] if names::is_among(only, "mark max"))
}
