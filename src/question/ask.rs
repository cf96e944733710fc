//! A question: all that a worksheet knows of a puzzle.

use serde_json::{Value as Json, json};

use super::Claim;
use crate::hanoi::{Count, Journey, Move, Position};

pub(crate) struct Ask {
    /// For its template, beside the facts of the journey.
    pub(crate) facts: Json,
    /// A position that it asks about, drawn beside the start.
    pub(crate) position: Option<Position>,
    /// Moves that it lists for the pupil to study.
    pub(crate) game: Vec<Move>,
    pub(crate) response: Response,
    pub(crate) marks: usize,
    /// Ruled lines for working. Like the rest, they follow the question and never the answer.
    pub(crate) lines: usize,
    /// What its wording tells the pupil.
    pub(crate) states: Vec<Claim>,
}

/// Where the answer goes.
pub(crate) enum Response {
    /// A blank for each value of the answer, each with a fact for its label.
    Blanks { labels: Vec<Json>, wide: bool },
    /// On the ruled lines.
    Writing,
    /// On empty pegs.
    Drawing,
    /// In a table of counts for 1 disc and up, of which the first are filled in.
    Table { shown: Vec<Count>, up_to: usize },
}

impl Response {
    pub(crate) fn blank(wide: bool) -> Self {
        Self::Blanks { labels: vec![Json::Null], wide }
    }

    /// Whether a count of this journey's moves may need a long blank.
    pub(crate) fn may_be_long(journey: &Journey) -> bool {
        journey.discs() > 20
    }
}

impl Ask {
    pub(crate) fn new(response: Response, marks: usize, lines: usize) -> Self {
        Self {
            facts: json!({}),
            position: None,
            game: Vec::new(),
            response,
            marks,
            lines,
            states: Vec::new(),
        }
    }
}
