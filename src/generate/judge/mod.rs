//! Marking one pupil's answer to one question.

#[cfg(test)]
mod tests;

use super::draw::{Choice, DrawnQuestion, DrawnSheet};
use super::{ClassSet, Solved};
use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::hanoi::solve::{Inquiry, Solver};
use crate::input::read::{Topic, plain};
use crate::locale::Phrasebook;
use crate::question::judge::{Attempt, Chosen, Lexicon, Marker, Reading, Standard};
use crate::question::time::{Precision, Seconds, Spoken, TypedTime, Unit};
use crate::question::{Answer, Judgement, PupilError, RouteFault, Typed, Verdict};

/// The solver is asked only about wrong answers, and about each puzzle's errors only once.
#[derive(Clone, Copy)]
pub(crate) struct Judge<'a> {
    set: &'a ClassSet,
    solver: &'a Solver,
    /// That of the sheet which is being marked.
    sheet: &'a Phrasebook,
}

fn says(typed: Typed, printed: Outcome<Text>) -> bool {
    printed.is_ok_and(|text| typed.says(&text.plain()))
}

fn chose(choice: &Choice, out_of: usize) -> Judgement {
    let verdict = if choice.error.is_some() { Verdict::Wrong } else { Verdict::Right };
    Judgement { error: choice.error, ..Judgement::of(verdict, out_of) }
}

/// The verdict on `584.5` for 584.5 billion years, under the teacher's own words. They may have
/// asked for it in billions, and are taken to have if they hold that word.
fn unscaled(
    meanings: &[TypedTime],
    right: &Seconds,
    unit: Option<Unit>,
    own_words: &str,
) -> Option<Verdict> {
    let power = Some(Spoken::of(right, unit).parts[0].power).filter(|&power| power > 0)?;
    let scaled = || meanings.iter().map(|time| time.scaled(power));
    let is_asked = TypedTime::scale_word(power).is_some_and(|word| own_words.contains(word));
    if scaled().any(|time| Precision::is_met(&time, right, unit)) {
        return Some(if is_asked { Verdict::Right } else { Verdict::ByHand });
    }
    scaled().any(|time| time.matches(right)).then_some(Verdict::ByHand)
}

impl<'a> Judge<'a> {
    /// For sheets in the key's language.
    pub(crate) fn new(set: &'a ClassSet, solver: &'a Solver) -> Self {
        Self { set, solver, sheet: &set.phrasebook }
    }

    pub(crate) fn of(self, sheet: &DrawnSheet) -> Self {
        Self { sheet: self.set.languages.of(sheet), ..self }
    }

