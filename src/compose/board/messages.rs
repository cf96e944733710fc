//! The board's wording, readied for a page that has no Tera.

use serde::{Serialize, Serializer};

use crate::diagnostic::Outcome;
use crate::locale::{Facts, Phrasebook};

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

/// A map that keeps its order.
pub(crate) struct ByName<T>(Vec<(String, T)>);

impl<T: Serialize> Serialize for ByName<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(Serialize)]
pub(super) struct ScriptWords {
    messages: ByName<String>,
    counted: ByName<Wordings>,
    thousands: String,
}

/// A part's different wordings, with a blank for the number, and which one each number takes.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Wordings {
    forms: Vec<String>,
    by_number: Vec<usize>,
}

fn part(name: &str) -> String {
    format!("board.md#{name}")
}

/// By name, with `_` for `-` so that a template can write `words.no_script`.
pub(super) fn labels(phrasebook: &Phrasebook) -> Outcome<ByName<String>> {
    let scope = phrasebook.with(Facts::default());
    let label = |name: &&str| Ok((name.replace('-', "_"), scope.plain(&part(name))?));
    LABELS.iter().map(label).collect::<Outcome<_>>().map(ByName)
}

pub(super) fn for_script(phrasebook: &Phrasebook) -> Outcome<ScriptWords> {
    let blanks = BLANKS
        .iter()
        .fold(Facts::default(), |facts, blank| facts.and(blank, format!("{{{blank}}}")));
    let scope = phrasebook.with(blanks);
    let message = |&name: &&str| Ok((name.to_owned(), scope.plain(&part(name))?));
    let counted = |&name: &&str| Ok((name.to_owned(), wordings(phrasebook, &part(name))?));
    Ok(ScriptWords {
        messages: ByName(MESSAGES.iter().map(message).collect::<Outcome<_>>()?),
        counted: ByName(COUNTED.iter().map(counted).collect::<Outcome<_>>()?),
        thousands: phrasebook.language.thousands.clone(),
    })
}

fn wordings(phrasebook: &Phrasebook, part: &str) -> Outcome<Wordings> {
    let (mut forms, mut by_number) = (Vec::new(), Vec::new());
    for n in 0..NUMBERS_WORDED {
        let form = phrasebook.with(Facts::one("n", n)).plain(part)?.replace(&n.to_string(), "{n}");
        by_number.push(forms.iter().position(|known| *known == form).unwrap_or_else(|| {
            forms.push(form);
            forms.len() - 1
        }));
    }
    Ok(Wordings { forms, by_number })
}
