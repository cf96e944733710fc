//! Warnings wherever a guess may be wrong, each with its way out.

use std::collections::BTreeSet;

use super::headings::{self, Role, Sureness};
use super::layout::mostly;
use super::plan::{counts_rows, offered, personal_columns, readings};
use super::pupils::STRAY;
use super::{Reading, names};
use crate::diagnostic::english::{counted, listed};
use crate::diagnostic::{Problem, Remedy};
use crate::input::table::Row;

/// How many rows get a way out of their own, which is slow to find in a long list.
const MOST_ROWS: usize = 20;
const RESAVE: &str = "open the original in a spreadsheet, and save it as “CSV UTF-8” or .xlsx";

/// The index of the only key that differs from all the others, if there are enough to tell.
fn odd_one<T: PartialEq>(keys: impl Iterator<Item = T>, least: usize) -> Option<usize> {
    let keys = Some(Vec::from_iter(keys)).filter(|keys| keys.len() >= least)?;
    let usual = &keys[if keys[0] == keys[1] { 0 } else { 2 }];
    let mut odd = (0..keys.len()).filter(|&at| keys[at] != *usual);
    odd.next().filter(|_| odd.next().is_none())
}

impl Reading<'_> {
    pub(super) fn doubts(&self) -> Vec<Problem> {
        let Self { list, found, .. } = self;
        let mut doubts = Vec::new();
        for &(row, why) in &self.left_out {
            let cell = row.filled().next().map_or("", |(_, cell)| cell);
            let message = format!("the row beginning “{cell}” {why}, so it was left out");
            let problem = list.problem(row, cell, message, "if it is a pupil, include its row");
            // Chosen rows get no more warnings, so pupils above the headings come back together.
            let alike = self.left_out.iter().filter(|other| other.1 == why && why == STRAY);
            let rows = found.iter().map(|pair| pair.0).chain(alike.map(|pair| pair.0)).chain([row]);
            let rows = BTreeSet::from_iter(rows.map(|row| row.number)).into_iter();
            let remedy = (doubts.len() < MOST_ROWS).then(|| Remedy::Rows(rows.collect()));
            doubts.push(Problem { remedy, ..problem });
        }
        if let Some(row) = &list.next_table {
            let message = "another table begins here, and was left out".to_owned();
            doubts.push(list.problem(row, "", message, "to read it, copy it to a file of its own"));
        }
        for (at, why) in self.odd_rows().filter(|_| !list.rows_are_chosen).take(MOST_ROWS) {
            let (row, name) = (found[at].0, &found[at].1.name);
            let message = format!("“{name}” was read as a pupil, but {why}");
            let problem = list.problem(row, name, message, "if it is no pupil, leave its row out");
            doubts.push(problem.remedy(self.without(|other| other.number == row.number)));
        }
        for (row, pupil) in found.iter().filter(|(_, pupil)| names::is_garbled(&pupil.name)) {
            let message = format!("“{}” seems to have lost some letters in saving", pupil.name);
            doubts.push(list.problem(row, &pupil.name, message, RESAVE));
        }
        let general = [
            self.hidden(),
            self.unused_names(),
            self.particles(),
            self.row_numbers(),
            self.encoding(),
        ];
        doubts.into_iter().chain(general.into_iter().flatten()).collect()
    }

    fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.found.iter().map(|(_, pupil)| pupil.name.as_str())
    }

    fn without(&self, is_out: impl Fn(&&Row) -> bool) -> Remedy {
        let (out, kept): (Vec<_>, Vec<_>) = self.found.iter().map(|pair| pair.0).partition(is_out);
        self.list.way_to_keep(&kept, &out, self.plan.name[0])
    }

    /// The index of each pupil who stands out, and how.
    fn odd_rows(&self) -> impl Iterator<Item = (usize, String)> {
        let Self { list, found, .. } = self;
        let shape = |name: &str| (names::is_full(name), name.split(' ').all(names::is_personal));
        let first_is_odd = odd_one(self.names().map(shape), 3) == Some(0);
        let is_short = |name: &&str| !names::is_full(name);
        let only_short = odd_one(self.names().map(names::is_full), 4);
        // Such as “Mean” and “Highest”, under a list of full names.
        let feet = self.names().rev().take_while(is_short).count();
        let has_feet = 2 * feet <= found.len() && self.names().filter(is_short).count() == feet;
        let are_personal = mostly(found, |(_, pupil)| names::is_personal(&pupil.name));
        let is_plain = |name: &str| names::is_namelike(name) || names::is_garbled(name);
        let are_plain = mostly(found, |(_, pupil)| is_plain(&pupil.name));
        self.names().enumerate().filter_map(move |(at, name)| {
            let is_top = at == 0 && list.header.is_none();
            let why = if is_top && (first_is_odd || names::may_be_title(name)) {
                "may be a heading"
            } else if name.matches(',').count() > 1 {
                "has several commas: if it is several pupils, each needs a row"
            } else if (only_short == Some(at) && !names::is_full(name))
                || (are_plain && !is_plain(name) && list.table.encoding.is_none())
                || (has_feet && found.len() > 3 && at + feet >= found.len())
                || (are_personal && names::is_namelike(name) && !names::is_personal(name))
                || self.echoes_heading(name)
            {
                "is unlike the other names"
            } else {
                let column = list.label(self.odd_column(at)?);
                return Some((at, format!("differs from the other rows in column {column}")));
            };
            Some((at, why.to_owned()))
        })
    }

    /// A teacher has a word where all but one of the others share another. A total comes first or
    /// last, and has two cells of the wrong kind.
    fn odd_column(&self, at: usize) -> Option<usize> {
        let Self { list, plan, found, .. } = self;
        let row = found[at].0;
        let cells = |column| found.iter().map(move |(row, _)| row.cell(column));
        let is_full = |&column: &usize| cells(column).filter(|cell| cell.is_empty()).count() < 2;
        let columns = || (0..list.width()).filter(|&at| Some(at) != plan.group);
        let is_rare = |&column: &usize| {
            let word = row.cell(column);
            let others = || cells(column).filter(|cell| *cell != word);
            names::is_namelike(word)
                && word.chars().count() > 3
                && cells(column).take(5).any(|cell| cell != word)
                && others().next().is_some_and(|usual| !usual.is_empty())
                && others().zip(others().skip(1)).all(|(one, next)| one == next)
                && others().count() >= found.len().max(6) - 2
        };
        let kind = |cell: &str| (cell.is_empty(), names::is_figures(cell));
        let is_odd = |&its: &usize| odd_one(cells(its).map(kind), 4) == Some(at);
        let is_end = at == 0 || at == found.len() - 1;
        let of_kind = || columns().filter(|_| is_end).filter(is_full).filter(is_odd).nth(1);
        columns().find(is_rare).or_else(of_kind)
    }

    fn hidden(&self) -> Option<Problem> {
        let hidden = Vec::from_iter(self.found.iter().filter(|(row, _)| row.is_hidden));
        let (name, file) = (&hidden.first()?.1.name, &self.list.table.name);
        let count = counted(hidden.len(), "hidden row");
        let problem =
            Problem::new(format!("{count} of {file} got a sheet, starting with “{name}”"));
        let remedy = (hidden.len() < self.found.len()).then(|| self.without(|row| row.is_hidden));
        Some(Problem { remedy, ..problem.hint("if that is wrong, leave the hidden rows out") })
    }

    /// A name of one word may lack a part, and a plain “Name” may be somebody else's.
    fn unused_names(&self) -> Option<Problem> {
        let Self { list, plan, found, .. } = self;
        // Given names are often two words, so a few single ones are sign enough.
        let are_short = 4 * self.names().filter(|name| !names::is_full(name)).count() > found.len();
        let is_plain =
            |at| headings::meaning(list.heading(at)) == Some((Role::Name, Sureness::Plain));
        let is_rival = |at: usize| {
            matches!(plan.name[..], [only] if is_plain(only))
                && !headings::is_heading(list.heading(at))
                && mostly(found, |(row, _)| row.cell(at).contains(' '))
        };
        let is_used = |at| plan.name.contains(&at) || [plan.id, plan.group].contains(&Some(at));
        let unused =
            personal_columns(list).filter(|&at| !is_used(at) && (are_short || is_rival(at)));
        let (name, unused) = (&found[0].1.name, listed(unused.map(|at| list.label(at)), "and"));
        let message =
            format!("names print like “{name}”, but there seem to be more under {unused}");
        let problem = Problem::new(message).hint("if they belong, pick the names' columns");
        (plan.name_is_guessed && !unused.is_empty())
            .then(|| problem.remedy(readings(list, &plan.name)))
    }

    /// Small words between the two halves of a name, such as “van der”.
    fn particles(&self) -> Option<Problem> {
        let Self { list, plan, found, .. } = self;
        let &[given, family] = &plan.name[..] else { return None };
        let at = given.midpoint(family);
        let is_small =
            |cell: &str| names::is_namelike(cell) && cell.starts_with(char::is_lowercase);
        let (row, pupil) = found.iter().find(|(row, _)| is_small(row.cell(at)))?;
        let (name, label) = (&pupil.name, list.label(at));
        let message = format!("“{name}” prints without the “{}” under {label}", row.cell(at));
        let problem = Problem::new(message).hint("if it belongs, pick the names' columns");
        (plan.name_is_guessed && given.abs_diff(family) == 2 && Some(at) != plan.id)
            .then(|| problem.remedy(offered(list, [vec![given, at, family]].into_iter())))
    }

    fn row_numbers(&self) -> Option<Problem> {
        let Self { list, plan, .. } = self;
        let id = plan.id.filter(|&id| plan.id_is_guessed && counts_rows(list, id))?;
        let message = format!("the IDs in {} only count 1, 2, 3", list.label(id));
        let hint =
            "renumbering would change the sheets; pick this column to keep it, or go by names";
        let problem = list.problem(list.header.as_ref()?, list.heading(id), message, hint);
        Some(problem.remedy(Remedy::IdColumn("none".to_owned())))
    }

    /// Quotes the name that is most likely to be wrong.
    fn encoding(&self) -> Option<Problem> {
        let (file, encoding) = (&self.list.table.name, self.list.table.encoding?);
        let risk = |name: &&str| (!name.is_ascii(), !names::is_namelike(name));
        let name = self.names().rev().max_by_key(risk)?;
        let message = format!(
            "{file} was not saved as Unicode, so letters are guessed ({encoding}): “{name}”"
        );
        Some(Problem::new(message).hint(format!("if any letter is wrong, {RESAVE}")))
    }
}
