//! Marking a workbook's sheets, and the files that come of it.

use std::fmt;

use super::{Output, Workbook};
use crate::compose::Composer;
use crate::compose::marks::{Detail, Names, results};
use crate::diagnostic::english::{counted, listed};
use crate::diagnostic::{Error, Outcome, Problem, Remedy, Result};
use crate::document::Draft;
use crate::export::outlet::Outlet;
use crate::export::{csv, pdf, xlsx};
use crate::generate::Judge;
use crate::host::{File, threads};
use crate::input::responses;
use crate::marking::{self, MarkedClass, Script};

/// A class's answers, marked.
pub struct Results<'a> {
    workbook: &'a Workbook,
    pub(crate) class: MarkedClass<'a>,
    warnings: Vec<Problem>,
}

impl Workbook {
    /// Marks a table of answers with a row a pupil: CSV, TSV, .xlsx, .xls or .ods. `tab` is needed
    /// only if several of a spreadsheet's tabs hold answers.
    ///
    /// # Errors
    ///
    /// Every row whose sheet is not among this workbook's or is unclear, and any score that cannot
    /// be given. An answer that cannot be understood is no error: it is left to mark by hand.
    pub fn mark(&self, answers: &File, tab: Option<&str>) -> Result<Results<'_>> {
        let (scripts, mut warnings) = self.scripts(answers, tab)?;
        let mut results = self.marked(scripts)?;
        warnings.append(&mut results.warnings);
        Ok(Results { warnings, ..results })
    }

    /// Each pupil's answers in a table, and what the teacher should know of it.
    pub(crate) fn scripts(
        &self,
        answers: &File,
        tab: Option<&str>,
    ) -> Result<(Vec<Script>, Vec<Problem>)> {
        let is_one_pupil = self.options.roster.as_ref().is_some_and(|it| it.picked.is_some());
        let judge = Judge::new(&self.set, &self.solver);
        marking::scripts(&self.set, judge, (answers, tab), is_one_pupil)
    }

    pub(crate) fn marked(&self, scripts: Vec<Script>) -> Result<Results<'_>> {
        let class = MarkedClass::new(&self.set, Judge::new(&self.set, &self.solver), scripts)?;
        Ok(Results { workbook: self, warnings: Vec::from_iter(class.warning()), class })
    }
}

impl Results<'_> {
    /// The size of the largest table of answers that is read.
    pub const MOST_BYTES: usize = responses::MOST_BYTES;

    /// What the teacher should know, such as who is missing and which columns were not used.
    pub fn problems(&self) -> &[Problem] {
        &self.warnings
    }

    /// Says how many pupils were marked, how they did, and how much is left to mark by hand.
    pub fn summary(&self) -> String {
        const HOW: &str = "\nType your scores in columns headed like “Q2 marks”, and mark again.";
        let (spread, pupils) = (self.class.spread(), counted(self.class.scripts.len(), "pupil"));
        let (so_far, left) = match self.class.waiting() {
            0 => ("", String::new()),
            left => {
                (" so far", format!(" Left to mark by hand: {}.{HOW}", counted(left, "answer")))
            }
        };
        let mean = match spread.out_of {
            Some(0) => "no scores".to_owned(),
            Some(out_of) => format!("a mean of {} out of {out_of}", spread.mean),
            None => format!("a mean of {}%", spread.mean),
        };
        format!("Marked {pupils}, with {mean}{so_far}.{left}")
    }

    /// Every verdict and score, as `worksheet mark --json` prints them.
    ///
    /// # Errors
    ///
    /// An error that the templates cannot put into words.
    pub fn json(&self) -> Result<String> {
        Ok(results::json(&self.workbook.set, &self.class)?)
    }

    /// The results as .xlsx and .csv, and the class report and the pupils' slips as PDF. Of the
    /// output, only the paper, the text size and the fonts count.
    ///
    /// # Errors
    ///
    /// Something of the spec's or the templates' that cannot be set.
    pub fn files(&self, output: &Output) -> Result<Vec<File>> {
        let layout = Output { duplex: false, ..output.clone() }.layout();
        let composer = Composer::new(&self.workbook.set, layout);
        let (mut printed, mut spreadsheets) = (Ok(Vec::new()), Ok(Vec::new()));
        threads::alongside(
            || printed = self.printed(composer, output),
            || spreadsheets = self.spreadsheets(composer),
        );
        let printed = printed.map_err(|error| self.workbook.locate_characters(error))?;
        Ok(spreadsheets?.into_iter().chain(printed).collect())
    }

    fn spreadsheets(&self, composer: Composer) -> Outcome<Vec<File>> {
        let tabs = [composer.scores_tab(&self.class)?, composer.answers_tab(&self.class)?];
        let (name, workbook) =
            (&self.workbook.name, xlsx::write(&tabs, composer.paper(), composer.direction())?);
        Ok(vec![
            File::new(format!("{name}-results.xlsx"), workbook),
            File::new(format!("{name}-results.csv"), csv::write(&tabs[0])),
        ])
    }

    /// Characters that no font has are replaced in what the pupils typed, as they are found.
    fn printed(&self, composer: Composer, output: &Output) -> Result<Vec<File>> {
        let mut names = Names::of(&self.class);
        loop {
            let error = match self.pdfs(composer, &names, output) {
                Ok(mut files) => {
                    files[0].notes.extend(unprintable(&names.unprintable));
                    return Ok(files);
                }
                Err(error) => error,
            };
            let new = error.problems.iter().map(|problem| match problem.remedy {
                Some(Remedy::Font(missing)) => missing.filter(|it| !names.unprintable.contains(it)),
                _ => None,
            });
            let new: Vec<char> = new.collect::<Option<_>>().ok_or(error)?;
            names.unprintable.extend(new);
        }
    }

    fn pdfs(&self, composer: Composer, names: &Names, output: &Output) -> Result<Vec<File>> {
        let drafts = [
            ("report", self.report(composer, names, output)?),
            ("feedback", composer.slips(&self.class, names)?),
        ];
        let (name, host) = (&self.workbook.name, &*self.workbook.set.host);
        File::joined(|sink| {
            let write = |(part, draft): &(&str, Draft)| {
                let out = Outlet::new(format!("{name}-{part}.pdf"), sink);
                pdf::write(draft, &output.fonts, host, out)
            };
            Error::gather(drafts.iter().map(write)).map(drop)
        })
    }

    /// The fullest that fits on one page, or else the briefest.
    fn report<'a>(
        &'a self,
        composer: Composer<'a>,
        names: &'a Names,
        output: &Output,
    ) -> Result<Draft<'a>> {
        let mut steps = Detail::steps(output.text_size).peekable();
        loop {
            let detail = steps.next().expect("the last step returns");
            let draft = composer.report(&self.class, names, detail)?;
            if pdf::count_pages(&draft, &output.fonts)? == 1 || steps.peek().is_none() {
                return Ok(draft);
            }
        }
    }
}

fn unprintable(characters: &[char]) -> Option<Problem> {
    const MOST_SHOWN: usize = 8;
    let shown = listed(characters.iter().take(MOST_SHOWN).map(|it| format!("“{it}”")), "or");
    let message = format!("No font has {shown}, so a box stands for each in names and answers.");
    let note = Problem::note(message).hint("To print them, add a font");
    characters.first().map(|&first| note.remedy(Remedy::Font(Some(first))))
}

impl fmt::Debug for Results<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Results").field("workbook", self.workbook).finish_non_exhaustive()
    }
}
