//! A cell's text, tidied for printing or folded for comparing.

use unicode_normalization::UnicodeNormalization;

/// Composed, singly spaced, and with nothing invisible but the joiners that some scripts need.
pub(crate) fn tidy(cell: &str) -> String {
    let is_noise = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
            || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
    };
    let visible: String = cell.chars().filter(|&letter| !is_noise(letter)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Text in one Unicode form, letter case, spacing and style of apostrophe and hyphen. It seeds the
/// pupils' draws, so it must never change.
pub(crate) fn plain_name(text: &str) -> String {
    // Every row's name is looked up many times, and most need none of the rest.
    if text.is_ascii() && !text.contains('`') {
        return Vec::from_iter(text.split_whitespace()).join(" ").to_ascii_lowercase();
    }
    let plain = text.chars().filter_map(|letter| match letter {
        '‘' | '’' | 'ʼ' | 'ʻ' | '`' | '´' | '′' => Some('\''),
        '\u{2010}'..='\u{2015}' => Some('-'),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}' => None,
        _ => Some(letter),
    });
    // Going by way of capitals unites ß with ss, ς with σ, and Turkish ı with i.
    let lower = plain.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase);
    let lower: String = lower.flat_map(char::to_lowercase).collect();
    lower.replace("i\u{307}", "i").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Letters and figures only, in lower case and without accents. `#` is spelt `no`.
pub(crate) fn compact(heading: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36F}').contains(letter);
    let plain = plain_name(heading).replace('#', "no");
    plain.nfd().filter(|letter| letter.is_alphanumeric() && !is_accent(letter)).nfc().collect()
}

/// The groups or other items in a cell that may list several.
pub(crate) fn items(cell: &str) -> impl Iterator<Item = &str> {
    let separators = [',', ';', '|', '/', '\n', '،', '，', '；', '、'];
    cell.split(separators).map(str::trim).filter(|item| !item.is_empty())
}
