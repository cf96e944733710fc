//! A roster as a table in which the teacher can see, and change, how it was read.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::columns::{ColumnPlan, NameColumns, split_at_header};
use super::spreadsheet::Row;
use super::{Columns, Roster, cells, pupils};
use crate::diagnostic::{Problem, Remedy, Result};
use crate::host::File;

/// Which column is which, counted from 0, and which rows are pupils.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Choices {
    /// One column, or the first names' and then the surnames'.
    pub(crate) name: Vec<usize>,
    pub(crate) id: Option<usize>,
    pub(crate) group: Option<usize>,
    pub(crate) text_size: Option<usize>,
    /// By number.
    pub(crate) rows: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShownRow {
    pub(crate) number: usize,
    cells: Vec<String>,
    pub(crate) is_heading: bool,
    /// The pupil's name, as it will be on their sheet.
    pub(crate) printed: Option<String>,
}

pub(crate) struct Review {
    pub(crate) rows: Vec<ShownRow>,
    pub(crate) choices: Choices,
    pub(crate) roster: Result<Roster>,
}

impl Choices {
    fn found_by(plan: &ColumnPlan, rows: Vec<usize>) -> Self {
        let name = match plan.name {
            NameColumns::Whole(column) => vec![column],
            NameColumns::Parts { given, family } => vec![given, family],
        };
        Self { name, id: plan.id, group: plan.group, text_size: plan.text_size, rows }
    }

    fn plan<'a>(
        &self,
        header: Option<&'a Row>,
        body: &'a [Row],
    ) -> Result<ColumnPlan<'a>, Problem> {
        let name = match self.name[..] {
            [column] => NameColumns::Whole(column),
            [given, family] => NameColumns::Parts { given, family },
            _ => {
                let problem = Problem::new("no column has been chosen for the pupils' names");
                return Err(problem.hint("pick one").remedy(Remedy::Columns));
            }
        };
        let Self { id, group, text_size, .. } = *self;
        Ok(ColumnPlan {
            titles: &[],
            header,
            body,
            name,
            id,
            id_is_doubtful: false,
            group,
            text_size,
            rows_are_chosen: true,
        })
    }
}

/// With no choices, it is read as the command would read it. Fails only if there is no table.
pub(crate) fn review(file: &File, choices: Option<Choices>) -> Result<Review> {
    let columns = Columns::default();
    let spreadsheet = cells(&file.name, &file.bytes, &columns)?;
    let (_, mut header, body) = split_at_header(&spreadsheet, &columns);
    let mut names = HashMap::new();
    let mut read = |plan: &ColumnPlan| {
        pupils::read(&spreadsheet, plan, |row, pupil| {
            drop(names.insert(row.number, pupil.name.clone()))
        })
    };
    let (choices, roster) = match choices {
        Some(choices) => {
            let chosen: HashSet<usize> = choices.rows.iter().copied().collect();
            header = header.filter(|row| !chosen.contains(&row.number));
            let body = Vec::from_iter(
                spreadsheet.rows.iter().filter(|row| chosen.contains(&row.number)).cloned(),
            );
            let roster =
                choices.plan(header, &body).map_err(Into::into).and_then(|plan| read(&plan));
            (choices, roster)
        }
        None => {
            let mut rows = Vec::from_iter(body.iter().map(|row| row.number));
            match ColumnPlan::of(&spreadsheet, &columns) {
                Ok(plan) => {
                    let roster = read(&plan);
                    let errors =
                        roster.as_ref().err().into_iter().flat_map(|error| &error.problems);
                    let unsound: HashSet<_> =
                        errors.filter_map(|problem| Some(problem.row? as usize)).collect();
                    rows.retain(|row| names.contains_key(row) || unsound.contains(row));
                    (Choices::found_by(&plan, rows), roster)
                }
                Err(problem) => (Choices { rows, ..Choices::default() }, Err(problem.into())),
            }
        }
    };
    let shown = |row: &Row| ShownRow {
        number: row.number,
        cells: row.cells.clone(),
        is_heading: header.is_some_and(|header| header.number == row.number),
        printed: names.get(&row.number).cloned(),
    };
    Ok(Review { rows: spreadsheet.rows.iter().map(shown).collect(), choices, roster })
}
