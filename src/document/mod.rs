//! A worksheet or a key as typed blocks: all that a renderer knows of it.

pub(crate) mod bidi;
mod blocks;
mod direction;
mod draft;
pub(crate) mod drawing;
mod fit;
pub(crate) mod fonts;
mod inline;
mod label;
mod list;
pub(crate) mod markup;
pub(crate) mod maths;
mod page;
mod paper;
mod picture;
pub(crate) mod quiz;
mod space;
pub(crate) mod spreadsheet;
pub(crate) mod typeface;
mod weight;

pub(crate) use blocks::{
    Align, AnswerLine, Block, Field, Figure, Masthead, Question, Table, TableStyle, TickBox,
    labelled, with_tabs_expanded,
};
pub(crate) use direction::Direction;
pub(crate) use draft::{Draft, Passage};
pub(crate) use fit::Fit;
pub(crate) use inline::{Inline, Text, is_mostly_right_to_left, is_right_to_left};
pub(crate) use label::{PartLetter, QuestionLabel};
pub(crate) use list::{Counter, ItemLabel, Punctuation};
pub use page::TextSize;
pub(crate) use page::{Document, MAX_PAGES, PageLabel, Sheet};
pub use paper::Paper;
pub(crate) use paper::{Columns, Margins, TypeArea};
pub(crate) use picture::{
    Bitmap, Picture, PictureCache, PictureFormat, Pictures, Planes, Width, without_metadata,
};
pub(crate) use space::{Boxes, Ruling, Space};
pub(crate) use weight::weight;
