//! A question's mark scheme in words.

use serde::Serialize;

use super::Composer;
use super::topics::Earlier;
use crate::diagnostic::Outcome;
use crate::document::{Block, Text, labelled};
use crate::generate::draw::DrawnQuestion;
use crate::locale::{Facts, Scope};
use crate::question::{Answer, AnswerFacts, Award, Share};

/// The variables of one line of a scheme.
#[derive(Serialize)]
struct LineFacts<'a> {
    award: Award,
    marks: usize,
    /// Whether each of the values earns `marks`, rather than all of them together.
    each: bool,
    follows_through: bool,
    marked: Vec<Marked<'a>>,
    /// Whether one of them may have a comma in it, so that commas cannot part them.
    thousands: bool,
}

#[derive(Serialize)]
struct Marked<'a> {
    /// Its place in `answers`.
    index: usize,
    #[serde(flatten)]
    answer: AnswerFacts<'a>,
}

/// Blanks in a row that are worth the same are given in one line.
fn share_a_line(earlier: &Share, later: &Share) -> bool {
    let is_blank = |share: &Share| share.award == Award::Independent && share.working.is_none();
    [earlier, later].iter().all(|share| is_blank(share) && share.values.len() == 1)
        && earlier.marks == later.marks
}

fn line_facts<'a>(shares: &[Share], values: &'a [Answer]) -> LineFacts<'a> {
    let indices = shares.iter().flat_map(|share| share.values.clone());
    LineFacts {
        award: shares[0].award,
        marks: shares[0].marks,
        each: shares.len() > 1,
        follows_through: shares[0].working.is_some_and(|credit| credit.follows_through),
        thousands: indices
            .clone()
            .any(|index| matches!(&values[index], Answer::Number(n) if *n > 999u16.into())),
        marked: indices.map(|index| Marked { index, answer: values[index].facts() }).collect(),
    }
}

impl Composer<'_> {
    /// Those of the built-in scheme, unless the teacher's replaces it or no marks are printed.
    pub(super) fn printed_shares(self, drawn: &DrawnQuestion) -> Vec<Share> {
        if !self.set.spec.marks || self.spec_of(drawn).scheme.is_some() {
            return Vec::new();
        }
        drawn.solved.shares(self.marks_of(drawn), !drawn.choices.is_empty())
    }

    /// For a person who marks the question on screen.
    pub(super) fn scheme_alone(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        self.scheme(drawn, &self.working_scope(drawn, &Earlier::default())?)
    }

    /// `scope` is that of the worked solution.
    pub(super) fn scheme(self, drawn: &DrawnQuestion, scope: &Scope) -> Outcome<Vec<Block>> {
        let (solved, shares) = (&drawn.solved, self.printed_shares(drawn));
        let blocks = match &self.spec_of(drawn).scheme {
            Some(scheme) => self.own_words(scheme, solved)?,
            None if shares.is_empty() => return Ok(Vec::new()),
            None => {
                let mut text = Text::default();
                for line in shares.chunk_by(share_a_line) {
                    let facts = Facts::of(&line_facts(line, &solved.solution.values));
                    let scope = scope.clone().with(facts);
                    let name = line[0].working.map_or("answer", |credit| credit.name);
                    let mut part = solved.part(&format!("mark-{name}"));
                    if line[0].working.is_none() && !self.phrasebook.has(&part) {
                        part = "scheme.md#answer".to_owned();
                    }
                    let gap = if text.is_empty() { "" } else { " " };
                    text = text.followed_by(gap, scope.text("scheme.md#award")?);
                    text = text.followed_by(" ", scope.text(&part)?);
                }
                vec![Block::Paragraph(text)]
            }
        };
        Ok(labelled(self.phrase("scheme.md#label")?, blocks))
    }
}
