//! The bullets and labels that start the items of a pasted list.

use std::collections::HashMap;

use super::lines::{Line, Role};
use crate::document::{Counter, ItemLabel, Punctuation};

/// These are bullets wherever they start a line.
const BULLETS: &str = "•◦▪‣⁃";
/// These are before a tab, or on two lines running.
const SHAPES: &str = "·∙●■◆♦❖➢➤►▶";
/// These are before a tab.
const SIGNS: &str = "○–—-*+";
/// What Word's deeper bullets are without their fonts. They need a tab and a list around them.
const LETTERS: &str = "o§Øü";

#[derive(Clone, Copy)]
pub(super) enum Marker {
    Bullet(char),
    Label(ItemLabel),
}

impl Marker {
    pub(super) fn has_style_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::Bullet(one), Self::Bullet(other)) => one == other,
            (Self::Label(one), Self::Label(other)) => one.has_style_of(other),
            _ => false,
        }
    }

    /// Whether it is `1.`, which goes inside another list only where it is indented.
    pub(super) fn is_outermost(self) -> bool {
        matches!(self, Self::Label(label) if label.has_style_of(ItemLabel::number(1)))
    }
}

/// A line, cut after what may be its marker.
pub(super) struct Start<'a> {
    sign: &'a str,
    /// Whether a tab follows, or the no-break spaces that an e-mail has in its place.
    has_tab: bool,
    pub(super) rest: &'a str,
}

/// The private characters are those of the Symbol and Wingdings fonts.
fn is_bullet(sign: char) -> bool {
    BULLETS.contains(sign) || ('\u{F020}'..='\u{F0FF}').contains(&sign)
}

pub(super) fn start(line: Line<'_>) -> Start<'_> {
    let words = line.text.trim_start();
    let length = match words.chars().next() {
        Some(sign @ ('•' | super::SYMBOL_BULLET)) => sign.len_utf8(),
        _ => words.find(char::is_whitespace).unwrap_or(words.len()),
    };
    let (sign, spaced) = words.split_at(length);
    let rest = spaced.trim_start();
    let gap = &spaced[..spaced.len() - rest.len()];
    Start { sign, has_tab: gap.contains('\t') || gap.contains("\u{A0}\u{A0}"), rest }
}

impl Start<'_> {
    fn single(&self) -> Option<char> {
        // A row of the same sign is an ornament.
        self.sign.parse().ok().filter(|&sign: &char| sign == 'o' || !self.rest.starts_with(sign))
    }

    fn labels(&self) -> Vec<ItemLabel> {
        let mut readings = ItemLabel::readings(self.sign);
        readings.retain(|label| label.to_string() == self.sign);
        readings
    }
}

pub(super) fn has_bullet(line: Line) -> bool {
    let start = start(line);
    start.single().is_some_and(|sign| is_bullet(sign) || (start.has_tab && SHAPES.contains(sign)))
}

/// Whether the line by itself looks like an item.
pub(super) fn starts_item(line: Line) -> bool {
    let start = start(line);
    let is_sign = |sign| SIGNS.contains(sign) || LETTERS.contains(sign);
    has_bullet(line)
        || (start.has_tab && start.single().is_some_and(is_sign))
        || start.labels().iter().any(|label| start.has_tab || label.counter != Counter::Digits)
}

/// Whether it starts with a marker that must print as it is: `☐`, an emoji, `①`, `一、`, `б)`,
/// `**a)**`, `**Step 1:**`, `Q1.` or `1.2`, or any pasted one in a quotation.
pub(super) fn has_other_marker(line: Line) -> bool {
    if line.words().starts_with('>') {
        let quoted = Line { text: line.text.trim_start_matches([' ', '\t', '>']), ..line };
        return starts_item(quoted) || has_other_marker(quoted);
    }
    let Start { sign, has_tab, rest } = start(line);
    let bare = sign.trim_matches('*');
    let is_symbol = |c: char| !c.is_ascii() && !c.is_alphanumeric() && !"«“„‘".contains(c);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    match *Vec::from_iter(bare.chars().take(4)) {
        [] => false,
        _ if has_bold_label(line) => true,
        ['①'..='⒛', ..] | ['（', _, '）', ..] => true,
        [count, '、' | '）' | '．', ..] => count.is_alphanumeric(),
        [letter, ')'] if !letter.is_ascii() => letter.is_alphabetic(),
        _ if bare.chars().all(is_symbol) => !rest.is_empty(),
        _ if bare != sign => !ItemLabel::readings(bare).is_empty(),
        _ => {
            has_tab
                && bare.contains('.')
                && bare.trim_start_matches('Q').split_terminator('.').all(is_digits)
                && ItemLabel::readings(bare).is_empty()
        }
    }
}

