//! A worksheet or a key as typed blocks: all that a renderer knows of it.

mod blocks;
pub(crate) mod drawing;
mod inline;
pub(crate) mod markup;
mod page;
pub(crate) mod quiz;

pub(crate) use blocks::{
    Align, AnswerLine, Block, Field, Figure, Masthead, Question, Table, TableStyle, TickBox,
};
pub(crate) use inline::{Inline, Picture, PictureFormat, Text};
pub(crate) use page::{Document, MAX_PAGES, PageLabel, Sheet};
pub use page::{Paper, TextSize};
