//! Problems as the editor shows them: each at its control, where it has one.

use serde::Serialize;

use super::outline::{SpecOutline, Units, WrittenEntry, WrittenField, WrittenKeys};
use crate::diagnostic::{Problem, Remedy, Severity};

/// More than this cannot be read, and most of it follows from the first few.
const MOST_SHOWN: usize = 200;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ProblemView {
    severity: &'static str,
    message: String,
    hint: Option<String>,
    remedy: Option<&'static str>,
    range: Option<[usize; 2]>,
    entry: Option<usize>,
    /// Its index among that entry's parts.
    part: Option<usize>,
    key: Option<&'static str>,
    /// The key within that key's value: for a text, the language that is at fault.
    inner_key: Option<String>,
    row: Option<u32>,
    /// The path of a picture or a font that is missing.
    picture: Option<String>,
    /// The languages that one of the teacher's own texts lacks.
    languages: Vec<String>,
}

/// The editor has no search limit to change, no templates and no saved answers.
fn offered(remedy: &Remedy) -> Option<&'static str> {
    match remedy {
        Remedy::Font(_) => Some("font"),
        Remedy::Picture(_) | Remedy::BodyFont(_) => Some("picture"),
        Remedy::Group => Some("group"),
        Remedy::GroupQuiz => Some("group-quiz"),
        Remedy::NameColumn(_) | Remedy::IdColumn(_) => Some("columns"),
        Remedy::Filter(_) | Remedy::Rows(_) => Some("rows"),
        Remedy::Tab(_) => Some("tab"),
        Remedy::Split => Some("split"),
        Remedy::Lesson => Some("lesson"),
        _ => None,
    }
}

fn field_at(keys: &WrittenKeys, at: usize) -> Option<&WrittenField> {
    keys.fields.iter().find(|field| field.bytes.contains(&at))
}

fn entry_at(entries: &[WrittenEntry], at: usize) -> Option<(usize, &WrittenEntry)> {
    entries.iter().enumerate().find(|(_, entry)| entry.bytes.contains(&at))
}

/// `file` is the name of the spec whose text is `yaml`.
pub(super) fn shown(problems: &[Problem], file: &str, yaml: &str) -> Vec<ProblemView> {
    let outline = (!problems.is_empty()).then(|| SpecOutline::of(yaml)).flatten();
    let mut units = Units::new(yaml);
    let show = |problem: &Problem| {
        let bytes = problem
            .place
            .as_ref()
            .filter(|place| place.file() == file && problem.row.is_none())
            .map(|place| place.range());
        let start = outline.as_ref().zip(bytes.as_ref().map(|bytes| bytes.start));
        let entry = start.and_then(|(outline, at)| entry_at(&outline.entries, at));
        let part = entry.zip(start).and_then(|((_, entry), (_, at))| entry_at(&entry.parts, at));
        let field = start.and_then(|(outline, at)| {
            field_at(part.or(entry).map_or(&outline.keys, |(_, entry)| &entry.keys), at)
        });
        let key = field.map(|field| field.key);
        let inner = field.zip(start).and_then(|(field, (_, at))| {
            field.within.iter().find(|(_, bytes)| bytes.contains(&at))
        });
        let picture = if let Some(Remedy::Picture(path) | Remedy::BodyFont(path)) = &problem.remedy
        {
            Some(path)
        } else {
            None
        };
        ProblemView {
            severity: match problem.severity {
                Severity::Error => "error",
                Severity::Warning => "warning",
                Severity::Note => "note",
            },
            message: problem.message.clone(),
            // The editor has no folders, and offers a button instead.
            hint: problem.hint.clone().filter(|_| picture.is_none()),
            remedy: problem.remedy.as_ref().and_then(offered),
            range: bytes.map(|bytes| units.of(&bytes)),
            entry: entry.map(|(at, _)| at),
            part: part.map(|(at, _)| at),
            key: if let Some(Remedy::Key(key)) = problem.remedy { Some(key) } else { key },
            inner_key: inner.map(|(key, _)| key.clone()),
            picture: picture.cloned(),
            languages: match &problem.remedy {
                Some(Remedy::Translation(tags)) => tags.clone(),
                _ => Vec::new(),
            },
            row: problem.row,
        }
    };
    problems.iter().take(MOST_SHOWN).map(show).collect()
}
