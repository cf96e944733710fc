//! The variants of the game.

use serde::Serialize;

use super::{Count, Move, Peg};

/// Which pegs a disc may travel between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rules {
    /// Any peg to any other.
    Classic,
    /// To a neighbouring peg only.
    Adjacent,
    /// To the next peg only, and from the last back to A.
    Cyclic,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Adjacent, Self::Cyclic];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
        }
    }
}

/// The pegs, and the rules for moving between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Variant {
    pub(crate) pegs: usize,
    pub(crate) rules: Rules,
}

impl Variant {
    pub(crate) const CLASSIC: Self = Self { pegs: 3, rules: Rules::Classic };
    pub(crate) const PEG_COUNTS: std::ops::RangeInclusive<usize> = 3..=6;

    pub(crate) fn all_pegs(self) -> impl Iterator<Item = Peg> + Clone {
        (0..self.pegs).map(Peg::from_index)
    }

    pub(crate) fn last_peg(self) -> Peg {
        Peg::from_index(self.pegs - 1)
    }

    /// How many positions there are.
    pub(crate) fn positions(self, discs: usize) -> Count {
        Count::from(self.pegs).pow(discs as u32)
    }

    /// Whether the rules let a disc travel this way at all. The move generator works from this, so
    /// the referee and the theory, which it is compared with, must not call it.
    pub(crate) fn joins(self, way: Move) -> bool {
        let (from, to) = (way.from.index(), way.to.index());
        match self.rules {
            Rules::Classic => from != to,
            Rules::Adjacent => from.abs_diff(to) == 1,
            Rules::Cyclic => (from + 1) % self.pegs == to,
        }
    }

    /// Every move from one peg to another, allowed or not, in alphabetical order.
    pub(crate) fn all_moves(self) -> impl Iterator<Item = Move> {
        let moves_from = move |from| self.all_pegs().map(move |to| Move { from, to });
        self.all_pegs().flat_map(moves_from).filter(|way| way.from != way.to)
    }

    /// Every way that the rules let a disc travel, in alphabetical order.
    pub(crate) fn ways(self) -> impl Iterator<Item = Move> {
        self.all_moves().filter(move |&way| self.joins(way))
    }
}
