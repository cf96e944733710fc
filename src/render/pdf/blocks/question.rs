//! A numbered question: its number, prompt, figures, body and marks.

use std::sync::Arc;

use super::{Area, SMALL, Setter, clearance, figures, lists};
use crate::document::{Align, Block, Question, Text};
use crate::figure::Grey;
use crate::render::pdf::flow::{Edge, Flow, Slice, Tie};
use crate::render::pdf::item::{BoxInk, Content, Item, Rank, Role, Tag};
use crate::render::pdf::text::{Line, Style};

/// The side of the black square behind the number.
const SQUARE: f32 = 1.62;
/// The prompt keeps at least this share of the width, or the figures go under it.
const PROMPT_SHARE: f32 = 0.48;
/// Room for most marks, so that answer lines end level from one question to the next.
const MARKS_WIDTH: f32 = 4.8;

impl Setter<'_, '_> {
    pub(super) fn question(&mut self, question: &Question, area: Area, parent: &Tag) -> Flow {
        let tag = parent.child(Role::Question);
        let side = area.space(SQUARE).max(area.em * 1.3);
        let gutter = side + area.space(0.9);
        let hangs = area.can_spare(gutter);
        let inside =
            Area { in_question: true, ..area.inset(if hangs { gutter } else { 0.0 }, 0.0) };

        let marks = bracketed(&question.marks);
        let marks_style = Style::regular(area.em * SMALL);
        let marks_line = match &self.text.unwrapped(&marks, marks_style).lines[..] {
            [line] if line.width < inside.width * 0.3 => Some(Arc::clone(line)),
            _ => None,
        };
        let marks_width = marks_line
            .as_ref()
            .map_or(0.0, |line| (line.width + area.em).max(area.em * MARKS_WIDTH));

        let mut flow = self.prompt(question, inside, &tag);
        let body_area = Area { marks_width, ..inside };
        let mut body = self.blocks(&question.body, body_area, &tag);
        let marks_tag = tag.child(Role::Paragraph);
        let placed = marks_line.is_some_and(|line| {
            let hosts = if body.is_empty() { &mut flow } else { &mut body };
            let host = match question.body.first() {
                Some(Block::Answer(_)) => hosts.0.first_mut(),
                _ => hosts.0.last_mut(),
            };
            host.is_some_and(|host| tuck(&line, host, inside, &marks_tag))
        });
        let gap = match question.body.first() {
            Some(Block::Lines(_)) | None => 0.0,
            Some(block) => clearance(block),
        };
        flow.append(area.space(gap), Tie::Loose, body);
        if !placed {
            let marks = self.label(&marks, marks_style, Align::Right, inside, &marks_tag);
            flow.append(area.space(0.3), Tie::Line, marks);
        }

        let mut number = Flow::from(self.number(question, side, area, &tag));
        if hangs {
            number = lists::hang(number.fused(), flow);
        } else {
            number.append(0.0, Tie::Heading, flow);
        }
        let flow = number.without_strays();
        if flow.height() <= area.height { flow.tied(Tie::Question) } else { flow }
    }

    /// White on a black square, in smaller figures if there are many.
    fn number(&mut self, question: &Question, side: f32, area: Area, parent: &Tag) -> Slice {
        const CAP_HEIGHT: f32 = 0.714;
        let square = Content::Box { radius: side * 0.2, ink: BoxInk::Solid };
        let mut slice = Slice::new(side, vec![Item::new(area.left, 0.0, side, side, square)]);
        let text = Text::words(&*question.number);
        let width = self.text.unwrapped(&text, area.bold()).width;
        let size = area.em * (side * 0.84 / width).min(1.0);
        slice.baseline = Some((side + area.em * CAP_HEIGHT) / 2.0);
        if let Some(line) = self.text.unwrapped(&text, Style::bold(size)).lines.first() {
            let name =
                if question.name.trim().is_empty() { &question.number } else { &question.name };
            let tag = parent.child(Role::Heading(Rank::Question, name.clone()));
            let content = Content::Text(Arc::clone(line), Grey::WHITE);
            let left = area.left + (side - line.width) / 2.0;
            let item = Item::text(line, left, (side + size * CAP_HEIGHT) / 2.0);
            slice.items.push(Item { content, ..item }.tagged(&tag));
        }
        slice
    }

    /// With its figures at the right if there is room.
    fn prompt(&mut self, question: &Question, area: Area, tag: &Tag) -> Flow {
        let gap = area.space(figures::GAP);
        let widths = question.figures.iter().map(|figure| self.figure_width(figure, area) + gap);
        let width = widths.fold(0.0, f32::max) * question.figures.len() as f32;
        let left = area.inset(0.0, width);
        if width > 0.0 && left.width >= area.width * PROMPT_SHARE && area.can_spare(width) {
            let words = self.blocks(&question.prompt, left, tag);
            let right = area.inset(left.width + gap, 0.0);
            let parts = vec![words, self.figures(&question.figures, right, tag)];
            if parts.iter().all(|part| !part.is_empty() && part.height() <= area.height * 0.5) {
                return Flow::beside(parts, area.height);
            }
        }
        let mut flow = self.blocks(&question.prompt, area, tag);
        flow.append(area.space(0.7), Tie::Loose, self.figures(&question.figures, area, tag));
        flow
    }
}

fn bracketed(marks: &Text) -> Text {
    if marks.is_empty() {
        return Text::default();
    }
    let mut text = Text::words("[");
    text.append(marks.clone());
    text.push_words("]");
    text
}

/// Puts the marks at the right of a line of text, if they fit there.
fn tuck(marks: &Arc<Line>, host: &mut Slice, area: Area, tag: &Tag) -> bool {
    let left = area.right() - marks.width;
    let mut edges = host.items.iter().map(Item::right).chain(host.borders.iter().map(Edge::right));
    let clear = host.share.is_none() && edges.all(|edge| edge <= left - area.em * 0.8);
    let Some(baseline) = host.baseline.filter(|&baseline| clear && baseline >= marks.ascent) else {
        return false;
    };
    host.items.push(Item::text(marks, left, baseline).tagged(tag));
    host.height = host.height.max(baseline + marks.descent);
    true
}
