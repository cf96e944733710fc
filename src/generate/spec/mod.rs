//! A spec, read but not yet drawn or solved.

mod code_language;
mod entry;
mod page;
mod panel;
mod parts;
mod question;
mod schema;
mod setting;
mod sort;

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use code_language::{CODE_LANGUAGE, CodeLanguage};
pub(crate) use entry::GROUPS;
pub(crate) use entry::{Audience, Entry, Item, groups_in};
pub(crate) use page::{PAGES, PageSpec};
pub(crate) use panel::{Panel, Shown};
pub(crate) use parts::{PARTS, Part, Stem};
pub(crate) use question::{CHOICES, Hint, ID, KIND, QuestionSpec, Surface};
pub(crate) use schema::schema;
pub(crate) use setting::{DISCS, GOAL, START};
pub(crate) use sort::{Sort, heads};

use crate::diagnostic::{Place, Problem, Remedy, Result, Severity, Source};
use crate::document::{Paper, TextSize};
use crate::input::read::{
    AnyKey, At, Control, Exactly, Fields, Glossary, Heading, Key, Line, Prose, Read, Translated,
    key_name,
};
use crate::input::yaml::{self, Node, Value, Vocabulary};
use crate::locale::Language;
use crate::locale::templates::Templates;

/// The newest spec format, and the format of saved answers.
pub(crate) const FORMAT: usize = 1;
pub(crate) const MAX_VERSIONS: usize = 10_000;
/// The most questions and panels in a spec.
const MAX_ENTRIES: usize = 1_000;

pub(crate) const FORMAT_KEY: Key<Exactly<1, 1_000_000>> =
    Key::new("format", "1", "The spec format. The default is 1.");
const TITLE: Key<Translated<Heading>> =
    Key::new("title", "Tower of Hanoi, set 1", "The title, as plain text.")
        .common("Title")
        .usually("Tower of Hanoi");
const SUBTITLE: Key<Translated<Heading>> =
    Key::new("subtitle", "Year 8 homework", "A line under the title, as plain text.")
        .common("Line under the title");
const INSTRUCTIONS: Key<Translated<Prose>> =
    Key::new("instructions", "Show your working.", "Markdown under the title.")
        .common("Instructions");
const LOGO: Key<Line> =
    Key::new("logo", "crest.png", "A picture beside the title, from the spec's folder.")
        .common("School logo")
        .entered_as(|| Control::Picture);
const BODY_FONT: Key<Line> =
    Key::new("body_font", "Andika.ttf", "A font file for the text, from the spec's folder.")
        .folded("Font")
        .entered_as(|| Control::Font);
const LANGUAGE: Key<Line> = Key::new(
    "language",
    "es",
    "en-GB (the default), en-US, es, fr, de, pl, uk, ar, or one that your own templates add.",
)
.common("Language")
.usually("en-GB")
.entered_as(languages);
const AGE: Key<Exactly<3, 120>> = Key::new(
    "age",
    "9",
    "The pupils' age. Under 11 picks simple wording and solutions; 18 or more, formal ones.",
)
.common("Pupils' age")
.help("Under 11 gets simple wording, and 18 or more gets formal solutions.");
const PAPER: Key<Paper> =
    Key::new("paper", "letter", "The paper size. The default is a4, or letter for en-US.")
        .common("Paper");
const TEXT_SIZE: Key<TextSize> =
    Key::new("text_size", "14", "The size of body text in points, 9 to 36. The default is 11.")
        .common("Text size")
        .help("In points.")
        .usually("11");
const NAME_LINE: Key<bool> =
    Key::new("name_line", "false", "Whether to print lines for the name and the date.")
        .folded("Lines for the name and date")
        .usually("true");
const MARKS: Key<bool> = Key::new("marks", "false", "Whether to print marks and their total.")
    .common("Show marks")
    .usually("true");
const SEED: Key<Line> =
    Key::new("seed", "autumn", "Any text. The same seed always draws the same puzzles.")
        .folded("Word for the random numbers")
        .help("The same word always gives the same numbers.")
        .usually("1");
pub(crate) const VERSIONS: Key<Exactly<1, MAX_VERSIONS>> =
    Key::new("versions", "4", "How many different sheets to make.")
        .folded("Different versions")
        .usually("1");
