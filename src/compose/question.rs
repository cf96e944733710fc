//! A question as the pupil sees it. Nothing here reads a solution.

use serde_json::json;

use super::pictures::shows_in_full;
use super::{Composer, prose};
use crate::diagnostic::Outcome;
use crate::document::{self, Align, AnswerLine, Block, Figure, Table, TableStyle, Text};
use crate::generate::Solved;
use crate::generate::draw::{Choice, Dealt};
use crate::generate::spec::{Hint, Question};
use crate::hanoi::{Count, Position, Rules};
use crate::input::read::{Prose, json_number};
use crate::locale::Scope;
use crate::question::figure::{Pegs, Size};
use crate::question::{Discs, Response, Value, facts};

/// A table of counts runs across the page up to this many discs, and down it beyond.
const MOST_COLUMNS: usize = 8;
/// Multiple choice needs less working.
const MOST_LINES_WITH_CHOICES: usize = 2;

/// What is asked, in words and pictures.
pub(super) struct Prompt {
    pub(super) blocks: Vec<Block>,
    pub(super) figures: Vec<Figure>,
}

/// The positions that a question speaks of, with the names of their captions.
fn positions(solved: &Solved) -> Vec<(&'static str, &Position)> {
    let goal = Some(&solved.journey.goal).filter(|goal| goal.tower_peg().is_none());
    let all = [
        ("start", Some(&solved.journey.start)),
        ("goal", goal),
        ("asked", solved.ask.position.as_ref()),
    ];
    all.into_iter().filter_map(|(name, position)| Some((name, position?))).collect()
}

