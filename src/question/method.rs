//! Choosing an explanation of the fewest moves that is true of this very journey.

use num_integer::binomial;
use serde::Serialize;

use super::facts::Number;
use super::stages::{self, Plan};
use super::{Claim, Exhibit, Working};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::solve::{Inquiry, best_split};
use crate::hanoi::{Count, Disc, Journey, Move, Peg, Rules, Variant};

/// A longer route is no help in a worked solution.
const MOST_MOVES_SHOWN: usize = 130;
/// How many smaller towers' counts lead up to a tower's.
const LADDER_STEPS: usize = 10;

/// The `method` variable of the templates.
#[derive(Serialize)]
pub(crate) struct Method {
    #[serde(flatten)]
    argument: Argument,
    discs: usize,
    moves: Number,
}

#[derive(Serialize)]
#[serde(tag = "name", rename_all = "lowercase")]
enum Argument {
    Doubling(Growth),
    Tripling(Growth),
    Gathering {
        rows: Vec<GatheredDisc>,
    },
    Stages {
        plans: Vec<Plan>,
    },
    /// The Frame–Stewart method: how many discs to park, the moves to park them, and the moves to
    /// carry the rest.
    Splitting {
        parked: usize,
        parking: Number,
        carrying: Number,
    },
    Search,
}

/// A count that is one less than a power of 2 or 3.
#[derive(Serialize)]
struct Growth {
    /// The count for one disc fewer.
    fewer: Number,
    power: Number,
    /// The counts for 1 disc and up.
    ladder: Vec<Number>,
}

#[derive(Serialize)]
struct GatheredDisc {
    disc: Disc,
    on: Peg,
    wanted: Peg,
    moves: Number,
}

/// The variables of a worked solution that needs only the method.
#[derive(Serialize)]
struct MethodFacts {
    method: Method,
}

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
/// A tower with a [`ratio`] has none, as its rule explains more.
pub(crate) fn route(journey: &Journey, inquiry: &Inquiry) -> Outcome<Option<Exhibit>> {
    if ratio(journey).is_some()
        || inquiry.length_of_part(journey)? > MOST_MOVES_SHOWN.into()
        || inquiry.route_count(journey)?.is_none()
    {
        return Ok(None);
    }
    Ok(inquiry.routes(journey)?.first_route(MOST_MOVES_SHOWN)?.map(Exhibit::Route))
}

/// A worked solution that is just the method and an exhibit.
pub(crate) fn working(
    journey: &Journey,
    exhibit: Option<Exhibit>,
    inquiry: &Inquiry,
) -> Outcome<Working> {
    Ok(Working::new(MethodFacts { method: method(journey, inquiry)? }, exhibit))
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

pub(crate) fn method(journey: &Journey, inquiry: &Inquiry) -> Outcome<Method> {
    let Variant { pegs, rules } = journey.variant;
    let argument = match ratio(journey) {
        Some(ratio) => by_ratio(journey, ratio, inquiry)?,
        None if journey.variant == Variant::CLASSIC && journey.goal.tower_peg().is_some() => {
            by_gathering(journey, inquiry)?
        }
        None if pegs == 3 => Argument::Stages { plans: stages::plans(journey, inquiry)? },
        None if rules == Rules::Classic && journey.tower_move().is_some() => {
            by_splitting(journey, inquiry)?
        }
        None => Argument::Search,
    };
    Ok(Method { argument, discs: journey.discs(), moves: Number(inquiry.length_of_part(journey)?) })
}

fn by_ratio(journey: &Journey, ratio: u8, inquiry: &Inquiry) -> Outcome<Argument> {
    let discs = journey.discs();
    let count = |discs: usize| {
        inquiry.confirm(&with_discs(journey, discs), Count::from(ratio).pow(discs as u32) - 1u8)
    };
    let ladder = (1..=discs.min(LADDER_STEPS)).map(count).collect::<Outcome<Vec<_>>>()?;
    let growth = Growth {
        fewer: Number(count(discs - 1)?),
        power: Number(count(discs)? + 1u8),
        ladder: Number::each(ladder),
    };
    Ok(if ratio == 2 { Argument::Doubling(growth) } else { Argument::Tripling(growth) })
}

/// From any position to a classic tower: each disc, largest first, decides where the next must be.
fn by_gathering(journey: &Journey, inquiry: &Inquiry) -> Outcome<Argument> {
    let (mut wanted, mut total, mut rows) =
        (journey.goal.peg_of(Disc::SMALLEST), Count::ZERO, Vec::new());
    for disc in Disc::up_to(journey.discs()).rev() {
        let on = journey.start.peg_of(disc);
        let moves = Count::from(u8::from(on != wanted)) << disc.index();
        total += &moves;
        rows.push(GatheredDisc { disc, on, wanted, moves: Number(moves) });
        if on != wanted {
            wanted = on.third(wanted);
        }
    }
    inquiry.confirm(journey, total)?;
    Ok(Argument::Gathering { rows })
}

fn by_splitting(journey: &Journey, inquiry: &Inquiry) -> Outcome<Argument> {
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
    // Past the search limit, the parts and the answer all come from one table. So each is compared
    // with a count that is worked out in another way.
    let (total, expected) = (&parking * 2u8 + &carrying, by_increments(pegs, discs));
    if total != expected {
        return Err(Problem::fault(format!(
            "splitting {discs} discs on {pegs} pegs takes {total} moves, but should take {expected}"
        )));
    }
    inquiry.confirm(journey, expected)?;
    Ok(Argument::Splitting { parked, parking: Number(parking), carrying: Number(carrying) })
}

/// The Frame–Stewart count without any splitting. Each extra disc adds a power of 2 to the count:
/// on `p` pegs, C(`t` + `p` − 3, `t`) discs in a row add 2^`t`.
fn by_increments(pegs: usize, discs: usize) -> Count {
    let run = |t: usize| std::iter::repeat_n(Count::from(1u8) << t, binomial(t + pegs - 3, t));
    (0..).flat_map(run).take(discs).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::MAX_DISCS;
    use crate::hanoi::solve::wrong::{Culprit, Fault};
    use crate::hanoi::solve::{SearchLimit, Solver};

    fn split(pegs: usize, discs: usize, solver: &Solver) -> Outcome<Argument> {
        let variant = Variant { pegs, rules: Rules::Classic };
        let journey = Journey::of_tower(variant, discs, Move { from: Peg::A, to: Peg::C });
        solver.consult(|inquiry| by_splitting(&journey, inquiry))
    }

    #[test]
    fn every_tower_splits_into_the_count_by_increments() {
        let solver = Solver::alone(SearchLimit(0));
        for pegs in Variant::PEG_COUNTS.skip(1) {
            for discs in 1..=MAX_DISCS + 1 {
                assert_eq!(split(pegs, discs, &solver).err(), None);
            }
        }
    }

    #[test]
    fn a_wrong_count_is_caught_past_the_search_limit_even_if_its_parts_add_up() {
        // This theory says that one disc takes 2 moves on five pegs, and on four.
        let solver = Fault::Length.solver(Culprit::Theory, SearchLimit(0));
        let problem = split(5, 1, &solver).err().unwrap();
        assert!(
            problem.is_disagreement() && problem.message.contains("should take 1"),
            "{problem}"
        );
    }
}
