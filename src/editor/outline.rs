//! A spec's keys and entries as they are written, however many mistakes they hold.

use std::ops::Range;

use serde::Serialize;

use super::catalogue::{SORTS, id};
use super::tree::parse;
use super::value::{BUILT_IN, Entered, control};
use crate::generate::spec::{
    CHOICES, GROUPS, KEYS, KIND, PARTS, PUZZLES, Sort, glossary_of, heads,
};
use crate::input::read::{AnyKey, Control, Fields, Glossary, fold, in_english, key_name, scalar};
use crate::input::roster;
use crate::input::yaml::{Node, Value};

#[derive(Serialize)]
pub(super) struct SpecOutline {
    #[serde(flatten)]
    pub(super) keys: WrittenKeys,
    pub(super) entries: Vec<WrittenEntry>,
    pub(super) groups: Vec<String>,
}

#[derive(Default, Serialize)]
pub(super) struct WrittenKeys {
    pub(super) fields: Vec<WrittenField>,
    /// The keys that do not belong here, as typed.
    pub(super) strays: Vec<String>,
}

#[derive(Serialize)]
pub(super) struct WrittenField {
    pub(super) key: &'static str,
    pub(super) value: Option<Entered>,
    typed: String,
    /// The bytes of its value.
    #[serde(skip)]
    pub(super) bytes: Range<usize>,
    /// Those of each value within it, by key: for a text, each language's.
    #[serde(skip)]
    pub(super) within: Vec<(String, Range<usize>)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct WrittenEntry {
    pub(super) sort: Option<String>,
    #[serde(flatten)]
    pub(super) keys: WrittenKeys,
    pub(super) is_random: bool,
    /// Empty unless it is a question with parts.
    pub(super) parts: Vec<Self>,
    /// The keys that it may have.
    #[serde(skip)]
    pub(super) known: Vec<&'static dyn AnyKey>,
    range: [usize; 2],
    #[serde(skip)]
    pub(super) bytes: Range<usize>,
}

/// Turns offsets in bytes into the UTF-16 units that JavaScript counts, without counting from the
/// start each time.
pub(super) struct Units<'a> {
    text: &'a str,
    last: (usize, usize),
}

impl<'a> Units<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, last: (0, 0) }
    }

    pub(super) fn of(&mut self, bytes: &Range<usize>) -> [usize; 2] {
        [bytes.start, bytes.end].map(|at| {
            let at = self.text.floor_char_boundary(at);
            let (from, before) = if at >= self.last.0 { self.last } else { (0, 0) };
            self.last = (at, before + self.text[from..at].encode_utf16().count());
            self.last.1
        })
    }
}

pub(super) fn pairs(node: &Node) -> &[(Node, Node)] {
    if let Value::Map(pairs) = &node.value { pairs } else { &[] }
}

/// The first key that is a spelling of this one, with its value.
pub(super) fn pair<'a>(map: &'a Node, key: &str) -> Option<&'a (Node, Node)> {
    pairs(map).iter().find(|(typed, _)| Fields::understood(typed) == key_name(key))
}

/// The items of the list under a key.
pub(super) fn items<'a>(map: &'a Node, key: &str) -> &'a [Node] {
    match pair(map, key).map(|(_, list)| &list.value) {
        Some(Value::List(items)) => items,
        _ => &[],
    }
}

pub(super) fn sort_of(entry: &Node) -> Option<&'static Sort> {
    let (head, value) = heads().find_map(|head| Some((head, &pair(entry, head.name())?.1)))?;
    let word = match head.control() {
        Control::Word { meant, .. } => Some(meant(scalar(value).ok()?)?),
        _ => None,
    };
    SORTS.iter().find(|sort| sort.head.name() == head.name() && sort.word == word)
}

fn entered(control: &Control, node: &Node, glossary: &Glossary) -> Option<Entered> {
    let english = || Entered::read(control, &in_english(node, control, glossary)?);
    Entered::read(control, node).or_else(english)
}

