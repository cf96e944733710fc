//! Which tab or separator gives a table of answers, and which row holds its headings.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Heading, Headings};
use crate::diagnostic::{Outcome, Problem, Remedy, Source};
use crate::host::File;
use crate::input::decode::decode;
use crate::input::table::{
    List, MOST_TITLE_ROWS, Purpose, Row, SEPARATORS, Table, Workbook, delimited, plain_name,
};

/// The size of the largest file that is read.
pub(crate) const MOST_BYTES: usize = 20 << 20;
const HOW_TO_HEAD: &str = "give each pupil a row, under headings such as Name, Code, Q1, Q2a; \
                           in a form, start each question with its number, as in “1. How many…”";

/// How surely a row holds the headings. The greater is the surer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    tells_pupils_apart: bool,
    questions: usize,
}

/// A pupil's answers, such as 3 and 1, could pass for headings, but not beside the pupil's name.
fn likeness(row: &Row, headings: &Headings) -> Option<Likeness> {
    let known = row.filled().filter_map(|(_, cell)| Some((cell, headings.meaning(cell)?)));
    let (asked, others): (Vec<_>, Vec<_>) = known.partition(|(_, it)| it.label().is_some());
    let tells_pupils_apart =
        others.iter().any(|(_, it)| !matches!(it, Heading::Key | Heading::Remark));
    let questions = BTreeSet::from_iter(asked.iter().map(|(_, it)| it.label())).len();
    let is_named = |(cell, _): &(&str, _)| headings.english(cell).starts_with('q');
    let is_sure =
        tells_pupils_apart || asked.len() == row.filled().count() || asked.iter().any(is_named);
    (questions > 0 && is_sure).then_some(Likeness { tells_pupils_apart, questions })
}

/// With the index of its row.
fn header(rows: &[Row], headings: &Headings) -> Option<(Likeness, usize)> {
    let rows = rows.iter().take(MOST_TITLE_ROWS).enumerate();
    let likely = rows.filter_map(|(at, row)| Some((likeness(row, headings)?, at)));
    likely.max_by_key(|&(likeness, at)| (likeness, Reverse(at)))
}

pub(super) fn open(file: &File, tab: Option<&str>, headings: &Headings) -> Outcome<List> {
    let name = &file.name;
    if file.bytes.len() > MOST_BYTES {
        let message = format!("{name} is over {} MB in size", MOST_BYTES >> 20);
        return Err(Problem::new(message).hint(Purpose::Answers.advice()));
    }
    let mut table = match (Workbook::open(file, Purpose::Answers)?, tab) {
        (Some(workbook), _) => from_workbook(name, workbook, tab, headings)?,
        (None, None) => from_text(file, headings)?,
        (None, Some(_)) => {
            let message = format!("{name} is plain text, and has no tabs");
            return Err(Problem::new(message).hint("pick none"));
        }
    };
    let (_, top) = header(&table.rows, headings).ok_or_else(|| no_headings(&table.name))?;
    table.fill_merged(top + 1)?;
    let end = table.rows.len();
    Ok(List::new(table, true, top + 1, end))
}

fn no_headings(name: &str) -> Problem {
    let message = format!("{name} has no row of headings that gives the questions' numbers");
    Problem::new(message).hint(HOW_TO_HEAD)
}

fn from_text(file: &File, headings: &Headings) -> Outcome<Table> {
    let decoded = decode(&file.name, &file.bytes)?;
    let source = Source::new(&file.name, decoded.text);
    let score = |&separator: &u8| {
        let table = delimited::split(&source, separator, MOST_TITLE_ROWS, Purpose::Answers).ok()?;
        let (likeness, at) = header(&table.rows, headings)?;
        Some((table.rows[at].cells.len() > 1, likeness))
    };
    let separator = SEPARATORS.into_iter().max_by_key(score).unwrap_or(b',');
    let mut table = delimited::read(&source, separator, Purpose::Answers)?;
    table.warnings.extend(decoded.warning);
    Ok(table)
}

/// The tab that was asked for, or the only one that has the questions' headings.
fn from_workbook(
    name: &str,
    mut workbook: Workbook,
    asked: Option<&str>,
    headings: &Headings,
) -> Outcome<Table> {
    let shown = workbook.shown();
    let pick = |message: String, tabs: &[String]| {
        let tabs = Remedy::AnswersTab(tabs.to_vec());
        Problem::new(message).hint("pick the tab with the answers").remedy(tabs)
    };
    let mut table = if let Some(asked) = asked {
        let found = workbook.tabs.iter().find(|tab| plain_name(&tab.name) == plain_name(asked));
        let found = found.ok_or_else(|| pick(format!("{name} has no tab “{asked}”"), &shown))?;
        workbook.read(&found.name.clone())?
    } else {
        let tables: Outcome<Vec<Table>> = shown.iter().map(|tab| workbook.read(tab)).collect();
        let mut tables = tables
            .map_err(|fault| if shown.len() > 1 { pick(fault.message, &shown) } else { fault })?;
        tables.retain(|table| header(&table.rows, headings).is_some());
        if tables.len() > 1 {
            let tabs = Vec::from_iter(tables.iter().filter_map(|table| table.tab.clone()));
            let message = format!("{name} has answers in several tabs (“{}”)", tabs.join("”, “"));
            return Err(pick(message, &tabs));
        }
        tables.pop().ok_or_else(|| no_headings(name))?
    };
    if shown.len() > 1 {
        table.name = format!("tab “{}” of {name}", table.tab.as_deref().unwrap_or_default());
    }
    Ok(table)
}
