//! Where the discs are.

use std::fmt;

use super::{Count, Disc, Peg, Step};

/// Each disc's peg, smallest disc first. Every such list is a legal position, because the discs
/// on a peg can be stacked in only one order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Position(Vec<Peg>);

impl Position {
    pub(crate) fn tower(discs: usize, peg: Peg) -> Self {
        Self(vec![peg; discs])
    }

    /// The position whose pegs are the digits of `rank` in base `pegs`, with the smallest disc last.
    pub(crate) fn ranked(pegs: usize, discs: usize, rank: Count) -> Self {
        let digits = rank.to_radix_le(pegs as u32).into_iter().chain(std::iter::repeat(0));
        digits.take(discs).map(|digit| Peg::from_index(digit.into())).collect()
    }

    pub(crate) fn discs(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn pegs(&self) -> &[Peg] {
        &self.0
    }

    pub(crate) fn peg_of(&self, disc: Disc) -> Peg {
        self.0[disc.index()]
    }

    /// The peg that holds every disc, if one does.
    pub(crate) fn tower_peg(&self) -> Option<Peg> {
        self.0.first().copied().filter(|first| self.0.iter().all(|peg| peg == first))
    }

    /// The discs on a peg, from the bottom up.
    pub(crate) fn stack(&self, peg: Peg) -> Vec<Disc> {
        Disc::up_to(self.discs()).rev().filter(|&disc| self.peg_of(disc) == peg).collect()
    }

    /// The pegs in use, each with its discs from the bottom up.
    pub(crate) fn stacks(&self) -> Vec<(Peg, Vec<Disc>)> {
        let pegs: std::collections::BTreeSet<Peg> = self.0.iter().copied().collect();
        pegs.into_iter().map(|peg| (peg, self.stack(peg))).collect()
    }

    pub(crate) fn top(&self, peg: Peg) -> Option<Disc> {
        Disc::up_to(self.discs()).find(|&disc| self.peg_of(disc) == peg)
    }

    /// The position of the smallest `discs` discs alone.
    pub(crate) fn smallest(&self, discs: usize) -> Self {
        Self(self.0[..discs].to_vec())
    }

    /// The largest disc that is on a different peg in `other`.
    pub(crate) fn largest_difference(&self, other: &Self) -> Option<Disc> {
        Disc::up_to(self.discs()).rev().find(|&disc| self.peg_of(disc) != other.peg_of(disc))
    }

    /// Puts a disc on a peg, whatever the rules say.
    pub(crate) fn place(&mut self, disc: Disc, peg: Peg) {
        self.0[disc.index()] = peg;
    }

    /// This position, and then the one after each step.
    pub(crate) fn trail(&self, steps: &[Step]) -> Vec<Self> {
        let mut trail = vec![self.clone()];
        let mut now = self.clone();
        for step in steps {
            now.place(step.disc, step.to);
            trail.push(now.clone());
        }
        trail
    }
}

impl FromIterator<Peg> for Position {
    fn from_iter<I: IntoIterator<Item = Peg>>(pegs: I) -> Self {
        Self(pegs.into_iter().collect())
    }
}

/// As a spec writes it: `{A: [3, 1], C: [2]}`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stacks = self.stacks().into_iter().map(|(peg, discs)| {
            let discs: Vec<String> = discs.iter().map(Disc::to_string).collect();
            format!("{peg}: [{}]", discs.join(", "))
        });
        write!(f, "{{{}}}", stacks.collect::<Vec<_>>().join(", "))
    }
}
