//! A document that is composed as it is read, because all of it at once may not fit in memory.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};

use super::weight::weight;
use super::{Block, Document, bidi};
use crate::diagnostic::{Outcome, Result};
use crate::host::{Host, Task, threads};

/// This many bytes of blocks are kept, so that a short document is composed once for all formats.
/// They cost several times their size, by stopping the allocator from reusing the space around them.
const MOST_KEPT: usize = 4 << 20;
/// The most passages, and bytes of them, that are composed ahead of their reader.
const MOST_AHEAD: (usize, usize) = (64, 8 << 20);

/// Some consecutive blocks of a sheet.
pub(crate) struct Passage<'a> {
    compose: Box<dyn Fn() -> Outcome<Vec<Block>> + Send + Sync + 'a>,
    kept: OnceLock<Arc<Vec<Block>>>,
}

impl<'a> Passage<'a> {
    pub(crate) fn new(compose: impl Fn() -> Outcome<Vec<Block>> + Send + Sync + 'a) -> Self {
        Self { compose: Box::new(compose), kept: OnceLock::new() }
    }

    fn mirrored(self) -> Self {
        Self::new(move || {
            let mut blocks = (self.compose)()?;
            bidi::arrange(&mut blocks);
            Ok(blocks)
        })
    }

    /// Its blocks, taken out of turn. They may repeat something that an earlier passage says.
    pub(crate) fn sample(&self) -> Outcome<Vec<Block>> {
        (self.compose)()
    }
}

/// The passages of a document with one sheet are composed in order, and may depend on that.
pub(crate) struct Draft<'a> {
    /// Its sheets have no blocks.
    pub(crate) frame: Document,
    /// Each sheet's.
    pub(crate) passages: Vec<Vec<Passage<'a>>>,
    /// How many more bytes may be kept.
    room: AtomicUsize,
}

impl<'a> Draft<'a> {
    /// The text of a sheet that is read from the right is marked for that.
    pub(crate) fn new(mut frame: Document, mut passages: Vec<Vec<Passage<'a>>>) -> Self {
        let sheets = frame.sheets.iter_mut().zip(&mut passages);
        for (sheet, own) in sheets.filter(|(sheet, _)| sheet.direction.is_mirrored()) {
            bidi::arrange(&mut sheet.own_footer);
            bidi::arrange_text(&mut sheet.footer);
            *own = own.drain(..).map(Passage::mirrored).collect();
        }
        Self { frame, passages, room: MOST_KEPT.into() }
    }

    /// For a draft that will be read only once.
    pub(crate) fn keep_nothing(&mut self) {
        *self.room.get_mut() = 0;
    }

    /// With a passage for each block.
    #[cfg(test)]
    pub(crate) fn of(document: &'a Document) -> Self {
        let passage = |block: &'a Block| Passage::new(|| Ok(vec![block.clone()]));
        let passages = document.sheets.iter().map(|sheet| sheet.blocks.iter().map(passage));
        let mut frame = document.clone();
        frame.sheets.iter_mut().for_each(|sheet| sheet.blocks.clear());
        Self::new(frame, passages.map(Vec::from_iter).collect())
    }

    pub(crate) fn blocks(&self, passage: &Passage) -> Outcome<Arc<Vec<Block>>> {
        if let Some(blocks) = passage.kept.get() {
            return Ok(Arc::clone(blocks));
        }
        let blocks = Arc::new((passage.compose)()?);
        let left = |room: usize| room.checked_sub(1)?.checked_sub(weight(&blocks));
        if self.room.fetch_update(Relaxed, Relaxed, left).is_ok() {
            passage.kept.get_or_init(|| Arc::clone(&blocks));
        }
        Ok(blocks)
    }

    /// Gives `reader` every passage in order, each with the index of its sheet.
    pub(crate) fn read(
        &self,
        host: &dyn Host,
        mut reader: impl FnMut(usize, &[Block]) -> Result<()>,
    ) -> Result<()> {
        let sheets = self.passages.iter().enumerate();
        let all = Vec::from_iter(
            sheets.flat_map(|(sheet, own)| own.iter().map(move |passage| (sheet, passage))),
        );
        let (mut done, mut ahead) = (0, 1);
        while done < all.len() {
            let batch = &all[done..all.len().min(done + ahead)];
            let composed = threads::map(batch, |(_, passage)| self.blocks(passage));
            let mut heaviest = 1;
            for ((sheet, _), blocks) in batch.iter().zip(composed) {
                let blocks = blocks?;
                heaviest = heaviest.max(weight(&blocks));
                reader(*sheet, &blocks)?;
            }
            done += batch.len();
            if self.passages.len() > 1 {
                ahead = (MOST_AHEAD.1 / heaviest).clamp(1, MOST_AHEAD.0);
            }
            if all.len() > MOST_AHEAD.0 {
                host.progress(Task::Layout, done as u64, all.len() as u64);
            }
        }
        Ok(())
    }

    /// With every block composed.
    pub(crate) fn whole(mut self) -> Outcome<Document> {
        let compose = |passages: Vec<Passage>| {
            let mut blocks = Vec::new();
            for passage in passages {
                blocks.extend((passage.compose)()?);
            }
            Outcome::Ok(blocks)
        };
        let composed = threads::map(self.passages, compose);
        for (sheet, blocks) in self.frame.sheets.iter_mut().zip(composed) {
            sheet.blocks = blocks?;
        }
        Ok(self.frame)
    }
}
