//! The answer key: every answer at a glance, and then each distinct puzzle worked once.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::Composer;
use super::panel::audience;
use super::question::Prompt;
use super::solution::Context;
use super::topics::{Earlier, Topics};
use super::worked_parts::by_game;
use crate::diagnostic::Outcome;
use crate::document::{Block, Draft, PartLetter, Passage, QuestionLabel, TextSize};
use crate::generate::draw::{Choice, DrawnQuestion, DrawnSheet};
use crate::generate::spec::{Audience, Entry, Item, Panel};
use crate::host::threads;
use crate::locale::Facts;

/// How many worked solutions are composed together.
const SOLUTIONS_IN_A_PASSAGE: usize = 16;

/// The sheets that have a puzzle, by its number on them.
pub(super) type Places<'a> = BTreeMap<usize, Vec<&'a DrawnSheet>>;

/// A puzzle, and everywhere that it was set.
pub(super) struct Worked<'a> {
    pub(super) drawn: &'a DrawnQuestion,
    pub(super) by_number: Places<'a>,
    options: Vec<&'a Choice>,
    earlier: Earlier,
}

impl Worked<'_> {
    /// The one that it is printed under.
    fn number(&self) -> usize {
        self.by_number.keys().next().copied().unwrap_or_default()
    }
}

/// A question's number, or a part's label.
#[derive(Serialize)]
#[serde(untagged)]
enum Printed {
    Number(usize),
    Label(String),
}

/// The sheets that have a puzzle under one number.
#[derive(Serialize)]
struct Appearance {
    number: Printed,
    sheets: Vec<String>,
    everyone: bool,
}

fn drop_if_last(passages: &mut Vec<Passage>, index: Option<usize>) {
    if index.is_some_and(|index| index + 1 == passages.len()) {
        passages.pop();
    }
}

/// The spec's sections fall under the key's own heading.
fn demoted(mut blocks: Vec<Block>) -> Vec<Block> {
    for block in &mut blocks {
        if let Block::Heading { level, .. } = block {
            *level = (*level + 1).min(5);
        }
    }
    blocks
}

impl<'a> Composer<'a> {
    pub(crate) fn key(self, sheets: &'a [DrawnSheet]) -> Outcome<Draft<'a>> {
        let only = if let [sheet] = sheets { Some(sheet) } else { None };
        let (scope, size) = (self.sheet_scope(only)?, self.text_size(TextSize::KEY));
        let mut passages = vec![Passage::new(move || self.opening(sheets, only))];
        let sized = Self { size, ..self };
        passages.extend(sized.under_rules(sheets, Audience::Key, None).solutions(sheets, false));
        let sheet = self.sheet(&scope, "key.md", size)?;
        Ok(self.draft(scope.plain("key.md#title")?, vec![(sheet, passages)]))
    }

    /// All that stands before the first worked solution.
    fn opening(self, sheets: &[DrawnSheet], only: Option<&DrawnSheet>) -> Outcome<Vec<Block>> {
        let scope = self.sheet_scope(only)?;
        let mut blocks = vec![self.masthead(scope.text("key.md#badge")?, Vec::new())?];
        if sheets.iter().any(|sheet| !sheet.questions.is_empty()) {
            let (heading, table) = match only {
                Some(sheet) => ("key.md#glance", self.glance(sheet)?),
                None => ("key.md#grid", self.grid(sheets)?),
            };
            blocks.extend([
                self.heading(heading)?,
                Block::Paragraph(scope.text("key.md#code")?),
                table,
            ]);
        }
        for (index, note) in self.opening_notes() {
            blocks.extend(self.panel(index, note)?);
        }
        blocks.push(self.heading("key.md#solutions")?);
        blocks.extend(self.legend(sheets, true)?);
        Ok(blocks)
    }

    /// The notes for the teacher with which the spec starts, each with its index.
    fn opening_notes(self) -> impl Iterator<Item = (usize, &'a Panel)> {
        let note = |entry: &'a Entry| match &entry.item {
            Item::Panel(note @ Panel::Note(_), Some(Audience::Key)) if entry.is_for(None) => {
                Some(note)
            }
            _ => None,
        };
        self.set.spec.entries.iter().map_while(note).enumerate()
    }

