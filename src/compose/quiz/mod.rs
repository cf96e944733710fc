//! A class set as a quiz: each entry's puzzles as one pool of questions that stand alone.

mod calls;
mod response;
mod route;
mod typing;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use serde::Serialize;

use super::Composer;
use super::question::Prompt;
use crate::diagnostic::{Outcome, Problem, Remedy};
use crate::document::Block;
use crate::document::quiz::{AnswerForm, Pool, Quiz, QuizLanguage, QuizQuestion, System};
use crate::generate::draw::DrawnQuestion;
use crate::hanoi::{Rules, Variant};
use crate::host::threads;
use crate::locale::Facts;
use crate::question::Response;
use crate::question::figure::Diagram;

#[derive(Serialize)]
struct PoolFacts {
    /// The numbers of its first and last questions.
    first: String,
    last: String,
    pick: usize,
    marks: usize,
    variants: usize,
}

/// Noughts in front keep names in order in a list that is sorted by name.
fn padded(number: usize, largest: usize) -> String {
    format!("{number:00$}", largest.to_string().len())
}

impl<'a> Composer<'a> {
    /// `file` is the name of the spec.
    pub(crate) fn quiz(self, file: &str, system: System) -> Outcome<Quiz> {
        let entries = self.different_puzzles();
        if entries.is_empty() {
            return Err(Problem::new("there are no questions to make a quiz of")
                .hint("add a puzzle that is for everyone")
                .remedy(Remedy::Group));
        }
        let pick = |puzzles: &[&DrawnQuestion]| self.spec_of(puzzles[0]).count.0;
        let is_new = |entry: usize| !self.set.spec.entries[entry].continues();
        let numbered = entries.iter().filter(|(entry, _)| is_new(**entry));
        let questions = numbered.map(|(_, puzzles)| pick(puzzles)).sum();
        let (mut pools, mut first, mut last) = (Vec::new(), 0, 0);
        for (&entry, puzzles) in &entries {
            // Every pupil's quiz must be out of the same total, whichever puzzles they draw.
            let marks = puzzles.iter().map(|drawn| self.marks_of(drawn)).max().unwrap_or_default();
            if is_new(entry) {
                (first, last) = (last + 1, last + pick(puzzles));
            }
            let part = puzzles[0].label.part;
            let name = |number| {
                let scope = self.scope(Facts::one("number", padded(number, questions)));
                match part {
                    Some(part) => scope.and("part", part).plain("parts.md#label"),
                    None => Ok(padded(number, questions)),
                }
            };
            let scope = self.scope(Facts::of(&PoolFacts {
                first: name(first)?,
                last: name(last)?,
                pick: pick(puzzles),
                marks,
                variants: puzzles.len(),
            }));
            let item = |(index, drawn): (usize, &&DrawnQuestion)| {
                let scope = scope.clone().and("variant", padded(index + 1, puzzles.len()));
                Self { on_screen: true, ..self }.item(scope.plain("quiz.md#item")?, drawn, system)
            };
            let items = threads::map(puzzles.iter().enumerate(), item);
            let mut groups = self.set.sheets.iter().map(|sheet| sheet.recipient.group.as_deref());
            pools.push(Pool {
                name: scope.plain("quiz.md#pool")?,
                numbers: first..=last,
                part,
                may_stray: !is_new(entry)
                    && puzzles.iter().any(|it| it.game() != puzzles[0].game()),
                marks,
                for_some: !groups.all(|group| self.set.spec.entries[entry].is_for(group)),
                questions: items.into_iter().collect::<Outcome<_>>()?,
            });
        }
        let title = self.set.title.clone();
        let (tag, languages) = (self.language().to_owned(), &self.set.languages);
        // One course may hold the same quiz in several languages.
        let is_usual = tag == languages.of_spec.language.tag;
        let file = if is_usual { file.to_owned() } else { format!("{file}, {tag}") };
        let name =
            self.scope(Facts::one("title", &title).and("file", file)).plain("quiz.md#name")?;
        let codes = self.set.sheets.iter().map(|sheet| sheet.code.clone()).collect();
        let others = languages.all().into_iter().skip(1).map(|it| it.language.tag.clone());
        Ok(Quiz {
            title,
            language: QuizLanguage { tag, direction: self.phrasebook.language.direction },
            other_languages: others.collect(),
            name,
            codes,
            pools,
            cut_short: self.phrase("quiz.md#cut-short")?,
        })
    }

    /// By entry. Other options do not make another puzzle, or a pupil could draw it twice.
    fn different_puzzles(self) -> BTreeMap<usize, Vec<&'a DrawnQuestion>> {
        let (mut entries, mut seen) = (BTreeMap::<_, Vec<_>>::new(), HashSet::new());
        for drawn in self.set.sheets.iter().flat_map(|sheet| &sheet.questions) {
            if seen.insert((drawn.entry, drawn.solved.given.encoded())) {
                entries.entry(drawn.entry).or_default().push(drawn);
            }
        }
        entries
    }

    fn item(self, name: String, drawn: &DrawnQuestion, system: System) -> Outcome<QuizQuestion> {
        // An extra rule goes with the question, where a pupil who skips the box still sees it.
        let usual = Variant { rules: Rules::Classic, ..drawn.solved.journey.variant };
        let prompt = self.prompt(drawn)?;
        let (instruction, response) = self.on_screen_response(drawn, system)?;
        let mut stem = Vec::from_iter(self.shows_rules().then(|| self.rules(usual)).transpose()?);
        if let Some(shared) = self.stem_of(drawn) {
            let Prompt { blocks, figures } = self.stem_prompt(shared, drawn.game())?;
            stem.extend(blocks.into_iter().chain([Block::Figures(figures)]));
        }
        stem.extend(prompt.blocks);
        stem.push(Block::Figures(prompt.figures));
        if let Response::Diagram(Diagram::Tree(tree)) = &drawn.solved.ask.response {
            stem.extend(self.diagram(&Diagram::Tree(tree.clone().with_numbers()))?);
        }
        stem.extend(self.hint(drawn)?);
        stem.push(Block::Paragraph(instruction));
        let is_marked_by_hand = matches!(response, AnswerForm::Essay);
        let scheme = if is_marked_by_hand { self.scheme_alone(drawn)? } else { Vec::new() };
        Ok(QuizQuestion {
            name,
            stem,
            answer_form: response,
            feedback: self.feedback(drawn)?,
            own_feedback: self.own_feedback(drawn)?,
            scheme,
        })
    }

    /// The teacher's answer and solution follow the line that gives the verified answer.
    fn own_feedback(self, drawn: &DrawnQuestion) -> Outcome<Range<usize>> {
        let (question, start) = (self.spec_of(drawn), usize::from(drawn.solved.has_answer()));
        let mut end = start;
        for prose in question.recipe.own_answer().into_iter().chain(&question.solution) {
            end += self.own_words(prose, &drawn.solved)?.len();
        }
        Ok(start..end)
    }

    fn feedback(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let mut blocks = self.working(drawn)?;
        if drawn.solved.has_answer() {
            let answer = self.answer(drawn)?;
            blocks
                .insert(0, Block::Answer(self.phrase("quiz.md#answer")?.followed_by(" ", answer)));
            blocks.push(Block::SmallPrint(self.how_checked(drawn)?));
        }
        Ok(blocks)
    }
}
