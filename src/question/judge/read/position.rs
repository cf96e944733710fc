//! Where the discs are.

use super::Pegs;
use super::pegs::Token;
use super::text::{is_among, is_digit, means_no_discs};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::{Peg, Position};

const ASIDES: &str = "peg disc discs disk disks on and is are has the all";

/// A position as a pupil gives it, which may leave discs out or break the rules.
#[derive(Clone, Debug)]
pub(crate) struct Stacks {
    /// Each disc's peg, smallest disc first.
    pegs: Vec<Option<Peg>>,
    /// Whether every stack is listed from the bottom up, or from the top down.
    pub(crate) in_order: bool,
    /// It is not sure which discs go with which peg, so it may be misread.
    pub(crate) is_two_way: bool,
    /// It is only a peg for each disc, as in `B B A`, so it may start from the largest.
    has_no_numbers: bool,
}

impl Stacks {
    pub(crate) fn of(position: &Position) -> Self {
        let pegs = position.pegs().iter().copied().map(Some).collect();
        Self { pegs, in_order: true, is_two_way: false, has_no_numbers: false }
    }

    pub(crate) fn has_same_pegs(&self, other: &Self) -> bool {
        self.pegs == other.pegs
    }

    /// Whether it would be this position if it listed the pegs from the largest disc's.
    pub(crate) fn is_reverse_of(&self, position: &Position) -> bool {
        let reversed = self.pegs.iter().rev().copied();
        self.has_no_numbers && reversed.eq(position.pegs().iter().copied().map(Some))
    }

    /// How many discs are not where this position has them.
    pub(crate) fn misplaced(&self, position: &Position) -> usize {
        let same =
            self.pegs.iter().zip(position.pegs()).filter(|(one, other)| **one == Some(**other));
        self.pegs.len().max(position.discs()) - same.count()
    }
}

/// A peg, and the numbers of its discs as listed.
type Stack = (Peg, Vec<usize>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Peg(Peg),
    Disc(usize),
    /// Between two stacks.
    Gap,
}

fn items(tokens: &[Token], discs: usize) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| &tokens[at]), tokens.get(at + 1));
        // Where pegs are numbered too, the words and signs around a number tell which it is.
        let is_peg = !matches!(before, Some(Token::Word("disc" | "disk")))
            && (matches!(before, Some(Token::Word("peg" | "on")))
                || matches!(after, Some(Token::Sign(':' | '='))));
        let digits = match token {
            Token::Pegs(_, typed) if typed.chars().all(is_digit) && !is_peg => *typed,
            Token::Number(digits) => *digits,
            Token::Pegs(pegs, _) => {
                items.extend(pegs.iter().copied().map(Item::Peg));
                continue;
            }
            Token::Sign(';' | '|' | '/' | '\n') => {
                items.push(Item::Gap);
                continue;
            }
            Token::Sign(sign) if ",:=.()[]{}".contains(*sign) => continue,
            Token::Word(word) if *word == "to" || is_among(word, ASIDES) => continue,
            Token::Word("from") if after.is_some_and(is_number) => continue,
            Token::Word(word) if means_no_discs(word) => continue,
            Token::Arrow => continue,
            Token::Sign(_) | Token::Word(_) => return None,
        };
        let mut numbers = match digits.parse::<usize>() {
            Ok(0) => Vec::new(),
            Ok(number) if number <= discs => vec![number],
            _ if discs < 10 => digits.bytes().map(|digit| usize::from(digit - b'0')).collect(),
            _ => return None,
        };
        if let (Some(Token::Word("to") | Token::Arrow), Some(&Item::Disc(first)), &[last]) =
            (before, items.last(), &numbers[..])
        {
            let between = first.min(last) + 1..first.max(last);
            numbers = if first < last { between.collect() } else { between.rev().collect() };
            numbers.push(last);
        }
        items.extend(numbers.into_iter().map(Item::Disc));
    }
    Some(items)
}

fn discs_in(items: &[Item]) -> Vec<usize> {
    let number = |item: &Item| if let Item::Disc(number) = item { Some(*number) } else { None };
    items.iter().filter_map(number).collect()
}

