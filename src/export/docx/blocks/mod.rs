//! Blocks as paragraphs and tables, measured as the PDF's are. Lengths with no unit are in ems.

mod blanks;
mod figures;
mod furniture;
mod lists;
mod prose;
mod question;
mod space;
mod table;

use std::borrow::Cow;

use super::Resources;
use super::flow::Flow;
use super::numbering::Level;
use super::paragraph::Paragraph;
use super::relationships::Relationships;
use super::runs::{RunLook, Runs};
use super::style::{Look, Setting, Style};
use super::table::{Frame, Table};
use crate::document::{Block, Columns, Fit, Inline, Text, TypeArea, is_mostly_right_to_left};
use crate::export::spacing::Spacing;

/// The room that a block has, in points. On a mirrored sheet, its left is on the right.
#[derive(Clone, Copy)]
pub(super) struct Area {
    /// From the left of the page's column, or of the table's cell.
    left: f32,
    width: f32,
    /// Of an empty page.
    height: f32,
    setting: Setting,
    /// For figures and working space, which unlike the styles may differ from sheet to sheet.
    fit: Fit,
    /// The style of an ordinary paragraph.
    prose: Style,
    /// Kept clear at the right of answer lines.
    marks_width: f32,
    list_depth: usize,
}

/// What matters about a block to the next one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Neighbour {
    Masthead,
    Heading,
    Paragraph,
    /// It ends with a rule, and so wants more room under it.
    Framed,
    Question,
    Other,
}

impl Neighbour {
    pub(super) fn of(block: &Block) -> Self {
        match block {
            Block::Masthead(_) => Self::Masthead,
            Block::Heading { .. } => Self::Heading,
            Block::Paragraph(_) => Self::Paragraph,
            Block::Panel { .. } | Block::Table(_) | Block::Code(_) => Self::Framed,
            Block::Question(_) => Self::Question,
            _ => Self::Other,
        }
    }
}

impl Area {
    pub(super) fn new(page: TypeArea, columns: Columns, setting: Setting, fit: Fit) -> Self {
        Self {
            left: 0.0,
            width: page.column_width(columns),
            height: page.height - Self::footer_height(setting),
            setting,
            fit,
            prose: Style::Body,
            marks_width: 0.0,
            list_depth: 0,
        }
    }

    /// Of the built-in footer, with the gap above it.
    pub(super) fn footer_height(setting: Setting) -> f32 {
        Style::Footer.look(setting).line_height() + 11.0
    }

    /// Adds a flow's height to that of a sheet so far, which is in pages.
    pub(super) fn length_after(self, length: f32, flow: &Flow, columns: Columns) -> f32 {
        let share = flow.height() / self.height / if columns == Columns::Two { 2.0 } else { 1.0 };
        // Most short things stay whole.
        let moves_on = share < 0.4 && length.fract() + share > 1.0;
        share + if moves_on { length.ceil() } else { length }
    }

    fn spacing(self) -> Spacing {
        self.setting.spacing()
    }

    fn em(self) -> f32 {
        self.spacing().em
    }

    fn space(self, ems: f32) -> f32 {
        self.spacing().space(ems)
    }

    fn gap(self, ems: f32) -> f32 {
        self.spacing().gap(ems)
    }

    fn look(self, style: Style) -> Look {
        style.look(self.setting)
    }

    fn right(self) -> f32 {
        self.left + self.width
    }

    /// No further in if that would leave too little for words.
    fn indented(self, by: f32) -> Self {
        let by = if self.spacing().is_roomy(self.width - by) { by } else { 0.0 };
        Self { left: self.left + by, width: self.width - by, ..self }
    }

    fn cell(self, width: f32) -> Self {
        Self { left: 0.0, width, marks_width: 0.0, ..self }
    }

    fn in_question(self) -> bool {
        matches!(self.prose, Style::QuestionText | Style::PartText)
    }

    /// Empty, at its left.
    fn paragraph(self, style: Style) -> Paragraph {
        let mut paragraph = Paragraph::new(style, self.setting);
        paragraph.format.left = self.left;
        paragraph
    }

    /// With no rows, at its left.
    fn table(self, frame: Frame, widths: Vec<f32>, gap: f32) -> Table {
        Table {
            before: self.gap(gap),
            room: self.right(),
            ..Table::new(frame, self.left, widths, self.setting)
        }
    }

    /// Adds `next`, which is `block` as written.
    pub(super) fn join(self, flow: &mut Flow, above: Option<Neighbour>, block: &Block, next: Flow) {
        let next = match above {
            Some(Neighbour::Heading) => next.closer(self.gap(0.6)),
            Some(Neighbour::Masthead) => next.closer(self.gap(1.3)).further(self.gap(1.3)),
            Some(Neighbour::Framed) => next.further(self.gap(0.8)),
            Some(Neighbour::Question) => next.further(self.gap(1.5)),
            _ => next,
        };
        let follows_on = matches!(
            block,
            Block::Formula(_)
                | Block::List { .. }
                | Block::Space(_)
                | Block::Figures(_)
                | Block::Table(_)
                | Block::Columns(_)
        );
        match block {
            Block::Total(_) | Block::AnswerLine(_) | Block::Boxes(_) => flow.attach(next),
            _ if follows_on && above == Some(Neighbour::Paragraph) => flow.attach(next),
            _ => flow.append(next),
        }
    }
}

/// Turns blocks into flows, for one part of the file.
pub(super) struct Writer<'a> {
    resources: &'a mut Resources,
    relationships: &'a mut Relationships,
}

