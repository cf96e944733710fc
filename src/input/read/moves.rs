//! Moves, and values that may be left to chance.

use super::positions::check_peg;
use super::{Control, Read, fold, items, scalar};
use crate::diagnostic::{Error, Problem, Result};
use crate::hanoi::MOST_MOVES_LISTED;
use crate::hanoi::{Move, Peg, Variant};
use crate::input::yaml::Node;

/// Longer spellings first, as they contain the shorter.
const ARROWS: [&str; 10] = ["-->", "->", "–>", "=>", "→", "⟶", "➔", " TO ", "-", "–"];

/// One move or several: `A>C`, `A->C`, `A→C` or `A to C`, with commas or spaces between them.
#[derive(Clone, Debug)]
pub(crate) struct Moves(pub(crate) Vec<Move>);

impl Moves {
    pub(crate) fn written(&self) -> Vec<String> {
        self.0.iter().map(Move::to_string).collect()
    }

    pub(crate) fn check_pegs(&self, variant: Variant) -> Result<(), Problem> {
        self.0.iter().try_for_each(|way| check_peg(variant, way.from.max(way.to)))
    }
}

fn moves_in(typed: &str) -> Result<Vec<Move>, Problem> {
    let arrowed = ARROWS.iter().fold(typed.to_uppercase(), |text, arrow| text.replace(arrow, ">"));
    let tight = arrowed.split('>').map(str::trim).collect::<Vec<_>>().join(">");
    let one = |word: &str| {
        let pegs = match word.chars().collect::<Vec<_>>()[..] {
            [from, '>', to] | [from @ 'A'..='F', to @ 'A'..='F'] => {
                Peg::from_letter(from).zip(Peg::from_letter(to))
            }
            _ => None,
        };
        match pegs {
            Some((from, to)) if from != to => Ok(Move { from, to }),
            Some(_) => Err(Problem::new(format!("`{word}` goes nowhere"))
                .hint("a move takes a disc to another peg, as in `A>C`")),
            None => Err(Problem::new(format!("`{typed}` is not a move"))
                .hint("write a move from peg A to peg C as `A>C`")),
        }
    };
    tight.split_whitespace().map(one).collect()
}

/// All the moves that `read` finds in a list's items.
fn listed<T: Clone>(node: &Node, read: impl Fn(&str) -> Result<Vec<T>, Problem>) -> Result<Vec<T>> {
    let each = |item: &Node| read(scalar(item)?).map_err(|problem| problem.at(&item.place));
    let moves = Error::gather(items(node).iter().map(each))?.concat();
    if !(1..=MOST_MOVES_LISTED).contains(&moves.len()) {
        let message =
            format!("this lists {} moves, and may list 1 to {MOST_MOVES_LISTED}", moves.len());
        return Err(Problem::new(message).into());
    }
    Ok(moves)
}

impl Read for Moves {
    fn read(node: &Node) -> Result<Self> {
        listed(node, moves_in).map(Self)
    }

    fn control() -> Control {
        Control::Game
    }
}

/// Moves that are each made from the start. Any of them may be left to chance.
#[derive(Clone, Debug)]
pub(crate) struct Tries(pub(crate) Vec<OrRandom<Move>>);

impl Read for Tries {
    fn read(node: &Node) -> Result<Self> {
        let tries_in = |typed: &str| {
            if is_random_word(typed) {
                return Ok(vec![OrRandom::Random]);
            }
            Ok(moves_in(typed)?.into_iter().map(OrRandom::Given).collect())
        };
        listed(node, tries_in).map(Self)
    }

    fn control() -> Control {
        let item = Control::OrRandom { given: Control::Move.into() };
        Control::List { item: item.into(), most: MOST_MOVES_LISTED }
    }
}

fn is_random_word(typed: &str) -> bool {
    fold(typed) == "random"
}

/// A value, or the word `random`.
#[derive(Clone, Debug)]
pub(crate) enum OrRandom<T> {
    Given(T),
    Random,
}

impl<T> OrRandom<T> {
    pub(crate) fn is_random(&self) -> bool {
        matches!(self, Self::Random)
    }

    pub(crate) fn given(&self) -> Option<&T> {
        if let Self::Given(value) = self { Some(value) } else { None }
    }

    /// As it goes into an entry's identity.
    pub(crate) fn describe(&self, given: impl FnOnce(&T) -> String) -> String {
        match self {
            Self::Given(value) => given(value),
            Self::Random => "random".to_owned(),
        }
    }
}

impl<T: Read> Read for OrRandom<T> {
    fn read(node: &Node) -> Result<Self> {
        if scalar(node).is_ok_and(is_random_word) {
            Ok(Self::Random)
        } else {
            T::read(node).map(Self::Given)
        }
    }

    fn control() -> Control {
        Control::OrRandom { given: T::control().into() }
    }
}
