//! What stands above a question's parts: their game, in words and in a picture.

use super::pictures::shows_in_full;
use super::question::{Prompt, ends};
use super::{Composer, prose};
use crate::diagnostic::Outcome;
use crate::document::{self, Block, QuestionLabel, Text, labelled};
use crate::generate::draw::DrawnQuestion;
use crate::generate::spec::{Entry, Stem};
use crate::hanoi::Journey;
use crate::input::read::Prose;
use crate::locale::{Facts, Scope};
use crate::question::facts;
use crate::question::figure::Size;

/// Whether the stem's picture tells exactly where the discs are.
pub(super) fn shows_game(stem: &Stem, game: &Journey) -> bool {
    stem.has_figure() && ends(game).iter().all(|(_, position)| shows_in_full(position))
}

impl<'a> Composer<'a> {
    pub(super) fn stem_of(self, drawn: &DrawnQuestion) -> Option<&'a Stem> {
        self.set.spec.entries[drawn.entry].part.as_ref().map(|part| &*part.stem)
    }

    pub(super) fn label_scope(self, label: QuestionLabel) -> Scope<'a> {
        self.scope(Facts::one("number", label.number).and("part", label.part))
    }

    /// "2" or "2(a)".
    pub(super) fn label(self, label: QuestionLabel) -> Outcome<String> {
        match label.part {
            Some(_) => self.label_scope(label).plain("parts.md#label"),
            None => Ok(label.number.to_string()),
        }
    }

    /// Whether a part may take the stem's goal and perfect play as read. The teacher's own stem may
    /// give neither, and after a game with a mistake a pupil could think that one was meant.
    pub(super) fn is_aim_stated(self, drawn: &DrawnQuestion) -> bool {
        let Some((stem, letter)) = self.stem_of(drawn).zip(drawn.label.part) else { return false };
        let earlier = &self.set.spec.entries[drawn.entry - letter.index()..drawn.entry];
        let lists_a_game = |entry: &Entry| {
            entry.question().is_some_and(|it| it.kind.keys.iter().any(|key| key.name() == "game"))
        };
        stem.rewording().is_none() && (self.on_screen || !earlier.iter().any(lists_a_game))
    }

    fn built_in_stem(self, stem: &Stem, game: &Journey, pictured: bool) -> Outcome<Vec<Block>> {
        let part = if stem.setting.has_discs() { "parts.md#stem" } else { "parts.md#towers" };
        self.blocks(&self.scope(facts::journey(game)).and("pictured", pictured), part)
    }

    pub(super) fn stem_prompt(self, stem: &Stem, game: &Journey) -> Outcome<Prompt> {
        let built_in = || self.built_in_stem(stem, game, shows_game(stem, game));
        let own = |text: &Prose| {
            prose::blocks(text, &stem.setting.given(game), self.phrasebook, &self.set.pictures)
        };
        let mut blocks = match stem.text.as_ref().map(|text| self.own(text)) {
            Some(text) => match text.around_question() {
                Some([before, after]) => [own(&before)?, built_in()?, own(&after)?].concat(),
                None => own(text)?,
            },
            None => built_in()?,
        };
        let pictured = if stem.has_figure() { ends(game) } else { Vec::new() };
        if stem.rewording().is_some() {
            blocks.extend(self.in_full(&pictured)?);
        }
        blocks.extend(self.own_rules(game.variant)?);
        let figures = if stem.has_figure() && !stem.setting.has_discs() {
            vec![self.any_tower(game, stem.figure.is_some())?]
        } else {
            self.captioned(game.variant, &pictured, Size::Normal)?
        };
        Ok(Prompt { blocks, figures })
    }

    /// The built-in stem, whose game was the one solved, where the teacher's words stand in for it.
    pub(super) fn restated_stem(self, stem: &Stem, game: &Journey) -> Outcome<Vec<Block>> {
        // With no number of discs there is no one game, and each part says what it solved.
        if stem.rewording().is_none() || !stem.setting.has_discs() {
            return Ok(Vec::new());
        }
        Ok(labelled(self.phrase("parts.md#restated")?, self.built_in_stem(stem, game, false)?))
    }

    /// A question whose marks are all in its parts. `first` is the first of them.
    pub(super) fn with_parts(
        self,
        number: usize,
        first: &DrawnQuestion,
        prompt: Prompt,
        parts: Vec<Block>,
    ) -> Outcome<Block> {
        let scope = self.scope(Facts::one("number", number));
        Ok(Block::Question(document::Question {
            origin: self.set.spec.entries[first.entry].listed_at,
            number: number.to_string(),
            name: scope.plain("sheet.md#question")?,
            marks: Text::default(),
            continued: scope.text("sheet.md#continued")?,
            prompt: prompt.blocks,
            figures: prompt.figures,
            body: parts,
        }))
    }

    /// All that stands under one number on a worksheet.
    pub(super) fn whole_question(self, parts: &[DrawnQuestion]) -> Outcome<Block> {
        let first = &parts[0];
        let Some(stem) = self.stem_of(first) else { return self.question(first) };
        let parts = parts.iter().map(|part| self.question(part)).collect::<Outcome<_>>()?;
        self.with_parts(first.label.number, first, self.stem_prompt(stem, first.game())?, parts)
    }
}
