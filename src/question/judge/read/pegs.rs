//! Pegs by whatever a pupil may call them, among the other words and signs of an answer.

use super::Lexicon;
use super::text::is_digit;
use crate::hanoi::Peg;
use crate::input::read::{as_latin, plain, runs};

/// Longer spellings first, as they contain the shorter.
const ARROWS: [&str; 12] = ["-->", "->", "=>", ">", "→", "⟶", "➔", "➜", "➡", "⇒", "⇨", "-"];

pub(crate) struct Pegs<'a> {
    pub(super) lexicon: Lexicon<'a>,
    pub(super) count: usize,
    /// The longest first.
    pub(super) names: Vec<(String, Peg)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// One or more, with nothing between them, and how they were typed.
    Pegs(Vec<Peg>, &'a str),
    Number(&'a str),
    Word(&'a str),
    Arrow,
    Sign(char),
}

impl<'a> Pegs<'a> {
    /// Each goes by its name, and also by its initial and its letter unless those could mislead.
    pub(crate) fn new(lexicon: Lexicon<'a>, count: usize) -> Self {
        let pegs = || (0..count).map(Peg::from_index);
        let mut names =
            Vec::from_iter(pegs().map(|peg| (plain(&lexicon.peg_names().of(peg)), peg)));
        names.retain(|(name, _)| !name.is_empty());
        let initials = names.iter().filter(|(name, _)| name.starts_with(char::is_alphabetic));
        let initials = initials.map(|(name, peg)| (name.chars().take(1).collect(), *peg)).collect();
        let letters = pegs().map(|peg| (peg.to_string().to_lowercase(), peg)).collect();
        let mut others: [Vec<(String, Peg)>; 2] = [initials, letters];
        let look_alike = |one: &str, other: &str| latin(one) == latin(other);
        let clash = |some: &[(String, Peg)], more: &[(String, Peg)]| {
            some.iter().any(|one| {
                more.iter().any(|other| one.1 != other.1 && look_alike(&one.0, &other.0))
            })
        };
        if clash(&others[0], &others[1]) {
            others[1].clear();
        }
        for more in others {
            if !clash(&more, &more) && !clash(&more, &names) {
                names.extend(more);
            }
        }
        names.sort_by(|one, other| other.0.len().cmp(&one.0.len()).then(one.cmp(other)));
        names.dedup();
        Self { lexicon, count, names }
    }

    pub(super) fn named(&self, word: &str) -> Option<Peg> {
        self.names.iter().find(|(name, _)| name == word).map(|&(_, peg)| peg)
    }

    fn starting<'b>(&self, text: &'b str) -> impl Iterator<Item = (Peg, &'b str)> {
        self.names.iter().filter_map(move |(name, peg)| Some((*peg, text.strip_prefix(name)?)))
    }

    /// The pegs that the text starts with, and their length in it. `word` is its first word.
    fn opening(&self, text: &str, word: &str) -> Option<(Vec<Peg>, usize)> {
        let length = |rest: &str| text.len() - rest.len();
        let is_whole = |&(_, rest): &(Peg, &str)| {
            let ends = text[..length(rest)].chars().next_back().zip(rest.chars().next());
            !ends.is_some_and(|(last, next)| are_one_word(last, next))
        };
        if let Some((peg, rest)) = self.starting(text).find(is_whole) {
            return Some((vec![peg], length(rest)));
        }
        let pairs = self.starting(text).flat_map(|(from, rest)| {
            self.starting(rest)
                .filter(is_whole)
                .map(move |(to, rest)| (vec![from, to], length(rest)))
        });
        match &Vec::from_iter(pairs)[..] {
            [pair] => Some(pair.clone()),
            [] if !word.is_empty() => {
                let each = word.chars().map(|initial| self.named(initial.encode_utf8(&mut [0; 4])));
                Some((each.collect::<Option<_>>()?, word.len()))
            }
            _ => None,
        }
    }

    /// The length of the pegs that the text starts with.
    pub(crate) fn length_in(&self, text: &str) -> usize {
        self.opening(text, first_word(text)).map_or(0, |(_, length)| length)
    }

    /// With Latin letters for any pegs that were typed in the Cyrillic ones that look the same.
    pub(crate) fn in_latin(&self, text: &str) -> String {
        let are_pegs = |word: &str| self.length_in(word) == word.len();
        let respelt = |run: &str| {
            let latin = (!run.is_ascii() && !are_pegs(run)).then(|| latin(run));
            latin.filter(|latin| are_pegs(latin)).unwrap_or_else(|| run.to_owned())
        };
        runs(text).map(respelt).collect()
    }

    /// Spaces are dropped, but a line's end is a sign.
    pub(super) fn tokens<'b>(&self, mut text: &'b str) -> Vec<Token<'b>> {
        let mut tokens = Vec::new();
        while let Some(first) = text.chars().next() {
            let word = first_word(text);
            let length = if first == ' ' {
                1
            } else if let Some((pegs, length)) = self.opening(text, word) {
                tokens.push(Token::Pegs(pegs, &text[..length]));
                length
            } else if let Some(arrow) = ARROWS.iter().find(|arrow| text.starts_with(**arrow)) {
                tokens.push(Token::Arrow);
                arrow.len()
            } else if word.is_empty() {
                tokens.push(Token::Sign(first));
                first.len_utf8()
            } else {
                tokens.push(if is_digit(first) { Token::Number(word) } else { Token::Word(word) });
                word.len()
            };
            text = &text[length..];
        }
        tokens
    }
}

fn latin(word: &str) -> String {
    word.chars().map(as_latin).collect()
}

/// Its letters or its digits, or nothing if it starts with a sign.
fn first_word(text: &str) -> &str {
    let Some(first) = text.chars().next() else { return text };
    &text[..text.find(|next| !are_one_word(first, next)).unwrap_or(text.len())]
}

fn are_one_word(one: char, next: char) -> bool {
    (one.is_alphabetic() && next.is_alphabetic()) || (is_digit(one) && is_digit(next))
}
