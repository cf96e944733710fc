//! The sizes and spaces that every format with pages shares.

use crate::document::{AnswerLine, Boxes, Field, Fit, Picture, Space, TextSize};

/// The size of small print, captions and marks, in ems.
pub(super) const SMALL: f32 = 0.85;
/// Of the built-in font, in ems.
pub(super) const LINE_HEIGHT: f32 = 1.362;
/// How far a drawing may shrink so as to share a row.
pub(super) const SHRINK: f32 = 0.85;
/// In ems. A caption widens its figure's place up to this, and then wraps.
pub(super) const WIDEST_CAPTION: f32 = 11.0;
/// The share of a page that one thing may take, leaving room for a heading or a number above it.
pub(super) const TALLEST_SHARE: f32 = 0.72;
/// A prompt keeps at least this share of the width, or its figures go under it.
pub(super) const PROMPT_SHARE: f32 = 0.48;
/// In ems: the least room to write in a field. The first has twice as much.
pub(super) const SHORT_FIELD: f32 = 6.5;

/// Takes lengths in ems, and gives them in points.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    /// The text size.
    pub(super) em: f32,
    pub(super) fit: Fit,
}

impl Spacing {
    /// A length that grows more slowly than the text, so that large print keeps room for words.
    pub(super) fn space(self, ems: f32) -> f32 {
        ems * self.em.min((self.em * TextSize::DEFAULT.points()).sqrt())
    }

    /// A space that a full sheet may tighten.
    pub(super) fn gap(self, ems: f32) -> f32 {
        self.space(ems) * self.fit.gaps
    }

    /// A text size that is `ratio` times the body's, or less in large print.
    pub(super) fn enlarged(self, ratio: f32) -> f32 {
        self.em + (ratio - 1.0) * self.em.min(TextSize::DEFAULT.points())
    }

    /// How many ems a full sheet takes from between lines of text, which is a gap like any other.
    pub(super) fn closer_lines(self) -> f32 {
        /// The part of a line's height that is only white.
        const LEADING: f32 = 0.24;
        LEADING * (1.0 - self.fit.gaps)
    }

    /// From one line of handwriting to the next.
    pub(super) fn line_pitch(self) -> f32 {
        /// Of the lines on a full sheet: 7 mm at the default size.
        const CLOSE_PITCH: f32 = 1.8;
        /// In points.
        const LEAST_PITCH: f32 = 19.8;
        let pitch = if self.fit.is_close() { CLOSE_PITCH } else { Space::LINE_PITCH };
        self.space(pitch).max(self.em * 1.45).max(LEAST_PITCH)
    }

    /// Whether this many points are enough for words. Indents stop when they would leave less.
    pub(super) fn is_roomy(self, width: f32) -> bool {
        width >= 6.0 * self.em
    }

    /// How many numbered boxes go across this many points. They come in fives where five fit.
    pub(super) fn boxes_in_row(self, boxes: Boxes, width: f32) -> usize {
        let least = self.space(if boxes.wide { 8.0 } else { 4.0 }).max(self.em * 3.0);
        match (width / least) as usize {
            fit @ 5.. => fit - fit % 5,
            fit => fit.max(1),
        }
    }
}

/// The shortest blank that is enough to write on, as a [`Spacing::space`].
pub(super) fn least_blank(line: &AnswerLine) -> f32 {
    if line.wide { 10.0 } else { 4.0 }
}

/// How many of `count` things go in each row, if `most` fit and the rows are to be alike.
pub(super) fn evenly(count: usize, most: f32) -> usize {
    count.div_ceil(count.div_ceil((most as usize).max(1)).max(1)).max(1)
}

/// The rows that `count` short entries take, read down columns of which `most` fit.
pub(super) fn rows_of_entries(count: usize, most: usize, fit: Fit) -> usize {
    /// The fewest rows worth spreading over another column.
    const SHORTEST_COLUMN: usize = 4;
    count.div_ceil(most.max(1)).max(if fit.is_close() { 1 } else { SHORTEST_COLUMN })
}

/// The share of a page's height that a picture may take.
pub(super) fn picture_share(picture: &Picture, fit: Fit, in_question: bool) -> f32 {
    match picture.width {
        Some(_) => TALLEST_SHARE,
        None => fit.figures * if in_question { 0.25 } else { 0.45 },
    }
}

/// The most that one of some sets of cut-outs, which is `height` tall, may take. They shrink a little
/// to a `share` of the page that they have with large words, and beyond that each takes a `page`.
pub(super) fn tallest_cut_out(height: f32, sets: usize, share: f32, page: f32) -> f32 {
    if share >= height * if sets > 1 { SHRINK } else { 0.55 } { share } else { page }
}

/// Fields in as few rows as leave room to write, each with its width. A row's spare width is shared
/// in proportion. `measure` gives the widths of a label and its value, and `blank` is that of
/// [`SHORT_FIELD`].
pub(super) fn rows_of_fields(
    fields: &[Field],
    [width, gap, blank]: [f32; 3],
    mut measure: impl FnMut(&Field) -> (f32, f32),
) -> Vec<Vec<(&Field, f32)>> {
    let mut rows = Vec::<Vec<(&Field, f32)>>::new();
    let taken = |row: &[(&Field, f32)]| row.iter().map(|(_, width)| width + gap).sum::<f32>();
    for (at, field) in fields.iter().enumerate() {
        let (label, value) = measure(field);
        let needed = label + value.max(blank * if at == 0 { 2.0 } else { 1.0 });
        match rows.last_mut().filter(|row| taken(row) + needed <= width) {
            Some(row) => row.push((field, needed)),
            None => rows.push(vec![(field, needed)]),
        }
    }
    for row in &mut rows {
        let gaps = gap * row.len() as f32;
        let scale = (width + gap - gaps) / (taken(row) - gaps);
        row.iter_mut().for_each(|(_, width)| *width *= scale);
    }
    rows
}

/// A width and a height, made smaller in proportion if either is too great.
pub(super) fn shrunk((width, height): (f32, f32), widest: f32, tallest: f32) -> (f32, f32) {
    let scale = (widest / width).min(tallest / height).min(1.0);
    (width * scale, height * scale)
}
