//! A language's plurals and number style, from its `language.yaml`.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::diagnostic::english::{in_threes, suggestion};
use crate::diagnostic::{Problem, Remedy, Source};
use crate::document::Paper;
use crate::input::read::fold;
use crate::locale::templates::Templates;

/// The default, on which every other language is based unless it names another.
const ROOT: &str = "en-GB";
const FILE: &str = "/language.yaml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    based_on: Option<String>,
    #[serde(deserialize_with = "paper")]
    paper: Option<Paper>,
    thousands: Option<String>,
    decimal: Option<String>,
    plurals: Option<Vec<Plural>>,
    words: BTreeMap<String, Vec<String>>,
    spelling: BTreeMap<String, String>,
}

fn paper<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Paper>, D::Error> {
    let name = Option::<String>::deserialize(value)?;
    name.map(|name| name.parse().map_err(D::Error::custom)).transpose()
}

/// The whole numbers that take one form of a word.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Plural {
    is: Vec<u64>,
    ends_in: Vec<u64>,
    except: Vec<u64>,
}

impl Plural {
    fn covers(&self, digits: &str) -> bool {
        let ends_in =
            |endings: &[u64]| endings.iter().any(|ending| digits.ends_with(&ending.to_string()));
        self.is.iter().any(|number| number.to_string() == digits)
            || (ends_in(&self.ends_in) && !ends_in(&self.except))
    }
}

/// A folder of templates, and the words that it respells in those beneath it.
pub(super) struct Layer {
    pub(super) tag: String,
    pub(super) spelling: BTreeMap<String, String>,
}

pub(crate) struct Language {
    pub(crate) tag: String,
    pub(crate) paper: Paper,
    /// From the root to this language.
    pub(super) layers: Vec<Layer>,
    pub(crate) thousands: String,
    decimal: String,
    plurals: Vec<Plural>,
    words: BTreeMap<String, Vec<String>>,
}

fn find(templates: &Templates, typed: &str) -> Result<String, Problem> {
    let paths = templates.paths();
    let tags = || paths.iter().filter_map(|path| path.strip_suffix(FILE));
    let tag = tags().find(|tag| fold(tag) == fold(typed)).or((fold(typed) == "en").then_some(ROOT));
    tag.map(str::to_owned).ok_or_else(|| {
        Problem::new(format!("there is no wording for the language `{typed}`"))
            .hint(suggestion(typed, tags()))
            .remedy(Remedy::Language(typed.to_owned()))
    })
}

/// The built-in settings of a language, and then those that override them.
fn settings(templates: &Templates, tag: &str) -> Result<Vec<Settings>, Problem> {
    let path = format!("{tag}{FILE}");
    let read = |source: Arc<Source>| {
        serde_saphyr::from_str::<Option<Settings>>(&source.text)
            .map(Option::unwrap_or_default)
            .map_err(|error| {
                let line = error.location().map_or(1, |location| location.line() as usize);
                Problem::new("this line of a language's settings cannot be understood")
                    .hint(
                        "the keys are based_on, paper, thousands, decimal, plurals, words and \
                         spelling; see en-GB/language.yaml",
                    )
                    .at(&source.place_at_line(line))
            })
    };
    [templates.built_in(&path), templates.overridden(&path)]
        .into_iter()
        .flatten()
        .map(read)
        .collect()
}

impl Language {
    /// The tags of the languages that are built in.
    pub(crate) fn built_in() -> impl Iterator<Item = &'static str> {
        Templates::built_in_paths().filter_map(|path| path.strip_suffix(FILE))
    }

    pub(super) fn load(templates: &Templates, typed: Option<&str>) -> Result<Self, Problem> {
        let tag = find(templates, typed.unwrap_or(ROOT))?;
        let mut chain = vec![(tag.clone(), settings(templates, &tag)?)];
        while let Some((_, files)) = chain.last().filter(|(tag, _)| tag != ROOT) {
            let base = find(
                templates,
                files.iter().rev().find_map(|file| file.based_on.as_deref()).unwrap_or(ROOT),
            )?;
            if chain.iter().any(|(seen, _)| *seen == base) {
                return Err(Problem::new(format!("the language `{base}` is based on itself"))
                    .hint(format!("change `based_on` in {base}{FILE}")));
            }
            chain.push((base.clone(), settings(templates, &base)?));
        }
        let (layers, thousands, decimal, plurals, words) = Default::default();
        let mut language =
            Self { tag, paper: Paper::A4, layers, thousands, decimal, plurals, words };
        for (tag, files) in chain.into_iter().rev() {
            let mut spelling = BTreeMap::new();
            for file in files {
                language.paper = file.paper.unwrap_or(language.paper);
                language.thousands = file.thousands.unwrap_or(language.thousands);
                language.decimal = file.decimal.unwrap_or(language.decimal);
                language.plurals = file.plurals.unwrap_or(language.plurals);
                language.words.extend(file.words);
                spelling.extend(file.spelling);
            }
            language.layers.push(Layer { tag, spelling });
        }
        Ok(language)
    }

    /// Digits, perhaps with a point or a slash, in this language's style.
    pub(crate) fn number(&self, digits: &str) -> String {
        if let Some((top, bottom)) = digits.split_once('/') {
            return format!("{}/{}", self.number(top), self.number(bottom));
        }
        let (units, decimals) = digits
            .split_once('.')
            .map_or((digits, None), |(units, decimals)| (units, Some(decimals)));
        let units = if units.bytes().all(|c| c.is_ascii_digit()) {
            in_threes(units, &self.thousands)
        } else {
            units.to_owned()
        };
        decimals.map_or(units.clone(), |decimals| format!("{units}{}{decimals}", self.decimal))
    }

    /// The index of the first plural rule that fits a number. None fits a fraction.
    pub(super) fn plural(&self, digits: &str) -> Option<usize> {
        let whole = digits.bytes().all(|c| c.is_ascii_digit());
        self.plurals.iter().position(|plural| whole && plural.covers(digits))
    }

    pub(crate) fn forms(&self, word: &str) -> &[String] {
        self.words.get(word).map_or(&[], Vec::as_slice)
    }

    /// The form of a word that goes with a number: the last, if no rule fits.
    pub(super) fn word(&self, word: &str, digits: &str) -> Option<&str> {
        let forms = self.words.get(word)?;
        self.plural(digits).and_then(|form| forms.get(form)).or(forms.last()).map(String::as_str)
    }
}
