//! A class set as named files, in memory.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use crate::compose;
use crate::compose::{Composer, Layout, marking_csv};
use crate::diagnostic::{Error, Problem, Result, gather};
use crate::document::Document;
use crate::export::pdf::Fonts;
use crate::export::{File, board, quiz};
use crate::export::{html, markdown, pdf};
use crate::generate::ClassSet;
use crate::generate::draw::DrawnSheet;
use crate::host::Task;
use crate::input::roster::fold;

/// A kind of file to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Format {
    /// Markdown, with its figures as SVG files in a folder beside it.
    Markdown,
    /// One self-contained web page.
    Html,
    /// A tagged PDF.
    Pdf,
    /// A web page on which to play the puzzles.
    Board,
    /// A quiz in Moodle XML.
    Moodle,
    /// A quiz for Canvas, as a QTI 1.2 zip.
    Qti,
}

impl Format {
    pub(crate) const ALL: [Self; 6] =
        [Self::Markdown, Self::Html, Self::Pdf, Self::Board, Self::Moodle, Self::Qti];
    /// The formats of a worksheet and a key.
    pub(crate) const PAGES: [Self; 3] = [Self::Markdown, Self::Html, Self::Pdf];

    /// Its name on the command line, which for pages is also the extension.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Markdown => "md",
            Self::Html => "html",
            Self::Pdf => "pdf",
            Self::Board => "board",
            Self::Moodle => "moodle",
            Self::Qti => "qti",
        }
    }
}

/// One of a class set's documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Worksheet,
    Key,
    Handout,
}

impl Part {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Worksheet => "worksheet",
            Self::Key => "key",
            Self::Handout => "handout",
        }
    }
}

/// Which files to make of a class set, and how.
#[derive(Clone, Copy)]
pub(crate) struct Selection<'a> {
    /// What every file's name starts with.
    pub(crate) name: &'a str,
    pub(crate) formats: &'a [Format],
    pub(crate) parts: &'a [Part],
    pub(crate) layout: Layout,
    /// A file for each sheet, in a folder.
    pub(crate) split: bool,
    pub(crate) fonts: &'a Fonts,
}

/// What a Markdown file's folder of figures adds to its name.
pub(crate) const FIGURES: &str = "-figures";

