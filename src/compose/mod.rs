//! From a class set to documents: Rust arranges the blocks, and templates supply every word.

pub(crate) mod answers;
pub(crate) mod board;
mod diagrams;
mod grid;
mod key;
mod legend;
pub(crate) mod marks;
mod masthead;
mod own_answer;
mod panel;
mod pictures;
mod program;
mod prose;
mod question;
mod quiz;
mod rules;
mod scheme;
mod shared;
mod solution;
mod space;
mod stem;
mod topics;
mod worked_parts;
mod worksheet;

use serde::Serialize;

use crate::diagnostic::Outcome;
use crate::document::{
    Block, Columns, Direction, Document, Draft, Margins, PageLabel, Paper, Passage, Sheet, Text,
    TextSize, TypeArea,
};
use crate::generate::ClassSet;
use crate::generate::draw::{DrawnSheet, Who};
use crate::generate::spec::Audience;
use crate::hanoi::Rules;
use crate::input::read::{Prose, Translated};
use crate::locale::{Facts, Phrasebook, Scope};
use crate::question::figure::Look;
use shared::{Shared, Words};

/// How the pages are set, where that is not as the spec says.
#[derive(Clone, Copy, Default)]
pub(crate) struct Layout {
    pub(crate) paper: Option<Paper>,
    pub(crate) text_size: Option<TextSize>,
    pub(crate) margins: Option<Margins>,
    pub(crate) columns: Option<Columns>,
    pub(crate) show_rules: Option<bool>,
    pub(crate) duplex: bool,
    /// Whether each panel follows a [`Block::Origin`], so that a click on it can be traced.
    pub(crate) traceable: bool,
}

/// What the header and footer may say.
#[derive(Serialize)]
struct SheetFacts<'a> {
    title: &'a str,
    code: Option<&'a str>,
    student: Option<&'a str>,
    version: Option<usize>,
    spare: Option<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Composer<'a> {
    set: &'a ClassSet,
    /// In the language of whoever is to read it.
    phrasebook: &'a Phrasebook,
    layout: Layout,
    /// For a quiz, in which nothing can be drawn and a computer does the marking.
    on_screen: bool,
    /// The rules that a reader would assume, or `None` if the document states several.
    stated_rules: Option<Rules>,
    /// Whose questions these are, and in which document. A quiz's stand alone, and have no sheets.
    sheets: &'a [DrawnSheet],
    document: Audience,
    /// Of the sheet that is being composed.
    size: TextSize,
    /// Where there are several sheets to compose.
    shared: Option<&'a Shared>,
}

impl<'a> Composer<'a> {
    pub(crate) fn new(set: &'a ClassSet, layout: Layout) -> Self {
        let (stated_rules, sheets, document) = (Some(Rules::Classic), &[], Audience::Worksheet);
        Self {
            set,
            phrasebook: &set.phrasebook,
            layout,
            on_screen: false,
            stated_rules,
            sheets,
            document,
            size: TextSize::DEFAULT,
            shared: None,
        }
    }

    /// For what the pupil who has this sheet is to read.
    fn addressing(self, sheet: &DrawnSheet) -> Self {
        Self { phrasebook: self.set.languages.of(sheet), ..self }
    }

    /// One of the teacher's own texts, in the reader's language if it has that.
    fn own<T>(self, text: &Translated<T>) -> &T {
        text.pick(&self.set.languages.preferred(self.phrasebook))
    }

    fn language(self) -> &'a str {
        &self.phrasebook.language.tag
    }

    pub(crate) fn direction(self) -> Direction {
        self.phrasebook.language.direction
    }

    fn title(self) -> Outcome<String> {
        self.set.title_for(self.phrasebook)
    }

    /// The header or the footer.
    fn margin_text(self, text: Option<&Translated<Prose>>) -> Outcome<Vec<Block>> {
        text.map_or(Ok(Vec::new()), |text| self.own(text).blocks(|_| None, &self.set.pictures))
    }

    /// An option's letter, which is the key's on every sheet so that the two match.
    fn letter(self, latin: char) -> char {
        self.set.phrasebook.language.letter(latin)
    }

    pub(crate) fn paper(self) -> Paper {
        self.layout.paper.or(self.set.spec.paper).unwrap_or(self.set.phrasebook.language.paper)
    }

    fn margins(self) -> Margins {
        self.layout.margins.unwrap_or(self.set.spec.page.margins)
    }

    fn type_area(self) -> TypeArea {
        TypeArea::new(self.paper(), self.margins())
    }

    fn shows_rules(self) -> bool {
        self.layout.show_rules.unwrap_or(self.set.spec.page.show_rules)
    }

    /// How the game is drawn.
    fn look(self) -> Look {
        Look {
            peg_names: self.phrasebook.peg_names.clone(),
            coloured: self.set.spec.page.colour,
            large_print: self.size.is_large(),
        }
    }

    fn scope(self, facts: Facts) -> Scope<'a> {
        self.phrasebook.with(facts).and("on_screen", self.on_screen)
    }

    /// A part that needs no facts.
    fn phrase(self, part: &str) -> Outcome<Text> {
        self.shared_words(Words::Phrase(part.to_owned()), || {
            self.scope(Facts::default()).text(part)
        })
    }

    fn blocks(self, scope: &Scope, part: &str) -> Outcome<Vec<Block>> {
        scope.blocks(part, &self.set.pictures)
    }

    /// What the header and footer may say of one sheet, or with `None` of a whole class.
    fn sheet_scope(self, sheet: Option<&DrawnSheet>) -> Outcome<Scope<'a>> {
        let who = sheet.map(|sheet| &sheet.recipient.who);
        let version = if let Some(Who::Version(number)) = who { Some(*number) } else { None };
        Ok(self.scope(Facts::of(&SheetFacts {
            title: &self.title()?,
            code: sheet.map(|sheet| sheet.code.as_str()),
            student: sheet.and_then(|sheet| sheet.recipient.student()),
            version: version.filter(|_| self.set.sheets.len() > 1),
            spare: if let Some(Who::Spare(number)) = who { Some(*number) } else { None },
        })))
    }

    /// The size that the command line or the spec asks for, or else the usual one.
    fn text_size(self, usual: TextSize) -> TextSize {
        self.layout.text_size.or(self.set.spec.text_size).unwrap_or(usual)
    }

    /// Without its blocks. `file` is the template that words its footer.
    fn sheet(self, scope: &Scope, file: &str, text_size: TextSize) -> Outcome<Sheet> {
        let page = scope.clone().and("page", PageLabel::PAGE).and("pages", PageLabel::PAGES);
        let (name, footer) =
            (scope.plain("sheet.md#holder")?, scope.text(&format!("{file}#footer"))?);
        let sheet = Sheet::new(name, text_size, footer, PageLabel(page.plain("sheet.md#page")?));
        Ok(Sheet {
            language: self.language().to_owned(),
            direction: self.direction(),
            own_footer: self.margin_text(self.set.spec.page.footer.as_ref())?,
            ..sheet
        })
    }

    fn draft(self, title: String, sheets: Vec<(Sheet, Vec<Passage<'a>>)>) -> Draft<'a> {
        let (sheets, passages) = sheets.into_iter().unzip();
        let (language, direction) = (self.language().to_owned(), self.direction());
        let (paper, margins, duplex) = (self.paper(), self.margins(), self.layout.duplex);
        let typeface = self.set.typeface.clone();
        Draft::new(
            Document { title, language, direction, paper, margins, duplex, typeface, sheets },
            passages,
        )
    }
}
