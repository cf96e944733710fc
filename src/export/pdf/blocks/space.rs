//! Room to work in: ruled lines, squared paper, a box, axes, and numbered boxes for moves.

use std::sync::Arc;

use super::blanks::line_pitch;
use super::{Area, FINE_RULE, SMALL, Setter};
use crate::document::drawing::{Grey, Stroke};
use crate::document::{Align, Boxes, Ruling, Space, Text};
use crate::export::pdf::border::Border;
use crate::export::pdf::flow::{Flow, Slice, Stretch, Tie};
use crate::export::pdf::item::{Content, PageItem, Role, Tag};
use crate::export::pdf::text::Style;

fn ruled_line(area: Area) -> Slice {
    let pitch = line_pitch(area);
    Slice::new(pitch, vec![PageItem::across(area.left, pitch, area.width, FINE_RULE)])
}

pub(super) fn ruled_lines(count: usize, area: Area) -> Flow {
    Flow(vec![ruled_line(area); count]).without_strays()
}

/// `count` of a space's lines, to which a page with room to spare may add.
pub(super) fn stretching_lines(count: usize, space: &Space, area: Area) -> Flow {
    let mut lines = if count == 0 { Slice::default().into() } else { ruled_lines(count, area) };
    lines.0[0].stretch = Some(stretch(ruled_line(area), space));
    lines
}

fn stretch(row: Slice, space: &Space) -> Stretch {
    Stretch { row: Arc::new(row), reluctant: space.least.is_none() }
}

/// Empty rows within a border. There are at least two, so that more can go between them.
fn bordered_rows(height: f32, pitch: f32, border: Border, space: &Space, area: Area) -> Flow {
    let row = Slice::new(pitch, Vec::new());
    let mut rows = Flow(vec![row.clone(); ((height / pitch).round() as usize).max(2)]);
    rows.0[0].stretch = Some(stretch(row, space));
    // It gives the editor something by which to find the space's extent.
    let last = rows.0.len() - 1;
    let left = match border {
        Border::Bar { left, .. } | Border::Frame { left, .. } | Border::Grid { left, .. } => left,
    };
    rows.0[last].items.push(PageItem::new(left, pitch, 0.0, 0.0, Content::Nothing));
    // Half a box is little use.
    let tie = if height <= area.height * 0.35 { Tie::Line } else { Tie::None };
    rows.tied(tie).without_strays().bordered(border)
}

/// They start from the side that has an axis.
fn squares(height: f32, axes: Option<Align>, space: &Space, area: Area) -> Flow {
    let side = Space::square(area.is_large_print);
    let squares = (area.width / side) as usize;
    let left =
        if axes == Some(Align::Right) { area.right() - side * squares as f32 } else { area.left };
    let grid = Border::Grid { left, squares, side, axes };
    bordered_rows(height, side, grid, space, area)
}

impl Setter<'_, '_> {
    pub(super) fn working_space(&mut self, space: &Space, area: Area, parent: &Tag) -> Flow {
        let lines = space.lines_at(area.fit);
        let height = lines as f32 * line_pitch(area);
        match &space.ruling {
            _ if space.lines == 0 => Flow::default(),
            Ruling::Lines => stretching_lines(lines, space, area),
            Ruling::Squares => squares(height, None, space, area),
            Ruling::Blank => {
                let frame = super::prose::frame(area, area.width, 0.7);
                bordered_rows(height, line_pitch(area) / 2.0, frame, space, area)
            }
            Ruling::Axes { across, up } => {
                // The pupil writes each scale outside the squares.
                let margin = area.space(3.0).min(area.width / 4.0);
                // A graph is never mirrored, so it is set the wrong way round on a page that will be.
                let (inside, side) = match self.text.is_mirrored() {
                    true => (area.inset(0.0, margin), Align::Right),
                    false => (area.inset(margin, 0.0), Align::Left),
                };
                let style = Style::bold(area.em * SMALL);
                let [up_tag, across_tag] = [(); 2].map(|()| parent.child(Role::Paragraph));
                let graph = self.label(up, style, side, area, &up_tag);
                let graph = graph.followed_by(
                    area.space(0.4),
                    Tie::Line,
                    squares(height, Some(side), space, inside),
                );
                let across = self.label(across, style, Align::Centre, inside, &across_tag);
                let graph = graph.followed_by(area.space(1.7), Tie::Line, across);
                if graph.height() <= area.tallest_slice() { graph.tied(Tie::Line) } else { graph }
            }
        }
    }

    /// Whole rows of them, read across.
    pub(super) fn boxes(&mut self, boxes: Boxes, area: Area, parent: &Tag) -> Flow {
        let across = area.spacing().boxes_in_row(boxes, area.width);
        let (width, style) = (area.width / across as f32, Style::regular(area.em * 0.68));
        let height = line_pitch(area) * 0.85 + style.size * 1.37;
        let arrow = self.text.unwrapped(&Text::words(Boxes::ARROW), area.regular());
        let (tag, stroke) = (parent.child(Role::Paragraph), Stroke::black(0.6));
        let row = |row: usize| {
            let mut items = Vec::from_iter(
                [0.0, height].map(|top| PageItem::across(area.left, top, area.width, stroke)),
            );
            items.push(PageItem::down(area.left, 0.0, height, stroke));
            for at in 0..across {
                let left = area.left + width * at as f32;
                items.push(PageItem::down(left + width, 0.0, height, stroke));
                let number = Text::words((row * across + at + 1).to_string());
                for line in &self.text.unwrapped(&number, style).lines {
                    items.push(
                        PageItem::text(line, left + style.size * 0.35, line.ascent).tagged(&tag),
                    );
                }
                for line in arrow.lines.iter().filter(|line| line.width < width) {
                    let item = PageItem::text(
                        line,
                        left + (width - line.width) / 2.0,
                        height - line.descent - 2.0,
                    );
                    items.push(PageItem {
                        content: Content::Text(Arc::clone(line), Grey(90)),
                        ..item
                    });
                }
            }
            Slice::new(height, items)
        };
        Flow((0..boxes.count.div_ceil(across)).map(row).collect()).without_strays()
    }
}
