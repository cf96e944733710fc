//! The readers of typed answers, one for each type of answer. None of them guesses: what could
//! mean two things is refused. They know only English, into which a [`Lexicon`] first puts the text.

mod blanks;
mod calls;
mod lexicon;
mod lists;
mod moves;
mod number;
mod pegs;
mod position;
mod text;
mod time;
mod verdict;
mod working;

pub(super) use blanks::{Label, in_blanks, named_blank, named_blanks};
pub(super) use calls::calls;
pub(super) use lexicon::LETTERS;
pub(crate) use lexicon::Lexicon;
pub(super) use lists::paired;
pub(super) use moves::{moves, route};
pub(super) use number::{any_numbers, formula, number};
pub(super) use pegs::Pegs;
pub(super) use position::{Stacks, opens_with_an_empty_peg, position};
pub(super) use text::{is_empty, tidy, without_remark};
pub(super) use time::time;
pub(super) use verdict::{may_be_no_verdict, verdict};
pub(super) use working::{Counted, has_prose, is_bare_pair, may_end_in_no_answer};

use crate::hanoi::{Call, Count, Move};
use crate::input::read::Formula;
use crate::question::time::TypedTime;

/// What was typed in one blank, understood.
#[derive(Clone, Debug)]
pub(crate) enum Reading {
    /// One, unless it offers alternatives.
    Numbers(Vec<Count>),
    /// A number that counts nothing, such as 63.5.
    NotACount,
    Never,
    /// "None", which may stand for 0 or for never.
    Nothing,
    Verdict(bool),
    Moves(Vec<Move>),
    Position(Stacks),
    /// The usual meaning, and then any others, as of a number with no unit.
    Time(Vec<TypedTime>),
    Formula(Formula),
    Calls(Vec<Call>),
}
