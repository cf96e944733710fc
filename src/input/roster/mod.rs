//! Class lists, as schools export them.
//!
//! A file becomes a `Spreadsheet` of text (`delimited`, `workbook`), then `columns` finds its
//! headings and columns, and `pupils` reads its rows.

mod columns;
mod delimited;
mod headings;
mod identity;
mod names;
mod pupils;
pub(crate) mod review;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod workbook;

use crate::diagnostic::{Problem, Remedy, Result, Source};
use crate::document::TextSize;
use crate::host::File;
use crate::input::decode::decode;
use columns::ColumnPlan;
pub(crate) use identity::fold;

const MOST_FILE_BYTES: usize = 5 << 20;
pub(crate) const MOST_PUPILS: usize = 10_000;
/// What the parts of an .xlsx file may unpack to.
pub(crate) const MOST_UNPACKED_BYTES: usize = 32 << 20;
/// Columns further right are not read.
pub(crate) const MOST_COLUMNS: usize = 256;
pub(crate) const MOST_NAME_LETTERS: usize = 200;

/// How alike two names must be for one to be offered for the other.
const LIKENESS: f64 = 0.6;

/// Which columns of a roster to read, each by its heading, its number from 1 or its letter. Any
/// that is not given is found from the headings.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Columns {
    /// The pupils' names. It may be two columns, joined by `+` or a comma.
    pub name: Option<String>,
    /// The pupils' IDs, or `none` to go by their names.
    pub id: Option<String>,
}

/// A class list.
#[derive(Clone, Debug)]
pub struct Roster {
    pub(crate) pupils: Vec<Pupil>,
    /// How many pupils were read, and from where.
    pub(crate) summary: String,
    pub(crate) warnings: Vec<Problem>,
    /// One pupil was picked from it, and the files are named after them.
    pub(crate) is_one_pupil: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pupil {
    /// As printed.
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) group: Option<String>,
    pub(crate) text_size: Option<TextSize>,
    /// Seeds this pupil's draws.
    pub(crate) identity: String,
}

fn read(name: &str, bytes: &[u8], columns: &Columns) -> Result<Roster> {
    let spreadsheet = cells(name, bytes, columns)?;
    pupils::read(&spreadsheet, &ColumnPlan::of(&spreadsheet, columns)?, |_, _| {})
}

fn cells(name: &str, bytes: &[u8], columns: &Columns) -> Result<spreadsheet::Spreadsheet> {
    if bytes.len() > MOST_FILE_BYTES {
        let message = format!("{name} is over {} MB in size", MOST_FILE_BYTES >> 20);
        return Err(Problem::new(message).hint(spreadsheet::JUST_THE_CLASS).into());
    }
    Ok(if workbook::is_workbook(bytes) {
        workbook::read(name, bytes, columns)?
    } else {
        let decoded = decode(name, bytes)?;
        let mut spreadsheet = delimited::read(&Source::new(name, decoded.text), columns)?;
        spreadsheet.warnings.extend(decoded.warning);
        spreadsheet
    })
}

impl Roster {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = MOST_FILE_BYTES;

    /// Reads CSV, TSV, an .xlsx workbook or one name a line. Anything doubtful in it is among the
    /// warnings of a workbook that uses it.
    ///
    /// # Errors
    ///
    /// Every row that cannot be read, or that it is unclear which column holds the names.
    pub fn read(file: &File, columns: &Columns) -> Result<Self> {
        read(&file.name, &file.bytes, columns)
    }

    /// A sentence that says how many pupils were read, and from which columns.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Only the pupil with this ID or name. `Sam Lee#2` is the second of that name.
    ///
    /// # Errors
    ///
    /// No pupil has it, or several do.
    pub fn only(self, name_or_id: &str) -> Result<Self> {
        let pupil = self.find(name_or_id)?.clone();
        Ok(self.kept_to(pupil))
    }

    pub(crate) fn kept_to(self, pupil: Pupil) -> Self {
        Self { pupils: vec![pupil], is_one_pupil: true, ..self }
    }

    fn find(&self, name_or_id: &str) -> Result<&Pupil, Problem> {
        let typed = names::tidy(name_or_id);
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
            let hint = match self.nearest(&fold(&typed)) {
                Some(pupil) => format!("did you mean “{}”?", pupil.name),
                None => "give the pupil's full name or ID, as the roster has it".to_owned(),
            };
            Problem::new(format!("no pupil in the roster has the name or ID “{typed}”")).hint(hint)
        })
    }

    fn named(&self, name: &str) -> Vec<&Pupil> {
        let spellings = [Some(fold(name)), names::turned(name).as_deref().map(fold)];
        self.pupils.iter().filter(|pupil| spellings.contains(&Some(fold(&pupil.name)))).collect()
    }

    fn nearest(&self, folded: &str) -> Option<&Pupil> {
        let likeness = |pupil: &Pupil| {
            let name = fold(&pupil.name);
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