    /// The tag of the sheet's language.
    pub(crate) fn language(self) -> &'a str {
        &self.sheet.language.tag
    }

    /// One for each language that an answer may be in, the sheet's first.
    pub(crate) fn markers(self, solved: &'a Solved) -> impl Iterator<Item = Marker<'a>> {
        let lexicons = Lexicon::each(self.sheet, &self.set.phrasebook);
        lexicons.map(move |lexicon| solved.marker(lexicon, Standard::Pupil))
    }

    /// The first language that can read the answer decides, unless it takes off marks that another
    /// would not. It fails only if the solvers do, and never because of what was typed.
    pub(crate) fn mark(self, drawn: &DrawnQuestion, typed: Typed) -> Outcome<Judgement> {
        let just = |verdict| Judgement::of(verdict, self.set.marks_of(drawn));
        if !drawn.solved.has_answer() {
            return Ok(just(Verdict::ByHand));
        }
        let (mut first, mut is_disputed) = (None::<(Lexicon, Judgement)>, false);
        for marker in self.markers(&drawn.solved) {
            let judgement = self.read_by(marker, drawn, typed)?;
            match (&first, judgement.verdict) {
                (_, Verdict::Unread) => {}
                (None, Verdict::Wrong | Verdict::Partly) => {
                    first = Some((marker.lexicon, judgement));
                }
                (None, _) => return Ok(judgement),
                // A known error is seldom met by chance, so it shows which language was meant.
                (Some((_, earlier)), _) if earlier.score == judgement.score => {
                    if earlier.error.is_none() && judgement.error.is_some() {
                        first = Some((marker.lexicon, judgement));
                    }
                }
                // Its words show which language its numbers are in.
                (&Some((earlier, _)), Verdict::Right)
                    if typed.is_in(marker.lexicon) && !typed.is_in(earlier) =>
                {
                    return Ok(judgement);
                }
                (Some(_), _) => is_disputed = true,
            }
        }
        if is_disputed {
            // The grid shortens a unit to a letter, which shows no language.
            let is_in_grid = says(typed, drawn.solved.brief_answer(&self.set.phrasebook));
            let verdict = if is_in_grid { Verdict::Right } else { Verdict::Unread };
            return Ok(self.as_printed(drawn, typed).unwrap_or(just(verdict)));
        }
        let judgement = first.map(|(_, judgement)| judgement);
        Ok(judgement.or_else(|| self.as_printed(drawn, typed)).unwrap_or(just(Verdict::Unread)))
    }

    fn read_by(self, marker: Marker, drawn: &DrawnQuestion, typed: Typed) -> Outcome<Judgement> {
        let out_of = self.set.marks_of(drawn);
        let just = |verdict| Judgement::of(verdict, out_of);
        let options = Vec::from_iter(drawn.choices.iter().map(|choice| &choice.value));
        let chosen = if options.is_empty() {
            marker.read(typed).map(Chosen::Other)
        } else {
            marker.choose(typed, &options)
        };
        let attempt = match chosen {
            Ok(Chosen::Option(index)) => return Ok(chose(&drawn.choices[index], out_of)),
            Ok(Chosen::Other(attempt)) if attempt.len() == marker.blanks() => attempt,
            _ => return Ok(just(Verdict::Unread)),
        };
        match marker.ticks(&attempt) {
            Err(_) => Ok(just(Verdict::Unread)),
            Ok(_) if attempt.iter().all(Option::is_none) => Ok(just(Verdict::Blank)),
            Ok(ticks) if !ticks.contains(&false) => Ok(just(Verdict::Right)),
            Ok(ticks) => self.not_right(marker, drawn, &attempt, &ticks),
        }
    }

    /// The very words of the key or of an option are understood, though they may shorten a long
    /// answer or come from a teacher's own templates.
    fn as_printed(self, drawn: &DrawnQuestion, typed: Typed) -> Option<Judgement> {
        let out_of = self.set.marks_of(drawn);
        [self.sheet, &self.set.phrasebook].into_iter().find_map(|phrasebook| {
            let option =
                drawn.choices.iter().find(|it| says(typed, it.value.as_option(phrasebook)));
            option.map(|choice| chose(choice, out_of)).or_else(|| {
                let is_right = says(typed, drawn.solved.answer(phrasebook));
                is_right.then(|| Judgement::of(Verdict::Right, out_of))
            })
        })
    }

    fn not_right(
        self,
        marker: Marker,
        drawn: &DrawnQuestion,
        attempt: &Attempt,
        ticks: &[bool],
    ) -> Outcome<Judgement> {
        let (solved, out_of) = (&*drawn.solved, self.set.marks_of(drawn));
        let spec = self.set.spec_of(drawn);
        let (mut error, mut fault) = (self.known_error(solved, marker, attempt, ticks)?, None);
        match (&attempt[0], &solved.solution.values[..]) {
            (Some(Reading::Moves(moves)), route) if solved.solution.is_route() => {
                let find = |inquiry: &Inquiry| {
                    RouteFault::of(&solved.journey, moves, route.len(), inquiry)
                };
                fault = Some(self.solver.consult(find)?);
                error = fault.map(|fault| fault.error);
            }
            (Some(Reading::Position(stacks)), [Answer::Position(right)])
                if stacks.is_two_way || stacks.is_reverse_of(right) =>
            {
                return Ok(Judgement::of(Verdict::Unread, out_of));
            }
            (Some(Reading::Position(stacks)), _) if !stacks.in_order => {
                error = Some(PupilError::LargerOnSmaller);
            }
            (Some(Reading::Time(meanings)), [Answer::Time(seconds, unit)]) => {
                let is_rounding = meanings.iter().any(|time| time.matches(seconds));
                // The teacher's own words may have asked for less than the key gives.
                if is_rounding && spec.text.is_some() {
                    return Ok(Judgement::of(Verdict::ByHand, out_of));
                }
                let own = spec.text.as_ref().map(|text| {
                    let own = &text.pick(&self.set.languages.preferred(self.sheet)).markdown;
                    self.sheet.glossary().english(&plain(own), Topic::Time)
                });
                if let Some(verdict) = own.and_then(|it| unscaled(meanings, seconds, *unit, &it)) {
                    return Ok(Judgement::of(verdict, out_of));
                }
                // Where minutes and seconds are wanted, `17.03` may be either or both.
                let is_bare = meanings.len() > 1 && meanings[0].is_one_decimal();
                if is_bare && Precision::of(seconds, *unit).mixed {
                    return Ok(Judgement::of(Verdict::Unread, out_of));
                }
                error = is_rounding.then_some(PupilError::RoundedTooFar).or(error);
            }
            _ => {}
        }
        let mut shares = solved.shares(out_of, !drawn.choices.is_empty());
        // Only the teacher knows what earns marks for working under a scheme of their own.
        shares.iter_mut().filter(|_| spec.scheme.is_some()).for_each(|share| share.working = None);
        let earned = shares.iter().filter(|share| marker.earns(share, attempt, ticks));
        let score = earned.map(|share| share.marks).sum();
        let verdict = if score > 0 { Verdict::Partly } else { Verdict::Wrong };
        Ok(Judgement { verdict, score: Some(score), out_of, error, fault })
    }

    /// The error that explains most of the wrong blanks. Of several, the likeliest in the earliest.
    fn known_error(
        self,
        solved: &Solved,
        marker: Marker,
        attempt: &Attempt,
        ticks: &[bool],
    ) -> Outcome<Option<PupilError>> {
        let mut explaining = Vec::new();
        for (blank, reading) in attempt.iter().enumerate().filter(|(blank, _)| !ticks[*blank]) {
            let Some(reading) = reading else { continue };
            let known = solved.errors(marker.shown() + blank, self.solver)?.iter();
            let leading = known.filter(|(_, answer)| marker.is(reading, answer).unwrap_or(false));
            explaining.extend(leading.map(|(error, _)| (*error, blank)));
        }
        explaining.dedup();
        let blanks = |error: &PupilError| explaining.iter().filter(|it| it.0 == *error).count();
        Ok(explaining.iter().rev().map(|it| it.0).max_by_key(blanks))
    }
}
