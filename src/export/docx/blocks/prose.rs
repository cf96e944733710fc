//! Headings, paragraphs, programs, and text set apart in frames.

use super::{Area, Writer};
use crate::document::{Block, Inline, Text, with_tabs_expanded};
use crate::export::docx::flow::Flow;
use crate::export::docx::numbering::Scheme;
use crate::export::docx::paragraph::Paragraph;
use crate::export::docx::ruler::CODE_WIDTH;
use crate::export::docx::style::Style;
use crate::export::docx::table::{Frame, Row, Table};

/// How far a style's frame stands outside its text, which is therefore set in by as much.
fn frame_width(style: Style, area: Area) -> f32 {
    area.look(style).borders.left.map_or(0.0, |rule| rule.width + rule.padding)
}

impl Writer<'_> {
    pub(super) fn heading(&mut self, level: u8, text: &Text, area: Area) -> Flow {
        let style = Style::HEADINGS[usize::from(level).clamp(1, Style::HEADINGS.len()) - 1];
        self.optional(text, style, area)
    }

    pub(super) fn equation(&mut self, text: &Text, area: Area) -> Flow {
        let mut paragraph = self.paragraph(text, Style::Equation, area);
        // A guess at stacked parts.
        paragraph.height *= 2.0;
        if matches!(&text.0[..], [Inline::Maths(formula)] if formula.is_display) {
            let equation = std::mem::take(&mut paragraph.runs);
            paragraph.runs.within("m:oMathPara", &[], |tags| tags.append(equation));
        }
        paragraph.into()
    }

    /// A paragraph for each line, numbered by Word. One frame goes round them all.
    pub(super) fn code(&mut self, code: &str, area: Area) -> Flow {
        self.resources.fonts.has_code = true;
        let (count, frame) = (code.lines().count(), frame_width(Style::Code, area));
        let number = (count > 1).then(|| self.resources.numbering.list(Scheme::CodeLines, 1));
        let digits = if count > 1 { count.ilog10() as f32 + 2.3 } else { 0.0 };
        let margin = digits * CODE_WIDTH * area.look(Style::Code).size;
        let inside = Area {
            left: area.left + frame + margin,
            width: area.width - 2.0 * frame - margin,
            ..area
        };
        let line = |(at, line): (usize, &str)| {
            let mut line =
                self.paragraph(&Text::words(with_tabs_expanded(line)), Style::Code, inside);
            (line.number, line.format.hanging, line.format.right) = (number, margin, frame);
            // Its lines start from the far side.
            if line.is_against() {
                (line.format.left, line.format.right) = (frame + margin, area.left + frame);
            }
            // The style leaves no space between its own lines.
            line.height -= if at > 0 { line.format.before } else { 0.0 };
            line
        };
        Flow::from_iter(code.lines().enumerate().map(line)).together_within(area.height * 0.4)
    }

    /// A table of one cell, since a frame round paragraphs breaks wherever their indents differ.
    pub(super) fn panel(&mut self, title: &Text, blocks: &[Block], area: Area) -> Flow {
        let (side, end) = (area.space(0.95), area.gap(0.62).max(area.space(0.4)));
        let inside = Area { prose: Style::Body, ..area.cell(area.width - 2.0 * side) };
        let mut contents = self.optional(title, Style::PanelTitle, inside);
        let gap = if title.is_empty() { 0.0 } else { area.gap(0.25) };
        contents.append(self.blocks(blocks, inside).closer(gap));
        let mut table = Table { side, end, ..area.table(Frame::Panel, vec![area.width], 1.1) };
        table.push(Row { may_split: true, ..Row::of(vec![contents]) });
        Flow::from(table).together_within(area.height * 0.6)
    }

    /// In a frame no wider than it needs, with `more` points to spare.
    pub(super) fn answer(&mut self, text: &Text, more: f32, area: Area) -> Paragraph {
        let frame = frame_width(Style::Answer, area);
        let inside = Area { left: area.left + frame, width: area.width - 2.0 * frame, ..area };
        // An equation's width depends on the program that sets it.
        let has_maths = text.0.iter().any(|inline| matches!(inline, Inline::Maths(_)));
        let slack = if has_maths { 1.3 } else { 1.03 };
        let needed = self.width(text, Style::Answer, area) * slack + more + area.em() * 0.5;
        let mut answer = self.paragraph(text, Style::Answer, inside);
        answer.format.right = frame + (inside.width - needed).max(0.0);
        answer.height += frame;
        answer
    }
}
