//! Where in a file a problem lies.

use std::ops::Range;
use std::sync::Arc;

/// A text that the user wrote: a spec, a template or a roster.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    /// The stretch at these byte offsets, trimmed to the text and to whole characters.
    pub(crate) fn place(self: &Arc<Self>, range: Range<usize>) -> Place {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.floor_char_boundary(range.end).max(start);
        Place { source: Arc::clone(self), range: start..end }
    }

    /// From the start of a line, counted from 1, to the end of the text.
    pub(crate) fn place_at_line(self: &Arc<Self>, line: usize) -> Place {
        let before = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        self.place(before.map(str::len).sum()..self.text.len())
    }
}

/// The part of a file that a [`Problem`](super::Problem) is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) source: Arc<Source>,
    pub(crate) range: Range<usize>,
}

impl Place {
    /// The name of the file.
    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// Offsets in bytes into the file's text, as UTF-8 with `\n` for each line ending.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The line on which it starts, counted from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.range.start].matches('\n').count() + 1
    }

    pub(crate) fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The first `needle` within this place, or else the whole place.
    pub(crate) fn narrowed_to(&self, needle: &str) -> Self {
        match self.text().find(needle).filter(|_| !needle.is_empty()) {
            Some(at) => {
                self.source.place(self.range.start + at..self.range.start + at + needle.len())
            }
            None => self.clone(),
        }
    }
}
