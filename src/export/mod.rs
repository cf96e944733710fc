//! Documents as files.

mod archive;
pub(crate) mod board;
pub(crate) mod csv;
pub(crate) mod docx;
pub(crate) mod html;
pub(crate) mod markdown;
mod maths;
pub(crate) mod outlet;
pub(crate) mod pdf;
pub(crate) mod png;
pub(crate) mod quiz;
mod ruler;
mod shell;
mod spacing;
pub(crate) mod svg;
pub(crate) mod tex;
mod widths;
pub(crate) mod xlsx;
mod xml;
