//! A workbook as named files: each document is composed, and then exported in each format.

use super::file_names::file_stems;
use super::{Format, Output, Part, Workbook};
use crate::compose::{self, Composer, Layout};
use crate::diagnostic::{Error, Outcome, Problem, Remedy, Result};
use crate::document::quiz::System;
use crate::document::{Document, Draft};
use crate::export::outlet::Outlet;
use crate::export::{board, csv, docx, html, markdown, pdf, png, quiz, tex, xlsx};
use crate::generate::board::Games;
use crate::generate::draw::DrawnSheet;
use crate::generate::spec::Entry;
use crate::host::{File, Sink, Task, threads};

/// With a file for each sheet, this many questions' files are made before any is handed over.
const QUESTIONS_AT_A_TIME: usize = 256;
const NO_DUPLEX_HTML: &str = "HTML: a browser may add no blank pages, so that one sheet starts on the \
                              back of another. To print on both sides, use the PDF.";

impl Workbook {
    /// The files that `worksheet build` would write.
    ///
    /// # Errors
    ///
    /// Something that cannot be set, such as a character that no font has.
    pub fn files(&self, output: &Output) -> Result<Vec<File>> {
        File::joined(|sink| self.stream(output, sink))
    }

    /// Hands the same [`files`](Self::files) to `sink` as they are made, so that a large class
    /// needs little memory. A file may come in several pieces of one name, to be joined in order,
    /// and other files may come between them. A PDF's last piece has its number of pages.
    ///
    /// # Errors
    ///
    /// Something that cannot be set, or the sink's own error. Discard the pieces so far.
    pub fn stream(&self, output: &Output, mut sink: impl FnMut(File) -> Result<()>) -> Result<()> {
        self.send(&output.without_repeats(), &mut sink)
            .map_err(|error| self.locate_characters(error))
    }

    fn send(&self, output: &Output, sink: Sink) -> Result<()> {
        // Whatever can be refused for its size is tried before time goes on the rest.
        if output.formats.contains(&Format::Docx) {
            docx::check_class(self.set.sheets.len())?;
            self.check_peg_names_for("a Word file")?;
        }
        let whole = |&part: &Part| -> Result<_> {
            if output.split && matches!(part, Part::Worksheet | Part::Handout) {
                return Ok((part, None));
            }
            let draft = self.draft(part, &self.set.sheets, output)?;
            if output.formats.contains(&Format::Pdf) {
                pdf::check_length(&draft, &output.fonts, &*self.set.host)?;
            }
            Ok((part, Some(draft)))
        };
        let paged = output.formats.iter().any(|format| format.has_parts());
        let parts = output.parts.iter().filter(|_| paged).map(whole).collect::<Result<Vec<_>>>()?;
        let singles =
            Error::gather(output.formats.iter().filter_map(|&to| self.single_file(to, output)))?;

        let send_part = |(part, draft): &(Part, Option<Draft>), sink: Sink| match draft {
            Some(draft) => self.send_whole(*part, draft, output, sink),
            None => self.send_split(*part, output, sink),
        };
        let mut note = output.duplex.then(|| Problem::note(NO_DUPLEX_HTML));
        let is_handout = parts.iter().any(|(part, _)| *part == Part::Handout);
        let mut warnings = if is_handout { self.set.untranslated_answers() } else { Vec::new() };
        threads::in_order(&parts, send_part, &mut |mut file: File| {
            file.notes.append(&mut warnings);
            file.notes.extend(note.take_if(|_| file.name.ends_with(".html")));
            sink(file)
        })?;
        singles.into_iter().try_for_each(sink)
    }

    /// The one file of a format that has no parts.
    fn single_file(&self, format: Format, output: &Output) -> Option<Result<File>> {
        let (set, name) = (&self.set, &self.name);
        let as_quiz = |system| -> Result<_> {
            self.check_peg_names_for("a quiz")?;
            Ok(Composer::new(set, Layout::default()).quiz(name, system)?)
        };
        Some(match format {
            Format::Markdown | Format::Html | Format::Pdf | Format::Docx | Format::Tex => {
                return None;
            }
            Format::Board => Games::search(set, &self.solver)
                .and_then(|games| compose::board::page(set, &games))
                .map_err(Error::from)
                .and_then(|page| board::file(&page, name, &self.options.templates)),
            Format::Moodle => as_quiz(System::Moodle).and_then(|made| quiz::moodle(&made, name)),
            Format::Qti => as_quiz(System::Canvas).and_then(|made| quiz::qti(&made, name)),
            Format::Markbook => self.markbook(output),
        })
    }

    fn markbook(&self, output: &Output) -> Result<File> {
        let composer = Composer::new(&self.set, output.layout());
        let bytes = xlsx::write(&composer.markbook()?, composer.paper(), composer.direction())?;
        Ok(File::new(format!("{}-markbook.xlsx", self.name), bytes))
    }

