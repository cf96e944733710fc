//! What a build says when it has finished.

use std::fmt::Write;
use std::path::Path;

use worksheet::{File, Paper, Workbook};

use super::remedies::with_way_out;
use super::terminal::counted;

pub(super) fn of_build(
    spec: &Path,
    workbook: &Workbook,
    files: &[File],
    out: &Path,
    paper: Paper,
) -> String {
    // A folder of figures or of pupils' files takes one line.
    let mut lines: Vec<(String, usize, usize)> = Vec::new();
    for file in files {
        let name = file.name().split_inclusive('/').next().unwrap_or_default();
        if !lines.iter().any(|(listed, ..)| listed == name) {
            lines.push((name.to_owned(), 0, 0));
        }
        if let Some((_, count, pages)) = lines.iter_mut().find(|(listed, ..)| listed == name) {
            (*count, *pages) = (*count + 1, *pages + file.pages().unwrap_or(0));
        }
    }
    let mut summary = format!("Built {}\n", spec.display());
    for (name, count, pages) in lines {
        let files = name.ends_with('/').then(|| counted(count, "file"));
        let notes =
            Vec::from_iter(files.into_iter().chain(
                (pages > 0).then(|| format!("{}, {}", counted(pages, "page"), paper.name())),
            ));
        let notes =
            if notes.is_empty() { String::new() } else { format!("  ({})", notes.join(", ")) };
        let _ = writeln!(summary, "  {}{notes}", out.join(name).display());
    }
    for note in files.iter().flat_map(File::notes).map(with_way_out) {
        let hint = note.hint.map(|hint| format!(" {hint}")).unwrap_or_default();
        let _ = writeln!(summary, "{}{hint}", note.message);
    }
    summary.extend(workbook.likeness().map(|line| line + "\n"));
    summary + &format!("Paper: {}. Key: {}.\n", paper.name(), workbook.how_checked())
}
