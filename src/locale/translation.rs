//! The built-in translations. Each gives a language's templates by replacing the sentences of the
//! English ones, which alone hold the logic.

use std::collections::HashMap;

use include_dir::{Dir, include_dir};

use super::{parts, sentences};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/translations");

/// One entry of a file in `translations/`.
pub(super) struct Pair<'a> {
    /// The part that it is listed under, such as `sheet.md#name`.
    pub(super) part: &'a str,
    pub(super) english: &'a str,
    pub(super) text: &'a str,
}

/// Each language's tag, with its file.
pub(super) fn built_in() -> impl Iterator<Item = (&'static str, &'static str)> {
    FOLDER.files().filter_map(|file| {
        Some((file.path().to_str()?.strip_suffix(".txt")?, file.contents_utf8()?))
    })
}

/// A line `< …` is English, and the `> …` after it is its translation.
pub(super) fn pairs(file: &str) -> Vec<Pair<'_>> {
    let (mut pairs, mut part, mut english) = (Vec::new(), "", "");
    for line in file.lines() {
        if let Some(name) = parts::heading(line) {
            part = name;
        } else if let Some(text) = line.strip_prefix('<') {
            english = text.trim_ascii();
        } else if let Some(text) = line.strip_prefix('>') {
            pairs.push(Pair { part, english, text: text.trim_ascii() });
        }
    }
    pairs
}

/// A sentence as a translation's file lists it. Which of its spaces may end a line does not matter.
pub(super) fn listed(sentence: &str) -> String {
    sentence.replace('\u{A0}', " ")
}

pub(super) struct Translation<'a>(HashMap<&'a str, Vec<Pair<'a>>>);

impl<'a> Translation<'a> {
    pub(super) fn new(file: &'a str) -> Self {
        let mut by_english = HashMap::<_, Vec<_>>::new();
        for pair in pairs(file) {
            by_english.entry(pair.english).or_default().push(pair);
        }
        Self(by_english)
    }

    /// A sentence that is listed again under another part has that translation there.
    pub(super) fn find(&self, part: &str, sentence: &str) -> Option<&Pair<'a>> {
        let pairs = self.0.get(&*listed(sentence))?;
        pairs.iter().find(|pair| pair.part == part).or(pairs.first())
    }

    fn part(&self, name: &str, english: &str) -> String {
        let (mut translated, mut done) = (String::new(), 0);
        for at in sentences::of(english) {
            let sentence = &english[at.clone()];
            translated += &english[done..at.start];
            translated += self.find(name, sentence).map_or(sentence, |pair| pair.text);
            done = at.end;
        }
        translated + &english[done..]
    }

    /// An English template's parts that have words, translated. The rest are inherited.
    pub(super) fn template(&self, file: &str, english: &str) -> String {
        let translated = |(name, body): (&str, std::ops::Range<usize>)| {
            let body = self.part(&format!("{file}#{name}"), english[body].trim_end());
            format!("=== {name}\n{body}\n")
        };
        Vec::from_iter(worded_parts(english).map(translated)).join("\n")
    }
}

pub(super) fn worded_parts(english: &str) -> impl Iterator<Item = (&str, std::ops::Range<usize>)> {
    let parts = parts::bodies(english).into_iter();
    parts.filter(|(_, body)| !sentences::of(&english[body.clone()]).is_empty())
}