fn written(map: &Node, known: &[&dyn AnyKey], glossary: &Glossary) -> WrittenKeys {
    let mut keys = WrittenKeys::default();
    for (typed, value) in pairs(map) {
        let key = known.iter().find(|key| fold(key.name()) == Fields::understood(typed));
        match key.filter(|key| keys.fields.iter().all(|field| field.key != key.name())) {
            Some(key) if [PUZZLES.name, PARTS.name].contains(&key.name()) => {}
            Some(key) => keys.fields.push(WrittenField {
                key: key.name(),
                value: entered(&control(*key), value, glossary),
                // An empty value has its key's place.
                typed: if matches!(value.value, Value::Empty) { "" } else { value.place.text() }
                    .to_owned(),
                bytes: value.place.range.clone(),
                within: Vec::from_iter(pairs(value).iter().filter_map(|(key, value)| {
                    Some((scalar(key).ok()?.to_owned(), value.place.range.clone()))
                })),
            }),
            None => keys.strays.extend(scalar(typed).map(str::to_owned)),
        }
    }
    keys
}

impl WrittenKeys {
    fn value(&self, key: &str) -> Option<&Entered> {
        self.fields.iter().find(|field| field.key == key)?.value.as_ref()
    }

    fn has_random_value(&self) -> bool {
        self.fields.iter().filter_map(|field| field.value.as_ref()).any(Entered::is_random)
    }
}

impl WrittenEntry {
    /// `stem` holds the keys of the question that it is a part of, if it is one.
    fn of(node: &Node, stem: Option<&WrittenKeys>, glossary: &Glossary, units: &mut Units) -> Self {
        let sort = sort_of(node).filter(|sort| stem.is_none() || !sort.part_keys.is_empty());
        let known = match (sort, stem) {
            (Some(sort), None) => sort.keys.clone(),
            (Some(sort), Some(_)) => sort.part_keys.clone(),
            (None, None) => heads().collect(),
            (None, Some(_)) => vec![&KIND as &dyn AnyKey],
        };
        let (keys, bytes) = (written(node, &known, glossary), node.place.range.clone());
        let [start, _] = units.of(&(bytes.start..bytes.start));
        let has_parts = sort.is_some_and(|sort| sort.head.name() == PARTS.name);
        let parts = if has_parts { items(node, PARTS.name) } else { &[] };
        let parts =
            Vec::from_iter(parts.iter().map(|part| Self::of(part, Some(&keys), glossary, units)));
        let [_, end] = units.of(&(bytes.end..bytes.end));
        // The options of multiple choice are drawn even for a fixed puzzle.
        let is_random = keys.value(CHOICES.name).is_some()
            || [&keys].into_iter().chain(stem).any(WrittenKeys::has_random_value)
            || parts.iter().any(|part| part.is_random);
        Self { sort: sort.map(id), keys, is_random, parts, known, range: [start, end], bytes }
    }
}

impl SpecOutline {
    pub(super) fn of(yaml: &str) -> Option<Self> {
        let (root, mut units) = (parse(yaml).ok()?.root, Units::new(yaml));
        if !matches!(root.value, Value::Map(_)) {
            return None;
        }
        let glossary = glossary_of(&root, &BUILT_IN);
        let entry = |node| WrittenEntry::of(node, None, &glossary, &mut units);
        let entries = Vec::from_iter(items(&root, PUZZLES.name).iter().map(entry));
        let mut groups: Vec<String> = Vec::new();
        for entry in &entries {
            let Some(Entered::List { items }) = entry.keys.value(GROUPS.name) else { continue };
            for item in items {
                if let Entered::Text { text } = item
                    && groups
                        .iter()
                        .all(|seen| roster::plain_name(seen) != roster::plain_name(text))
                {
                    groups.push(text.clone());
                }
            }
        }
        Some(Self { keys: written(&root, &KEYS, &glossary), entries, groups })
    }
}
