//! Counting a file's pages, and refusing one that has too many.

use super::pages::Pager;
use super::{BATCH, Fonts, LIMITS, Limits, Paginator};
use crate::diagnostic::{Error, Outcome, Problem, Remedy, Result};
use crate::document::{Draft, MAX_PAGES, Passage};
use crate::host::{Host, threads};

/// With fewer sheets or passages than this, a sample would save little.
const WORTH_SAMPLING: usize = 64;
/// A sample grows by this many at a time, until it settles the matter or reaches its limit.
const SAMPLE_STEP: usize = 4;
const SAMPLE_SIZES: std::ops::RangeInclusive<usize> = 16..=48;
/// A file is refused on a sample if it is over the limit by this many standard errors.
const BEYOND_DOUBT: f64 = 4.0;

pub(super) fn within(pages: usize, most: usize) -> Outcome<usize> {
    if pages <= most { Ok(pages) } else { Err(too_long(most)) }
}

fn too_long(most: usize) -> Problem {
    Problem::new(format!("the PDF would have more than {most} pages"))
        .hint("ask for fewer versions or puzzles")
        .remedy(Remedy::Split)
}

/// How many pages the file would have, if it can be made.
pub(crate) fn count_pages(draft: &Draft, fonts: &Fonts) -> Result<usize> {
    let paginator = Paginator::new(&draft.frame, fonts);
    let pages = match paginator.estimate(draft, MAX_PAGES)? {
        Estimate::TooLong => return Err(too_long(MAX_PAGES).into()),
        _ => paginator.count_all(draft, MAX_PAGES, &())?,
    };
    Error::check(paginator.missing_characters()).map(|()| pages)
}

/// Refuses a file that is likely to be too long, if it is. Any other is counted as it is written.
pub(crate) fn check_length(draft: &Draft, fonts: &Fonts, host: &dyn Host) -> Outcome<()> {
    check_within(MAX_PAGES, draft, fonts, host)
}

pub(super) fn check_within(
    most: usize,
    draft: &Draft,
    fonts: &Fonts,
    host: &dyn Host,
) -> Outcome<()> {
    let paginator = Paginator::new(&draft.frame, fonts);
    match paginator.estimate(draft, most)? {
        Estimate::LikelyToFit => Ok(()),
        Estimate::InDoubt => paginator.count_all(draft, most, host).map(drop),
        Estimate::TooLong => Err(too_long(most)),
    }
}

enum Estimate {
    LikelyToFit,
    InDoubt,
    TooLong,
}

/// The index of a sample's `nth` item. Steps of the golden ratio spread evenly, and do not fall in
/// with a roster's pattern, such as groups that alternate.
fn spread(nth: usize, among: usize) -> usize {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    (((nth + 1) as f64 * GOLDEN_RATIO).fract() * among as f64) as usize
}

impl Paginator<'_> {
    fn count_all(&self, draft: &Draft, most: usize, host: &dyn Host) -> Outcome<usize> {
        let limits = Limits { pages: most, held: 0, ..LIMITS };
        (0..draft.passages.len()).step_by(BATCH).try_fold(0, |pages, first| {
            let batch = self.count_batch(draft, first, limits, host)?;
            within(pages + batch.iter().map(|sheet| sheet.pages).sum::<usize>(), most)
        })
    }

    /// From a sample of the sheets, or if they are few, of their passages.
    fn estimate(&self, draft: &Draft, most: usize) -> Outcome<Estimate> {
        let sheets = draft.passages.iter().enumerate();
        if sheets.len() >= WORTH_SAMPLING {
            let limits = Limits { pages: most, held: 0, ..LIMITS };
            let pages = |sheet| Ok(self.count(draft, sheet, limits, &())?.pages as f64);
            return sample(sheets.len(), most, pages);
        }
        let passages = Vec::from_iter(
            sheets.flat_map(|(sheet, own)| own.iter().map(move |passage| (sheet, passage))),
        );
        if passages.len() < WORTH_SAMPLING {
            return Ok(Estimate::LikelyToFit);
        }
        sample(passages.len(), most, |at| self.length_of(passages[at].0, passages[at].1))
    }

    fn length_of(&self, sheet: usize, passage: &Passage) -> Outcome<f64> {
        let (blocks, sheet) = (passage.sample()?, &self.document.sheets[sheet]);
        self.with_typesetter(sheet, |text| {
            let mut pager = Pager::new(self.document, sheet, text);
            for block in blocks.chunks(1) {
                pager.add(block, text);
                pager.take();
            }
            Ok(pager.length().into())
        })
    }
}

/// `pages` gives the length of one of a number of parts.
fn sample(
    parts: usize,
    most: usize,
    pages: impl Fn(usize) -> Outcome<f64> + Sync,
) -> Outcome<Estimate> {
    let (mut lengths, allowed) = (Vec::new(), most as f64 / parts as f64);
    loop {
        let more = lengths.len()..lengths.len() + SAMPLE_STEP;
        for length in threads::map(more, |nth| pages(spread(nth, parts))) {
            lengths.push(length?);
        }
        let size = lengths.len() as f64;
        let mean = lengths.iter().sum::<f64>() / size;
        let squares: f64 = lengths.iter().map(|length| (length - mean).powi(2)).sum();
        let margin = BEYOND_DOUBT * (squares / (size - 1.0) / size).sqrt();
        if mean + margin <= allowed {
            return Ok(Estimate::LikelyToFit);
        }
        // Even a sample that is all alike may have missed a few shorter parts.
        if lengths.len() >= *SAMPLE_SIZES.start() && mean - margin > allowed * (1.0 + 2.0 / size) {
            return Ok(Estimate::TooLong);
        }
        if lengths.len() >= *SAMPLE_SIZES.end() {
            return Ok(Estimate::InDoubt);
        }
    }
}
