//! Filling one sheet, so that no puzzle repeats another or gives its answer away.

use std::collections::HashSet;
use std::sync::Arc;

use super::supply::Supply;
use crate::diagnostic::Outcome;
use crate::generate::Solved;
use crate::question::chance::Dice;

/// One question on a sheet, to be filled with a puzzle.
pub(super) struct Slot<'a> {
    pub(super) supply: &'a Supply<'a>,
    /// Its entry may give answers away.
    pub(super) spoiler: bool,
    /// Where its candidates come from, or `None` if its puzzle is fixed.
    pub(super) dice: Option<Dice>,
    pub(super) puzzle: Option<Arc<Solved>>,
}

pub(super) struct Slots<'a>(pub(super) Vec<Slot<'a>>);

impl Slots<'_> {
    /// The other slots whose puzzles cannot share a sheet with this one at `index`.
    pub(super) fn clashes(&self, index: usize, puzzle: &Solved) -> Vec<usize> {
        let gives_away = |teller: &Solved, asker: &Solved| {
            teller.ask.states.iter().any(|claim| asker.solution.asks.contains(claim))
        };
        let clashes = |(other, slot): (usize, &Slot)| {
            let theirs = slot.puzzle.as_deref().filter(|_| other != index)?;
            let clash = theirs.repeat_key == puzzle.repeat_key
                || (!slot.spoiler && gives_away(theirs, puzzle))
                || (!self.0[index].spoiler && gives_away(puzzle, theirs));
            clash.then_some(other)
        };
        self.0.iter().enumerate().filter_map(clashes).collect()
    }

    /// Fills the empty slots in order. Gives the index of one for which there is no room.
    pub(super) fn fill(&mut self) -> Outcome<Option<usize>> {
        for index in 0..self.0.len() {
            if self.0[index].puzzle.is_none()
                && !self.fill_one(index, &mut HashSet::from([index]))?
            {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Gives a slot its first candidate that clashes with no other slot. If every candidate clashes,
    /// it takes one anyway and refills the slots that it clashes with. `disturbed` holds the slots
    /// that have been refilled already: none is refilled twice, which keeps this quick.
    fn fill_one(&mut self, index: usize, disturbed: &mut HashSet<usize>) -> Outcome<bool> {
        let (supply, Some(dice)) = (self.0[index].supply, self.0[index].dice.clone()) else {
            return Ok(false);
        };
        let mut tried = Vec::new();
        for candidate in supply.candidates(dice) {
            let candidate = candidate?;
            if self.clashes(index, &candidate).is_empty() {
                self.0[index].puzzle = Some(candidate);
                return Ok(true);
            }
            tried.push(candidate);
        }
        for candidate in tried {
            let in_the_way = self.clashes(index, &candidate);
            if in_the_way
                .iter()
                .any(|other| disturbed.contains(other) || self.0[*other].dice.is_none())
            {
                continue;
            }
            disturbed.extend(&in_the_way);
            let before = Vec::from_iter(self.0.iter().map(|slot| slot.puzzle.clone()));
            in_the_way.iter().for_each(|&other| self.0[other].puzzle = None);
            self.0[index].puzzle = Some(candidate);
            let mut all_moved = true;
            for &other in &in_the_way {
                all_moved = all_moved && self.fill_one(other, disturbed)?;
            }
            if all_moved {
                return Ok(true);
            }
            self.0.iter_mut().zip(before).for_each(|(slot, puzzle)| slot.puzzle = puzzle);
        }
        Ok(false)
    }
}
