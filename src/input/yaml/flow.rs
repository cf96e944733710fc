//! Proofreads a value in brackets, such as `{A: [3, 1], C: [2]}`.

use super::line::{self, BLANKS};
use super::mistake;
use super::proofread::{Owner, Proofreader};

const PUNCTUATION: [char; 5] = [',', '[', ']', '{', '}'];

impl<'a> Proofreader<'a> {
    /// Reads from an opening bracket to its partner.
    pub(super) fn flow(&mut self, start: usize, owner: Owner) -> usize {
        let mut open: Vec<(usize, char)> = Vec::new();
        let mut key = None;
        let mut last_item = "";
        let mut at = start;
        while let Some(letter) = self.text[at..].chars().next() {
            let rest = &self.text[at + letter.len_utf8()..];
            let innermost = open.last().map(|&(_, opener)| opener);
            match letter {
                '[' | '{' => {
                    open.push((at, letter));
                    key = None;
                }
                ']' | '}' if innermost != Some(if letter == ']' { '[' } else { '{' }) => break,
                ']' | '}' => {
                    open.pop();
                    if open.is_empty() {
                        if !line::is_finished(rest) {
                            self.refuse(
                                at + 1..self.line_end(at),
                                mistake::after_closing_bracket(),
                            );
                        }
                        return at;
                    }
                }
                '\n' if is_outside(line::first_line(rest), owner) => break,
                '#' if self.text[..at].ends_with(char::is_whitespace) => at = self.line_end(at) - 1,
                ',' => key = None,
                ':' if key.is_none() => {
                    key = Some(last_item);
                    if !line::starts_with_gap(rest) {
                        self.findings.edits.push((at + 1..at + 1, " ".to_owned()));
                    }
                }
                ' ' | '\t' | '\n' => {}
                _ => {
                    let is_key = key.is_none() && innermost == Some('{');
                    let is_prose =
                        key.is_some_and(|key| owner.is_prose || self.vocabulary.is_prose(key));
                    let Some(end) = self.item(at, Owner { key, is_prose, ..owner }, is_key) else {
                        self.refuse(at..at + 1, mistake::unclosed(letter));
                        return self.text.len();
                    };
                    last_item = &self.text[at..end];
                    at = end - 1;
                }
            }
            at += 1;
        }
        if let Some((opened, opener)) = open.pop() {
            self.refuse(opened..opened + 1, mistake::unclosed(opener));
        }
        at
    }

    /// Where the key or value here ends, unless it has an unclosed quote.
    fn item(&mut self, at: usize, owner: Owner, is_key: bool) -> Option<usize> {
        let rest: &'a str = &self.text[at..];
        if rest.starts_with(['"', '\'']) {
            return line::straight_quoted(rest).map(|length| at + length);
        }
        if let Some(length) = self.property(at, owner) {
            return Some(at + length);
        }
        if let Some(length) = line::curly_quoted(rest, line::ends_item) {
            self.findings.edits.push((at..at + length, line::straightened(&rest[..length])));
            return Some(at + length);
        }
        let item = plain_item(rest, is_key);
        if line::is_reserved(item) && !self.is_alias(item, owner) {
            self.quote(at..at + item.len(), mistake::special_start);
        } else if let Some(low) = thousands_after(item, &rest[item.len()..]) {
            self.report(at..at + item.len() + 1 + low.len(), mistake::thousands(item, low));
        }
        Some(at + item.len())
    }
}

/// Whether this line is plainly the next key or item, so that a bracket was left open.
fn is_outside(whole: &str, owner: Owner) -> bool {
    let words = whole.trim_start();
    line::indentation(whole) < owner.indentation
        && !line::is_blank_or_comment(whole)
        && (line::starts_with_dash(words) || line::key_colon(words).is_some())
}

/// The unquoted text that starts here: at least one character.
fn plain_item(text: &str, is_key: bool) -> &str {
    let ends = |&(at, letter): &(usize, char)| match letter {
        ':' => is_key || line::starts_with_gap(&text[at + 1..]),
        '#' => text[..at].ends_with(BLANKS),
        _ => letter == '\n' || PUNCTUATION.contains(&letter),
    };
    text[..text.char_indices().skip(1).find(ends).map_or(text.len(), |(at, _)| at)].trim_end()
}

/// The `023` of `1,023`.
fn thousands_after<'a>(item: &str, rest: &'a str) -> Option<&'a str> {
    let low = rest.strip_prefix(',')?.split(|letter: char| !letter.is_ascii_digit()).next()?;
    (low.len() == 3 && item.bytes().all(|byte| byte.is_ascii_digit())).then_some(low)
}
