//! The keys that shape the page and give it a school's look. None of them changes a draw.

use std::collections::HashSet;

use super::entry::{Entry, Item};
use super::panel::Panel;
use crate::diagnostic::english::counted;
use crate::diagnostic::{Error, Problem, Result};
use crate::document::{Columns, Margins, Paper, TextSize, TypeArea};
use crate::hanoi::Variant;
use crate::input::read::{
    AnyKey, At, Control, Each, Exactly, Fields, Heading, Key, Line, Prose, Read, Translated, items,
};
use crate::input::yaml::{Node, Value};
use crate::locale::PegNames;
use crate::question::panels::Show;

/// In characters. A longer name would not fit under its peg.
const LONGEST_PEG_NAME: usize = 12;

const MOST_FIELDS: usize = 8;
/// The footer is on every page, and must leave room for the rest.
const LONGEST_FOOTER: (usize, usize) = (600, 6);

pub(crate) const PAGES: Key<Exactly<1, 1000>> =
    Key::new("pages", "1", "Each sheet fits on at most this many pages, cut-outs aside.")
        .common("Fit on this many pages")
        .help("Gaps, pictures and working space shrink to fit. The text never does.");
const COLUMNS: Key<Columns> = Key::new("columns", "2", "How many columns a pupil's sheet has.")
    .folded("Columns")
    .usually("1");
const MARGINS: Key<Margins> =
    Key::new("margins", "narrow", "narrow, normal (the default) or wide.")
        .folded("Margins")
        .usually("normal");
const SHOW_RULES: Key<bool> =
    Key::new("show_rules", "false", "Whether to print the rules at the top.")
        .folded("The rules at the top")
        .help("A question's extra rule is always printed.")
        .usually("true");
const HEADER: Key<Translated<Prose>> = Key::new(
    "header",
    "Mathematics department",
    "Markdown above the title. A picture alone is a letterhead, as wide as the text.",
)
.folded("Above the title")
.help("A picture by itself becomes a letterhead, as wide as the page's text.");
const FOOTER: Key<Translated<Prose>> =
    Key::new("footer", "Hand in by Friday.", "Markdown at the foot of every page.")
        .folded("At the foot of every page");
pub(super) const FIELDS: Key<FieldLabels> =
    Key::new("fields", "[Name, Class, Date]", "The labels of the lines to fill in at the top.")
        .folded("Lines to fill in")
        .help("Without any, they are Name and Date.")
        .replaces(&[super::NAME_LINE.name]);
const PEG_NAMES: Key<PegNames> =
    Key::new("peg_names", "[1, 2, 3]", "What the pegs are called on the page, from the left.")
        .folded("Names of the pegs")
        .help("From the left.")
        .usually("[A, B, C]");
const COLOUR: Key<bool> = Key::new("colour", "true", "Whether to colour the discs.")
    .folded("Coloured discs")
    .help("They stay distinct on a black-and-white copy, and to colour-blind pupils.")
    .usually("false");

pub(super) const KEYS: [&dyn AnyKey; 9] =
    [&PAGES, &COLUMNS, &MARGINS, &SHOW_RULES, &HEADER, &FOOTER, &FIELDS, &COLOUR, &PEG_NAMES];

pub(super) struct FieldLabels(Vec<Translated<Heading>>);

/// A list for each language is turned into a list of labels, each in every language.
fn label_by_label(node: &Node) -> Result<Vec<Node>> {
    let Value::Map(languages) = &node.value else { return Ok(items(node)) };
    let lists = Vec::from_iter(languages.iter().map(|(tag, list)| (tag, items(list))));
    let count = lists.first().map_or(0, |(_, labels)| labels.len());
    if let Some((tag, _)) = lists.iter().find(|(_, labels)| labels.len() != count) {
        let problem = Problem::new("these languages have different numbers of lines to fill in");
        return Err(problem.hint("give each the same labels").at(&tag.place).into());
    }
    let label = |at: usize| {
        let texts = lists.iter().map(|(tag, labels)| ((*tag).clone(), labels[at].clone()));
        Node { value: Value::Map(texts.collect()), place: node.place.clone() }
    };
    Ok((0..count).map(label).collect())
}

impl Read for FieldLabels {
    fn read(node: &Node) -> Result<Self> {
        let labels = label_by_label(node)?;
        if labels.len() > MOST_FIELDS {
            let problem = Problem::new(format!("this asks for {} lines to fill in", labels.len()));
            return Err(problem.hint(format!("use up to {MOST_FIELDS}")).into());
        }
        Error::gather(labels.iter().map(Translated::read)).map(Self)
    }

    fn control() -> Control {
        Control::List { item: Control::Line.into(), most: MOST_FIELDS }
    }
}

