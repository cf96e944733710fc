//! What the preview shows: the last documents that built, and whatever is wrong now.

use std::sync::Arc;

use serde_json::{Map, Value as Json, json};
use tera::Context;

use super::server::{Resource, Resources};
use crate::diagnostic::Outcome;
use crate::diagnostic::{Error, Problem, Result};
use crate::export::File;
use crate::locale::Phrasebook;
use crate::locale::templates::Templates;
use crate::workbook::output::{Format, Part};

/// The parts of `preview.md` that `preview.html` prints, beside each document's own.
const LABELS: &[&str] = &["title", "live", "stopped", "mistakes", "outdated", "warnings"];

/// One build, as far as it got.
#[derive(Default)]
pub(super) struct Attempt {
    pub(super) templates: Templates,
    pub(super) language: Option<String>,
    pub(super) warnings: Vec<Problem>,
    pub(super) built: Option<(&'static [Part], Vec<File>)>,
    pub(super) mistakes: Option<Error>,
}

#[derive(Default)]
pub(super) struct Site {
    spec: String,
    builds: u64,
    /// These outlast a build that fails.
    language: Option<String>,
    parts: &'static [Part],
    documents: Resources,
}

/// Documents have fixed addresses, so that no name of the teacher's is ever part of one.
fn address(part: Part, format: Format) -> String {
    format!("/{}.{}", part.name(), format.name())
}

impl Site {
    pub(super) fn new(spec: String) -> Self {
        Self { spec, ..Self::default() }
    }

    /// Everything to serve after this attempt, and the mistakes that its front page shows.
    pub(super) fn update(&mut self, attempt: Attempt) -> Result<(Resources, Option<Error>)> {
        let Attempt { templates, language, warnings, built, mut mistakes } = attempt;
        self.builds += 1;
        self.language = language.or(self.language.take());
        if let Some((parts, files)) = built {
            self.keep(parts, &files);
        }
        let language = self.language.as_deref();
        let front =
            self.front(&templates, language, mistakes.as_ref(), &warnings).or_else(|broken| {
                // The preview's own templates are at fault, so the built-in ones must say so.
                let earlier = mistakes.take().into_iter().flat_map(|error| error.problems);
                mistakes = Error::check(earlier.chain(broken.problems).collect()).err();
                self.front(&Templates::default(), None, mistakes.as_ref(), &warnings)
            })?;
        let mut pages = self.documents.clone();
        pages.insert("/".to_owned(), Arc::new(Resource::html(front.into())));
        pages.insert("/stamp".to_owned(), Arc::new(Resource::text(&self.stamp())));
        Ok((pages, mistakes))
    }

    /// Different for every build, even after the preview is started again on the same port.
    fn stamp(&self) -> String {
        format!("{}-{}", std::process::id(), self.builds)
    }

    fn keep(&mut self, parts: &'static [Part], files: &[File]) {
        self.parts = parts;
        for &part in parts {
            for format in [Format::Html, Format::Pdf] {
                let ending = format!("-{}.{}", part.name(), format.name());
                for file in files.iter().filter(|file| file.name.ends_with(&ending)) {
                    let page = match format {
                        Format::Pdf => Resource::pdf(&file.name, file.bytes.clone()),
                        _ => Resource::html(file.bytes.clone()),
                    };
                    self.documents.insert(address(part, format), Arc::new(page));
                }
            }
        }
    }

    fn front(
        &self,
        templates: &Templates,
        language: Option<&str>,
        mistakes: Option<&Error>,
        warnings: &[Problem],
    ) -> Result<String> {
        let phrasebook = Phrasebook::new(templates, language)?;
        let scope = phrasebook.with(&json!({ "spec": self.spec, "warnings": warnings.len() }));
        let say = |name: &str| scope.plain(&format!("preview.md#{name}"));
        let label = |&name: &&str| Ok((name.to_owned(), say(name)?.into()));
        let document = |&part: &Part| {
            Ok(json!({
                "id": part.name(),
                "name": say(part.name())?,
                "html": address(part, Format::Html),
                "pdf": address(part, Format::Pdf),
                "pdf_name": say(&format!("{}-pdf", part.name()))?,
            }))
        };
        let words = LABELS.iter().map(label).collect::<Outcome<Map<_, _>>>()?;
        let documents = self.parts.iter().map(document).collect::<Outcome<Vec<Json>>>()?;

        let mut context = Context::new();
        context.insert("spec", &self.spec);
        context.insert("language", &phrasebook.language.tag);
        context.insert("stamp", &self.stamp());
        context.insert("words", &words);
        context.insert("documents", &documents);
        context.insert("mistakes", &mistakes.map(Error::to_string).unwrap_or_default());
        context.insert("warnings", &Vec::from_iter(warnings.iter().map(Problem::as_warning)));
        templates.shell("preview.html", &context)
    }
}
