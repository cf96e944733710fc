//! Cutting template files into their parts.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Language;
use crate::diagnostic::{Place, Problem, Remedy, Source};
use crate::locale::templates::Templates;

const HEADING: &str = "===";

pub(super) struct TemplatePart {
    pub(super) place: Place,
    pub(super) template: String,
}

/// Every part of a language. An override's parts replace the built-in ones, and a language's those
/// of the language that it is based on, so a part that a later release adds is never missing.
pub(super) fn gather(
    templates: &Templates,
    language: &Language,
) -> Result<BTreeMap<String, TemplatePart>, Problem> {
    let (paths, mut parts) = (templates.paths(), BTreeMap::<String, TemplatePart>::new());
    for layer in &language.layers {
        for part in parts.values_mut() {
            part.template = respell(&part.template, &layer.spelling);
        }
        let files = paths
            .iter()
            .filter_map(|path| Some((path, path.strip_prefix(&layer.tag)?.strip_prefix('/')?)));
        for (path, file) in files.filter(|(path, _)| path.ends_with(".md")) {
            for source in
                [templates.built_in(path), templates.overridden(path)].into_iter().flatten()
            {
                parts.extend(
                    split(&source)?
                        .into_iter()
                        .map(|(name, part)| (format!("{file}#{name}"), part)),
                );
            }
        }
    }
    Ok(parts)
}

fn split(source: &Arc<Source>) -> Result<Vec<(&str, TemplatePart)>, Problem> {
    let (mut headings, mut offset) = (Vec::new(), 0);
    for line in source.text.split_inclusive('\n') {
        let name = line
            .strip_prefix(HEADING)
            .map(|name| name.trim_matches(|c: char| c == '=' || c.is_whitespace()));
        headings.extend(
            name.filter(|name| !name.is_empty()).map(|name| (name, offset, offset + line.len())),
        );
        offset += line.len();
    }
    if headings.is_empty() {
        let hint =
            "start each part with a line such as `=== question`, as in the built-in templates";
        return Err(Problem::new("this template has no parts, so none of it would be used")
            .hint(hint)
            .remedy(Remedy::BuiltInTemplates)
            .at(&source.place(0..1)));
    }
    let ends = headings.iter().skip(1).map(|&(_, start, _)| start).chain([offset]);
    let part = |(&(name, _, start), end): (&(_, usize, usize), usize)| {
        (
            name,
            TemplatePart {
                place: source.place(start..end),
                template: fold_tag_lines(source.text[start..end].trim_end()),
            },
        )
    };
    Ok(headings.iter().zip(ends).map(part).collect())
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
