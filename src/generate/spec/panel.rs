//! An entry that tells or shows something.

use super::entry::{GROUPS, ONLY, SPOILER};
use super::setting::{self, Setting};
use crate::diagnostic::{Problem, Result};
use crate::hanoi::{BaseCase, MAX_DISCS};
use crate::input::read::{AnyKey, Exactly, Fields, Heading, Key, Prose, Read, Translated, Word};
use crate::input::yaml::Node;
use crate::question::Discs;
use crate::question::panels::Show;
use crate::question::recursion::{self, BASE};

pub(super) const SECTION: Key<Translated<Heading>> =
    Key::new("section", "Find the pattern", "A heading, as plain text.").common("Heading");
pub(super) const NOTE: Key<Translated<Prose>> =
    Key::new("note", "Work in pairs.", "Your own words, in Markdown.").common("Your words");
pub(super) const PAGE_BREAK: Key<bool> =
    Key::new("page_break", "true", "Starts a new page.").folded("Start a new page");
pub(super) const SHOW: Key<Show> = Key::new("show", "recursion", "A ready-made panel.");
const TITLE: Key<Translated<Heading>> =
    Key::new("title", "The key idea", "Your own heading for the panel, as plain text.")
        .common("Your own heading");
const UP_TO: Key<Exactly<1, MAX_DISCS>> =
    Key::new("up_to", "8", "It runs from 1 disc to this many. `discs` means the same.")
        .common("Tallest tower")
        .usually("6")
        .replaces(&[setting::DISCS.name]);

const SETS: Key<Exactly<1, 12>> = Key::new(
    "sets",
    "4",
    "How many sets to print. They shrink to share a page, as far as they can.",
)
.common("Sets on the page")
.usually("1");

/// The keys that say what sort of panel an entry is.
pub(super) const HEADS: [&dyn AnyKey; 4] = [&SECTION, &NOTE, &PAGE_BREAK, &SHOW];

impl Show {
    pub(super) fn default_discs(self) -> usize {
        match self {
            Self::Table | Self::Graph => 6,
            Self::Legend => 64,
            Self::CutOuts => 5,
            _ => 3,
        }
    }

    pub(super) fn discs(self) -> Discs {
        match self {
            Self::Table | Self::Graph | Self::Code | Self::CallTree | Self::Binary => Discs::Tower,
            _ => Discs::Needed,
        }
    }

    /// What the editor calls it, and a line about it.
    pub(super) fn described(self) -> (&'static str, &'static str) {
        match self {
            Self::Rules => ("The rules", "The rules, here in place of at the top."),
            Self::Recursion => (
                "The three-step method",
                "Move the smaller discs, then the largest, then the smaller ones again.",
            ),
            Self::OddEven => ("Odd or even", "A method that tells you every move."),
            Self::Mistakes => ("Common mistakes", "What wastes moves, and how to avoid it."),
            Self::Table => ("Table of moves", "The fewest moves for each number of discs."),
            Self::Solution => ("A solution in pictures", "A shortest solution, move by move."),
            Self::Map => ("Map of positions", "Every position, with a shortest route marked."),
            Self::Legend => ("The legend", "The story of the 64 discs."),
            Self::Summary => ("Key facts", "A summary to revise from."),
            Self::CutOuts => ("Discs to cut out", "A mat and discs, on a page of their own."),
            Self::Graph => ("Graph of the moves", "The fewest moves against the number of discs."),
            Self::Code => ("The program", "The recursive program, in your programming language."),
            Self::CallTree => ("Tree of calls", "Every call that the recursive program makes."),
            Self::Binary => ("Counting in binary", "How a move's number tells you its disc."),
        }
    }

    pub(super) fn keys(self) -> Vec<&'static dyn AnyKey> {
        let mut keys: Vec<&dyn AnyKey> = vec![&SHOW, &TITLE];
        keys.extend(setting::keys(Discs::Tower));
        keys.extend(matches!(self, Self::Table | Self::Graph).then_some(&UP_TO as &dyn AnyKey));
        keys.extend((self == Self::Code).then_some(&BASE as &dyn AnyKey));
        keys.extend((self == Self::CutOuts).then_some(&SETS as &dyn AnyKey));
        with_common_keys(keys)
    }
}

pub(crate) enum Panel {
    Section(Translated<Heading>),
    Note(Translated<Prose>),
    PageBreak,
    Shown(Box<Shown>),
}

pub(crate) struct Shown {
    pub(crate) show: Show,
    pub(crate) title: Option<Translated<Heading>>,
    pub(crate) setting: Setting,
    /// Of cut-outs.
    pub(crate) sets: usize,
    /// Of the program.
    pub(crate) base: BaseCase,
}

impl Panel {
    /// The teacher's own.
    pub(crate) fn title(&self) -> Option<&Translated<Heading>> {
        match self {
            Self::Section(title) => Some(title),
            Self::Shown(shown) => shown.title.as_ref(),
            Self::Note(_) | Self::PageBreak => None,
        }
    }
}

pub(super) fn with_common_keys(mut keys: Vec<&'static dyn AnyKey>) -> Vec<&'static dyn AnyKey> {
    keys.extend([&ONLY as &dyn AnyKey, &GROUPS, &SPOILER]);
    keys
}

/// The keys of the panel whose first key is `head`, and what to call it.
pub(super) fn keys(head: &str, value: &Node) -> Result<(Vec<&'static dyn AnyKey>, String)> {
    if head == SHOW.name {
        return Show::read(value).map(|show| (show.keys(), format!("`show: {}`", show.word())));
    }
    Ok((
        with_common_keys(HEADS.into_iter().filter(|key| key.name() == head).collect()),
        format!("a `{head}` entry"),
    ))
}

pub(super) fn read(fields: &Fields) -> Vec<Panel> {
    let Some(show) = fields.value(&SHOW) else {
        let page_break = || fields.value(&PAGE_BREAK)?.then_some(Panel::PageBreak);
        return Vec::from_iter(
            fields
                .value(&SECTION)
                .map(Panel::Section)
                .or(fields.value(&NOTE).map(Panel::Note))
                .or_else(page_break),
        );
    };
    let settings = fields.soundly(|| {
        if fields.has(&UP_TO) && fields.has(&setting::DISCS) {
            fields.report(
                Problem::new(format!("this {} has both `up_to` and `discs`", show.word()))
                    .hint("keep one of them"),
            );
        }
        let discs = fields.value(&UP_TO).map_or(show.default_discs(), |up_to| up_to.0);
        let settings = Setting::read(fields, show.discs(), Some(discs));
        if settings.iter().any(Setting::is_random) {
            fields.report(
                Problem::new("a panel cannot be random")
                    .hint("give it fixed values, as it is the same on every sheet"),
            );
        }
        Some(settings)
    });
    let base = recursion::base_case(fields);
    let (title, sets) = (fields.value(&TITLE), fields.or(&SETS, Exactly(1)).0);
    settings
        .into_iter()
        .flatten()
        .map(|setting| {
            Panel::Shown(Shown { show, title: title.clone(), setting, sets, base }.into())
        })
        .collect()
}
