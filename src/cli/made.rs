//! What is remembered of a spec's files once their contents have been passed on.

use std::collections::HashSet;

use worksheet::{File, Problem};

#[derive(Default)]
pub(super) struct Made {
    pub(super) names: HashSet<String>,
    /// What stands in the output folder itself, in the order made.
    pub(super) entries: Vec<Entry>,
    pub(super) notes: Vec<Problem>,
}

/// A file, or a folder of figures or of pupils' files, whose name then ends in `/`.
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) files: usize,
    pub(super) pages: usize,
}

impl Made {
    /// Says whether the piece begins its file.
    pub(super) fn add(&mut self, piece: &File) -> bool {
        let is_first = self.names.insert(piece.name().to_owned());
        let name = piece.name().split_inclusive('/').next().unwrap_or_default();
        let at = self.entries.iter().position(|entry| entry.name == name).unwrap_or_else(|| {
            self.entries.push(Entry { name: name.to_owned(), files: 0, pages: 0 });
            self.entries.len() - 1
        });
        self.entries[at].files += usize::from(is_first);
        self.entries[at].pages += piece.pages().unwrap_or(0);
        self.notes.extend_from_slice(piece.notes());
        is_first
    }
}
