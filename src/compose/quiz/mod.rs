//! A job as a quiz: each entry's puzzles as one pool of questions that stand alone.

mod response;
mod typing;

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;
use serde_json::json;

use super::Composer;
use crate::diagnostic::{Outcome, Problem};
use crate::document::Block;
use crate::document::quiz::{Item, Pool, Quiz};
use crate::generate::draw::Dealt;
use crate::hanoi::{Board, Rules};

/// Noughts in front keep names in order in a list that is sorted by name.
fn padded(number: usize, largest: usize) -> String {
    format!("{number:00$}", largest.to_string().len())
}

impl<'a> Composer<'a> {
    /// `file` is the name of the spec.
    pub(crate) fn quiz(self, file: &str) -> Outcome<Quiz> {
        let entries = self.different_puzzles();
        if entries.is_empty() {
            let hint = "add a puzzle to the spec, or use --group if its puzzles are all for groups";
            return Err(Problem::new("there are no questions to make a quiz of").hint(hint));
        }
        let pick = |puzzles: &[&Dealt]| self.entry_of(puzzles[0]).count.0;
        let questions = entries.values().map(|puzzles| pick(puzzles)).sum();
        let (mut pools, mut first) = (Vec::new(), 1);
        for (&entry, puzzles) in &entries {
            // Every pupil's quiz must be out of the same total, whichever puzzles they draw.
            let marks = puzzles.iter().map(|dealt| self.marks_of(dealt)).max().unwrap_or_default();
            let last = first + pick(puzzles) - 1;
            let scope = self.words(&json!({
                "first": padded(first, questions),
                "last": padded(last, questions),
                "pick": pick(puzzles),
                "marks": marks,
                "variants": puzzles.len(),
            }));
            let item = |(index, dealt): (usize, &&Dealt)| {
                let scope = scope.clone().and("variant", padded(index + 1, puzzles.len()));
                Self { on_screen: true, ..self }.item(scope.plain("quiz.md#item")?, dealt)
            };
            let items: Vec<_> = puzzles.par_iter().enumerate().map(item).collect();
            let mut groups = self.job.hands.iter().map(|hand| hand.holder.group.as_deref());
            pools.push(Pool {
                name: scope.plain("quiz.md#pool")?,
                numbers: first..=last,
                marks,
                for_some: !groups.all(|group| self.job.spec.entries[entry].is_for(group)),
                items: items.into_iter().collect::<Outcome<_>>()?,
            });
            first = last + 1;
        }
        let title = self.job.title.clone();
        let name = self.words(&json!({ "title": title, "file": file })).plain("quiz.md#name")?;
        let codes = self.job.hands.iter().map(|hand| hand.code.clone()).collect();
        Ok(Quiz { title, name, codes, pools })
    }

    /// By entry. Other options do not make another puzzle, or a pupil could draw it twice.
    fn different_puzzles(self) -> BTreeMap<usize, Vec<&'a Dealt>> {
        let (mut entries, mut seen) = (BTreeMap::<_, Vec<_>>::new(), HashSet::new());
        for dealt in self.job.hands.iter().flat_map(|hand| &hand.dealt) {
            if seen.insert((dealt.entry, dealt.solved.given.to_string())) {
                entries.entry(dealt.entry).or_default().push(dealt);
            }
        }
        entries
    }

    fn item(self, name: String, dealt: &Dealt) -> Outcome<Item> {
        // An extra rule goes with the question, where a pupil who skips the box still sees it.
        let usual = Board { rules: Rules::Classic, ..dealt.solved.journey.board };
        let prompt = self.prompt(dealt)?;
        let (instruction, response) = self.on_screen_response(dealt)?;
        let mut stem = vec![self.rules(usual)?];
        stem.extend(prompt.blocks);
        stem.push(Block::Figures(prompt.figures));
        stem.extend(self.hint(dealt)?);
        stem.push(Block::Paragraph(instruction));
        Ok(Item { name, stem, response, feedback: self.feedback(dealt)? })
    }

    fn feedback(self, dealt: &Dealt) -> Outcome<Vec<Block>> {
        let mut blocks = self.working(dealt)?;
        if !dealt.solved.solution.values.is_empty() {
            let answer = self.answer(dealt)?;
            blocks
                .insert(0, Block::Answer(self.phrase("quiz.md#answer")?.followed_by(" ", answer)));
            blocks.push(Block::SmallPrint(self.how_checked(dealt)?));
        }
        Ok(blocks)
    }
}
