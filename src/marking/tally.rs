//! A marked class, added up.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Mark, MarkedClass, MarkedScript, Score, Standing};
use crate::diagnostic::Outcome;
use crate::document::QuestionLabel;
use crate::generate::draw::DrawnQuestion;
use crate::locale::Phrasebook;
use crate::question::PupilError;

/// A sheet worth more marks than this is charted by percentages.
const MOST_BARS: usize = 20;
/// Of a band of percentages.
pub(crate) const BAND: usize = 10;

/// Everyone's answers to one question. Two groups may have different ones under one number.
pub(crate) struct QuestionTally<'a> {
    pub(crate) drawn: &'a DrawnQuestion,
    pub(crate) answers: Vec<(&'a MarkedScript<'a>, &'a Mark<'a>)>,
}

impl<'a> QuestionTally<'a> {
    pub(crate) fn pupils(&self, standing: Standing) -> Vec<&'a MarkedScript<'a>> {
        let answers = self.answers.iter().filter(|(_, mark)| mark.standing() == standing);
        answers.map(|&(script, _)| script).collect()
    }

    /// The share that was earned of the marks that have been decided.
    pub(crate) fn percent(&self) -> Option<usize> {
        let decided =
            || self.answers.iter().map(|(_, mark)| mark).filter(|it| it.score().is_some());
        let earned: Score = decided().filter_map(|mark| mark.score()).sum();
        earned.percent_of(decided().map(|mark| mark.judgement.out_of).sum())
    }
}

pub(crate) struct ErrorTally<'a> {
    pub(crate) error: PupilError,
    pub(crate) labels: BTreeSet<QuestionLabel>,
    /// Each once, however often they made it.
    pub(crate) pupils: Vec<&'a MarkedScript<'a>>,
}

/// How the pupils' totals fall. Answers that have no score yet are left out, with their marks.
pub(crate) struct Spread {
    /// What every total is out of, unless they differ. Then the scores here are percentages.
    pub(crate) out_of: Option<usize>,
    pub(crate) mean: Score,
    pub(crate) median: Score,
    pub(crate) lowest: Score,
    pub(crate) highest: Score,
    /// Whether each of the bars is for a band of percentages, and not for one mark.
    pub(crate) is_banded: bool,
    /// How many pupils there are in each, from nothing up to full marks.
    pub(crate) bars: Vec<usize>,
}

impl<'a> MarkedClass<'a> {
    pub(crate) fn questions(&'a self) -> Vec<QuestionTally<'a>> {
        let mut tallies = BTreeMap::new();
        for script in &self.scripts {
            for mark @ Mark { drawn, .. } in &script.marks {
                let new = || QuestionTally { drawn, answers: Vec::new() };
                let tally = tallies.entry((drawn.label, drawn.entry)).or_insert_with(new);
                tally.answers.push((script, mark));
            }
        }
        tallies.into_values().collect()
    }

    /// The name of each error that was made.
    pub(crate) fn error_names(&self, words: &Phrasebook) -> Outcome<BTreeMap<PupilError, String>> {
        let marks = self.scripts.iter().flat_map(|script| &script.marks);
        let errors = BTreeSet::from_iter(marks.filter_map(|mark| mark.judgement.error));
        errors.into_iter().map(|error| Ok((error, error.name(words)?.plain()))).collect()
    }

    /// The commonest first. Errors that have one name, in different kinds of question, are one.
    pub(crate) fn errors(&'a self, words: &Phrasebook) -> Outcome<Vec<ErrorTally<'a>>> {
        let names = self.error_names(words)?;
        let mut tallies = BTreeMap::new();
        for script in &self.scripts {
            for mark in &script.marks {
                let Some(error) = mark.error() else { continue };
                let new = || ErrorTally { error, labels: BTreeSet::new(), pupils: Vec::new() };
                let tally = tallies.entry(&names[&error]).or_insert_with(new);
                tally.labels.insert(mark.drawn.label);
                if !tally.pupils.last().is_some_and(|&last| std::ptr::eq(last, script)) {
                    tally.pupils.push(script);
                }
            }
        }
        let mut tallies = Vec::from_iter(tallies.into_values());
        tallies.sort_by_key(|tally| (Reverse(tally.pupils.len()), tally.labels.first().copied()));
        Ok(tallies)
    }

    pub(crate) fn waiting(&self) -> usize {
        self.scripts.iter().map(MarkedScript::waiting).sum()
    }

    pub(crate) fn spread(&self) -> Spread {
        let mut scripts = Vec::from_iter(&self.scripts);
        if scripts.iter().any(|script| script.out_of_so_far() > 0) {
            scripts.retain(|script| script.out_of_so_far() > 0);
        }
        let worth = BTreeSet::from_iter(scripts.iter().map(|script| script.out_of_so_far()));
        let out_of = worth.first().copied().filter(|_| worth.len() == 1);
        let percent =
            |script: &MarkedScript| script.score().percent_of(script.out_of_so_far()).unwrap_or(0);
        let total = |script: &MarkedScript| match out_of {
            Some(_) => script.score(),
            None => Score::whole(percent(script)),
        };
        let mut totals = Vec::from_iter(scripts.iter().copied().map(total));
        totals.sort_unstable();
        let marks = out_of.filter(|&out_of| out_of <= MOST_BARS);
        let mut bars = vec![0; marks.unwrap_or(100 / BAND) + 1];
        for script in scripts.into_iter().filter(|_| out_of != Some(0)) {
            bars[if marks.is_some() { script.score().floor() } else { percent(script) / BAND }] +=
                1;
        }
        let count = totals.len();
        Spread {
            out_of,
            mean: totals.iter().copied().sum::<Score>().shared(count),
            median: [totals[(count - 1) / 2], totals[count / 2]]
                .into_iter()
                .sum::<Score>()
                .shared(2),
            lowest: totals[0],
            highest: totals[count - 1],
            is_banded: marks.is_none(),
            bars,
        }
    }
}
