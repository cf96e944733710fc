//! Powers in running text: `2^n`, `2^10`, `2^(n-1)` and `2^{n-1}`.

use super::{DEEPEST_NESTING, mask};
use crate::document::{Inline, Text};

/// In characters. Looking no further for a closing bracket keeps the time linear.
const LONGEST_EXPONENT: usize = 200;

/// Adds masked words to `text`, raising their powers.
pub(super) fn push(text: &mut Text, masked: &str) {
    push_within(text, masked, 0);
}

fn push_within(text: &mut Text, mut masked: &str, depth: usize) {
    let push_words = |text: &mut Text, masked: &str| match mask::shown(masked) {
        words if depth == 0 => text.push_words(&words),
        words => text.push_words(&words.replace('-', "−").replace(' ', "\u{A0}")),
    };
    while let Some((before, after)) = masked.split_once('^') {
        push_words(text, before);
        masked = after;
        match exponent(after).filter(|_| depth < DEEPEST_NESTING && ends_in_base(text)) {
            Some((exponent, rest)) => {
                let mut raised = Text::default();
                push_within(&mut raised, exponent, depth + 1);
                text.0.push(Inline::Superscript(raised));
                masked = rest;
            }
            None => text.push_words("^"),
        }
    }
    push_words(text, masked);
}

fn ends_in_base(text: &Text) -> bool {
    match text.0.last() {
        Some(Inline::Words(words)) => {
            words.ends_with(|c: char| c.is_alphanumeric() || ")]_".contains(c))
        }
        // A second power straight after the first would run into it and read as one number.
        None | Some(Inline::LineBreak | Inline::Superscript(_)) => false,
        Some(_) => true,
    }
}

/// What is raised, and what follows it.
fn exponent(text: &str) -> Option<(&str, &str)> {
    if let Some((inside, rest)) = bracketed(text, '(', ')').or_else(|| bracketed(text, '{', '}')) {
        return Some((inside.trim(), rest)).filter(|(inside, _)| !inside.is_empty());
    }
    let unsigned = text.strip_prefix(['-', '−']).unwrap_or(text);
    let letter = |c: char| c.is_lowercase() || c.is_uppercase();
    let length = match number_length(unsigned) {
        0 => unsigned.len() - unsigned.trim_start_matches(letter).len(),
        digits => digits,
    };
    (length > 0).then(|| text.split_at(text.len() - unsigned.len() + length))
}

/// What lies inside the brackets that `text` starts with, and what follows them.
pub(super) fn bracketed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let inside = text.strip_prefix(open)?;
    let mut depth = 1;
    let (end, _) = inside.char_indices().take(LONGEST_EXPONENT).find(|&(_, character)| {
        depth += i32::from(character == open) - i32::from(character == close);
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// The length of the number that `text` starts with: all of `1,023` and `0.5`, but only the `1`
/// of `1,2,3`.
pub(super) fn number_length(text: &str) -> usize {
    let digits = |from: usize| {
        let rest = text.as_bytes().get(from..).unwrap_or_default();
        rest.iter().take_while(|byte| byte.is_ascii_digit()).count()
    };
    let mut end = digits(0);
    while end > 0 {
        match (text.as_bytes().get(end), digits(end + 1)) {
            (Some(b','), more @ 3) | (Some(b'.'), more @ 1..) => end += 1 + more,
            _ => break,
        }
    }
    end
}
