//! Decides which column is which.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::headings::{self, Role};
use super::layout::mostly;
use super::{Columns, names, plain_name};
use crate::diagnostic::{Outcome, Problem, Remedy};
use crate::input::table::{List, Row, compact};

#[derive(Default)]
pub(crate) struct Plan {
    /// One column, or the first names' and then those of the surnames.
    pub(crate) name: Vec<usize>,
    pub(crate) id: Option<usize>,
    pub(crate) group: Option<usize>,
    pub(crate) text_size: Option<usize>,
    pub(crate) language: Option<usize>,
    pub(crate) name_is_guessed: bool,
    pub(crate) id_is_guessed: bool,
}

impl Plan {
    pub(crate) fn of(list: &List, columns: &Columns) -> Outcome<Self> {
        let name = match &columns.name {
            _ if list.body.is_empty() => return Err(no_pupils(list)),
            Some(choice) => chosen_names(list, choice)?,
            None => found_names(list)?,
        };
        let id = match columns.id.as_deref() {
            Some(choice) if plain_name(choice) == "none" => None,
            Some(choice) => Some(list.column(choice)?),
            None => headed(list, Role::Id)?,
        };
        let (group, text_size) = (headed(list, Role::Group)?, headed(list, Role::TextSize)?);
        let (name_is_guessed, id_is_guessed) = (columns.name.is_none(), columns.id.is_none());
        let language = headed(list, Role::Language)?;
        Ok(Self { name, id, group, text_size, language, name_is_guessed, id_is_guessed })
    }
}

pub(super) fn no_pupils(list: &List) -> Problem {
    let is_narrowed = list.rows_are_chosen || list.is_filtered;
    let hint = if is_narrowed { "pick rows with pupils" } else { "list one name a line" };
    Problem::new(format!("{} has no pupils in it", list.table.name)).hint(hint)
}

/// What a row has in these columns, as one name.
pub(super) fn name_in(row: &Row, columns: &[usize]) -> String {
    let family = Vec::from_iter(columns[1..].iter().map(|&column| row.cell(column))).join(" ");
    names::joined(row.cell(columns[0]), &family)
}

/// Whether a column just counts 1, 2, 3 down the page.
pub(super) fn counts_rows(list: &List, column: usize) -> bool {
    let numbers = list.cells(column).map(|cell| cell.trim_end_matches('.').parse());
    list.body.len() > 1 && numbers.zip(1_usize..).all(|(number, count)| number == Ok(count))
}

/// The columns whose cells look like people's names, and mostly differ.
pub(super) fn personal_columns(list: &List) -> impl Iterator<Item = usize> {
    (0..list.width()).filter(|&column| {
        mostly(&list.body, |row| names::is_personal(row.cell(column)))
            && HashSet::<&str>::from_iter(list.cells(column)).len() > list.body.len().min(20) / 2
    })
}

/// The column whose heading most surely has this role.
fn headed(list: &List, role: Role) -> Outcome<Option<usize>> {
    // A column of numbers headed “Student” holds no names.
    let fits = |column| role != Role::Name || !list.cells(column).all(names::is_figures);
    let mut found: Vec<_> = (0..list.width())
        .filter_map(|column| Some((headings::meaning(list.heading(column))?, column)))
        .filter(|&((meant, _), column)| meant == role && fits(column))
        .map(|((_, sureness), column)| (Reverse(sureness), column))
        .collect();
    found.sort();
    let (a, b) = match found[..] {
        [(best, a), (next, b), ..] if best == next => (a, b),
        _ => return Ok(found.first().map(|&(_, column)| column)),
    };
    let (what, hint, remedy) = match role {
        Role::Id => ("IDs", "pick one", Some(Remedy::IdColumn((a + 1).to_string()))),
        Role::Group => ("groups", "rename one of them", None),
        Role::TextSize => ("text sizes", "rename one of them", None),
        Role::Language => ("sheets' languages", "rename one of them", None),
        _ => ("names", "pick the names' columns", Some(readings(list, &[]))),
    };
    let [a, b] = [a, b].map(|column| format!("{} {}", column + 1, list.label(column)));
    let message = format!("columns {a} and {b} of {} could both be the {what}", list.table.name);
    Err(Problem { remedy, ..Problem::new(message).hint(hint) })
}

