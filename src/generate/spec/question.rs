//! An entry that asks something.

use std::sync::Arc;

use super::entry::{GROUPS, SPOILER};
use super::setting::{self, Setting};
use crate::diagnostic::english::counted;
use crate::diagnostic::{Problem, Remedy, Result};
use crate::input::read::{
    AnyKey, At, Control, Exactly, Fields, Key, Line, Prose, Read, Translated, Word, items,
    own_items,
};
use crate::input::yaml::{Node, Value};
use crate::question::kinds::KINDS;
use crate::question::{Discs, Kind, Recipe, TEXT};

pub(crate) const KIND: Key<KindName> = Key::new("kind", "minimum-moves", "What the puzzle asks.");
const SOLUTION: Key<Translated<Prose>> =
    Key::new("solution", "Double and add one.", "Your own worked solution, in Markdown.")
        .folded("Your own worked solution");
const SCHEME: Key<Translated<Prose>> =
    Key::new("scheme", "1 mark for doubling.", "Your own mark scheme, in Markdown.")
        .folded("Your own mark scheme");
const HINT: Key<Hint> =
    Key::new("hint", "true", "A hint in Markdown, or true for the built-in one.")
        .folded("Hint")
        .usually("false");
pub(super) const EXPECT: Key<Node> =
    Key::new("expect", "63", "Your own answer. If it is not the verified one, the build fails.")
        .folded("Your answer")
        .help(
            "You are told if it is not the checked answer. It is cleared when the puzzle changes.",
        );
const MARKS: Key<Exactly<0, 1000>> =
    Key::new("marks", "2", "The marks for this question.").folded("Marks");
const LINES: Key<Exactly<0, 100>> =
    Key::new("lines", "4", "The height of the working space, in lines.")
        .folded("Lines for working");
const SPACE: Key<Surface> =
    Key::new("space", "squares", "What pupils work on: lines, squares, blank or axes.")
        .folded("Working space");
pub(super) const FIGURE: Key<bool> =
    Key::new("figure", "false", "Whether to draw the position.").folded("Picture of the pegs");
pub(crate) const CHOICES: Key<Exactly<2, 6>> =
    Key::new("choices", "4", "Asks it as multiple choice, with this many options.")
        .folded("Multiple choice")
        .help("How many options to offer.");
pub(super) const COUNT: Key<Exactly<1, 1000>> =
    Key::new("count", "3", "Draws this many puzzles, all different.")
        .folded("How many of these")
        .help("Each has different numbers, so something must be random.")
        .usually("1");
pub(crate) const ID: Key<Line> =
    Key::new("id", "warm-up", "A lasting name for the entry, from which its draws come.")
        .folded("Lucky word")
        .help("Each word gives this question different random numbers.");

/// A kind, by its index in the list of kinds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct KindName(usize);

impl KindName {
    pub(super) fn kind(self) -> &'static Kind {
        KINDS[self.0]
    }
}

impl Word for KindName {
    const NOUN: &str = "a kind of puzzle";

    fn words() -> Vec<(&'static str, Self)> {
        KINDS.iter().enumerate().map(|(index, kind)| (kind.name, Self(index))).collect()
    }
}

/// What pupils work on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Surface {
    Lines,
    Squares,
    Blank,
    Axes,
}

impl Word for Surface {
    const NOUN: &str = "a kind of working space";

    fn words() -> Vec<(&'static str, Self)> {
        let (lines, squares) = (("lines", Self::Lines), ("squares", Self::Squares));
        vec![lines, squares, ("blank", Self::Blank), ("axes", Self::Axes)]
    }

