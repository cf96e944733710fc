//! What an entry states and what a question asks, so that give-aways can be found.

use std::ops::RangeInclusive;

use super::method::with_discs;
use crate::hanoi::{Count, Journey, Move, Peg, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Claim {
    /// The fewest moves.
    Length(Journey),
    /// Which discs move when.
    Rhythm(Journey),
    /// Every move.
    Route(Journey),
    FirstMove(Journey),
    /// The position after so many moves.
    Moment(Journey, Count),
}

impl Claim {
    pub(crate) fn length(journey: &Journey) -> Self {
        Self::Length(relettered(journey))
    }

    /// The lengths for towers of these heights.
    pub(crate) fn lengths(journey: &Journey, heights: RangeInclusive<usize>) -> Vec<Self> {
        heights.map(|discs| Self::length(&with_discs(journey, discs))).collect()
    }

    pub(crate) fn rhythm(journey: &Journey) -> Self {
        Self::Rhythm(relettered(journey))
    }

    /// All that a printed solution gives away.
    pub(crate) fn whole_route(journey: &Journey) -> Vec<Self> {
        vec![
            Self::length(journey),
            Self::rhythm(journey),
            Self::Route(journey.clone()),
            Self::FirstMove(journey.clone()),
        ]
    }
}

/// A tower's journey with its pegs renamed in a standard way, so that equivalent ones are equal.
fn relettered(journey: &Journey) -> Journey {
    let Some(Move { from, to }) = journey.tower_move() else { return journey.clone() };
    let (from, to, pegs) = (from.index(), to.index(), journey.variant.pegs);
    let (from, to) = match journey.variant.rules {
        Rules::Classic => (0, 1),
        Rules::Cyclic => (0, (to + pegs - from) % pegs),
        Rules::Adjacent => (from, to).min((pegs - 1 - from, pegs - 1 - to)),
    };
    Journey::of_tower(
        journey.variant,
        journey.discs(),
        Move { from: Peg::from_index(from), to: Peg::from_index(to) },
    )
}
