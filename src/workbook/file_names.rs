//! Names for the files of single pupils.

use std::collections::HashSet;

use crate::generate::draw::DrawnSheet;
use crate::input::roster::fold;

/// A name that every file system accepts, made of the letters and digits of a pupil's.
pub(super) fn safe_name(name: &str) -> String {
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

/// A safe name for each sheet, distinct even where letter case is ignored.
pub(super) fn file_stems(sheets: &[DrawnSheet]) -> Vec<String> {
    let mut taken = HashSet::new();
    let stem = |sheet: &DrawnSheet| {
        let plain = safe_name(&sheet.recipient.full_name());
        let mut candidates =
            [plain.clone()].into_iter().chain((2..).map(|number| format!("{plain}-{number}")));
        candidates.find(|stem| taken.insert(fold(stem))).unwrap_or_default()
    };
    sheets.iter().map(stem).collect()
}
