//! Finding what is read from the left in a line that is read from the right.
//!
//! Unicode's own rules would print `2 × 3 + 1` backwards, and would join the `C` and the `3` of
//! "peg C: 3 moves". So numbers, words and brackets are taken as terms, and what stands between two
//! terms decides whether they belong together.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::{END, LEFT_TO_RIGHT, NAME};
use crate::document::is_right_to_left;

/// Stands for a formula, which every format keeps in order.
pub(super) const FORMULA: char = '\u{FFFC}';
/// Stands for code, a power or an index.
pub(super) const OBJECT: char = '\u{FFFF}';
const OPERATORS: &str = "+−-±×÷*/^=≠≈≡<>≤≥&|,;…";
const ARROWS: &str = "→←↔⇒⇔⟶";
const PREFIXES: &str = "+−-±√#@$£€";
const SUFFIXES: &str = "%°′";
/// In characters. Looking no further for a closing bracket keeps the time linear.
const LONGEST_BRACKET: usize = 200;

/// The Latin form of a comma or a semicolon.
pub(super) fn separator(character: char) -> Option<char> {
    match character {
        ',' | '،' => Some(','),
        ';' | '؛' => Some(';'),
        _ => None,
    }
}

fn is_leftward(character: char) -> bool {
    is_right_to_left(character) && separator(character).is_none()
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_right_to_left(character)
}

fn is_of_term(character: char) -> bool {
    let is_written = character.is_alphanumeric() || is_combining_mark(character);
    (is_written && !is_right_to_left(character)) || [FORMULA, OBJECT].contains(&character)
}

fn has_arrow(characters: &[char]) -> bool {
    characters.iter().any(|&it| ARROWS.contains(it))
}

/// Those that need to be marked, in order.
pub(super) fn find(text: &[char]) -> Vec<Range<usize>> {
    let (mut all, mut start) = (Vec::new(), 0);
    for line in text.split(|&it| it == '\n') {
        all.extend(Line(line).stretches().into_iter().map(|it| start + it.start..start + it.end));
        start += line.len() + 1;
    }
    all
}

#[derive(Clone, Copy)]
struct Line<'a>(&'a [char]);

