//! A question of the teacher's own: explain, conjecture, prove, play.

use crate::input::read::{Prose, Translated};
use crate::question::TEXT;
use crate::question::prelude::*;

const ANSWER: Key<Translated<Prose>> = Key::new(
    "answer",
    "Each count is double the last, plus one.",
    "Your own answer for the key, in Markdown.",
)
.common("Your answer")
.help("It goes in the key as you write it, and is not checked.");

pub(super) static KIND: Kind = Kind {
    name: "open",
    label: "Your own question",
    about: "Your own question, with your own answer, which is not checked.",
    sample: "text: Explain how to move the largest disc.",
    keys: &[&ANSWER],
    discs: Discs::Optional,
    read: |fields| {
        fields.require(&TEXT);
        Some(Arc::new(Keys(fields.value(&ANSWER))))
    },
};

struct Keys(Option<Translated<Prose>>);

impl Recipe for Keys {
    fn own_answer(&self) -> Option<&Translated<Prose>> {
        self.0.as_ref()
    }

    fn draw(&self, _: &Journey, _: &mut dyn Choose, _: &Inquiry) -> Outcome<Box<dyn Puzzle>> {
        Ok(Box::new(Open { answered: self.0.is_some() }))
    }
}

struct Open {
    answered: bool,
}

impl Puzzle for Open {
    fn ask(&self, _: &Journey, _: &Inquiry) -> Outcome<Ask> {
        Ok(Ask {
            facts: Facts::one("answered", self.answered),
            ..Ask::new(Response::Writing, 2, 4)
        })
    }

    fn solve(&self, _: &Journey, _: &Inquiry) -> Outcome<Solution> {
        Ok(Solution::new(Vec::new(), None, Vec::new()))
    }

    fn explain(&self, _: &Journey, _: &Inquiry) -> Outcome<Working> {
        Ok(Working::empty())
    }
}
