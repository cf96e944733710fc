//! The pupils' sheets.

use std::ops::Range;
use std::sync::Arc;

use super::Composer;
use super::panel::audience;
use super::shared::{Piece, Shared};
use crate::diagnostic::Outcome;
use crate::document::{AnswerLine, Block, Draft, Passage, Sheet, TextSize};
use crate::generate::draw::DrawnSheet;
use crate::generate::spec::{Audience, Item};
use crate::host::threads;
use crate::locale::Facts;

/// How many of the spec's entries are composed together.
const ENTRIES_IN_A_PASSAGE: usize = 8;

impl<'a> Composer<'a> {
    pub(crate) fn worksheet(self, sheets: &'a [DrawnSheet]) -> Outcome<Draft<'a>> {
        self.for_pupils(sheets, |_, _| Vec::new())
    }

    /// Each sheet with its own answers at the end.
    pub(crate) fn handout(self, sheets: &'a [DrawnSheet]) -> Outcome<Draft<'a>> {
        self.for_pupils(sheets, Self::answers_at_the_end)
    }

    fn for_pupils(
        self,
        sheets: &'a [DrawnSheet],
        ending: impl Fn(Self, &'a DrawnSheet) -> Vec<Passage<'a>> + Sync,
    ) -> Outcome<Draft<'a>> {
        let shared = (sheets.len() > 1).then(Arc::<Shared>::default);
        let outline = |sheet: &'a DrawnSheet| {
            let size = sheet.recipient.text_size.unwrap_or(self.text_size(TextSize::DEFAULT));
            let composer = Self { size, ..self.addressing(sheet) };
            let starts = (0..self.set.spec.entries.len().max(1)).step_by(ENTRIES_IN_A_PASSAGE);
            let passage = |start| {
                let shared = shared.clone();
                Passage::new(move || {
                    let composer = Composer { shared: shared.as_deref(), ..composer };
                    composer.entries(sheet, start..start + ENTRIES_IN_A_PASSAGE)
                })
            };
            let (mut passages, ending) =
                (Vec::from_iter(starts.map(passage)), ending(composer, sheet));
            if !ending.is_empty() {
                passages.push(Passage::new(|| Ok(vec![Block::BackMatter])));
                passages.extend(ending);
            }
            let columns = self.layout.columns.unwrap_or(*self.set.spec.page.columns);
            let frame = Sheet {
                columns: self.type_area().columns_for(columns, size),
                most_pages: composer.most_pages(sheet),
                ..composer.sheet(&composer.sheet_scope(Some(sheet))?, "sheet.md", size)?
            };
            Ok((frame, passages))
        };
        // A file whose sheets are all in one language is in that language.
        let languages = Vec::from_iter(sheets.iter().map(|sheet| self.addressing(sheet)));
        let is_like = |first: &&Self| languages.iter().all(|it| it.language() == first.language());
        let reader = *languages.first().filter(is_like).unwrap_or(&self);
        let sheets = threads::map(sheets, outline).into_iter().collect::<Outcome<_>>()?;
        Ok(reader.draft(reader.title()?, sheets))
    }

    /// A large-print sheet has no limit, whether the roster or the command asks for it.
    fn most_pages(self, sheet: &DrawnSheet) -> Option<usize> {
        let planned = self.set.spec.text_size.unwrap_or(TextSize::DEFAULT);
        let is_exempt = self.size.points() > planned.points()
            && (sheet.recipient.text_size.is_some() || self.size.is_large());
        self.set.spec.page.pages.as_ref().map(|pages| pages.0).filter(|_| !is_exempt)
    }

    pub(super) fn total_marks(self, sheet: &DrawnSheet) -> usize {
        if self.set.spec.marks {
            sheet.questions.iter().map(|drawn| self.marks_of(drawn)).sum()
        } else {
            0
        }
    }

    /// All that stands before the first entry.
    fn sheet_opening(self, sheet: &DrawnSheet) -> Outcome<Vec<Block>> {
        let badge = self.sheet_scope(Some(sheet))?.text("sheet.md#badge")?;
        let mut blocks = vec![self.masthead(badge, self.fields(sheet)?)?];
        if let Some(instructions) = &self.set.spec.instructions {
            blocks.extend(self.note(instructions)?);
        }
        let rules = |variant| self.shared_block(Piece::Rules(variant), || self.rules(variant));
        blocks.extend(self.automatic_rules(sheet).map(rules).transpose()?);
        Ok(blocks)
    }

    /// The part of a sheet that comes from the entries with these indices.
    fn entries(self, sheet: &DrawnSheet, indices: Range<usize>) -> Outcome<Vec<Block>> {
        let mut blocks = if indices.start == 0 { self.sheet_opening(sheet)? } else { Vec::new() };
        let variant = self.automatic_rules(sheet);
        let composer = self.under_rules(std::slice::from_ref(sheet), Audience::Worksheet, variant);
        // A question with parts goes with the entry of its first.
        let mut questions =
            sheet.numbered().skip_while(|parts| parts[0].entry < indices.start).peekable();
        for (index, entry) in indices
            .clone()
            .zip(&self.set.spec.entries[indices.start..])
            .filter(|(_, entry)| entry.is_for(sheet.recipient.group.as_deref()))
        {
            if let Item::Panel(panel, only) = &entry.item
                && audience(panel, *only) != Some(Audience::Key)
            {
                blocks.extend(composer.panel(index, panel)?);
            }
            while let Some(parts) = questions.next_if(|parts| parts[0].entry == index) {
                blocks.push(composer.shared_question(parts)?);
                if questions.peek().is_none() && self.total_marks(sheet) > 0 {
                    let marks = self.total_marks(sheet);
                    blocks.push(self.shared_block(Piece::Total(marks), || self.total_line(marks))?);
                }
            }
        }
        Ok(blocks)
    }

    fn total_line(self, marks: usize) -> Outcome<Block> {
        let scope = self.scope(Facts::one("marks", marks));
        Ok(Block::Total(AnswerLine {
            before: scope.text("sheet.md#total")?,
            after: scope.text("sheet.md#out-of")?,
            wide: false,
        }))
    }
}
