//! About how much room text will take in one of the document's looks.

use super::style::Look;
use crate::document::{Inline, Text};
use crate::export::maths::row_width;
pub(super) use crate::export::ruler::{CODE_WIDTH, Ruler};

impl Ruler {
    /// Of each line, in points, when it is broken only where it asks.
    fn lines(&self, text: &Text, look: &Look) -> impl Iterator<Item = f32> {
        let lines = text.0.split(|inline| *inline == Inline::LineBreak);
        lines.map(|line| self.inlines(line, look.is_bold) * look.size)
    }

    /// In points.
    pub(super) fn width(&self, text: &Text, look: &Look) -> f32 {
        self.lines(text, look).fold(0.0, f32::max)
    }

    /// Of the widest thing that should not be broken, in points.
    pub(super) fn widest_word(&self, text: &Text, look: &Look) -> f32 {
        let plain = text.plain();
        let words = plain.split(' ').map(|word| self.words(word, look.is_bold) * look.size);
        let formulas = text.0.iter().filter_map(|inline| match inline {
            Inline::Maths(formula) => Some(row_width(&formula.row) * look.size),
            _ => None,
        });
        words.chain(formulas).fold(0.0, f32::max)
    }

    /// How many lines it takes in this width, and how long the last one is.
    pub(super) fn wrapped(&self, text: &Text, look: &Look, width: f32) -> (f32, f32) {
        // Half a word is lost at the end of each line.
        let filled = (width - 1.5 * look.size).max(look.size);
        self.lines(text, look).fold((0.0, 0.0), |(count, _), line| {
            let full = if line <= width { 0.0 } else { ((line - width) / filled).ceil() };
            (count + full + 1.0, line - full * filled)
        })
    }
}
