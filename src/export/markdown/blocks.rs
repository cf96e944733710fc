//! Blocks as Markdown.

use std::fmt::Display;

use super::files::FigureFiles;
use super::inline::{line, paragraph};
use super::space;
use super::table::table;
use crate::document::{
    Align, AnswerLine, Block, Counter, Direction, Field, Figure, Inline, ItemLabel, Masthead,
    Picture, Punctuation, Question, Sheet, Text, TickBox, Width, bidi, is_right_to_left, labelled,
};
use crate::export::html;

/// Blanks, in underscores.
const SHORT_BLANK: usize = 14;
const LONG_BLANK: usize = 32;
/// The room for a row of figures, and what each needs beside its own width, in points.
const ROW_WIDTH: f32 = 600.0;
const FIGURE_PADDING: f32 = 34.0;
/// In pixels. Markdown's own pictures cannot be given a size.
const LOGO_HEIGHT: u32 = 64;
/// Markdown allows an item's number nine digits.
const LAST_ITEM_NUMBER: u64 = 999_999_999;
const BULLET: char = '-';

pub(super) struct MarkdownWriter<'a, 'folder> {
    files: &'a mut FigureFiles<'folder>,
    figure_scale: f32,
    direction: Direction,
    /// Of a question's heading: 2 for `##`, and 3 once there are sections.
    rank: u8,
}

/// What a sheet's next blocks must know of those before them.
pub(super) struct SoFar {
    figure_scale: f32,
    direction: Direction,
    rank: u8,
    list_sign: Option<char>,
    is_empty: bool,
}

impl SoFar {
    pub(super) fn nothing(sheet: &Sheet) -> Self {
        let (figure_scale, direction) = (sheet.text_size.scale(), sheet.direction);
        Self { figure_scale, direction, rank: 2, list_sign: None, is_empty: true }
    }
}

impl<'a, 'folder> MarkdownWriter<'a, 'folder> {
    /// The text to add to a sheet for its next blocks.
    pub(super) fn write(
        blocks: &[Block],
        so_far: &mut SoFar,
        files: &'a mut FigureFiles<'folder>,
    ) -> String {
        let SoFar { figure_scale, direction, rank, .. } = *so_far;
        let mut writer = Self { files, figure_scale, direction, rank };
        let markdown = writer.blocks_after(blocks, &mut so_far.list_sign);
        let gap = if so_far.is_empty || markdown.is_empty() { "" } else { "\n\n" };
        (so_far.rank, so_far.is_empty) = (writer.rank, so_far.is_empty && markdown.is_empty());
        [gap, &markdown].concat()
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        self.blocks_after(blocks, &mut None)
    }

    fn blocks_after(&mut self, blocks: &[Block], sign: &mut Option<char>) -> String {
        stacked(blocks.iter().map(|block| {
            *sign = list_sign(block, *sign);
            self.block(block, sign.unwrap_or(BULLET))
        }))
    }

    /// GitHub turns a paragraph the way of its first letter, so that is made the sheet's.
    fn led(&self, text: &Text) -> Text {
        let is_against = self.direction.is_mirrored()
            && text
                .plain()
                .chars()
                .find(|it| it.is_alphabetic())
                .is_some_and(|it| !is_right_to_left(it));
        let mark = String::from_iter(is_against.then_some(bidi::RIGHT_TO_LEFT_MARK));
        Text::words(mark).followed_by("", text.clone())
    }

