//! A spec with every sheet drawn and every answer and working verified: all there is to print.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::diagnostic::Outcome;
use crate::diagnostic::{Error, Problem, Result, Source};
use crate::document::typeface::Typeface;
use crate::document::{Picture, Pictures, markup};
use crate::generate::draw::{self, DrawnQuestion, DrawnSheet, Generator};
use crate::generate::spec::{Audience, Entry, Item, Panel, QuestionSpec, Spec};
use crate::generate::workings::Workings;
use crate::generate::{Languages, Options, Solved, expect, untranslated};
use crate::hanoi::solve::{Solver, Verified};
use crate::host::Host;
use crate::input::read::Translated;
use crate::locale::{Facts, Phrasebook};
use crate::question::Exhibit;
use crate::question::chance::Dice;
use crate::question::judge::{Lexicon, Marker, Standard};
use crate::question::panels::{self, PanelContent};

/// It holds no solver, so nothing that is composed from it can solve anything.
pub(crate) struct ClassSet {
    pub(crate) spec: Spec,
    /// In the key's language.
    pub(crate) title: String,
    pub(crate) logo: Option<Picture>,
    pub(crate) typeface: Option<Typeface>,
    pub(crate) pictures: Pictures,
    pub(crate) sheets: Vec<DrawnSheet>,
    pub(crate) workings: Workings,
    /// The ready-made panels, by their entry's index.
    pub(crate) panels: BTreeMap<usize, Verified<PanelContent>>,
    pub(crate) warnings: Vec<Problem>,
    /// That of the key.
    pub(crate) phrasebook: Phrasebook,
    pub(crate) languages: Languages,
    pub(crate) host: Arc<dyn Host>,
}

impl ClassSet {
    /// Reports all of the spec's mistakes at once.
    pub(crate) fn new(source: &Arc<Source>, options: &Options, solver: &Solver) -> Result<Self> {
        let (templates, host) = (&options.templates, Arc::clone(&solver.host));
        let mut spec = Spec::read(source, templates)?;
        let mut problems = std::mem::take(&mut spec.problems);
        let languages = Languages::new(&spec, options, &mut problems)?;
        problems.extend(untranslated::mistakes(&spec, templates));

        let class = options.class(spec.versions)?;
        class.check_size(spec.entries.iter().map(Entry::size).sum())?;
        let seed = options.seed().unwrap_or_else(|| spec.seed.clone());
        let (generator, unfit) = Generator::new(&spec, &seed, solver);
        problems.extend(unfit);
        let mut doubts = Vec::new();
        for (entry, solved) in generator.fixed() {
            let expect =
                spec.entries[entry].question().and_then(|question| question.expect.as_ref());
            match expect.map(|typed| expect::check(typed, solved, &languages.of_spec)) {
                Some(Ok(doubt)) => doubts.extend(doubt),
                Some(Err(error)) => problems.extend(error.problems),
                None => {}
            }
        }
        let panels = spec.entries.iter().enumerate();
        let panels: BTreeMap<_, _> = panels
            .filter_map(|(index, entry)| {
                Some((index, noting(verified_panel(entry, solver)?, &mut problems)?))
            })
            .collect();
        let pictures = options.pictures(Arc::clone(&host));
        let prose = spec.prose().into_iter().flat_map(Translated::all);
        problems.extend(prose.filter_map(|prose| prose.check(&pictures).err()));
        let logo = spec.logo.as_ref().map(|logo| {
            markup::picture(&logo.0, "", &pictures).map_err(|mistake| mistake.at(&logo.place))
        });
        let logo = logo.and_then(|logo| noting(logo, &mut problems)).map(Picture::into_logo);
        let typeface = spec
            .body_font
            .as_ref()
            .and_then(|font| noting(markup::typeface(&font.0, &font.place, &*host), &mut problems));
        Error::check(problems)?;

        class.check_length(least_lines(&spec, &panels))?;
        let sheets = class.draw(&generator, &*host)?;
        let workings = Workings::new(&spec, &sheets, solver)?;
        let on_worksheet = panels.iter().filter(|(index, _)| {
            !matches!(spec.entries[**index].item, Item::Panel(_, Some(Audience::Key)))
        });
        let stated =
            Vec::from_iter(on_worksheet.map(|(&index, content)| (index, &content.states[..])));
        let phrasebook = languages.usual.clone();
        let paper = spec.paper.unwrap_or(phrasebook.language.paper);
        let of_roster = options.roster.iter().flat_map(|roster| roster.warnings.clone());
        let warnings = of_roster
            .chain(spec.warnings.clone())
            .chain(doubts)
            .chain(super::raw_markup::warnings(&spec, &sheets))
            .chain(draw::warnings(&spec, &sheets, &stated, &languages))
            .chain(untranslated::on_sheets(&spec, &sheets, &languages))
            .chain(
                languages.all().into_iter().filter_map(|words| untranslated::parts(&spec, words)),
            )
            .chain(spec.page.cramped_columns(paper, spec.text_size))
            .chain(workings.warnings())
            .map(Problem::into_warning)
            .collect();
        let title = title(&spec, &languages, &phrasebook)?;
        drop(generator);
        Ok(Self {
            spec,
            title,
            logo,
            typeface,
            pictures,
            sheets,
            workings,
            panels,
            warnings,
            phrasebook,
            languages,
            host,
        })
    }

