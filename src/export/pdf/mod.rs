//! PDF.
//!
//! `text` shapes paragraphs into lines. `blocks` sets each block as a `flow` of slices, between
//! which a page may end. `pages` shares the slices among pages, as `item`s with fixed places, and
//! `writer`, which alone knows the file format, draws and tags them.

mod blocks;
mod flow;
mod fonts;
mod item;
mod pages;
mod screen;
#[cfg(test)]
mod tests;
mod text;
mod writer;

use std::collections::BTreeMap;
use std::sync::Mutex;

use crate::diagnostic::{Error, Problem, Remedy, Result};
use crate::document::{Document, MAX_PAGES, Sheet};
use crate::host::{Host, Task, threads};
pub use fonts::Fonts;
use pages::Page;
pub(crate) use screen::{Proof, Region};
use text::Typesetter;
use writer::PdfWriter;

/// How many sheets are laid out while the ones before them are written.
const BATCH: usize = 8;

/// A finished file.
#[derive(Debug)]
pub(crate) struct Pdf {
    pub(crate) bytes: Vec<u8>,
    /// Blank backs included.
    pub(crate) pages: usize,
}

pub(crate) fn render(document: &Document, fonts: &Fonts, host: &dyn Host) -> Result<Pdf> {
    let total = document.sheets.len();
    let report = |done: usize| host.progress(Task::Setting, done as u64, total as u64);
    // Progress is counted in sheets, so there is none to report for just one.
    render_within(document, fonts, MAX_PAGES, |done| {
        if total > 1 {
            report(done)
        }
    })
}

fn render_within(
    document: &Document,
    fonts: &Fonts,
    most_pages: usize,
    sheets_done: impl Fn(usize),
) -> Result<Pdf> {
    let paginator = Paginator { document, fonts, idle: Mutex::default() };
    let mut batches = document.sheets.chunks(BATCH);
    let mut ready = paginator.lay_out(batches.next().unwrap_or_default());

    // Counting pages is far quicker than writing them, so a likely excess is looked for first.
    if count(&ready) * batches.len() > most_pages {
        paginator.count_within(most_pages)?;
    }

    let mut writer = PdfWriter::new(document);
    for (batch, sheets) in document.sheets.chunks(BATCH).enumerate() {
        sheets_done(batch * BATCH);
        let current = std::mem::take(&mut ready);
        within(writer.pages() + count(&current), most_pages)?;
        threads::alongside(
            || {
                sheets
                    .iter()
                    .zip(current)
                    .for_each(|(sheet, pages)| writer.add_sheet(sheet, &pages))
            },
            || ready = paginator.lay_out(batches.next().unwrap_or_default()),
        );
    }
    Error::check(paginator.missing_characters())?;
    writer.finish()
}

/// How many pages the file would have, if it can be made.
pub(crate) fn count_pages(document: &Document, fonts: &Fonts) -> Result<usize> {
    let paginator = Paginator { document, fonts, idle: Mutex::default() };
    let pages = paginator.count_within(MAX_PAGES)?;
    Error::check(paginator.missing_characters()).map(|()| pages)
}

fn count(sheets: &[Vec<Page>]) -> usize {
    sheets.iter().map(Vec::len).sum()
}

fn within(pages: usize, most: usize) -> Result<usize, Problem> {
    if pages <= most {
        return Ok(pages);
    }
    Err(Problem::new(format!("the PDF would have more than {most} pages"))
        .hint("ask for fewer versions or puzzles")
        .remedy(Remedy::Split))
}

/// Lays sheets out in parallel.
struct Paginator<'a> {
    document: &'a Document,
    fonts: &'a Fonts,
    /// Kept from sheet to sheet, because they remember the paragraphs that they have shaped.
    idle: Mutex<Vec<Typesetter<'a>>>,
}

impl Paginator<'_> {
    fn lay_out(&self, sheets: &[Sheet]) -> Vec<Vec<Page>> {
        let idle = || self.idle.lock().expect("nothing panics while holding the lock");
        let lay_out = |sheet| {
            let spare = idle().pop();
            let mut typesetter =
                spare.unwrap_or_else(|| Typesetter::new(self.fonts, &self.document.language));
            let pages = pages::lay_out(self.document, sheet, &mut typesetter);
            idle().push(typesetter);
            pages
        };
        threads::map(sheets, lay_out)
    }

    fn count_within(&self, most_pages: usize) -> Result<usize, Problem> {
        let mut batches = self.document.sheets.chunks(BATCH);
        batches.try_fold(0, |pages, batch| within(pages + count(&self.lay_out(batch)), most_pages))
    }

    fn missing_characters(self) -> Vec<Problem> {
        let typesetters = self.idle.into_inner().expect("nothing panics while holding the lock");
        let mut found: Vec<_> = typesetters.into_iter().flat_map(Typesetter::missing).collect();
        // Which typesetter met a character first is chance, so the example is chosen by its text.
        found.sort_by(|a, b| b.cmp(a));
        let problem = |(character, around): (char, String)| {
            let code = u32::from(character);
            Problem::new(format!(
                "no font has the character “{character}” (U+{code:04X}), in “{around}”"
            ))
            .hint("use another character, or add a font that has it")
            .remedy(Remedy::Font(Some(character)))
        };
        BTreeMap::from_iter(found).into_iter().map(problem).collect()
    }
}
