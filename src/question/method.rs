//! Choosing an explanation of the fewest moves that is true of this very journey.

use serde_json::{Value as Json, json};

use super::{Claim, Exhibit, Working, facts, stages};
use crate::diagnostic::Outcome;
use crate::hanoi::solve::{Inquiry, best_split};
use crate::hanoi::{Count, Disc, Journey, Move, Peg, Rules, Variant};
use crate::input::read::json_number;

/// A longer route is no help in a worked solution.
const MOST_MOVES_SHOWN: usize = 130;
/// How many smaller towers' counts lead up to a tower's.
const LADDER_STEPS: usize = 10;

/// How many times as often each disc moves as the next larger, where that is a fixed number: 2 for
/// a classic tower, and 3 for an adjacent one from end to end.
pub(crate) fn ratio(journey: &Journey) -> Option<u8> {
    let way = journey.tower_move().filter(|_| journey.variant.pegs == 3)?;
    match journey.variant.rules {
        Rules::Classic => Some(2),
        Rules::Adjacent if way.from.third(way.to) == Peg::B => Some(3),
        _ => None,
    }
}

/// The same journey for a tower of another height. Only for journeys between towers.
pub(crate) fn with_discs(journey: &Journey, discs: usize) -> Journey {
    let way = Move {
        from: journey.start.peg_of(Disc::SMALLEST),
        to: journey.goal.peg_of(Disc::SMALLEST),
    };
    Journey::of_tower(journey.variant, discs, way)
}

/// The fewest moves for towers of 1 disc and up.
pub(crate) fn counts(journey: &Journey, up_to: usize, inquiry: &Inquiry) -> Outcome<Vec<Count>> {
    (1..=up_to).map(|discs| inquiry.length(&with_discs(journey, discs))).collect()
}

/// The first shortest route, if it is short enough to show and the puzzle small enough to trace.
pub(crate) fn route(journey: &Journey, inquiry: &Inquiry) -> Outcome<Option<Exhibit>> {
    if inquiry.length_of_part(journey)? > MOST_MOVES_SHOWN.into()
        || inquiry.route_count(journey)?.is_none()
    {
        return Ok(None);
    }
    Ok(inquiry.routes(journey)?.first_route(MOST_MOVES_SHOWN)?.map(Exhibit::Route))
}

/// The method, with the route where no tower rule already says it all.
pub(crate) fn working(journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
    let exhibit = if ratio(journey).is_some() { None } else { route(journey, inquiry)? };
    Ok(Working { facts: json!({ "method": method(journey, inquiry)? }), exhibit })
}

/// What the method's own words give away.
pub(crate) fn claims(journey: &Journey) -> Vec<Claim> {
    let discs = journey.discs();
    if journey.tower_move().is_some() {
        Claim::lengths(journey, (discs - 1).max(1)..=discs)
    } else {
        vec![Claim::length(journey)]
    }
}

/// The `method` variable of the templates.
pub(crate) fn method(journey: &Journey, inquiry: &Inquiry) -> Outcome<Json> {
    let Variant { pegs, rules } = journey.variant;
    let details = match ratio(journey) {
        Some(ratio) => by_ratio(journey, ratio, inquiry)?,
        None if journey.variant == Variant::CLASSIC && journey.goal.tower_peg().is_some() => {
            by_gathering(journey, inquiry)?
        }
        None if pegs == 3 => {
            json!({
                "name": "stages",
                "plans": Vec::from_iter(stages::plans(journey, inquiry)?.iter().map(stages::Plan::facts)),
            })
        }
        None if rules == Rules::Classic && journey.tower_move().is_some() => {
            by_splitting(journey, inquiry)?
        }
        None => json!({ "name": "search" }),
    };
    Ok(facts::merged(
        details,
        json!({
            "discs": journey.discs(),
            "moves": json_number(&inquiry.length_of_part(journey)?),
        }),
    ))
}

fn by_ratio(journey: &Journey, ratio: u8, inquiry: &Inquiry) -> Outcome<Json> {
    let discs = journey.discs();
    let count = |discs: usize| {
        inquiry.confirm(&with_discs(journey, discs), Count::from(ratio).pow(discs as u32) - 1u8)
    };
    let ladder = (1..=discs.min(LADDER_STEPS))
        .map(|discs| Ok(json_number(&count(discs)?)))
        .collect::<Outcome<Vec<_>>>()?;
    Ok(json!({
        "name": if ratio == 2 { "doubling" } else { "tripling" },
        "fewer": json_number(&count(discs - 1)?),
        "power": json_number(&(count(discs)? + 1u8)),
        "ladder": ladder,
    }))
}

/// From any position to a classic tower: each disc, largest first, decides where the next must be.
fn by_gathering(journey: &Journey, inquiry: &Inquiry) -> Outcome<Json> {
    let (mut wanted, mut total, mut rows) =
        (journey.goal.peg_of(Disc::SMALLEST), Count::ZERO, Vec::new());
    for disc in Disc::up_to(journey.discs()).rev() {
        let on = journey.start.peg_of(disc);
        let moves = Count::from(u8::from(on != wanted)) << disc.index();
        rows.push(
            json!({ "disc": disc, "on": on, "wanted": wanted, "moves": json_number(&moves) }),
        );
        total += moves;
        if on != wanted {
            wanted = on.third(wanted);
        }
    }
    inquiry.confirm(journey, total)?;
    Ok(json!({ "name": "gathering", "rows": rows }))
}

fn by_splitting(journey: &Journey, inquiry: &Inquiry) -> Outcome<Json> {
    let (pegs, discs) = (journey.variant.pegs, journey.discs());
    let parked = best_split(pegs, discs);
    let tower = |pegs, discs| {
        inquiry.length_of_part(&Journey::of_tower(
            Variant { pegs, ..journey.variant },
            discs,
            Move { from: Peg::A, to: Peg::B },
        ))
    };
    let (parking, carrying) = (
        if parked == 0 { Count::ZERO } else { tower(pegs, parked)? },
        tower(pegs - 1, discs - parked)?,
    );
    inquiry.confirm(journey, &parking * 2u8 + &carrying)?;
    Ok(json!({
        "name": "splitting",
        "parked": parked,
        "parking": json_number(&parking),
        "carrying": json_number(&carrying),
    }))
}
