//! Finds a spreadsheet's headings, and decides which column is which.

use std::cmp::Reverse;

use super::headings::{self, ColumnRole, compact};
use super::spreadsheet::{MOST_TITLE_ROWS, Row, Spreadsheet, counts_rows, mostly};
use super::{Columns, fold, names};
use crate::diagnostic::{Problem, Remedy};

/// How many columns a message lists.
const MOST_COLUMNS_SHOWN: usize = 12;

pub(super) struct ColumnPlan<'a> {
    pub(super) titles: &'a [Row],
    pub(super) header: Option<&'a Row>,
    pub(super) body: &'a [Row],
    pub(super) name: NameColumns,
    pub(super) id: Option<usize>,
    /// The ID column was not asked for, and only counts 1, 2, 3.
    pub(super) id_is_doubtful: bool,
    pub(super) group: Option<usize>,
    pub(super) text_size: Option<usize>,
    /// The teacher has said that each row of the body is a pupil.
    pub(super) rows_are_chosen: bool,
}

#[derive(Clone, Copy)]
pub(super) enum NameColumns {
    Whole(usize),
    Parts { given: usize, family: usize },
}

impl Columns {
    /// Whether these choices make sense only for a file of several columns.
    pub(super) fn wants_several(&self) -> bool {
        let beyond_first = |choice: &str| position(choice).is_some_and(|column| column > 0);
        self.id.as_deref().is_some_and(|id| !is_none(id))
            || self.name.as_deref().is_some_and(|name| name.split(['+', ',']).any(beyond_first))
    }
}

/// The index of the row with a heading for names.
pub(super) fn named_header(spreadsheet: &Spreadsheet, columns: &Columns) -> Option<usize> {
    let choices = columns.name.iter().flat_map(|name| name.split(['+', ',']).chain([&**name]));
    let asked: Vec<String> =
        choices.filter(|choice| position(choice).is_none()).map(compact).collect();
    let top = &spreadsheet.rows[..spreadsheet.rows.len().min(MOST_TITLE_ROWS)];
    let score = |row: &Row| {
        let cells = || row.filled().map(|(_, cell)| cell);
        let is_asked = !asked.is_empty() && cells().any(|cell| asked.contains(&compact(cell)));
        let surest = cells().filter_map(headings::meaning).map(|(_, sureness)| sureness).max();
        let known = cells().filter_map(headings::meaning).count();
        // “Name:” above the list labels the class or its teacher.
        let is_plain = !cells().any(|cell| cell.ends_with(':'));
        (is_asked || cells().any(headings::is_name_heading)).then_some((
            is_asked,
            known,
            is_plain,
            cells().count(),
            surest,
        ))
    };
    let scored = top.iter().enumerate().filter_map(|(at, row)| Some((score(row)?, Reverse(at))));
    scored.max().map(|(_, Reverse(at))| at)
}

/// The rows above the headings, the headings, and the rows below.
pub(super) fn split_at_header<'a>(
    spreadsheet: &'a Spreadsheet,
    columns: &Columns,
) -> (&'a [Row], Option<&'a Row>, &'a [Row]) {
    match named_header(spreadsheet, columns) {
        Some(at) => {
            (&spreadsheet.rows[..at], Some(&spreadsheet.rows[at]), &spreadsheet.rows[at + 1..])
        }
        None => {
            let (titles, rest) = spreadsheet.rows.split_at(count_titles(&spreadsheet.rows));
            match rest.split_first() {
                Some((first, body)) if is_header(first, body) => (titles, Some(first), body),
                _ => (titles, None, rest),
            }
        }
    }
}

impl<'a> ColumnPlan<'a> {
    pub(super) fn of(spreadsheet: &'a Spreadsheet, columns: &Columns) -> Result<Self, Problem> {
        let (titles, header, body) = split_at_header(spreadsheet, columns);
        if body.is_empty() {
            return Err(spreadsheet.no_pupils());
        }
        let finder = Finder { spreadsheet, header, body };
        let name = match &columns.name {
            Some(choice) => finder.chosen_names(choice)?,
            None if header.is_some() => finder.headed_names()?,
            None => finder.only_column()?,
        };
        let id = match columns.id.as_deref() {
            Some(choice) if is_none(choice) => None,
            Some(choice) => Some(finder.chosen(choice, Remedy::IdColumn(None))?),
            None => finder.headed(ColumnRole::Id)?,
        };
        let id_is_doubtful = columns.id.is_none() && id.is_some_and(|id| counts_rows(body, id));
        let (group, text_size) =
            (finder.headed(ColumnRole::Group)?, finder.headed(ColumnRole::TextSize)?);
        Ok(Self {
            titles,
            header,
            body,
            name,
            id,
            id_is_doubtful,
            group,
            text_size,
            rows_are_chosen: false,
        })
    }

