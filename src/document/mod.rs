//! A worksheet or a key as typed blocks: all that a renderer knows of it.

mod blocks;
mod inline;
mod page;

pub(crate) use blocks::{
    Align, AnswerLine, Block, Choice, Field, Figure, Masthead, Question, Table, TableStyle,
};
pub(crate) use inline::{Inline, Picture, PictureFormat, Text};
pub(crate) use page::{Document, PageLabel, Paper, Sheet, TextSize};
