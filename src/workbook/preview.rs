//! The page that frames a live preview.

use std::collections::BTreeMap;

use serde::Serialize;
use tera::Context;

use super::{Format, Part};
use crate::diagnostic::{Outcome, Result};
use crate::locale::Facts;
use crate::locale::templates::Templates;

/// The parts of `preview.md` that `preview.html` prints, beside each document's own.
const LABELS: &[&str] = &["title", "live", "stopped", "mistakes", "outdated", "warnings"];

/// The web page that frames a live preview. It shows each part from its
/// [`address`](Self::address), and reloads when the text at `/stamp` changes.
#[derive(Clone, Debug)]
pub struct PreviewPage {
    spec: String,
    /// The tag of the page's language, if it is not the default.
    pub language: Option<String>,
    /// The text at `/stamp` now.
    pub stamp: String,
    /// The documents that can be shown.
    pub parts: Vec<Part>,
    /// The report of what is wrong now, or nothing.
    pub mistakes: String,
    /// A report for each warning.
    pub warnings: Vec<String>,
}

/// One document, for `preview.html`.
#[derive(Serialize)]
struct Tab {
    id: &'static str,
    name: String,
    html: String,
    pdf: String,
    pdf_name: String,
}

impl PreviewPage {
    /// An empty page for the spec with this name.
    pub fn new(spec: String) -> Self {
        let (language, stamp, parts, mistakes, warnings) = Default::default();
        Self { spec, language, stamp, parts, mistakes, warnings }
    }

    /// Where the page looks for a document. No name of the teacher's is ever part of it.
    pub fn address(part: Part, format: Format) -> String {
        format!("/{}.{}", part.name(), format.name())
    }

    /// The page, from the templates `preview.html` and `preview.md`.
    ///
    /// # Errors
    ///
    /// A mistake in a template.
    pub fn html(&self, templates: &Templates) -> Result<String> {
        let phrasebook = templates.phrasebook(self.language.as_deref())?;
        let scope = phrasebook
            .with(Facts::default())
            .and("spec", &self.spec)
            .and("warnings", self.warnings.len());
        let say = |name: &str| scope.plain(&format!("preview.md#{name}"));
        let tab = |&part: &Part| {
            Ok(Tab {
                id: part.name(),
                name: say(part.name())?,
                html: Self::address(part, Format::Html),
                pdf: Self::address(part, Format::Pdf),
                pdf_name: say(&format!("{}-pdf", part.name()))?,
            })
        };
        let words = LABELS.iter().map(|&name| Ok((name, say(name)?)));

        let mut context = Context::new();
        context.insert("spec", &self.spec);
        context.insert("language", &phrasebook.language.tag);
        context.insert("stamp", &self.stamp);
        context.insert("words", &words.collect::<Outcome<BTreeMap<_, _>>>()?);
        context.insert("documents", &self.parts.iter().map(tab).collect::<Outcome<Vec<_>>>()?);
        context.insert("mistakes", &self.mistakes);
        context.insert("warnings", &self.warnings);
        templates.shell("preview.html", &context)
    }
}
