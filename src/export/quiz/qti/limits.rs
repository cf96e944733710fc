//! Keeping a question within the lengths that Canvas allows.

use crate::document::quiz::QuizQuestion;
use crate::document::{Block, Inline, Table, Text};
use crate::export::quiz::html::{Finish, QuizHtml};

/// In characters of HTML. Canvas puts an error in place of a longer text.
pub(crate) const LONGEST_TEXT: usize = 16 << 10;
/// Canvas imports and shows longer feedback, but then cannot save any edit to the question.
pub(crate) const LONGEST_FEEDBACK: usize = 5 << 10;
/// What Canvas's own address and attributes may add to an image.
const IMAGE_GROWTH: usize = 160;
/// A row of more figures is a route, move by move, and its captions name the moves.
const MOST_POSITIONS: usize = 4;

/// What the teacher must be told of a question's length.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Excess {
    /// Its text is too long, mostly for what it asks.
    Wording,
    /// Its text is too long, mostly for the number of its boxes.
    Boxes,
    /// The teacher's own part of its feedback is too long.
    OwnFeedback,
    /// The end of its worked solution is left out.
    CutShort,
}

/// A generous guess at the length of some HTML once Canvas and its editor have rewritten it. They
/// put spaces into styles and line breaks after tags, and write many characters as entities.
fn stored_length(html: &str) -> usize {
    let length = |character| match character {
        '\u{A0}'..='\u{3FF}' | '\u{2000}'..='\u{27FF}' => "&hellip;".len(),
        ':' | ';' | '/' => 2,
        _ => 1,
    };
    html.chars().map(length).sum::<usize>() + html.matches("<img").count() * IMAGE_GROWTH
}

/// Blocks, and how to write them.
pub(super) struct Fitted {
    pub(super) blocks: Vec<Block>,
    pub(super) finish: Finish,
    pub(super) excess: Option<Excess>,
}

impl Fitted {
    fn full(blocks: &[Block]) -> Self {
        Self { blocks: blocks.to_vec(), finish: Finish::Full, excess: None }
    }

    /// Short items become the lines of one paragraph.
    fn lean(blocks: &[Block]) -> Self {
        let as_lines = |block: &Block| match block {
            Block::Columns(items) => {
                let lines = Vec::from_iter(items.iter().map(|item| &item.0[..]));
                Block::Paragraph(Text(lines.join(&Inline::LineBreak)))
            }
            other => other.clone(),
        };
        Self { blocks: blocks.iter().map(as_lines).collect(), finish: Finish::Lean, excess: None }
    }

    fn length(&self, writer: &QuizHtml) -> usize {
        stored_length(&writer.trial(self.finish).blocks(&self.blocks))
    }
}

/// A question's stem, under which `form` writes its boxes. Nothing of either can be left out.
pub(super) fn stem(
    stem: &[Block],
    writer: &QuizHtml,
    form: impl Fn(&mut QuizHtml) -> String,
) -> Fitted {
    let form = |finish| stored_length(&form(&mut writer.trial(finish)));
    let full = Fitted::full(stem);
    if full.length(writer) + form(Finish::Full) <= LONGEST_TEXT {
        return full;
    }
    let lean = Fitted::lean(stem);
    let (wording, boxes) = (lean.length(writer), form(Finish::Lean));
    let cause = if boxes > wording { Excess::Boxes } else { Excess::Wording };
    Fitted { excess: (wording + boxes > LONGEST_TEXT).then_some(cause), ..lean }
}

/// It gives up its styles, its small print, the pictures of a route, and at last its end, where
/// `cut_short` then stands.
pub(super) fn feedback(question: &QuizQuestion, cut_short: &Text, writer: &QuizHtml) -> Fitted {
    let fits = |feedback: &Fitted| feedback.length(writer) <= LONGEST_FEEDBACK;
    let (all, own) = (&question.feedback[..], question.own_feedback.clone());
    let full = Fitted::full(all);
    if fits(&full) {
        return full;
    }
    let main = match all {
        [main @ .., Block::SmallPrint(_)] if main.len() >= own.end => main,
        _ => all,
    };
    let unpictured = Vec::from_iter(main.iter().map(without_frames));
    if let Some(whole) = [all, main, &unpictured].map(Fitted::lean).into_iter().find(fits) {
        return whole;
    }

    let ending = [Block::Paragraph(cut_short.clone())];
    let ended = |blocks: &[Block]| Fitted::lean(&[blocks, &ending].concat());
    // Canvas lists the right answers itself, so even the line that gives them may go.
    let openings = [&all[..own.end], &all[own.clone()]];
    let Some(opening) = openings.into_iter().find(|blocks| fits(&ended(blocks))) else {
        return Fitted { excess: Some(Excess::OwnFeedback), ..full };
    };
    let mut kept = opening.to_vec();
    for block in &unpictured[own.end..] {
        let has_room = |count| fits(&ended(&[&kept[..], &[start_of(block, count)]].concat()));
        let counts = Vec::from_iter(1..=pieces(block));
        let count = counts.partition_point(|&count| has_room(count));
        kept.extend((count > 0).then(|| start_of(block, count)));
        if count < counts.len() {
            break;
        }
    }
    Fitted { excess: Some(Excess::CutShort), ..ended(&kept) }
}

fn without_frames(block: &Block) -> Block {
    match block {
        Block::Figures(frames) if frames.len() > MOST_POSITIONS => {
            // The first is the start, before any move.
            Block::Columns(frames[1..].iter().map(|frame| frame.caption.clone()).collect())
        }
        other => other.clone(),
    }
}

/// How many places there are at which a block could end.
fn pieces(block: &Block) -> usize {
    match block {
        Block::Table(table) => table.rows.len(),
        Block::Columns(items) => items.len(),
        Block::List { items, .. } => items.len(),
        _ => 1,
    }
}

fn start_of(block: &Block, pieces: usize) -> Block {
    match block {
        Block::Table(table) => {
            Block::Table(Table { rows: table.rows[..pieces].to_vec(), ..table.clone() })
        }
        Block::Columns(items) => Block::Columns(items[..pieces].to_vec()),
        Block::List { first, items } => {
            Block::List { first: *first, items: items[..pieces].to_vec() }
        }
        other => other.clone(),
    }
}
