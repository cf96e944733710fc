//! The start of a question: its prompt, its figures, and as much of the rest as fits beside them.

use super::blanks::line_pitch;
use super::question::Marks;
use super::{Area, Setter, between, figures, is_ruled, space};
use crate::document::{Align, Block, Question, Space};
use crate::export::pdf::flow::{Flow, Tie};
use crate::export::pdf::item::Tag;
use crate::export::spacing::PROMPT_SHARE;

/// Words with figures at their right.
struct Beside {
    /// Of the words.
    area: Area,
    words: Flow,
    figures: Flow,
}

impl Beside {
    fn spare(&self) -> f32 {
        (self.figures.height() - self.words.height()).max(0.0)
    }
}

/// It needs the whole width.
fn is_wide(block: &Block) -> bool {
    matches!(block, Block::Picture(_) | Block::Code(_))
}

impl Setter<'_, '_> {
    /// Also gives how many blocks of the body it has set.
    pub(super) fn opening(
        &mut self,
        question: &Question,
        marks: &mut Marks,
        area: Area,
        tag: &Tag,
    ) -> (Flow, usize) {
        let prompt = &question.prompt[..];
        let (ahead, rest) = prompt.split_at(prompt.iter().take_while(|it| is_wide(it)).count());
        let (narrow, behind) = rest.split_at(rest.iter().take_while(|it| !is_wide(it)).count());
        let Some(mut beside) = self.figures_beside(narrow, question, area, tag) else {
            let (words, figures) =
                (self.blocks(prompt, area, tag), self.figures(&question.figures, area, tag));
            return (
                words.followed_by(area.gap(0.7), Tie::Loose, figures).together_within(area.height),
                0,
            );
        };
        let (risen, under) = match behind {
            [] => self.raise(question, &mut beside, marks, area, tag),
            _ => (
                0,
                Flow::default().followed_by(
                    area.gap(0.8),
                    Tie::None,
                    self.blocks(behind, area, tag),
                ),
            ),
        };
        let both = Flow::beside(vec![beside.words, beside.figures], area.height);
        let flow = self.blocks(ahead, area, tag).followed_by(area.gap(0.8), Tie::Loose, both);
        let gap = under.0.first().map_or(0.0, |first| first.gap);
        (flow.together_within(area.height).followed_by(gap, Tie::Loose, under), risen)
    }

    /// `None` if the figures cannot stand beside these blocks.
    fn figures_beside(
        &mut self,
        blocks: &[Block],
        question: &Question,
        area: Area,
        tag: &Tag,
    ) -> Option<Beside> {
        let gap = area.space(figures::GAP);
        let widths = question.figures.iter().map(|figure| self.figure_width(figure, area) + gap);
        let width = widths.reduce(f32::max)? * question.figures.len() as f32;
        let left = area.inset(0.0, width);
        if left.width < area.width * PROMPT_SHARE || !area.can_spare(width) {
            return None;
        }
        let words = self.blocks(blocks, left, tag);
        let figures = self.figures(&question.figures, area.inset(left.width + gap, 0.0), tag);
        let short = words.height().max(figures.height()) <= area.height * 0.5;
        (short && !words.is_empty()).then_some(Beside { area: left, words, figures })
    }

    /// Sets the start of the body in the room beside the figures. Gives how many blocks that was,
    /// and whatever of the last one runs on underneath.
    fn raise(
        &mut self,
        question: &Question,
        beside: &mut Beside,
        marks: &mut Marks,
        area: Area,
        tag: &Tag,
    ) -> (usize, Flow) {
        let body = &question.body;
        if area.fit.is_close()
            && question.has_narrow_body()
            && self.raise_all(body, beside, marks, tag)
        {
            return (body.len(), Flow::default());
        }
        match body.first() {
            Some(ruled @ Block::Space(lines)) if is_ruled(ruled) => {
                (1, raise_lines(lines, beside, area))
            }
            Some(Block::Answer(text)) if beside.spare() > 0.0 => {
                let mut answer = self.answer(text, beside.area, tag);
                if answer.0.len() != 1 {
                    return (0, Flow::default());
                }
                marks.tuck(answer.0.first_mut(), Align::Left, beside.area);
                beside.words.append(area.gap(0.55), Tie::Loose, answer);
                (1, Flow::default())
            }
            _ => (0, Flow::default()),
        }
    }

    /// On a full sheet, a short answer and its working go wholly beside the figures.
    fn raise_all(
        &mut self,
        body: &[Block],
        beside: &mut Beside,
        marks: &mut Marks,
        tag: &Tag,
    ) -> bool {
        let Some(first) = body.first() else { return false };
        let (area, spare, pitch) = (beside.area, beside.spare(), line_pitch(beside.area));
        let mut flow = self.blocks(body, Area { marks_width: marks.width(area), ..area }, tag);
        let overhang = flow.height() - spare;
        if overhang > pitch * 0.8 {
            return false;
        }
        // What is left over is better ruled than empty.
        if is_ruled(first) {
            flow = space::ruled_lines((-overhang / pitch) as usize, area).followed_by(
                0.0,
                Tie::None,
                flow,
            );
        }
        marks.finish(self, &mut flow, area);
        let gap = between(&Block::Paragraph(Default::default()), first).0;
        beside.words.append(area.gap(gap), Tie::Loose, flow);
        true
    }
}

/// Rules the room beside the figures, and gives the lines that are left for underneath.
fn raise_lines(lines: &Space, beside: &mut Beside, area: Area) -> Flow {
    let (count, spare, pitch) = (lines.lines_at(area.fit), beside.spare(), line_pitch(area));
    let room = (spare / pitch + 0.25) as usize;
    let short = if lines.least.is_some() { room } else { room.min(count) };
    // Ending level with the figures keeps the lines evenly spaced.
    let gap = if short == room { spare - pitch * short as f32 } else { 0.0 };
    beside.words.append(gap.max(0.0), Tie::Loose, space::ruled_lines(short, beside.area));
    space::stretching_lines(count.saturating_sub(short), lines, area)
}
