//! From what pupils wrote to their scores, and to what the class misunderstood.
//!
//! `scripts` turns a table into each pupil's [`Script`], with `attendance` to pick the rows,
//! `register` to say whose each is, and `restore` to undo a spreadsheet's changes. A
//! [`MarkedClass`] has the judge's verdict on each answer, and `tally` adds them up.

mod attendance;
mod blanks;
pub(crate) mod columns;
mod logins;
mod nicknames;
mod precedents;
mod register;
mod restore;
mod score;
mod scripts;
mod suspicions;
pub(crate) mod tally;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use precedents::Precedents;
pub(crate) use score::Score;
pub(crate) use scripts::scripts;

use crate::diagnostic::english::{counted, listed};
use crate::diagnostic::{Outcome, Problem};
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::generate::{ClassSet, Judge};
use crate::host::{Task, threads};
use crate::question::{Judgement, PupilError, Verdict};

/// A message names this many pupils, columns or cells at most.
const MOST_NAMED: usize = 40;

/// One pupil's work. The editor stores these, so the names of their fields are frozen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Script {
    /// The index of the sheet that they did.
    pub(crate) sheet: usize,
    /// The index of the sheet with their name on it, if they are on the roster.
    pub(crate) listed: Option<usize>,
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    /// One for each of the sheet's questions.
    pub(crate) answers: Vec<Written>,
}

/// What is recorded of one answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Written {
    /// One for the whole answer, or one for each blank. With none, it is left to mark by hand.
    pub(crate) cells: Vec<String>,
    /// The teacher's, which wins.
    pub(crate) score: Option<Score>,
    /// A spreadsheet has changed it past knowing.
    pub(crate) is_spoilt: bool,
}

impl Written {
    /// On one line, with a dash for a blank that was passed over.
    pub(crate) fn text(&self) -> String {
        let used = self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let cells = self.cells[..used].iter().map(|cell| if cell.is_empty() { "-" } else { cell });
        Vec::from_iter(cells).join("; ")
    }
}

/// One answer, marked.
pub(crate) struct Mark<'a> {
    pub(crate) drawn: &'a DrawnQuestion,
    pub(crate) typed: String,
    pub(crate) judgement: Judgement,
    /// The teacher's score.
    pub(crate) given: Option<Score>,
}

/// How an answer stands, once the teacher has had their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Standing {
    Right,
    Partly,
    Wrong,
    Blank,
    Waiting,
}

impl Mark<'_> {
    pub(crate) fn score(&self) -> Option<Score> {
        self.given.or(self.judgement.score.map(Score::whole))
    }

    pub(crate) fn standing(&self) -> Standing {
        let out_of = self.judgement.out_of;
        match (self.given.filter(|_| out_of > 0), self.judgement.verdict) {
            (Some(given), _) if given == Score::whole(out_of) => Standing::Right,
            (Some(given), _) if given > Score::ZERO => Standing::Partly,
            (Some(_), _) | (None, Verdict::Wrong) => Standing::Wrong,
            (None, Verdict::Right) => Standing::Right,
            (None, Verdict::Partly) => Standing::Partly,
            (None, Verdict::Blank) => Standing::Blank,
            (None, Verdict::Unread | Verdict::ByHand) if self.given.is_some() => Standing::Right,
            (None, Verdict::Unread | Verdict::ByHand) => Standing::Waiting,
        }
    }

    /// The known error behind it, unless the teacher has given it full marks.
    pub(crate) fn error(&self) -> Option<PupilError> {
        self.judgement.error.filter(|_| self.standing() != Standing::Right)
    }
}

pub(crate) struct MarkedScript<'a> {
    pub(crate) name: String,
    pub(crate) id: Option<String>,
    pub(crate) sheet: &'a DrawnSheet,
    /// The sheet with their name on it.
    pub(crate) own: Option<&'a DrawnSheet>,
    pub(crate) marks: Vec<Mark<'a>>,
}

