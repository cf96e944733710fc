//! A file in memory.

/// A file that has been made but not yet written.
#[derive(Clone, Debug)]
pub struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    /// How many, if it is a PDF.
    pub(crate) pages: Option<usize>,
    /// What the summary of a build should say about it.
    pub(crate) notes: Vec<String>,
}

impl File {
    pub(crate) fn new(name: String, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name, bytes: bytes.into(), pages: None, notes: Vec::new() }
    }

    /// Its path within the output folder, with `/` between the parts.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its contents.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}
