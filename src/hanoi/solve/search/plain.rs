//! The search with no shortcuts at all, which the tests hold the fast one to.

use std::collections::{HashMap, VecDeque};

use crate::hanoi::{Position, Step, Variant};

/// Every position's distance from `start`.
pub(in crate::hanoi::solve) fn distances(
    variant: Variant,
    start: &Position,
) -> HashMap<Position, u32> {
    let mut known = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        let distance = known[&position] + 1;
        for (_, next) in variant.options(&position) {
            known.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    known
}

/// Every shortest route, one by one, given the distances from the start.
pub(in crate::hanoi::solve) fn routes(
    variant: Variant,
    known: &HashMap<Position, u32>,
    goal: &Position,
) -> Vec<Vec<Step>> {
    let Some(earlier) = known[goal].checked_sub(1) else { return vec![Vec::new()] };
    let mut all = Vec::new();
    for (before, _) in known.iter().filter(|(_, distance)| **distance == earlier) {
        for (step, _) in variant.options(before).into_iter().filter(|(_, next)| next == goal) {
            all.extend(
                routes(variant, known, before)
                    .into_iter()
                    .map(|route| [route, vec![step]].concat()),
            );
        }
    }
    all
}
