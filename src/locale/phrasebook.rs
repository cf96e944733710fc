//! One language's templates, ready to fill in.

use std::fmt;
use std::sync::Arc;

use tera::Context;

use super::compiled::Compiled;
use super::language::ROOT;
use super::parts::{self, TemplatePart};
use super::{Facts, Language, PegNames, Voice, sentences};
use crate::diagnostic::{Problem, Result};
use crate::document::markup::{self, Mistake};
use crate::document::{Block, Pictures, Text};
use crate::input::read::same_language;
use crate::locale::templates::Templates;

#[derive(Clone)]
pub(crate) struct Phrasebook {
    pub(crate) language: Arc<Language>,
    pub(crate) voice: Voice,
    pub(crate) peg_names: PegNames,
    pub(super) compiled: Arc<Compiled>,
}

impl fmt::Debug for Phrasebook {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Phrasebook").field(&self.language.tag).finish()
    }
}

impl Phrasebook {
    pub(super) fn new(templates: &Templates, tag: Option<&str>) -> Result<Self, Problem> {
        let language = Arc::new(Language::load(templates, tag)?);
        let parts = parts::gather(templates, &language)?;
        let compiled =
            Compiled::new(Arc::clone(&language), parts, templates.are_built_in())?.into();
        Ok(Self { language, voice: Voice::default(), peg_names: PegNames::default(), compiled })
    }

    /// The same wording, for one spec's pupils.
    pub(crate) fn speaking(&self, voice: Voice, peg_names: PegNames) -> Self {
        Self { voice, peg_names, ..self.clone() }
    }

    /// With the pegs called A, B and C, as programs know them.
    pub(crate) fn lettered(&self) -> Self {
        self.speaking(self.voice, PegNames::default())
    }

    pub(crate) fn has(&self, part: &str) -> bool {
        self.compiled.parts.contains_key(part)
    }

    /// The parts with words that a language other than English has left to English.
    pub(crate) fn untranslated(&self) -> Vec<&str> {
        if same_language(&self.language.tag, ROOT) {
            return Vec::new();
        }
        let is_left =
            |part: &TemplatePart| part.is_english && !sentences::of(part.place.text()).is_empty();
        self.compiled
            .parts
            .iter()
            .filter(|(_, part)| is_left(part))
            .map(|(name, _)| name.as_str())
            .collect()
    }

    /// How many parts of a file have words.
    pub(crate) fn worded_in(&self, file: &str) -> usize {
        let parts =
            self.compiled.parts.iter().filter(|(name, _)| name.split('#').next() == Some(file));
        parts.filter(|(_, part)| !sentences::of(part.place.text()).is_empty()).count()
    }

    pub(super) fn template(&self, part: &str) -> Option<&str> {
        self.compiled.parts.get(part).map(|part| part.template.as_str())
    }

    /// Any number of parts can then be filled in with these facts.
    pub(crate) fn with(&self, facts: Facts) -> Scope<'_> {
        Scope { phrasebook: self, variables: Context::new() }.with(facts.and("voice", self.voice))
    }
}

/// A phrasebook with the facts to fill its parts in.
#[derive(Clone)]
pub(crate) struct Scope<'a> {
    phrasebook: &'a Phrasebook,
    variables: Context,
}

impl Scope<'_> {
    pub(crate) fn and(self, name: &'static str, value: impl serde::Serialize) -> Self {
        self.with(Facts::one(name, value))
    }

    pub(crate) fn with(mut self, facts: Facts) -> Self {
        facts.add_to(&mut self.variables, &self.phrasebook.peg_names);
        self
    }

    fn render<T>(
        &self,
        part: &str,
        read: impl FnOnce(&str) -> Result<T, Mistake>,
    ) -> Result<T, Problem> {
        let compiled = &self.phrasebook.compiled;
        let markdown = compiled.render(part, &self.variables)?;
        read(&markdown).map_err(|mistake| mistake.at(&compiled.parts[part].place))
    }

    pub(crate) fn blocks(&self, part: &str, pictures: &Pictures) -> Result<Vec<Block>, Problem> {
        self.render(part, |markdown| markup::blocks(markdown, pictures))
    }

    pub(crate) fn text(&self, part: &str) -> Result<Text, Problem> {
        self.render(part, markup::text)
    }

    pub(crate) fn plain(&self, part: &str) -> Result<String, Problem> {
        self.text(part).map(|text| text.plain())
    }
}
