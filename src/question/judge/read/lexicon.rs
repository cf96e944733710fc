//! Typed text made plain, and the sheet's own words as the English that the readers know.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::locale::{PegNames, Phrasebook};
use crate::question::Answer;

/// The words of a `language.yaml` that an answer may hold.
const WORDS: [&str; 14] = [
    "and", "or", "disc", "move", "call", "way", "position", "time", "second", "minute", "hour",
    "day", "week", "year",
];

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
/// These may stand before an option's letter.
pub(crate) const BEFORE_A_LETTER: [&str; 3] = ["answer", "option", "letter"];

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

/// The default knows English alone, and calls the pegs by their letters.
#[derive(Default)]
pub(crate) struct Lexicon {
    pub(crate) peg_names: PegNames,
    english: HashMap<String, &'static str>,
    /// Whether its language writes 1.023 for 1,023, and whether it writes 17,5 for 17.5.
    groups_by_points: bool,
    has_decimal_comma: bool,
}

impl Lexicon {
    pub(crate) fn of(phrasebook: &Phrasebook) -> Self {
        let language = &phrasebook.language;
        let forms = WORDS.into_iter().flat_map(|word| {
            language.forms(word).into_iter().map(move |form| (plain(&form), word))
        });
        let printed = [
            (Answer::Verdict(true), "yes"),
            (Answer::Verdict(false), "no"),
            (Answer::Never, "never"),
        ];
        // A broken template is reported by whatever prints it.
        let printed = printed.into_iter().filter_map(|(answer, word)| {
            Some((plain(&answer.as_option(phrasebook).ok()?.plain()), word))
        });
        Self {
            peg_names: phrasebook.peg_names.clone(),
            english: forms.chain(printed).collect(),
            groups_by_points: language.thousands == ".",
            has_decimal_comma: language.number("0.5").contains(','),
        }
    }

    pub(super) fn word<'a>(&self, word: &'a str) -> &'a str {
        self.english.get(word).copied().unwrap_or(word)
    }

    /// With English words, and numbers in the English style.
    pub(super) fn english(&self, text: &str) -> String {
        let words = String::from_iter(runs(self.word(text)).map(|run| self.word(run)));
        let words = if self.groups_by_points { ungrouped(&words, '.') } else { words };
        let is_decimal = |at: usize| {
            self.has_decimal_comma
                && words[..at].ends_with(is_digit)
                && words[at + 1..].starts_with(is_digit)
        };
        words
            .char_indices()
            .map(|(at, c)| if c == ',' && is_decimal(at) { '.' } else { c })
            .collect()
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

/// The text cut wherever letters begin or end.
fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_word = text.chars().next()?.is_alphabetic();
        let end = text.find(|c: char| c.is_alphabetic() != is_word).unwrap_or(text.len());
        let run;
        (run, text) = text.split_at(end);
        Some(run)
    })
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

/// In lower case, with one form of each digit, space, dash and quotation mark.
pub(super) fn plain(text: &str) -> String {
    let shifted = |character: char, from: char, to: char| {
        char::from_u32(character as u32 - from as u32 + to as u32)
    };
    let plain = |character: char| match character {
        '\r' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => None,
        '\u{FE0F}' | '\u{FEFF}' => None,
        '！'..='～' => shifted(character, '！', '!'),
        '٠'..='٩' => shifted(character, '٠', '0'),
        '۰'..='۹' => shifted(character, '۰', '0'),
        '−' | '–' | '—' | '‑' | '‐' => Some('-'),
        '‘' | '’' | '′' => Some('\''),
        '“' | '”' | '″' => Some('"'),
        '،' => Some(','),
        '؛' => Some(';'),
        '\n' | '\t' => Some('\n'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    String::from_iter(text.nfc().filter_map(plain)).trim().to_lowercase()
}

/// As every reader wants it. It loses a spreadsheet's first character, and the key's last remark.
pub(crate) fn tidy(typed: &str) -> String {
    let text = plain(typed);
    let text = text.strip_prefix(['\'', '=']).unwrap_or(&text);
    let remark = text.rfind("(accept ").filter(|_| text.ends_with(')'));
    text[..remark.unwrap_or(text.len())].trim().to_owned()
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
