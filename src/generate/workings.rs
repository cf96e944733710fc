//! The worked solutions of the puzzles on the finished sheets.
//!
//! They are made after the last draw, so that they cannot affect what is drawn, and so that no time
//! goes on the candidates that were turned down.

use std::collections::{HashMap, HashSet};

use super::draw::{DrawnQuestion, DrawnSheet};
use super::spec::Spec;
use crate::diagnostic::{Error, Outcome, Problem, Result};
use crate::hanoi::solve::{Solver, Verified};
use crate::host::{Task, threads};
use crate::question::Working;

/// By the encoding of each puzzle's keys.
pub(crate) struct Workings(HashMap<String, Outcome<Verified<Working>>>);

impl Workings {
    /// Fails only if the solvers disagree. Any other problem, such as too little memory for a search
    /// that only the working needs, is kept for [`Self::of`]: the worksheet and the answers are
    /// sound without it.
    pub(super) fn new(spec: &Spec, sheets: &[DrawnSheet], solver: &Solver) -> Result<Self> {
        let mut seen = HashSet::new();
        let questions = sheets.iter().flat_map(|sheet| &sheet.questions);
        let keyed = questions.map(|question| (question.solved.given.encoded(), question));
        let distinct = Vec::from_iter(keyed.filter(|(key, _)| seen.insert(key.clone())));
        let work = |(key, DrawnQuestion { entry, solved, .. }): (String, &DrawnQuestion)| {
            let working = solver.verify(|inquiry| solved.puzzle.explain(&solved.journey, inquiry));
            (key, working.map_err(|problem| problem.at(&spec.entries[*entry].place)))
        };
        let workings =
            threads::map_with_progress(&*solver.host, Task::Solving, distinct.into_iter(), work);
        let problems = workings.iter().filter_map(|(_, working)| working.as_ref().err());
        Error::check(problems.filter(|problem| problem.is_disagreement()).cloned().collect())?;
        Ok(Self(workings.into_iter().collect()))
    }

    /// One for each entry that has a working which could not be made.
    pub(super) fn warnings(&self) -> Vec<Problem> {
        let failed = self.0.values().filter_map(|working| working.as_ref().err());
        let mut warnings = Vec::from_iter(failed.map(|problem| Problem {
            message: format!(
                "this worked solution is unchecked, so no key can be made: {}",
                problem.message
            ),
            ..problem.clone()
        }));
        let start = |problem: &Problem| problem.place.as_ref().map(|place| place.range.start);
        warnings.sort_by_key(|problem| (start(problem), problem.message.clone()));
        warnings.dedup_by_key(|problem| start(problem));
        warnings
    }

    /// The working of a question on one of the sheets.
    pub(crate) fn of(&self, question: &DrawnQuestion) -> Outcome<&Verified<Working>> {
        self.0[&question.solved.given.encoded()].as_ref().map_err(Problem::clone)
    }
}
