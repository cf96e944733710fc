//! What a pupil would get in a language that is not theirs.

use std::collections::BTreeSet;

use super::draw::DrawnSheet;
use super::spec::{Audience, Entry, Hint, Item, Panel, Spec};
use super::{ClassSet, Languages};
use crate::diagnostic::english::{counted, listed};
use crate::diagnostic::{Place, Problem, Remedy};
use crate::input::read::{At, Heading, Prose, Translated, Word, same_language};
use crate::locale::templates::Templates;
use crate::locale::{Language, Phrasebook};

/// How many pupils a warning names.
const NAMES_SHOWN: usize = 3;

/// One of the teacher's own texts, of either sort.
struct OwnText<'a> {
    place: &'a Place,
    tags: Vec<&'a At<String>>,
    has_words: bool,
}

impl<'a> OwnText<'a> {
    fn prose(text: &'a Translated<Prose>) -> Self {
        Self {
            place: &text.place,
            tags: text.tags().collect(),
            has_words: text.first().has_words(),
        }
    }

    fn heading(text: &'a Translated<Heading>) -> Self {
        let has_words = text.first().0.contains(char::is_alphabetic);
        Self { place: &text.place, tags: text.tags().collect(), has_words }
    }

    /// A text that is given once is in the spec's language.
    fn suits(&self, reader: &str, of_spec: &str) -> bool {
        !self.has_words
            || (self.tags.is_empty() && same_language(reader, of_spec))
            || self.tags.iter().any(|tag| same_language(tag, reader))
    }
}

fn general(spec: &Spec) -> impl Iterator<Item = OwnText<'_>> {
    spec.general_headings().map(OwnText::heading).chain(spec.general_prose().map(OwnText::prose))
}

fn of_panel(panel: &Panel) -> Vec<OwnText<'_>> {
    match panel {
        Panel::Note(note) => vec![OwnText::prose(note)],
        _ => Vec::from_iter(panel.title().map(OwnText::heading)),
    }
}

/// Those that are on a pupil's sheet.
fn of_entry(entry: &Entry) -> Vec<OwnText<'_>> {
    match &entry.item {
        Item::Panel(_, Some(Audience::Key)) => Vec::new(),
        Item::Panel(panel, _) => of_panel(panel),
        Item::Question(question) => {
            let hint = if let Hint::Own(hint) = &question.hint { Some(hint) } else { None };
            let stem = entry.opening().and_then(|stem| stem.text.as_ref());
            [stem, question.text.as_ref(), hint].into_iter().flatten().map(OwnText::prose).collect()
        }
    }
}

/// Those that a handout adds, with its answers.
fn of_answer(entry: &Entry) -> Vec<OwnText<'_>> {
    match &entry.item {
        Item::Panel(panel, Some(Audience::Key)) => of_panel(panel),
        Item::Panel(..) => Vec::new(),
        Item::Question(question) => {
            let texts = [question.solution.as_ref(), question.recipe.own_answer()];
            texts.into_iter().flatten().map(OwnText::prose).collect()
        }
    }
}

/// A text's languages that do not exist, and texts that would ask different questions.
pub(super) fn mistakes(spec: &Spec, templates: &Templates) -> Vec<Problem> {
    let titles = spec.entries.iter().filter_map(|entry| match &entry.item {
        Item::Panel(panel, _) => panel.title(),
        Item::Question(_) => None,
    });
    let (headings, prose) = (spec.general_headings().chain(titles), spec.prose());
    let tags = headings.flat_map(Translated::tags).chain(prose.iter().flat_map(|text| text.tags()));
    let unknown = tags.filter(|tag| !Language::exists(templates, tag)).map(|tag| {
        let known = listed(Language::built_in().map(|tag| format!("`{tag}`")), "or");
        Problem::new(format!("`{}` is not a language's tag", tag.value))
            .hint(format!("use {known}; if it starts the text, put all of the text in quotes"))
            .at(&tag.place)
    });
    once_each(unknown.chain(prose.iter().filter_map(|text| text.uneven_quoting())))
}

/// A list of discs gives several entries the same words.
fn once_each(problems: impl Iterator<Item = Problem>) -> Vec<Problem> {
    let mut seen = BTreeSet::new();
    problems.filter(|it| seen.insert(it.place.as_ref().map(|place| place.range.start))).collect()
}

fn pupils(sheets: &[&DrawnSheet]) -> String {
    let names = sheets.iter().filter_map(|sheet| sheet.recipient.student());
    let names = Vec::from_iter(names.take(NAMES_SHOWN).map(str::to_owned));
    let more = match sheets.len() - names.len() {
        0 => None,
        _ if names.is_empty() => return "pupils".to_owned(),
        more => Some(counted(more, "other")),
    };
    listed(names.into_iter().chain(more), "and")
}

