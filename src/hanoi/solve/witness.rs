//! The few questions that every solver answers.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use crate::hanoi::{Count, Disc, Position, Step};

/// An account of *all* the shortest routes of one journey. Each answer covers every route, so a
/// question has one right answer exactly when the set that comes back has one member.
pub(super) trait Witness: Send + Sync {
    fn length(&self) -> Count;

    /// How many shortest routes there are.
    fn routes(&self) -> Count;

    /// The steps made as move `k`, from 1 to the length.
    fn steps_at(&self, k: &Count) -> BTreeSet<Step>;

    /// The positions after `k` moves, from 0 to the length.
    fn positions_after(&self, k: &Count) -> BTreeSet<Position>;

    /// The fewest and the most moves that a disc makes.
    fn moves_of(&self, disc: Disc) -> RangeInclusive<Count>;
}
