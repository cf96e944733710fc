//! Tables with tabs between their cells.

use super::lines::{Line, Role};
use super::markers;

const MOST_COLUMNS: usize = 100;

fn cells(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.split('\t').map(str::trim)
}

fn filled(line: Line) -> usize {
    cells(line).filter(|cell| !cell.is_empty()).count()
}

/// How many lines the table has that starts here.
pub(super) fn length(lines: &[Line]) -> Option<usize> {
    let may_be_row = |line: &Line| {
        let has_bars = line.words().starts_with('|') && line.text.trim_end().ends_with(" |");
        line.role != Role::Literal
            && !line.text.starts_with("    ")
            && !line.words().starts_with('>')
            && !has_bars
            && !line.words().starts_with("# ")
            && !line.text.contains("![")
            && cells(*line).count() <= MOST_COLUMNS
            && !markers::has_bullet(*line)
    };
    // A row to fill in may have lost the tabs at its end, or be empty at its start.
    let is_short = |line: &Line| {
        let cell = line.words().trim_end();
        let is_number = cell.starts_with(|c: char| c.is_ascii_digit()) && !cell.contains(' ');
        (is_number || (1..=3).contains(&cell.chars().count()))
            && cell.ends_with(char::is_alphanumeric)
    };
    let (&head, rest) = lines.split_first()?;
    if filled(head) < 2 || !may_be_row(&head) || head.role == Role::Item {
        return None;
    }
    if markers::starts_item(head) || markers::has_other_marker(head) {
        return None;
    }
    let is_label = |line: &Line| filled(head) > 2 && line.text.chars().all(char::is_alphabetic);
    let is_row = |line: &&Line| {
        let is_bare = !line.is_blank() && (is_short(line) || is_label(line));
        may_be_row(line) && (line.words().contains('\t') || is_bare)
    };
    let rows = rest.iter().take_while(is_row).count();
    (rows > 0).then_some(rows + 1)
}

pub(super) fn as_markdown(lines: &[Line]) -> Vec<String> {
    let mut rows = Vec::from_iter(lines.iter().map(|&line| Vec::from_iter(cells(line))));
    // Several tabs in a row were typed to line the columns up.
    if lines.iter().all(|&line| filled(line) == filled(lines[0])) {
        let is_ragged = rows.iter().any(|row| row.len() != rows[0].len());
        rows.iter_mut().for_each(|row| row.retain(|cell| !is_ragged || !cell.is_empty()));
    }
    let is_used = |&column: &usize| {
        rows.iter().any(|row| row.get(column).is_some_and(|cell| !cell.is_empty()))
    };
    let columns = Vec::from_iter((0..MOST_COLUMNS).filter(is_used));
    let written = |row: &Vec<&str>| {
        let cells = columns.iter().map(|&column| row.get(column).copied().unwrap_or_default());
        let cells = cells.map(|cell| cell.replace(r"\|", "|").replace('|', r"\|"));
        format!("| {} |", Vec::from_iter(cells).join(" | "))
    };
    let mut markdown = Vec::from_iter(rows.iter().map(written));
    markdown.insert(1, "|-".repeat(columns.len()) + "|");
    markdown
}
