//! Documents like those that teachers get, and the pieces to build others from.

use std::sync::Arc;

use crate::document::*;
use crate::export::html::sample::GreyPixel;
use crate::hanoi::{Peg, Position, Variant};
use crate::question::figure::{Look, Pegs, Size, mat};

pub(super) fn words(words: &str) -> Text {
    Text::words(words)
}

pub(super) fn paragraph(text: &str) -> Block {
    Block::Paragraph(words(text))
}

pub(super) fn heading(level: u8, text: &str) -> Block {
    Block::Heading { level, text: words(text) }
}

pub(super) fn sheet(points: f32, blocks: Vec<Block>) -> Sheet {
    let label = PageLabel(format!("Page {} of {}", PageLabel::PAGE, PageLabel::PAGES));
    let (size, footer) =
        (TextSize::from_points(points).unwrap(), words("Tower of Hanoi, set 1 · K7Q2"));
    Sheet { blocks, ..Sheet::new("Set 1".into(), size, footer, label) }
}

pub(super) fn document(sheets: Vec<Sheet>) -> Document {
    let (title, language) = ("Tower of Hanoi".into(), "en-GB".into());
    Document {
        title,
        language,
        direction: Default::default(),
        paper: Paper::A4,
        margins: Margins::Normal,
        duplex: false,
        typeface: None,
        sheets,
    }
}

pub(super) fn pegs(discs: usize, size: Size, caption: &str) -> Figure {
    let pegs: Vec<Peg> = Variant::CLASSIC.all_pegs().collect();
    let spread = if caption.is_empty() { 1 } else { 3 };
    let position: Position = (0..discs).map(|disc| pegs[disc % spread]).collect();
    let drawing =
        Pegs { variant: Variant::CLASSIC, discs, position: Some(&position), moved: None, size }
            .draw(&Look::default());
    Figure { drawing: Arc::new(drawing), alt: format!("{discs} discs"), caption: words(caption) }
}

/// One grey pixel, claiming to be of any size.
pub(super) fn picture(size: (u32, u32)) -> Picture {
    Picture { size, ..markup::picture("crest.gif", "Crest", &Pictures::of(GreyPixel)).unwrap() }
}

pub(super) fn cut_out() -> Block {
    let figure = Figure {
        drawing: Arc::new(mat(Variant::CLASSIC, 8, &Look::default(), 480.0, 600.0)),
        ..pegs(1, Size::Small, "")
    };
    let blocks = vec![paragraph("Cut along the dashed lines, and stack the discs on circle A.")];
    Block::CutOut { title: words("Make your own"), blocks, sets: vec![figure] }
}

pub(super) fn table(style: TableStyle, head: &[&str], rows: Vec<Vec<String>>) -> Block {
    let align =
        (0..head.len()).map(|at| if at == 0 { Align::Left } else { Align::Right }).collect();
    let rows = rows.into_iter().map(|row| row.into_iter().map(Text::words).collect()).collect();
    Block::Table(Table { style, align, head: head.iter().copied().map(words).collect(), rows })
}

pub(super) fn masthead(badge: &str, name: Option<&str>) -> Masthead {
    let fields = name.into_iter().flat_map(|name| [("Name", name), ("Date", "")]);
    Masthead {
        header: Vec::new(),
        logo: None,
        title: words("Tower of Hanoi, set 1"),
        subtitle: words("Patterns and powers of two"),
        badge: words(badge),
        fields: fields
            .map(|(label, value)| Field { label: words(label), value: words(value) })
            .collect(),
    }
}

pub(super) fn question(
    number: usize,
    prompt: &str,
    figures: Vec<Figure>,
    body: Vec<Block>,
) -> Block {
    Block::Question(Question {
        origin: 0,
        number: number.to_string(),
        name: format!("Question {number}"),
        marks: words("2 marks"),
        continued: words("continued"),
        prompt: vec![paragraph(prompt)],
        figures,
        body,
    })
}

fn blank(before: &str, after: &str, wide: bool) -> AnswerLine {
    AnswerLine { before: words(before), after: words(after), wide }
}

/// Five questions under a panel of rules. `version` changes the numbers.
pub(super) fn worksheet(name: &str, version: usize) -> Vec<Block> {
    let rules = [
        "Move one disc at a time.",
        "Take only the top disc from a peg.",
        "Never put a disc on a smaller one.",
    ];
    let rules = Block::List {
        first: Some(ItemLabel::number(1)),
        items: rules.map(|rule| vec![paragraph(rule)]).into(),
    };
    let mut blocks = vec![
        Block::Masthead(masthead(&format!("Version {version}"), Some(name))),
        Block::Panel { title: words("The rules"), blocks: vec![rules] },
    ];
    for number in 1..=5 {
        let discs = 3 + (version + number) % 5;
        let prompt = format!(
            "A tower of {discs} discs stands on peg A. It is moved to peg C in as few moves as \
             possible. Which disc is moved on move {}?",
            version * number
        );
        let figures = match number {
            4 => vec![pegs(3, Size::Normal, "Start"), pegs(3, Size::Normal, "Goal")],
            5 => Vec::new(),
            _ => vec![pegs(discs, Size::Normal, "")],
        };
        let answer = blank("Answer", if number == 5 { "" } else { "moves" }, number == 5);
        blocks.push(question(
            number,
            &prompt,
            figures,
            vec![Block::Space(Space::ruled(3)), Block::AnswerLine(answer)],
        ));
    }
    blocks.push(Block::Total(blank("Total", "/ 10", false)));
    blocks
}

