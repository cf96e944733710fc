//! One puzzle with its verified answer, and what templates are told of it.

use std::any::TypeId;

use serde_json::{Value as Json, json};

use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::hanoi::Journey;
use crate::hanoi::solve::Verified;
use crate::input::read::json_number;
use crate::locale::Phrasebook;
use crate::question::{Ask, Kind, Misstep, Puzzle, Solution, Value, facts};

pub(crate) struct Solved {
    pub(crate) kind: &'static Kind,
    pub(crate) journey: Journey,
    pub(crate) puzzle: Box<dyn Puzzle>,
    /// Its mathematical keys. The sheet's code is made from them, so a key added in a later
    /// release must stay out of the code while it has its default.
    pub(crate) given: Json,
    pub(crate) ask: Verified<Ask>,
    pub(crate) solution: Verified<Solution>,
    /// The wrong options to choose from, if it is multiple choice.
    pub(super) wrong: Vec<Misstep>,
    pub(super) repeat_key: RepeatKey,
}

/// Equal for two puzzles when one would be a repeat of the other.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct RepeatKey(pub(super) TypeId, pub(super) Journey, pub(super) String);

impl Solved {
    /// The name of one part of its kind's template.
    pub(crate) fn part(&self, name: &str) -> String {
        format!("kinds/{}.md#{name}", self.kind.name)
    }

    /// All that a worksheet's templates are told.
    pub(crate) fn question_facts(&self) -> Json {
        facts::merged(facts::journey(&self.journey), self.ask.facts.clone())
    }

    /// The question's facts, and the answer.
    pub(crate) fn answer_facts(&self) -> Json {
        let answers = Vec::from_iter(self.solution.values.iter().map(Value::facts));
        let answer = json!({
            "answer": answers.first().map(|first| &first["value"]),
            "answers": answers,
            "routes": self.solution.routes.as_ref().map(json_number),
            "checked": self.solution.checked(),
        });
        facts::merged(self.question_facts(), answer)
    }

    /// "63 moves".
    pub(crate) fn answer(&self, phrasebook: &Phrasebook) -> Outcome<Text> {
        phrasebook.with(&self.answer_facts()).and("on_screen", false).text(&self.part("answer"))
    }

    /// As short as it can be, for a cell of the marking grid: "63".
    pub(crate) fn brief_answer(&self, phrasebook: &Phrasebook) -> Outcome<Text> {
        let own = self.part("brief");
        let part = if phrasebook.has(&own) { &own } else { "values.md#brief" };
        phrasebook.with(&self.answer_facts()).text(part)
    }
}
