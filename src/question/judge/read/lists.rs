//! Lists whose items are told apart by their numbers or their words, and not by commas.

use super::text::{Noun, is_aside, is_digit, ungrouped};

/// What follows `2)`, `(2)`, `2.` or `b)`, if the text starts with that.
fn after_marker<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let rest = text.strip_prefix('(').unwrap_or(text).strip_prefix(name)?;
    let after_stop = || rest.strip_prefix('.').filter(|rest| !rest.starts_with(is_digit));
    rest.strip_prefix(')').or_else(after_stop)
}

/// The items of `1) 4 2) 3`, `1. yes 2. no` or `(a) 4 (b) 3`. It takes two, and none may be empty,
/// since `1. 2. 3` may be three answers.
pub(super) fn numbered_items(text: &str) -> Option<Vec<String>> {
    const GAPS: [char; 4] = [' ', ',', ';', '\n'];
    let split = |names: &mut dyn Iterator<Item = String>| {
        let (mut items, mut rest) = (Vec::new(), after_marker(text, &names.next()?)?);
        for name in names {
            let mut gaps = rest.match_indices(GAPS);
            let next = gaps.find_map(|(at, _)| Some((at, after_marker(&rest[at + 1..], &name)?)));
            let Some((end, after)) = next else { break };
            items.push(rest[..end].trim_matches(GAPS).to_owned());
            rest = after;
        }
        items.push(rest.trim_matches(GAPS).to_owned());
        (items.len() > 1 && !items.contains(&String::new())).then_some(items)
    };
    split(&mut (1..).map(|number: usize| number.to_string()))
        .or_else(|| split(&mut ('a'..='z').map(String::from)))
}

/// A text's numbers, and its shape: `#` for a number, `d` and `m` for the nouns, and its colons.
/// There is none if it holds anything else that may matter.
fn shape(mut text: &str) -> Option<(Vec<&str>, String)> {
    let (mut numbers, mut shape) = (Vec::new(), String::new());
    while let Some(first) = text.chars().next() {
        let goes_on = |c: char| if is_digit(first) { is_digit(c) } else { c.is_alphabetic() };
        let length = match first.is_alphabetic() || is_digit(first) {
            true => text.find(|c| !goes_on(c)).unwrap_or(text.len()),
            false => first.len_utf8(),
        };
        let run;
        (run, text) = text.split_at(length);
        match (Noun::of(run), first) {
            (Some(Noun::Disc), _) => shape.push('d'),
            (Some(Noun::Move), _) => shape.push('m'),
            (_, '0'..='9') => {
                numbers.push(run);
                shape.push('#');
            }
            (_, ':') => shape.push(':'),
            (_, '-' | '.') if text.starts_with(is_digit) => return None,
            _ if " ,;.=->→()\n".contains(first) || run == "and" || is_aside(run) => {}
            _ => return None,
        }
    }
    Some((numbers, shape))
}

/// `move 8 disc 4 move 12 disc 3`, `8:4 12:3` or `3 discs 7 moves`, as labels and answers with
/// colons and semicolons between. The answers are discs if `asks_for_a_disc`, and otherwise moves.
pub(crate) fn paired(text: &str, asks_for_a_disc: bool) -> Option<String> {
    let text = ungrouped(text, ',');
    let (numbers, shape) = shape(&text)?;
    let (label_first, answer_first): (&[&str], &[&str]) = match asks_for_a_disc {
        true => (&["#:#", "m#:#", "#:d#", "m#d#", "#md#"], &["d#m#", "d#mm#"]),
        false => (&["#:#", "d#:#", "#:#m", "d##m", "d#m#", "d#m#m", "#d#m"], &["#m#d"]),
    };
    let (pairs, wordy) = (numbers.len() / 2, shape.replace(':', ""));
    let is_made_of = |units: &[&str]| {
        pairs > 0
            && units.iter().map(|unit| unit.repeat(pairs)).any(|it| it == shape || it == wordy)
    };
    let label = [label_first, answer_first].into_iter().position(is_made_of)?;
    let pair = |pair: &[&str]| format!("{}: {}", pair[label], pair[1 - label]);
    Some(Vec::from_iter(numbers.chunks(2).map(pair)).join("; "))
}
