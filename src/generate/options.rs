//! What decides the puzzles and their wording, beside the spec.

use std::fmt;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::draw::Class;
use super::spec::MAX_VERSIONS;
use crate::diagnostic::english::grouped;
use crate::diagnostic::{Outcome, Problem};
use crate::document::{PictureCache, Pictures};
use crate::hanoi::solve::{SearchCache, SearchLimit, Solver};
use crate::host::Host;
use crate::input::roster::Roster;
use crate::locale::templates::Templates;

/// What decides a workbook's puzzles and their wording, beside its spec.
///
/// It also keeps finished searches and decoded pictures, and shares them with its clones. So using
/// one again, for another spec or after an edit, is quicker than starting from the default.
#[derive(Clone)]
pub struct Options {
    /// In place of the spec's seed.
    pub seed: Option<String>,
    /// How many different sheets to make, in place of the spec's number. A roster overrides it.
    pub versions: Option<usize>,
    /// Makes a sheet for each of these pupils.
    pub roster: Option<Roster>,
    /// How many sheets with no name to add to the roster's.
    pub spares: usize,
    /// The group of every sheet to which the roster gives none.
    pub group: Option<String>,
    /// The language to print in, in place of the spec's. The spec is still read in its own.
    pub language: Option<String>,
    /// The wording and the page shells.
    pub templates: Templates,
    /// The most positions that one search may visit: pegs to the power of discs.
    pub search_limit: u64,
    searches: Arc<SearchCache>,
    pictures: Arc<PictureCache>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: None,
            versions: None,
            roster: None,
            spares: 0,
            group: None,
            language: None,
            templates: Templates::default(),
            search_limit: SearchLimit::default().0,
            searches: Arc::default(),
            pictures: Arc::default(),
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Options");
        fields.field("seed", &self.seed).field("versions", &self.versions).finish_non_exhaustive()
    }
}

impl Options {
    /// The most versions, or spares, that may be asked for.
    pub const MOST_VERSIONS: usize = MAX_VERSIONS;

    pub(crate) fn solver(&self, host: Arc<dyn Host>) -> Solver {
        Solver::new(SearchLimit(self.search_limit), host, Arc::clone(&self.searches))
    }

    pub(super) fn pictures(&self, host: Arc<dyn Host>) -> Pictures {
        Pictures::new(host, Arc::clone(&self.pictures))
    }

    /// The seed as a spec's would be read, so that the same text draws the same puzzles.
    pub(super) fn seed(&self) -> Option<String> {
        let words = Vec::from_iter(self.seed.as_ref()?.split_ascii_whitespace());
        Some(words.join(" ").nfc().collect())
    }

    /// Who gets a sheet. `usual` is the spec's own number of versions.
    pub(super) fn class(&self, usual: usize) -> Outcome<Class> {
        let (group, versions) = (self.group.as_deref(), self.versions.unwrap_or(usual));
        let out_of_range = |number: usize, what: &str, least: usize| {
            let hint = format!("ask for {least} to {}", grouped(&MAX_VERSIONS.into()));
            Err(Problem::new(format!("{number} {what} cannot be made")).hint(hint))
        };
        match &self.roster {
            Some(_) if self.spares > MAX_VERSIONS => out_of_range(self.spares, "spares", 0),
            Some(roster) => Ok(Class::of_pupils(roster.wanted(), self.spares, group)),
            None if (1..=MAX_VERSIONS).contains(&versions) => {
                Ok(Class::of_versions(versions, group))
            }
            None => out_of_range(versions, "versions", 1),
        }
    }
}
