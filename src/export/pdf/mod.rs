//! PDF.
//!
//! `text` shapes paragraphs into lines. `blocks` sets each block as a `flow` of slices, between
//! which a page may end. `pages` shares the slices among pages, as `item`s with fixed places, and
//! `writer`, which alone knows the file format, draws and tags them. Beforehand, `budget` tightens
//! the sheets that have a limit, and `length` refuses a file of too many pages.
//!
//! A sheet that is read from the right is laid out like any other. Then each finished page is
//! mirrored, which moves its items and leaves the inside of each as it is.

mod blocks;
mod border;
mod budget;
mod column;
mod flow;
mod fonts;
mod footer;
mod item;
mod label;
mod length;
mod pages;
mod screen;
mod slips;
#[cfg(test)]
mod tests;
mod text;
mod writer;

use std::collections::BTreeMap;
use std::sync::Mutex;

use super::outlet::Outlet;
use crate::diagnostic::{Error, Outcome, Problem, Remedy, Result};
use crate::document::{Document, Draft, MAX_PAGES, Sheet};
use crate::host::{Host, Task, threads};
pub(crate) use budget::{Overrun, tighten};
pub use fonts::Fonts;
pub(super) use label::shape;
use length::within;
pub(crate) use length::{check_length, count_pages};
use pages::{Page, Pager};
pub(crate) use screen::{Landmark, Proof, Region};
use text::Typesetter;
use writer::{Load, PdfWriter};

/// How many sheets are laid out while the ones before are painted, and those before compressed.
const BATCH: usize = 16;
/// How many blocks are set before the pages that they fill are taken.
const BLOCKS_AT_A_TIME: usize = 16;

/// How much is done, and how much of it at once.
#[derive(Clone, Copy)]
struct Limits {
    pages: usize,
    /// The pages of a batch that may wait to be written.
    held: usize,
    /// The tags of a sheet that may wait to be written.
    tags: usize,
}

const LIMITS: Limits = Limits { pages: MAX_PAGES, held: 256, tags: 50_000 };

pub(crate) fn write(draft: &Draft, fonts: &Fonts, host: &dyn Host, out: Outlet) -> Result<()> {
    write_within(LIMITS, draft, fonts, host, out)
}

fn write_within(
    limits: Limits,
    draft: &Draft,
    fonts: &Fonts,
    host: &dyn Host,
    out: Outlet,
) -> Result<()> {
    let paginator = Paginator::new(&draft.frame, fonts);
    let mut writer = PdfWriter::new(&draft.frame, limits.tags, out);
    let written = paginator.write_sheets(draft, limits, host, &mut writer);
    Error::check(paginator.missing_characters())?;
    written?;
    writer.finish()
}

/// A sheet that has been laid out once.
struct Counted {
    /// Blank backs included.
    pages: usize,
    printed: usize,
    /// Its pages, unless there were too many to hold.
    held: Option<Vec<Page>>,
}

/// Lays sheets out in parallel.
struct Paginator<'a> {
    document: &'a Document,
    fonts: &'a Fonts,
    /// Kept from sheet to sheet, because they remember the paragraphs that they have shaped.
    /// Each is for one language.
    idle: Mutex<Vec<Typesetter<'a>>>,
}

impl<'a> Paginator<'a> {
    fn new(document: &'a Document, fonts: &'a Fonts) -> Self {
        Self { document, fonts, idle: Mutex::default() }
    }

    fn with_typesetter<T>(&self, sheet: &Sheet, work: impl FnOnce(&mut Typesetter<'a>) -> T) -> T {
        let idle = || self.idle.lock().expect("nothing panics while holding the lock");
        let spare = idle().extract_if(.., |text| text.suits(sheet)).next();
        let mut typesetter = spare.unwrap_or_else(|| {
            Typesetter::new(self.fonts, &sheet.language, sheet.direction)
                .with_body(self.document.typeface.as_ref())
        });
        let result = work(&mut typesetter);
        idle().push(typesetter);
        result
    }

    fn lay_out(&self, sheets: &[Sheet]) -> Vec<Vec<Page>> {
        threads::map(sheets, |sheet| {
            self.with_typesetter(sheet, |text| pages::lay_out(self.document, sheet, text))
        })
    }

    /// Lays out one of a draft's sheets, and calls `each` whenever there may be pages to take.
    fn run_through<E: From<Problem>>(
        &self,
        draft: &Draft,
        sheet: usize,
        host: &dyn Host,
        mut each: impl FnMut(&mut Pager, &mut Typesetter) -> Result<(), E>,
    ) -> Result<Pager<'a>, E> {
        /// A lone sheet with fewer passages takes too little time to report.
        const WORTH_REPORTING: usize = 64;
        let (passages, sheet) = (&draft.passages[sheet], &self.document.sheets[sheet]);
        self.with_typesetter(sheet, |text| {
            let mut pager = Pager::new(self.document, sheet, text);
            for (done, passage) in passages.iter().enumerate() {
                if draft.passages.len() == 1 && passages.len() > WORTH_REPORTING {
                    host.progress(Task::Layout, done as u64, passages.len() as u64);
                }
                for blocks in draft.blocks(passage)?.chunks(BLOCKS_AT_A_TIME) {
                    pager.add(blocks, text);
                    each(&mut pager, text)?;
                }
            }
            pager.finish();
            each(&mut pager, text)?;
            Ok(pager)
        })
    }

