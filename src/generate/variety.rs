//! The random questions on which many pupils have the same answer.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::ClassSet;

/// Up to this many different answers is few, if there are at least twice as many sheets.
const FEW: usize = 4;
/// Among fewer sheets, a shared answer is mere chance.
const LEAST_SHEETS: usize = 4;

#[derive(Serialize)]
pub(crate) struct FewAnswers {
    /// Its entry's index in the spec.
    pub(crate) entry: usize,
    /// On the first sheet that has it.
    pub(crate) number: usize,
    pub(crate) sheets: usize,
    pub(crate) answers: usize,
    /// How many sheets have the commonest answer.
    pub(crate) sharing: usize,
}

impl ClassSet {
    /// An entry with a `count` is named once, by its first such question.
    pub(crate) fn few_answers(&self) -> Vec<FewAnswers> {
        let mut tallies = BTreeMap::<_, (usize, HashMap<_, usize>)>::new();
        for sheet in &self.sheets {
            let numbered = Vec::from_iter((1..).zip(&sheet.questions));
            let entries = numbered.chunk_by(|(_, one), (_, next)| one.entry == next.entry);
            for (copy, &(number, drawn)) in entries.flat_map(|copies| copies.iter().enumerate()) {
                let question = self.spec.entries[drawn.entry].question();
                let answers = drawn.solved.solution.answers();
                if question.is_some_and(|question| question.is_random()) && !answers.is_empty() {
                    let tally = tallies.entry((drawn.entry, copy));
                    *tally.or_insert((number, HashMap::new())).1.entry(answers).or_default() += 1;
                }
            }
        }
        let few = tallies.into_iter().filter_map(|((entry, _), (number, tally))| {
            let (sheets, answers) = (tally.values().sum(), tally.len());
            let sharing = tally.into_values().max()?;
            let is_few = (answers <= FEW && 2 * answers <= sheets) || 2 * sharing > sheets;
            (is_few && sheets >= LEAST_SHEETS).then_some(FewAnswers {
                entry,
                number,
                sheets,
                answers,
                sharing,
            })
        });
        let mut few = Vec::from_iter(few);
        few.dedup_by_key(|question| question.entry);
        few
    }
}
