//! A three-peg route cut at the moves of its largest disc, to explain it.

use serde::Serialize;

use super::facts::Number;
use crate::diagnostic::Outcome;
use crate::hanoi::solve::Inquiry;
use crate::hanoi::{Count, Disc, Journey, Move, Peg, Position};

/// The smaller discs' moves while the largest rests.
#[derive(Serialize)]
struct Stage {
    /// Where the largest disc is.
    rest: Peg,
    /// The pegs at the two ends, where the smaller discs make a tower.
    from: Option<Peg>,
    to: Option<Peg>,
    moves: Number,
    #[serde(skip)]
    part: Journey,
}

/// A way for the largest misplaced disc to reach its peg. It moves once between stages.
#[derive(Serialize)]
pub(crate) struct Plan {
    disc: Disc,
    stages: Vec<Stage>,
    total: Number,
}

/// Every plan that the rules allow, shortest first. There is none if the start is the goal.
pub(crate) fn plans(journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<Plan>> {
    let Journey { variant, start, goal } = journey;
    let Some(disc) = start.largest_difference(goal) else { return Ok(Vec::new()) };
    let (from, to, smaller) = (start.peg_of(disc), goal.peg_of(disc), disc.index());
    let mut plans = Vec::new();
    for rests in [vec![from, to], vec![from, from.third(to), to]] {
        if !rests.windows(2).all(|pair| variant.joins(Move { from: pair[0], to: pair[1] })) {
            continue;
        }
        let (mut stages, mut now) = (Vec::new(), start.smallest(smaller));
        for (index, &rest) in rests.iter().enumerate() {
            let end = rests.get(index + 1).map_or_else(
                || goal.smallest(smaller),
                |&next| Position::tower(smaller, rest.third(next)),
            );
            let part = Journey {
                variant: *variant,
                start: std::mem::replace(&mut now, end.clone()),
                goal: end,
            };
            let (from, to) = (part.start.tower_peg(), part.goal.tower_peg());
            stages.push(Stage {
                rest,
                from,
                to,
                moves: Number(inquiry.length_of_part(&part)?),
                part,
            });
        }
        let total = stages.iter().map(|stage| &stage.moves.0).sum::<Count>() + (stages.len() - 1);
        plans.push(Plan { disc, stages, total: Number(total) });
    }
    plans.sort_by(|a, b| a.total.0.cmp(&b.total.0));
    inquiry.confirm(journey, plans[0].total.0.clone())?;
    Ok(plans)
}

/// One row of the table that locates a move by ruling out the discs from the largest down.
#[derive(Serialize)]
pub(crate) struct Narrowing {
    disc: Disc,
    /// The run of moves that is left, during which no larger disc moves.
    first: Number,
    last: Number,
    empty: bool,
    /// Those of them that this disc makes.
    moves_on: Vec<Number>,
    /// Where it is after the move in question.
    peg: Peg,
}

impl Narrowing {
    pub(crate) fn makes(&self, k: &Count) -> bool {
        self.moves_on.iter().any(|number| number.0 == *k)
    }
}

/// The rows that locate move `k`, one for each disc from the largest.
pub(crate) fn narrow(journey: &Journey, k: &Count, inquiry: &Inquiry) -> Outcome<Vec<Narrowing>> {
    let (mut part, mut made, mut rows) = (journey.clone(), Count::ZERO, Vec::new());
    let mut length = inquiry.length_of_part(journey)?;
    for disc in Disc::up_to(journey.discs()).rev() {
        let peg = part.start.peg_of(disc);
        let mut row = Narrowing {
            disc,
            first: Number(&made + 1u8),
            last: Number(&made + &length),
            empty: length == Count::ZERO,
            moves_on: Vec::new(),
            peg,
        };
        if peg == part.goal.peg_of(disc) {
            part = Journey {
                start: part.start.smallest(disc.index()),
                goal: part.goal.smallest(disc.index()),
                ..part
            };
        } else {
            let mut begins = made.clone();
            for (index, stage) in
                plans(&part, inquiry)?.swap_remove(0).stages.into_iter().enumerate()
            {
                row.moves_on.extend((index > 0).then(|| Number(begins.clone())));
                let next = &begins + &stage.moves.0 + 1u8;
                if begins <= *k {
                    (row.peg, part, made, length) = (stage.rest, stage.part, begins, stage.moves.0);
                }
                begins = next;
            }
        }
        rows.push(row);
    }
    Ok(rows)
}
