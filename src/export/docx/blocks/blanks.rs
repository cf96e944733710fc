//! Blanks to write on. Each is an underlined tab, so it keeps its length when it is typed in.

use super::{Area, Writer};
use crate::document::{Align, AnswerLine, Block, Field, Text};
use crate::export::docx::flow::Flow;
use crate::export::docx::paragraph::{Paragraph, TabStop};
use crate::export::docx::runs::RunLook;
use crate::export::docx::style::{Lettering, Style};
use crate::export::spacing::{SHORT_FIELD, evenly, least_blank, rows_of_fields};

/// Between a blank and the words beside it: half an em.
const GAP: &str = "\u{2002}";
/// In points. A tab that reaches the margin may go on to the next line.
const SHORT_OF_MARGIN: f32 = 0.5;

impl Writer<'_> {
    /// With the gap beside them.
    fn words_width(&self, words: &Text, style: Style, area: Area) -> f32 {
        if words.is_empty() { 0.0 } else { self.width(words, style, area) * 1.03 + area.em() * 0.5 }
    }

    /// Adds a blank of up to `length` that, with its words, ends at the right of the area.
    fn add_blank(&mut self, paragraph: &mut Paragraph, line: &AnswerLine, length: f32, area: Area) {
        let [before, after] =
            [&line.before, &line.after].map(|it| self.words_width(it, paragraph.style, area));
        let right = area.right() - after - SHORT_OF_MARGIN;
        // Words that fill their room start from the left, or a wider font would push them past the stop.
        let start = match right - length {
            left if left > area.left + before * 1.15 => {
                Some(TabStop { at: left, align: Align::Right })
            }
            _ => (area.left > paragraph.format.left)
                .then_some(TabStop { at: area.left, align: Align::Left }),
        };
        paragraph
            .stops
            .extend(start.into_iter().chain([TabStop { at: right, align: Align::Left }]));
        paragraph.reach = area.right();
        let (mut runs, plain) = (self.runs(paragraph, area), RunLook::default());
        start.into_iter().for_each(|_| runs.tab(plain));
        runs.text(&line.before, plain);
        runs.words(if line.before.is_empty() { "" } else { GAP }, plain);
        runs.tab(RunLook::of(Lettering::Blank));
        runs.words(if line.after.is_empty() { "" } else { GAP }, plain);
        runs.text(&line.after, plain);
    }

    /// Words that would leave too little room to write go above and below the blank.
    fn blank(&mut self, line: &AnswerLine, length: f32, style: Style, area: Area) -> Flow {
        let (mut spare, mut inline) =
            (area.width - area.space(least_blank(line)).min(length), line.clone());
        let [below, above] = [&mut inline.after, &mut inline.before].map(|words| {
            let width = self.words_width(words, style, area);
            if width > spare {
                return self.optional(&std::mem::take(words), area.prose, area);
            }
            spare -= width;
            Flow::default()
        });
        let (mut flow, mut paragraph) = (above, area.paragraph(style));
        self.add_blank(&mut paragraph, &inline, length, area);
        flow.attach(paragraph);
        flow.attach(below);
        flow
    }

    pub(super) fn answer_line(&mut self, line: &AnswerLine, area: Area) -> Flow {
        let rest = area.width - area.marks_width;
        let area =
            Area { width: if area.spacing().is_roomy(rest) { rest } else { area.width }, ..area };
        let length = if line.wide { area.width } else { area.space(9.0) };
        self.blank(line, length, Style::AnswerLine, area)
    }

    /// Answer lines, as many side by side as leave room to write.
    pub(super) fn answer_rows(&mut self, blocks: &[Block], area: Area) -> Flow {
        let lines = Vec::from_iter(blocks.iter().filter_map(|block| match block {
            Block::AnswerLine(line) => Some(line),
            _ => None,
        }));
        let need = |line: &&AnswerLine| {
            let words =
                [&line.before, &line.after].map(|it| self.words_width(it, Style::AnswerLine, area));
            words[0] + words[1] + area.space(least_blank(line)) + area.em()
        };
        let (widest, room) =
            (lines.iter().map(need).fold(0.0, f32::max), area.width - area.marks_width);
        let across = evenly(lines.len(), room / widest);
        let pitch = (room / across as f32).min(widest + area.space(3.0));
        let mut flow = Flow::default();
        for row in lines.chunks(across) {
            if across == 1 {
                flow.attach(self.answer_line(row[0], area));
                continue;
            }
            let mut paragraph = area.paragraph(Style::AnswerLine);
            for (at, line) in row.iter().enumerate() {
                let left = area.left + room - pitch * (across - at) as f32 + area.em();
                self.add_blank(
                    &mut paragraph,
                    line,
                    pitch,
                    Area { left, width: pitch - area.em(), ..area },
                );
            }
            flow.attach(paragraph);
        }
        flow
    }

    pub(super) fn total(&mut self, line: &AnswerLine, area: Area) -> Flow {
        self.blank(line, area.space(4.5), Style::Total, area)
    }

    pub(super) fn fields(&mut self, fields: &[Field], area: Area) -> Flow {
        let gap = area.space(1.5);
        let rows = rows_of_fields(fields, [area.width, gap, area.space(SHORT_FIELD)], |field| {
            let value = self.words_width(&field.value, Style::Fields, area) + area.em();
            (self.words_width(&field.label, Style::Total, area), value)
        });
        let mut flow = Flow::default();
        for row in rows {
            let (mut left, mut paragraph) = (area.left, area.paragraph(Style::Fields));
            for (at, (field, width)) in row.into_iter().enumerate() {
                let right = (left + width).min(area.right() - SHORT_OF_MARGIN);
                let stops = [left, right].map(|at| TabStop { at, align: Align::Left });
                paragraph.stops.extend(&stops[usize::from(at == 0)..]);
                let (mut runs, blank) =
                    (self.runs(&mut paragraph, area), RunLook::of(Lettering::Blank));
                if at > 0 {
                    runs.tab(RunLook::default());
                }
                runs.text(&field.label, RunLook::bold());
                runs.words(GAP, RunLook::default());
                runs.words(GAP, blank);
                runs.text(&field.value, blank);
                runs.tab(blank);
                left = right + gap;
            }
            flow.attach(paragraph);
        }
        flow
    }
}
