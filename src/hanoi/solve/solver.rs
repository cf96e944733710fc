//! The searches that a build may run, each run once and shared.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::inquiry::Checked;
use super::routes::Routes;
use super::search::{Direction, Distances, Exhaustive, LayerCounts, Search};
use super::theory::{Textbook, Theory};
use crate::diagnostic::english::grouped;
use crate::diagnostic::{Problem, Remedy};
use crate::hanoi::{Count, Journey, Position, Variant};
use crate::host::Host;

/// Finished searches are kept until together they cover this many positions, at 4 bytes each.
const POSITIONS_KEPT: usize = 80 << 20;
/// How many journeys' routes are kept for screening. Each keeps its search in memory.
const SCREENED_KEPT: usize = 4;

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
        .hint(format!("the limit of {limit} positions covers {fits} {pegs} pegs; use fewer discs"))
        .remedy(Remedy::HigherSearchLimit)
    }
}

#[derive(Default)]
struct Kept {
    finished: HashMap<(Variant, Position, Direction), Arc<Distances>>,
    positions: usize,
}

/// Finished searches, which several solvers may share.
#[derive(Default)]
pub(crate) struct SearchCache {
    searches: Mutex<Kept>,
    /// Held for the whole of a search, so that two never compete for memory or do the same work.
    searching: Mutex<()>,
}

pub(crate) struct Solver {
    pub(crate) limit: SearchLimit,
    pub(crate) host: Arc<dyn Host>,
    pub(super) theory: Box<dyn Theory>,
    pub(super) search: Box<dyn Search>,
    cache: Arc<SearchCache>,
    pub(super) lengths: Memo<Journey, (Count, Checked)>,
    /// The worked solutions of a class set share most of their parts.
    pub(super) tower_lengths: Memo<Journey, Count>,
    /// The latest first.
    screened: Mutex<VecDeque<Arc<Routes>>>,
}

/// A panic elsewhere cannot leave these caches wrong, only short of an entry.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What has been worked out already.
pub(super) struct Memo<K, T>(Mutex<HashMap<K, T>>);

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, T: Clone> Memo<K, T> {
    /// `work` works it out the first time.
    pub(super) fn get(
        &self,
        key: &K,
        work: impl FnOnce() -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        if let Some(known) = lock(&self.0).get(key) {
            return Ok(known.clone());
        }
        let value = work()?;
        lock(&self.0).insert(key.clone(), value.clone());
        Ok(value)
    }
}

impl Solver {
    pub(crate) fn new(limit: SearchLimit, host: Arc<dyn Host>, cache: Arc<SearchCache>) -> Self {
        Self {
            limit,
            host,
            theory: Box::new(Textbook),
            search: Box::new(Exhaustive),
            cache,
            lengths: Memo::default(),
            tower_lengths: Memo::default(),
            screened: Mutex::default(),
        }
    }

    /// With no host, and a cache of its own.
    #[cfg(test)]
    pub(crate) fn alone(limit: SearchLimit) -> Self {
        Self::new(limit, Arc::new(()), Arc::default())
    }

    /// Searches every position from the tower on A.
    pub(crate) fn count_layers(
        &self,
        variant: Variant,
        discs: usize,
    ) -> Result<LayerCounts, Problem> {
        if !self.limit.covers(variant, discs) {
            return Err(self.limit.refusal(variant, discs));
        }
        LayerCounts::take(variant, discs, &*self.host)
    }

    /// Every position's distance to a goal.
    pub(crate) fn distances_to(
        &self,
        variant: Variant,
        goal: &Position,
    ) -> Result<Arc<Distances>, Problem> {
        self.distances(variant, goal, Direction::Backwards)
    }

    /// The routes that the search from the goal finds. Every start shares that search.
    pub(super) fn routes_for_screening(&self, journey: &Journey) -> Result<Arc<Routes>, Problem> {
        if let Some(routes) = lock(&self.screened).iter().find(|kept| kept.journey == *journey) {
            return Ok(Arc::clone(routes));
        }
        let distances = self.distances_to(journey.variant, &journey.goal)?;
        let witness = self.search.routes(distances, &journey.start);
        let routes = Arc::new(Routes::for_screening(journey, witness));
        let mut kept = lock(&self.screened);
        kept.push_front(Arc::clone(&routes));
        kept.truncate(SCREENED_KEPT);
        Ok(routes)
    }

    pub(super) fn distances(
        &self,
        variant: Variant,
        origin: &Position,
        direction: Direction,
    ) -> Result<Arc<Distances>, Problem> {
        let key = (variant, origin.clone(), direction);
        let finished = || lock(&self.cache.searches).finished.get(&key).cloned();
        if let Some(distances) = finished() {
            return Ok(distances);
        }
        let _turn = lock(&self.cache.searching);
        if let Some(distances) = finished() {
            return Ok(distances);
        }
        let distances = Arc::new(self.search.distances(variant, origin, direction, &*self.host)?);
        // A small search is charged for its move tables, which are larger than its distances.
        let size = distances.by_rank.len().max(1 << 15);
        let mut searches = lock(&self.cache.searches);
        if searches.positions + size > POSITIONS_KEPT {
            *searches = Kept::default();
        }
        searches.positions += size;
        searches.finished.insert(key, Arc::clone(&distances));
        Ok(distances)
    }
}
