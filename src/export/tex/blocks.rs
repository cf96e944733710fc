//! Blocks one under another: prose, lists and frames.

use super::measure::line_breaks;
use super::source::{ems, environment, item, paragraphs, wrapped};
use super::writer::{NARROWEST, TexWriter};
use crate::document::{Block, Counter, ItemLabel, Punctuation, Text};
use crate::export::spacing::rows_of_entries;

/// LaTeX nests lists six deep, and a question and its parts are two of them.
const DEEPEST: usize = 4;
/// What a frame takes from the width.
const FRAME: f32 = 2.0;
const MOST_COLUMNS: usize = 10;

impl TexWriter<'_> {
    pub(super) fn blocks(self, blocks: &[Block]) -> String {
        let mut tex = String::new();
        let are_parts = |a: &Block, b: &Block| matches!((a, b), (Block::Part(_), Block::Part(_)));
        for run in blocks.chunk_by(are_parts) {
            let next = if matches!(run[0], Block::Part(_)) {
                self.parts(run)
            } else {
                self.block(&run[0])
            };
            if !tex.is_empty() && !next.is_empty() {
                tex += if is_display(&next) { "\n" } else { "\n\n" };
            }
            tex += &next;
        }
        tex
    }

    pub(super) fn block(self, block: &Block) -> String {
        match block {
            Block::Masthead(masthead) => self.masthead(masthead),
            Block::Heading { level, text } => self.heading(*level, text),
            Block::Paragraph(text) => self.paragraph(text),
            Block::Formula(text) => self.display(text),
            Block::List { first, items } => self.list(*first, items),
            Block::Quote(blocks) if !self.can_nest(2.4) => self.blocks(blocks),
            Block::Quote(blocks) if self.inset(1.1).height_of(blocks) < self.height * 0.2 => {
                environment(
                    "barred",
                    "",
                    &Self { is_framed: true, ..self.nested(1.1).boxed() }.blocks(blocks),
                )
            }
            Block::Quote(blocks) => environment("quote", "", &self.nested(2.4).under_label(blocks)),
            Block::Code(code) => self.code(code),
            Block::Rule => r"\separator".to_owned(),
            Block::Table(table) => self.table(table),
            Block::Picture(picture) => self.picture(picture),
            Block::Figures(figures) => self.figures(figures),
            Block::Columns(entries) => self.columns(entries),
            Block::Panel { title, blocks } => self.panel(title, blocks),
            Block::Question(question) => environment("questions", "", &self.question(question)),
            Block::Part(_) => self.parts(std::slice::from_ref(block)),
            Block::Choices(choices) => self.choices(choices),
            Block::Space(space) => self.working_space(space),
            Block::Boxes(boxes) => self.boxes(*boxes),
            Block::AnswerLine(line) => self.answer_line(line),
            Block::Answer(text) => self.answer(text),
            Block::SmallPrint(blocks) => {
                environment("smallprint", "", &self.small().blocks(blocks))
            }
            Block::Total(line) => self.total(line, None),
            // Only a sheet has these, and `Place` acts on them.
            Block::PageBreak | Block::BackMatter | Block::Origin(_) => String::new(),
            Block::CutOut { title, blocks, sets } => {
                let above =
                    [&[Block::Heading { level: 1, text: title.clone() }], &blocks[..]].concat();
                paragraphs([self.blocks(&above), self.cut_outs(&above, sets)])
            }
        }
    }

    /// After an item's label, which waits for a line of text.
    pub(super) fn under_label(self, blocks: &[Block]) -> String {
        with_first_line(self.blocks(blocks))
    }

    pub(super) fn can_nest(self, indent: f32) -> bool {
        self.depth < DEEPEST && self.width - indent >= NARROWEST
    }

    fn nested(self, indent: f32) -> Self {
        Self { depth: self.depth + 1, ..self.inset(indent) }
    }

    fn heading(self, level: u8, text: &Text) -> String {
        let (command, size, ratio) = match level {
            ..=1 => ("section", r"\Large", 1.32),
            2 => ("subsection", r"\large", 1.12),
            _ => ("subsubsection", r"\normalsize", 1.0),
        };
        let text = self.enlarged(ratio).bold().paragraph(text);
        // LaTeX's own headings do not work inside a list.
        match self.in_question || self.depth > 0 {
            true => format!(r"{{{size}\bfseries {text}\par}}\nopagebreak"),
            false => format!("\\{command}*{{{text}}}"),
        }
    }

    fn list(self, first: Option<ItemLabel>, items: &[Vec<Block>]) -> String {
        let label = |at: usize| first.map_or("•".to_owned(), |first| first.after(at).to_string());
        let widths = (0..items.len()).map(|at| (self.words_width(&label(at), false), at));
        let Some((width, widest)) = widths.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return String::new();
        };
        let indent = width + 0.8;
        if !self.can_nest(indent) {
            let flat = |(at, blocks): (usize, &Vec<Block>)| {
                format!("{} {}", self.words(&label(at), false), self.blocks(blocks))
            };
            return paragraphs(items.iter().enumerate().map(flat));
        }
        let counted = first.and_then(|first| counter(first, items.len()));
        let one = |(at, blocks): (usize, &Vec<Block>)| {
            let own = if first.is_some() && counted.is_none() {
                format!("[{}]", label(at))
            } else {
                String::new()
            };
            item(&format!(r"\item{own}"), &self.nested(indent).under_label(blocks))
        };
        let body = Vec::from_iter(items.iter().enumerate().map(one)).join("\n");
        let Some(first) = first else { return environment("itemize", "", &body) };
        let options = match counted {
            Some(options) if items.len() == 1 && first.number == 1 => options,
            Some(options) => {
                let widest = first.after(widest).to_string();
                format!("{options},widest={}", widest.trim_matches(['(', ')', '.']))
            }
            None => format!("labelwidth={},leftmargin=!", ems(indent - 0.5)),
        };
        environment("enumerate", &format!("[{options}]"), &body)
    }

    /// In a frame, unless that would cramp it or keep it from running over a page.
    pub(super) fn framed(self, height: f32, body: impl FnOnce(Self) -> String) -> String {
        let is_long = height > self.height * 0.55;
        if self.width - FRAME < NARROWEST || (is_long && self.is_framed) {
            return body(self);
        }
        let inside =
            Self { is_framed: true, height: self.height - 2.0, ..self.inset(FRAME).boxed() };
        environment("panel", if is_long { "[breakable]" } else { "" }, &body(inside))
    }

    fn panel(self, title: &Text, blocks: &[Block]) -> String {
        let height = self.bold().text_height(title) + self.inset(FRAME).height_of(blocks);
        self.framed(height, |inside| {
            let title = match inside.bold().paragraph(title) {
                title if title.is_empty() => title,
                title => format!(r"\textbf{{{title}}}\nopagebreak"),
            };
            paragraphs([title, inside.blocks(blocks)])
        })
    }

    /// Whether an answer fits on one line, in a frame no wider than it needs.
    pub(super) fn is_short_answer(self, text: &Text) -> bool {
        self.bold().text_width(text) + FRAME <= self.width && line_breaks(text) == 0
    }

    fn answer(self, text: &Text) -> String {
        if self.is_short_answer(text) {
            return format!(r"\keyanswer{{{}}}", wrapped(&self.bold().text(text)));
        }
        let height = self.inset(FRAME).bold().text_height(text);
        self.framed(height, |inside| format!(r"\textbf{{{}}}", inside.bold().paragraph(text)))
    }

    pub(super) fn columns_for(self, entries: &[Text]) -> usize {
        let widest = entries.iter().map(|entry| self.text_width(entry)).fold(1.0, f32::max);
        let fit = (((self.width + 1.0) / (widest + 1.5)) as usize).clamp(1, MOST_COLUMNS);
        entries.len().div_ceil(rows_of_entries(entries.len(), fit, self.fit)).max(1)
    }

    /// Columns inside a box cannot run over a page, so there they come in lengths.
    fn columns(self, entries: &[Text]) -> String {
        let across = self.columns_for(entries);
        let lines = |entries: &[Text]| {
            Vec::from_iter(entries.iter().map(|it| wrapped(&self.text(it)))).join("\\par\n")
        };
        if across == 1 {
            return format!("{{\\parskip=0pt\n{}\\par}}", lines(entries));
        }
        let rows = if self.is_boxed {
            ((self.height * 0.25 / self.leading()) as usize).max(2)
        } else {
            entries.len()
        };
        let length = |entries| environment("entries", &format!("{{{across}}}"), &lines(entries));
        paragraphs(entries.chunks(rows * across).map(length))
    }
}

