//! A marked class as data: for a gradebook, and as JSON.

use serde::Serialize;

use crate::compose::Composer;
use crate::diagnostic::Outcome;
use crate::document::PartLetter;
use crate::document::spreadsheet::{self, Cell, Tab, Usage};
use crate::generate::ClassSet;
use crate::generate::draw::DrawnSheet;
use crate::generate::spec::FORMAT;
use crate::locale::{Facts, Phrasebook};
use crate::marking::columns::{Column, labels};
use crate::marking::{Mark, MarkedClass, MarkedScript, Score};
use crate::question::Verdict;

#[derive(Serialize)]
struct Results<'a> {
    format: usize,
    title: &'a str,
    pupils: Vec<Pupil<'a>>,
    missing: Vec<Missing<'a>>,
}

#[derive(Serialize)]
struct Pupil<'a> {
    name: &'a str,
    id: Option<&'a str>,
    code: &'a str,
    score: Score,
    out_of: usize,
    questions: Vec<Marked<'a>>,
}

#[derive(Serialize)]
struct Marked<'a> {
    number: usize,
    part: Option<PartLetter>,
    typed: &'a str,
    verdict: Verdict,
    score: Option<Score>,
    out_of: usize,
    error: Option<&'a str>,
    fault: Option<String>,
    overruled: bool,
}

#[derive(Serialize)]
struct Missing<'a> {
    name: Option<&'a str>,
    id: Option<&'a str>,
    code: &'a str,
}

fn fault(mark: &Mark, words: &Phrasebook) -> Outcome<Option<String>> {
    mark.judgement.fault.as_ref().map(|fault| Ok(fault.describe(words)?.plain())).transpose()
}

pub(crate) fn json(set: &ClassSet, class: &MarkedClass) -> Outcome<String> {
    let errors = class.error_names(&set.phrasebook)?;
    let mut pupils = Vec::new();
    for script @ MarkedScript { name, id, sheet, marks, .. } in &class.scripts {
        let mut questions = Vec::new();
        for mark @ Mark { drawn, typed, judgement, given } in marks {
            questions.push(Marked {
                number: drawn.label.number,
                part: drawn.label.part,
                typed,
                verdict: judgement.verdict,
                score: mark.score(),
                out_of: judgement.out_of,
                error: judgement.error.map(|error| errors[&error].as_str()),
                fault: fault(mark, &set.phrasebook)?,
                overruled: given.is_some(),
            });
        }
        let (id, score, out_of) = (id.as_deref(), script.score(), script.out_of());
        pupils.push(Pupil { name, id, code: &sheet.code, score, out_of, questions });
    }
    let missing = class.missing.iter().map(|DrawnSheet { recipient, code, .. }| Missing {
        name: recipient.student(),
        id: recipient.id(),
        code,
    });
    let results = Results { format: FORMAT, title: &set.title, pupils, missing: missing.collect() };
    Ok(serde_json::to_string_pretty(&results).expect("every key is a string") + "\n")
}

/// The columns that say whose a row is.
struct About {
    has_ids: bool,
    has_groups: bool,
}

impl About {
    fn of(set: &ClassSet, class: &MarkedClass) -> Self {
        let is_in_group = |script: &MarkedScript| script.sheet.recipient.group.is_some();
        Self {
            has_ids: class.scripts.iter().any(|script| script.id.is_some()),
            has_groups: !set.spec.groups().is_empty() && class.scripts.iter().any(is_in_group),
        }
    }

    fn wanted<T>(&self, all: [T; 4]) -> impl Iterator<Item = T> {
        let wanted = [true, self.has_ids, self.has_groups, true];
        all.into_iter().zip(wanted).filter_map(|(item, is_wanted)| is_wanted.then_some(item))
    }

    fn columns(&self, set: &ClassSet) -> Outcome<Vec<spreadsheet::Column>> {
        let headed =
            |it: Column| Ok(spreadsheet::Column { heading: it.heading(set)?, usage: Usage::Words });
        self.wanted([Column::Name, Column::Id, Column::Group, Column::Code]).map(headed).collect()
    }

