//! The marking grid by itself, with room for scores.

use std::collections::BTreeSet;

use super::given::Varied;
use super::{stacked, strong};
use crate::compose::{Composer, Layout};
use crate::diagnostic::Outcome;
use crate::document::{
    Align, Block, Draft, Margins, Passage, QuestionLabel, Table, TableStyle, Text, TextSize,
};
use crate::generate::draw::DrawnSheet;
use crate::host::threads;
use crate::locale::Facts;
use crate::marking::columns::{Column, labels};

/// With no names and no more versions than this, several pupils will have had each.
const MOST_SHARED_VERSIONS: usize = 9;
/// The rows in which the teacher then writes their names.
const ROWS_TO_FILL: usize = 34;

impl<'a> Composer<'a> {
    pub(crate) fn grid_alone(self, sheets: &'a [DrawnSheet]) -> Outcome<Draft<'a>> {
        let layout = Layout { margins: Some(Margins::Narrow), ..self.layout };
        let size = layout.text_size.unwrap_or(TextSize::KEY);
        let composer = Self { layout, size, ..self };
        let scope = composer.sheet_scope(None)?;
        let sheet = composer.sheet(&scope, "grid.md", size)?;
        let passages = vec![Passage::new(move || composer.grid_blocks(sheets))];
        Ok(composer.draft(scope.plain("grid.md#title")?, vec![(sheet, passages)]))
    }

    fn grid_blocks(self, sheets: &[DrawnSheet]) -> Outcome<Vec<Block>> {
        let (labels, varied) = (labels(sheets), Varied::among(sheets));
        let is_named = sheets.iter().any(|sheet| sheet.recipient.student().is_some());
        let is_shared = !is_named && sheets.len() <= MOST_SHARED_VERSIONS;
        let heading = |column: Column| column.heading(self.set).map(Text::words);
        let first = match (is_named, sheets.len()) {
            (true, _) => Column::Name,
            (false, 1) => Column::Code,
            (false, _) => Column::Version,
        };
        let (mut head, mut align) = (vec![heading(first)?], vec![Align::Left]);
        for &label in &labels {
            head.extend([heading(Column::Answer(label))?, self.phrase("grid.md#mark-heading")?]);
            align.extend([Align::Left, Align::Right]);
        }
        head.push(heading(Column::Total)?);
        align.push(Align::Right);
        let rows = threads::map(sheets, |sheet| self.grid_row(sheet, &labels, &varied));
        let rows = rows.into_iter().collect::<Outcome<_>>()?;
        let mut blocks = vec![
            self.titled("key.md#grid")?,
            Block::Paragraph(self.phrase("grid.md#how")?),
            Block::Table(Table { style: TableStyle::Marking, align, head, rows }),
        ];
        if is_shared {
            let text = self.phrase("grid.md#scores")?;
            blocks.extend([Block::Heading { level: 1, text }, self.scores_to_fill(sheets)?]);
        }
        Ok(blocks)
    }

    fn score_box(self, marks: usize) -> Outcome<Text> {
        self.scope(Facts::one("marks", marks)).text("grid.md#box")
    }

    fn grid_row(
        self,
        sheet: &DrawnSheet,
        labels: &BTreeSet<QuestionLabel>,
        varied: &Varied,
    ) -> Outcome<Vec<Text>> {
        let group = sheet.recipient.group.as_deref().filter(|_| !self.set.spec.groups().is_empty());
        let is_alone = self.set.sheets.len() == 1 && sheet.recipient.student().is_none();
        let holder = if is_alone { None } else { Some(self.recipient(sheet)?) };
        let details = [sheet.recipient.id(), group, Some(&sheet.code)].into_iter().flatten();
        let lines = holder.map(|name| strong(Text::words(name))).into_iter();
        let mut row = vec![stacked(lines.chain(details.map(Text::words)))];
        let mut questions = sheet.questions.iter().peekable();
        for &label in labels {
            let Some(drawn) = questions.next_if(|drawn| drawn.label == label) else {
                row.extend([self.phrase("grid.md#not-asked")?, Text::default()]);
                continue;
            };
            let answer = [strong(self.answer_alone(drawn)?)];
            let lines = answer.into_iter().chain(self.own_numbers(drawn, varied)?);
            row.extend([stacked(lines), self.score_box(self.marks_of(drawn))?]);
        }
        row.push(strong(self.score_box(self.worth(sheet))?));
        Ok(row)
    }

    /// All of a sheet's marks, whether or not they are printed on it.
    pub(super) fn worth(self, sheet: &DrawnSheet) -> usize {
        sheet.questions.iter().map(|drawn| self.marks_of(drawn)).sum()
    }

    /// Empty rows for a class that shares a few versions.
    fn scores_to_fill(self, sheets: &[DrawnSheet]) -> Outcome<Block> {
        let heading = |column: Column| column.heading(self.set).map(Text::words);
        // Spaces that cannot break leave room for a name.
        let name = heading(Column::Name)?.followed_by(&"\u{A0}".repeat(40), Text::default());
        let mut head = vec![name];
        head.extend((sheets.len() > 1).then(|| heading(Column::Version)).transpose()?);
        for drawn in &sheets[0].questions {
            head.push(heading(Column::Answer(drawn.label))?);
        }
        head.push(heading(Column::Total)?);
        let mut align = vec![Align::Centre; head.len()];
        align[0] = Align::Left;
        let rows = vec![vec![Text::default(); head.len()]; ROWS_TO_FILL];
        Ok(Block::Table(Table { style: TableStyle::Marking, align, head, rows }))
    }
}
