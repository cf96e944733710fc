//! A PDF's own pages, to be shown on screen.

mod glyph;
mod landmarks;
mod paint;

use serde::Serialize;

use super::item::{Content, PageItem, Role};
use super::pages::Page;
use super::{BATCH, Fonts, MAX_PAGES, Paginator, within};
use crate::diagnostic::Problem;
use crate::document::{Columns, Document, Paper, TypeArea};
use crate::host::{Host, Task};
pub(crate) use landmarks::Landmark;

/// White around a page that is cropped to its contents, in points.
const CROP_MARGIN: f32 = 8.0;

/// A document that has been laid out, but not written.
pub(crate) struct Proof {
    paper: Paper,
    area: TypeArea,
    pages: Vec<Page>,
    /// How many of them each sheet has.
    pub(crate) sheet_lengths: Vec<usize>,
    /// The characters that no font has. The pages show a box for each.
    pub(crate) problems: Vec<Problem>,
}

/// A rectangle on a page, in points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Region {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Region {
    fn of(&PageItem { left, top, width, height, .. }: &PageItem) -> Self {
        Self { left, top, width, height }
    }

    fn joined(self, other: Self) -> Self {
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let right = (self.left + self.width).max(other.left + other.width);
        let bottom = (self.top + self.height).max(other.top + other.height);
        Self { left, top, width: right - left, height: bottom - top }
    }

    fn widened(self, by: f32) -> Self {
        let Self { left, top, width, height } = self;
        Self { left: left - by, top: top - by, width: width + 2.0 * by, height: height + 2.0 * by }
    }
}

impl Proof {
    pub(crate) fn new(
        document: &Document,
        fonts: &Fonts,
        host: &dyn Host,
    ) -> Result<Self, Problem> {
        let (paginator, mut pages) = (Paginator::new(document, fonts), Vec::new());
        let mut sheet_lengths = Vec::new();
        for (batch, sheets) in document.sheets.chunks(BATCH).enumerate() {
            host.progress(Task::Layout, (batch * BATCH) as u64, document.sheets.len() as u64);
            for sheet in paginator.lay_out(sheets) {
                sheet_lengths.push(sheet.len());
                pages.extend(sheet);
            }
            within(pages.len(), MAX_PAGES)?;
        }
        let (paper, area) = (document.paper, document.type_area());
        Ok(Self { paper, area, pages, sheet_lengths, problems: paginator.missing_characters() })
    }

    pub(crate) fn pages(&self) -> usize {
        self.pages.len()
    }

    /// A page as an SVG file, with its letters as outlines so that it needs no font.
    pub(crate) fn svg(&self, page: usize) -> String {
        let (width, height) = self.paper.size();
        let Page { body, footer, .. } = &self.pages[page];
        paint::svg(body.iter().chain(footer), Region { left: 0.0, top: 0.0, width, height })
    }

    /// The same without its margins or footer, unless that would leave nothing.
    pub(crate) fn cropped_svg(&self, page: usize) -> String {
        let body = &self.pages[page].body;
        match body.iter().map(Region::of).reduce(Region::joined) {
            Some(region) => paint::svg(body.iter(), region.widened(CROP_MARGIN)),
            None => self.svg(page),
        }
    }

    /// A page's words and the descriptions of its pictures, in the order drawn.
    pub(crate) fn text(&self, page: usize) -> String {
        let words =
            |item: &PageItem| match (&item.content, item.tag.as_ref().map(|tag| &tag.0.role)) {
                (Content::Text(line, _), _) => Some(line.text()),
                (_, Some(Role::Figure(alt))) => Some(alt.clone()),
                _ => None,
            };
        let Page { body, footer, .. } = &self.pages[page];
        Vec::<String>::from_iter(body.iter().chain(footer).filter_map(words)).join("\n")
    }

    /// Where each question and panel is on a page, with its origin in the spec.
    pub(crate) fn regions(&self, page: usize) -> Vec<(usize, Region)> {
        let (Page { body, columns, .. }, area) = (&self.pages[page], self.area);
        let width = area.column_width(*columns);
        let in_column = |item: &PageItem| {
            let is_second = *columns == Columns::Two && item.left > area.left + area.width / 2.0;
            let left = if is_second { area.left + area.width - width } else { area.left };
            Some((item.origin?, Region { left, width, ..Region::of(item) }))
        };
        let joined = |run: &[(usize, Region)]| {
            (run[0].0, run.iter().fold(run[0].1, |all, &(_, region)| all.joined(region)))
        };
        let traced = Vec::from_iter(body.iter().filter_map(in_column));
        traced.chunk_by(|a, b| (a.0, a.1.left) == (b.0, b.1.left)).map(joined).collect()
    }
}
