//! Running text as Markdown, with no more escapes than it needs.

use percent_encoding::{AsciiSet, CONTROLS};

use super::files::percent_encoded;
use crate::document::{Inline, Text, bidi, is_right_to_left};
use crate::export::maths::tex;

/// What no address may hold, and the brackets that would end a link.
const UNSAFE_IN_LINK: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'(')
    .add(b')')
    .add(b'<')
    .add(b'>')
    .add(b'[')
    .add(b'\\')
    .add(b']')
    .add(b'^')
    .add(b'`')
    .add(b'{')
    .add(b'|')
    .add(b'}');

/// What has a raised or a lowered form in Unicode, and those forms.
const RAISED: (&str, &str) = ("0123456789+−-=()ikmnx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁱᵏᵐⁿˣ");
const LOWERED: (&str, &str) = ("0123456789+−-=()ikmnx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ᵢₖₘₙₓ");

/// For the middle of a line, between spaces.
pub(super) fn line(text: &Text) -> String {
    within(text, Around::Spaces).trim_matches(' ').to_owned()
}

/// For the start of a line, where more signs have a meaning.
pub(super) fn paragraph(text: &Text) -> String {
    let mut line = line(text);
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let rest = &line[digits..];
    let starts_block = match digits {
        0 => rest.starts_with(['#', '>', '-', '+', '=', ':', '_']) || rest.starts_with("* "),
        _ => rest
            .strip_prefix(['.', ')'])
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(' ')),
    };
    if starts_block {
        // What is left of a run of underscores could end emphasis, so escape them all.
        let run = rest.bytes().take_while(|&byte| byte == b'_').count();
        line.replace_range(
            digits..digits + run,
            &if run == 0 { "\\".into() } else { "\\_".repeat(run) },
        );
    }
    line
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Around {
    Spaces,
    /// The signs or tags of a span, or the brackets of a link.
    Markup,
}

fn within(text: &Text, around: Around) -> String {
    // A star stands for any neighbour that is not known to be harmless.
    let edge = if around == Around::Spaces { ' ' } else { '*' };
    let inlines = flattened(text);
    let mut markdown = String::new();
    for (index, inline) in inlines.iter().enumerate() {
        let before = markdown.chars().next_back().unwrap_or(edge);
        let after = match inlines.get(index + 1) {
            Some(Inline::Words(words)) => words.chars().next().unwrap_or('*'),
            Some(_) => '*',
            None => edge,
        };
        let span = |sign: &str, tag: &str, text: &Text| {
            let inside = within(text, Around::Markup);
            let may_open = around == Around::Spaces || before == ' ';
            let fits = may_open
                && is_boundary(before, inside.chars().next())
                && is_boundary(after, inside.chars().next_back());
            if fits { format!("{sign}{inside}{sign}") } else { format!("<{tag}>{inside}</{tag}>") }
        };
        let piece = match inline {
            Inline::Words(words) => escape(words, before, after),
            Inline::Maths(formula) if formula.is_display => format!("$${}$$", tex(formula).trim()),
            Inline::Maths(formula) => {
                // A dollar sign with a letter, a digit or another beside it may be taken for a price.
                let apart = |c: char| {
                    let is_mark = bidi::is_isolating(c) || c == bidi::RIGHT_TO_LEFT_MARK;
                    let is_letter = c.is_ascii_alphanumeric() || is_right_to_left(c) || is_mark;
                    if is_letter || c == '$' { "<span></span>" } else { "" }
                };
                format!("{}${}${}", apart(before), tex(formula).trim(), apart(after))
            }
            Inline::Emphasis(text) => span("*", "em", text),
            Inline::Strong(text) => span("**", "strong", text),
            Inline::Struck(text) => span("~~", "del", text),
            Inline::Code(code) if before == '`' || !is_simple_code(code) => {
                format!("<code>{}</code>", escape(code, '*', '*'))
            }
            Inline::Code(code) => format!("`{code}`"),
            Inline::Superscript(text) => format!("<sup>{}</sup>", within(text, Around::Markup)),
            Inline::Subscript(text) => format!("<sub>{}</sub>", within(text, Around::Markup)),
            Inline::Link { address, text } => {
                let address = percent_encoded(address, UNSAFE_IN_LINK);
                format!("[{}]({address})", within(text, Around::Markup))
            }
            Inline::LineBreak => "<br>".to_owned(),
            Inline::Gap => escape(Inline::PRINTED_GAP, before, after),
        };
        markdown += &piece;
    }
    markdown
}

