//! The files that the teacher saves or prints.

use serde::Deserialize;

use super::session::{Session, absent, part};
use crate::diagnostic::{Problem, Result};
use crate::host::File;
use crate::workbook::{Format, Output, Workbook};

#[derive(Deserialize)]
pub(super) struct Download {
    formats: Vec<String>,
    parts: Vec<String>,
    duplex: bool,
    split: bool,
    pupil: Option<usize>,
}

impl Session {
    pub(super) fn files(&self, download: &Download) -> Result<Vec<File>> {
        if !self.is_current {
            return Err(Problem::new("the worksheet has a mistake")
                .hint("mend it, and then try again")
                .into());
        }
        let format =
            |name: &String| Format::ALL.iter().find(|format| format.name() == name).copied();
        let output = Output {
            formats: download
                .formats
                .iter()
                .map(format)
                .collect::<Option<_>>()
                .ok_or_else(|| absent("format"))?,
            parts: download.parts.iter().map(|name| part(name)).collect::<Result<_, _>>()?,
            duplex: download.duplex,
            split: download.split,
            ..self.output.clone()
        };
        let Some(pupil) = download.pupil else { return self.workbook()?.files(&output) };
        let mut options = self.options.clone();
        let roster = options.roster.as_mut().filter(|roster| pupil < roster.pupils.len());
        roster.ok_or_else(|| absent("pupil"))?.picked = Some(pupil);
        options.spares = 0;
        Workbook::new(&self.spec, &options, self.host.clone())?.files(&output)
    }
}
