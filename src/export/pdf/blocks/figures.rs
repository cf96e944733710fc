//! Drawings and pictures.

use std::sync::Arc;

use super::{Area, SMALL, Setter};
use crate::document::{Block, Figure, Picture, Text, is_mostly_right_to_left};
use crate::export::pdf::flow::{Flow, Slice, Tie};
use crate::export::pdf::item::{Content, PageItem, Role, Tag};
use crate::export::pdf::text::Style;
use crate::export::spacing::{
    SHRINK, WIDEST_CAPTION, evenly, picture_share, shrunk, tallest_cut_out,
};

/// Between figures in a row.
pub(super) const GAP: f32 = 1.3;
/// In points. A picture of no given width may shrink to this height to keep something on its page.
const LEAST_PICTURE: f32 = 60.0;

impl Setter<'_, '_> {
    /// The width that a figure and its caption would like.
    pub(super) fn figure_width(&mut self, figure: &Figure, area: Area) -> f32 {
        let caption = self.text.unwrapped(&figure.caption, caption_style(area)).width;
        fitted_size(figure, area).0.max(caption.min(WIDEST_CAPTION * area.em)).max(2.0 * area.em)
    }

    /// A centred grid.
    pub(super) fn figures(&mut self, figures: &[Figure], area: Area, parent: &Tag) -> Flow {
        if let [figure] = figures
            && fitted_size(figure, area).1 > area.height * 0.3
        {
            let mut flow = self.figure(figure, area, parent);
            flow.0[0].give =
                flow.0[0].height * if area.is_large_print { 1.0 - SHRINK } else { 0.3 };
            return flow;
        }
        let widest =
            figures.iter().map(|figure| self.figure_width(figure, area)).fold(0.0, f32::max);
        let gap = area.space(GAP);
        let across = evenly(figures.len(), (area.width + gap) / (widest * SHRINK + gap));
        let share = (area.width + gap) / across as f32;
        let width = widest.min(share - gap);
        let pitch = share.min(width + 2.5 * gap);
        let left = area.left + (area.width - width - pitch * (across - 1) as f32) / 2.0;

        let mut flow = Flow::default();
        for row in figures.chunks(across) {
            let cell = |at: usize| Area { left: left + pitch * at as f32, width, ..area };
            let height = |figure| fitted_size(figure, cell(0)).1;
            let tallest = row.iter().map(height).fold(0.0, f32::max);
            let cells = row.iter().enumerate().map(|(at, figure)| {
                self.figure(figure, cell(at), parent).padded(tallest - height(figure), 0.0)
            });
            let row = Flow::beside(cells.collect(), area.tallest_slice());
            flow.append(area.gap(0.8), Tie::None, row);
        }
        flow.together_within(area.height * 0.3)
    }

    /// A drawing over its caption, both centred.
    pub(super) fn figure(&mut self, figure: &Figure, area: Area, parent: &Tag) -> Flow {
        self.figure_sized(figure, fitted_size(figure, area), area, parent)
    }

    fn figure_sized(
        &mut self,
        figure: &Figure,
        size: (f32, f32),
        area: Area,
        parent: &Tag,
    ) -> Flow {
        let labels = figure.drawing.labels().map(|label| {
            let style = Style { size: label.size, bold: label.bold };
            let words = match &label.text {
                words if is_mostly_right_to_left(words) => words.clone(),
                words => self.text.left_to_right(words),
            };
            self.text.unwrapped(&Text::words(words), style).lines.first().cloned()
        });
        let content = Content::Drawing(Arc::clone(&figure.drawing), labels.collect());
        let item =
            PageItem::new(area.left + (area.width - size.0) / 2.0, 0.0, size.0, size.1, content);
        let mut flow = Flow::from(described(item, &figure.alt, parent));
        let caption = self.centred(&figure.caption, caption_style(area), area, parent);
        flow.append(area.space(0.1), Tie::Line, caption);
        flow
    }

    pub(super) fn cut_out(
        &mut self,
        title: &Text,
        blocks: &[Block],
        sets: &[Figure],
        area: Area,
        parent: &Tag,
    ) -> Flow {
        let mut flow = self.heading(1, title, area, parent);
        flow.append(area.space(0.3), Tie::Heading, self.blocks(blocks, area, parent));
        let gap = area.space(1.0);
        let share = (area.height - flow.height() - 0.1) / sets.len() as f32 - gap;
        for set in sets {
            let (width, height) = (set.drawing.width, set.drawing.height);
            let tallest = tallest_cut_out(height, sets.len(), share, area.height);
            let size = shrunk((width, height), area.width, tallest);
            flow.append(gap, Tie::Loose, self.figure_sized(set, size, area, parent));
        }
        flow
    }
}

fn caption_style(area: Area) -> Style {
    Style::regular(area.em * SMALL)
}

/// A drawing's width and height: in step with the text, unless there is no room for that.
pub(super) fn fitted_size(figure: &Figure, area: Area) -> (f32, f32) {
    let size = (figure.drawing.width * area.scale, figure.drawing.height * area.scale);
    shrunk(size, area.width, area.tallest_slice())
}

/// The narrowest that a drawing should be made for the sake of a neighbour.
pub(super) fn least_width(figure: &Figure, area: Area) -> f32 {
    fitted_size(figure, area).0 * SHRINK
}

/// Without alt text, it counts as decoration.
fn described(item: PageItem, alt: &str, parent: &Tag) -> Slice {
    let tag = (!alt.trim().is_empty()).then(|| parent.child(Role::Figure(alt.to_owned())));
    Slice::new(item.height, vec![PageItem { tag, ..item }])
}

/// At the left of the area, and no taller than `tallest`.
pub(super) fn picture(picture: &Picture, area: Area, tallest: f32, parent: &Tag) -> Slice {
    let size = picture.size_in(area.width, area.scale, area.is_large_print);
    let (width, height) = shrunk(size, area.width, tallest);
    let content = Content::Picture(Box::new(picture.clone()));
    described(PageItem::new(area.left, 0.0, width, height, content), &picture.alt, parent)
}

pub(super) fn picture_block(source: &Picture, area: Area, parent: &Tag) -> Flow {
    let tallest = area.height * picture_share(source, area.fit, area.in_question);
    let mut slice = picture(source, area, tallest, parent);
    if source.width.is_none() {
        slice.give =
            (slice.height - (slice.height * 0.4).max(LEAST_PICTURE * area.scale.max(1.0))).max(0.0);
    }
    slice.items.iter_mut().for_each(|item| item.left += (area.width - item.width) / 2.0);
    slice.into()
}
