//! Writes a set of files, all or nothing.

mod area;
mod interrupt;
mod lock;
mod swap;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use unicode_normalization::UnicodeNormalization;
use worksheet::{Error, Problem};

use super::Result;
pub(crate) use interrupt::give_up;
pub(crate) use lock::wait_for_builds;
use swap::Swap;

/// Windows' codes for a file that another program has open or locked.
const WINDOWS_IN_USE: [i32; 3] = [32, 33, 1224];

/// Where new files wait until all of them are ready.
pub(crate) struct Stage<'a>(Mutex<Swap<'a>>);

impl<'a> Stage<'a> {
    fn swap(&self) -> MutexGuard<'_, Swap<'a>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn begin(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        Ok(self.swap().begin(path, bytes)?)
    }

    pub(crate) fn append(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        Ok(self.swap().append(path, bytes)?)
    }

    /// Puts the files in place and deletes `remove`. Never touches one of `inputs`.
    pub(crate) fn commit(&self, remove: &[PathBuf], inputs: &[PathBuf]) -> Result<()> {
        Ok(self.swap().commit(remove, inputs)?)
    }

    /// Whatever `work` has not committed is undone.
    ///
    /// Ctrl-C ends the program, but only once the folders are wholly old or wholly new.
    fn run<T>(swap: Swap<'a>, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let stage = Self(Mutex::new(swap));
        let tidy = || {
            let mut swap = stage.swap();
            // The next run puts right whatever cannot be undone now.
            let _ = swap.close();
            swap
        };
        interrupt::held_off(tidy, || {
            let outcome = work(&stage);
            let Err(problem) = stage.swap().close() else { return outcome };
            let earlier = outcome.as_ref().err().map_or(&[][..], Error::problems);
            Error::check([earlier, &[problem]].concat()).and(outcome)
        })
    }
}

/// Lets `work` stage and commit files within a folder that no other build is using.
pub(crate) fn write_in<T>(folder: &Path, work: impl FnOnce(&Stage) -> Result<T>) -> Result<T> {
    let mut unhindered = || Ok(());
    let mut swap = Swap::new(&mut unhindered);
    if let Err(problem) = swap.lock(folder) {
        swap.close()?;
        return Err(problem.into());
    }
    Stage::run(swap, work)
}

/// Writes `files`, or else changes nothing. Never touches one of `inputs`.
pub(crate) fn write_all(files: &[(PathBuf, &[u8])], inputs: &[PathBuf]) -> Result<()> {
    Stage::run(Swap::new(&mut || Ok(())), |stage| {
        files.iter().try_for_each(|(path, bytes)| stage.begin(path, bytes))?;
        stage.commit(&[], inputs)
    })
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Equal for two names that Windows or macOS would take for one.
pub(crate) fn caseless(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

/// Says why a file could not be used. `doing` follows "cannot": "read", "write", "remove".
pub(crate) fn io_problem(doing: &str, path: &Path, error: &io::Error) -> Problem {
    let in_use = ("another program has it open", "close it in your PDF viewer or spreadsheet");
    let a_folder = ("it is a folder, not a file", "use another name, or move that folder");
    let is_in_use = error.raw_os_error().is_some_and(|code| WINDOWS_IN_USE.contains(&code));
    let (cause, hint) = match error.kind() {
        _ if cfg!(windows) && is_in_use => in_use,
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => in_use,
        ErrorKind::NotFound => {
            ("there is no such file or folder", "check the spelling, and which folder you are in")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            ("the disk is full", "free some space, or use a folder on another disk")
        }
        ErrorKind::FileTooLarge => {
            ("it is too large for this disk", "use a folder on another disk")
        }
        ErrorKind::IsADirectory => a_folder,
        ErrorKind::PermissionDenied if cfg!(windows) && doing == "read" && path.is_dir() => {
            a_folder
        }
        ErrorKind::PermissionDenied if doing == "read" => {
            ("you do not have permission", "ask its owner for a copy")
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => (
            "the folder is read-only, or you do not have permission",
            "use a folder of your own, and close any program that has the file open",
        ),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            ("a file is in the way of its folder", "use another folder, or move that file")
        }
        ErrorKind::InvalidFilename => {
            ("the name is too long, or has a sign that is not allowed", "use a short, plain name")
        }
        _ => {
            let words = error.to_string().to_lowercase();
            let cause = words.split(" (os error").next().unwrap_or_default().trim_end_matches('.');
            return Problem::new(format!("cannot {doing} {}: {cause}", path.display()));
        }
    };
    Problem::new(format!("cannot {doing} {}: {cause}", path.display())).hint(hint)
}
