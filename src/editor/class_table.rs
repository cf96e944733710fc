//! A class list as the table that the teacher sees.

use serde::Serialize;

use super::problems::{self, ProblemView};
use crate::diagnostic::Problem;
use crate::host::File;
use crate::input::roster::review::{Choices, ShownRow, review};

#[derive(Serialize)]
pub(super) struct ClassTable {
    rows: Vec<ShownRow>,
    choices: Choices,
    problems: Vec<ProblemView>,
}

pub(super) fn class_table(file: &File, choices: Option<Choices>) -> ClassTable {
    let (rows, choices, problems) = match review(file, choices) {
        Ok(read) => {
            let warnings =
                |warnings: Vec<Problem>| warnings.into_iter().map(Problem::into_warning).collect();
            (
                read.rows,
                read.choices,
                read.roster.map_or_else(|error| error.problems, |roster| warnings(roster.warnings)),
            )
        }
        Err(error) => (Vec::new(), Choices::default(), error.problems),
    };
    ClassTable { rows, choices, problems: problems::shown(&problems, "", "") }
}
