//! The steps of a write, each of which can be undone.
//!
//! Every old file is moved aside before any new one is moved in, so at no moment do old and new
//! stand side by side.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use worksheet::Problem;

use super::area::{self, CLEARED, COMMITTED, NEW, OLD, StagingArea};
use super::lock::FolderLock;
use super::{caseless, folder_of, io_problem};

/// Asked before each step. An error stops the write as if the step had failed.
pub(super) type Gate<'a> = &'a mut (dyn FnMut() -> io::Result<()> + Send);

/// Something done to a folder. Each `usize` is the index of a target or of an area.
enum Change {
    MovedAside(usize),
    Marked(usize, &'static str),
    MovedIn(usize),
}

pub(super) struct Swap<'a> {
    gate: Gate<'a>,
    lock: Option<FolderLock>,
    new_folders: Vec<PathBuf>,
    areas: Vec<StagingArea>,
    /// Each area's index, by the real path of the folder that it serves, and by each other path.
    area_of: HashMap<PathBuf, usize>,
    targets: Vec<Destination>,
    /// The area and the caseless name of each file to write.
    taken: HashSet<(usize, String)>,
    changes: Vec<Change>,
    is_committed: bool,
}

/// A file to write or remove.
struct Destination {
    doing: &'static str,
    path: PathBuf,
    area: usize,
}

impl<'a> Swap<'a> {
    pub(super) fn new(gate: Gate<'a>) -> Self {
        Self {
            gate,
            lock: None,
            new_folders: Vec::new(),
            areas: Vec::new(),
            area_of: HashMap::new(),
            targets: Vec::new(),
            taken: HashSet::new(),
            changes: Vec::new(),
            is_committed: false,
        }
    }

    /// Waits until no other build is using the folder, and keeps them out until this is closed.
    pub(super) fn lock(&mut self, folder: &Path) -> Result<(), Problem> {
        let mut has_waited = false;
        while self.lock.is_none() {
            let lock = self.create(folder).and_then(|()| FolderLock::take(folder, &mut has_waited));
            self.lock = lock.map_err(|error| io_problem("write in", folder, &error))?;
        }
        Ok(())
    }

    pub(super) fn begin(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let target = self.target("write", path)?;
        if !self.taken.insert((target.area, caseless(path.file_name().unwrap_or_default()))) {
            return Err(Problem::new(format!(
                "two files would both be written to {}",
                path.display()
            ))
            .hint("give the specs names that differ in their letters"));
        }
        let staged = self.kept(&target, NEW);
        self.step(|| fs::write(staged, bytes)).map_err(target.problem())?;
        self.targets.push(target);
        Ok(())
    }

    /// Adds to a file that has been begun. None is kept open, as there may be thousands.
    pub(super) fn append(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let target = self.target("write", path)?;
        let staged = self.kept(&target, NEW);
        self.step(|| fs::File::options().append(true).open(staged)?.write_all(bytes))
            .map_err(target.problem())
    }

    pub(super) fn commit(&mut self, remove: &[PathBuf], inputs: &[PathBuf]) -> Result<(), Problem> {
        let written = self.targets.len();
        for path in remove.iter().filter(|path| folder_of(path).is_dir()) {
            let target = self.target("remove", path)?;
            self.targets.push(target);
        }
        check_replaceable(&self.targets, inputs)?;

        for target in 0..self.targets.len() {
            if self.targets[target].path.symlink_metadata().is_ok() {
                self.make(Change::MovedAside(target))?;
            }
        }
        for mark in [CLEARED, COMMITTED] {
            (0..self.areas.len()).try_for_each(|area| self.make(Change::Marked(area, mark)))?;
        }
        (0..written).try_for_each(|target| self.make(Change::MovedIn(target)))?;
        self.is_committed = true;
        Ok(())
    }

    fn step<T>(&mut self, act: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        (self.gate)()?;
        act()
    }

