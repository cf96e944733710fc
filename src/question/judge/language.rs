//! Putting what was typed into the English that the readers know.

use super::{Marker, Standard, read};
use crate::input::read::Topic;
use crate::question::{Accept, Answer};

impl Marker<'_> {
    /// What the text for so many of its blanks is about.
    pub(super) fn topic(self, blanks: usize) -> Topic {
        match self.solution.values[0] {
            Answer::Number(_) if blanks > 1 || self.solution.accept == Accept::AnyOne => {
                Topic::Numbers
            }
            Answer::Number(_) | Answer::Never | Answer::Formula(_) => Topic::Number,
            Answer::Time(..) => Topic::Time,
            Answer::Verdict(_) => Topic::Verdict,
            Answer::Move(_) | Answer::Calls(_) => Topic::Moves,
            Answer::Position(_) => Topic::Position,
        }
    }

    /// The text must be tidy, and not in English already: `17,125` would become 17.125, and then
    /// 17125.
    pub(super) fn in_english(self, text: &str, topic: Topic) -> String {
        let english = if matches!(topic, Topic::Verdict | Topic::Moves | Topic::Position) {
            let pegs = self.pegs();
            let english = self.lexicon.translated(text, topic, &|text| pegs.length_in(text));
            // A spec's pegs are letters, so a teacher's В may be the third of their own А, Б, В.
            let is_as_typed = english.is_ascii() || self.standard == Standard::Teacher;
            if is_as_typed { english } else { pegs.in_latin(&english) }
        } else {
            self.lexicon.translated(text, topic, &|_| 0)
        };
        read::without_remark(&english).to_owned()
    }

    /// A name for one of its blanks, in English.
    pub(super) fn heading(self, heading: &str) -> String {
        self.in_english(&read::tidy(heading), self.topic(1))
    }
}
