//! Hides from the parser the signs that a teacher means literally: `3*4*5`, `____`, `$5`, `<b>`.
//!
//! Each is swapped for one of the code points that Unicode keeps for a program's own use, and
//! swapped back afterwards. So this pass need not know where code or a link's address begins.

use super::picture;

const STAR: char = '\u{FDD0}';
const UNDERSCORE: char = '\u{FDD1}';
pub(super) const DOLLAR: char = '\u{FDD2}';
const LESS_THAN: char = '\u{FDD3}';
const HYPHEN: char = '\u{FDD7}';
/// In a picture's name, which a space would end.
const SPACE: char = '\u{FDD8}';
/// A caret that makes no power.
pub(super) const ESCAPED_CARET: char = '\u{FDD4}';
/// Follows a tag, which alone on its line would start a block of raw HTML.
const AFTER_TAG: char = '\u{FDD5}';
/// Put first on a line, so that no list or heading starts. Emphasis and quotes need the space.
pub(super) const LINE_START: &str = "\u{FDD6} ";
/// Prints nothing, and is neither space nor punctuation to the parser.
pub(super) const NOTHING: char = '\u{FDD9}';
/// Starts an item whose label Markdown cannot write.
pub(super) const LABEL: char = '\u{FDDA}';

/// The only HTML that is understood.
const TAGS: [&str; 7] = ["<sup>", "</sup>", "<sub>", "</sub>", "<br>", "<br/>", "<br />"];

fn is_mask(character: char) -> bool {
    ('\u{FDD0}'..='\u{FDEF}').contains(&character)
}

/// Chinese, Japanese or Korean, with their punctuation.
pub(super) fn is_east_asian(character: char) -> bool {
    matches!(character, '\u{2E80}'..='\u{D7FF}' | '\u{FE30}'..='\u{FFEF}' | '\u{20000}'..='\u{3FFFF}')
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
    in_bold: bool,
    in_struck: bool,
}

impl Masker {
    fn line(&mut self, line: &str) {
        if line.trim().is_empty() {
            *self = Self { output: std::mem::take(&mut self.output), ..Self::default() };
        }
        let is_rule = line.chars().all(|character| matches!(character, '_' | ' '));
        let (mut at, mut in_picture, mut name_end) = (0, false, 0);
        while let Some(character) = line[at..].chars().next() {
            let (earlier, rest) = line.split_at(at);
            let length = match character {
                '*' | '_' | '$' | '-' | '~' => {
                    rest.len() - rest.trim_start_matches(character).len()
                }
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
                signs @ ("**" | "***" | "~~") => {
                    let open = if signs == "~~" { &mut self.in_struck } else { &mut self.in_bold };
                    let closes = *open && !before.is_whitespace();
                    *open = !closes && !after.is_whitespace();
                    self.emphasis(signs, closes, before, after);
                }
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
        let closes = self.in_emphasis;
        self.in_emphasis = !closes && !after.is_whitespace();
        self.emphasis("*", closes, before, after);
    }

    /// Markdown ignores signs with punctuation inside them and a letter outside. Chinese has no
    /// spaces, so there that is usual, and the parser is kept from seeing the punctuation.
    fn emphasis(&mut self, signs: &str, closes: bool, before: char, after: char) {
        let (inside, outside) = if closes { (before, after) } else { (after, before) };
        let is_meant = match signs {
            // A star beside a bracket multiplies.
            "*" => is_east_asian(outside) && !"()（）".contains(inside),
            _ if is_east_asian(inside) || is_east_asian(outside) => true,
            _ => closes && ":.?!".contains(inside) && outside.is_alphabetic(),
        };
        let is_punctuation = !inside.is_alphanumeric() && !inside.is_whitespace();
        let pad = (is_meant && is_punctuation && outside.is_alphanumeric()).then_some(NOTHING);
        self.output.extend(pad.filter(|_| closes));
        self.output.extend(signs.chars());
        self.output.extend(pad.filter(|_| !closes));
    }

    /// A formula ends at a dollar sign with no space before it and no digit after it.
    fn dollar(&mut self, before: char, after: char) {
        match self.open_dollar.take() {
            Some(open)
                if !before.is_whitespace()
                    && !after.is_ascii_digit()
                    && !is_between_prices(&String::from_iter(&self.output[open + 1..])) =>
            {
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

/// Whether what stands between two dollar signs is part of a sentence, as in "$5 or 5$".
fn is_between_prices(text: &str) -> bool {
    let starts_as_price = text.starts_with(|c: char| c.is_ascii_digit());
    let is_word = |word: &str| {
        let word = word.trim_matches(|c: char| c.is_ascii_punctuation());
        word.chars().count() > 1
            && word.chars().all(char::is_alphabetic)
            && !["mod", "log", "ln"].contains(&word)
    };
    let has_words = text.split_whitespace().skip(1).any(is_word) || text.contains(is_east_asian);
    let ends_as_price = text.ends_with(|c: char| c.is_ascii_digit() || c.is_ascii_uppercase());
    let has_open_bracket = text.matches('(').count() > text.matches(')').count();
    let is_maths = text.contains(['\\', '^', '_', '=', '+', '>', '×', '{', STAR, LESS_THAN]);
    let follows_currency = text.starts_with([')', ',', ';', '.']) && has_words;
    let follows_price =
        starts_as_price && ends_as_price && (has_words || has_open_bracket || text.contains('\t'));
    !is_maths && (follows_currency || follows_price)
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