impl MarkedScript<'_> {
    /// Without what is still to be marked.
    pub(crate) fn score(&self) -> Score {
        self.marks.iter().filter_map(Mark::score).sum()
    }

    pub(crate) fn out_of(&self) -> usize {
        self.marks.iter().map(|mark| mark.judgement.out_of).sum()
    }

    /// What the answers that have a score are worth.
    pub(crate) fn out_of_so_far(&self) -> usize {
        let scored = self.marks.iter().filter(|mark| mark.score().is_some());
        scored.map(|mark| mark.judgement.out_of).sum()
    }

    /// There is none while marks are still to be given, as a gradebook would take it for final.
    pub(crate) fn percent(&self) -> Option<usize> {
        self.score().percent_of(self.out_of()).filter(|_| self.out_of_so_far() == self.out_of())
    }

    /// How many answers are still to be marked.
    pub(crate) fn waiting(&self) -> usize {
        self.marks.iter().filter(|mark| mark.standing() == Standing::Waiting).count()
    }
}

pub(crate) struct MarkedClass<'a> {
    pub(crate) scripts: Vec<MarkedScript<'a>>,
    /// The sheets of the roster's pupils who have no script.
    pub(crate) missing: Vec<&'a DrawnSheet>,
}

impl<'a> MarkedClass<'a> {
    pub(crate) fn new(set: &'a ClassSet, judge: Judge, scripts: Vec<Script>) -> Outcome<Self> {
        if scripts.is_empty() {
            return Err(Problem::new("there are no answers to mark").hint("enter some first"));
        }
        let present = HashSet::<usize>::from_iter(scripts.iter().filter_map(|it| it.listed));
        let is_missing = |&(at, sheet): &(usize, &DrawnSheet)| {
            sheet.recipient.student().is_some() && !present.contains(&at)
        };
        let missing = set.sheets.iter().enumerate().filter(is_missing).map(|(_, sheet)| sheet);
        let precedents = Precedents::default();
        let mark = |script| marked(set, judge, &precedents, script);
        let marked =
            threads::map_with_progress(&*set.host, Task::Solving, scripts.into_iter(), mark);
        Ok(Self {
            scripts: marked.into_iter().collect::<Outcome<_>>()?,
            missing: missing.collect(),
        })
    }

    pub(crate) fn warning(&self) -> Option<Problem> {
        let pupils = counted(self.missing.len(), "pupil");
        let names = some_of(self.missing.iter().map(|sheet| with_id(sheet)));
        (!self.missing.is_empty()).then(|| {
            Problem::new(format!("there are no answers from {pupils}: {names}"))
                .hint("they have no score and no slip, and do not count in the averages")
                .into_warning()
        })
    }
}

fn marked<'a, 'b>(
    set: &'a ClassSet,
    judge: Judge<'b>,
    precedents: &Precedents<'b>,
    script: Script,
) -> Outcome<MarkedScript<'a>> {
    let sheet_at = |at: usize| {
        let absent = || Problem::new(format!("the sheet of {} is not in this set", script.name));
        set.sheets.get(at).ok_or_else(absent)
    };
    let (sheet, own) = (sheet_at(script.sheet)?, script.listed.map(sheet_at).transpose()?);
    let judge = judge.of(sheet);
    let answers = script.answers.into_iter().chain(std::iter::repeat_with(Written::default));
    let mark = |(drawn, written): (&'a DrawnQuestion, Written)| {
        let out_of = set.marks_of(drawn);
        let unjudged =
            |verdict| Judgement { verdict, score: None, out_of, error: None, fault: None };
        let judgement = match &written.cells[..] {
            [] => unjudged(Verdict::ByHand),
            _ if written.is_spoilt => unjudged(Verdict::Unread),
            cells => precedents.mark(judge, drawn, cells)?,
        };
        let given = written.score.map(|score| score.within(out_of)).transpose()?;
        Ok(Mark { drawn, typed: written.text(), judgement, given })
    };
    let marks = sheet.questions.iter().zip(answers).map(mark).collect::<Outcome<_>>()?;
    Ok(MarkedScript { name: script.name, id: script.id, sheet, own, marks })
}

/// A pupil's name for a message, with what tells them from a namesake.
fn with_id(sheet: &DrawnSheet) -> String {
    let name = sheet.recipient.student().unwrap_or_default();
    sheet.recipient.id().map_or_else(|| name.to_owned(), |id| format!("{name} ({id})"))
}

/// "a, b and 12 more".
fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().checked_sub(MOST_NAMED + 1).map(|over| format!("{} more", over + 1));
    listed(items.take(MOST_NAMED).chain(more), "and")
}
