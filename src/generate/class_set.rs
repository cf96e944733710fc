//! A spec with every sheet drawn and every answer verified: all that there is to print.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use crate::diagnostic::Outcome;
use crate::diagnostic::{Error, Problem, Result, Source};
use crate::document::Picture;
use crate::document::markup::{self, Pictures};
use crate::generate::Solved;
use crate::generate::draw::{self, Class, DrawnSheet, Generator};
use crate::generate::spec::{Audience, Entry, Item, Panel, Spec};
use crate::hanoi::solve::{Solver, Verified};
use crate::input::roster::Pupil;
use crate::input::yaml::Node;
use crate::locale::Phrasebook;
use crate::locale::templates::Templates;
use crate::question::chance::Dice;
use crate::question::panels::{self, Lesson};
use crate::question::{self, Exhibit};

/// Who the sheets are for.
#[derive(Clone)]
pub(crate) enum Sheets {
    /// As many as the spec says, unless a number is given.
    Versions(Option<usize>),
    Roster {
        pupils: Vec<Pupil>,
        spares: usize,
    },
}

/// What a class set needs beside its spec.
#[derive(Clone)]
pub(crate) struct Setup {
    /// In place of the spec's own.
    pub(crate) seed: Option<String>,
    pub(crate) sheets: Sheets,
    pub(crate) group: Option<String>,
    pub(crate) templates: Templates,
    pub(crate) solver: Arc<Solver>,
    /// From reading the roster.
    pub(crate) warnings: Vec<Problem>,
}

pub(crate) struct ClassSet {
    pub(crate) spec: Spec,
    pub(crate) title: String,
    pub(crate) logo: Option<Picture>,
    pub(crate) sheets: Vec<DrawnSheet>,
    /// The ready-made panels, by their entry's index.
    pub(crate) lessons: BTreeMap<usize, Verified<Lesson>>,
    pub(crate) warnings: Vec<Problem>,
    pub(crate) phrasebook: Phrasebook,
    pub(crate) templates: Templates,
    pub(crate) pictures: Box<dyn Pictures + Send>,
    pub(crate) solver: Arc<Solver>,
}

impl ClassSet {
    /// Reports all of the spec's mistakes at once.
    pub(crate) fn new(
        source: &Arc<Source>,
        pictures: Box<dyn Pictures + Send>,
        setup: &Setup,
    ) -> Result<Self> {
        let Setup { templates, solver, .. } = setup.clone();
        let mut spec = Spec::read(source)?;
        let mut problems = std::mem::take(&mut spec.problems);
        let phrasebook = match &spec.language {
            Some(language) => Phrasebook::new(&templates, Some(&language.0))
                .map_err(|problem| problem.at(&language.place)),
            None => Phrasebook::new(&templates, None),
        };
        // The built-in wording stands in, so that the other mistakes can still be found.
        let phrasebook = noting(phrasebook, &mut problems)
            .map_or_else(|| Phrasebook::new(&Templates::default(), None), Ok)?;

        let group = setup.group.as_deref();
        let class = match &setup.sheets {
            Sheets::Versions(versions) => {
                Class::of_versions(versions.unwrap_or(spec.versions), group)
            }
            Sheets::Roster { pupils, spares } => Class::of_pupils(pupils, *spares, group),
        };
        class.check_size(spec.entries.iter().map(Entry::size).sum())?;
        let (generator, unfit) =
            Generator::new(&spec, setup.seed.as_ref().unwrap_or(&spec.seed), &solver);
        problems.extend(unfit);
        for (entry, solved) in generator.fixed() {
            let expect =
                spec.entries[entry].question().and_then(|question| question.expect.as_ref());
            if let Some(expect) = expect {
                problems.extend(
                    check_expect(expect, solved, &phrasebook)
                        .err()
                        .into_iter()
                        .flat_map(|error| error.problems),
                );
            }
        }
        let lessons = spec.entries.iter().enumerate();
        let lessons: BTreeMap<_, _> = lessons
            .filter_map(|(index, entry)| {
                Some((index, noting(lesson(entry, &solver)?, &mut problems)?))
            })
            .collect();
        problems.extend(spec.prose().into_iter().filter_map(|prose| prose.check(&*pictures).err()));
        let logo = spec.logo.as_ref().map(|logo| {
            markup::picture(&logo.0, "", &*pictures).map_err(|mistake| mistake.at(&logo.place))
        });
        let logo = logo.and_then(|logo| noting(logo, &mut problems));
        Error::check(problems)?;

        class.check_length(least_lines(&spec, &lessons))?;
        let sheets = class.draw(&generator, &solver.progress)?;
        let on_worksheet = lessons.iter().filter(|(index, _)| {
            !matches!(spec.entries[**index].item, Item::Panel(_, Some(Audience::Key)))
        });
        let stated =
            Vec::from_iter(on_worksheet.map(|(&index, lesson)| (index, &lesson.states[..])));
        let warnings = [
            setup.warnings.clone(),
            spec.warnings.clone(),
            draw::warnings(&spec, &sheets, &stated),
        ]
        .concat();
        let title = match &spec.title {
            Some(title) => title.0.clone(),
            None => phrasebook.with(&json!({})).plain("sheet.md#default-title")?,
        };
        drop(generator);
        Ok(Self {
            spec,
            title,
            logo,
            sheets,
            lessons,
            warnings,
            phrasebook,
            templates,
            pictures,
            solver,
        })
    }
}

