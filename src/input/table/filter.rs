//! Keeping a list to the rows with, or without, a value.

use std::str::FromStr;

use super::list::MOST_SHOWN;
use super::{List, Row, items, plain_name};
use crate::diagnostic::{Outcome, Problem, Remedy};

/// A test of a roster's rows, parsed from `Class=7A` or `Role!=Teacher`.
#[derive(Clone, Debug)]
pub struct Filter {
    pub(crate) column: String,
    value: String,
    keeps: bool,
}

impl FromStr for Filter {
    type Err = Problem;

    fn from_str(typed: &str) -> Outcome<Self> {
        let parts = typed.split_once('=').filter(|(column, _)| !matches!(column.trim(), "" | "!"));
        let (column, value) = parts.ok_or_else(|| {
            Problem::new(format!("“{typed}” does not give a column and a value"))
                .hint("write it like Class=7A, or Class!=7A to leave those rows out")
        })?;
        let (keeps, column) = (!column.ends_with('!'), column.trim_end_matches('!').to_owned());
        Ok(Self { column, value: value.trim().to_owned(), keeps })
    }
}

/// Whether a cell is this value or lists it. Case, spacing and leading zeros do not count.
fn holds(row: &Row, column: usize, value: &str) -> bool {
    let plain = |text: &str| (plain_name(text.trim_start_matches('0')), text.is_empty());
    let (cell, value) = (row.lines(column), plain(value));
    items(cell).chain([cell]).any(|item| plain(item) == value)
}

impl List {
    /// A value that no row has is refused if it was to be kept, and otherwise gets a warning.
    pub(crate) fn filter(&mut self, filters: &[Filter]) -> Outcome<()> {
        let mut tests = Vec::new();
        self.is_filtered = !filters.is_empty();
        for Filter { column, value, keeps } in filters {
            let column = self.column(column)?;
            tests.push((column, value, *keeps));
            if !self.body.iter().any(|row| holds(row, column, value)) {
                let mut values = Vec::from_iter(self.cells(column));
                values.sort_unstable();
                values.dedup();
                values.truncate(MOST_SHOWN);
                let (name, label) = (&self.table.name, self.label(column));
                let problem =
                    Problem::new(format!("no row of {name} has “{value}” in column {label}"))
                        .hint(format!("its values include “{}”", values.join("”, “")));
                if *keeps {
                    return Err(problem);
                }
                self.table.warnings.push(problem);
            }
        }
        self.body.retain(|row| {
            let passes = |column| {
                tests
                    .iter()
                    .any(|&(at, value, keeps)| keeps && at == column && holds(row, at, value))
            };
            tests
                .iter()
                .all(|&(at, value, keeps)| if keeps { passes(at) } else { !holds(row, at, value) })
        });
        Ok(())
    }

    /// A way to keep some rows and leave out others: by a column's value if one will do, as that
    /// outlasts changes to the list, or else by their numbers. The column `first` is tried first.
    pub(crate) fn way_to_keep(&self, kept: &[&Row], out: &[&Row], first: usize) -> Remedy {
        let filter = |column: usize, sign: &str, these: &[&Row], others: &[&Row]| {
            let value = these.first()?.cell(column);
            let splits = !value.is_empty()
                && these.iter().all(|row| holds(row, column, value))
                && !others.iter().any(|row| holds(row, column, value));
            let choices = [self.heading(column).replace(['=', '!'], ""), (column + 1).to_string()];
            let is_it = |choice: &String| splits && self.column(choice).ok() == Some(column);
            Some(format!("{}{sign}{value}", choices.into_iter().find(is_it)?))
        };
        let columns = || [first].into_iter().chain(0..self.width());
        // Added to another `=` for its column, an `=` would keep more rows and not fewer.
        let keeping = columns().filter(|_| out.len() > 1 && !self.is_filtered);
        let found = keeping.filter_map(|column| filter(column, "=", kept, out));
        match found.chain(columns().filter_map(|column| filter(column, "!=", out, kept))).next() {
            Some(filter) => Remedy::Filter(filter),
            None => Remedy::Rows(kept.iter().map(|row| row.number).collect()),
        }
    }
}
