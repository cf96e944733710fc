//! A language's words, as the English that every reader of typed text knows.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::{Numerals, plain, runs};

/// The numbers that another language may have words for.
pub(crate) const SMALL_NUMBERS: [&str; 13] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve",
];
const IN_TIMES: [&str; 11] = [
    "second", "minute", "hour", "day", "week", "year", "thousand", "million", "billion",
    "trillion", "about",
];
/// These may stand before an option's letter.
pub(crate) const BEFORE_A_LETTER: [&str; 3] = ["answer", "option", "letter"];
/// English words that mean something else in another language.
const FALSE_FRIENDS: [&str; 4] = ["a", "y", "once", "billion"];

/// What some text is about. A word may mean one thing in a time and another in a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    /// One number, or a formula.
    Number,
    /// Several whole ones.
    Numbers,
    Time,
    Verdict,
    Moves,
    Position,
    /// An option's letter, and the word before it.
    Letter,
    /// A table's heading, or a cell that holds no answer.
    Table,
}

struct Entry {
    phrase: String,
    english: String,
}

impl Entry {
    /// `after` is the text that follows it.
    fn fits(&self, topic: Topic, after: &str) -> bool {
        use Topic::{Letter, Moves, Number, Numbers, Position, Table, Time, Verdict};
        let last = self.english.rsplit(' ').next().unwrap_or_default();
        match (&*self.english, topic) {
            ("question", Table) => after.trim_start_matches([' ', '.']).starts_with(is_digit),
            (_, Table) => true,
            (word, Letter) => BEFORE_A_LETTER.contains(&word),
            _ if IN_TIMES.contains(&last.trim_end_matches('s')) => topic == Time,
            (word, _) if SMALL_NUMBERS.contains(&word) => matches!(topic, Number | Numbers | Time),
            ("y" | "n", _) => topic == Verdict,
            ("never" | "th" | "after", _) => matches!(topic, Number | Numbers),
            ("on", _) => matches!(topic, Position | Number | Numbers),
            ("from", _) => matches!(topic, Moves | Position | Verdict),
            _ => true,
        }
    }

    fn write(&self, english: &mut String, topic: Topic) {
        let digits = SMALL_NUMBERS.iter().position(|word| *word == self.english);
        let digits = digits.filter(|_| topic == Topic::Time).map(|number| number.to_string());
        // Arabic has one word for "two minutes", and pupils may still put a number before it.
        let is_counted = |number: &str| {
            let before = english.trim_end();
            let is_amount = before.ends_with(is_digit)
                || ["illion", "thousand"].iter().any(|scale| before.ends_with(scale));
            before.rsplit(' ').next() == Some(number) || (topic == Topic::Time && is_amount)
        };
        let words = match self.english.split_once(' ') {
            Some((number, words)) if number.starts_with(is_digit) && is_counted(number) => words,
            _ => digits.as_deref().unwrap_or(&self.english),
        };
        english.extend(english.ends_with(char::is_alphanumeric).then_some(' '));
        *english += words;
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// The word that the text starts with, or else its first character.
fn opening(text: &str) -> Option<&str> {
    let first = text.chars().next()?;
    if first.is_alphabetic() { runs(text).next() } else { Some(&text[..first.len_utf8()]) }
}

/// As it is typed on a keyboard that lacks the language's letters.
fn unaccented(phrase: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36F}').contains(letter);
    String::from_iter(phrase.nfd().filter(|letter| !is_accent(letter)).nfc()).replace('ł', "l")
}

/// It reads [`plain()`] text. The default is that of English, and changes nothing.
#[derive(Default)]
pub(crate) struct Glossary {
    numerals: Numerals,
    /// By their first words, the longest first.
    entries: HashMap<String, Vec<Entry>>,
    /// Words that are joined to the next, as the Arabic for "and" is.
    prefixes: Vec<Entry>,
    has_own_words: bool,
}

impl Glossary {
    pub(crate) fn of_english() -> &'static Self {
        static ENGLISH: LazyLock<Glossary> = LazyLock::new(Glossary::default);
        &ENGLISH
    }

