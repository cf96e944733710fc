//! An edited copy of the source that still knows where each byte came from.

use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Place, Source};

/// A stretch of a draft, and what to put in its place.
pub(super) type Edit = (Range<usize>, String);

pub(super) struct Draft {
    pub(super) source: Arc<Source>,
    pub(super) text: String,
    /// For each byte of `text`, the bytes of the source that it stands for.
    origins: Vec<Range<usize>>,
}

impl Draft {
    /// The source with plain spaces and line ends, and nothing invisible at the edges of words.
    pub(super) fn tidied(source: &Arc<Source>) -> Self {
        let text = &source.text;
        let is_edge = |letter: Option<char>| {
            letter.is_none_or(|letter| letter.is_whitespace() || letter.is_ascii_punctuation())
        };
        let mut edits = Vec::new();
        let mut at = 0;
        while let Some(letter) = text[at..].chars().next() {
            let mut end = at + letter.len_utf8();
            let replacement = match letter {
                ' ' | '\t' | '\n' => None,
                '\r' if text[end..].starts_with('\n') => Some(""),
                '\r' | '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some("\n"),
                _ if letter.is_whitespace() => Some(" "),
                _ if is_invisible(letter) => {
                    end = text.len() - text[at..].trim_start_matches(is_invisible).len();
                    let (before, after) = (text[..at].chars().last(), text[end..].chars().next());
                    (is_edge(before) || is_edge(after)).then_some("")
                }
                _ => None,
            };
            edits.extend(replacement.map(|new| (at..end, new.to_owned())));
            at = end;
        }
        let origins = (0..text.len()).map(|at| at..at + 1).collect();
        Self { source: Arc::clone(source), text: text.clone(), origins }.edited(edits)
    }

    /// Applies edits, which are in order and do not overlap.
    pub(super) fn edited(&self, edits: Vec<Edit>) -> Self {
        let (mut text, mut origins, mut copied) = (String::new(), Vec::new(), 0);
        let end = self.text.len();
        for (range, new) in edits.into_iter().chain([(end..end, String::new())]) {
            text.push_str(&self.text[copied..range.start]);
            origins.extend_from_slice(&self.origins[copied..range.start]);
            copied = range.end;
            text.push_str(&new);
            origins.resize(text.len(), self.origin(range));
        }
        Self { source: Arc::clone(&self.source), text, origins }
    }

    pub(super) fn place(&self, range: Range<usize>) -> Place {
        self.source.place(self.origin(range))
    }

    fn origin(&self, range: Range<usize>) -> Range<usize> {
        let start = self.origins.get(range.start).map_or(self.source.text.len(), |from| from.start);
        start..self.origins.get(range).and_then(<[_]>::last).map_or(start, |from| from.end)
    }
}

/// Zero-width spaces and joiners, direction marks and soft hyphens.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(letter, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}
