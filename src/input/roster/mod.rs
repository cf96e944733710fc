//! Class lists, as schools export them.
//!
//! `source` picks the tab or the separator, `layout` finds the headings and the rows under them,
//! `plan` says which column is which, and `pupils` reads the rows. Where a guess may be wrong,
//! `doubts` says so.

mod doubts;
pub(super) mod headings;
pub(crate) mod identity;
mod layout;
pub(super) mod names;
mod plan;
mod pupils;
mod source;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use crate::diagnostic::{Problem, Remedy, Result};
use crate::document::TextSize;
use crate::host::File;
pub(crate) use crate::input::table::plain_name;
use crate::input::table::{Filter, List, Row, tidy};
pub(crate) use {layout::open, plan::Plan, pupils::Reading};

/// How alike two names must be for one to be offered for the other.
const LIKENESS: f64 = 0.6;

/// Which part of a roster to read. A column is given by its heading, its number from 1 or its
/// letter. Whatever is not given is found from the file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Columns {
    /// The pupils' names. It may be several columns, joined by `+` or a comma.
    pub name: Option<String>,
    /// The pupils' IDs, or `none` to go by their names.
    pub id: Option<String>,
    /// The name of a workbook's tab.
    pub tab: Option<String>,
    /// A row must pass them all, except that one `=` for each column is enough.
    pub filters: Vec<Filter>,
    /// The numbers of the rows that are pupils, as a spreadsheet shows them.
    pub rows: Vec<RangeInclusive<usize>>,
}

/// A class list.
#[derive(Clone, Debug)]
pub struct Roster {
    pub(crate) pupils: Vec<Pupil>,
    summary: String,
    pub(crate) warnings: Vec<Problem>,
    /// The index of the one pupil who is wanted, after whom the files are named.
    pub(crate) picked: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    /// As printed.
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    /// As typed, which may be several.
    pub(crate) group: Option<String>,
    pub(crate) text_size: Option<TextSize>,
    pub(crate) language: Option<SheetLanguage>,
    /// Seeds this pupil's draws.
    pub(crate) identity: String,
}

/// A cell that names a language. Which there are depends on the templates, which come later.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetLanguage {
    pub(crate) typed: String,
    /// What to say, and where, if it is not understood.
    pub(crate) refusal: Problem,
}

impl SheetLanguage {
    pub(crate) fn new(list: &List, row: &Row, cell: &str) -> Self {
        let message = format!("a sheet cannot be made in “{cell}”");
        Self { typed: cell.to_owned(), refusal: list.table.problem(row, cell, message) }
    }
}

impl Roster {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 5 << 20;

    /// Reads CSV, TSV, one name a line, or an .xlsx, .xls or .ods workbook. Anything doubtful in it
    /// is among the warnings of a workbook that uses it.
    ///
    /// # Errors
    ///
    /// Every row that cannot be read, or that it is unclear which tab or column holds the names.
    pub fn read(file: &File, columns: &Columns) -> Result<Self> {
        let mut list = open(file, columns)?;
        if !columns.rows.is_empty() {
            list.choose(|number| columns.rows.iter().any(|rows| rows.contains(&number)));
        }
        let plan = Plan::of(&list, columns)?;
        list.filter(&columns.filters)?;
        Reading::of(&list, &plan).roster()
    }

    /// Says how many pupils were read, from which columns, and the first few names.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Only the pupil with this ID or name. `Sam Lee#2` is the second of that name.
    ///
    /// # Errors
    ///
    /// No pupil has it, or several do.
    pub fn only(self, name_or_id: &str) -> Result<Self> {
        let pupil = self.find(name_or_id)?;
        Ok(Self { picked: self.pupils.iter().position(|other| other == pupil), ..self })
    }

    /// The pupils who get a sheet.
    pub(crate) fn wanted(&self) -> &[Pupil] {
        self.picked.map_or(&self.pupils, |index| &self.pupils[index..=index])
    }

    fn find(&self, name_or_id: &str) -> Result<&Pupil, Problem> {
        let typed = tidy(name_or_id);
        let id = identity::of_id(&typed);
        if let Some(pupil) = self.pupils.iter().find(|pupil| pupil.identity == id) {
            return Ok(pupil);
        }
        let namesakes = self.named(&typed);
        if let [pupil] = namesakes[..] {
            return Ok(pupil);
        }
        if !namesakes.is_empty() {
            let choices = namesakes.iter().zip(1..).map(|(pupil, rank)| match &pupil.id {
                Some(id) => id.clone(),
                None => format!("{}#{rank}", pupil.name),
            });
            return Err(Problem::new(format!("{} pupils are called “{typed}”", namesakes.len()))
                .hint("pick one")
                .remedy(Remedy::Pupil(choices.collect())));
        }
        let ranked = typed.rsplit_once('#').and_then(|(name, rank)| {
            self.named(name).get(rank.parse::<usize>().ok()?.checked_sub(1)?).copied()
        });
        ranked.ok_or_else(|| {
            let hint = match self.nearest(&plain_name(&typed)) {
                Some(pupil) => format!("did you mean “{}”?", pupil.name),
                None => "give the pupil's full name or ID, as the roster has it".to_owned(),
            };
            Problem::new(format!("no pupil in the roster has the name or ID “{typed}”")).hint(hint)
        })
    }

    fn named(&self, name: &str) -> Vec<&Pupil> {
        let spellings = [Some(plain_name(name)), names::turned(name).as_deref().map(plain_name)];
        self.pupils
            .iter()
            .filter(|pupil| spellings.contains(&Some(plain_name(&pupil.name))))
            .collect()
    }

    fn nearest(&self, folded: &str) -> Option<&Pupil> {
        let likeness = |pupil: &Pupil| {
            let name = plain_name(&pupil.name);
            let forms = name.split(' ').chain([name.as_str()]);
            forms
                .map(|form| strsim::normalized_damerau_levenshtein(form, folded))
                .fold(0.0, f64::max)
        };
        let scored = self.pupils.iter().rev().map(|pupil| (likeness(pupil), pupil));
        let (score, pupil) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (score >= LIKENESS).then_some(pupil)
    }
}
