//! Rows with two names, as a form gives when it records who is signed in and also asks.

use std::collections::{HashMap, HashSet};

use super::register::{LIKENESS, Register, likeness, words};
use crate::diagnostic::Outcome;
use crate::input::responses::Response;
use crate::input::table::plain_name;

/// As “Sam R” is for “Samantha Roy”.
pub(super) fn is_short_for(short: &str, long: &str) -> bool {
    let long = words(long);
    words(short).iter().all(|start| long.iter().any(|word| word.starts_with(start)))
}

/// It is an error if a row's two names are those of different pupils. Where no roster shows that,
/// one name that stands beside several others does.
pub(super) fn check_logins(rows: &[Response], register: &Register) -> Outcome<()> {
    let named = Vec::from_iter(rows.iter().map(|&row| (row, row.names())));
    let mut beside = HashMap::<String, HashSet<String>>::new();
    for (_, names) in &named {
        if let [first, second, ..] = &names[..] {
            beside.entry(plain_name(first)).or_default().insert(plain_name(second));
        }
    }
    for (row, names) in &named {
        let [first, others @ ..] = &names[..] else { continue };
        let is_another = |other: &&String| {
            let (own, theirs) = (register.called(first), register.called(other));
            match (&own[..], &theirs[..]) {
                _ if is_short_for(other, first) || is_short_for(first, other) => false,
                // A login that is not on the roster, such as the teacher's, is passed over.
                ([], _) if register.has_roster() => false,
                (_, []) => {
                    beside[&plain_name(first)].len() > 1 && likeness(first, other) < LIKENESS
                }
                _ => !theirs.iter().any(|pupil| own.contains(pupil)),
            }
        };
        if let Some(other) = others.iter().find(is_another) {
            let message = format!(
                "this row names both “{first}” and “{other}”, as when pupils share a login to a form"
            );
            let hint = "correct one of them, or delete the column that says who was signed in";
            return Err(row.problem(other, message, hint));
        }
    }
    Ok(())
}
