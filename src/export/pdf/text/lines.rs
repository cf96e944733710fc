//! Lines of positioned glyphs, copied out of the shaper's working layout.

use std::ops::Range;
use std::sync::Arc;

use parley::FontData;
use skrifa::{FontRef, MetadataProvider};
use unicode_normalization::char::is_combining_mark;

use super::maths::Bar;
use super::spans::{Look, Spans, is_invisible};
use crate::export::pdf::fonts::{Family, Fonts};

/// A line's room above and below its baseline, in ems.
pub(crate) const ASCENT: f32 = 1.04;
pub(crate) const DESCENT: f32 = 0.33;
const IMITATED_BOLD: f32 = 0.04;
const IMITATED_SLANT: f32 = 0.2;

#[derive(Debug)]
pub(crate) struct Line {
    /// Without the space at which it broke.
    pub(crate) width: f32,
    pub(crate) ascent: f32,
    pub(crate) descent: f32,
    /// In reading order.
    pub(crate) runs: Vec<Run>,
}

/// Glyphs of one font and one look.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) left: f32,
    pub(crate) width: f32,
    pub(crate) face: Face,
    pub(crate) look: Look,
    /// In reading order.
    pub(crate) text: String,
    /// From left to right.
    pub(crate) glyphs: Vec<Glyph>,
    /// The plain text of the formula that it is part of. All of that formula's runs share it.
    pub(crate) formula: Option<Arc<str>>,
    /// Another run is copied in its place.
    pub(crate) is_replaced: bool,
    /// Such as a fraction's. A piece's first run has them all.
    pub(crate) bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Face {
    pub(crate) font: FontData,
    /// The setting of each axis of a variable font.
    pub(crate) axes: Vec<([u8; 4], f32)>,
    /// In ems: the width of a line round each glyph, in place of a bold font.
    pub(crate) outline: f32,
    /// How far each glyph leans for its height, in place of an italic font.
    pub(crate) slant: f32,
}

impl Face {
    /// The first of a family, as it is.
    pub(super) fn plain(family: &Family) -> Self {
        Self { font: family.faces[0].clone(), axes: Vec::new(), outline: 0.0, slant: 0.0 }
    }
}

/// Its measurements are in ems.
#[derive(Clone, Debug)]
pub(crate) struct Glyph {
    pub(crate) id: u32,
    pub(crate) advance: f32,
    pub(crate) right: f32,
    pub(crate) up: f32,
    /// What it stands for in its run's text.
    pub(crate) text: Range<u32>,
}

/// Characters that are drawn together: a letter with its accents, or a ligature.
struct Unit<'a> {
    cluster: parley::Cluster<'a, Look>,
    source: Range<usize>,
}

