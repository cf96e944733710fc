//! Running text as HTML.

use crate::document::{Inline, Text};

/// Safe between tags and in a double-quoted attribute, in XML too.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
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
    escaped
}

pub(super) fn html(text: &Text) -> String {
    let element = |tag: &str, inside: String| format!("<{tag}>{inside}</{tag}>");
    let html_of = |inline: &Inline| match inline {
        Inline::Words(words) => escape(words),
        Inline::Emphasis(text) => element("em", html(text)),
        Inline::Strong(text) => element("strong", html(text)),
        Inline::Struck(text) => element("s", html(text)),
        Inline::Code(code) => element("code", escape(code)),
        Inline::Variable(name) => element("var", escape(name)),
        Inline::Superscript(text) => element("sup", html(text)),
        Inline::Subscript(text) => element("sub", html(text)),
        Inline::Link { address, text } => {
            format!(r#"<a href="{}">{}</a>"#, escape(address), html(text))
        }
        Inline::LineBreak => "<br>".to_owned(),
    };
    text.0.iter().map(html_of).collect()
}

/// An attribute that lets the browser choose the direction, if any of the text runs right to left.
pub(super) fn direction(html: &str) -> &'static str {
    let right_to_left = |c| matches!(c, '\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FEFC}');
    if html.contains(right_to_left) { r#" dir="auto""# } else { "" }
}
