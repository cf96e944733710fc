//! What every kind of puzzle provides, and the parts that kinds share.
//!
//! A [`Kind`] reads its keys into a [`Recipe`]. A recipe draws a [`Puzzle`]. A puzzle gives its
//! question, its answer and its working, each from an [`Inquiry`] and each apart from the others,
//! so that a worksheet's templates are never given the answer.

mod ask;
pub(crate) mod chance;
mod claim;
pub(crate) mod facts;
pub(crate) mod figure;
mod gathering;
pub(crate) mod given;
pub(crate) mod illustration;
pub(crate) mod judge;
pub(crate) mod kinds;
pub(crate) mod method;
pub(crate) mod miscounts;
pub(crate) mod moment;
pub(crate) mod panels;
pub(crate) mod prelude;
mod pupil_error;
pub(crate) mod recursion;
mod scheme;
mod solution;
mod splits;
pub(crate) mod stages;
pub(crate) mod time;
mod two_counts;
mod working;

use std::any::Any;
use std::sync::Arc;

pub(crate) use ask::{Ask, BlankLabel, Response};
pub(crate) use claim::Claim;
pub(crate) use given::{Given, Term};
pub(crate) use judge::{Evidence, Judgement, RouteFault, Typed, Verdict};
pub(crate) use pupil_error::{PupilError, WrongAnswer};
pub(crate) use scheme::{Award, Credit, Scheme, Share};
pub(crate) use solution::{Accept, Answer, AnswerFacts, Solution};
pub(crate) use working::{Caption, Exhibit, General, Working};

use crate::diagnostic::Outcome;
use crate::hanoi::Journey;
use crate::hanoi::solve::Inquiry;
use crate::input::read::{AnyKey, Fields, Key, Prose, Translated};
use crate::question::chance::Choose;

pub(crate) const TEXT: Key<Translated<Prose>> = Key::new(
    "text",
    "Can you move {discs} discs?",
    "Your own wording of the question, in Markdown. {discs} and the like are filled in.",
)
.common("Your own wording");

pub(crate) struct Kind {
    /// In specs, and the name of its template.
    pub(crate) name: &'static str,
    /// What the editor calls it.
    pub(crate) label: &'static str,
    pub(crate) about: &'static str,
    /// The keys of a new one, with commas between.
    pub(crate) sample: &'static str,
    /// Its own keys, beside those of every puzzle.
    pub(crate) keys: &'static [&'static dyn AnyKey],
    pub(crate) discs: Discs,
    pub(crate) read: fn(&Fields) -> Option<Arc<dyn Recipe>>,
}

/// What a kind must be told about the discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Discs {
    /// How many, by `discs` or by a position.
    Needed,
    /// Where they start.
    Scattered,
    /// How many; `start` and `goal` are pegs.
    Tower,
    /// Nothing, as it is about towers of several heights; `start` and `goal` are pegs.
    Towers,
    /// Nothing, unless the teacher wants a picture.
    Optional,
}

impl Discs {
    /// Whether the answer is about the very game that the question shows.
    pub(crate) fn is_one_game(self) -> bool {
        matches!(self, Self::Needed | Self::Scattered)
    }
}

/// A kind's own keys as the spec gives them, with any random ones still to be drawn.
pub(crate) trait Recipe: Send + Sync {
    /// The keys as understood, as `key=value` with spaces between. It seeds the draws, so it must
    /// never change.
    fn identity(&self) -> String {
        String::new()
    }

    /// The keys whose values are left to chance.
    fn drawn_keys(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The number of discs, if its keys show it.
    fn discs(&self) -> Option<usize> {
        None
    }

    /// The teacher's own answer, where there is no other.
    fn own_answer(&self) -> Option<&Translated<Prose>> {
        None
    }

    /// The order of its choices is part of every seed's puzzles, so it too must never change.
    fn draw(
        &self,
        journey: &Journey,
        chance: &mut dyn Choose,
        inquiry: &Inquiry,
    ) -> Outcome<Box<dyn Puzzle>>;
}

/// A kind with no keys of its own is its own recipe.
pub(crate) struct AsItIs<P>(pub(crate) P);

impl<P: Puzzle + Copy> Recipe for AsItIs<P> {
    fn draw(&self, _: &Journey, _: &mut dyn Choose, _: &Inquiry) -> Outcome<Box<dyn Puzzle>> {
        Ok(Box::new(self.0))
    }
}

/// A kind's own keys, drawn.
pub(crate) trait Puzzle: Any + Send + Sync {
    /// The keys as a spec would write them.
    fn given(&self) -> Given {
        Given::default()
    }

    /// The same for two puzzles that ask one thing in different words.
    fn repeat_key(&self) -> Given {
        self.given()
    }

    /// Whether it is too easy to be worth drawing at random.
    fn is_trivial(&self) -> bool {
        false
    }

    /// The game that the answer is about, given the one that the question sets out.
    fn asked_game(&self, journey: &Journey) -> Journey {
        journey.clone()
    }

    fn ask(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Ask>;

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution>;

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working>;

    /// What earns its marks. The scheme is worded with the variables of the worked solution.
    fn scheme(&self, _journey: &Journey, solution: &Solution) -> Scheme {
        Scheme::by_blank(solution, None)
    }

    /// Where pupils' usual errors lead, for multiple choice. The caller drops any that are right.
    /// These too are part of every seed's puzzles.
    fn wrong_answers(&self, _journey: &Journey, _inquiry: &Inquiry) -> Outcome<Vec<WrongAnswer>> {
        Ok(Vec::new())
    }

    /// The same for one of the solution's values, to name the error in a typed answer. No draw
    /// depends on these.
    fn errors(
        &self,
        _value: usize,
        journey: &Journey,
        inquiry: &Inquiry,
    ) -> Outcome<Vec<WrongAnswer>> {
        self.wrong_answers(journey, inquiry)
    }
}
