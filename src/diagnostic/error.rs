//! Every problem that stopped the work.

use std::fmt;

use super::{Problem, Result};

/// Everything that stopped the work. It prints as a report for the teacher: each mistake with its
/// file, its line and a hint.
#[derive(Clone, Debug)]
pub struct Error {
    pub(crate) problems: Vec<Problem>,
}

/// More than this is a wall of text, and most of it follows from the first few.
const MOST_PROBLEMS_SHOWN: usize = 50;

impl Error {
    /// Whether the input was sound, but an answer disagreed with `expect` or one solver with the
    /// other.
    pub fn is_disagreement(&self) -> bool {
        self.problems.iter().all(Problem::is_disagreement)
    }

    /// Each problem, in reading order.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Every value, unless any of the results is an error.
    ///
    /// # Errors
    ///
    /// The problems of all the results together, in reading order, each once.
    pub fn gather<T, E: Into<Self>>(
        results: impl IntoIterator<Item = Result<T, E>>,
    ) -> Result<Vec<T>> {
        let (mut values, mut problems) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok(value) => values.push(value),
                Err(error) => problems.extend(error.into().problems),
            }
        }
        Self::check(problems).map(|()| values)
    }

    /// Succeeds if there are no problems.
    ///
    /// # Errors
    ///
    /// The problems, in reading order, each once.
    pub fn check(mut problems: Vec<Problem>) -> Result<()> {
        let order = |problem: &Problem| {
            let place = problem.place.as_ref();
            (
                place.map(|place| (place.source.name.clone(), place.range.start)),
                problem.message.clone(),
            )
        };
        problems.sort_by_cached_key(order);
        problems.dedup_by_key(|problem| order(problem));
        if problems.is_empty() { Ok(()) } else { Err(Self { problems }) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = self.problems.iter().take(MOST_PROBLEMS_SHOWN);
        let mut reports: Vec<String> = shown.map(Problem::to_string).collect();
        if self.problems.len() > MOST_PROBLEMS_SHOWN {
            reports.push(format!("…and {} more.", self.problems.len() - MOST_PROBLEMS_SHOWN));
        }
        f.write_str(&reports.join("\n\n"))
    }
}

impl std::error::Error for Error {}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}
