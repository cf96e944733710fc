//! The shapes that Word's XML takes, and its units.

use crate::document::Direction;
use crate::document::drawing::Grey;
use crate::export::xml::{Attributes, Tags};

const NAMESPACES: Attributes = &[
    ("xmlns:w", "http://schemas.openxmlformats.org/wordprocessingml/2006/main"),
    ("xmlns:r", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"),
    ("xmlns:m", "http://schemas.openxmlformats.org/officeDocument/2006/math"),
    ("xmlns:wp", "http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"),
    ("xmlns:a", "http://schemas.openxmlformats.org/drawingml/2006/main"),
    ("xmlns:pic", "http://schemas.openxmlformats.org/drawingml/2006/picture"),
];

/// Twentieths of a point, in which Word gives most lengths.
pub(super) fn twips(points: f32) -> String {
    ((points * 20.0).round() as i32).to_string()
}

/// A line round a paragraph, a run or a cell. Its lengths are in points.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rule {
    pub(super) width: f32,
    pub(super) ink: Grey,
    /// From the text.
    pub(super) padding: f32,
}

impl Rule {
    /// Lighter than text, yet dark enough to survive a photocopier.
    pub(super) const FINE: Self = Self { ink: Grey(90), ..Self::black(0.5) };

    pub(super) const fn black(width: f32) -> Self {
        Self { width, ink: Grey::BLACK, padding: 0.0 }
    }

    pub(super) const fn padded(self, padding: f32) -> Self {
        Self { padding, ..self }
    }
}

/// The lines round something, and between its rows and its columns.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Borders {
    pub(super) top: Option<Rule>,
    pub(super) left: Option<Rule>,
    pub(super) bottom: Option<Rule>,
    pub(super) right: Option<Rule>,
    pub(super) across: Option<Rule>,
    pub(super) down: Option<Rule>,
}

impl Borders {
    pub(super) fn frame(ends: Rule, sides: Rule) -> Self {
        let [ends, sides] = [Some(ends), Some(sides)];
        Self { top: ends, left: sides, bottom: ends, right: sides, ..Self::default() }
    }

    pub(super) fn grid(outer: Rule, inner: Rule) -> Self {
        Self { across: Some(inner), down: Some(inner), ..Self::frame(outer, outer) }
    }

    pub(super) fn mirrored(self) -> Self {
        Self { left: self.right, right: self.left, ..self }
    }
}

pub(super) fn hex(Grey(level): Grey) -> String {
    format!("{level:02X}").repeat(3)
}

impl Tags {
    /// The start of a part that holds text, styles or the like.
    pub(super) fn part(root: &str) -> Self {
        let mut tags = Self::declared();
        tags.open(root, NAMESPACES);
        tags
    }

    pub(super) fn value(&mut self, name: &str, value: impl ToString) {
        self.empty(name, &[("w:val", &value.to_string())]);
    }

    pub(super) fn flag(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.empty(name, &[]);
        }
    }

    pub(super) fn length(&mut self, name: &str, points: f32) {
        self.empty(name, &[("w:w", &twips(points)), ("w:type", "dxa")]);
    }

    /// Scripts such as Arabic have a setting of their own for this, and for the size and slant.
    pub(super) fn bold(&mut self, is_on: bool) {
        ["w:b", "w:bCs"].into_iter().for_each(|name| self.flag(name, is_on));
    }

    pub(super) fn italic(&mut self, is_on: bool) {
        ["w:i", "w:iCs"].into_iter().for_each(|name| self.flag(name, is_on));
    }

    pub(super) fn size(&mut self, points: f32) {
        ["w:sz", "w:szCs"].into_iter().for_each(|name| self.value(name, (points * 2.0).round()));
    }

    pub(super) fn font(&mut self, family: &str, for_arabic: &str) {
        self.empty("w:rFonts", &[("w:ascii", family), ("w:hAnsi", family), ("w:cs", for_arabic)]);
    }

    pub(super) fn language(&mut self, tag: &str, direction: Direction) {
        let scripts = [("w:val", tag), ("w:bidi", tag)];
        self.empty("w:lang", &scripts[..1 + usize::from(direction.is_mirrored())]);
    }

    pub(super) fn rule(&mut self, name: &str, rule: Rule) {
        let [eighths, padding] = [rule.width * 8.0, rule.padding].map(|it| it.round().to_string());
        let ink = hex(rule.ink);
        let look = [("w:sz", &*eighths), ("w:space", &padding), ("w:color", &ink)];
        self.empty(name, &[&[("w:val", "single")], &look[..]].concat());
    }

    /// `across` is the name of the lines between rows, which differs for paragraphs.
    pub(super) fn borders(&mut self, name: &str, across: &str, borders: Borders) {
        if borders == Borders::default() {
            return;
        }
        let Borders { top, left, bottom, right, across: between, down } = borders;
        let names = ["w:top", "w:left", "w:bottom", "w:right", across, "w:insideV"];
        self.within(name, &[], |tags| {
            for (name, rule) in names.into_iter().zip([top, left, bottom, right, between, down]) {
                rule.into_iter().for_each(|rule| tags.rule(name, rule));
            }
        });
    }
}
