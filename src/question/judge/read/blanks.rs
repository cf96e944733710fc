//! Sharing one cell out among a question's blanks.

use super::lists::numbered_items;
use super::text::{core, is_among, is_digit, is_empty, starts_with_a_group, words};
use super::verdict::{has_several_verdicts, opens_with_verdict};
use super::{Pegs, Reading, moves};
use crate::diagnostic::{Outcome, Problem};
use crate::hanoi::{Count, Move};
use crate::input::read::whole;

/// In words, of a move that labels a verdict.
const LONGEST_LABEL: usize = 12;

/// What a pupil may write before an answer, to say which blank it is for.
#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Label {
    /// Of a move, of a disc, or of the discs in a table's column.
    Number(Count),
    Move(Move),
    Mistake,
    Wasted,
    None,
}

/// One piece of a cell: the blank that it names, if any, and its answer, unless it is left empty.
type Piece = (Option<usize>, Option<Reading>);

/// A list of points, `(1, 1), (2, 3)`, as labels and answers.
fn as_labelled(text: &str) -> Option<String> {
    let point = |point: &str| {
        let point = point.trim_start_matches([',', ';', ' ', '\n']).strip_prefix('(')?;
        let (across, up) = point.strip_suffix(')')?.split_once([',', ';'])?;
        Some(format!("{across}: {up};"))
    };
    text.split_inclusive(')')
        .map(point)
        .collect::<Option<_>>()
        .filter(|_| text.matches('(').count() > 1)
}

/// Without brackets round the whole list.
fn unbracketed(text: &str) -> &str {
    let inner = text.strip_prefix(['(', '[', '{']).and_then(|it| it.strip_suffix([')', ']', '}']));
    inner.filter(|inner| !inner.contains(['(', '[', '{'])).unwrap_or(text)
}

/// Cut at each semicolon, and at each comma unless the text after it continues a number.
fn cut(text: &str, continues: impl Fn(&str) -> bool) -> Vec<String> {
    let mut pieces = vec![String::new()];
    for (at, character) in text.char_indices() {
        let groups = || text[..at].ends_with(is_digit) && continues(&text[at + 1..]);
        match pieces.last_mut() {
            Some(last) if character != ';' && (character != ',' || groups()) => {
                last.push(character)
            }
            _ => pieces.push(String::new()),
        }
    }
    pieces
}

/// Cut at spaces, or at the one sign that a spreadsheet has left between plain numbers.
fn cut_finely(text: &str) -> Vec<String> {
    let is_run = text.chars().all(|c| "yn".contains(c));
    let pieces: Vec<String> = match text.chars().find(|&c| !is_digit(c)) {
        _ if is_run => text.chars().map(String::from).collect(),
        Some(sign @ ('.' | '/' | '-')) => text.split(sign).map(String::from).collect(),
        _ => {
            text.split([' ', ',', ';', '/']).filter(|it| !it.is_empty()).map(String::from).collect()
        }
    };
    let is_plain = |piece: &String| {
        !piece.is_empty()
            && (piece == "0" || !piece.starts_with('0'))
            && !piece.contains(['-', ':', '^'])
    };
    if pieces.iter().all(is_plain) { pieces } else { vec![text.to_owned()] }
}

/// Whether a piece with "wasted" in it says which move was wasted, and not how many were.
fn names_a_move(piece: &str) -> Outcome<bool> {
    let (before, after) = piece.split_once(is_digit).unwrap_or((piece, ""));
    let has = |list| words(piece).any(|word| is_among(word, list));
    let unclear = || Err(Problem::new(format!("`{piece}` may be for either blank")));
    match (&Vec::from_iter(words(before))[..], words(after).next()) {
        _ if has("moves") => Ok(false),
        ([.., "wasted", "move"], _) if !has("first") => unclear(),
        ([.., "move"] | [.., "move", "number"], _) => Ok(true),
        (_, Some("move" | "wasted")) => Ok(false),
        _ if has("first st nd rd th") => Ok(true),
        _ if has("mistake") => unclear(),
        ([], Some("is" | "was")) => unclear(),
        _ => Ok(false),
    }
}

/// The number that a piece starts with, as in `2. no` and `(2) no`.
fn first_number(piece: &str) -> Option<usize> {
    piece.trim_start_matches([' ', '(']).split(|c| !is_digit(c)).next()?.parse().ok()
}

/// Whether it is `2. 4`, which may be two answers, or the second blank's alone.
fn may_be_one_item(text: &str, blanks: usize) -> bool {
    let answer = text.split_once(". ").map(|(_, answer)| answer);
    answer.is_some_and(|answer| answer.chars().all(is_digit))
        && first_number(text).is_some_and(|number| number <= blanks)
}

