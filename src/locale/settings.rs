//! A `language.yaml`, as it is written.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::templates::Templates;
use super::words::{Forms, Plural};
use crate::diagnostic::{Outcome, Problem, Source};
use crate::document::{Direction, Paper};

pub(super) const FILE: &str = "/language.yaml";
/// As many as a question may have options.
const LEAST_LETTERS: usize = 6;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Settings {
    /// It is a teacher's, and so wins over what ICU4X knows.
    #[serde(skip)]
    pub(super) is_own: bool,
    pub(super) names: Vec<String>,
    pub(super) based_on: Option<String>,
    #[serde(deserialize_with = "paper")]
    pub(super) paper: Option<Paper>,
    #[serde(deserialize_with = "direction")]
    pub(super) direction: Option<Direction>,
    pub(super) thousands: Option<String>,
    pub(super) decimal: Option<String>,
    pub(super) comma: Option<String>,
    #[serde(deserialize_with = "letters")]
    pub(super) letters: Option<Vec<char>>,
    pub(super) plurals: Option<Vec<Plural>>,
    pub(super) words: BTreeMap<String, Forms>,
    pub(super) spelling: BTreeMap<String, String>,
    pub(super) digits: Option<String>,
    pub(super) understood: Phrases,
    pub(super) headings: Phrases,
}

/// What people may type, by its English.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct Phrases(BTreeMap<String, Vec<String>>);

impl Phrases {
    /// Each phrase with its English.
    pub(super) fn pairs(self) -> impl Iterator<Item = (String, String)> {
        let pairs = |(english, own): (String, Vec<String>)| {
            own.into_iter().map(move |own| (own, english.clone()))
        };
        self.0.into_iter().flat_map(pairs)
    }
}

fn paper<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Paper>, D::Error> {
    let name = Option::<String>::deserialize(value)?;
    name.map(|name| name.parse().map_err(D::Error::custom)).transpose()
}

fn direction<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Direction>, D::Error> {
    match String::deserialize(value)?.to_lowercase().as_str() {
        "ltr" => Ok(Some(Direction::LeftToRight)),
        "rtl" => Ok(Some(Direction::RightToLeft)),
        _ => Err(D::Error::custom("neither ltr nor rtl")),
    }
}

fn letters<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Vec<char>>, D::Error> {
    let letters = Vec::<char>::deserialize(value)?;
    (letters.len() >= LEAST_LETTERS).then_some(Some(letters)).ok_or(D::Error::custom("too few"))
}

impl Settings {
    /// The built-in settings of a language, and then those that override them.
    pub(super) fn of(templates: &Templates, tag: &str) -> Outcome<Vec<Self>> {
        let path = format!("{tag}{FILE}");
        let files = [(templates.built_in(&path), false), (templates.overridden(&path), true)];
        let read = |(source, is_own): (Option<Arc<Source>>, bool)| {
            Some(Self::read(&source?).map(|settings| Self { is_own, ..settings }))
        };
        files.into_iter().filter_map(read).collect()
    }

    fn read(source: &Arc<Source>) -> Outcome<Self> {
        let settings = serde_saphyr::from_str::<Option<Self>>(&source.text);
        settings.map(Option::unwrap_or_default).map_err(|error| {
            let line = error.location().map_or(1, |location| location.line() as usize);
            Problem::new("this line of a language's settings cannot be understood")
                .hint(
                    "the keys are names, based_on, paper, direction, thousands, decimal, comma, \
                     letters, plurals, words, spelling, digits, understood and headings; see en-GB/language.yaml",
                )
                .at(&source.place_at_line(line))
        })
    }
}
