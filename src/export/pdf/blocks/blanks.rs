//! Blanks to write an answer on.

use std::sync::Arc;

use super::{Area, Setter};
use crate::document::drawing::{Grey, Stroke};
use crate::document::{Align, AnswerLine, Block, Text};
use crate::export::pdf::flow::{Flow, Slice, Tie};
use crate::export::pdf::item::{PageItem, Role, Tag};
use crate::export::pdf::text::{DESCENT, Line, Style};
use crate::export::spacing::{evenly, least_blank};

/// Between a blank and the words beside it.
pub(super) const BLANK_GAP: f32 = 0.5;
/// A blank is ruled this far under the baseline of its words.
pub(super) const BLANK_DROP: f32 = 0.2;
pub(super) const BLANK_RULE: Stroke = Stroke { width: 0.8, ink: Grey::BLACK, dash: None };

/// From one line of handwriting to the next, in points.
pub(super) fn line_pitch(area: Area) -> f32 {
    area.spacing().line_pitch()
}

impl Setter<'_, '_> {
    pub(super) fn answer_line(&mut self, line: &AnswerLine, area: Area, parent: &Tag) -> Flow {
        let area =
            area.inset(0.0, if area.can_spare(area.marks_width) { area.marks_width } else { 0.0 });
        let length = if line.wide { area.width } else { area.space(9.0) };
        self.blank(line, length, area.regular(), area, parent)
    }

    /// Answer lines, as many side by side as leave room to write.
    pub(super) fn answer_rows(&mut self, blocks: &[Block], area: Area, parent: &Tag) -> Flow {
        let lines = blocks.iter().filter_map(|block| match block {
            Block::AnswerLine(line) => Some(line),
            _ => None,
        });
        let (lines, gap) = (Vec::from_iter(lines), area.em);
        let mut need = |line: &&AnswerLine| {
            let words =
                [&line.before, &line.after].map(|it| self.text.unwrapped(it, area.regular()).width);
            words[0] + words[1] + 2.0 * area.em * BLANK_GAP + area.space(least_blank(line)) + 0.1
        };
        let (widest, room) =
            (lines.iter().map(&mut need).fold(0.0, f32::max), area.width - area.marks_width);
        let across = evenly(lines.len(), (room + gap) / (widest + gap));
        let mut flow = Flow::default();
        for row in lines.chunks(across) {
            let width = ((room + gap) / across as f32 - gap).min(widest + area.space(3.0));
            let cell = |(at, line): (usize, &&AnswerLine)| {
                if across == 1 {
                    return self.answer_line(line, area, parent);
                }
                let left = area.left + room + gap - (width + gap) * (across - at) as f32;
                self.blank(line, width, area.regular(), Area { left, width, ..area }, parent)
            };
            let cells = row.iter().enumerate().map(cell).collect();
            flow.append(0.0, Tie::Line, Flow::level(cells, area.tallest_slice()));
        }
        flow
    }

    pub(super) fn total(&mut self, line: &AnswerLine, area: Area, parent: &Tag) -> Flow {
        let mut flow = Flow::from(Slice::new(
            0.0,
            vec![PageItem::across(area.left, 0.0, area.width, Stroke::black(1.0))],
        ));
        let blank = self.blank(line, area.space(4.5), area.bold(), area, parent);
        if area.fit.is_close() {
            return blank;
        }
        flow.append(area.space(0.2), Tie::Heading, blank);
        flow
    }

    /// A blank of up to `length` that ends at the right, with its words on the same line if they
    /// leave room to write, and otherwise above and below it.
    fn blank(
        &mut self,
        line: &AnswerLine,
        length: f32,
        style: Style,
        area: Area,
        parent: &Tag,
    ) -> Flow {
        let tag = parent.child(Role::Paragraph);
        let gap = area.em * BLANK_GAP;
        let mut spare = area.width - area.space(least_blank(line)).min(length);
        let mut inline = |text: &Text| {
            let words = self.text.unwrapped(text, style);
            let [line] = &words.lines[..] else { return None };
            (line.width + gap <= spare).then(|| {
                spare -= line.width + gap;
                line.clone()
            })
        };
        let (after, before) = (inline(&line.after), inline(&line.before));
        let taken = |words: &Option<Arc<Line>>| words.as_ref().map_or(0.0, |line| line.width + gap);
        let right = area.right() - taken(&after);
        let left = (right - length).max(area.left + taken(&before));

        let words = || before.iter().chain(&after);
        let baseline = words().map(|line| line.ascent).fold(line_pitch(area), f32::max);
        let descent = words().map(|line| line.descent).fold(area.em * DESCENT, f32::max);
        let placed = [(&before, left - taken(&before)), (&after, right + gap)];
        let placed = placed.into_iter().filter_map(|(words, left)| Some((words.as_ref()?, left)));
        let mut items: Vec<_> = placed
            .map(|(words, left)| PageItem::text(words, left, baseline).tagged(&tag))
            .collect();
        items.push(PageItem::across(
            left,
            baseline + area.em * BLANK_DROP,
            right - left,
            BLANK_RULE,
        ));
        let blank = Slice { baseline: Some(baseline), ..Slice::new(baseline + descent, items) };

        let mut flow = Flow::default();
        if before.is_none() {
            flow = self.words(&line.before, style, area, &tag).padded(area.space(0.5), 0.0);
        }
        flow.append(0.0, Tie::Line, blank.into());
        if after.is_none() {
            flow.append(0.0, Tie::Line, self.label(&line.after, style, Align::Right, area, &tag));
        }
        flow
    }
}
