//! Names as they are printed, and text that only stands where a name should.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::fold;

const SUFFIXES: &str = "jr sr jnr snr junior senior ii iii iv";
/// A row made only of these words is no pupil.
const TOTAL_WORDS: &str = "total totals subtotal grand average averages count number of pupils \
                           students children boys girls class points possible end report list \
                           gesamt summe totale totaal";
/// Nor is a row with one of these and a figure or a colon.
const LABEL_WORDS: &str = "total totals subtotal average mean sum count pupils students children \
                           boys girls records rows class year grade period form room set page \
                           printed generated exported created updated date teacher tutor source \
                           note notes gesamt summe";
/// A row above the first pupil with one of these is a title.
const TITLE_WORDS: &str = "class classe clase klasse school academy college primary elementary \
                           list roster register report export term semester year grade period \
                           maths math mathematics pupils students names mr mrs ms miss dr";

/// Composed, singly spaced, and with nothing invisible but the joiners that some scripts need.
pub(super) fn tidy(cell: &str) -> String {
    let is_noise = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(letter, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
            || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
    };
    let visible: String = cell.chars().filter(|&letter| !is_noise(letter)).nfc().collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether this has only what names have: no figures or symbols.
pub(super) fn is_namelike(text: &str) -> bool {
    let belongs = |letter: char| {
        letter.is_alphabetic()
            || is_combining_mark(letter)
            || " .,'’‘`´\"“”()-‐‑–·\u{200C}\u{200D}".contains(letter)
    };
    text.contains(char::is_alphabetic) && text.chars().all(belongs)
}

/// "Sam Lee" for "Lee, Sam". Nothing for "Sam Lee, Jr." or anything else.
pub(super) fn turned(name: &str) -> Option<String> {
    let (suffixes, parts): (Vec<&str>, Vec<&str>) = name
        .split([',', '،', '，'])
        .map(str::trim)
        .partition(|part| is_among(&fold(part.trim_end_matches('.')), SUFFIXES));
    let [family, given] = parts[..] else { return None };
    let suffixes = suffixes.iter().flat_map(|suffix| [", ", suffix]).collect::<String>();
    (is_namelike(family) && is_namelike(given)).then(|| joined(given, family) + &suffixes)
}

/// Chinese, Japanese and Korean names put the family first, with no space.
pub(super) fn joined(given: &str, family: &str) -> String {
    let is_east_asian = |letter| matches!(letter, '々' | '\u{3040}'..='\u{309F}' | '\u{3400}'..='\u{9FFF}' | '가'..='힣');
    if given.chars().chain(family.chars()).all(is_east_asian) {
        format!("{family}{given}")
    } else {
        format!("{given} {family}").trim().to_owned()
    }
}

/// The name in "3. Sam Lee" or "• Sam Lee".
pub(super) fn after_list_mark(line: &str) -> Option<&str> {
    let (mark, name) = line.split_once(' ')?;
    let is_number = mark.trim_end_matches(['.', ')']).parse::<u16>().is_ok();
    (is_number || ["-", "–", "•", "*"].contains(&mark)).then_some(name)
}

/// Whether this is a total, a footer or a label such as "Class 7B".
pub(super) fn is_label(text: &str) -> bool {
    let words = words(text);
    let has_figure = text.contains(|letter: char| letter.is_numeric() || letter == ':');
    (has_figure && words.iter().any(|word| is_among(word, LABEL_WORDS)))
        || (!words.is_empty() && words.iter().all(|word| is_among(word, TOTAL_WORDS)))
}

pub(super) fn is_title(text: &str) -> bool {
    is_label(text)
        || text.ends_with(':')
        || text.starts_with("# ")
        || words(text).iter().any(|word| is_among(word, TITLE_WORDS))
}

/// A number, a date or a ruled line.
pub(super) fn is_figures(text: &str) -> bool {
    text.chars().all(|letter| letter.is_numeric() || " .,-_/:%".contains(letter))
}

/// Whether saving in the wrong encoding seems to have spoilt this name.
pub(super) fn is_garbled(name: &str) -> bool {
    let is_accented = |letter: char| ('\u{A1}'..='\u{FF}').contains(&letter);
    let is_misread_pair = |(a, b)| "ÃÂÄÅØÙ".contains(a) && ('\u{A1}'..='\u{BF}').contains(&b);
    name.contains(['?', '\u{FFFD}'])
        || name.chars().zip(name.chars().skip(1)).any(is_misread_pair)
        || name.split(' ').any(|word| word.chars().count() > 3 && word.chars().all(is_accented))
}

pub(super) fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded.split(|letter: char| !letter.is_alphabetic());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
