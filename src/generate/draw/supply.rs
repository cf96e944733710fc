//! The puzzles that one entry can give.

use std::any::Any;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::choices;
use crate::diagnostic::Outcome;
use crate::diagnostic::{Cause, Place, Problem};
use crate::generate::solved::{RepeatKey, Solved};
use crate::generate::spec::{Entry, Part, QuestionSpec};
use crate::hanoi::Journey;
use crate::hanoi::solve::{Inquiry, Solver};
use crate::host::Task;
use crate::question::chance::{Choose, Dice, each_outcome};
use crate::question::{Given, Puzzle, Term};

/// How many draws a slot makes before it turns to the list of all its entry's puzzles.
pub(super) const DRAWS: usize = 100;
/// How many draws are tried when listing all of an entry's puzzles, if its games are small, and
/// if they are not.
pub(super) const MOST_LISTED: [usize; 2] = [20_000, 300];

/// An entry's puzzles, as far as they were listed.
pub(super) struct Listing {
    pub(super) puzzles: Vec<Arc<Solved>>,
    pub(super) complete: bool,
    /// The last draw that failed, or why it gave no candidate at all.
    unfit: Option<Outcome<Candidate>>,
}

/// A puzzle that has been drawn, and may yet be turned down.
#[derive(Clone)]
pub(super) struct Candidate {
    journey: Journey,
    puzzle: Arc<dyn Puzzle>,
    given: Given,
}

/// Whether another draw may do better.
pub(super) fn is_bad_luck(problem: &Problem) -> bool {
    matches!(problem.cause, Cause::Unsuitable | Cause::Trivial)
}

pub(super) struct Supply<'a> {
    pub(super) spec: &'a QuestionSpec,
    pub(super) place: &'a Place,
    pub(super) part: Option<&'a Part>,
    pub(super) solver: &'a Solver,
    /// Sheets share what has been solved.
    solved: Mutex<HashMap<String, Outcome<Arc<Solved>>>>,
    listing: OnceLock<Outcome<Listing>>,
    /// Why the first puzzle that failed only for the sake of `choices` did so.
    choices_problem: OnceLock<Problem>,
}

impl<'a> Supply<'a> {
    /// `None` for a panel.
    pub(super) fn new(entry: &'a Entry, solver: &'a Solver) -> Option<Self> {
        let (spec, place, part) = (entry.question()?, &entry.place, entry.part.as_ref());
        let (solved, listing, choices_problem) = Default::default();
        Some(Self { spec, place, part, solver, solved, listing, choices_problem })
    }

    pub(super) fn draw(&self, chance: &mut dyn Choose) -> Outcome<Arc<Solved>> {
        let solved = self.pick(chance).and_then(|candidate| self.admit(candidate));
        solved.map_err(|problem| problem.at(self.place))
    }

    /// Its puzzles in the order that these dice give: some draws, and then the list of them all.
    pub(super) fn candidates(&self, mut dice: Dice) -> impl Iterator<Item = Outcome<Arc<Solved>>> {
        let (mut draws, mut listed) = (0..DRAWS, None);
        std::iter::from_fn(move || {
            while draws.next().is_some() {
                match self.draw(&mut dice) {
                    Err(problem) if is_bad_luck(&problem) => {}
                    outcome => return Some(outcome),
                }
            }
            let listed: &mut Vec<_> = match self.listing() {
                Ok(listing) => listed.get_or_insert_with(|| listing.puzzles.clone()),
                Err(problem) => return Some(Err(problem)),
            };
            (!listed.is_empty()).then(|| Ok(listed.swap_remove(dice.index(listed.len()))))
        })
    }

    fn pick(&self, chance: &mut dyn Choose) -> Outcome<Candidate> {
        let journey = self.spec.setting.draw(chance, self.solver)?;
        self.pick_about(journey, chance)
    }

    /// Draws the kind's own keys, for a game that is drawn already.
    pub(super) fn pick_about(
        &self,
        journey: Journey,
        chance: &mut dyn Choose,
    ) -> Outcome<Candidate> {
        let QuestionSpec { kind, setting, recipe, .. } = self.spec;
        let puzzle = self.solver.consult(|inquiry| recipe.draw(&journey, chance, inquiry))?;
        if self.spec.is_random() && puzzle.is_trivial() {
            let hint = "use more discs, or ask about a move before the last";
            return Err(
                Problem::trivial("this would ask only about the start or the goal").hint(hint)
            );
        }
        let given = Given::one("kind", Term::Word(kind.name))
            .followed_by(setting.given(&journey))
            .followed_by(puzzle.given());
        Ok(Candidate { journey, puzzle: puzzle.into(), given })
    }

