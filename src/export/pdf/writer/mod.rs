//! Laid-out pages as a PDF/UA-1 file.

mod paint;
mod resources;
mod structure;

use krilla::SerializeSettings;
use krilla::configure::{Accessibility, ConfigurationBuilder, PdfVersion};
use krilla::error::KrillaError;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use super::Pdf;
use super::pages::Page;
use crate::diagnostic::{Error, Problem, Result};
use crate::document::{Document, Sheet};
use paint::Painter;
use resources::{Resources, unusable_font};
use structure::Structure;

const PROGRAM: &str = env!("CARGO_PKG_NAME");

pub(super) struct PdfWriter<'a> {
    document: &'a Document,
    pdf: krilla::Document,
    resources: Resources,
    structure: Structure,
    pages: usize,
}

impl<'a> PdfWriter<'a> {
    pub(super) fn new(document: &'a Document) -> Self {
        let configuration = ConfigurationBuilder::new()
            .with_version(PdfVersion::Pdf17)
            .with_accessibility_validator(Accessibility::UA1)
            .finish()
            .expect("PDF/UA-1 is based on PDF 1.7");
        let settings = SerializeSettings { configuration, pretty: false, ..Default::default() };
        Self {
            document,
            pdf: krilla::Document::new_with(settings),
            resources: Resources::default(),
            structure: Structure::default(),
            pages: 0,
        }
    }

    pub(super) fn pages(&self) -> usize {
        self.pages
    }

    pub(super) fn add_sheet(&mut self, sheet: &Sheet, pages: &[Page]) {
        let (width, height) = self.document.paper.size();
        let settings = PageSettings::from_wh(width, height).expect("paper has a size");
        self.structure.begin_sheet(or_else(&sheet.name, self.title()), self.pages);
        for page in pages {
            let mut canvas = self.pdf.start_page_with(settings.clone());
            let painter = Painter::new(
                canvas.surface(),
                &mut self.resources,
                &mut self.structure,
                self.pages,
            );
            for (element, link) in painter.paint(page) {
                self.structure.add_content(element, canvas.add_tagged_annotation(link));
            }
            canvas.finish();
            self.pages += 1;
        }
        self.structure.end_sheet();
    }

    fn title(&self) -> &'a str {
        or_else(&self.document.title, PROGRAM)
    }

    pub(super) fn finish(mut self) -> Result<Pdf> {
        let metadata = Metadata::new()
            .title(readable(self.title()))
            .language(self.document.language.clone())
            .creator(PROGRAM.to_owned());
        self.pdf.set_metadata(metadata);
        let (tags, bookmarks) = self.structure.finish();
        self.pdf.set_tag_tree(tags.with_lang(Some(self.document.language.clone())));
        self.pdf.set_outline(bookmarks);
        Error::check(std::mem::take(&mut self.resources.problems))?;
        let bytes = self.pdf.finish().map_err(explain)?;
        // A file with no sheets still gets a page.
        Ok(Pdf { bytes, pages: self.pages.max(1) })
    }
}

fn or_else<'a>(text: &'a str, other: &'a str) -> &'a str {
    if text.trim().is_empty() { other } else { text }
}

/// Without the characters that the file's metadata may not hold.
fn readable(text: &str) -> String {
    text.replace(|other: char| other.is_control() || matches!(other, '\u{FFFE}' | '\u{FFFF}'), " ")
}

fn explain(error: KrillaError) -> Problem {
    match error {
        KrillaError::Font(..) => unusable_font(),
        KrillaError::Validation(faults) => {
            let first = faults.first().map(|(fault, _)| format!("{fault:?}")).unwrap_or_default();
            let name: String = first.chars().take_while(char::is_ascii_alphabetic).collect();
            Problem::new(format!("the PDF would not meet the accessibility standard ({name})"))
                .hint("this is a fault in the program: please report it, with the spec")
        }
        other => Problem::new(format!("the PDF could not be written: {other}")),
    }
}
