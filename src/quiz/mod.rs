//! Quizzes that mark themselves.

use crate::error::{Problem, Result};
use crate::job::Job;
use crate::output::File;

pub(crate) fn moodle(_job: &Job, _name: &str) -> Result<File> {
    Err(Problem::new("Moodle quizzes are not available yet").into())
}

pub(crate) fn qti(_job: &Job, _name: &str) -> Result<File> {
    Err(Problem::new("Canvas quizzes are not available yet").into())
}
