//! Tower of Hanoi worksheets and verified answer keys.

mod cli;
mod decode;
mod document;
mod error;
mod figure;
mod hanoi;
mod markup;
mod progress;
mod render;
mod roster;
mod solve;
mod templates;
mod words;
mod yaml;

pub use error::Error;
