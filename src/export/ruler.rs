//! About how wide text will be, in a format whose reader sets it. It errs on the wide side, since
//! the reader may use another font.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::document::drawing::CHARACTER_WIDTH;
use crate::document::fonts::is_arabic;
use crate::document::{Inline, bidi};
use crate::export::maths::row_width;

const SLACK: f32 = 1.02;
const SCRIPT_SIZE: f32 = 0.7;
/// Of every character of code, in ems.
pub(super) const CODE_WIDTH: f32 = 0.6;

/// The widths of the Latin-1 characters in ems, regular and bold.
pub(super) struct Ruler([[f32; 256]; 2]);

fn widths(font: &[u8]) -> [f32; 256] {
    let Ok(font) = FontRef::new(font) else { return [CHARACTER_WIDTH; 256] };
    let (characters, glyphs) =
        (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
    std::array::from_fn(|code| {
        let width = characters.map(code as u32).and_then(|glyph| glyphs.advance_width(glyph));
        width.map_or(CHARACTER_WIDTH, |width| width / 1000.0)
    })
}

/// Of an Arabic character within a word, in ems.
fn joined_width(character: char) -> f32 {
    match character {
        '\u{64B}'..='\u{655}' => 0.0,
        'ا' | 'أ' | 'إ' | 'آ' | 'ل' | 'ب' | 'ت' | 'ث' | 'ن' | 'ي' | 'ئ' => 0.38,
        'س'..='ظ' => 1.0,
        _ => CHARACTER_WIDTH,
    }
}

impl Ruler {
    /// With no bold font, the reader thickens the regular one.
    pub(super) fn new(regular: &[u8], bold: Option<&[u8]>) -> Self {
        let regular = widths(regular);
        Self([regular, bold.map_or_else(|| regular.map(|width| width * 1.15), widths)])
    }

    /// In ems.
    pub(super) fn words(&self, words: &str, is_bold: bool) -> f32 {
        let width = |character: char| match self.0[usize::from(is_bold)].get(character as usize) {
            Some(&width) => width,
            None if bidi::is_isolating(character) => 0.0,
            None if is_arabic(character) => joined_width(character),
            None if character >= '←' && character != '−' => 1.0,
            None => CHARACTER_WIDTH,
        };
        /// What the last letter of an Arabic word may add.
        const TAIL: f32 = 0.6;
        let tails = words.split(' ').filter(|word| word.contains(is_arabic)).count();
        (words.chars().map(width).sum::<f32>() + TAIL * tails as f32) * SLACK
    }

    /// On one line, in ems.
    pub(super) fn inlines(&self, inlines: &[Inline], is_bold: bool) -> f32 {
        let width = |inline: &Inline| match inline {
            Inline::Words(words) => self.words(words, is_bold),
            Inline::Code(code) => code.chars().count() as f32 * CODE_WIDTH,
            Inline::Maths(formula) => row_width(&formula.row),
            Inline::Strong(text) => self.inlines(&text.0, true),
            Inline::Emphasis(text) | Inline::Struck(text) | Inline::Link { text, .. } => {
                self.inlines(&text.0, is_bold)
            }
            Inline::Superscript(text) | Inline::Subscript(text) => {
                self.inlines(&text.0, is_bold) * SCRIPT_SIZE
            }
            Inline::Gap => self.words(Inline::PRINTED_GAP, is_bold),
            Inline::LineBreak => 0.0,
        };
        inlines.iter().map(width).sum()
    }
}