impl Selection<'_> {
    pub(crate) fn files(self, set: &ClassSet) -> Result<Vec<File>> {
        let as_quiz = || Result::<_>::Ok(Composer::new(set, Layout::default()).quiz(self.name)?);
        let export = |format: &Format| match format {
            Format::Markdown | Format::Html | Format::Pdf => None,
            Format::Board => Some(
                compose::board::page(set)
                    .map_err(Error::from)
                    .and_then(|page| board::file(&page, self.name, &set.templates)),
            ),
            Format::Moodle => Some(as_quiz().and_then(|made| quiz::moodle(&made, self.name))),
            Format::Qti => Some(as_quiz().and_then(|made| quiz::qti(&made, self.name))),
        };
        let mut made: Vec<_> = self.parts.par_iter().map(|&part| self.part(set, part)).collect();
        made.extend(self.formats.iter().filter_map(export).map(|file| Ok(vec![file?])));
        let files = gather(made).map_err(|error| locate_characters(error, set))?;
        Ok(files.into_iter().flatten().collect())
    }

    /// The folder of a document that is split into a file a sheet.
    pub(crate) fn split_folder(self, part: Part) -> String {
        format!("{}-{}s", self.name, part.name())
    }

    fn part(self, set: &ClassSet, part: Part) -> Result<Vec<File>> {
        if !self.formats.iter().any(|format| Format::PAGES.contains(format)) {
            return Ok(Vec::new());
        }
        let (composer, stem) =
            (Composer::new(set, self.layout), format!("{}-{}", self.name, part.name()));
        let compose = |sheets: &[DrawnSheet]| match part {
            Part::Worksheet => composer.worksheet(sheets),
            Part::Key => composer.key(sheets),
            Part::Handout => composer.handout(sheets),
        };
        if self.split && part != Part::Key {
            let folder = format!("{}/", self.split_folder(part));
            let (done, total) = (AtomicU64::new(0), set.sheets.len() as u64);
            let count = |_: &_| {
                set.solver.progress.report(
                    Task::Setting,
                    done.fetch_add(1, Ordering::Relaxed) + 1,
                    total,
                )
            };
            let one = |(sheet, stem): (&[DrawnSheet], String)| {
                self.render(set, &compose(sheet)?, &folder, &stem)
            };
            let made: Vec<_> = set
                .sheets
                .par_chunks(1)
                .zip(file_stems(&set.sheets))
                .map(one)
                .inspect(count)
                .collect();
            return Ok(gather(made)?.into_iter().flatten().collect());
        }
        let mut files = self.render(set, &compose(&set.sheets)?, "", &stem)?;
        if part == Part::Key
            && (set.sheets.len() > 1 || set.sheets[0].recipient.student().is_some())
        {
            files.push(File::new(format!("{stem}.csv"), marking_csv(composer, &set.sheets)?));
        }
        Ok(files)
    }

    fn render(
        self,
        set: &ClassSet,
        document: &Document,
        folder: &str,
        stem: &str,
    ) -> Result<Vec<File>> {
        let render = |format: Format| {
            let name = format!("{folder}{stem}.{}", format.name());
            Ok::<_, Error>(match format {
                Format::Markdown => {
                    let markdown =
                        markdown::render(document, &format!("{stem}{FIGURES}"), &set.templates)?;
                    let figures = markdown
                        .files
                        .into_iter()
                        .map(|(path, bytes)| File::new(format!("{folder}{path}"), bytes));
                    [File::new(name, markdown.text)].into_iter().chain(figures).collect()
                }
                Format::Html => vec![File::new(name, html::render(document, &set.templates)?)],
                Format::Pdf => {
                    let pdf = pdf::render(document, self.fonts, &set.solver.progress)?;
                    vec![File { pages: Some(pdf.pages), ..File::new(name, pdf.bytes) }]
                }
                Format::Board | Format::Moodle | Format::Qti => Vec::new(),
            })
        };
        Ok(gather(self.formats.iter().copied().map(render))?.into_iter().flatten().collect())
    }
}

/// Points at the line of the spec that holds a character that no font has.
fn locate_characters(error: Error, set: &ClassSet) -> Error {
    let source = &set.spec.source;
    let locate = |problem: Problem| {
        let character = problem
            .message
            .strip_prefix("no font has the character “")
            .and_then(|rest| rest.chars().next());
        match character.and_then(|character| source.text.match_indices(character).next()) {
            Some((at, character)) => problem.at(&source.place(at..at + character.len())),
            None => problem,
        }
    };
    Error { problems: error.problems.into_iter().map(locate).collect() }
}

/// A name that every file system accepts, made of the letters and digits of a pupil's.
pub(crate) fn safe_name(name: &str) -> String {
    /// Well within the 255 bytes that file systems allow, at four bytes a letter.
    const MOST_LETTERS: usize = 40;
    let unsafe_letter = |c: char| {
        c.is_whitespace() || c.is_control() || (c.is_ascii() && !c.is_ascii_alphanumeric())
    };
    let words = Vec::from_iter(name.split(unsafe_letter).filter(|word| !word.is_empty()));
    let safe: String = words.join("-").chars().take(MOST_LETTERS).collect();
    let device = safe.to_ascii_lowercase();
    let device = device.trim_end_matches(|c: char| c.is_numeric());
    // Windows keeps these names for devices.
    if ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
        format!("sheet-{safe}")
    } else {
        safe
    }
}

/// A safe name for each sheet, distinct even where letter case is ignored.
fn file_stems(sheets: &[DrawnSheet]) -> Vec<String> {
    let mut taken = HashSet::new();
    let stem = |sheet: &DrawnSheet| {
        let plain = safe_name(&sheet.recipient.full_name());
        let mut candidates =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        candidates.find(|stem| taken.insert(fold(stem))).unwrap_or_default()
    };
    sheets.iter().map(stem).collect()
}
