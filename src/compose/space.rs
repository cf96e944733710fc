//! The room that a question leaves for working.

use num_traits::ToPrimitive;

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Boxes, Ruling, Space};
use crate::generate::draw::DrawnQuestion;
use crate::generate::spec::Surface;
use crate::hanoi::Count;
use crate::question::Response;

/// A longer list of moves goes on ruled lines, which take less paper.
const MOST_BOXES: usize = 100;
/// There are always boxes to spare, so that their number is never the answer.
const SPARE_BOXES: usize = 2;

impl Composer<'_> {
    pub(super) fn working_space(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let (question, ask) = (self.spec_of(drawn), &drawn.solved.ask);
        let chosen = question.lines.is_some() || question.space.is_some();
        if let Some(boxes) = ask.most_moves.as_ref().and_then(|most| self.boxes(most))
            && !chosen
        {
            let note = Block::SmallPrint(vec![Block::Paragraph(self.phrase("sheet.md#boxes")?)]);
            return Ok(vec![note, Block::Boxes(boxes)]);
        }
        let usual = drawn.usual_lines();
        let holds_answer = matches!(ask.response, Response::Writing) && drawn.choices.is_empty();
        let least = if holds_answer { usual.div_ceil(2).max(2) } else { 0 };
        let (ruling, usual, least) = match question.space {
            None => (Ruling::Lines, usual, least),
            Some(Surface::Lines) => (Ruling::Lines, usual.max(2), least.max(1)),
            Some(Surface::Squares) => (Ruling::Squares, usual.max(4), least.max(2)),
            Some(Surface::Blank) => (Ruling::Blank, usual.max(4), least.max(2)),
            Some(Surface::Axes) => {
                let [across, up] = ["sheet.md#across", "sheet.md#up"].map(|part| self.phrase(part));
                (Ruling::Axes { across: across?, up: up? }, 10, 6)
            }
        };
        let space = match question.lines {
            Some(lines) => Space { ruling, lines, least: None },
            None => Space { ruling, lines: usual, least: Some(least) },
        };
        Ok(Vec::from_iter((space.lines > 0).then_some(Block::Space(space))))
    }

    fn boxes(self, most_moves: &Count) -> Option<Boxes> {
        let count = (most_moves + SPARE_BOXES).to_usize().filter(|&count| count <= MOST_BOXES)?;
        let wide = self.phrasebook.peg_names.given().iter().any(|name| name.chars().count() > 2);
        Some(Boxes { count: count.next_multiple_of(5), wide })
    }
}
