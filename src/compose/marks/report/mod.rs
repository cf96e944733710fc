//! The class report: one page on how the class did, and what to do next.

mod advice;
mod charts;
mod detail;
mod questions;

use std::collections::BTreeSet;

use serde::Serialize;

pub(crate) use detail::Detail;

use super::Names;
use crate::compose::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Align, Block, Draft, Passage, Sheet, Table, TableStyle, Text, TextSize};
use crate::locale::{Facts, Scope};
use crate::marking::tally::{ErrorTally, QuestionTally};
use crate::marking::{MarkedClass, MarkedScript, Score};

#[derive(Serialize)]
struct SummaryFacts {
    marked: usize,
    out_of: Option<usize>,
    mean: String,
    median: String,
    lowest: String,
    highest: String,
    percent: Option<usize>,
    waiting: usize,
}

/// What every section draws on.
struct Report<'a> {
    composer: Composer<'a>,
    class: &'a MarkedClass<'a>,
    questions: Vec<QuestionTally<'a>>,
    errors: Vec<ErrorTally<'a>>,
    names: &'a Names,
    detail: Detail,
}

impl<'a> Composer<'a> {
    pub(crate) fn report(
        self,
        class: &'a MarkedClass<'a>,
        names: &'a Names,
        detail: Detail,
    ) -> Outcome<Draft<'a>> {
        let size = TextSize::from_points(detail.points).unwrap_or(TextSize::KEY);
        let (composer, scope) = (Self { size, ..self }, self.sheet_scope(None)?);
        let (questions, errors) = (class.questions(), class.errors(self.phrasebook)?);
        let report = Report { composer, class, questions, errors, names, detail };
        let blocks = report.blocks()?;
        let sheet = composer.sheet(&scope, "report.md", size)?;
        let sheet = Sheet { fit: detail.fit, own_footer: Vec::new(), ..sheet };
        let passages = vec![Passage::new(move || Ok(blocks.clone()))];
        Ok(composer.draft(scope.plain("report.md#title")?, vec![(sheet, passages)]))
    }
}

impl<'a> Report<'a> {
    fn blocks(&self) -> Outcome<Vec<Block>> {
        let mut blocks = vec![self.composer.titled("report.md#badge")?, self.summary()?];
        blocks.push(self.charts()?);
        blocks.extend(self.by_question()?);
        blocks.extend(self.errors()?);
        blocks.extend(self.reteach()?);
        blocks.extend(self.left_to_do()?);
        Ok(blocks)
    }

    fn text(&self, part: &str, facts: Facts) -> Outcome<Text> {
        self.composer.scope(facts).text(&format!("report.md#{part}"))
    }

    fn heading(&self, part: &str) -> Outcome<Block> {
        Ok(Block::Heading { level: 1, text: self.text(part, Facts::default())? })
    }

    fn table(&self, columns: &[(&str, Align)], rows: Vec<Vec<Text>>) -> Outcome<Block> {
        let heading =
            |(name, _): &(&str, _)| self.text(&format!("{name}-heading"), Facts::default());
        let head = columns.iter().map(heading).collect::<Outcome<_>>()?;
        let align = columns.iter().map(|&(_, align)| align).collect();
        Ok(Block::Table(Table { style: TableStyle::Marking, align, head, rows }))
    }

    fn number(&self, number: usize) -> Text {
        Text::words(self.composer.set.phrasebook.language.number(&number.to_string()))
    }

    /// As many as there is room for, as `pupils`, and how many `more` there are.
    fn listed(&self, all: impl ExactSizeIterator<Item = Outcome<String>>) -> Outcome<Scope<'a>> {
        // “And 1 more” would take as much room as the name.
        let shown = if all.len() > self.detail.names + 1 { self.detail.names } else { all.len() };
        let more = all.len() - shown;
        let pupils = all.take(shown).collect::<Outcome<Vec<_>>>()?;
        Ok(self.composer.scope(Facts::one("pupils", pupils).and("more", more)))
    }

    fn pupils(&self, scripts: &[&MarkedScript]) -> Outcome<Scope<'a>> {
        self.listed(scripts.iter().map(|script| self.composer.name_of(script, self.names)))
    }

    /// Its number, with the groups that had it if others had another question under that number.
    fn label(&self, tally: &QuestionTally) -> Outcome<String> {
        let (label, at) = (tally.drawn.label, |it: &QuestionTally| it.drawn.label);
        let first = self.questions.partition_point(|other| at(other) < label);
        let is_shared = self.questions.get(first + 1).is_some_and(|next| at(next) == label);
        let groups =
            tally.answers.iter().map(|(script, _)| script.sheet.recipient.group.as_deref());
        let groups: Option<BTreeSet<&str>> = groups.collect();
        let groups = groups.filter(|groups| is_shared && groups.len() <= 2).unwrap_or_default();
        let facts = Facts::one("label", self.composer.label(label)?).and("groups", groups);
        Ok(self.text("label", facts)?.plain())
    }

    fn summary(&self) -> Outcome<Block> {
        let (spread, scripts) = (self.class.spread(), &self.class.scripts);
        let earned: Score = scripts.iter().map(MarkedScript::score).sum();
        let facts = SummaryFacts {
            marked: scripts.len(),
            out_of: spread.out_of,
            mean: spread.mean.to_string(),
            median: spread.median.to_string(),
            lowest: spread.lowest.to_string(),
            highest: spread.highest.to_string(),
            percent: earned.percent_of(scripts.iter().map(MarkedScript::out_of_so_far).sum()),
            waiting: self.class.waiting(),
        };
        Ok(Block::Paragraph(self.text("summary", Facts::of(&facts))?))
    }
}
