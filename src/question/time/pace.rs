//! How fast the moves are made.

use num_integer::Integer;
use num_traits::Zero;
use serde::Serialize;

use super::{Decimal, Numeral, Seconds};
use crate::diagnostic::{Outcome, Problem, Result};
use crate::hanoi::Count;
use crate::input::read::{Between, Control, Fields, Key, Read, fraction, scalar};
use crate::input::yaml::Node;
use crate::question::chance::Choose;
use crate::question::{Given, Term};

pub(crate) const SECONDS_PER_MOVE: Key<Rate> = Key::new(
    "seconds_per_move",
    "2",
    "How long each move takes: whole, decimal or a fraction such as 1/3. The default is 1.",
)
.common("Seconds for each move")
.replaces(&["moves_per_second"])
.usually("1");
pub(crate) const MOVES_PER_SECOND: Key<Rate> = Key::new(
    "moves_per_second",
    "2",
    "The pace the other way round, in place of seconds_per_move.",
)
.folded("Moves each second")
.help("In place of the seconds for each move.");

/// A positive number, or a range of whole ones.
#[derive(Clone, Debug)]
pub(crate) enum Rate {
    Whole(Between),
    Fractional(Numeral),
}

impl Read for Rate {
    fn read(node: &Node) -> Result<Self> {
        let typed = scalar(node)?;
        let number = ["seconds", "second", "s"]
            .iter()
            .find_map(|unit| typed.strip_suffix(unit))
            .unwrap_or(typed)
            .trim();
        if number.len() == 5 && number.find(',') == Some(1) && !number.starts_with('0') {
            let hint =
                format!("write `{}` or `{}`", number.replace(',', ""), number.replace(',', "."));
            return Err(Problem::new(format!(
                "the comma in `{number}` could mark thousands or decimals"
            ))
            .hint(hint)
            .into());
        }
        let rate = match fraction(number) {
            Some((rate, _)) if rate.is_integer() => {
                Some(Self::Whole(Between::exactly(rate.to_integer())))
            }
            Some((rate, precision)) => Some(Self::Fractional(Numeral::as_typed(rate, &precision))),
            None => Between::parse(number).ok().map(Self::Whole),
        };
        let positive =
            rate.filter(|rate| !matches!(rate, Self::Whole(range) if range.low.is_zero()));
        Ok(positive.ok_or_else(|| {
            Problem::new(format!("`{typed}` is not a number above zero, or a range of whole ones"))
        })?)
    }

    fn control() -> Control {
        Control::Rate
    }

    fn meaning(&self) -> Option<String> {
        Some(match self {
            Self::Whole(range) => range.to_string(),
            Self::Fractional(rate) => rate.to_string(),
        })
    }
}

/// A pace as the spec gives it, perhaps still to be drawn.
pub(crate) struct PaceKeys {
    rate: Rate,
    per_second: bool,
}

impl PaceKeys {
    pub(crate) fn read(fields: &Fields) -> Self {
        match (fields.get(&SECONDS_PER_MOVE), fields.get(&MOVES_PER_SECOND)) {
            (None, Some(rate)) => Self { rate: rate.value, per_second: true },
            (rate, other) => {
                if let Some(other) = other {
                    let hint = "keep either `seconds_per_move` or `moves_per_second`";
                    fields.report(
                        Problem::new("the pace is given twice").hint(hint).at(&other.place),
                    );
                }
                Self {
                    rate: rate.map_or(Rate::Whole(Between::exactly(1u8)), |rate| rate.value),
                    per_second: false,
                }
            }
        }
    }

    pub(crate) fn drawn_keys(&self) -> Vec<&'static str> {
        let is_random = matches!(&self.rate, Rate::Whole(range) if range.is_random());
        Vec::from_iter(is_random.then_some(key(self.per_second)))
    }

    pub(crate) fn describe(&self) -> String {
        let rate = match &self.rate {
            Rate::Whole(range) => range.to_string(),
            Rate::Fractional(rate) => rate.value().to_string(),
        };
        format!("{}={rate}", key(self.per_second))
    }

    pub(crate) fn draw(&self, chance: &mut dyn Choose) -> Pace {
        let rate = match &self.rate {
            Rate::Whole(range) => Numeral::Decimal(Decimal::whole(chance.between(range))),
            Rate::Fractional(rate) => rate.clone(),
        };
        Pace::new(rate, self.per_second)
    }
}

fn key(per_second: bool) -> &'static str {
    if per_second { MOVES_PER_SECOND.name } else { SECONDS_PER_MOVE.name }
}

/// A drawn pace. Each sum is done with `seconds_per_move`, and then checked the other way round,
/// in whole numbers, from the rate as it was typed.
pub(crate) struct Pace {
    rate: Numeral,
    per_second: bool,
    seconds_per_move: Seconds,
}

