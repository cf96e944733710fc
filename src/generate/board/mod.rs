//! The games of the playable board, each once, with every position's verified distance to the goal.

mod questions;
mod tables;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::Serialize;

pub(crate) use questions::{QuestionGame, question_games};
pub(crate) use tables::Branch;
use tables::DistanceTables;

use super::ClassSet;
use crate::diagnostic::english::listed;
use crate::diagnostic::{Outcome, Problem, Remedy};
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::hanoi::{Journey, Move, Peg, Position, Rules, Variant};

/// 12 discs on three pegs, which is also as many as a phone can show, and 10 on four.
const PLAYABLE: SearchLimit = SearchLimit(1 << 20);
/// A few megabytes. Once the tables are this large, the page takes no new one.
const MOST_FORKS: usize = 100_000;

const FREE_DISCS: RangeInclusive<usize> = 3..=10;
pub(crate) const FREE_VARIANTS: [Variant; 4] = [
    Variant::CLASSIC,
    Variant { pegs: 4, rules: Rules::Classic },
    Variant { pegs: 3, rules: Rules::Adjacent },
    Variant { pegs: 3, rules: Rules::Cyclic },
];

/// The towers that free play offers under one variant.
pub(crate) fn free_journeys(variant: Variant) -> impl Iterator<Item = Journey> {
    let way = Move { from: Peg::A, to: variant.last_peg() };
    FREE_DISCS.map(move |discs| Journey::of_tower(variant, discs, way))
}

/// A game's index in the page's list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct GameId(usize);

/// Why a game is not on the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LeftOut {
    TooLarge,
    OverLimit,
    NoRoom,
}

impl LeftOut {
    pub(crate) fn reason(self) -> String {
        match self {
            Self::TooLarge => {
                let most = |pegs: usize| format!("{} on {pegs} pegs", PLAYABLE.0.ilog(pegs as u64));
                let most = listed(Variant::PEG_COUNTS.map(most), "or");
                format!("too many discs to play (it takes up to {most})")
            }
            Self::OverLimit => "more positions than the search limit allows".to_owned(),
            Self::NoRoom => "too many large games with different goals for one page".to_owned(),
        }
    }
}

pub(crate) struct Game {
    pub(crate) journey: Journey,
    /// Where to start looking up a position's distance to its goal.
    pub(crate) table: Branch,
}

#[derive(Default)]
pub(crate) struct Games {
    /// In the order of their ids.
    pub(crate) list: Vec<Game>,
    ids: HashMap<Journey, Result<GameId, LeftOut>>,
    by_goal: HashMap<(Variant, Position), Branch>,
    tables: DistanceTables,
}

impl Games {
    /// Free play comes first, so that it is never the part for which there is no room.
    pub(crate) fn search(set: &ClassSet, solver: &Solver) -> Outcome<Self> {
        let mut games = Self::default();
        for journey in FREE_VARIANTS.into_iter().flat_map(free_journeys) {
            games.add(&journey, solver)?;
        }
        for asked in set.sheets.iter().flat_map(|sheet| question_games(set, sheet)) {
            games.add(&asked.journey, solver)?;
        }
        if games.list.is_empty() {
            return Err(Problem::too_large("the search limit leaves no game for the board")
                .hint("leave the limit at its default")
                .remedy(Remedy::HigherSearchLimit));
        }
        Ok(games)
    }

    /// What became of one of the [`free_journeys`] or the [`question_games`].
    pub(crate) fn id(&self, journey: &Journey) -> Result<GameId, LeftOut> {
        self.ids[journey]
    }

    pub(crate) fn get(&self, id: GameId) -> &Game {
        &self.list[id.0]
    }

    /// The distance tables that all of the games share.
    pub(crate) fn forks(&self) -> Vec<Vec<u32>> {
        self.tables.forks()
    }

    fn add(&mut self, journey: &Journey, solver: &Solver) -> Outcome<()> {
        if self.ids.contains_key(journey) {
            return Ok(());
        }
        let (id, table) = (GameId(self.list.len()), self.table(journey, solver)?);
        if let Ok(table) = table {
            self.confirm(journey, table, solver)?;
            self.list.push(Game { journey: journey.clone(), table });
        }
        self.ids.insert(journey.clone(), table.map(|_| id));
        Ok(())
    }

    fn table(&mut self, journey: &Journey, solver: &Solver) -> Outcome<Result<Branch, LeftOut>> {
        let variant = journey.variant;
        let key = (variant, journey.goal.clone());
        Ok(match self.by_goal.get(&key) {
            Some(&table) => Ok(table),
            None if !PLAYABLE.covers(variant, journey.discs()) => Err(LeftOut::TooLarge),
            None if !solver.limit.covers(variant, journey.discs()) => Err(LeftOut::OverLimit),
            None if self.tables.size() >= MOST_FORKS => Err(LeftOut::NoRoom),
            None => {
                let distances = solver.distances_to(variant, &journey.goal)?;
                let table = self.tables.add(variant.pegs, &distances.by_rank);
                self.by_goal.insert(key, table);
                Ok(table)
            }
        })
    }

    /// Checks the fewest moves that the page will look up against the verified answer.
    fn confirm(&self, journey: &Journey, table: Branch, solver: &Solver) -> Outcome<()> {
        let Journey { start, goal, .. } = journey;
        let carried = self.tables.distance(table, start.pegs().iter().rev().map(|peg| peg.index()));
        let verified = solver.verify(|inquiry| inquiry.length(journey))?;
        if *verified == carried.into() {
            return Ok(());
        }
        let fewest = &*verified;
        Err(Problem::fault(format!(
            "the board counts {carried} moves from {start} to {goal}, but the answer is {fewest}"
        )))
    }
}
