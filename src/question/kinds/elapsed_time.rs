//! How long the shortest solution takes.

use num_traits::One;

use crate::question::prelude::*;
use crate::question::time::{
    MOVES_PER_SECOND, Pace, PaceKeys, SECONDS_PER_MOVE, Seconds, Spoken, Unit,
};

const UNIT: Key<Unit> = Key::new(
    "unit",
    "minutes",
    "The unit to answer in. Without it, the answer is in everyday units.",
)
.folded("Answer in");

pub(super) static KIND: Kind = Kind {
    name: "elapsed-time",
    label: "How long it takes",
    about: "How long the shortest solution takes at a steady pace.",
    sample: "discs: 7, seconds_per_move: 2",
    keys: &[&SECONDS_PER_MOVE, &MOVES_PER_SECOND, &UNIT],
    discs: Discs::Needed,
    read: |fields| Some(Arc::new(Keys { pace: PaceKeys::read(fields), unit: fields.value(&UNIT) })),
};

struct Keys {
    pace: PaceKeys,
    unit: Option<Unit>,
}

impl Recipe for Keys {
    fn identity(&self) -> String {
        format!("{} unit={}", self.pace.describe(), self.unit.map_or("", Unit::plural))
    }

    fn is_random(&self) -> bool {
        self.pace.is_random()
    }

    fn draw(&self, _: &Journey, chance: &mut dyn Choose, _: &Inquiry) -> Outcome<Box<dyn Puzzle>> {
        Ok(Box::new(ElapsedTime { pace: self.pace.draw(chance), unit: self.unit }))
    }
}

struct ElapsedTime {
    pace: Pace,
    unit: Option<Unit>,
}

impl ElapsedTime {
    fn seconds(&self, moves: Count) -> Seconds {
        self.pace.seconds_per_move() * moves
    }
}

/// From seconds up to days, each step as a division with its remainder.
fn carrying(seconds: &Seconds) -> Vec<Json> {
    let (mut amount, mut steps) = (seconds.clone(), Vec::new());
    for pair in [Unit::Second, Unit::Minute, Unit::Hour, Unit::Day].windows(2) {
        let size = pair[1].seconds() / pair[0].seconds();
        let whole = (&amount / &size).trunc();
        if amount < size {
            break;
        }
        let said = |amount: &Seconds, unit: Unit| {
            json!(Spoken::of(&(amount * unit.seconds()), Some(unit)))
        };
        let left = &amount - &whole * &size;
        steps.push(json!({
            "size": json_number(size.numer()),
            "whole": said(&whole, pair[1]),
            "left": (left > Count::ZERO.into()).then(|| said(&left, pair[0])),
        }));
        amount = whole;
    }
    steps
}

impl Puzzle for ElapsedTime {
    fn given(&self) -> Json {
        facts::merged(
            self.pace.given(),
            self.unit.map_or(Json::Null, |unit| json!({ "unit": unit.plural() })),
        )
    }

    fn ask(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Ask> {
        // Long enough that a pupil may reach for years. It starts well short of one, so that
        // being told a year's length does not settle the unit.
        let long =
            self.seconds(inquiry.length(journey)?) >= Unit::Week.seconds() * Count::from(8u8);
        let facts = json!({ "pace": self.pace.facts(), "unit": self.unit, "long": long });
        Ok(Ask { facts, ..Ask::new(Response::blank(true), 3, 4) })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let time = Value::Time(self.seconds(inquiry.length(journey)?), self.unit);
        // At a move a second, the number of moves is the answer.
        let asks =
            Vec::from_iter(self.pace.seconds_per_move().is_one().then(|| Claim::length(journey)));
        Ok(Solution::new(vec![time], inquiry.route_count(journey)?, asks))
    }

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
        let seconds = self.seconds(inquiry.length(journey)?);
        let divisor = self.unit.or((seconds >= Unit::Year.seconds()).then_some(Unit::Year));
        let facts = json!({
            "method": method::method(journey, inquiry)?,
            "seconds": Spoken::of(&seconds, Some(Unit::Second)),
            "divisor": divisor.filter(|&unit| unit != Unit::Second).map(|unit| json!({
                "unit": unit,
                "seconds": json_number(unit.seconds().numer()),
            })),
            "carrying": if divisor.is_some() { Vec::new() } else { carrying(&seconds) },
        });
        Ok(Working { facts, exhibit: None })
    }

    fn missteps(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<Misstep>> {
        let (moves, minute, hundred) =
            (inquiry.length(journey)?, Unit::Minute.seconds(), Count::from(100u8));
        let seconds = self.seconds(moves.clone());
        let mut wrong = Vec::new();
        if self.unit.is_none() && seconds >= minute && seconds < Unit::Hour.seconds() {
            // 17.05 minutes read as 17 minutes 5 seconds, and 1,023 seconds as 10 minutes 23.
            let minutes = &seconds / &minute;
            let decimals = (minutes.fract() * &hundred).round();
            let hundreds = (&seconds / &hundred).trunc();
            let over = &seconds - &hundreds * &hundred;
            wrong.extend(
                (decimals < minute)
                    .then(|| ("decimal-minutes", minutes.trunc() * &minute + decimals)),
            );
            wrong.extend((over < minute).then(|| ("hundred-seconds", hundreds * &minute + over)));
        }
        wrong.push(("ignored-pace", Seconds::from(moves.clone())));
        wrong.push(("inverted-pace", self.pace.seconds_per_move().recip() * moves));
        wrong.extend(
            miscounts::counts(journey, inquiry)?
                .into_iter()
                .map(|(error, moves)| (error, self.seconds(moves))),
        );
        Ok(wrong
            .into_iter()
            .map(|(error, seconds)| (error, Value::Time(seconds, self.unit)))
            .collect())
    }
}
