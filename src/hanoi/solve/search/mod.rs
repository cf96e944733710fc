//! Exhaustive breadth-first search. It knows the legal moves and nothing else.

mod census;
mod distances;
mod graph;
mod memory;
#[cfg(test)]
pub(super) mod plain;
mod space;
mod sweep;

use std::sync::Arc;

pub(crate) use census::LayerCounts;
pub(crate) use distances::Distances;
pub(super) use graph::RouteGraph;
pub(super) use space::Direction;

use super::levels::Levels;
use super::witness::Witness;
use crate::diagnostic::Problem;
use crate::hanoi::{Journey, Move, Position, Variant};
use crate::host::Host;

/// Everything that is found by trying moves. A trait so that the tests can plant faults in it.
pub(super) trait Search: Send + Sync {
    fn distances(
        &self,
        variant: Variant,
        origin: &Position,
        direction: Direction,
        host: &dyn Host,
    ) -> Result<Distances, Problem>;

    /// The shortest routes between the origin of some distances and `far_end`.
    fn routes(&self, distances: Arc<Distances>, far_end: &Position) -> Box<dyn Witness>;

    /// The shortest routes on three pegs, by the level-by-level search.
    fn routes_by_level(&self, journey: &Journey) -> Box<dyn Witness>;

    /// Whether the move generator makes a move.
    fn allows(&self, variant: Variant, position: &Position, way: Move) -> bool;
}

pub(super) struct Exhaustive;

impl Search for Exhaustive {
    fn distances(
        &self,
        variant: Variant,
        origin: &Position,
        direction: Direction,
        host: &dyn Host,
    ) -> Result<Distances, Problem> {
        Distances::search(variant, origin, direction, host)
    }

    fn routes(&self, distances: Arc<Distances>, far_end: &Position) -> Box<dyn Witness> {
        Box::new(RouteGraph::trace(distances, far_end))
    }

    fn routes_by_level(&self, journey: &Journey) -> Box<dyn Witness> {
        Box::new(Levels::new(journey))
    }

    fn allows(&self, variant: Variant, position: &Position, way: Move) -> bool {
        space::allows(variant, position, way)
    }
}