fn has_bold_label(line: Line) -> bool {
    let bold = line.words().strip_prefix("**").and_then(|rest| rest.split_once("**"));
    bold.is_some_and(|(label, rest)| label.ends_with(':') || rest.starts_with(':'))
}

/// The marker of each line that starts an item, where Markdown would miss it or renumber it.
pub(super) fn markers(lines: &[Line]) -> Vec<Option<Marker>> {
    let labels = labels(lines);
    let mut markers: Vec<Option<Marker>> = Vec::new();
    for (at, &line) in lines.iter().enumerate() {
        let start = start(line);
        let after_item = at > 0 && (markers[at - 1].is_some() || lines[at - 1].role == Role::Item);
        let is_repeated = [at.wrapping_sub(1), at + 1]
            .into_iter()
            .filter_map(|other| lines.get(other))
            .any(|&other| self::start(other).sign == start.sign);
        let bullet = start.single().filter(|&sign| match sign {
            _ if SHAPES.contains(sign) => start.has_tab || is_repeated,
            _ if SIGNS.contains(sign) => start.has_tab,
            _ if LETTERS.contains(sign) => start.has_tab && (after_item || is_repeated),
            _ => is_bullet(sign),
        });
        let is_markdown = line.role == Role::Item;
        let lone_label = || {
            let follows_label = at > 0 && matches!(markers[at - 1], Some(Marker::Label(_)));
            start.labels().first().copied().filter(|label| {
                // Markdown would number it on from the last. A row of 1s asks for just that.
                let is_skip = start.has_tab && label.number > 1;
                is_skip
                    || !is_markdown && (start.has_tab || (follows_label && is_bracketed(*label)))
            })
        };
        let marker = match bullet {
            _ if line.is_literal() => None,
            Some(sign) => (!is_markdown).then_some(Marker::Bullet(sign)),
            None => labels[at].or_else(lone_label).map(Marker::Label),
        };
        markers.push(marker);
    }
    markers
}

/// A wrapped line can start with `C.`, but hardly with `c)`.
fn is_bracketed(label: ItemLabel) -> bool {
    label.punctuation != Punctuation::Stop
}

/// The labels that count on from one another. Those with a paragraph each and no tabs already print
/// as they look, and are left out.
fn labels(lines: &[Line]) -> Vec<Option<ItemLabel>> {
    let mut labels = vec![None; lines.len()];
    // The first line of each line's list, and the line that each label would come after.
    let mut firsts = Vec::from_iter(0..lines.len());
    let mut awaited = HashMap::<ItemLabel, usize>::new();
    let mut is_list = vec![false; lines.len()];
    for (at, &line) in lines.iter().enumerate() {
        let start = start(line);
        if line.is_literal() || (line.role == Role::Item && !start.has_tab) {
            continue;
        }
        let readings = start.labels();
        let links = readings.iter().filter_map(|label| Some((awaited.remove(label)?, *label)));
        if let Some((previous, label)) = links.max_by_key(|&(previous, _)| previous) {
            labels[previous] = Some(ItemLabel { number: label.number - 1, ..label });
            (labels[at], firsts[at]) = (Some(label), firsts[previous]);
        }
        awaited.extend(readings.iter().map(|label| (label.after(1), at)));
        // Pegs have letters too, so a wrapped sentence may put "A." and "B." at the starts of lines.
        let is_wrapped = |above: Line| above.is_cut_short() && start.sign.ends_with('.');
        let runs_on = at > 0 && !lines[at - 1].is_blank() && !is_wrapped(lines[at - 1]);
        is_list[firsts[at]] |= start.has_tab || runs_on || line.role == Role::IndentedText;
    }
    labels.into_iter().zip(firsts).map(|(label, first)| label.filter(|_| is_list[first])).collect()
}
