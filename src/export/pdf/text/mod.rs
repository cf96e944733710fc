//! Paragraphs: choosing fonts, shaping and breaking lines.

mod lines;
mod maths;
mod spans;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use fontique::{Language, SourceCache};
use parley::{
    BaseDirection, FontContext, FontFamily, FontFamilyName, FontStyle, FontWeight, InlineBox,
    InlineBoxKind, Layout, LayoutContext, OverflowWrap, TextStyle,
};
use rustc_hash::FxHashMap;

use super::fonts::{Family, Fonts, empty_collection};
use crate::document::typeface::Typeface;
use crate::document::{Direction, Sheet, Text, bidi};
pub(super) use lines::{ASCENT, DESCENT, Face, Glyph, Line, Run};
pub(super) use maths::Bar;
use maths::{Remembered, Room};
use spans::{Look, OBJECT, Spans, is_invisible};

/// The cache of shaped paragraphs is emptied at this size, to bound its memory. The longest list
/// of moves fits in it.
const MOST_REMEMBERED: usize = 1280;

/// What a paragraph is set in, before its own emphasis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub(crate) size: f32,
    pub(crate) bold: bool,
}

impl Style {
    pub(super) fn regular(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub(super) fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Paragraph {
    /// None if there is nothing to see.
    pub(crate) lines: Vec<Arc<Line>>,
    pub(crate) width: f32,
    pub(crate) right_to_left: bool,
}

/// One thread's tools for setting text.
pub(super) struct Typesetter<'a> {
    fonts: &'a Fonts,
    /// The teacher's own font, which comes before the others.
    body: Option<Arc<Family>>,
    language: Option<Language>,
    direction: Direction,
    font_context: FontContext,
    context: LayoutContext<Look>,
    layout: Layout<Look>,
    /// By text, then by style and width.
    remembered: FxHashMap<Text, Vec<(Style, f32, Arc<Paragraph>)>>,
    maths: Remembered,
    /// Characters that no font has, each with some words around it.
    missing: BTreeMap<char, String>,
}

impl<'a> Typesetter<'a> {
    pub(super) fn new(fonts: &'a Fonts, language: &str, direction: Direction) -> Self {
        let mut collection = empty_collection();
        let families = fonts.text.iter().chain([&fonts.code, &fonts.maths]);
        families.for_each(|family| family.add_to(&mut collection));
        Self {
            fonts,
            body: None,
            language: Language::parse(language).ok(),
            direction,
            font_context: FontContext { collection, source_cache: SourceCache::default() },
            context: LayoutContext::new(),
            layout: Layout::new(),
            remembered: FxHashMap::default(),
            maths: Remembered::default(),
            missing: BTreeMap::new(),
        }
    }

    pub(super) fn with_body(mut self, typeface: Option<&Typeface>) -> Self {
        self.body = typeface.map(|typeface| Arc::new(Family::of(typeface)));
        self.body.iter().for_each(|body| body.add_to(&mut self.font_context.collection));
        self
    }

    pub(super) fn suits(&self, sheet: &Sheet) -> bool {
        (self.language, self.direction) == (Language::parse(&sheet.language).ok(), sheet.direction)
    }

    pub(super) fn is_mirrored(&self) -> bool {
        self.direction.is_mirrored()
    }

    /// Words that are read from the left on any page.
    pub(super) fn left_to_right(&self, words: &str) -> String {
        match self.is_mirrored() {
            true => format!("{}{words}{}", bidi::LEFT_TO_RIGHT, bidi::END),
            false => words.to_owned(),
        }
    }

    pub(super) fn missing(self) -> BTreeMap<char, String> {
        self.missing
    }

    /// Broken into lines no wider than `width`.
    pub(super) fn wrapped(&mut self, text: &Text, style: Style, width: f32) -> Arc<Paragraph> {
        let mut known = self.remembered.get(text).into_iter().flatten();
        if let Some((.., paragraph)) = known.find(|known| (known.0, known.1) == (style, width)) {
            return Arc::clone(paragraph);
        }
        let paragraph = Arc::new(self.set(text, style, width));
        if self.remembered.len() >= MOST_REMEMBERED {
            self.remembered.clear();
        }
        let entry = (style, width, Arc::clone(&paragraph));
        self.remembered.entry(text.clone()).or_default().push(entry);
        paragraph
    }

