//! One tab of a workbook.

use super::styles::Style;
use super::texts::Texts;
use crate::document::spreadsheet::{Cell, Tab, Usage};
use crate::document::{Direction, Paper};
use crate::export::xml::Tags;

/// In points: a line of text, what a row has beside its lines, and the most that it may have.
const LINE: usize = 14;
const PADDING: usize = 5;
const TALLEST_ROW: usize = 409;
const LAST_ROW: usize = 1 << 20;

/// `A` to `Z`, and then `AA`.
fn letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    (column / 26).checked_sub(1).map(letters).unwrap_or_default() + &last.to_string()
}

/// In characters. Longer text wraps.
fn width(tab: &Tab, column: usize) -> usize {
    let length = |row: &Vec<Cell>| match &row[column] {
        Cell::Text(text) => text.lines().map(|line| line.chars().count()).max().unwrap_or(0),
        _ => 0,
    };
    let longest = tab.rows.iter().map(length).max().unwrap_or(0);
    let heading = tab.columns[column].heading.chars().count();
    2 + match tab.columns[column].usage {
        Usage::Words if column == 0 => longest.clamp(18, 40),
        Usage::Words => (longest + 2).min(40).max(heading),
        Usage::Reference => longest.min(26).max(heading),
        Usage::Prose => longest.min(90).max(heading),
        Usage::Answer => 12,
        Usage::Figures | Usage::Score(_) => heading.max(5),
    }
}

/// Not every program fits a row to its text on opening it.
fn height(cells: &[Cell], widths: &[usize]) -> usize {
    let lines = |(cell, &width): (&Cell, &usize)| match cell {
        Cell::Text(text) => {
            text.lines().map(|line| line.chars().count().div_ceil(width.max(3) - 2)).sum()
        }
        _ => 1,
    };
    let lines = cells.iter().zip(widths).map(lines).fold(1, usize::max);
    (lines * LINE + PADDING).min(TALLEST_ROW)
}

pub(super) fn write(
    tab: &Tab,
    (paper, direction): (Paper, Direction),
    is_first: bool,
    texts: &mut Texts,
    tags: &mut Tags,
) {
    let last = format!("{}{}", letters(tab.columns.len() - 1), tab.rows.len() + 1);
    tags.empty("dimension", &[("ref", &format!("A1:{last}"))]);

    // The headings and the names stay in view.
    tags.open("sheetViews", &[]);
    let is_selected = if is_first { "1" } else { "0" };
    let view = [("tabSelected", is_selected), ("workbookViewId", "0"), ("rightToLeft", "1")];
    tags.open("sheetView", &view[..2 + usize::from(direction.is_mirrored())]);
    let corner = [("xSplit", "1"), ("ySplit", "1"), ("topLeftCell", "B2")];
    tags.empty(
        "pane",
        &[&corner[..], &[("activePane", "bottomRight"), ("state", "frozen")]].concat(),
    );
    tags.close("sheetView");
    tags.close("sheetViews");

    // A row that the teacher adds takes each column's style, so it too keeps typing as text.
    let widths = Vec::from_iter((0..tab.columns.len()).map(|column| width(tab, column)));
    tags.open("cols", &[]);
    for (at, column) in tab.columns.iter().enumerate() {
        let [number, width] = [at + 1, widths[at]].map(|number| number.to_string());
        let style = Style::of(column.usage).index();
        let size = [("width", &*width), ("style", &style), ("customWidth", "1")];
        tags.empty("col", &[&[("min", &*number), ("max", &number)][..], &size].concat());
    }
    tags.close("cols");

    tags.open("sheetData", &[]);
    let head = Vec::from_iter(tab.columns.iter().map(|it| Cell::text(Some(&it.heading))));
    for (number, cells) in (1..).zip([&head].into_iter().chain(&tab.rows)) {
        let [place, height] = [number, height(cells, &widths)].map(|it| it.to_string());
        tags.open("row", &[("r", &place), ("ht", &height), ("customHeight", "1")]);
        for (at, (cell, column)) in cells.iter().zip(&tab.columns).enumerate() {
            let style = match cell {
                _ if number == 1 => Style::of_heading(column.usage),
                Cell::Barred => Style::Barred,
                _ => Style::of(column.usage),
            };
            write_cell(cell, (at, number), style, texts, tags);
        }
        tags.close("row");
    }
    tags.close("sheetData");

    write_limits(tab, tags);
    let size = match paper {
        Paper::Letter => "1",
        Paper::A4 => "9",
        Paper::A5 => "11",
    };
    tags.empty("pageSetup", &[("paperSize", size), ("orientation", "landscape")]);
    tags.open("ignoredErrors", &[]);
    let all = format!("A1:{}{LAST_ROW}", letters(tab.columns.len() - 1));
    tags.empty("ignoredError", &[("sqref", &all), ("numberStoredAsText", "1")]);
    tags.close("ignoredErrors");
}

fn leaf(name: &str, text: &str, tags: &mut Tags) {
    tags.open(name, &[]);
    tags.text(text);
    tags.close(name);
}

fn write_cell(
    cell: &Cell,
    (column, row): (usize, usize),
    style: Style,
    texts: &mut Texts,
    tags: &mut Tags,
) {
    let address = |column| format!("{}{row}", letters(column));
    let (own, style) = (address(column), style.index());
    let kind = match cell {
        Cell::Empty | Cell::Barred => return tags.empty("c", &[("r", &own), ("s", &style)]),
        Cell::Text(_) => "s",
        Cell::Number(_) => "n",
        Cell::Sum(_) => "str",
    };
    tags.open("c", &[("r", &own), ("s", &style), ("t", kind)]);
    match cell {
        Cell::Text(text) => leaf("v", &texts.place(text).to_string(), tags),
        Cell::Number(number) => leaf("v", &number.to_string(), tags),
        Cell::Sum(columns) => {
            let (count, all) =
                (columns.len(), Vec::from_iter(columns.iter().copied().map(address)));
            leaf("f", &format!("IF(COUNT({0})={count},SUM({0}),\"\")", all.join(",")), tags);
            leaf("v", "", tags);
        }
        Cell::Empty | Cell::Barred => {}
    }
    tags.close("c");
}

/// The spreadsheet refuses a score that is more than the question is worth.
fn write_limits(tab: &Tab, tags: &mut Tags) {
    let limits = Vec::from_iter(tab.columns.iter().enumerate().filter_map(|(at, column)| {
        if let Usage::Score(most) = column.usage { Some((letters(at), most)) } else { None }
    }));
    if limits.is_empty() {
        return;
    }
    tags.open("dataValidations", &[]);
    for (column, most) in limits {
        let cells = format!("{column}2:{column}{LAST_ROW}");
        let rule = [("type", "decimal"), ("allowBlank", "1"), ("showErrorMessage", "1")];
        tags.open("dataValidation", &[&rule[..], &[("sqref", &cells)]].concat());
        leaf("formula1", "0", tags);
        leaf("formula2", &most.to_string(), tags);
        tags.close("dataValidation");
    }
    tags.close("dataValidations");
}

#[cfg(test)]
mod tests {
    #[test]
    fn columns_are_lettered_as_a_spreadsheet_letters_them() {
        let letters = [0, 25, 26, 51, 701, 702, 16_383].map(super::letters);
        assert_eq!(letters, ["A", "Z", "AA", "AZ", "ZZ", "AAA", "XFD"]);
    }
}
