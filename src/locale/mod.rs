//! Every word on the page, from the templates of one language.
//!
//! A template file holds several *parts*, each under a line such as `=== question`. Each part is a
//! Tera template of its own, named like `kinds/open.md#question`, and gives Markdown.

mod compiled;
mod conventions;
mod counted;
mod facts;
mod filters;
mod glossary;
mod language;
mod parts;
mod peg_names;
mod phrasebook;
mod sentences;
mod settings;
pub(crate) mod templates;
#[cfg(test)]
mod tests;
mod translation;
mod voice;
mod words;

pub(crate) use counted::Wordings;
pub(crate) use facts::Facts;
pub(crate) use language::Language;
pub(crate) use peg_names::PegNames;
pub(crate) use phrasebook::{Phrasebook, Scope};
pub(crate) use voice::Voice;
