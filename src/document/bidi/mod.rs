//! Text on a sheet that is read from right to left.
//!
//! Whatever in it is read from the left is put between Unicode's isolating marks, once and for
//! every format. A pair of marks never crosses the end of a span, so a format may make a group of it.

mod stretches;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{Align, Block, Figure, Inline, TableStyle, Text, is_right_to_left};
use stretches::{FORMULA, OBJECT, separator};

/// Starts what is read from the left.
pub(crate) const LEFT_TO_RIGHT: char = '\u{2066}';
/// Starts a name, which has a direction of its own.
pub(crate) const NAME: char = '\u{2068}';
/// Ends either.
pub(crate) const END: char = '\u{2069}';
/// These are not seen, and count as a letter of that direction.
pub(crate) const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
pub(crate) const RIGHT_TO_LEFT_MARK: char = '\u{200F}';

/// In characters. A stretch that goes over the end of a line is hard to follow, so a short one never does.
const LONGEST_UNBROKEN: usize = 18;

pub(crate) fn is_isolating(character: char) -> bool {
    [LEFT_TO_RIGHT, NAME, END].contains(&character)
}

/// So that it cannot change places with the words and numbers around it.
pub(crate) fn isolated(name: &str) -> String {
    format!("{NAME}{name}{END}")
}

/// Isolated, if it is in a script that runs from right to left.
pub(crate) fn among_latin(name: &str) -> String {
    if name.contains(is_right_to_left) { isolated(name) } else { name.to_owned() }
}

pub(crate) fn arrange(blocks: &mut [Block]) {
    blocks.iter_mut().for_each(arrange_block);
}

fn arrange_block(block: &mut Block) {
    let all = |texts: &mut [Text]| texts.iter_mut().for_each(arrange_text);
    let caption = |figure: &mut Figure| arrange_text(&mut figure.caption);
    match block {
        Block::Masthead(masthead) => {
            arrange(&mut masthead.header);
            let fields = masthead.fields.iter_mut().flat_map(|it| [&mut it.label, &mut it.value]);
            let banner = [&mut masthead.title, &mut masthead.subtitle, &mut masthead.badge];
            fields.chain(banner).for_each(arrange_text);
        }
        Block::Heading { text, .. } | Block::Paragraph(text) | Block::Answer(text) => {
            arrange_text(text);
        }
        Block::List { items, .. } => items.iter_mut().for_each(|item| arrange(item)),
        Block::Quote(blocks) | Block::SmallPrint(blocks) => arrange(blocks),
        Block::Table(table) => {
            all(&mut table.head);
            table.rows.iter_mut().for_each(|row| all(row));
            // Units stay under units, and so at the side from which the page is read.
            if table.style != TableStyle::Marking {
                let numbers = table.align.iter_mut().filter(|it| **it == Align::Right);
                numbers.for_each(|align| *align = Align::Left);
            }
        }
        Block::Figures(figures) => figures.iter_mut().for_each(caption),
        Block::Columns(entries) => all(entries),
        Block::Panel { title, blocks } => {
            arrange_text(title);
            arrange(blocks);
        }
        Block::CutOut { title, blocks, sets } => {
            arrange_text(title);
            arrange(blocks);
            sets.iter_mut().for_each(caption);
        }
        Block::Question(question) | Block::Part(question) => {
            [&mut question.marks, &mut question.continued].into_iter().for_each(arrange_text);
            [&mut question.prompt, &mut question.body].into_iter().for_each(|it| arrange(it));
            question.figures.iter_mut().for_each(caption);
        }
        Block::Choices(options) => {
            for option in options {
                arrange_text(&mut option.text);
                option.figure.iter_mut().for_each(caption);
            }
        }
        Block::AnswerLine(line) | Block::Total(line) => {
            [&mut line.before, &mut line.after].into_iter().for_each(arrange_text);
        }
        Block::Formula(_)
        | Block::Code(_)
        | Block::Space(_)
        | Block::Boxes(_)
        | Block::Picture(_)
        | Block::Rule
        | Block::PageBreak
        | Block::BackMatter
        | Block::Origin(_) => {}
    }
}

