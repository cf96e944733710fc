//! The searches that a build may run, each run once and shared.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::inquiry::Checked;
use super::search::{Census, Direction, Distances};
use super::theory::{Textbook, Theory};
use crate::diagnostic::Problem;
use crate::diagnostic::english::grouped;
use crate::hanoi::{Count, Journey, Position, Variant};
use crate::host::Progress;

/// Finished searches are kept until together they cover this many positions, at 4 bytes each.
const POSITIONS_KEPT: usize = 80 << 20;

/// The most positions that one search may visit: pegs to the power of discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchLimit(pub(crate) u64);

impl Default for SearchLimit {
    fn default() -> Self {
        Self(1 << 24)
    }
}

impl SearchLimit {
    pub(crate) fn covers(self, variant: Variant, discs: usize) -> bool {
        variant.positions(discs) <= self.0.into()
    }

    pub(super) fn refusal(self, variant: Variant, discs: usize) -> Problem {
        let (positions, pegs) = (variant.positions(discs), variant.pegs);
        let fits = match self.0.checked_ilog(pegs as u64) {
            None | Some(0) => "nothing on".to_owned(),
            Some(1) => "1 disc on".to_owned(),
            Some(discs) => format!("up to {discs} discs on"),
        };
        let (needed, limit) = (grouped(&positions), grouped(&self.0.into()));
        Problem::too_large(format!(
            "{discs} discs on {pegs} pegs have {needed} positions, too many to search"
        ))
        .hint(format!(
            "the limit of {limit} positions covers {fits} {pegs} pegs; use fewer discs, or raise \
             it with --search-limit"
        ))
    }
}

#[derive(Default)]
struct Searches {
    finished: HashMap<(Variant, Position, Direction), Arc<Distances>>,
    positions: usize,
}

pub(crate) struct Solver {
    pub(crate) limit: SearchLimit,
    pub(crate) progress: Progress,
    pub(super) theory: Box<dyn Theory>,
    searches: Mutex<Searches>,
    /// Held for the whole of a search, so that two never compete for memory or do the same work.
    searching: Mutex<()>,
    lengths: Mutex<HashMap<Journey, (Count, Checked)>>,
}

/// A panic elsewhere cannot leave these caches wrong, only short of an entry.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Solver {
    pub(crate) fn new(limit: SearchLimit, progress: Progress) -> Self {
        let (searches, searching, lengths) = Default::default();
        Self { limit, progress, theory: Box::new(Textbook), searches, searching, lengths }
    }

    /// Searches every position from the tower on A.
    pub(crate) fn census(&self, variant: Variant, discs: usize) -> Result<Census, Problem> {
        if !self.limit.covers(variant, discs) {
            return Err(self.limit.refusal(variant, discs));
        }
        Census::take(variant, discs, &self.progress)
    }

    /// Every position's distance to a goal.
    pub(crate) fn distances_to(
        &self,
        variant: Variant,
        goal: &Position,
    ) -> Result<Arc<Distances>, Problem> {
        self.distances(variant, goal, Direction::Backwards)
    }

    pub(super) fn distances(
        &self,
        variant: Variant,
        origin: &Position,
        direction: Direction,
    ) -> Result<Arc<Distances>, Problem> {
        let key = (variant, origin.clone(), direction);
        let finished = || lock(&self.searches).finished.get(&key).cloned();
        if let Some(distances) = finished() {
            return Ok(distances);
        }
        let _turn = lock(&self.searching);
        if let Some(distances) = finished() {
            return Ok(distances);
        }
        let distances = Arc::new(Distances::search(variant, origin, direction, &self.progress)?);
        // A small search's tables outweigh its distances.
        let size = distances.by_rank.len().max(1 << 15);
        let mut searches = lock(&self.searches);
        if searches.positions + size > POSITIONS_KEPT {
            *searches = Searches::default();
        }
        searches.positions += size;
        searches.finished.insert(key, Arc::clone(&distances));
        Ok(distances)
    }

    /// A journey's verified length, which `verify` works out the first time.
    pub(super) fn remembered_length(
        &self,
        journey: &Journey,
        verify: impl FnOnce() -> Result<(Count, Checked), Problem>,
    ) -> Result<(Count, Checked), Problem> {
        if let Some(known) = lock(&self.lengths).get(journey) {
            return Ok(known.clone());
        }
        let length = verify()?;
        lock(&self.lengths).insert(journey.clone(), length.clone());
        Ok(length)
    }
}
