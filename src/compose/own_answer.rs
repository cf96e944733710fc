//! The teacher's own answer to an open question, where it is short enough to stand as the answer.

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Text};
use crate::generate::draw::DrawnQuestion;

/// In characters: about two lines of a key, and a cell of the marking grid.
const LONGEST_AT_A_GLANCE: usize = 170;
const LONGEST_IN_THE_GRID: usize = 30;

impl Composer<'_> {
    fn own_answer_within(self, drawn: &DrawnQuestion, longest: usize) -> Outcome<Option<Text>> {
        let Some(answer) = self.spec_of(drawn).recipe.own_answer() else { return Ok(None) };
        Ok(match &self.own_words(answer, &drawn.solved)?[..] {
            [Block::Paragraph(text)] if text.plain().chars().count() <= longest => {
                Some(text.clone())
            }
            _ => None,
        })
    }

    pub(super) fn short_own_answer(self, drawn: &DrawnQuestion) -> Outcome<Option<Text>> {
        self.own_answer_within(drawn, LONGEST_AT_A_GLANCE)
    }

    /// For a cell of the marking grid.
    pub(super) fn brief_answer(self, drawn: &DrawnQuestion) -> Outcome<Text> {
        match self.own_answer_within(drawn, LONGEST_IN_THE_GRID)? {
            Some(answer) => Ok(answer),
            None => drawn.solved.brief_answer(self.phrasebook),
        }
    }
}
