//! What a command says when it has finished.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::path::Path;

use crate::diagnostic::english::{counted, listed};
use crate::document::Paper;
use crate::export::File;
use crate::generate::ClassSet;
use crate::hanoi::solve::Checked;

/// "5 answers checked by exhaustive search".
pub(super) fn how_checked(set: &ClassSet) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for drawn in set.sheets.iter().flat_map(|sheet| &sheet.questions) {
        *counts.entry(drawn.solved.solution.checked().max(Checked::BothEnds)).or_default() += 1;
    }
    let phrase = |(checked, count): (Checked, usize)| {
        let how = match checked {
            Checked::Moves | Checked::Search | Checked::BothEnds => "checked by exhaustive search",
            Checked::LevelSearch => "checked by level-by-level search",
            Checked::Formula => "from a formula alone (too large to search)",
            Checked::None => "of your own (not checked)",
        };
        format!("{} {how}", counted(count, "answer"))
    };
    if counts.is_empty() {
        "no questions".to_owned()
    } else {
        listed(counts.into_iter().map(phrase), "and")
    }
}

/// For a class list, how many sheets have the very same questions as another.
pub(super) fn likeness(set: &ClassSet) -> Option<String> {
    let mut copies = HashMap::<String, usize>::new();
    set.sheets.iter().for_each(|sheet| *copies.entry(sheet.contents()).or_default() += 1);
    let (total, shared) =
        (set.sheets.len(), copies.values().filter(|&&count| count > 1).sum::<usize>());
    (total > 1).then(|| match (shared, copies.len()) {
        (0, _) => format!("All {total} sheets are different: none came out the same."),
        (_, 1) => format!("All {total} sheets came out the same."),
        (_, distinct) => format!(
            "{shared} of the {total} sheets came out the same as another; there are {distinct} \
             different ones."
        ),
    })
}

pub(super) fn of_build(set: &ClassSet, files: &[File], out: &Path, paper: Paper) -> String {
    // A folder of figures or of pupils' files takes one line.
    let mut lines: Vec<(String, usize, usize)> = Vec::new();
    for file in files {
        let name = file.name().split_inclusive('/').next().unwrap_or_default();
        if !lines.iter().any(|(listed, ..)| listed == name) {
            lines.push((name.to_owned(), 0, 0));
        }
        if let Some((_, count, pages)) = lines.iter_mut().find(|(listed, ..)| listed == name) {
            (*count, *pages) = (*count + 1, *pages + file.pages.unwrap_or(0));
        }
    }
    let mut summary = format!("Built {}\n", set.spec.source.name);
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
    summary.extend(files.iter().flat_map(|file| &file.notes).map(|note| format!("{note}\n")));
    summary.extend(likeness(set).map(|line| line + "\n"));
    summary + &format!("Paper: {}. Key: {}.\n", paper.name(), how_checked(set))
}
