//! The items of the `puzzles` list.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::panel::{self, Panel};
use super::parts::{self, PARTS, Part, ReadPart, Stem};
use super::question::{self, QuestionSpec};
use super::{MAX_ENTRIES, first_line};
use crate::diagnostic::english::{grouped, likeliest, listed};
use crate::diagnostic::{Place, Problem};
use crate::document::PartLetter;
use crate::input::read::{AnyKey, Each, Fields, Glossary, Key, Line, Read, Word, fold};
use crate::input::yaml::{Node, Value};
use crate::input::{roster, table};
use crate::question::kinds::KINDS;

pub(crate) const GROUPS: Key<Each<Line>> =
    Key::new("groups", "[stretch]", "Only pupils in these groups get this entry.")
        .folded("Only for these groups")
        .help("Groups come from your class list.");
pub(super) const SPOILER: Key<bool> =
    Key::new("spoiler", "true", "Whether this entry gives away another's answer on purpose.")
        .folded("May give away another answer")
        .usually("false");
pub(super) const ONLY: Key<Audience> =
    Key::new("only", "key", "Keeps a panel to the worksheet or to the key.").folded("Show only on");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Worksheet,
    Key,
}

impl Word for Audience {
    const NOUN: &str = "one of the two documents";

    fn words() -> Vec<(&'static str, Self)> {
        vec![("worksheet", Self::Worksheet), ("key", Self::Key)]
    }
}

pub(crate) struct Entry {
    pub(crate) place: Place,
    /// The index in `puzzles` of the item that it comes from. One item may give several entries.
    pub(crate) listed_at: usize,
    pub(super) groups: Vec<String>,
    /// The spec's groups whose names only look like lists, such as `7A/Ma1`.
    compound_groups: Arc<[String]>,
    pub(crate) spoiler: bool,
    /// The parts of one question are entries that follow one another.
    pub(crate) part: Option<Part>,
    pub(crate) item: Item,
}

pub(crate) enum Item {
    Question(Box<QuestionSpec>),
    /// With the one document that it is kept to, if it is.
    Panel(Panel, Option<Audience>),
}

pub(super) fn same_group(first: &str, second: &str) -> bool {
    roster::plain_name(first) == roster::plain_name(second)
}

/// The groups in a roster's cell, which is not split if it is one of those that are `named`.
pub(crate) fn groups_in<'a>(
    cell: &'a str,
    named: &[impl AsRef<str>],
) -> impl Iterator<Item = &'a str> {
    let is_one = named.iter().any(|name| same_group(name.as_ref(), cell));
    is_one.then_some(cell).into_iter().chain(table::items(cell).filter(move |_| !is_one))
}

impl Entry {
    pub(crate) fn is_for(&self, group: Option<&str>) -> bool {
        let is_named = |group| self.groups.iter().any(|named| same_group(named, group));
        self.groups.is_empty()
            || group.is_some_and(|cell| groups_in(cell, &self.compound_groups).any(is_named))
    }

    /// How many questions or panels it puts on a sheet.
    pub(crate) fn size(&self) -> usize {
        self.question().map_or(1, |question| question.count.0)
    }

    pub(crate) fn question(&self) -> Option<&QuestionSpec> {
        if let Item::Question(question) = &self.item { Some(question) } else { None }
    }

    /// The stem that it follows directly, if it is a question's first part.
    pub(crate) fn opening(&self) -> Option<&Stem> {
        self.part.as_ref().filter(|part| part.letter == PartLetter::FIRST).map(|part| &*part.stem)
    }

    /// Whether it is a later part of the question that the entry before it belongs to.
    pub(crate) fn continues(&self) -> bool {
        self.part.is_some() && self.opening().is_none()
    }
}

/// The kinds of which this is a key.
fn kinds_with(key: &str) -> Vec<&'static str> {
    let has_it = |keys: Vec<&dyn AnyKey>| keys.iter().any(|known| fold(known.name()) == key);
    KINDS.iter().filter(|kind| has_it(question::keys(kind))).map(|kind| kind.name).collect()
}

pub(super) fn is_key(key: &str) -> bool {
    key == PARTS.name || !kinds_with(key).is_empty()
}

/// Where a key that is out of place does belong.
pub(super) fn home_of(key: &str) -> Option<String> {
    let kinds = kinds_with(key);
    if key == "answer" {
        Some("for your own answer to a puzzle, use `expect`".to_owned())
    } else if (1..=3).contains(&kinds.len()) {
        Some(format!(
            "it belongs to {}",
            listed(kinds.iter().map(|kind| format!("`kind: {kind}`")), "and")
        ))
    } else if kinds.is_empty() && super::KEYS.iter().any(|known| fold(known.name()) == key) {
        Some(
            "it belongs to the whole spec: move it to the top, with no spaces before it".to_owned(),
        )
    } else {
        None
    }
}

