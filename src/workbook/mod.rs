//! The library's whole interface, beside the command line.

pub(crate) mod output;

use std::fmt;
use std::sync::Arc;

use crate::compose::Layout;
use crate::compose::answers::Answers;
use crate::diagnostic::{Error, Source};
use crate::document::markup::NoPictures;
use crate::export::File;
use crate::export::pdf::Fonts;
use crate::generate::{ClassSet, Setup, Sheets};
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::host::Progress;
use crate::locale::templates::Templates;
use crate::workbook::output::{Format, Part, Selection};

/// A spec whose puzzles have all been drawn, solved and verified.
pub struct Workbook {
    name: String,
    set: ClassSet,
}

impl Workbook {
    /// Reads and verifies a spec. `name` starts the names of the files that it renders, and stands
    /// for the spec in messages. No file is read, so the spec cannot use pictures.
    ///
    /// # Errors
    ///
    /// Every mistake in the spec, and any answer that fails verification.
    pub fn from_yaml(name: &str, yaml: &str) -> Result<Self, Error> {
        let solver = Arc::new(Solver::new(SearchLimit::default(), Progress::default()));
        let setup = Setup {
            seed: None,
            sheets: Sheets::Versions(None),
            group: None,
            templates: Templates::default(),
            solver,
            warnings: Vec::new(),
        };
        let source = Source::new(name, crate::input::decode::decode(name, yaml.as_bytes())?);
        Ok(Self {
            name: name.to_owned(),
            set: ClassSet::new(&source, Box::new(NoPictures), &setup)?,
        })
    }

    /// The answers, as `worksheet solve --json` prints them.
    ///
    /// # Errors
    ///
    /// An answer that cannot be put into words.
    pub fn answers_json(&self) -> Result<String, Error> {
        Ok(Answers::of(&self.set)?.to_json())
    }

    /// What the teacher should know before printing, such as one question giving another away.
    pub fn warnings(&self) -> Vec<String> {
        self.set.warnings.iter().map(|warning| warning.as_warning()).collect()
    }

    /// The files that `worksheet build` would write in this format.
    ///
    /// # Errors
    ///
    /// Something that cannot be set, such as a character that no font has.
    pub fn render(&self, format: Format) -> Result<Vec<File>, Error> {
        let (parts, fonts) = (&[Part::Worksheet, Part::Key], &Fonts::new(&[])?);
        Selection {
            name: &self.name,
            formats: &[format],
            parts,
            layout: Layout::default(),
            split: false,
            fonts,
        }
        .files(&self.set)
    }
}

impl fmt::Debug for Workbook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Workbook").field("name", &self.name).finish_non_exhaustive()
    }
}
