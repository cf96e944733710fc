//! Blocks as HTML.

use super::{HtmlWriter, Purpose};
use crate::document::{
    AnswerLine, Block, Counter, Figure, ItemLabel, Masthead, Picture, Punctuation, Question, Text,
    TextSize, TickBox, Width,
};

/// A generous guess, in ems.
const CHARACTER_WIDTH: f32 = 0.58;
/// The most characters that fit in a list's usual indent.
const LONGEST_LABEL: usize = 3;

/// How much narrower `style.css` makes what is inside a block, in ems.
fn indent(block: &Block) -> f32 {
    match block {
        Block::Question(_) => 2.4,
        Block::Panel { .. } => 2.2,
        Block::Part(_) => 2.0,
        Block::List { .. } => 1.6,
        Block::Quote(_) => 1.1,
        _ => 0.0,
    }
}

fn has_table(blocks: &[Block]) -> bool {
    blocks.iter().any(|block| match block {
        Block::List { items, .. } => items.iter().any(|item| has_table(item)),
        Block::Quote(blocks) | Block::SmallPrint(blocks) => has_table(blocks),
        _ => matches!(block, Block::Table(_)),
    })
}

impl HtmlWriter<'_> {
    pub(super) fn blocks(&mut self, blocks: &[Block]) -> String {
        let measure = self.measure;
        let indented = |block: &Block| {
            self.measure = (measure - indent(block)).max(measure / 2.0);
            self.block(block)
        };
        let html = blocks.iter().map(indented).collect();
        self.measure = measure;
        html
    }

    fn block(&mut self, block: &Block) -> String {
        match block {
            Block::Masthead(masthead) => self.masthead(masthead),
            Block::Heading { level: 1, text } => {
                self.rank = 3;
                self.words("h2", Purpose::Sheet("section"), text)
            }
            Block::Heading { level, text } => {
                self.words(&format!("h{}", level.min(&5) + 1), Purpose::Plain, text)
            }
            Block::Paragraph(text) => self.words("p", Purpose::Plain, text),
            Block::Formula(text) => self.words("p", Purpose::Formula, text),
            Block::List { first, items } => self.list(*first, items),
            Block::Quote(blocks) => self.container("blockquote", Purpose::Plain, blocks),
            Block::Code(code) => self.code(code),
            Block::Rule => "<hr>\n".to_owned(),
            Block::Table(table) => self.table(table),
            Block::Picture(picture) => {
                let purpose = match picture.width {
                    Some(Width::Points(points)) if self.text_size.is_large() => {
                        Purpose::SizedPicture(Width::Points(points * self.text_size.scale()))
                    }
                    Some(width) => Purpose::SizedPicture(width),
                    None => {
                        let points = picture.size.0 as f32 * Picture::POINTS_PER_PIXEL;
                        Purpose::Picture { width: ems(points * self.fit.figures) }
                    }
                };
                let image = self.dialect.picture(picture);
                self.element("figure", purpose, &image)
            }
            Block::Figures(figures) => self.figures(figures),
            Block::Columns(items) => self.columns(items),
            Block::Panel { title, blocks } => self.titled(Purpose::Panel, title, blocks, &[]),
            Block::Question(question) => self.question(question, self.rank, ["question", "number"]),
            Block::Part(part) => self.question(part, self.rank + 1, ["part", "label"]),
            Block::Choices(options) => {
                let items: String = options.iter().map(|option| self.tick_box(option)).collect();
                self.element("ul", Purpose::Sheet("choices"), &items)
            }
            Block::Space(space) => self.working_space(space),
            Block::Boxes(boxes) => self.boxes(*boxes),
            Block::AnswerLine(line) => self.answer_line(Purpose::Sheet("answer-line"), line),
            Block::Answer(text) => {
                let answer = format!("<strong>{}</strong>", self.text(text));
                self.element("p", Purpose::Sheet("answer"), &answer)
            }
            Block::SmallPrint(blocks) => self.container("div", Purpose::SmallPrint, blocks),
            Block::Total(line) => self.answer_line(Purpose::Sheet("total"), line),
            Block::Origin(_) => String::new(),
            Block::PageBreak => format!("<div{}></div>\n", self.class("page-break")),
            Block::BackMatter => format!("<div{}></div>\n", self.class("back-matter")),
            Block::CutOut { title, blocks, sets } => {
                self.titled(Purpose::Sheet("cut-out"), title, blocks, sets)
            }
        }
    }

    /// Each line is an element, so that a style sheet can number it and mark where it wraps.
    fn code(&self, code: &str) -> String {
        let line = |line: &str| {
            let indent = line
                .chars()
                .map_while(|blank| [(' ', 1), ('\t', 4)].into_iter().find(|it| it.0 == blank));
            let attributes =
                self.attributes(Purpose::CodeLine { indent: indent.map(|it| it.1).sum() }, None);
            format!("<span{attributes}>{}\n</span>", self.dialect.escape(line))
        };
        format!("<pre><code>{}</code></pre>\n", String::from_iter(code.lines().map(line)))
    }

    fn list(&mut self, first: Option<ItemLabel>, items: &[Vec<Block>]) -> String {
        // HTML puts a full stop after every label, unless each item is given its own.
        let bracketed = first.filter(|first| first.punctuation != Punctuation::Stop);
        let inside = String::from_iter(items.iter().enumerate().map(|(at, item)| {
            let label =
                bracketed.map(|first| format!(" style=\"list-style-type:'{} '\"", first.after(at)));
            tagged("li", &label.unwrap_or_default(), &self.blocks(item))
        }));
        let Some(first) = first else { return format!("<ul>\n{inside}</ul>\n") };
        let kind = match first.counter {
            Counter::Digits => "",
            Counter::Letters => r#" type="a""#,
            Counter::Capitals => r#" type="A""#,
            Counter::Roman => r#" type="i""#,
            Counter::CapitalRoman => r#" type="I""#,
        };
        let longest = (0..items.len()).map(|at| first.after(at).to_string().len()).max();
        let room = longest.filter(|&length| length > LONGEST_LABEL).map(|length| {
            format!(" style=\"padding-inline-start:{:.1}em\"", CHARACTER_WIDTH * length as f32)
        });
        let room = room.unwrap_or_default();
        format!("<ol{kind} start=\"{}\"{room}>\n{inside}</ol>\n", first.number)
    }

    fn masthead(&mut self, masthead: &Masthead) -> String {
        let logo = masthead.logo.as_ref().map(|logo| self.dialect.picture(logo));
        let titles = self.words("h1", Purpose::Plain, &masthead.title)
            + &self.words("p", Purpose::Sheet("subtitle"), &masthead.subtitle);
        let banner = self.element("div", Purpose::Sheet("logo"), &logo.unwrap_or_default())
            + &self.element("div", Purpose::Sheet("titles"), &titles)
            + &self.words("p", Purpose::Sheet("badge"), &masthead.badge);
        let blank = self.class("blank");
        let fields = String::from_iter(masthead.fields.iter().map(|field| {
            let (label, value) = (self.text(&field.label), self.text(&field.value));
            format!(
                "<p><span>{label}</span> <span{blank}><bdi dir=\"auto\">{value}</bdi></span></p>\n"
            )
        }));
        let inside = self.container("div", Purpose::Sheet("header"), &masthead.header)
            + &self.element("div", Purpose::Sheet("banner"), &banner)
            + &self.element("div", Purpose::Sheet("fields"), &fields);
        self.element("header", Purpose::Sheet("masthead"), &inside)
    }

    fn titled(
        &mut self,
        purpose: Purpose,
        title: &Text,
        blocks: &[Block],
        sets: &[Figure],
    ) -> String {
        let mut inside =
            self.words(&format!("h{}", self.rank), Purpose::Title, title) + &self.blocks(blocks);
        for set in sets {
            let (width, image) = (Width::Points(set.drawing.width), self.dialect.figure(set));
            inside += &self.element("figure", Purpose::SizedPicture(width), &image);
        }
        self.element("section", purpose, &inside)
    }

    /// `classes` are of the whole and of its number.
    fn question(&mut self, question: &Question, rank: u8, classes: [&'static str; 2]) -> String {
        let [name, number] =
            [&question.name, &question.number].map(|text| self.dialect.escape(text));
        let class = self.class(classes[1]);
        let asked = self.container("div", Purpose::Sheet("prompt"), &question.prompt)
            + &self.figures(&question.figures);
        let is_close = self.fit.is_close()
            && question.has_narrow_body()
            && !has_table(&question.prompt)
            && classes[0] == "question";
        let is_blank = |block: &&Block| is_close && matches!(block, Block::AnswerLine(_));
        let blanks = question.body.iter().rev().take_while(is_blank).count();
        let (body, blanks) = question.body.split_at(question.body.len() - blanks);
        let inside = format!("\n<h{rank}{class} aria-label=\"{name}\">{number}</h{rank}>\n")
            + &self.words("p", Purpose::Sheet("marks"), &question.marks)
            + &self.element("div", Purpose::Sheet("asked"), &asked)
            + &self.blocks(body)
            + &self.container("div", Purpose::Sheet("blanks"), blanks);
        let class = if is_close { "question close" } else { classes[0] };
        self.element("section", Purpose::Sheet(class), &inside)
    }

    fn tick_box(&mut self, option: &TickBox) -> String {
        let mut inside = self.text(&option.text);
        inside.extend(option.figure.as_ref().map(|figure| self.figure(figure)));
        let (class, letter) = (self.class("letter"), &option.letter);
        format!("<li><span{class}>({letter})</span> <div>{inside}</div></li>\n")
    }

    fn figures(&mut self, figures: &[Figure]) -> String {
        let figures: String = figures.iter().map(|figure| self.figure(figure)).collect();
        self.element("div", Purpose::Figures, &figures)
    }

    fn figure(&mut self, figure: &Figure) -> String {
        let inside = self.dialect.figure(figure)
            + &self.words("figcaption", Purpose::Caption, &figure.caption);
        self.element(
            "figure",
            Purpose::Figure { width: ems(figure.drawing.width * self.fit.figures) },
            &inside,
        )
    }

    fn columns(&mut self, items: &[Text]) -> String {
        let longest = items.iter().map(|item| item.plain().chars().count()).max().unwrap_or(0);
        let width = CHARACTER_WIDTH * longest.max(1) as f32;
        let items: String =
            items.iter().map(|item| self.words("li", Purpose::ColumnItem, item)).collect();
        self.element("ul", Purpose::Columns { width }, &format!("\n{items}"))
    }

    fn answer_line(&mut self, purpose: Purpose, line: &AnswerLine) -> String {
        let blank = self.class(if line.wide { "blank wide" } else { "blank" });
        let inside = self.words("span", Purpose::Plain, &line.before)
            + &format!("<span{blank}></span>\n")
            + &self.words("span", Purpose::Plain, &line.after);
        self.element("p", purpose, &inside)
    }

    /// The attributes for a part of a printed sheet.
    pub(super) fn class(&self, class: &'static str) -> String {
        self.attributes(Purpose::Sheet(class), None)
    }

    pub(super) fn element(&self, tag: &str, purpose: Purpose, inside: &str) -> String {
        tagged(tag, &self.attributes(purpose, None), inside)
    }

    fn container(&mut self, tag: &str, purpose: Purpose, blocks: &[Block]) -> String {
        tagged(tag, &self.attributes(purpose, None), &self.blocks(blocks))
    }

    pub(super) fn words(&mut self, tag: &str, purpose: Purpose, text: &Text) -> String {
        tagged(tag, &self.attributes(purpose, Some(text)), &self.text(text))
    }
}

/// A length at the default text size, in a unit that follows the sheet's own.
fn ems(points: f32) -> f32 {
    points / TextSize::DEFAULT.points()
}

/// Nothing at all if there is nothing inside, except for a list's item, which keeps its number.
fn tagged(tag: &str, attributes: &str, inside: &str) -> String {
    if inside.is_empty() && tag != "li" {
        return String::new();
    }
    format!("<{tag}{attributes}>{inside}</{tag}>\n")
}
