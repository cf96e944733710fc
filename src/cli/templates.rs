//! `worksheet templates`.

use std::path::PathBuf;

use clap::Args;
use worksheet::Templates;

use super::terminal::{self, counted};
use super::{Result, staging};

/// Copy the built-in templates into a folder, to edit
#[derive(Args)]
#[command(after_help = "Example:\n  worksheet templates mine\n  worksheet build set1.yaml \
                        --templates mine")]
pub(super) struct CopyTemplates {
    /// The folder to copy them to. Files that are already there are kept
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl CopyTemplates {
    pub(super) fn run(&self) -> Result<()> {
        let files = Templates::built_in_files();
        let all = files.iter().map(|file| (self.folder.join(file.name()), file.bytes()));
        let (kept, new): (Vec<_>, Vec<_>) =
            all.partition(|(path, _)| path.symlink_metadata().is_ok());
        staging::write_all(&new, &[])?;
        let kept = if kept.is_empty() {
            String::new()
        } else {
            format!(", and left the {} already there", kept.len())
        };
        let (copied, folder) = (counted(new.len(), "template"), self.folder.display());
        terminal::print(format!(
            "Copied {copied} to {folder}{kept}.\nKeep the ones that you edit, and build with \
             --templates {folder}\n"
        ))
    }
}
