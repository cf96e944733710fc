//! Tells an indented paragraph from an indented program.

use super::lines::{Line, Role};
use super::{markers, table};
use crate::document::markup::mask;

/// A line of this many words is a sentence, even with no full stop.
const LONG_LINE: usize = 7;
/// The same after a tab, which is how Word indents.
const LONG_TABBED_LINE: usize = 3;

/// Once a block shows itself to be a program, the rest of it stays code.
pub(super) fn find_text(lines: &mut [Line]) {
    let mut at = 0;
    while at < lines.len() {
        let is_code = |line: &&Line| line.role == Role::IndentedCode;
        let length = lines[at..].iter().take_while(|l| is_code(l) && !l.is_blank()).count();
        if length == 0 {
            at += 1;
        } else if markers::starts_item(lines[at])
            || table::length(&lines[at..]).is_some()
            || is_prose(&lines[at..at + length], lines.get(at + length))
        {
            lines[at..at + length].iter_mut().for_each(|line| line.role = Role::IndentedText);
            at += length;
        } else {
            at += lines[at..].iter().take_while(is_code).count();
        }
    }
}

fn is_prose(lines: &[Line], next: Option<&Line>) -> bool {
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let is_laid_out = |line: &Line| {
        let words = line.words().trim_end();
        line.indent() != first.indent() || words.contains("   ") || words.ends_with(['{', ';'])
    };
    if [r"\(", r"\[", "$$"].iter().any(|sign| first.words().starts_with(sign)) {
        return true;
    }
    if first.words().starts_with(['#', '/', '%', '>', '$', '|']) || lines.iter().any(is_laid_out) {
        return false;
    }
    let is_word = |word: &&str| {
        let letters = word.trim_matches(|c: char| !c.is_alphanumeric());
        letters.chars().count() > 1 && letters.chars().all(char::is_alphabetic)
    };
    let words = first.text.split_whitespace().filter(is_word).count()
        + first.text.matches(mask::is_east_asian).count() / 2;
    match words {
        0 => false,
        // Programs are mostly in small letters.
        _ if first.words().starts_with(|c: char| c.is_ascii_lowercase()) => {
            words >= LONG_LINE && last.ends_sentence()
        }
        _ if last.ends_sentence() => true,
        _ if first.text.starts_with('\t') => words >= LONG_TABBED_LINE,
        _ if next.is_some_and(|next| next.is_continuation()) => words >= LONG_TABBED_LINE,
        _ => words >= LONG_LINE && lines[1..].iter().all(|line| line.is_continuation()),
    }
}
