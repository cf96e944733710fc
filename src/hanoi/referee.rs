//! The referee, which judges one move at a time.
//!
//! It states the rules afresh, without [`Variant::joins`], so that a mistake in either statement
//! shows as a disagreement.

use serde::Serialize;

use super::{Disc, Move, Peg, Position, Rules, Step, Variant};

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub(crate) enum Illegal {
    EmptyPeg,
    NotJoined { disc: Disc },
    OntoSmaller { disc: Disc, onto: Disc },
}

impl Variant {
    /// Whether a lone disc may make this move, with the pegs standing in a row.
    pub(super) fn permits(self, Move { from, to }: Move) -> bool {
        let stands = |peg| self.all_pegs().any(|standing| standing == peg);
        let side_by_side = |pair| {
            self.all_pegs().zip(self.all_pegs().skip(1)).any(|neighbours| neighbours == pair)
        };
        match self.rules {
            Rules::Classic => stands(from) && stands(to) && from != to,
            Rules::Adjacent => side_by_side((from, to)) || side_by_side((to, from)),
            Rules::Cyclic => side_by_side((from, to)) || (from, to) == (self.last_peg(), Peg::A),
        }
    }

    /// Whether a move is allowed, and which disc it moves.
    pub(crate) fn judge(self, position: &Position, way: Move) -> Result<Step, Illegal> {
        let disc = position.top(way.from).ok_or(Illegal::EmptyPeg)?;
        match position.top(way.to) {
            _ if !self.permits(way) => Err(Illegal::NotJoined { disc }),
            Some(onto) if onto < disc => Err(Illegal::OntoSmaller { disc, onto }),
            _ => Ok(Step { from: way.from, to: way.to, disc }),
        }
    }

    /// Every legal step, with the position that it leads to, in alphabetical order.
    pub(crate) fn options(self, position: &Position) -> Vec<(Step, Position)> {
        let steps = self.all_moves().filter_map(|way| self.judge(position, way).ok());
        let lead_on = |step: Step| {
            let mut next = position.clone();
            next.place(step.disc, step.to);
            (step, next)
        };
        steps.map(lead_on).collect()
    }

    /// Plays moves in turn. On an illegal one, gives its index and the reason.
    pub(crate) fn replay(
        self,
        start: &Position,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<(Vec<Step>, Position), (usize, Illegal)> {
        let mut position = start.clone();
        let mut steps = Vec::new();
        for (index, way) in moves.into_iter().enumerate() {
            let step = self.judge(&position, way).map_err(|why| (index, why))?;
            position.place(step.disc, step.to);
            steps.push(step);
        }
        Ok((steps, position))
    }
}
