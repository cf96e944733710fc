//! A numbered question: its number, prompt, figures, body and marks.

use std::sync::Arc;

use super::{Area, SMALL, Setter, between, blanks, clearance, figures, lists};
use crate::document::drawing::Grey;
use crate::document::{Align, Block, Question, Text};
use crate::export::pdf::flow::{Edge, Flow, Slice, Tie};
use crate::export::pdf::item::{BoxInk, Content, PageItem, Rank, Role, Tag};
use crate::export::pdf::text::{Line, Style};

/// The side of the black square behind the number.
const SQUARE: f32 = 1.62;
/// The prompt keeps at least this share of the width, or the figures go under it.
const PROMPT_SHARE: f32 = 0.48;
/// Room for most marks, so that answer lines end level from one question to the next.
const MARKS_WIDTH: f32 = 4.8;
/// Scales to try for the figures, when a question in large print does not fit on a page.
const SMALLER_FIGURES: [f32; 3] = [0.8, 0.65, 0.5];

/// A question's marks, until they have been given a place.
struct Marks {
    /// `None` if they are too long to share a line with anything.
    line: Option<Arc<Line>>,
    tag: Tag,
    placed: bool,
}

impl Marks {
    /// Puts the marks on the line of `host` if they fit: at the right of the area, or after its text.
    fn tuck(&mut self, host: Option<&mut Slice>, align: Align, area: Area) {
        let (Some(line), Some(host), false) = (&self.line, host, self.placed) else { return };
        let ends =
            host.items.iter().map(PageItem::right).chain(host.borders.iter().map(Edge::right));
        let (nearest, furthest) =
            (ends.fold(area.left, f32::max) + area.em * 0.8, area.right() - line.width);
        let fits = |&baseline: &f32| nearest <= furthest && baseline >= line.ascent;
        if let Some(baseline) = host.baseline.filter(fits)
            && host.share.is_none()
        {
            let left = if align == Align::Right { furthest } else { nearest };
            host.items.push(PageItem::text(line, left, baseline).tagged(&self.tag));
            host.height = host.height.max(baseline + line.descent);
            self.placed = true;
        }
    }
}

impl Setter<'_, '_> {
    /// In large print, the figures give up some of their size if that keeps it on one page.
    pub(super) fn question(&mut self, question: &Question, area: Area, parent: &Tag) -> Flow {
        let flow = self.numbered(question, area, parent);
        if flow.height() <= area.height {
            return flow.tied(Tie::Question);
        }
        let scales = SMALLER_FIGURES.into_iter().map(|share| area.scale * share);
        let mut smaller = scales
            .filter(|&scale| scale >= 1.0)
            .map(|scale| self.numbered(question, Area { scale, ..area }, parent));
        let fitting = smaller.find(|flow| flow.height() <= area.height);
        fitting.map_or(flow, |flow| flow.tied(Tie::Question))
    }

    fn numbered(&mut self, question: &Question, area: Area, parent: &Tag) -> Flow {
        let tag = parent.child(Role::Question);
        let side = area.space(SQUARE).max(area.em * 1.4);
        let gutter = side + area.space(0.9);
        let hangs = area.can_spare(gutter);
        let inside = area.inset(if hangs { gutter } else { 0.0 }, 0.0);
        let contents = self.contents(question, Area { in_question: true, ..inside }, &tag);

        let number = self.number(question, side, area, &tag);
        let flow = if hangs {
            lists::hang(number, contents)
        } else {
            Flow::from(number).followed_by(0.0, Tie::Heading, contents)
        };
        flow.without_strays()
    }

