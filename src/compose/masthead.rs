//! The top of a sheet: the school's header, the title, and the lines to fill in.

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Field, Masthead, Text, Width};
use crate::generate::draw::DrawnSheet;
use crate::input::read::fold;

/// Beside the language's own, the labels of a line that is surely for the pupil's name.
const NAME_LABELS: [&str; 7] =
    ["name", "fullname", "yourname", "pupil", "pupilname", "student", "studentname"];

impl Composer<'_> {
    pub(super) fn masthead(self, badge: Text, fields: Vec<Field>) -> Outcome<Block> {
        let spec = &self.set.spec;
        let mut header = self.margin_text(spec.page.header.as_ref())?;
        if let [Block::Picture(letterhead)] = &mut header[..] {
            letterhead.width.get_or_insert(Width::Share(1.0));
        }
        let subtitle = spec.subtitle.as_ref().map(|subtitle| Text::words(&self.own(subtitle).0));
        Ok(Block::Masthead(Masthead {
            header,
            logo: self.set.logo.clone(),
            title: Text::words(self.title()?),
            subtitle: subtitle.unwrap_or_default(),
            badge,
            fields,
        }))
    }

    /// A pupil's name is always printed, on a line of its own if no other is for it.
    pub(super) fn fields(self, sheet: &DrawnSheet) -> Outcome<Vec<Field>> {
        let (spec, scope) = (&self.set.spec, self.sheet_scope(Some(sheet))?);
        let name = scope.text("sheet.md#name")?;
        let labels = match &spec.page.fields {
            Some(labels) => labels.iter().map(|label| Text::words(&self.own(label).0)).collect(),
            None if spec.name_line => vec![name.clone(), scope.text("sheet.md#date")?],
            None => Vec::new(),
        };
        let blank = |label| Field { label, value: Text::default() };
        let mut fields = Vec::from_iter(labels.into_iter().map(blank));
        if let Some(student) = sheet.recipient.student() {
            let folded = |label: &Text| fold(&label.plain().replace("’s", "").replace("'s", ""));
            let is_for_name = |field: &Field| {
                let label = folded(&field.label).replace(':', "");
                label == folded(&name).replace(':', "") || NAME_LABELS.contains(&&*label)
            };
            let value = Text::words(student);
            match fields.iter().position(is_for_name) {
                Some(at) => fields[at].value = value,
                None => fields.insert(0, Field { label: name, value }),
            }
        }
        Ok(fields)
    }
}
