//! Just enough XML to write a quiz, with everything escaped on the way in.

use crate::export::html;

/// An element, already written.
pub(super) struct Xml(String);

pub(super) type Attributes<'a> = &'a [(&'a str, &'a str)];

fn escape(text: &str) -> String {
    // XML has no way to write these two.
    html::escape(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

fn written(name: &str, attributes: Attributes, inside: &str) -> Xml {
    let attribute = |(name, value): &(&str, &str)| format!(" {name}=\"{}\"", escape(value));
    let attributes: String = attributes.iter().map(attribute).collect();
    Xml(format!("<{name}{attributes}>{inside}</{name}>\n"))
}

pub(super) fn leaf(name: &str, attributes: Attributes, text: impl ToString) -> Xml {
    written(name, attributes, &escape(&text.to_string()))
}

pub(super) fn parent(
    name: &str,
    attributes: Attributes,
    children: impl IntoIterator<Item = Xml>,
) -> Xml {
    let inside: String = children.into_iter().map(|child| child.0).collect();
    written(name, attributes, &if inside.is_empty() { inside } else { format!("\n{inside}") })
}

impl Xml {
    /// As the only child of a new element.
    pub(super) fn within(self, name: &str) -> Self {
        written(name, &[], self.0.trim_end())
    }

    /// With another element straight after it.
    pub(super) fn then(self, next: Self) -> Self {
        Self(self.0.trim_end().to_owned() + &next.0)
    }

    pub(super) fn document(self) -> String {
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", self.0)
    }
}