    /// A column's heading, or else its number.
    pub(super) fn label(&self, column: usize) -> String {
        match self.header.map(|header| header.cell(column)) {
            None | Some("") => (column + 1).to_string(),
            Some(heading) => format!("“{heading}”"),
        }
    }
}

/// How many rows stand above a list that has no heading for names.
fn count_titles(rows: &[Row]) -> usize {
    let is_wide = !mostly(rows, |row| row.filled().count() == 1);
    let is_title = |&(at, row): &(usize, &Row)| {
        let rest = &rows[at + 1..];
        let Some((column, text)) = row.filled().next() else { return false };
        let has_gap = |above: &Row, below: &Row| below.number > above.number + 1;
        let stands_apart = matches!(rest, [a, b, ..] if has_gap(row, a) && !has_gap(a, b));
        let is_odd_one_out = text.contains(char::is_numeric)
            && rest.iter().all(|row| !row.cell(column).contains(char::is_numeric))
            && !text.starts_with(['=', '+', '<', '{']);
        row.filled().count() == 1
            && !rest.is_empty()
            && (is_wide || names::is_title(text) || is_odd_one_out || (at == 0 && stands_apart))
    };
    rows.iter().enumerate().take(MOST_TITLE_ROWS).take_while(is_title).count()
}

/// Whether a first row is made of headings, though none is a known one for names.
fn is_header(first: &Row, body: &[Row]) -> bool {
    let has_figure = |cell: &str| cell.contains(char::is_numeric);
    let heads_figures = |(column, cell): (usize, &str)| {
        !has_figure(cell) && body.iter().all(|row| has_figure(row.cell(column)))
    };
    let is_heading = |(column, cell): (usize, &str)| {
        !cell.contains('@')
            && headings::is_heading(cell)
            && !body.iter().take(MOST_TITLE_ROWS).any(|row| headings::is_heading(row.cell(column)))
    };
    first.filled().any(is_heading) || (!body.is_empty() && first.filled().any(heads_figures))
}

struct Finder<'a> {
    spreadsheet: &'a Spreadsheet,
    header: Option<&'a Row>,
    body: &'a [Row],
}

