//! The lines of a text, and what Markdown alone makes of each.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use crate::document::markup::reader;

const TAB_STOP: usize = 4;
const SHORTEST_WRAPPED: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Text,
    /// It starts an item of a Markdown list.
    Item,
    /// Any other line of a list, a quotation or a footnote.
    Nested,
    /// Part of code, a formula or a Markdown table, which must stay as it is.
    Literal,
    /// Code because of its indentation alone.
    IndentedCode,
    /// Indented like code, but found to be something else.
    IndentedText,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) role: Role,
}

impl<'a> Line<'a> {
    /// Without its indentation.
    pub(super) fn words(self) -> &'a str {
        self.text.trim_start_matches([' ', '\t'])
    }

    pub(super) fn is_blank(self) -> bool {
        self.words().is_empty()
    }

    pub(super) fn indent(self) -> usize {
        self.column_of(self.words())
    }

    /// The column at which this end of the line starts.
    pub(super) fn column_of(self, rest: &str) -> usize {
        self.text[..self.text.len() - rest.len()].chars().fold(0, |column, c| match c {
            '\t' => column + TAB_STOP - column % TAB_STOP,
            _ => column + 1,
        })
    }

    pub(super) fn is_literal(self) -> bool {
        matches!(self.role, Role::Literal | Role::IndentedCode)
    }

    /// Whether it goes on with a sentence that was wrapped.
    pub(super) fn is_continuation(self) -> bool {
        self.words().starts_with(char::is_lowercase)
    }

    /// Whether it is as long as a wrapped line, and stops in the middle of a sentence.
    pub(super) fn is_cut_short(self) -> bool {
        self.text.len() > SHORTEST_WRAPPED && self.text.trim_end().ends_with(char::is_lowercase)
    }

    pub(super) fn ends_sentence(self) -> bool {
        let closing = |c: char| c.is_whitespace() || "*_)\"'”’»）」".contains(c);
        self.text.trim_end_matches(closing).ends_with(['.', '?', '!', '…', '。', '？', '！', '؟'])
    }
}

pub(super) fn lines(masked: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::from_iter(masked.split('\n').map(|text| Line { text, role: Role::Text }));
    let ends = Vec::from_iter(masked.match_indices('\n').map(|(at, _)| at));
    let spanned = |range: Range<usize>| {
        let source = &masked[range.clone()];
        let start = range.end - source.trim_start_matches([' ', '\t', '\n']).len();
        let end = start.max(range.start + source.trim_end().len());
        let [first, last] = [start, end].map(|at| ends.partition_point(|&end| end < at));
        first..last + 1
    };
    let mut depth = 0;
    for (event, range) in reader::events(masked) {
        let mut mark = |role, skipped, wanted: fn(&Line) -> bool| {
            let lines = lines[spanned(range.clone())].iter_mut().skip(skipped);
            lines.filter(|line| wanted(line)).for_each(|line| line.role = role);
        };
        match event {
            Event::Start(Tag::List(_) | Tag::BlockQuote(_) | Tag::FootnoteDefinition(_)) => {
                if depth == 0 {
                    mark(Role::Nested, 0, |_| true);
                }
                depth += 1;
            }
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_) | TagEnd::FootnoteDefinition) => {
                depth -= 1;
            }
            Event::Start(Tag::Item) => lines[spanned(range).start].role = Role::Item,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) if depth == 0 => {
                mark(Role::IndentedCode, 0, |_| true);
            }
            Event::Start(Tag::CodeBlock(_)) => mark(Role::Literal, 0, |l| l.role != Role::Item),
            Event::Start(Tag::Table(_)) => mark(Role::Literal, 0, |line| line.text.contains('|')),
            Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) => {
                mark(Role::Literal, 1, |_| true);
            }
            _ => {}
        }
    }
    lines
}