    fn unlisted(folded: &str) -> Option<Self> {
        match folded {
            "lined" | "ruled" => Some(Self::Lines),
            "squared" | "grid" => Some(Self::Squares),
            "box" | "plain" => Some(Self::Blank),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(crate) enum Hint {
    None,
    BuiltIn,
    Own(Translated<Prose>),
}

impl Read for Hint {
    const IS_PROSE: bool = true;

    fn read(node: &Node) -> Result<Self> {
        match bool::read(node) {
            Ok(wanted) => Ok(if wanted { Self::BuiltIn } else { Self::None }),
            Err(_) => Translated::read(node).map(Self::Own),
        }
    }

    fn control() -> Control {
        Control::Hint
    }

    fn meaning(&self) -> Option<String> {
        let meaning = match self {
            Self::None => "`false`",
            Self::BuiltIn => "`true`",
            Self::Own(_) => "the words of a hint",
        };
        Some(meaning.to_owned())
    }
}

/// What the spec says of a question, with any random keys still to be drawn.
pub(crate) struct QuestionSpec {
    pub(crate) kind: &'static Kind,
    pub(crate) setting: Setting,
    pub(crate) recipe: Arc<dyn Recipe>,
    pub(super) id: Option<At<Line>>,
    /// With the seed and the sheet's recipient, it seeds the draws. It must never change.
    pub(crate) identity: String,
    pub(crate) count: At<Exactly<1, 1000>>,
    pub(crate) choices: Option<At<Exactly<2, 6>>>,
    pub(crate) expect: Option<Node>,
    pub(crate) text: Option<Translated<Prose>>,
    pub(crate) solution: Option<Translated<Prose>>,
    pub(crate) scheme: Option<Translated<Prose>>,
    pub(crate) hint: Hint,
    pub(crate) marks: Option<usize>,
    pub(crate) lines: Option<usize>,
    pub(crate) space: Option<Surface>,
    pub(crate) figure: Option<bool>,
}

impl QuestionSpec {
    pub(crate) fn is_random(&self) -> bool {
        !self.drawn_keys().is_empty()
    }

    /// The keys whose values are left to chance.
    pub(crate) fn drawn_keys(&self) -> Vec<&'static str> {
        [self.setting.drawn_keys(), self.recipe.drawn_keys()].concat()
    }

    /// The teacher's own wording, if pupils get it in place of the built-in question.
    pub(crate) fn rewording(&self) -> Option<&Translated<Prose>> {
        self.text.as_ref().filter(|text| text.rewords())
    }

    pub(crate) fn prose(&self) -> Vec<&Translated<Prose>> {
        let hint = if let Hint::Own(hint) = &self.hint { Some(hint) } else { None };
        let own = [&self.text, &self.solution, &self.scheme].map(Option::as_ref);
        own.into_iter().chain([hint, self.recipe.own_answer()]).flatten().collect()
    }
}

pub(super) fn keys(kind: &Kind) -> Vec<&'static dyn AnyKey> {
    let common: [&dyn AnyKey; 14] = [
        &EXPECT, &TEXT, &SOLUTION, &SCHEME, &HINT, &MARKS, &LINES, &SPACE, &FIGURE, &CHOICES,
        &COUNT, &ID, &GROUPS, &SPOILER,
    ];
    [&[&KIND as &dyn AnyKey], &setting::keys(kind.discs)[..], kind.keys, &common].concat()
}

/// A question for each number of discs, or none if the mathematical keys are unsound.
pub(super) fn read(kind: &'static Kind, fields: &Fields) -> Vec<QuestionSpec> {
    let recipe = fields.soundly(|| (kind.read)(fields));
    // Without its own keys, a kind cannot say whether they show the number of discs.
    let need =
        if recipe.is_some() || kind.discs != Discs::Needed { kind.discs } else { Discs::Optional };
    let settings = fields.soundly(|| {
        Some(Setting::read(fields, need, recipe.as_ref().and_then(|recipe| recipe.discs())))
    });
    with_settings(kind, fields, recipe, settings)
}

/// Reads the keys that every question has. They are checked even if there are no questions to give.
pub(super) fn with_settings(
    kind: &'static Kind,
    fields: &Fields,
    recipe: Option<Arc<dyn Recipe>>,
    settings: Option<Vec<Setting>>,
) -> Vec<QuestionSpec> {
    let (id, count, choices) =
        (fields.get(&ID), fields.or(&COUNT, Exactly(1)), fields.get(&CHOICES));
    let (text, solution, hint) =
        (fields.value(&TEXT), fields.value(&SOLUTION), fields.or(&HINT, Hint::None).value);
    let (marks, lines) =
        (fields.value(&MARKS).map(|marks| marks.0), fields.value(&LINES).map(|lines| lines.0));
    let (figure, expect) = (fields.value(&FIGURE), fields.value(&EXPECT));
    let (scheme, space) = (fields.value(&SCHEME), fields.value(&SPACE));
    let (Some(recipe), Some(settings)) = (recipe, settings) else { return Vec::new() };

    let random = !recipe.drawn_keys().is_empty() || settings.iter().any(Setting::is_random);
    let mut expects = expect
        .map(|expect| share_out(&expect, settings.len(), random, fields))
        .unwrap_or_default()
        .into_iter();
    let question = |setting: Setting| QuestionSpec {
        identity: match &id {
            Some(id) => format!("id {}", id.0),
            None => format!("{} {} {}", kind.name, setting.identity(), recipe.identity()),
        },
        kind,
        setting,
        recipe: Arc::clone(&recipe),
        id: id.clone(),
        count: count.clone(),
        choices: choices.clone(),
        expect: expects.next(),
        text: text.clone(),
        solution: solution.clone(),
        scheme: scheme.clone(),
        hint: hint.clone(),
        marks,
        lines,
        space,
        figure,
    };
    settings.into_iter().map(question).collect()
}

/// `expect` for each of an entry's questions.
fn share_out(expect: &Node, questions: usize, random: bool, fields: &Fields) -> Vec<Node> {
    let mut parts = if questions == 1 { vec![expect.clone()] } else { items(expect) };
    if parts.len() != questions && !fields.glossary.is_english() {
        parts = own_items(expect, fields.glossary);
    }
    let problem = if random {
        Problem::new("`expect` cannot go with a random puzzle, whose answer changes with each draw")
            .hint("remove it")
            .remedy(Remedy::SavedAnswers)
    } else if parts.len() != questions || (questions > 1 && matches!(expect.value, Value::Map(_))) {
        Problem::new(format!(
            "this entry makes {questions} questions, but `expect` has {}",
            counted(parts.len(), "answer")
        ))
        .hint("give a list with one answer for each number in `discs`")
    } else {
        return parts;
    };
    fields.report(problem.at(&expect.place));
    Vec::new()
}
