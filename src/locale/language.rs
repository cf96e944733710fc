//! A language: the folders that its wording comes from, its words, and how it writes numbers.

use std::collections::BTreeMap;

use super::conventions::{Conventions, known};
use super::settings::{FILE, Settings};
use super::templates::Templates;
use super::words::Words;
use crate::diagnostic::english::suggestion;
use crate::diagnostic::{Outcome, Problem, Remedy};
use crate::document::{Direction, Paper};
use crate::input::read::{fold, same_language};
use crate::input::table::compact;

/// The default, on which every other language is based unless it names another.
pub(super) const ROOT: &str = "en-GB";

/// A folder of templates, and the words that it respells in those beneath it.
pub(super) struct Layer {
    pub(super) tag: String,
    pub(super) spelling: BTreeMap<String, String>,
}

pub(crate) struct Language {
    pub(crate) tag: String,
    /// Its name for itself, or else its tag.
    pub(crate) name: String,
    pub(crate) paper: Paper,
    pub(crate) direction: Direction,
    /// From the root to this language.
    pub(super) layers: Vec<Layer>,
    pub(crate) thousands: String,
    pub(crate) decimal: String,
    /// Between the items of a list, with its space.
    pub(crate) comma: String,
    /// Those of a question's options.
    letters: Vec<char>,
    conventions: Conventions,
    pub(super) words: Words,
    /// Other digits that its pupils may type, from nought, and then perhaps their decimal sign.
    digits: Vec<char>,
    /// What else they may type, each with its English. The later layers' come first.
    pub(super) understood: Vec<(String, String)>,
}

pub(super) fn tags(templates: &Templates) -> Vec<String> {
    let paths = templates.paths();
    paths.iter().filter_map(|path| path.strip_suffix(FILE)).map(str::to_owned).collect()
}

/// What people call a language, its own name for itself first.
fn names(templates: &Templates, tag: &str) -> Vec<String> {
    // A mistake in the settings is reported if the language is used.
    let files = Settings::of(templates, tag).unwrap_or_default();
    files.into_iter().flat_map(|file| file.names).collect()
}

