//! Text pasted from Word, a chat or LaTeX, rewritten as the Markdown that prints as it looked.
//!
//! Only the teacher's own text comes this way, and it is masked first.

mod formulas;
mod indented;
mod layout;
mod lines;
mod markers;
mod table;
#[cfg(test)]
mod tests;

use super::{Mistake, mask};
use crate::document::ItemLabel;

/// Word's bullet, which is in the Symbol font.
pub(super) const SYMBOL_BULLET: char = '\u{F0B7}';

pub(super) struct Rewritten {
    pub(super) masked: String,
    /// One for each `mask::LABEL`, in order.
    pub(super) labels: Vec<ItemLabel>,
    /// What may have been meant as a formula, and is not set as one.
    pub(super) doubts: Vec<Mistake>,
}

pub(super) fn rewrite(markdown: &str) -> Rewritten {
    // Formulas go first, as a line of one can look like a list. They go again for the paragraphs
    // that were indented, which were code until then.
    let (masked, _) = formulas::with_dollars(&mask::hide(markdown.trim_end()));
    let (masked, labels) = layout::as_markdown(&masked);
    let (masked, doubts) = formulas::with_dollars(&masked);
    Rewritten { masked: masked.replace(SYMBOL_BULLET, "•"), labels, doubts }
}
