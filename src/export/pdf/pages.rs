//! Sharing a sheet's slices among pages, and the footer of each.

use std::sync::Arc;

use super::blocks::{Area, Setter};
use super::flow::{Flow, Slice, Tie};
use super::item::{PageItem, Tag};
use super::text::{Line, Paragraph, Style, Typesetter};
use crate::document::drawing::Stroke;
use crate::document::{Block, Document, Sheet, Text, TextSize};

/// 18 mm.
pub(super) const SIDE_MARGIN: f32 = 51.0;
pub(super) const TOP_MARGIN: f32 = 46.0;
/// Under the footer, and clear of the edge that a printer cannot reach.
pub(super) const BOTTOM_MARGIN: f32 = 28.0;
/// Above the footer's rule.
const FOOTER_GAP: f32 = 9.0;
const FOOTER_PADDING: f32 = 3.0;
/// The footer only says whose page it is, and must not crowd the page out.
const MOST_FOOTER_LINES: usize = 3;
/// How much of each gap may be given up to keep something from going on to the next page.
const SQUEEZE: f32 = 0.25;

/// With neither body nor footer, it is the blank back of a leaf.
#[derive(Debug, Default)]
pub(super) struct Page {
    pub(super) body: Vec<PageItem>,
    pub(super) footer: Vec<PageItem>,
}

/// A page without its footer, or `None` for the blank back of a leaf.
pub(super) type Body = Option<Vec<PageItem>>;

pub(super) fn lay_out(document: &Document, sheet: &Sheet, text: &mut Typesetter) -> Vec<Page> {
    let mut pager = Pager::new(document, sheet, text);
    pager.add(&sheet.blocks, text);
    pager.finish();
    let (bodies, printed) = (pager.take(), pager.printed());
    bodies.into_iter().map(|body| pager.page(body, printed, text)).collect()
}

/// Fills one sheet's pages as its blocks arrive.
pub(super) struct Pager<'a> {
    sheet: &'a Sheet,
    duplex: bool,
    footer: Footer,
    /// Of a page's body.
    height: f32,
    tag: Tag,
    /// What is set but not yet on a page, and the block that it ends with.
    waiting: Flow,
    above: Option<Block>,
    /// Of the blocks that are arriving.
    origin: Option<usize>,
    /// The pages that have not been taken yet.
    full: Vec<Body>,
    pages: usize,
    blank_backs: usize,
    numbered: usize,
}

impl<'a> Pager<'a> {
    pub(super) fn new(document: &Document, sheet: &'a Sheet, text: &mut Typesetter) -> Self {
        let (paper_width, paper_height) = document.paper.size();
        let footer = Footer::new(sheet, paper_width - 2.0 * SIDE_MARGIN, paper_height, text);
        Self {
            sheet,
            duplex: document.duplex,
            height: footer.top - FOOTER_GAP - TOP_MARGIN,
            footer,
            tag: Tag::sheet(),
            waiting: Flow::default(),
            above: None,
            origin: None,
            full: Vec::new(),
            pages: 0,
            blank_backs: 0,
            numbered: 0,
        }
    }

    /// How many pages are full, blank backs included.
    pub(super) fn pages(&self) -> usize {
        self.pages
    }

    /// How many of them have a number.
    pub(super) fn printed(&self) -> usize {
        self.pages - self.blank_backs
    }

    /// The pages so far, with what is waiting as a fraction.
    pub(super) fn length(&self) -> f32 {
        self.pages as f32 + self.waiting.height() / self.height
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
                Block::PageBreak => {
                    self.fill_pages(Until::Empty);
                    above = None;
                }
                Block::CutOut { .. } => {
                    self.turn_leaf();
                    self.set(None, block, TextSize::DEFAULT, text);
                    self.turn_leaf();
                    above = None;
                }
                _ if self.set(above, block, self.sheet.text_size, text) => above = Some(block),
                _ => {}
            }
        }
        self.fill_pages(Until::InDoubt);
        self.above = above.cloned();
    }

    pub(super) fn finish(&mut self) {
        self.fill_pages(Until::Empty);
        if self.pages == 0 {
            self.push(Some(Vec::new()));
        }
        self.turn_leaf();
    }

    /// The pages that have been filled since the last were taken.
    pub(super) fn take(&mut self) -> Vec<Body> {
        std::mem::take(&mut self.full)
    }

    /// The next page, with its footer. The whole sheet has `printed` pages with numbers.
    pub(super) fn page(&mut self, body: Body, printed: usize, text: &mut Typesetter) -> Page {
        let Some(body) = body else { return Page::default() };
        self.numbered += 1;
        let label = self.sheet.page_label.filled(self.numbered, printed);
        Page { body, footer: self.footer.items(&label, text) }
    }

    fn set(
        &mut self,
        above: Option<&Block>,
        block: &Block,
        size: TextSize,
        text: &mut Typesetter,
    ) -> bool {
        let area = Area::new(SIDE_MARGIN, self.footer.width, self.height, size);
        let earlier = self.waiting.0.len();
        let shows = Setter::new(text).extend(&mut self.waiting, above, block, area, &self.tag);
        let items = self.waiting.0[earlier..].iter_mut().flat_map(Slice::contents);
        items.for_each(|item| item.origin = self.origin);
        shows
    }

    fn push(&mut self, body: Body) {
        self.pages += 1;
        self.blank_backs += usize::from(body.is_none());
        self.full.push(body);
    }

    fn fill_pages(&mut self, until: Until) {
        for body in paginate(&mut self.waiting, self.height, until) {
            self.push(Some(body));
        }
    }

    fn turn_leaf(&mut self) {
        self.fill_pages(Until::Empty);
        if self.duplex && self.pages % 2 == 1 {
            self.push(None);
        }
    }
}