/// A text, and the entry that it is in.
type Placed<'a> = (OwnText<'a>, Option<&'a Entry>);

fn in_entries(spec: &Spec, texts: fn(&Entry) -> Vec<OwnText>) -> impl Iterator<Item = Placed<'_>> {
    let entries = spec.entries.iter();
    entries.flat_map(move |entry| texts(entry).into_iter().map(move |text| (text, Some(entry))))
}

pub(super) fn on_sheets(spec: &Spec, sheets: &[DrawnSheet], languages: &Languages) -> Vec<Problem> {
    let texts = general(spec).map(|text| (text, None)).chain(in_entries(spec, of_entry));
    warnings(texts, sheets, languages)
}

impl ClassSet {
    /// Only a handout shows pupils the teacher's own answers.
    pub(crate) fn untranslated_answers(&self) -> Vec<Problem> {
        warnings(in_entries(&self.spec, of_answer), &self.sheets, &self.languages)
    }
}

/// One for each text that some pupil's language lacks.
fn warnings<'a>(
    texts: impl Iterator<Item = Placed<'a>>,
    sheets: &[DrawnSheet],
    languages: &Languages,
) -> Vec<Problem> {
    let (all, of_spec) = (languages.all(), &languages.of_spec.language.tag);
    let warning = |(text, entry): Placed| {
        let tags = all.iter().map(|phrasebook| phrasebook.language.tag.as_str());
        let mut lacking = Vec::from_iter(tags.filter(|tag| !text.suits(tag, of_spec)));
        let tag_of = |sheet: &DrawnSheet| languages.of(sheet).language.tag.as_str();
        let gets_it = |sheet: &&DrawnSheet| {
            lacking.contains(&tag_of(sheet))
                && entry.is_none_or(|entry| entry.is_for(sheet.recipient.group.as_deref()))
        };
        let readers =
            Vec::from_iter(sheets.iter().take_while(|_| !lacking.is_empty()).filter(gets_it));
        lacking.retain(|tag| readers.iter().any(|sheet| tag_of(sheet) == *tag));
        let given = text.tags.first().map_or(of_spec.as_str(), |tag| tag.as_str());
        let example = [given, lacking.first()?].map(|tag| tag.split('-').next().unwrap_or(tag));
        let message = format!(
            "this text is not given in {}, so {} will get it untranslated",
            listed(lacking.iter().map(|tag| format!("`{tag}`")), "or"),
            pupils(&readers)
        );
        let hint = format!(
            "give it in each language, as in `{{{}: \"…\", {}: \"…\"}}`",
            example[0], example[1]
        );
        let remedy = Remedy::Translation(lacking.iter().map(|&tag| tag.to_owned()).collect());
        Some(Problem::new(message).hint(hint).remedy(remedy).at(text.place).into_warning())
    };
    once_each(texts.filter_map(warning))
}

/// Whether a template's file is for some kind or panel that this spec does not have.
fn is_unused(spec: &Spec, file: &str) -> bool {
    let mut own = spec.entries.iter().filter_map(|entry| match &entry.item {
        Item::Question(question) => Some(format!("kinds/{}.md", question.kind.name)),
        Item::Panel(Panel::Shown(shown), _) => Some(format!("panels/{}.md", shown.show.word())),
        Item::Panel(..) => None,
    });
    file.contains('/') && file != "panels/rules.md" && !own.any(|own| own == file)
}

/// A warning that names the parts which a teacher's own language leaves in English.
pub(super) fn parts(spec: &Spec, phrasebook: &Phrasebook) -> Option<Problem> {
    let names = phrasebook.untranslated();
    let names = Vec::from_iter(names.iter().filter_map(|name| name.split_once('#')));
    let files = names.chunk_by(|one, next| one.0 == next.0);
    let described = |parts: &[(&str, &str)]| match parts[0].0 {
        file if is_unused(spec, file) => None,
        file if parts.len() == phrasebook.worded_in(file) => Some(file.to_owned()),
        file => {
            Some(format!("{file} ({})", Vec::from_iter(parts.iter().map(|it| it.1)).join(", ")))
        }
    };
    let (files, tag) = (Vec::from_iter(files.filter_map(described)), &phrasebook.language.tag);
    (!files.is_empty()).then(|| {
        Problem::new(format!("the language `{tag}` falls back to English for {}", files.join(", ")))
            .hint(format!("copy those from en-GB into the folder `{tag}`, and translate them"))
    })
}
