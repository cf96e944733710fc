//! A workbook as named files: each document is composed, and then exported in each format.

use super::file_names::file_stems;
use super::{Format, Output, Part, Workbook};
use crate::compose::{self, Composer, Layout, marking_csv};
use crate::diagnostic::{Error, Outcome, Problem, Remedy, Result};
use crate::document::Document;
use crate::export::{board, html, markdown, pdf, quiz};
use crate::generate::board::Games;
use crate::generate::draw::DrawnSheet;
use crate::host::{File, Task, threads};

impl Workbook {
    /// The files that `worksheet build` would write.
    ///
    /// # Errors
    ///
    /// Something that cannot be set, such as a character that no font has.
    pub fn files(&self, output: &Output) -> Result<Vec<File>> {
        let mut output = output.clone();
        output.formats.sort();
        output.formats.dedup();
        let paged = output.formats.iter().any(|format| format.has_parts());
        let parts = output.parts.iter().filter(|_| paged);
        let mut made = threads::map(parts, |&part| self.part_files(part, &output));
        let whole = output.formats.iter().filter_map(|&format| self.single_file(format));
        made.extend(whole.map(|file| Ok(vec![file?])));
        let files = Error::gather(made).map_err(|error| self.locate_characters(error))?;
        Ok(files.into_iter().flatten().collect())
    }

    /// The one file of a format that has no parts.
    fn single_file(&self, format: Format) -> Option<Result<File>> {
        let (set, name) = (&self.set, &self.name);
        let as_quiz = || Composer::new(set, Layout::default()).quiz(name).map_err(Error::from);
        Some(match format {
            Format::Markdown | Format::Html | Format::Pdf => return None,
            Format::Board => Games::search(set, &self.solver)
                .and_then(|games| compose::board::page(set, &games))
                .map_err(Error::from)
                .and_then(|page| board::file(&page, name, &self.options.templates)),
            Format::Moodle => as_quiz().and_then(|made| quiz::moodle(&made, name)),
            Format::Qti => as_quiz().and_then(|made| quiz::qti(&made, name)),
        })
    }

    pub(crate) fn document(
        &self,
        part: Part,
        sheets: &[DrawnSheet],
        output: &Output,
    ) -> Outcome<Document> {
        let composer = Composer::new(&self.set, output.layout());
        match part {
            Part::Worksheet => composer.worksheet(sheets),
            Part::Key => composer.key(sheets),
            Part::Handout => composer.handout(sheets),
        }
    }

    fn part_files(&self, part: Part, output: &Output) -> Result<Vec<File>> {
        let (sheets, stem) = (&self.set.sheets, format!("{}-{}", self.name, part.name()));
        if output.split && part != Part::Key {
            let folder = format!("{stem}s/");
            let one = |(sheet, stem): (&[DrawnSheet], String)| {
                self.export(&self.document(part, sheet, output)?, &folder, &stem, output)
            };
            let each = sheets.chunks(1).zip(file_stems(sheets));
            let made = threads::map_with_progress(&*self.set.host, Task::Setting, each, one);
            return Ok(Error::gather(made)?.into_iter().flatten().collect());
        }
        let mut files = self.export(&self.document(part, sheets, output)?, "", &stem, output)?;
        if part == Part::Key && (sheets.len() > 1 || sheets[0].recipient.student().is_some()) {
            let grid = marking_csv(Composer::new(&self.set, output.layout()), sheets)?;
            files.push(File::new(format!("{stem}.csv"), grid));
        }
        Ok(files)
    }

    fn export(
        &self,
        document: &Document,
        folder: &str,
        stem: &str,
        output: &Output,
    ) -> Result<Vec<File>> {
        let templates = &self.options.templates;
        let export = |format: &Format| {
            let name = format!("{folder}{stem}.{}", format.name());
            Ok::<_, Error>(match format {
                Format::Markdown => {
                    let markdown =
                        markdown::render(document, &format!("{stem}-figures"), templates)?;
                    let figure = |(path, bytes)| File::new(format!("{folder}{path}"), bytes);
                    let figures = markdown.files.into_iter().map(figure);
                    [File::new(name, markdown.text)].into_iter().chain(figures).collect()
                }
                Format::Html => vec![File::new(name, html::render(document, templates)?)],
                Format::Pdf => {
                    let pdf = pdf::render(document, &output.fonts, &*self.set.host)?;
                    vec![File { pages: Some(pdf.pages), ..File::new(name, pdf.bytes) }]
                }
                Format::Board | Format::Moodle | Format::Qti => Vec::new(),
            })
        };
        Ok(Error::gather(output.formats.iter().map(export))?.into_iter().flatten().collect())
    }

    /// Points at the line of the spec that holds a character that no font has.
    pub(crate) fn locate_characters(&self, error: Error) -> Error {
        let source = &self.set.spec.source;
        let locate = |problem: Problem| {
            let Some(Remedy::Font(Some(character))) = problem.remedy else { return problem };
            match source.text.find(character) {
                Some(at) => problem.at(&source.place(at..at + character.len_utf8())),
                None => problem,
            }
        };
        Error { problems: error.problems.into_iter().map(locate).collect() }
    }
}
