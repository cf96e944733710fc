//! A numbered question, or a part of one: its prompt, its figures, its body and its marks.

use super::blocks::with_first_line;
use super::figures::GAP;
use super::marks::marks;
use super::source::{ems, environment, indented, paragraphs};
use super::space::ruled_lines;
use super::writer::{NARROWEST, TexWriter};
use crate::document::{AnswerLine, Block, Inline, PartLetter, Question, Ruling, Text};
use crate::export::spacing::{PROMPT_SHARE, evenly};

/// The margins that hold a question's number and a part's letter.
const GUTTERS: [f32; 2] = [2.3, 2.0];
/// What `\showmarks` takes.
const MARKS_WIDTH: f32 = 5.0;

/// It needs the whole width.
fn is_wide(block: &Block) -> bool {
    matches!(block, Block::Picture(_) | Block::Code(_) | Block::Table(_))
}

impl TexWriter<'_> {
    pub(super) fn question(self, question: &Question) -> String {
        self.inset(GUTTERS[0]).numbered(r"\question", question)
    }

    pub(super) fn parts(self, parts: &[Block]) -> String {
        let parts =
            parts.iter().filter_map(|it| if let Block::Part(it) = it { Some(it) } else { None });
        let mut next = PartLetter::FIRST.index();
        let part = |part: &Question| {
            let letter = PartLetter::all().find(|letter| part.number == format!("({letter})"));
            let label = match letter.map(PartLetter::index) {
                Some(index) if index == next => String::new(),
                Some(index) => format!("\\setcounter{{partno}}{{{index}}}\n"),
                None => format!(
                    "\\renewcommand\\partlabel{{\\bfseries {}}}\n",
                    self.words(&part.number, false)
                ),
            };
            let offered = if self.is_boxed && next > 0 { "\\filbreak\n" } else { "" };
            next = letter.map_or(next, PartLetter::index) + 1;
            offered.to_owned() + &label + &self.inset(GUTTERS[1]).numbered(r"\part", part)
        };
        environment("parts", "", &paragraphs(parts.map(part)))
    }

    fn numbered(self, command: &str, question: &Question) -> String {
        let inside = Self { in_question: true, ..self };
        let points = marks(question).map(|marks| format!("[{marks}]")).unwrap_or_default();
        format!("{command}{points}\n{}", indented(&with_first_line(inside.contents(question))))
    }

    fn contents(self, question: &Question) -> String {
        let (prompt, body) = (&question.prompt[..], &question.body[..]);
        let marks = self.show_marks(question);
        // A handout's answer stands beside the number, where no frame of several lines can.
        let unframed;
        let prompt = match prompt {
            [Block::Answer(text)] if !self.is_short_answer(text) => {
                unframed = [Block::Paragraph(Text(vec![Inline::Strong(text.clone())]))];
                &unframed[..]
            }
            _ => prompt,
        };
        let (ahead, rest) = prompt.split_at(prompt.iter().take_while(|it| is_wide(it)).count());
        let (narrow, behind) = rest.split_at(rest.iter().take_while(|it| !is_wide(it)).count());
        let Some((left, width, spare)) = self.room_beside(narrow, question) else {
            let is_empty =
                |it: &Block| matches!(it, Block::Space(it) if it.lines_at(self.fit) == 0);
            if matches!(question.prompt[..], [Block::Answer(_)])
                || (question.figures.is_empty() && body.iter().all(is_empty))
            {
                return paragraphs([
                    self.marked(prompt, marks),
                    self.figures(&question.figures),
                    self.blocks(body),
                ]);
            }
            return paragraphs([
                self.blocks(prompt),
                self.figures(&question.figures),
                self.marked(body, marks),
            ]);
        };

        // As much of the body as fits goes in the room under the prompt.
        let all_fits = self.fit.is_close()
            && question.has_narrow_body()
            && left.height_of(body) - spare <= self.pitch() * 0.8;
        let (risen, under) = match body {
            _ if !behind.is_empty() => {
                (String::new(), paragraphs([self.blocks(behind), self.marked(body, marks)]))
            }
            _ if all_fits => (left.marked(body, marks), String::new()),
            [Block::Space(space), rest @ ..] if space.ruling == Ruling::Lines => {
                let count = space.lines_at(self.fit);
                let short = ((spare / self.pitch() + 0.25) as usize).min(count);
                let risen = if short > 0 {
                    format!(r"\vfill{}", ruled_lines(short))
                } else {
                    String::new()
                };
                (risen, paragraphs([ruled_lines(count - short), self.marked(rest, marks)]))
            }
            [Block::Answer(text), rest @ ..] if spare > 0.0 && left.is_short_answer(text) => {
                (left.marked(&body[..1], marks), self.blocks(rest))
            }
            _ => (String::new(), self.marked(body, marks)),
        };
        let words = paragraphs([left.blocks(narrow), risen]);
        let figures = self.within(width).rows_of_figures(&question.figures);
        let beside = format!(
            "\\begin{{beside}}{{{}}}\n{}\n\\alongside\n{}\n\\end{{beside}}",
            ems(width + 0.1),
            indented(&words),
            indented(&figures)
        );
        paragraphs([self.blocks(ahead), beside, under])
    }

    /// If the figures can stand beside these blocks: the blocks' room, the figures' width, and how
    /// much taller the figures are.
    fn room_beside(self, blocks: &[Block], question: &Question) -> Option<(Self, f32, f32)> {
        let widths = question.figures.iter().map(|figure| self.figure_width(figure) + GAP);
        let taken = widths.reduce(f32::max)? * question.figures.len() as f32;
        let left = Self { is_framed: true, ..self.inset(taken + 0.1).boxed() };
        let words = left.height_of(blocks);
        let figures = self.within(taken - GAP).figures_height(&question.figures);
        let is_roomy = left.width >= (self.width * PROMPT_SHARE).max(NARROWEST);
        (is_roomy && !blocks.is_empty() && words.max(figures) <= self.height * 0.5).then_some((
            left,
            taken - GAP,
            (figures - words).max(0.0),
        ))
    }

    /// The marks go beside a key's answer, or on the last answer line, or else at the very end.
    fn marked(self, body: &[Block], marks: Option<String>) -> String {
        let is_line = |block: &Block| matches!(block, Block::AnswerLine(_));
        let end = match body {
            [Block::Answer(_), ..] => 1,
            _ => body.iter().rposition(is_line).map_or(body.len(), |at| at + 1),
        };
        let (asked, afterwards) = body.split_at(end);
        let kept =
            if marks.is_some() && self.width > 3.0 * MARKS_WIDTH { MARKS_WIDTH } else { 0.0 };
        let mut written = Vec::new();
        for run in asked.chunk_by(|a, b| is_line(a) == is_line(b)) {
            written.push(if is_line(&run[0]) {
                self.answer_lines(run, kept)
            } else {
                self.blocks(run)
            });
        }
        let mut tex = paragraphs(written);
        if let Some(marks) = marks {
            tex.truncate(tex.strip_suffix(r"\nomarks").unwrap_or(&tex).len());
            let shares_line = match asked.last() {
                Some(Block::Answer(text)) => self.is_short_answer(text),
                last => matches!(last, Some(Block::AnswerLine(_) | Block::Paragraph(_))),
            };
            tex += if shares_line || tex.is_empty() { "" } else { "\n\n\\nopagebreak" };
            tex += &marks;
        }
        paragraphs([tex, self.blocks(afterwards)])
    }

    /// On a full sheet, as many stand side by side as leave room to write.
    fn answer_lines(self, blocks: &[Block], kept: f32) -> String {
        let lines = Vec::from_iter(
            blocks
                .iter()
                .filter_map(|it| if let Block::AnswerLine(it) = it { Some(it) } else { None }),
        );
        let widest = lines.iter().map(|line| self.least_line(line)).fold(0.0, f32::max) + 1.0;
        let fit = if self.fit.is_close() { (self.width - kept) / widest } else { 1.0 };
        let across = evenly(lines.len(), fit);
        let cell = match across {
            1 => self.inset(kept),
            _ => self.within((self.width - kept) / across as f32 - 1.0),
        };
        let row = |row: &[&AnswerLine]| {
            let blanks = Vec::from_iter(row.iter().map(|line| cell.answer_line(line)));
            blanks.join("\\quad\n") + if kept > 0.0 { r"\nomarks" } else { "" }
        };
        paragraphs(lines.chunks(across).map(row))
    }
}
