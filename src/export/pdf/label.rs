//! A drawing's label, shaped for a format that draws the glyphs itself.

use parley::FontData;

use super::Fonts;
use super::text::{Style, Typesetter};
use crate::document::drawing::{Point, point};
use crate::document::{Direction, Text};

pub(crate) struct Shaped {
    /// Each by its number in its font, and with its place. As in a font, y runs upwards.
    pub(crate) glyphs: Vec<(FontData, u32, Point)>,
    pub(crate) width: f32,
}

/// In the built-in fonts alone.
pub(crate) fn shape(words: &str, size: f32, bold: bool) -> Shaped {
    let fonts = Fonts::built_in();
    let mut text = Typesetter::new(&fonts, "und", Direction::LeftToRight);
    let set = text.unwrapped(&Text::words(words), Style { size, bold });
    let mut glyphs = Vec::new();
    for run in set.lines.iter().flat_map(|line| &line.runs) {
        let mut along = run.left;
        for glyph in &run.glyphs {
            let at = point(along + glyph.right * size, glyph.up * size);
            glyphs.push((run.face.font.clone(), glyph.id, at));
            along += glyph.advance * size;
        }
    }
    Shaped { glyphs, width: set.width }
}
