//! Tables as HTML.

use super::inline::{direction, html};
use crate::document::{Align, Table, TableStyle, Text};

/// A word of more characters than this, such as a huge number, may be broken anywhere.
const LONGEST_WORD: usize = 16;
/// A generous guess at a character's width in a marking grid, and a cell's padding, in ems.
const CHARACTER_WIDTH: f32 = 0.52;
const PADDING: f32 = 1.0;

/// `measure` is the length of a printed line, in ems.
pub(super) fn table(table: &Table, measure: f32) -> String {
    let parts = match table.style {
        TableStyle::Marking => parts(table, measure),
        TableStyle::Plain | TableStyle::FillIn => vec![(0..table.align.len()).collect()],
    };
    parts.iter().map(|columns| part(table, columns)).collect()
}

/// Paper cannot scroll, so the columns are shared out. Each part repeats the first.
fn parts(table: &Table, measure: f32) -> Vec<Vec<usize>> {
    let width = |column: usize| {
        let cells = table.rows.iter().chain([&table.head]).filter_map(|row| row.get(column));
        let longest = cells.map(|cell| cell.plain().chars().count()).max().unwrap_or(0);
        PADDING + CHARACTER_WIDTH * longest.min(LONGEST_WORD) as f32
    };
    let room = measure - width(0);
    let (mut parts, mut part, mut used) = (Vec::new(), vec![0], 0.0);
    for (column, width) in (1..table.align.len()).map(|column| (column, width(column))) {
        if part.len() > 1 && used + width > room {
            parts.push(std::mem::replace(&mut part, vec![0]));
            used = 0.0;
        }
        part.push(column);
        used += width;
    }
    parts.push(part);
    parts
}

fn part(table: &Table, columns: &[usize]) -> String {
    let row = |cells: &[Text], is_head: bool| {
        let cells = columns.iter().filter_map(|&column| {
            let names_row = column == 0 && table.style == TableStyle::Marking;
            let scope = if is_head { Some("col") } else { names_row.then_some("row") };
            Some(cell(cells.get(column)?, *table.align.get(column)?, scope))
        });
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let class = match table.style {
        TableStyle::Plain => "plain",
        TableStyle::FillIn => "fill-in",
        TableStyle::Marking => "marking",
    };
    let head = row(&table.head, true);
    let body: String = table.rows.iter().map(|cells| row(cells, false)).collect();
    format!(
        "<div class=\"table\"><table \
         class=\"{class}\">\n<thead>{head}</thead>\n<tbody>\n{body}</tbody></table></div>\n"
    )
}

fn cell(text: &Text, align: Align, scope: Option<&str>) -> String {
    let (tag, scope) = match scope.filter(|_| !text.is_empty()) {
        Some(scope) => ("th", format!(r#" scope="{scope}""#)),
        None => ("td", String::new()),
    };
    let align = match align {
        Align::Left => "left",
        Align::Centre => "centre",
        Align::Right => "right",
    };
    let is_long = text.plain().split(' ').any(|word| word.chars().count() > LONGEST_WORD);
    let (long, html) = (if is_long { " long" } else { "" }, html(text));
    format!(r#"<{tag}{scope} class="{align}{long}"{}>{html}</{tag}>"#, direction(&html))
}