/// Whether one piece may hold the answers to several blanks, as `4 + 3` and `no - no` may, or the
/// pieces' words are at odds with their order, as in `2 moves, move 3`.
fn is_hard_to_place(pieces: &[String], labels: &[Label], pegs: &Pegs) -> bool {
    let has = |piece: &str, list| words(piece).any(|word| is_among(word, list));
    let is_unlabelled = |piece: &str| labelled(piece, labels, pegs).is_ok_and(|it| it.0.is_none());
    let is_short = pieces.len() < labels.len();
    match (&labels[0], pieces) {
        (Label::Move(_), _) => (1..).zip(pieces).any(|(place, piece)| {
            let is_out_of_place = first_number(piece).is_some_and(|number| number != place);
            (is_short && has_several_verdicts(piece)) || (is_out_of_place && is_unlabelled(piece))
        }),
        (Label::Mistake, [only]) if only.contains(" - ") => true,
        (Label::Mistake, [first]) if is_unlabelled(first) && has(first, "moves") => true,
        (Label::Mistake, [first, second]) if is_unlabelled(first) && is_unlabelled(second) => {
            let before = second.split(is_digit).next().unwrap_or_default();
            has(before, "move mistake") || has(second, "st nd rd th")
        }
        (_, [only]) if is_short && is_unlabelled(only) && !only.contains('^') => {
            only.contains(['+', '*', '×', '·']) || has(only, "x or")
        }
        _ => false,
    }
}

/// The blank that a piece names, and the rest of the piece.
fn labelled<'a>(
    piece: &'a str,
    labels: &[Label],
    pegs: &Pegs,
) -> Outcome<(Option<usize>, &'a str)> {
    let index = |label: Label| labels.iter().position(|it| *it == label);
    if let Some(wasted) = index(Label::Wasted).filter(|_| words(piece).any(|word| word == "wasted"))
    {
        return match index(Label::Mistake) {
            Some(mistake) if names_a_move(piece)? => Ok((Some(mistake), piece)),
            _ => Ok((Some(wasted), piece)),
        };
    }
    let by_equals = || piece.split_once('=').filter(|(label, _)| words(label).next().is_some());
    // As in `A to B yes`.
    let by_verdict = || {
        let halves = piece.match_indices(' ').take(LONGEST_LABEL).map(|(at, _)| piece.split_at(at));
        let mut halves = halves.filter(|_| matches!(labels[0], Label::Move(_)));
        halves.find(|(_, after)| opens_with_verdict(after))
    };
    let Some((before, after)) = piece.split_once(':').or_else(by_equals).or_else(by_verdict) else {
        return Ok((None, piece));
    };
    let label = match labels[0] {
        Label::Move(_) => match moves(before, pegs).as_deref() {
            Ok(&[way]) => Label::Move(way),
            _ => return Ok((None, piece)),
        },
        Label::Number(_) => match whole(core(before)) {
            Ok(number) => Label::Number(number),
            Err(_) => return Ok((None, piece)),
        },
        Label::Mistake | Label::Wasted | Label::None => return Ok((None, piece)),
    };
    // A move may be asked about twice, and then only its place tells which is meant.
    match labels.iter().filter(|it| **it == label).count() {
        0 => Err(Problem::new(format!("the question has no blank for `{}`", before.trim()))),
        1 => Ok((index(label), after)),
        _ => Ok((None, after)),
    }
}

pub(crate) fn named_blank(heading: &str, labels: &[Label], pegs: &Pegs) -> Outcome<Option<usize>> {
    Ok(labelled(&format!("{heading}:"), labels, pegs)?.0)
}

/// The blank that each heading names. Those that name none take the rest in order.
pub(crate) fn named_blanks(
    headings: &[String],
    labels: &[Label],
    pegs: &Pegs,
) -> Outcome<Vec<usize>> {
    let name = |heading: &String| named_blank(heading, labels, pegs);
    let is_place = |(place, heading): (usize, &String)| {
        heading.trim_matches(|c| !is_digit(c)).parse() == Ok(place)
    };
    let named = match headings.iter().map(name).collect::<Outcome<Vec<_>>>() {
        // "Move 1" and "Move 2" may only count the blanks.
        Err(_) if (1..).zip(headings).all(is_place) => vec![None; headings.len()],
        named => named?,
    };
    if (0..named.len()).any(|at| named[at].is_some() && named[..at].contains(&named[at])) {
        return Err(Problem::new("a blank is answered twice"));
    }
    let mut rest = (0..).filter(|&blank| !named.contains(&Some(blank)));
    Ok(named.iter().filter_map(|blank| blank.or_else(|| rest.next())).collect())
}

