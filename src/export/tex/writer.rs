//! What is known where a block is written. Lengths are in ems of the text there.

use super::files::Files;
use super::letters::Letters;
use super::marks::MarkWords;
use super::measure::Ruler;
use super::source::environment;
use crate::document::{Direction, Document, Fit, Sheet, TextSize};
use crate::export::spacing::{SMALL, Spacing, TALLEST_SHARE};

/// Indents stop when they would leave less than this.
pub(super) const NARROWEST: f32 = 6.0;

/// What all of a file's sheets have in common.
pub(super) struct Shared<'a> {
    pub(super) letters: Letters<'a>,
    pub(super) ruler: Ruler,
    pub(super) files: Files,
    pub(super) mark_words: MarkWords,
}

#[derive(Clone, Copy)]
pub(super) struct TexWriter<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(super) size: TextSize,
    pub(super) direction: Direction,
    /// In points.
    pub(super) em: f32,
    pub(super) width: f32,
    /// Of an empty page.
    pub(super) height: f32,
    pub(super) fit: Fit,
    pub(super) is_bold: bool,
    /// In a frame or a column, where nothing else can run over a page by its own means.
    pub(super) is_boxed: bool,
    pub(super) is_framed: bool,
    pub(super) in_question: bool,
    /// How many lists and quotations are open.
    pub(super) depth: usize,
}

impl<'a> TexWriter<'a> {
    /// Across the whole page.
    pub(super) fn new(shared: &'a Shared<'a>, document: &Document, sheet: &Sheet) -> Self {
        let (area, em) = (document.type_area(), sheet.text_size.points());
        let footer = if sheet.own_footer.is_empty() { 0.0 } else { area.height * 0.05 };
        Self {
            shared,
            size: sheet.text_size,
            direction: sheet.direction,
            em,
            width: area.width / em,
            height: (area.height - footer - 14.0) / em - 1.5,
            fit: sheet.fit,
            is_bold: false,
            is_boxed: false,
            is_framed: false,
            in_question: false,
            depth: 0,
        }
    }

    pub(super) fn within(self, width: f32) -> Self {
        Self { width: width.max(1.0), ..self }
    }

    pub(super) fn inset(self, by: f32) -> Self {
        self.within(self.width - by)
    }

    pub(super) fn boxed(self) -> Self {
        Self { is_boxed: true, ..self }
    }

    /// Paragraphs that are read from the left on any sheet.
    pub(super) fn unmirrored(self, tex: String) -> String {
        if self.direction.is_mirrored() { environment("unmirrored", "", &tex) } else { tex }
    }

    pub(super) fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    /// For text of this many points, in the same room.
    pub(super) fn sized(self, em: f32) -> Self {
        let ratio = self.em / em;
        Self { em, width: self.width * ratio, height: self.height * ratio, ..self }
    }

    pub(super) fn small(self) -> Self {
        self.sized(self.size.points() * SMALL)
    }

    /// For text that is `ratio` times the body's, or less in large print.
    pub(super) fn enlarged(self, ratio: f32) -> Self {
        self.sized(Spacing { em: self.size.points(), fit: self.fit }.enlarged(ratio))
    }

    pub(super) fn spacing(self) -> Spacing {
        Spacing { em: self.em, fit: self.fit }
    }

    /// A length that grows more slowly than the text, so that large print keeps room for words.
    pub(super) fn space(self, ems: f32) -> f32 {
        // A ratio, so that the usual sizes come out exact.
        ems * (self.spacing().space(1.0) / self.em)
    }

    /// From one line of handwriting to the next.
    pub(super) fn pitch(self) -> f32 {
        self.spacing().line_pitch() / self.em
    }

    /// From one line of text to the next, as `\sheetspacing` sets it.
    pub(super) fn leading(self) -> f32 {
        1.1 + self.space(self.fit.gaps) / 5.0
    }

    /// Between paragraphs.
    pub(super) fn gap(self) -> f32 {
        self.space(self.fit.gaps) / 2.0
    }

    pub(super) fn tallest(self) -> f32 {
        self.height * TALLEST_SHARE
    }
}
