//! From a spec and a class to every sheet's questions, drawn, solved and verified.

pub(crate) mod board;
mod class_set;
pub(crate) mod draw;
mod expect;
mod judge;
mod languages;
mod options;
mod raw_markup;
mod solved;
pub(crate) mod spec;
mod untranslated;
pub(crate) mod variety;
mod workings;

pub(crate) use class_set::ClassSet;
pub(crate) use judge::Judge;
pub(crate) use languages::Languages;
pub use options::Options;
pub(crate) use solved::Solved;
