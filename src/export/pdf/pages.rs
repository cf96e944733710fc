//! Sharing a sheet's slices among its columns and pages.

use std::sync::Arc;

use super::blocks::{Area, Setter};
use super::flow::{Flow, Slice, Tie};
use super::footer::Footer;
use super::item::{PageItem, Tag};
use super::text::Typesetter;
use super::{column, slips};
use crate::document::drawing::{Grey, Stroke};
use crate::document::{Block, Columns, Document, Fit, Sheet, TypeArea};

/// Above the footer.
const FOOTER_GAP: f32 = 9.0;
/// Under a masthead that spans two columns.
const BANNER_GAP: f32 = 13.0;
const COLUMN_RULE: Stroke = Stroke { width: 0.5, ink: Grey(130), dash: None };

/// With neither body nor footer, it is the blank back of a leaf.
#[derive(Debug, Default)]
pub(super) struct Page {
    pub(super) body: Vec<PageItem>,
    pub(super) columns: Columns,
    pub(super) footer: Vec<PageItem>,
}

/// A page without its footer, or `None` for the blank back of a leaf.
pub(super) type Body = Option<Page>;

pub(super) fn lay_out(document: &Document, sheet: &Sheet, text: &mut Typesetter) -> Vec<Page> {
    let mut pager = Pager::new(document, sheet, text);
    pager.add(&sheet.blocks, text);
    pager.finish();
    let (bodies, printed) = (pager.take(), pager.printed());
    bodies.into_iter().map(|body| pager.page(body, printed, text)).collect()
}

/// How much of a flow to put on pages.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    Empty,
    /// Until what comes next could change where the page ends.
    InDoubt,
}

/// Fills one sheet's pages as its blocks arrive.
pub(super) struct Pager<'a> {
    sheet: &'a Sheet,
    duplex: bool,
    footer: Footer,
    /// Without the footer.
    area: TypeArea,
    columns: Columns,
    fit: Fit,
    tag: Tag,
    /// What stands above both columns of the next page.
    banner: Option<Slice>,
    /// What is set but not yet on a page, and the block that it ends with.
    waiting: Flow,
    above: Option<Block>,
    /// How many slices at the end of it are headings.
    headings: usize,
    /// Of the blocks that are arriving.
    origin: Option<usize>,
    /// The pages that have not been taken yet.
    full: Vec<Body>,
    pages: usize,
    blank_backs: usize,
    numbered: usize,
    /// The height used on each page that counts towards the sheet's limit.
    counted: Vec<f32>,
    is_counting: bool,
}

impl<'a> Pager<'a> {
    pub(super) fn new(document: &Document, sheet: &'a Sheet, text: &mut Typesetter) -> Self {
        let page = document.type_area();
        let footer = Footer::new(sheet, page, text);
        Self {
            sheet,
            duplex: document.duplex,
            area: TypeArea { height: footer.top - FOOTER_GAP - page.top, ..page },
            footer,
            columns: sheet.columns,
            fit: sheet.fit,
            tag: Tag::sheet(),
            banner: None,
            waiting: Flow::default(),
            above: None,
            headings: 0,
            origin: None,
            full: Vec::new(),
            pages: 0,
            blank_backs: 0,
            numbered: 0,
            counted: Vec::new(),
            is_counting: sheet.most_pages.is_some(),
        }
    }

    /// In place of the sheet's own.
    pub(super) fn with_fit(self, fit: Fit) -> Self {
        Self { fit, ..self }
    }

    /// How many pages are full, blank backs included.
    pub(super) fn pages(&self) -> usize {
        self.pages
    }

    /// How many of them have a number.
    pub(super) fn printed(&self) -> usize {
        self.pages - self.blank_backs
    }

    /// If more pages than `most` count towards its limit: how many do, and how much taller the last
    /// that is allowed would have to be. That is nothing if only a break is to blame.
    pub(super) fn overrun(&self, most: usize) -> Option<(usize, f32)> {
        let needed: f32 = self.counted.iter().skip(most - 1).map(|used| used + BANNER_GAP).sum();
        let excess = (needed - BANNER_GAP - self.area.height).max(0.0);
        (self.counted.len() > most).then_some((self.counted.len(), excess))
    }

    /// The pages so far, with what is waiting as a fraction.
    pub(super) fn length(&self) -> f32 {
        self.pages as f32 + self.waiting.height() / self.room()
    }