    /// Broken only where the text asks.
    pub(super) fn unwrapped(&mut self, text: &Text, style: Style) -> Arc<Paragraph> {
        self.wrapped(text, style, f32::INFINITY)
    }

    /// For text that is likely to fit on a line, and so to be shaped once for every width.
    pub(super) fn fitted(&mut self, text: &Text, style: Style, width: f32) -> Arc<Paragraph> {
        const ROUNDING: f32 = 0.01;
        let whole = self.unwrapped(text, style);
        if whole.width <= width + ROUNDING { whole } else { self.wrapped(text, style, width) }
    }

    /// The width of the widest thing that should not be broken.
    pub(super) fn widest_word(&mut self, text: &Text, style: Style) -> f32 {
        let widest = style.size * 8.0;
        let mut formula =
            |formula: &_, look: &_| self.formula(formula, look, Room::Measuring(widest));
        let spans = Spans::new(text, style, widest, &mut formula);
        if !self.shape(&spans) {
            return 0.0;
        }
        self.layout.calculate_content_widths().min
    }

    fn set(&mut self, text: &Text, style: Style, width: f32) -> Paragraph {
        let mut formula = |formula: &_, look: &_| self.formula(formula, look, Room::Within(width));
        let spans = Spans::new(text, style, width, &mut formula);
        self.set_spans(&spans, width)
    }

    fn set_spans(&mut self, spans: &Spans, width: f32) -> Paragraph {
        if !self.shape(spans) {
            return Paragraph::default();
        }
        self.layout.break_all_lines(width.is_finite().then_some(width));
        let right_to_left = self.layout.is_rtl();
        let mut undrawn = Vec::new();
        // Other fonts only lend a few characters, and are left as they are.
        let imitated = self.body.iter().flat_map(|body| &body.faces).chain(&self.fonts.maths.faces);
        let imitated = Vec::from_iter(imitated);
        let copy = |line| {
            Line::new(&line, spans, self.fonts, &imitated, right_to_left, &mut undrawn).into()
        };
        let mut lines: Vec<Arc<Line>> = self.layout.lines().map(copy).collect();
        while lines.pop_if(|line| line.runs.is_empty()).is_some() {}
        undrawn.into_iter().for_each(|stretch| self.note_missing(&spans.text, stretch));
        let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        Paragraph { lines, width, right_to_left }
    }

    /// Fills `self.layout`, unless there is nothing to see.
    fn shape(&mut self, spans: &Spans) -> bool {
        let is_maths = spans.looks.iter().any(|(_, look)| look.maths);
        let is_blank = |character: char| character.is_whitespace() || is_invisible(character);
        if spans.text.chars().all(is_blank) && !is_maths {
            return false;
        }
        let fallbacks = self.fallbacks(&spans.text, is_maths);
        let families = families(self.fonts, self.body.as_deref(), &spans.text, is_maths);
        let families = [&self.fonts.code].into_iter().chain(families);
        let families = families.chain(fallbacks.iter().map(Arc::as_ref));
        let names: Vec<_> =
            families.map(|family| FontFamilyName::Named(Cow::Borrowed(&family.name))).collect();

        let mut builder =
            self.context.style_run_builder(&mut self.font_context, &spans.text, 1.0, false);
        // The first letter does not set the direction: an English line may begin with an Arabic name.
        let right_to_left =
            !is_maths && (self.direction.is_mirrored() || spans.mostly_right_to_left());
        builder.set_base_direction(if right_to_left {
            BaseDirection::Rtl
        } else {
            BaseDirection::Ltr
        });
        let mut styles: Vec<&Look> = Vec::new();
        for (range, look) in &spans.looks {
            let known = styles.iter().position(|known| *known == look);
            // The shaper allows only 2¹⁶ styles, and every different link needs one.
            let known = known.or((styles.len() > usize::from(u16::MAX)).then_some(0));
            let style = known.map(|index| index as u16).unwrap_or_else(|| {
                styles.push(look);
                builder.push_style(TextStyle {
                    font_family: FontFamily::List(Cow::Borrowed(&names[usize::from(!look.code)..])),
                    font_size: look.size,
                    font_weight: if look.bold { FontWeight::BOLD } else { FontWeight::NORMAL },
                    font_style: if look.italic { FontStyle::Italic } else { FontStyle::Normal },
                    locale: self.language,
                    overflow_wrap: OverflowWrap::BreakWord,
                    brush: look.clone(),
                    ..TextStyle::default()
                })
            });
            builder.push_style_run(style, range.clone());
        }
        if !spans.insets.is_empty() {
            builder.set_line_break_override(Some(&spans::may_break_by_formula));
        }
        for (index, inset) in &spans.insets {
            // Lines are given their heights afterwards.
            builder.push_inline_box(InlineBox {
                id: 0,
                kind: InlineBoxKind::InFlow,
                index: *index,
                width: inset.width(),
                height: 0.0,
                baseline: None,
                vertical_align: Default::default(),
            });
        }
        builder.build_into(&mut self.layout, &spans.text);
        true
    }

