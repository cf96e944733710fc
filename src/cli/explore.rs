//! `worksheet explore`.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use worksheet::Census;

use super::computer::Computer;
use super::inputs::Inputs;
use super::options::{Limit, number};
use super::{Result, terminal};

const EXAMPLES: &str = "\
Examples:
  worksheet explore --discs 5
  worksheet explore --discs 15 --pegs 4 --search-limit 1,073,741,824";

/// Search every position from the tower on A, and count them by distance
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Explore {
    /// How many discs
    #[arg(long, alias = "disks", value_name = "N", value_parser = number::<1, { Census::MOST_DISCS }>)]
    discs: usize,
    /// How many pegs, 3 to 6
    #[arg(long, value_name = "P", default_value = "3", value_parser = number::<3, 6>)]
    pegs: usize,
    /// Where a disc may go
    #[arg(long, value_name = "classic|adjacent|cyclic", default_value = "classic")]
    rules: String,
    #[command(flatten)]
    limit: Limit,
    /// Print JSON in place of a chart
    #[arg(long)]
    json: bool,
}

impl Explore {
    pub(super) fn run(&self) -> Result<()> {
        let host = Arc::new(Computer::new(Path::new("."), &Inputs::default()));
        let census = Census::take(self.discs, self.pegs, &self.rules, &self.limit.options(), host)?;
        terminal::print(if self.json { census.to_json() } else { census.to_string() })
    }
}
