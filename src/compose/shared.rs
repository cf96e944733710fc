//! What several sheets have in common, composed once.

use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::Composer;
use crate::diagnostic::Outcome;
use crate::document::{Block, Figure, QuestionLabel, Text, weight};
use crate::generate::draw::DrawnQuestion;
use crate::hanoi::{Disc, Journey, Move, Position, Rules, Variant};
use crate::question::figure::{Pegs, Size};

/// In bytes, for each memo. What comes most often is likely to be among the first.
const MOST_KEPT: usize = 8 << 20;

/// A composer's own part in what it makes.
#[derive(PartialEq, Eq, Hash)]
struct Setting {
    /// The bits of its points.
    size: u32,
    stated_rules: Option<Rules>,
    on_screen: bool,
    language: String,
}

type Values<K, V> = FxHashMap<(Setting, K), V>;

/// With how many bytes its values take.
struct Memo<K, V>(Mutex<(Values<K, V>, usize)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

#[derive(Default)]
pub(super) struct Shared {
    blocks: Memo<Piece, Block>,
    figures: Memo<Tower, Figure>,
    words: Memo<Words, Text>,
}

/// Each holds all that its block depends on.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Question(Journey, Vec<Part>),
    Rules(Variant),
    /// Of so many marks.
    Total(usize),
}

#[derive(PartialEq, Eq, Hash)]
pub(super) struct Part {
    entry: usize,
    label: QuestionLabel,
    puzzle: String,
    options: Vec<Vec<String>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Tower {
    variant: Variant,
    discs: usize,
    position: Option<Position>,
    moved: Option<Disc>,
    size: Size,
}

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Words {
    /// A part of a template that needs no facts.
    Phrase(String),
    /// A part that needs only a question's label and marks.
    OfQuestion(&'static str, QuestionLabel, usize),
    /// With its number.
    Move(usize, Move),
}

impl Composer<'_> {
    fn once<K: Eq + Hash, V: Clone>(
        self,
        memo: fn(&Shared) -> &Memo<K, V>,
        key: K,
        make: impl FnOnce() -> Outcome<V>,
        weigh: fn(&V) -> usize,
    ) -> Outcome<V> {
        let Some(Memo(memo)) = self.shared.map(memo) else { return make() };
        let Self { stated_rules, on_screen, .. } = self;
        let (size, language) = (self.size.points().to_bits(), self.language().to_owned());
        let key = (Setting { size, stated_rules, on_screen, language }, key);
        let kept = || memo.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = kept().0.get(&key) {
            return Ok(value.clone());
        }
        let value = make()?;
        let (values, used) = &mut *kept();
        if *used < MOST_KEPT {
            *used += weigh(&value);
            values.insert(key, value.clone());
        }
        Ok(value)
    }

    pub(super) fn shared_block(
        self,
        piece: Piece,
        make: impl FnOnce() -> Outcome<Block>,
    ) -> Outcome<Block> {
        self.once(|shared| &shared.blocks, piece, make, |block| weight(std::slice::from_ref(block)))
    }

    pub(super) fn shared_words(
        self,
        words: Words,
        make: impl FnOnce() -> Outcome<Text>,
    ) -> Outcome<Text> {
        self.once(
            |shared| &shared.words,
            words,
            make,
            |text| weight(&[Block::Paragraph(text.clone())]),
        )
    }

    pub(super) fn shared_figure(
        self,
        pegs: &Pegs,
        make: impl FnOnce() -> Outcome<Figure>,
    ) -> Outcome<Figure> {
        let Pegs { variant, discs, position, moved, size } = *pegs;
        let tower = Tower { variant, discs, position: position.cloned(), moved, size };
        self.once(
            |shared| &shared.figures,
            tower,
            make,
            |figure| weight(&[Block::Figures(vec![figure.clone()])]),
        )
    }

    pub(super) fn shared_question(self, parts: &[DrawnQuestion]) -> Outcome<Block> {
        // Whether a program is printed depends on the rest of the sheet.
        if self.shared.is_none() || parts.iter().any(|it| it.solved.ask.program.is_some()) {
            return self.whole_question(parts);
        }
        let part = |drawn: &DrawnQuestion| Part {
            entry: drawn.entry,
            label: drawn.label,
            puzzle: drawn.solved.given.encoded(),
            options: drawn.choices.iter().map(|choice| choice.value.strings()).collect(),
        };
        let piece = Piece::Question(parts[0].game().clone(), parts.iter().map(part).collect());
        self.shared_block(piece, || self.whole_question(parts))
    }
}
