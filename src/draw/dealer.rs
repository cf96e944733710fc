//! Dealing one sheet: no repeats, and no draw that gives an answer away.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::deck::{Deck, Essence, Solved};
use super::{Dealt, choices};
use crate::chance::{Choose, Dice, each_outcome};
use crate::error::Problem;
use crate::puzzle::{Claim, Outcome};
use crate::solve::Solver;
use crate::spec::{Entry, Spec};
use crate::words::counted;

/// How many draws an entry makes before it turns to the list of all its puzzles.
const DRAWS: usize = 100;
/// How many whole sheets are tried, when listing every one, before giving up.
const MOST_SHEETS_LISTED: usize = 200_000;

/// What a sheet holds so far.
#[derive(Default)]
struct Table {
    puzzles: HashSet<Essence>,
    stated: HashSet<Claim>,
    asked: HashSet<Claim>,
}

impl Table {
    fn has_room_for(&self, solved: &Solved, spoiler: bool) -> bool {
        !self.puzzles.contains(&solved.essence)
            && !solved.solution.asks.iter().any(|claim| self.stated.contains(claim))
            && (spoiler || !solved.ask.states.iter().any(|claim| self.asked.contains(claim)))
    }

    fn add(&mut self, solved: &Solved, spoiler: bool) {
        self.puzzles.insert(solved.essence.clone());
        self.asked.extend(solved.solution.asks.iter().cloned());
        self.stated.extend(solved.ask.states.iter().filter(|_| !spoiler).cloned());
    }
}

/// An entry that is a question.
struct Seat<'a> {
    index: usize,
    entry: &'a Entry,
    deck: Deck<'a>,
    /// Its one puzzle, unless it is random.
    fixed: Option<Arc<Solved>>,
}

/// A sheet, or the reason that an entry found no room on it.
pub(super) type Deal = Result<Vec<Dealt>, Problem>;

pub(crate) struct Dealer<'a> {
    seed: &'a str,
    seats: Vec<Seat<'a>>,
}

impl<'a> Dealer<'a> {
    /// Solves each fixed entry, and makes sure that each random one can be drawn. Those that fail
    /// are left out, and their problems given.
    pub(crate) fn new(spec: &'a Spec, seed: &'a str, solver: &'a Solver) -> (Self, Vec<Problem>) {
        let seat = |(index, entry): (usize, &'a Entry)| {
            let deck = Deck::new(entry.question()?, &entry.place, solver);
            Some(try_out(&deck).map(|fixed| Seat { index, entry, deck, fixed }))
        };
        let (seats, problems) =
            spec.entries.par_iter().enumerate().filter_map(seat).partition_map(|seat| match seat {
                Ok(seat) => rayon::iter::Either::Left(seat),
                Err(problem) => rayon::iter::Either::Right(problem),
            });
        (Self { seed, seats }, problems)
    }

    /// The entries that are not random, by index, each with its puzzle.
    pub(crate) fn fixed(&self) -> impl Iterator<Item = (usize, &Solved)> {
        self.seats.iter().filter_map(|seat| Some((seat.index, seat.fixed.as_deref()?)))
    }

    /// Fills a sheet. `next` finds a random entry a puzzle that `fits`, and `arrange` its options.
    fn fill<C: ?Sized>(
        &self,
        group: Option<&str>,
        chance: &mut C,
        next: impl Fn(&mut C, &Seat, usize, &dyn Fn(&Solved) -> bool) -> Outcome<Option<Arc<Solved>>>,
        arrange: impl Fn(&mut C, &Seat, usize, &mut dyn FnMut(&mut dyn Choose)),
    ) -> Outcome<Deal> {
        let seats = || self.seats.iter().filter(|seat| seat.entry.is_for(group));
        // A fixed puzzle has no other candidate, so the random ones give way wherever it stands.
        let mut table = Table::default();
        seats().for_each(|seat| {
            seat.fixed.iter().for_each(|fixed| table.add(fixed, seat.entry.spoiler))
        });

        let mut dealt = Vec::new();
        for seat in seats() {
            let (question, spoiler) = (seat.deck.question, seat.entry.spoiler);
            for copy in 0..question.count.0 {
                let drawn = match &seat.fixed {
                    Some(fixed) => Some(Arc::clone(fixed)),
                    None => {
                        next(chance, seat, copy, &|solved| table.has_room_for(solved, spoiler))?
                    }
                };
                let Some(solved) = drawn else { return Ok(Err(no_room(seat))) };
                table.add(&solved, spoiler);
                let mut options = Vec::new();
                if let Some(wanted) = &question.choices {
                    let right = &solved.solution.values[0];
                    arrange(chance, seat, copy, &mut |chance| {
                        options = choices::arrange(right, &solved.wrong, wanted.0, chance)
                    });
                }
                dealt.push(Dealt { entry: seat.index, solved, choices: options });
            }
        }
        Ok(Ok(dealt))
    }

