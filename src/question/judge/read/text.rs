//! The English words that the readers know, and the cutting up of typed text.

use crate::input::read::{plain, runs};

/// Words that may stand before or after an answer without changing it.
const ASIDES: &str = "answer ans a an the it is are was there be will would takes take need needs \
    needed in on at after of any all total exactly only just minimum min fewest least number yes \
    first mistake wasted set aside start formula appears appear happens happen can ever th st nd \
    rd x move moves disc discs disk disks peg pegs time times step steps call calls position \
    positions way ways route routes solution solutions mark marks line lines page pages column \
    columns";

const DISCS: &str = "disc discs disk disks";
const MOVES: &str = "move moves time times";
/// What a peg with no discs is said to hold.
const NO_DISCS: &str = "empty none nothing";

/// What a number beside a word stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Noun {
    Disc,
    Move,
}

impl Noun {
    pub(super) fn of(word: &str) -> Option<Self> {
        let nouns = [(DISCS, Self::Disc), (MOVES, Self::Move)];
        nouns.into_iter().find(|(list, _)| is_among(word, list)).map(|(_, noun)| noun)
    }
}

pub(super) fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Whether the text starts with just three digits.
pub(super) fn starts_with_a_group(text: &str) -> bool {
    text.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

/// Without the separators that stand before a group of three digits.
pub(super) fn ungrouped(text: &str, separator: char) -> String {
    let is_grouping =
        |at: usize| text[..at].ends_with(is_digit) && starts_with_a_group(&text[at + 1..]);
    let kept = text.char_indices().filter(|&(at, c)| c != separator || !is_grouping(at));
    kept.map(|(_, character)| character).collect()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    runs(text).filter(|run| run.starts_with(char::is_alphabetic))
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub(super) fn is_aside(word: &str) -> bool {
    is_among(word, ASIDES)
}

pub(super) fn means_no_discs(word: &str) -> bool {
    is_among(word, NO_DISCS)
}

/// Without the asides and the punctuation at its ends. Those within it may mean something.
pub(super) fn core(mut text: &str) -> &str {
    let is_stop = |c: char| c.is_whitespace() || ",:;!#\"".contains(c);
    loop {
        text = text.trim_start_matches(is_stop).trim_end_matches(|c| is_stop(c) || c == '.');
        let (after, before) = (
            text.trim_start_matches(char::is_alphabetic),
            text.trim_end_matches(char::is_alphabetic),
        );
        if is_aside(&text[..text.len() - after.len()]) {
            text = after;
        } else if is_aside(&text[before.len()..]) {
            text = before;
        } else {
            return text;
        }
    }
}

/// What follows the last equals sign, which is where working ends.
pub(super) fn result(text: &str) -> &str {
    text.rsplit(['=', '≈']).next().unwrap_or(text)
}

/// As every reader wants it. It loses a spreadsheet's first character, and the key's last remark.
pub(crate) fn tidy(typed: &str) -> String {
    let text = plain(typed);
    without_remark(text.strip_prefix(['\'', '=']).unwrap_or(&text)).to_owned()
}

/// Without the key's word to the marker, such as "(accept either)".
pub(crate) fn without_remark(text: &str) -> &str {
    let remark = text.rfind("(accept ").filter(|_| text.ends_with(')'));
    text[..remark.unwrap_or(text.len())].trim()
}

/// Whether it is nothing, or a dash that stands for nothing.
pub(crate) fn is_empty(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || "-_,;".contains(c))
}

/// Without the numbers of a list that runs `1.`, `2.` or `1)`, `2)`.
pub(super) fn unnumbered(text: &str) -> String {
    let (mut kept, mut next, mut depth) = (String::new(), 1, 0);
    for piece in text.split_inclusive([' ', '\n']) {
        let number = piece.trim_end().strip_suffix(['.', ')']).filter(|_| piece.ends_with(' '));
        if depth == 0 && number.is_some_and(|number| number.parse() == Ok(next)) {
            next += 1;
            kept.push('\n');
        } else if next == 1 {
            return text.to_owned();
        } else {
            depth += piece.matches('(').count() as isize - piece.matches(')').count() as isize;
            kept.push_str(piece);
        }
    }
    kept
}
