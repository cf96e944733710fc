//! A numbered question, or a part of one: its prompt, its figures, its body and its marks.

use super::figures::GAP;
use super::{Area, Hanger, Neighbour, Writer};
use crate::document::{Align, Block, Question, Ruling, Space, Text};
use crate::export::docx::flow::Flow;
use crate::export::docx::paragraph::TabStop;
use crate::export::docx::runs::RunLook;
use crate::export::docx::style::{Lettering, Style};
use crate::export::docx::table::{Frame, Row, Table};
use crate::export::spacing::PROMPT_SHARE;

/// Room for most marks, so that answer lines end level from one question to the next.
const MARKS_WIDTH: f32 = 4.8;

/// A question's marks in their brackets, until they have been given a place.
type Marks = Option<Text>;

impl Writer<'_> {
    pub(super) fn question(&mut self, question: &Question, area: Area) -> Flow {
        let level = self.resources.numbering.question(&question.number);
        let label = Hanger { style: Style::Question, level, gutter: area.setting.gutter() };
        self.numbered(question, label, Area { prose: Style::QuestionText, ..area })
    }

    pub(super) fn part(&mut self, part: &Question, area: Area) -> Flow {
        let level = self.resources.numbering.part(&part.number);
        let label = Hanger { style: Style::Part, level, gutter: area.setting.part_gutter() };
        self.numbered(part, label, Area { prose: Style::PartText, ..area })
    }

    fn numbered(&mut self, question: &Question, label: Hanger, area: Area) -> Flow {
        let mut marks = (!question.marks.is_empty()).then(|| question.bracketed_marks());
        let marks_width = marks.as_ref().map_or(0.0, |marks| {
            (self.width(marks, Style::Marks, area) + area.em()).max(area.em() * MARKS_WIDTH)
        });
        let (left, width) = (area.left + label.gutter, area.width - label.gutter);
        let inside = Area { left, width, marks_width, ..area };
        let (opening, rest) = match self.room_for_figures(question, inside) {
            Some(width) => self.beside_figures(question, label, width, &mut marks, inside),
            None => {
                let mut flow = self.hung(label, &question.prompt, inside);
                flow.attach(self.figures(&question.figures, inside));
                (flow, &question.body[..])
            }
        };
        let mut flow = opening.together_within(area.height * 0.5);
        self.add_body(&mut flow, rest, &mut marks, inside);
        // A page may end between parts, and in a long solution, rather than be left half empty.
        let is_solution = |block: &Block| matches!(block, Block::Answer(_));
        let share = match &question.body[..] {
            body if body.iter().any(|block| matches!(block, Block::Part(_))) => 0.0,
            body if body.iter().chain(&question.prompt).any(is_solution) => 0.25,
            _ => 0.92,
        };
        flow.together_within(area.height * share)
    }

    /// The marks go beside a key's answer, or on the last answer line, or else at the very end.
    fn add_body(&mut self, flow: &mut Flow, body: &[Block], marks: &mut Marks, area: Area) {
        let answered = match body.first() {
            Some(Block::Answer(_)) => Some(0),
            _ => body.iter().rposition(|block| matches!(block, Block::AnswerLine(_))),
        };
        let (asked, afterwards) = body.split_at(answered.map_or(body.len(), |at| at + 1));
        match asked {
            [Block::Answer(answer)] => flow.attach(self.marked_answer(answer, marks, area)),
            _ => flow.attach(self.blocks(asked, area)),
        }
        if let Some(marks) = marks.take() {
            self.add_marks(flow, &marks, area);
        }
        if let (Some(above), Some(next)) = (asked.last(), afterwards.first()) {
            let more = self.blocks(afterwards, area);
            area.join(flow, Some(Neighbour::of(above)), next, more);
        }
    }

    fn marked_answer(&mut self, answer: &Text, marks: &mut Marks, area: Area) -> Flow {
        let marks = marks.take().map(|marks| Text::words("\u{2003}").followed_by("", marks));
        let more = marks.as_ref().map_or(0.0, |marks| self.width(marks, Style::Marks, area));
        let mut paragraph = self.answer(answer, more, area);
        if let Some(marks) = marks {
            self.runs(&mut paragraph, area).text(&marks, RunLook::of(Lettering::Marks));
        }
        paragraph.into()
    }

    /// At the right of the last line, if that is text with room to spare, or else under it.
    fn add_marks(&mut self, flow: &mut Flow, marks: &Text, area: Area) {
        let room = area.right() - self.width(marks, Style::Marks, area) - area.em() * 0.5;
        let hosts =
            [Style::AnswerLine, Style::Question, Style::Part, Style::SmallPrint, area.prose];
        match flow.last_paragraph() {
            Some(last)
                if hosts.contains(&last.style) && last.reach <= room && !last.is_against() =>
            {
                last.stops.push(TabStop { at: area.right(), align: Align::Right });
                let mut runs = self.runs(last, area);
                runs.tab(RunLook::default());
                runs.text(marks, RunLook::of(Lettering::Marks));
            }
            _ => flow.attach(self.paragraph(marks, Style::Marks, area)),
        }
    }

    /// The width of the figures with the gap before them, if they can stand beside the prompt.
    fn room_for_figures(&self, question: &Question, area: Area) -> Option<f32> {
        let widths =
            question.figures.iter().map(|it| self.figure_width(it, area) + area.space(GAP));
        let width = widths.reduce(f32::max)? * question.figures.len() as f32;
        let is_wide =
            |block: &Block| matches!(block, Block::Picture(_) | Block::Code(_) | Block::Table(_));
        let is_short =
            question.figures.iter().all(|it| area.figure_size(it).1 <= area.height * 0.5);
        let rest = area.width - width;
        let has_room = rest >= area.width * PROMPT_SHARE && area.spacing().is_roomy(rest);
        (has_room && is_short && !question.prompt.iter().any(is_wide)).then_some(width)
    }

    /// One row of a table, with as much of the body as fits under the prompt. Gives the rest too.
    fn beside_figures<'q>(
        &mut self,
        question: &'q Question,
        label: Hanger,
        width: f32,
        marks: &mut Marks,
        area: Area,
    ) -> (Flow, &'q [Block]) {
        let narrow = Area { width: area.width - width, ..area };
        let mut words = self.hung(label, &question.prompt, narrow);
        let (each, before) =
            (width / question.figures.len() as f32, area.look(label.style).format.before);
        let cell = area.cell(each).indented(area.space(GAP));
        let figures = Vec::from_iter(
            question.figures.iter().map(|it| self.figure(it, cell).closer(0.0).further(before)),
        );
        let spare = figures.iter().map(Flow::height).fold(0.0, f32::max) - words.height();
        let (pitch, mut under) = (area.spacing().line_pitch(), Flow::default());
        let rest = match &question.body[..] {
            body if area.fit.is_close()
                && question.has_narrow_body()
                && rises(body, spare, area) =>
            {
                self.add_body(&mut words, body, marks, narrow);
                &[]
            }
            [Block::Space(space @ Space { ruling: Ruling::Lines, .. }), rest @ ..] => {
                let count = space.lines_at(area.fit);
                let beside = ((spare / pitch + 0.25) as usize).min(count);
                // Ending level with the figures keeps the lines evenly spaced.
                let gap = if beside < count { spare - pitch * beside as f32 } else { 0.0 };
                words.append(narrow.working_lines(beside).further(gap));
                under = area.working_lines(count - beside);
                rest
            }
            [Block::Answer(answer), rest @ ..]
                if spare > 0.0
                    && self.width(answer, Style::Answer, area) + 2.0 * area.marks_width
                        < narrow.width =>
            {
                words.append(self.marked_answer(answer, marks, narrow));
                rest
            }
            body => body,
        };
        let widths = [narrow.right()].into_iter().chain(figures.iter().map(|_| each));
        let mut table = Table::new(Frame::None, 0.0, widths.collect(), area.setting);
        let cells = [words].into_iter().chain(figures).collect();
        table.push(Row { may_split: true, ..Row::of(cells) });
        let mut flow = Flow::from(table);
        flow.attach(under);
        (flow, rest)
    }
}

/// Whether a short answer and its working fit in the room beside the figures.
fn rises(body: &[Block], spare: f32, area: Area) -> bool {
    let lines = |block: &Block| match block {
        Block::Space(space) => space.lines_at(area.fit),
        Block::Choices(choices) => choices.len().div_ceil(2),
        _ => 1,
    };
    let height = body.iter().map(lines).sum::<usize>() as f32 - 0.8;
    !body.is_empty() && height * area.spacing().line_pitch() <= spare
}
