//! Which of a table's rows are marked: not those of totals, absent pupils or earlier tries.

use std::collections::BTreeMap;

use super::register::{Register, SAME_SHEETS};
use super::{Script, some_of, with_id};
use crate::diagnostic::english::counted;
use crate::diagnostic::{Outcome, Problem};
use crate::generate::ClassSet;
use crate::input::responses::{Response, Responses, Work};
use crate::input::roster::identity;
use crate::input::table::plain_name;

/// With `is_one_pupil`, the register holds one sheet of a class's.
pub(super) fn pupils_rows<'a>(
    table: &'a Responses,
    register: &Register,
    is_one_pupil: bool,
    warnings: &mut Vec<Problem>,
) -> Outcome<Vec<Response<'a>>> {
    let (mut rows, mut away) = (Vec::new(), Vec::new());
    for row in table.rows() {
        let is_listed = !register.pupils(row).is_ok_and(|pupils| pupils.is_empty());
        let is_coded = row.code().map(|(code, _)| register.knows_code(&code));
        let is_theirs = match is_coded {
            Some(is_known) => is_known && (is_listed || row.names().is_empty()),
            None => is_listed,
        };
        if is_one_pupil && (!is_theirs || register.unknown_id(row).is_some()) {
            continue;
        }
        let (is_label, name) = (!is_listed && row.is_label(), row.names().into_iter().next());
        // A row that holds only what a markbook or a class list put there was never filled in.
        let is_entered = !table.is_markbook()
            && (is_coded.or(row.version().map(|_| true)).is_some()
                || (name.is_some() && !register.has_roster()));
        match row.work() {
            Work::Some if is_label => {
                let message = "this row looks like totals or a key, so it was left out".to_owned();
                warnings.push(row.problem("", message, "if it is a pupil's, give its code"));
            }
            Work::Some => rows.push(row),
            Work::None if is_entered && !is_label => {
                let message = "this row has no answers, so each is marked as blank".to_owned();
                let hint = "if the pupil was away, delete it or write “absent” in it";
                warnings.push(row.problem("", message, hint));
                rows.push(row);
            }
            Work::None | Work::Absent => away.extend(name.filter(|_| !is_listed && !is_label)),
        }
    }
    let name = table.name();
    if rows.is_empty() {
        let whose = if is_one_pupil { " to that pupil's sheet" } else { "" };
        return Err(Problem::new(format!("{name} has no answers{whose} in it"))
            .hint("type them under the questions' headings, a row a pupil, and save it"));
    }
    let codes = Vec::from_iter(rows.iter().filter_map(|row| row.code()));
    if codes.len() > 1 && !codes.iter().any(|(code, _)| register.knows_code(code)) {
        let message = format!("no sheet has the code {}, or any other code in {name}", codes[0].1);
        return Err(Problem::new(message).hint(SAME_SHEETS));
    }
    if !away.is_empty() {
        let (count, names) = (counted(away.len(), "pupil"), some_of(away.into_iter()));
        let problem = Problem::new(format!("{name} has no answers from {count}: {names}"));
        warnings.push(problem.hint("they have no score and no slip"));
    }
    Ok(rows)
}

/// What shows two rows to be one pupil's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    Listed(usize),
    Id(String),
    /// It may be a namesake's.
    Name(String),
}

/// Of one pupil's rows the latest counts, as it does when a form is sent again. It also says
/// whether the table's times were used to tell.
pub(super) fn once_each(
    set: &ClassSet,
    table: &Responses,
    found: Vec<(Response, Script)>,
    warnings: &mut Vec<Problem>,
) -> (Vec<Script>, bool) {
    let mut places = BTreeMap::<Identity, Vec<usize>>::new();
    for (at, (_, script)) in found.iter().enumerate() {
        let identity = match (script.listed, &script.id) {
            (Some(listed), _) => Identity::Listed(listed),
            (None, Some(id)) => Identity::Id(identity::of_id(id)),
            (None, None) => Identity::Name(plain_name(&script.name)),
        };
        places.entry(identity).or_default().push(at);
    }
    let (mut counts, mut uses_times) = (vec![true; found.len()], false);
    for (identity, places) in places.into_iter().filter(|(_, places)| places.len() > 1) {
        let rows = Vec::from_iter(places.iter().map(|&at| found[at].0));
        let is_one_pupil = !matches!(identity, Identity::Name(_));
        let latest = table.latest(&rows).filter(|_| is_one_pupil);
        let kept = places[latest.as_ref().map_or(places.len() - 1, |&(at, _)| at)];
        uses_times |= latest.is_some();
        places.iter().for_each(|&at| counts[at] = at == kept || !is_one_pupil);

        let (row, script) = &found[kept];
        let own = script.listed.map(|at| with_id(&set.sheets[at]));
        let times = if rows.len() == 2 { "twice" } else { "several times" };
        let rows = some_of(rows.iter().map(|row| row.number().to_string()));
        let message =
            format!("{} appears {times}, in rows {rows}", own.as_ref().unwrap_or(&script.name));
        let only = |which: String| {
            let number = row.number();
            format!("only the {which}, row {number}, was marked; delete it if another should count")
        };
        let hint = match latest {
            Some((_, column)) => only(format!("latest by {column}")),
            None if is_one_pupil => only("last in the table".to_owned()),
            None => "each row was marked, as they may be namesakes; delete any that is a repeat"
                .to_owned(),
        };
        warnings.push(row.problem(&script.name, message, &hint));
    }
    let kept = found.into_iter().zip(counts).filter(|(_, counts)| *counts);
    (kept.map(|((_, script), _)| script).collect(), uses_times)
}
