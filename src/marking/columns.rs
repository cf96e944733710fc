//! The headings of a markbook's columns, which are both written and read in the templates' words.

use std::collections::BTreeSet;

use crate::diagnostic::Outcome;
use crate::document::QuestionLabel;
use crate::generate::ClassSet;
use crate::generate::draw::DrawnSheet;
use crate::input::responses::{Heading, Headings};
use crate::locale::Facts;

#[derive(Clone, Copy)]
pub(crate) enum Column {
    Name,
    Id,
    Group,
    Version,
    Code,
    /// The pupil's own numbers, and the right answer.
    Key(QuestionLabel),
    Answer(QuestionLabel),
    Score(QuestionLabel),
    Total,
    OutOf,
}

/// Sheets for different groups may have parts under different numbers.
pub(crate) fn labels<'a>(
    sheets: impl IntoIterator<Item = &'a DrawnSheet>,
) -> BTreeSet<QuestionLabel> {
    sheets.into_iter().flat_map(|sheet| &sheet.questions).map(|drawn| drawn.label).collect()
}

impl Column {
    pub(crate) fn heading(self, set: &ClassSet) -> Outcome<String> {
        let about = |label: QuestionLabel, part: &str| {
            let facts = Facts::one("label", Self::Answer(label).heading(set)?);
            set.phrasebook.with(facts).plain(part)
        };
        let part = match self {
            Self::Name => "key.md#name-heading",
            Self::Id => "key.md#id-heading",
            Self::Group => "key.md#group-heading",
            Self::Version => "key.md#version-heading",
            Self::Code => "key.md#code-heading",
            Self::Total => "grid.md#total-heading",
            Self::OutOf => "grid.md#out-of-heading",
            Self::Key(label) => return about(label, "grid.md#key-heading"),
            Self::Score(label) => return about(label, "grid.md#score-heading"),
            Self::Answer(QuestionLabel { number, part }) => {
                let file = if part.is_some() { "parts.md" } else { "key.md" };
                let scope = set.phrasebook.with(Facts::one("number", number).and("part", part));
                return scope.plain(&format!("{file}#column-heading"));
            }
        };
        set.phrasebook.with(Facts::default()).plain(part)
    }

    fn meaning(self) -> Heading {
        match self {
            Self::Name => Heading::Name,
            Self::Id => Heading::Id,
            Self::Version => Heading::Version,
            Self::Code => Heading::Code,
            Self::Answer(label) => Heading::answer(label),
            Self::Score(label) => Heading::Score(label),
            Self::Key(_) => Heading::Key,
            Self::Group | Self::Total | Self::OutOf => Heading::Remark,
        }
    }
}

/// What a table of answers to these sheets may be headed with.
pub(super) fn headings(set: &ClassSet) -> Outcome<Headings> {
    use Column::{Answer, Code, Group, Id, Key, Name, OutOf, Score, Total, Version};
    let labels = labels(&set.sheets);
    let asked = labels.iter().flat_map(|&label| [Key(label), Score(label), Answer(label)]);
    let columns = [Group, Total, OutOf, Id, Version, Code, Name].into_iter().chain(asked);
    let own = columns.map(|column| Ok((column.heading(set)?, column.meaning())));
    let own = own.collect::<Outcome<_>>()?;
    Ok(Headings::new(labels, own, set.languages.templates.headings()))
}
