//! The fewest moves from a position.

use super::minimum_moves::FewestMoves;
use crate::question::prelude::*;

pub(super) static KIND: Kind = Kind {
    name: "scattered-start",
    label: "Scattered start",
    about: "The fewest moves from a given position.",
    sample: "discs: 4, start: random",
    keys: &[],
    discs: Discs::Scattered,
    read: |_| Some(Arc::new(AsItIs(FewestMoves { marks: 3, lines: 4 }))),
};
