//! A question as the pupil sees it. Nothing here reads a solution.

use super::pictures::shows_in_full;
use super::shared::Words;
use super::stem::shows_game;
use super::{Composer, prose};
use crate::diagnostic::Outcome;
use crate::document::{
    self, Align, AnswerLine, Block, Figure, QuestionLabel, Table, TableStyle, Text, labelled,
};
use crate::generate::Solved;
use crate::generate::draw::{Choice, DrawnQuestion};
use crate::generate::spec::{Hint, QuestionSpec};
use crate::hanoi::{Count, Journey, Position, Rules};
use crate::input::read::{Prose, Translated};
use crate::locale::{Facts, Scope};
use crate::question::facts::{self, Number};
use crate::question::figure::{Pegs, Size};
use crate::question::{Answer, Caption, Discs, Response};

/// A table of counts runs across the page up to this many discs, and down it beyond.
const MOST_COLUMNS: usize = 8;

/// What is asked, in words and pictures.
pub(super) struct Prompt {
    pub(super) blocks: Vec<Block>,
    pub(super) figures: Vec<Figure>,
}

/// The start of a game, and its goal unless that is a plain tower, with their captions.
pub(super) fn ends(journey: &Journey) -> Vec<(Caption, &Position)> {
    let goal = Some(&journey.goal).filter(|goal| goal.tower_peg().is_none());
    [(Caption::Start, &journey.start)]
        .into_iter()
        .chain(goal.map(|it| (Caption::Goal, it)))
        .collect()
}

