//! The variables that a template is given.

use std::borrow::Cow;

use serde::Serialize;
use tera::{Context, Value};

use super::PegNames;
use crate::document::bidi;

/// The variables that hold someone's own words, which may be just a letter without being a peg.
const OWN_WORDS: [&str; 11] = [
    "title", "student", "places", "file", "spec", "label", "given", "typed", "pupils", "groups",
    "id",
];

/// Named values for a template. This is where typed values lose their types.
#[derive(Clone, Default)]
pub(crate) struct Facts(Vec<(Cow<'static, str>, Value)>);

impl Facts {
    /// A variable for each field of a struct.
    pub(crate) fn of(fields: &impl Serialize) -> Self {
        let fields = Value::from_serializable(fields).into_map();
        let fields = fields.expect("facts come from a struct with named fields").into_iter();
        Self(fields.map(|(name, value)| (name.to_string().into(), value)).collect())
    }

    pub(crate) fn one(name: &'static str, value: impl Serialize) -> Self {
        Self::default().and(name, value)
    }

    pub(crate) fn and(mut self, name: &'static str, value: impl Serialize) -> Self {
        self.0.push((name.into(), Value::from_serializable(&value)));
        self
    }

    /// Where both have a variable, that of `later` is kept.
    pub(crate) fn merged(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    /// Each peg goes in by its name.
    pub(super) fn add_to(self, context: &mut Context, pegs: &PegNames) {
        for (name, value) in self.0 {
            let stays = pegs.are_letters() || OWN_WORDS.contains(&&*name);
            context.insert_value(name, if stays { value } else { renamed(&value, pegs) });
        }
    }
}

fn renamed(value: &Value, pegs: &PegNames) -> Value {
    if let Some(items) = value.as_array() {
        return Vec::from_iter(items.iter().map(|item| renamed(item, pegs))).into();
    }
    if let Some(fields) = value.as_map() {
        // A component sees only its arguments, so a position itself says that its pegs are named.
        let fields = fields.iter().map(|(name, field)| {
            let is_flag = name.as_str() == Some("named");
            (name.clone(), if is_flag { true.into() } else { renamed(field, pegs) })
        });
        return tera::Map::from_iter(fields).into();
    }
    let name = value.as_str().and_then(|text| pegs.for_letter(text));
    // Two Arabic names would otherwise change places round the arrow of a move.
    name.map_or_else(|| value.clone(), |name| Value::normal_string(&bidi::among_latin(name)))
}
