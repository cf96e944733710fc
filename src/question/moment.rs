//! Picking one move of a solution by its number.

use crate::diagnostic::Outcome;
use crate::diagnostic::Problem;
use crate::diagnostic::english::{counted, grouped};
use crate::hanoi::Count;
use crate::input::read::{Between, MoveNumber, OrRandom};
use crate::question::chance::Choose;

pub(crate) type MoveKey = OrRandom<MoveNumber>;

pub(crate) fn is_random(key: &MoveKey) -> bool {
    !matches!(key, OrRandom::Given(MoveNumber(range)) if !range.is_random())
}

pub(crate) fn describe(key: &MoveKey) -> String {
    key.describe(|MoveNumber(range)| range.to_string())
}

/// A move from `first` to `length`.
pub(crate) fn draw(
    key: &MoveKey,
    first: u8,
    length: &Count,
    chance: &mut dyn Choose,
) -> Outcome<Count> {
    let whole = Between { low: first.into(), high: length.clone() };
    let range = if let OrRandom::Given(MoveNumber(range)) = key { range } else { &whole };
    let within = Between {
        low: range.low.clone().max(whole.low.clone()),
        high: range.high.clone().min(whole.high.clone()),
    };
    if within.low > within.high {
        let message = format!(
            "there is no move {}: the shortest solution has {}",
            grouped(&range.low),
            counted(length.clone(), "move")
        );
        return Err(Problem::new(message)
            .hint(format!("ask about a move from {first} to {}", grouped(length))));
    }
    Ok(chance.between(&within))
}
