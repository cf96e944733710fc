//! Rows that have a pupil's own code, under a name that the roster does not give them.

use std::collections::{HashMap, HashSet};

use super::logins::is_short_for;
use super::register::{LIKENESS, Register, likeness, words};
use crate::input::responses::{Response, Responses};
use crate::input::table::plain_name;

/// As “Sammy Lee” does “Sam Lee”.
fn resembles(typed: &str, own: &str) -> bool {
    let own_words = words(own);
    likeness(own, typed) >= LIKENESS
        || is_short_for(typed, own)
        || words(typed).iter().any(|word| own_words.contains(word))
}

/// The pupil that each such row is taken for, by the row's number. Someone else may have done
/// their sheet, so they must have no other row, not even one that says that they were away.
pub(super) fn owners(table: &Responses, register: &Register) -> HashMap<usize, usize> {
    let mut claims = HashMap::<usize, Vec<(Response, String)>>::new();
    let mut accounted_for = HashSet::new();
    for row in table.rows() {
        let (pupils, owner) = (register.pupils(row).unwrap_or_default(), register.owner(row));
        let has_id = row.id().is_some() || register.by_login(row).is_some();
        // On Samantha Roy's sheet, “Sam” is she, though the class has a Sam Lee too.
        let is_short = |name: &str, owner| {
            let is_part = |&other: &usize| words(name).len() < words(register.name(other)).len();
            !has_id && is_short_for(name, register.name(owner)) && pupils.iter().all(is_part)
        };
        match owner.zip(row.names().into_iter().next()) {
            Some((owner, _)) if pupils.contains(&owner) => accounted_for.extend([owner]),
            Some((owner, name)) if pupils.is_empty() || is_short(&name, owner) => {
                claims.entry(owner).or_default().push((row, name));
            }
            _ => accounted_for.extend(pupils.into_iter().chain(owner)),
        }
    }
    let mut owners = HashMap::new();
    for (owner, mut rows) in claims.into_iter().filter(|it| !accounted_for.contains(&it.0)) {
        let is_like = |name: &str| resembles(name, register.name(owner));
        let is_any_like = rows.iter().any(|(_, name)| is_like(name));
        rows.retain(|(row, name)| {
            let is_anothers = || register.names().any(|other| resembles(name, other));
            is_like(name) || (!is_any_like && register.unknown_id(*row).is_none() && !is_anothers())
        });
        if rows.windows(2).all(|two| plain_name(&two[0].1) == plain_name(&two[1].1)) {
            owners.extend(rows.iter().map(|(row, _)| (row.number(), owner)));
        }
    }
    owners
}