pub(super) fn read_list(
    list: &Node,
    glossary: &Glossary,
    problems: &RefCell<Vec<Problem>>,
) -> Vec<Entry> {
    let report = |problem: Problem| problems.borrow_mut().push(problem.at(&first_line(list)));
    let nodes = match &list.value {
        Value::List(nodes) if !nodes.is_empty() => nodes,
        _ => {
            report(
                Problem::new("`puzzles` needs a list")
                    .hint("start each puzzle on a line of its own, as in `- kind: minimum-moves`"),
            );
            return Vec::new();
        }
    };
    let (mut entries, mut size) = (Vec::new(), 0);
    for entry in
        nodes.iter().enumerate().flat_map(|(at, node)| read_entry(at, node, glossary, problems))
    {
        size += entry.size();
        if size > MAX_ENTRIES {
            report(
                Problem::new(format!(
                    "this spec has more than {} questions and panels",
                    grouped(&MAX_ENTRIES.into())
                ))
                .hint("split it up")
                .at(&entry.place),
            );
            return Vec::new();
        }
        entries.push(entry);
    }
    let groups = entries.iter().flat_map(|entry| &entry.groups);
    let compound = Arc::from_iter(groups.filter(|name| table::items(name).count() > 1).cloned());
    entries.iter_mut().for_each(|entry| entry.compound_groups = Arc::clone(&compound));
    rank_identical(&mut entries, problems);
    entries
}

/// Numbers the entries that have the same identity, so that they draw different puzzles.
fn rank_identical(entries: &mut [Entry], problems: &RefCell<Vec<Problem>>) {
    let (mut seen, mut ids) = (HashMap::<String, usize>::new(), HashMap::new());
    for entry in entries {
        let is_new = !entry.continues();
        let Item::Question(question) = &mut entry.item else { continue };
        if let Some(id) = &question.id {
            let first = ids.entry(id.0.clone()).or_insert_with(|| id.place.clone());
            if first.range != id.place.range {
                let hint = format!("it is also on line {}; give each entry its own", first.line());
                problems.borrow_mut().push(
                    Problem::new(format!("the id `{}` is used twice", id.0))
                        .hint(hint)
                        .at(&id.place),
                );
            }
        }
        let rank = seen.entry(question.identity.clone()).or_default();
        *rank += usize::from(is_new);
        question.identity = format!("{} #{rank}", question.identity);
    }
}

/// One entry, or several where it has parts or `discs` is a list, or none where it is unsound.
fn read_entry(
    listed_at: usize,
    node: &Node,
    glossary: &Glossary,
    problems: &RefCell<Vec<Problem>>,
) -> Vec<Entry> {
    let place = first_line(node);
    let report = |problem: Problem| problems.borrow_mut().push(problem.at(&place));
    let pairs = if let Value::Map(pairs) = &node.value { &pairs[..] } else { &[] };
    let heads = || super::heads().map(|key| key.name());
    let written = |name: &str| {
        pairs.iter().find(|(key, _)| Fields::understood(key) == fold(name)).map(|(_, value)| value)
    };
    let misspelt = || {
        let mut slips = pairs
            .iter()
            .filter_map(|(key, value)| Some((likeliest(key.place.text(), heads())?, value)));
        // `marks` and `start` are each only two letters from `parts`.
        slips.find(|(head, value)| *head != PARTS.name || matches!(value.value, Value::List(_)))
    };

    let Some((head, value)) =
        heads().find_map(|head| Some((head, written(head)?))).or_else(misspelt)
    else {
        report(Problem::new("this entry does not say what it is").hint(
            "a puzzle starts like `- kind: minimum-moves`, with its other keys lined up under \
             `kind` and no dash before them; a panel starts with `section`, `note`, `show` or \
             `page_break`",
        ));
        return Vec::new();
    };
    let sort = match head {
        "parts" => Ok((None, parts::stem_keys(), "a question with parts".to_owned())),
        "kind" => question::KindName::read(value).map(|name| {
            (Some(name.kind()), question::keys(name.kind()), format!("`kind: {}`", name.word()))
        }),
        _ => panel::keys(head, value).map(|(keys, owner)| (None, keys, owner)),
    };
    let (kind, keys, owner) = match sort {
        Ok(sort) => sort,
        Err(error) => {
            error.problems.into_iter().for_each(|problem| report(problem.at(&value.place)));
            return Vec::new();
        }
    };
    let of_stem = (head == PARTS.name).then(|| parts::stem_pairs(pairs, problems));
    let pairs = of_stem.as_deref().unwrap_or(pairs);
    let fields = Fields::new(pairs, &place, &keys, &owner, home_of, glossary, problems);
    let groups = fields
        .value(&GROUPS)
        .map_or_else(Vec::new, |groups| groups.0.into_iter().map(|group| group.0).collect());
    let spoiler = fields.value(&SPOILER).unwrap_or(false);
    let entry = |item| Entry {
        place: place.clone(),
        listed_at,
        groups: groups.clone(),
        compound_groups: Arc::default(),
        spoiler,
        part: None,
        item,
    };
    let asking = |question: QuestionSpec| entry(Item::Question(question.into()));
    match kind {
        Some(kind) => question::read(kind, &fields).into_iter().map(asking).collect(),
        None if of_stem.is_some() => {
            let part = |read: ReadPart| Entry {
                place: read.place,
                spoiler: spoiler || read.spoiler,
                part: Some(read.part),
                ..asking(read.question)
            };
            parts::read(&fields, problems).into_iter().map(part).collect()
        }
        None => {
            let only = fields.value(&ONLY);
            panel::read(&fields).into_iter().map(|panel| entry(Item::Panel(panel, only))).collect()
        }
    }
}
