//! A question with parts: a stem that sets one game, and lettered questions about it.
//!
//! Each part becomes an [`Entry`](super::Entry) of its own, so whatever is true of a question's
//! entry is true of a part's.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::entry::{GROUPS, SPOILER, home_of};
use super::first_line;
use super::question::{self, COUNT, FIGURE, ID, KIND, KindName, QuestionSpec};
use super::setting::{self, START, Setting};
use crate::diagnostic::english::likeliest;
use crate::diagnostic::{Place, Problem};
use crate::document::PartLetter;
use crate::input::read::{AnyKey, Exactly, Fields, Key, Prose, Read, Translated, fold};
use crate::input::yaml::{Node, Value};
use crate::question::kinds::KINDS;
use crate::question::{Discs, Kind, Recipe};

pub(crate) const PARTS: Key<Node> = Key::new(
    "parts",
    "[{kind: minimum-moves}, {kind: move-count}]",
    "Questions about this entry's game, lettered (a), (b) and so on.",
);
const STEM_TEXT: Key<Translated<Prose>> = Key::new(
    "text",
    "A monk has {discs} golden discs.",
    "Your own words above the parts, in Markdown. {discs} and the like are filled in.",
)
.common("Your own opening words");

/// What a question's parts share.
pub(crate) struct Stem {
    pub(crate) place: Place,
    pub(crate) setting: Setting,
    pub(crate) text: Option<Translated<Prose>>,
    pub(crate) figure: Option<bool>,
}

impl Stem {
    /// The teacher's own wording, if pupils get it in place of the built-in one.
    pub(crate) fn rewording(&self) -> Option<&Translated<Prose>> {
        self.text.as_ref().filter(|text| text.rewords())
    }

    pub(crate) fn has_figure(&self) -> bool {
        self.figure.unwrap_or(self.setting.has_discs() || self.setting.has_arrows())
    }
}

/// An entry's place in a question with parts.
pub(crate) struct Part {
    pub(crate) stem: Arc<Stem>,
    pub(crate) letter: PartLetter,
    /// Tells its own draws from those of the other parts. It must never change.
    pub(crate) identity: String,
}

/// One part, with all that its entry needs.
pub(super) struct ReadPart {
    pub(super) place: Place,
    pub(super) spoiler: bool,
    pub(super) part: Part,
    pub(super) question: QuestionSpec,
}

/// The keys of the whole question that no part may have.
fn shared_keys() -> Vec<&'static dyn AnyKey> {
    [&setting::keys(Discs::Needed)[..], &[&COUNT, &ID, &GROUPS]].concat()
}

pub(super) fn stem_keys() -> Vec<&'static dyn AnyKey> {
    let rest: [&dyn AnyKey; 6] = [&STEM_TEXT, &FIGURE, &COUNT, &ID, &GROUPS, &SPOILER];
    [&[&PARTS as &dyn AnyKey], &setting::keys(Discs::Needed)[..], &rest].concat()
}

pub(super) fn part_keys(kind: &Kind) -> Vec<&'static dyn AnyKey> {
    let (mut keys, shared) = (question::keys(kind), shared_keys());
    keys.retain(|key| shared.iter().all(|other| other.name() != key.name()));
    keys
}

fn is_among(keys: &[&dyn AnyKey], understood: &str) -> bool {
    keys.iter().any(|key| fold(key.name()) == understood)
}

/// The pairs that `misplaced` has nothing against. The others are reported.
fn without(
    pairs: &[(Node, Node)],
    problems: &RefCell<Vec<Problem>>,
    misplaced: impl Fn(&str, &str) -> Option<Problem>,
) -> Vec<(Node, Node)> {
    let mut kept = Vec::new();
    for pair @ (key, _) in pairs {
        match misplaced(&Fields::understood(key), key.place.text()) {
            Some(problem) => problems.borrow_mut().push(problem.at(&key.place)),
            None => kept.push(pair.clone()),
        }
    }
    kept
}

