//! Making sure that every question and panel is read under its own rules.

use std::collections::BTreeSet;

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::Block;
use crate::generate::draw::Hand;
use crate::generate::spec::{Audience, Item, Panel};
use crate::hanoi::{Board, Rules};
use crate::question::facts;
use crate::question::panels::Show;

impl Composer<'_> {
    pub(super) fn rules(self, board: Board) -> Outcome<Block> {
        let scope = self.words(&facts::board(board));
        Ok(Block::Panel {
            title: scope.text("panels/rules.md#title")?,
            blocks: self.blocks(&scope, "panels/rules.md#body")?,
        })
    }

    /// A line for something whose rules are not the ones that the document has stated.
    pub(super) fn own_rules(self, board: Board) -> Outcome<Vec<Block>> {
        if self.stated_rules == Some(board.rules) {
            return Ok(Vec::new());
        }
        self.blocks(&self.words(&facts::board(board)), "phrases.md#own-rules")
    }

    /// The ready-made panels in one document for these sheets, each with its board.
    fn shown(self, hands: &[Hand], document: Audience) -> Vec<(Show, Board)> {
        let shown = self.job.lessons.iter().filter_map(|(&index, lesson)| {
            let entry = &self.job.spec.entries[index];
            let Item::Panel(Panel::Shown(shown), only) = &entry.item else { return None };
            let here = only.is_none_or(|only| only == document)
                && hands.iter().any(|hand| entry.is_for(hand.holder.group.as_deref()));
            here.then_some((shown.show, lesson.journey.board))
        });
        shown.filter(|(show, _)| *show != Show::CutOuts).collect()
    }

    /// The board of the rules at the top of a worksheet, or `None` if the spec places its own.
    pub(super) fn automatic_rules(self, hand: &Hand) -> Option<Board> {
        let panels = self.shown(std::slice::from_ref(hand), Audience::Worksheet);
        let questions = hand.dealt.iter().map(|dealt| dealt.solved.journey.board);
        let mut boards = questions.chain(panels.iter().map(|&(_, board)| board));
        let shared = boards.next().filter(|first| boards.all(|board| board == *first));
        panels
            .iter()
            .all(|(show, _)| *show != Show::Rules)
            .then(|| shared.unwrap_or(Board::CLASSIC))
    }

    /// For a document with the spec's own rules panels, and perhaps the automatic one.
    pub(super) fn under_rules(
        self,
        hands: &[Hand],
        document: Audience,
        automatic: Option<Board>,
    ) -> Self {
        let own = self.shown(hands, document).into_iter().filter(|(show, _)| *show == Show::Rules);
        let mut stated = BTreeSet::from_iter(
            own.map(|(_, board)| board).chain(automatic).map(|board| board.rules),
        );
        // A variant's panel may stand anywhere, so only one at the top speaks for what follows.
        if automatic.is_none() {
            stated.insert(Rules::Classic);
        }
        Self { stated_rules: stated.pop_first().filter(|_| stated.is_empty()), ..self }
    }
}
