//! Setting and removing one key of a map.

use super::{column, line_end, line_start, replaced};
use crate::editor::outline::{pair, pairs};
use crate::editor::tree::Tree;
use crate::generate::spec::{PARTS, PUZZLES};
use crate::input::read::{Fields, key_name};
use crate::input::yaml::{Node, Value};

/// Where a key's value ends, or its colon if it has none.
fn end_of(yaml: &str, (key, value): &(Node, Node)) -> usize {
    after_colon(yaml, key).max(value.place.range.end)
}

fn after_colon(yaml: &str, key: &Node) -> usize {
    let end = key.place.range.end;
    yaml[end..].find(':').map_or(end, |gap| end + gap + 1)
}

/// Texts with the key given this value, or with none removed.
pub(in crate::editor) fn set(
    yaml: &str,
    map: &Node,
    key: &str,
    value: Option<&Tree>,
) -> Vec<String> {
    // A key that `<<` copied in is written elsewhere.
    let is_own = |(key, _): &&(Node, Node)| map.place.range.contains(&key.place.range.start);
    let in_brackets = map.place.text().starts_with('{');
    match (value, pair(map, key).filter(is_own)) {
        (Some(value), Some(old)) => {
            [change_within(yaml, &old.1, value), change(yaml, old, value, in_brackets)].concat()
        }
        (Some(value), None) if in_brackets => {
            let inside = map.place.text().trim_end_matches('}').trim_end();
            let at = pairs(map)
                .iter()
                .rfind(is_own)
                .map_or(map.place.range.start + inside.len(), |last| end_of(yaml, last));
            let comma = if inside == "{" { "" } else { ", " };
            vec![replaced(yaml, at..at, &format!("{comma}{key}: {}", value.flow()))]
        }
        (Some(value), None) => add_line(yaml, map, key, value),
        (None, _) => {
            let old =
                pairs(map).iter().rfind(|(typed, _)| Fields::understood(typed) == key_name(key));
            old.filter(is_own).map(|old| remove(yaml, old, in_brackets)).unwrap_or_default()
        }
    }
}

/// Changes only the first thing that differs in a map or a list, such as one language of a text.
fn change_within(yaml: &str, old: &Node, new: &Tree) -> Vec<String> {
    fn under<'a>(pairs: &'a [(String, Tree)], key: &str) -> Option<&'a Tree> {
        pairs.iter().find(|(its, _)| its == key).map(|(_, value)| value)
    }
    match (Tree::of(old), &old.value, new) {
        (Tree::Map(before), _, Tree::Map(after)) => {
            let mut keys = before.iter().chain(after).map(|(key, _)| key);
            let key = keys.find(|key| under(&before, key) != under(after, key));
            key.map(|key| set(yaml, old, key, under(after, key))).unwrap_or_default()
        }
        (_, Value::List(items), Tree::List(after)) if items.len() == after.len() => {
            let in_item = |(item, new): (&Node, &Tree)| {
                let whole = replaced(yaml, item.place.range.clone(), &new.flow());
                [change_within(yaml, item, new), vec![whole]].concat()
            };
            let differing = items.iter().zip(after).find(|(item, new)| Tree::of(item) != **new);
            differing.map(in_item).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

fn change(yaml: &str, old: &(Node, Node), value: &Tree, in_brackets: bool) -> Vec<String> {
    let (start, end) = (after_colon(yaml, &old.0), end_of(yaml, old));
    let indent = (!in_brackets).then(|| column(yaml, old.0.place.range.start));
    // A comment after the value would become part of a text that runs over several lines.
    let rest = &yaml[end..line_end(yaml, end)];
    let with = |spelling: String| match spelling.split_once('\n') {
        Some((first, lines)) => {
            let gap = if first.is_empty() { "" } else { " " };
            replaced(yaml, start..end + rest.len(), &format!("{gap}{first}{rest}\n{lines}"))
        }
        None => replaced(yaml, start..end, &format!(" {spelling}")),
    };
    // Leaving the gap before the value as it is keeps values that were lined up, and any anchor.
    let from = old.1.place.range.start;
    let on_its_line = from >= start && !yaml[start..from].contains('\n');
    let in_place = |spelling: &String| {
        (on_its_line && !spelling.contains('\n')).then(|| replaced(yaml, from..end, spelling))
    };
    value
        .spellings(indent)
        .into_iter()
        .flat_map(|spelling| in_place(&spelling).into_iter().chain([with(spelling)]))
        .collect()
}

/// A new key goes last, or above the list of entries or of parts if the map has one.
fn add_line(yaml: &str, map: &Node, key: &str, value: &Tree) -> Vec<String> {
    let indent = column(yaml, map.place.range.start);
    let margin = " ".repeat(indent);
    let is_list = |key: &Node| [PUZZLES.name, PARTS.name].contains(&&*Fields::understood(key));
    let list = pairs(map).iter().position(|(key, _)| is_list(key));
    let with = |spelling: String| match list {
        Some(0) => {
            let at = map.place.range.start;
            replaced(yaml, at..at, &format!("{key}: {spelling}\n{margin}"))
        }
        _ => {
            let above =
                list.map_or(map.place.range.end, |list| end_of(yaml, &pairs(map)[list - 1]));
            let last =
                pairs(map).last().filter(|_| list.is_none()).map_or(0, |last| end_of(yaml, last));
            let at = line_end(yaml, above.max(last));
            replaced(yaml, at..at, &format!("\n{margin}{key}: {spelling}"))
        }
    };
    value.spellings(Some(indent)).into_iter().map(with).collect()
}

fn remove(yaml: &str, old: &(Node, Node), in_brackets: bool) -> Vec<String> {
    let (start, end) = (old.0.place.range.start, end_of(yaml, old));
    if in_brackets {
        let after = yaml[end..]
            .trim_start()
            .strip_prefix(',')
            .map(|rest| start..yaml.len() - rest.trim_start().len());
        let before = yaml[..start].trim_end().strip_suffix(',').map(|rest| rest.len()..end);
        return after
            .into_iter()
            .chain(before)
            .chain(std::iter::once(start..end))
            .map(|range| replaced(yaml, range, ""))
            .collect();
    }
    let (first, last) = (line_start(yaml, start), line_end(yaml, end));
    let next_line = (last + 1).min(yaml.len());
    if yaml[first..start].trim().is_empty() && yaml[end..last].trim().is_empty() {
        return vec![replaced(yaml, first..next_line, "")];
    }
    // What follows takes its place: a comment on its line, or the next key after a dash.
    vec![replaced(yaml, start..yaml.len() - yaml[end..].trim_start().len(), "")]
}