    /// The pictures of some formats are drawn with the built-in font alone.
    fn check_peg_names_for(&self, format: &str) -> Outcome<()> {
        let Some(names) = &self.set.spec.page.peg_names else { return Ok(()) };
        let Some(character) = png::undrawable(&names.given().concat()) else { return Ok(()) };
        Err(Problem::new(format!("{format}'s pictures cannot show “{character}” in a peg's name"))
            .hint("use digits, or Latin, Greek, Cyrillic or Arabic letters")
            .at(&names.place))
    }

    /// For pages on screen, which are shown even with the problem that they are too many.
    pub(crate) fn document(
        &self,
        part: Part,
        sheets: &[DrawnSheet],
        output: &Output,
    ) -> Outcome<(Document, Option<Problem>)> {
        let mut draft =
            self.draft_in(part, sheets, Layout { traceable: true, ..output.layout() })?;
        let overrun = self.tighten(&mut draft, sheets, output)?;
        Ok((draft.whole()?, overrun))
    }

    pub(crate) fn draft<'a>(
        &'a self,
        part: Part,
        sheets: &'a [DrawnSheet],
        output: &Output,
    ) -> Outcome<Draft<'a>> {
        let mut draft = self.draft_in(part, sheets, output.layout())?;
        // Markdown has no pages.
        if output.formats == [Format::Markdown] {
            return Ok(draft);
        }
        let overrun = self.tighten(&mut draft, sheets, output)?;
        if output.formats == [Format::Pdf] && draft.passages.len() > 1 {
            draft.keep_nothing();
        }
        overrun.map_or(Ok(draft), Err)
    }

    pub(super) fn draft_in<'a>(
        &'a self,
        part: Part,
        sheets: &'a [DrawnSheet],
        layout: Layout,
    ) -> Outcome<Draft<'a>> {
        let composer = Composer::new(&self.set, layout);
        match part {
            Part::Worksheet => composer.worksheet(sheets),
            Part::Key => composer.key(sheets),
            Part::Handout => composer.handout(sheets),
            Part::Grid => composer.grid_alone(sheets),
        }
    }

    fn send_whole(&self, part: Part, draft: &Draft, output: &Output, sink: Sink) -> Result<()> {
        let (sheets, stem) = (&self.set.sheets, format!("{}-{}", self.name, part.name()));
        self.export(draft, "", &stem, output, sink)?;
        if part == Part::Key && (sheets.len() > 1 || sheets[0].recipient.student().is_some()) {
            let grid = Composer::new(&self.set, output.layout()).grid_tab(sheets)?;
            sink(File::new(format!("{stem}.csv"), csv::write(&grid)))?;
        }
        Ok(())
    }

    fn send_split(&self, part: Part, output: &Output, sink: Sink) -> Result<()> {
        let (sheets, folder) = (&self.set.sheets, format!("{}-{}s/", self.name, part.name()));
        let one = |(sheet, stem): &(&[DrawnSheet], String)| {
            let draft = self.draft(part, sheet, output)?;
            File::joined(|sink| self.export(&draft, &folder, stem, output, sink))
        };
        let each = Vec::from_iter(sheets.chunks(1).zip(file_stems(sheets)));
        let at_a_time = QUESTIONS_AT_A_TIME
            / self.set.spec.entries.iter().map(Entry::size).sum::<usize>().max(8);
        let (mut problems, mut done) = (Vec::new(), 0);
        for some in each.chunks(at_a_time.max(1)) {
            // After a mistake the rest are still made, so that every pupil's is reported.
            match Error::gather(threads::map(some, one)) {
                Ok(files) => files.into_iter().flatten().try_for_each(&mut *sink)?,
                Err(error) => problems.extend(error.problems),
            }
            done += some.len() as u64;
            self.set.host.progress(Task::Layout, done, sheets.len() as u64);
        }
        Error::check(problems)
    }

    fn export(
        &self,
        draft: &Draft,
        folder: &str,
        stem: &str,
        output: &Output,
        sink: Sink,
    ) -> Result<()> {
        let (templates, host) = (&self.options.templates, &*self.set.host);
        output.formats.iter().try_for_each(|format| {
            let out = Outlet::new(format!("{folder}{stem}.{}", format.name()), sink);
            match format {
                Format::Markdown => {
                    markdown::write(draft, &format!("{stem}-figures"), templates, host, out)
                }
                Format::Html => html::write(draft, templates, host, out),
                Format::Pdf => pdf::write(draft, &output.fonts, host, out),
                Format::Docx => docx::write(draft, host, out),
                Format::Tex => tex::write(draft, stem, templates, host, out),
                Format::Board | Format::Moodle | Format::Qti | Format::Markbook => Ok(()),
            }
        })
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