impl Pace {
    fn new(rate: Numeral, per_second: bool) -> Self {
        let seconds_per_move = if per_second { rate.value().recip() } else { rate.value() };
        Self { rate, per_second, seconds_per_move }
    }

    pub(crate) fn seconds_per_move(&self) -> &Seconds {
        &self.seconds_per_move
    }

    /// How long some moves take. Dividing that by the pace must give the moves back exactly.
    pub(crate) fn time_of(&self, moves: &Count) -> Outcome<Seconds> {
        let time = &self.seconds_per_move * moves;
        let (ticks, ticks_per_move) = self.in_ticks(&time);
        if ticks.div_rem(&ticks_per_move) == (moves.clone(), Count::ZERO) {
            return Ok(time);
        }
        Err(self.disagreement(&format!("{moves} moves do not take {time} seconds")))
    }

    /// How many moves fit in a time. Multiplied by the pace, they must fit and one more must not.
    pub(crate) fn moves_within(&self, time: &Seconds) -> Outcome<Count> {
        let moves = (time / &self.seconds_per_move).to_integer();
        let (ticks, ticks_per_move) = self.in_ticks(time);
        let used = &moves * &ticks_per_move;
        if used <= ticks && ticks < used + ticks_per_move {
            return Ok(moves);
        }
        Err(self.disagreement(&format!("{moves} is not the most moves that fit in {time} seconds")))
    }

    /// A time, and the time of one move, in a unit so small that both are whole.
    fn in_ticks(&self, time: &Seconds) -> (Count, Count) {
        let (top, bottom) = self.rate.value().into_raw();
        let (moves, seconds) = if self.per_second { (top, bottom) } else { (bottom, top) };
        (time.numer() * moves, time.denom() * seconds)
    }

    fn disagreement(&self, finding: &str) -> Problem {
        let (key, rate) = (key(self.per_second), &self.rate);
        Problem::fault(format!("the arithmetic fails its check: with `{key}: {rate}`, {finding}"))
    }

    /// Its key and value in a spec.
    pub(crate) fn given(&self) -> Given {
        let rate = if self.rate.value().is_integer() {
            Term::Number(self.rate.value().to_integer())
        } else {
            Term::Fraction(self.rate.clone())
        };
        Given::one(key(self.per_second), rate)
    }

    pub(crate) fn facts(&self) -> PaceFacts {
        PaceFacts { rate: self.rate.plainest(), per_second: self.per_second }
    }
}

#[derive(Serialize)]
pub(crate) struct PaceFacts {
    rate: Numeral,
    per_second: bool,
}

#[cfg(test)]
mod tests {
    use num_rational::Ratio;

    use super::*;
    use crate::diagnostic::Error;

    fn ratio(top: u32, bottom: u32) -> Ratio<Count> {
        Ratio::new(top.into(), bottom.into())
    }

    /// Two moves every three seconds, typed each way, with its sums done at `seconds_per_move`.
    fn paces(seconds_per_move: &Seconds) -> [Pace; 2] {
        [
            Pace::new(Numeral::Fraction(ratio(3, 2)), false),
            Pace::new(Numeral::Fraction(ratio(2, 3)), true),
        ]
        .map(|pace| Pace { seconds_per_move: seconds_per_move.clone(), ..pace })
    }

    fn is_disagreement<T>(outcome: Outcome<T>) -> bool {
        outcome.is_err_and(|problem| Error::from(problem).is_disagreement())
    }

    #[test]
    fn right_sums_pass_even_when_the_last_move_ends_on_time() {
        for pace in [
            Pace::new(Numeral::Fraction(ratio(3, 2)), false),
            Pace::new(Numeral::Fraction(ratio(2, 3)), true),
        ] {
            assert_eq!(pace.time_of(&7u8.into()), Ok(ratio(21, 2)));
            for (time, moves) in [(ratio(0, 1), 0u8), (ratio(104, 10), 6), (ratio(21, 2), 7)] {
                assert_eq!(pace.moves_within(&time), Ok(moves.into()));
            }
        }
    }

    #[test]
    fn a_wrong_time_is_a_disagreement() {
        // Upside down, doubled, and too long by less than a move.
        for wrong in [ratio(2, 3), ratio(3, 1), ratio(151, 100)] {
            for pace in paces(&wrong) {
                assert!(is_disagreement(pace.time_of(&7u8.into())), "{wrong}");
            }
        }
    }

    #[test]
    fn one_move_too_many_or_too_few_is_a_disagreement() {
        // 40 moves fit in a minute exactly, and these give 41 and 39.
        for wrong in [ratio(60, 41), ratio(151, 100)] {
            for pace in paces(&wrong) {
                assert!(is_disagreement(pace.moves_within(&ratio(60, 1))), "{wrong}");
            }
        }
    }
}
