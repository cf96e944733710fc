//! The judge, on what pupils write and on random puzzles.

mod games;
mod languages;
mod random;
mod written;

use std::sync::LazyLock;

use super::Judge;
use crate::diagnostic::Source;
use crate::generate::draw::DrawnQuestion;
use crate::generate::{ClassSet, Options};
use crate::hanoi::solve::{SearchLimit, Solver};
use crate::locale::Phrasebook;
use crate::question::{Judgement, PupilError, Typed, Verdict};

/// They keep each language's templates once those are compiled.
static OPTIONS: LazyLock<Options> = LazyLock::new(Options::default);

struct Class {
    set: ClassSet,
    solver: Solver,
    /// The language of every pupil's sheet.
    sheet: Phrasebook,
}

impl Class {
    fn of(spec: &str) -> Self {
        let solver = Solver::alone(SearchLimit::default());
        let set = ClassSet::new(&Source::new("test", spec), &OPTIONS, &solver);
        let set = set.unwrap_or_else(|error| panic!("{spec}\n{error}"));
        Self { sheet: set.phrasebook.clone(), set, solver }
    }

    fn with_sheets_in(self, tag: &str) -> Self {
        let (key, sheet) = (&self.set.phrasebook, OPTIONS.templates.phrasebook(Some(tag)));
        Self { sheet: sheet.unwrap().speaking(key.voice, key.peg_names.clone()), ..self }
    }

    fn questions(&self) -> impl Iterator<Item = &DrawnQuestion> {
        self.set.sheets.iter().flat_map(|sheet| &sheet.questions)
    }

    fn mark(&self, drawn: &DrawnQuestion, typed: Typed) -> Judgement {
        Judge { sheet: &self.sheet, ..Judge::new(&self.set, &self.solver) }
            .mark(drawn, typed)
            .unwrap()
    }
}

/// A verdict, with any part marks, error and faulty move: `partly 1 not-closer@2`.
fn judged(class: &Class, typed: Typed) -> String {
    let judgement = class.mark(class.questions().next().unwrap(), typed);
    let mut said = serde_json::to_value(judgement.verdict).unwrap().as_str().unwrap().to_owned();
    match (judgement.verdict, judgement.score) {
        (Verdict::Partly, Some(score)) => said += &format!(" {score}"),
        (Verdict::Right, score) => assert_eq!(score, Some(judgement.out_of)),
        (Verdict::Wrong | Verdict::Blank, score) => assert_eq!(score, Some(0)),
        (_, score) => assert_eq!(score, None),
    }
    said.extend(judgement.error.map(|error| format!(" {error}")));
    said.extend(judgement.fault.map(|fault| format!("@{}", fault.number)));
    said
}

/// Each case is a judgement, and the cells that get it, with `¦` between them.
#[track_caller]
fn check_under(top: &str, entry: &str, cases: &[(&str, &str)]) {
    check_class(&Class::of(&format!("{top}\npuzzles: [{{kind: {entry}}}]")), entry, cases);
}

#[track_caller]
fn check_class(class: &Class, entry: &str, cases: &[(&str, &str)]) {
    let mut misjudged = Vec::new();
    for (wanted, cells) in cases {
        for cell in cells.split('¦') {
            let said = judged(class, Typed::Cell(cell));
            misjudged
                .extend((said != *wanted).then(|| format!("{cell:?} is {said}, not {wanted}")));
        }
    }
    assert!(misjudged.is_empty(), "{entry}: {misjudged:#?}");
}

#[track_caller]
fn check(entry: &str, cases: &[(&str, &str)]) {
    check_under("", entry, cases);
}

#[test]
fn every_error_has_a_name_a_word_to_the_pupil_and_a_lesson() {
    let source = include_str!("../../../question/pupil_error.rs");
    let variants = source.lines().filter_map(|line| line.strip_prefix("    ")?.strip_suffix(','));
    let class = Class::of("puzzles: [{kind: minimum-moves, discs: 3}]");
    let (phrasebook, mut count) = (&class.set.phrasebook, 0);
    for variant in variants {
        let words =
            variant.chars().flat_map(|c| c.is_uppercase().then_some('-').into_iter().chain([c]));
        let name = String::from_iter(words.skip(1)).to_lowercase();
        let error: PupilError = serde_json::from_value(name.into()).unwrap();
        let name = error.name(phrasebook).unwrap().plain();
        assert!((10..=45).contains(&name.chars().count()) && !name.ends_with('.'), "{name}");
        let advice = [false, true].map(|after_fault| error.advice(phrasebook, after_fault));
        for sentence in advice.into_iter().chain([error.reteach(phrasebook)]) {
            assert!(sentence.unwrap().plain().ends_with('.'), "{error}");
        }
        count += 1;
    }
    assert!(count > 80);
    assert_eq!(PupilError::Power.name(phrasebook).unwrap().plain(), "Forgot to subtract 1");
}
