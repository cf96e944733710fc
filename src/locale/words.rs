//! The forms of the words that go with numbers.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use icu_decimal::input::Decimal;
use icu_plurals::{PluralCategory, PluralRules};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// Where the number goes, in a word whose forms are whole phrases.
const NUMBER: &str = "{n}";

/// The whole numbers that take one form of a listed word.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Plural {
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

pub(super) enum Forms {
    /// In the order of the language's own `plurals`.
    Listed(Vec<String>),
    /// By Unicode's plural categories. There is always `Other`.
    Named(BTreeMap<PluralCategory, String>),
}

impl Forms {
    /// As the first release had the English words, so that a language's own `plurals` pick a form.
    pub(super) fn listed(self) -> Self {
        match self {
            Self::Named(forms) => Self::Listed(forms.into_values().collect()),
            listed => listed,
        }
    }
}

impl<'de> Deserialize<'de> for Forms {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        // An untagged enum would lose the type of the items, and read the Spanish `y` as true.
        value.deserialize_any(FormsVisitor)
    }
}

struct FormsVisitor;

impl<'de> Visitor<'de> for FormsVisitor {
    type Value = Forms;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a word's forms")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Forms, A::Error> {
        let forms = std::iter::from_fn(|| items.next_element::<String>().transpose());
        forms.collect::<Result<_, _>>().map(Forms::Listed)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Forms, A::Error> {
        let mut forms = BTreeMap::new();
        while let Some((name, form)) = pairs.next_entry::<String, String>()? {
            let category = PluralCategory::get_for_cldr_string(&name);
            forms.insert(category.ok_or(A::Error::custom("no such plural category"))?, form);
        }
        let is_whole = forms.contains_key(&PluralCategory::Other);
        is_whole.then_some(Forms::Named(forms)).ok_or(A::Error::missing_field("other"))
    }
}

struct Word {
    forms: Forms,
    /// Those of the language that it is in, which an inherited word keeps.
    rules: Arc<PluralRules>,
}

impl Word {
    fn all(&self) -> Vec<&str> {
        match &self.forms {
            Forms::Listed(forms) => forms.iter().map(String::as_str).collect(),
            Forms::Named(forms) => forms.values().map(String::as_str).collect(),
        }
    }

    fn places_the_number(&self) -> bool {
        self.all().iter().any(|form| form.contains(NUMBER))
    }
}

/// A fraction has the form of no other number.
fn category(rules: &PluralRules, digits: &str) -> PluralCategory {
    digits.parse::<Decimal>().map_or(PluralCategory::Other, |number| rules.category_for(&number))
}

/// Numbers with equal agreements take the same form of every word.
#[derive(PartialEq, Eq)]
pub(super) struct Agreement(Option<usize>, Vec<PluralCategory>);

pub(super) struct Words {
    plurals: Vec<Plural>,
    rules: Vec<Arc<PluralRules>>,
    words: BTreeMap<String, Word>,
}

impl Default for Words {
    fn default() -> Self {
        let plurals = vec![Plural { is: vec![1], ..Plural::default() }];
        Self { plurals, rules: Vec::new(), words: BTreeMap::new() }
    }
}

impl Words {
    pub(super) fn add(
        &mut self,
        words: BTreeMap<String, Forms>,
        plurals: Option<Vec<Plural>>,
        rules: &Arc<PluralRules>,
    ) {
        let word = |(name, forms)| (name, Word { forms, rules: Arc::clone(rules) });
        self.words.extend(words.into_iter().map(word));
        self.rules.push(Arc::clone(rules));
        if let Some(plurals) = plurals {
            self.plurals = plurals;
        }
    }

    /// The index of the first of the language's own rules that fits. None fits a fraction.
    fn listed(&self, digits: &str) -> Option<usize> {
        let whole = digits.bytes().all(|c| c.is_ascii_digit());
        self.plurals.iter().position(|plural| whole && plural.covers(digits))
    }

    pub(super) fn agreement(&self, digits: &str) -> Agreement {
        let categories = self.rules.iter().map(|rules| category(rules, digits));
        Agreement(self.listed(digits), categories.collect())
    }

    fn form<'a>(&self, word: &'a Word, digits: &str) -> Option<&'a str> {
        let form = match &word.forms {
            Forms::Listed(forms) => {
                self.listed(digits).and_then(|at| forms.get(at)).or(forms.last())
            }
            Forms::Named(forms) => {
                forms.get(&category(&word.rules, digits)).or(forms.get(&PluralCategory::Other))
            }
        };
        form.map(String::as_str)
    }

    /// The form that goes with a number, without the number.
    pub(super) fn word(&self, name: &str, digits: &str) -> Option<String> {
        let form = self.form(self.words.get(name)?, digits)?;
        Some(form.replace(NUMBER, "").trim().to_owned())
    }

    /// The number, which prints as `printed`, with its word.
    pub(super) fn counted(&self, name: &str, digits: &str, printed: &str) -> Option<String> {
        let word = self.words.get(name)?;
        let form = self.form(word, digits)?;
        Some(if word.places_the_number() {
            form.replace(NUMBER, printed)
        } else {
            format!("{printed} {form}")
        })
    }

    /// Every form of a word, in every case: those of `move`, of `move genitive`, and so on. Each
    /// comes with its English, which is `name` or `plural`, after any number that the form implies.
    /// The singulars are first.
    pub(super) fn meanings(&self, name: &str, plural: &str) -> Vec<(String, String)> {
        let mut meanings = Vec::new();
        for (other, word) in &self.words {
            let case = other.strip_prefix(name).filter(|it| it.is_empty() || it.starts_with(' '));
            let Some(case) = case.map(str::trim) else { continue };
            for form in word.all() {
                let number = ["1", "2"].into_iter().find(|it| self.form(word, it) == Some(form));
                let is_counted = case == "indefinite"
                    || (word.places_the_number()
                        && !form.contains(NUMBER)
                        && !case.starts_with("definite"));
                let noun = if number == Some("1") { name } else { plural };
                let english = match number.filter(|_| is_counted) {
                    Some(number) => format!("{number} {noun}"),
                    None => noun.to_owned(),
                };
                meanings.push((form.replace(NUMBER, "").trim().to_owned(), english));
            }
        }
        meanings.sort_by_key(|(_, english)| english != name);
        meanings
    }
}
