//! Who gets a sheet, and dealing to them all.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::code::{code, contents};
use super::{Dealer, Dealt, Hand};
use crate::document::TextSize;
use crate::error::{Problem, Result};
use crate::progress::{Progress, Task};
use crate::puzzle::Outcome;
use crate::roster::Pupil;
use crate::words::{counted, grouped};

/// How often a sheet is dealt afresh before every possible one is tried in turn.
const ATTEMPTS: usize = 50;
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

    pub(crate) fn deal(self, dealer: &Dealer, progress: &Progress) -> Result<Vec<Hand>> {
        let (done, total) = (AtomicU64::new(0), self.0.len() as u64);
        let first_deal = |holder: &Holder| {
            let dealt = deal_until(dealer, holder, |_| true)?;
            progress.report(Task::Solving, done.fetch_add(1, Ordering::Relaxed) + 1, total);
            dealt.map_err(Short::problem)
        };
        // One sheet first, so that a request that cannot be met fails once and not once a pupil.
        self.0.iter().take(1).try_for_each(|holder| {
            deal_until(dealer, holder, |_| true)?.map(drop).map_err(Short::problem)
        })?;
        let firsts: Vec<Outcome<Vec<Dealt>>> = self.0.par_iter().map(first_deal).collect();

        let (mut hands, mut seen) = (Vec::new(), HashSet::new());
        for (holder, dealt) in self.0.into_iter().zip(firsts) {
            let mut dealt = dealt?;
            // A pupil's sheet depends on nobody else's, so only versions are kept apart.
            if matches!(holder.who, Who::Version(_)) && !seen.insert(contents(&dealt)) {
                dealt = deal_until(dealer, &holder, |dealt| !seen.contains(&contents(dealt)))?
                    .map_err(|short| too_few_versions(total, seen.len(), short.complete))?;
                seen.insert(contents(&dealt));
            }
            hands.push(Hand { holder, code: code(&dealt), dealt });
        }
        Ok(hands)
    }
}

/// No sheet would do.
struct Short {
    /// Whether every possible sheet was tried.
    complete: bool,
    no_room: Option<Problem>,
}

impl Short {
    fn problem(self) -> Problem {
        self.no_room.unwrap_or_else(|| Problem::new("no sheet can be drawn from this spec"))
    }
}

fn deal_until(
    dealer: &Dealer,
    holder: &Holder,
    wanted: impl Fn(&[Dealt]) -> bool,
) -> Outcome<Result<Vec<Dealt>, Short>> {
    let (identity, group, mut no_room) = (holder.identity(), holder.group.as_deref(), None);
    for attempt in 0..ATTEMPTS {
        match dealer.deal(&identity, group, attempt)? {
            Ok(dealt) if wanted(&dealt) => return Ok(Ok(dealt)),
            Ok(_) => {}
            Err(problem) => no_room = Some(problem),
        }
    }
    Ok(dealer.hunt(group, wanted)?.map_err(|complete| Short { complete, no_room }))
}

fn too_few_versions(wanted: u64, found: usize, complete: bool) -> Problem {
    let known = match (complete, found) {
        (true, 1) => "exists",
        (true, _) => "exist",
        (false, _) => "could be found",
    };
    Problem::new(format!("{wanted} different versions were asked for, but only {found} {known}"))
        .hint("ask for fewer, or leave more to chance, as in `discs: 3..8` or `start: random`")
}
