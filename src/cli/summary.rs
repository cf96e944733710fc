//! What a command says of the files that it has made.

use std::fmt::Write;
use std::path::Path;

use worksheet::{Paper, Severity, Workbook};

use super::made::{Entry, Made};
use super::remedies::with_way_out;
use super::terminal::counted;

pub(super) fn of_build(
    spec: &Path,
    workbook: &Workbook,
    made: &Made,
    out: &Path,
    paper: Paper,
) -> String {
    let mut summary = format!("Built {}\n{}", spec.display(), of_files(made, out, paper));
    summary.extend(workbook.likeness().map(|line| line + "\n"));
    summary + &format!("Paper: {}. Key: {}.\n", paper.name(), workbook.how_checked())
}

/// A line for each file or folder, and then for each note on them.
pub(super) fn of_files(made: &Made, out: &Path, paper: Paper) -> String {
    let mut summary = String::new();
    for &Entry { ref name, files, pages } in &made.entries {
        let files = name.ends_with('/').then(|| counted(files, "file"));
        let notes =
            Vec::from_iter(files.into_iter().chain(
                (pages > 0).then(|| format!("{}, {}", counted(pages, "page"), paper.name())),
            ));
        let notes =
            if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
        let _ = writeln!(summary, "  {}{notes}", out.join(name).display());
    }
    for note in made.notes.iter().filter(|note| note.place.is_none()).map(with_way_out) {
        let hint = note.hint.map(|hint| format!(" {hint}")).unwrap_or_default();
        let level = if note.severity == Severity::Warning { "warning: " } else { "" };
        let _ = writeln!(summary, "{level}{}{hint}", note.message);
    }
    summary
}