    /// Where a change takes a file from, if it is not a new one, and where it puts it.
    fn ends(&self, change: &Change) -> (Option<PathBuf>, PathBuf) {
        let own = |target: usize| self.targets[target].path.clone();
        let kept = |target: usize, age| self.kept(&self.targets[target], age);
        match *change {
            Change::MovedAside(target) => (Some(own(target)), kept(target, OLD)),
            Change::Marked(area, mark) => (None, self.areas[area].path.join(mark)),
            Change::MovedIn(target) => (Some(kept(target, NEW)), own(target)),
        }
    }

    fn make(&mut self, change: Change) -> Result<(), Problem> {
        let (from, to) = self.ends(&change);
        let made =
            self.step(|| from.map_or_else(|| fs::write(&to, ""), |from| fs::rename(from, &to)));
        made.map_err(|error| match change {
            Change::MovedAside(target) | Change::MovedIn(target) => {
                self.targets[target].problem()(error)
            }
            Change::Marked(..) => io_problem("write in", folder_of(folder_of(&to)), &error),
        })?;
        self.changes.push(change);
        Ok(())
    }

    /// Makes a file's folder ready.
    fn target(&mut self, doing: &'static str, path: &Path) -> Result<Destination, Problem> {
        let problem = |error| io_problem(doing, path, &error);
        path.file_name().ok_or_else(|| problem(ErrorKind::IsADirectory.into()))?;
        let area = self.prepare(folder_of(path)).map_err(problem)?;
        Ok(Destination { doing, path: path.to_owned(), area })
    }

    fn create(&mut self, folder: &Path) -> io::Result<()> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.is_dir();
        for missing in folder.ancestors().take_while(is_missing).collect::<Vec<_>>().iter().rev() {
            match self.step(|| fs::create_dir(missing)) {
                Ok(()) => self.new_folders.push(missing.into()),
                Err(error) if error.kind() == ErrorKind::AlreadyExists && missing.is_dir() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Gives the index of the folder's area.
    fn prepare(&mut self, folder: &Path) -> io::Result<usize> {
        if let Some(&area) = self.area_of.get(folder) {
            return Ok(area);
        }
        self.create(folder)?;
        let real = folder.canonicalize()?;
        let area = self.area_of.get(&real).copied().unwrap_or(self.areas.len());
        if area == self.areas.len() {
            area::recover(&real)?;
            (self.gate)()?;
            self.areas.push(StagingArea::open(&real, self.areas.first())?);
        }
        self.area_of.extend([(real, area), (folder.to_owned(), area)]);
        Ok(area)
    }

    fn kept(&self, target: &Destination, age: &str) -> PathBuf {
        self.areas[target.area].path.join(age).join(target.path.file_name().unwrap_or_default())
    }

    /// Undoes whatever is not committed, and clears up. It stops at the first change that cannot
    /// be undone, which leaves things as a kill would.
    pub(super) fn close(&mut self) -> Result<(), Problem> {
        if self.is_committed {
            self.changes.clear();
            self.new_folders.clear();
        }
        while let Some(change) = self.changes.last() {
            let (from, to) = self.ends(change);
            from.map_or_else(|| fs::remove_file(&to), |from| fs::rename(&to, from)).map_err(
                |error| {
                    io_problem("put back", &to, &error)
                        .hint("some files are missing for now; the next run will put that right")
                },
            )?;
            self.changes.pop();
        }
        self.areas.drain(..).rev().for_each(StagingArea::close);
        self.lock = None;
        for folder in self.new_folders.drain(..).rev() {
            // One that somebody else has begun to use stays.
            let _ = fs::remove_dir(folder);
        }
        Ok(())
    }
}

impl Destination {
    fn problem(&self) -> impl Fn(io::Error) -> Problem {
        |error| io_problem(self.doing, &self.path, &error)
    }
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
        let Some(suspects) = size(&target.path).and_then(|size| by_size.get(&size)) else {
            continue;
        };
        let Some(file) = open(&target.path) else { continue };
        if let Some(input) = suspects.iter().find(|input| open(input).as_ref() == Some(&file)) {
            let (doing, path, input) = (target.doing, target.path.display(), input.display());
            return Err(Problem::new(format!("will not {doing} {path}: it is your own {input}"))
                .hint("rename that file, or choose another folder with --out"));
        }
    }
    Ok(())
}
