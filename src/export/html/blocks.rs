//! Blocks as HTML. Their look is all in `style.css`.

use super::images::Images;
use super::inline::{direction, escape, html};
use super::table::table;
use crate::document::{AnswerLine, Block, Figure, Masthead, Question, Text, TextSize, TickBox};
use crate::export::svg::number;

const POINTS_PER_PIXEL: f32 = 0.75;
/// A generous guess, in ems.
const CHARACTER_WIDTH: f32 = 0.58;

pub(super) struct HtmlWriter<'a> {
    images: &'a mut dyn Images,
    /// The length of a printed line, in ems.
    measure: f32,
    /// Of a question's or a panel's heading: 2 for `<h2>`, and 3 once there are sections.
    rank: u8,
}

impl<'a> HtmlWriter<'a> {
    pub(super) fn write(blocks: &[Block], images: &'a mut dyn Images, measure: f32) -> String {
        Self { images, measure, rank: 2 }.blocks(blocks)
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &Block) -> String {
        match block {
            Block::Masthead(masthead) => self.masthead(masthead),
            Block::Heading { level: 1, text } => {
                self.rank = 3;
                words("h2", "section", text)
            }
            Block::Heading { level, text } => words(&format!("h{}", level.min(&5) + 1), "", text),
            Block::Paragraph(text) => words("p", "", text),
            Block::Formula(text) => words("p", "formula", text),
            Block::List { first, items } => {
                let items: String =
                    items.iter().map(|item| element("li", "", &self.blocks(item))).collect();
                match first {
                    Some(first) => format!("<ol start=\"{first}\">\n{items}</ol>\n"),
                    None => format!("<ul>\n{items}</ul>\n"),
                }
            }
            Block::Quote(blocks) => element("blockquote", "", &self.blocks(blocks)),
            Block::Code(code) => format!("<pre><code>{}</code></pre>\n", escape(code)),
            Block::Rule => "<hr>\n".to_owned(),
            Block::Table(contents) => table(contents, self.measure),
            Block::Picture(picture) => {
                let width = ems(picture.pixels.0 as f32 * POINTS_PER_PIXEL);
                let image = self.images.picture(picture);
                format!("<figure class=\"picture\" style=\"width:{width}em\">{image}</figure>\n")
            }
            Block::Figures(figures) => self.figures(figures),
            Block::Columns(items) => columns(items),
            Block::Panel { title, blocks } => self.titled("panel", title, blocks, None),
            Block::Question(question) => self.question(question),
            Block::Choices(choices) => {
                let items: String = choices.iter().map(|choice| self.choice(choice)).collect();
                element("ul", "choices", &items)
            }
            Block::Lines(count) => element("div", "lines", &"<div></div>".repeat(*count)),
            Block::AnswerLine(line) => answer_line("answer-line", line),
            Block::Answer(text) => {
                element("p", "answer", &format!("<strong>{}</strong>", html(text)))
            }
            Block::SmallPrint(blocks) => element("div", "small-print", &self.blocks(blocks)),
            Block::Total(line) => answer_line("total", line),
            Block::PageBreak => "<div class=\"page-break\"></div>\n".to_owned(),
            Block::CutOut { title, blocks, figure } => {
                self.titled("cut-out", title, blocks, Some(figure))
            }
        }
    }

    fn masthead(&mut self, masthead: &Masthead) -> String {
        let logo = masthead.logo.as_ref().map(|logo| self.images.picture(logo));
        let titles = words("h1", "", &masthead.title) + &words("p", "subtitle", &masthead.subtitle);
        let banner = element("div", "logo", &logo.unwrap_or_default())
            + &element("div", "titles", &titles)
            + &words("p", "badge", &masthead.badge);
        let fields = masthead.fields.iter().map(|field| {
            let (label, value) = (html(&field.label), html(&field.value));
            format!(
                "<p><span>{label}</span> <span class=\"blank\"><bdi \
                 dir=\"auto\">{value}</bdi></span></p>\n"
            )
        });
        let inside = element("div", "banner", &banner)
            + &element("div", "fields", &fields.collect::<String>());
        element("header", "masthead", &inside)
    }

    fn titled(
        &mut self,
        class: &str,
        title: &Text,
        blocks: &[Block],
        figure: Option<&Figure>,
    ) -> String {
        let mut inside = words(&format!("h{}", self.rank), "title", title) + &self.blocks(blocks);
        inside.extend(figure.map(|figure| self.figure(figure)));
        element("section", class, &inside)
    }

    fn question(&mut self, question: &Question) -> String {
        let (rank, name, number) = (self.rank, escape(&question.name), escape(&question.number));
        let asked = element("div", "prompt", &self.blocks(&question.prompt))
            + &self.figures(&question.figures);
        let inside =
            format!("\n<h{rank} class=\"number\" aria-label=\"{name}\">{number}</h{rank}>\n")
                + &words("p", "marks", &question.marks)
                + &element("div", "asked", &asked)
                + &self.blocks(&question.body);
        element("section", "question", &inside)
    }

    fn choice(&mut self, choice: &TickBox) -> String {
        let mut option = html(&choice.text);
        option.extend(choice.figure.as_ref().map(|figure| self.figure(figure)));
        format!("<li><span class=\"letter\">({})</span> <div>{option}</div></li>\n", choice.letter)
    }

    fn figures(&mut self, figures: &[Figure]) -> String {
        let figures: String = figures.iter().map(|figure| self.figure(figure)).collect();
        element("div", "figures", &figures)
    }

    fn figure(&mut self, figure: &Figure) -> String {
        let (width, image) = (ems(figure.drawing.width), self.images.figure(figure));
        let caption = words("figcaption", "", &figure.caption);
        format!("<figure style=\"width:{width}em\">{image}{caption}</figure>\n")
    }
}

/// A length at the default text size, in a unit that follows the sheet's own.
fn ems(points: f32) -> String {
    number(points / TextSize::DEFAULT.points())
}

fn element(tag: &str, class: &str, inside: &str) -> String {
    tagged(tag, class, "", inside)
}

fn words(tag: &str, class: &str, text: &Text) -> String {
    let inside = html(text);
    tagged(tag, class, direction(&inside), &inside)
}

/// Nothing at all if there is nothing inside, except for a list's item, which keeps its number.
fn tagged(tag: &str, class: &str, attributes: &str, inside: &str) -> String {
    match class {
        _ if inside.is_empty() && tag != "li" => String::new(),
        "" => format!("<{tag}{attributes}>{inside}</{tag}>\n"),
        _ => format!("<{tag} class=\"{class}\"{attributes}>{inside}</{tag}>\n"),
    }
}

fn columns(items: &[Text]) -> String {
    let longest = items.iter().map(|item| item.plain().chars().count()).max().unwrap_or(0);
    let width = number(CHARACTER_WIDTH * longest.max(1) as f32);
    let items: String = items.iter().map(|item| words("li", "", item)).collect();
    format!("<ul class=\"columns\" style=\"column-width:{width}em\">\n{items}</ul>\n")
}

fn answer_line(class: &str, line: &AnswerLine) -> String {
    let blank = format!("<span class=\"blank{}\"></span>\n", if line.wide { " wide" } else { "" });
    element(
        "p",
        class,
        &(words("span", "", &line.before) + &blank + &words("span", "", &line.after)),
    )
}
