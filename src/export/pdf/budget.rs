//! Finding how tightly each sheet must be set to keep to its pages.

use super::pages::Pager;
use super::{Fonts, Paginator};
use crate::diagnostic::Outcome;
use crate::document::{Block, Draft, Fit};
use crate::host::{Host, Task, threads};

/// A sheet that is too long even at its tightest.
#[derive(Clone, Copy)]
pub(crate) struct Overrun {
    pub(crate) sheet: usize,
    pub(crate) pages: usize,
    /// In points.
    pub(crate) excess: f32,
}

/// Gives each sheet that has a limit the loosest fit that keeps to it, or else the tightest.
pub(crate) fn tighten(draft: &mut Draft, fonts: &Fonts, host: &dyn Host) -> Outcome<Vec<Overrun>> {
    let sheets = draft.frame.sheets.iter().enumerate();
    let limited = Vec::from_iter(sheets.filter_map(|(at, sheet)| Some((at, sheet.most_pages?))));
    if limited.is_empty() {
        return Ok(Vec::new());
    }
    let paginator = Paginator::new(&draft.frame, fonts);
    let fit = |&(sheet, most): &(usize, usize)| paginator.fit(draft, sheet, most);
    let fits = threads::map_with_progress(host, Task::Layout, limited.iter(), fit);
    drop(paginator);
    let mut overruns = Vec::new();
    for ((sheet, _), fit) in limited.into_iter().zip(fits) {
        let (fit, overrun) = fit?;
        draft.frame.sheets[sheet].fit = fit;
        overruns.extend(overrun);
    }
    Ok(overruns)
}

impl Paginator<'_> {
    fn fit(&self, draft: &Draft, sheet: usize, most: usize) -> Outcome<(Fit, Option<Overrun>)> {
        let mut passages = Vec::new();
        for passage in &draft.passages[sheet] {
            let blocks = draft.blocks(passage)?;
            if blocks.first() == Some(&Block::BackMatter) {
                break;
            }
            passages.push(blocks);
        }
        let overrun_at = |fit: Fit| {
            let own = &self.document.sheets[sheet];
            self.with_typesetter(own, |text| {
                let mut pager = Pager::new(self.document, own, text).with_fit(fit);
                for blocks in &passages {
                    pager.add(blocks, text);
                    pager.take();
                }
                pager.finish();
                pager.overrun(most).map(|(pages, excess)| Overrun { sheet, pages, excess })
            })
        };
        // Halving leaves the last step untried, and never picks another that it has not seen fit.
        let (mut loosest, mut tightest) = (0, Fit::STEPS.len() - 1);
        while loosest < tightest {
            let middle = (loosest + tightest) / 2;
            match overrun_at(Fit::STEPS[middle]) {
                Some(_) => loosest = middle + 1,
                None => tightest = middle,
            }
        }
        let (fit, is_untried) = (Fit::STEPS[tightest], tightest == Fit::STEPS.len() - 1);
        Ok((fit, is_untried.then(|| overrun_at(fit)).flatten()))
    }
}
