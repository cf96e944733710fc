//! Who a sheet is for.

use crate::document::TextSize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Version(usize),
    Pupil { name: String, id: Option<String>, identity: String },
    Spare(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Recipient {
    pub(crate) who: Who,
    /// As typed, which may be several.
    pub(crate) group: Option<String>,
    pub(crate) text_size: Option<TextSize>,
    /// As the roster has it.
    pub(crate) language: Option<String>,
}

impl Recipient {
    /// It seeds the sheet's draws, so it must never change.
    pub(crate) fn identity(&self) -> String {
        match &self.who {
            Who::Version(number) => format!("version {number}"),
            Who::Pupil { identity, .. } => format!("pupil {identity}"),
            Who::Spare(number) => format!("spare {number}"),
        }
    }

    /// Its name in the JSON.
    pub(crate) fn label(&self) -> String {
        match &self.who {
            Who::Version(number) => number.to_string(),
            Who::Pupil { name, id, .. } => id.as_ref().unwrap_or(name).clone(),
            Who::Spare(number) => format!("spare {number}"),
        }
    }

    /// What tells this sheet from every other, in a file's name.
    pub(crate) fn full_name(&self) -> String {
        match &self.who {
            Who::Pupil { name, id, .. } => {
                id.as_ref().map_or_else(|| name.clone(), |id| format!("{name} {id}"))
            }
            _ => self.identity(),
        }
    }

    pub(crate) fn id(&self) -> Option<&str> {
        if let Who::Pupil { id, .. } = &self.who { id.as_deref() } else { None }
    }

    pub(crate) fn student(&self) -> Option<&str> {
        if let Who::Pupil { name, .. } = &self.who { Some(name) } else { None }
    }
}
