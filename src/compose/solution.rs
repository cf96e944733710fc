//! One puzzle's answer and worked solution.

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Text};
use crate::generate::draw::{Choice, DrawnQuestion};
use crate::locale::{Facts, Scope};
use crate::question::PupilError;
use crate::question::facts::Number;

impl<'a> Composer<'a> {
    /// Sets a choice's letter before its text.
    pub(super) fn lettered(self, letter: Option<char>, text: Text) -> Outcome<Text> {
        let Some(letter) = letter else { return Ok(text) };
        let letter = self.scope(Facts::one("letter", letter)).text("key.md#letter")?;
        Ok(letter.followed_by("\u{A0}", text))
    }

    fn answer_scope(self, drawn: &DrawnQuestion) -> Scope<'a> {
        self.scope(drawn.solved.answer_facts())
    }

    pub(super) fn answer(self, drawn: &DrawnQuestion) -> Outcome<Text> {
        self.answer_scope(drawn).text(&drawn.solved.part("answer"))
    }

    /// The worked solution, without the answer above it or the small print below.
    pub(super) fn working(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let (question, solved) = (self.spec_of(drawn), &drawn.solved);
        let working = self.set.workings.of(drawn)?;
        let mut blocks = question
            .recipe
            .own_answer()
            .map(|answer| self.own_words(answer, solved))
            .transpose()?
            .unwrap_or_default();
        let scope = self
            .scope(solved.answer_facts().merged(working.facts()))
            .and("shown", working.exhibit.is_some())
            .and("choices", !drawn.choices.is_empty())
            .and("own_question", question.rewording().is_some());
        blocks.extend(match &question.solution {
            Some(solution) => self.own_words(solution, solved)?,
            None => self.blocks(&scope, &solved.part("solution"))?,
        });
        blocks.extend(
            working
                .exhibit
                .as_ref()
                .map(|exhibit| self.exhibit(&solved.journey, exhibit))
                .transpose()?,
        );
        Ok(blocks)
    }

    /// The error that a wrong option reveals.
    pub(super) fn error(self, drawn: &DrawnQuestion, error: PupilError) -> Outcome<Text> {
        self.answer_scope(drawn).text(&format!("errors.md#{error}"))
    }

    pub(super) fn how_checked(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let (journey, question) = (&drawn.solved.journey, self.spec_of(drawn));
        let positions = question
            .kind
            .discs
            .is_one_game()
            .then(|| Number(journey.variant.positions(journey.discs())));
        let scope = self
            .answer_scope(drawn)
            .and("positions", positions)
            .and("own_solution", question.solution.is_some());
        let mut blocks = self.restated(drawn)?;
        blocks.extend(self.blocks(&scope, "key.md#checked")?);
        Ok(blocks)
    }

    /// `options` are the wrong ones to explain. Their letters are given only if `lettered`, as they
    /// differ from sheet to sheet.
    pub(super) fn solution(
        self,
        drawn: &DrawnQuestion,
        options: &[&Choice],
        lettered: bool,
    ) -> Outcome<Vec<Block>> {
        let answer = self.answer(drawn)?;
        let mut blocks =
            vec![Block::Answer(self.lettered(drawn.correct().filter(|_| lettered), answer)?)];
        blocks.extend(self.working(drawn)?);

        let mut items = Vec::new();
        for (choice, error) in options.iter().filter_map(|choice| Some((choice, choice.error?))) {
            let label = self
                .scope(Facts::one("option", choice.value.facts()))
                .text("key.md#wrong-option")?;
            let label = self.lettered(Some(choice.letter).filter(|_| lettered), label)?;
            items.push(vec![Block::Paragraph(label.followed_by(" ", self.error(drawn, error)?))]);
        }
        if !items.is_empty() {
            blocks.extend([
                Block::Paragraph(self.phrase("key.md#wrong-options")?),
                Block::List { first: None, items },
            ]);
        }
        blocks.push(Block::SmallPrint(self.how_checked(drawn)?));
        Ok(blocks)
    }
}
