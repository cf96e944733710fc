//! Every position's distance to or from one position.

use super::memory::OutOfMemory;
use super::space::{Direction, Space};
use super::sweep::{check_size, sweep};
use crate::diagnostic::Problem;
use crate::hanoi::{Move, Position, Rules, Variant};
use crate::host::Host;

pub(crate) struct Distances {
    /// Followed backwards, the moves give the distance *to* the origin.
    pub(in crate::hanoi::solve) direction: Direction,
    /// The moves that lead back towards the origin.
    pub(super) homeward: Space,
    /// By rank: the pegs as a number in base `pegs`, with the smallest disc as the last digit.
    pub(crate) by_rank: Vec<u32>,
}

impl Distances {
    pub(super) fn search(
        variant: Variant,
        origin: &Position,
        direction: Direction,
        host: &dyn Host,
    ) -> Result<Self, Problem> {
        let discs = origin.discs();
        // An adjacent route on three pegs may visit every position, and its layers are kept too.
        let words = if variant == (Variant { pegs: 3, rules: Rules::Adjacent }) { 5 } else { 1 };
        if variant.positions(discs) > u32::MAX.into() {
            return Err(OutOfMemory { bytes: variant.positions(discs) * size_of::<u32>() }.into());
        }
        check_size(variant, discs, words * size_of::<u32>(), host)?;

        // Where there is no theory the two directions are each other's witness, so they take the
        // rules from different statements.
        let ways: Vec<Move> = match direction {
            Direction::Forwards => {
                variant.all_moves().filter(|&way| variant.permits(way)).collect()
            }
            Direction::Backwards => variant.ways().collect(),
        };
        let space = Space::new(variant.pegs, discs, &ways, direction);
        let (mut by_rank, mut distance) = (vec![0; space.positions() as usize], 0);
        sweep(&space, space.rank(origin), host, |layer| {
            for &bunch in layer {
                space.ranks(bunch).for_each(|rank| by_rank[rank as usize] = distance);
            }
            distance += 1;
        });
        let homeward = Space::new(variant.pegs, discs, &ways, direction.opposite());
        Ok(Self { direction, homeward, by_rank })
    }

    pub(in crate::hanoi::solve) fn of(&self, position: &Position) -> u32 {
        self.by_rank[self.homeward.rank(position) as usize]
    }
}
