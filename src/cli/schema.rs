//! `worksheet schema`.

use std::path::PathBuf;

use clap::Args;
use worksheet::Problem;

use super::inputs::has_extension;
use super::{Result, staging, terminal};

/// Give the JSON Schema of a spec, with which editors complete and check it
#[derive(Args)]
#[command(after_help = "Example:\n  worksheet schema worksheet.schema.json")]
pub(super) struct Schema {
    // Windows PowerShell 5.1 turns what is redirected with `>` into UTF-16, which editors reject.
    /// The file to write it to, in place of printing it
    file: Option<PathBuf>,
}

impl Schema {
    pub(super) fn run(&self) -> Result<()> {
        let schema = worksheet::schema();
        let Some(file) = &self.file else { return terminal::print(schema) };
        // Most commands take a spec here, so it is easy to name one by mistake.
        if has_extension(file, &["yaml", "yml"]) {
            let message = format!("will not write {}: that is a spec's name", file.display());
            return Err(Problem::new(message)
                .hint("name the file to write, such as worksheet.schema.json")
                .into());
        }
        staging::write_all(&[(file.clone(), schema.as_bytes())], &[])?;
        terminal::print(format!("Saved {}\n", file.display()))
    }
}
