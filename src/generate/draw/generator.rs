//! Drawing sheets from a spec's entries.

use std::collections::HashSet;
use std::sync::Arc;

use super::slots::{Slot, Slots};
use super::supply::Supply;
use super::{DrawnQuestion, choices};
use crate::diagnostic::Outcome;
use crate::diagnostic::Problem;
use crate::diagnostic::english::counted;
use crate::generate::Solved;
use crate::generate::spec::{Entry, Spec};
use crate::hanoi::solve::Solver;
use crate::host::{Task, threads};
use crate::question::chance::{Choose, Dice, each_outcome};

/// When listing every sheet, the most questions, on all of them together, to try.
const MOST_LISTED: usize = 100_000;

/// An entry that asks a question, with the puzzles that it can give.
struct QuestionEntry<'a> {
    index: usize,
    entry: &'a Entry,
    supply: Supply<'a>,
    /// Its one puzzle, unless it is random.
    fixed: Option<Arc<Solved>>,
}

impl QuestionEntry<'_> {
    fn with_choices(&self, solved: Arc<Solved>, chance: &mut dyn Choose) -> DrawnQuestion {
        let arrange =
            |options| choices::arrange(&solved.solution.values[0], &solved.wrong, options, chance);
        let choices = self
            .supply
            .spec
            .choices
            .as_ref()
            .map(|wanted| wanted.0)
            .map(arrange)
            .unwrap_or_default();
        DrawnQuestion { entry: self.index, solved, choices }
    }
}

/// The sheets that a spec can give, as far as they were listed.
pub(super) struct AllSheets {
    pub(super) sheets: Vec<Vec<DrawnQuestion>>,
    pub(super) complete: bool,
}

pub(crate) struct Generator<'a> {
    pub(super) seed: &'a str,
    entries: Vec<QuestionEntry<'a>>,
}

impl<'a> Generator<'a> {
    /// Solves each fixed entry, and makes sure that each random one can be drawn. Those that fail
    /// are left out, and their problems given.
    pub(crate) fn new(spec: &'a Spec, seed: &'a str, solver: &'a Solver) -> (Self, Vec<Problem>) {
        let prepare = |(index, entry): (usize, &'a Entry)| {
            let supply = Supply::new(entry.question()?, &entry.place, solver);
            Some(try_out(&supply).map(|fixed| QuestionEntry { index, entry, supply, fixed }))
        };
        let (mut entries, mut problems) = (Vec::new(), Vec::new());
        let all = spec.entries.iter().enumerate();
        let tried = threads::map_with_progress(&*solver.host, Task::Solving, all, prepare);
        for tried in tried.into_iter().flatten() {
            match tried {
                Ok(entry) => entries.push(entry),
                Err(problem) => problems.push(problem),
            }
        }
        (Self { seed, entries }, problems)
    }

    /// The entries that are not random, by index, each with its puzzle.
    pub(crate) fn fixed(&self) -> impl Iterator<Item = (usize, &Solved)> {
        self.entries
            .iter()
            .filter_map(|question| Some((question.index, question.fixed.as_deref()?)))
    }

    /// A group's questions in order: each entry, as often as its `count` says.
    fn questions(&self, group: Option<&str>) -> Vec<(&QuestionEntry<'a>, usize)> {
        let entries = self.entries.iter().filter(|question| question.entry.is_for(group));
        entries
            .flat_map(|question| (0..question.entry.size()).map(move |copy| (question, copy)))
            .collect()
    }

    /// The sheet that the dice give `recipient` on this attempt.
    pub(super) fn draw(
        &self,
        recipient: &str,
        group: Option<&str>,
        attempt: usize,
    ) -> Outcome<Vec<DrawnQuestion>> {
        let dice = |question: &QuestionEntry, copy: usize, purpose: &str| {
            let roll = format!("{purpose} {copy} {attempt}");
            Dice::new(&[self.seed, recipient, &question.supply.spec.identity, &roll])
        };
        let questions = self.questions(group);
        let mut slots = slots_for(&questions, |question, copy| dice(question, copy, "puzzle"));
        if let Some(index) = slots.fill()? {
            return Err(no_room(&questions[index].0.supply));
        }
        let puzzles = slots.0.into_iter().filter_map(|slot| slot.puzzle);
        let with_choices = |((question, copy), solved): ((&QuestionEntry, _), _)| {
            question.with_choices(solved, &mut dice(question, copy, "options"))
        };
        Ok(questions.into_iter().zip(puzzles).map(with_choices).collect())
    }

