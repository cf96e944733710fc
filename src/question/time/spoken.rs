//! A time as a person would say it, for a template to put into words.

use num_rational::Ratio;
use num_traits::Zero;
use serde::Serialize;

use super::{Seconds, TypedTime, Unit};
use crate::hanoi::Count;

/// Powers of ten that have everyday names: million, billion and trillion.
const NAMED_POWERS: std::ops::Range<u32> = 6..15;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Spoken {
    /// Whether it has been rounded.
    pub(crate) about: bool,
    pub(crate) parts: Vec<TimePart>,
}

/// `amount` × 10^`power` of a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct TimePart {
    /// Digits, perhaps with a point or a slash.
    pub(crate) amount: String,
    pub(crate) power: u32,
    pub(crate) unit: Unit,
}

fn ten_to(power: u32) -> Ratio<Count> {
    Count::from(10u8).pow(power).into()
}

fn rounded(number: &Ratio<Count>, places: u32) -> String {
    let digits =
        format!("{:01$}", (number * ten_to(places)).round().to_integer(), places as usize + 1);
    let (units, decimals) = digits.split_at(digits.len() - places as usize);
    if places == 0 { units.to_owned() } else { format!("{units}.{decimals}") }
}

fn exact_decimal(number: &Ratio<Count>) -> Option<String> {
    (0..=3)
        .find(|&places| (number * ten_to(places)).is_integer())
        .map(|places| rounded(number, places))
}

/// `0.5`, or `1/3` where no short decimal is exact.
pub(crate) fn decimal_or_fraction(number: &Ratio<Count>) -> String {
    exact_decimal(number).unwrap_or_else(|| number.to_string())
}

/// As a spec could write it.
impl std::fmt::Display for Spoken {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let part = |TimePart { amount, power, unit }: &TimePart| match power {
            0 => format!("{amount} {}", unit.plural()),
            _ => format!("{amount} × 10^{power} {}", unit.plural()),
        };
        let about = if self.about { "about " } else { "" };
        write!(f, "{about}{}", Vec::from_iter(self.parts.iter().map(part)).join(" "))
    }
}

impl Spoken {
    /// In the unit asked for. With none: in years from a year up, and else in days, hours, minutes
    /// and seconds.
    pub(crate) fn of(seconds: &Seconds, unit: Option<Unit>) -> Self {
        if let Some(unit) = unit.or((*seconds >= Unit::Year.seconds()).then_some(Unit::Year)) {
            return Self::in_unit(seconds, unit);
        }
        // Rounding first keeps 59.97 seconds from becoming "60.0 seconds" after the minutes.
        let about = exact_decimal(seconds).is_none();
        let long = *seconds >= Unit::Second.seconds();
        let mut left =
            if about && long { (seconds * ten_to(1)).round() / ten_to(1) } else { seconds.clone() };
        let mut parts = Vec::new();
        for unit in [Unit::Day, Unit::Hour, Unit::Minute] {
            let whole = (&left / unit.seconds()).trunc();
            left -= &whole * unit.seconds();
            parts.extend((!whole.is_zero()).then(|| TimePart {
                amount: whole.to_string(),
                power: 0,
                unit,
            }));
        }
        if parts.is_empty() || !left.is_zero() {
            parts.extend(Self::in_unit(&left, Unit::Second).parts);
        }
        Self { about, parts }
    }

    /// Whether an exact time could be rounded to this.
    pub(crate) fn is_rounding_of(&self, exact: &Seconds) -> bool {
        TypedTime::parse(&self.to_string(), None).is_ok_and(|typed| typed.matches(exact))
    }

    fn in_unit(seconds: &Seconds, unit: Unit) -> Self {
        let number = seconds / unit.seconds();
        let magnitude = number.round().to_integer().to_string().len() as u32 - 1;
        let power = match magnitude {
            _ if unit != Unit::Year || magnitude < NAMED_POWERS.start => 0,
            _ if NAMED_POWERS.contains(&magnitude) => magnitude / 3 * 3,
            _ => magnitude,
        };
        let number = number / ten_to(power);
        let exact = exact_decimal(&number);
        let about = exact.is_none();
        // One decimal place, or as many as give three significant figures.
        let places = || (1..).find(|&places| &number * ten_to(places) >= ten_to(2)).unwrap_or(1);
        let amount = exact.unwrap_or_else(|| rounded(&number, places()));
        Self { about, parts: vec![TimePart { amount, power, unit }] }
    }
}
