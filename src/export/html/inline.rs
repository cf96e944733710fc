//! Running text as HTML.

use super::{HtmlWriter, Purpose, Styling};
use crate::document::{Inline, Text, is_mostly_right_to_left};

/// Safe between tags and in a double-quoted attribute, in XML too.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    text.chars().for_each(|character| push_escaped(&mut escaped, character));
    escaped
}

pub(crate) fn push_escaped(escaped: &mut String, character: char) {
    match character {
        '&' => escaped.push_str("&amp;"),
        '<' => escaped.push_str("&lt;"),
        '>' => escaped.push_str("&gt;"),
        '"' => escaped.push_str("&quot;"),
        '\n' | '\t' => escaped.push(character),
        _ if character.is_control() => escaped.push(' '),
        _ => escaped.push(character),
    }
}

impl HtmlWriter<'_> {
    pub(super) fn text(&mut self, text: &Text) -> String {
        text.0.iter().map(|inline| self.inline(inline)).collect()
    }

    fn inline(&mut self, inline: &Inline) -> String {
        let span = |tag: &str, inside: String| format!("<{tag}>{inside}</{tag}>");
        match inline {
            Inline::Words(words) => self.dialect.words(words),
            Inline::Emphasis(text) => span("em", self.text(text)),
            Inline::Strong(text) => span("strong", self.text(text)),
            Inline::Struck(text) => span("s", self.text(text)),
            Inline::Code(code) => span("code", self.dialect.words(code)),
            Inline::Maths(formula) => self.dialect.formula(formula),
            Inline::Superscript(text) => span("sup", self.text(text)),
            Inline::Subscript(text) => span("sub", self.text(text)),
            Inline::Link { address, text } => {
                format!(r#"<a href="{}">{}</a>"#, self.dialect.escape(address), self.text(text))
            }
            Inline::LineBreak => "<br>".to_owned(),
            Inline::Gap => self.dialect.gap(),
        }
    }

    /// The attributes that give an element its look, each after a space. If it holds `text`, and
    /// that runs against the sheet, they also give its direction.
    pub(super) fn attributes(&self, purpose: Purpose, text: Option<&Text>) -> String {
        let is_against = !self.direction.is_mirrored()
            && text.is_some_and(|text| is_mostly_right_to_left(&text.plain()));
        let Styling { class, style } = self.dialect.styling(purpose);
        [("class", &*class), ("dir", if is_against { "rtl" } else { "" }), ("style", &style)]
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| format!(" {name}=\"{value}\""))
            .collect()
    }
}
