//! Things with a place on a page, and what each means to a screen reader.

use std::sync::Arc;

use super::text::{Bar, Line, Run};
use crate::document::drawing::{Drawing, Grey, Outline, Point, Stroke, point};
use crate::document::{Counter, Picture};

/// In points, from the page's left edge, and from the top of whatever holds it.
#[derive(Clone, Debug)]
pub(super) struct PageItem {
    pub(super) left: f32,
    pub(super) top: f32,
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) content: Content,
    /// What it is to a screen reader. `None` for decoration and footers.
    pub(super) tag: Option<Tag>,
    /// The item of the spec's list that it comes from.
    pub(super) origin: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Text(Arc<Line>, Grey),
    /// From one corner to the other.
    Rule(Stroke),
    Box {
        radius: f32,
        ink: BoxInk,
    },
    /// With the text of each label, in order.
    Drawing(Arc<Drawing>, Vec<Option<Arc<Line>>>),
    Picture(Box<Picture>),
    /// Draws nothing, but lets an empty table cell be tagged.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum BoxInk {
    Solid,
    /// A line of this thickness.
    Frame(f32),
}

impl BoxInk {
    pub(super) fn outline(self, item: &PageItem, radius: f32) -> Outline {
        let corner = Point { x: item.left, y: item.top };
        let outline = Outline::rounded_box(corner, item.width, item.height, radius);
        match self {
            Self::Solid => outline.filled(Grey::BLACK),
            Self::Frame(thickness) => outline.stroked(Stroke::black(thickness)),
        }
    }
}

impl PageItem {
    pub(super) fn new(left: f32, top: f32, width: f32, height: f32, content: Content) -> Self {
        Self { left, top, width, height, content, tag: None, origin: None }
    }

    pub(super) fn text(line: &Arc<Line>, left: f32, baseline: f32) -> Self {
        let content = Content::Text(Arc::clone(line), Grey::BLACK);
        Self::new(left, baseline - line.ascent, line.width, line.height(), content)
    }

    pub(super) fn across(left: f32, top: f32, width: f32, stroke: Stroke) -> Self {
        Self::new(left, top, width, 0.0, Content::Rule(stroke))
    }

    pub(super) fn down(left: f32, top: f32, height: f32, stroke: Stroke) -> Self {
        Self::new(left, top, 0.0, height, Content::Rule(stroke))
    }

    pub(super) fn tagged(self, tag: &Tag) -> Self {
        Self { tag: Some(tag.clone()), ..self }
    }

    pub(super) fn lowered(self, by: f32) -> Self {
        Self { top: self.top + by, ..self }
    }

    /// Moves it as far to the other side of `middle`. What is in it stays the right way round.
    pub(super) fn mirror(&mut self, middle: f32) {
        self.left = 2.0 * middle - self.right();
    }

    pub(super) fn right(&self) -> f32 {
        self.left + self.width
    }

    /// The top left and the bottom right.
    pub(super) fn corners(&self) -> [Point; 2] {
        [point(self.left, self.top), point(self.right(), self.top + self.height)]
    }

    /// A line from one of its corners to the other.
    pub(super) fn rule(&self, stroke: Stroke) -> Outline {
        Outline::through(&self.corners()).stroked(stroke)
    }

    /// The left and right of one of its runs, without the space at which the line broke.
    pub(super) fn extent_of(&self, run: &Run) -> (f32, f32) {
        let left = self.left + run.left;
        (left.max(self.left), (left + run.width).min(self.right()))
    }

    /// The bars of a formula.
    pub(super) fn bars_of(&self, run: &Run, baseline: f32) -> Vec<Outline> {
        let outline = |bar: &Bar| {
            let (left, bottom) = (self.left + run.left + bar.along, baseline - bar.up);
            let (right, top) = (left + bar.width, bottom - bar.height);
            let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
            Outline::through(&corners.map(|(x, y)| point(x, y))).filled(Grey::BLACK)
        };
        run.bars.iter().map(outline).collect()
    }

    /// The line under a link, and the line through what is struck out.
    pub(super) fn rules_through(&self, run: &Run, baseline: f32) -> Vec<Outline> {
        let ((from, to), size) = (self.extent_of(run), run.look.size);
        let rule = |(_, drop): (bool, f32)| {
            let stroke = Stroke::black((size * 0.05).max(0.5));
            Self::across(from, baseline + size * drop, to - from, stroke).rule(stroke)
        };
        let rules = [(run.look.link.is_some(), 0.14), (run.look.struck, -0.28)];
        rules.into_iter().filter(|&(wanted, _)| wanted && from < to).map(rule).collect()
    }
}

/// One element of a sheet's structure. Elements are read in the order in which they are first drawn.
#[derive(Clone, Debug)]
pub(super) struct Tag(pub(super) Arc<Element>);

#[derive(Debug)]
pub(super) struct Element {
    pub(super) role: Role,
    pub(super) parent: Option<Tag>,
}

impl Tag {
    pub(super) fn sheet() -> Self {
        Self(Arc::new(Element { role: Role::Sheet, parent: None }))
    }

    pub(super) fn child(&self, role: Role) -> Self {
        Self(Arc::new(Element { role, parent: Some(self.clone()) }))
    }
}

#[derive(Debug)]
pub(super) enum Role {
    Sheet,
    Question,
    Group,
    Heading(Rank, String),
    Paragraph,
    Quote,
    Code,
    /// Counted so, or else bulleted.
    List(Option<Counter>),
    ListItem,
    ListLabel,
    ListBody,
    Table,
    Row,
    ColumnHead,
    RowHead,
    Cell,
    /// With its alt text.
    Figure(String),
}

/// Ranks headings, most important first. Levels are derived from the ranks, so none is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Title,
    Section(u8),
    Question,
    WithinQuestion(u8),
}
