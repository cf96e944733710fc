//! The languages in which an answer may be written.

use crate::input::read::{Glossary, Topic, as_latin, plain_character};
use crate::locale::{PegNames, Phrasebook};

/// No question has an option after (f).
pub(crate) const LETTERS: usize = 6;

/// One way to read what was typed for a sheet.
#[derive(Clone, Copy)]
pub(crate) struct Lexicon<'a> {
    pub(super) glossary: &'a Glossary,
    /// For the words that the first does not know.
    fallback: Option<&'a Glossary>,
    sheet: &'a Phrasebook,
    /// It letters the options on every sheet.
    key: &'a Phrasebook,
}

impl<'a> Lexicon<'a> {
    /// For a sheet that is in the key's language.
    pub(crate) fn of(phrasebook: &'a Phrasebook) -> Self {
        Self { glossary: phrasebook.glossary(), fallback: None, sheet: phrasebook, key: phrasebook }
    }

    /// With no word or number of any other language.
    pub(crate) fn english(self) -> Self {
        Self { glossary: Glossary::of_english(), fallback: None, ..self }
    }

    /// The sheet's language, the key's, and English, each once.
    pub(crate) fn each(sheet: &'a Phrasebook, key: &'a Phrasebook) -> impl Iterator<Item = Self> {
        let own = Self { key, ..Self::of(sheet) };
        let other = move |glossary| Self { glossary, fallback: Some(own.glossary), ..own };
        let of_key = (sheet.language.tag != key.language.tag).then(|| other(key.glossary()));
        let has_english = [sheet, key].iter().any(|it| it.glossary().is_english());
        [Some(own), of_key, (!has_english).then(|| other(Glossary::of_english()))]
            .into_iter()
            .flatten()
    }

    pub(super) fn peg_names(self) -> &'a PegNames {
        &self.sheet.peg_names
    }

    /// Whether the sheet's language has this word for an English one.
    pub(super) fn means(self, word: &str, english: &str) -> bool {
        self.fallback.into_iter().chain([self.glossary]).any(|it| it.means(word, english))
    }

    /// Whether every word of some plain text may be in its language.
    pub(crate) fn has_words_for(self, text: &str) -> bool {
        self.glossary.has_words_for(text)
    }

    /// Plain text in English. `names` gives the length of any name that some text starts with.
    pub(crate) fn translated(
        self,
        text: &str,
        topic: Topic,
        names: &dyn Fn(&str) -> usize,
    ) -> String {
        let english = self.glossary.english_beside(text, topic, names);
        match self.fallback {
            Some(fallback) => fallback.rest_in_english(&english, topic, names),
            None => english,
        }
    }

    /// The index of the option that a plain letter stands for, if it is a letter at all. It is past
    /// the last if the letter could mean two: the third of а, б, в looks like the second of A, B, C.
    pub(crate) fn option(self, letter: char) -> Option<usize> {
        let letters = |phrasebook: &'a Phrasebook| {
            let own = ('a'..).take(LETTERS).map(|latin| phrasebook.language.letter(latin));
            own.map(|own| own.to_lowercase().find_map(plain_character).unwrap_or(own))
        };
        let place = |phrasebook| letters(phrasebook).position(|own| own == letter);
        let by_place = place(self.sheet).or(('a'..='z').position(|latin| latin == letter));
        let by_look = letters(self.key).position(|own| as_latin(own) == as_latin(letter));
        place(self.key).or(match (by_place, by_look) {
            (Some(one), Some(other)) if one != other => Some(LETTERS),
            _ => by_place.or(by_look),
        })
    }
}
