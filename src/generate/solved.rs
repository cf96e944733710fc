//! One puzzle with its verified answer, and what templates are told of it.

use std::any::TypeId;
use std::sync::{Arc, OnceLock};

use serde::Serialize;

use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::hanoi::Journey;
use crate::hanoi::solve::{Checked, Solver, Verified};
use crate::locale::{Facts, Phrasebook};
use crate::question::facts::{self, Number};
use crate::question::judge::{Lexicon, Marker, Standard};
use crate::question::{
    Answer, AnswerFacts, Ask, Given, Kind, Puzzle, Scheme, Share, Solution, WrongAnswer,
};

pub(crate) struct Solved {
    pub(crate) kind: &'static Kind,
    pub(crate) journey: Journey,
    pub(super) puzzle: Arc<dyn Puzzle>,
    /// Its mathematical keys. The sheet's code is made from them, so a key added in a later
    /// release must stay out of the code while it has its default.
    pub(crate) given: Given,
    pub(crate) ask: Verified<Ask>,
    pub(crate) solution: Verified<Solution>,
    /// The wrong options to choose from, if it is multiple choice.
    pub(super) wrong: Vec<WrongAnswer>,
    pub(super) repeat_key: RepeatKey,
    /// For each of the solution's blanks, once some pupil has got it wrong.
    pub(super) errors: Vec<OnceLock<Outcome<Vec<WrongAnswer>>>>,
}

/// Equal for two puzzles when one would be a repeat of the other.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct RepeatKey {
    /// Not the kind, as two kinds may ask the same thing.
    pub(super) puzzle_type: TypeId,
    pub(super) journey: Journey,
    /// The encoding of [`Puzzle::repeat_key`].
    pub(super) keys: String,
    pub(super) own_words: Option<String>,
}

#[derive(Serialize)]
struct SolvedFacts<'a> {
    answer: Option<&'a Answer>,
    answers: Vec<AnswerFacts<'a>>,
    routes: Option<Number>,
    checked: Checked,
}

impl Solved {
    /// False for an open question, which has neither a verified answer nor built-in wording.
    pub(crate) fn has_answer(&self) -> bool {
        !self.solution.values.is_empty()
    }

    /// The game that the answer is about.
    pub(super) fn asked_game(&self) -> Journey {
        self.puzzle.asked_game(&self.journey)
    }

    /// What earns each of so many marks. A choice among options shows no working, and an open
    /// question has no shares.
    pub(crate) fn shares(&self, marks: usize, has_choices: bool) -> Vec<Share> {
        let scheme = if has_choices {
            Scheme::whole(&self.solution, None)
        } else {
            self.puzzle.scheme(&self.journey, &self.solution)
        };
        scheme.split(marks)
    }

    /// Where known errors lead in one blank. There are none if finding them is too large a search.
    pub(super) fn errors(&self, blank: usize, solver: &Solver) -> Outcome<&[WrongAnswer]> {
        let find = || solver.consult(|inquiry| self.puzzle.errors(blank, &self.journey, inquiry));
        match self.errors[blank].get_or_init(find) {
            Err(problem) if problem.is_disagreement() => Err(problem.clone()),
            found => Ok(found.as_deref().unwrap_or_default()),
        }
    }

    pub(super) fn marker<'a>(&'a self, lexicon: Lexicon<'a>, standard: Standard) -> Marker<'a> {
        let (journey, response) = (&self.journey, &self.ask.response);
        Marker { journey, response, solution: &self.solution, lexicon, standard }
    }

    /// The name of one part of its kind's template.
    pub(crate) fn part(&self, name: &str) -> String {
        format!("kinds/{}.md#{name}", self.kind.name)
    }

    /// All that a worksheet's templates are told.
    pub(crate) fn question_facts(&self) -> Facts {
        facts::journey(&self.journey).merged(self.ask.facts.clone())
    }

    /// The question's facts, and the answer.
    pub(crate) fn answer_facts(&self) -> Facts {
        self.question_facts().merged(Facts::of(&SolvedFacts {
            answer: self.solution.values.first(),
            answers: self.solution.values.iter().map(Answer::facts).collect(),
            routes: self.solution.routes.clone().map(Number),
            checked: self.solution.checked(),
        }))
    }

    /// "63 moves".
    pub(crate) fn answer(&self, phrasebook: &Phrasebook) -> Outcome<Text> {
        phrasebook.with(self.answer_facts()).and("on_screen", false).text(&self.part("answer"))
    }

    /// As short as it can be, for a cell of the marking grid: "63".
    pub(crate) fn brief_answer(&self, phrasebook: &Phrasebook) -> Outcome<Text> {
        let own = self.part("brief");
        let part = if phrasebook.has(&own) { &own } else { "values.md#brief" };
        phrasebook.with(self.answer_facts()).text(part)
    }
}
