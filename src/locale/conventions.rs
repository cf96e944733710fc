//! How a language writes numbers and lists: as ICU4X knows, unless a teacher's settings say.

use std::collections::BTreeSet;
use std::sync::Arc;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_list::ListFormatter;
use icu_locale::extensions::unicode::{key, value};
use icu_locale::{LanguageIdentifier, Locale, LocaleDirectionality};
use icu_plurals::PluralRules;

use super::settings::Settings;
use crate::diagnostic::english::in_threes;
use crate::document::Direction;

const BUILT_IN: &str = "ICU4X has data for every locale, at worst its root's";

/// The language of a tag, and its direction, if ICU4X knows of it.
pub(super) fn known(tag: &str) -> Option<(LanguageIdentifier, Direction)> {
    let language: LanguageIdentifier = tag.replace('_', "-").parse().ok()?;
    let direction = match LocaleDirectionality::new_common().get(&language)? {
        icu_locale::Direction::RightToLeft => Direction::RightToLeft,
        _ => Direction::LeftToRight,
    };
    Some((language, direction))
}

pub(super) struct Conventions {
    language: LanguageIdentifier,
    pub(super) plurals: Arc<PluralRules>,
    numbers: DecimalFormatter,
    /// A teacher's, which goes between every three digits.
    thousands: Option<String>,
    decimal: Option<String>,
    and: ListFormatter,
    or: ListFormatter,
    /// The words that a teacher has changed. A list is joined by those as they stand.
    own_words: BTreeSet<String>,
}

impl Conventions {
    pub(super) fn of(language: LanguageIdentifier) -> Self {
        let mut locale = Locale::from(language.clone());
        // Discs, formulas and codes have these digits in every language.
        locale.extensions.unicode.keywords.set(key!("nu"), value!("latn"));
        let list = Default::default;
        Self {
            language,
            plurals: PluralRules::try_new_cardinal((&locale).into()).expect(BUILT_IN).into(),
            numbers: DecimalFormatter::try_new((&locale).into(), Default::default())
                .expect(BUILT_IN),
            thousands: None,
            decimal: None,
            and: ListFormatter::try_new_and((&locale).into(), list()).expect(BUILT_IN),
            or: ListFormatter::try_new_or((&locale).into(), list()).expect(BUILT_IN),
            own_words: BTreeSet::new(),
        }
    }

    /// For a language that is based on this one. A region keeps what the teacher has set.
    pub(super) fn followed_by(self, language: LanguageIdentifier) -> Self {
        if language.language != self.language.language {
            return Self::of(language);
        }
        let Self { thousands, decimal, own_words, .. } = self;
        Self { thousands, decimal, own_words, ..Self::of(language) }
    }

    pub(super) fn apply(&mut self, settings: &Settings) {
        self.thousands = settings.thousands.clone().or(self.thousands.take());
        self.decimal = settings.decimal.clone().or(self.decimal.take());
    }

    pub(super) fn join_with_own(&mut self, word: &str) {
        self.own_words.insert(word.to_owned());
    }

    /// What ICU4X puts between the first two runs of digits of a number.
    fn separator(&self, number: &Decimal) -> String {
        let printed = self.numbers.format(number).to_string();
        let mut gaps = printed.split(|c: char| c.is_ascii_digit()).filter(|gap| !gap.is_empty());
        gaps.next().unwrap_or_default().to_owned()
    }

    pub(super) fn thousands(&self) -> String {
        self.thousands.clone().unwrap_or_else(|| self.separator(&1_000_000.into()))
    }

    pub(super) fn decimal(&self) -> String {
        let half = || "0.5".parse().expect("it is a number");
        self.decimal.clone().unwrap_or_else(|| self.separator(&half()))
    }

    /// Anything but digits is left as it is.
    pub(super) fn grouped(&self, digits: &str) -> String {
        if digits.len() < 4 || !digits.bytes().all(|c| c.is_ascii_digit()) {
            return digits.to_owned();
        }
        match (&self.thousands, digits.parse::<Decimal>()) {
            (None, Ok(number)) => self.numbers.format(&number).to_string(),
            _ => in_threes(digits, &self.thousands()),
        }
    }

    /// `None` unless it is for ICU4X to join a list by this word.
    pub(super) fn list(&self, items: &[String], last: &str) -> Option<String> {
        let formatter = match last {
            _ if self.own_words.contains(last) => return None,
            "and" => &self.and,
            "or" => &self.or,
            _ => return None,
        };
        Some(formatter.format(items.iter().map(String::as_str)).to_string())
    }
}