impl<'a> Writer<'a> {
    pub(super) fn new(resources: &'a mut Resources, relationships: &'a mut Relationships) -> Self {
        Self { resources, relationships }
    }

    fn blocks(&mut self, blocks: &[Block], area: Area) -> Flow {
        let (mut flow, mut above) = (Flow::default(), None);
        let are_blanks = |a: &Block, b: &Block| {
            area.fit.is_close() && matches!((a, b), (Block::AnswerLine(_), Block::AnswerLine(_)))
        };
        for run in blocks.chunk_by(are_blanks) {
            let next = match run {
                [block] => self.block(block, area),
                blanks => self.answer_rows(blanks, area),
            };
            area.join(&mut flow, above, &run[0], next);
            above = Some(Neighbour::of(&run[0]));
        }
        flow
    }

    pub(super) fn block(&mut self, block: &Block, area: Area) -> Flow {
        match block {
            Block::Masthead(masthead) => self.masthead(masthead, area),
            Block::Heading { level, text } => self.heading(*level, text, area),
            Block::Paragraph(text) => self.optional(text, area.prose, area),
            Block::Formula(text) => self.equation(text, area),
            Block::List { first, items } => self.list(*first, items, area),
            Block::Quote(blocks) => {
                self.blocks(blocks, Area { prose: Style::Quote, ..area.indented(area.em() * 1.2) })
            }
            Block::Code(code) => self.code(code, area),
            Block::Rule => area.paragraph(Style::Rule).into(),
            Block::Table(table) => self.table(table, area),
            Block::Picture(picture) => self.picture_block(picture, area),
            Block::Figures(figures) => self.figures(figures, area),
            Block::Columns(entries) => self.columns(entries, area),
            Block::Panel { title, blocks } => self.panel(title, blocks, area),
            Block::Question(question) => self.question(question, area),
            Block::Part(part) => self.part(part, area),
            Block::Choices(choices) => self.choices(choices, area),
            Block::Space(space) => self.working_space(space, area),
            Block::Boxes(boxes) => self.boxes(*boxes, area),
            Block::AnswerLine(line) => self.answer_line(line, area),
            Block::Answer(text) => self.answer(text, 0.0, area).into(),
            Block::SmallPrint(blocks) => {
                self.blocks(blocks, Area { prose: Style::SmallPrint, ..area })
            }
            Block::Total(line) => self.total(line, area),
            // A sheet is cut at its page breaks before its blocks are written.
            Block::PageBreak | Block::BackMatter | Block::Origin(_) => Flow::default(),
            Block::CutOut { title, blocks, sets } => self.cut_out(title, blocks, sets, area),
        }
    }

    fn runs<'b>(&'b mut self, paragraph: &'b mut Paragraph, area: Area) -> Runs<'b> {
        Runs {
            is_bold: area.look(paragraph.style).is_bold,
            is_right_to_left: paragraph.is_right_to_left,
            isolates: Vec::new(),
            tags: &mut paragraph.runs,
            resources: self.resources,
            relationships: self.relationships,
            setting: area.setting,
        }
    }

    fn width(&self, text: &Text, style: Style, area: Area) -> f32 {
        self.resources.ruler.width(text, &area.look(style))
    }

    fn paragraph(&mut self, text: &Text, style: Style, area: Area) -> Paragraph {
        let mut paragraph = area.paragraph(style);
        let (lines, last) = self.resources.ruler.wrapped(text, &area.look(style), area.width);
        (paragraph.height, paragraph.reach) = (paragraph.height * lines, area.left + last);
        paragraph.is_right_to_left |= style.is_prose() && is_mostly_right_to_left(&text.plain());
        let mut runs = self.runs(&mut paragraph, area);
        runs.text(text, RunLook::default());
        // Word would centre an equation that had the paragraph to itself.
        if matches!(&text.0[..], [Inline::Maths(formula)] if !formula.is_display) {
            runs.words("\u{200B}", RunLook::default());
        }
        paragraph
    }

    /// Nothing, if there is no text.
    fn optional(&mut self, text: &Text, style: Style, area: Area) -> Flow {
        if text.is_empty() { Flow::default() } else { self.paragraph(text, style, area).into() }
    }

    /// Blocks with a label to the left of their first line. `inside` is the room for them.
    fn hung(&mut self, label: Hanger, blocks: &[Block], inside: Area) -> Flow {
        let (text, rest) = match blocks {
            [Block::Paragraph(text), rest @ ..] => (Cow::Borrowed(text), rest),
            // A paragraph has only one style, and the label's comes first.
            [Block::Answer(text) | Block::Heading { text, .. }, rest @ ..] => {
                (Cow::Owned(Text(vec![Inline::Strong(text.clone())])), rest)
            }
            _ => (Cow::default(), blocks),
        };
        let mut first = self.paragraph(&text, label.style, inside);
        (first.number, first.format.hanging) = (Some(label.level), label.gutter);
        first.format.keeps_with_next = text.is_empty() && !rest.is_empty();
        let (mut flow, more) = (Flow::from(first), self.blocks(rest, inside));
        if let Some(next) = rest.first() {
            inside.join(&mut flow, Some(Neighbour::Paragraph), next, more);
        }
        flow
    }
}

/// A label that Word supplies.
#[derive(Clone, Copy)]
struct Hanger {
    style: Style,
    level: Level,
    /// The room for it, in points.
    gutter: f32,
}
