//! One sheet's blocks as they arrive, with the environments that run from one to the next.

use super::blocks::is_display;
use super::languages;
use super::marks::all_marks;
use super::source::{ems, indented};
use super::writer::TexWriter;
use crate::document::{Block, Columns, Document, Fit, Question, Sheet, Space, TypeArea};
use crate::export::svg::number;

/// How far a sheet has got.
pub(super) struct Place<'a> {
    page: TexWriter<'a>,
    columns: Columns,
    /// What has been written since it was last taken.
    tex: String,
    /// Headings, which wait so that they can go over a page break that follows them.
    headings: Vec<Block>,
    in_columns: bool,
    in_questions: bool,
    /// The number that LaTeX gave the last question.
    last_number: usize,
    marks: usize,
}

impl<'a> Place<'a> {
    pub(super) fn new(page: TexWriter<'a>, document: &Document, sheet: &Sheet) -> Self {
        let mut place = Self {
            page,
            columns: sheet.columns,
            tex: String::new(),
            headings: Vec::new(),
            in_columns: false,
            in_questions: false,
            last_number: 0,
            marks: 0,
        };
        place.push(&languages::opening(document, sheet));
        if page.space(page.fit.gaps) != 1.0 || ems(page.pitch()) != ems(Space::LINE_PITCH) {
            place.spacing();
        }
        place
    }

    pub(super) fn add(&mut self, blocks: &[Block]) -> String {
        blocks.iter().for_each(|block| self.block(block));
        std::mem::take(&mut self.tex)
    }

    pub(super) fn finish(mut self) -> String {
        self.release_headings();
        self.leave_columns();
        self.tex
    }

    fn block(&mut self, block: &Block) {
        match block {
            Block::Origin(_) => {}
            Block::Heading { .. } => self.headings.push(block.clone()),
            Block::PageBreak => {
                self.leave_columns();
                self.push(r"\clearpage");
            }
            Block::BackMatter => {
                self.release_headings();
                self.leave_columns();
                self.push(r"\clearpage");
                self.columns = Columns::One;
                self.refit(Fit::EASY);
            }
            Block::CutOut { .. } => {
                let (fit, headings) = (self.page.fit, std::mem::take(&mut self.headings));
                self.leave_columns();
                self.push(r"\newleaf");
                self.refit(Fit::EASY);
                let under = TexWriter {
                    height: self.page.height - 2.0 * self.page.height_of(&headings),
                    ..self.page
                };
                self.push(&self.page.blocks(&headings));
                self.push(&under.block(block));
                self.push(r"\newleaf");
                self.refit(fit);
            }
            Block::Masthead(_) => {
                self.release_headings();
                self.leave_columns();
                self.push(&self.page.block(block));
            }
            Block::Question(question) => self.question(question),
            // It stays with the last question.
            Block::Total(line) if self.in_questions && self.headings.is_empty() => {
                self.push(&self.column().inset(2.3).total(line, Some(self.marks)));
            }
            _ => {
                self.release_headings();
                self.prose(block);
            }
        }
    }

    fn question(&mut self, question: &Question) {
        // A column is cut wherever it is full, unless it is offered this.
        if self.in_columns {
            self.push(r"\filbreak");
        }
        self.release_headings();
        self.enter_columns();
        if !std::mem::replace(&mut self.in_questions, true) {
            self.push(r"\begin{questions}");
        }
        let number = question.number.parse().unwrap_or(self.last_number + 1);
        if number != self.last_number + 1 {
            self.tex += &format!("  \\setcounter{{question}}{{{}}}\n", number.saturating_sub(1));
        }
        (self.last_number, self.marks) = (number, self.marks + all_marks(question));
        self.push(&indented(&self.column().question(question)));
    }

    fn prose(&mut self, block: &Block) {
        self.leave_questions();
        self.enter_columns();
        self.push(&self.column().block(block));
    }

    fn release_headings(&mut self) {
        std::mem::take(&mut self.headings).iter().for_each(|heading| self.prose(heading));
    }

    fn column(&self) -> TexWriter<'a> {
        match self.columns {
            Columns::One => self.page,
            Columns::Two => {
                self.page.within((self.page.width - TypeArea::GUTTER / self.page.em) / 2.0).boxed()
            }
        }
    }

    fn enter_columns(&mut self) {
        if self.columns == Columns::Two && !std::mem::replace(&mut self.in_columns, true) {
            self.push(r"\begin{multicols*}{2}");
        }
    }

    fn leave_questions(&mut self) {
        if std::mem::take(&mut self.in_questions) {
            self.push(r"\end{questions}");
        }
    }

    fn leave_columns(&mut self) {
        self.leave_questions();
        if std::mem::take(&mut self.in_columns) {
            self.push(r"\end{multicols*}");
        }
    }

    fn refit(&mut self, fit: Fit) {
        if std::mem::replace(&mut self.page.fit, fit) != fit {
            self.spacing();
        }
    }

    fn spacing(&mut self) {
        let (gaps, pitch) = (self.page.space(self.page.fit.gaps), self.page.pitch());
        self.push(&format!(r"\sheetspacing{{{}}}{{{}}}", number(gaps), ems(pitch)));
    }

    fn push(&mut self, tex: &str) {
        if is_display(tex) {
            self.tex.pop();
        }
        if !tex.is_empty() {
            self.tex.extend([tex, "\n\n"]);
        }
    }
}
