//! What earlier builds left in the output folder.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use worksheet::{File, Format, Output, Part, Problem, Workbook};

use super::inputs::{files_under, has_extension};

/// A warning names this many files at most.
const MOST_NAMED: usize = 6;
/// Those of a sheet or a key.
const EXTENSIONS: [&str; 4] = ["md", "html", "pdf", "csv"];

fn paths(out: &Path, files: &[File]) -> HashSet<PathBuf> {
    files.iter().map(|file| out.join(file.name())).collect()
}

/// The numbered figures beside each new Markdown file that it does not link to.
pub(super) fn unused_figures(out: &Path, files: &[File]) -> Vec<PathBuf> {
    let is_ours = |path: &PathBuf| {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        stem.split_once('-').is_some_and(|(word, number)| {
            ["figure", "picture"].contains(&word) && number.parse::<u32>().is_ok()
        })
    };
    let (written, folders) =
        (paths(out, files), files.iter().filter_map(|file| file.name().strip_suffix(".md")));
    let found = folders
        .flat_map(|stem| files_under(&out.join(format!("{stem}-figures")), 0).unwrap_or_default());
    found.filter(|path| is_ours(path) && !written.contains(path)).collect()
}

/// Warns of this spec's sheets and keys that this build leaves alone, and that no longer match it.
pub(super) fn left_behind(
    out: &Path,
    workbook: &Workbook,
    output: &Output,
    files: &[File],
) -> Option<Problem> {
    let (written, mut stale) = (paths(out, files), Vec::new());
    for part in [Part::Worksheet, Part::Key] {
        let stem = format!("{}-{}", workbook.name(), part.name());
        let whole = EXTENSIONS.map(|extension| out.join(format!("{stem}.{extension}")));
        let split = files_under(&out.join(format!("{stem}s")), 0).unwrap_or_default();
        for (split, mut old) in [(false, whole.to_vec()), (true, split)] {
            old.retain(|path| {
                !written.contains(path) && path.is_file() && has_extension(path, &EXTENSIONS)
            });
            if old.is_empty() {
                continue;
            }
            // The grid comes with any format of the key, and HTML is the quickest to make.
            let is_wanted = |format: &Format| {
                *format == Format::Html
                    || old.iter().any(|path| has_extension(path, &[format.name()]))
            };
            let mut output = output.clone();
            output.formats = Output::default().formats.into_iter().filter(is_wanted).collect();
            (output.parts, output.split) = (vec![part], split);
            let fresh = workbook.files(&output).unwrap_or_default();
            let fresh: HashMap<_, _> =
                fresh.iter().map(|file| (out.join(file.name()), file.bytes())).collect();
            stale.extend(
                old.into_iter()
                    .filter(|path| fs::read(path).ok().as_deref() != fresh.get(path).copied()),
            );
        }
    }
    let mut names =
        Vec::from_iter(stale.iter().take(MOST_NAMED).map(|path| path.display().to_string()));
    names.extend((stale.len() > MOST_NAMED).then(|| format!("{} more", stale.len() - MOST_NAMED)));
    let message = format!(
        "{} {} stale: made by an earlier build, and not what this one would make",
        match names.split_last() {
            Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
            _ => names.concat(),
        },
        if stale.len() == 1 { "is" } else { "are" }
    );
    (!stale.is_empty()).then(|| {
        Problem::new(message).hint(
            "build the worksheet and the key together in each format that you use, or delete the \
             old files",
        )
    })
}
