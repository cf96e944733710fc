//! Typed text with one form of each character.

use unicode_normalization::UnicodeNormalization;

use crate::input::yaml::is_invisible;

/// Small Cyrillic letters, each with the Latin letter whose capital looks the same.
const LOOK_ALIKES: [(char, char); 11] = [
    ('а', 'a'),
    ('в', 'b'),
    ('с', 'c'),
    ('е', 'e'),
    ('н', 'h'),
    ('к', 'k'),
    ('м', 'm'),
    ('р', 'p'),
    ('т', 't'),
    ('х', 'x'),
    ('у', 'y'),
];

/// The usual form of a digit, space, dash, quotation mark or Arabic letter. What is invisible has
/// none, and nor have Arabic's vowel marks, which few people type.
pub(crate) fn plain_character(character: char) -> Option<char> {
    let shifted = |from: char, to: char| char::from_u32(character as u32 - from as u32 + to as u32);
    match character {
        '\r' | '\u{FE0F}' | '\u{61C}' | '¿' | '¡' => None,
        '\u{640}' | '\u{64B}'..='\u{652}' | '\u{670}' => None,
        _ if is_invisible(character) => None,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '−' | '–' | '—' | '‑' | '‐' => Some('-'),
        '‘' | '’' | '′' | 'ʼ' => Some('\''),
        '“' | '”' | '″' | '„' | '«' | '»' => Some('"'),
        '،' | '٬' => Some(','),
        '٫' => Some('.'),
        '؛' => Some(';'),
        '؟' => Some('?'),
        'أ' | 'إ' | 'آ' => Some('ا'),
        'ى' => Some('ي'),
        'ة' => Some('ه'),
        '\n' | '\t' => Some('\n'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// In lower case, with the [usual form](plain_character) of each character.
pub(crate) fn plain(text: &str) -> String {
    String::from_iter(text.nfc().filter_map(plain_character)).trim().to_lowercase()
}

/// The Latin letter that a small letter may have been typed for, or else itself.
pub(crate) fn as_latin(letter: char) -> char {
    LOOK_ALIKES.iter().find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
}

/// The other way round.
pub(crate) fn as_cyrillic(letter: char) -> char {
    LOOK_ALIKES.iter().find(|pair| pair.1 == letter).map_or(letter, |pair| pair.0)
}

/// The text cut wherever letters begin or end.
pub(crate) fn runs(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let is_word = text.chars().next()?.is_alphabetic();
        let end = text.find(|c: char| c.is_alphabetic() != is_word).unwrap_or(text.len());
        let run;
        (run, text) = text.split_at(end);
        Some(run)
    })
}
