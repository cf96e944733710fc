//! `worksheet solve`.

use std::path::PathBuf;

use clap::Args;

use super::inputs::Inputs;
use super::options::{ClassList, Draws};
use super::{summary, terminal};
use crate::compose::answers::{Answered, Answers, Version};
use crate::diagnostic::Result;
use crate::generate::draw::DrawnSheet;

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
        let setup =
            self.class.apply_to(self.draws.setup(&self.draws.solver(), &inputs)?, &inputs)?;
        let set = inputs.set(&self.spec, &setup)?;
        terminal::warn(&set.warnings);
        summary::likeness(&set).into_iter().for_each(terminal::say);
        let answers = Answers::of(&set)?;
        if self.json {
            return terminal::print(answers.to_json());
        }
        let composed = |(version, sheet): (&Version, &DrawnSheet)| {
            let whose = if set.sheets.len() > 1 || version.student.is_some() {
                format!(", {}", sheet.recipient.full_name())
            } else {
                String::new()
            };
            let line = |puzzle: &Answered| {
                let letter =
                    puzzle.correct.map(|letter| format!("({letter}) ")).unwrap_or_default();
                format!("{:>3}. {:<16} {letter}{}\n", puzzle.number, puzzle.kind, puzzle.text)
            };
            format!(
                "{}{whose} (code {})\n{}",
                answers.title,
                version.code,
                String::from_iter(version.puzzles.iter().map(line))
            )
        };
        terminal::print(
            Vec::from_iter(answers.versions.iter().zip(&set.sheets).map(composed)).join("\n"),
        )?;
        terminal::say(format_args!("{}.", summary::how_checked(&set)));
        Ok(())
    }
}