impl<'a> Composer<'a> {
    pub(super) fn spec_of(self, drawn: &DrawnQuestion) -> &'a QuestionSpec {
        self.set.spec_of(drawn)
    }

    pub(super) fn marks_of(self, drawn: &DrawnQuestion) -> usize {
        self.set.marks_of(drawn)
    }

    pub(super) fn own_words(
        self,
        prose: &Translated<Prose>,
        solved: &Solved,
    ) -> Outcome<Vec<Block>> {
        prose::blocks(self.own(prose), &solved.given, self.phrasebook, &self.set.pictures)
    }

    fn has_figure(self, drawn: &DrawnQuestion) -> bool {
        let question = self.spec_of(drawn);
        let has_arrows = question.kind.discs == Discs::Towers
            && drawn.solved.journey.variant.rules != Rules::Classic;
        // A program needs the width of the page.
        let is_usual = drawn.solved.ask.program.is_none();
        question.figure.unwrap_or(is_usual && (question.setting.has_discs() || has_arrows))
    }

    /// The positions that are drawn beside it. A part leaves its game to the stem, unless told not to.
    fn pictured(self, drawn: &DrawnQuestion) -> Vec<(Caption, &Position)> {
        let stem = self.stem_of(drawn).filter(|_| self.spec_of(drawn).figure.is_none());
        if !self.has_figure(drawn) || stem.is_some_and(|stem| !stem.has_figure()) {
            return Vec::new();
        }
        let game = if stem.is_some() { Vec::new() } else { ends(&drawn.solved.journey) };
        let asked = drawn.solved.ask.position.as_ref().map(|position| (Caption::Asked, position));
        game.into_iter().chain(asked).collect()
    }

    /// The teacher's own words may rely on a picture, so a position that is too tall to draw in full
    /// is also written out.
    pub(super) fn in_full(self, pictured: &[(Caption, &Position)]) -> Outcome<Vec<Block>> {
        let mut blocks = Vec::new();
        for (name, position) in pictured.iter().filter(|(_, position)| !shows_in_full(position)) {
            let facts = Facts::one("name", name).and("position", facts::position(position));
            blocks.extend(self.blocks(&self.scope(facts), "phrases.md#in-full")?);
        }
        Ok(blocks)
    }

    fn question_scope(self, drawn: &DrawnQuestion) -> Scope<'a> {
        let stem = self.stem_of(drawn).filter(|_| self.spec_of(drawn).figure.is_none());
        let pictured = self.has_figure(drawn)
            && stem.is_none_or(|stem| shows_game(stem, drawn.game()))
            && self.pictured(drawn).iter().all(|(_, position)| shows_in_full(position));
        self.scope(drawn.solved.question_facts().merged(self.response_facts(drawn)))
            .and("pictured", pictured)
            .and("in_part", drawn.label.part.is_some())
            .and("aim_stated", self.is_aim_stated(drawn))
            .and("restated", false)
            .and("listing", self.listing(drawn))
            .and("choices", !drawn.choices.is_empty())
    }

    pub(super) fn prompt(self, drawn: &DrawnQuestion) -> Outcome<Prompt> {
        let (solved, scope) = (&drawn.solved, self.question_scope(drawn));
        let built_in = || self.blocks(&scope, &solved.part("question"));
        let own =
            |text: &Prose| prose::blocks(text, &solved.given, self.phrasebook, &self.set.pictures);
        let mut blocks = match self.spec_of(drawn).text.as_ref().map(|text| self.own(text)) {
            Some(text) => match text.around_question().filter(|_| solved.has_answer()) {
                Some([before, after]) => [own(&before)?, built_in()?, own(&after)?].concat(),
                None => own(text)?,
            },
            None => built_in()?,
        };
        let pictured = self.pictured(drawn);
        if self.spec_of(drawn).rewording().is_some() {
            blocks.splice(0..0, self.first_call(drawn, &scope)?);
            blocks.extend(self.in_full(&pictured)?);
        }
        if drawn.label.part.is_none() {
            blocks.extend(self.own_rules(solved.journey.variant)?);
        }
        if let Some(program) = self.program_to_list(drawn) {
            blocks.extend(self.program(program)?);
        }
        if !solved.ask.game.is_empty() {
            let item = |(number, &way)| {
                let scope = || self.scope(Facts::one("number", number).and("move", way));
                self.shared_words(Words::Move(number, way), || {
                    scope().text("pictures.md#listed-move")
                })
            };
            blocks.push(Block::Columns(
                (1..).zip(&solved.ask.game).map(item).collect::<Outcome<_>>()?,
            ));
        }
        let question = self.spec_of(drawn);
        let figures = match question.kind.discs {
            _ if pictured.is_empty() => Vec::new(),
            Discs::Towers => vec![self.any_tower(&solved.journey, question.figure.is_some())?],
            _ => self.captioned(solved.journey.variant, &pictured, Size::Normal)?,
        };
        Ok(Prompt { blocks, figures })
    }

    pub(super) fn numbered(
        self,
        number: usize,
        drawn: &DrawnQuestion,
        prompt: Prompt,
        body: Vec<Block>,
    ) -> Outcome<Block> {
        let marks = self.marks_of(drawn);
        let label = QuestionLabel { number, ..drawn.label };
        let words = |part| {
            let make = || self.label_scope(label).and("marks", marks).text(part);
            self.shared_words(Words::OfQuestion(part, label, marks), make)
        };
        let (block, number, name): (fn(_) -> _, _, _) = match drawn.label.part {
            Some(_) => (Block::Part, words("parts.md#letter")?.plain(), "parts.md#name"),
            None => (Block::Question, number.to_string(), "sheet.md#question"),
        };
        Ok(block(document::Question {
            origin: self.set.spec.entries[drawn.entry].listed_at,
            number,
            name: words(name)?.plain(),
            marks: if self.set.spec.marks && marks > 0 {
                words("sheet.md#marks")?
            } else {
                Text::default()
            },
            continued: words("sheet.md#continued")?,
            prompt: prompt.blocks,
            figures: prompt.figures,
            body,
        }))
    }

    pub(super) fn hint(self, drawn: &DrawnQuestion) -> Outcome<Option<Block>> {
        let blocks = match &self.spec_of(drawn).hint {
            Hint::None => return Ok(None),
            Hint::BuiltIn => {
                self.blocks(&self.question_scope(drawn), &drawn.solved.part("hint"))?
            }
            Hint::Own(hint) => self.own_words(hint, &drawn.solved)?,
        };
        Ok(Some(Block::SmallPrint(labelled(self.phrase("sheet.md#hint")?, blocks))))
    }

    /// The built-in question, which is the one that was verified, where the teacher's own words
    /// stand in for it.
    pub(super) fn restated(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let solved = &drawn.solved;
        if self.spec_of(drawn).rewording().is_none() || !solved.has_answer() {
            return Ok(Vec::new());
        }
        // As for a choice on a screen, it leaves out how to write the answer.
        let facts = solved.question_facts().merged(self.response_facts(drawn));
        let scope = Self { on_screen: true, ..self }.scope(facts);
        let scope = scope.and("choices", true).and("pictured", false).and("restated", true);
        let blocks = self.blocks(&scope, &solved.part("question"))?;
        Ok(labelled(self.phrase("key.md#restated")?, blocks))
    }

    pub(super) fn question(self, drawn: &DrawnQuestion) -> Outcome<Block> {
        let mut prompt = self.prompt(drawn)?;
        prompt.blocks.extend(self.hint(drawn)?);
        let mut body = self.working_space(drawn)?;
        if drawn.choices.is_empty() {
            body.extend(self.response(drawn)?);
        } else {
            body.push(Block::Paragraph(self.phrase("sheet.md#choose")?));
            body.push(Block::Choices(self.choices(drawn)?));
        }
        self.numbered(drawn.label.number, drawn, prompt, body)
    }

    pub(super) fn choices(self, drawn: &DrawnQuestion) -> Outcome<Vec<document::TickBox>> {
        let pictured =
            |value: &Answer| matches!(value, Answer::Position(position) if shows_in_full(position));
        let as_pictures = drawn.choices.iter().all(|choice| pictured(&choice.value));
        let choice = |choice: &Choice| {
            let (text, figure) = match &choice.value {
                Answer::Position(position) if as_pictures => (
                    Text::default(),
                    Some(self.position(
                        drawn.solved.journey.variant,
                        position,
                        Size::Normal,
                        Text::default(),
                    )?),
                ),
                value => (value.as_option(self.phrasebook)?, None),
            };
            Ok(document::TickBox { letter: self.letter(choice.letter), text, figure })
        };
        drawn.choices.iter().map(choice).collect()
    }

    /// The labelled blanks of a question that has them.
    pub(super) fn blanks(self, drawn: &DrawnQuestion) -> Outcome<Vec<AnswerLine>> {
        let Response::Blanks { labels, wide } = &drawn.solved.ask.response else {
            return Ok(Vec::new());
        };
        let scope = self.question_scope(drawn);
        let blank = |label| {
            let scope = scope.clone().and("blank", label);
            Ok(AnswerLine {
                before: scope.text(&drawn.solved.part("before"))?,
                after: scope.text(&drawn.solved.part("after"))?,
                wide: *wide,
            })
        };
        labels.iter().map(blank).collect()
    }

    fn response(self, drawn: &DrawnQuestion) -> Outcome<Vec<Block>> {
        let journey = &drawn.solved.journey;
        Ok(match &drawn.solved.ask.response {
            Response::Blanks { .. } => {
                self.blanks(drawn)?.into_iter().map(Block::AnswerLine).collect()
            }
            Response::Writing => Vec::new(),
            Response::Diagram(diagram) => self.diagram(diagram)?,
            Response::Drawing => {
                let pegs = Pegs {
                    variant: journey.variant,
                    discs: journey.discs(),
                    position: None,
                    moved: None,
                    size: Size::Large,
                };
                vec![Block::Figures(vec![self.figure(&pegs, Text::default())?])]
            }
            Response::Table { shown, up_to } => vec![self.table_to_fill(shown, *up_to)?],
        })
    }

    fn table_to_fill(self, shown: &[Count], up_to: usize) -> Outcome<Block> {
        let cell = |number: &Count| {
            self.scope(Facts::one("number", Number(number.clone()))).text("values.md#number")
        };
        let (mut discs, mut moves) = (
            vec![self.phrase("sheet.md#discs-heading")?],
            vec![self.phrase("sheet.md#moves-heading")?],
        );
        for row in 0..up_to {
            discs.push(cell(&(row + 1).into())?);
            moves.push(shown.get(row).map(cell).transpose()?.unwrap_or_default());
        }
        let mut rows = if up_to <= MOST_COLUMNS {
            vec![discs, moves]
        } else {
            discs.into_iter().zip(moves).map(|(discs, moves)| vec![discs, moves]).collect()
        };
        let head = rows.remove(0);
        Ok(Block::Table(Table {
            style: TableStyle::FillIn,
            align: vec![Align::Centre; head.len()],
            head,
            rows,
        }))
    }
}
