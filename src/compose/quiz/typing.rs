//! The ways in which a pupil is likely to type an answer. A site can only compare text, so a quiz
//! lists those of them that the judge accepts.
//!
//! Whole numbers are matched as text. Compared as numbers, long ones would lose their last digits,
//! and Moodle would object to the comma in 1,023.

use num_rational::Ratio;
use serde::Serialize;

use crate::diagnostic::Outcome;
use crate::diagnostic::english::in_threes;
use crate::document::quiz::Target;
use crate::hanoi::{Count, Move};
use crate::input::read::{Formula, SMALL_NUMBERS, as_cyrillic};
use crate::locale::{Language, PegNames, Phrasebook};
use crate::question::time::{Decimal, Seconds, Spoken, Unit, ten_to};

/// What may stand between a move's two pegs, the likeliest first.
const ARROWS: [&str; 10] = ["", ">", "->", "→", "-", " ", " > ", " -> ", " → ", " - "];
const BETWEEN_MOVES: [&str; 4] = [" ", ", ", ",", "; "];
/// How many spellings a question's routes may have between them.
const MOST_ROUTE_SPELLINGS: usize = 150;
/// The bases of the powers that count moves, calls and positions.
const BASES: std::ops::RangeInclusive<u8> = 2..=6;
/// From here up, a float has too few digits left for the decimals.
const FLOAT_LIMIT: u32 = 1_000_000_000;
/// Canvas keeps four decimal places of a number, and a target needs two more than were asked for.
const MOST_FLOAT_PLACES: u32 = 2;

/// The plainest first.
pub(super) fn number(number: &Decimal, language: &Language) -> Vec<String> {
    let (digits, units) = (number.to_string(), number.units().to_string());
    let own_decimals = language.number(&number.decimals());
    let grouped = |sign| in_threes(&units, sign) + &own_decimals;
    let mut spellings = vec![grouped(""), digits.clone(), language.number(&digits)];
    // Spanish and Polish pupils group four digits, though their sheets do not.
    spellings.extend([grouped(&language.thousands), grouped(" ")]);
    spellings.extend(language.in_other_digits(&digits));
    spellings
}

/// Whether a site's box for a number can read the language's. It goes by the pupil's own settings,
/// under which a decimal comma may be refused or be taken to group digits.
pub(super) fn suits_a_number_box(language: &Language) -> bool {
    language.decimal == "." && language.in_other_digits("0").is_empty()
}

/// Each of them, and where the language is written in Cyrillic, each in the letters that look the same.
fn with_look_alikes(spellings: Vec<String>, phrasebook: &Phrasebook) -> Vec<String> {
    if phrasebook.language.letter('a') != as_cyrillic('a') || !phrasebook.peg_names.are_letters() {
        return spellings;
    }
    let respelt = |it: &String| it.to_lowercase().chars().map(as_cyrillic).collect::<String>();
    let twins = Vec::from_iter(spellings.iter().map(|it| respelt(it).to_uppercase()));
    [spellings, twins].concat()
}

/// In digits; and also as a word, a power or one less than a power, if it is one.
pub(super) fn count(count: &Count, language: &Language) -> Vec<String> {
    let mut spellings = number(&Decimal::whole(count.clone()), language);
    let word = usize::try_from(count).ok().and_then(|count| SMALL_NUMBERS.get(count));
    if let Some(&english) = word {
        let own = Vec::from_iter(language.understood_as(english));
        spellings.extend(
            if own.is_empty() { vec![english] } else { own }.into_iter().map(str::to_owned),
        );
    }
    for base in BASES {
        for (power, endings) in [(count.clone(), &[""][..]), (count + 1u8, &["-1", " - 1"])] {
            let digits = power.to_radix_be(base.into());
            if digits.len() > 2 && digits[0] == 1 && digits[1..].iter().all(|digit| *digit == 0) {
                spellings
                    .extend(endings.iter().map(|end| format!("{base}^{}{end}", digits.len() - 1)));
            }
        }
    }
    spellings
}

/// Two names that are run together might be another two.
fn arrows(names: &PegNames) -> impl Iterator<Item = &'static str> {
    let are_short = names.given().iter().all(|name| name.chars().count() == 1);
    ARROWS.into_iter().filter(move |arrow| are_short || !arrow.is_empty())
}

fn joined(way: Move, arrow: &str, names: &PegNames) -> String {
    format!("{}{arrow}{}", names.of(way.from), names.of(way.to))
}

fn with_each_arrow(way: Move, names: &PegNames) -> impl Iterator<Item = String> {
    arrows(names).map(move |arrow| joined(way, arrow, names))
}

/// `in_words` is the language's own way to write it.
pub(super) fn one_move(way: Move, in_words: String, phrasebook: &Phrasebook) -> Vec<String> {
    let spellings = with_each_arrow(way, &phrasebook.peg_names).chain([in_words]);
    with_look_alikes(spellings.collect(), phrasebook)
}

/// The quickest way to type it.
pub(super) fn example_move(way: Move, names: &PegNames) -> String {
    with_each_arrow(way, names).next().unwrap_or_default()
}

/// Each route in each style, with fewer styles where there are many routes. `in_words` is the
/// language's own way to write a move.
pub(super) fn routes(
    routes: &[Vec<Move>],
    phrasebook: &Phrasebook,
    in_words: impl Fn(Move) -> Outcome<String>,
) -> Outcome<Vec<String>> {
    let (names, language, mut spellings) =
        (&phrasebook.peg_names, &phrasebook.language, Vec::new());
    let mut between = BETWEEN_MOVES.to_vec();
    between.extend(Some(&*language.comma).filter(|comma| !BETWEEN_MOVES.contains(comma)));
    for route in routes {
        let with_arrow = |arrow| Vec::from_iter(route.iter().map(|&way| joined(way, arrow, names)));
        let mut styles = Vec::from_iter(arrows(names).map(with_arrow));
        styles.push(route.iter().map(|&way| in_words(way)).collect::<Outcome<_>>()?);
        let written = styles.iter().flat_map(|moves| between.iter().map(|sign| moves.join(sign)));
        spellings.extend(written.take(MOST_ROUTE_SPELLINGS / routes.len()));
    }
    Ok(with_look_alikes(spellings, phrasebook))
}

