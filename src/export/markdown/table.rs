//! Tables whose columns line up in the raw text.

use crate::document::Align;

/// A longer cell juts out, and does not widen every other row.
const WIDEST_COLUMN: usize = 48;

/// The cells are Markdown already, and the first row is the head.
pub(super) fn table(align: &[Align], rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        let lengths =
            rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count());
        lengths.filter(|&length| length <= WIDEST_COLUMN).fold(3, usize::max)
    };
    let columns: Vec<_> =
        align.iter().enumerate().map(|(column, align)| (align, width(column))).collect();
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let padded = |row: &Vec<String>| {
        let cells = row.iter().zip(&columns).map(|(cell, &(align, width))| match align {
            Align::Left => format!("{cell:<width$}"),
            Align::Centre => format!("{cell:^width$}"),
            Align::Right => format!("{cell:>width$}"),
        });
        line(cells.collect())
    };
    let rule = columns.iter().map(|&(align, width)| match align {
        Align::Left => format!(":{}", "-".repeat(width - 1)),
        Align::Centre => format!(":{}:", "-".repeat(width - 2)),
        Align::Right => format!("{}:", "-".repeat(width - 1)),
    });
    let mut lines: Vec<_> = rows.iter().map(padded).collect();
    lines.insert(lines.len().min(1), line(rule.collect()));
    lines.join("\n")
}