/// A display belongs to the paragraph before it, and would leave a gap after a blank line.
pub(super) fn is_display(tex: &str) -> bool {
    [r"\[", r"\begin{align", r"\begin{gather"].iter().any(|start| tex.starts_with(start))
}

/// With an empty line first, if it starts with something that cannot stand beside a label.
pub(super) fn with_first_line(tex: String) -> String {
    let starts = [
        r"\begin{panel}",
        r"\begin{centred}",
        r"\begin{sheettable}",
        r"\begin{entries}",
        r"\begin{program}",
        r"\begin{unmirrored}",
        r"\answerlines",
        r"\smallskip\vbox",
        r"\moveboxes",
        r"\axes",
    ];
    let first = tex.trim_start_matches(r"\begin{smallprint}").trim_start();
    if starts.iter().any(|start| first.starts_with(start)) {
        format!("\\mbox{{}}\n\n{tex}")
    } else {
        tex
    }
}

/// The options with which `enumerate` counts from `first`, if it can.
fn counter(first: ItemLabel, items: usize) -> Option<String> {
    let (command, most) = match first.counter {
        Counter::Digits => ("arabic", 1_000_000),
        Counter::Letters => ("alph", 26),
        Counter::Capitals => ("Alph", 26),
        Counter::Roman => ("roman", 39),
        Counter::CapitalRoman => ("Roman", 39),
    };
    let label = match first.punctuation {
        Punctuation::Stop => format!("\\{command}*."),
        Punctuation::Bracket => format!("\\{command}*)"),
        Punctuation::Brackets => format!("(\\{command}*)"),
    };
    let start = if first.number == 1 { String::new() } else { format!(",start={}", first.number) };
    (first.after(items - 1).number <= most).then(|| format!("label={label}{start}"))
}
