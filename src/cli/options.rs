//! The flags that several commands share.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use num_traits::ToPrimitive;
use unicode_normalization::UnicodeNormalization;

use super::inputs::Inputs;
use super::terminal;
use crate::compose::Layout;
use crate::diagnostic::Result;
use crate::document::{Paper, TextSize};
use crate::generate::spec::MAX_VERSIONS;
use crate::generate::{Setup, Sheets};
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::input::read::{Word, whole};
use crate::input::roster::{self, Columns};

/// Reads a flag's value as a spec's would be read.
pub(super) fn word<T: Word>(typed: &str) -> Result<T, String> {
    T::from_word(typed).map_err(|problem| problem.hint.unwrap_or(problem.message))
}

pub(super) fn number<const LEAST: usize, const MOST: usize>(typed: &str) -> Result<usize, String> {
    let number = whole(typed)
        .ok()
        .and_then(|number| number.to_usize())
        .filter(|number| (LEAST..=MOST).contains(number));
    number.ok_or_else(|| format!("use a whole number from {LEAST} to {MOST}"))
}

fn search_limit(typed: &str) -> Result<SearchLimit, String> {
    whole(typed)
        .map(|limit| SearchLimit(limit.to_u64().unwrap_or(u64::MAX)))
        .map_err(|problem| problem.message)
}

#[derive(Args)]
pub(super) struct Limit {
    /// The most positions that a search may visit: pegs to the power of discs [default: 16,777,216]
    #[arg(long, value_name = "POSITIONS", value_parser = search_limit)]
    search_limit: Option<SearchLimit>,
}

impl Limit {
    pub(super) fn solver(&self) -> Solver {
        Solver::new(self.search_limit.unwrap_or_default(), terminal::progress())
    }
}

/// What decides the puzzles and their wording.
#[derive(Args)]
pub(super) struct Draws {
    /// Draw from this seed, in place of the spec's
    #[arg(long)]
    seed: Option<String>,
    /// Make this many different sheets
    #[arg(long, value_name = "N", value_parser = number::<1, MAX_VERSIONS>)]
    versions: Option<usize>,
    /// Include the entries for this group
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
    /// A folder of templates that override the built-in ones
    #[arg(long, value_name = "DIR")]
    pub(super) templates: Option<PathBuf>,
    #[command(flatten)]
    limit: Limit,
}

impl Draws {
    pub(super) fn solver(&self) -> Arc<Solver> {
        Arc::new(self.limit.solver())
    }

    pub(super) fn setup(&self, solver: &Arc<Solver>, inputs: &Inputs) -> Result<Setup> {
        Ok(Setup {
            seed: self.seed.as_ref().map(|seed| {
                Vec::from_iter(seed.split_ascii_whitespace()).join(" ").nfc().collect()
            }),
            sheets: Sheets::Versions(self.versions),
            group: self.group.clone(),
            templates: self
                .templates
                .as_ref()
                .map(|folder| inputs.templates(folder))
                .transpose()?
                .unwrap_or_default(),
            solver: Arc::clone(solver),
            warnings: Vec::new(),
        })
    }
}

/// How the pages look.
#[derive(Args)]
pub(super) struct PageFlags {
    /// The paper size, in place of the spec's
    #[arg(long, value_name = "a4|letter", value_parser = word::<Paper>)]
    paper: Option<Paper>,
    /// The size of body text, 9 to 36, in place of the spec's
    #[arg(long, value_name = "POINTS")]
    text_size: Option<TextSize>,
    /// A font for characters that the built-in ones lack (may be repeated)
    #[arg(long, value_name = "FILE")]
    pub(super) font: Vec<PathBuf>,
}

impl PageFlags {
    pub(super) fn layout(&self, duplex: bool) -> Layout {
        Layout { paper: self.paper, text_size: self.text_size, duplex }
    }
}

/// A class list, in place of versions.
#[derive(Args)]
#[command(next_help_heading = "A class")]
pub(super) struct ClassList {
    /// Make a sheet for each pupil in this list: CSV, TSV, .xlsx or one name a line
    #[arg(long, value_name = "FILE", conflicts_with = "versions")]
    roster: Option<PathBuf>,
    /// The column of names: a heading, a number or a letter, or two joined by +
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    name_column: Option<String>,
    /// The column of pupils' IDs, or none
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    id_column: Option<String>,
    /// Only this pupil ("Sam Lee#2" is the second of that name)
    #[arg(long, value_name = "NAME_OR_ID", requires = "roster", conflicts_with = "spares")]
    pub(super) student: Option<String>,
    /// Add this many sheets with no name
    #[arg(long, value_name = "N", requires = "roster", value_parser = number::<0, MAX_VERSIONS>)]
    spares: Option<usize>,
}

impl ClassList {
    /// Makes the order one for this class, if there is one.
    pub(super) fn apply_to(&self, setup: Setup, inputs: &Inputs) -> Result<Setup> {
        let Some(path) = &self.roster else { return Ok(setup) };
        let columns = Columns { name: self.name_column.clone(), id: self.id_column.clone() };
        let roster = roster::read(
            &path.display().to_string(),
            &inputs.bytes(path, roster::MOST_FILE_BYTES)?,
            &columns,
        )?;
        terminal::say(&roster.summary);
        let pupils = match &self.student {
            Some(student) => vec![roster.find(student)?.clone()],
            None => roster.pupils,
        };
        Ok(Setup {
            sheets: Sheets::Roster { pupils, spares: self.spares.unwrap_or(0) },
            warnings: roster.warnings,
            ..setup
        })
    }
}
