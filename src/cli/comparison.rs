//! Comparing files with those on disk, a piece at a time.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// For each file, how many bytes have matched so far, or `None` once some have not.
#[derive(Default)]
pub(super) struct Comparison(BTreeMap<PathBuf, io::Result<Option<u64>>>);

fn has_at(path: &Path, start: u64, piece: &[u8]) -> io::Result<bool> {
    let (mut file, mut found) = (fs::File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(piece.len() as u64).read_to_end(&mut found)?;
    Ok(found == piece)
}

impl Comparison {
    /// Takes the next piece of the file at `path`.
    pub(super) fn add(&mut self, path: PathBuf, piece: &[u8]) {
        let so_far = self.0.entry(path.clone()).or_insert(Ok(Some(0)));
        if let Ok(Some(start)) = *so_far {
            let end = start + piece.len() as u64;
            *so_far = has_at(&path, start, piece).map(|same| same.then_some(end));
        }
    }

    /// Each file, and whether the one on disk is the same.
    pub(super) fn verdicts(self) -> impl Iterator<Item = (PathBuf, io::Result<bool>)> {
        self.0.into_iter().map(|(path, matched)| {
            let is_same = matched.and_then(|length| Ok(length == Some(path.metadata()?.len())));
            (path, is_same)
        })
    }
}