    fn count(
        &self,
        draft: &Draft,
        sheet: usize,
        limits: Limits,
        host: &dyn Host,
    ) -> Outcome<Counted> {
        let mut held = Some(Vec::new());
        let most_held = limits.held / draft.passages.len().min(BATCH);
        let mut pager = self.run_through(draft, sheet, host, |pager, _| {
            let bodies = pager.take();
            held.take_if(|_| pager.pages() > most_held);
            if let Some(held) = &mut held {
                held.extend(bodies);
            }
            within(pager.pages(), limits.pages).map(drop)
        })?;
        let (pages, printed) = (pager.pages(), pager.printed());
        let held = held.map(|bodies| {
            self.with_typesetter(&self.document.sheets[sheet], |text| {
                bodies.into_iter().map(|body| pager.page(body, printed, text)).collect()
            })
        });
        Ok(Counted { pages, printed, held })
    }

    /// The sheets of the batch that starts with `first`.
    fn count_batch(
        &self,
        draft: &Draft,
        first: usize,
        limits: Limits,
        host: &dyn Host,
    ) -> Outcome<Vec<Counted>> {
        let total = draft.passages.len();
        // Progress is counted in sheets, so there is none to report for just one.
        if total > 1 {
            host.progress(Task::Layout, first.min(total) as u64, total as u64);
        }
        let sheets = first..total.min(first + BATCH);
        threads::map(sheets, |sheet| self.count(draft, sheet, limits, host)).into_iter().collect()
    }

    fn write_sheets(
        &self,
        draft: &Draft,
        limits: Limits,
        host: &dyn Host,
        writer: &mut PdfWriter<'a, '_>,
    ) -> Result<()> {
        let (mut ready, mut load) = (self.count_batch(draft, 0, limits, host), Load::default());
        for first in (0..draft.passages.len()).step_by(BATCH) {
            let batch = std::mem::replace(&mut ready, Ok(Vec::new()))?;
            let pages: usize = batch.iter().map(|sheet| sheet.pages).sum();
            within(writer.pages() + pages, limits.pages)?;
            let (mut sheets, mut written) = ((first..).zip(batch), Ok(()));
            threads::alongside(
                || {
                    written = sheets.try_for_each(|(sheet, counted)| {
                        self.write_sheet(draft, sheet, counted, host, writer)
                    });
                },
                || {
                    ready = self.count_batch(draft, first + BATCH, limits, host);
                    load.compress();
                },
            );
            written?;
            writer.exchange(&mut load)?;
        }
        writer.unload(load);
        Ok(())
    }

    /// Every footer gives the sheet's length, so one that was too long to hold is laid out again.
    fn write_sheet(
        &self,
        draft: &Draft,
        sheet: usize,
        counted: Counted,
        host: &dyn Host,
        writer: &mut PdfWriter<'a, '_>,
    ) -> Result<()> {
        writer.begin_sheet(&self.document.sheets[sheet]);
        match counted.held {
            Some(pages) => pages.iter().try_for_each(|page| writer.add_page(page))?,
            None => {
                self.run_through(draft, sheet, host, |pager, text| {
                    let mut bodies = pager.take().into_iter();
                    bodies.try_for_each(|body| {
                        writer.add_page(&pager.page(body, counted.printed, text))
                    })
                })?;
            }
        }
        writer.end_sheet();
        Ok(())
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

/// A finished file.
#[cfg(test)]
#[derive(Debug)]
struct Pdf {
    bytes: Vec<u8>,
    pages: usize,
}

#[cfg(test)]
fn render(document: &Document, fonts: &Fonts, host: &dyn Host) -> Result<Pdf> {
    render_within(LIMITS, document, fonts, host)
}

#[cfg(test)]
fn render_within(
    limits: Limits,
    document: &Document,
    fonts: &Fonts,
    host: &dyn Host,
) -> Result<Pdf> {
    let write = |out: Outlet| write_within(limits, &Draft::of(document), fonts, host, out);
    let file = super::outlet::caught(write)?.remove(0);
    Ok(Pdf { pages: file.pages.unwrap(), bytes: file.bytes })
}