    fn cells(&self, MarkedScript { name, id, sheet, .. }: &MarkedScript) -> Vec<Cell> {
        let all = [Some(name), id.as_ref(), sheet.recipient.group.as_ref(), Some(&sheet.code)];
        self.wanted(all).map(Cell::text).collect()
    }
}

impl Composer<'_> {
    fn results_column(self, name: &str, usage: Usage) -> Outcome<spreadsheet::Column> {
        let heading = self.phrase(&format!("results.md#{name}-heading"))?.plain();
        Ok(spreadsheet::Column { heading, usage })
    }

    /// A row a pupil. Its questions are headed as scores, so that it cannot be taken for answers.
    pub(crate) fn scores_tab(self, class: &MarkedClass) -> Outcome<Tab> {
        let about = About::of(self.set, class);
        let labels = labels(class.scripts.iter().map(|script| script.sheet));
        let mut columns = about.columns(self.set)?;
        for name in ["score", "out-of", "percent", "waiting"] {
            columns.push(self.results_column(name, Usage::Figures)?);
        }
        for &label in &labels {
            let heading = Column::Score(label).heading(self.set)?;
            columns.push(spreadsheet::Column { heading, usage: Usage::Figures });
        }
        let row = |script: &MarkedScript| {
            let (mut row, score, out_of) = (about.cells(script), script.score(), script.out_of());
            let percent = script.percent().map_or(Cell::Empty, Cell::count);
            let waiting = Cell::count(script.waiting());
            row.extend([Cell::Number(score.into()), Cell::count(out_of), percent, waiting]);
            let mut marks = script.marks.iter().peekable();
            row.extend(labels.iter().map(|&label| {
                let mark = marks.next_if(|mark| mark.drawn.label == label);
                mark.map_or(Cell::Barred, |mark| Cell::number(mark.score()))
            }));
            row
        };
        let rows = class.scripts.iter().map(row).collect();
        Ok(Tab { name: self.phrase("results.md#scores-tab")?.plain(), columns, rows })
    }

    /// A row an answer.
    pub(crate) fn answers_tab(self, class: &MarkedClass) -> Outcome<Tab> {
        use Usage::{Figures, Words};
        let (about, words) = (About::of(self.set, class), &self.set.phrasebook);
        let mut columns = about.columns(self.set)?;
        let names = ["question", "typed", "verdict", "score", "out-of", "error", "fault"];
        for (name, usage) in names.iter().zip([Words, Words, Words, Figures, Figures, Words, Words])
        {
            columns.push(self.results_column(name, usage)?);
        }
        let (errors, mut rows) = (class.error_names(words)?, Vec::new());
        let mut verdicts = Vec::<((Verdict, bool), String)>::new();
        for script in &class.scripts {
            for mark @ Mark { drawn, typed, judgement, given } in &script.marks {
                let key = (judgement.verdict, given.is_some());
                let verdict = match verdicts.iter().find(|(known, _)| *known == key) {
                    Some((_, worded)) => worded.clone(),
                    None => {
                        let worded = self.verdict(key.0, key.1)?;
                        verdicts.push((key, worded.clone()));
                        worded
                    }
                };
                let mut row = about.cells(script);
                row.extend([
                    Cell::Text(self.label(drawn.label)?),
                    Cell::text(Some(typed)),
                    Cell::Text(verdict),
                    Cell::number(mark.score()),
                    Cell::count(judgement.out_of),
                    Cell::text(judgement.error.map(|error| &errors[&error])),
                    Cell::text(fault(mark, words)?),
                ]);
                rows.push(row);
            }
        }
        Ok(Tab { name: self.phrase("results.md#answers-tab")?.plain(), columns, rows })
    }

    fn verdict(self, verdict: Verdict, is_overruled: bool) -> Outcome<String> {
        let facts = Facts::one("verdict", verdict).and("overruled", is_overruled);
        self.scope(facts).plain("results.md#verdict")
    }
}