    pub(crate) fn title_for(&self, reader: &Phrasebook) -> Outcome<String> {
        title(&self.spec, &self.languages, reader)
    }

    pub(crate) fn spec_of(&self, drawn: &DrawnQuestion) -> &QuestionSpec {
        self.spec.entries[drawn.entry].question().expect("only questions are drawn")
    }

    pub(crate) fn marks_of(&self, drawn: &DrawnQuestion) -> usize {
        self.spec_of(drawn).marks.unwrap_or(drawn.usual_marks())
    }

    /// What reads pupils' answers to a puzzle in the key's language.
    pub(crate) fn marker<'a>(&'a self, solved: &'a Solved) -> Marker<'a> {
        solved.marker(Lexicon::of(&self.phrasebook), Standard::Pupil)
    }
}

fn title(spec: &Spec, languages: &Languages, reader: &Phrasebook) -> Outcome<String> {
    match &spec.title {
        Some(title) => Ok(title.pick(&languages.preferred(reader)).0.clone()),
        None => reader.with(Facts::default()).plain("sheet.md#default-title"),
    }
}

/// A lower bound on a sheet's lines. It counts only the things that can make a sheet very long.
fn least_lines(spec: &Spec, panels: &BTreeMap<usize, Verified<PanelContent>>) -> usize {
    const LETTERS_ON_A_LINE: usize = 150;
    const MOVES_ON_A_LINE: usize = 10;
    let letters: usize = spec.prose().iter().map(|prose| prose.first().markdown.len()).sum();
    let ruled =
        spec.entries.iter().filter_map(|entry| Some(entry.size() * entry.question()?.lines?));
    let moves = panels.values().map(|content| match &content.exhibit {
        Some(Exhibit::Route(steps)) => steps.len(),
        _ => 0,
    });
    letters / LETTERS_ON_A_LINE + ruled.sum::<usize>() + moves.sum::<usize>() / MOVES_ON_A_LINE
}

/// The value, or else `None` with the problem noted.
fn noting<T>(outcome: Outcome<T>, problems: &mut Vec<Problem>) -> Option<T> {
    outcome.map_err(|problem| problems.push(problem)).ok()
}

fn verified_panel(entry: &Entry, solver: &Solver) -> Option<Outcome<Verified<PanelContent>>> {
    let Item::Panel(Panel::Shown(shown), _) = &entry.item else { return None };
    // A panel leaves nothing to chance, so these dice are never rolled.
    let journey = shown.setting.draw(&mut Dice::new(&[]), solver);
    let content = journey.and_then(|journey| {
        solver.verify(|inquiry| panels::content(shown.show, shown.base, journey, inquiry))
    });
    Some(content.map_err(|problem| problem.at(&entry.place)))
}
