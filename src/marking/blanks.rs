//! Which of a question's blanks each of its columns is for.

use super::Score;
use crate::diagnostic::Outcome;
use crate::generate::Judge;
use crate::generate::draw::DrawnQuestion;
use crate::input::responses::Cells;
use crate::question::judge::Marker;

/// With the rows of a form's grid numbered as the blanks that they name on this sheet.
pub(super) fn placed<'a>(
    judge: Judge,
    drawn: &DrawnQuestion,
    worth: usize,
    mut cells: Cells<'a>,
) -> Outcome<Cells<'a>> {
    if drawn.blanks() < 2 {
        return Ok(cells);
    }
    // The first language in which a row names a blank is the form's.
    let reader = |rows: &[&str]| {
        let names_one = |marker: &Marker| rows.iter().any(|it| marker.blank_named(it) != Ok(None));
        let mut markers = judge.markers(&drawn.solved).peekable();
        let first = *markers.peek().expect("a sheet has a language");
        markers.find(names_one).unwrap_or(first)
    };
    // An exam paper gives a question's marks as “[2]”.
    let is_worth = |row: &str| Score::read(row, worth).is_ok_and(|it| it == Score::whole(worth));
    if !cells.grid_rows.is_empty() {
        let places = reader(&cells.grid_rows).blanks_headed(&cells.grid_rows)?;
        cells.blanks.iter_mut().zip(places).for_each(|(blank, place)| blank.0 = place + 1);
        cells.blanks.sort_unstable();
    } else if let Some(row) = cells.lone_row.filter(|row| cells.blanks.is_empty() && !is_worth(row))
        && let Some(place) = reader(&[row]).blank_named(row)?
    {
        cells.blanks.extend(cells.whole.take().map(|cell| (place + 1, cell)));
    }
    Ok(cells)
}

/// The numbers of those that have no column, where others have.
pub(super) fn without_columns(drawn: &DrawnQuestion, cells: &Cells) -> Vec<usize> {
    let is_by_blank = drawn.blanks() > 1 && cells.whole.is_none() && !cells.blanks.is_empty();
    let is_lacking = |&blank: &usize| is_by_blank && cells.blanks.iter().all(|it| it.0 != blank);
    (1..=drawn.blanks()).filter(is_lacking).collect()
}
