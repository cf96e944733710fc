//! What a piece of YAML says, without where it says it, and the ways to write that.

use std::fmt::Write;

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Result, Source};
use crate::generate::spec::VOCABULARY;
use crate::input::read::key_name;
use crate::input::yaml::{self, Node, Parsed, Value};

#[derive(Clone, Debug)]
pub(super) enum Tree {
    Empty,
    Text(String),
    List(Vec<Self>),
    Map(Vec<(String, Self)>),
}

/// Keys may come in any order, as those that `<<` copies in do.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Empty, Self::Empty) => true,
            (Self::Text(mine), Self::Text(theirs)) => mine == theirs,
            (Self::List(mine), Self::List(theirs)) => mine == theirs,
            (Self::Map(mine), Self::Map(theirs)) => {
                let sorted = |pairs: &[(String, Self)]| {
                    let mut order = Vec::from_iter(0..pairs.len());
                    order.sort_by_cached_key(|&at| key_name(&pairs[at].0));
                    order
                };
                let same = |(a, b): (usize, usize)| {
                    key_name(&mine[a].0) == key_name(&theirs[b].0) && mine[a].1 == theirs[b].1
                };
                mine.len() == theirs.len() && sorted(mine).into_iter().zip(sorted(theirs)).all(same)
            }
            _ => false,
        }
    }
}

pub(super) fn parse(yaml: &str) -> Result<Parsed> {
    yaml::parse(&Source::new("worksheet", yaml), &VOCABULARY)
}

/// A value written on one line, if it is sound.
pub(super) fn parse_value(written: &str) -> Option<Node> {
    let parsed =
        parse(&format!("value: {written}")).ok().filter(|parsed| parsed.problems.is_empty())?;
    match parsed.root.value {
        Value::Map(mut pairs) if pairs.len() == 1 => pairs.pop().map(|(_, value)| value),
        _ => None,
    }
}

/// Whether it can stand without quotes anywhere, even within brackets.
fn is_bare(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && !text.ends_with(' ')
        && text.chars().all(|letter| letter.is_alphanumeric() || " .>/_-".contains(letter))
}

/// In double quotes, with an escape for all that the reader would tidy away.
fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted += "\\n",
            _ if letter != ' '
                && (letter.is_whitespace()
                    || letter.is_control()
                    || yaml::is_invisible(letter)) =>
            {
                let _ = write!(quoted, "\\u{:04X}", u32::from(letter));
            }
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

impl Tree {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string().nfc().collect())
    }

    pub(super) fn of(node: &Node) -> Self {
        match &node.value {
            Value::Empty => Self::Empty,
            Value::Text(text) => Self::Text(text.clone()),
            Value::List(items) => Self::List(items.iter().map(Self::of).collect()),
            Value::Map(pairs) => {
                let pair = |(key, value): &(Node, Node)| match &key.value {
                    Value::Text(key) => Some((key.clone(), Self::of(value))),
                    _ => None,
                };
                Self::Map(pairs.iter().filter_map(pair).collect())
            }
        }
    }

    /// On one line, in a way that is right anywhere.
    pub(super) fn flow(&self) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) if is_bare(text) => text.clone(),
            Self::Text(text) => quoted(text),
            Self::List(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(Self::flow)).join(", "))
            }
            Self::Map(pairs) => format!("{{{}}}", Self::pairs(pairs).join(", ")),
        }
    }

    /// Each key with its value, on one line.
    pub(super) fn pairs(pairs: &[(String, Self)]) -> Vec<String> {
        let pair =
            |(key, value): &(String, Self)| format!("{}: {}", Self::text(key).flow(), value.flow());
        pairs.iter().map(pair).collect()
    }

    /// Ways to write it after a key that is indented so far, the most readable first. Only the last
    /// is sure to be read back rightly.
    pub(super) fn spellings(&self, indent: Option<usize>) -> Vec<String> {
        let (text, indent) = match (self, indent) {
            (Self::Text(text), Some(indent)) => (text, indent),
            (Self::Map(pairs), Some(indent)) => {
                return Self::line_each(pairs, indent + 2)
                    .into_iter()
                    .chain([self.flow()])
                    .collect();
            }
            _ => return vec![self.flow()],
        };
        let readable = if text.contains('\n') {
            let margin = " ".repeat(indent + 2);
            let line = |line: &str| {
                if line.is_empty() { "\n".to_owned() } else { format!("\n{margin}{line}") }
            };
            let ending = if text.ends_with('\n') { "|" } else { "|-" };
            vec![ending.to_owned() + &String::from_iter(text.lines().map(line))]
        } else {
            // Maths is full of backslashes, which single quotes leave alone.
            let single =
                text.contains(['\\', '"']).then(|| format!("'{}'", text.replace('\'', "''")));
            [text.clone()].into_iter().chain(single).collect()
        };
        readable.into_iter().chain([self.flow()]).collect()
    }

    /// A map of texts, each starting a new line. `None` if it holds anything else.
    fn line_each(pairs: &[(String, Self)], indent: usize) -> Option<String> {
        let line = |(key, text): &(String, Self)| {
            let Self::Text(_) = text else { return None };
            let reads_back = |spelling: &String| {
                parse_value(&format!("{spelling}\n")).is_some_and(|node| Self::of(&node) == *text)
            };
            let spelling = text.spellings(Some(indent)).into_iter().find(reads_back)?;
            Some(format!("\n{}{key}: {spelling}", " ".repeat(indent)))
        };
        pairs.iter().map(line).collect()
    }
}