impl Line {
    /// Adds to `undrawn` each stretch of the text for which the fonts had no glyph. Where one of
    /// `imitated` has no bold or italic, it is thickened or slanted.
    pub(super) fn new(
        shaped: &parley::Line<Look>,
        spans: &Spans,
        fonts: &Fonts,
        imitated: &[&FontData],
        right_to_left: bool,
        undrawn: &mut Vec<Range<usize>>,
    ) -> Self {
        let (metrics, size) = (shaped.metrics(), spans.size);
        let mut line = Self {
            width: metrics.advance - metrics.hanging_advance,
            ascent: size * ASCENT,
            descent: size * DESCENT,
            runs: Vec::new(),
        };
        let mut left = if right_to_left { -metrics.hanging_advance } else { 0.0 };
        let range = shaped.text_range();
        let is_mixed = !spans.text.is_ascii() && shaped.runs().any(|run| run.is_rtl());
        let is_blank = |it: char| it.is_whitespace() || is_invisible(it);
        let end = || range.start + spans.text[range.clone()].trim_end_matches(is_blank).len();
        // Where each run starts in the text, if that is in another order than on the page.
        let mut starts = Vec::new();
        for shaped in shaped.runs() {
            let mut units = units(&shaped, spans);
            // The shaper leaves the space at which such a run broke inside the line.
            if right_to_left && !shaped.is_rtl() {
                let end = end();
                units.retain(|unit| unit.source.start < end);
            }
            let inset = |unit: &Unit| spans.inset_at(unit.source.start);
            let are_alike = |a: &Unit, b: &Unit| {
                a.cluster.style_index() == b.cluster.style_index()
                    && inset(a).or(inset(b)).is_none()
            };
            let mut groups: Vec<_> = units.chunk_by(are_alike).collect();
            if shaped.is_rtl() {
                groups.reverse();
            }
            for group in groups {
                let source = group[0].source.start..group[group.len() - 1].source.end;
                let look = &group[0].cluster.style().brush;
                let (before, after) =
                    if look.rise == 0.0 { Default::default() } else { spans.signs(&source) };
                line.runs
                    .extend((!before.is_empty()).then(|| Run::unseen(before, left, look, fonts)));
                if let Some(inset) = inset(&group[0]) {
                    inset.add_to(&mut line, left, look, fonts);
                    left += inset.width();
                } else {
                    let run = Run::new(&shaped, group, spans, imitated, left, undrawn);
                    left += run.width;
                    // A font's ascent and descent allow for its tallest glyphs, so use a little less.
                    let font = shaped.font_metrics();
                    line.ascent =
                        line.ascent.max(run.look.rise + font.ascent.min(2.0 * size) * 0.85);
                    line.descent = line.descent.max(font.descent.min(size) * 0.8 - run.look.rise);
                    line.runs.push(run);
                }
                line.runs
                    .extend((!after.is_empty()).then(|| Run::unseen(after, left, look, fonts)));
                if is_mixed {
                    starts.resize(line.runs.len(), source.start);
                }
            }
        }
        if right_to_left {
            line.width = left;
        }
        if is_mixed {
            let mut runs = Vec::from_iter(starts.into_iter().zip(line.runs));
            runs.sort_by_key(|&(start, _)| start);
            line.runs = runs.into_iter().map(|(_, run)| run).collect();
        }
        line.runs.retain(|run| !run.glyphs.is_empty());
        line
    }

    /// As it is copied.
    pub(crate) fn text(&self) -> String {
        self.runs.iter().filter(|run| !run.is_replaced).map(|run| &*run.text).collect()
    }

    pub(crate) fn height(&self) -> f32 {
        self.ascent + self.descent
    }
}

/// The visible units of a run, in reading order.
fn units<'a>(run: &parley::Run<'a, Look>, spans: &Spans) -> Vec<Unit<'a>> {
    let mut units: Vec<Unit> = Vec::with_capacity(run.len());
    for cluster in run.clusters() {
        let source = cluster.text_range();
        match units.last_mut() {
            Some(last) if cluster.is_ligature_continuation() => last.source.end = source.end,
            _ => units.push(Unit { cluster, source }),
        }
    }
    units.retain(|unit| !spans.text[unit.source.clone()].chars().all(is_invisible));
    units
}

/// Gives each character of a unit that runs from the right a glyph of its own, since readers turn
/// round the text of a glyph that has several. The unit's glyphs start at `first`, in reading order.
fn spell_out(glyphs: &mut Vec<Glyph>, first: usize, text: &str, font: &FontData) {
    let Some(whole) = glyphs.get(first).map(|glyph| glyph.text.clone()) else { return };
    let characters = text[whole.start as usize..].char_indices();
    let starts = Vec::from_iter(characters.clone().map(|(at, _)| whole.start + at as u32));
    let letters = characters.filter(|&(_, it)| !is_combining_mark(it) && !is_invisible(it)).count();
    if letters > 1 {
        // A ligature stands for its last letter, and blank glyphs stand for the others.
        let font = FontRef::from_index(font.data.data(), font.index).ok();
        let Some(id) = font.and_then(|font| font.charmap().map('\u{200B}')) else { return };
        let blank = Glyph { id: id.to_u32(), advance: 0.0, right: 0.0, up: 0.0, text: 0..0 };
        glyphs.splice(first..first, vec![blank; letters - 1]);
    }
    let count = starts.len().min(glyphs.len() - first);
    for (at, glyph) in glyphs[first..].iter_mut().enumerate() {
        let at = at.min(count - 1);
        glyph.text = starts[at]..if at + 1 < count { starts[at + 1] } else { whole.end };
    }
}

