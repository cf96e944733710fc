//! The one description of a key, from which it is read, checked, and shown in the editor.

use std::marker::PhantomData;

use super::Control;
use crate::diagnostic::Result;
use crate::input::yaml::Node;

/// A type that a key may have.
pub(crate) trait Read: Sized {
    /// Whether it is the teacher's own words, which are proofread as text and never as YAML.
    const IS_PROSE: bool = false;

    fn read(node: &Node) -> Result<Self>;

    fn control() -> Control;

    /// The value in words, for a type that two languages may read differently.
    fn meaning(&self) -> Option<String> {
        None
    }
}

/// How the editor's form shows a key.
#[derive(Clone, Copy)]
pub(crate) struct Form {
    /// In a teacher's words. Without one, the key's name is used.
    pub(crate) label: Option<&'static str>,
    pub(crate) help: Option<&'static str>,
    /// Shown before the settings that are folded away.
    pub(crate) common: bool,
    /// What the key is when left out, as a spec would write it.
    pub(crate) usual: Option<&'static str>,
    /// The keys that cannot stand beside it.
    pub(crate) replaces: &'static [&'static str],
    /// In place of its type's own, where the form can offer something more exact.
    pub(crate) control: Option<fn() -> Control>,
}

pub(crate) struct Key<T> {
    pub(crate) name: &'static str,
    /// A value to show in hints and in editors.
    pub(super) example: &'static str,
    /// For those who write YAML.
    about: &'static str,
    form: Form,
    value: PhantomData<fn() -> T>,
}

impl<T> Key<T> {
    pub(crate) const fn new(
        name: &'static str,
        example: &'static str,
        about: &'static str,
    ) -> Self {
        let form = Form {
            label: None,
            help: None,
            common: false,
            usual: None,
            replaces: &[],
            control: None,
        };
        Self { name, example, about, form, value: PhantomData }
    }

    /// Labels it, among the settings that are folded away.
    pub(crate) const fn folded(mut self, label: &'static str) -> Self {
        self.form.label = Some(label);
        self
    }

    /// Labels it, among the settings that come first.
    pub(crate) const fn common(mut self, label: &'static str) -> Self {
        self.form.common = true;
        self.folded(label)
    }

    pub(crate) const fn help(mut self, help: &'static str) -> Self {
        self.form.help = Some(help);
        self
    }

    pub(crate) const fn usually(mut self, value: &'static str) -> Self {
        self.form.usual = Some(value);
        self
    }

    pub(crate) const fn replaces(mut self, keys: &'static [&'static str]) -> Self {
        self.form.replaces = keys;
        self
    }

    pub(crate) const fn entered_as(mut self, control: fn() -> Control) -> Self {
        self.form.control = Some(control);
        self
    }
}

/// A key of any type, for lists of keys.
pub(crate) trait AnyKey: Sync {
    fn name(&self) -> &'static str;
    fn example(&self) -> &'static str;
    fn about(&self) -> &'static str;
    fn control(&self) -> Control;
    fn form(&self) -> Form;
    fn is_prose(&self) -> bool;
}

impl<T: Read> AnyKey for Key<T> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn example(&self) -> &'static str {
        self.example
    }

    fn about(&self) -> &'static str {
        self.about
    }

    fn control(&self) -> Control {
        T::control()
    }

    fn form(&self) -> Form {
        self.form
    }

    fn is_prose(&self) -> bool {
        T::IS_PROSE
    }
}