fn found_names(list: &List) -> Outcome<Vec<usize>> {
    let holds = |whole: usize, part: usize| {
        mostly(&list.body, |row| {
            let (whole, part) = (plain_name(row.cell(whole)), plain_name(row.cell(part)));
            whole != part && whole.contains(&part)
        })
    };
    let worded = || (0..list.width()).filter(|&at| !list.cells(at).all(names::is_figures));
    let (whole, given) = (headed(list, Role::Name)?, headed(list, Role::Given)?);
    // As in “Surname 1” and “Surname 2”.
    let role = |at| headings::role(&list.heading(at).replace(char::is_numeric, ""));
    let numbered = || worded().filter(|&at| role(at) == Some(Role::Family)).collect();
    let mut family: Vec<usize> = headed(list, Role::Family)?.map_or_else(numbered, |at| vec![at]);
    let logins = whole.filter(|&at| given.is_some_and(|given| has_logins(list, at, given)));
    if let Some(own) = logins.filter(|_| family.is_empty()).map(|at| compact(list.heading(at))) {
        // The surnames are then under a like heading, as “longName” is like “name”.
        let is_alike = |heading| compact(heading).contains(&own) && !headings::is_heading(heading);
        family.extend(personal_columns(list).find(|&at| is_alike(list.heading(at))));
    }
    let whole = whole.filter(|_| logins.is_none() || family.is_empty());
    // Beside “Vorname” or “Surname”, a column headed “Name” may be the other half.
    let columns = match (whole, given, family.first().copied()) {
        (Some(at), _, Some(part)) | (Some(at), Some(part), None) if holds(at, part) => vec![at],
        (Some(half), Some(given), None) => vec![given, half],
        _ => given.or(whole).into_iter().chain(family).collect(),
    };
    // Without headings, only a lone column is sure: a second may be surnames, IDs or marks.
    let is_used = |&at: &usize| list.cells(at).any(|c| !c.is_empty()) && !counts_rows(list, at);
    let is_lone = list.header.is_none() && (0..list.width()).filter(is_used).count() == 1;
    let columns = if is_lone { worded().collect() } else { columns };
    Some(columns).filter(|columns| !columns.is_empty()).ok_or_else(|| {
        Problem::new(format!("it is unclear which column of {} has the names", list.table.name))
            .hint(format!("pick it, by its heading if it has one; {}", list.menu()))
            .remedy(readings(list, &[]))
    })
}

/// Whether a column mostly holds logins, such as “slee” or “LeeSam”.
fn has_logins(list: &List, column: usize, given: usize) -> bool {
    !mostly(&list.body, |row| {
        let cell = row.cell(column);
        let mut pairs = cell.chars().zip(cell.chars().skip(1));
        // “McKay” has no part of the given name.
        let is_run_together = pairs.any(|(a, b)| a.is_lowercase() && b.is_uppercase())
            && plain_name(cell)
                .contains(&String::from_iter(plain_name(row.cell(given)).chars().take(3)));
        cell.is_empty() || names::is_full(cell) || (names::is_personal(cell) && !is_run_together)
    })
}

fn chosen_names(list: &List, choice: &str) -> Outcome<Vec<usize>> {
    let is_heading = (0..list.width()).any(|at| plain_name(list.heading(at)) == plain_name(choice));
    let parts = choice.split(|letter| !is_heading && matches!(letter, '+' | ','));
    let columns = parts.map(|part| list.column(part)).collect::<Outcome<Vec<_>>>()?;
    let is = |column, role| headings::role(list.heading(column)) == Some(role);
    Ok(match columns[..] {
        [a, b] if is(a, Role::Family) || is(b, Role::Given) => vec![b, a],
        _ => columns,
    })
}

/// The likely ways to read the names, other than `taken`, each with a name that it gives.
pub(super) fn readings(list: &List, taken: &[usize]) -> Remedy {
    let is_short = |&at: &usize| mostly(&list.body, |row| !names::is_full(row.cell(at)));
    let (short, full): (Vec<_>, Vec<_>) = personal_columns(list).take(3).partition(is_short);
    let joins = match (&short[..], &full[..]) {
        (&[a, b, c], _) => vec![vec![a, b, c], vec![c, a, b], vec![a, b], vec![b, a], vec![a, c]],
        (&[a, b], &[c]) if a == 0 => vec![vec![c, a, b], vec![a, b], vec![b, a]],
        (&[a, b], _) => vec![vec![a, b], vec![b, a]],
        (&[a], &[b, ..]) => vec![vec![a, b]],
        _ => vec![short],
    };
    let with = |role| (0..list.width()).filter(move |&at| headings::role(list.heading(at)) == role);
    let halves = with(Some(Role::Given)).zip(with(Some(Role::Family))).map(|(a, b)| vec![a, b]);
    let joins = Some(Vec::from_iter(halves)).filter(|pairs| pairs.len() > 1).unwrap_or(joins);
    let ways = full.iter().map(|&at| vec![at]).chain(joins);
    offered(list, ways.filter(|way| way != taken))
}

/// Each of these ways to read the names, with a name that it gives.
pub(super) fn offered(list: &List, ways: impl Iterator<Item = Vec<usize>>) -> Remedy {
    let reading = |way: Vec<usize>| {
        let choice = Vec::from_iter(way.iter().map(|at| (at + 1).to_string())).join("+");
        chosen_names(list, &choice).ok().filter(|read| *read == way)?;
        let name = name_in(&list.body[list.body.len() / 2], &way);
        Some((choice, names::turned(&name).unwrap_or(name)))
    };
    Remedy::NameColumn(ways.filter_map(reading).collect())
}
