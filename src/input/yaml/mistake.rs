//! The words for each mistake in the layout of a spec.

use serde_saphyr::granit_parser::ErrorKind;

use super::line::in_straight_quotes;
use super::{MOST_NESTING, MOST_NODES, MOST_TEXT_BYTES};
use crate::diagnostic::{Problem, Remedy};

/// Longer text is not repeated in a hint.
const LONGEST_EXAMPLE: usize = 70;

const LINE_UP: &str =
    "start the keys of one puzzle in the same column, and line up the dashes of a list";

fn quote_it(value: &str) -> String {
    if value.len() > LONGEST_EXAMPLE || value.contains('\n') {
        "put the whole text in quotes".to_owned()
    } else if value.contains(['"', '\\']) {
        format!("put the whole text in quotes: {}", in_straight_quotes(value))
    } else {
        format!("put the whole text in quotes: \"{value}\"")
    }
}

pub(super) fn special_start(value: &str) -> Problem {
    let sign = value.chars().next().unwrap_or_default();
    let meaning = match sign {
        '[' => "starts a list",
        '{' => "starts a set of keys",
        '"' | '\'' => "makes the text end at the next such mark",
        '#' => "starts a comment",
        '&' => "labels a value for use elsewhere",
        '*' => "stands for a value labelled elsewhere",
        '|' | '>' => "means that the text starts on the next line",
        _ => "has a special meaning",
    };
    Problem::new(format!("this text begins with `{sign}`, which {meaning}")).hint(quote_it(value))
}

pub(super) fn colon_in_text(value: &str) -> Problem {
    Problem::new("a colon in this text makes it look like another key").hint(quote_it(value))
}

pub(super) fn second_colon(value: &str) -> Problem {
    Problem::new("this line has a second colon, so it looks like two keys")
        .hint(format!("give each key a line of its own, or {}", quote_it(value)))
}

pub(super) fn cut_short(value: &str) -> Problem {
    Problem::new("`#` starts a comment, so the rest of this line is left out").hint(format!(
        "to print it, {}; for a comment, put two spaces before the `#` and one after",
        quote_it(value)
    ))
}

pub(super) fn no_space_after_colon(key: &str) -> Problem {
    Problem::new(format!("there is no space after the colon of `{key}:`"))
        .hint("put a space between the colon and the value")
}

pub(super) fn no_space_after_dash() -> Problem {
    Problem::new("there is no space after this dash")
        .hint("start each item of a list with a dash and a space, as in `- kind: minimum-moves`")
}

pub(super) fn list_beside_key(key: &str) -> Problem {
    Problem::new(format!("this list starts on the same line as `{key}:`"))
        .hint("move the dash and what follows it to the next line")
}

pub(super) fn no_colon() -> Problem {
    Problem::new("this line has no key and colon")
        .hint("write it like `discs: 6`; if it carries on the text above, indent it further")
}

pub(super) fn tab() -> Problem {
    Problem::new("this line is indented with a tab")
        .hint("use spaces instead, two for each step in")
}

pub(super) fn indented_under(key: &str) -> Problem {
    Problem::new(format!("this line is indented further than `{key}:`, so it runs into its value"))
        .hint(format!("line it up with `{key}:`; if it is all one text, put that in quotes"))
}

pub(super) fn thousands(high: &str, low: &str) -> Problem {
    Problem::new(format!("`{high},{low}` could be one number or two"))
        .hint(format!("write `{high}{low}` for one number, or `{high}, {low}` for two"))
}

pub(super) fn unclosed(opener: char) -> Problem {
    let hint = match opener {
        '[' => "add the `]` that ends the list".to_owned(),
        '{' => "add the `}` that ends it".to_owned(),
        '\'' => "end the text with `'`; if it is an apostrophe, use double quotes".to_owned(),
        _ => format!("end the text with a straight `{opener}`, and indent any further lines of it"),
    };
    Problem::new(format!("this `{opener}` is never closed")).hint(hint)
}