pub(super) fn formula() -> Text {
    crate::document::markup::text(r"$T_n = 2^n - 1 \le Σ 2^{n^2 - 1}$").unwrap()
}

/// A key that uses every kind of block that a worksheet does not.
pub(super) fn key() -> Vec<Block> {
    let numbers: Vec<String> = (1..=15).map(|number| number.to_string()).collect();
    let head: Vec<&str> = ["Pupil"].into_iter().chain(numbers.iter().map(String::as_str)).collect();
    let answers = ["63", "4, 3", "16", "17 minutes 3 seconds", "1,023", "b"];
    let pupil = |pupil: usize| {
        let answers = (0..15).map(|question| answers[question % answers.len()].to_owned());
        [format!("Made-up pupil {pupil}")].into_iter().chain(answers).collect()
    };
    let doubling = |last: u32, filled: u32| -> Vec<Vec<String>> {
        let moves = |discs: u32| {
            if discs <= filled { (2_u32.pow(discs) - 1).to_string() } else { "".into() }
        };
        (1..=last).map(|discs| vec![discs.to_string(), moves(discs)]).collect()
    };
    let strip = (0..6).map(|at| pegs(3, Size::Small, &format!("{at}. A → C"))).collect();
    let checked = Block::SmallPrint(vec![paragraph("✓ Checked by searching all 729 positions.")]);
    let choice = |letter, text: &str, figure| TickBox { letter, text: words(text), figure };
    let options = ('a'..='d').map(|letter| choice(letter, "63 moves", None));
    let drawn = ('a'..='d').map(|letter| choice(letter, "", Some(pegs(4, Size::Normal, ""))));
    let styles = Text(vec![
        Inline::Strong(words("Strong, ")),
        Inline::Emphasis(words("emphasised, ")),
        Inline::Struck(words("struck")),
        Inline::Words(", ".into()),
        Inline::Code("code()".into()),
        Inline::Words(", Việt, Ελλάδα, Україна, ☐ and ".into()),
        Inline::Link { address: "https://example.org/é".into(), text: words("a link") },
    ]);
    let inner = Block::List { first: None, items: vec![vec![paragraph("A point within it")]] };
    let long = "A tower of 100 discs takes \
                515,377,520,732,011,331,036,461,129,765,621,272,702,107,522,000 moves when each \
                must pass through the middle peg.";
    vec![
        Block::Masthead(Masthead {
            logo: Some(picture((200, 200))),
            ..masthead("Answer key", None)
        }),
        heading(1, "Answers at a glance"),
        table(TableStyle::Marking, &head, (1..=6).map(pupil).collect()),
        heading(1, "Worked solutions"),
        question(
            1,
            "How many moves does a tower of 6 discs need?",
            Vec::new(),
            vec![
                Block::Answer(words("63 moves")),
                paragraph(long),
                Block::Formula(formula()),
                table(TableStyle::Plain, &["Discs", "Fewest moves"], doubling(4, 4)),
                checked.clone(),
            ],
        ),
        question(
            12,
            "Finish the puzzle from here.",
            vec![pegs(3, Size::Normal, "Start")],
            vec![
                Block::Answer(words("A → C")),
                Block::Figures(strip),
                Block::Columns((1..=63).map(|at| words(&format!("{at}. A → C"))).collect()),
                checked,
            ],
        ),
        heading(3, "More to try"),
        question(123, "Tick one.", Vec::new(), vec![Block::Choices(options.collect())]),
        question(4, "Which picture is right?", Vec::new(), vec![Block::Choices(drawn.collect())]),
        question(
            5,
            "Complete the table.",
            Vec::new(),
            vec![table(TableStyle::FillIn, &["Discs", "Fewest moves"], doubling(4, 2))],
        ),
        Block::PageBreak,
        Block::Paragraph(styles),
        Block::List { first: None, items: vec![vec![paragraph("A point"), inner], Vec::new()] },
        Block::Quote(vec![paragraph("When the last move is made, the world will end.")]),
        Block::Code("def moves(n):\n\treturn 2 ** n - 1\n".into()),
        Block::Rule,
        Block::Picture(picture((300, 100))),
        cut_out(),
    ]
}