/// The usual ways to turn a formula round. Some change its value, and the judge refuses those.
fn rearranged(formula: &str) -> Vec<String> {
    let mut others = Vec::new();
    if let Some(power) = formula.strip_suffix("-1") {
        others.extend([format!("({power})-1"), format!("-1+{power}")]);
    }
    if let Some(top) = formula.strip_suffix("/2") {
        others.extend(["0.5", "0.5*", "1/2", "1/2*", "(1/2)"].map(|half| format!("{half}{top}")));
    }
    if let Some((factor, power)) = formula.split_once('*') {
        others.extend([format!("{factor}({power})"), format!("{power}*{factor}")]);
    }
    if let Some(start) = formula.strip_suffix("^(n-1)") {
        let base = start.rsplit('*').next().unwrap_or(start);
        others.extend([format!("{start}^n/{base}"), format!("({start}^n)/{base}")]);
    }
    let spaced =
        |other: &String| other.replace("n-", "n - ").replace(")-", ") - ").replace('+', " + ");
    others.iter().flat_map(|other| [other.clone(), spaced(other)]).collect()
}

/// Neither system can work a formula out, so it is matched in its simplest form, as that is usually
/// typed, and in a few others. Each step of this respells all that the steps before it gave.
pub(super) fn formula(formula: &Formula) -> Vec<String> {
    const RESPELLINGS: [&[(&str, &str)]; 6] = [
        &[("^n", "^(n)"), ("^n", "^{n}"), ("^(n-1)", "^{n-1}")],
        &[("-", " - ")],
        &[("/", " / ")],
        &[("*", " * "), ("*", "×"), ("*", " × "), ("*", "x"), ("*", " x "), ("*", "·")],
        &[("^", "**")],
        &[("^n", "ⁿ")],
    ];
    let mut spellings = vec![formula.to_string()];
    for step in RESPELLINGS {
        let respelt = |spelling: &String| {
            let known = step.iter().filter(|(plain, _)| spelling.contains(plain));
            Vec::from_iter(known.map(|(plain, other)| spelling.replace(plain, other)))
        };
        spellings.extend(Vec::from_iter(spellings.iter().flat_map(respelt)));
    }
    spellings.extend(rearranged(&formula.to_string()));
    spellings
}

/// So many of a unit of time, or of 10^`power` of it.
#[derive(Serialize)]
pub(super) struct Amount {
    #[serde(skip)]
    exact: Ratio<Count>,
    /// The fewest decimal places that will do, which are those of the key.
    places: u32,
    power: u32,
    unit: Unit,
}

/// A time in the units that the key gives it in. All but the last are whole.
pub(super) fn amounts(seconds: &Seconds, unit: Option<Unit>) -> Vec<Amount> {
    let (parts, mut left, mut amounts) = (Spoken::of(seconds, unit).parts, seconds.clone(), vec![]);
    for (index, part) in parts.iter().enumerate() {
        let size = part.size();
        let mut exact = &left / &size;
        if index + 1 < parts.len() {
            exact = exact.trunc();
            left -= &exact * size;
        }
        let places = part.amount.places().max(1);
        amounts.push(Amount { exact, places, power: part.power, unit: part.unit });
    }
    amounts
}

impl Amount {
    /// So many of its unit, as the judge would read it.
    pub(super) fn written(&self, amount: &Decimal) -> String {
        format!("{amount} x 10^{} {} ", self.power, self.unit.plural())
    }

    /// Rounded as asked, or to as many as `finer` more places.
    pub(super) fn roundings(&self, finer: u32) -> impl Iterator<Item = Decimal> {
        let finest = if self.exact.is_integer() { self.places } else { self.places + finer };
        let decimals = (self.places..=finest).map(|places| Decimal::rounded(&self.exact, places));
        decimals.flat_map(|decimal| [decimal.clone().shortest(), decimal])
    }

    /// Whether the key may print it with a separator.
    pub(super) fn has_thousands(&self) -> bool {
        Decimal::rounded(&self.exact, self.places).value() >= ten_to(3)
    }

    /// The same as ranges, which take any number of places, unless it is better matched as text.
    pub(super) fn targets(&self) -> Option<Vec<Target>> {
        let next_place = ten_to(self.places + 1).recip();
        let suits = !self.exact.is_integer()
            && (next_place.clone()..Count::from(FLOAT_LIMIT).into()).contains(&self.exact)
            && self.places <= MOST_FLOAT_PLACES;
        let written = |number: &Ratio<Count>| {
            Decimal::rounded(number, self.places + 2).shortest().to_string()
        };
        let target = |value: Ratio<Count>, margin: Ratio<Count>| Target {
            value: written(&value),
            margin: written(&margin),
            bounds: [&value - &margin, &value + &margin].map(|end| written(&end)),
        };
        // Over a half, so that no finer rounding lies on an edge, where a float could fall off.
        let margin = next_place * Ratio::new(6u8.into(), 10u8.into());
        let rounded = |places| Decimal::rounded(&self.exact, places).value();
        let finer =
            (rounded(self.places) != self.exact).then(|| target(rounded(self.places + 2), margin));
        suits.then(|| {
            [target(rounded(self.places), Count::ZERO.into())].into_iter().chain(finer).collect()
        })
    }
}
