//! A classic tower on four pegs or more: park the top discs using every peg, move the rest with
//! one peg fewer, and bring the parked discs back.
//!
//! Bousch proved in 2014 that nothing is shorter on four pegs. On more it is the best known.

use std::sync::LazyLock;

use crate::hanoi::{Count, MAX_DISCS, Variant};

/// For 3 pegs, 4 pegs and so on, and each number of discs: the moves, and how many discs to park.
static BEST: LazyLock<Vec<Vec<(u128, usize)>>> = LazyLock::new(|| {
    let heights = 0..=MAX_DISCS + 1;
    let three_pegs = heights.clone().map(|discs| ((1 << discs) - 1, discs.saturating_sub(1)));
    let mut tables: Vec<Vec<(u128, usize)>> = vec![three_pegs.collect()];
    for _ in Variant::PEG_COUNTS.skip(1) {
        let one_peg_fewer = &tables[tables.len() - 1];
        let mut table = vec![(0, 0)];
        for discs in heights.clone().skip(1) {
            let moves = |parked: usize| 2 * table[parked].0 + one_peg_fewer[discs - parked].0;
            table.push((0..discs).map(|parked| (moves(parked), parked)).min().unwrap_or_default());
        }
        tables.push(table);
    }
    tables
});

pub(super) fn total(pegs: usize, discs: usize) -> Count {
    BEST[pegs - 3][discs].0.into()
}

/// How many discs to park. Of equally good numbers, the smallest.
pub(crate) fn best_split(pegs: usize, discs: usize) -> usize {
    BEST[pegs - 3][discs].1
}
