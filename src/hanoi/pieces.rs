//! Pegs, discs and moves.

use std::fmt;

use serde::{Serialize, Serializer};

/// A peg, lettered from A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Peg(u8);

impl Peg {
    pub(crate) const A: Self = Self(0);
    pub(crate) const B: Self = Self(1);
    pub(crate) const C: Self = Self(2);

    pub(crate) fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        letter.is_ascii_alphabetic().then(|| Self(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// On three pegs, the one that is neither `self` nor `other`.
    pub(crate) fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", char::from(b'A' + self.0))
    }
}

impl Serialize for Peg {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A disc, numbered from 1, the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Disc(u8);

impl Disc {
    pub(crate) const SMALLEST: Self = Self(1);

    pub(crate) fn numbered(number: usize) -> Self {
        Self(number as u8)
    }

    /// The discs of a tower of this height, smallest first.
    pub(crate) fn up_to(discs: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=discs).map(Self::numbered)
    }

    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    /// How many discs are smaller than this one.
    pub(crate) fn index(self) -> usize {
        self.number() - 1
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Lifting the top disc of one peg onto another. Moves sort alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Move {
    pub(crate) from: Peg,
    pub(crate) to: Peg,
}

impl Move {
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}>{}", self.from, self.to)
    }
}

/// A move, and the disc that makes it. Steps sort by their moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Step {
    pub(crate) from: Peg,
    pub(crate) to: Peg,
    pub(crate) disc: Disc,
}

impl Step {
    pub(crate) fn as_move(self) -> Move {
        Move { from: self.from, to: self.to }
    }
}
