//! A search with no shortcuts, which the tests compare the fast one with. It states the rules
//! itself, and calls neither the referee nor the move generator.

use std::collections::{HashMap, VecDeque};

use crate::hanoi::{Disc, Peg, Position, Rules, Step, Variant};

/// The pegs that a disc may go to from peg `from`, counting from 0.
fn destinations(Variant { pegs, rules }: Variant, from: usize) -> Vec<usize> {
    let last = pegs - 1;
    match rules {
        Rules::Classic => (0..from).chain(from + 1..pegs).collect(),
        Rules::Adjacent if from == 0 => vec![1],
        Rules::Adjacent if from == last => vec![last - 1],
        Rules::Adjacent => vec![from - 1, from + 1],
        Rules::Cyclic if from == last => vec![0],
        Rules::Cyclic => vec![from + 1],
    }
}

/// Every legal step, and where it leads. A disc can move if no smaller one is on either peg.
pub(in crate::hanoi::solve) fn steps(
    variant: Variant,
    position: &Position,
) -> Vec<(Step, Position)> {
    let pegs = position.pegs();
    let mut steps = Vec::new();
    for (index, &from) in pegs.iter().enumerate() {
        let smaller = &pegs[..index];
        for to in destinations(variant, from.index()).into_iter().map(Peg::from_index) {
            if !smaller.contains(&from) && !smaller.contains(&to) {
                let next = [smaller, &[to], &pegs[index + 1..]].concat().into_iter().collect();
                steps.push((Step { from, to, disc: Disc::numbered(index + 1) }, next));
            }
        }
    }
    steps
}

/// Every position's distance from `start`.
pub(in crate::hanoi::solve) fn distances(
    variant: Variant,
    start: &Position,
) -> HashMap<Position, u32> {
    let mut known = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([start.clone()]);
    while let Some(position) = queue.pop_front() {
        let distance = known[&position] + 1;
        for (_, next) in steps(variant, &position) {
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
        for (step, _) in steps(variant, before).into_iter().filter(|(_, next)| next == goal) {
            all.extend(
                routes(variant, known, before)
                    .into_iter()
                    .map(|route| [route, vec![step]].concat()),
            );
        }
    }
    all
}
