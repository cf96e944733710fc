//! The pupils' sheets.

use super::Composer;
use super::panel::audience;
use crate::diagnostic::Outcome;
use crate::document::{AnswerLine, Block, Document, Field, Sheet, Text, TextSize};
use crate::generate::draw::DrawnSheet;
use crate::generate::spec::{Audience, Item};
use crate::host::threads;
use crate::locale::Facts;

impl Composer<'_> {
    pub(crate) fn worksheet(self, sheets: &[DrawnSheet]) -> Outcome<Document> {
        self.for_pupils(sheets, |_| Ok(Vec::new()))
    }

    /// Each sheet with its own answers at the end.
    pub(crate) fn handout(self, sheets: &[DrawnSheet]) -> Outcome<Document> {
        self.for_pupils(sheets, |sheet| self.answers_at_the_end(sheet))
    }

    fn for_pupils(
        self,
        sheets: &[DrawnSheet],
        ending: impl Fn(&DrawnSheet) -> Outcome<Vec<Block>> + Sync,
    ) -> Outcome<Document> {
        let compose = |sheet: &DrawnSheet| {
            let blocks = [self.questions(sheet)?, ending(sheet)?].into_iter().flatten().collect();
            let text_size = sheet.recipient.text_size.unwrap_or(self.text_size(TextSize::DEFAULT));
            self.sheet(&self.sheet_scope(Some(sheet)), "sheet.md", text_size, blocks)
        };
        let sheets: Vec<Outcome<Sheet>> = threads::map(sheets, compose);
        Ok(self.document(self.set.title.clone(), sheets.into_iter().collect::<Outcome<_>>()?))
    }

    pub(super) fn total_marks(self, sheet: &DrawnSheet) -> usize {
        if self.set.spec.marks {
            sheet.questions.iter().map(|drawn| self.marks_of(drawn)).sum()
        } else {
            0
        }
    }

    fn questions(self, sheet: &DrawnSheet) -> Outcome<Vec<Block>> {
        let (spec, scope, student) =
            (&self.set.spec, self.sheet_scope(Some(sheet)), sheet.recipient.student());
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
        let variant = self.automatic_rules(sheet);
        blocks.extend(variant.map(|variant| self.rules(variant)).transpose()?);

        let composer = self.under_rules(std::slice::from_ref(sheet), Audience::Worksheet, variant);
        let (mut questions, mut last_question) = ((1..).zip(&sheet.questions).peekable(), 0);
        for (index, entry) in spec
            .entries
            .iter()
            .enumerate()
            .filter(|(_, entry)| entry.is_for(sheet.recipient.group.as_deref()))
        {
            if let Item::Panel(panel, only) = &entry.item
                && audience(panel, *only) != Some(Audience::Key)
            {
                blocks.extend(composer.panel(index, panel)?);
            }
            while let Some((number, drawn)) = questions.next_if(|(_, drawn)| drawn.entry == index) {
                blocks.push(composer.question(number, drawn)?);
                last_question = blocks.len();
            }
        }
        let total = self.total_marks(sheet);
        if total > 0 {
            let scope = self.scope(Facts::one("marks", total));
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
