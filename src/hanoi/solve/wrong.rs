//! Deliberately wrong theories, to prove that the comparison catches them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::solver::{SearchLimit, Solver};
use super::theory::{Textbook, Theory};
use super::witness::Witness;
use crate::hanoi::{Count, Disc, Journey, Move, Peg, Position, Step, Variant};

/// The one thing that a theory gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Length,
    RouteCount,
    Steps,
    Positions,
    DiscMoves,
    Legality,
}

impl Fault {
    pub(crate) fn solver(self, limit: SearchLimit) -> Solver {
        let mut solver = Solver::alone(limit);
        solver.theory = Box::new(self);
        solver
    }
}

impl Theory for Fault {
    fn routes(&self, journey: &Journey) -> Option<Box<dyn Witness>> {
        Some(Box::new(Liar { fault: *self, truth: Textbook.routes(journey)? }))
    }

    fn length(&self, journey: &Journey) -> Option<Count> {
        Some(Textbook.length(journey)? + u8::from(*self == Self::Length))
    }

    fn allows(&self, variant: Variant, position: &Position, way: Move) -> bool {
        Textbook.allows(variant, position, way) != (*self == Self::Legality)
    }
}

struct Liar {
    fault: Fault,
    truth: Box<dyn Witness>,
}

impl Liar {
    fn error(&self, fault: Fault) -> usize {
        (self.fault == fault).into()
    }
}

impl Witness for Liar {
    fn length(&self) -> Count {
        self.truth.length() + self.error(Fault::Length)
    }

    fn routes(&self) -> Count {
        self.truth.routes() + self.error(Fault::RouteCount)
    }

    fn steps_at(&self, k: &Count) -> BTreeSet<Step> {
        let shifted = |step: Step| Step {
            disc: Disc::numbered(step.disc.number() + self.error(Fault::Steps)),
            ..step
        };
        self.truth.steps_at(k).into_iter().map(shifted).collect()
    }

    fn positions_after(&self, k: &Count) -> BTreeSet<Position> {
        let turned = |peg: &Peg| Peg::from_index((peg.index() + self.error(Fault::Positions)) % 3);
        self.truth
            .positions_after(k)
            .iter()
            .map(|position| position.pegs().iter().map(turned).collect())
            .collect()
    }

    fn moves_of(&self, disc: Disc) -> RangeInclusive<Count> {
        let (fewest, most) = self.truth.moves_of(disc).into_inner();
        fewest + self.error(Fault::DiscMoves)..=most + self.error(Fault::DiscMoves)
    }
}
