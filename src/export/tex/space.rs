//! Room to answer in: blanks, options to tick, ruled lines, squares and boxes.

use super::measure::line_breaks;
use super::source::{ems, environment, indented, item, paragraphs, wrapped};
use super::writer::{NARROWEST, TexWriter};
use crate::document::{AnswerLine, Boxes, Ruling, Space, Text, TickBox};
use crate::export::spacing::{SHRINK, evenly, least_blank};

/// The length that `\answerblank` gives a blank unless it is told another.
const USUAL_BLANK: f32 = 9.0;
/// A choice's box and letter, and the space after them.
const CHOICE_LABEL: f32 = 3.3;
/// Between choices in a row.
const CHOICE_GAP: f32 = 1.0;

impl TexWriter<'_> {
    /// What a blank's words take, with the spaces beside it.
    fn words_beside(self, line: &AnswerLine) -> f32 {
        self.text_width(&line.before) + self.text_width(&line.after) + 1.3
    }

    /// The width that an answer line can do with.
    pub(super) fn least_line(self, line: &AnswerLine) -> f32 {
        self.words_beside(line) + self.space(least_blank(line))
    }

    /// Words that leave no room to write go above or below it.
    pub(super) fn answer_line(self, line: &AnswerLine) -> String {
        let is_one_line = line_breaks(&line.before) + line_breaks(&line.after) == 0;
        if self.least_line(line) > self.width || !is_one_line {
            let mut bare = AnswerLine { before: Text::default(), ..line.clone() };
            if !line.before.is_empty() {
                return format!(
                    "{}\\nopagebreak\n\n{}",
                    self.paragraph(&line.before),
                    self.answer_line(&bare)
                );
            }
            if !std::mem::take(&mut bare.after).is_empty() {
                return paragraphs([self.answer_line(&bare), self.paragraph(&line.after)]);
            }
        }
        let spare = self.width - self.words_beside(line);
        let length = if line.wide { spare } else { spare.min(self.space(USUAL_BLANK)) };
        let length =
            if length == USUAL_BLANK { String::new() } else { format!("[{}]", ems(length)) };
        wrapped(&format!(
            r"\answerblank{length}{{{}}}{{{}}}",
            self.text(&line.before),
            self.text(&line.after)
        ))
    }

    /// If its words give the `sum` of the marks, LaTeX adds them up, and so follows any edit.
    pub(super) fn total(self, line: &AnswerLine, sum: Option<usize>) -> String {
        let (before, after) = (self.bold().text(&line.before), self.bold().text(&line.after));
        let digits = String::from_iter(after.chars().filter(char::is_ascii_digit));
        let after = match sum.map(|sum| sum.to_string()) {
            Some(sum) if sum == digits => after.replace(&sum, r"\markssofar{}"),
            _ => after,
        };
        if self.bold().words_beside(line) + 4.0 > self.width {
            return format!(
                "\\textbf{{{before}}}\\nopagebreak\n\n\\total{{}}{{}}\n\n\\hfill\\textbf{{{after}}}"
            );
        }
        wrapped(&format!(r"\total{{{before}}}{{{after}}}"))
    }

    pub(super) fn choices_across(self, choices: &[TickBox]) -> usize {
        let width = |choice: &TickBox| {
            let figure = choice.figure.as_ref().map_or(0.0, |it| self.drawing_size(it).0 * SHRINK);
            figure.max(self.text_width(&choice.text))
        };
        let widest = choices.iter().map(width).fold(1.0, f32::max);
        evenly(
            choices.len(),
            (self.width + CHOICE_GAP) / (CHOICE_LABEL + widest + CHOICE_GAP + 0.3),
        )
    }

    pub(super) fn choices(self, choices: &[TickBox]) -> String {
        let across = self.choices_across(choices);
        let pitch = (self.width + CHOICE_GAP) / across as f32 - 0.1;
        // Two or three short options would drift apart if they shared the whole width.
        let widest = choices.iter().map(|it| self.text_width(&it.text)).fold(0.0, f32::max);
        let is_drawn = choices.iter().any(|choice| choice.figure.is_some());
        let width = match pitch - CHOICE_LABEL - CHOICE_GAP {
            _ if across == 1 => self.width - CHOICE_LABEL,
            width if across == choices.len() && !is_drawn => width.min(widest + 4.0),
            width => width,
        };
        // A figure that would be too small beside its letter goes under it.
        let is_cramped = is_drawn && across == 1 && width < NARROWEST;
        let inside = self.within(width).boxed();
        let choice = |choice: &TickBox| {
            let figure =
                choice.figure.as_ref().map(|it| if is_cramped { self } else { inside }.figure(it));
            let words = wrapped(&inside.text(&choice.text));
            let option = match figure {
                None if across == 1 => words,
                None => format!(r"\option{{{}}}{{{words}}}", ems(width)),
                Some(figure) if is_cramped => {
                    format!(
                        "{words}\\mbox{{}}\\newline\n\\hspace*{{-{}}}%\n{figure}",
                        ems(CHOICE_LABEL)
                    )
                }
                Some(figure) => {
                    let top = if words.is_empty() {
                        r"\vspace{-.9em}".to_owned()
                    } else {
                        words + r"\par"
                    };
                    format!("\\option{{{}}}{{{top}\n{}\\medskip}}", ems(width), indented(&figure))
                }
            };
            item(r"\choice", &option)
        };
        let name = if across == 1 { "choices" } else { "oneparchoices" };
        let letters = (!TickBox::have_latin_letters(choices)).then(|| {
            let case = |it: &TickBox| format!(r"\or {}", self.words(&it.letter.to_string(), false));
            let cases = String::from_iter(choices.iter().map(case));
            format!(r"\renewcommand\thechoice{{\ifcase\value{{choice}}{cases}\fi}}%")
        });
        let lines = letters.into_iter().chain(choices.iter().map(choice));
        environment(name, "", &Vec::from_iter(lines).join("\n"))
    }

    pub(super) fn working_space(self, space: &Space) -> String {
        let lines = space.lines_at(self.fit);
        if lines == 0 {
            return String::new();
        }
        let (height, side) =
            (lines as f32 * self.pitch(), Space::square(self.size.is_large()) / self.em);
        let size = if self.size.is_large() { "[10mm]" } else { "" };
        let rows = |height: f32| ((height / side).round() as usize).max(2);
        // What is taller than a page comes in equal lengths.
        let lengths = (height / self.tallest()).ceil();
        let repeated = |tex: String| vec![tex; lengths as usize].join("\n");
        match &space.ruling {
            Ruling::Lines => ruled_lines(lines),
            Ruling::Squares => repeated(format!(r"\squares{size}{{{}}}", rows(height / lengths))),
            Ruling::Blank => repeated(format!(
                r"\smallskip\vbox{{\makeemptybox{{{}}}}}\smallskip",
                ems(height / lengths)
            )),
            Ruling::Axes { across, up } => {
                let [across, up] = [across, up].map(|text| self.small().bold().text(text));
                let rows = rows(height.min(self.tallest()));
                self.unmirrored(format!(r"\axes{size}{{{rows}}}{{{across}}}{{{up}}}"))
            }
        }
    }

    /// Whole rows of them, read across.
    pub(super) fn boxes(self, boxes: Boxes) -> String {
        let across = self.spacing().boxes_in_row(boxes, self.width * self.em);
        let way = if self.direction.is_mirrored() { "[-1]" } else { "" };
        format!(r"\moveboxes{way}{{{}}}{{{across}}}", boxes.count.div_ceil(across).max(1))
    }
}

pub(super) fn ruled_lines(count: usize) -> String {
    if count == 0 { String::new() } else { format!(r"\answerlines{{{count}}}") }
}