    /// The sheet that the dice give `holder` on this attempt.
    pub(super) fn deal(&self, holder: &str, group: Option<&str>, attempt: usize) -> Outcome<Deal> {
        let dice = |seat: &Seat, copy: usize, purpose: &str| {
            Dice::new(&[
                self.seed,
                holder,
                &seat.deck.question.identity,
                &format!("{purpose} {copy} {attempt}"),
            ])
        };
        self.fill(
            group,
            &mut (),
            |(), seat, copy, fits| {
                first_that_fits(&seat.deck, &mut dice(seat, copy, "puzzle"), fits)
            },
            |(), seat, copy, arrange| arrange(&mut dice(seat, copy, "options")),
        )
    }

    /// Tries every sheet in turn until one is `wanted`. Failing that, says whether the list of
    /// sheets was complete.
    pub(super) fn hunt(
        &self,
        group: Option<&str>,
        wanted: impl Fn(&[Dealt]) -> bool,
    ) -> Outcome<Result<Vec<Dealt>, bool>> {
        let mut deals = each_outcome(|chance| {
            let next =
                |chance: &mut (dyn Choose + '_), seat: &Seat, _, fits: &dyn Fn(&Solved) -> bool| {
                    let fitting = Vec::from_iter(
                        seat.deck.listing()?.puzzles.iter().filter(|solved| fits(solved)),
                    );
                    Ok((!fitting.is_empty())
                        .then(|| Arc::clone(fitting[chance.index(fitting.len())])))
                };
            self.fill(group, chance, next, |chance, _, _, arrange| arrange(chance))
        });
        let budget = MOST_SHEETS_LISTED
            / self.seats.iter().map(|seat| seat.deck.question.count.0).sum::<usize>().max(1);
        for deal in deals.by_ref().take(budget) {
            if let Some(dealt) = deal?.ok().filter(|dealt| wanted(dealt)) {
                return Ok(Ok(dealt));
            }
        }
        let mut random =
            self.seats.iter().filter(|seat| seat.fixed.is_none() && seat.entry.is_for(group));
        Ok(Err(deals.next().is_none()
            && random.all(|seat| seat.deck.listing().is_ok_and(|listing| listing.complete))))
    }
}

fn first_that_fits(
    deck: &Deck,
    dice: &mut Dice,
    fits: &dyn Fn(&Solved) -> bool,
) -> Outcome<Option<Arc<Solved>>> {
    for _ in 0..DRAWS {
        if let Some(solved) = deck.candidate(dice)?.filter(|solved| fits(solved)) {
            return Ok(Some(solved));
        }
    }
    let fitting = Vec::from_iter(deck.listing()?.puzzles.iter().filter(|solved| fits(solved)));
    Ok((!fitting.is_empty()).then(|| Arc::clone(fitting[dice.index(fitting.len())])))
}

/// A fixed entry's puzzle. For a random one, proof that it can give as many as it is asked for.
fn try_out(deck: &Deck) -> Outcome<Option<Arc<Solved>>> {
    let (count, mut dice) = (&deck.question.count, Dice::new(&["trial"]));
    let too_few = |found: usize, complete: bool| {
        let known =
            if complete { if found == 1 { "exists" } else { "exist" } } else { "could be found" };
        Problem::new(format!(
            "this entry asks for {} different puzzles, but only {found} {known}",
            count.0
        ))
        .hint("lower `count`, or leave more to chance, as in `discs: 3..8` or `start: random`")
        .at(&count.place)
    };
    if !deck.question.is_random() {
        let solved = deck.draw(&mut dice)?;
        return if count.0 > 1 { Err(too_few(1, true)) } else { Ok(Some(solved)) };
    }
    let mut found = HashSet::new();
    while found.len() < count.0 {
        if let Some(solved) =
            first_that_fits(deck, &mut dice, &|solved| !found.contains(&solved.essence))?
        {
            found.insert(solved.essence.clone());
            continue;
        }
        let listing = deck.listing()?;
        return Err(match listing.unfit.clone().filter(|_| found.is_empty()) {
            Some(problem) => Problem {
                fact: format!("no puzzle can be drawn here: {}", problem.fact),
                ..problem
            },
            None => too_few(found.len(), listing.complete),
        });
    }
    Ok(None)
}

fn no_room(seat: &Seat) -> Problem {
    let own = seat.deck.listing().map_or(0, |listing| listing.puzzles.len());
    Problem::new(format!(
        "this entry has {} to draw from, and too few of them fit: the rest repeat another question, or one gives the other's answer away",
        counted(own, "puzzle")
    ))
    .hint("widen its ranges, or mark the question that gives an answer away with `spoiler: true`")
    .at(seat.deck.place)
}
