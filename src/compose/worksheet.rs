//! The pupils' sheets.

use rayon::prelude::*;
use serde_json::json;

use super::Composer;
use super::panel::audience;
use crate::diagnostic::Outcome;
use crate::document::{AnswerLine, Block, Document, Field, Sheet, Text, TextSize};
use crate::generate::draw::Hand;
use crate::generate::spec::{Audience, Item};

impl Composer<'_> {
    pub(crate) fn worksheet(self, hands: &[Hand]) -> Outcome<Document> {
        self.for_pupils(hands, |_| Ok(Vec::new()))
    }

    /// Each sheet with its own answers at the end.
    pub(crate) fn handout(self, hands: &[Hand]) -> Outcome<Document> {
        self.for_pupils(hands, |hand| self.answers_at_the_end(hand))
    }

    fn for_pupils(
        self,
        hands: &[Hand],
        ending: impl Fn(&Hand) -> Outcome<Vec<Block>> + Sync,
    ) -> Outcome<Document> {
        let sheet = |hand: &Hand| {
            let blocks = [self.questions(hand)?, ending(hand)?].into_iter().flatten().collect();
            let text_size = hand.holder.text_size.unwrap_or(self.text_size(TextSize::DEFAULT));
            self.sheet(&self.sheet_scope(Some(hand)), "sheet.md", text_size, blocks)
        };
        let sheets: Vec<Outcome<Sheet>> = hands.par_iter().map(sheet).collect();
        Ok(self.document(self.job.title.clone(), sheets.into_iter().collect::<Outcome<_>>()?))
    }

    pub(super) fn total_marks(self, hand: &Hand) -> usize {
        if self.job.spec.marks {
            hand.dealt.iter().map(|dealt| self.marks_of(dealt)).sum()
        } else {
            0
        }
    }

    fn questions(self, hand: &Hand) -> Outcome<Vec<Block>> {
        let (spec, scope, student) =
            (&self.job.spec, self.sheet_scope(Some(hand)), hand.holder.student());
        let field = |part, value: Option<&str>| {
            Outcome::Ok(Field {
                label: scope.text(part)?,
                value: Text::words(value.unwrap_or_default()),
            })
        };
        let mut fields = vec![field("sheet.md#name", student)?, field("sheet.md#date", None)?];
        if !spec.name_line {
            fields.truncate(usize::from(student.is_some()));
        }
        let mut blocks = vec![self.masthead(scope.text("sheet.md#badge")?, fields)];
        if let Some(instructions) = &spec.instructions {
            blocks.extend(self.note(instructions)?);
        }
        let board = self.automatic_rules(hand);
        blocks.extend(board.map(|board| self.rules(board)).transpose()?);

        let composer = self.under_rules(std::slice::from_ref(hand), Audience::Worksheet, board);
        let (mut dealt, mut last_question) = ((1..).zip(&hand.dealt).peekable(), 0);
        for (index, entry) in spec
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.is_for(hand.holder.group.as_deref()))
        {
            if let Item::Panel(panel, only) = &entry.item
                && audience(panel, *only) != Some(Audience::Key)
            {
                blocks.extend(composer.panel(index, panel)?);
            }
            while let Some((number, dealt)) = dealt.next_if(|(_, dealt)| dealt.entry == index) {
                blocks.push(composer.question(number, dealt)?);
                last_question = blocks.len();
            }
        }
        let total = self.total_marks(hand);
        if total > 0 {
            let scope = self.words(&json!({ "marks": total }));
            let line = AnswerLine {
                before: scope.text("sheet.md#total")?,
                after: scope.text("sheet.md#out-of")?,
                wide: false,
            };
            blocks.insert(last_question, Block::Total(line));
        }
        Ok(blocks)
    }
}