impl Language {
    /// The tags of the languages that are built in.
    pub(crate) fn built_in() -> impl Iterator<Item = &'static str> {
        Templates::built_in_paths().filter_map(|path| path.strip_suffix(FILE))
    }

    /// Whether there is such a language, with or without wording.
    pub(crate) fn exists(templates: &Templates, tag: &str) -> bool {
        known(tag).is_some() || tags(templates).iter().any(|own| fold(own) == fold(tag))
    }

    /// The tag of the wording for a language's tag or name. Of several regions', `usual` is taken.
    pub(crate) fn find(templates: &Templates, typed: &str, usual: Option<&str>) -> Outcome<String> {
        let tags = tags(templates);
        if typed == "UK" && templates.overridden(&format!("uk{FILE}")).is_none() {
            return Err(Problem::new("`UK` could mean Ukrainian or British English")
                .hint("write `uk` for Ukrainian, or `en-GB`"));
        }
        if let Some(tag) = tags.iter().find(|tag| fold(tag) == fold(typed)) {
            return Ok(tag.clone());
        }
        let is_named = |tag: &&String| {
            names(templates, tag).iter().any(|name| compact(name) == compact(typed))
        };
        let alike = Vec::from_iter(tags.iter().filter(|tag| same_language(tag, typed)));
        let found = if alike.is_empty() { tags.iter().filter(is_named).collect() } else { alike };
        let tag = found.iter().find(|tag| Some(tag.as_str()) == usual);
        let tag = tag.or(found.iter().find(|tag| tag.as_str() == ROOT)).or(found.first());
        tag.map(|&tag| tag.clone()).ok_or_else(|| {
            Problem::new(format!("there is no wording for the language `{typed}`"))
                .hint(suggestion(typed, tags.iter().map(String::as_str)))
                .remedy(Remedy::Language(typed.to_owned()))
        })
    }

    /// Each tag with its settings, from a language down to the root.
    fn chain(templates: &Templates, tag: &str) -> Outcome<Vec<(String, Vec<Settings>)>> {
        let mut chain = vec![(tag.to_owned(), Settings::of(templates, tag)?)];
        while let Some((_, files)) = chain.last().filter(|(tag, _)| tag != ROOT) {
            let base = files.iter().rev().find_map(|file| file.based_on.as_deref());
            let base = Self::find(templates, base.unwrap_or(ROOT), None)?;
            if chain.iter().any(|(seen, _)| *seen == base) {
                return Err(Problem::new(format!("the language `{base}` is based on itself"))
                    .hint(format!("change `based_on` in {base}{FILE}")));
            }
            chain.push((base.clone(), Settings::of(templates, &base)?));
        }
        Ok(chain)
    }

    pub(super) fn load(templates: &Templates, typed: Option<&str>) -> Outcome<Self> {
        let tag = Self::find(templates, typed.unwrap_or(ROOT), None)?;
        let (mut paper, mut direction) = (Paper::A4, Direction::default());
        let (mut layers, mut comma, mut letters, mut words): (Vec<_>, String, Vec<_>, Words) =
            Default::default();
        let mut conventions = Conventions::of(icu_locale::LanguageIdentifier::UNKNOWN);
        let (mut digits, mut understood) = (Vec::new(), Vec::new());
        for (tag, files) in Self::chain(templates, &tag)?.into_iter().rev() {
            let is_as_released = templates.are_as_first_released();
            if let Some((language, usual)) = known(&tag).filter(|_| tag == ROOT || !is_as_released)
            {
                (conventions, direction) = (conventions.followed_by(language), usual);
            }
            let mut spelling = BTreeMap::new();
            for file in files {
                conventions.apply(&file);
                paper = file.paper.unwrap_or(paper);
                direction = file.direction.unwrap_or(direction);
                comma = file.comma.unwrap_or(comma);
                letters = file.letters.unwrap_or(letters);
                digits = file.digits.map_or(digits, |own| own.chars().collect());
                understood.splice(0..0, file.understood.pairs());
                let forms = file.words.into_iter().map(|(name, forms)| {
                    (name, if is_as_released { forms.listed() } else { forms })
                });
                let before = ["and", "or"].map(|name| (name, words.word(name, "")));
                words.add(forms.collect(), file.plurals, &conventions.plurals);
                // A copy of the built-in settings changes nothing.
                for (name, before) in before {
                    if file.is_own && words.word(name, "") != before {
                        conventions.join_with_own(name);
                    }
                }
                spelling.extend(file.spelling);
            }
            layers.push(Layer { tag, spelling });
        }
        let (thousands, decimal) = (conventions.thousands(), conventions.decimal());
        Ok(Self {
            name: names(templates, &tag).into_iter().next().unwrap_or_else(|| tag.clone()),
            tag,
            paper,
            direction,
            layers,
            thousands,
            decimal,
            comma,
            letters,
            conventions,
            words,
            digits,
            understood,
        })
    }

    /// Digits, perhaps with a point or a slash, in this language's style.
    pub(crate) fn number(&self, digits: &str) -> String {
        if let Some((top, bottom)) = digits.split_once('/') {
            return format!("{}/{}", self.number(top), self.number(bottom));
        }
        match digits.split_once('.') {
            Some((units, decimals)) => {
                format!("{}{}{decimals}", self.conventions.grouped(units), self.decimal)
            }
            None => self.conventions.grouped(digits),
        }
    }

    /// With commas between the items, and the word `last` before the last.
    pub(super) fn list(&self, items: &[String], last: Option<&str>) -> String {
        let (Some(last), [rest @ .., end]) = (last.filter(|_| items.len() > 1), items) else {
            return items.join(&self.comma);
        };
        self.conventions.list(items, last).unwrap_or_else(|| {
            let word = self.words.word(last, "").unwrap_or_else(|| last.to_owned());
            format!("{} {word} {end}", rest.join(&self.comma))
        })
    }

    /// How the option that programs know as `a`, `b` and so on is lettered.
    pub(crate) fn letter(&self, latin: char) -> char {
        ('a'..).zip(&self.letters).find(|(own, _)| *own == latin).map_or(latin, |(_, &own)| own)
    }

    pub(crate) fn forms(&self, word: &str) -> Vec<String> {
        self.words.meanings(word, word).into_iter().map(|(form, _)| form).collect()
    }

    /// What its settings say that pupils may type for an English word.
    pub(crate) fn understood_as(&self, english: &str) -> impl Iterator<Item = &str> {
        self.understood.iter().filter(move |it| it.1 == english).map(|it| it.0.as_str())
    }

    /// Digits, perhaps with a point, in each way that they are typed in the language's other digits.
    pub(crate) fn in_other_digits(&self, number: &str) -> Vec<String> {
        let respelt = |point: char| {
            let own = |digit: char| match digit.to_digit(10) {
                Some(value) => self.digits.get(value as usize).copied(),
                None => Some(point),
            };
            number.chars().map(own).collect::<Option<String>>()
        };
        self.digits.get(10).copied().into_iter().chain(['.']).filter_map(respelt).collect()
    }
}
