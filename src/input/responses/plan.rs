//! Which column of a table of answers is which.

use std::collections::BTreeMap;

use super::heading::AnswerHeading;
use super::sent::{Sent, is_stamp};
use super::{Heading, Headings, is_code};
use crate::diagnostic::{Outcome, Problem};
use crate::document::QuestionLabel;
use crate::input::roster::names::{is_figures, is_namelike};
use crate::input::table::{List, compact};

/// The columns of one question.
#[derive(Default)]
pub(super) struct QuestionColumns {
    pub(super) whole: Option<usize>,
    /// By the blank's number, from 1.
    pub(super) blanks: BTreeMap<usize, usize>,
    /// Its blanks are the rows of a form's grid, which may be in another order than the sheet's.
    pub(super) is_grid: bool,
    pub(super) score: Option<usize>,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) code: Option<usize>,
    pub(super) version: Option<usize>,
    /// A form may both know who is signed in and ask for a name.
    pub(super) names: Vec<usize>,
    pub(super) given_name: Option<usize>,
    pub(super) family_name: Option<usize>,
    pub(super) id: Option<usize>,
    pub(super) logins: Vec<usize>,
    pub(super) questions: BTreeMap<QuestionLabel, QuestionColumns>,
    pub(super) has_key: bool,
    /// It is among the unused, as it counts only where a pupil has several rows.
    pub(super) sent: Option<Sent>,
    pub(super) unused: Vec<usize>,
}

fn filled(list: &List, column: usize) -> impl Iterator<Item = &str> {
    list.cells(column).filter(|cell| !cell.is_empty())
}

/// Whether a column has something in it, and over half of that passes the test.
fn mostly(list: &List, column: usize, test: fn(&str) -> bool) -> bool {
    filled(list, column).filter(|cell| test(cell)).count() * 2 > filled(list, column).count()
}

/// Microsoft Forms numbers the responses under “ID”, and then says when each began and ended.
fn counts_responses(list: &List, column: usize, headings: &Headings) -> bool {
    let is_moment = |cell: &str| cell.len() >= 8 && cell.matches(['/', '-', '.']).count() >= 2;
    compact(&headings.english(list.heading(column))) == "id"
        && (compact(list.heading(column + 1)) == "starttime"
            || [1, 2].iter().all(|after| mostly(list, column + after, is_moment)))
}

/// What a column holds. Its cells decide where its heading is missing or could mislead.
fn meaning(list: &List, column: usize, headings: &Headings) -> Option<Heading> {
    match headings.meaning(list.heading(column)) {
        None | Some(Heading::Id | Heading::Version) if mostly(list, column, is_code) => {
            Some(Heading::Code)
        }
        None if column == 0 && list.heading(0).is_empty() && mostly(list, 0, is_namelike) => {
            Some(Heading::Name)
        }
        Some(Heading::Id) if counts_responses(list, column, headings) => None,
        Some(Heading::Name) if mostly(list, column, is_figures) => None,
        meaning => meaning,
    }
}

fn both(list: &List, [one, other]: [usize; 2], what: &str, hint: &str) -> Problem {
    let [one, other] = [one, other].map(|at| format!("{} {}", at + 1, list.label(at)));
    let name = &list.table.name;
    Problem::new(format!("columns {one} and {other} of {name} could both be {what}")).hint(hint)
}

impl Plan {
    pub(super) fn of(list: &List, headings: &Headings) -> Outcome<Self> {
        let (mut plan, mut answers) = (Self::default(), BTreeMap::<_, Vec<_>>::new());
        let mut personal = Vec::new();
        for column in 0..list.width() {
            let Some(meaning) = meaning(list, column, headings) else {
                let is_empty = list.heading(column).is_empty() && filled(list, column).count() == 0;
                plan.unused.extend((!is_empty).then_some(column));
                continue;
            };
            personal.extend(meaning.label().is_none().then_some(column));
            match meaning {
                Heading::Answer(answer) => {
                    answers.entry(answer.label).or_default().push((column, answer));
                }
                _ => plan.add(list, column, meaning)?,
            }
        }
        for (label, columns) in answers {
            plan.add_answers(list, label, columns)?;
        }
        plan.unused.sort_unstable();
        // Microsoft Forms says when each response began, and then when it ended.
        let mut stamped = plan.unused.iter().copied().filter(|&at| mostly(list, at, is_stamp));
        let sent = stamped.next().map(|first| stamped.find(|&at| at == first + 1).unwrap_or(first));
        plan.sent = sent.map(|column| Sent::of(list, column));
        personal.into_iter().try_for_each(|column| plan.check_number(list, column, headings))?;
        Ok(plan)
    }