pub(super) fn after_closing_bracket() -> Problem {
    Problem::new("there is more on this line after the closing bracket")
        .hint("remove it or move it inside the brackets; if it is all text, put it in quotes")
}

pub(super) fn control_character() -> Problem {
    Problem::new("there is an invisible control character here")
        .hint("delete this part of the line and type it again")
}

pub(super) fn second_document() -> Problem {
    Problem::new("a second spec starts here, and a file can hold only one")
        .hint("remove the `---` or `...` line, or move what follows it to a file of its own")
}

pub(super) fn empty(name: &str) -> Problem {
    Problem::new(format!("{name} is empty, or has only comments"))
        .hint("check that it was saved")
        .remedy(Remedy::Lesson)
}

pub(super) fn key_is_not_text() -> Problem {
    Problem::new("a key is missing here, or is not a plain word")
        .hint("write it like `discs: 6`; if this is text, put all of it in quotes")
}

pub(super) fn bad_merge() -> Problem {
    Problem::new("`<<` can only copy in a set of keys")
        .hint("put `- &name` on a line of its own above a puzzle's keys, then write `<<: *name`")
}

pub(super) fn too_deep() -> Problem {
    Problem::new(format!("lists and keys are nested more than {MOST_NESTING} deep here"))
        .hint("look for stray brackets, or a `*name` inside the very value that it stands for")
}

pub(super) fn too_much() -> Problem {
    Problem::new(format!(
        "this spec has more than {MOST_NODES} keys and values or {} MB of text, counting every \
         repeat",
        MOST_TEXT_BYTES >> 20
    ))
    .hint("split it into several specs")
}

/// Rewords what the parser found in `line`.
pub(super) fn from_parser(kind: &ErrorKind, line: &str) -> Problem {
    use ErrorKind::*;
    match kind {
        RecursionLimitExceeded => too_deep(),
        UnclosedFlowCollection { open } | MismatchedFlowCollectionEnd { open, .. } => {
            unclosed(*open)
        }
        TabNotAllowed
        | TabInBlockIndentation
        | TabAtBlockScalarStart
        | TabInIndentation
        | TabInPlainScalar => tab(),
        UnknownAnchor => Problem::new("this `*name` has no `&name` above it to stand for")
            .hint("check its spelling; if it is text, put it in quotes"),
        UnknownQuotedScalarEscape | InvalidQuotedScalarHexEscape | InvalidUnicodeEscape => {
            Problem::new("a backslash has a special meaning inside double quotes")
                .hint("use 'single quotes' for this text, or type each backslash twice")
        }
        ExpectedFlowMappingSeparator | ExpectedFlowSequenceSeparator | ExpectedNodeContent => {
            Problem::new("a comma is missing here, or there is one too many")
                .hint("put one comma between items, and quotes round text with brackets or colons")
        }
        CommentInterceptedScalar => Problem::new("`#` starts a comment in the middle of this text")
            .hint("put the whole text in quotes, or move the comment to a line of its own"),
        InvalidDocumentEnd => second_document(),
        SimpleKeyExpected | InvalidSimpleKey if !line.contains(':') => no_colon(),
        ExpectedBlockMappingKey
        | ExpectedBlockSequenceEntry
        | ExpectedDocumentStart
        | InvalidIndentation
        | InvalidBlockScalarIndent
        | MappingValueNotAllowed
        | BlockSequenceEntryNotAllowed
        | SimpleKeyExpected
        | InvalidSimpleKey => {
            Problem::new("this line's indentation does not match the lines above it").hint(LINE_UP)
        }
        _ if line.starts_with(',') => from_parser(&ExpectedNodeContent, line),
        _ => Problem::new("this line cannot be read")
            .hint("write it like `discs: 6`, with quotes round any text that has symbols in it"),
    }
}
