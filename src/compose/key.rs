//! The answer key: every answer at a glance, and then each distinct puzzle worked once.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::Serialize;

use super::Composer;
use super::panel::audience;
use super::question::Prompt;
use crate::diagnostic::Outcome;
use crate::document::{Block, Document, TextSize};
use crate::generate::draw::{Choice, DrawnQuestion, DrawnSheet};
use crate::generate::spec::{Audience, Item};
use crate::host::threads;
use crate::locale::Facts;

/// A puzzle, and everywhere that it was set.
struct Worked<'a> {
    drawn: &'a DrawnQuestion,
    /// The sheets that have it, by its number on them.
    by_number: BTreeMap<usize, Vec<&'a DrawnSheet>>,
    options: Vec<&'a Choice>,
}

/// The sheets that have a puzzle under one number.
#[derive(Serialize)]
struct Appearance {
    number: usize,
    sheets: Vec<String>,
    everyone: bool,
}

/// Where an entry's solutions open with the same general method, only the first spells it out.
fn method_once(mut solutions: Vec<Block>) -> Vec<Block> {
    let mut told = HashSet::new();
    for solution in &mut solutions {
        if let Block::Question(question) = solution
            && let [
                Block::Answer(_),
                Block::Paragraph(opening),
                Block::Table(_) | Block::List { .. },
                ..,
            ] = &question.body[..]
            && !told.insert(opening.clone())
        {
            question.body.remove(1);
        }
    }
    solutions
}

