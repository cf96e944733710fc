//! A key's value as a form holds it, read by the spec's own readers.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::tree::{Tree, parse_value};
use crate::document::TextSize;
use crate::hanoi::{Peg, Position};
use crate::input::read::{AnyKey, Between, Control, End, Moves, Read, fold, items, scalar};
use crate::input::yaml::{Node, Value, is_language_tag};
use crate::locale::templates::Templates;

const RANDOM: &str = "random";

/// For the words and numbers of a spec's language. It keeps each language that it has loaded.
pub(super) static BUILT_IN: LazyLock<Templates> = LazyLock::new(Templates::default);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum Entered {
    Text {
        text: String,
    },
    Flag {
        on: bool,
    },
    Word {
        word: String,
    },
    /// As digits, since a browser's numbers are too small.
    Number {
        low: String,
        high: String,
    },
    Tower {
        peg: char,
    },
    /// Each disc's peg, smallest disc first.
    Position {
        pegs: Vec<char>,
    },
    Moves {
        moves: Vec<String>,
    },
    List {
        items: Vec<Self>,
    },
    /// The teacher's own words, once for each language.
    Translated {
        texts: Vec<InLanguage>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct InLanguage {
    /// Its tag, as typed.
    language: String,
    /// `None` if nothing follows the tag.
    value: Option<Entered>,
}

fn holds_words(control: &Control) -> bool {
    match control {
        Control::List { item, .. } => holds_words(item),
        _ => matches!(control, Control::Line | Control::Prose | Control::Hint),
    }
}

/// The control that a form shows for a key.
pub(super) fn control(key: &dyn AnyKey) -> Control {
    key.form().control.map_or_else(|| key.control(), |own| own())
}

fn letter(peg: &Peg) -> char {
    char::from(b'A' + peg.index() as u8)
}

impl Entered {
    /// A number out of its range is still given, so that the form can show it beside the mistake.
    pub(super) fn read(control: &Control, node: &Node) -> Option<Self> {
        if let (Value::Map(pairs), true) = (&node.value, holds_words(control)) {
            return Self::translated(control, pairs);
        }
        let text = || match &node.value {
            Value::Text(text) => Some(Self::Text { text: text.clone() }),
            _ => None,
        };
        let flag = || bool::read(node).ok().map(|on| Self::Flag { on });
        let number = || {
            let Between { low, high } = Between::read(node).ok()?;
            Some(Self::Number { low: low.to_string(), high: high.to_string() })
        };
        match control {
            Control::Line | Control::Prose | Control::Picture | Control::Font | Control::Time => {
                text()
            }
            Control::Flag => flag(),
            Control::Word { meant, .. } => {
                Some(Self::Word { word: meant(scalar(node).ok()?)?.to_owned() })
            }
            Control::Number { .. } => number(),
            Control::Decimal { .. } => {
                let size = TextSize::read(node).ok();
                size.map(|size| Self::Text { text: size.points().to_string() }).or_else(text)
            }
            Control::Rate => number().or_else(text),
            Control::Position { .. } => Some(match End::read(node).ok()? {
                End::Tower(peg) => Self::Tower { peg: letter(&peg) },
                End::Position(position) => {
                    Self::Position { pegs: position.pegs().iter().map(letter).collect() }
                }
            }),
            Control::Move | Control::Game => match &node.value {
                // A game that is still to be played.
                Value::List(moves) if moves.is_empty() => Some(Self::Moves { moves: Vec::new() }),
                _ => Some(Self::Moves { moves: Moves::read(node).ok()?.written() }),
            },
            Control::List { item, .. } => {
                let items = items(node);
                let read = items.iter().map(|node| Self::read(item, node));
                let items = read.collect::<Option<Vec<_>>>()?.into_iter().flat_map(Self::apart);
                Some(Self::List { items: items.collect() })
            }
            Control::OrRandom { .. } if scalar(node).is_ok_and(|word| fold(word) == RANDOM) => {
                Some(Self::Word { word: RANDOM.to_owned() })
            }
            Control::OrRandom { given } => Self::read(given, node),
            Control::Either { options } => {
                options.iter().find_map(|option| Self::read(option, node))
            }
            Control::Hint => flag().or_else(text),
            Control::Answer => text().or_else(|| Some(Self::Text { text: Tree::of(node).flow() })),
        }
    }

    fn translated(control: &Control, pairs: &[(Node, Node)]) -> Option<Self> {
        // In one language of a hint, `no` is a word.
        let control = if matches!(control, Control::Hint) { &Control::Prose } else { control };
        let text = |(tag, text): &(Node, Node)| {
            let language = scalar(tag).ok().filter(|tag| is_language_tag(tag))?.to_owned();
            let value = match text.value {
                Value::Empty => None,
                Value::Map(_) => return None,
                _ => Some(Self::read(control, text)?),
            };
            Some(InLanguage { language, value })
        };
        let texts: Vec<_> = pairs.iter().map(text).collect::<Option<_>>()?;
        (!texts.is_empty()).then_some(Self::Translated { texts })
    }

    /// One item of a list may hold several moves, with spaces between.
    fn apart(self) -> Vec<Self> {
        let Self::Moves { moves } = self else { return vec![self] };
        moves.into_iter().map(|one| Self::Moves { moves: vec![one] }).collect()
    }

    pub(super) fn is_random(&self) -> bool {
        match self {
            Self::Word { word } => word == RANDOM,
            Self::Number { low, high } => low != high,
            Self::List { items } => items.iter().any(Self::is_random),
            _ => false,
        }
    }

    /// As the value of a key with this control.
    pub(super) fn tree(&self, control: Option<&Control>) -> Tree {
        match self {
            // An answer may be a list or a position, typed in brackets.
            Self::Text { text }
                if matches!(control, Some(Control::Answer)) && text.starts_with(['[', '{']) =>
            {
                parse_value(text).map_or_else(|| Tree::text(text), |node| Tree::of(&node))
            }
            Self::Text { text } | Self::Word { word: text } => Tree::text(text),
            Self::Flag { on } => Tree::text(on),
            Self::Number { low, high } if low == high => Tree::text(low),
            Self::Number { low, high } => Tree::text(format!("{low}..{high}")),
            Self::Tower { peg } => Tree::text(peg),
            Self::Position { pegs } => {
                let position: Position =
                    pegs.iter().copied().filter_map(Peg::from_letter).collect();
                let stacks = position.stacks().into_iter();
                Tree::Map(
                    stacks
                        .map(|(peg, discs)| {
                            (peg.to_string(), Tree::List(discs.iter().map(Tree::text).collect()))
                        })
                        .collect(),
                )
            }
            Self::Moves { moves } => match &moves[..] {
                [one] => Tree::text(one),
                several => Tree::List(several.iter().map(Tree::text).collect()),
            },
            Self::List { items } => match &items[..] {
                // Without brackets, a name with a comma in it would be read as two.
                [one] if !matches!(one, Self::Text { .. } | Self::Translated { .. }) => {
                    one.tree(None)
                }
                several => Tree::List(several.iter().map(|item| item.tree(None)).collect()),
            },
            Self::Translated { texts } => {
                let pair = |InLanguage { language, value }: &InLanguage| {
                    (language.clone(), value.as_ref().map_or(Tree::Empty, |it| it.tree(None)))
                };
                Tree::Map(texts.iter().map(pair).collect())
            }
        }
    }
}