impl Line<'_> {
    /// A line's end is like the break that follows it.
    fn at(self, at: usize) -> char {
        self.0.get(at).copied().unwrap_or('\n')
    }

    fn past(self, start: usize, is_passed: impl Fn(char) -> bool) -> usize {
        start + self.0.iter().skip(start).take_while(|&&it| is_passed(it)).count()
    }

    fn stretches(self) -> Vec<Range<usize>> {
        if self.is_foreign() {
            return Vec::from_iter(std::iter::once(0..self.0.len()));
        }
        let (mut all, mut at) = (Vec::new(), 0);
        while at < self.0.len() {
            let (end, isolate_end) = (self.stretch_end(at), self.isolate_end(at));
            all.extend(end.filter(|_| end != isolate_end).map(|end| at..end));
            at = end.or(isolate_end).unwrap_or(at + 1);
        }
        let are_apart = |a: &Range<usize>, b: &Range<usize>| {
            self.0[a.end..b.start].iter().any(|it| it.is_alphabetic() && is_leftward(*it))
        };
        let marked = all.chunk_by(|a, b| !are_apart(a, b)).flat_map(|near| {
            near.iter().filter(move |&it| !is_safe(&self.0[it.clone()], near.len() == 1))
        });
        marked.cloned().collect()
    }

    /// Whether all of it is in another language, such as a teacher's untranslated words.
    fn is_foreign(self) -> bool {
        !self.0.iter().any(|&it| is_leftward(it) || it == END)
            && self.0.windows(3).any(|word| word.iter().copied().all(is_letter))
    }

    fn isolate_end(self, start: usize) -> Option<usize> {
        [NAME, LEFT_TO_RIGHT]
            .contains(&self.at(start))
            .then(|| self.0.len().min(self.past(start, |it| it != END) + 1))
    }

    /// Of brackets that hold no word that is read from the right, other than a name.
    fn bracket_end(self, start: usize) -> Option<usize> {
        let (open, close) = [('(', ')'), ('[', ']'), ('{', '}')]
            .into_iter()
            .find(|pair| pair.0 == self.at(start))?;
        let (mut depth, mut at) = (0, start);
        while at < self.0.len().min(start + LONGEST_BRACKET) && !is_leftward(self.at(at)) {
            depth += i32::from(self.at(at) == open) - i32::from(self.at(at) == close);
            at = self.isolate_end(at).unwrap_or(at + 1);
            if depth == 0 {
                return Some(at);
            }
        }
        None
    }

    /// Of lists of numbers that each have a letter for a label: `A: 3, 2; B: 1`.
    fn labelled_end(self, start: usize) -> Option<usize> {
        let number_end = |at| Some(self.past(at, |it| it.is_ascii_digit())).filter(|&end| end > at);
        let is_spaced = |at: usize| self.at(at + 1).is_whitespace();
        let first_end = |at: usize| {
            let is_label = is_letter(self.at(at)) && self.at(at + 1) == ':' && is_spaced(at + 1);
            number_end(at + 3).filter(|_| is_label)
        };
        let next_end = |&at: &usize| match separator(self.at(at)).filter(|_| is_spaced(at))? {
            ',' => number_end(at + 2),
            _ => first_end(at + 2),
        };
        let first = first_end(start)?;
        let end = std::iter::successors(Some(first), next_end).last()?;
        // One label and one number may be the end of a clause and the start of the next.
        (end > first || (start, end) == (0, self.0.len())).then_some(end)
    }

    /// Of a word, a number, a formula, brackets or several of them with nothing between, or of a name.
    fn term_end(self, start: usize) -> Option<usize> {
        if self.at(start) == NAME {
            return self.isolate_end(start);
        }
        let next = |&at: &usize| match self.at(at) {
            it if is_of_term(it) || (at > start && SUFFIXES.contains(it)) => Some(at + 1),
            // A space that groups digits.
            '\u{A0}' | '\u{202F}' if at > start && self.at(at - 1).is_ascii_digit() => {
                Some(self.past(at + 1, |it| it.is_ascii_digit())).filter(|&end| end == at + 4)
            }
            _ => self.bracket_end(at),
        };
        self.labelled_end(start).or_else(|| std::iter::successors(next(&start), next).last())
    }

    fn stretch_end(self, start: usize) -> Option<usize> {
        let is_prefixed = PREFIXES.contains(self.at(start))
            && (start == 0 || !self.at(start - 1).is_alphanumeric());
        let first = start + usize::from(is_prefixed);
        let mut last = first..self.term_end(first)?;
        while let Some(next) = self.term_after(last.end).filter(|it| self.joins(start, &last, it)) {
            last = next;
        }
        let (whole, end) = (&self.0[start..last.end], last.end);
        let words = whole.split(|&it| !is_letter(it)).filter(|word| word.len() > 1).count();
        Some(match self.0[end..] {
            [sign, ' ', '…', ..] if separator(sign).is_some() && has_arrow(whole) => end + 3,
            // A sentence in another language keeps its own stop.
            ['.' | '!', ..] if words >= 3 && !whole.ends_with(&[')']) => end + 1,
            ['?', ..] if words >= 2 => end + 1,
            _ => end,
        })
    }

    /// Unless a word that is read from the right comes first.
    fn term_after(self, end: usize) -> Option<Range<usize>> {
        let is_passed = |&at: &usize| !is_leftward(self.at(at)) && self.at(at) != LEFT_TO_RIGHT;
        (end..self.0.len()).take_while(is_passed).find_map(|at| Some(at..self.term_end(at)?))
    }

    /// Whether the stretch from `start` goes on from its `last` term to the `next`.
    fn joins(self, start: usize, last: &Range<usize>, next: &Range<usize>) -> bool {
        let between = &self.0[last.end..next.start];
        let signs = Vec::from_iter(between.iter().copied().filter(|it| !it.is_whitespace()));
        let (before, after) = (&self.0[last.clone()], &self.0[next.clone()]);
        let is_call = |term: &[char]| is_letter(term[0]) && term.ends_with(&[')']);
        let is_word = matches!(*before, [.., a, b] if is_letter(a) && is_letter(b));
        match signs[..] {
            // A list of steps or of calls is one piece of notation. Other lists go with the line.
            ['،' | '؛'] => {
                let is_step = ARROWS.contains(self.at(self.past(next.end, char::is_whitespace)));
                (is_step && has_arrow(&self.0[start..last.end]))
                    || (is_call(before) && is_call(after))
            }
            _ if before[0] == NAME || after[0] == NAME => {
                matches!(signs[..], [_] if has_arrow(&signs))
            }
            // "Disc 2 4 times" has two numbers, and "(b) 15" is a label and a number.
            [] => (is_word && after[0] != '(') || (is_letter(after[0]) && before[0] != '('),
            _ if signs.iter().all(|&it| OPERATORS.contains(it) || ARROWS.contains(it)) => true,
            _ if signs.iter().any(|&it| "()[]{}«»".contains(it) || is_right_to_left(it)) => false,
            _ if signs.len() == between.len() => true,
            ['.' | ':' | '?' | '!' | '–' | '—'] => is_word && is_letter(after[0]),
            _ => false,
        }
    }
}

/// Whether Unicode's rules, and Word's and babel's, are sure to put it in its place unmarked.
fn is_safe(stretch: &[char], is_alone: bool) -> bool {
    let is_number = stretch
        .split(|it| ",.".contains(*it))
        .all(|digits| !digits.is_empty() && digits.iter().all(char::is_ascii_digit));
    let is_word = is_letter(stretch[0]) && stretch.iter().all(|it| it.is_alphanumeric());
    is_number || (is_alone && (is_word || stretch == [FORMULA]))
}
