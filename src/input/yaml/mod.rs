//! YAML as teachers type it, read into a tree of raw text with places.
//!
//! A YAML parser stops at its first mistake, and misreads some innocent text without a word. So
//! the text is first tidied (`draft`) and proofread (`proofread`), and only then parsed (`tree`).

mod draft;
mod flow;
mod line;
mod mistake;
mod proofread;
#[cfg(test)]
pub(super) mod tests;
mod tree;

use std::collections::HashSet;
use std::sync::Arc;

pub(crate) use line::is_language_tag;

use crate::diagnostic::{Error, Place, Problem, Result, Source};
use draft::Draft;
pub(crate) use draft::is_invisible;

pub(crate) const MOST_FILE_BYTES: usize = 1 << 20;
/// Lists and maps inside one another.
pub(crate) const MOST_NESTING: usize = 32;
/// Keys and values, with every alias written out.
pub(crate) const MOST_NODES: usize = 200_000;
/// The text of those keys and values.
pub(crate) const MOST_TEXT_BYTES: usize = 8 << 20;

#[derive(Clone, Debug)]
pub(crate) struct Parsed {
    pub(crate) root: Node,
    /// Where each `*name` was typed, in order, with what it stands for.
    pub(crate) aliases: Vec<(Place, Node)>,
    /// Mistakes whose meaning was plain enough to read on.
    pub(crate) problems: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
}

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) value: Value,
    /// Includes any quotes or brackets. An empty value has its key's place.
    pub(crate) place: Place,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Empty,
    /// As typed, with accents composed: `No`, `1.10` and `null` are all text.
    Text(String),
    List(Vec<Node>),
    /// In order, with any repeated keys. Every key is `Text`.
    Map(Vec<(Node, Node)>),
}

/// What the caller knows of the keys.
pub(crate) struct Vocabulary {
    /// Gives the same name for every spelling of one key.
    pub(crate) key_name: fn(&str) -> String,
    /// The names of the keys that hold the teacher's own words, where a `[` or a `#` is more likely
    /// to be text than YAML.
    pub(crate) prose_keys: HashSet<String>,
}

impl Vocabulary {
    /// The key may be in quotes. Other spellings, such as `sub-title`, are read as plain YAML.
    fn is_prose(&self, key: &str) -> bool {
        let key = key.trim_matches(|letter: char| !letter.is_alphanumeric());
        self.prose_keys.contains(&key.to_ascii_lowercase())
    }
}

pub(crate) fn parse(source: &Arc<Source>, vocabulary: &Vocabulary) -> Result<Parsed> {
    if source.text.len() > MOST_FILE_BYTES {
        let message = format!("{} is over {} MB in size", source.name, MOST_FILE_BYTES >> 20);
        let hint = "check that it is the file you meant, or split it into several specs";
        return Err(Problem::new(message).hint(hint).into());
    }
    let draft = Draft::tidied(source);
    let findings = proofread::proofread(&draft, vocabulary);
    let mut problems = findings.problems;
    if !findings.unreadable {
        match tree::build(&draft.edited(findings.edits), vocabulary) {
            Ok((root, aliases)) => {
                return Ok(Parsed { root, aliases, problems, warnings: findings.warnings });
            }
            Err(problem) => problems.push(problem),
        }
    }
    problems.sort_by_key(|problem| problem.place.as_ref().map(|place| place.range.start));
    Err(Error { problems })
}