/// Labelled answers go to their blanks, and the others fill the rest in order.
fn placed(pieces: Vec<Piece>, blanks: usize) -> Outcome<Vec<Option<Reading>>> {
    let (mut named, mut others) = (vec![None; blanks], Vec::new());
    for (blank, reading) in pieces {
        match blank {
            Some(blank) if named[blank].is_some() => {
                return Err(Problem::new("a blank is answered twice"));
            }
            Some(blank) => named[blank] = Some(reading),
            None => others.push(reading),
        }
    }
    let mut others = others.into_iter();
    let mut placed = Vec::from_iter(named.into_iter().map(|it| it.or_else(|| others.next())));
    placed.extend(others.map(Some));
    let given = placed.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    Ok(placed.into_iter().take(given).map(Option::flatten).collect())
}

/// The answers in a cell, as far as the last that is given. There may be more than there are blanks.
///
/// A comma may part two answers or group one's digits, so the cell is cut in each likely way, and
/// the way that fills most blanks is taken.
pub(crate) fn in_blanks(
    text: &str,
    labels: &[Label],
    pegs: &Pegs,
    read: impl Fn(&str) -> Outcome<Reading>,
) -> Outcome<Vec<Option<Reading>>> {
    let read_all = |pieces: Vec<String>| {
        let piece = |piece: &String| {
            let (blank, answer) = labelled(piece.trim(), labels, pegs)?;
            Ok((blank, (!is_empty(answer)).then(|| read(answer.trim())).transpose()?))
        };
        let given =
            pieces.iter().rposition(|piece| !piece.trim().is_empty()).map_or(0, |last| last + 1);
        if is_hard_to_place(&pieces[..given], labels, pegs) {
            return Err(Problem::new(format!("it is not clear which blanks `{text}` is for")));
        }
        placed(pieces[..given].iter().map(piece).collect::<Outcome<_>>()?, labels.len())
    };
    if labels.len() == 1 {
        return read_all(vec![text.to_owned()]);
    }
    if let Some(items) = numbered_items(text) {
        let blank =
            |number: usize| labels.iter().position(|it| *it == Label::Number(number.into()));
        let as_labels = (1..=items.len()).map(blank).collect::<Option<Vec<_>>>();
        if text.trim_start_matches('(').starts_with('1')
            && as_labels.is_some_and(|blanks| !blanks.into_iter().eq(0..items.len()))
        {
            return Err(Problem::new("its numbers may count the blanks, or name them"));
        }
        return read_all(items);
    }
    if may_be_one_item(text, labels.len()) {
        return Err(Problem::new("its first number may be an answer, or count the blanks"));
    }
    let text = as_labelled(text).unwrap_or_else(|| unbracketed(text).to_owned());
    let and = |word: &str| if word == "and" || word == "&" { ";" } else { word }.to_owned();
    let text = Vec::from_iter(text.split(' ').map(and)).join(" ").replace(", ;", ";");
    let text = text.replace(",\n", ";").replace(";\n", ";").replace(['\n', '|'], ";");
    let ways = if matches!(labels[0], Label::Move(_)) {
        vec![with_reasons(cut(&text, |_| false), labels, pegs), cut_finely(&text)]
    } else {
        let has_nought = |rest: &str| rest.starts_with('0') && starts_with_a_group(rest);
        let is_spaced = text.contains(", ") || text.contains(';');
        let mut ways =
            vec![cut(&text, starts_with_a_group), cut_finely(&text), cut(&text, has_nought)];
        // Someone who parts answers with more than a bare comma uses that only within a number.
        ways.truncate(if is_spaced && ways[0].iter().any(|it| it.contains(',')) { 1 } else { 3 });
        ways
    };
    let mut read = Vec::from_iter(ways.into_iter().map(read_all));
    read.sort_by_key(|read| match read {
        Ok(read) if read.len() <= labels.len() => (0, labels.len() - read.len()),
        Ok(_) => (1, 0),
        Err(_) => (2, 0),
    });
    read.swap_remove(0)
}

/// With each clause of a reason joined to the verdict before it. If that leaves a blank unfilled, a
/// clause may have been meant for it, so none is joined.
fn with_reasons(clauses: Vec<String>, labels: &[Label], pegs: &Pegs) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for clause in &clauses {
        let answer = labelled(clause.trim(), labels, pegs).map_or("", |(_, answer)| answer);
        match pieces.last_mut().filter(|last| !is_empty(last)) {
            Some(last) if !is_empty(answer) && !opens_with_verdict(answer) => {
                last.extend([",", clause.as_str()]);
            }
            _ => pieces.push(clause.clone()),
        }
    }
    let filled = pieces.iter().filter(|piece| !piece.trim().is_empty()).count();
    if filled < labels.len() { clauses } else { pieces }
}
