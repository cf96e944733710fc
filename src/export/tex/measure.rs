//! About how much room LaTeX will give to text. It only guides choices, such as whether a table
//! must be split, and errs on the large side.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::writer::TexWriter;
use crate::document::typeface::Typeface;
use crate::document::{Block, Inline, Ruling, Text, bidi};
use crate::export::maths::row_width;

/// Helvetica's, from the space to the tilde, in thousandths of an em.
const ADVANCES: [u16; 95] = [
    278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
    611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
    222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
];
/// What bold adds to a letter.
const BOLDER: f32 = 0.056;
/// Of each character of code.
const CODE: f32 = 0.525;
const SCRIPT_SIZE: f32 = 0.75;

/// The widths of characters, in ems.
pub(super) struct Ruler([f32; 95]);

impl Ruler {
    pub(super) fn new(typeface: Option<&Typeface>) -> Self {
        let mut advances = ADVANCES.map(|advance| f32::from(advance) / 1000.0);
        if let Some(font) = typeface.and_then(|own| FontRef::new(&own.faces[0].bytes).ok()) {
            let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
            for (advance, character) in advances.iter_mut().zip(' '..) {
                let own = font.charmap().map(character).and_then(|it| metrics.advance_width(it));
                *advance = own.map_or(*advance, |own| own / 1000.0);
            }
        }
        Self(advances)
    }

    pub(super) fn character(&self, character: char, is_bold: bool, is_code: bool) -> f32 {
        let mut base = None;
        decompose_canonical(character, |part| _ = base.get_or_insert(part));
        let base = base.unwrap_or(character);
        let bolder = if is_bold && !matches!(base, ' ' | ',' | '0'..='9') { BOLDER } else { 0.0 };
        match base {
            ' '..='~' if is_code => CODE,
            ' '..='~' => self.0[base as usize - ' ' as usize] + bolder,
            '\u{A0}' | '·' | '‘' | '’' => 0.28,
            '×' | '÷' | '−' | '–' => 0.6,
            _ if bidi::is_isolating(base) => 0.0,
            _ if is_combining_mark(base) => 0.1,
            ..'\u{2000}' => 0.68 + bolder,
            _ => 1.05,
        }
    }
}

impl TexWriter<'_> {
    pub(super) fn words_width(self, words: &str, is_code: bool) -> f32 {
        words.chars().map(|it| self.shared.ruler.character(it, self.is_bold, is_code)).sum()
    }

    /// On one line.
    pub(super) fn text_width(self, text: &Text) -> f32 {
        let width = |inline: &Inline| match inline {
            Inline::Words(words) => self.words_width(words, false),
            Inline::Code(code) => self.words_width(code, true),
            Inline::Maths(formula) => row_width(&formula.row),
            Inline::Strong(text) => self.bold().text_width(text),
            Inline::Emphasis(text) | Inline::Struck(text) | Inline::Link { text, .. } => {
                self.text_width(text)
            }
            Inline::Superscript(text) | Inline::Subscript(text) => {
                self.text_width(text) * SCRIPT_SIZE
            }
            Inline::LineBreak => 0.0,
            Inline::Gap => self.words_width(Inline::PRINTED_GAP, false),
        };
        text.0.iter().map(width).sum()
    }

    pub(super) fn widest_word(self, text: &Text) -> f32 {
        let width = |inline: &Inline| match inline {
            Inline::Words(words) | Inline::Code(words) => {
                let is_code = matches!(inline, Inline::Code(_));
                words.split(' ').map(|word| self.words_width(word, is_code)).fold(0.0, f32::max)
            }
            Inline::Strong(text) => self.bold().widest_word(text),
            Inline::Emphasis(text) | Inline::Link { text, .. } => self.widest_word(text),
            _ => self.text_width(&Text(vec![inline.clone()])),
        };
        text.0.iter().map(width).fold(0.0, f32::max)
    }

    pub(super) fn text_height(self, text: &Text) -> f32 {
        let width = self.text_width(text);
        // A wrapped line ends short by half a word.
        let room =
            if width > self.width { (self.width - 1.5).max(self.width * 0.7) } else { self.width };
        ((width / room).ceil() + line_breaks(text) as f32) * self.leading()
    }

    pub(super) fn height_of(self, blocks: &[Block]) -> f32 {
        let all = blocks.iter().map(|block| self.block_height(block) + self.gap());
        (all.sum::<f32>() - self.gap()).max(0.0)
    }

    fn block_height(self, block: &Block) -> f32 {
        match block {
            Block::Paragraph(text) => self.text_height(text),
            Block::Heading { text, .. } | Block::Answer(text) => {
                self.bold().text_height(text) + 0.8
            }
            Block::Formula(text) => {
                let rows = text.plain().matches(';').count();
                self.text_height(text) + (1 + rows) as f32 * self.leading()
            }
            Block::List { items, .. } => {
                items.iter().map(|item| self.inset(1.5).height_of(item) + self.gap() / 2.0).sum()
            }
            Block::SmallPrint(blocks) => self.small().height_of(blocks) * self.small().em / self.em,
            Block::Quote(blocks) | Block::Panel { blocks, .. } => {
                self.inset(2.4).height_of(blocks) + 1.0
            }
            Block::Code(code) => {
                let lines =
                    |line| (self.words_width(line, true) / self.inset(6.0).width).ceil().max(1.0);
                code.lines().map(lines).sum::<f32>() * self.leading() + 2.0
            }
            Block::Table(table) => self.table_height(table),
            Block::Picture(picture) => self.picture_size(picture).1,
            Block::Figures(figures) => self.figures_height(figures),
            Block::Columns(entries) => {
                entries.len().div_ceil(self.columns_for(entries)) as f32 * self.leading()
            }
            Block::Choices(choices) => {
                choices.len().div_ceil(self.choices_across(choices)) as f32 * self.leading()
            }
            Block::Space(space) if space.ruling == Ruling::Lines => {
                space.lines_at(self.fit) as f32 * self.pitch() - self.gap()
            }
            Block::AnswerLine(_) => self.pitch() - self.gap() + 0.3,
            Block::Rule => self.leading(),
            Block::PageBreak | Block::BackMatter | Block::Origin(_) => 0.0,
            Block::Masthead(_)
            | Block::Question(_)
            | Block::Part(_)
            | Block::Space(_)
            | Block::Boxes(_)
            | Block::Total(_)
            | Block::CutOut { .. } => self.height,
        }
    }
}

pub(super) fn line_breaks(text: &Text) -> usize {
    let breaks = |inline: &Inline| match inline {
        Inline::LineBreak => 1,
        Inline::Strong(text)
        | Inline::Emphasis(text)
        | Inline::Struck(text)
        | Inline::Link { text, .. } => line_breaks(text),
        _ => 0,
    };
    text.0.iter().map(breaks).sum()
}
