//! Everyone who gets a sheet, and drawing one for each of them.

use std::collections::HashSet;

use super::code::{code, contents};
use super::generator::AllSheets;
use super::source::{MORE_CHANCE, only};
use super::{DrawnQuestion, DrawnSheet, Generator, Recipient, Who};
use crate::diagnostic::Outcome;
use crate::diagnostic::english::{counted, grouped};
use crate::diagnostic::{Problem, Remedy, Result};
use crate::document::MAX_PAGES;
use crate::generate::spec::VERSIONS;
use crate::host::{Host, Task, threads};
use crate::input::roster::Pupil;
use crate::question::chance::{Choose, Dice};

/// How often a version is drawn afresh before one is taken from the list of all sheets.
const ATTEMPTS: usize = 20;
/// More than the smallest text fits on the largest paper.
const MOST_LINES_ON_A_PAGE: usize = 70;
/// The most questions and panels on all of a set's sheets together.
const MAX_ITEMS: usize = 100_000;

pub(crate) struct Class(pub(crate) Vec<Recipient>);

impl Class {
    pub(crate) fn of_versions(versions: usize, group: Option<&str>) -> Self {
        Self(
            (1..=versions)
                .map(|number| Recipient {
                    who: Who::Version(number),
                    group: group.map(str::to_owned),
                    text_size: None,
                    language: None,
                })
                .collect(),
        )
    }

    /// `group` is for the spares, and for pupils who have none of their own.
    pub(crate) fn of_pupils(pupils: &[Pupil], spares: usize, group: Option<&str>) -> Self {
        let group = group.map(str::to_owned);
        let pupil = |pupil: &Pupil| Recipient {
            who: Who::Pupil {
                name: pupil.name.clone(),
                id: pupil.id.clone(),
                identity: pupil.identity.clone(),
            },
            group: pupil.group.clone().or(group.clone()),
            text_size: pupil.text_size,
            language: pupil.language.as_ref().map(|language| language.typed.clone()),
        };
        let spare = |number| Recipient {
            who: Who::Spare(number),
            group: group.clone(),
            text_size: None,
            language: None,
        };
        Self(pupils.iter().map(pupil).chain((1..=spares).map(spare)).collect())
    }

    /// Refuses a set too large to print, given how many questions and panels a sheet may hold.
    pub(crate) fn check_size(&self, items: usize) -> Outcome<()> {
        if self.0.len().saturating_mul(items) <= MAX_ITEMS {
            return Ok(());
        }
        let (sheets, most) = (counted(self.0.len(), "sheet"), grouped(&MAX_ITEMS.into()));
        Err(Problem::new(format!(
            "{sheets} of {items} questions and panels is more than the limit of {most} in all"
        ))
        .hint("make fewer sheets at a time, or use fewer questions"))
    }

    /// Refuses a set whose sheets, at so many lines each, would certainly overrun a PDF.
    pub(crate) fn check_length(&self, lines: usize) -> Outcome<()> {
        if self.0.len().saturating_mul(lines) / MOST_LINES_ON_A_PAGE <= MAX_PAGES {
            return Ok(());
        }
        let message =
            format!("these sheets would come to more than {} pages", grouped(&MAX_PAGES.into()));
        Err(Problem::new(message).hint("make fewer sheets at a time, or shorter ones"))
    }

    pub(crate) fn draw(self, generator: &Generator, host: &dyn Host) -> Result<Vec<DrawnSheet>> {
        let total = self.0.len();
        let draw = |recipient: &Recipient, attempt| {
            generator.draw(&recipient.identity(), recipient.group.as_deref(), attempt)
        };
        // One sheet first, so that a request that cannot be met fails once and not once a pupil.
        self.0.first().map(|recipient| draw(recipient, 0)).transpose()?;
        let firsts = threads::map_with_progress(host, Task::Solving, self.0.iter(), |recipient| {
            draw(recipient, 0)
        });

        let (mut sheets, mut seen, mut unused) = (Vec::new(), HashSet::new(), None);
        for (recipient, first) in self.0.into_iter().zip(firsts) {
            let (mut questions, mut attempts) = (first?, 1..ATTEMPTS);
            // Versions must all differ. A pupil's sheet may match another's, so that it does not change
            // when the roster does.
            while matches!(recipient.who, Who::Version(_)) && !seen.insert(contents(&questions)) {
                questions = match attempts.next() {
                    Some(attempt) => draw(&recipient, attempt)?,
                    None => from_the_list(generator, &recipient, &mut unused, total, seen.len())?,
                };
            }
            sheets.push(DrawnSheet { recipient, code: code(&questions), questions });
        }
        Ok(sheets)
    }
}

/// Takes a sheet from the list of all of them, which is made when new ones first grow scarce.
fn from_the_list(
    generator: &Generator,
    recipient: &Recipient,
    list: &mut Option<Vec<Vec<DrawnQuestion>>>,
    wanted: usize,
    so_far: usize,
) -> Outcome<Vec<DrawnQuestion>> {
    let too_few = |found, complete| {
        let message =
            format!("{wanted} different versions were asked for, but {}", only(found, complete));
        Problem::new(message)
            .hint(format!("ask for fewer, {MORE_CHANCE}"))
            .remedy(Remedy::Key(VERSIONS.name))
    };
    let list = match list {
        Some(list) => list,
        None => {
            let AllSheets { sheets: listed, complete } =
                generator.all_sheets(recipient.group.as_deref())?;
            if complete && listed.len() < wanted {
                return Err(too_few(listed.len(), true));
            }
            list.insert(listed)
        }
    };
    if list.is_empty() {
        return Err(too_few(so_far, false));
    }
    let mut dice = Dice::new(&[generator.seed, &recipient.identity(), &list.len().to_string()]);
    Ok(list.swap_remove(dice.index(list.len())))
}
