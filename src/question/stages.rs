//! A three-peg route cut at the moves of its largest disc, to explain it.

use serde_json::{Value as Json, json};

use crate::diagnostic::Outcome;
use crate::hanoi::solve::Inquiry;
use crate::hanoi::{Count, Disc, Journey, Move, Peg, Position};
use crate::input::read::json_number;

/// The smaller discs' moves while the largest rests.
pub(crate) struct Stage {
    rest: Peg,
    part: Journey,
    moves: Count,
}

/// A way for the largest misplaced disc to reach its peg. It moves once between stages.
pub(crate) struct Plan {
    pub(crate) disc: Disc,
    pub(crate) stages: Vec<Stage>,
    pub(crate) total: Count,
}

impl Plan {
    pub(crate) fn facts(&self) -> Json {
        let stage = |stage: &Stage| {
            let Journey { start, goal, .. } = &stage.part;
            json!({
                "rest": stage.rest,
                "from": start.tower_peg(),
                "to": goal.tower_peg(),
                "moves": json_number(&stage.moves),
            })
        };
        json!({
            "disc": self.disc,
            "stages": Vec::from_iter(self.stages.iter().map(stage)),
            "total": json_number(&self.total),
        })
    }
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
            stages.push(Stage { rest, moves: inquiry.length_of_part(&part)?, part });
        }
        let total = stages.iter().map(|stage| &stage.moves).sum::<Count>() + (stages.len() - 1);
        plans.push(Plan { disc, stages, total });
    }
    plans.sort_by(|a, b| a.total.cmp(&b.total));
    inquiry.confirm(journey, plans[0].total.clone())?;
    Ok(plans)
}

/// One disc's part in closing in on a move.
pub(crate) struct Narrowing {
    disc: Disc,
    /// The moves still in view, during which no larger disc moves.
    first: Count,
    last: Count,
    /// Those of them that this disc makes.
    pub(crate) moves_on: Vec<Count>,
    /// Where it is after the move in question.
    peg: Peg,
}

impl Narrowing {
    pub(crate) fn facts(&self) -> Json {
        let moves_on = Vec::from_iter(self.moves_on.iter().map(json_number));
        json!({
            "disc": self.disc,
            "first": json_number(&self.first),
            "last": json_number(&self.last),
            "empty": self.first > self.last,
            "moves_on": moves_on,
            "peg": self.peg,
        })
    }
}

/// Closes in on move `k`, a disc at a time from the largest.
pub(crate) fn narrow(journey: &Journey, k: &Count, inquiry: &Inquiry) -> Outcome<Vec<Narrowing>> {
    let (mut part, mut made, mut rows) = (journey.clone(), Count::ZERO, Vec::new());
    let mut length = inquiry.length_of_part(journey)?;
    for disc in Disc::up_to(journey.discs()).rev() {
        let peg = part.start.peg_of(disc);
        let mut row = Narrowing {
            disc,
            first: &made + 1u8,
            last: &made + &length,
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
                row.moves_on.extend((index > 0).then(|| begins.clone()));
                let next = &begins + &stage.moves + 1u8;
                if begins <= *k {
                    (row.peg, part, made, length) = (stage.rest, stage.part, begins, stage.moves);
                }
                begins = next;
            }
        }
        rows.push(row);
    }
    Ok(rows)
}
