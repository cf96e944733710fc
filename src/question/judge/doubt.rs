//! What a reader could make something of, but a pupil may have meant otherwise.

use super::read::{self, Counted};
use super::{Marker, Standard, route};
use crate::question::{Accept, Answer};

impl Marker<'_> {
    /// A teacher's `expect` is never doubted: it gives no marks, and a misreading is reported.
    pub(super) fn is_doubtful(self, text: &str) -> bool {
        let values = &self.solution.values;
        match values[0] {
            _ if self.standard == Standard::Teacher => false,
            Answer::Number(_) | Answer::Never => {
                let counted = match self.solution.accept {
                    Accept::AnyOne => Counted::Split,
                    _ if self.asks_for_a_disc() => Counted::Disc,
                    _ => Counted::Other,
                };
                // The dash may be a bullet.
                text.starts_with("- ")
                    || read::is_bare_pair(text, counted)
                    || read::may_end_in_no_answer(text, values, self.journey.discs())
            }
            Answer::Verdict(_) => read::may_be_no_verdict(text),
            Answer::Time(..) => read::has_prose(text),
            Answer::Move(_) => text.contains("...") || self.misnames_a_disc(text),
            _ => false,
        }
    }

    /// As `41` may be, for two blanks that take a digit each.
    pub(super) fn may_be_run_together(self, text: &str) -> bool {
        let right = self.solution.values[self.shown()..].iter().flat_map(Answer::strings);
        let right = String::from_iter(right);
        let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        text == right || (text.len() == right.len() && is_digits(text) && is_digits(&right))
    }

    /// The pupil may have moved a disc that is not on top, or only numbered the discs another way.
    fn misnames_a_disc(self, text: &str) -> bool {
        let Ok(typed) = read::route(text, &self.pegs()) else { return false };
        if self.solution.accept != Accept::AnyShortestRoute {
            return !typed.agrees_with(|at| self.journey.start.top(typed.moves.get(at)?.from));
        }
        let (steps, _) = route::legal_steps(self.journey, &typed.moves);
        !typed.agrees_with(|at| steps.get(at).map(|step| step.disc))
    }
}
