//! All the shortest routes of a journey at once, as layers of positions.
//!
//! Eleven discs on four pegs have 74,056,628 shortest routes but few positions on them, so
//! questions about every route are settled here without listing any.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use num_traits::ToPrimitive;

use super::distances::Distances;
use super::space::Direction;
use crate::hanoi::solve::witness::Witness;
use crate::hanoi::{Count, Disc, Position, Step};

/// What is true of the routes that reach one position.
#[derive(Clone)]
struct Tally {
    routes: Count,
    /// For each disc, the fewest and the most moves that it has made.
    moves: Vec<(u32, u32)>,
}

impl Tally {
    fn merge(&mut self, other: &Self) {
        self.routes += &other.routes;
        for (mine, theirs) in self.moves.iter_mut().zip(&other.moves) {
            *mine = (mine.0.min(theirs.0), mine.1.max(theirs.1));
        }
    }
}

pub(in crate::hanoi::solve) struct RouteGraph {
    distances: Arc<Distances>,
    /// The positions on a shortest route, layer after layer, from the far end to the origin.
    ranks: Vec<u32>,
    /// Where each layer starts in `ranks`, and where the last one ends.
    bounds: Vec<u32>,
    tally: Tally,
}

impl RouteGraph {
    /// Follows every move that gets one nearer to the search's origin, from the journey's other end.
    pub(in crate::hanoi::solve) fn trace(distances: Arc<Distances>, far_end: &Position) -> Self {
        let space = &distances.homeward;
        let untouched = Tally { routes: 1u8.into(), moves: vec![(0, 0); far_end.discs()] };
        let mut layer = vec![(space.rank(far_end), untouched.clone())];
        let (mut next, mut onward) = (Vec::new(), Vec::new());
        let (mut ranks, mut bounds) = (vec![layer[0].0 as u32], vec![0, 1]);

        for distance in (0..distances.of(far_end)).rev() {
            for (rank, tally) in layer.drain(..) {
                space.neighbours(rank, |to| {
                    if distances.by_rank[to as usize] == distance {
                        onward.push(to);
                    }
                });
                let copies = std::iter::repeat_n(tally, onward.len());
                for (to, mut tally) in onward.drain(..).zip(copies) {
                    let moves = &mut tally.moves[space.mover(rank, to)];
                    *moves = (moves.0 + 1, moves.1 + 1);
                    next.push((to, tally));
                }
            }
            next.sort_unstable_by_key(|&(rank, _)| rank);
            next.dedup_by(|(rank, tally), (kept_rank, kept)| {
                if rank == kept_rank {
                    kept.merge(tally);
                }
                rank == kept_rank
            });
            ranks.extend(next.iter().map(|&(rank, _)| rank as u32));
            bounds.push(ranks.len() as u32);
            std::mem::swap(&mut layer, &mut next);
        }
        // Wrong distances can lead nowhere, which the other witness then contradicts.
        let tally =
            layer.pop().map_or(Tally { routes: Count::ZERO, ..untouched }, |(_, tally)| tally);
        Self { tally, distances, ranks, bounds }
    }

    /// Which layer holds the positions after `k` moves.
    fn layer_after(&self, k: &Count) -> usize {
        let k = k.to_usize().expect("a searched route is short enough to hold in memory");
        if self.distances.direction == Direction::Backwards { k } else { self.bounds.len() - 2 - k }
    }

    fn layer(&self, index: usize) -> &[u32] {
        &self.ranks[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }
}

impl Witness for RouteGraph {
    fn length(&self) -> Count {
        (self.bounds.len() - 2).into()
    }

    fn routes(&self) -> Count {
        self.tally.routes.clone()
    }

    fn steps_at(&self, k: &Count) -> BTreeSet<Step> {
        let space = &self.distances.homeward;
        let (before, after) = (self.layer_after(&(k - 1u8)), self.layer_after(k));
        let mut steps = BTreeSet::new();
        for &rank in self.layer(before.min(after)) {
            let rank = u64::from(rank);
            space.neighbours(rank, |next| {
                if self.layer(before.max(after)).binary_search(&(next as u32)).is_ok() {
                    let disc = Disc::numbered(space.mover(rank, next) + 1);
                    let (earlier, later) = if before < after { (rank, next) } else { (next, rank) };
                    let peg = |rank| space.position(rank).peg_of(disc);
                    steps.insert(Step { from: peg(earlier), to: peg(later), disc });
                }
            });
        }
        steps
    }

    fn positions_after(&self, k: &Count) -> BTreeSet<Position> {
        let layer = self.layer(self.layer_after(k));
        layer.iter().map(|&rank| self.distances.homeward.position(rank.into())).collect()
    }

    fn moves_of(&self, disc: Disc) -> RangeInclusive<Count> {
        let (fewest, most) = self.tally.moves[disc.index()];
        fewest.into()..=most.into()
    }
}
