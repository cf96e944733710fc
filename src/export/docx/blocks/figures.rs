//! Drawings and pictures. Each stands in line with the text, and so moves with its question.

use super::{Area, Writer};
use crate::document::{Block, Figure, Picture, Text};
use crate::export::docx::flow::Flow;
use crate::export::docx::media::{MARGIN, Source};
use crate::export::docx::paragraph::Paragraph;
use crate::export::docx::style::Style;
use crate::export::docx::table::{Frame, Row};
use crate::export::spacing::{
    SHRINK, TALLEST_SHARE, WIDEST_CAPTION, evenly, picture_share, shrunk, tallest_cut_out,
};

/// Between figures in a row.
pub(super) const GAP: f32 = 1.3;

fn drawn_size(figure: &Figure) -> (f32, f32) {
    (figure.drawing.width + 2.0 * MARGIN, figure.drawing.height + 2.0 * MARGIN)
}

impl Area {
    /// How much larger than drawn a figure is shown.
    fn scale(self) -> f32 {
        self.setting.size.scale() * self.fit.figures
    }

    /// In step with the text, unless there is no room for that.
    pub(super) fn figure_size(self, figure: &Figure) -> (f32, f32) {
        let (width, height) = drawn_size(figure);
        let size = (width * self.scale(), height * self.scale());
        shrunk(size, self.width - 0.5, self.height * TALLEST_SHARE)
    }
}

impl Writer<'_> {
    fn shown(&mut self, source: Source, size: (f32, f32), alt: &str, area: Area) -> Paragraph {
        let mut paragraph = area.paragraph(Style::Figure);
        paragraph.runs = self.resources.media.show(source, size, alt, self.relationships);
        (paragraph.reach, paragraph.height) = size;
        paragraph
    }

    /// The width that a figure and its caption would like.
    pub(super) fn figure_width(&self, figure: &Figure, area: Area) -> f32 {
        let caption = self.width(&figure.caption, Style::Caption, area);
        area.figure_size(figure).0.max(caption.min(WIDEST_CAPTION * area.em())) + 1.0
    }

    /// A drawing over its caption, both centred.
    pub(super) fn figure(&mut self, figure: &Figure, area: Area) -> Flow {
        self.figure_sized(figure, area.figure_size(figure), area)
    }

    fn figure_sized(&mut self, figure: &Figure, size: (f32, f32), area: Area) -> Flow {
        let mut flow =
            Flow::from(self.shown(Source::Drawing(&figure.drawing), size, &figure.alt, area));
        flow.attach(self.optional(&figure.caption, Style::Caption, area));
        flow
    }

    /// A centred grid.
    pub(super) fn figures(&mut self, figures: &[Figure], area: Area) -> Flow {
        let widest = figures.iter().map(|it| self.figure_width(it, area)).fold(0.0, f32::max);
        let gap = area.space(GAP);
        let across = evenly(figures.len(), (area.width + gap) / (widest * SHRINK + gap));
        if across == 1 {
            return figures.iter().map(|figure| self.figure(figure, area)).collect();
        }
        let pitch = (area.width / across as f32).min(widest + 2.5 * gap);
        let mut table = area.table(Frame::None, vec![pitch; across], 0.0);
        (table.left, table.side) =
            (area.left + (area.width - pitch * across as f32) / 2.0, gap / 3.0);
        let cell = area.cell(pitch - 2.0 * table.side);
        for row in figures.chunks(across) {
            let tallest = row.iter().map(|it| cell.figure_size(it).1).fold(0.0, f32::max);
            let level = |figure| {
                let before = area.gap(0.8) + tallest - cell.figure_size(figure).1;
                self.figure(figure, cell).further(before)
            };
            table.push(Row::of(row.iter().map(level).collect()));
        }
        Flow::from(table).together_within(area.height * 0.3)
    }

    pub(super) fn cut_out(
        &mut self,
        title: &Text,
        blocks: &[Block],
        sets: &[Figure],
        area: Area,
    ) -> Flow {
        let mut flow = self.heading(1, title, area).closer(0.0);
        flow.attach(self.blocks(blocks, area));
        let room = area.height - 2.0 * area.em();
        let share = (room - flow.height()) / sets.len() as f32 - area.space(1.0);
        for set in sets {
            let tallest = tallest_cut_out(set.drawing.height, sets.len(), share, room);
            let size = shrunk(drawn_size(set), area.width, tallest);
            flow.append(self.figure_sized(set, size, area));
        }
        flow
    }

    /// No taller than `tallest`.
    pub(super) fn picture(&mut self, picture: &Picture, tallest: f32, area: Area) -> Paragraph {
        let wanted = picture.size_in(area.width, area.scale(), area.setting.size.is_large());
        let size = shrunk(wanted, area.width, tallest);
        self.shown(Source::Bitmap(&picture.print), size, &picture.alt, area)
    }

    pub(super) fn picture_block(&mut self, picture: &Picture, area: Area) -> Flow {
        let share = picture_share(picture, area.fit, area.in_question());
        self.picture(picture, area.height * share, area).into()
    }
}
