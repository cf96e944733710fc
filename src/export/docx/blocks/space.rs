//! Room to work in: ruled lines, squared paper, a box, axes, and numbered boxes for moves.

use super::{Area, Writer};
use crate::document::{Align, Boxes, Ruling, Space, Text};
use crate::export::docx::flow::Flow;
use crate::export::docx::style::Style;
use crate::export::docx::table::{Frame, Row, Table};

impl Area {
    /// A ruled paragraph each, so that Enter adds a line and typing leaves it in place.
    pub(super) fn working_lines(self, count: usize) -> Flow {
        let line = |at: usize| {
            let mut line = self.paragraph(Style::WorkingLine);
            // LibreOffice rules only the last of several paragraphs that are just alike.
            line.format.right = 0.1 * (at % 2) as f32;
            line
        };
        (0..count).map(line).collect()
    }

    fn squares(self, height: f32, frame: Frame) -> Flow {
        let side = Space::square(self.setting.size.is_large());
        let mut table = self.table(frame, vec![side; ((self.width / side) as usize).max(1)], 0.8);
        for _ in 0..((height / side).round() as usize).max(2) {
            table.push(Row { least_height: side, ..Row::default() });
        }
        Flow::from(table).together_within(self.height * 0.7)
    }
}

impl Writer<'_> {
    pub(super) fn working_space(&mut self, space: &Space, area: Area) -> Flow {
        let lines = space.lines_at(area.fit);
        let height = lines as f32 * area.spacing().line_pitch();
        match &space.ruling {
            _ if space.lines == 0 => Flow::default(),
            Ruling::Lines => area.working_lines(lines),
            Ruling::Squares => area.squares(height, Frame::Squares),
            Ruling::Blank => {
                let table = area.table(Frame::Panel, vec![area.width], 0.8);
                let mut table = Table { side: area.space(0.5), ..table };
                // Word would crop a row that is taller than the page.
                let rows = (height / (area.height * 0.9)).ceil().max(1.0);
                for _ in 0..rows as usize {
                    let cell = area.cell(area.width).paragraph(Style::Cell).into();
                    table.push(Row { least_height: height / rows, ..Row::of(vec![cell]) });
                }
                table.into()
            }
            Ruling::Axes { across, up } => {
                // The pupil writes each scale outside the squares.
                let mut inside = area.indented(area.space(3.0).min(area.width / 4.0));
                let mut flow = self.optional(up, Style::Axis, area);
                // A graph is never mirrored, so its upright axis is at the far side.
                if area.setting.direction.is_mirrored() {
                    inside.left = area.left;
                    flow.first_paragraph()
                        .into_iter()
                        .for_each(|it| it.format.align = Align::Right);
                }
                flow.attach(inside.squares(height, Frame::Axes).closer(area.space(0.4)));
                let mut under = self.paragraph(across, Style::Axis, inside);
                (under.format.before, under.format.align) = (area.space(1.7), Align::Centre);
                flow.attach(under);
                flow
            }
        }
    }

    /// Whole rows of them, read across.
    pub(super) fn boxes(&mut self, boxes: Boxes, area: Area) -> Flow {
        let across = area.spacing().boxes_in_row(boxes, area.width);
        let (width, arrow) = (area.width / across as f32, Text::words(Boxes::ARROW));
        let mut table =
            Table { side: area.em() * 0.25, ..area.table(Frame::Boxes, vec![width; across], 0.5) };
        for row in 0..boxes.count.div_ceil(across) {
            let cell = |at: usize| {
                let number = Text::words((row * across + at + 1).to_string());
                let mut arrow = self.paragraph(&arrow, Style::Cell, area.cell(width));
                arrow.format.align = Align::Centre;
                Flow::from_iter([
                    self.paragraph(&number, Style::BoxNumber, area.cell(width)),
                    arrow,
                ])
            };
            let least_height =
                area.spacing().line_pitch() * 0.85 + area.look(Style::BoxNumber).line_height();
            table.push(Row { least_height, ..Row::of((0..across).map(cell).collect()) });
        }
        table.into()
    }
}
