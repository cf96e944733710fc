//! One move, or a whole route.

use super::Pegs;
use super::pegs::Token;
use super::text::{Noun, is_among, is_digit, unnumbered, words};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::{Disc, Move, Peg};

/// Words that may come anywhere, and those that come only before a move.
const ASIDES: &str = "peg the";
const OPENINGS: &str = "move moves from top small best first answer is then next and or";

/// A number among the moves, and how many of them come before it.
type Placed = (Option<usize>, usize);

#[derive(Default)]
pub(crate) struct Route {
    pub(crate) moves: Vec<Move>,
    /// As in `disc 2`.
    discs: Vec<Placed>,
    /// Those with no such word, which may be discs or may count the moves.
    numbers: Vec<Placed>,
}

impl Route {
    /// Whether its numbers agree with `disc`, which gives the disc that a move takes, if any.
    pub(crate) fn agrees_with(&self, disc: impl Fn(usize) -> Option<Disc>) -> bool {
        let all_are = |numbers: &[Placed], right: &dyn Fn(usize) -> Option<usize>| {
            // If the last comes after every move, each comes after its own.
            let follows = numbers.last().is_some_and(|&(_, before)| before == self.moves.len());
            numbers.iter().all(|&(number, before)| {
                let right = before.checked_sub(follows.into()).map(right);
                right.is_some_and(|right| right.is_none() || right == number)
            })
        };
        let disc = |index| disc(index).map(Disc::number);
        all_are(&self.discs, &disc)
            && (all_are(&self.numbers, &disc) || all_are(&self.numbers, &|index| Some(index + 1)))
    }
}

/// Without the count that the key, or a pupil, puts after a route.
fn without_count(text: &str) -> &str {
    let text = text.trim_end_matches("or equally short");
    let is_count = |remark: &str| {
        remark.starts_with(is_digit)
            && remark.ends_with(')')
            && words(remark).next().is_some_and(|word| is_among(word, "move moves"))
    };
    text.rsplit_once('(').filter(|(_, remark)| is_count(remark)).map_or(text, |(route, _)| route)
}

pub(crate) fn moves(text: &str, pegs: &Pegs) -> Outcome<Vec<Move>> {
    route(text, pegs).map(|route| route.moves)
}

/// `ac ab`, `A → C, A → B`, `1. A to C 2. A to B` or `move disc 1 from peg A to peg C`.
pub(crate) fn route(text: &str, pegs: &Pegs) -> Outcome<Route> {
    let unread = || {
        let shown = String::from_iter(text.chars().take(40));
        Problem::new(format!("`{shown}` is not a move"))
            .hint("write a move from peg A to peg C as `A>C`")
    };
    let listed = unnumbered(without_count(text));
    let tokens = pegs.tokens(&listed);
    let is_one_pair = matches!(tokens[..], [Token::Pegs(..), Token::Sign(','), Token::Pegs(..)]);
    let (Route { mut moves, mut discs, mut numbers }, mut from) = (Route::default(), None::<Peg>);
    // An arrow may part two moves only if it does not also join their pegs.
    let (mut has_arrow, mut in_brackets) = (false, false);
    for (at, token) in tokens.iter().enumerate() {
        let after_disc = at > 0 && matches!(tokens[at - 1], Token::Word("disc" | "disk"));
        let before_colon = tokens.get(at + 1) == Some(&Token::Sign(':'));
        // `3 moves:` and `2 discs:` speak of the whole route.
        let is_total = matches!(tokens.get(at + 1), Some(Token::Word(word)) if Noun::of(word).is_some())
            && matches!(tokens.get(at + 2), None | Some(Token::Sign(_)));
        let mut note = |typed: &str| match (after_disc, is_total) {
            (true, _) => discs.push((typed.parse().ok(), moves.len())),
            (false, false) => numbers.push((typed.parse().ok(), moves.len())),
            (false, true) => {}
        };
        // The Spanish for "to" and "from" are spelt as pegs are: `de A a C`.
        let leads_to_a_peg = |typed, english| {
            let is_peg = |next: &Token| match next {
                Token::Pegs(pegs, _) => pegs.len() == 1,
                next => matches!(next, Token::Word(word) if is_among(word, ASIDES)),
            };
            pegs.lexicon.means(typed, english) && tokens.get(at + 1).is_some_and(is_peg)
        };
        // `1 a B` and `a la varilla B` may say only where a disc goes.
        let may_lack_a_start = matches!(
            (&tokens[..at], &tokens[at + 1..]),
            ([.., Token::Number(_)], [_]) | ([] | [.., Token::Number(_)], [Token::Word(_), ..])
        );
        match (token, from) {
            (Token::Pegs(_, typed), None) if may_lack_a_start && leads_to_a_peg(*typed, "to") => {
                return Err(unread());
            }
            (Token::Pegs(_, typed), Some(_)) if !has_arrow && leads_to_a_peg(*typed, "to") => {
                has_arrow = true;
            }
            (Token::Pegs(_, typed), None) if leads_to_a_peg(*typed, "from") => {}
            (Token::Pegs(_, typed), None)
                if typed.chars().all(is_digit) && (after_disc || before_colon) =>
            {
                note(typed);
            }
            (Token::Number(typed), None) => note(typed),
            (Token::Word("smallest"), None) => discs.push((Some(1), moves.len())),
            (Token::Pegs(pegs, _), None) if pegs.len() == 1 => {
                (from, has_arrow) = (Some(pegs[0]), false)
            }
            (Token::Pegs(pegs, _), Some(first)) if pegs.len() == 1 => {
                moves.push(Move { from: first, to: pegs[0] });
                from = None;
            }
            (Token::Pegs(pegs, _), None) if pegs.len() % 2 == 0 => {
                moves.extend(pegs.chunks(2).map(|pair| Move { from: pair[0], to: pair[1] }));
                has_arrow = false;
            }
            (Token::Arrow | Token::Word("to" | "onto"), Some(_)) => has_arrow = true,
            (Token::Arrow, None) if !has_arrow => {}
            (Token::Word(word), _) if is_among(word, ASIDES) => {}
            (Token::Word(word), None) if is_among(word, OPENINGS) => {}
            (Token::Word("disc" | "disk"), None) => {}
            (Token::Sign('\'' | '"'), _) => {}
            (Token::Sign(','), Some(_)) if in_brackets || is_one_pair => {}
            (Token::Sign(sign), None) if ",;.:/|\n()[]".contains(*sign) => {
                (has_arrow, in_brackets) = (false, *sign == '(');
            }
            _ => return Err(unread()),
        }
    }
    if from.is_some() || moves.is_empty() {
        return Err(unread());
    }
    match moves.iter().find(|way| way.from == way.to) {
        Some(way) => Err(Problem::new(format!("`{way}` goes nowhere"))
            .hint("a move takes a disc to another peg, as in `A>C`")),
        None => Ok(Route { moves, discs, numbers }),
    }
}
