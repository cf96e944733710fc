//! A number of marks, which a teacher may give in halves.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize, Serializer};

use crate::diagnostic::english::counted;
use crate::diagnostic::{Outcome, Problem};
use crate::input::read::plain;

const HUNDREDTHS: u64 = 100;
const UNITS: [&str; 5] = ["marks", "mark", "points", "point", "pts"];

/// In hundredths of a mark, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub(crate) struct Score(u64);

impl Score {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn whole(marks: usize) -> Self {
        Self(marks as u64 * HUNDREDTHS)
    }

    /// Reads `2`, `1.5`, `1,5`, `1½`, `2/3` or `2 marks`.
    pub(crate) fn read(typed: &str, out_of: usize) -> Outcome<Self> {
        let unread = || {
            Problem::new(format!("“{typed}” is not a score"))
                .hint(format!("give a number from 0 to {out_of}, or nothing"))
        };
        let lower = plain(typed).replace(',', ".").replace('½', ".5");
        let lower =
            UNITS.iter().fold(&*lower, |it, unit| it.trim_end_matches(unit)).replace(" .", ".");
        let (given, whole) = lower.split_once('/').unwrap_or((&lower, ""));
        let is_plain = given.trim().bytes().all(|it| it.is_ascii_digit() || it == b'.');
        if !is_plain || (!whole.is_empty() && whole.trim().parse() != Ok(out_of)) {
            return Err(unread());
        }
        let number = given.trim().parse::<f64>().map_err(|_| unread())?;
        Self::try_from(number).map_err(|_| unread())?.within(out_of)
    }

    pub(super) fn within(self, out_of: usize) -> Outcome<Self> {
        if self <= Self::whole(out_of) {
            return Ok(self);
        }
        let worth = counted(out_of, "mark");
        Err(Problem::new(format!("a score of {self} is too many for a question worth {worth}"))
            .hint(format!("give a number from 0 to {out_of}, or nothing")))
    }

    /// Without any part of a mark.
    pub(super) fn floor(self) -> usize {
        (self.0 / HUNDREDTHS) as usize
    }

    /// To the nearest whole number. Nothing is a share of no marks.
    pub(crate) fn percent_of(self, out_of: usize) -> Option<usize> {
        let out_of = out_of as u64;
        (2 * self.0 + out_of).checked_div(2 * out_of).map(|percent| percent as usize)
    }

    /// Shared among so many, to a tenth of a mark.
    pub(crate) fn shared(self, among: usize) -> Self {
        let tenth = among.max(1) as u64 * HUNDREDTHS / 10;
        Self((self.0 + tenth / 2) / tenth * (HUNDREDTHS / 10))
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        score.0 as Self / HUNDREDTHS as Self
    }
}

impl TryFrom<f64> for Score {
    type Error = &'static str;

    fn try_from(marks: f64) -> Result<Self, Self::Error> {
        let is_possible = (0.0..=f64::from(u32::MAX)).contains(&marks);
        let score = Self((marks * HUNDREDTHS as f64).round() as u64);
        is_possible.then_some(score).ok_or("a score is a number from 0 up")
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        Self(scores.map(|score| score.0).sum())
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

/// A whole number has no point.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % HUNDREDTHS {
            0 => serializer.serialize_u64(self.0 / HUNDREDTHS),
            _ => serializer.serialize_f64((*self).into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Score;

    #[test]
    fn a_score_is_read_as_teachers_write_it() {
        for (typed, shown) in [
            ("2", "2"),
            ("2.0", "2"),
            ("0", "0"),
            ("1,5", "1.5"),
            ("½", "0.5"),
            ("1 ½", "1.5"),
            ("2 / 3", "2"),
            ("1 mark", "1"),
            ("0.25", "0.25"),
            ("١٫٥", "1.5"),
            ("2 points", "2"),
        ] {
            let score = Score::read(typed, 3).unwrap();
            assert_eq!([score.to_string(), serde_json::to_string(&score).unwrap()], [shown; 2]);
        }
        for typed in ["3.5", "-1", "1/2", "yes", "inf", "1e0", ".", "2026-03-02", "02/03/26"] {
            assert!(Score::read(typed, 3).is_err(), "{typed}");
        }
    }

    #[test]
    fn shares_are_rounded_to_the_nearest() {
        assert_eq!(Score::whole(2).percent_of(3), Some(67));
        assert_eq!(Score::ZERO.percent_of(0), None);
        assert_eq!(Score::whole(20).shared(3).to_string(), "6.7");
    }
}
