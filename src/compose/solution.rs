//! One puzzle's answer and worked solution.

use super::Composer;
use super::legend::{is_ticked, positions};
use super::topics::Earlier;
use crate::diagnostic::Outcome;
use crate::document::{Block, Text};
use crate::generate::draw::{Choice, DrawnQuestion};
use crate::locale::{Facts, Scope, Voice};
use crate::question::facts::Number;
use crate::question::{Exhibit, PupilError, Working};

/// What a solution depends on in the document around it.
#[derive(Clone, Copy)]
pub(super) struct Context<'t> {
    /// Whether options have their letters, which in a class differ from sheet to sheet.
    pub(super) lettered: bool,
    pub(super) with_scheme: bool,
    pub(super) earlier: &'t Earlier,
}

impl<'a> Composer<'a> {
    /// Sets a choice's letter before its text.
    pub(super) fn lettered(self, letter: Option<char>, text: Text) -> Outcome<Text> {
        let Some(letter) = letter else { return Ok(text) };
        let letter = self.scope(Facts::one("letter", self.letter(letter))).text("key.md#letter")?;
        Ok(letter.followed_by("\u{A0}", text))
    }

    fn answer_scope(self, drawn: &DrawnQuestion) -> Scope<'a> {
        self.scope(drawn.solved.answer_facts())
    }

    pub(super) fn answer(self, drawn: &DrawnQuestion) -> Outcome<Text> {
        match self.short_own_answer(drawn)? {
            Some(answer) => Ok(answer),
            None => self.answer_scope(drawn).text(&drawn.solved.part("answer")),
        }
    }

    /// The pictures that stand in for a working's exhibit, if the pupils are young.
    pub(super) fn illustration(self, working: &Working) -> Option<&Exhibit> {
        working.illustration.as_ref().filter(|_| self.phrasebook.voice == Voice::Young)
    }

    /// For a worked solution and its mark scheme.
    pub(super) fn working_scope(
        self,
        drawn: &DrawnQuestion,
        earlier: &Earlier,
    ) -> Outcome<Scope<'a>> {
        let working = self.set.workings.of(drawn)?;
        let illustrated = self.illustration(working).is_some();
        Ok(self
            .scope(drawn.solved.answer_facts().merged(working.facts()))
            .and("shown", illustrated || working.exhibit.is_some())
            .and("illustrated", illustrated)
            .with(Facts::of(earlier))
            .and("choices", !drawn.choices.is_empty())
            .and("own_question", self.spec_of(drawn).rewording().is_some()))
    }

    /// The worked solution, without the answer above it or the small print below.
    pub(super) fn working(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        self.explained(drawn, &self.working_scope(drawn, &Earlier::default())?)
    }

    fn explained(self, drawn: &DrawnQuestion, scope: &Scope) -> Outcome<Vec<Block>> {
        let (question, solved) = (self.spec_of(drawn), &drawn.solved);
        let working = self.set.workings.of(drawn)?;
        // A quiz gives an open question no answer line, so there its answer is always written here.
        let is_given = !self.on_screen && self.short_own_answer(drawn)?.is_some();
        let mut blocks = match question.recipe.own_answer() {
            Some(answer) if !is_given => self.own_words(answer, solved)?,
            _ => Vec::new(),
        };
        blocks.extend(match &question.solution {
            Some(solution) => self.own_words(solution, solved)?,
            None => self.blocks(scope, &solved.part("solution"))?,
        });
        if let Some(exhibit) = self.illustration(working).or(working.exhibit.as_ref()) {
            blocks.extend(self.exhibit(&solved.journey, exhibit)?);
        }
        Ok(blocks)
    }

    /// The error that a wrong option reveals.
    pub(super) fn error(self, drawn: &DrawnQuestion, error: PupilError) -> Outcome<Text> {
        self.answer_scope(drawn).text(&format!("errors.md#{error}"))
    }

    pub(super) fn how_checked(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let question = self.spec_of(drawn);
        let scope = self
            .answer_scope(drawn)
            .and("positions", positions(drawn).map(Number))
            .and("own_solution", question.solution.is_some());
        let mut blocks = self.restated(drawn)?;
        blocks.extend(self.blocks(&scope, "key.md#checked")?);
        if drawn.solved.ask.program.is_some() {
            blocks.extend(self.blocks(&scope, "program.md#checked")?);
        }
        Ok(blocks)
    }

    /// `options` are the wrong ones to explain.
    pub(super) fn solution(
        self,
        drawn: &DrawnQuestion,
        options: &[&Choice],
        Context { lettered, with_scheme, earlier }: Context,
    ) -> Outcome<Vec<Block>> {
        let answer = self.lettered(drawn.correct().filter(|_| lettered), self.answer(drawn)?)?;
        let scope = self.working_scope(drawn, earlier)?;
        let mut blocks = vec![Block::Answer(self.ticked(drawn, answer)?)];
        blocks.extend(self.explained(drawn, &scope)?);

        let mut items = Vec::new();
        for (choice, error) in options.iter().filter_map(|choice| Some((choice, choice.error?))) {
            let label = self
                .scope(Facts::one("option", choice.value.facts()))
                .text(&format!("key.md#wrong-{}", choice.value.option_part()))?;
            let label = self.lettered(Some(choice.letter).filter(|_| lettered), label)?;
            items.push(vec![Block::Paragraph(label.followed_by(" ", self.error(drawn, error)?))]);
        }
        if !items.is_empty() {
            blocks.extend([
                Block::Paragraph(self.phrase("key.md#wrong-options")?),
                Block::List { first: None, items },
            ]);
        }
        let mut notes = if with_scheme { self.scheme(drawn, &scope)? } else { Vec::new() };
        notes.extend(if is_ticked(drawn) {
            self.restated(drawn)?
        } else {
            self.how_checked(drawn)?
        });
        blocks.extend((!notes.is_empty()).then_some(Block::SmallPrint(notes)));
        Ok(blocks)
    }
}
