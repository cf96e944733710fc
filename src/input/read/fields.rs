//! The keys of one mapping, read so that every mistake in it is reported.

use std::cell::{Cell, RefCell};
use std::ops::Deref;

use super::text::fold;
use super::{AnyKey, Glossary, Key, Read, localised};
use crate::diagnostic::english::{likeliest, suggestion};
use crate::diagnostic::{Place, Problem, Remedy};
use crate::input::yaml::{Node, Value};

/// Other names that keys go by.
pub(crate) const ALIASES: [(&str, &str); 3] =
    [("from", "start"), ("to", "goal"), ("color", "colour")];

/// What a key as typed stands for, with case, separators and aliases settled.
pub(crate) fn key_name(typed: &str) -> String {
    let typed = fold(typed);
    ALIASES.iter().find(|(alias, _)| *alias == typed).map_or(typed, |(_, name)| (*name).to_owned())
}

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct At<T> {
    pub(crate) value: T,
    pub(crate) place: Place,
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

pub(crate) struct Fields<'a> {
    /// The line to point at for a mistake in the mapping as a whole.
    pub(crate) place: Place,
    values: Vec<(&'static str, &'a Node)>,
    /// Keys that seem to be here but misspelt, which are not also reported as missing.
    misspelt: Vec<&'static str>,
    /// That of the spec's language.
    pub(crate) glossary: &'a Glossary,
    /// Warnings too.
    problems: &'a RefCell<Vec<Problem>>,
    failures: Cell<usize>,
}

impl<'a> Fields<'a> {
    pub(crate) fn understood(key: &Node) -> String {
        if let Value::Text(text) = &key.value { key_name(text) } else { String::new() }
    }

    /// `owner` says whose keys these are. `elsewhere` may know where a stray key belongs.
    pub(crate) fn new(
        pairs: &'a [(Node, Node)],
        place: &Place,
        keys: &[&dyn AnyKey],
        owner: &str,
        elsewhere: impl Fn(&str) -> Option<String>,
        glossary: &'a Glossary,
        problems: &'a RefCell<Vec<Problem>>,
    ) -> Self {
        let names = || keys.iter().map(|key| key.name());
        let (mut values, mut misspelt) = (Vec::<(&str, &Node)>::new(), Vec::new());
        for (key, value) in pairs {
            let (understood, typed) = (Self::understood(key), key.place.text());
            let problem = match names().find(|name| fold(name) == understood) {
                Some(name) => match values.iter().find(|(seen, _)| *seen == name) {
                    None => {
                        values.push((name, value));
                        continue;
                    }
                    Some((_, first)) => {
                        Problem::new(format!("`{name}` is given twice")).hint(format!(
                            "it is also on line {}; keep one, or if a new puzzle starts here, \
                             begin the line with `- `",
                            first.place.line()
                        ))
                    }
                },
                None => {
                    let hint =
                        elsewhere(&understood).filter(|_| likeliest(typed, names()).is_none());
                    let hint = hint.unwrap_or_else(|| suggestion(typed, names()));
                    misspelt.extend(likeliest(typed, names()));
                    Problem::new(format!("`{typed}` is not a key of {owner}")).hint(hint)
                }
            };
            problems.borrow_mut().push(problem.at(&key.place));
        }
        Self { place: place.clone(), values, misspelt, glossary, problems, failures: Cell::new(0) }
    }

    fn node(&self, name: &str) -> Option<&'a Node> {
        self.values.iter().find(|(key, _)| *key == name).map(|&(_, node)| node)
    }

    pub(crate) fn has<T>(&self, key: &Key<T>) -> bool {
        self.node(key.name).is_some() || self.misspelt.contains(&key.name)
    }

    /// The value, if it is there and sound. An unsound one is reported.
    pub(crate) fn get<T: Read>(&self, key: &Key<T>) -> Option<At<T>> {
        let Key { name, example, .. } = key;
        let Some(node) = self.node(name) else {
            self.failures.set(self.failures.get() + usize::from(self.misspelt.contains(name)));
            return None;
        };
        let value = match node.value {
            Value::Empty => Err(Problem::new(format!("`{name}` has no value")).into()),
            _ => localised::read(node, self.glossary),
        };
        let report = |mut problem: Problem| {
            problem.hint.get_or_insert_with(|| format!("write it like this: `{name}: {example}`"));
            self.report(problem.at(&node.place));
        };
        let (value, warning) =
            value.map_err(|error| error.problems.into_iter().for_each(report)).ok()?;
        // An alias may repeat the value.
        let warning = warning.filter(|warning| !self.problems.borrow().contains(warning));
        self.problems.borrow_mut().extend(warning);
        Some(At { value, place: node.place.clone() })
    }

    pub(crate) fn value<T: Read>(&self, key: &Key<T>) -> Option<T> {
        self.get(key).map(|at| at.value)
    }

    /// The value, or else the default, placed at the mapping.
    pub(crate) fn or<T: Read>(&self, key: &Key<T>, default: T) -> At<T> {
        self.get(key).unwrap_or_else(|| At { value: default, place: self.place.clone() })
    }

    pub(crate) fn require<T: Read>(&self, key: &Key<T>) -> Option<At<T>> {
        if !self.has(key) {
            let Key { name, example, .. } = key;
            self.report(
                Problem::new(format!("`{name}` is missing"))
                    .hint(format!("add a line such as `{name}: {example}`"))
                    .remedy(Remedy::Key(name)),
            );
        }
        self.get(key)
    }

    pub(crate) fn report(&self, problem: Problem) {
        self.failures.set(self.failures.get() + 1);
        self.problems.borrow_mut().push(problem.at(&self.place));
    }

    /// What `read` gives, unless a value that it asked for was unsound.
    pub(crate) fn soundly<T>(&self, read: impl FnOnce() -> Option<T>) -> Option<T> {
        let before = self.failures.get();
        read().filter(|_| self.failures.get() == before)
    }
}