    fn add(&mut self, list: &List, column: usize, meaning: Heading) -> Outcome<()> {
        let (place, what) = match meaning {
            Heading::Code => (&mut self.code, "the sheets' codes".to_owned()),
            Heading::Version => (&mut self.version, "the versions".to_owned()),
            Heading::GivenName => (&mut self.given_name, "the first names".to_owned()),
            Heading::FamilyName => (&mut self.family_name, "the surnames".to_owned()),
            Heading::Id => (&mut self.id, "the IDs".to_owned()),
            Heading::Score(label) => {
                let columns = self.questions.entry(label).or_default();
                (&mut columns.score, format!("the scores for question {label}"))
            }
            Heading::Name
            | Heading::Login
            | Heading::Answer(_)
            | Heading::Key
            | Heading::Remark => {
                self.has_key |= meaning == Heading::Key;
                self.names.extend((meaning == Heading::Name).then_some(column));
                self.logins.extend((meaning == Heading::Login).then_some(column));
                return Ok(());
            }
        };
        let Some(earlier) = *place else {
            *place = Some(column);
            return Ok(());
        };
        let is_fit = |at| match meaning {
            Heading::Code => mostly(list, at, is_code),
            _ => filled(list, at).count() > 0,
        };
        let agree = list.cells(earlier).eq(list.cells(column));
        match (is_fit(earlier), is_fit(column)) {
            (true, true) if !agree => {
                return Err(both(list, [earlier, column], &what, "rename one of them"));
            }
            (false, true) => self.unused.extend(place.replace(column)),
            _ => self.unused.push(column),
        }
        Ok(())
    }

    fn add_answers(
        &mut self,
        list: &List,
        label: QuestionLabel,
        mut columns: Vec<(usize, AnswerHeading)>,
    ) -> Outcome<()> {
        // Beside “Q2”, a column such as “Q2 second try” is something else.
        if columns.iter().any(|(_, it)| it.blank.is_none() && !it.is_worded) {
            let others = columns.extract_if(.., |(_, it)| it.blank.is_none() && it.is_worded);
            self.unused.extend(others.map(|(column, _)| column));
        }
        // Google Forms gives each row of a grid a column, as in “2. Which disc? [Move 5]”.
        let is_grid = columns.len() > 1
            && columns.iter().all(|&(at, it)| it.is_worded && list.heading(at).ends_with(']'));
        let found = self.questions.entry(label).or_default();
        found.is_grid = is_grid && columns.iter().all(|(_, it)| it.blank.is_none());
        for (nth, (column, heading)) in (1..).zip(columns) {
            let earlier = match heading.blank.or(is_grid.then_some(nth)) {
                // A spreadsheet turns the heading 2.10 into 2.1.
                Some(blank) if nth == blank * 10 && found.blanks.len() + 1 == nth => {
                    found.blanks.insert(nth, column)
                }
                Some(blank) => found.blanks.insert(blank, column),
                None => found.whole.replace(column),
            };
            if let Some(earlier) = earlier {
                let hint = format!(
                    "rename one of them; for a column a blank, head them {label}.1 and {label}.2"
                );
                let what = format!("the answers to question {label}");
                return Err(both(list, [earlier, column], &what, &hint));
            }
        }
        Ok(())
    }

    /// A form that counts “Name” as its first question has every other number wrong.
    fn check_number(&self, list: &List, column: usize, headings: &Headings) -> Outcome<()> {
        let has = |number| self.questions.keys().any(|label| label.number == number);
        let is_before = |number| self.questions.keys().any(|label| label.number > number);
        match headings.number_of(list.heading(column)) {
            Some(number @ 1..) if !has(number) && is_before(number) => {
                let (heading, name) = (list.label(column), &list.table.name);
                let message = format!(
                    "column {heading} of {name} has the number of a question, so the other \
                     columns may not be numbered as the sheet is"
                );
                Err(Problem::new(message).hint(
                    "take the number off it, and give each answer the number that it has on the \
                     sheet",
                ))
            }
            _ => Ok(()),
        }
    }
}