    /// The height of all a page's columns together.
    fn room(&self) -> f32 {
        self.area.height * if self.columns == Columns::Two { 2.0 } else { 1.0 }
    }

    pub(super) fn add(&mut self, blocks: &[Block], text: &mut Typesetter) {
        let earlier = self.above.take();
        let mut above = earlier.as_ref();
        for block in blocks {
            self.origin = match block {
                Block::Origin(origin) => Some(*origin),
                Block::Question(question) => Some(question.origin),
                Block::Total(_) | Block::PageBreak => None,
                _ => self.origin,
            };
            match block {
                Block::PageBreak => self.break_page(&mut above),
                Block::BackMatter => {
                    self.fill_pages(Until::Empty);
                    (self.columns, self.fit) = (Columns::One, Fit::EASY);
                    (above, self.is_counting) = (None, false);
                }
                Block::CutOut { .. } => {
                    self.break_page(&mut above);
                    self.add_cut_out(above.take(), block, text);
                }
                Block::Masthead(_) if self.columns == Columns::Two => {
                    self.add_banner(block, text);
                    above = None;
                }
                Block::Rule if self.sheet.is_cut_up => {
                    slips::cut(&mut self.waiting, self.area, text);
                    above = None;
                }
                _ if self.set(above, block, text) => above = Some(block),
                _ => {}
            }
        }
        self.fill_pages(Until::InDoubt);
        self.above = above.cloned();
    }

    pub(super) fn finish(&mut self) {
        self.fill_pages(Until::Empty);
        if self.pages == 0 {
            self.push(Some(Page::default()));
        }
        self.end_leaf();
    }

    /// The pages that have been filled since the last were taken.
    pub(super) fn take(&mut self) -> Vec<Body> {
        std::mem::take(&mut self.full)
    }

    /// The next page, with its footer. The whole sheet has `printed` pages with numbers.
    pub(super) fn page(&mut self, body: Body, printed: usize, text: &mut Typesetter) -> Page {
        let Some(page) = body else { return Page::default() };
        self.numbered += 1;
        let label = self.sheet.page_label.filled(self.numbered, printed);
        let mut page = Page { footer: self.footer.items(&label, text), ..page };
        if self.sheet.direction.is_mirrored() {
            let middle = self.area.left + self.area.width / 2.0;
            page.body.iter_mut().chain(&mut page.footer).for_each(|item| item.mirror(middle));
        }
        page
    }

    fn set(&mut self, above: Option<&Block>, block: &Block, text: &mut Typesetter) -> bool {
        let column = TypeArea { width: self.area.column_width(self.columns), ..self.area };
        let area = Area::new(column, self.sheet.text_size, self.fit);
        let earlier = self.waiting.0.len();
        let shows = Setter::new(text).extend(&mut self.waiting, above, block, area, &self.tag);
        let added = &mut self.waiting.0[earlier..];
        if self.sheet.is_cut_up {
            slips::hold_together(added, above.is_none());
        }
        added.iter_mut().flat_map(Slice::contents).for_each(|item| item.origin = self.origin);
        match block {
            Block::Heading { .. } => self.headings += added.len(),
            _ if shows => self.headings = 0,
            _ => {}
        }
        shows
    }

    /// Headings that stand just before the break go on to the next page.
    fn break_page(&mut self, above: &mut Option<&Block>) {
        let carried = self.headings.min(self.waiting.0.len());
        let headings = self.waiting.0.split_off(self.waiting.0.len() - carried);
        self.fill_pages(Until::Empty);
        (self.waiting, self.headings) = (Flow(headings), carried);
        above.take_if(|_| carried == 0);
    }

    fn add_cut_out(&mut self, above: Option<&Block>, block: &Block, text: &mut Typesetter) {
        let usual = (self.columns, self.fit, self.is_counting, self.area.height);
        (self.columns, self.fit, self.is_counting) = (Columns::One, Fit::EASY, false);
        self.end_leaf();
        if !self.waiting.is_empty() {
            self.area.height -= (self.waiting.height() * 2.0).min(usual.3 / 2.0);
        }
        self.set(above, block, text);
        self.area.height = usual.3;
        self.fill_pages(Until::Empty);
        self.end_leaf();
        (self.columns, self.fit, self.is_counting, _) = usual;
    }

