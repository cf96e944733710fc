//! A language's parts, compiled no sooner than they are needed.
//!
//! Compiling them all takes as long as setting forty sheets, and a worksheet uses few. So a small
//! part is compiled with just those that it uses, and the large ones share one whole copy.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use tera::{Context, Tera};

use super::parts::TemplatePart;
use super::{Language, filters};
use crate::diagnostic::{Outcome, Problem};
use crate::document::markup;
use crate::input::read::Glossary;
use crate::locale::templates;

/// In bytes of template, for a part with all that it uses.
const LARGEST_ALONE: usize = 8_000;

type Compilation = OnceLock<Outcome<Arc<Tera>>>;

pub(super) struct Compiled {
    language: Arc<Language>,
    pub(super) parts: BTreeMap<String, TemplatePart>,
    /// The part that defines each component.
    components: BTreeMap<String, String>,
    each: BTreeMap<String, Compilation>,
    whole: Compilation,
    pub(super) glossary: OnceLock<Arc<Glossary>>,
}

/// The word that follows each `opening` in a template.
fn names_after<'a>(template: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    template.split(opening).skip(1).filter_map(|rest| rest.split(['"', '(', ' ']).next())
}

impl Compiled {
    /// A teacher's parts are compiled at once, so that any mistake in them is reported.
    pub(super) fn new(
        language: Arc<Language>,
        parts: BTreeMap<String, TemplatePart>,
        is_built_in: bool,
    ) -> Outcome<Self> {
        let components = parts.iter().flat_map(|(name, part)| {
            names_after(&part.template, "{% component ").map(|it| (it.to_owned(), name.clone()))
        });
        let (components, whole) = (components.collect(), OnceLock::new());
        let each = parts.keys().map(|name| (name.clone(), OnceLock::new())).collect();
        let compiled = Self { language, parts, components, each, whole, glossary: OnceLock::new() };
        if !is_built_in {
            compiled.whole()?;
        }
        Ok(compiled)
    }

    fn compile<'a>(&self, names: impl Iterator<Item = &'a str>) -> Outcome<Arc<Tera>> {
        let mut tera = Tera::new();
        tera.set_escape_fn(|text, out| out.write_all(markup::escape(text).as_bytes()));
        tera.autoescape_on([""]);
        filters::register(&mut tera, &self.language);
        let added = tera.add_raw_templates(names.map(|name| (name, &self.parts[name].template)));
        added.map(|()| tera.into()).map_err(|error| self.problem(&error))
    }

    fn whole(&self) -> Outcome<Arc<Tera>> {
        self.whole.get_or_init(|| self.compile(self.parts.keys().map(String::as_str))).clone()
    }

    /// A part and all that it uses. The built-in templates spell an include and a component's
    /// call in one way each.
    fn reached_from<'a>(&'a self, part: &'a str) -> BTreeSet<&'a str> {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![part]);
        while let Some(name) = waiting.pop() {
            let Some(part) = self.parts.get(name).filter(|_| reached.insert(name)) else {
                continue;
            };
            let calls =
                names_after(&part.template, "{{ <").filter_map(|it| self.components.get(it));
            waiting
                .extend(names_after(&part.template, "include \"").chain(calls.map(String::as_str)));
        }
        reached
    }

    fn alone(&self, part: &str) -> Outcome<Arc<Tera>> {
        let reached = self.reached_from(part);
        let bytes: usize = reached.iter().map(|&name| self.parts[name].template.len()).sum();
        if bytes > LARGEST_ALONE || self.whole.get().is_some() {
            return self.whole();
        }
        self.compile(reached.into_iter())
    }

    pub(super) fn render(&self, part: &str, variables: &Context) -> Outcome<String> {
        let render = |tera: &Outcome<Arc<Tera>>| {
            let rendered = tera.as_ref().map_err(Problem::clone)?.render(part, variables);
            rendered.map_err(|error| self.problem(&error))
        };
        match self.each.get(part) {
            Some(own) => render(own.get_or_init(|| self.alone(part))),
            None => render(&self.whole()),
        }
    }

    fn problem(&self, error: &tera::Error) -> Problem {
        templates::problem(error, |name| {
            let place = &self.parts.get(name)?.place;
            Some((Arc::clone(&place.source), place.range.start))
        })
    }

    /// Compiles every part by itself, and all of them together.
    #[cfg(test)]
    pub(super) fn check(&self) -> Outcome<()> {
        for part in self.parts.keys() {
            self.compile(self.reached_from(part).into_iter())?;
        }
        self.whole().map(drop)
    }
}