impl Run {
    fn new(
        shaped: &parley::Run<Look>,
        units: &[Unit],
        spans: &Spans,
        imitated: &[&FontData],
        left: f32,
        undrawn: &mut Vec<Range<usize>>,
    ) -> Self {
        let look = units[0].cluster.style().brush.clone();
        let mut text = String::with_capacity(units.len());
        let mut glyphs = Vec::with_capacity(units.len());
        let mut width = 0.0;
        for unit in units {
            let (start, first) = (text.len() as u32, glyphs.len());
            match &spans.text[unit.source.clone()] {
                "\u{A0}" => text.push(' '),
                source => text.push_str(source),
            }
            for glyph in unit.cluster.glyphs() {
                width += glyph.advance;
                if glyph.id == 0 {
                    undrawn.push(unit.source.clone());
                }
                glyphs.push(Glyph {
                    id: glyph.id,
                    advance: glyph.advance / look.size,
                    right: glyph.x / look.size,
                    up: -glyph.y / look.size,
                    text: start..text.len() as u32,
                });
            }
            // A unit's own glyphs are already in visual order, so they are turned round twice.
            if shaped.is_rtl() {
                glyphs[first..].reverse();
                spell_out(&mut glyphs, first, &text, shaped.font());
            }
        }
        if shaped.is_rtl() {
            glyphs.reverse();
        }
        let synthesis = shaped.synthesis();
        let is_imitated = imitated.contains(&shaped.font());
        let outline = if is_imitated && synthesis.embolden() { IMITATED_BOLD } else { 0.0 };
        let slant = if is_imitated && synthesis.skew().is_some() { IMITATED_SLANT } else { 0.0 };
        let axes = synthesis.variation_settings().iter().map(|(tag, at)| (tag.to_be_bytes(), *at));
        let face = Face { font: shaped.font().clone(), axes: axes.collect(), outline, slant };
        Self { left, width, text, ..Self::of(face, look, glyphs) }
    }

    /// With no place, width or text yet.
    pub(super) fn of(face: Face, look: Look, glyphs: Vec<Glyph>) -> Self {
        let (text, bars) = Default::default();
        Self {
            left: 0.0,
            width: 0.0,
            face,
            look,
            text,
            glyphs,
            formula: None,
            is_replaced: false,
            bars,
        }
    }

    /// Signs that are copied with the text but not seen. Each is lent a blank glyph of its own,
    /// as readers lose the place of text that is merely marked as standing for something else.
    pub(super) fn unseen(signs: String, left: f32, look: &Look, fonts: &Fonts) -> Self {
        let family = &fonts.text[0];
        let glyph = |(at, sign): (usize, char)| {
            let blank = match sign {
                '^' => '\u{200B}',
                '_' => '\u{200C}',
                '(' => '\u{200D}',
                ')' => '\u{2069}',
                '/' => '\u{2061}',
                ',' => '\u{2062}',
                ';' => '\u{2063}',
                '[' => '\u{2064}',
                ']' => '\u{2066}',
                '{' => '\u{2067}',
                '}' => '\u{2068}',
                '√' => '\u{2060}',
                ' ' => ' ',
                _ => return None,
            };
            let text = at as u32..(at + sign.len_utf8()) as u32;
            Some(Glyph { id: family.glyph(blank)?, advance: 0.0, right: 0.0, up: 0.0, text })
        };
        let glyphs = signs.char_indices().filter_map(glyph).collect();
        let look = Look { size: look.size, rise: look.rise, ..Look::default() };
        Self { left, text: signs, ..Self::of(Face::plain(family), look, glyphs) }
    }
}