/// With simple scripts as ordinary words: `2ⁿ⁻¹` reads better raw than any markup.
fn flattened(text: &Text) -> Vec<Inline> {
    let mut flat = Text::default();
    for inline in &text.0 {
        let words = match inline {
            Inline::Words(words) => Some(words.replace(is_space, " ")),
            Inline::Superscript(script) => in_unicode(script, RAISED),
            Inline::Subscript(script) => in_unicode(script, LOWERED),
            _ => None,
        };
        match words {
            Some(words) => flat.push_words(&words),
            None => flat.0.push(inline.clone()),
        }
    }
    flat.0
}

fn is_space(character: char) -> bool {
    character.is_control() || character == '\u{A0}'
}

fn in_unicode(script: &Text, (ordinary, forms): (&str, &str)) -> Option<String> {
    let form = |c: char| forms.chars().nth(ordinary.chars().position(|other| other == c)?);
    let piece = |inline: &Inline| match inline {
        Inline::Words(words) => words.chars().map(form).collect::<Option<String>>(),
        _ => None,
    };
    script.0.iter().map(piece).collect()
}

/// Whether a star between these two characters is sure to start or end emphasis.
fn is_boundary(outside: char, inside: Option<char>) -> bool {
    let clashes = |c: char| matches!(c, '*' | '~');
    inside.is_some_and(|inside| {
        !clashes(outside)
            && !clashes(inside)
            && !inside.is_whitespace()
            && (inside.is_ascii_alphanumeric() || outside == ' ' || outside.is_ascii_punctuation())
    })
}

fn is_simple_code(code: &str) -> bool {
    !code.is_empty() && code.trim() == code && !code.contains(['`', '|', '\n', '\r'])
}

/// `before` and `after` are the characters on either side of the words.
fn escape(words: &str, before: char, after: char) -> String {
    let mut escaped = String::with_capacity(words.len());
    let mut at = 0;
    while let Some(character) = words[at..].chars().next() {
        let length = match character {
            '_' => words[at..].bytes().take_while(|&byte| byte == b'_').count(),
            _ => character.len_utf8(),
        };
        let (earlier, run, rest) = (&words[..at], &words[at..at + length], &words[at + length..]);
        let previous = earlier.chars().next_back().unwrap_or(before);
        let next = rest.chars().next().unwrap_or(after);
        let name_ends_in = |end: char| {
            let tail =
                rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "#_+-".contains(c));
            tail.len() < rest.len() && tail.starts_with(end)
        };
        let needs_backslash = match character {
            '\\' | '`' | '[' | ']' | '|' | '~' | '$' => true,
            '*' => previous != ' ' || next != ' ',
            // Only a run that could end emphasis matters, so a blank stays readable.
            '_' => previous != ' ' && !next.is_ascii_alphanumeric(),
            // It would close a heading, or turn the link after it into a picture.
            '#' => previous == ' ' && rest.trim_start_matches('#').trim().is_empty(),
            '!' => rest.is_empty() && after == '*',
            // GitHub would make a link of an address, and show the backslashes in it.
            ':' => rest.starts_with("//"),
            '.' => earlier.ends_with("www"),
            _ => false,
        };
        match character {
            _ if needs_backslash => escaped.extend(run.chars().flat_map(|c| ['\\', c])),
            '<' if next != ' ' => escaped.push_str("&lt;"),
            '&' if name_ends_in(';') => escaped.push_str("&amp;"),
            // GitHub would show `:name:` as an emoji.
            ':' if !previous.is_alphanumeric() && name_ends_in(':') => {
                escaped.push_str("<span>:</span>")
            }
            _ if is_space(character) => escaped.push(' '),
            _ => escaped.push_str(run),
        }
        at += length;
    }
    escaped
}
