//! Reading the user's files, and remembering them so that none is ever overwritten.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::staging::io_problem;
use crate::diagnostic::{Problem, Result, Source};
use crate::document::markup::Pictures;
use crate::export::pdf::Fonts;
use crate::generate::{ClassSet, Setup};
use crate::input::decode::decode;
use crate::input::yaml;
use crate::locale::templates::Templates;

const MOST_TEMPLATE_BYTES: usize = 1 << 20;
const MOST_PICTURE_BYTES: usize = 20 << 20;
const MOST_FONT_BYTES: usize = 200 << 20;
/// A language's `kinds` folder is as deep as templates go.
const TEMPLATE_DEPTH: usize = 2;

/// Clones share one record.
#[derive(Clone, Default)]
pub(super) struct Inputs(Arc<Mutex<Vec<PathBuf>>>);

/// What a spec's output files are named after.
pub(super) fn spec_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// The files in a folder and up to `depth` folders down, in order, but for hidden ones.
pub(super) fn files_under(folder: &Path, depth: usize) -> Result<Vec<PathBuf>, Problem> {
    let unreadable = |error| io_problem("read", folder, &error);
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        // A link to a folder is not followed, as it may lead in a circle.
        if entry.file_type().map_err(unreadable)?.is_dir() {
            files.extend(
                depth
                    .checked_sub(1)
                    .map(|depth| files_under(&entry.path(), depth))
                    .transpose()?
                    .unwrap_or_default(),
            );
        } else {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

impl Inputs {
    fn record(&self) -> MutexGuard<'_, Vec<PathBuf>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Every file that has been asked for.
    pub(super) fn paths(&self) -> Vec<PathBuf> {
        self.record().clone()
    }

    pub(super) fn bytes(&self, path: &Path, most: usize) -> Result<Vec<u8>, Problem> {
        self.record().push(path.to_owned());
        if path.is_dir() {
            return Err(Problem::new(format!("{} is a folder, not a file", path.display()))
                .hint("name a file inside it"));
        }
        let mut bytes = Vec::new();
        let read = fs::File::open(path)
            .and_then(|file| file.take(most as u64 + 1).read_to_end(&mut bytes));
        if read.map_err(|error| io_problem("read", path, &error))? > most {
            let message =
                format!("{} is larger than the limit of {} MB", path.display(), most >> 20);
            return Err(
                Problem::new(message).hint("check that it is the right file, or make it smaller")
            );
        }
        Ok(bytes)
    }

    pub(super) fn text(&self, path: &Path, most: usize) -> Result<Arc<Source>, Problem> {
        let name = path.display().to_string();
        Ok(Source::new(&name, decode(&name, &self.bytes(path, most)?)?))
    }

    pub(super) fn set(&self, spec: &Path, setup: &Setup) -> Result<ClassSet> {
        let folder =
            spec.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let pictures =
            SpecFolder { folder: folder.to_owned(), inputs: self.clone(), read: Mutex::default() };
        ClassSet::new(&self.text(spec, yaml::MOST_FILE_BYTES)?, Box::new(pictures), setup)
    }

    pub(super) fn templates(&self, folder: &Path) -> Result<Templates> {
        let mut overrides = BTreeMap::new();
        for path in files_under(folder, TEMPLATE_DEPTH)?
            .into_iter()
            .filter(|path| has_extension(path, &["md", "html", "css", "js", "yaml"]))
        {
            let parts = Vec::from_iter(
                path.strip_prefix(folder)
                    .unwrap_or(&path)
                    .iter()
                    .map(|part| part.to_string_lossy()),
            );
            overrides.insert(parts.join("/"), self.text(&path, MOST_TEMPLATE_BYTES)?.text.clone());
        }
        Ok(Templates::new(&folder.display().to_string(), overrides))
    }

    pub(super) fn fonts(&self, paths: &[PathBuf]) -> Result<Fonts> {
        let font =
            |path: &PathBuf| Ok((path.display().to_string(), self.bytes(path, MOST_FONT_BYTES)?));
        Fonts::new(&paths.iter().map(font).collect::<Result<Vec<_>>>()?)
    }
}

/// A spec's pictures, which must lie within its own folder.
struct SpecFolder {
    folder: PathBuf,
    inputs: Inputs,
    /// Every sheet asks for the same ones.
    read: Mutex<BTreeMap<String, Result<Vec<u8>, String>>>,
}

impl SpecFolder {
    fn load(&self, name: &str) -> Result<Vec<u8>, String> {
        let path = self.folder.join(name);
        let (Ok(real), Ok(folder)) = (path.canonicalize(), self.folder.canonicalize()) else {
            self.inputs.record().push(path);
            return Err("there is no such file beside the spec".to_owned());
        };
        if !real.starts_with(folder) {
            return Err("it is a link to a file outside the spec's folder".to_owned());
        }
        self.inputs.bytes(&path, MOST_PICTURE_BYTES).map_err(|problem| problem.message)
    }
}

impl Pictures for SpecFolder {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        self.read
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(name.to_owned())
            .or_insert_with(|| self.load(name))
            .clone()
    }
}
