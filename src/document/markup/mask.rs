//! Hides from the parser the signs that a teacher means literally: `3*4*5`, `____`, `$5`, `<b>`.
//!
//! Each is swapped for one of the code points that Unicode keeps for a program's own use, and
//! swapped back afterwards. So this pass need not know where code or a link's address begins.

use super::picture;

const STAR: char = '\u{FDD0}';
const UNDERSCORE: char = '\u{FDD1}';
const DOLLAR: char = '\u{FDD2}';
const LESS_THAN: char = '\u{FDD3}';
const HYPHEN: char = '\u{FDD7}';
/// In a picture's name, which a space would end.
const SPACE: char = '\u{FDD8}';
/// A caret that makes no power.
pub(super) const ESCAPED_CARET: char = '\u{FDD4}';
/// Follows a tag, which alone on its line would start a block of raw HTML.
const AFTER_TAG: char = '\u{FDD5}';
/// Put first on a line, so that no list or heading starts. Emphasis and quotes need the space.
const LINE_START: &str = "\u{FDD6} ";

/// The only HTML that is understood.
const TAGS: [&str; 7] = ["<sup>", "</sup>", "<sub>", "</sub>", "<br>", "<br/>", "<br />"];

fn is_mask(character: char) -> bool {
    ('\u{FDD0}'..='\u{FDEF}').contains(&character)
}

pub(super) fn hide(markdown: &str) -> String {
    let mut masker = Masker::default();
    for line in markdown.replace("\r\n", "\n").split(['\n', '\r']) {
        masker.line(line);
    }
    masker.output.pop();
    masker.output.into_iter().collect()
}

#[derive(Default)]
struct Masker {
    output: Vec<char>,
    /// Where in the output a dollar sign waits for the one that ends its formula.
    open_dollar: Option<usize>,
    in_emphasis: bool,
}

impl Masker {
    fn line(&mut self, line: &str) {
        if line.trim().is_empty() {
            (self.open_dollar, self.in_emphasis) = (None, false);
        }
        let is_rule = line.chars().all(|character| matches!(character, '_' | ' '));
        let (mut at, mut in_picture, mut name_end) = (0, false, 0);
        while let Some(character) = line[at..].chars().next() {
            let (earlier, rest) = line.split_at(at);
            let length = match character {
                '*' | '_' | '$' | '-' => rest.len() - rest.trim_start_matches(character).len(),
                '\\' if rest[1..].starts_with(|c: char| c.is_ascii_punctuation()) => 2,
                '<' => tag_length(rest).unwrap_or(1),
                _ => character.len_utf8(),
            };
            let before = earlier.chars().next_back().unwrap_or(' ');
            let after = rest[length..].chars().next().unwrap_or(' ');
            match &rest[..length] {
                "[" if before == '!' => {
                    in_picture = true;
                    self.output.push('[');
                }
                "(" if before == ']' && std::mem::take(&mut in_picture) => {
                    name_end = at + picture::name_length(&rest[1..]).unwrap_or(0);
                    self.output.push('(');
                }
                " " if at < name_end => self.output.push(SPACE),
                "*" => self.star(before, after),
                "$" => self.dollar(before, after),
                "--" if after == '>' || earlier.ends_with("<!") => self.output.extend([HYPHEN; 2]),
                r"\^" => self.output.push(ESCAPED_CARET),
                "<" if !earlier.ends_with("](") && !is_autolink(rest) => {
                    self.output.push(LESS_THAN)
                }
                tag if character == '<' && length > 1 => {
                    self.output.extend(tag.chars());
                    self.output.extend(after.is_whitespace().then_some(AFTER_TAG));
                }
                _ if character == '_' && length >= 3 && !is_rule => {
                    self.output.extend(std::iter::repeat_n(UNDERSCORE, length));
                }
                _ if is_mask(character) => self.output.push(char::REPLACEMENT_CHARACTER),
                other => self.output.extend(other.chars()),
            }
            at += length;
        }
        self.output.push('\n');
    }

    fn star(&mut self, before: char, after: char) {
        let between_operands = (before.is_ascii_alphanumeric() || before == ')')
            && (after.is_ascii_alphanumeric() || after == '(');
        // As in "the *n*th move" and "*T*(3)".
        let ends_emphasis = self.in_emphasis && before.is_alphabetic() && !after.is_ascii_digit();
        if between_operands && !ends_emphasis {
            return self.output.push(STAR);
        }
        self.in_emphasis = !self.in_emphasis && !after.is_whitespace();
        self.output.push('*');
    }

    /// A formula ends at a dollar sign with no space before it and no digit after it.
    fn dollar(&mut self, before: char, after: char) {
        match self.open_dollar.take() {
            Some(_) if !before.is_whitespace() && !after.is_ascii_digit() => {
                return self.output.push('$');
            }
            Some(price) => self.output[price] = DOLLAR,
            None => {}
        }
        // `5$` is a price too, but `2$^n$` is not.
        if before.is_ascii_digit() && !matches!(after, '^' | '\\') {
            return self.output.push(DOLLAR);
        }
        self.open_dollar = (!after.is_whitespace()).then_some(self.output.len());
        self.output.push('$');
    }
}

fn tag_length(text: &str) -> Option<usize> {
    let starts_with =
        |tag: &&str| text.get(..tag.len()).is_some_and(|t| t.eq_ignore_ascii_case(tag));
    TAGS.into_iter().find(starts_with).map(str::len)
}

/// Whether it starts with a web or e-mail address in angle brackets.
fn is_autolink(text: &str) -> bool {
    let inside = &text[1..];
    inside.find(['<', '>', ' ']).is_some_and(|end| {
        let address = &inside[..end];
        inside[end..].starts_with('>')
            && address.starts_with(char::is_alphanumeric)
            && (address.contains('@') || super::spans::is_web_address(address))
    })
}

/// Keeps any line from starting a block or ending the paragraph.
pub(super) fn as_one_paragraph(masked: &str) -> String {
    let mut paragraph = String::new();
    for line in masked.lines().map(str::trim_start) {
        if line.is_empty() {
            paragraph.truncate(paragraph.trim_end().len());
        } else {
            paragraph.extend([if paragraph.is_empty() { "" } else { "\n" }, LINE_START, line]);
        }
    }
    paragraph
}

/// As it was typed, for code, formulas and messages.
pub(super) fn typed(masked: &str) -> String {
    reveal(masked, r"\^")
}

/// As it is to be read.
pub(super) fn shown(masked: &str) -> String {
    reveal(masked, "^")
}

fn reveal(masked: &str, escaped_caret: &str) -> String {
    let mut text = String::with_capacity(masked.len());
    for character in masked.split(LINE_START).flat_map(str::chars) {
        match character {
            STAR => text.push('*'),
            UNDERSCORE => text.push('_'),
            DOLLAR => text.push('$'),
            HYPHEN => text.push('-'),
            SPACE => text.push(' '),
            LESS_THAN => text.push('<'),
            ESCAPED_CARET => text.push_str(escaped_caret),
            _ if is_mask(character) => {}
            _ => text.push(character),
        }
    }
    text
}
