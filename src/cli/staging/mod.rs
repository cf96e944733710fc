//! Writes a set of files, all or nothing.

mod area;
mod interrupt;
mod swap;
#[cfg(test)]
mod tests;

use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use worksheet::Problem;

use super::Result;
use swap::{Changes, Phase};

/// Windows' codes for a file that another program has open or locked.
const WINDOWS_IN_USE: [i32; 3] = [32, 33, 1224];

/// Writes `files` and deletes `remove`, or else changes nothing. Never touches one of `inputs`.
///
/// Ctrl-C ends the program, but only once the folders are wholly old or wholly new.
pub(crate) fn write_all(
    files: &[(PathBuf, &[u8])],
    remove: &[PathBuf],
    inputs: &[PathBuf],
) -> Result<()> {
    interrupt::held_off(|is_interrupted| {
        Changes { files, remove, inputs }.run(&mut |phase| match phase {
            Phase::Staging if is_interrupted() => Err(ErrorKind::Interrupted.into()),
            _ => Ok(()),
        })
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
