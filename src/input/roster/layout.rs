//! Finds a table's headings, and the rows that belong under them.

use std::cmp::Reverse;

use super::headings::{self, is_name_heading};
use super::{Columns, names, source};
use crate::diagnostic::Outcome;
use crate::host::File;
use crate::input::table::{List, MOST_TITLE_ROWS, Row, compact, position};

pub(crate) fn open(file: &File, columns: &Columns) -> Outcome<List> {
    let mut table = source::table(file, columns)?;
    let named = named_header(&table.rows, columns);
    let top = named.unwrap_or_else(|| count_titles(&table.rows));
    let has_header = named.is_some() || is_header(&table.rows[top..]);
    let start = top + usize::from(has_header);
    let next = named.and_then(|_| next_table(&table.rows[top..]));
    let end = next.map_or(table.rows.len(), |at| top + at);
    table.fill_merged(start)?;
    Ok(List::new(table, has_header, start, end))
}

/// Whether at least half of these pass the test.
pub(super) fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 >= items.len()
}

/// The index of the row with a heading for names.
pub(super) fn named_header(rows: &[Row], columns: &Columns) -> Option<usize> {
    let choices = columns.name.iter().flat_map(|name| name.split(['+', ',']).chain([&**name]));
    let asked = Vec::from_iter(choices.filter(|choice| position(choice).is_none()).map(compact));
    let is_turned = |row: &Row| row.spaced == [1] && names::is_personal(&row.cells.join(" "));
    let score = |(at, row): (usize, &Row)| {
        // "Child, Jo" is a pupil if it stands under another, or under a lone heading.
        let is_lone = |above: &Row| matches!(&above.cells[..], [only] if is_name_heading(only));
        let is_listed = |above: &Row| {
            is_turned(above) || (is_lone(above) && rows.get(at + 1).is_none_or(is_turned))
        };
        let is_pupil = is_turned(row)
            && !row.cells[1..].iter().any(|cell| headings::is_heading(cell))
            && rows[..at].last().is_some_and(is_listed);
        let cells = || row.filled().map(|(_, cell)| cell);
        let is_asked = !asked.is_empty() && cells().any(|cell| asked.contains(&compact(cell)));
        let known = Vec::from_iter(cells().filter_map(headings::meaning).map(|(_, sure)| sure));
        // “Name:” above the list labels the class or its teacher.
        let is_plain = !cells().any(|cell| cell.ends_with(':'));
        let score = (is_asked, known.len(), is_plain, cells().count(), known.into_iter().max());
        (is_asked || (cells().any(is_name_heading) && !is_pupil)).then_some((score, Reverse(at)))
    };
    let scored = || rows.iter().take(MOST_TITLE_ROWS).enumerate().filter_map(score);
    let (best, Reverse(at)) = scored().max()?;
    // Better headings further down must not hide the pupils under earlier ones.
    let heads_pupils = |&early: &usize| {
        let column = rows[early].filled().find(|(_, cell)| is_name_heading(cell));
        let is_pupil = |cell| names::is_personal(cell) && !headings::is_heading(cell);
        let below = rows[early + 1..at].iter();
        column.is_some_and(|(its, _)| below.take_while(|row| is_pupil(row.cell(its))).count() > 1)
    };
    let mut earlier = scored().map(|(_, at)| at.0).take_while(|&early| early < at && !best.0);
    Some(earlier.find(heads_pupils).unwrap_or(at))
}

fn has_gap(above: &Row, below: &Row) -> bool {
    below.number.saturating_sub(above.number) > 1
}

fn has_figure(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

/// How many rows stand above a list that has no heading for names.
fn count_titles(rows: &[Row]) -> usize {
    let is_wide = !mostly(rows, |row| row.filled().count() == 1);
    let is_title = |&(at, row): &(usize, &Row)| {
        let rest = &rows[at + 1..];
        let Some((column, text)) = row.filled().next() else { return false };
        let others = |test: fn(&str) -> bool| rest.iter().all(|row| test(row.cell(column)));
        let stands_apart =
            at == 0 && matches!(rest, [a, b, ..] if has_gap(row, a) && !has_gap(a, b));
        let is_numbered = has_figure(text) && !text.starts_with(['=', '+', '<', '{']);
        let is_small = |word: &&str| word.starts_with(char::is_lowercase);
        let is_phrase = match &Vec::from_iter(text.split(' '))[..] {
            // This may as well be "Ana de souza".
            [_, particle, _] if matches!(particle.len(), 2 | 3) => false,
            [first, rest @ ..] => rest.len() > 1 && !is_small(first) && rest.iter().all(is_small),
            [] => false,
        };
        row.filled().count() == 1
            && !rest.is_empty()
            && (is_wide
                || stands_apart
                || names::is_title(text)
                || (is_numbered && others(|cell| !has_figure(cell)))
                || (is_phrase && others(names::is_personal)))
    };
    rows.iter().enumerate().take(MOST_TITLE_ROWS).take_while(is_title).count()
}

/// Whether the first of these rows is made of headings, though none is a known one for names.
fn is_header(rows: &[Row]) -> bool {
    let [first, body @ ..] = rows else { return false };
    let may_be_pupil = first.filled().count() == 1 || first.cells.iter().any(|c| has_figure(c));
    first.filled().any(|(column, cell)| {
        let below = || body.iter().map(|row| row.cell(column));
        let is_known = !cell.contains('@')
            && headings::is_heading(cell)
            && !(may_be_pupil && names::ends_in_surname(cell));
        (is_known && !below().take(MOST_TITLE_ROWS).any(headings::is_heading))
            || (!body.is_empty() && !has_figure(cell) && below().all(has_figure))
    })
}

/// Where a table with other headings begins, after a gap and perhaps a title. If it has its names
/// in the same column, and they are new ones, it only continues the first.
fn next_table(rows: &[Row]) -> Option<usize> {
    let (column, _) = rows[0].filled().find(|(_, cell)| is_name_heading(cell))?;
    (2..rows.len()).filter(|&at| has_gap(&rows[at - 1], &rows[at])).find(|&at| {
        let is_titled = rows[at].filled().count() == 1;
        let [header, first, ..] = &rows[at + usize::from(is_titled)..] else { return false };
        let heads_names = |(at, cell)| is_name_heading(cell) && !is_name_heading(first.cell(at));
        let is_repeat = || rows[..at].iter().any(|row| row.cell(column) == first.cell(column));
        header.filled().any(heads_names)
            && !header.filled().eq(rows[0].filled())
            && (!is_name_heading(header.cell(column)) || is_repeat())
    })
}
