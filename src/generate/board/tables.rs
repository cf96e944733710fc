//! Every position's distance to each goal, with whatever repeats stored once.
//!
//! A table is a tree of *forks*, one level for each disc from the largest down. A fork has a branch
//! for each peg, and a position's distance is the sum of the moves on the branches that its discs
//! pick. Equal forks are shared, within a table and between tables, which is what shrinks the
//! 59,049 distances of ten discs to a few dozen forks. Nothing here knows the rules.

use std::collections::HashMap;

use serde::Serialize;

/// Some moves, and the fork that adds the rest. It is written as a pair.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Branch(u32, ForkId);

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
struct ForkId(u32);

/// Where the smallest disc's branches lead. It is never followed.
const END: ForkId = ForkId(0);

#[derive(Default)]
pub(super) struct DistanceTables {
    forks: Vec<Vec<Branch>>,
    ids: HashMap<Vec<Branch>, ForkId>,
}

impl DistanceTables {
    /// Stores a search's distances, and gives the branch from which to look them up.
    pub(super) fn add(&mut self, pegs: usize, by_rank: &[u32]) -> Branch {
        if let [distance] = by_rank {
            return Branch(*distance, END);
        }
        let parts = by_rank.chunks(by_rank.len() / pegs);
        let mut fork = Vec::from_iter(parts.map(|part| self.add(pegs, part)));
        let least = fork.iter().map(|branch| branch.0).min().unwrap_or_default();
        fork.iter_mut().for_each(|branch| branch.0 -= least);
        let id = self.ids.entry(fork).or_insert_with_key(|fork| {
            self.forks.push(fork.clone());
            ForkId(self.forks.len() as u32 - 1)
        });
        Branch(least, *id)
    }

    /// Looks a distance up as the page does, given each disc's peg from the largest down.
    pub(super) fn distance(&self, table: Branch, pegs: impl Iterator<Item = usize>) -> u32 {
        let follow = |Branch(moves, fork): Branch, peg: usize| {
            let Branch(more, next) = self.forks[fork.0 as usize][peg];
            Branch(moves + more, next)
        };
        pegs.fold(table, follow).0
    }

    pub(super) fn size(&self) -> usize {
        self.forks.len()
    }

    /// Each fork as a flat list: the moves and the next fork for peg A, then for peg B, and so on.
    pub(super) fn forks(&self) -> Vec<Vec<u32>> {
        let flat =
            |fork: &Vec<Branch>| fork.iter().flat_map(|branch| [branch.0, branch.1.0]).collect();
        self.forks.iter().map(flat).collect()
    }
}
