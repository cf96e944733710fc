//! The things that stand one under another on a page.

use std::sync::Arc;

use super::{Boxes, ItemLabel, Picture, Ruling, Space, Text};
use crate::document::drawing::Drawing;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Block {
    Masthead(Masthead),
    /// Level 1 is a section; the sheet's title stands above that.
    Heading {
        level: u8,
        text: Text,
    },
    Paragraph(Text),
    /// A formula, centred on a line of its own.
    Formula(Text),
    /// Labelled from `first`, or else bulleted.
    List {
        first: Option<ItemLabel>,
        items: Vec<Vec<Block>>,
    },
    Quote(Vec<Block>),
    Code(String),
    Rule,
    Table(Table),
    Picture(Picture),
    /// Figures side by side, in as many rows as they need.
    Figures(Vec<Figure>),
    /// Many short items, read down one column and then the next.
    Columns(Vec<Text>),
    /// A framed box.
    Panel {
        title: Text,
        blocks: Vec<Block>,
    },
    Question(Question),
    /// In a question's body. Its number is a label such as "(a)".
    Part(Question),
    Choices(Vec<TickBox>),
    Space(Space),
    Boxes(Boxes),
    AnswerLine(AnswerLine),
    /// The answer on a key, set to catch the eye.
    Answer(Text),
    /// A hint, or how an answer was checked.
    SmallPrint(Vec<Block>),
    /// The sheet's total, with a blank for the pupil's score: "Total ____ / 12".
    Total(AnswerLine),
    PageBreak,
    /// Shows nothing. What follows is set in one column, and does not count towards the sheet's
    /// limit of pages.
    BackMatter,
    /// Shows nothing. The blocks after it, up to a question or another origin, come from this item
    /// of the spec's list.
    Origin(usize),
    /// Sets of pieces to cut out. They have a leaf of paper to themselves, and do not grow with the
    /// text.
    CutOut {
        title: Text,
        blocks: Vec<Block>,
        sets: Vec<Figure>,
    },
}

/// The blocks, with a label at the start of their first line.
pub(crate) fn labelled(label: Text, mut blocks: Vec<Block>) -> Vec<Block> {
    match blocks.first_mut() {
        Some(Block::Paragraph(text)) => *text = label.followed_by(" ", std::mem::take(text)),
        _ => blocks.insert(0, Block::Paragraph(label)),
    }
    blocks
}

/// A line of a program, with spaces for its tabs and none at its end.
pub(crate) fn with_tabs_expanded(line: &str) -> String {
    const TAB_STOP: usize = 4;
    let mut expanded = String::new();
    for (at, piece) in line.trim_end().split('\t').enumerate() {
        if at > 0 {
            expanded += &" ".repeat(TAB_STOP - expanded.chars().count() % TAB_STOP);
        }
        expanded += piece;
    }
    expanded
}

/// The top of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Masthead {
    /// The teacher's own, above all the rest.
    pub(crate) header: Vec<Block>,
    pub(crate) logo: Option<Picture>,
    pub(crate) title: Text,
    pub(crate) subtitle: Text,
    /// Stands out beside the title: "Answer key", "Version 2". May be empty.
    pub(crate) badge: Text,
    /// Such as the name and the date. The first is the widest.
    pub(crate) fields: Vec<Field>,
}

/// A label and a line, on which the value is printed if it is known.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) label: Text,
    pub(crate) value: Text,
}

/// A numbered question or worked solution. It stays on one page if it can.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    /// Which item of the spec it comes from, so that a click on the page can find it.
    pub(crate) origin: usize,
    /// In the margin: "3".
    pub(crate) number: String,
    /// For bookmarks and headings: "Question 3".
    pub(crate) name: String,
    /// "2 marks". May be empty.
    pub(crate) marks: Text,
    /// Beside its number, where it runs on to another page.
    pub(crate) continued: Text,
    /// What is asked.
    pub(crate) prompt: Vec<Block>,
    /// Beside the prompt where there is room, and otherwise under it.
    pub(crate) figures: Vec<Figure>,
    /// Under both, at full width: room to answer, or the solution.
    pub(crate) body: Vec<Block>,
}

impl Question {
    /// "[2 marks]". May be empty.
    pub(crate) fn bracketed_marks(&self) -> Text {
        if self.marks.is_empty() {
            return Text::default();
        }
        Text::words("[").followed_by("", self.marks.clone()).followed_by("]", Text::default())
    }

    /// Whether all of its body could stand beside its figures, on a full sheet.
    pub(crate) fn has_narrow_body(&self) -> bool {
        self.body.iter().all(|block| match block {
            Block::Choices(options) => options.iter().all(|option| option.figure.is_none()),
            Block::Space(space) => space.ruling == Ruling::Lines,
            _ => matches!(block, Block::Paragraph(_) | Block::AnswerLine(_)),
        })
    }
}

/// One option of a multiple-choice question, with a box to tick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TickBox {
    pub(crate) letter: char,
    /// Empty if the option is a figure.
    pub(crate) text: Text,
    pub(crate) figure: Option<Figure>,
}

impl TickBox {
    /// Whether they go (a), (b), (c), as a word processor's own counter does.
    pub(crate) fn have_latin_letters(options: &[Self]) -> bool {
        options.iter().zip('a'..).all(|(option, letter)| option.letter == letter)
    }
}

/// A blank to write on, with words before and after it, either of which may be empty.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnswerLine {
    pub(crate) before: Text,
    pub(crate) after: Text,
    /// For words or a long number. It depends on the question, never on the answer.
    pub(crate) wide: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Figure {
    pub(crate) drawing: Arc<Drawing>,
    pub(crate) alt: String,
    /// Under the drawing. May be empty.
    pub(crate) caption: Text,
}

/// On a mirrored page, the left is on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableStyle {
    /// To read: horizontal rules only, and no wider than its contents.
    Plain,
    /// To write in: a full grid, with cells large enough for handwriting.
    FillIn,
    /// To mark from: a compact grid across the page. One too wide for that is set in parts, each
    /// of which repeats the first column.
    Marking,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) style: TableStyle,
    /// One a column. The head and every row have as many cells.
    pub(crate) align: Vec<Align>,
    pub(crate) head: Vec<Text>,
    pub(crate) rows: Vec<Vec<Text>>,
}

impl Table {
    /// Whether a column stays with the one before it, where the table is set in parts. In a marking
    /// grid, one aligned right after one aligned left is a box for the score of the answer beside
    /// it, and a second is for the total.
    pub(crate) fn is_tied(&self, column: usize) -> bool {
        use Align::{Left, Right};
        let so_far = self.align.get(..=column).unwrap_or_default();
        self.style == TableStyle::Marking
            && matches!(so_far, [_, .., Left, Right] | [_, .., Left, Right, Right])
    }
}
