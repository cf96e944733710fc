//! The lists that Word numbers, so that deleting an item renumbers the rest.

use super::style::{Setting, Style};
use super::tags::hex;
use crate::document::drawing::Grey;
use crate::document::{Counter, ItemLabel, Punctuation};
use crate::export::xml::Tags;

const BULLETS: [&str; 2] = ["•", "–"];
/// Of Word's nine levels, from 0.
const DEEPEST: usize = 8;

fn tick_box(letter: impl std::fmt::Display) -> String {
    format!("☐\u{A0}({letter})")
}

/// One level of one list, which a paragraph names to be numbered in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Level {
    /// From 1.
    list: usize,
    depth: usize,
    pub(super) is_question: bool,
}

impl Level {
    /// Undoes the numbering that a style would inherit.
    pub(super) const NONE: Self = Self { list: 0, depth: 0, is_question: false };
    pub(super) const FIRST_QUESTION: Self = Self { list: 1, depth: 0, is_question: true };
    pub(super) const FIRST_PART: Self = Self { depth: 1, ..Self::FIRST_QUESTION };

    pub(super) fn write(self, tags: &mut Tags) {
        tags.within("w:numPr", &[], |tags| {
            tags.value("w:ilvl", self.depth);
            tags.value("w:numId", self.list);
        });
    }
}

/// How a list's labels look. Lists of one scheme share a counter, so they must not be nested.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Scheme {
    /// With their parts as its second level. The number is not white on black, as in the PDF,
    /// because a program that dropped the shading would hide it.
    Questions,
    Choices,
    CodeLines,
    Bullets {
        depth: usize,
    },
    Items {
        counter: Counter,
        punctuation: Punctuation,
        depth: usize,
    },
    /// A label that is in no sequence.
    Fixed(String),
}

impl Scheme {
    fn depth(&self) -> usize {
        match self {
            Self::Bullets { depth } | Self::Items { depth, .. } => DEEPEST.min(*depth),
            _ => 0,
        }
    }

    /// Word's name for the counter, and the label with the counter as `%1` at the first level.
    fn label(&self, level: usize) -> (&'static str, String) {
        let count = format!("%{}", level + 1);
        match self {
            Self::Questions if level == 0 => ("decimal", count),
            Self::Questions => ("lowerLetter", format!("({count})")),
            Self::Choices => ("lowerLetter", tick_box(count)),
            Self::CodeLines => ("decimal", count),
            Self::Bullets { .. } => ("bullet", BULLETS[level % BULLETS.len()].to_owned()),
            Self::Fixed(label) => ("decimal", label.clone()),
            Self::Items { counter, punctuation, .. } => (
                match counter {
                    Counter::Digits => "decimal",
                    Counter::Letters => "lowerLetter",
                    Counter::Capitals => "upperLetter",
                    Counter::Roman => "lowerRoman",
                    Counter::CapitalRoman => "upperRoman",
                },
                match punctuation {
                    Punctuation::Stop => format!("{count}."),
                    Punctuation::Bracket => format!("{count})"),
                    Punctuation::Brackets => format!("({count})"),
                },
            ),
        }
    }

    fn write_level(&self, tags: &mut Tags, level: usize, usual: Setting) {
        let ((counter, label), is_questions) = (self.label(level), *self == Self::Questions);
        tags.within("w:lvl", &[("w:ilvl", &level.to_string())], |tags| {
            tags.value("w:start", 1);
            tags.value("w:numFmt", counter);
            let style = is_questions.then(|| [Style::Question, Style::Part][level]);
            style.into_iter().for_each(|style| tags.value("w:pStyle", usual.id(style.name())));
            tags.value("w:lvlText", label);
            tags.value("w:lvlJc", "left");
            if let Some(style) = style {
                tags.within("w:pPr", &[], |tags| {
                    style.look(usual).format.write_indents(tags, None)
                });
            }
            tags.within("w:rPr", &[], |tags| {
                tags.bold(matches!(self, Self::Questions | Self::Choices | Self::Fixed(_)));
                if *self == Self::CodeLines {
                    tags.value("w:color", hex(Grey(90)));
                }
            });
        });
    }
}

struct List {
    /// An index among the schemes.
    scheme: usize,
    first: u64,
}

pub(super) struct Numbering {
    schemes: Vec<Scheme>,
    lists: Vec<List>,
    /// The list that the latest question is in, and its number.
    question: Option<(usize, u64)>,
    /// How many of that question's parts have come in order.
    parts: u64,
}

impl Default for Numbering {
    /// With the list that the styles name.
    fn default() -> Self {
        let lists = vec![List { scheme: 0, first: 1 }];
        Self { schemes: vec![Scheme::Questions], lists, question: None, parts: 0 }
    }
}

impl Numbering {
    pub(super) fn list(&mut self, scheme: Scheme, first: u64) -> Level {
        let depth = scheme.depth();
        let at = self.schemes.iter().position(|known| *known == scheme).unwrap_or_else(|| {
            self.schemes.push(scheme);
            self.schemes.len() - 1
        });
        self.lists.push(List { scheme: at, first });
        Level { list: self.lists.len(), depth, is_question: false }
    }

    /// A number out of turn starts a new list, as on a new sheet or in a class's key.
    pub(super) fn question(&mut self, label: &str) -> Level {
        let Ok(number) = label.parse::<u64>() else { return self.fixed(label) };
        let list = match self.question {
            Some((list, last)) if number == last + 1 => list,
            None if number == 1 => Level::FIRST_QUESTION.list,
            _ => self.list(Scheme::Questions, number).list,
        };
        (self.question, self.parts) = (Some((list, number)), 0);
        Level { list, ..Level::FIRST_QUESTION }
    }

    pub(super) fn part(&mut self, label: &str) -> Level {
        let (counter, punctuation) = (Counter::Letters, Punctuation::Brackets);
        let next = ItemLabel { number: self.parts + 1, counter, punctuation };
        match self.question {
            Some((list, _)) if next.to_string() == label => {
                self.parts += 1;
                Level { list, ..Level::FIRST_PART }
            }
            _ => self.fixed(label),
        }
    }

    /// For a letter that Word's counter would not give.
    pub(super) fn choice(&mut self, letter: char) -> Level {
        self.fixed(&tick_box(letter))
    }

    fn fixed(&mut self, label: &str) -> Level {
        self.list(Scheme::Fixed(label.to_owned()), 1)
    }

    pub(super) fn write(&self, usual: Setting) -> Vec<u8> {
        let mut tags = Tags::part("w:numbering");
        for (id, scheme) in self.schemes.iter().enumerate() {
            let deepest = if *scheme == Scheme::Questions { 1 } else { scheme.depth() };
            tags.within("w:abstractNum", &[("w:abstractNumId", &id.to_string())], |tags| {
                tags.value("w:multiLevelType", "multilevel");
                (0..=deepest).for_each(|level| scheme.write_level(tags, level, usual));
            });
        }
        for (id, list) in (1..).zip(&self.lists) {
            let depth = self.schemes[list.scheme].depth().to_string();
            tags.within("w:num", &[("w:numId", &id.to_string())], |tags| {
                tags.value("w:abstractNumId", list.scheme);
                if id != Level::FIRST_QUESTION.list {
                    tags.within("w:lvlOverride", &[("w:ilvl", &depth)], |tags| {
                        tags.value("w:startOverride", list.first);
                    });
                }
            });
        }
        tags.close("w:numbering");
        tags.into_bytes()
    }
}