impl Composer<'_> {
    pub(crate) fn key(self, sheets: &[DrawnSheet]) -> Outcome<Document> {
        let only = if let [sheet] = sheets { Some(sheet) } else { None };
        let scope = self.sheet_scope(only);
        let mut blocks = vec![self.masthead(scope.text("key.md#badge")?, Vec::new())];
        if sheets.iter().any(|sheet| !sheet.questions.is_empty()) {
            let (heading, table) = match only {
                Some(sheet) => ("key.md#glance", self.glance(sheet)?),
                None => ("key.md#grid", self.grid(sheets)?),
            };
            blocks.extend([
                self.heading(heading)?,
                Block::Paragraph(scope.text("key.md#code")?),
                table,
            ]);
        }
        blocks.push(self.heading("key.md#solutions")?);
        blocks.extend(self.under_rules(sheets, Audience::Key, None).solutions(sheets, false)?);
        let sheet = self.sheet(&scope, "key.md", self.text_size(TextSize::KEY), blocks)?;
        Ok(self.document(scope.plain("key.md#title")?, vec![sheet]))
    }

    pub(super) fn answers_at_the_end(self, sheet: &DrawnSheet) -> Outcome<Vec<Block>> {
        let (sheets, rules) = (std::slice::from_ref(sheet), self.automatic_rules(sheet));
        let solutions =
            self.under_rules(sheets, Audience::Worksheet, rules).solutions(sheets, true)?;
        let opening = if solutions.is_empty() {
            Vec::new()
        } else {
            vec![Block::PageBreak, self.heading("key.md#answers")?]
        };
        Ok(opening.into_iter().chain(solutions).collect())
    }

    fn heading(self, part: &str) -> Outcome<Block> {
        Ok(Block::Heading { level: 1, text: self.phrase(part)? })
    }

    /// Each entry's distinct puzzles. In a class, one that two entries draw is worked under the first.
    fn distinct(self, sheets: &[DrawnSheet]) -> BTreeMap<usize, Vec<Worked<'_>>> {
        let mut all = Vec::from_iter(sheets.iter().flat_map(|sheet| {
            (1..).zip(&sheet.questions).map(move |(number, drawn)| (sheet, number, drawn))
        }));
        all.sort_by_key(|&(_, number, drawn)| (drawn.entry, number));
        let (mut by_entry, mut seen) = (BTreeMap::<usize, Vec<Worked>>::new(), HashMap::new());
        for (sheet, number, drawn) in all {
            let question = self.spec_of(drawn);
            let own_words =
                Vec::from_iter(question.prose().into_iter().map(|prose| &prose.markdown));
            let apart = (sheets.len() == 1).then_some(number);
            let &mut (entry, index) = seen
                .entry((drawn.solved.given.encoded(), own_words, self.marks_of(drawn), apart))
                .or_insert_with(|| {
                    let worked = by_entry.entry(drawn.entry).or_default();
                    worked.push(Worked { drawn, by_number: BTreeMap::new(), options: Vec::new() });
                    (drawn.entry, worked.len() - 1)
                });
            let worked = &mut by_entry.entry(entry).or_default()[index];
            worked.by_number.entry(number).or_default().push(sheet);
            let new_options = Vec::from_iter(
                drawn
                    .choices
                    .iter()
                    .filter(|choice| worked.options.iter().all(|seen| seen.value != choice.value)),
            );
            worked.options.extend(new_options);
        }
        by_entry
    }

    /// In a handout the questions and the pupils' panels are only pages away, and are not repeated.
    fn solutions(self, sheets: &[DrawnSheet], handout: bool) -> Outcome<Vec<Block>> {
        let (mut distinct, mut parts) = (self.distinct(sheets), Vec::new());
        for (index, entry) in self.set.spec.entries.iter().enumerate() {
            match &entry.item {
                Item::Question(question) => {
                    let worked = distinct.remove(&index).unwrap_or_default();
                    let blocks =
                        threads::map(&worked, |worked| self.worked(worked, sheets.len(), handout));
                    let blocks = blocks.into_iter().collect::<Outcome<Vec<_>>>();
                    let shortened = sheets.len() > 1
                        && question.solution.is_none()
                        && question.recipe.own_answer().is_none();
                    parts.push(if shortened { blocks.map(method_once) } else { blocks });
                }
                Item::Panel(panel, only) => {
                    let wanted = audience(panel, *only)
                        .map_or(!handout, |audience| audience == Audience::Key);
                    if wanted
                        && sheets.iter().any(|sheet| entry.is_for(sheet.recipient.group.as_deref()))
                    {
                        parts.push(self.panel(index, panel));
                    }
                }
            }
        }
        let mut blocks =
            Vec::from_iter(parts.into_iter().collect::<Outcome<Vec<_>>>()?.into_iter().flatten());
        // The spec's sections fall under the key's own heading.
        for block in &mut blocks {
            if let Block::Heading { level, .. } = block {
                *level = (*level + 1).min(5);
            }
        }
        Ok(blocks)
    }

    fn worked(
        self,
        Worked { drawn, by_number, options }: &Worked,
        class_size: usize,
        handout: bool,
    ) -> Outcome<Block> {
        let number = by_number.keys().next().copied().unwrap_or_default();
        let mut body = self.solution(drawn, options, class_size == 1)?;
        if handout {
            return self.numbered(
                number,
                drawn,
                Prompt { blocks: vec![body.remove(0)], figures: Vec::new() },
                body,
            );
        }
        let mut prompt = self.prompt(drawn)?;
        // The words say all that a picture of a plain tower would.
        if drawn.solved.journey.tower_move().is_some()
            && prompt.figures.len() == 1
            && self.spec_of(drawn).text.is_none()
        {
            prompt.figures.clear();
        }
        if class_size > 1 {
            let appearance = |(number, sheets): (&usize, &Vec<&DrawnSheet>)| {
                let names = sheets
                    .iter()
                    .map(|sheet| self.recipient(sheet))
                    .collect::<Outcome<Vec<_>>>()?;
                Ok(Appearance {
                    number: *number,
                    sheets: names,
                    everyone: sheets.len() == class_size,
                })
            };
            let places = by_number.iter().map(appearance).collect::<Outcome<Vec<_>>>()?;
            prompt.blocks.push(Block::SmallPrint(
                self.blocks(&self.scope(Facts::one("places", places)), "key.md#set-for")?,
            ));
        }
        self.numbered(number, drawn, prompt, body)
    }
}
