//! The board's wording, readied for a page that has no Tera.

use serde_json::{Map, Value as Json, json};

use crate::diagnostic::Outcome;
use crate::locale::Phrasebook;

/// The parts of `board.md` that `board.html` prints.
const LABELS: &[&str] = &[
    "sheet",
    "puzzle",
    "discs",
    "pegs",
    "moves",
    "fewest",
    "goal",
    "undo",
    "restart",
    "hint",
    "solve",
    "pause",
    "speed",
    "timeline",
    "back",
    "forward",
    "keys",
    "no-script",
];

/// The parts that the script says, with the blanks that it fills in.
const MESSAGES: &[&str] = &[
    "questions",
    "free-play",
    "begin",
    "peg",
    "empty",
    "lifted",
    "put-back",
    "moved",
    "empty-peg",
    "onto-smaller",
    "not-adjacent",
    "not-next",
    "advice",
    "undone",
    "paused",
    "finished",
    "on-route",
    "at-start",
    "at-move",
    "first-slip",
];
const BLANKS: &[&str] = &["disc", "onto", "from", "to", "peg", "stack", "move", "status"];

/// The parts whose wording depends on a number, `n`.
const COUNTED: &[&str] = &["over", "to-go", "solved", "perfect", "pace"];
/// These are worded for each number below this. Plurals go by the last two digits at most, so the
/// script words a larger number like the one in the last hundred that ends in the same way.
const NUMBERS_WORDED: usize = 200;

fn part(name: &str) -> String {
    format!("board.md#{name}")
}

/// By name, with `_` for `-` so that a template can write `words.no_script`.
pub(super) fn labels(phrasebook: &Phrasebook) -> Outcome<Map<String, Json>> {
    let scope = phrasebook.with(&Json::Null);
    let label = |name: &&str| Ok((name.replace('-', "_"), scope.plain(&part(name))?.into()));
    LABELS.iter().map(label).collect()
}

pub(super) fn for_script(phrasebook: &Phrasebook) -> Outcome<Json> {
    let blanks = BLANKS.iter().map(|&blank| (blank.to_owned(), format!("{{{blank}}}").into()));
    let scope = phrasebook.with(&Json::Object(blanks.collect()));
    let (mut messages, mut counted) = (Map::new(), Map::new());
    for &name in MESSAGES {
        messages.insert(name.to_owned(), scope.plain(&part(name))?.into());
    }
    for &name in COUNTED {
        counted.insert(name.to_owned(), forms(phrasebook, &part(name))?);
    }
    let thousand = phrasebook.language.number("1000");
    let thousands = thousand.trim_matches(|c: char| c.is_ascii_digit());
    Ok(json!({ "messages": messages, "counted": counted, "thousands": thousands }))
}

/// A part's different wordings, with a blank for the number, and which one each number takes.
fn forms(phrasebook: &Phrasebook, part: &str) -> Outcome<Json> {
    let (mut forms, mut by_number) = (Vec::new(), Vec::new());
    for n in 0..NUMBERS_WORDED {
        let form = phrasebook.with(&json!({ "n": n })).plain(part)?.replace(&n.to_string(), "{n}");
        by_number.push(forms.iter().position(|known| *known == form).unwrap_or_else(|| {
            forms.push(form);
            forms.len() - 1
        }));
    }
    Ok(json!({ "forms": forms, "byNumber": by_number }))
}