/// Also makes emphasis bold, since these scripts have no italics.
pub(super) fn arrange_text(text: &mut Text) {
    let mut flat = Vec::new();
    flatten(text, &mut flat);
    for at in 0..flat.len() {
        let mut name = flat[at..].iter().take_while(|&&it| it != END);
        if flat[at] == NAME && !name.any(|&it| is_right_to_left(it)) {
            flat[at] = LEFT_TO_RIGHT;
        }
    }
    let stretches = stretches::find(&flat);
    for stretch in &stretches {
        let is_unbroken = stretch.len() <= LONGEST_UNBROKEN;
        for character in &mut flat[stretch.clone()] {
            *character = match *character {
                ' ' if is_unbroken => '\u{A0}',
                other => separator(other).unwrap_or(other),
            };
        }
    }
    let mut marker = Marker { flat: &flat, stretches: &stretches, at: 0 };
    marker.pieces(std::mem::take(text)).into_iter().for_each(|piece| piece.add_to(text));
}

fn flatten(text: &Text, flat: &mut Vec<char>) {
    for inline in &text.0 {
        match inline {
            Inline::Words(words) => flat.extend(words.chars()),
            Inline::Emphasis(text)
            | Inline::Strong(text)
            | Inline::Struck(text)
            | Inline::Link { text, .. } => flatten(text, flat),
            Inline::Maths(_) => flat.push(FORMULA),
            Inline::Code(_) | Inline::Superscript(_) | Inline::Subscript(_) => flat.push(OBJECT),
            Inline::Gap => flat.push('_'),
            Inline::LineBreak => flat.push('\n'),
        }
    }
}

enum Piece {
    Character(char),
    Inline(Inline),
    Start,
    End,
}

impl Piece {
    fn add_to(self, text: &mut Text) {
        let character = match self {
            Self::Inline(inline) => return text.0.push(inline),
            Self::Character(character) => character,
            Self::Start => LEFT_TO_RIGHT,
            Self::End => END,
        };
        text.push_words(character.encode_utf8(&mut [0; 4]));
    }
}

/// Goes through a text in step with its flat form.
struct Marker<'a> {
    flat: &'a [char],
    /// Those that have not ended.
    stretches: &'a [Range<usize>],
    at: usize,
}

impl Marker<'_> {
    fn pieces(&mut self, text: Text) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for inline in text.0 {
            match inline {
                Inline::Words(words) => {
                    for _ in words.chars() {
                        self.step(Piece::Character(self.flat[self.at]), &mut pieces);
                    }
                }
                Inline::Emphasis(text) if !text.plain().contains(is_right_to_left) => {
                    self.span(text, &Inline::Emphasis, &mut pieces);
                }
                Inline::Emphasis(text) | Inline::Strong(text) => {
                    self.span(text, &Inline::Strong, &mut pieces);
                }
                Inline::Struck(text) => self.span(text, &Inline::Struck, &mut pieces),
                Inline::Link { address, text } => {
                    let link = |text| Inline::Link { address: address.clone(), text };
                    self.span(text, &link, &mut pieces);
                }
                whole => self.step(Piece::Inline(whole), &mut pieces),
            }
        }
        pieces
    }

    fn step(&mut self, piece: Piece, pieces: &mut Vec<Piece>) {
        let stretch = self.stretches.first();
        pieces.extend(stretch.filter(|it| it.start == self.at).map(|_| Piece::Start));
        pieces.push(piece);
        self.at += 1;
        if stretch.is_some_and(|it| it.end == self.at) {
            pieces.push(Piece::End);
            self.stretches = &self.stretches[1..];
        }
    }

    /// It is cut at a mark whose partner is outside it.
    fn span(&mut self, text: Text, wrap: &dyn Fn(Text) -> Inline, pieces: &mut Vec<Piece>) {
        let inner = self.pieces(text);
        let is_mark = |piece: &Piece| matches!(piece, Piece::Start | Piece::End);
        let cuts = [
            inner.iter().position(is_mark).filter(|&at| matches!(inner[at], Piece::End)),
            inner.iter().rposition(is_mark).filter(|&at| matches!(inner[at], Piece::Start)),
        ];
        let wrapped = |text: Text| (!text.is_empty()).then(|| Piece::Inline(wrap(text)));
        let mut inside = Text::default();
        for (at, piece) in inner.into_iter().enumerate() {
            if cuts.contains(&Some(at)) {
                pieces.extend(wrapped(std::mem::take(&mut inside)).into_iter().chain([piece]));
            } else {
                piece.add_to(&mut inside);
            }
        }
        pieces.extend(wrapped(inside));
    }
}