impl Finder<'_> {
    fn headings(&self) -> impl Iterator<Item = (usize, &str)> {
        self.header.into_iter().flat_map(Row::filled)
    }

    /// The column whose heading most surely has this role.
    fn headed(&self, role: ColumnRole) -> Result<Option<usize>, Problem> {
        // A column of numbers headed “Student” holds no names.
        let fits = |column| {
            let cells = self.body.iter().map(|row| row.cell(column));
            role != ColumnRole::Name || !cells.into_iter().all(names::is_figures)
        };
        let mut found: Vec<_> = (self.headings())
            .filter_map(|(column, heading)| Some((headings::meaning(heading)?, column, heading)))
            .filter(|&((meant, _), column, _)| meant == role && fits(column))
            .map(|((_, sureness), column, heading)| (Reverse(sureness), column, heading))
            .collect();
        found.sort();
        match found[..] {
            [(best, a, first), (next, b, second), ..] if best == next => {
                let number = Some((a + 1).to_string());
                let (what, mend, remedy) = match role {
                    ColumnRole::Id => ("IDs", "pick one", Some(Remedy::IdColumn(number))),
                    ColumnRole::Group => ("groups", "rename one of them", None),
                    ColumnRole::TextSize => ("text sizes", "rename one of them", None),
                    _ => (
                        "names",
                        "join two with `+`, or pick one",
                        Some(Remedy::NameColumn(number)),
                    ),
                };
                let (a, b, name) = (a + 1, b + 1, &self.spreadsheet.name);
                let problem = Problem::new(format!(
                    "columns {a} “{first}” and {b} “{second}” of {name} could both be the {what}"
                ));
                Err(Problem { remedy, ..problem.hint(mend) })
            }
            _ => Ok(found.first().map(|&(_, column, _)| column)),
        }
    }

    fn headed_names(&self) -> Result<NameColumns, Problem> {
        let holds = |whole: usize, part: usize| {
            mostly(self.body, |row| {
                let (whole, part) = (fold(row.cell(whole)), fold(row.cell(part)));
                whole != part && whole.contains(&part)
            })
        };
        // Beside “Vorname” or “Surname”, a column headed “Name” may be the other half.
        Ok(
            match (
                self.headed(ColumnRole::Name)?,
                self.headed(ColumnRole::Given)?,
                self.headed(ColumnRole::Family)?,
            ) {
                (Some(whole), _, Some(part)) | (Some(whole), Some(part), None)
                    if holds(whole, part) =>
                {
                    NameColumns::Whole(whole)
                }
                (_, Some(given), Some(family))
                | (Some(family), Some(given), None)
                | (Some(given), None, Some(family)) => NameColumns::Parts { given, family },
                (Some(column), ..) | (_, Some(column), _) | (.., Some(column)) => {
                    NameColumns::Whole(column)
                }
                _ if self.headings().any(|(_, heading)| headings::is_name_heading(heading)) => {
                    return Err(self.unclear("has no names under its heading for them"));
                }
                (None, None, None) => return Err(self.unclear("has no heading such as “Name”")),
            },
        )
    }

    /// Without headings, only a lone column is sure: a second may be surnames, IDs or marks.
    fn only_column(&self) -> Result<NameColumns, Problem> {
        let is_used = |&column: &usize| {
            self.body.iter().any(|row| !row.cell(column).is_empty())
                && !counts_rows(self.body, column)
        };
        match (0..self.width()).filter(is_used).collect::<Vec<_>>()[..] {
            [column] if !self.body.iter().all(|row| names::is_figures(row.cell(column))) => {
                Ok(NameColumns::Whole(column))
            }
            _ => Err(self.unclear("has no headings")),
        }
    }

    fn unclear(&self, why: &str) -> Problem {
        let name = &self.spreadsheet.name;
        Problem::new(format!("{name} {why}, so it is unclear which column has the pupils' names"))
            .hint(format!("pick it; {}", self.menu()))
            .remedy(Remedy::Columns)
    }

    fn chosen_names(&self, choice: &str) -> Result<NameColumns, Problem> {
        let is_heading = self.headings().any(|(_, heading)| fold(heading) == fold(choice));
        let Some((first, second)) = choice.split_once(['+', ',']).filter(|_| !is_heading) else {
            return self.chosen(choice, Remedy::NameColumn(None)).map(NameColumns::Whole);
        };
        let (first, second) = (
            self.chosen(first, Remedy::NameColumn(None))?,
            self.chosen(second, Remedy::NameColumn(None))?,
        );
        let role = |column| Some(headings::meaning(self.header?.cell(column))?.0);
        Ok(if role(first) == Some(ColumnRole::Family) || role(second) == Some(ColumnRole::Given) {
            NameColumns::Parts { given: second, family: first }
        } else {
            NameColumns::Parts { given: first, family: second }
        })
    }

    fn chosen(&self, choice: &str, remedy: Remedy) -> Result<usize, Problem> {
        let headed = |form: fn(&str) -> String| {
            self.headings().find(|(_, heading)| form(heading) == form(choice)).map(|(at, _)| at)
        };
        let column = headed(fold).or_else(|| headed(compact)).or(position(choice));
        column.or(lettered(choice)).filter(|&column| column < self.width()).ok_or_else(|| {
            Problem::new(format!("{} has no column “{}”", self.spreadsheet.name, choice.trim()))
                .hint(format!("give a heading, a number or a letter; {}", self.menu()))
                .remedy(remedy)
        })
    }

    fn width(&self) -> usize {
        self.body.iter().chain(self.header).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    fn menu(&self) -> String {
        let cells = self.header.unwrap_or(&self.body[0]).filled().take(MOST_COLUMNS_SHOWN);
        let cells: Vec<_> = cells.map(|(at, cell)| format!("{} “{cell}”", at + 1)).collect();
        format!("its columns begin {}", cells.join(", "))
    }
}

fn is_none(choice: &str) -> bool {
    choice.trim().eq_ignore_ascii_case("none")
}

/// The column meant by a number or a single letter, which cannot be mistaken for a heading.
fn position(choice: &str) -> Option<usize> {
    match choice.trim().parse::<usize>() {
        Ok(number) => number.checked_sub(1),
        Err(_) => lettered(choice).filter(|_| choice.trim().len() == 1),
    }
}

fn lettered(choice: &str) -> Option<usize> {
    let value = |letter: u8| letter.is_ascii_uppercase().then(|| usize::from(letter - b'A'));
    match *choice.trim().to_ascii_uppercase().as_bytes() {
        [only] => value(only),
        [high, low] => Some((value(high)? + 1) * 26 + value(low)?),
        _ => None,
    }
}
