//! Documents, and the sheets that they hold.

use super::typeface::Typeface;
use super::{Block, Columns, Direction, Fit, Margins, Paper, Text, TypeArea};

/// The most pages in one document.
pub(crate) const MAX_PAGES: usize = 50_000;

/// What becomes one file.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) title: String,
    /// A tag such as `en-GB`. In a mixed class, some sheets have another.
    pub(crate) language: String,
    pub(crate) direction: Direction,
    pub(crate) paper: Paper,
    pub(crate) margins: Margins,
    /// Start each sheet on a new leaf of paper when printed on both sides.
    pub(crate) duplex: bool,
    /// In place of the built-in font.
    pub(crate) typeface: Option<Typeface>,
    pub(crate) sheets: Vec<Sheet>,
}

impl Document {
    pub(crate) fn type_area(&self) -> TypeArea {
        TypeArea::new(self.paper, self.margins)
    }

    /// A sheet's language, unless it is the document's.
    pub(crate) fn other_language<'a>(&self, sheet: &'a Sheet) -> Option<&'a str> {
        Some(&*sheet.language).filter(|&own| own != self.language)
    }
}

/// What one person holds. It starts on a new page, and counts its own pages.
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// Its name among the bookmarks: the pupil, the version or the title.
    pub(crate) name: String,
    pub(crate) language: String,
    pub(crate) direction: Direction,
    pub(crate) text_size: TextSize,
    pub(crate) columns: Columns,
    /// The pages that it must keep to, not counting cut-outs or back matter.
    pub(crate) most_pages: Option<usize>,
    pub(crate) fit: Fit,
    /// It is cut into slips at each [`Block::Rule`], so its pages end only there if they can.
    pub(crate) is_cut_up: bool,
    /// The teacher's own, above the footer.
    pub(crate) own_footer: Vec<Block>,
    /// At the foot of every page, so that a loose page can be put back.
    pub(crate) footer: Text,
    pub(crate) page_label: PageLabel,
    pub(crate) blocks: Vec<Block>,
}

impl Sheet {
    /// With no blocks, in English, in one column and with no limit.
    pub(crate) fn new(
        name: String,
        text_size: TextSize,
        footer: Text,
        page_label: PageLabel,
    ) -> Self {
        Self {
            name,
            language: "en-GB".to_owned(),
            direction: Direction::LeftToRight,
            text_size,
            columns: Columns::One,
            most_pages: None,
            fit: Fit::EASY,
            is_cut_up: false,
            own_footer: Vec::new(),
            footer,
            page_label,
            blocks: Vec::new(),
        }
    }
}

/// "Page 1 of 3", worded before the numbers are known.
#[derive(Clone, Debug)]
pub(crate) struct PageLabel(pub(crate) String);

impl PageLabel {
    /// Stands for this page's number.
    pub(crate) const PAGE: &str = "\u{E000}";
    /// Stands for the number of pages in the sheet.
    pub(crate) const PAGES: &str = "\u{E001}";

    pub(crate) fn filled(&self, page: usize, pages: usize) -> String {
        self.0.replace(Self::PAGE, &page.to_string()).replace(Self::PAGES, &pages.to_string())
    }
}

/// The size of body text. Figures and spacing follow it. It parses from 9 to 36 points, as
/// `14` or `14 pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextSize(f32);

impl TextSize {
    pub(crate) const DEFAULT: Self = Self(11.0);
    /// A key is read by the teacher and never written on, so unless told otherwise it saves paper.
    pub(crate) const KEY: Self = Self(10.0);
    pub(crate) const POINTS: std::ops::RangeInclusive<f32> = 9.0..=36.0;

    pub(crate) fn from_points(points: f32) -> Option<Self> {
        Self::POINTS.contains(&points).then_some(Self(points))
    }

    pub(crate) fn points(self) -> f32 {
        self.0
    }

    /// Whether it is for someone who needs everything on the page enlarged.
    pub(crate) fn is_large(self) -> bool {
        self.0 >= 16.0
    }

    /// How much larger than drawn a figure is shown.
    pub(crate) fn scale(self) -> f32 {
        self.0 / Self::DEFAULT.0
    }
}
