//! Answers, wrong answers and workings.

use serde_json::{Value as Json, json};

use super::{Claim, facts};
use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::hanoi::{Count, Disc, Move, Peg, Position, Step};
use crate::input::read::json_number;
use crate::locale::Phrasebook;
use crate::question::time::{Seconds, Spoken, Unit};

/// An answer, or one part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(Count),
    /// In place of a move's number.
    Never,
    Move(Move),
    Verdict(bool),
    Position(Position),
    /// With the unit to say it in, if the question names one.
    Time(Seconds, Option<Unit>),
}

impl Value {
    pub(crate) fn number(number: impl Into<Count>) -> Self {
        Self::Number(number.into())
    }

    pub(crate) fn disc(disc: Disc) -> Self {
        Self::number(disc.number())
    }

    /// Its entries in the JSON's `answers`.
    pub(crate) fn strings(&self) -> Vec<String> {
        vec![match self {
            Self::Position(position) => {
                return position.pegs().iter().map(Peg::to_string).collect();
            }
            Self::Number(number) => number.to_string(),
            Self::Never => "never".to_owned(),
            Self::Move(way) => way.to_string(),
            Self::Verdict(allowed) => if *allowed { "yes" } else { "no" }.to_owned(),
            Self::Time(seconds, _) => seconds.to_string(),
        }]
    }

    /// Whether they are equal, or one as printed is a rounding of the other.
    pub(crate) fn could_be_taken_for(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Time(mine, unit), Self::Time(theirs, _)) => {
                Spoken::of(mine, *unit).is_rounding_of(theirs)
                    || Spoken::of(theirs, *unit).is_rounding_of(mine)
            }
            _ => self == other,
        }
    }

    /// As an option of a multiple-choice question.
    pub(crate) fn as_option(&self, phrasebook: &Phrasebook) -> Outcome<Text> {
        phrasebook.with(&json!({ "option": self.facts() })).text("values.md#option")
    }

    /// For templates.
    pub(crate) fn facts(&self) -> Json {
        let (kind, value) = match self {
            Self::Number(number) => ("number", json_number(number)),
            Self::Never => ("never", Json::Null),
            Self::Move(way) => ("move", json!(way)),
            Self::Verdict(allowed) => ("verdict", json!(allowed)),
            Self::Position(position) => ("position", facts::position(position)),
            Self::Time(seconds, unit) => ("time", json!(Spoken::of(seconds, *unit))),
        };
        json!({ "type": kind, "value": value })
    }
}

/// What counts as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Accept {
    /// Every value, in order.
    All,
    /// Any one of the values.
    AnyOne,
    /// The values are a route, and any as short will do.
    AnyShortestRoute,
}

pub(crate) struct Solution {
    pub(crate) values: Vec<Value>,
    pub(crate) accept: Accept,
    /// How many shortest routes there are, where that is known and means something.
    pub(crate) routes: Option<Count>,
    /// What would give this answer away.
    pub(crate) asks: Vec<Claim>,
    /// How many moves the pupil has to play or write out, if that is the work.
    pub(crate) writing: Option<Count>,
}

impl Solution {
    pub(crate) fn new(values: Vec<Value>, routes: Option<Count>, asks: Vec<Claim>) -> Self {
        Self { values, accept: Accept::All, routes, asks, writing: None }
    }

    pub(crate) fn answers(&self) -> Vec<String> {
        self.values.iter().flat_map(Value::strings).collect()
    }
}

/// An error that pupils make, by the name of its part in the `errors.md` template, and the answer
/// that it leads to.
pub(crate) type Misstep = (&'static str, Value);

/// What a worked solution is made from.
pub(crate) struct Working {
    pub(crate) facts: Json,
    pub(crate) exhibit: Option<Exhibit>,
}

/// What a worked solution or a panel shows beside its words.
pub(crate) enum Exhibit {
    Route(Vec<Step>),
    /// Positions, each with the name of its caption in the `pictures.md` template.
    Positions(Vec<(&'static str, Position)>),
}
