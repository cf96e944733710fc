//! The page that frames a live preview.

mod pages;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use tera::Context;

use super::{Format, Output, Part, Workbook};
use crate::diagnostic::{Outcome, Result};
use crate::host::File;
use crate::locale::Facts;
use crate::locale::templates::Templates;
use pages::Pages;

/// The parts of `preview.md` that `preview.html` prints, beside each document's own.
const LABELS: &[&str] = &[
    "title",
    "live",
    "building",
    "stopped",
    "mistakes",
    "outdated",
    "warnings",
    "jump",
    "web",
    "unprintable",
];

/// The web page that frames a live preview. It shows each part from its
/// [`address`](Self::address), or as pages once they are [laid out](Self::lay_out). It reloads when
/// the text at `/stamp` changes, and shows that a build is under way while `/building` gives `yes`.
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
    laid_out: Arc<[Pages]>,
}

/// One document, for `preview.html`.
#[derive(Serialize)]
struct Tab {
    id: &'static str,
    name: String,
    /// What its frame shows.
    html: String,
    /// The HTML format, if that is something else.
    web: Option<String>,
    length: Option<String>,
    pdf: String,
    pdf_name: String,
    outdated_pdf_name: String,
}

impl PreviewPage {
    /// An empty page for the spec with this name.
    pub fn new(spec: String) -> Self {
        let (language, stamp, parts, mistakes, warnings, laid_out) = Default::default();
        Self { spec, language, stamp, parts, mistakes, warnings, laid_out }
    }

    /// Takes the output's parts for its own, and shows each as the pages of its PDF. Those are then
    /// to be served from [`file`](Self::file).
    ///
    /// # Errors
    ///
    /// Something that cannot be set, or a mistake in a template. The page is then as it was.
    pub fn lay_out(&mut self, workbook: &Workbook, output: &Output) -> Result<()> {
        let pages = output.parts.iter().map(|&part| Pages::new(workbook, part, output));
        self.laid_out = pages.collect::<Result<_>>()?;
        self.parts.clone_from(&output.parts);
        Ok(())
    }

    /// What to serve at an address, if it belongs to the pages that are laid out. Its name ends in
    /// `.html` or `.svg`.
    pub fn file(&self, address: &str) -> Option<File> {
        self.laid_out.iter().find_map(|pages| pages.file(address))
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
            let pages = self.laid_out.iter().find(|pages| pages.part == part);
            let length =
                |it: &Pages| scope.clone().and("pages", it.count()).plain("preview.md#pages");
            let (web, pdf_name) =
                (Self::address(part, Format::Html), say(&format!("{}-pdf", part.name()))?);
            let outdated = scope.clone().and("name", &pdf_name).plain("preview.md#outdated-pdf")?;
            Ok(Tab {
                id: part.name(),
                name: say(part.name())?,
                html: pages.map_or_else(|| web.clone(), |_| Pages::address(part)),
                web: pages.map(|_| web),
                length: pages.map(length).transpose()?,
                pdf: Self::address(part, Format::Pdf),
                pdf_name: if self.mistakes.is_empty() { pdf_name } else { outdated.clone() },
                outdated_pdf_name: outdated,
            })
        };
        let words = LABELS.iter().map(|&name| Ok((name, say(name)?)));
        let sheets = self.laid_out.iter().map(|pages| &pages.sheets[..]).max_by_key(|it| it.len());

        let mut context = Context::new();
        context.insert("spec", &self.spec);
        context.insert("language", &phrasebook.language.tag);
        context.insert("direction", phrasebook.language.direction.name());
        context.insert("stamp", &self.stamp);
        context.insert("words", &words.collect::<Outcome<BTreeMap<_, _>>>()?);
        context.insert("documents", &self.parts.iter().map(tab).collect::<Outcome<Vec<_>>>()?);
        context.insert("sheets", sheets.unwrap_or_default());
        context.insert("mistakes", &self.mistakes);
        context.insert("warnings", &self.warnings);
        templates.shell("preview.html", &context)
    }
}
