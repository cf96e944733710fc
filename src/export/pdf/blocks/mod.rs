//! Setting blocks one under another. Lengths with no unit given are in ems of the text around them.

mod blanks;
mod code;
mod figures;
mod lists;
mod masthead;
mod opening;
mod prose;
mod question;
mod space;
mod table;

use super::flow::{Flow, Tie};
use super::item::{Role, Tag};
use super::text::{Style, Typesetter};
use crate::document::drawing::{Grey, Stroke};
use crate::document::{Align, Block, Fit, Ruling, Space, Text, TextSize, TypeArea};
use crate::export::spacing::{SMALL, Spacing, TALLEST_SHARE};

/// Lighter than text, yet dark enough to survive a photocopier.
const FINE_RULE: Stroke = Stroke { width: 0.5, ink: Grey(90), dash: None };

/// The room that a block has, in points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    left: f32,
    width: f32,
    /// The height that it could take on an empty page.
    height: f32,
    /// The text size.
    em: f32,
    /// How much larger than drawn a figure is shown.
    scale: f32,
    fit: Fit,
    is_large_print: bool,
    /// Kept clear at the right of answer lines.
    marks_width: f32,
    in_question: bool,
    list_depth: usize,
}

impl Area {
    pub(super) fn new(column: TypeArea, size: TextSize, fit: Fit) -> Self {
        Self {
            left: column.left,
            width: column.width,
            height: column.height,
            em: size.points(),
            scale: size.scale() * fit.figures,
            fit,
            is_large_print: size.is_large(),
            marks_width: 0.0,
            in_question: false,
            list_depth: 0,
        }
    }

    pub(super) fn in_footer(page: TypeArea, height: f32, em: f32) -> Self {
        Self { height, em, ..Self::new(page, TextSize::DEFAULT, Fit::STEPS[2]) }
    }

    fn right(self) -> f32 {
        self.left + self.width
    }

    fn inset(self, left: f32, right: f32) -> Self {
        Self { left: self.left + left, width: self.width - left - right, ..self }
    }

    fn can_spare(self, width: f32) -> bool {
        self.spacing().is_roomy(self.width - width)
    }

    fn regular(self) -> Style {
        Style::regular(self.em)
    }

    fn bold(self) -> Style {
        Style::bold(self.em)
    }

    fn spacing(self) -> Spacing {
        Spacing { em: self.em, fit: self.fit }
    }

    fn space(self, ems: f32) -> f32 {
        self.spacing().space(ems)
    }

    fn gap(self, ems: f32) -> f32 {
        self.spacing().gap(ems)
    }

    fn enlarged(self, ratio: f32) -> f32 {
        self.spacing().enlarged(ratio)
    }

    fn tallest_slice(self) -> f32 {
        self.height * TALLEST_SHARE
    }
}

/// Turns blocks into flows.
pub(super) struct Setter<'a, 'fonts> {
    text: &'a mut Typesetter<'fonts>,
}

impl<'a, 'fonts> Setter<'a, 'fonts> {
    pub(super) fn new(text: &'a mut Typesetter<'fonts>) -> Self {
        Self { text }
    }

    pub(super) fn blocks(&mut self, blocks: &[Block], area: Area, parent: &Tag) -> Flow {
        let mut flow = Flow::default();
        let mut above = None;
        let are_blanks = |a: &Block, b: &Block| {
            area.fit.is_close() && matches!((a, b), (Block::AnswerLine(_), Block::AnswerLine(_)))
        };
        for run in blocks.chunk_by(are_blanks) {
            let next = match run {
                [block] => self.block(block, area, parent),
                blanks => self.answer_rows(blanks, area, parent),
            };
            if join(&mut flow, above, &run[0], next, area) {
                above = run.last();
            }
        }
        flow
    }

    /// Adds a block to a flow that ends with `above`, and says whether it had anything to show.
    pub(super) fn extend(
        &mut self,
        flow: &mut Flow,
        above: Option<&Block>,
        block: &Block,
        area: Area,
        parent: &Tag,
    ) -> bool {
        join(flow, above, block, self.block(block, area, parent), area)
    }