/// The keys of a question with parts, without those that belong in a part.
pub(super) fn stem_pairs(
    pairs: &[(Node, Node)],
    problems: &RefCell<Vec<Problem>>,
) -> Vec<(Node, Node)> {
    without(pairs, problems, |key, typed| {
        let is_for_a_part = || KINDS.iter().any(|kind| is_among(&part_keys(kind), key));
        let hint = match key {
            _ if key == KIND.name => "remove it: each part has a `kind` of its own",
            _ if is_among(&stem_keys(), key) || !is_for_a_part() => return None,
            _ => "move it into the part that it is for, lined up under that part's `kind`",
        };
        Some(Problem::new(format!("`{typed}` cannot stand beside `parts`")).hint(hint))
    })
}

fn part_pairs(pairs: &[(Node, Node)], problems: &RefCell<Vec<Problem>>) -> Vec<(Node, Node)> {
    without(pairs, problems, |key, typed| {
        let why = if is_among(&setting::keys(Discs::Needed), key) {
            "all the parts are about one game"
        } else if is_among(&shared_keys(), key) {
            "it is for the whole question"
        } else {
            return None;
        };
        let problem = Problem::new(format!("`{typed}` cannot go in a part, as {why}"));
        Some(problem.hint("move it up beside `parts`, or make this a question of its own"))
    })
}

/// A part's kind, and its keys as written.
struct Listed {
    place: Place,
    kind: &'static Kind,
    pairs: Vec<(Node, Node)>,
}

fn listed(node: &Node, problems: &RefCell<Vec<Problem>>) -> Option<Listed> {
    let place = first_line(node);
    let report = |problem: Problem| problems.borrow_mut().push(problem.at(&place));
    let pairs = if let Value::Map(pairs) = &node.value { &pairs[..] } else { &[] };
    let written = |name| pairs.iter().find(|(key, _)| Fields::understood(key) == name);
    if let Some((key, _)) = written(PARTS.name) {
        let problem = Problem::new("a part cannot have parts of its own");
        report(problem.hint("list them all under the question's `parts`").at(&key.place));
        return None;
    }
    let is_slip = |key: &Node| likeliest(key.place.text(), [KIND.name].into_iter()).is_some();
    let Some((_, name)) = written(KIND.name).or_else(|| pairs.iter().find(|(key, _)| is_slip(key)))
    else {
        report(Problem::new("this part does not say what it asks").hint(
            "a part starts like `- kind: minimum-moves`, or `- kind: open` for your own question; \
             a panel goes outside `parts`",
        ));
        return None;
    };
    let kind = KindName::read(name).map_err(|error| {
        error.problems.into_iter().for_each(|problem| report(problem.at(&name.place)));
    });
    Some(Listed { kind: kind.ok()?.kind(), pairs: part_pairs(pairs, problems), place })
}

fn nodes<'a>(list: &'a Node, fields: &Fields) -> &'a [Node] {
    let most = PartLetter::all().count();
    let problem = match &list.value {
        Value::List(nodes) if nodes.len() > most => {
            Problem::new(format!("this question has {} parts, and the most is {most}", nodes.len()))
                .hint("split it into two questions")
                .at(&first_line(&nodes[most]))
        }
        Value::List(nodes) if nodes.is_empty() => Problem::new("this question has no parts")
            .hint("add one, as in `- kind: minimum-moves`"),
        Value::List(nodes) => return nodes,
        _ => Problem::new("`parts` needs a list")
            .hint("start each part on a line of its own, as in `- kind: minimum-moves`"),
    };
    fields.report(problem.at(&first_line(list)));
    &[]
}

/// The games that the stem may set: one for each item of `discs`.
fn settings(
    fields: &Fields,
    parts: &[Listed],
    recipes: &[Option<Arc<dyn Recipe>>],
) -> Option<Vec<Setting>> {
    let first = |need| parts.iter().find(|part| part.kind.discs == need);
    if let Some(part) = first(Discs::Scattered).filter(|_| !fields.has(&START)) {
        let problem =
            Problem::new("this part is about a scattered start, and its question has none");
        fields.report(problem.hint("use `start: random` for the whole question").at(&part.place));
        return None;
    }
    let needs_discs =
        [Discs::Scattered, Discs::Needed, Discs::Tower].map(first).iter().any(Option::is_some);
    // Without its own keys, a kind cannot say whether they show the number of discs.
    let is_known = recipes.iter().all(Option::is_some);
    let need = if needs_discs && is_known { Discs::Needed } else { Discs::Optional };
    let implied = recipes.iter().flatten().find_map(|recipe| recipe.discs());
    fields.soundly(|| Some(Setting::read(fields, need, implied)))
}

