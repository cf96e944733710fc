//! The filters that templates have beside Tera's own.

use std::sync::Arc;

use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::Language;
use crate::document::bidi;

/// Keeps the two ends of a move, on one line.
const NO_BREAK: char = '\u{A0}';

/// Numbers too large for Tera, and decimals, come as text.
fn digits(value: &Value) -> TeraResult<String> {
    let digits =
        if value.is_number() { Some(value.to_string()) } else { value.as_str().map(str::to_owned) };
    digits.ok_or_else(|| Error::message("this filter needs a number"))
}

/// In the language's style, or the blank of a stand-in for a number.
fn printed(language: &Language, number: &Value) -> TeraResult<String> {
    match number.get_from_path("blank").and_then(Value::as_str) {
        Some(blank) => Ok(blank.to_owned()),
        None => Ok(language.number(&digits(number)?)),
    }
}

/// `say` gets the name of a word, which with `form="genitive"` is `move genitive`, and the digits
/// that it must agree with.
fn with_word(
    number: &Value,
    arguments: &Kwargs,
    say: impl Fn(&str, &str) -> Option<String>,
) -> TeraResult<String> {
    let word: &str = arguments.must_get("of")?;
    let name = match arguments.get::<&str>("form")? {
        Some(form) => format!("{word} {form}"),
        None => word.to_owned(),
    };
    say(&name, &digits(number.get_from_path("like").unwrap_or(number))?)
        .ok_or_else(|| Error::message(format!("`{name}` is not among the words in language.yaml")))
}

fn word(language: &Language, number: &Value, arguments: &Kwargs) -> TeraResult<String> {
    with_word(number, arguments, |name, digits| language.words.word(name, digits))
}

fn count(language: &Language, number: &Value, arguments: &Kwargs) -> TeraResult<String> {
    let printed = printed(language, number)?;
    with_word(number, arguments, |name, digits| language.words.counted(name, digits, &printed))
}

fn arrow(way: &Value, _: Kwargs, _: &State) -> TeraResult<String> {
    let peg = |end| {
        way.get_from_path(end)
            .and_then(Value::as_str)
            .ok_or_else(|| Error::message("`arrow` needs a move"))
    };
    Ok(format!("{}{NO_BREAK}→{NO_BREAK}{}", peg("from")?, peg("to")?))
}

/// Keeps a name in another script from reordering the words and numbers around it.
fn isolate(language: &Language, name: &Value, _: &Kwargs) -> TeraResult<String> {
    let name = name.as_str().ok_or_else(|| Error::message("`isolate` needs text"))?;
    Ok(if language.direction.is_mirrored() {
        bidi::isolated(name)
    } else {
        bidi::among_latin(name)
    })
}

/// As a string in Python, Java or JavaScript, all of which read JSON's.
fn quoted(text: &str, _: Kwargs, _: &State) -> String {
    serde_json::Value::from(text).to_string()
}

/// `[8, 12, 15] | list(last="and")` gives "8, 12 and 15".
fn list(language: &Language, items: &Value, arguments: &Kwargs) -> TeraResult<String> {
    let items = items.as_array().ok_or_else(|| Error::message("`list` needs a list"))?;
    let items = Vec::from_iter(items.iter().map(|item| language.number(&item.to_string())));
    Ok(language.list(&items, arguments.get::<&str>("last")?))
}

pub(super) fn register(tera: &mut Tera, language: &Arc<Language>) {
    let mut add = |name, filter: fn(&Language, &Value, &Kwargs) -> TeraResult<String>| {
        let language = Arc::clone(language);
        tera.register_filter(name, move |value: &Value, arguments: Kwargs, _: &State| {
            filter(&language, value, &arguments)
        });
    };
    add("number", |language, number, _| printed(language, number));
    add("word", word);
    add("count", count);
    add("list", list);
    add("isolate", isolate);
    tera.register_filter("arrow", arrow);
    tera.register_filter("quoted", quoted);
}
