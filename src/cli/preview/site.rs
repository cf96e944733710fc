//! What the preview shows: the last documents that built, and whatever is wrong now.

use std::sync::Arc;

use worksheet::{Error, Format, Output, PreviewPage, Problem, Templates, Workbook};

use super::server::{ByAddress, Resource, Served};
use crate::cli::Result;
use crate::cli::remedies::{report, with_way_out};

/// One build, as far as it got.
#[derive(Default)]
pub(super) struct Attempt {
    pub(super) templates: Templates,
    pub(super) language: Option<String>,
    pub(super) warnings: Vec<Problem>,
    pub(super) mistakes: Option<Error>,
}

/// The page's language and parts, and the documents, outlast a build that fails.
pub(super) struct Site {
    builds: u64,
    page: PreviewPage,
    resources: ByAddress,
}

impl Site {
    pub(super) fn new(spec: String) -> Self {
        Self { builds: 0, page: PreviewPage::new(spec), resources: ByAddress::new() }
    }

    /// Everything to serve after this attempt, and the mistakes that its front page shows.
    pub(super) fn update(&mut self, attempt: Attempt) -> Result<(Served, Option<String>)> {
        let Attempt { templates, language, warnings, mistakes } = attempt;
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
        self.resources.insert("/".to_owned(), Arc::new(Resource::html(front.into())));
        self.resources.insert("/stamp".to_owned(), Arc::new(Resource::text(&page.stamp)));
        let mistakes = Some(page.mistakes.clone()).filter(|report| !report.is_empty());
        Ok((self.served("no"), mistakes))
    }

    /// What was served before, and a sign that it is about to be replaced.
    pub(super) fn while_building(&self) -> Served {
        self.served("yes")
    }

    fn served(&self, building: &str) -> Served {
        let mut resources = self.resources.clone();
        resources.insert("/building".to_owned(), Arc::new(Resource::text(building)));
        Served { resources, page: self.page.clone() }
    }

    /// Replaces all of the documents, or none.
    pub(super) fn show(&mut self, workbook: &Workbook, output: &Output) -> Result<()> {
        let files = workbook.files(output)?;
        self.page.lay_out(workbook, output)?;
        for &part in &output.parts {
            for format in [Format::Html, Format::Pdf] {
                let ending = format!("-{}.{}", part.name(), format.name());
                for file in files.iter().filter(|file| file.name().ends_with(&ending)) {
                    let address = PreviewPage::address(part, format);
                    self.resources.insert(address, Arc::new(Resource::of(file)));
                }
            }
        }
        Ok(())
    }
}
