//! Refusing a question that has more than one answer, showing two routes that differ.

use std::collections::BTreeMap;

use num_traits::ToPrimitive;

use super::routes::Routes;
use crate::diagnostic::Problem;
use crate::diagnostic::english::grouped;
use crate::hanoi::{Count, Disc, Position, Step};

pub(super) const AMBIGUOUS: &str = "this question has more than one answer";
/// How many moves are shown on each side of the place where two routes differ.
const MOVES_EACH_SIDE: usize = 40;

/// Some or all of a shortest route.
struct Excerpt {
    skipped: Count,
    steps: Vec<Step>,
}

impl Excerpt {
    /// Part of a route that is in position `before` after `k` moves, and then makes the steps `next`.
    fn through(
        routes: &Routes,
        k: &Count,
        before: &Position,
        next: &[Step],
    ) -> Result<Self, Problem> {
        let (mut position, mut skipped, mut steps) = (before.clone(), k.clone(), Vec::new());
        while steps.len() < MOVES_EACH_SIDE && skipped > Count::ZERO {
            skipped -= 1u8;
            let leads_here = |earlier: Position| {
                let options = routes.journey.variant.options(&earlier);
                options
                    .into_iter()
                    .find(|(_, next)| *next == position)
                    .map(|(step, _)| (step, earlier))
            };
            let Some((step, earlier)) =
                routes.positions_after(&skipped)?.into_iter().find_map(leads_here)
            else {
                break;
            };
            steps.insert(0, step);
            position = earlier;
        }
        steps.extend(next);
        let after = &before.trail(next)[next.len()];
        steps.extend(routes.onward(after, &(k + next.len()), MOVES_EACH_SIDE)?);
        Ok(Self { skipped, steps })
    }

    fn show(&self, length: &Count) -> String {
        let steps = &self.steps[..self.steps.len().min(4 * MOVES_EACH_SIDE)];
        let mut words: Vec<String> = steps.iter().map(|step| step.as_move().to_string()).collect();
        if self.skipped > Count::ZERO {
            words.insert(0, format!("(after {} moves)", grouped(&self.skipped)));
        }
        if &self.skipped + steps.len() < *length {
            words.push("…".to_owned());
        }
        words.join(" ")
    }
}

fn refusal(routes: &Routes, difference: &str, excerpts: &[Excerpt]) -> Problem {
    let shown: String =
        excerpts.iter().map(|excerpt| format!("\n  {}", excerpt.show(routes.length()))).collect();
    Problem::new(format!("{AMBIGUOUS}: {difference}")).hint(format!(
        "ask something on which {} shortest routes agree, or change the start or the goal.\nTwo \
         of them:{shown}",
        if *routes.count() == 2u8.into() {
            "both".to_owned()
        } else {
            format!("all {}", grouped(routes.count()))
        }
    ))
}

pub(super) fn on_disc(routes: &Routes, k: &Count, discs: &[Disc]) -> Result<Problem, Problem> {
    let earlier = k - 1u8;
    let (layer, next_layer) = (routes.positions_after(&earlier)?, routes.positions_after(k)?);
    let mut excerpts = Vec::new();
    for &disc in discs.iter().take(2) {
        let moved = layer.iter().find_map(|before| {
            let mut options = routes.journey.variant.options(before).into_iter();
            options
                .find(|(step, next)| step.disc == disc && next_layer.contains(next))
                .map(|(step, _)| (before, step))
        });
        if let Some((before, step)) = moved {
            excerpts.push(Excerpt::through(routes, &earlier, before, &[step])?);
        }
    }
    let discs: Vec<String> = discs.iter().map(|disc| format!("disc {disc}")).collect();
    Ok(refusal(
        routes,
        &format!("move {} can be made by {}", grouped(k), discs.join(" or ")),
        &excerpts,
    ))
}

fn through_each(
    routes: &Routes,
    k: &Count,
    positions: &[Position],
) -> Result<Vec<Excerpt>, Problem> {
    positions.iter().take(2).map(|position| Excerpt::through(routes, k, position, &[])).collect()
}

pub(super) fn on_position(
    routes: &Routes,
    k: &Count,
    positions: &[Position],
) -> Result<Problem, Problem> {
    let shown: Vec<String> = positions.iter().take(2).map(Position::to_string).collect();
    let difference =
        format!("after move {} the discs can be at {}", grouped(k), shown.join(" or "));
    Ok(refusal(routes, &difference, &through_each(routes, k, positions)?))
}

pub(super) fn on_count(
    routes: &Routes,
    disc: Disc,
    fewest: &Count,
    most: &Count,
) -> Result<Problem, Problem> {
    let excerpts = if routes.journey.variant.pegs == 3 {
        at_the_fork(routes)?
    } else {
        vec![best_for(routes, disc, 1)?, best_for(routes, disc, -1)?]
    };
    let (fewest, most) = (grouped(fewest), grouped(most));
    Ok(refusal(
        routes,
        &format!("the moves of disc {disc} number {fewest} on one route and {most} on another"),
        &excerpts,
    ))
}

/// On three pegs there are at most two routes, which part once, and are apart halfway along.
fn at_the_fork(routes: &Routes) -> Result<Vec<Excerpt>, Problem> {
    let (mut together, mut apart) = (Count::ZERO, routes.length() / 2u8);
    while &together + 1u8 < apart {
        let middle = (&together + &apart) / 2u8;
        if routes.positions_after(&middle)?.len() > 1 { apart = middle } else { together = middle }
    }
    through_each(routes, &apart, &Vec::from_iter(routes.positions_after(&apart)?))
}

/// A route with the least cost, when each move of `disc` costs `price`.
fn best_for(routes: &Routes, disc: Disc, price: i64) -> Result<Excerpt, Problem> {
    let journey = &routes.journey;
    let mut layers = vec![BTreeMap::from([(journey.start.clone(), (0, None))])];
    for k in 1..=routes.length().to_usize().unwrap_or_default() {
        let on_route = routes.positions_after(&k.into())?;
        let mut layer = BTreeMap::new();
        for (position, (cost, _)) in &layers[k - 1] {
            for (step, next) in journey
                .variant
                .options(position)
                .into_iter()
                .filter(|(_, next)| on_route.contains(next))
            {
                let arrival = (cost + if step.disc == disc { price } else { 0 }, Some(step));
                layer.entry(next).and_modify(|best| *best = arrival.min(*best)).or_insert(arrival);
            }
        }
        layers.push(layer);
    }
    let (mut position, mut steps) = (journey.goal.clone(), Vec::new());
    while let Some(step) = layers.pop().and_then(|layer| layer.get(&position)?.1) {
        position.place(step.disc, step.from);
        steps.push(step);
    }
    steps.reverse();
    Ok(Excerpt { skipped: Count::ZERO, steps })
}
