//! CSV, TSV and plain lists of names.

use std::collections::HashSet;
use std::sync::Arc;

use super::spreadsheet::{MOST_TITLE_ROWS, Row, Spreadsheet, mostly};
use super::{Columns, columns, names};
use crate::diagnostic::{Problem, Source};

/// The last wins a tie, as names hold commas more often than tabs.
const SEPARATORS: [u8; 4] = *b",|;\t";

pub(super) fn read(source: &Arc<Source>, columns: &Columns) -> Result<Spreadsheet, Problem> {
    let (start, separator) = match declared_separator(&source.text) {
        Some(declared) => declared,
        None => (0, likeliest_separator(source, columns)),
    };
    let mut spreadsheet = split(source, start, separator, usize::MAX)?;
    if let Some(row) = spreadsheet.rows.iter().find(|row| has_open_quote(row)) {
        let message =
            "a `\"` on this line is never closed, so it swallows the lines below".to_owned();
        return Err(spreadsheet
            .problem(row, "\"", message)
            .hint("close the quotes, or remove the `\"`"));
    }
    spreadsheet.is_comma_separated = separator == b',';
    if spreadsheet.is_comma_separated && is_one_name_a_line(&spreadsheet, columns) {
        for row in spreadsheet.rows.iter_mut().filter(|row| row.filled().count() > 1) {
            row.cells = vec![row.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(", ")];
        }
        spreadsheet.is_comma_separated = false;
    }
    Ok(spreadsheet)
}

/// Excel's `sep=;` line: its length, and the separator.
fn declared_separator(text: &str) -> Option<(usize, u8)> {
    let line = text.lines().next()?;
    match line.trim_start_matches('"').to_ascii_lowercase().as_bytes() {
        [b's', b'e', b'p', b'=', separator, ..] if separator.is_ascii() => {
            Some((line.len(), *separator))
        }
        _ => None,
    }
}

fn likeliest_separator(source: &Arc<Source>, columns: &Columns) -> u8 {
    let score = |separator: u8| {
        let spreadsheet = split(source, 0, separator, 2 * MOST_TITLE_ROWS).ok()?;
        let is_split = |row: &Row| row.cells.len() > 1;
        let header = columns::named_header(&spreadsheet, columns);
        let splits_header = header.is_some_and(|header| is_split(&spreadsheet.rows[header]));
        (splits_header || separator == b',' || mostly(&spreadsheet.rows, is_split))
            .then(|| (splits_header, spreadsheet.rows.iter().filter(|row| is_split(row)).count()))
    };
    SEPARATORS.into_iter().max_by_key(|&separator| score(separator)).unwrap_or(b',')
}

fn split(
    source: &Arc<Source>,
    start: usize,
    separator: u8,
    most: usize,
) -> Result<Spreadsheet, Problem> {
    let text = &source.text[start..];
    let mut format = csv::ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = format.from_reader(text.as_bytes());
    let mut record = csv::ByteRecord::new();
    let mut spreadsheet = Spreadsheet::new(&source.name);
    let (mut from, mut line) = (0, 1);
    // Reading bytes from memory, with rows of any length, cannot fail.
    while spreadsheet.rows.len() < most && reader.read_byte_record(&mut record).unwrap_or(false) {
        let to = text.floor_char_boundary(reader.position().byte() as usize);
        let typed = &text[from..to];
        let skipped = typed.len() - typed.trim_start_matches('\n').len();
        let place = source.place(start + from + skipped..start + from + typed.trim_end().len());
        let mut row = Row { number: line + skipped, place: Some(place), ..Row::default() };
        for (column, cell) in record.iter().enumerate() {
            row.set(column, &String::from_utf8_lossy(cell));
        }
        spreadsheet.push(row)?;
        (from, line) = (to, line + typed.matches('\n').count());
    }
    Ok(spreadsheet)
}

fn has_open_quote(row: &Row) -> bool {
    let typed = row.place.as_ref().map_or("", |place| place.text());
    typed.contains('\n') && typed.matches('"').count() % 2 == 1
}

/// Whether the commas are those of "Lee, Sam", and not between columns.
fn is_one_name_a_line(spreadsheet: &Spreadsheet, columns: &Columns) -> bool {
    let header = columns::named_header(spreadsheet, columns);
    if columns.wants_several()
        || header.is_some_and(|header| spreadsheet.rows[header].cells.len() > 1)
    {
        return false;
    }
    let rows = &spreadsheet.rows[header.map_or(0, |header| header + 1)..];
    let split: Vec<&Row> = rows
        .iter()
        .filter(|row| row.filled().count() > 1 && !names::is_title(&row.cells.join(" ")))
        .collect();
    let is_name = |row: &&Row| {
        let family = names::after_list_mark(row.cell(0)).unwrap_or(row.cell(0));
        names::is_namelike(family)
            && row.filled().skip(1).all(|(_, cell)| names::is_namelike(cell))
            && (header.is_some() || row.spaced.contains(&1))
    };
    // In "Sam Lee, support" the second part is no first name: it repeats, or lacks its capital.
    let seconds: HashSet<&str> = split.iter().map(|row| row.cell(1)).collect();
    let is_lower = |row: &Row, column| row.cell(column).starts_with(char::is_lowercase);
    let is_category = split.iter().all(|row| row.cell(0).contains(' '))
        && (seconds.len() * 2 <= split.len()
            || split.iter().all(|row| is_lower(row, 1) && !is_lower(row, 0)));
    let is_two_people = |row: &&Row| row.cell(0).contains(' ') && row.cell(1).contains(' ');
    split.iter().all(is_name)
        && !is_category
        && (header.is_some() || !split.iter().all(is_two_people))
}