    pub(super) fn all_sheets(&self, group: Option<&str>) -> Outcome<AllSheets> {
        let questions = self.questions(group);
        let mut outcomes = each_outcome(|chance| {
            let (mut slots, mut sheet) = (slots_for(&questions, |_, _| Dice::new(&[])), Vec::new());
            for (index, (question, _)) in questions.iter().enumerate() {
                if question.fixed.is_none() {
                    let puzzles = &question.supply.listing()?.puzzles;
                    let candidate = puzzles.get(chance.index(puzzles.len().max(1)));
                    slots.0[index].puzzle = candidate
                        .filter(|candidate| slots.clashes(index, candidate).is_empty())
                        .cloned();
                }
                let Some(solved) = slots.0[index].puzzle.clone() else { return Ok(None) };
                sheet.push(question.with_choices(solved, chance));
            }
            Ok(Some(sheet))
        });
        let tried = outcomes.by_ref().take(MOST_LISTED / questions.len().max(1));
        let sheets = tried.filter_map(Result::transpose).collect::<Outcome<_>>()?;
        let listed_whole = |question: &QuestionEntry| {
            question.fixed.is_some()
                || question.supply.listing().is_ok_and(|listing| listing.complete)
        };
        let complete = outcomes.next().is_none()
            && questions.iter().all(|(question, _)| listed_whole(question));
        Ok(AllSheets { sheets, complete })
    }
}

/// Fixed puzzles fill their slots first, so that random ones earlier on the sheet avoid them.
fn slots_for<'a>(
    questions: &[(&'a QuestionEntry<'a>, usize)],
    dice: impl Fn(&QuestionEntry, usize) -> Dice,
) -> Slots<'a> {
    let slot = |&(question, copy): &(&'a QuestionEntry, usize)| Slot {
        supply: &question.supply,
        spoiler: question.entry.spoiler,
        dice: question.fixed.is_none().then(|| dice(question, copy)),
        puzzle: question.fixed.clone(),
    };
    Slots(questions.iter().map(slot).collect())
}

/// "only 2 exist", if the search for more was `complete`.
pub(super) fn only(found: usize, complete: bool) -> String {
    match (complete, found) {
        (true, 1) => "only 1 exists".to_owned(),
        (true, _) => format!("only {found} exist"),
        (false, _) => format!("only {found} could be found"),
    }
}

pub(super) const MORE_CHANCE: &str =
    "or leave more to chance, as in `discs: 3..8` or `start: random`";

/// A fixed entry's puzzle, or `None` for a random entry that can give `count` different ones.
fn try_out(supply: &Supply) -> Outcome<Option<Arc<Solved>>> {
    let (count, mut dice) = (&supply.spec.count, Dice::new(&["trial"]));
    let too_few = |found, complete| {
        let message = format!(
            "this entry asks for {} different puzzles, but {}",
            count.0,
            only(found, complete)
        );
        Problem::new(message).hint(format!("lower `count`, {MORE_CHANCE}")).at(&count.place)
    };
    if !supply.spec.is_random() {
        let solved = supply.draw(&mut dice)?;
        return if count.0 > 1 { Err(too_few(1, true)) } else { Ok(Some(solved)) };
    }
    let mut found = HashSet::new();
    for copy in 0..count.0 {
        let mut candidates = supply.candidates(Dice::new(&["trial", &copy.to_string()]));
        let is_new = |candidate: &Outcome<Arc<Solved>>| {
            candidate.as_ref().map_or(true, |candidate| found.insert(candidate.repeat_key.clone()))
        };
        if candidates.find(is_new).transpose()?.is_none() {
            return Err(match if copy == 0 { supply.unfitness()? } else { None } {
                Some(problem) => Problem {
                    message: format!("no puzzle can be drawn here: {}", problem.message),
                    ..problem
                },
                None => too_few(copy, supply.listing()?.complete),
            });
        }
    }
    Ok(None)
}

fn no_room(supply: &Supply) -> Problem {
    let own = counted(supply.listing().map_or(0, |listing| listing.puzzles.len()), "puzzle");
    let why =
        "each of the rest repeats a question on the sheet, or one of the two gives the other away";
    Problem::new(format!("too few of this entry's {own} fit: {why}"))
        .hint("widen its ranges, or mark the entry that gives an answer away with `spoiler: true`")
        .at(supply.place)
}
