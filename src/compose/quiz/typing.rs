//! The ways in which a pupil may type a right answer.
//!
//! Whole numbers are matched as text. Compared as numbers, long ones would lose their last digits,
//! and Moodle would object to the comma in 1,023.

use num_rational::Ratio;
use num_traits::One;
use serde::Serialize;

use crate::diagnostic::english::in_threes;
use crate::document::quiz::Target;
use crate::hanoi::{Count, Move};
use crate::locale::Language;
use crate::question::time::{Seconds, Spoken, Unit};

/// What may stand between a move's two pegs. A route may use those that have no space.
const ARROWS: [&str; 9] = ["", ">", "->", "→", "-", " ", " > ", " -> ", " → "];
const BETWEEN_MOVES: [&str; 3] = [" ", ", ", ","];
/// From here up, a float has too few digits left for the decimals.
const FLOAT_LIMIT: u32 = 1_000_000_000;
/// Canvas keeps four decimal places of a number, and a target needs two more than were asked for.
const MOST_FLOAT_PLACES: u32 = 2;

/// `digits` may have a point.
pub(super) fn number(digits: &str, language: &Language) -> Vec<String> {
    let (units, decimals) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let own_decimals = language.number(decimals);
    vec![
        digits.to_owned(),
        language.number(digits),
        format!("{units}{own_decimals}"),
        in_threes(units, " ") + &own_decimals,
    ]
}

pub(super) fn one_move(way: Move) -> Vec<String> {
    ARROWS.map(|arrow| format!("{}{arrow}{}", way.from, way.to)).into()
}

pub(super) fn route(moves: &[Move]) -> Vec<String> {
    let written = |arrow: &str| {
        let moves =
            Vec::from_iter(moves.iter().map(|way| format!("{}{arrow}{}", way.from, way.to)));
        BETWEEN_MOVES.map(|between| moves.join(between))
    };
    ARROWS.into_iter().filter(|arrow| !arrow.contains(' ')).flat_map(written).collect()
}

/// So many of a unit of time, or of 10^`power` of it.
#[derive(Serialize)]
pub(super) struct Amount {
    #[serde(skip)]
    exact: Ratio<Count>,
    #[serde(skip)]
    places_in_key: u32,
    /// The fewest decimal places that will do.
    places: u32,
    power: u32,
    unit: Unit,
}

fn ten_to(power: u32) -> Ratio<Count> {
    Count::from(10u8).pow(power).into()
}

fn rounded(number: &Ratio<Count>, places: u32) -> Ratio<Count> {
    (number * ten_to(places)).round() / ten_to(places)
}

fn decimal(number: &Ratio<Count>, places: u32) -> String {
    let scaled = (number * ten_to(places)).round().to_integer();
    let digits = format!("{scaled:00$}", places as usize + 1);
    let (units, decimals) = digits.split_at(digits.len() - places as usize);
    format!("{units}.{decimals}")
}

fn shortest(decimal: &str) -> String {
    decimal.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A time in the units that the key gives it in. All but the last are whole.
pub(super) fn amounts(seconds: &Seconds, unit: Option<Unit>) -> Vec<Amount> {
    let (parts, mut left, mut amounts) = (Spoken::of(seconds, unit).parts, seconds.clone(), vec![]);
    for (index, part) in parts.iter().enumerate() {
        let size = part.unit.seconds() * ten_to(part.power);
        let mut exact = &left / &size;
        if index + 1 < parts.len() {
            exact = exact.trunc();
            left -= &exact * size;
        }
        let places_in_key = part.amount.split('.').nth(1).map_or(0, str::len) as u32;
        // One place would make a fraction of a second into nothing.
        let is_brief = part.unit == Unit::Second && *seconds < Seconds::one();
        let places = if is_brief { places_in_key } else { 1 };
        amounts.push(Amount { exact, places_in_key, places, power: part.power, unit: part.unit });
    }
    amounts
}

impl Amount {
    /// Rounded as asked, or more finely.
    pub(super) fn typed(&self, language: &Language) -> Vec<String> {
        let finest = if self.exact.is_integer() { self.places } else { self.places + 2 };
        let places = self.places..=finest.max(self.places_in_key);
        let decimals = places.map(|places| decimal(&self.exact, places));
        let digits = decimals.flat_map(|decimal| [shortest(&decimal), decimal]);
        digits.flat_map(|digits| number(&digits, language)).collect()
    }

    /// The same as ranges, which take any number of places, unless it is better matched as text.
    pub(super) fn targets(&self) -> Option<Vec<Target>> {
        let next_place = ten_to(self.places + 1).recip();
        let suits = !self.exact.is_integer()
            && (next_place.clone()..Count::from(FLOAT_LIMIT).into()).contains(&self.exact)
            && self.places <= MOST_FLOAT_PLACES;
        let written = |number: &Ratio<Count>| shortest(&decimal(number, self.places + 2));
        let target = |value: Ratio<Count>, margin: Ratio<Count>| Target {
            value: written(&value),
            margin: written(&margin),
            bounds: [&value - &margin, &value + &margin].map(|end| written(&end)),
        };
        // Over a half, so that no finer rounding lies on an edge, where a float could fall off.
        let margin = next_place * Ratio::new(6u8.into(), 10u8.into());
        suits.then(|| {
            vec![
                target(rounded(&self.exact, self.places), Count::ZERO.into()),
                target(rounded(&self.exact, self.places + 2), margin),
            ]
        })
    }
}