pub(crate) const PUZZLES: Key<Node> =
    Key::new("puzzles", "[{kind: minimum-moves, discs: 3}]", "Puzzles and panels, in order.");

pub(crate) static KEYS: LazyLock<Vec<&dyn AnyKey>> = LazyLock::new(|| {
    let first: &[&dyn AnyKey] = &[
        &FORMAT_KEY,
        &TITLE,
        &SUBTITLE,
        &INSTRUCTIONS,
        &AGE,
        &LOGO,
        &LANGUAGE,
        &CODE_LANGUAGE,
        &PAPER,
        &TEXT_SIZE,
        &BODY_FONT,
        &NAME_LINE,
        &MARKS,
    ];
    [first, &page::KEYS, &[&SEED, &VERSIONS, &PUZZLES]].concat()
});

/// Whether its value may be given once for each language.
pub(crate) fn is_translatable(key: &dyn AnyKey) -> bool {
    key.is_prose() || key.name() == page::FIELDS.name
}

/// The built-in languages. A spec may also name one that the teacher's templates add.
fn languages() -> Control {
    let meant = |typed: &str| {
        let found = Language::find(&Templates::default(), typed, None).ok()?;
        Language::built_in().find(|tag| *tag == found)
    };
    Control::Word { words: Language::built_in().collect(), meant }
}

pub(crate) struct Spec {
    pub(crate) source: Arc<Source>,
    pub(crate) title: Option<Translated<Heading>>,
    pub(crate) subtitle: Option<Translated<Heading>>,
    pub(crate) instructions: Option<Translated<Prose>>,
    pub(crate) logo: Option<At<Line>>,
    pub(crate) body_font: Option<At<Line>>,
    pub(crate) language: Option<At<Line>>,
    pub(crate) age: Option<usize>,
    pub(crate) page: PageSpec,
    pub(crate) paper: Option<Paper>,
    pub(crate) code_language: CodeLanguage,
    pub(crate) text_size: Option<TextSize>,
    pub(crate) name_line: bool,
    pub(crate) marks: bool,
    pub(crate) seed: String,
    pub(crate) versions: usize,
    /// The sound ones, so that their mistakes can be reported with those in `problems`.
    pub(crate) entries: Vec<Entry>,
    pub(crate) problems: Vec<Problem>,
    pub(crate) warnings: Vec<Problem>,
}

/// What the YAML reader needs to know, from every table of keys.
pub(crate) static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let keys = KEYS.iter().copied().chain(Sort::all().into_iter().flat_map(|sort| sort.keys));
    let prose_keys = keys.filter(|key| key.is_prose()).map(|key| key.name().to_owned()).collect();
    Vocabulary { key_name, prose_keys }
});

/// The start of a node, which is where a message about all of it points.
fn first_line(node: &Node) -> Place {
    match &node.value {
        Value::Map(pairs) if !pairs.is_empty() => {
            let (key, value) = &pairs[0];
            key.place
                .source
                .place(key.place.range.start..value.place.range.end.max(key.place.range.end))
        }
        _ => node.place.clone(),
    }
}

/// That of the language which a spec's `language` key names. Any mistake in it is reported later.
pub(crate) fn glossary_of(root: &Node, templates: &Templates) -> Arc<Glossary> {
    let pairs = if let Value::Map(pairs) = &root.value { &pairs[..] } else { &[] };
    let tag = pairs.iter().find(|(key, _)| Fields::understood(key) == LANGUAGE.name);
    let tag = tag.and_then(|(_, tag)| Line::read(tag).ok());
    let phrasebook = templates.phrasebook(tag.as_ref().map(|tag| &*tag.0));
    phrasebook.map(|phrasebook| Arc::clone(phrasebook.glossary())).unwrap_or_default()
}

