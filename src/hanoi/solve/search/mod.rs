//! Exhaustive breadth-first search. It knows the legal moves and nothing else.

mod census;
mod distances;
mod graph;
mod memory;
#[cfg(test)]
pub(super) mod plain;
mod space;
mod sweep;

pub(crate) use census::LayerCounts;
pub(crate) use distances::Distances;
pub(super) use graph::RouteGraph;
pub(super) use space::{Direction, allows};
