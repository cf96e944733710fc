//! Sharing a sheet's slices among pages, and the footer of each.

use std::sync::Arc;

use super::blocks::{Area, Setter};
use super::flow::{Flow, Slice, Tie};
use super::item::{Item, Tag};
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
    pub(super) body: Vec<Item>,
    pub(super) footer: Vec<Item>,
}

pub(super) fn lay_out(document: &Document, sheet: &Sheet, text: &mut Typesetter) -> Vec<Page> {
    let (paper_width, paper_height) = document.paper.size();
    let width = paper_width - 2.0 * SIDE_MARGIN;
    let footer = Footer::new(sheet, width, paper_height, text);
    let height = footer.top - FOOTER_GAP - TOP_MARGIN;
    let area = |size: TextSize| Area::new(SIDE_MARGIN, width, height, size);
    let tag = Tag::sheet();

    let mut bodies: Vec<Option<Vec<Item>>> = Vec::new();
    let turn_leaf = |bodies: &mut Vec<_>| {
        if document.duplex && bodies.len() % 2 == 1 {
            bodies.push(None);
        }
    };
    let is_cut_out = |block: &Block| matches!(block, Block::CutOut { .. });
    let parts = sheet.blocks.split(|block| matches!(block, Block::PageBreak));
    for blocks in parts.flat_map(|part| part.chunk_by(|a, b| !is_cut_out(a) && !is_cut_out(b))) {
        let cut_out = is_cut_out(&blocks[0]);
        let size = if cut_out { TextSize::DEFAULT } else { sheet.text_size };
        let flow = Setter::new(text).blocks(blocks, area(size), &tag);
        if cut_out {
            turn_leaf(&mut bodies);
        }
        bodies.extend(paginate(flow, height).into_iter().map(Some));
        if cut_out {
            turn_leaf(&mut bodies);
        }
    }
    if bodies.is_empty() {
        bodies.push(Some(Vec::new()));
    }
    turn_leaf(&mut bodies);

    let count = bodies.iter().flatten().count();
    let mut number = 0;
    let page = |body: Option<Vec<Item>>| {
        let Some(body) = body else { return Page::default() };
        number += 1;
        Page { body, footer: footer.items(&sheet.page_label.filled(number, count), text) }
    };
    bodies.into_iter().map(page).collect()
}

fn paginate(flow: Flow, height: f32) -> Vec<Vec<Item>> {
    let mut slices = flow.0.into_iter();
    let mut pages = Vec::new();
    while let Some(first) = slices.as_mut_slice().first_mut() {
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
    constant: Vec<Item>,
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
        let mut constant = vec![Item::across(SIDE_MARGIN, top, width, Stroke::black(0.5))];
        constant.extend(stacked(&name, top, |_| SIDE_MARGIN));
        Self { top, width, label_width: label.width, style, constant }
    }

    fn items(&self, label: &str, text: &mut Typesetter) -> Vec<Item> {
        let label = text.fitted(&Text::words(label), self.style, self.label_width);
        let label = stacked(&label, self.top, |width| SIDE_MARGIN + self.width - width);
        self.constant.iter().cloned().chain(label).collect()
    }
}

/// Lines under the footer's rule. `left` places each from its width.
fn stacked(text: &Paragraph, rule: f32, left: impl Fn(f32) -> f32) -> Vec<Item> {
    let mut bottom = rule + FOOTER_PADDING;
    let place = |line: &Arc<Line>| {
        bottom += line.height();
        Item::text(line, left(line.width), bottom - line.descent)
    };
    text.lines.iter().take(MOST_FOOTER_LINES).map(place).collect()
}
