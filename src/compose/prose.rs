//! The teacher's own Markdown, with a puzzle's keys filled in.

use serde_json::Value as Json;

use crate::diagnostic::Outcome;
use crate::document::Block;
use crate::host::Host;
use crate::input::read::{Prose, key_name};
use crate::locale::Language;

fn printed(value: &Json, language: &Language) -> String {
    match value {
        Json::Array(items) => {
            Vec::from_iter(items.iter().map(|item| printed(item, language))).join(", ")
        }
        Json::Object(stacks) => Vec::from_iter(
            stacks.iter().map(|(peg, discs)| format!("{peg}: {}", printed(discs, language))),
        )
        .join("; "),
        Json::String(text) if text.contains(' ') => text.clone(),
        Json::String(text) => language.number(text).replace('>', "\u{A0}→\u{A0}"),
        number => language.number(&number.to_string()),
    }
}

/// `given` holds the keys to fill in.
pub(super) fn blocks(
    prose: &Prose,
    given: &Json,
    language: &Language,
    host: &dyn Host,
) -> Outcome<Vec<Block>> {
    let value = |name: &str| {
        let mut keys = given.as_object().into_iter().flatten();
        keys.find(|(key, _)| key_name(key) == key_name(name))
            .map(|(_, value)| printed(value, language))
    };
    prose.blocks(value, host)
}
