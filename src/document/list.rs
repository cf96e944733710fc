//! The labels of a list's items: `3.`, `b)`, `(iv)`.

use std::fmt;

const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
/// The last numeral that needs no more than I, V and X.
const LAST_ROMAN: u64 = 39;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ItemLabel {
    /// From 1, for `a` and `i` too.
    pub(crate) number: u64,
    pub(crate) counter: Counter,
    pub(crate) punctuation: Punctuation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Counter {
    Digits,
    Letters,
    Capitals,
    Roman,
    CapitalRoman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Punctuation {
    /// `a.`
    Stop,
    /// `a)`
    Bracket,
    /// `(a)`
    Brackets,
}

impl ItemLabel {
    /// Digits and a full stop.
    pub(crate) fn number(number: u64) -> Self {
        Self { number, counter: Counter::Digits, punctuation: Punctuation::Stop }
    }

    /// The label that comes this many items later.
    pub(crate) fn after(self, items: usize) -> Self {
        Self { number: self.number.saturating_add(items as u64), ..self }
    }

    pub(crate) fn has_style_of(self, other: Self) -> bool {
        (self.counter, self.punctuation) == (other.counter, other.punctuation)
    }

    /// The labels that are written so, the likelier first: `i.` is the first or the ninth.
    pub(crate) fn readings(typed: &str) -> Vec<Self> {
        let (count, punctuation) = match (typed.strip_suffix('.'), typed.strip_suffix(')')) {
            (Some(count), _) => (count, Punctuation::Stop),
            (_, Some(rest)) => match rest.strip_prefix('(') {
                Some(count) => (count, Punctuation::Brackets),
                None => (rest, Punctuation::Bracket),
            },
            _ => return Vec::new(),
        };
        let mut readings = Vec::new();
        let mut add = |counter, number: Option<u64>| {
            readings.extend(number.map(|number| Self { number, counter, punctuation }));
        };
        let small = count.to_ascii_lowercase();
        let (letters, numerals) = match count {
            _ if count == small => (Counter::Letters, Counter::Roman),
            _ if count == count.to_ascii_uppercase() => (Counter::Capitals, Counter::CapitalRoman),
            _ => return Vec::new(),
        };
        match *small.as_bytes() {
            [b'0'..=b'9', ..] => add(Counter::Digits, count.parse().ok()),
            [b'i' | b'v' | b'x', ..] => {
                add(numerals, (1..=LAST_ROMAN).find(|&number| roman(number) == small));
            }
            _ => {}
        }
        if let [letter @ b'a'..=b'z'] = *small.as_bytes() {
            add(letters, Some(u64::from(letter - b'a') + 1));
        }
        readings
    }
}

fn roman(number: u64) -> String {
    "x".repeat((number / 10) as usize) + ROMAN_UNITS[(number % 10) as usize]
}

impl fmt::Display for ItemLabel {
    /// A number beyond its counter's reach is written in digits.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |first: u8| char::from(first + self.number as u8 - 1).to_string();
        let count = match (self.counter, self.number) {
            (Counter::Letters, 1..=26) => letter(b'a'),
            (Counter::Capitals, 1..=26) => letter(b'A'),
            (Counter::Roman, 1..=LAST_ROMAN) => roman(self.number),
            (Counter::CapitalRoman, 1..=LAST_ROMAN) => roman(self.number).to_ascii_uppercase(),
            _ => self.number.to_string(),
        };
        match self.punctuation {
            Punctuation::Stop => write!(f, "{count}."),
            Punctuation::Bracket => write!(f, "{count})"),
            Punctuation::Brackets => write!(f, "({count})"),
        }
    }
}
