//! `worksheet explore`.

use clap::Args;
use serde::Serialize;

use super::options::{Limit, number, word};
use super::terminal;
use crate::diagnostic::english::{counted, grouped};
use crate::diagnostic::{Problem, Result};
use crate::hanoi::solve::Census;
use crate::hanoi::{MAX_DISCS, Rules, Variant};

/// Distances share a row when there are more of them than this.
const MOST_ROWS: usize = 32;
const LONGEST_BAR: u64 = 44;

const EXAMPLES: &str = "\
Examples:
  worksheet explore --discs 5
  worksheet explore --discs 15 --pegs 4 --search-limit 1,073,741,824";

/// Search every position from the tower on A, and count them by distance
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Explore {
    /// How many discs
    #[arg(long, alias = "disks", value_name = "N", value_parser = number::<1, MAX_DISCS>)]
    discs: usize,
    /// How many pegs, 3 to 6
    #[arg(long, value_name = "P", default_value = "3", value_parser = number::<3, 6>)]
    pegs: usize,
    /// Where a disc may go
    #[arg(long, value_name = "classic|adjacent|cyclic", default_value = "classic")]
    #[arg(value_parser = word::<Rules>)]
    rules: Rules,
    #[command(flatten)]
    limit: Limit,
    /// Print JSON in place of a chart
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    positions: String,
    radius: usize,
    distance: usize,
    layers: &'a [u64],
}

impl Explore {
    pub(super) fn run(&self) -> Result<()> {
        let variant = Variant { pegs: self.pegs, rules: self.rules };
        let census = self.limit.solver().census(variant, self.discs)?;
        if !self.json {
            return terminal::print(self.chart(variant, &census));
        }
        let report = Report {
            positions: census.positions().to_string(),
            radius: census.radius(),
            distance: census.distance,
            layers: &census.layers,
        };
        terminal::print(
            serde_json::to_string(&report).map_err(|error| Problem::new(error.to_string()))? + "\n",
        )
    }

    fn chart(&self, variant: Variant, census: &Census) -> String {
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
        format!(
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
