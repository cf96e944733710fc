//! Typed values from a spec's YAML, as teachers really type them.
//!
//! A [`Key`] names a key, describes it and gives its type. The same keys drive reading, the
//! messages for unknown keys, the JSON Schema and the editor's forms.

mod calls;
mod control;
mod fields;
mod formula;
mod glossary;
mod key;
mod localised;
mod moves;
mod numbers;
mod numerals;
mod plain;
mod positions;
mod prose;
#[cfg(test)]
mod tests;
mod text;
mod translated;

pub(crate) use calls::Calls;
pub(crate) use control::Control;
pub(crate) use fields::{ALIASES, At, Fields, key_name};
pub(crate) use formula::{Difference, Formula};
pub(crate) use glossary::{BEFORE_A_LETTER, Glossary, SMALL_NUMBERS, Topic};
pub(crate) use key::{AnyKey, Key, Read};
pub(crate) use localised::{in_english, own_items};
pub(crate) use moves::{Moves, OrRandom, Tries};
pub(crate) use numbers::{Between, Each, Exactly, MoveNumber, Within, fraction, whole};
pub(crate) use numerals::Numerals;
pub(crate) use plain::{as_cyrillic, as_latin, plain, plain_character, runs};
pub(crate) use positions::End;
pub(crate) use prose::Prose;
pub(crate) use text::{Heading, Line, Word, fold, items, scalar};
pub(crate) use translated::{Translated, same_language};
