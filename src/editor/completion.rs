//! What may be typed at the cursor.
//!
//! Half a word is not YAML. So the word is replaced by one that is, and the outline then says which
//! entry and key it lies in.

use serde::Serialize;

use super::catalogue::SORTS;
use super::outline::{SpecOutline, Units, WrittenEntry};
use super::value::control;
use crate::generate::spec::{KEYS, PARTS};
use crate::input::read::{AnyKey, Control};

const STAND_IN: &str = "zz";

#[derive(Serialize)]
pub(super) struct Completions {
    range: [usize; 2],
    pub(super) options: Vec<Completion>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Completion {
    pub(super) label: &'static str,
    insert: String,
    about: Option<&'static str>,
    /// What the forms call it.
    form_label: Option<&'static str>,
}

fn words(control: &Control) -> Vec<&'static str> {
    match control {
        Control::Word { words, .. } => words.clone(),
        Control::Flag | Control::Hint => vec!["true", "false"],
        Control::Position { .. } => vec!["A", "B", "C"],
        Control::List { item, .. } => words(item),
        Control::OrRandom { given } => [words(given), vec!["random"]].concat(),
        Control::Either { options } => options.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
}

/// `at` is in UTF-16 units.
pub(super) fn complete(yaml: &str, at: usize) -> Option<Completions> {
    let mut units = 0;
    let before_cursor = |letter: &char| {
        units += letter.len_utf16();
        units <= at
    };
    let at: usize = yaml.chars().take_while(before_cursor).map(char::len_utf8).sum();
    let in_word = |letter: char| letter.is_alphanumeric() || "_-".contains(letter);
    let (before, after) =
        (yaml[..at].trim_end_matches(in_word), yaml[at..].trim_start_matches(in_word));
    let (start, line) = (before.len(), before.rsplit('\n').next()?.trim_end());
    let is_key = line.trim_start_matches([' ', '-']).is_empty() || line.ends_with(['{', ',']);
    let colon = if is_key && !after.starts_with(':') { ": " } else { "" };

    let outline = SpecOutline::of(&format!("{before}{STAND_IN}{colon}{after}"))?;
    let holds_cursor = |entry: &&WrittenEntry| {
        entry.bytes.contains(&start) || entry.keys.strays.iter().any(|key| key == STAND_IN)
    };
    let part = outline.entries.iter().flat_map(|entry| &entry.parts).find(holds_cursor);
    let entry = part.or_else(|| outline.entries.iter().find(holds_cursor));
    let written = entry.map_or(&outline.keys, |entry| &entry.keys);
    let mut keys: Vec<&dyn AnyKey> =
        entry.map_or_else(|| KEYS.to_vec(), |entry| entry.known.clone());
    // The list is not among the fields, and an entry of this sort has it already.
    keys.retain(|key| key.name() != PARTS.name || entry.is_none_or(|entry| entry.sort.is_none()));
    let options: Vec<_> = if written.strays.iter().any(|key| key == STAND_IN) {
        let unused =
            keys.iter().filter(|key| written.fields.iter().all(|field| field.key != key.name()));
        let option = |key: &&dyn AnyKey| Completion {
            label: key.name(),
            insert: format!("{}{colon}", key.name()),
            about: Some(key.about()),
            form_label: key.form().label,
        };
        unused.map(option).collect()
    } else {
        let field = written.fields.iter().find(|field| field.bytes.start == start)?;
        let key = keys.iter().find(|key| key.name() == field.key)?;
        let option = |word| {
            let sort =
                SORTS.iter().find(|sort| sort.head.name() == field.key && sort.word == Some(word));
            let (about, form_label) = sort.map(|sort| (sort.about, sort.label)).unzip();
            Completion { label: word, insert: word.to_owned(), about, form_label }
        };
        words(&control(*key)).into_iter().map(option).collect()
    };
    let range = Units::new(yaml).of(&(start..yaml.len() - after.len()));
    (!options.is_empty()).then_some(Completions { range, options })
}