    /// `sign` marks the items, if it is a list.
    fn block(&mut self, block: &Block, sign: char) -> String {
        match block {
            Block::Masthead(masthead) => self.masthead(masthead),
            Block::Heading { level, text } => {
                if *level == 1 {
                    self.rank = 3;
                }
                heading(level + 1, &self.led(text))
            }
            Block::Paragraph(text) => paragraph(&self.led(text)),
            Block::Formula(text) => paragraph(text),
            Block::List { first, items } => self.list(*first, items, sign),
            Block::Quote(blocks) => quoted(&self.blocks(blocks)),
            Block::Code(code) => {
                let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
                let fence = "`".repeat(longest_run.max(2) + 1);
                let fenced = format!("{fence}\n{code}\n{fence}");
                match self.direction {
                    Direction::LeftToRight => fenced,
                    Direction::RightToLeft => format!("<div dir=\"ltr\">\n\n{fenced}\n\n</div>"),
                }
            }
            Block::Origin(_) | Block::BackMatter => String::new(),
            // After a list's marker, hyphens would read as more markers.
            Block::Rule | Block::PageBreak => "***".to_owned(),
            Block::Table(contents) => {
                let rows = [&contents.head].into_iter().chain(&contents.rows);
                let rows: Vec<_> = rows.map(|row| row.iter().map(line).collect()).collect();
                // Markdown's sides are those of the screen.
                let side = |&align: &Align| match (align, self.direction.is_mirrored()) {
                    (Align::Left, true) => Align::Right,
                    (Align::Right, true) => Align::Left,
                    _ => align,
                };
                table(&Vec::from_iter(contents.align.iter().map(side)), &rows)
            }
            Block::Picture(picture) => self.picture(picture),
            Block::Figures(figures) => self.figures(figures),
            Block::Columns(items) => columns(&Vec::from_iter(items.iter().map(|it| self.led(it)))),
            Block::Panel { title, blocks } => quoted(&stacked([bold(title), self.blocks(blocks)])),
            Block::Question(question) => self.question(question, self.rank),
            Block::Part(part) => self.question(part, self.rank + 1),
            Block::Choices(options) => {
                let items = options.iter().map(|option| self.tick_box(option, sign));
                items.collect::<Vec<_>>().join("\n")
            }
            Block::Space(working) => space::working_space(working, self.files),
            Block::Boxes(boxes) => space::boxes(*boxes),
            Block::AnswerLine(answer) => answer_line(paragraph(&answer.before), answer),
            Block::Total(total) => answer_line(bold(&total.before), total),
            Block::Answer(text) => bold(&self.led(text)),
            Block::SmallPrint(blocks) => self.blocks(blocks),
            Block::CutOut { title, blocks, sets } => {
                let words = [heading(self.rank, title), self.blocks(blocks)];
                stacked(words.into_iter().chain(sets.iter().map(|set| self.figure(set, 1.0))))
            }
        }
    }

    fn masthead(&mut self, masthead: &Masthead) -> String {
        let logo = masthead.logo.as_ref().map(|logo| self.sized(logo, "height", LOGO_HEIGHT));
        let field = |(index, Field { label, value }): (usize, &Field)| {
            let blank = "_".repeat(if index == 0 { LONG_BLANK } else { SHORT_BLANK });
            spaced([paragraph(label), if value.is_empty() { blank } else { bold(value) }])
        };
        let fields: Vec<_> = masthead.fields.iter().enumerate().map(field).collect();
        stacked([
            self.blocks(&masthead.header),
            logo.unwrap_or_default(),
            heading(1, &self.led(&masthead.title)),
            paragraph(&self.led(&masthead.subtitle)),
            bold(&masthead.badge),
            fields.join(" \u{2003} "),
        ])
    }

    fn picture(&mut self, picture: &Picture) -> String {
        match picture.width {
            Some(Width::Points(points)) => {
                self.sized(picture, "width", (points / Picture::POINTS_PER_PIXEL).round())
            }
            Some(Width::Share(share)) => {
                self.sized(picture, "width", format!("{:.0}%", share * 100.0))
            }
            // An SVG is drawn with more pixels than it is wide.
            None if picture.size.0 < picture.print.pixels.0 => {
                self.sized(picture, "width", picture.size.0)
            }
            None => image(&picture.alt, &self.files.picture(picture)),
        }
    }

