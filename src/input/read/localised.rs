//! A spec's values in the spec's own language.
//!
//! The first release read every spec as English. So a value that English can read keeps that
//! meaning, and only the others are read as the language writes them.

use super::{Control, Glossary, Read, Topic, items, plain, runs, scalar};
use crate::diagnostic::{Problem, Result};
use crate::input::yaml::{Node, Value};

/// What a value is about, unless it is the teacher's own words or is read later.
fn topic(control: &Control) -> Option<Topic> {
    match control {
        Control::Number { .. } | Control::Decimal { .. } => Some(Topic::Number),
        Control::Rate | Control::Time | Control::Word { .. } => Some(Topic::Time),
        Control::Flag | Control::Hint => Some(Topic::Verdict),
        Control::Move | Control::Game => Some(Topic::Moves),
        Control::Position { .. } => Some(Topic::Position),
        Control::OrRandom { given } => topic(given),
        Control::Either { options } => topic(options.last()?),
        Control::List { item, .. } => {
            topic(item).map(|topic| if topic == Topic::Number { Topic::Numbers } else { topic })
        }
        Control::Line | Control::Prose | Control::Picture | Control::Font | Control::Answer => None,
    }
}

fn respelt(node: &Node, respell: &impl Fn(&str) -> String) -> Node {
    let value = match &node.value {
        Value::Empty => Value::Empty,
        Value::Text(text) => Value::Text(respell(text)),
        // YAML does not part items at another script's comma.
        Value::List(list) => {
            let apart = |item: Node| if scalar(&item).is_ok() { items(&item) } else { vec![item] };
            Value::List(list.iter().map(|item| respelt(item, respell)).flat_map(apart).collect())
        }
        Value::Map(pairs) => {
            Value::Map(pairs.iter().map(|(key, it)| (key.clone(), respelt(it, respell))).collect())
        }
    };
    Node { value, place: node.place.clone() }
}

/// The value as an English spec would write it, if that could differ.
pub(crate) fn in_english(node: &Node, control: &Control, glossary: &Glossary) -> Option<Node> {
    let topic = topic(control).filter(|_| !glossary.is_english())?;
    let is_peg =
        |word: &&str| topic == Topic::Moves && word.chars().all(|c| matches!(c, 'a'..='f'));
    let pegs = |text: &str| runs(text).next().filter(is_peg).map_or(0, str::len);
    let respell = |text: &str| {
        let english = glossary.english_beside(&plain(text), topic, &pegs);
        // The Arabic for "hour" also means one hour.
        let is_word = matches!(control, Control::Word { .. });
        english.strip_prefix("1 ").filter(|_| is_word).unwrap_or(&english).to_owned()
    };
    Some(respelt(node, &respell))
}

/// With a warning if the language gives it another meaning than the one that it keeps.
pub(super) fn read<T: Read>(node: &Node, glossary: &Glossary) -> Result<(T, Option<Problem>)> {
    let own = in_english(node, &T::control(), glossary).map(|english| T::read(&english));
    match (T::read(node), own) {
        (Ok(value), Some(Ok(own))) => {
            let meanings = value.meaning().zip(own.meaning()).filter(|(kept, own)| kept != own);
            let warning = meanings.map(|(kept, own)| two_meanings(node, &T::control(), kept, own));
            Ok((value, warning))
        }
        (Ok(value), _) | (Err(_), Some(Ok(value))) => Ok((value, None)),
        // A message that quotes the value must quote it as it was typed.
        (Err(_), Some(Err(own))) if own.problems.iter().all(|it| !it.message.contains('`')) => {
            Err(own)
        }
        (Err(error), _) => Err(error),
    }
}

fn two_meanings(node: &Node, control: &Control, kept: String, own: String) -> Problem {
    let typed = scalar(node).unwrap_or_default();
    let message =
        format!("`{typed}` is taken as {kept}, but in this spec's language it means {own}");
    let hint = match control {
        Control::Hint => "write `true` or `false`, or a longer hint",
        _ => {
            "write large numbers in plain digits, as in `1000`, and give a decimal any number of \
             places but three, as in `1.5` or `1.1250`"
        }
    };
    Problem::new(message).hint(hint).at(&node.place).into_warning()
}

/// The items of a list without brackets, where a comma with no space after it is a decimal sign.
pub(crate) fn own_items(node: &Node, glossary: &Glossary) -> Vec<Node> {
    let Value::Text(text) = &node.value else { return items(node) };
    let text = glossary.english(&plain(text), Topic::Numbers);
    let text =
        if text.contains(';') { text } else { text.replace(", ", ";").replace(" and ", ";") };
    let item = |item: &str| Node { value: Value::Text(item.to_owned()), place: node.place.clone() };
    text.split(';').map(item).collect()
}