    /// The further fonts that this text needs.
    fn fallbacks(&mut self, text: &str, is_maths: bool) -> Vec<Arc<Family>> {
        let mut fallbacks: Vec<Arc<Family>> = Vec::new();
        let is_drawn = |&other: &char| !is_invisible(other) && other != OBJECT;
        for character in text.chars().filter(|other| !other.is_ascii() && is_drawn(other)) {
            let has = |family: &Family| family.has(character);
            if !families(self.fonts, self.body.as_deref(), text, is_maths)
                .into_iter()
                .chain(fallbacks.iter().map(Arc::as_ref))
                .any(has)
                && let Some(family) = self.fonts.fallback(character)
            {
                family.add_to(&mut self.font_context.collection);
                fallbacks.push(family);
            }
        }
        fallbacks
    }

    fn note_missing(&mut self, text: &str, stretch: Range<usize>) {
        /// How many bytes of the text to quote on each side.
        const CONTEXT: usize = 24;
        let from = text.floor_char_boundary(stretch.start.saturating_sub(CONTEXT));
        let to = text.ceil_char_boundary(stretch.end + CONTEXT);
        let dots = |cut: bool| if cut { "…" } else { "" };
        let words =
            text[from..to].replace('\n', " ").replace(OBJECT, "…").replace(is_invisible, "");
        let around = format!("{}{}{}", dots(from > 0), words.trim(), dots(to < text.len()));

        let shown = || text[stretch.clone()].chars().filter(|&other| !is_invisible(other));
        let absent = |&character: &char| {
            !self.fonts.text.iter().any(|family| family.has(character))
                && self.fonts.fallback(character).is_none()
        };
        // If each has a font, then no one font has both the letter and its accent.
        let mut characters: Vec<char> = shown().filter(absent).collect();
        if characters.is_empty() {
            characters.extend(shown().next_back());
        }
        for character in characters {
            let example = self.missing.entry(character).or_insert_with(|| around.clone());
            if around < *example {
                example.clone_from(&around);
            }
        }
    }
}

/// The families for running text or for the characters of a formula, in order of preference.
fn families<'a>(
    fonts: &'a Fonts,
    body: Option<&'a Family>,
    text: &str,
    is_maths: bool,
) -> Vec<&'a Family> {
    let mut families = Vec::from_iter(body.into_iter().chain(&fonts.text));
    if is_maths {
        // The shaper would sooner build ≠ from the text's = and a stroke than try the next font.
        let for_words = usize::from(body.is_some()) + 1;
        let is_lacked = |sign| !families[..for_words].iter().any(|family| family.has(sign));
        let is_first = text.chars().all(|sign| fonts.maths.has(sign) && is_lacked(sign));
        families.insert(if is_first { 0 } else { for_words }, &fonts.maths);
    }
    families
}
