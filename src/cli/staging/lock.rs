//! Lets one build at a time use an output folder.
//!
//! Windows cannot lock a folder, so the lock is on a hidden file in it, which its holder removes.
//! The system frees the lock of a run that is killed, and the next run removes the file.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use same_file::Handle;

use crate::cli::terminal;

const NAME: &str = ".worksheet-lock";
/// On Windows a file cannot be opened while it is being removed, which takes a moment.
const RETRIES: usize = if cfg!(windows) { 20 } else { 0 };
const BETWEEN_TRIES: Duration = Duration::from_millis(25);

pub(super) struct FolderLock {
    path: PathBuf,
    _held: Handle,
}

fn say_waiting(folder: &Path) {
    terminal::say(format_args!("Waiting for another build to finish with {}", folder.display()));
}

fn open(path: &Path) -> io::Result<File> {
    let open = || File::options().read(true).write(true).create(true).truncate(false).open(path);
    for pause in std::iter::repeat_n(BETWEEN_TRIES, RETRIES) {
        match open() {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => thread::sleep(pause),
            opened => return opened,
        }
    }
    // One that a colleague's build made can still be locked, though it cannot be written.
    open().or_else(|error| File::open(path).map_err(|_| error))
}

impl FolderLock {
    /// Waits for any build that holds it. Gives `None` if that build removed its file, or the
    /// folder, so that this one must try again.
    pub(super) fn take(folder: &Path, has_waited: &mut bool) -> io::Result<Option<Self>> {
        let path = folder.join(NAME);
        let file = match open(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound && !folder.exists() => {
                return Ok(None);
            }
            opened => opened?,
        };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => {
                if !std::mem::replace(has_waited, true) {
                    say_waiting(folder);
                }
                file.lock()?;
            }
            // Some network drives have no locks. They matter only if two runs share a folder.
            Err(TryLockError::Error(_)) => {
                return Ok(Some(Self { path, _held: Handle::from_file(file)? }));
            }
        }
        let held = Handle::from_file(file)?;
        let is_in_place = Handle::from_path(&path).is_ok_and(|there| there == held);
        Ok(is_in_place.then(|| Self { path, _held: held }))
    }
}

/// The file goes while it is still locked, so that whoever gets the lock next sees that it is gone.
impl Drop for FolderLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Waits for any build that is using the folder, and writes nothing to it.
pub(crate) fn wait_for_builds(folder: &Path) {
    if let Ok(file) = File::open(folder.join(NAME))
        && let Err(TryLockError::WouldBlock) = file.try_lock_shared()
    {
        say_waiting(folder);
        // If this fails, the files are only read sooner.
        let _ = file.lock_shared();
    }
}
