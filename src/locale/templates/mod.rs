//! The files under `templates/`: built in, and overridden one at a time.

mod built_in;
mod problem;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use tera::{Context, Tera};

use super::Phrasebook;
use super::language::ROOT;
use crate::diagnostic::{Problem, Result, Source};
use crate::document::markup;
use crate::host::File;
use crate::input::decode::decode;
use crate::input::read::same_language;
pub(crate) use problem::problem;

type Sources = BTreeMap<String, Arc<Source>>;

/// Line endings depend on the editor and on Git's settings, and must not reach the output.
fn source(folder: &str, path: &str, text: &str) -> Arc<Source> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
    Source::new(located(folder, path), text)
}

fn located(folder: &str, path: &str) -> String {
    format!("{}/{path}", folder.trim_end_matches(['/', '\\']))
}

/// The wording and the page shells: those built in, with any that the teacher overrides. Paths are
/// relative to the templates' folder, with `/` on every system.
#[derive(Clone, Debug, Default)]
pub struct Templates {
    overrides: Arc<Sources>,
    /// English is the only language that is built in, and the only one whose conventions are known.
    are_as_first_released: bool,
    /// Each page shell that has been used, compiled.
    shells: Arc<Mutex<BTreeMap<String, Arc<Tera>>>>,
    /// Each language's wording that has been used, compiled, by its tag as typed.
    wordings: Arc<Mutex<BTreeMap<Option<String>, Arc<Phrasebook>>>>,
}

impl Templates {
    /// With these files, each named by its path, over the built-in ones. Messages say that they
    /// are in `folder`.
    ///
    /// # Errors
    ///
    /// A file that is not text. A mistake within a template is found when it is used.
    pub fn new(folder: &str, files: &[File]) -> Result<Self> {
        let read = |file: &File| {
            let text = decode(&located(folder, &file.name), &file.bytes)?.text;
            Ok((file.name.clone(), source(folder, &file.name, &text)))
        };
        let overrides = Arc::new(files.iter().map(read).collect::<Result<_>>()?);
        Ok(Self { overrides, ..Self::default() })
    }

    /// The built-in templates, to copy and edit.
    pub fn built_in_files() -> Vec<File> {
        let file = |path| Some(File::new(path, built_in::get(path)?.text.as_str()));
        built_in::paths().filter_map(file).collect()
    }

    /// The same overrides as the first release saw them, which left the rest of a language English.
    pub(crate) fn as_first_released(&self) -> Self {
        let overrides = Arc::clone(&self.overrides);
        Self { overrides, are_as_first_released: true, ..Self::default() }
    }

    pub(super) fn are_as_first_released(&self) -> bool {
        self.are_as_first_released
    }

    fn has_built_in(&self, path: &str) -> bool {
        let is_english = || path.split_once('/').is_none_or(|(tag, _)| same_language(tag, ROOT));
        !self.are_as_first_released || is_english()
    }

    pub(super) fn are_built_in(&self) -> bool {
        self.overrides.is_empty()
    }

    pub(crate) fn built_in_paths() -> impl Iterator<Item = &'static str> {
        built_in::paths()
    }

    pub(crate) fn built_in(&self, path: &str) -> Option<Arc<Source>> {
        self.has_built_in(path).then(|| built_in::get(path))?
    }

    pub(crate) fn overridden(&self, path: &str) -> Option<Arc<Source>> {
        self.overrides.get(path).cloned()
    }

    pub(crate) fn source(&self, path: &str) -> Option<Arc<Source>> {
        self.overridden(path).or_else(|| self.built_in(path))
    }

    pub(crate) fn paths(&self) -> Vec<String> {
        let mut paths = BTreeSet::from_iter(self.overrides.keys().cloned());
        paths.extend(built_in::paths().filter(|path| self.has_built_in(path)).map(str::to_owned));
        paths.into_iter().collect()
    }

    /// `tag` is a language as the spec names it, or `None` for the default.
    pub(crate) fn phrasebook(&self, tag: Option<&str>) -> Result<Arc<Phrasebook>, Problem> {
        let mut wordings = self.wordings.lock().unwrap_or_else(PoisonError::into_inner);
        let key = tag.map(str::to_owned);
        if let Some(phrasebook) = wordings.get(&key) {
            return Ok(Arc::clone(phrasebook));
        }
        let phrasebook = Arc::new(Phrasebook::new(self, tag)?);
        wordings.insert(key, Arc::clone(&phrasebook));
        Ok(phrasebook)
    }

    /// Fills in a top-level template such as `page.html`, escaping values to suit its format.
    pub(crate) fn shell(&self, path: &str, context: &Context) -> Result<String> {
        Ok(self.compiled(path)?.render(path, context).map_err(|error| self.problem(&error))?)
    }

    fn compiled(&self, path: &str) -> Result<Arc<Tera>, Problem> {
        let mut shells = self.shells.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tera) = shells.get(path) {
            return Ok(Arc::clone(tera));
        }
        let mut tera = Tera::new();
        if path.ends_with(".md") {
            tera.set_escape_fn(|text, out| out.write_all(markup::escape(text).as_bytes()));
        } else if path.ends_with(".tex") {
            // How a character is written depends on the engine, so its values come ready.
            tera.set_escape_fn(|text, out| out.write_all(text.as_bytes()));
        }
        // Every name ends in this, so a value is escaped in an included file too.
        tera.autoescape_on([""]);
        let files = self.reached_from(path);
        tera.add_raw_templates(files.iter().map(|(path, source)| (path, &source.text)))
            .map_err(|error| self.problem(&error))?;
        let tera = Arc::new(tera);
        shells.insert(path.to_owned(), Arc::clone(&tera));
        Ok(tera)
    }

    /// A file and the top-level files that it names in quotes, and so on. A teacher's notes in the
    /// same folder need not be sound templates.
    fn reached_from(&self, path: &str) -> Sources {
        let mut unseen = self.paths();
        unseen.retain(|other| !other.contains('/') && other != path);
        let (mut reached, mut waiting) = (Sources::new(), vec![path.to_owned()]);
        while let Some(path) = waiting.pop() {
            let Some(source) = self.source(&path) else { continue };
            waiting.extend(unseen.extract_if(.., |name| {
                ['"', '\'', '`'].iter().any(|q| source.text.contains(&format!("{q}{name}{q}")))
            }));
            reached.insert(path, source);
        }
        reached
    }

    fn problem(&self, error: &tera::Error) -> Problem {
        problem(error, |name| Some((self.source(name)?, 0)))
    }
}
