//! From a spec and a class to every sheet's questions, drawn, solved and verified.

mod class_set;
pub(crate) mod draw;
mod solved;
pub(crate) mod spec;

pub(crate) use class_set::{ClassSet, Setup, Sheets};
pub(crate) use solved::Solved;
