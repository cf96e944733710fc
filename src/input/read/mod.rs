//! Typed values from a spec's YAML, as teachers really type them.
//!
//! A [`Key`] names a key, describes it and gives its type. The same keys drive reading, the
//! messages for unknown keys and the JSON Schema.

mod fields;
mod moves;
mod numbers;
mod positions;
mod prose;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use fields::{AnyKey, At, Fields, Key, Read, key_name};
pub(crate) use moves::{Moves, OrRandom};
pub(crate) use numbers::{Between, Each, Exactly, MoveNumber, Within, fraction, whole};
pub(crate) use positions::End;
pub(crate) use prose::Prose;
pub(crate) use text::{Heading, Line, Word, fold, items, scalar};
