//! Noticing that a file has changed. It polls, as notifications are lost on shared drives and
//! whenever an editor saves by renaming.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use crate::cli::inputs::Inputs;

const INTERVAL: Duration = Duration::from_millis(150);
/// Files up to this size are also compared by their contents, as some drives keep coarse times.
const MOST_BYTES_READ: u64 = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    modified: Option<SystemTime>,
    bytes: u64,
    contents: u64,
}

impl Stamp {
    /// `None` if there is no such file.
    fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        let mut contents = DefaultHasher::new();
        if file.is_file() && file.len() <= MOST_BYTES_READ {
            fs::read(path).ok().hash(&mut contents);
        }
        Some(Self {
            modified: file.modified().ok(),
            bytes: file.len(),
            contents: contents.finish(),
        })
    }
}

#[derive(PartialEq, Eq)]
struct Snapshot {
    files: BTreeMap<PathBuf, Option<Stamp>>,
    templates_readable: bool,
}

pub(super) struct Watch<'a> {
    spec: &'a Path,
    templates: Option<&'a Path>,
    /// What the last build asked for, whether or not it was there.
    asked_for: Vec<PathBuf>,
    /// The files as the last build found them.
    built_from: Option<Snapshot>,
}

impl<'a> Watch<'a> {
    pub(super) fn new(spec: &'a Path, templates: Option<&'a Path>) -> Self {
        Self { spec, templates, asked_for: Vec::new(), built_from: None }
    }

    fn look(&self) -> Snapshot {
        // Loading the templates finds exactly the files that a build would use, new ones included.
        let templates = Inputs::default();
        let templates_readable =
            self.templates.is_none_or(|folder| templates.templates(folder).is_ok());
        let paths =
            [templates.paths(), self.asked_for.clone(), vec![self.spec.to_owned()]].concat();
        let files = paths.into_iter().map(|path| (path.clone(), Stamp::of(&path))).collect();
        Snapshot { files, templates_readable }
    }

    /// Runs a build, and learns what it reads. A save in the course of it still counts as a change.
    pub(super) fn during<T>(&mut self, build: impl FnOnce(&Inputs) -> T) -> T {
        let (started, before, inputs) = (SystemTime::now(), self.look(), Inputs::default());
        let built = build(&inputs);
        self.asked_for = inputs.paths();

        let (after, meanwhile) = (self.look(), started..=SystemTime::now());
        let untouched = |(path, stamp): (&PathBuf, &Option<Stamp>)| match before.files.get(path) {
            Some(earlier) => earlier == stamp,
            None => {
                !stamp.and_then(|stamp| stamp.modified).is_some_and(|at| meanwhile.contains(&at))
            }
        };
        let steady = after.templates_readable == before.templates_readable
            && after.files.iter().all(untouched);
        self.built_from = steady.then_some(after);
        built
    }

    /// Returns once the files have changed and then kept still, so that no half-saved one is read.
    pub(super) fn wait_for_change(&self) {
        let mut previous = None;
        loop {
            sleep(INTERVAL);
            let now = Some(self.look());
            if now != self.built_from && now == previous {
                return;
            }
            previous = now;
        }
    }
}
