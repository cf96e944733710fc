//! The flags that several commands share.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;
use worksheet::{Columns, Filter, Options, Output, Paper, Problem, Roster, TextSize, parse_number};

use super::inputs::Inputs;
use super::{Result, terminal};

const MOST_VERSIONS: usize = Options::MOST_VERSIONS;

/// Reads a flag's value as a spec's would be read.
fn parsed<T: FromStr<Err = Problem>>(typed: &str) -> Result<T, String> {
    typed.parse().map_err(|problem: Problem| problem.hint.unwrap_or(problem.message))
}

pub(super) fn number<const LEAST: usize, const MOST: usize>(typed: &str) -> Result<usize, String> {
    let number = parse_number(typed).ok().and_then(|number| usize::try_from(number).ok());
    let number = number.filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| format!("use a whole number from {LEAST} to {MOST}"))
}

fn search_limit(typed: &str) -> Result<u64, String> {
    parse_number(typed).map_err(|problem| problem.message)
}

fn row_numbers(typed: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = typed.split_once(['-', '–']).unwrap_or((typed, typed));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give the rows' numbers, as in 2-20,23".to_owned()),
    }
}

#[derive(Args)]
pub(super) struct Limit {
    /// The most positions that a search may visit: pegs to the power of discs [default: 16,777,216]
    #[arg(long, value_name = "POSITIONS", value_parser = search_limit)]
    search_limit: Option<u64>,
}

impl Limit {
    pub(super) fn options(&self) -> Options {
        let mut options = Options::default();
        options.search_limit = self.search_limit.unwrap_or(options.search_limit);
        options
    }
}

/// What decides the puzzles and their wording.
#[derive(Args)]
pub(super) struct Draws {
    /// Draw from this seed, in place of the spec's
    #[arg(long)]
    seed: Option<String>,
    /// Make this many different sheets
    #[arg(long, value_name = "N", value_parser = number::<1, MOST_VERSIONS>)]
    versions: Option<usize>,
    /// Include the entries for this group
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// Print in this language, in place of the spec's: en-GB, en-US, es, fr, de, pl, uk or ar
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    /// A folder of templates that override the built-in ones
    #[arg(long, value_name = "DIR")]
    pub(super) templates: Option<PathBuf>,
    #[command(flatten)]
    pub(super) limit: Limit,
}

impl Draws {
    pub(super) fn options(&self, inputs: &Inputs) -> Result<Options> {
        self.apply_to(self.limit.options(), inputs)
    }

    pub(super) fn apply_to(&self, mut options: Options, inputs: &Inputs) -> Result<Options> {
        options.seed.clone_from(&self.seed);
        options.language.clone_from(&self.language);
        options.versions = self.versions;
        options.group.clone_from(&self.group);
        if let Some(folder) = &self.templates {
            options.templates = inputs.templates(folder)?;
        }
        Ok(options)
    }
}

/// How the pages look.
#[derive(Args)]
pub(super) struct PageFlags {
    /// The paper size, in place of the spec's
    #[arg(long, value_name = "a4|letter|a5", value_parser = parsed::<Paper>)]
    paper: Option<Paper>,
    /// The size of body text, 9 to 36, in place of the spec's
    #[arg(long, value_name = "POINTS", value_parser = parsed::<TextSize>)]
    text_size: Option<TextSize>,
    /// A font for characters that the built-in ones lack (may be repeated)
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

impl PageFlags {
    pub(super) fn output(&self, inputs: &Inputs) -> Result<Output> {
        let mut output = Output::default();
        (output.paper, output.text_size) = (self.paper, self.text_size);
        output.fonts = inputs.fonts(&self.font)?;
        Ok(output)
    }
}

/// A class list, in place of versions.
#[derive(Args)]
#[command(next_help_heading = "A class")]
pub(super) struct ClassList {
    /// Make a sheet for each pupil in this list: CSV, TSV, .xlsx, .xls, .ods or one name a line
    #[arg(long, value_name = "FILE", conflicts_with = "versions")]
    roster: Option<PathBuf>,
    /// The tab of the workbook that holds the class
    #[arg(long, value_name = "NAME", requires = "roster", allow_hyphen_values = true)]
    tab: Option<String>,
    /// Only the rows with this value, or with != only those without it (may be repeated)
    #[arg(long = "where", value_name = "COLUMN=VALUE", requires = "roster")]
    #[arg(value_parser = parsed::<Filter>)]
    filters: Vec<Filter>,
    /// Take exactly these rows for pupils, such as 2-20,23
    #[arg(long, value_name = "NUMBERS", requires = "roster")]
    #[arg(value_delimiter = ',', value_parser = row_numbers)]
    rows: Vec<RangeInclusive<usize>>,
    /// The column of names: a heading, a number or a letter, or several joined by +
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    name_column: Option<String>,
    /// The column of pupils' IDs, or none
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    id_column: Option<String>,
    /// Only this pupil ("Sam Lee#2" is the second of that name)
    #[arg(long, value_name = "NAME_OR_ID", requires = "roster", conflicts_with = "spares")]
    student: Option<String>,
    /// Add this many sheets with no name
    #[arg(long, value_name = "N", requires = "roster", value_parser = number::<0, MOST_VERSIONS>)]
    spares: Option<usize>,
}

impl ClassList {
    pub(super) fn apply_to(&self, mut options: Options, inputs: &Inputs) -> Result<Options> {
        let Some(path) = &self.roster else { return Ok(options) };
        let mut columns = Columns::default();
        (columns.name, columns.id) = (self.name_column.clone(), self.id_column.clone());
        (columns.tab, columns.filters) = (self.tab.clone(), self.filters.clone());
        columns.rows.clone_from(&self.rows);
        let roster = Roster::read(&inputs.file(path, Roster::MOST_BYTES)?, &columns)?;
        terminal::say(roster.summary());
        options.roster = Some(match &self.student {
            Some(student) => roster.only(student)?,
            None => roster,
        });
        options.spares = self.spares.unwrap_or(0);
        Ok(options)
    }
}
