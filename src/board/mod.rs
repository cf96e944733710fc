//! The playable board.

use crate::error::{Problem, Result};
use crate::job::Job;
use crate::output::File;

pub(crate) fn file(_job: &Job, _name: &str) -> Result<File> {
    Err(Problem::new("the board is not available yet").into())
}
