//! The board's wording, readied for a page that has no Tera.

use serde::{Serialize, Serializer};

use crate::diagnostic::Outcome;
use crate::locale::{Facts, Phrasebook, Wordings};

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
    "redo",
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
    "slip-made",
    "slip-better",
    "makes-way",
    "puts-home",
    "redone",
    "replaced",
    "restarted",
    "restart-undone",
    "replace-undone",
    "solve-undone",
    "moves-redone",
    "resumed",
    "listed",
    "no-sheet",
    "no-question",
    "no-game",
];
const BLANKS: &[&str] = &["disc", "onto", "from", "to", "peg", "stack", "move", "status"];

/// The parts whose wording depends on a number, `n`.
const COUNTED: &[&str] =
    &["over", "to-go", "solved", "perfect", "pace", "no-closer", "slip-cost", "auto-solved"];

/// No game on the board takes more than a few million moves.
const MOST_DIGITS: usize = 9;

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
    /// How a number of one digit is written, of two, and so on, with a 9 for each digit.
    groupings: Vec<String>,
    /// For teachers' copies of an older script, which put it between every three digits.
    thousands: String,
}

fn part(name: &str) -> String {
    format!("board.md#{name}")
}

/// By name, with `_` for `-` so that a template can write `words.no_script`.
pub(super) fn labels(phrasebook: &Phrasebook) -> Outcome<ByName<String>> {
    let scope = phrasebook.with(Facts::default());
    let label = |name: &&str| Ok((name.replace('-', "_"), scope.text(&part(name))?.wrappable()));
    LABELS.iter().map(label).collect::<Outcome<_>>().map(ByName)
}

pub(super) fn for_script(phrasebook: &Phrasebook) -> Outcome<ScriptWords> {
    let blanks = BLANKS
        .iter()
        .fold(Facts::default(), |facts, blank| facts.and(blank, format!("{{{blank}}}")));
    let scope = phrasebook.with(blanks);
    let message = |&name: &&str| Ok((name.to_owned(), scope.text(&part(name))?.wrappable()));
    let counted = |&name: &&str| Ok((name.to_owned(), phrasebook.wordings(&part(name))?));
    Ok(ScriptWords {
        messages: ByName(MESSAGES.iter().map(message).collect::<Outcome<_>>()?),
        counted: ByName(COUNTED.iter().map(counted).collect::<Outcome<_>>()?),
        groupings: (1..=MOST_DIGITS)
            .map(|digits| phrasebook.language.number(&"9".repeat(digits)))
            .collect(),
        thousands: phrasebook.language.thousands.clone(),
    })
}
