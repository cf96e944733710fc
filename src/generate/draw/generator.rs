//! Dealing sheets from a spec's entries.

use std::collections::HashSet;
use std::sync::Arc;

use rayon::iter::Either;
use rayon::prelude::*;

use super::slots::{Place, Table};
use super::supply::Deck;
use super::{Dealt, choices};
use crate::diagnostic::Outcome;
use crate::diagnostic::Problem;
use crate::diagnostic::english::counted;
use crate::generate::Solved;
use crate::generate::spec::{Entry, Spec};
use crate::hanoi::solve::Solver;
use crate::question::chance::{Choose, Dice, each_outcome};

/// When listing every sheet, how many puzzles are laid on them in all before giving up.
const MOST_LISTED: usize = 100_000;

/// An entry that is a question.
struct Seat<'a> {
    index: usize,
    entry: &'a Entry,
    deck: Deck<'a>,
    /// Its one puzzle, unless it is random.
    fixed: Option<Arc<Solved>>,
}

impl Seat<'_> {
    fn dealt(&self, solved: Arc<Solved>, chance: &mut dyn Choose) -> Dealt {
        let arrange =
            |options| choices::arrange(&solved.solution.values[0], &solved.wrong, options, chance);
        let choices = self
            .deck
            .question
            .choices
            .as_ref()
            .map(|wanted| wanted.0)
            .map(arrange)
            .unwrap_or_default();
        Dealt { entry: self.index, solved, choices }
    }
}

/// The sheets that a spec can give, as far as they were listed.
pub(super) struct AllSheets {
    pub(super) sheets: Vec<Vec<Dealt>>,
    pub(super) complete: bool,
}

pub(crate) struct Dealer<'a> {
    pub(super) seed: &'a str,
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
        let seats = spec.entries.par_iter().enumerate().filter_map(seat);
        let (seats, problems) =
            seats.partition_map(|seat| seat.map_or_else(Either::Right, Either::Left));
        (Self { seed, seats }, problems)
    }

    /// The entries that are not random, by index, each with its puzzle.
    pub(crate) fn fixed(&self) -> impl Iterator<Item = (usize, &Solved)> {
        self.seats.iter().filter_map(|seat| Some((seat.index, seat.fixed.as_deref()?)))
    }

    /// A group's questions in order: each entry, as often as its `count` says.
    fn questions(&self, group: Option<&str>) -> Vec<(&Seat<'a>, usize)> {
        let seats = self.seats.iter().filter(|seat| seat.entry.is_for(group));
        seats.flat_map(|seat| (0..seat.entry.size()).map(move |copy| (seat, copy))).collect()
    }

    /// The sheet that the dice give `holder` on this attempt.
    pub(super) fn deal(
        &self,
        holder: &str,
        group: Option<&str>,
        attempt: usize,
    ) -> Outcome<Vec<Dealt>> {
        let dice = |seat: &Seat, copy: usize, purpose: &str| {
            let roll = format!("{purpose} {copy} {attempt}");
            Dice::new(&[self.seed, holder, &seat.deck.question.identity, &roll])
        };
        let questions = self.questions(group);
        let mut table = table_for(&questions, |seat, copy| dice(seat, copy, "puzzle"));
        if let Some(index) = table.fill()? {
            return Err(no_room(&questions[index].0.deck));
        }
        let puzzles = table.0.into_iter().filter_map(|place| place.puzzle);
        let dealt = |((seat, copy), solved): ((&Seat, _), _)| {
            seat.dealt(solved, &mut dice(seat, copy, "options"))
        };
        Ok(questions.into_iter().zip(puzzles).map(dealt).collect())
    }

    pub(super) fn all_sheets(&self, group: Option<&str>) -> Outcome<AllSheets> {
        let questions = self.questions(group);
        let mut outcomes = each_outcome(|chance| {
            let (mut table, mut sheet) = (table_for(&questions, |_, _| Dice::new(&[])), Vec::new());
            for (index, (seat, _)) in questions.iter().enumerate() {
                if seat.fixed.is_none() {
                    let puzzles = &seat.deck.listing()?.puzzles;
                    let drawn = puzzles.get(chance.index(puzzles.len().max(1)));
                    table.0[index].puzzle =
                        drawn.filter(|drawn| table.clashes(index, drawn).is_empty()).cloned();
                }
                let Some(solved) = table.0[index].puzzle.clone() else { return Ok(None) };
                sheet.push(seat.dealt(solved, chance));
            }
            Ok(Some(sheet))
        });
        let tried = outcomes.by_ref().take(MOST_LISTED / questions.len().max(1));
        let sheets = tried.filter_map(Result::transpose).collect::<Outcome<_>>()?;
        let listed_whole = |seat: &Seat| {
            seat.fixed.is_some() || seat.deck.listing().is_ok_and(|listing| listing.complete)
        };
        let complete =
            outcomes.next().is_none() && questions.iter().all(|(seat, _)| listed_whole(seat));
        Ok(AllSheets { sheets, complete })
    }
}

/// A fixed puzzle has no other candidate, so it is there from the start, wherever it stands.
fn table_for<'a>(
    questions: &[(&'a Seat<'a>, usize)],
    dice: impl Fn(&Seat, usize) -> Dice,
) -> Table<'a> {
    let place = |&(seat, copy): &(&'a Seat, usize)| Place {
        deck: &seat.deck,
        spoiler: seat.entry.spoiler,
        dice: seat.fixed.is_none().then(|| dice(seat, copy)),
        puzzle: seat.fixed.clone(),
    };
    Table(questions.iter().map(place).collect())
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

/// A fixed entry's puzzle. For a random one, proof that it can give as many as it is asked for.
fn try_out(deck: &Deck) -> Outcome<Option<Arc<Solved>>> {
    let (count, mut dice) = (&deck.question.count, Dice::new(&["trial"]));
    let too_few = |found, complete| {
        let fact = format!(
            "this entry asks for {} different puzzles, but {}",
            count.0,
            only(found, complete)
        );
        Problem::new(fact).hint(format!("lower `count`, {MORE_CHANCE}")).at(&count.place)
    };
    if !deck.question.is_random() {
        let solved = deck.draw(&mut dice)?;
        return if count.0 > 1 { Err(too_few(1, true)) } else { Ok(Some(solved)) };
    }
    let mut found = HashSet::new();
    for copy in 0..count.0 {
        let mut candidates = deck.candidates(Dice::new(&["trial", &copy.to_string()]));
        let is_new = |drawn: &Outcome<Arc<Solved>>| {
            drawn.as_ref().map_or(true, |drawn| found.insert(drawn.essence.clone()))
        };
        if candidates.find(is_new).transpose()?.is_none() {
            let listing = deck.listing()?;
            return Err(match listing.unfit.clone().filter(|_| copy == 0) {
                Some(problem) => Problem {
                    fact: format!("no puzzle can be drawn here: {}", problem.fact),
                    ..problem
                },
                None => too_few(copy, listing.complete),
            });
        }
    }
    Ok(None)
}

fn no_room(deck: &Deck) -> Problem {
    let own = counted(deck.listing().map_or(0, |listing| listing.puzzles.len()), "puzzle");
    let why =
        "each of the rest repeats a question on the sheet, or one of the two gives the other away";
    Problem::new(format!("too few of this entry's {own} fit: {why}"))
        .hint("widen its ranges, or mark the entry that gives an answer away with `spoiler: true`")
        .at(deck.place)
}