/// Each part's kind and keys, with identical parts told apart by their order.
fn identities(parts: &[Listed], recipes: &[Arc<dyn Recipe>]) -> Vec<String> {
    let mut seen = HashMap::<String, usize>::new();
    let identity = |(part, recipe): (&Listed, &Arc<dyn Recipe>)| {
        let identity = format!("{} {}", part.kind.name, recipe.identity());
        let rank = seen.entry(identity.clone()).or_default();
        *rank += 1;
        format!("{identity} #{rank}")
    };
    parts.iter().zip(recipes).map(identity).collect()
}

/// The parts in order, once for each item of `discs`, or none if any of them is unsound.
pub(super) fn read(stem: &Fields, problems: &RefCell<Vec<Problem>>) -> Vec<ReadPart> {
    let list = stem.value(&PARTS);
    let nodes = list.as_ref().map_or(&[][..], |list| nodes(list, stem));
    let parts = Vec::from_iter(nodes.iter().filter_map(|node| listed(node, problems)));
    let fields = Vec::from_iter(parts.iter().map(|Listed { place, kind, pairs }| {
        let owner = format!("a part with `kind: {}`", kind.name);
        Fields::new(pairs, place, &part_keys(kind), &owner, home_of, stem.glossary, problems)
    }));
    let each = || parts.iter().zip(&fields);
    let recipes =
        Vec::from_iter(each().map(|(part, fields)| fields.soundly(|| (part.kind.read)(fields))));
    let settings = settings(stem, &parts, &recipes);
    let (text, figure) = (stem.value(&STEM_TEXT), stem.value(&FIGURE));
    let (id, count) = (stem.get(&ID), stem.or(&COUNT, Exactly(1)));

    let questions = each().zip(&recipes).map(|((part, fields), recipe)| {
        let inherited = settings.as_ref().and_then(|settings| {
            let inherited = settings.iter().map(|setting| setting.for_part(part.kind.discs));
            inherited.collect::<Result<_, _>>().map_err(|problem| fields.report(problem)).ok()
        });
        let questions = question::with_settings(part.kind, fields, recipe.clone(), inherited);
        (questions.into_iter(), fields.value(&SPOILER).unwrap_or(false))
    });
    let mut questions = Vec::from_iter(questions);
    let recipes = recipes.into_iter().collect::<Option<Vec<_>>>();
    let (Some(recipes), Some(settings)) = (recipes, settings) else { return Vec::new() };
    if parts.len() < nodes.len() || questions.iter().any(|(copies, _)| copies.len() == 0) {
        return Vec::new();
    }

    let identities = identities(&parts, &recipes);
    // Sorted, and without the open parts, so that reordering or adding words keeps the game.
    let solved =
        parts.iter().zip(&identities).filter(|(part, _)| part.kind.discs != Discs::Optional);
    let mut solved = Vec::from_iter(solved.map(|(_, identity)| identity.as_str()));
    solved.sort_unstable();
    let mut read = Vec::new();
    for setting in settings {
        let identity = match &id {
            Some(id) => format!("id {}", id.0),
            None => format!("parts {} {}", setting.identity(), solved.join("; ")),
        };
        let stem =
            Arc::new(Stem { place: stem.place.clone(), setting, text: text.clone(), figure });
        for (letter, (copies, spoiler)) in PartLetter::all().zip(&mut questions) {
            let at = letter.index();
            read.extend(copies.next().map(|question| ReadPart {
                place: parts[at].place.clone(),
                spoiler: *spoiler,
                part: Part { stem: Arc::clone(&stem), letter, identity: identities[at].clone() },
                question: QuestionSpec {
                    identity: identity.clone(),
                    id: id.clone(),
                    count: count.clone(),
                    ..question
                },
            }));
        }
    }
    read
}