impl Read for PegNames {
    fn read(node: &Node) -> Result<Self> {
        if matches!(node.value, Value::Map(_)) {
            let problem = Problem::new("a list of names belongs here");
            return Err(problem
                .hint("list them from the left, as in `[Start, Spare, End]`")
                .into());
        }
        // The wording supplies the word "peg".
        let bare = |Line(name): Line| match name.split_once(' ') {
            Some((word, rest)) if word.eq_ignore_ascii_case("peg") => rest.to_owned(),
            _ => name,
        };
        let names = Vec::from_iter(Each::<Line>::read(node)?.0.into_iter().map(bare));
        let (counts, mut seen) = (Variant::PEG_COUNTS, HashSet::new());
        let problem = if !counts.contains(&names.len()) {
            Problem::new(format!("this names {}", counted(names.len(), "peg"))).hint(format!(
                "name {} to {}, as in `[1, 2, 3]`",
                counts.start(),
                counts.end()
            ))
        } else if let Some(name) = names.iter().find(|name| !seen.insert(name.to_lowercase())) {
            Problem::new(format!("two pegs are called `{name}`")).hint("give each its own name")
        } else if let Some(name) =
            names.iter().find(|name| !(1..=LONGEST_PEG_NAME).contains(&name.chars().count()))
        {
            Problem::new(format!("the name `{name}` would not fit under a peg"))
                .hint(format!("use 1 to {LONGEST_PEG_NAME} characters"))
        } else {
            return Ok(Self::new(names));
        };
        Err(problem.into())
    }

    fn control() -> Control {
        Control::List { item: Control::Line.into(), most: *Variant::PEG_COUNTS.end() }
    }
}

pub(crate) struct PageSpec {
    pub(crate) pages: Option<At<Exactly<1, 1000>>>,
    pub(crate) columns: At<Columns>,
    pub(crate) margins: Margins,
    pub(crate) show_rules: bool,
    pub(crate) header: Option<Translated<Prose>>,
    pub(crate) footer: Option<Translated<Prose>>,
    /// In place of the name and the date.
    pub(crate) fields: Option<Vec<Translated<Heading>>>,
    pub(crate) colour: bool,
    pub(crate) peg_names: Option<At<PegNames>>,
}

impl PageSpec {
    pub(super) fn read(fields: &Fields, entries: &[Entry]) -> Self {
        let peg_names = fields.get(&PEG_NAMES);
        if let Some(names) = &peg_names
            && let Some(problem) = entries.iter().find_map(|entry| misfit(names, entry))
        {
            fields.report(problem.at(&names.place));
        }
        let [header, footer] =
            [&HEADER, &FOOTER].map(|key| Some(fields.value(key)?.map(Prose::or_picture)));
        let too_long = footer.iter().flat_map(Translated::all).filter_map(too_long_for_a_footer);
        too_long.for_each(|problem| fields.report(problem));
        let labels = fields.get(&FIELDS);
        if let Some(labels) = &labels
            && fields.value(&super::NAME_LINE) == Some(false)
        {
            let problem = Problem::new("`name_line: false` would leave these `fields` out");
            fields.report(problem.hint("keep one of them").at(&labels.place));
        }
        Self {
            pages: fields.get(&PAGES),
            columns: fields.or(&COLUMNS, Columns::One),
            margins: fields.value(&MARGINS).unwrap_or_default(),
            show_rules: fields.value(&SHOW_RULES).unwrap_or(true),
            header,
            footer,
            fields: labels.map(|labels| labels.value.0),
            colour: fields.value(&COLOUR).unwrap_or(false),
            peg_names,
        }
    }

    /// A warning, if the columns that it asks for would be too narrow to read.
    pub(crate) fn cramped_columns(&self, paper: Paper, size: Option<TextSize>) -> Option<Problem> {
        let (area, size) = (TypeArea::new(paper, self.margins), size.unwrap_or(TextSize::DEFAULT));
        (area.columns_for(*self.columns, size) != *self.columns).then(|| {
            Problem::new("two columns would be too narrow for this text, so there is only one")
                .hint("use smaller text, narrower margins or larger paper")
                .at(&self.columns.place)
        })
    }

    pub(crate) fn peg_names(&self) -> PegNames {
        self.peg_names.as_deref().cloned().unwrap_or_default()
    }
}

fn too_long_for_a_footer(footer: &Prose) -> Option<Problem> {
    let ((characters, lines), text) = (LONGEST_FOOTER, &footer.markdown);
    let breaks = text.lines().filter(|line| !line.trim().is_empty()).count()
        + ["<br", "![", "$$"].iter().map(|sign| text.matches(sign).count() / 2).sum::<usize>();
    (text.chars().count() > characters || breaks > lines).then(|| {
        Problem::new("this footer is too long to go on every page")
            .hint(format!("keep it to {characters} characters and {lines} lines, or use a `note`"))
            .at(&footer.place)
    })
}

/// Why an entry cannot be printed with these names.
fn misfit(names: &PegNames, entry: &Entry) -> Option<Problem> {
    let (setting, is_map) = match &entry.item {
        Item::Question(question) => (&question.setting, false),
        Item::Panel(Panel::Shown(shown), _) => (&shown.setting, shown.show == Show::Map),
        Item::Panel(..) => return None,
    };
    let (named, pegs, line) = (names.given().len(), setting.most_pegs(), entry.place.line());
    if named < pegs {
        let message = format!("this names {named} pegs, but the entry on line {line} has {pegs}");
        return Some(Problem::new(message).hint(format!("give {pegs} names")));
    }
    (is_map && !names.have_distinct_initials()).then(|| {
        Problem::new(format!("the map on line {line} calls each peg by its first character"))
            .hint("start each name differently")
    })
}
