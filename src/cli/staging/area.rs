//! The hidden folder in which new files wait and old ones are kept, and how to recover it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

const PREFIX: &str = ".worksheet-staging-";
pub(super) const NEW: &str = "new";
pub(super) const OLD: &str = "old";
/// Marks that this folder's old files must not come back, as another may already have new ones.
pub(super) const CLEARED: &str = "cleared";
/// Marks that every folder is cleared, so that this one's new files may go in.
pub(super) const COMMITTED: &str = "committed";
/// Held for as long as the area's run is alive.
const LOCK: &str = "lock";
/// In place of a lock, the path of another area's. A run may have more areas than it can keep
/// files open.
const LEADER: &str = "leader";
/// An empty area younger than this may belong to a run that is just about to lock it.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);

pub(super) struct StagingArea {
    pub(super) path: PathBuf,
    lock: Option<File>,
}

impl StagingArea {
    /// `leader` is the run's first area, which must be closed last.
    pub(super) fn open(folder: &Path, leader: Option<&Self>) -> io::Result<Self> {
        let temporary = tempfile::Builder::new().prefix(PREFIX).tempdir_in(folder)?;
        let lock = match leader {
            Some(leader) => {
                fs::write(temporary.path().join(LEADER), &*leader.path.to_string_lossy())?;
                None
            }
            None => Some(File::create(temporary.path().join(LOCK))?),
        };
        // Some network drives have no locks. They matter only if two runs share a folder.
        let _ = lock.as_ref().map(File::lock);
        fs::create_dir(temporary.path().join(NEW))?;
        fs::create_dir(temporary.path().join(OLD))?;
        Ok(Self { path: temporary.keep(), lock })
    }

    /// Whatever cannot be deleted now is cleared by a later run.
    pub(super) fn close(self) {
        drop(self.lock);
        let _ = delete(&self.path);
    }
}

/// Finishes or undoes whatever killed runs left in this folder.
pub(super) fn recover(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let area = entry.path();
        let is_area = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if !is_area || !is_abandoned(&area) {
            continue;
        }
        if area.join(COMMITTED).exists() {
            move_out(&area.join(NEW), folder)?;
        } else if !area.join(CLEARED).exists() {
            move_out(&area.join(OLD), folder)?;
        }
        let _ = delete(&area);
    }
    Ok(())
}

fn is_abandoned(area: &Path) -> bool {
    let leader = fs::read_to_string(area.join(LEADER)).map_or(area.to_owned(), PathBuf::from);
    let is_held = match File::options().write(true).open(leader.join(LOCK)) {
        Ok(lock) => matches!(lock.try_lock(), Err(TryLockError::WouldBlock)),
        // Somebody else's, on a shared drive.
        Err(error) => error.kind() != ErrorKind::NotFound,
    };
    let age = || fs::metadata(area).ok()?.modified().ok()?.elapsed().ok();
    !is_held && (area.join(NEW).exists() || age().is_some_and(|age| age > TIME_TO_LOCK))
}

/// Moves files back into `folder`, except where something newer has taken the name.
fn move_out(from: &Path, folder: &Path) -> io::Result<()> {
    if !from.symlink_metadata().is_ok_and(|found| found.is_dir()) {
        return Ok(());
    }
    for entry in fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()? {
        let target = folder.join(entry.file_name());
        if target.symlink_metadata().is_err() {
            fs::rename(entry.path(), target)?;
        }
    }
    Ok(())
}

/// The old files go before the marks do, or a later run would put them back.
fn delete(area: &Path) -> io::Result<()> {
    match fs::remove_dir_all(area.join(OLD)) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => fs::remove_dir_all(area),
    }
}
