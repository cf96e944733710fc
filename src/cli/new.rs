//! `worksheet new`.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use worksheet::{Lesson, Problem};

use super::staging::io_problem;
use super::{Result, terminal};

const GUIDE: &str = "\
#
# Lines that start with # are comments. Each puzzle starts with `- kind:`, and its other keys line
# up under `kind`, with spaces and not tabs. Panels start with `- section:`, `- note:` or `- show:`.
# Build it with `worksheet build FILE`, or watch it as you edit with `worksheet preview FILE`.
";

/// Write a commented spec to start from
#[derive(Args)]
#[command(after_help = "Examples:\n  worksheet new lesson.yaml\n  worksheet new --list\n  \
                        worksheet new friday.yaml --from quiz")]
pub(super) struct New {
    /// The file to write, which must not exist yet
    #[arg(required_unless_present = "list")]
    file: Option<PathBuf>,
    /// The ready-made lesson to start from
    #[arg(long, value_name = "LESSON", default_value = "starter")]
    from: String,
    /// List the ready-made lessons
    #[arg(long, conflicts_with = "file")]
    list: bool,
}

/// A lesson with the guide under its opening comment, and a fresh seed, as two teachers who start
/// from one lesson should not set the same puzzles.
fn starter(lesson: &str) -> String {
    let seed = format!("seed: {}\n", 100_000 + RandomState::new().hash_one("seed") % 900_000);
    let lines = lesson
        .split_inclusive('\n')
        .map(|line| if line.starts_with("seed:") { &seed } else { line });
    String::from_iter(lines).replacen("\n\n", &format!("\n{GUIDE}\n"), 1)
}

fn create(path: &Path, text: &str) -> Result<(), Problem> {
    let failed = |error: std::io::Error| match error.kind() {
        std::io::ErrorKind::AlreadyExists => {
            Problem::new(format!("{} already exists", path.display()))
                .hint("choose another name; it has been left as it is")
        }
        _ => io_problem("write", path, &error),
    };
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| io_problem("write", path, &error))?;
    let written = fs::File::create_new(path).map_err(failed)?.write_all(text.as_bytes());
    written.map_err(|error| failed(fs::remove_file(path).err().unwrap_or(error)))
}

impl New {
    pub(super) fn run(&self) -> Result<()> {
        let Some(file) = &self.file else {
            let line = |Lesson { name, about, .. }| format!("{name:<22} {about}\n");
            return terminal::print(String::from_iter(Lesson::all().into_iter().map(line)));
        };
        let lesson = Lesson::named(&self.from)?;
        let file =
            if file.extension().is_none() { file.with_extension("yaml") } else { file.clone() };
        create(&file, &starter(&lesson.yaml))?;
        terminal::print(format!(
            "Wrote {0}. Edit it, and then run: worksheet build {0}\n",
            file.display()
        ))
    }
}
