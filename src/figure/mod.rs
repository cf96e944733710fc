//! Pictures as shapes, computed once and drawn by every format.
//!
//! Lengths are in points at the default text size, and y runs down the page.

mod map;
mod mat;
mod pegs;
mod shapes;

pub(crate) use map::{MAX_MAP_DISCS, map};
pub(crate) use mat::{MAX_CUT_OUTS, mat};
pub(crate) use pegs::{Pegs, Size, TALLEST_STACK};
pub(crate) use shapes::{Drawing, Grey, Label, Outline, Point, Segment, Shape, Stroke};
