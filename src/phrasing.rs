//! A solved puzzle as template variables, and its answer in words.

use serde_json::{Value as Json, json};

use crate::document::Text;
use crate::draw::Solved;
use crate::puzzle::{Outcome, Value, facts};
use crate::read::json_number;
use crate::wording::Wording;

/// The name of one part of a kind's template.
pub(crate) fn part(solved: &Solved, name: &str) -> String {
    format!("kinds/{}.md#{name}", solved.kind.name)
}

/// All that a worksheet's templates are told.
pub(crate) fn question_facts(solved: &Solved) -> Json {
    facts::merged(facts::journey(&solved.journey), solved.ask.facts.clone())
}

/// The question's facts, and the answer.
pub(crate) fn answer_facts(solved: &Solved) -> Json {
    let answers = Vec::from_iter(solved.solution.values.iter().map(Value::facts));
    let answer = json!({
        "answer": answers.first().map(|first| &first["value"]),
        "answers": answers,
        "routes": solved.solution.routes.as_ref().map(json_number),
        "checked": solved.solution.checked(),
    });
    facts::merged(question_facts(solved), answer)
}

/// "63 moves".
pub(crate) fn answer(wording: &Wording, solved: &Solved) -> Outcome<Text> {
    wording.with(&answer_facts(solved)).and("on_screen", false).text(&part(solved, "answer"))
}

/// As short as it can be, for a cell of the marking grid: "63".
pub(crate) fn brief_answer(wording: &Wording, solved: &Solved) -> Outcome<Text> {
    let own = part(solved, "brief");
    wording.with(&answer_facts(solved)).text(if wording.has(&own) {
        &own
    } else {
        "values.md#brief"
    })
}

/// An option of a multiple-choice question.
pub(crate) fn option(wording: &Wording, value: &Value) -> Outcome<Text> {
    wording.with(&json!({ "option": value.facts() })).text("values.md#option")
}
