//! Cutting template files into their parts.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::Language;
use super::language::ROOT;
use crate::diagnostic::{Place, Problem, Remedy, Source};
use crate::input::read::same_language;
use crate::locale::templates::Templates;

const HEADING: &str = "===";

pub(super) struct TemplatePart {
    pub(super) place: Place,
    pub(super) template: String,
    /// It comes from an English folder.
    pub(super) is_english: bool,
}

/// Every part of a language. An override's parts replace the built-in ones, and a language's those
/// of the language that it is based on, so a part that a later release adds is never missing.
pub(super) fn gather(
    templates: &Templates,
    language: &Language,
) -> Result<BTreeMap<String, TemplatePart>, Problem> {
    let (paths, mut parts) = (templates.paths(), BTreeMap::<String, TemplatePart>::new());
    for layer in &language.layers {
        let files = paths.iter().filter(|path| path.ends_with(".md"));
        let files =
            Vec::from_iter(files.filter_map(|path| {
                Some((path, path.strip_prefix(&layer.tag)?.strip_prefix('/')?))
            }));
        let is_english = same_language(&layer.tag, ROOT);
        for is_own in [false, true] {
            for (path, file) in &files {
                let source =
                    if is_own { templates.overridden(path) } else { templates.built_in(path) };
                let Some(source) = source else { continue };
                let named = split(&source, is_english)?.into_iter();
                parts.extend(named.map(|(name, part)| (format!("{file}#{name}"), part)));
            }
            // A teacher's own parts are spelt as they were typed.
            for part in parts.values_mut().filter(|_| !is_own && !layer.spelling.is_empty()) {
                part.template = respell(&part.template, &layer.spelling);
            }
        }
    }
    Ok(parts)
}

/// The name of the part that this line starts.
pub(super) fn heading(line: &str) -> Option<&str> {
    let name = line.strip_prefix(HEADING)?.trim_matches(|c: char| c == '=' || c.is_whitespace());
    (!name.is_empty()).then_some(name)
}

/// The name of each part of a file, and where its template is.
pub(super) fn bodies(file: &str) -> Vec<(&str, Range<usize>)> {
    let (mut bodies, mut offset) = (Vec::<(_, Range<usize>)>::new(), 0);
    for line in file.split_inclusive('\n') {
        offset += line.len();
        match (heading(line), bodies.last_mut()) {
            (Some(name), _) => bodies.push((name, offset..offset)),
            (None, Some((_, body))) => body.end = offset,
            (None, None) => {}
        }
    }
    bodies
}

fn split(source: &Arc<Source>, is_english: bool) -> Result<Vec<(&str, TemplatePart)>, Problem> {
    let bodies = bodies(&source.text);
    if bodies.is_empty() {
        let hint =
            "start each part with a line such as `=== question`, as in the built-in templates";
        return Err(Problem::new("this template has no parts, so none of it would be used")
            .hint(hint)
            .remedy(Remedy::BuiltInTemplates)
            .at(&source.place(0..1)));
    }
    let part = |(name, body): (_, Range<usize>)| {
        let template = fold_tag_lines(source.text[body.clone()].trim_end());
        (name, TemplatePart { place: source.place(body), template, is_english })
    };
    Ok(bodies.into_iter().map(part).collect())
}

/// A line that holds only `{% … %}` or `{# … #}` must leave no blank line, which would end a
/// paragraph or a table. Moving its line break inside the tag keeps every offset right for errors.
fn fold_tag_lines(template: &str) -> String {
    let fold = |line: &str| {
        let only_a_tag = |open, close| {
            line.starts_with(open)
                && line.find(close) == line.len().checked_sub(3)
                && line.ends_with('\n')
        };
        if (only_a_tag("{%", "%}") && !line.contains("include") && !line.ends_with("-%}\n"))
            || only_a_tag("{#", "#}")
        {
            let (tag, close) = line.trim_end().split_at(line.len() - 3);
            format!("{tag}\n{close}")
        } else {
            line.to_owned()
        }
    };
    template.split_inclusive('\n').map(fold).collect()
}

/// Swaps whole words outside Tera's tags, keeping a capital first letter.
fn respell(template: &str, spelling: &BTreeMap<String, String>) -> String {
    let (mut respelt, mut rest) = (String::new(), template);
    while let Some(first) = rest.chars().next() {
        let close =
            [("{{", "}}"), ("{%", "%}")].into_iter().find(|(open, _)| rest.starts_with(open));
        let length = match close {
            Some((_, close)) => rest.find(close).map_or(rest.len(), |at| at + close.len()),
            None => {
                rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()).max(first.len_utf8())
            }
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        match spelling.get(&piece.to_lowercase()) {
            Some(word) if first.is_uppercase() => respelt.extend(
                word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)),
            ),
            Some(word) => respelt.push_str(word),
            None => respelt.push_str(piece),
        }
    }
    respelt
}
