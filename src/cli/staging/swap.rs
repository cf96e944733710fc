//! The steps of a write, each of which can be undone.
//!
//! Every old file is moved aside before any new one is moved in, so at no moment do old and new
//! stand side by side.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsStr;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use same_file::Handle;
use worksheet::{Error, Problem};

use super::area::{self, CLEARED, COMMITTED, NEW, OLD, StagingArea};
use super::{caseless, folder_of, io_problem};
use crate::cli::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Staging,
    Swapping,
}

/// Asked before each step. An error stops the write as if the step had failed.
pub(super) type Gate<'a> = &'a mut dyn FnMut(Phase) -> io::Result<()>;

pub(super) struct Changes<'a> {
    pub(super) files: &'a [(PathBuf, &'a [u8])],
    pub(super) remove: &'a [PathBuf],
    pub(super) inputs: &'a [PathBuf],
}

impl Changes<'_> {
    pub(super) fn run(&self, gate: Gate) -> Result<()> {
        let mut swap = Swap::new(gate);
        let Err(problem) = swap.perform(self) else {
            swap.areas.into_values().for_each(StagingArea::close);
            return Ok(());
        };
        Error::check([problem].into_iter().chain(swap.roll_back().err()).collect())
    }
}

enum Change {
    Marked(PathBuf),
    Moved { from: PathBuf, to: PathBuf },
}

pub(super) struct Swap<'a> {
    gate: Gate<'a>,
    new_folders: Vec<PathBuf>,
    /// By the real path of the folder that each serves.
    areas: BTreeMap<PathBuf, StagingArea>,
    changes: Vec<Change>,
}

/// A file to write or remove.
struct Destination<'a> {
    doing: &'static str,
    path: &'a Path,
    /// The real path of its folder.
    folder: PathBuf,
    name: &'a OsStr,
}

impl<'a> Swap<'a> {
    pub(super) fn new(gate: Gate<'a>) -> Self {
        Self { gate, new_folders: Vec::new(), areas: BTreeMap::new(), changes: Vec::new() }
    }

    pub(super) fn perform(&mut self, changes: &Changes) -> Result<(), Problem> {
        let mut targets = Vec::new();
        for (path, _) in changes.files {
            targets.push(self.target("write", path)?);
        }
        for path in changes.remove.iter().filter(|path| folder_of(path).is_dir()) {
            targets.push(self.target("remove", path)?);
        }
        let written = &targets[..changes.files.len()];
        check_distinct(written)?;
        check_replaceable(&targets, changes.inputs)?;

        for (target, (_, bytes)) in written.iter().zip(changes.files) {
            let staged = self.kept(target, NEW);
            self.step(Phase::Staging, || fs::write(staged, bytes)).map_err(target.problem())?;
        }
        for target in &targets {
            if target.path.symlink_metadata().is_ok() {
                self.rename(target.path, &self.kept(target, OLD)).map_err(target.problem())?;
            }
        }
        for mark in [CLEARED, COMMITTED] {
            let marks: Vec<_> = self.areas.values().map(|area| area.path.join(mark)).collect();
            for path in marks {
                self.step(Phase::Swapping, || fs::write(&path, ""))
                    .map_err(|error| io_problem("write in", folder_of(folder_of(&path)), &error))?;
                self.changes.push(Change::Marked(path));
            }
        }
        for target in written {
            self.rename(&self.kept(target, NEW), target.path).map_err(target.problem())?;
        }
        Ok(())
    }

    fn step<T>(&mut self, phase: Phase, act: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        (self.gate)(phase)?;
        act()
    }

    /// Makes a file's folder ready.
    fn target<'p>(
        &mut self,
        doing: &'static str,
        path: &'p Path,
    ) -> Result<Destination<'p>, Problem> {
        let problem = |error| io_problem(doing, path, &error);
        let name = path.file_name().ok_or_else(|| problem(ErrorKind::IsADirectory.into()))?;
        let folder = self.prepare(folder_of(path)).map_err(problem)?;
        Ok(Destination { doing, path, folder, name })
    }

    fn prepare(&mut self, folder: &Path) -> io::Result<PathBuf> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        for missing in folder.ancestors().take_while(is_missing).collect::<Vec<_>>().iter().rev() {
            match self.step(Phase::Staging, || fs::create_dir(missing)) {
                Ok(()) => self.new_folders.push(missing.into()),
                Err(error) if error.kind() == ErrorKind::AlreadyExists && missing.is_dir() => {}
                Err(error) => return Err(error),
            }
        }
        let real = folder.canonicalize()?;
        if !self.areas.contains_key(&real) {
            area::recover(&real)?;
            let area = self.step(Phase::Staging, || StagingArea::open(&real))?;
            self.areas.insert(real.clone(), area);
        }
        Ok(real)
    }

    fn kept(&self, target: &Destination, age: &str) -> PathBuf {
        self.areas[&target.folder].path.join(age).join(target.name)
    }

    fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        self.step(Phase::Swapping, || fs::rename(from, to))?;
        self.changes.push(Change::Moved { from: from.into(), to: to.into() });
        Ok(())
    }

    /// Stops at the first change that cannot be undone, which leaves things as a kill would.
    fn roll_back(self) -> Result<(), Problem> {
        for change in self.changes.iter().rev() {
            let (path, undone) = match change {
                Change::Marked(path) => (path, fs::remove_file(path)),
                Change::Moved { from, to } => (to, fs::rename(to, from)),
            };
            undone.map_err(|error| {
                io_problem("put back", path, &error)
                    .hint("some files are missing for now; the next run will put that right")
            })?;
        }
        self.areas.into_values().for_each(StagingArea::close);
        for folder in self.new_folders.iter().rev() {
            // One that somebody else has begun to use stays.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

impl Destination<'_> {
    fn problem(&self) -> impl Fn(io::Error) -> Problem {
        |error| io_problem(self.doing, self.path, &error)
    }
}

fn check_distinct(targets: &[Destination]) -> Result<(), Problem> {
    let mut seen = HashSet::new();
    for target in targets {
        if !seen.insert(caseless(target.folder.join(target.name).as_os_str())) {
            let message = format!("two files would both be written to {}", target.path.display());
            return Err(
                Problem::new(message).hint("give the specs names that differ in their letters")
            );
        }
    }
    Ok(())
}

fn check_replaceable(targets: &[Destination], inputs: &[PathBuf]) -> Result<(), Problem> {
    // Opening anything but a plain file, such as a pipe, could wait for ever.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    // An open file cannot be told from others without keeping it open, and there may be thousands
    // of inputs. So only those of the right size are opened.
    let size = |path: &Path| path.metadata().ok().map(|found| found.len());
    let mut by_size: BTreeMap<u64, Vec<&Path>> = BTreeMap::new();
    for input in inputs {
        if let Some(size) = size(input) {
            by_size.entry(size).or_default().push(input);
        }
    }
    for target in targets {
        if target.path.is_dir() {
            return Err(target.problem()(ErrorKind::IsADirectory.into()));
        }
        let Some(suspects) = size(target.path).and_then(|size| by_size.get(&size)) else {
            continue;
        };
        let Some(file) = open(target.path) else { continue };
        if let Some(input) = suspects.iter().find(|input| open(input).as_ref() == Some(&file)) {
            let (doing, path, input) = (target.doing, target.path.display(), input.display());
            return Err(Problem::new(format!("will not {doing} {path}: it is your own {input}"))
                .hint("rename that file, or choose another folder with --out"));
        }
    }
    Ok(())
}
