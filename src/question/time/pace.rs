//! How fast the moves are made.

use num_rational::Ratio;
use num_traits::Zero;
use serde::Serialize;

use super::{Seconds, decimal_or_fraction};
use crate::diagnostic::{Problem, Result};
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
    Fraction(Ratio<Count>),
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
            Some((rate, _)) => Some(Self::Fraction(rate)),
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
            Rate::Fraction(rate) => rate.to_string(),
        };
        format!("{}={rate}", key(self.per_second))
    }

    pub(crate) fn draw(&self, chance: &mut dyn Choose) -> Pace {
        let rate = match &self.rate {
            Rate::Whole(range) => chance.between(range).into(),
            Rate::Fraction(rate) => rate.clone(),
        };
        Pace { rate, per_second: self.per_second }
    }
}

fn key(per_second: bool) -> &'static str {
    if per_second { MOVES_PER_SECOND.name } else { SECONDS_PER_MOVE.name }
}

pub(crate) struct Pace {
    rate: Ratio<Count>,
    per_second: bool,
}

impl Pace {
    pub(crate) fn seconds_per_move(&self) -> Seconds {
        if self.per_second { self.rate.recip() } else { self.rate.clone() }
    }

    /// Its key and value in a spec.
    pub(crate) fn given(&self) -> Given {
        let rate = if self.rate.is_integer() {
            Term::Number(self.rate.to_integer())
        } else {
            Term::Fraction(self.rate.clone())
        };
        Given::one(key(self.per_second), rate)
    }

    pub(crate) fn facts(&self) -> PaceFacts {
        PaceFacts { rate: decimal_or_fraction(&self.rate), per_second: self.per_second }
    }
}

#[derive(Serialize)]
pub(crate) struct PaceFacts {
    rate: String,
    per_second: bool,
}