    fn add_banner(&mut self, masthead: &Block, text: &mut Typesetter) {
        self.fill_pages(Until::Empty);
        self.columns = Columns::One;
        self.set(None, masthead, text);
        if self.waiting.height() > self.area.height / 2.0 {
            self.fill_pages(Until::Empty);
        } else {
            self.banner = Some(std::mem::take(&mut self.waiting).fused());
        }
        self.columns = Columns::Two;
    }

    fn push(&mut self, body: Body) {
        self.pages += 1;
        self.blank_backs += usize::from(body.is_none());
        self.full.push(body);
    }

    fn end_leaf(&mut self) {
        if self.duplex && self.pages % 2 == 1 {
            self.push(None);
        }
    }

    fn fill_pages(&mut self, until: Until) {
        let room = self.room();
        let is_due = |slices: &[Slice]| {
            let mut solid = 0.0;
            slices.iter().any(|slice| {
                solid += slice.height - slice.give;
                until == Until::Empty || solid > 2.0 * room
            })
        };
        let mut slices = std::mem::take(&mut self.waiting.0).into_iter();
        while is_due(slices.as_slice()) || (until == Until::Empty && self.banner.is_some()) {
            let page = self.next_page(&mut slices);
            self.push(Some(page));
        }
        self.waiting.0 = slices.collect();
        self.headings = self.headings.min(self.waiting.0.len());
    }

    fn next_page(&mut self, slices: &mut Waiting) -> Page {
        let banner = self.banner.take();
        let under =
            banner.as_ref().map_or(0.0, |banner| banner.height + BANNER_GAP * self.fit.gaps);
        let height = self.area.height - under;
        let mut columns = Vec::new();
        for is_first in
            [true, false].into_iter().take(if self.columns == Columns::Two { 2 } else { 1 })
        {
            // Only under a banner can a slice be too tall, and then it waits for a whole page.
            let starts = slices.as_slice().first();
            if starts.is_some_and(|first| banner.is_none() || first.height - first.give <= height) {
                columns.push(next_column(slices, height, is_first && self.columns == Columns::Two));
            }
        }
        if self.is_counting {
            self.counted.push(under + columns.iter().map(Flow::height).fold(0.0, f32::max));
        }

        let (runs_on, TypeArea { left, top, width, .. }) = (slices.len() > 0, self.area);
        let mut body =
            Vec::from_iter(banner.into_iter().flat_map(|it| it.items).map(|it| it.lowered(top)));
        let (pitch, mut longest) = ((width + TypeArea::GUTTER) / 2.0, 0.0_f32);
        let is_ruled = columns.len() > 1;
        for (at, mut column) in columns.into_iter().enumerate() {
            // A sheet that was tightened gets back whatever room that turned out to leave.
            if (runs_on || self.fit != Fit::EASY) && !self.sheet.is_cut_up {
                column::spread(&mut column, height, runs_on);
            }
            longest = longest.max(column.height());
            let place = |item: PageItem| PageItem {
                left: item.left + pitch * at as f32,
                ..item.lowered(top + under)
            };
            body.extend(column.fused().items.into_iter().map(place));
        }
        body.extend(
            is_ruled.then(|| PageItem::down(left + width / 2.0, top + under, longest, COLUMN_RULE)),
        );
        Page { body, columns: self.columns, footer: Vec::new() }
    }
}

type Waiting = std::vec::IntoIter<Slice>;

/// With `balance`, it leaves about half for a second column if the two can hold all that is left.
fn next_column(slices: &mut Waiting, height: f32, balance: bool) -> Flow {
    let first = &mut slices.as_mut_slice()[0];
    if let Some(head) = first.head.take().filter(|head| head.height + first.height <= height) {
        first.pad_top(head.height);
        first.items.splice(0..0, head.items.iter().cloned());
    }
    let lead = first.lead.take().filter(|lead| lead.height + first.height <= height);
    let mut column = Flow(Vec::from_iter(lead.map(Arc::unwrap_or_clone)));
    let (room, left) = (height - column.height(), slices.as_slice());
    let balanced = balance.then(|| column::balanced_length(left, room)).flatten();
    let count = balanced.unwrap_or_else(|| column::length(left, room));
    column.append(0.0, Tie::Heading, Flow(slices.by_ref().take(count).collect()));
    column::squeeze(&mut column, height);
    column
}