impl<'a> Composer<'a> {
    pub(super) fn entry_of(self, dealt: &Dealt) -> &'a Question {
        self.job.spec.entries[dealt.entry].question().expect("only questions are dealt")
    }

    pub(super) fn marks_of(self, dealt: &Dealt) -> usize {
        let usual = if dealt.choices.is_empty() { dealt.solved.ask.marks } else { 1 };
        self.entry_of(dealt).marks.unwrap_or(usual)
    }

    pub(super) fn own_words(self, prose: &Prose, solved: &Solved) -> Outcome<Vec<Block>> {
        prose::blocks(prose, &solved.given, &self.job.wording.language, &*self.job.pictures)
    }

    fn is_drawn(self, dealt: &Dealt) -> bool {
        let question = self.entry_of(dealt);
        let has_arrows = question.kind.discs == Discs::Towers
            && dealt.solved.journey.board.rules != Rules::Classic;
        question.figure.unwrap_or(question.setting.has_discs() || has_arrows)
    }

    fn question_scope(self, dealt: &Dealt) -> Scope<'a> {
        let pictured = self.is_drawn(dealt)
            && positions(&dealt.solved).iter().all(|(_, position)| shows_in_full(position));
        self.words(&dealt.solved.question_facts())
            .and("pictured", pictured)
            .and("choices", !dealt.choices.is_empty())
    }

    pub(super) fn prompt(self, dealt: &Dealt) -> Outcome<Prompt> {
        let (solved, scope) = (&dealt.solved, self.question_scope(dealt));
        let mut blocks = match &self.entry_of(dealt).text {
            Some(text) => self.own_words(text, solved)?,
            None => self.blocks(&scope, &solved.part("question"))?,
        };
        // The teacher's own words may lean on a picture that has had to leave discs out.
        if self.entry_of(dealt).text.is_some() && self.is_drawn(dealt) {
            for (name, position) in
                positions(solved).into_iter().filter(|(_, position)| !shows_in_full(position))
            {
                let scope =
                    self.words(&json!({ "name": name, "position": facts::position(position) }));
                blocks.extend(self.blocks(&scope, "phrases.md#in-full")?);
            }
        }
        blocks.extend(self.own_rules(solved.journey.board)?);
        if !solved.ask.game.is_empty() {
            let item = |(number, way)| {
                self.words(&json!({ "number": number, "move": way }))
                    .text("pictures.md#listed-move")
            };
            blocks.push(Block::Columns(
                (1..).zip(&solved.ask.game).map(item).collect::<Outcome<_>>()?,
            ));
        }
        let drawn = if self.is_drawn(dealt) { positions(solved) } else { Vec::new() };
        Ok(Prompt { blocks, figures: self.captioned(solved.journey.board, &drawn, Size::Normal)? })
    }

    pub(super) fn numbered(
        self,
        number: usize,
        dealt: &Dealt,
        prompt: Prompt,
        body: Vec<Block>,
    ) -> Outcome<Block> {
        let marks = self.marks_of(dealt);
        let scope = self.words(&json!({ "number": number, "marks": marks }));
        Ok(Block::Question(document::Question {
            number: number.to_string(),
            name: scope.plain("sheet.md#question")?,
            marks: if self.job.spec.marks && marks > 0 {
                scope.text("sheet.md#marks")?
            } else {
                Text::default()
            },
            prompt: prompt.blocks,
            figures: prompt.figures,
            body,
        }))
    }

    pub(super) fn hint(self, dealt: &Dealt) -> Outcome<Option<Block>> {
        let mut blocks = match &self.entry_of(dealt).hint {
            Hint::None => return Ok(None),
            Hint::BuiltIn => {
                self.blocks(&self.question_scope(dealt), &dealt.solved.part("hint"))?
            }
            Hint::Own(hint) => self.own_words(hint, &dealt.solved)?,
        };
        let label = self.phrase("sheet.md#hint")?;
        match blocks.first_mut() {
            Some(Block::Paragraph(text)) => *text = label.followed_by(" ", std::mem::take(text)),
            _ => blocks.insert(0, Block::Paragraph(label)),
        }
        Ok(Some(Block::SmallPrint(blocks)))
    }

    pub(super) fn question(self, number: usize, dealt: &Dealt) -> Outcome<Block> {
        let mut prompt = self.prompt(dealt)?;
        prompt.blocks.extend(self.hint(dealt)?);
        let usual_lines = dealt.solved.ask.lines.min(if dealt.choices.is_empty() {
            usize::MAX
        } else {
            MOST_LINES_WITH_CHOICES
        });
        let lines = self.entry_of(dealt).lines.unwrap_or(usual_lines);
        let mut body = Vec::from_iter((lines > 0).then_some(Block::Lines(lines)));
        if dealt.choices.is_empty() {
            body.extend(self.response(dealt)?);
        } else {
            body.push(Block::Paragraph(self.phrase("sheet.md#choose")?));
            body.push(Block::Choices(self.choices(dealt)?));
        }
        self.numbered(number, dealt, prompt, body)
    }

    pub(super) fn choices(self, dealt: &Dealt) -> Outcome<Vec<document::Choice>> {
        let drawn =
            |value: &Value| matches!(value, Value::Position(position) if shows_in_full(position));
        let as_pictures = dealt.choices.iter().all(|choice| drawn(&choice.value));
        let choice = |choice: &Choice| {
            let (text, figure) = match &choice.value {
                Value::Position(position) if as_pictures => (
                    Text::default(),
                    Some(self.position(
                        dealt.solved.journey.board,
                        position,
                        Size::Normal,
                        Text::default(),
                    )?),
                ),
                value => (value.as_option(&self.job.wording)?, None),
            };
            Ok(document::Choice { letter: choice.letter, text, figure })
        };
        dealt.choices.iter().map(choice).collect()
    }

    /// The labelled blanks of a question that has them.
    pub(super) fn blanks(self, dealt: &Dealt) -> Outcome<Vec<AnswerLine>> {
        let Response::Blanks { labels, wide } = &dealt.solved.ask.response else {
            return Ok(Vec::new());
        };
        let scope = self.question_scope(dealt);
        let blank = |label| {
            let scope = scope.clone().and("blank", label);
            Ok(AnswerLine {
                before: scope.text(&dealt.solved.part("before"))?,
                after: scope.text(&dealt.solved.part("after"))?,
                wide: *wide,
            })
        };
        labels.iter().map(blank).collect()
    }

    fn response(self, dealt: &Dealt) -> Outcome<Vec<Block>> {
        let journey = &dealt.solved.journey;
        Ok(match &dealt.solved.ask.response {
            Response::Blanks { .. } => {
                self.blanks(dealt)?.into_iter().map(Block::AnswerLine).collect()
            }
            Response::Writing => Vec::new(),
            Response::Drawing => {
                let pegs = Pegs {
                    board: journey.board,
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
            self.words(&json!({ "number": json_number(number) })).text("values.md#number")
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