    /// The marks go beside a key's answer, or on the last answer line, or else at the very end.
    fn contents(&mut self, question: &Question, area: Area, tag: &Tag) -> Flow {
        let (text, style) = (bracketed(&question.marks), Style::regular(area.em * SMALL));
        let line = match &self.text.unwrapped(&text, style).lines[..] {
            [line] if line.width < area.width * 0.3 => Some(Arc::clone(line)),
            _ => None,
        };
        let marks_width =
            line.as_ref().map_or(0.0, |line| (line.width + area.em).max(area.em * MARKS_WIDTH));
        let mut marks = Marks { line, tag: tag.child(Role::Paragraph), placed: false };

        let mut flow = self.opening(question, &mut marks, area, tag);
        let mut above = question.body.first().filter(|block| opens_body(block));
        let rest = &question.body[above.iter().count()..];
        let last_blank = rest.iter().rposition(|block| matches!(block, Block::AnswerLine(_)));
        let (asked, afterwards) = rest.split_at(last_blank.map_or(rest.len(), |at| at + 1));
        for blocks in [asked, afterwards] {
            if let Some(first) = blocks.first() {
                let gap = above.map_or(clearance(first), |above| between(above, first).0);
                let next = self.blocks(blocks, Area { marks_width, ..area }, tag);
                flow.append(area.space(gap), Tie::Loose, next);
                above = blocks.last();
            }
            marks.tuck(flow.0.last_mut(), Align::Right, area);
        }
        if !marks.placed {
            let marks = self.label(&text, style, Align::Right, area, &marks.tag);
            flow.append(area.space(0.3), Tie::Line, marks);
        }
        flow
    }

    /// The prompt, the figures, and the body's first block if that may rise beside them.
    fn opening(&mut self, question: &Question, marks: &mut Marks, area: Area, tag: &Tag) -> Flow {
        let beside = self.figures_beside(question, area, tag);
        let (left, mut words, figures) = beside.unwrap_or_else(|| {
            let words = self.blocks(&question.prompt, area, tag);
            let figures = self.figures(&question.figures, area, tag);
            (area, words.followed_by(area.space(0.7), Tie::Loose, figures), Flow::default())
        });
        let spare = (figures.height() - words.height()).max(0.0);
        let mut under = Flow::default();
        match question.body.first() {
            Some(&Block::Lines(count)) => {
                let pitch = blanks::line_pitch(area);
                let short = count.min((spare / pitch + 0.25) as usize);
                // Ending level with the figures keeps the lines evenly spaced.
                let gap = if short < count { spare - pitch * short as f32 } else { 0.0 };
                words.append(gap.max(0.0), Tie::Loose, blanks::ruled_lines(short, left));
                under = blanks::ruled_lines(count - short, area);
            }
            Some(Block::Answer(text)) => {
                let rises = spare > 0.0 && self.answer(text, left, tag).0.len() == 1;
                let room = if rises { left } else { area };
                let mut answer = self.answer(text, room, tag);
                marks.tuck(answer.0.first_mut(), Align::Left, room);
                let host = if rises || figures.is_empty() { &mut words } else { &mut under };
                host.append(area.space(0.55), Tie::Loose, answer);
            }
            _ => {}
        }
        if !figures.is_empty() {
            words = Flow::beside(vec![words, figures], area.height);
        }
        let words = words.together_within(area.height);
        let gap = under.0.first().map_or(0.0, |first| first.gap);
        words.followed_by(gap, Tie::Loose, under)
    }

    /// The prompt's narrowed area, the prompt and the figures, if they can stand side by side.
    fn figures_beside(
        &mut self,
        question: &Question,
        area: Area,
        tag: &Tag,
    ) -> Option<(Area, Flow, Flow)> {
        let gap = area.space(figures::GAP);
        let widths = question.figures.iter().map(|figure| self.figure_width(figure, area) + gap);
        let width = widths.reduce(f32::max)? * question.figures.len() as f32;
        let left = area.inset(0.0, width);
        if left.width < area.width * PROMPT_SHARE || !area.can_spare(width) {
            return None;
        }
        let words = self.blocks(&question.prompt, left, tag);
        let figures = self.figures(&question.figures, area.inset(left.width + gap, 0.0), tag);
        let short = words.height().max(figures.height()) <= area.height * 0.5;
        (short && !words.is_empty()).then_some((left, words, figures))
    }

    /// White on a black square, in smaller figures if there are many.
    fn number(&mut self, question: &Question, side: f32, area: Area, parent: &Tag) -> Slice {
        const CAP_HEIGHT: f32 = 0.714;
        let square = Content::Box { radius: side * 0.2, ink: BoxInk::Solid };
        let mut slice = Slice::new(side, vec![PageItem::new(area.left, 0.0, side, side, square)]);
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
            let item = PageItem::text(line, left, (side + size * CAP_HEIGHT) / 2.0);
            slice.items.push(PageItem { content, ..item }.tagged(&tag));
        }
        slice
    }
}

fn opens_body(block: &Block) -> bool {
    matches!(block, Block::Lines(_) | Block::Answer(_))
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
