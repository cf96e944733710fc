//! Who gets a sheet, and dealing to them all.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::code::{code, contents};
use super::generator::{AllSheets, MORE_CHANCE, only};
use super::{Dealer, Dealt, Hand};
use crate::diagnostic::Outcome;
use crate::diagnostic::english::{counted, grouped};
use crate::diagnostic::{Problem, Result};
use crate::document::MAX_PAGES;
use crate::document::TextSize;
use crate::host::{Progress, Task};
use crate::input::roster::Pupil;
use crate::question::chance::{Choose, Dice};

/// How often a version is dealt afresh before one is taken from the list of all sheets.
const ATTEMPTS: usize = 20;
/// More than the smallest text fits on the largest paper.
const MOST_LINES_ON_A_PAGE: usize = 70;
/// The most questions and panels on all of a job's sheets together.
const MAX_ITEMS: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Version(usize),
    Pupil { name: String, id: Option<String>, identity: String },
    Spare(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Holder {
    pub(crate) who: Who,
    pub(crate) group: Option<String>,
    pub(crate) text_size: Option<TextSize>,
}

impl Holder {
    /// What the sheet's draws come from.
    fn identity(&self) -> String {
        match &self.who {
            Who::Version(number) => format!("version {number}"),
            Who::Pupil { identity, .. } => format!("pupil {identity}"),
            Who::Spare(number) => format!("spare {number}"),
        }
    }

    /// Its name in the JSON.
    pub(crate) fn label(&self) -> String {
        match &self.who {
            Who::Version(number) => number.to_string(),
            Who::Pupil { name, id, .. } => id.as_ref().unwrap_or(name).clone(),
            Who::Spare(number) => format!("spare {number}"),
        }
    }

    /// What tells this sheet from every other, in a file's name.
    pub(crate) fn full_name(&self) -> String {
        match &self.who {
            Who::Pupil { name, id, .. } => {
                id.as_ref().map_or_else(|| name.clone(), |id| format!("{name} {id}"))
            }
            _ => self.identity(),
        }
    }

    pub(crate) fn id(&self) -> Option<&str> {
        if let Who::Pupil { id, .. } = &self.who { id.as_deref() } else { None }
    }

    pub(crate) fn student(&self) -> Option<&str> {
        if let Who::Pupil { name, .. } = &self.who { Some(name) } else { None }
    }
}

pub(crate) struct Class(pub(crate) Vec<Holder>);

impl Class {
    pub(crate) fn of_versions(versions: usize, group: Option<&str>) -> Self {
        Self(
            (1..=versions)
                .map(|number| Holder {
                    who: Who::Version(number),
                    group: group.map(str::to_owned),
                    text_size: None,
                })
                .collect(),
        )
    }

    /// `group` is for the spares, and for pupils who have none of their own.
    pub(crate) fn of_pupils(pupils: &[Pupil], spares: usize, group: Option<&str>) -> Self {
        let group = group.map(str::to_owned);
        let pupil = |pupil: &Pupil| Holder {
            who: Who::Pupil {
                name: pupil.name.clone(),
                id: pupil.id.clone(),
                identity: pupil.identity.clone(),
            },
            group: pupil.group.clone().or(group.clone()),
            text_size: pupil.text_size,
        };
        let spare =
            |number| Holder { who: Who::Spare(number), group: group.clone(), text_size: None };
        Self(pupils.iter().map(pupil).chain((1..=spares).map(spare)).collect())
    }

    /// Refuses a job too large to print, given how many questions and panels a sheet may hold.
    pub(crate) fn check_size(&self, items: usize) -> Outcome<()> {
        if self.0.len() * items <= MAX_ITEMS {
            return Ok(());
        }
        let (sheets, most) = (counted(self.0.len(), "sheet"), grouped(&MAX_ITEMS.into()));
        Err(Problem::new(format!(
            "{sheets} of {items} questions and panels is more than the limit of {most} in all"
        ))
        .hint("make fewer sheets at a time, or use fewer questions"))
    }

    /// Refuses a job whose sheets, at so many lines each, would certainly overrun a PDF.
    pub(crate) fn check_length(&self, lines: usize) -> Outcome<()> {
        if self.0.len() * lines / MOST_LINES_ON_A_PAGE <= MAX_PAGES {
            return Ok(());
        }
        let fact =
            format!("these sheets would come to more than {} pages", grouped(&MAX_PAGES.into()));
        Err(Problem::new(fact).hint("make fewer sheets at a time, or shorter ones"))
    }

    pub(crate) fn deal(self, dealer: &Dealer, progress: &Progress) -> Result<Vec<Hand>> {
        let (done, total) = (AtomicU64::new(0), self.0.len());
        let deal = |holder: &Holder, attempt| {
            dealer.deal(&holder.identity(), holder.group.as_deref(), attempt)
        };
        // One sheet first, so that a request that cannot be met fails once and not once a pupil.
        self.0.first().map(|holder| deal(holder, 0)).transpose()?;
        let count = |_: &_| {
            progress.report(Task::Solving, done.fetch_add(1, Ordering::Relaxed) + 1, total as u64)
        };
        let firsts: Vec<_> =
            self.0.par_iter().map(|holder| deal(holder, 0)).inspect(count).collect();

        let (mut hands, mut seen, mut unused) = (Vec::new(), HashSet::new(), None);
        for (holder, dealt) in self.0.into_iter().zip(firsts) {
            let (mut dealt, mut attempts) = (dealt?, 1..ATTEMPTS);
            // A pupil's sheet depends on nobody else's, so only versions are kept apart.
            while matches!(holder.who, Who::Version(_)) && !seen.insert(contents(&dealt)) {
                dealt = match attempts.next() {
                    Some(attempt) => deal(&holder, attempt)?,
                    None => from_the_list(dealer, &holder, &mut unused, total, seen.len())?,
                };
            }
            hands.push(Hand { holder, code: code(&dealt), dealt });
        }
        Ok(hands)
    }
}

/// Takes a sheet from the list of all of them, which is made when new ones first grow scarce.
fn from_the_list(
    dealer: &Dealer,
    holder: &Holder,
    list: &mut Option<Vec<Vec<Dealt>>>,
    wanted: usize,
    dealt: usize,
) -> Outcome<Vec<Dealt>> {
    let too_few = |found, complete| {
        let fact =
            format!("{wanted} different versions were asked for, but {}", only(found, complete));
        Problem::new(fact).hint(format!("ask for fewer, {MORE_CHANCE}"))
    };
    let list = match list {
        Some(list) => list,
        None => {
            let AllSheets { sheets, complete } = dealer.all_sheets(holder.group.as_deref())?;
            if complete && sheets.len() < wanted {
                return Err(too_few(sheets.len(), true));
            }
            list.insert(sheets)
        }
    };
    if list.is_empty() {
        return Err(too_few(dealt, false));
    }
    let mut dice = Dice::new(&[dealer.seed, &holder.identity(), &list.len().to_string()]);
    Ok(list.swap_remove(dice.index(list.len())))
}
