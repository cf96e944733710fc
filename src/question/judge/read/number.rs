//! Counts, in digits, in words or as a sum; and formulas.

use super::Reading;
use super::text::{
    core, is_among, is_aside, is_digit, result, starts_with_a_group, ungrouped, words,
};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::{Count, MAX_DISCS};
use crate::input::read::{Formula, whole};

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const NEVER: &str = "never no impossible cannot";

fn unread(text: &str) -> Problem {
    Problem::new(format!("`{}` is not a whole number", text.trim()))
}

/// Up to ninety-nine.
pub(super) fn in_words(text: &str) -> Option<usize> {
    let place = |list: &str, word| list.split(' ').position(|listed| listed == word);
    let tens = |word| place(TENS, word).map(|index| 20 + 10 * index);
    match text.split_once([' ', '-']) {
        Some((ten, unit)) => {
            Some(tens(ten)? + place(UNITS, unit).filter(|it| (1..10).contains(it))?)
        }
        None if text == "once" => Some(1),
        None if text == "twice" => Some(2),
        None => place(UNITS, text).or_else(|| tens(text)),
    }
}

/// `None` if it is a number that counts nothing.
pub(super) fn count(text: &str) -> Outcome<Option<Count>> {
    let text = core(result(text));
    if let Some(number) = in_words(text) {
        return Ok(Some(number.into()));
    }
    if let (Ok(number), None) = (whole(text), words(text).next()) {
        return Ok(Some(number));
    }
    // `1023 (2^10 - 1)` is an answer and its working, and not a product.
    if let Some((answer, working)) = text.strip_suffix(')').and_then(|it| it.split_once(" ("))
        && let Ok(answer) = whole(answer)
    {
        let agrees = !working.contains(" (") && count(working)?.as_ref() == Some(&answer);
        return if agrees { Ok(Some(answer)) } else { Err(unread(text)) };
    }
    // Much of the world writes 1.023 for 1,023.
    let may_be_grouped = text.split('.').skip(1).any(starts_with_a_group)
        && text.chars().all(|c| is_digit(c) || c == '.');
    let sum = Formula::parse(&ungrouped(text, ',')).ok().filter(|_| !may_be_grouped);
    sum.and_then(|sum| sum.constant_count()).ok_or_else(|| unread(text))
}

fn all_of(counts: Outcome<Option<Vec<Count>>>) -> Outcome<Reading> {
    Ok(counts?.map_or(Reading::NotACount, Reading::Numbers))
}

/// `largest` is the number of discs, if the answer is a disc.
pub(crate) fn number(text: &str, largest: Option<usize>) -> Outcome<Reading> {
    let said = Vec::from_iter(words(text).filter(|word| !is_aside(word)));
    if !text.contains(is_digit) {
        match (&said[..], largest) {
            (["none"], _) => return Ok(Reading::Nothing),
            (["no"], _) if text.starts_with("no move") => return Ok(Reading::Nothing),
            (["smallest"] | ["smallest", "one"], Some(_)) => {
                return Ok(Reading::Numbers(vec![1u8.into()]));
            }
            (["largest" | "biggest"] | ["largest" | "biggest", "one"], Some(discs)) => {
                return Ok(Reading::Numbers(vec![discs.into()]));
            }
            ([_, ..], _)
                if said.iter().all(|word| is_among(word, NEVER)) && !text.contains("answer") =>
            {
                return Ok(Reading::Never);
            }
            _ => {}
        }
    }
    let each = text.split(" or ").map(count).collect::<Outcome<Vec<_>>>();
    all_of(each.map(|each| each.into_iter().collect()))
}

/// Where several are right: `4`, `4 or 5`, `4, 5` or `any of 4 to 6`.
pub(crate) fn any_numbers(text: &str) -> Outcome<Reading> {
    let listed = text.replace(',', ";").replace(" or ", ";").replace(" and ", ";");
    let range = |item: &str| {
        let ends = item.split_once(" to ").or_else(|| {
            item.split_once('-').filter(|(low, high)| {
                whole(low).is_ok_and(|low| whole(high).is_ok_and(|high| low < high))
            })
        });
        let Some((low, high)) = ends else { return Ok(count(item)?.map(|one| vec![one])) };
        let small = |end| Ok::<_, Problem>(count(end)?.and_then(|it| usize::try_from(it).ok()));
        let ends =
            small(low)?.zip(small(high)?).filter(|&(low, high)| low <= high && high <= MAX_DISCS);
        Ok(ends.map(|(low, high)| (low..=high).map(Count::from).collect()))
    };
    let items = listed.split(';').filter(|item| !item.trim().is_empty());
    let each = items.map(range).collect::<Outcome<Vec<Option<Vec<_>>>>>();
    all_of(each.map(|each| each.into_iter().collect::<Option<Vec<_>>>().map(|each| each.concat())))
}

pub(crate) fn formula(text: &str) -> Outcome<Reading> {
    // Asides are dropped only if they must be, since `x` and `a` may be variables.
    let bare = || {
        let has_variable = words(text).any(|word| ["a", "x"].contains(&word));
        Formula::parse(core(text)).ok().filter(|_| !has_variable)
    };
    // Many countries divide with a colon.
    let divided = || Formula::parse(&text.replace(") :", ")/").replace("):", ")/")).ok();
    Formula::parse(text)
        .or_else(|problem| bare().or_else(divided).ok_or(problem))
        .map(Reading::Formula)
}
