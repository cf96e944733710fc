//! Getting from one position to another.

use super::{Move, Position, Variant};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Journey {
    pub(crate) variant: Variant,
    pub(crate) start: Position,
    pub(crate) goal: Position,
}

impl Journey {
    pub(crate) fn of_tower(variant: Variant, discs: usize, way: Move) -> Self {
        Self {
            variant,
            start: Position::tower(discs, way.from),
            goal: Position::tower(discs, way.to),
        }
    }

    pub(crate) fn discs(&self) -> usize {
        self.start.discs()
    }

    /// Where the tower goes, if the start and the goal are both towers.
    pub(crate) fn tower_move(&self) -> Option<Move> {
        Some(Move { from: self.start.tower_peg()?, to: self.goal.tower_peg()? })
    }

    /// The same goal from another start.
    pub(crate) fn starting_at(&self, start: &Position) -> Self {
        Self { start: start.clone(), ..self.clone() }
    }

    /// The same start to another goal.
    pub(crate) fn ending_at(&self, goal: &Position) -> Self {
        Self { goal: goal.clone(), ..self.clone() }
    }
}
