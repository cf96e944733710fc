//! The numbers that tell one pupil's question from another's.

use std::collections::{HashMap, HashSet};

use crate::compose::{Composer, prose};
use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::generate::draw::{DrawnQuestion, DrawnSheet};
use crate::hanoi::Move;
use crate::locale::Facts;
use crate::question::facts::Number;
use crate::question::{Accept, Given, Term};

/// A longer route has no room in a cell.
const LONGEST_ROUTE: usize = 7;
/// In a position of no more discs than this, a line ends only between pegs.
const MOST_DISCS_ON_A_LINE: usize = 5;
/// The key that is given for a question that is the same on every sheet.
const SIZE: &str = "discs";

/// The keys, each with the index of its entry, whose values are not the same on every sheet.
pub(super) struct Varied(HashSet<(usize, &'static str)>);

impl Varied {
    pub(super) fn among(sheets: &[DrawnSheet]) -> Self {
        let (mut firsts, mut varied) = (HashMap::new(), HashSet::new());
        for drawn in sheets.iter().flat_map(|sheet| &sheet.questions) {
            for (key, term) in drawn.solved.given.keys() {
                let value = Given::one(key, term.clone()).encoded();
                let first = firsts.entry((drawn.entry, *key)).or_insert_with(|| value.clone());
                varied.extend((*first != value).then_some((drawn.entry, *key)));
            }
        }
        Self(varied)
    }
}

impl Composer<'_> {
    /// "5 discs", "moves 12, 19".
    pub(super) fn own_numbers(self, drawn: &DrawnQuestion, varied: &Varied) -> Outcome<Vec<Text>> {
        let keys = drawn.solved.given.keys();
        let varies = |key| varied.0.contains(&(drawn.entry, key));
        let is_fixed = !keys.iter().any(|&(key, _)| varies(key));
        let shown = keys.iter().filter(|&&(key, _)| varies(key) || (is_fixed && key == SIZE));
        shown.map(|(key, term)| self.given(key, term)).collect()
    }

    fn given(self, key: &str, term: &Term) -> Outcome<Text> {
        let items = if let Term::List(items) = term { items } else { std::slice::from_ref(term) };
        let moves =
            items.iter().filter_map(|it| if let Term::Move(way) = it { Some(*way) } else { None });
        let number =
            if let Term::Number(number) = term { Some(Number(number.clone())) } else { None };
        let mut printed = prose::printed(term, self.phrasebook)?;
        if matches!(term, Term::Position(position) if position.discs() <= MOST_DISCS_ON_A_LINE) {
            printed = printed.replace(", ", ",\u{A0}").replace(": ", ":\u{A0}");
        }
        let facts = Facts::one("given", printed)
            .and("number", number)
            .and("items", items.len())
            .and("moves", Vec::<Move>::from_iter(moves));
        let own = format!("grid.md#given-{}", key.replace('_', "-"));
        self.scope(facts).text(if self.phrasebook.has(&own) { &own } else { "grid.md#given" })
    }

    /// The answer, as short as it can be where no worked solution follows.
    pub(super) fn answer_alone(self, drawn: &DrawnQuestion) -> Outcome<Text> {
        let solution = &drawn.solved.solution;
        if solution.accept == Accept::AnyShortestRoute && solution.values.len() > LONGEST_ROUTE {
            return self.scope(Facts::one("length", solution.values.len())).text("grid.md#route");
        }
        self.lettered(drawn.correct(), self.brief_answer(drawn)?)
    }
}
