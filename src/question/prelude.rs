//! What nearly every kind's file needs.

pub(crate) use std::sync::Arc;

pub(crate) use serde_json::{Value as Json, json};

pub(crate) use super::{
    Accept, AsItIs, Ask, Claim, Discs, Exhibit, Kind, Misstep, Puzzle, Recipe, Response, Solution,
    Value, Working, facts, method, miscounts, stages,
};
pub(crate) use crate::diagnostic::Outcome;
pub(crate) use crate::diagnostic::Problem;
pub(crate) use crate::diagnostic::english::counted;
pub(crate) use crate::hanoi::solve::Inquiry;
pub(crate) use crate::hanoi::{
    Count, Disc, Journey, MAX_DISCS, Move, Position, Rules, Step, Variant,
};
pub(crate) use crate::input::read::{At, Between, Fields, Key, OrRandom, json_number};
pub(crate) use crate::question::chance::Choose;
