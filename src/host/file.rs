//! A file in memory.

use std::collections::HashMap;

use crate::diagnostic::{Problem, Result};

/// Takes files as they are made. One with the name of an earlier one is more of that file.
pub(crate) type Sink<'a> = &'a mut dyn FnMut(File) -> Result<()>;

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

    /// The files that `make` sends, whole, in the order in which they began.
    pub(crate) fn joined(make: impl FnOnce(Sink) -> Result<()>) -> Result<Vec<Self>> {
        let (mut files, mut places) = (Vec::<Self>::new(), HashMap::new());
        make(&mut |piece| {
            let place = *places.entry(piece.name.clone()).or_insert(files.len());
            match files.get_mut(place) {
                Some(file) => {
                    file.bytes.extend(piece.bytes);
                    file.notes.extend(piece.notes);
                    file.pages = piece.pages;
                }
                None => files.push(piece),
            }
            Ok(())
        })?;
        files.iter_mut().for_each(|file| file.bytes.shrink_to_fit());
        Ok(files)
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
