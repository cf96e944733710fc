//! Running text.

use super::bidi;
use super::maths::Formula;

/// The contents of a paragraph, a heading or a cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Text(pub(crate) Vec<Inline>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Inline {
    Words(String),
    Emphasis(Text),
    Strong(Text),
    Struck(Text),
    Code(String),
    Maths(Formula),
    Superscript(Text),
    Subscript(Text),
    Link {
        address: String,
        text: Text,
    },
    LineBreak,
    /// Where the pupil answers, in a quiz.
    Gap,
}

impl Inline {
    /// A gap in a format that has no boxes to type in.
    pub(crate) const PRINTED_GAP: &str = "____";
}

impl Text {
    pub(crate) fn words(words: impl Into<String>) -> Self {
        let mut text = Self::default();
        text.push_words(&words.into());
        text
    }

    pub(crate) fn gap() -> Self {
        Self(vec![Inline::Gap])
    }

    pub(crate) fn maths(formula: Formula) -> Self {
        Self(vec![Inline::Maths(formula)])
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn push_words(&mut self, words: &str) {
        match self.0.last_mut() {
            Some(Inline::Words(last)) => last.push_str(words),
            _ if words.is_empty() => {}
            _ => self.0.push(Inline::Words(words.to_owned())),
        }
    }

    pub(crate) fn append(&mut self, other: Self) {
        for inline in other.0 {
            match inline {
                Inline::Words(words) => self.push_words(&words),
                other => self.0.push(other),
            }
        }
    }

    /// This, the separator, and then `other`.
    pub(crate) fn followed_by(mut self, separator: &str, other: Self) -> Self {
        self.push_words(separator);
        self.append(other);
        self
    }

    /// Without formatting, for bookmarks, alt text and terminals. A power stays readable as `2^n`.
    pub(crate) fn plain(&self) -> String {
        self.flattened(" ")
    }

    /// Plain, but for a page that wraps it, and so with its no-break spaces.
    pub(crate) fn wrappable(&self) -> String {
        self.flattened("\u{A0}")
    }

    fn flattened(&self, no_break: &str) -> String {
        let script = |sign: char, text: &Self| match text.plain() {
            simple if simple.chars().all(char::is_alphanumeric) => format!("{sign}{simple}"),
            compound => format!("{sign}({compound})"),
        };
        let plain = |inline: &Inline| match inline {
            Inline::Words(words) | Inline::Code(words) => words.replace('\u{A0}', no_break),
            Inline::Maths(formula) => formula.plain(),
            Inline::Emphasis(text) | Inline::Strong(text) | Inline::Struck(text) => {
                text.flattened(no_break)
            }
            Inline::Link { text, .. } => text.flattened(no_break),
            Inline::Superscript(text) => script('^', text),
            Inline::Subscript(text) => script('_', text),
            Inline::LineBreak => " ".to_owned(),
            Inline::Gap => Inline::PRINTED_GAP.to_owned(),
        };
        self.0.iter().map(plain).collect()
    }
}

/// Whether it is of a script that runs from right to left.
pub(crate) fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

/// Isolated names have no say.
pub(crate) fn is_mostly_right_to_left(words: &str) -> bool {
    if words.is_ascii() {
        return false;
    }
    let (mut votes, mut in_name) = (0_i64, false);
    for character in words.chars() {
        in_name = character == bidi::NAME || (in_name && character != bidi::END);
        if character.is_alphabetic() && !in_name {
            votes += if is_right_to_left(character) { 1 } else { -1 };
        }
    }
    votes > 0
}
