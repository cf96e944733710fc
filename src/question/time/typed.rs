//! A time as a teacher or a pupil types it.

use num_rational::Ratio;
use num_traits::{One, Zero};

use super::spoken::TimePart;
use super::{Numeral, Seconds, Spoken, Unit, rounds_to, ten_to};
use crate::diagnostic::{Problem, Result};
use crate::hanoi::Count;
use crate::input::read::{Control, Read, Word, fraction, scalar};
use crate::input::yaml::Node;

const FILLERS: [&str; 7] =
    ["about", "roughly", "approximately", "approx", "around", "and", "nearly"];
const SCALES: [(&str, u32); 4] =
    [("thousand", 3), ("million", 6), ("billion", 9), ("trillion", 12)];
const LONGEST: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct TypedTime {
    parts: Vec<(Numeral, Unit)>,
    /// What the last digit is worth.
    precision: Seconds,
}

/// Splits where letters meet digits, so that `17min3s` reads as `17 min 3 s` does.
fn tokens(typed: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let compact: String =
        typed.to_lowercase().replace(['×', '*', '·', '⋅'], "x").replace(['~', '≈'], "");
    let mut in_word = None;
    for letter in compact.chars() {
        let is_letter = letter.is_alphabetic();
        match tokens.last_mut().filter(|_| in_word == Some(is_letter)) {
            Some(token) => token.push(letter),
            None => tokens.push(letter.into()),
        }
        in_word = Some(is_letter);
    }
    let trimmed = tokens.iter().map(|token| {
        token
            .trim_start_matches([' ', ','])
            .trim_start_matches(". ")
            .trim_end_matches([' ', ',', '.'])
    });
    trimmed
        .filter(|token| !token.is_empty() && !FILLERS.contains(token))
        .map(str::to_owned)
        .collect()
}

impl TypedTime {
    /// Reads `17 minutes 3 seconds`, `17 min 3 s`, `17:03` or `584.5 billion years`. A number alone
    /// is in the `bare` unit, if there is one.
    pub(crate) fn parse(typed: &str, bare: Option<Unit>) -> Result<Self, Problem> {
        let read =
            || if typed.contains(':') { Self::clock(typed) } else { Self::in_words(typed, bare) };
        (typed.len() <= LONGEST).then(read).flatten().ok_or_else(|| {
            Problem::new(format!("`{typed}` is not a length of time"))
                .hint("write it like `1 hour` or `17 minutes 3 seconds`")
        })
    }

    fn clock(typed: &str) -> Option<Self> {
        let numbers = typed.split(':').map(fraction).collect::<Option<Vec<_>>>()?;
        let units =
            [Unit::Hour, Unit::Minute, Unit::Second].get(3usize.checked_sub(numbers.len())?..)?;
        let in_range = numbers[1..].iter().all(|(number, _)| *number < Unit::Minute.seconds());
        let precision = numbers.last().filter(|_| in_range)?.1.clone();
        Some(Self {
            parts: numbers
                .into_iter()
                .map(|(number, precision)| Numeral::as_typed(number, &precision))
                .zip(units.iter().copied())
                .collect(),
            precision,
        })
    }

    fn in_words(typed: &str, bare: Option<Unit>) -> Option<Self> {
        let tokens = tokens(typed);
        let (mut rest, mut parts, mut precision) =
            (&Vec::from_iter(tokens.iter().map(String::as_str))[..], Vec::new(), Ratio::zero());
        while let [number, after @ ..] = rest {
            let (number, last_digit) = fraction(number)?;
            let (power, after) = match after {
                ["x", power, after @ ..] => {
                    (power.strip_prefix("10^")?.parse::<u8>().ok()?.into(), after)
                }
                [word, further @ ..] => SCALES
                    .iter()
                    .find(|scale| scale.0 == *word)
                    .map_or((0, after), |scale| (scale.1, further)),
                [] => (0, after),
            };
            let unit = match after.first() {
                Some(word) => Unit::unlisted(word)?,
                None => bare.filter(|_| parts.is_empty())?,
            };
            let scale = Count::from(10u8).pow(power);
            precision = &last_digit * &scale * unit.seconds();
            parts.push((Numeral::as_typed(number * scale, &last_digit), unit));
            rest = after.get(1..).unwrap_or_default();
        }
        (!parts.is_empty()).then_some(Self { parts, precision })
    }

    pub(crate) fn seconds(&self) -> Seconds {
        self.parts.iter().map(|(amount, unit)| amount.value() * unit.seconds()).sum()
    }

    /// Whether an exact time rounds to this one.
    pub(crate) fn matches(&self, exact: &Seconds) -> bool {
        rounds_to(exact, &self.seconds(), &self.precision)
    }

    /// Whether an exact time rounds to this one in steps no longer than `most`. Noughts at the end
    /// say nothing of precision, as they may fill out a large number or be lost by a spreadsheet.
    pub(super) fn is_rounding_within(&self, exact: &Seconds, most: &Seconds) -> bool {
        let Some((amount, unit)) = self.parts.last().filter(|_| !self.precision.is_zero()) else {
            return false;
        };
        let (last, ten) = (amount.value() * unit.seconds(), Count::from(10u8));
        let mut step = self.precision.clone();
        while step < *most && (&last / &step / &ten).is_integer() {
            step *= &ten;
        }
        while step > *most {
            step /= &ten;
        }
        rounds_to(exact, &self.seconds(), &step)
    }

    /// As if it were in millions, billions or another power of ten.
    pub(crate) fn scaled(&self, power: u32) -> Self {
        let scale = ten_to(power);
        let part =
            |(amount, unit): &(Numeral, Unit)| (Numeral::exact(&(amount.value() * &scale)), *unit);
        Self { parts: self.parts.iter().map(part).collect(), precision: &self.precision * &scale }
    }

    /// The English for a power of ten, such as "billion".
    pub(crate) fn scale_word(power: u32) -> Option<&'static str> {
        SCALES.iter().find(|scale| scale.1 == power).map(|scale| scale.0)
    }

    /// Whether it is one amount that is not whole.
    pub(crate) fn is_one_decimal(&self) -> bool {
        matches!(&self.parts[..], [(amount, _)] if !amount.value().is_integer())
    }

    /// In the teacher's own units.
    pub(crate) fn spoken(&self) -> Spoken {
        let part = |(amount, unit): &(Numeral, Unit)| TimePart {
            amount: amount.plainest(),
            power: 0,
            unit: *unit,
        };
        Spoken { about: false, parts: self.parts.iter().map(part).collect() }
    }

    /// As a spec writes it, with each amount as it was typed.
    pub(crate) fn as_typed(&self) -> String {
        self.written(Numeral::plainest)
    }

    fn written(&self, numeral: impl Fn(&Numeral) -> Numeral) -> String {
        let part = |(amount, unit): &(Numeral, Unit)| {
            let unit = unit.spellings()[usize::from(amount.value().is_one())];
            format!("{} {unit}", numeral(amount))
        };
        Vec::from_iter(self.parts.iter().map(part)).join(" ")
    }
}

/// As a spec writes it. A sheet's code is made from this, so it is frozen.
impl std::fmt::Display for TypedTime {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.written(|amount| Numeral::exact(&amount.value())))
    }
}

impl Read for TypedTime {
    fn read(node: &Node) -> Result<Self> {
        Ok(Self::parse(scalar(node)?, None)?)
    }

    fn control() -> Control {
        Control::Time
    }

    fn meaning(&self) -> Option<String> {
        Some(self.as_typed())
    }
}