/// Fewer lines than a sheet can possibly take, counting what a short spec can make very long.
fn least_lines(spec: &Spec, lessons: &BTreeMap<usize, Verified<Lesson>>) -> usize {
    const LETTERS_ON_A_LINE: usize = 150;
    const MOVES_ON_A_LINE: usize = 10;
    let letters: usize = spec.prose().iter().map(|prose| prose.markdown.len()).sum();
    let ruled =
        spec.entries.iter().filter_map(|entry| Some(entry.size() * entry.question()?.lines?));
    let moves = lessons.values().map(|lesson| match &lesson.exhibit {
        Some(Exhibit::Route(steps)) => steps.len(),
        _ => 0,
    });
    letters / LETTERS_ON_A_LINE + ruled.sum::<usize>() + moves.sum::<usize>() / MOVES_ON_A_LINE
}

/// The value, or else `None` with the problem noted.
fn noting<T>(outcome: Outcome<T>, problems: &mut Vec<Problem>) -> Option<T> {
    outcome.map_err(|problem| problems.push(problem)).ok()
}

fn lesson(entry: &Entry, solver: &Solver) -> Option<Outcome<Verified<Lesson>>> {
    let Item::Panel(Panel::Shown(shown), _) = &entry.item else { return None };
    // A panel leaves nothing to chance, so these dice are never rolled.
    let journey = shown.setting.draw(&mut Dice::new(&[]), solver);
    let lesson = journey
        .and_then(|journey| solver.verify(|inquiry| panels::lesson(shown.show, journey, inquiry)));
    Some(lesson.map_err(|problem| problem.at(&entry.place)))
}

fn check_expect(expect: &Node, solved: &Solved, phrasebook: &Phrasebook) -> Result<()> {
    let answer = solved.answer(phrasebook)?.plain();
    let place = |mut problem: Problem| {
        problem
            .hint
            .get_or_insert_with(|| "give `expect` the answer alone, as in `expect: 63`".to_owned());
        problem.at(&expect.place)
    };
    let placed = |error: Error| Error { problems: error.problems.into_iter().map(place).collect() };
    if question::meets(expect, &solved.solution, &solved.journey).map_err(placed)? {
        return Ok(());
    }
    let typed = Vec::from_iter(expect.place.text().split_whitespace()).join(" ");
    let problem =
        Problem::disagreement(format!("`expect` says {typed}, but the answer is {answer}"));
    Err(problem
        .hint("check that the puzzle is the one you meant, and then correct or remove `expect`")
        .at(&expect.place)
        .into())
}
