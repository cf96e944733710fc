//! The verdicts given so far, since in a large class many pupils give the same answer.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use crate::diagnostic::Outcome;
use crate::generate::Judge;
use crate::generate::draw::DrawnQuestion;
use crate::question::{Judgement, Typed};

/// All that a verdict depends on, where there are no options.
#[derive(PartialEq, Eq, Hash)]
struct Case<'a> {
    entry: usize,
    /// The address of the solved puzzle, which sheets share.
    puzzle: usize,
    language: &'a str,
    cells: Vec<String>,
}

#[derive(Default)]
pub(super) struct Precedents<'a>(Mutex<HashMap<Case<'a>, Judgement>>);

impl<'a> Precedents<'a> {
    /// `cells` has one for the whole answer, or one for each blank.
    pub(super) fn mark(
        &self,
        judge: Judge<'a>,
        drawn: &DrawnQuestion,
        cells: &[String],
    ) -> Outcome<Judgement> {
        let typed = if let [cell] = cells { Typed::Cell(cell) } else { Typed::Blanks(cells) };
        // Each sheet has options of its own.
        if !drawn.choices.is_empty() {
            return judge.mark(drawn, typed);
        }
        let case = Case {
            entry: drawn.entry,
            puzzle: Arc::as_ptr(&drawn.solved).addr(),
            language: judge.language(),
            cells: cells.to_vec(),
        };
        let known = || self.0.lock().expect("nothing panics while holding the lock");
        if let Some(judgement) = known().get(&case) {
            return Ok(judgement.clone());
        }
        let judgement = judge.mark(drawn, typed)?;
        known().insert(case, judgement.clone());
        Ok(judgement)
    }
}
