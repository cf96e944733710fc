//! Names for the files of single pupils.

use std::collections::{HashMap, HashSet};

use crate::generate::draw::{Class, DrawnSheet, Recipient};
use crate::input::roster::{Roster, plain_name};

/// A name that every file system accepts, made of the letters and digits of a pupil's.
fn safe_name(name: &str) -> String {
    /// Well within the 255 bytes that file systems allow, at four bytes a letter.
    const MOST_LETTERS: usize = 40;
    let unsafe_letter = |c: char| {
        c.is_whitespace() || c.is_control() || (c.is_ascii() && !c.is_ascii_alphanumeric())
    };
    let words = Vec::from_iter(name.split(unsafe_letter).filter(|word| !word.is_empty()));
    let safe: String = words.join("-").chars().take(MOST_LETTERS).collect();
    let device = safe.to_ascii_lowercase();
    let device = device.trim_end_matches(|c: char| c.is_numeric());
    // Windows keeps these names for devices.
    if ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
        format!("sheet-{safe}")
    } else {
        safe
    }
}

/// Safe names that differ even where letter case and Unicode form are ignored. Who gets a number
/// after theirs does not depend on the order of the list, so sorting it swaps no files.
fn stems(recipients: &[&Recipient]) -> Vec<String> {
    let mut stems = Vec::from_iter(recipients.iter().map(|whose| safe_name(&whose.full_name())));
    let mut taken: HashSet<String> = stems.iter().map(|stem| plain_name(stem)).collect();
    let mut order = Vec::from_iter(0..stems.len());
    // By length first, so that the tenth namesake follows the ninth.
    order.sort_by_cached_key(|&at| (recipients[at].identity().len(), recipients[at].identity()));
    let mut counts = HashMap::<String, usize>::new();
    for at in order {
        let count = counts.entry(plain_name(&stems[at])).or_default();
        *count += 1;
        if *count > 1 {
            while !taken.insert(plain_name(&format!("{}-{count}", stems[at]))) {
                *count += 1;
            }
            stems[at] += &format!("-{count}");
        }
    }
    stems
}

/// A name for each sheet's file.
pub(super) fn file_stems(sheets: &[DrawnSheet]) -> Vec<String> {
    stems(&Vec::from_iter(sheets.iter().map(|sheet| &sheet.recipient)))
}

/// The name for the files of the one pupil who was picked. It is the one that they have among the
/// whole class, so that a run for one pupil never overwrites a run for another.
pub(super) fn picked_stem(roster: &Roster) -> Option<String> {
    let picked = roster.picked?;
    let class = Class::of_pupils(&roster.pupils, 0, None);
    stems(&Vec::from_iter(&class.0)).into_iter().nth(picked)
}
