//! Warnings for markup in the teacher's own words that would print as it was typed.

use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostic::Problem;
use crate::generate::draw::DrawnSheet;
use crate::generate::spec::{Item, Panel, Spec, Stem};
use crate::input::read::{Heading, Prose, Translated, key_name};
use crate::question::Given;

/// `given` holds the keys that are filled in, and `{question}` is too if it `has_built_in` wording.
fn filled_in(prose: &Translated<Prose>, has_built_in: bool, given: &Given) -> Vec<Problem> {
    let is_key = |name: &str| given.keys().iter().any(|(key, _)| key_name(key) == key_name(name));
    let pieces = prose.all().flat_map(|text| match text.around_question() {
        Some(pieces) if has_built_in => pieces.to_vec(),
        _ => vec![text.clone()],
    });
    pieces.flat_map(|piece| piece.raw_markup(is_key)).collect()
}

fn in_heading(heading: &Translated<Heading>) -> impl Iterator<Item = Problem> {
    heading.all().filter_map(Heading::raw_markup)
}

pub(super) fn warnings(spec: &Spec, sheets: &[DrawnSheet]) -> Vec<Problem> {
    let mut puzzles = BTreeMap::new();
    for question in sheets.iter().flat_map(|sheet| &sheet.questions) {
        puzzles.entry(question.entry).or_insert(question);
    }
    let with_no_keys = |prose: &Translated<Prose>| filled_in(prose, false, &Given::default());
    let mut warnings = Vec::from_iter(spec.general_headings().flat_map(in_heading));
    warnings.extend(spec.general_prose().flat_map(with_no_keys));
    for (index, entry) in spec.entries.iter().enumerate() {
        match &entry.item {
            Item::Question(question) => {
                // A question that is on no sheet prints nothing.
                let Some(drawn) = puzzles.get(&index) else { continue };
                if let Some(stem @ Stem { text: Some(text), .. }) = entry.opening() {
                    warnings.extend(filled_in(text, true, &stem.setting.given(drawn.game())));
                }
                let (solved, given) = (&drawn.solved, &drawn.solved.given);
                for prose in question.prose() {
                    let is_text = question.text.as_ref().is_some_and(|it| it.place == prose.place);
                    warnings.extend(filled_in(prose, is_text && solved.has_answer(), given));
                }
            }
            Item::Panel(Panel::Note(note), _) => warnings.extend(with_no_keys(note)),
            Item::Panel(panel, _) => {
                warnings.extend(panel.title().into_iter().flat_map(in_heading))
            }
        }
    }
    // A list of discs gives several entries the same words.
    let mut seen = BTreeSet::new();
    warnings.retain(|warning| {
        seen.insert((warning.place.as_ref().map(|at| at.range.start), warning.message.clone()))
    });
    warnings
}
