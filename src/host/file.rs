//! A file in memory.

use crate::diagnostic::Problem;

/// A named file in memory: one that the library is to read, or one that it has made.
#[derive(Clone, Debug)]
pub struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) pages: Option<usize>,
    pub(crate) notes: Vec<Problem>,
}

impl File {
    /// A file for the library to read. Messages call it by `name`.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), pages: None, notes: Vec::new() }
    }

    /// For a file that was made, its path within the output folder, with `/` between the parts.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many pages it has, if it is a PDF that the library made.
    pub fn pages(&self) -> Option<usize> {
        self.pages
    }

    /// What the teacher should know before using it, such as which questions a quiz cannot mark.
    pub fn notes(&self) -> &[Problem] {
        &self.notes
    }
}