/// How much of a flow to put on pages.
#[derive(Clone, Copy, PartialEq)]
enum Until {
    Empty,
    /// Until what comes next could change where the page ends.
    InDoubt,
}

fn paginate(flow: &mut Flow, height: f32, until: Until) -> Vec<Vec<PageItem>> {
    let is_due = |slices: &[Slice]| {
        let mut solid = 0.0;
        slices.iter().any(|slice| {
            solid += slice.height;
            until == Until::Empty || solid > 2.0 * height
        })
    };
    let mut slices = std::mem::take(&mut flow.0).into_iter();
    let mut pages = Vec::new();
    while is_due(slices.as_slice()) {
        let first = &mut slices.as_mut_slice()[0];
        if let Some(head) = first.head.take() {
            first.pad_top(head.height);
            first.items.splice(0..0, head.items.iter().cloned());
        }
        let count = page_length(slices.as_slice(), height);
        let mut page = Flow(slices.by_ref().take(count).collect());
        let excess = page.height() - height;
        let gaps: f32 = page.0[1..].iter().map(|slice| slice.gap).sum();
        if excess > 0.0 && gaps > 0.0 {
            page.0.iter_mut().for_each(|slice| slice.gap *= 1.0 - excess / gaps);
        }
        pages.push(page.fused().items.into_iter().map(|item| item.lowered(TOP_MARGIN)).collect());
    }
    flow.0 = slices.collect();
    pages
}

/// How many slices to put on a page: the last break that fits, among those with the weakest tie.
fn page_length(slices: &[Slice], height: f32) -> usize {
    let (mut solid, mut gaps) = (0.0, -slices[0].gap);
    let mut best = (Tie::Heading, 1);
    for (at, slice) in slices.iter().enumerate() {
        (solid, gaps) = (solid + slice.height, gaps + slice.gap);
        if solid + gaps * (1.0 - SQUEEZE) > height {
            break;
        }
        let tie = slices.get(at + 1).map_or(Tie::None, |next| next.tie);
        // Gaps are squeezed only to fit the end of a block, not for one more line of it.
        let finishes = slice.tie > tie || at + 1 == slices.len();
        if tie <= best.0 && (solid + gaps <= height || finishes) {
            best = (tie, at + 1);
        }
    }
    best.1
}

/// A rule, with the sheet's name under it at the left and the page's number at the right.
struct Footer {
    top: f32,
    width: f32,
    label_width: f32,
    style: Style,
    constant: Vec<PageItem>,
}

impl Footer {
    fn new(sheet: &Sheet, width: f32, paper_height: f32, text: &mut Typesetter) -> Self {
        let style = Style::regular((sheet.text_size.points() * 0.75).clamp(8.0, 14.0));
        let widest = Text::words(sheet.page_label.filled(8888, 8888));
        let label = text.fitted(&widest, style, width * 0.4);
        let name = text.fitted(&sheet.footer, style, width - label.width - style.size);
        let heights = [&label, &name].map(|paragraph| {
            paragraph.lines.iter().take(MOST_FOOTER_LINES).map(|line| line.height()).sum::<f32>()
        });
        let top = paper_height - BOTTOM_MARGIN - heights[0].max(heights[1]) - FOOTER_PADDING;
        let mut constant = vec![PageItem::across(SIDE_MARGIN, top, width, Stroke::black(0.5))];
        constant.extend(stacked(&name, top, |_| SIDE_MARGIN));
        Self { top, width, label_width: label.width, style, constant }
    }

    fn items(&self, label: &str, text: &mut Typesetter) -> Vec<PageItem> {
        let label = text.fitted(&Text::words(label), self.style, self.label_width);
        let label = stacked(&label, self.top, |width| SIDE_MARGIN + self.width - width);
        self.constant.iter().cloned().chain(label).collect()
    }
}

/// Lines under the footer's rule. `left` places each from its width.
fn stacked(text: &Paragraph, rule: f32, left: impl Fn(f32) -> f32) -> Vec<PageItem> {
    let mut bottom = rule + FOOTER_PADDING;
    let place = |line: &Arc<Line>| {
        bottom += line.height();
        PageItem::text(line, left(line.width), bottom - line.descent)
    };
    text.lines.iter().take(MOST_FOOTER_LINES).map(place).collect()
}
