//! How many positions lie at each distance from a tower.

use super::space::Space;
use super::sweep::{check_size, sweep};
use crate::diagnostic::Problem;
use crate::hanoi::{Peg, Position, Rules, Variant};
use crate::host::Host;

#[derive(Debug)]
pub(crate) struct LayerCounts {
    /// How many positions are 0 moves from the tower on A, how many are 1, and so on.
    pub(crate) layers: Vec<u64>,
    /// The moves to the tower on the last peg.
    pub(crate) distance: usize,
}

impl LayerCounts {
    pub(in crate::hanoi::solve) fn take(
        variant: Variant,
        discs: usize,
        host: &dyn Host,
    ) -> Result<Self, Problem> {
        // Under adjacent rules on three pegs each position is a layer of its own. Otherwise the
        // layers are so few that their memory does not matter.
        let in_a_line = variant == Variant { pegs: 3, rules: Rules::Adjacent };
        check_size(variant, discs, if in_a_line { size_of::<u64>() } else { 0 }, host)?;
        let space = Space::of(variant, discs);
        let layers = Vec::with_capacity(if in_a_line { space.positions() as usize } else { 0 });

        let far_tower = space.bunch(space.rank(&Position::tower(discs, variant.last_peg())));
        let mut counts = Self { layers, distance: 0 };
        sweep(&space, space.rank(&Position::tower(discs, Peg::A)), host, |layer| {
            let mut positions = 0;
            for bunch in layer {
                positions += u64::from(bunch.bits.count_ones());
                if bunch.block == far_tower.block && bunch.bits & far_tower.bits != 0 {
                    counts.distance = counts.layers.len();
                }
            }
            counts.layers.push(positions);
        });
        Ok(counts)
    }

    pub(crate) fn positions(&self) -> u64 {
        self.layers.iter().sum()
    }

    /// The moves to the farthest position.
    pub(crate) fn radius(&self) -> usize {
        self.layers.len() - 1
    }
}