impl Spec {
    /// Fails only if nothing more can be learnt from the file. Other mistakes are in `problems`.
    pub(crate) fn read(source: &Arc<Source>, templates: &Templates) -> Result<Self> {
        let yaml::Parsed { root, problems, warnings, .. } = yaml::parse(source, &VOCABULARY)?;
        let Value::Map(pairs) = &root.value else {
            let hint = "a spec has a line `puzzles:` with a list under it";
            return Err(Problem::new("this file is not a spec")
                .hint(hint)
                .remedy(Remedy::Lesson)
                .at(&root.place)
                .into());
        };
        let (problems, glossary) = (RefCell::new(problems), glossary_of(&root, templates));
        let in_a_puzzle = |key: &str| {
            entry::is_key(key)
                .then(|| "it belongs to a puzzle: indent it under `- kind: …`".to_owned())
        };
        let fields = Fields::new(
            pairs,
            &first_line(&root),
            &KEYS,
            "a spec",
            in_a_puzzle,
            &glossary,
            &problems,
        );

        if let Some(format) = fields.get(&FORMAT_KEY).filter(|format| format.0 > FORMAT) {
            let message = format!(
                "this spec is in format {}, and this release of worksheet reads up to format \
                 {FORMAT}",
                format.0
            );
            return Err(Problem::new(message)
                .hint("install a newer release")
                .at(&format.place)
                .into());
        }
        let entries =
            fields.require(&PUZZLES).map(|list| entry::read_list(&list, &glossary, &problems));
        let entries = entries.unwrap_or_default();
        let mut spec = Self {
            source: Arc::clone(source),
            title: fields.value(&TITLE).filter(|title| !title.first().0.is_empty()),
            subtitle: fields.value(&SUBTITLE),
            instructions: fields.value(&INSTRUCTIONS),
            logo: fields.get(&LOGO),
            body_font: fields.get(&BODY_FONT),
            language: fields.get(&LANGUAGE),
            age: fields.value(&AGE).map(|age| age.0),
            page: PageSpec::read(&fields, &entries),
            paper: fields.value(&PAPER),
            code_language: fields.value(&CODE_LANGUAGE).unwrap_or_default(),
            text_size: fields.value(&TEXT_SIZE),
            name_line: fields.value(&NAME_LINE).unwrap_or(true),
            marks: fields.value(&MARKS).unwrap_or(true),
            seed: fields.value(&SEED).map_or_else(|| "1".to_owned(), |seed| seed.0),
            versions: fields.value(&VERSIONS).map_or(1, |versions| versions.0),
            entries,
            problems: problems.take(),
            warnings,
        };
        spec.warnings.extend(spec.problems.extract_if(.., |it| it.severity == Severity::Warning));
        Ok(spec)
    }

    /// The groups that its entries name, each once, as first written.
    pub(crate) fn groups(&self) -> Vec<&str> {
        let mut groups: Vec<&str> = Vec::new();
        for group in self.entries.iter().flat_map(|entry| &entry.groups) {
            if !groups.iter().any(|seen| entry::same_group(seen, group)) {
                groups.push(group);
            }
        }
        groups
    }

    /// The teacher's own Markdown that belongs to no entry.
    pub(crate) fn general_prose(&self) -> impl Iterator<Item = &Translated<Prose>> {
        [&self.page.header, &self.instructions, &self.page.footer].into_iter().flatten()
    }

    /// The teacher's own plain text that belongs to no entry.
    pub(crate) fn general_headings(&self) -> impl Iterator<Item = &Translated<Heading>> {
        [&self.title, &self.subtitle].into_iter().flatten().chain(self.page.fields.iter().flatten())
    }

    /// All of the teacher's own Markdown.
    pub(crate) fn prose(&self) -> Vec<&Translated<Prose>> {
        let of_entries = self.entries.iter().flat_map(|entry| match &entry.item {
            Item::Question(question) => question.prose(),
            Item::Panel(Panel::Note(note), _) => vec![note],
            Item::Panel(..) => Vec::new(),
        });
        let stems = self.entries.iter().filter_map(|entry| entry.opening()?.text.as_ref());
        self.general_prose().chain(of_entries).chain(stems).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_doubted_only_after_the_teachers_own_words() {
        let spec = "title: a # b\nsubtitle: a # b\ninstructions: a # b\nseed: 12 # b\npuzzles:\n\
                    - section: a # b\n- note: a # b\n- kind: open # b\n  text: a # b\n  \
                    answer: a # b\n  hint: a # b\n  solution: a # b\n  id: a # b\n  groups: [a, b]";
        let spec = Spec::read(&Source::new("set.yaml", spec), &Templates::default()).unwrap();
        let lines = spec.warnings.iter().flat_map(|warning| &warning.place).map(Place::line);
        assert_eq!(Vec::from_iter(lines), [1, 2, 3, 6, 7, 9, 10, 11, 12]);
        assert_eq!((spec.groups(), &spec.problems), (vec!["a", "b"], &Vec::new()));
    }
}
