//! A worksheet and a key that use every kind of block, for the tests of the text formats.

use std::sync::Arc;

use base64::Engine;

use crate::document::drawing::Drawing;
use crate::document::markup;
use crate::document::*;
use crate::hanoi::{Peg, Position, Variant};
use crate::host::Host;
use crate::question::figure::{self, Look, Pegs, Size};

/// A title or a name that tries every way of becoming something else.
pub(crate) const AWKWARD: &str = r#"</style><script>"{{ 7*7 }}" | *a* _b_ & ]]> $1$ \"#;

const NOTE: &str = r"# Before you start
A tower of *n* discs takes **2^n − 1** moves, ~~not 2*n~~. See [more](https://example.org/a_(b)).

$$\sum_{k=0}^{n-1} 2^k = 2^n - 1$$

1. Use $T_n = 2T_{n-1} + 1$, then fill in ____.
   - [ ] Write `A>C` for a move.[^1]
2. Check with a partner.

> Work backwards from the largest disc.

```
move(n - 1)
```

| Discs | Moves |
|:-:|--:|
| 3 | 7 |
| 64 | 18,446,744,073,709,551,615 |

---
![A grey square](square.png)

[^1]: From peg A to peg C.";

pub(crate) struct GreyPixel;

impl Host for GreyPixel {
    fn file(&self, _path: &str) -> Result<Vec<u8>, String> {
        let gif = "R0lGODlhAQABAIAAAICAgAAAACwAAAAAAQABAAACAkQBADs=";
        base64::engine::general_purpose::STANDARD.decode(gif).map_err(|error| error.to_string())
    }
}

fn text(markdown: &str) -> Text {
    markup::text(markdown).unwrap()
}

fn prose(markdown: &str) -> Vec<Block> {
    markup::blocks(markdown, &Pictures::of(GreyPixel)).unwrap()
}

fn described(drawing: Drawing, caption: &str) -> Figure {
    Figure { drawing: Arc::new(drawing), alt: "Three pegs [A to C]".into(), caption: text(caption) }
}

/// `letters` gives each disc's peg, smallest first.
fn pegs(letters: &str, size: Size, caption: &str) -> Figure {
    let position: Position = letters.chars().filter_map(Peg::from_letter).collect();
    let (variant, discs) = (Variant::CLASSIC, letters.len());
    described(
        Pegs { variant, discs, position: Some(&position), moved: None, size }
            .draw(&Look::default()),
        caption,
    )
}

fn question(number: usize, prompt: &str, figures: Vec<Figure>, body: Vec<Block>) -> Block {
    let (name, number) = (format!("Question {number}"), number.to_string());
    Block::Question(Question {
        origin: 0,
        number,
        name,
        marks: text("2 marks"),
        continued: text("continued"),
        prompt: prose(prompt),
        figures,
        body,
    })
}

fn blank(before: &str, after: &str, wide: bool) -> AnswerLine {
    AnswerLine { before: text(before), after: text(after), wide }
}

fn table(style: TableStyle, rows: Vec<Vec<String>>) -> Block {
    let mut rows = rows.iter().map(|row| row.iter().map(Text::words).collect::<Vec<_>>());
    let head = rows.next().unwrap();
    Block::Table(Table {
        style,
        align: vec![Align::Centre; head.len()],
        head,
        rows: rows.collect(),
    })
}

fn masthead(name: &str, badge: &str) -> Block {
    let field = |label, value| Field { label: text(label), value: Text::words(value) };
    Block::Masthead(Masthead {
        header: Vec::new(),
        logo: markup::picture("logo.gif", "", &Pictures::of(GreyPixel)).ok(),
        title: text("Tower of Hanoi, set 1"),
        subtitle: text("Patterns and powers of two"),
        badge: text(badge),
        fields: vec![field("Name", name), field("Date", "")],
    })
}

fn worksheet(name: &str) -> Vec<Block> {
    let rules = "- Move one disc at a time.\n- Never put a disc on a smaller one.";
    let words = ('a'..).zip(["Disc 1", "Disc 2", "Disc 3", "Disc 4"]);
    let words = words.map(|(letter, words)| TickBox { letter, text: text(words), figure: None });
    let drawn = ('a'..).zip(["CAA", "CBA", "BBA"]).map(|(letter, position)| TickBox {
        letter,
        text: Text::default(),
        figure: Some(pegs(position, Size::Small, "")),
    });
    let grid = [["Discs", "1", "2", "3", "4"], ["Moves", "1", "3", "", ""]];
    vec![
        masthead(name, "Version 2"),
        Block::Panel { title: text("The rules"), blocks: prose(rules) },
        Block::Heading { level: 1, text: text("Counting moves") },
        question(
            1,
            "A tower of 6 discs stands on peg A. What is the **fewest** moves that take it to peg \
             C?",
            vec![pegs("AAAAAA", Size::Normal, "")],
            vec![Block::Space(Space::ruled(3)), Block::AnswerLine(blank("Answer", "moves", false))],
        ),
        question(
            2,
            "How long does it take to get from the start to the goal, at one move a second?",
            vec![pegs("CBA", Size::Normal, "Start"), pegs("CCC", Size::Normal, "Goal")],
            vec![
                Block::SmallPrint(prose("**Hint:** free disc 3.")),
                Block::AnswerLine(blank("Answer", "", true)),
            ],
        ),
        question(3, "Which disc moves on move 12?", vec![], vec![Block::Choices(words.collect())]),
        question(
            4,
            "Which shows the pegs after move 2?",
            vec![],
            vec![Block::Choices(drawn.collect())],
        ),
        question(
            12,
            "Complete the table.",
            vec![],
            vec![table(TableStyle::FillIn, grid.map(|row| row.map(String::from).into()).into())],
        ),
        Block::Total(blank("Total", "/ 10", false)),
        Block::PageBreak,
        Block::Panel { title: Text::default(), blocks: prose(NOTE) },
        Block::CutOut {
            title: text("Make your own"),
            blocks: prose("Cut along the dashed lines."),
            sets: vec![described(
                figure::mat(Variant::CLASSIC, 5, &Look::default(), 480.0, 600.0),
                "",
            )],
        },
    ]
}

fn key() -> Vec<Block> {
    let row = |first: &str, cell: fn(u32) -> u32| {
        [first.to_owned()].into_iter().chain((1..=20).map(|n| cell(n).to_string())).collect()
    };
    let strip = ["CBA", "BBA", "BBC", "ABC", "ACC", "CCC"].into_iter().zip(0..);
    let strip = strip.map(|(position, n)| pegs(position, Size::Small, &format!("After move {n}")));
    let mut body = vec![Block::Answer(text("**Answer:** 2^6 − 1 = 63 moves"))];
    body.extend(prose("Each disc doubles the count and adds one: $T_n = 2T_{n-1} + 1$."));
    body.push(Block::Figures(strip.collect()));
    body.push(Block::Columns((1..=15).map(|n| text(&format!("{n}. A → C"))).collect()));
    body.push(Block::SmallPrint(prose("Checked by a search of all 729 positions.")));
    vec![
        masthead("", "Answer key"),
        table(TableStyle::Marking, vec![row("Version", |n| n), row("1", |n| (1 << n) - 1)]),
        question(1, "What is the fewest moves for 6 discs?", vec![], body),
    ]
}

fn sheet(name: &str, blocks: Vec<Block>) -> Sheet {
    let label = PageLabel(format!("Page {} of {}", PageLabel::PAGE, PageLabel::PAGES));
    Sheet { blocks, ..Sheet::new(name.to_owned(), TextSize::DEFAULT, Text::words(name), label) }
}

/// A worksheet for each name, and then a key.
pub(crate) fn document(names: &[&str]) -> Document {
    let sheets = names.iter().map(|name| sheet(name, worksheet(name)));
    Document {
        title: AWKWARD.to_owned(),
        language: "en-GB".to_owned(),
        direction: Default::default(),
        paper: Paper::A4,
        margins: Margins::Normal,
        duplex: false,
        typeface: None,
        sheets: sheets.chain([sheet("Key", key())]).collect(),
    }
}
