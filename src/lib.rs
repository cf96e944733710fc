//! Tower of Hanoi worksheets and verified answer keys.

mod cli;
mod decode;
mod document;
mod error;
mod figure;
mod hanoi;
mod markup;
mod render;
mod roster;
mod templates;

pub use error::Error;