    /// Each phrase comes with its English. If it has several meanings, the first that suits the
    /// topic is taken. One that ends in a dash is a prefix.
    pub(crate) fn new(numerals: Numerals, phrases: Vec<(String, String)>) -> Self {
        let mut glossary = Self { numerals, ..Self::default() };
        let phrases = Vec::from_iter(phrases.iter().map(|(own, english)| (plain(own), english)));
        let exact = phrases.iter().cloned();
        let unstopped = phrases.iter().map(|(own, it)| (own.trim_end_matches('.').to_owned(), *it));
        let bare = phrases.iter().map(|(own, english)| (unaccented(own), *english));
        for (phrase, english) in exact.chain(unstopped).chain(bare) {
            let english = english.to_lowercase();
            glossary.has_own_words |= phrase != english;
            if let Some(prefix) = phrase.strip_suffix('-').filter(|prefix| !prefix.is_empty()) {
                glossary.prefixes.push(Entry { phrase: prefix.to_owned(), english });
            } else if let Some(first) = opening(&phrase) {
                let entries = glossary.entries.entry(first.to_owned()).or_default();
                if !entries.iter().any(|it| it.phrase == phrase && it.english == english) {
                    entries.push(Entry { phrase, english });
                }
            }
        }
        for entries in glossary.entries.values_mut() {
            entries.sort_by_key(|entry| Reverse(entry.phrase.len()));
        }
        glossary
    }

    /// Whether it changes nothing.
    pub(crate) fn is_english(&self) -> bool {
        !self.has_own_words && self.numerals.are_english()
    }

    pub(crate) fn means(&self, word: &str, english: &str) -> bool {
        let mut entries = self.entries.get(word).into_iter().flatten();
        entries.any(|entry| entry.phrase == word && entry.english == english)
    }

    /// Whether every word of the text may be this language's.
    pub(crate) fn has_words_for(&self, text: &str) -> bool {
        let mut words = runs(text).filter(|run| run.starts_with(char::is_alphabetic));
        self.is_english()
            || words.all(|word| word.chars().count() == 1 || self.entries.contains_key(word))
    }

    /// With English words, and numbers in the English style. What it does not know is left alone.
    pub(crate) fn english(&self, text: &str, topic: Topic) -> String {
        self.english_beside(text, topic, &|_| 0)
    }

    /// `names` gives the length of any pegs' names that some text starts with. Those are kept.
    pub(crate) fn english_beside(
        &self,
        text: &str,
        topic: Topic,
        names: &dyn Fn(&str) -> usize,
    ) -> String {
        match topic {
            Topic::Number | Topic::Numbers | Topic::Time => {
                self.reworded(&self.numerals.english(text, topic == Topic::Numbers), topic, names)
            }
            _ => self.reworded(text, topic, names),
        }
    }

    /// For text that has been read as another language, and may still hold words of this one.
    pub(crate) fn rest_in_english(
        &self,
        text: &str,
        topic: Topic,
        names: &dyn Fn(&str) -> usize,
    ) -> String {
        let kept = |text: &str| {
            let english = opening(text).filter(|word| FALSE_FRIENDS.contains(word));
            english.map_or(0, str::len).max(names(text))
        };
        self.reworded(text, topic, &kept)
    }

    fn entry(&self, text: &str, topic: Topic) -> Option<&Entry> {
        self.entries.get(opening(text)?)?.iter().find(|entry| {
            text.strip_prefix(&entry.phrase).is_some_and(|after| {
                let runs_on = entry.phrase.ends_with(char::is_alphabetic)
                    && after.starts_with(char::is_alphabetic);
                !runs_on && entry.fits(topic, after)
            })
        })
    }

    fn reworded(&self, mut text: &str, topic: Topic, kept: &dyn Fn(&str) -> usize) -> String {
        if !self.has_own_words {
            return text.to_owned();
        }
        let mut english = String::new();
        while let Some(word) = opening(text) {
            let is_prefix = |prefix: &&Entry| {
                text.strip_prefix(&prefix.phrase).is_some_and(|after| {
                    prefix.fits(topic, after)
                        && (kept(after) > 0 || self.entry(after, topic).is_some())
                })
            };
            let entry = self.entry(text, topic).or_else(|| self.prefixes.iter().find(is_prefix));
            let kept = kept(text);
            if let Some(entry) = entry.filter(|entry| entry.phrase.len() > kept) {
                entry.write(&mut english, topic);
                text = &text[entry.phrase.len()..];
                english.extend(text.starts_with(char::is_alphanumeric).then_some(' '));
            } else {
                let same;
                (same, text) = text.split_at(kept.max(word.len()));
                english += same;
            }
        }
        english
    }
}
