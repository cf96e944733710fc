//! Choices, made at random from a seed, or in every possible way.
//!
//! Teachers reprint from a seed years later, so nothing here may change what it gives. That is why
//! it rests on SHA-256 and not on a library's sampling.

use num_traits::{One, ToPrimitive};
use sha2::{Digest, Sha256};

use crate::hanoi::Count;
use crate::input::read::Between;

/// The source of every choice in a draw. The same drawing code samples with [`Dice`] and lists
/// every possibility with [`each_outcome`].
pub(crate) trait Choose {
    /// A number from 0 to `limit` − 1. The limit is at least 1.
    fn below(&mut self, limit: &Count) -> Count;

    fn index(&mut self, length: usize) -> usize {
        self.below(&length.into()).to_usize().unwrap_or_default()
    }

    fn between(&mut self, range: &Between) -> Count {
        &range.low + self.below(&(&range.high - &range.low + 1u8))
    }

    /// From a range that is known to hold only small numbers.
    fn small(&mut self, range: &Between) -> usize {
        self.between(range).to_usize().unwrap_or(usize::MAX)
    }
}

/// SHA-256 in counter mode, keyed by a list of names.
#[derive(Clone)]
pub(crate) struct Dice {
    key: Sha256,
    rolls: u64,
}

impl Dice {
    pub(crate) fn new(names: &[&str]) -> Self {
        let mut key = Sha256::new();
        for name in names {
            // The length keeps ["ab", "c"] apart from ["a", "bc"].
            key.update((name.len() as u64).to_be_bytes());
            key.update(name);
        }
        Self { key, rolls: 0 }
    }
}

impl Choose for Dice {
    fn below(&mut self, limit: &Count) -> Count {
        if limit.is_one() {
            return Count::ZERO;
        }
        // With 64 bits to spare, the remainder's bias is under one part in 2⁶⁴.
        let mut bytes = Vec::new();
        while (bytes.len() as u64) * 8 < limit.bits() + 64 {
            bytes.extend(self.key.clone().chain_update(self.rolls.to_be_bytes()).finalize());
            self.rolls += 1;
        }
        Count::from_bytes_be(&bytes) % limit
    }
}

/// Repeats the choices of the previous run, with the last one that can be raised one higher.
#[derive(Default)]
struct Odometer {
    /// Each choice, and its limit.
    wheels: Vec<(Count, Count)>,
    used: usize,
}

impl Choose for Odometer {
    fn below(&mut self, limit: &Count) -> Count {
        if self.used == self.wheels.len() {
            self.wheels.push((Count::ZERO, limit.clone()));
        }
        self.used += 1;
        self.wheels[self.used - 1].0.clone()
    }
}

/// What `draw` gives for each way that its choices could go.
pub(crate) fn each_outcome<T>(
    mut draw: impl FnMut(&mut dyn Choose) -> T,
) -> impl Iterator<Item = T> {
    let mut next = Some(Odometer::default());
    std::iter::from_fn(move || {
        let mut odometer = next.take()?;
        let outcome = draw(&mut odometer);
        odometer.used = 0;
        while let Some((choice, limit)) = odometer.wheels.pop() {
            if &choice + 1u8 < limit {
                odometer.wheels.push((choice + 1u8, limit));
                next = Some(odometer);
                break;
            }
        }
        Some(outcome)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dice_roll_as_they_always_have() {
        // Worked out apart from this code, with Python's hashlib.
        let mut dice = Dice::new(&["1", "version 1"]);
        assert_eq!(
            [dice.index(6), dice.index(1), dice.index(1000), dice.index(1000)],
            [0, 0, 933, 389]
        );
        assert_eq!(
            dice.below(&Count::from(3u8).pow(150)).to_string(),
            "233798071261235595513408372893944841267854180079125193743343739977052340"
        );
    }

    #[test]
    fn every_outcome_comes_once_even_when_choices_depend_on_earlier_ones() {
        let outcomes = each_outcome(|chance| {
            let first = chance.index(3);
            (first, chance.index(first + 1))
        });
        assert_eq!(Vec::from_iter(outcomes), [(0, 0), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2)]);
    }
}
