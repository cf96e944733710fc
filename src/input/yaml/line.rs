//! Recognises keys, quotes and comments at the start of a piece of text.

pub(super) const BLANKS: [char; 2] = [' ', '\t'];

/// The list dash, and what word processors turn it into.
pub(super) const BULLETS: [char; 12] =
    ['-', '‐', '‑', '–', '—', '−', '•', '◦', '▪', '●', '·', '\u{F0B7}'];

pub(super) fn first_line(text: &str) -> &str {
    text.split('\n').next().unwrap_or_default()
}

pub(super) fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

pub(super) fn leading_blanks(text: &str) -> usize {
    text.len() - text.trim_start_matches(BLANKS).len()
}

pub(super) fn starts_with_gap(text: &str) -> bool {
    text.chars().next().is_none_or(char::is_whitespace)
}

pub(super) fn starts_with_dash(text: &str) -> bool {
    text.strip_prefix(BULLETS).is_some_and(starts_with_gap)
}

/// Whether nothing but a comment is left on the line.
pub(super) fn is_finished(rest: &str) -> bool {
    let next = rest.trim_start_matches(BLANKS);
    next.is_empty() || next.starts_with('\n') || (next.starts_with('#') && next.len() < rest.len())
}

pub(super) fn is_blank_or_comment(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| first == '#')
}

pub(super) fn before_comment(line: &str) -> &str {
    let comment = line.match_indices('#').find(|&(at, _)| line[..at].ends_with(BLANKS));
    line[..comment.map_or(line.len(), |(at, _)| at)].trim_end()
}

/// Two spaces, `# ` and words: nobody means that as part of a title.
pub(super) fn is_obvious_comment(rest: &str) -> bool {
    let words = rest.trim_start_matches(BLANKS).trim_start_matches('#');
    (leading_blanks(rest) > 1 || rest.starts_with('\t'))
        && starts_with_gap(words)
        && words.contains(char::is_alphabetic)
}

/// The first colon that YAML takes as the end of a key.
pub(super) fn loose_colon(line: &str) -> Option<usize> {
    let colons = before_comment(line).match_indices(':');
    colons.map(|(at, _)| at).find(|at| starts_with_gap(&line[at + 1..]))
}

/// The colon of `discs:6`, but not of `17:03` or a web address.
pub(super) fn tight_colon(text: &str) -> Option<usize> {
    let rest =
        text.trim_start_matches(|letter: char| letter.is_alphabetic() || " _-".contains(letter));
    let value = rest.strip_prefix(':').filter(|_| text.starts_with(char::is_alphabetic))?;
    (!starts_with_gap(value) && !value.starts_with("//")).then_some(text.len() - rest.len())
}

/// The colon after the key that starts this line.
pub(super) fn key_colon(line: &str) -> Option<usize> {
    let is_colon = |rest: &str| rest.trim_start_matches(BLANKS).starts_with(':');
    match straight_quoted(line).or_else(|| curly_quoted(line, |_| true)) {
        Some(end) => is_colon(&line[end..]).then(|| end + leading_blanks(&line[end..])),
        None if line.starts_with(['"', '\'', '|', '>', '[', '{']) || is_reserved(line) => None,
        None => loose_colon(line),
    }
}

/// Whether this starts with a sign that YAML will not have at the start of plain text.
pub(super) fn is_reserved(text: &str) -> bool {
    text.starts_with(['!', '&', '*', '@', '`', '%', ',', ']', '}', '|', '>'])
        || text.strip_prefix(['-', '?', ':']).is_some_and(starts_with_gap)
}

/// The name after an `&` or `*`.
pub(super) fn label(text: &str) -> &str {
    let ends = |letter: char| letter.is_whitespace() || ",[]{}".contains(letter);
    text.split(ends).next().unwrap_or_default()
}

/// The name of every `*name` that is a whole value, unlike Markdown's `*very* easy`.
pub(super) fn aliases(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.match_indices('*').map(|(at, _)| at);
    starts.filter(|&at| text[..at].ends_with([' ', '\t', '\n', '[', ','])).filter_map(|at| {
        let name = label(&text[at + 1..]);
        ends_item(&text[at + 1 + name.len()..]).then_some(name)
    })
}

/// Whether a value that is followed by this is complete, even inside brackets.
pub(super) fn ends_item(rest: &str) -> bool {
    is_finished(rest) || rest.trim_start_matches(BLANKS).starts_with([',', ']', '}', ':'])
}

/// The length of the value in straight quotes that starts here, if it is closed.
pub(super) fn straight_quoted(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let quote = *bytes.first().filter(|first| b"\"'".contains(first))?;
    let mut at = 1;
    loop {
        at += match (quote, *bytes.get(at)?) {
            (b'"', b'\\') => 2,
            (b'\'', b'\'') if bytes.get(at + 1) == Some(&b'\'') => 2,
            (_, byte) if byte == quote => return Some(at + 1),
            _ => 1,
        };
    }
}

/// The length of the value in curly quotes that starts here, if `ends_value` accepts what follows.
pub(super) fn curly_quoted(text: &str, ends_value: impl Fn(&str) -> bool) -> Option<usize> {
    let opener = text.chars().next()?;
    let closers = match opener {
        '“' | '”' => "”\"",
        '„' => "“”",
        '‘' | '’' => "’'",
        _ => return None,
    };
    for (at, letter) in text.char_indices().skip(1) {
        let end = at + letter.len_utf8();
        if closers.contains(letter) && ends_value(&text[end..]) {
            return Some(end);
        }
        // A second quotation, as in “Easy” and “hard”. A lone ’ may be an apostrophe.
        if letter == opener || letter == '”' {
            return None;
        }
    }
    None
}

pub(super) fn in_straight_quotes(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}

/// A value in curly quotes, with straight ones in their place.
pub(super) fn straightened(quoted: &str) -> String {
    let mut letters = quoted.chars();
    letters.next();
    letters.next_back();
    in_straight_quotes(letters.as_str())
}

/// Whether it has the shape of `es` or `en-GB`. A word with a capital, such as `NB`, starts a text.
pub(crate) fn is_language_tag(key: &str) -> bool {
    let mut subtags = key.split(['-', '_']);
    let primary = subtags.next().unwrap_or_default();
    let is_primary =
        (2..=3).contains(&primary.len()) && primary.bytes().all(|c| c.is_ascii_lowercase());
    let is_shouted = ["en", "es", "fr", "de", "pl", "ar"].contains(&&*primary.to_lowercase());
    (is_primary || is_shouted)
        && subtags.all(|rest| !rest.is_empty() && rest.bytes().all(|c| c.is_ascii_alphanumeric()))
}

/// Whether a language's tag and a colon start this text.
pub(super) fn starts_with_language(text: &str) -> bool {
    let key = first_line(text.trim_start()).split_once(':').map(|(key, _)| key);
    key.is_some_and(|key| is_language_tag(key.trim_end().trim_matches(['"', '\''])))
}
