//! One of the teacher's own texts, given once or in several languages.

use super::{At, Control, Read};
use crate::diagnostic::{Error, Place, Problem, Result};
use crate::input::yaml::{Node, Value, is_language_tag};

/// Whether two tags name one language, whatever its region: `es` and `es-MX` do.
pub(crate) fn same_language(first: &str, second: &str) -> bool {
    let primary = |tag: &str| tag.split(['-', '_']).next().map(str::to_lowercase);
    primary(first) == primary(second)
}

#[derive(Clone, Debug)]
pub(crate) struct Translated<T> {
    /// At least one. A text that is given once has no tag.
    texts: Vec<(Option<At<String>>, T)>,
    pub(crate) place: Place,
}

impl<T> Translated<T> {
    pub(crate) fn all(&self) -> impl Iterator<Item = &T> {
        self.texts.iter().map(|(_, text)| text)
    }

    pub(crate) fn first(&self) -> &T {
        &self.texts[0].1
    }

    pub(crate) fn tags(&self) -> impl Iterator<Item = &At<String>> {
        self.texts.iter().filter_map(|(tag, _)| tag.as_ref())
    }

    /// The text in this language, in its region's words if there are any.
    pub(crate) fn find(&self, language: &str) -> Option<&T> {
        let tagged = |fits: &dyn Fn(&str) -> bool| {
            self.texts.iter().find(|(tag, _)| tag.as_ref().is_some_and(|tag| fits(&tag.value)))
        };
        let exact = tagged(&|tag| tag.eq_ignore_ascii_case(language));
        exact.or_else(|| tagged(&|tag| same_language(tag, language))).map(|(_, text)| text)
    }

    /// In the first of these languages that it has, or else as it is first given.
    pub(crate) fn pick(&self, languages: &[&str]) -> &T {
        languages.iter().find_map(|language| self.find(language)).unwrap_or(self.first())
    }

    pub(crate) fn map<U>(self, change: impl Fn(T) -> U) -> Translated<U> {
        let texts = self.texts.into_iter().map(|(tag, text)| (tag, change(text))).collect();
        Translated { texts, place: self.place }
    }
}

fn tagged<T: Read>(key: &Node, text: &Node) -> Result<(Option<At<String>>, T)> {
    let tag = if let Value::Text(tag) = &key.value { tag.replace('_', "-") } else { String::new() };
    let problem = match text.value {
        _ if !is_language_tag(&tag) => Problem::new(format!("`{tag}` is not a language's tag"))
            .hint(
                "put quotes round text with a comma or a colon, as in `{en: \"Yes, no\", es: Sí}`",
            ),
        Value::Empty => Problem::new(format!("there is no text for `{tag}`"))
            .hint("type it, or take the language out; put quotes round text with a comma"),
        _ => {
            let placed = |error: Error| Error {
                problems: error.problems.into_iter().map(|it| it.at(&text.place)).collect(),
            };
            let tag = At { value: tag, place: key.place.clone() };
            return T::read(text).map(|text| (Some(tag), text)).map_err(placed);
        }
    };
    Err(problem.at(&key.place).into())
}

impl<T: Read> Read for Translated<T> {
    const IS_PROSE: bool = true;

    fn read(node: &Node) -> Result<Self> {
        let texts = match &node.value {
            Value::Map(pairs) if !pairs.is_empty() => {
                Error::gather(pairs.iter().map(|(key, text)| tagged(key, text)))?
            }
            _ => vec![(None, T::read(node)?)],
        };
        let read = Self { texts, place: node.place.clone() };
        for (count, tag) in read.tags().enumerate() {
            if read.tags().take(count).any(|earlier| earlier.eq_ignore_ascii_case(tag)) {
                let problem = Problem::new(format!("this text is given twice in `{}`", tag.value));
                return Err(problem.hint("keep one of them").at(&tag.place).into());
            }
        }
        Ok(read)
    }

    fn control() -> Control {
        T::control()
    }
}
