//! A roster as rows of text, whatever kind of file it came from.

use super::{MOST_COLUMNS, MOST_PUPILS, names};
use crate::diagnostic::{Place, Problem, Remedy};
use crate::input::decode::is_code_fence;

/// Rows that may stand above the headings.
pub(super) const MOST_TITLE_ROWS: usize = 50;
/// A cell is cut to this length, which no name, ID or group reaches.
const MOST_CELL_BYTES: usize = 1024;

pub(super) const JUST_THE_CLASS: &str =
    "copy just this class's names and IDs to a new sheet, and save that as “CSV UTF-8”";

pub(super) struct Spreadsheet {
    /// The file, and the sheet if that needs saying.
    pub(super) name: String,
    /// Only those with something in them.
    pub(super) rows: Vec<Row>,
    /// Whether an unquoted comma would have split a cell.
    pub(super) is_comma_separated: bool,
    pub(super) warnings: Vec<Problem>,
}

#[derive(Clone, Default)]
pub(super) struct Row {
    /// From 1, as a spreadsheet or an editor shows it.
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
    /// The columns whose text began with a space.
    pub(super) spaced: Vec<usize>,
    pub(super) place: Option<Place>,
}

impl Spreadsheet {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_owned(), rows: vec![], is_comma_separated: false, warnings: vec![] }
    }

    pub(super) fn push(&mut self, row: Row) -> Result<(), Problem> {
        if row.filled().any(|(_, cell)| !is_code_fence(cell)) {
            self.rows.push(row);
        }
        if self.rows.len() > MOST_PUPILS + 2 * MOST_TITLE_ROWS {
            return Err(self.too_many_pupils());
        }
        Ok(())
    }

    pub(super) fn too_many_pupils(&self) -> Problem {
        Problem::new(format!("{} has more than {MOST_PUPILS} pupils", self.name))
            .hint(JUST_THE_CLASS)
    }

    pub(super) fn no_pupils(&self) -> Problem {
        Problem::new(format!("{} has no pupils in it", self.name))
            .hint("list one name a line, or pick the column of names")
            .remedy(Remedy::NameColumn(None))
    }

    /// A problem with one row. A workbook has no line to quote, so the message names the row.
    pub(super) fn problem(&self, row: &Row, cell: &str, message: String) -> Problem {
        let problem = match &row.place {
            Some(place) => Problem::new(message).at(&place.narrowed_to(cell)),
            None => Problem::new(format!("{message} (row {} of {})", row.number, self.name)),
        };
        Problem { row: row.number.try_into().ok(), ..problem }
    }
}

impl Row {
    pub(super) fn set(&mut self, column: usize, text: &str) {
        if column < MOST_COLUMNS {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = names::tidy(&text[..text.floor_char_boundary(MOST_CELL_BYTES)]);
            self.spaced.extend(text.starts_with(' ').then_some(column));
        }
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

/// Whether at least half of these rows pass the test.
pub(super) fn mostly(rows: &[Row], test: impl Fn(&Row) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 >= rows.len()
}

/// Whether a column just counts 1, 2, 3 down the page.
pub(super) fn counts_rows(rows: &[Row], column: usize) -> bool {
    let numbers = rows.iter().map(|row| row.cell(column).trim_end_matches('.').parse());
    rows.len() > 1 && numbers.zip(1_usize..).all(|(number, count)| number == Ok(count))
}
