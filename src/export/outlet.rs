//! A file on its way out, a piece at a time.

use crate::diagnostic::Result;
use crate::host::{File, Sink};

/// In bytes.
const PIECE: usize = 1 << 20;

pub(crate) struct Outlet<'a> {
    name: String,
    waiting: Vec<u8>,
    sink: Sink<'a>,
}

impl<'a> Outlet<'a> {
    pub(crate) fn new(name: String, sink: Sink<'a>) -> Self {
        Self { name, waiting: Vec::new(), sink }
    }

    pub(super) fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        for bytes in bytes.as_ref().chunks(PIECE) {
            if self.waiting.len() + bytes.len() > PIECE {
                self.flush()?;
            }
            self.waiting.extend_from_slice(bytes);
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        (self.sink)(File::new(&self.name, std::mem::take(&mut self.waiting)))
    }

    /// Sends whole files that this one links to, by their paths from its folder.
    pub(super) fn beside(&mut self, files: Vec<(String, Vec<u8>)>) -> Result<()> {
        self.flush()?;
        let folder = &self.name[..self.name.rfind('/').map_or(0, |slash| slash + 1)];
        let send = |(path, bytes)| (self.sink)(File::new(format!("{folder}{path}"), bytes));
        files.into_iter().try_for_each(send)
    }

    pub(super) fn close(self, pages: Option<usize>) -> Result<()> {
        (self.sink)(File { pages, ..File::new(self.name, self.waiting) })
    }
}

/// The files that `write` sends through an outlet, its own first.
#[cfg(test)]
pub(super) fn caught(write: impl FnOnce(Outlet) -> Result<()>) -> Result<Vec<File>> {
    File::joined(|sink| write(Outlet::new("file".to_owned(), sink)))
}
