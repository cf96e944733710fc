//! `worksheet solve`.

use std::path::PathBuf;

use clap::Args;

use super::inputs::Inputs;
use super::options::{ClassList, Draws};
use super::{Result, terminal};

/// Print the answers
#[derive(Args)]
#[command(after_help = "Examples:\n  worksheet solve set1.yaml\n  worksheet solve quiz.yaml \
                        --versions 3 --json")]
pub(super) struct Solve {
    /// The spec to solve
    spec: PathBuf,
    /// Print JSON, as in a file of saved answers
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    draws: Draws,
    #[command(flatten)]
    class: ClassList,
}

impl Solve {
    pub(super) fn run(&self) -> Result<()> {
        let inputs = Inputs::default();
        let options = self.class.apply_to(self.draws.options(&inputs)?, &inputs)?;
        let workbook = inputs.workbook(&self.spec, &options)?;
        terminal::warn(workbook.problems());
        workbook.likeness().into_iter().for_each(terminal::say);
        if self.json {
            return terminal::print(workbook.answers_json()?);
        }
        terminal::print(workbook.answers_text()?)?;
        terminal::say(format_args!("{}.", workbook.how_checked()));
        Ok(())
    }
}
