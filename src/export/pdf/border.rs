//! Frames, bars and squared paper, which run through several slices and over the end of a page.

use super::flow::Slice;
use super::item::{BoxInk, Content, PageItem};
use crate::document::Align;
use crate::document::drawing::{Grey, Stroke};

/// Faint enough to write over, yet dark enough for a photocopier.
const GRID: Stroke = Stroke { width: 0.35, ink: Grey(130), dash: None };
const AXIS: Stroke = Stroke { width: 1.3, ink: Grey::BLACK, dash: None };

/// Lines beside or around several slices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Border {
    Bar {
        left: f32,
        thickness: f32,
    },
    Frame {
        left: f32,
        width: f32,
        radius: f32,
        thickness: f32,
    },
    /// Squared paper, perhaps with axes along one side and its foot.
    Grid {
        left: f32,
        squares: usize,
        side: f32,
        axes: Option<Align>,
    },
}

/// A slice's part of a border.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) border: Border,
    pub(super) opens: bool,
    pub(super) closes: bool,
}

/// The borders of slices that have these tops.
pub(super) fn around(slices: &[Slice], tops: &[f32]) -> Vec<PageItem> {
    let mut items = Vec::new();
    // For each border that is under way, outermost first: its top, and whether it began there.
    let mut open: Vec<(f32, bool)> = Vec::new();
    for (at, (slice, &top)) in slices.iter().zip(tops).enumerate() {
        let begun = slice.borders.iter().rev().skip(open.len());
        open.extend(begun.map(|edge| (top, edge.opens)));
        for edge in slice.borders.iter().take_while(|edge| edge.closes || at + 1 == tops.len()) {
            if let Some((from, opens)) = open.pop() {
                items.extend(Edge { opens, ..*edge }.draw(from, top + slice.height - from));
            }
        }
    }
    items
}

impl Edge {
    pub(super) fn right(&self) -> f32 {
        match self.border {
            Border::Bar { left, thickness } => left + thickness,
            Border::Frame { left, width, .. } => left + width,
            Border::Grid { left, squares, side, .. } => left + side * squares as f32,
        }
    }

    /// A frame is left open where it runs on to another page.
    fn draw(self, top: f32, height: f32) -> Vec<PageItem> {
        match self.border {
            Border::Grid { left, squares, side, axes } => {
                let (width, rows) = (side * squares as f32, (height / side + 0.01) as usize);
                let (height, step) = (side * rows as f32, |at: usize| side * at as f32);
                let down =
                    (0..=squares).map(|at| PageItem::down(left + step(at), top, height, GRID));
                let across =
                    (0..=rows).map(|at| PageItem::across(left, top + step(at), width, GRID));
                let upright = |side| if side == Align::Right { left + width } else { left };
                let up = axes.map(|side| PageItem::down(upright(side), top, height, AXIS));
                let along = (axes.is_some() && self.closes)
                    .then(|| PageItem::across(left, top + height, width, AXIS));
                down.chain(across).chain(up).chain(along).collect()
            }
            Border::Bar { left, thickness } => {
                let bar = Content::Box { radius: thickness / 2.0, ink: BoxInk::Solid };
                vec![PageItem::new(left, top, thickness, height, bar)]
            }
            Border::Frame { left, width, radius, thickness } if self.opens && self.closes => {
                let frame = Content::Box { radius, ink: BoxInk::Frame(thickness) };
                vec![PageItem::new(left, top, width, height, frame)]
            }
            Border::Frame { left, width, thickness, .. } => {
                let stroke = Stroke::black(thickness);
                let sides =
                    [left, left + width].map(|side| PageItem::down(side, top, height, stroke));
                let ends = [self.opens.then_some(top), self.closes.then_some(top + height)];
                let ends = ends.into_iter().flatten();
                ends.map(|end| PageItem::across(left, end, width, stroke)).chain(sides).collect()
            }
        }
    }
}