/// Each peg with its discs, and whether their order is that of a stack.
fn grouped(mut items: Vec<Item>, pegs: usize, discs: usize) -> Option<(Vec<Stack>, bool)> {
    let peg = |item: &Item| if let Item::Peg(peg) = item { Some(*peg) } else { None };
    let named = Vec::from_iter(items.iter().filter_map(peg));
    if named.is_empty() {
        let stacks = Vec::from_iter(items.split(|item| *item == Item::Gap).map(discs_in));
        let is_every_peg = stacks.len() == pegs;
        return is_every_peg.then(|| ((0..).map(Peg::from_index).zip(stacks).collect(), true));
    }
    items.retain(|item| *item != Item::Gap);
    if named.len() == items.len() {
        return match named[..] {
            [peg] => Some((vec![(peg, (1..=discs).collect())], true)),
            _ if named.len() == discs => {
                Some((named.into_iter().zip((1..).map(|disc| vec![disc])).collect(), true))
            }
            _ => None,
        };
    }
    let lists = items.split(|item| peg(item).is_some()).map(discs_in);
    match (peg(&items[0]), items.last().and_then(peg)) {
        (Some(_), _) => Some((named.into_iter().zip(lists.skip(1)).collect(), true)),
        (None, Some(_)) => Some((named.into_iter().zip(lists).collect(), false)),
        (None, None) => None,
    }
}

/// Without the words that do not show which discs go with which peg.
fn telling<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a Token<'a>> {
    let idle = "peg disc discs disk disks is are the";
    tokens.iter().filter(|it| !matches!(it, Token::Word(word) if is_among(word, idle))).collect()
}

fn is_number(token: &Token) -> bool {
    matches!(token, Token::Number(typed) | Token::Pegs(_, typed) if typed.chars().all(is_digit))
}

/// `2 on B`, or `21B` at the end.
fn has_discs_first(tokens: &[Token]) -> bool {
    let tokens = telling(tokens);
    let is_on = |three: &[&Token]| {
        is_number(three[0]) && matches!(three[1..], [Token::Word("on"), Token::Pegs(..)])
    };
    tokens.windows(3).any(is_on)
        || matches!(tokens[..], [.., Token::Number(_), last @ Token::Pegs(..)] if !is_number(last))
}

/// `B has 2`, `B: 2`, or `B 2` at the start of a clause.
fn has_peg_first(tokens: &[Token]) -> bool {
    telling(tokens).windows(3).any(|three| match three[..2] {
        [Token::Pegs(..), Token::Word("has") | Token::Sign(':' | '=')] => is_number(three[2]),
        [Token::Sign(_) | Token::Word("and"), Token::Pegs(..)] => is_number(three[2]),
        _ => false,
    })
}

/// Whether one of its pegs may be a word, as the Spanish for “to” is in `1 a 3` and `1 a B`.
fn may_hold_a_word(stacks: &[Stack], are_stacked: bool, discs: usize) -> bool {
    let is_repeated = |at: usize| stacks[..at].iter().any(|(peg, _)| *peg == stacks[at].0);
    let is_whole = stacks.iter().map(|(_, stack)| stack.len()).sum::<usize>() == discs;
    ((are_stacked || !is_whole) && (0..stacks.len()).any(is_repeated))
        || (!are_stacked && stacks.iter().any(|(_, stack)| stack.is_empty()))
}

/// `A is empty`, `A: -;` or `A: []`.
pub(crate) fn opens_with_an_empty_peg(text: &str, pegs: &Pegs) -> bool {
    pegs.tokens(text).windows(2).skip(1).take_while(|two| !matches!(two[0], Token::Pegs(..))).any(
        |two| match two {
            [Token::Word(word), _] => means_no_discs(word),
            [Token::Arrow | Token::Sign(':' | '='), Token::Sign(_)] => true,
            [Token::Sign('['), Token::Sign(']')] | [Token::Number("0"), _] => true,
            _ => false,
        },
    )
}

/// `A: 3; B: 2, 1`, `A3 B21`, `3 | 2 1 | -`, `1 and 2 on B, 3 on A`, `B B A` or, for a tower, `B`.
pub(crate) fn position(text: &str, pegs: &Pegs, discs: usize) -> Outcome<Stacks> {
    let tokens = pegs.tokens(text);
    let read = || {
        let (stacks, are_stacked) = grouped(items(&tokens, discs)?, pegs.count, discs)?;
        let says_none = tokens.iter().any(|it| matches!(it, Token::Word(it) if means_no_discs(it)));
        let is_two_way = (!says_none && may_hold_a_word(&stacks, are_stacked, discs))
            || if are_stacked { has_discs_first(&tokens) } else { has_peg_first(&tokens) };
        let has_no_numbers = !tokens.iter().any(is_number);
        let mut read =
            Stacks { pegs: vec![None; discs], in_order: true, is_two_way, has_no_numbers };
        for (peg, stack) in stacks {
            read.in_order &= !are_stacked || stack.is_sorted() || stack.iter().rev().is_sorted();
            for disc in stack {
                if read.pegs.get_mut(disc.checked_sub(1)?)?.replace(peg).is_some() {
                    return None;
                }
            }
        }
        read.pegs.iter().any(Option::is_some).then_some(read)
    };
    read().ok_or_else(|| {
        Problem::new(format!("`{text}` is not a peg or a position"))
            .hint("name each peg, and list each disc once: `{A: [3], B: [2, 1]}`")
    })
}