    pub(super) fn admit(&self, candidate: Candidate) -> Outcome<Arc<Solved>> {
        let key = candidate.given.encoded();
        let known = || self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(solved) = known().get(&key) {
            return solved.clone();
        }
        let solved = self.screen(&candidate).and_then(|()| self.solve(candidate)).map(Arc::new);
        known().entry(key).or_insert(solved).clone()
    }

    /// Turns a random candidate down cheaply. On more than three pegs most may have several answers.
    fn screen(&self, Candidate { journey, puzzle, .. }: &Candidate) -> Outcome<()> {
        if !self.spec.is_random() {
            return Ok(());
        }
        if self.spec.choices.is_some()
            && let Ok(ask) = self.solver.consult(|inquiry| puzzle.ask(journey, inquiry))
        {
            choices::check_blanks(&ask).map_err(|problem| self.blame_choices(problem))?;
        }
        let solve = |inquiry: &Inquiry| puzzle.solve(journey, inquiry);
        if journey.variant.pegs > 3 && self.solver.rules_out(solve) {
            return Err(Problem::new("this puzzle is unsuitable"));
        }
        Ok(())
    }

    fn blame_choices(&self, mut problem: Problem) -> Problem {
        if let Some(wanted) = &self.spec.choices {
            problem = problem.at(&wanted.place);
        }
        self.choices_problem.get_or_init(|| problem.clone());
        problem
    }

    fn solve(&self, Candidate { journey, puzzle, given }: Candidate) -> Outcome<Solved> {
        let solution = self.solver.verify(|inquiry| puzzle.solve(&journey, inquiry))?;
        let ask = self.solver.verify(|inquiry| puzzle.ask(&journey, inquiry))?;
        let wrong = match &self.spec.choices {
            Some(wanted) => {
                let wrong_answers =
                    || self.solver.consult(|inquiry| puzzle.wrong_answers(&journey, inquiry));
                choices::wrong_options(&solution, wrong_answers, wanted.0)
                    .map_err(|problem| self.blame_choices(problem))?
            }
            None => Vec::new(),
        };
        // With no answer to compare, only the teacher's own words make it a repeat. A part's words
        // rest on its stem, so it can repeat only itself.
        let own_words = match self.part {
            _ if !solution.values.is_empty() => None,
            Some(part) => Some(format!("{} {}", self.spec.identity, part.identity)),
            None => self.spec.text.as_ref().map(|text| text.first().markdown.clone()),
        };
        let repeat_key = RepeatKey {
            puzzle_type: (&*puzzle as &dyn Any).type_id(),
            journey: journey.clone(),
            keys: puzzle.repeat_key().encoded(),
            own_words,
        };
        Ok(Solved {
            kind: self.spec.kind,
            errors: vec![OnceLock::new(); solution.blanks()],
            journey,
            puzzle,
            given,
            ask,
            solution,
            wrong,
            repeat_key,
        })
    }

    /// Every puzzle that it can give, unless there are too many draws to try.
    pub(super) fn listing(&self) -> Outcome<&Listing> {
        self.listing.get_or_init(|| self.list()).as_ref().map_err(Problem::clone)
    }

    /// Why an entry gives no puzzle at all.
    pub(super) fn unfitness(&self) -> Outcome<Option<Problem>> {
        Ok(self.listing()?.unfit.clone().and_then(|unfit| self.explain(unfit)))
    }

    /// Why a pick failed or was not admitted, in more words than a quick refusal has.
    pub(super) fn explain(&self, unfit: Outcome<Candidate>) -> Option<Problem> {
        let solving = || unfit.and_then(|candidate| self.solve(candidate)).err();
        self.choices_problem.get().cloned().or_else(solving).map(|problem| problem.at(self.place))
    }

    fn list(&self) -> Outcome<Listing> {
        let most = MOST_LISTED[usize::from(!self.spec.setting.is_small())];
        let mut picks = each_outcome(|chance| self.pick(chance));
        let (mut puzzles, mut seen, mut unfit) = (Vec::new(), HashSet::new(), None);
        for (tried, pick) in (0..most as u64).zip(picks.by_ref()) {
            self.solver.host.progress(Task::Solving, tried, most as u64);
            match pick.clone().and_then(|candidate| self.admit(candidate)) {
                Ok(solved) => puzzles.extend(seen.insert(Arc::as_ptr(&solved)).then_some(solved)),
                Err(problem) if problem.cause == Cause::Unsuitable => unfit = Some(pick),
                // Any other reason says more than this one.
                Err(problem) if problem.cause == Cause::Trivial => unfit = unfit.or(Some(pick)),
                Err(problem) => return Err(problem.at(self.place)),
            }
        }
        Ok(Listing { puzzles, complete: picks.next().is_none(), unfit })
    }
}