    fn block(&mut self, block: &Block, area: Area, parent: &Tag) -> Flow {
        match block {
            Block::Masthead(masthead) => self.masthead(masthead, area, parent),
            Block::Heading { level, text } => self.heading(*level, text, area, parent),
            Block::Paragraph(text) => self.paragraph(text, area.regular(), area, parent),
            Block::Formula(text) => self.centred(text, area.regular(), area, parent),
            Block::List { first, items } => self.list(*first, items, area, parent),
            Block::Quote(blocks) => self.quote(blocks, area, parent),
            Block::Code(code) => self.code(code, area, parent),
            Block::Rule => prose::rule(area),
            Block::Table(table) => self.table(table, area, parent),
            Block::Picture(picture) => figures::picture_block(picture, area, parent),
            Block::Figures(figures) => self.figures(figures, area, parent),
            Block::Columns(entries) => self.columns(entries, area, parent),
            Block::Panel { title, blocks } => self.panel(title, blocks, area, parent),
            Block::Question(question) => self.question(question, area, parent),
            Block::Part(part) => self.part_of_question(part, area, parent),
            Block::Choices(choices) => self.choices(choices, area, parent),
            Block::Space(space) => self.working_space(space, area, parent),
            Block::Boxes(boxes) => self.boxes(*boxes, area, parent),
            Block::AnswerLine(line) => self.answer_line(line, area, parent),
            Block::Answer(text) => self.answer(text, area, parent),
            Block::SmallPrint(blocks) => {
                let em = (area.em * SMALL).max(TextSize::POINTS.start() * SMALL);
                self.blocks(blocks, Area { em, ..area }, parent)
            }
            Block::Total(line) => self.total(line, area, parent),
            // A sheet is cut at its page breaks before its blocks are set.
            Block::PageBreak | Block::BackMatter | Block::Origin(_) => Flow::default(),
            Block::CutOut { title, blocks, sets } => {
                self.cut_out(title, blocks, sets, area, parent)
            }
        }
    }

    fn paragraph(&mut self, text: &Text, style: Style, area: Area, parent: &Tag) -> Flow {
        self.words(text, style, area, &parent.child(Role::Paragraph))
    }

    /// Text that starts at the side from which it is read.
    fn words(&mut self, text: &Text, style: Style, area: Area, tag: &Tag) -> Flow {
        let paragraph = self.text.wrapped(text, style, area.width);
        let is_against = paragraph.right_to_left && !self.text.is_mirrored();
        let align = if is_against { Align::Right } else { Align::Left };
        let mut flow = Flow::lines(&paragraph, area.left, area.width, align, tag);
        let closer = style.size * area.spacing().closer_lines();
        for line in &mut flow.0 {
            line.height -= closer;
            line.items[0].height -= closer;
        }
        flow
    }

    /// Text that is usually short.
    fn label(&mut self, text: &Text, style: Style, align: Align, area: Area, tag: &Tag) -> Flow {
        let paragraph = self.text.fitted(text, style, area.width);
        Flow::lines(&paragraph, area.left, area.width, align, tag)
    }

    fn centred(&mut self, text: &Text, style: Style, area: Area, parent: &Tag) -> Flow {
        self.label(text, style, Align::Centre, area, &parent.child(Role::Paragraph))
    }
}

/// Adds `next`, which is `block` as set, and says whether it had anything to show.
fn join(flow: &mut Flow, above: Option<&Block>, block: &Block, next: Flow, area: Area) -> bool {
    let shows = !next.is_empty();
    let (gap, tie) = above.map_or((0.0, Tie::None), |above| between(above, block));
    flow.append(area.gap(gap), tie, next);
    shows
}

/// The space between two blocks, and how they hold together.
fn between(above: &Block, below: &Block) -> (f32, Tie) {
    let gap = match (above, below) {
        (Block::Heading { .. }, Block::Heading { .. } | Block::Paragraph(_)) => 0.4,
        (Block::Heading { .. }, _) => 0.75,
        (Block::Masthead(_), _) => 1.3,
        (Block::Paragraph(_), Block::List { .. }) => 0.3,
        (Block::AnswerLine(_), Block::AnswerLine(_)) => 0.0,
        _ if is_ruled(below) => 0.0,
        (_, Block::AnswerLine(_)) if is_ruled(above) => 0.2,
        (Block::SmallPrint(_), Block::Boxes(_)) => 0.3,
        _ => clearance(above).max(clearance(below)),
    };
    let tie = match (above, below) {
        (Block::Heading { .. }, _) => Tie::Heading,
        (_, Block::Total(_) | Block::AnswerLine(_) | Block::Boxes(_))
        | (Block::Paragraph(_), Block::Formula(_) | Block::List { .. }) => Tie::Line,
        (_, Block::SmallPrint(_))
        | (Block::Masthead(_), _)
        | (Block::Paragraph(_), Block::Space(_)) => Tie::Loose,
        _ => Tie::None,
    };
    (gap, tie)
}

/// Ruled lines bring their own space above them.
fn is_ruled(block: &Block) -> bool {
    matches!(block, Block::Space(Space { ruling: Ruling::Lines, .. }))
}

/// The space that a block wants on either side.
fn clearance(block: &Block) -> f32 {
    match block {
        Block::Masthead(_) => 2.5,
        Block::Question(_) => 1.8,
        Block::Heading { level: ..=1, .. } => 1.8,
        Block::Heading { .. } | Block::Panel { .. } | Block::Total(_) | Block::Part(_) => 1.1,
        Block::Table(_) | Block::Figures(_) | Block::Picture(_) | Block::Rule => 0.8,
        Block::Answer(_) | Block::Choices(_) | Block::Code(_) | Block::Quote(_) => 0.65,
        Block::Space(_) | Block::Boxes(_) if !is_ruled(block) => 0.8,
        Block::AnswerLine(_) => 0.2,
        _ => 0.5,
    }
}
