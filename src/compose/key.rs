//! The answer key: every answer at a glance, and then each distinct puzzle worked once.

use std::collections::{BTreeMap, HashMap, HashSet};

use rayon::prelude::*;
use serde_json::json;

use super::Composer;
use super::panel::audience;
use super::question::Prompt;
use crate::diagnostic::Outcome;
use crate::document::{Block, Document, TextSize};
use crate::generate::draw::{Choice, Dealt, Hand};
use crate::generate::spec::{Audience, Item};

/// A puzzle, and everywhere that it was set.
struct Worked<'a> {
    dealt: &'a Dealt,
    /// The sheets that have it, by its number on them.
    sheets: BTreeMap<usize, Vec<&'a Hand>>,
    options: Vec<&'a Choice>,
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
    pub(crate) fn key(self, hands: &[Hand]) -> Outcome<Document> {
        let only = if let [hand] = hands { Some(hand) } else { None };
        let scope = self.sheet_scope(only);
        let mut blocks = vec![self.masthead(scope.text("key.md#badge")?, Vec::new())];
        if hands.iter().any(|hand| !hand.dealt.is_empty()) {
            let (heading, table) = match only {
                Some(hand) => ("key.md#glance", self.glance(hand)?),
                None => ("key.md#grid", self.grid(hands)?),
            };
            blocks.extend([
                self.heading(heading)?,
                Block::Paragraph(scope.text("key.md#code")?),
                table,
            ]);
        }
        blocks.push(self.heading("key.md#solutions")?);
        blocks.extend(self.under_rules(hands, Audience::Key, None).solutions(hands, false)?);
        let sheet = self.sheet(&scope, "key.md", self.text_size(TextSize::KEY), blocks)?;
        Ok(self.document(scope.plain("key.md#title")?, vec![sheet]))
    }

    pub(super) fn answers_at_the_end(self, hand: &Hand) -> Outcome<Vec<Block>> {
        let (hands, rules) = (std::slice::from_ref(hand), self.automatic_rules(hand));
        let solutions =
            self.under_rules(hands, Audience::Worksheet, rules).solutions(hands, true)?;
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
    fn distinct(self, hands: &[Hand]) -> BTreeMap<usize, Vec<Worked<'_>>> {
        let mut all = Vec::from_iter(hands.iter().flat_map(|hand| {
            (1..).zip(&hand.dealt).map(move |(number, dealt)| (hand, number, dealt))
        }));
        all.sort_by_key(|&(_, number, dealt)| (dealt.entry, number));
        let (mut by_entry, mut seen) = (BTreeMap::<usize, Vec<Worked>>::new(), HashMap::new());
        for (hand, number, dealt) in all {
            let question = self.entry_of(dealt);
            let own_words =
                Vec::from_iter(question.prose().into_iter().map(|prose| &prose.markdown));
            let apart = (hands.len() == 1).then_some(number);
            let &mut (entry, index) = seen
                .entry((dealt.solved.given.to_string(), own_words, self.marks_of(dealt), apart))
                .or_insert_with(|| {
                    let worked = by_entry.entry(dealt.entry).or_default();
                    worked.push(Worked { dealt, sheets: BTreeMap::new(), options: Vec::new() });
                    (dealt.entry, worked.len() - 1)
                });
            let worked = &mut by_entry.entry(entry).or_default()[index];
            worked.sheets.entry(number).or_default().push(hand);
            let new_options = Vec::from_iter(
                dealt
                    .choices
                    .iter()
                    .filter(|choice| worked.options.iter().all(|seen| seen.value != choice.value)),
            );
            worked.options.extend(new_options);
        }
        by_entry
    }

    /// In a handout the questions and the pupils' panels are only pages away, and are not repeated.
    fn solutions(self, hands: &[Hand], handout: bool) -> Outcome<Vec<Block>> {
        let (mut distinct, mut parts) = (self.distinct(hands), Vec::new());
        for (index, entry) in self.job.spec.entries.iter().enumerate() {
            match &entry.item {
                Item::Question(question) => {
                    let worked = distinct.remove(&index).unwrap_or_default();
                    let blocks: Vec<_> = worked
                        .par_iter()
                        .map(|worked| self.worked(worked, hands.len(), handout))
                        .collect();
                    let blocks = blocks.into_iter().collect::<Outcome<Vec<_>>>();
                    let shortened = hands.len() > 1
                        && question.solution.is_none()
                        && question.recipe.own_answer().is_none();
                    parts.push(if shortened { blocks.map(method_once) } else { blocks });
                }
                Item::Panel(panel, only) => {
                    let wanted = audience(panel, *only)
                        .map_or(!handout, |audience| audience == Audience::Key);
                    if wanted && hands.iter().any(|hand| entry.is_for(hand.holder.group.as_deref()))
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
        Worked { dealt, sheets, options }: &Worked,
        class_size: usize,
        handout: bool,
    ) -> Outcome<Block> {
        let number = sheets.keys().next().copied().unwrap_or_default();
        let mut body = self.solution(dealt, options, class_size == 1)?;
        if handout {
            return self.numbered(
                number,
                dealt,
                Prompt { blocks: vec![body.remove(0)], figures: Vec::new() },
                body,
            );
        }
        let mut prompt = self.prompt(dealt)?;
        // The words say all that a picture of a plain tower would.
        if dealt.solved.journey.tower_move().is_some()
            && prompt.figures.len() == 1
            && self.entry_of(dealt).text.is_none()
        {
            prompt.figures.clear();
        }
        if class_size > 1 {
            let place = |(number, hands): (&usize, &Vec<&Hand>)| {
                let names =
                    hands.iter().map(|hand| self.holder(hand)).collect::<Outcome<Vec<_>>>()?;
                Ok(json!({
                    "number": number,
                    "sheets": names,
                    "everyone": hands.len() == class_size,
                }))
            };
            let places = sheets.iter().map(place).collect::<Outcome<Vec<_>>>()?;
            prompt.blocks.push(Block::SmallPrint(
                self.blocks(&self.words(&json!({ "places": places })), "key.md#set-for")?,
            ));
        }
        self.numbered(number, dealt, prompt, body)
    }
}
