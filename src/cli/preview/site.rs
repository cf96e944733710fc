//! What the preview shows: the last documents that built, and whatever is wrong now.

use std::sync::Arc;

use worksheet::{Error, File, Format, Part, PreviewPage, Problem, Templates};

use super::server::{ByAddress, Resource};
use crate::cli::Result;
use crate::cli::remedies::{report, with_way_out};

/// One build, as far as it got.
#[derive(Default)]
pub(super) struct Attempt {
    pub(super) templates: Templates,
    pub(super) language: Option<String>,
    pub(super) warnings: Vec<Problem>,
    pub(super) built: Option<(Vec<Part>, Vec<File>)>,
    pub(super) mistakes: Option<Error>,
}

/// The page's language and parts, and the documents, outlast a build that fails.
pub(super) struct Site {
    builds: u64,
    page: PreviewPage,
    documents: ByAddress,
}

impl Site {
    pub(super) fn new(spec: String) -> Self {
        Self { builds: 0, page: PreviewPage::new(spec), documents: ByAddress::new() }
    }

    /// Everything to serve after this attempt, and the mistakes that its front page shows.
    pub(super) fn update(&mut self, attempt: Attempt) -> Result<(ByAddress, Option<String>)> {
        let Attempt { templates, language, warnings, built, mistakes } = attempt;
        if let Some((parts, files)) = built {
            self.keep(parts, &files);
        }
        self.builds += 1;
        let page = &mut self.page;
        // Different for every build, even after the preview is started again on the same port.
        page.stamp = format!("{}-{}", std::process::id(), self.builds);
        page.language = language.or(page.language.take());
        page.mistakes = mistakes.as_ref().map(report).unwrap_or_default();
        page.warnings = warnings.iter().map(|warning| with_way_out(warning).to_string()).collect();
        let front = page.html(&templates).or_else(|broken| {
            // The preview's own templates are at fault, so the built-in ones must say so.
            let all = Error::gather::<(), _>(mistakes.into_iter().chain([broken]).map(Err));
            page.mistakes = all.err().as_ref().map(report).unwrap_or_default();
            let mut plain = page.clone();
            plain.language = None;
            plain.html(&Templates::default())
        })?;
        let mut resources = self.documents.clone();
        resources.insert("/".to_owned(), Arc::new(Resource::html(front.into())));
        resources.insert("/stamp".to_owned(), Arc::new(Resource::text(&page.stamp)));
        Ok((resources, Some(page.mistakes.clone()).filter(|report| !report.is_empty())))
    }

    fn keep(&mut self, parts: Vec<Part>, files: &[File]) {
        for &part in &parts {
            for format in [Format::Html, Format::Pdf] {
                let ending = format!("-{}.{}", part.name(), format.name());
                for file in files.iter().filter(|file| file.name().ends_with(&ending)) {
                    let resource = match format {
                        Format::Pdf => Resource::pdf(file.name(), file.bytes().to_vec()),
                        _ => Resource::html(file.bytes().to_vec()),
                    };
                    self.documents.insert(PreviewPage::address(part, format), Arc::new(resource));
                }
            }
        }
        self.page.parts = parts;
    }
}
