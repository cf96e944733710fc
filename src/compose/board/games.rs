//! The games that the page carries, each once, with their verified distances.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::tables::{Branch, DistanceTables};
use crate::diagnostic::Outcome;
use crate::diagnostic::Problem;
use crate::generate::ClassSet;
use crate::hanoi::solve::SearchLimit;
use crate::hanoi::{Journey, Position, Variant};
use crate::question::facts;

/// 12 discs on three pegs, which is also as many as a phone can show, and 10 on four.
const PLAYABLE: SearchLimit = SearchLimit(1 << 20);
/// A few megabytes. Once the tables are this large, the page takes no new one.
const MOST_FORKS: usize = 100_000;

/// A game's place in the page's list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct GameId(usize);

/// Why a game is not on the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LeftOut {
    TooLarge,
    OverLimit,
    NoRoom,
}

impl LeftOut {
    pub(super) fn reason(self) -> String {
        match self {
            Self::TooLarge => {
                let most = |pegs: usize| format!("{} on {pegs} pegs", PLAYABLE.0.ilog(pegs as u64));
                let most = crate::diagnostic::english::listed(Variant::PEG_COUNTS.map(most), "or");
                format!("too many discs to play (it takes up to {most})")
            }
            Self::OverLimit => "more positions than the search limit allows".to_owned(),
            Self::NoRoom => "too many large games with different goals for one page".to_owned(),
        }
    }
}

pub(super) struct Games<'a> {
    set: &'a ClassSet,
    ids: HashMap<Journey, GameId>,
    by_goal: HashMap<(Variant, Position), Branch>,
    pub(super) tables: DistanceTables,
    /// As the page's script reads them.
    pub(super) described: Vec<Json>,
}

impl<'a> Games<'a> {
    pub(super) fn new(set: &'a ClassSet) -> Self {
        let (ids, by_goal, tables, described) = Default::default();
        Self { set, ids, by_goal, tables, described }
    }

    pub(super) fn add(&mut self, journey: &Journey) -> Outcome<Result<GameId, LeftOut>> {
        if let Some(&id) = self.ids.get(journey) {
            return Ok(Ok(id));
        }
        let table = match self.table(journey)? {
            Ok(table) => table,
            Err(why) => return Ok(Err(why)),
        };
        self.confirm(journey, table)?;
        let id = GameId(self.described.len());
        self.described.push(self.describe(journey, table)?);
        self.ids.insert(journey.clone(), id);
        Ok(Ok(id))
    }

    fn table(&mut self, journey: &Journey) -> Outcome<Result<Branch, LeftOut>> {
        let (variant, solver) = (journey.variant, &self.set.solver);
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

    /// Holds the minimum that the page will show to the verified one.
    fn confirm(&self, journey: &Journey, table: Branch) -> Outcome<()> {
        let Journey { start, goal, .. } = journey;
        let carried = self.tables.distance(table, start.pegs().iter().rev().map(|peg| peg.index()));
        let verified = self.set.solver.verify(|inquiry| inquiry.length(journey))?;
        if *verified == carried.into() {
            return Ok(());
        }
        let fewest = &*verified;
        Err(Problem::disagreement(format!(
            "the board counts {carried} moves from {start} to {goal}, but the answer is {fewest}"
        ))
        .hint("this is a fault in worksheet, not in your spec; please report it, with the spec"))
    }

    fn describe(&self, journey: &Journey, table: Branch) -> Outcome<Json> {
        let Journey { variant, start, goal } = journey;
        let scope = self.set.phrasebook.with(&facts::journey(journey));
        let pegs = |position: &Position| Vec::from_iter(position.pegs().iter().map(|p| p.index()));
        Ok(json!({
            "pegs": variant.pegs,
            "rules": variant.rules,
            "ways": Vec::from_iter(variant.ways().map(|way| format!("{}{}", way.from, way.to))),
            "start": pegs(start),
            "goal": pegs(goal),
            "table": table,
            "task": scope.plain("board.md#task")?,
            "rule": scope.plain("board.md#rule")?,
        }))
    }
}