    fn sized(&mut self, picture: &Picture, side: &str, length: impl Display) -> String {
        let (address, alt) = (self.files.picture(picture), html::escape(&picture.alt));
        format!(r#"<img src="{address}" alt="{}" {side}="{length}">"#, alt.replace('\n', " "))
    }

    fn list(&mut self, first: Option<ItemLabel>, items: &[Vec<Block>], sign: char) -> String {
        let is_tight = items.iter().all(|item| item.len() <= 1);
        let as_words = first.filter(|first| !is_markdown(first));
        let with_label = |(at, item): (usize, &Vec<Block>)| match as_words {
            Some(first) => labelled(Text::words(first.after(at).to_string()), item.clone()),
            None => item.clone(),
        };
        let items = Vec::from_iter(items.iter().enumerate().map(with_label));
        if as_words.is_some() && items.iter().all(|item| item.len() == 1) {
            return joined(items.iter().map(|item| self.blocks(item)), "  \n");
        }
        let items = items.iter().enumerate().map(|(at, item)| {
            let marker = match first.filter(is_markdown) {
                Some(first) => format!("{}{sign} ", first.after(at).number.min(LAST_ITEM_NUMBER)),
                None => format!("{sign} "),
            };
            prefixed(&self.blocks(item), &marker, &" ".repeat(marker.len()))
        });
        items.collect::<Vec<_>>().join(if is_tight { "\n" } else { "\n\n" })
    }

    fn question(&mut self, question: &Question, rank: u8) -> String {
        let mut title = Text::words(&question.name);
        if !question.marks.is_empty() {
            title.push_words(" · ");
            title.append(question.marks.clone());
        }
        let figures =
            (!question.figures.is_empty()).then(|| Block::Figures(question.figures.clone()));
        let parts =
            question.prompt.iter().cloned().chain(figures).chain(question.body.iter().cloned());
        stacked([heading(rank, &title), self.blocks(&parts.collect::<Vec<_>>())])
    }

    fn tick_box(&mut self, option: &TickBox, sign: char) -> String {
        let figure = option
            .figure
            .as_ref()
            .map(|figure| spaced([self.figure(figure, self.figure_scale), line(&figure.caption)]));
        let label = format!("{sign} [ ] ({})", option.letter);
        spaced([label, line(&option.text), figure.unwrap_or_default()])
    }

    /// A table is Markdown's only way to keep a caption with its figure.
    fn figures(&mut self, figures: &[Figure]) -> String {
        let scale = self.figure_scale;
        if figures.iter().all(|figure| figure.caption.is_empty()) {
            let images: Vec<_> = figures.iter().map(|figure| self.figure(figure, scale)).collect();
            return images.join("\n");
        }
        let widest = figures.iter().map(|figure| figure.drawing.width).fold(0.0, f32::max);
        let across = (ROW_WIDTH / (widest * scale + FIGURE_PADDING)) as usize;
        stacked(figures.chunks(across.max(1)).map(|row| {
            let captions = row.iter().map(|figure| line(&figure.caption)).collect();
            let images = row.iter().map(|figure| self.figure(figure, scale)).collect();
            table(&vec![Align::Centre; row.len()], &[captions, images])
        }))
    }

    fn figure(&mut self, figure: &Figure, scale: f32) -> String {
        image(&figure.alt, &self.files.figure(&figure.drawing, scale))
    }
}

/// Markdown has no lists of letters, nor of numbers between brackets.
fn is_markdown(label: &ItemLabel) -> bool {
    label.counter == Counter::Digits && label.punctuation != Punctuation::Brackets
}

/// A list's bullet, or what follows its numbers. Two lists in a row with the same would run together.
fn list_sign(block: &Block, previous: Option<char>) -> Option<char> {
    let signs = match block {
        Block::List { first: Some(first), .. } if is_markdown(first) => match first.punctuation {
            Punctuation::Stop => ['.', ')'],
            _ => [')', '.'],
        },
        Block::List { .. } | Block::Choices(_) => [BULLET, '+'],
        _ => return None,
    };
    signs.into_iter().find(|&sign| Some(sign) != previous)
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

fn stacked(blocks: impl IntoIterator<Item = String>) -> String {
    joined(blocks, "\n\n")
}

fn spaced(words: impl IntoIterator<Item = String>) -> String {
    joined(words, " ")
}

fn prefixed(markdown: &str, first: &str, later: &str) -> String {
    let lines = markdown.split('\n').enumerate().map(|(index, line)| {
        let prefix = if index == 0 { first } else { later };
        format!("{}{line}", if line.is_empty() { prefix.trim_end() } else { prefix })
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn quoted(markdown: &str) -> String {
    prefixed(markdown, "> ", "> ")
}

/// One item a line. Items that count up from 1 are a list already, and need no escapes.
fn columns(items: &[Text]) -> String {
    let numbered = items.iter().zip(1..).map(|(item, number)| {
        let line = paragraph(item);
        let rest = line.strip_prefix(&format!("{number}\\. "))?;
        rest.starts_with(char::is_alphabetic).then(|| format!("{number}. {rest}"))
    });
    match numbered.collect::<Option<Vec<_>>>() {
        Some(list) => list.join("\n"),
        None => joined(items.iter().map(paragraph), "  \n"),
    }
}

fn heading(rank: u8, text: &Text) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("{} {}", "#".repeat(rank.min(6).into()), line(text))
}

fn bold(text: &Text) -> String {
    let mut inside = Text::default();
    for inline in &text.0 {
        inside.append(match inline {
            Inline::Strong(already) => already.clone(),
            other => Text(vec![other.clone()]),
        });
    }
    if inside.is_empty() { String::new() } else { line(&Text(vec![Inline::Strong(inside)])) }
}

pub(super) fn image(alt: &str, address: &str) -> String {
    // Alt text can hold no tags, and needs none: nothing makes an emoji of it.
    format!("![{}]({address})", line(&Text::words(alt)).replace("<span>:</span>", ":"))
}

fn answer_line(before: String, answer: &AnswerLine) -> String {
    let blank = "_".repeat(if answer.wide { LONG_BLANK } else { SHORT_BLANK });
    spaced([before, blank, line(&answer.after)])
}
