//! Sheets that are cut into slips.

use super::flow::{Flow, Slice, Tie};
use super::item::PageItem;
use super::text::{Style, Typesetter};
use crate::document::drawing::{Grey, Stroke};
use crate::document::{Text, TypeArea};

const CUTTING_LINE: Stroke = Stroke { width: 0.6, ink: Grey(60), dash: Some(3.5) };
const SCISSORS: &str = "✂";
/// In points: the size of the scissors, and the room on each side of the line.
const SCISSORS_SIZE: f32 = 13.0;
const CLEARANCE: f32 = 15.0;

/// Ends a slip with a line to cut along, which runs into both margins.
pub(super) fn cut(flow: &mut Flow, page: TypeArea, text: &mut Typesetter) {
    let (left, width) = (page.left / 2.0, page.width + page.left);
    let scissors = text.unwrapped(&Text::words(SCISSORS), Style::regular(SCISSORS_SIZE));
    let gap = scissors.width + 2.0;
    let mut items = vec![PageItem::across(left + gap, CLEARANCE, width - gap, CUTTING_LINE)];
    let baseline = CLEARANCE + SCISSORS_SIZE * 0.36;
    items.extend(scissors.lines.first().map(|line| PageItem::text(line, left, baseline)));
    // The scissors point one way, so this undoes the page's mirroring.
    if text.is_mirrored() {
        items.iter_mut().for_each(|item| item.mirror(left + width / 2.0));
    }
    flow.append(0.0, Tie::Line, Slice::new(CLEARANCE + SCISSORS_SIZE / 2.0, items).into());
}

/// Ties the slices of one block to the rest of their slip.
pub(super) fn hold_together(slices: &mut [Slice], opens_slip: bool) {
    if let Some(first) = slices.first_mut().filter(|_| opens_slip) {
        first.gap = CLEARANCE - SCISSORS_SIZE / 2.0;
    }
    for slice in slices.iter_mut().skip(usize::from(opens_slip)) {
        // A slip too long for a page is still broken between its questions.
        slice.tie = if slice.tie <= Tie::Loose { Tie::Line } else { Tie::Heading };
    }
}
