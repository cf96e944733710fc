//! The variables that a template is given.

use serde::Serialize;
use tera::Context;

/// Named values for a template. This is where typed values lose their types.
#[derive(Clone, Default)]
pub(crate) struct Facts(pub(super) Context);

impl Facts {
    /// A variable for each field of a struct.
    pub(crate) fn of(fields: &impl Serialize) -> Self {
        Self(Context::from_serialize(fields).expect("facts come from a struct with named fields"))
    }

    pub(crate) fn one(name: &'static str, value: impl Serialize) -> Self {
        Self::default().and(name, value)
    }

    pub(crate) fn and(mut self, name: &'static str, value: impl Serialize) -> Self {
        self.0.insert(name, &value);
        self
    }

    /// Where both have a variable, that of `later` is kept.
    pub(crate) fn merged(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }
}