    pub(super) fn answers_at_the_end(self, sheet: &'a DrawnSheet) -> Vec<Passage<'a>> {
        let (sheets, rules) = (std::slice::from_ref(sheet), self.automatic_rules(sheet));
        let solutions =
            self.under_rules(sheets, Audience::Worksheet, rules).solutions(sheets, true);
        let opening = move || {
            let heading = [Block::PageBreak, self.heading("key.md#answers")?];
            Ok(heading.into_iter().chain(self.legend(sheets, false)?).collect())
        };
        let opening = (!solutions.is_empty()).then(|| Passage::new(opening));
        opening.into_iter().chain(solutions).collect()
    }

    fn heading(self, part: &str) -> Outcome<Block> {
        Ok(Block::Heading { level: 1, text: self.phrase(part)? })
    }

    /// Each entry's distinct puzzles. In a class, one that two entries draw is worked under the first.
    fn distinct(self, sheets: &'a [DrawnSheet]) -> BTreeMap<usize, Vec<Worked<'a>>> {
        let mut all = Vec::from_iter(sheets.iter().flat_map(|sheet| {
            sheet.questions.iter().map(move |drawn| (sheet, drawn.label.number, drawn))
        }));
        all.sort_by_key(|&(_, number, drawn)| (drawn.entry, number));
        let (mut by_entry, mut seen) = (BTreeMap::<usize, Vec<Worked>>::new(), HashMap::new());
        for (sheet, number, drawn) in all {
            let question = self.spec_of(drawn);
            let own_words =
                Vec::from_iter(question.prose().into_iter().map(|prose| &self.own(prose).markdown));
            // A part is worked under its own stem, whatever else asks the same.
            let stem = drawn.stem.as_ref().map(|game| (drawn.entry, game));
            let apart = ((sheets.len() == 1).then_some(number), stem);
            let &mut (entry, index) = seen
                .entry((drawn.solved.given.encoded(), own_words, self.marks_of(drawn), apart))
                .or_insert_with(|| {
                    let worked = by_entry.entry(drawn.entry).or_default();
                    worked.push(Worked {
                        drawn,
                        by_number: BTreeMap::new(),
                        options: Vec::new(),
                        earlier: Earlier::default(),
                    });
                    (drawn.entry, worked.len() - 1)
                });
            let worked = &mut by_entry.entry(entry).or_default()[index];
            worked.by_number.entry(number).or_default().push(sheet);
            let new_options = Vec::from_iter(
                drawn
                    .choices
                    .iter()
                    .filter(|choice| worked.options.iter().all(|seen| seen.value != choice.value)),
            );
            worked.options.extend(new_options);
        }
        by_entry
    }

    /// In a handout the questions and the pupils' panels are only pages away, and are not repeated.
    fn solutions(self, sheets: &'a [DrawnSheet], handout: bool) -> Vec<Passage<'a>> {
        let (mut distinct, mut passages) = (self.distinct(sheets), Vec::new());
        let mut topics = Topics::default();
        let mut tell_once = |mut worked: Worked<'a>| {
            let label = QuestionLabel { number: worked.number(), ..worked.drawn.label };
            worked.earlier = topics.before(self, worked.drawn, label);
            worked
        };
        // A section's heading is left out if all that is under it is for the pupils.
        let mut last_heading = None;
        let already_shown = if handout { 0 } else { self.opening_notes().count() };
        for (index, entry) in self.set.spec.entries.iter().enumerate().skip(already_shown) {
            match &entry.item {
                Item::Question(_) if entry.continues() => {}
                Item::Question(_) => {
                    let later =
                        self.set.spec.entries[index + 1..].iter().take_while(|it| it.continues());
                    let parts =
                        (index..=index + later.count()).filter_map(|at| distinct.remove(&at));
                    let games = by_game(parts.flatten().collect(), sheets.len());
                    let told =
                        |parts: Vec<_>| Vec::from_iter(parts.into_iter().map(&mut tell_once));
                    let mut left = games.into_iter().map(told);
                    let next = || Vec::from_iter(left.by_ref().take(SOLUTIONS_IN_A_PASSAGE));
                    for some in std::iter::repeat_with(next).take_while(|some| !some.is_empty()) {
                        passages.push(Passage::new(move || {
                            let work =
                                |parts: &Vec<_>| self.worked_question(parts, sheets.len(), handout);
                            threads::map(&some, work).into_iter().collect()
                        }));
                    }
                }
                Item::Panel(panel, only) => {
                    let wanted = audience(panel, *only)
                        .map_or(!handout, |audience| audience == Audience::Key);
                    if wanted
                        && sheets.iter().any(|sheet| entry.is_for(sheet.recipient.group.as_deref()))
                    {
                        if matches!(panel, Panel::Section(_)) {
                            drop_if_last(&mut passages, last_heading);
                            last_heading = Some(passages.len());
                        }
                        passages.push(Passage::new(move || self.panel(index, panel).map(demoted)));
                    }
                }
            }
        }
        drop_if_last(&mut passages, last_heading);
        passages
    }

    /// With `is_placed`, it says which sheets have the puzzle.
    pub(super) fn worked(
        self,
        worked @ Worked { drawn, by_number, options, earlier }: &Worked,
        class_size: usize,
        handout: bool,
        is_placed: bool,
    ) -> Outcome<Block> {
        let number = worked.number();
        let context = Context { lettered: class_size == 1, with_scheme: !handout, earlier };
        let mut body = self.solution(drawn, options, context)?;
        if handout {
            return self.numbered(
                number,
                drawn,
                Prompt { blocks: vec![body.remove(0)], figures: Vec::new() },
                body,
            );
        }
        let mut prompt = self.prompt(drawn)?;
        // The words say all that a picture of a plain tower would.
        if drawn.solved.journey.tower_move().is_some()
            && prompt.figures.len() == 1
            && drawn.solved.ask.position.is_none()
            && self.spec_of(drawn).text.is_none()
        {
            prompt.figures.clear();
        }
        if is_placed {
            let places = self.set_for(by_number, drawn.label.part, class_size)?;
            prompt.blocks.push(Block::SmallPrint(places));
        }
        self.numbered(number, drawn, prompt, body)
    }

    pub(super) fn set_for(
        self,
        places: &Places,
        part: Option<PartLetter>,
        class_size: usize,
    ) -> Outcome<Vec<Block>> {
        let appearance = |(&number, sheets): (&usize, &Vec<&DrawnSheet>)| {
            Ok(Appearance {
                number: match part {
                    Some(_) => Printed::Label(self.label(QuestionLabel { number, part })?),
                    None => Printed::Number(number),
                },
                sheets: sheets.iter().map(|sheet| self.recipient(sheet)).collect::<Outcome<_>>()?,
                everyone: sheets.len() == class_size,
            })
        };
        let places = places.iter().map(appearance).collect::<Outcome<Vec<_>>>()?;
        self.blocks(&self.scope(Facts::one("places", places)), "key.md#set-for")
    }
}
