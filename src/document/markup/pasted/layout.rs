//! Pasted lists, tables and paragraphs, written out as Markdown.

use super::lines::{Line, Role, lines};
use super::markers::{self, Marker};
use super::{indented, table};
use crate::document::ItemLabel;
use crate::document::markup::DEEPEST_NESTING;
use crate::document::markup::mask::{LABEL, LINE_START, NOTHING};

/// A labelled item becomes a bulleted one that starts with `LABEL`. Its label is returned beside it.
pub(super) fn as_markdown(masked: &str) -> (String, Vec<ItemLabel>) {
    let mut lines = lines(masked);
    indented::find_text(&mut lines);
    let markers = markers::markers(&lines);
    let has_other_marker = |at: usize| {
        lines.get(at).is_some_and(|&line| markers[at].is_none() && markers::has_other_marker(line))
    };

    let mut writer = Writer::default();
    let (mut at, mut was_marked) = (0, false);
    while let Some(&line) = lines.get(at) {
        let previous = at.checked_sub(1).map(|at| lines[at]).filter(|line| !line.is_blank());
        let is_marked = has_other_marker(at) && (was_marked || has_other_marker(at + 1));
        let mut length = 1;
        if line.is_blank() {
            writer.output.push(line.text.to_owned());
        } else if line.is_literal() {
            writer.literal(line);
        } else if let Some(rows) = table::length(&lines[at..]) {
            writer.table(&lines[at..at + rows]);
            length = rows;
        } else if markers[at].is_some() || line.role == Role::Item {
            writer.item(line, markers[at], previous.is_none());
        } else {
            if previous.is_some() && (is_marked || (was_marked && !line.is_continuation())) {
                writer.break_line();
            }
            writer.text(line, previous);
        }
        (at, was_marked) = (at + length, is_marked);
    }
    (writer.output.join("\n"), writer.labels)
}

/// An item that later lines may belong to.
struct OpenItem {
    /// The column of its marker, as typed.
    indent: usize,
    /// The column of its contents, as written.
    inner: usize,
    /// `None` if it was Markdown already.
    marker: Option<Marker>,
}

#[derive(Default)]
struct Writer {
    output: Vec<String>,
    labels: Vec<ItemLabel>,
    open: Vec<OpenItem>,
}

impl Writer {
    fn is_in_pasted_list(&self) -> bool {
        self.open.iter().any(|item| item.marker.is_some())
    }

    fn close_items(&mut self, is_over: impl Fn(&OpenItem) -> bool) {
        while self.open.pop_if(|item| is_over(item)).is_some() {}
    }

    fn inner(&self) -> usize {
        self.open.last().map_or(0, |item| item.inner)
    }

    /// Within the innermost open item.
    fn write(&mut self, words: &str) {
        self.output.push(" ".repeat(self.inner()) + words);
    }

    fn break_line(&mut self) {
        if let Some(last) = self.output.last_mut().filter(|last| !last.ends_with('\\')) {
            last.push_str("  ");
        }
    }

    fn literal(&mut self, line: Line) {
        if line.role == Role::IndentedCode && !self.open.is_empty() {
            // An empty paragraph ends the list, which would take the code as more of its last item.
            self.output.extend([NOTHING.to_string(), String::new()]);
            self.open.clear();
        } else if line.words().starts_with(['`', '~', '|']) {
            self.close_items(|item| item.inner > line.indent());
        }
        self.output.push(line.text.to_owned());
    }

    fn table(&mut self, lines: &[Line]) {
        let indent = lines.iter().map(|line| line.indent()).min().unwrap_or(0);
        self.close_items(|item| item.indent >= indent);
        self.output.push(String::new());
        table::as_markdown(lines).iter().for_each(|row| self.write(row));
        self.output.push(String::new());
    }

    /// Word gives its levels no indentation, so a new style of marker starts a list within a list.
    fn item(&mut self, line: Line, marker: Option<Marker>, is_after_blank: bool) {
        let (indent, rest) = (line.indent(), markers::start(line).rest);
        self.close_items(|item| item.indent > indent);
        let is_sibling = |item: &OpenItem| {
            item.indent == indent && item.marker.zip(marker).is_some_and(|(a, b)| a.has_style_of(b))
        };
        if let Some(sibling) = self.open.iter().rposition(is_sibling) {
            self.open.truncate(sibling);
        } else if is_after_blank || marker.is_none_or(Marker::is_outermost) {
            self.close_items(|item| item.indent == indent);
        }
        // The reader refuses anything deeper.
        self.open.truncate(DEEPEST_NESTING + 1);
        let inner = match marker {
            Some(marker) => {
                let label = if let Marker::Label(label) = marker { Some(label) } else { None };
                self.labels.extend(label);
                let label = String::from_iter(label.map(|_| LABEL));
                self.write(&format!("- {label}{LINE_START}{rest}"));
                self.inner() + 2
            }
            None if self.is_in_pasted_list() => {
                let sign = line.words()[..line.words().len() - rest.len()].trim_end();
                self.write(&format!("{sign} {rest}"));
                self.inner() + sign.len() + 1
            }
            None => {
                self.output.push(line.text.to_owned());
                line.column_of(rest)
            }
        };
        self.open.push(OpenItem { indent, inner, marker });
    }

    /// `previous` is the line above, unless that is blank.
    fn text(&mut self, line: Line, previous: Option<Line>) {
        let (was_in_list, depth) = (self.is_in_pasted_list(), self.open.len());
        let is_wrapped = previous.is_some() && (line.is_continuation() || !was_in_list);
        if line.role == Role::IndentedText && line.text.starts_with('\t') && previous.is_none() {
            self.open.clear();
        } else if !is_wrapped {
            self.close_items(|item| item.indent >= line.indent());
        }
        let is_new_paragraph = previous.is_some_and(|previous| {
            self.open.len() < depth || (depth == 0 && starts_paragraph(line, previous))
        });
        if is_new_paragraph {
            self.output.push(String::new());
        }
        if was_in_list || is_new_paragraph || line.role == Role::IndentedText {
            self.write(line.words());
        } else {
            self.output.push(line.text.to_owned());
        }
    }
}

/// Word puts no blank line between paragraphs, so their indentation is all that parts them.
fn starts_paragraph(line: Line, previous: Line) -> bool {
    let has_tab = line.text.starts_with('\t');
    let is_indented = has_tab || [line.role, previous.role].contains(&Role::IndentedText);
    let is_capitalised = line.words().starts_with(char::is_uppercase);
    line.role != Role::Nested
        && is_indented
        && !line.is_continuation()
        && (previous.ends_sentence() || (has_tab && is_capitalised))
}
