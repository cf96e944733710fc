//! The key's tables of answers.

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::spreadsheet::{Cell, Column, Tab, Usage};
use crate::document::{Align, Block, Table, TableStyle, Text};
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::locale::Facts;
use crate::marking::columns;

impl Composer<'_> {
    /// The pupil's name, or the version.
    pub(super) fn recipient(self, sheet: &DrawnSheet) -> Outcome<String> {
        self.sheet_scope(Some(sheet))?.plain("sheet.md#holder")
    }

    pub(crate) fn full_answer(self, drawn: &DrawnQuestion) -> Outcome<Text> {
        self.lettered(drawn.correct(), self.answer(drawn)?)
    }

    /// One sheet's answers: a row a question.
    pub(super) fn glance(self, sheet: &DrawnSheet) -> Outcome<Block> {
        let number =
            |number: usize| self.scope(Facts::one("number", number)).text("values.md#number");
        let row = |drawn: &DrawnQuestion| {
            let label = match drawn.label.part {
                Some(_) => self.label_scope(drawn.label).text("parts.md#label")?,
                None => number(drawn.label.number)?,
            };
            Ok(vec![label, self.full_answer(drawn)?, number(self.marks_of(drawn))?])
        };
        let mut rows: Vec<Vec<Text>> = sheet.questions.iter().map(row).collect::<Outcome<_>>()?;
        let head = ["question", "answer", "marks"]
            .iter()
            .map(|column| self.phrase(&format!("key.md#{column}-heading")));
        let (mut head, mut align) =
            (head.collect::<Outcome<Vec<_>>>()?, vec![Align::Centre, Align::Left, Align::Right]);
        match self.total_marks(sheet) {
            0 => {
                align.pop();
                rows.iter_mut().chain([&mut head]).for_each(|row| row.truncate(align.len()));
            }
            total => rows.push(vec![self.phrase("key.md#total")?, Text::default(), number(total)?]),
        }
        Ok(Block::Table(Table { style: TableStyle::Plain, align, head, rows }))
    }

    /// A head, and then a row a sheet with a column a question.
    fn grid_rows(
        self,
        sheets: &[DrawnSheet],
        cell: impl Fn(&DrawnQuestion) -> Outcome<Text>,
    ) -> Outcome<Vec<Vec<Text>>> {
        let labels = columns::labels(sheets);
        let named = sheets.iter().any(|sheet| sheet.recipient.student().is_some());
        let with_ids = sheets.iter().any(|sheet| sheet.recipient.id().is_some());
        let mut head = vec![self.phrase(if named {
            "key.md#name-heading"
        } else {
            "key.md#version-heading"
        })?];
        head.extend(with_ids.then(|| self.phrase("key.md#id-heading")).transpose()?);
        let grouped = named && !self.set.spec.groups().is_empty();
        head.extend(grouped.then(|| self.phrase("key.md#group-heading")).transpose()?);
        head.push(self.phrase("key.md#code-heading")?);
        for &label in &labels {
            let file = if label.part.is_some() { "parts.md" } else { "key.md" };
            head.push(self.label_scope(label).text(&format!("{file}#column-heading"))?);
        }
        let row = |sheet: &DrawnSheet| {
            let mut row = vec![Text::words(if named {
                self.recipient(sheet)?
            } else {
                sheet.recipient.label()
            })];
            row.extend(with_ids.then(|| Text::words(sheet.recipient.id().unwrap_or_default())));
            row.extend(
                grouped.then(|| Text::words(sheet.recipient.group.as_deref().unwrap_or_default())),
            );
            row.push(Text::words(&sheet.code));
            let mut questions = sheet.questions.iter().peekable();
            for &label in &labels {
                let drawn = questions.next_if(|drawn| drawn.label == label);
                row.push(drawn.map(&cell).transpose()?.unwrap_or_default());
            }
            Ok(row)
        };
        [Ok(head)].into_iter().chain(sheets.iter().map(row)).collect()
    }

    pub(super) fn grid(self, sheets: &[DrawnSheet]) -> Outcome<Block> {
        let cell =
            |drawn: &DrawnQuestion| self.lettered(drawn.correct(), self.brief_answer(drawn)?);
        let mut rows = self.grid_rows(sheets, cell)?;
        let head = rows.remove(0);
        let align = (0..head.len())
            .map(|column| if column == 0 { Align::Left } else { Align::Centre })
            .collect();
        Ok(Block::Table(Table { style: TableStyle::Marking, align, head, rows }))
    }

    /// The grid for a spreadsheet, with each answer in full.
    pub(crate) fn grid_tab(self, sheets: &[DrawnSheet]) -> Outcome<Tab> {
        let mut rows = self.grid_rows(sheets, |drawn| self.full_answer(drawn))?.into_iter();
        let column = |heading: Text| Column { heading: heading.plain(), usage: Usage::Words };
        let cells = |row: Vec<Text>| row.iter().map(|it| Cell::text(Some(it.plain()))).collect();
        Ok(Tab {
            name: self.phrase("key.md#grid")?.plain(),
            columns: rows.next().into_iter().flatten().map(column).collect(),
            rows: rows.map(cells).collect(),
        })
    }
}
