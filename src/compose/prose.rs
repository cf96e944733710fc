//! The teacher's own Markdown, with a puzzle's keys filled in.

use serde_json::Value as Json;

use crate::document::Block;
use crate::markup::{self, Pictures};
use crate::puzzle::Outcome;
use crate::read::{Prose, key_name};
use crate::wording::Language;

/// Replaces each `{name}` for which `value` has something. Other braces stay.
fn filled(markdown: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = markdown.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
            // In `2^{discs}` the braces also hold the power together.
            Some((value, rest)) if filled.ends_with(['^', '_']) && !filled.ends_with(" _") => {
                filled.extend(["{", &value, "}", rest])
            }
            Some((value, rest)) => filled.extend([&value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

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

fn read(prose: &Prose, markdown: &str, pictures: &dyn Pictures) -> Outcome<Vec<Block>> {
    // A move such as A → C must not break across lines.
    markup::blocks(&markdown.replace(" → ", "\u{A0}→\u{A0}"), pictures)
        .map_err(|mistake| mistake.at(&prose.place))
}

/// `given` holds the keys to fill in.
pub(super) fn blocks(
    prose: &Prose,
    given: &Json,
    language: &Language,
    pictures: &dyn Pictures,
) -> Outcome<Vec<Block>> {
    let value = |name: &str| {
        let mut keys = given.as_object().into_iter().flatten();
        keys.find(|(key, _)| key_name(key) == key_name(name))
            .map(|(_, value)| printed(value, language))
    };
    read(prose, &filled(&prose.markdown, value), pictures)
}

/// Finds a mistake before any puzzle is drawn. Only names with `_` need a stand-in, as maths would
/// take them for subscripts.
pub(crate) fn check(prose: &Prose, pictures: &dyn Pictures) -> Outcome<()> {
    let stand_in = |name: &str| (name.contains("_per_") || name == "up_to").then(|| "1".to_owned());
    read(prose, &filled(&prose.markdown, stand_in), pictures).map(drop)
}
