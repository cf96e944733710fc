//! Every position of a game, counted by its distance from the start.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use crate::diagnostic::english::{counted, grouped};
use crate::diagnostic::{Problem, Result};
use crate::generate::Options;
use crate::hanoi::solve::LayerCounts;
use crate::hanoi::{MAX_DISCS, Rules, Variant};
use crate::host::Host;
use crate::input::read::Word;

/// Distances share a row when there are more of them than this.
const MOST_ROWS: usize = 32;
const LONGEST_BAR: u64 = 44;

/// How many positions lie at each distance from the tower on peg A. It prints as a chart.
#[derive(Debug)]
pub struct Census {
    variant: Variant,
    discs: usize,
    counts: LayerCounts,
}

#[derive(Serialize)]
struct Report<'a> {
    positions: String,
    radius: usize,
    distance: usize,
    layers: &'a [u64],
}

fn check(number: usize, noun: &str, allowed: RangeInclusive<usize>) -> Result<()> {
    let hint = format!("use from {} to {}", allowed.start(), allowed.end());
    let problem = Problem::new(format!("a game cannot have {}", counted(number, noun))).hint(hint);
    if allowed.contains(&number) { Ok(()) } else { Err(problem.into()) }
}

impl Census {
    /// The most discs in any game.
    pub const MOST_DISCS: usize = MAX_DISCS;

    /// Searches every position. `rules` is as in a spec, and of the options only the search limit
    /// matters.
    ///
    /// # Errors
    ///
    /// There is no such game, or it is beyond the search limit or the memory budget.
    pub fn take(
        discs: usize,
        pegs: usize,
        rules: &str,
        options: &Options,
        host: Arc<dyn Host>,
    ) -> Result<Self> {
        check(discs, "disc", 1..=MAX_DISCS)?;
        check(pegs, "peg", Variant::PEG_COUNTS)?;
        let variant = Variant { pegs, rules: Rules::from_word(rules)? };
        Ok(Self { variant, discs, counts: options.solver(host).count_layers(variant, discs)? })
    }

    /// The counts, as `worksheet explore --json` prints them.
    pub fn to_json(&self) -> String {
        let report = Report {
            positions: self.counts.positions().to_string(),
            radius: self.counts.radius(),
            distance: self.counts.distance,
            layers: &self.counts.layers,
        };
        serde_json::to_string(&report).expect("numbers and a string always make JSON") + "\n"
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { variant, counts: census, .. } = self;
        let span = census.layers.len().div_ceil(MOST_ROWS);
        let row = |(index, layers): (usize, &[u64])| {
            let (first, last) = (
                grouped(&(index * span).into()),
                grouped(&(index * span + layers.len() - 1).into()),
            );
            (
                if first == last { first } else { format!("{first}–{last}") },
                layers.iter().sum::<u64>(),
            )
        };
        let rows = Vec::from_iter(census.layers.chunks(span).enumerate().map(row));
        let largest = rows.iter().map(|row| row.1).max().unwrap_or(1);
        let left = rows.iter().map(|row| row.0.chars().count()).fold("Moves".len(), usize::max);
        let middle = grouped(&largest.into()).len().max("Positions".len());
        let line = |(moves, count): &(String, u64)| {
            format!(
                "{moves:>left$}  {:>middle$}  {}\n",
                grouped(&(*count).into()),
                "█".repeat((count * LONGEST_BAR).div_ceil(largest) as usize)
            )
        };
        write!(
            f,
            "{} on {} pegs, {} rules: {}\n\n{:>left$}  {:>middle$}\n{}\nThe tower moves from A to \
             {} in {}. The farthest position is {} away.\n",
            counted(self.discs, "disc"),
            variant.pegs,
            variant.rules.name(),
            counted(census.positions(), "position"),
            "Moves",
            "Positions",
            String::from_iter(rows.iter().map(line)),
            variant.last_peg(),
            counted(census.distance, "move"),
            counted(census.radius(), "move"),
        )
    }
}
