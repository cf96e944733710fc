//! A table whose headings are known.

use super::{Row, Table, compact, plain_name};
use crate::diagnostic::{Outcome, Problem};

/// How many columns or values a message lists.
pub(super) const MOST_SHOWN: usize = 12;

pub(crate) struct List {
    pub(crate) table: Table,
    pub(crate) titles: Vec<Row>,
    pub(crate) header: Option<Row>,
    pub(crate) body: Vec<Row>,
    /// The first row of another table further down.
    pub(crate) next_table: Option<Row>,
    /// The teacher has said that each row of the body belongs there.
    pub(crate) rows_are_chosen: bool,
    pub(crate) is_filtered: bool,
}

impl List {
    /// The body begins at `start`, under the headings if there are any, and stops before `end`.
    pub(crate) fn new(table: Table, has_header: bool, start: usize, end: usize) -> Self {
        let (rows, top) = (&table.rows, start - usize::from(has_header));
        Self {
            titles: rows[..top].to_vec(),
            header: has_header.then(|| rows[top].clone()),
            body: rows[start..end].to_vec(),
            next_table: rows.get(end).cloned(),
            rows_are_chosen: false,
            is_filtered: false,
            table,
        }
    }

    /// Takes exactly these rows for its body.
    pub(crate) fn choose(&mut self, is_chosen: impl Fn(usize) -> bool) {
        self.header.take_if(|header| is_chosen(header.number));
        self.body = self.table.rows.iter().filter(|row| is_chosen(row.number)).cloned().collect();
        (self.titles, self.next_table, self.rows_are_chosen) = (Vec::new(), None, true);
    }

    pub(crate) fn problem(&self, row: &Row, cell: &str, message: String, hint: &str) -> Problem {
        self.table.problem(row, cell, message).hint(hint)
    }

    pub(crate) fn heading(&self, column: usize) -> &str {
        self.header.as_ref().map_or("", |header| header.cell(column))
    }

    /// A column's heading, or else its number.
    pub(crate) fn label(&self, column: usize) -> String {
        match self.heading(column) {
            "" => (column + 1).to_string(),
            heading => format!("“{heading}”"),
        }
    }

    /// The body's cells in one column.
    pub(crate) fn cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.body.iter().map(move |row| row.cell(column))
    }

    pub(crate) fn width(&self) -> usize {
        self.body.iter().chain(&self.header).map(|row| row.cells.len()).max().unwrap_or(0)
    }

    /// The column meant by a heading, a number or a letter.
    pub(crate) fn column(&self, choice: &str) -> Outcome<usize> {
        let headed = |form: fn(&str) -> String| {
            let mut headings = self.header.iter().flat_map(Row::filled);
            headings.find(|(_, heading)| form(heading) == form(choice)).map(|(at, _)| at)
        };
        let column = headed(plain_name).or_else(|| headed(compact)).or(position(choice));
        column.or(lettered(choice)).filter(|&column| column < self.width()).ok_or_else(|| {
            Problem::new(format!("{} has no column “{}”", self.table.name, choice.trim()))
                .hint(format!("give a heading, a number or a letter; {}", self.menu()))
        })
    }

    pub(crate) fn menu(&self) -> String {
        let cells = self.header.iter().chain(&self.body).take(1).flat_map(Row::filled);
        let cells = cells.take(MOST_SHOWN).map(|(at, cell)| format!("{} “{cell}”", at + 1));
        format!("its columns begin {}", Vec::from_iter(cells).join(", "))
    }
}

/// The column meant by a number or a single letter, which cannot be mistaken for a heading.
pub(crate) fn position(choice: &str) -> Option<usize> {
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
