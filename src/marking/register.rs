//! Whose row is whose, and which sheet it answers.

use std::collections::{HashMap, HashSet};

use super::with_id;
use crate::diagnostic::english::{likeliest, listed};
use crate::diagnostic::{Outcome, Problem};
use crate::generate::draw::{DrawnSheet, Who};
use crate::input::read::plain;
use crate::input::responses::Response;
use crate::input::roster::identity;
use crate::input::table::{compact, plain_name};

pub(super) const SAME_SHEETS: &str =
    "give the spec, the seed and the roster or number of versions that made the sheets";
/// How alike two names must be for one to be a slip for the other.
pub(super) const LIKENESS: f64 = 0.75;
/// A code that more pupils share says little about whose a row is.
const MOST_OWNERS: usize = 3;

/// Each is the index of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    pub(super) sheet: usize,
    /// The one with the pupil's name on it.
    pub(super) listed: Option<usize>,
}

/// The sheets, by all that a row may call them.
pub(super) struct Register<'a> {
    sheets: &'a [DrawnSheet],
    by_code: HashMap<&'a str, Vec<usize>>,
    by_id: HashMap<String, usize>,
    by_name: HashMap<String, Vec<usize>>,
    by_word: HashMap<String, Vec<usize>>,
    /// The pupils who have a row so far.
    seen: HashSet<usize>,
    pub(super) warnings: Vec<Problem>,
}

/// Without accents or capitals.
pub(super) fn words(name: &str) -> Vec<String> {
    name.split([' ', ',', '-']).map(compact).filter(|word| !word.is_empty()).collect()
}

pub(super) fn likeness(one: &str, other: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(&compact(one), &compact(other))
}

impl<'a> Register<'a> {
    pub(super) fn new(sheets: &'a [DrawnSheet]) -> Self {
        let (by_code, by_id, by_name, by_word, seen, warnings) = Default::default();
        let mut register = Self { sheets, by_code, by_id, by_name, by_word, seen, warnings };
        for (at, sheet) in sheets.iter().enumerate() {
            register.by_code.entry(&sheet.code).or_default().push(at);
            register.by_id.extend(sheet.recipient.id().map(|id| (identity::of_id(id), at)));
            let Some(name) = sheet.recipient.student() else { continue };
            register.by_name.entry(plain_name(name)).or_default().push(at);
            for word in HashSet::<String>::from_iter(words(name)) {
                register.by_word.entry(word).or_default().push(at);
            }
        }
        register
    }

    pub(super) fn name(&self, sheet: usize) -> &'a str {
        self.sheets[sheet].recipient.student().unwrap_or_default()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.sheets.iter().filter_map(|sheet| sheet.recipient.student())
    }

    pub(super) fn has_roster(&self) -> bool {
        !self.by_name.is_empty()
    }

    pub(super) fn knows_code(&self, code: &str) -> bool {
        self.by_code.contains_key(code)
    }

    /// The pupil whose sheet has the row's code, unless another sheet has it too.
    pub(super) fn owner(&self, row: Response) -> Option<usize> {
        let &[sheet] = &self.by_code.get(&*row.code()?.0)?[..] else { return None };
        self.sheets[sheet].recipient.student().map(|_| sheet)
    }

    /// The row's ID, if the roster has IDs and this is none of them.
    pub(super) fn unknown_id(&self, row: Response) -> Option<String> {
        let is_unknown = |id: &String| !self.by_id.contains_key(&identity::of_id(id));
        row.id().filter(|id| !self.by_id.is_empty() && is_unknown(id))
    }

    /// The pupil whose ID is an email address or a user's name in this row.
    pub(super) fn by_login(&self, row: Response) -> Option<usize> {
        let ids = row.logins().flat_map(|login| [login, login.split('@').next().unwrap_or(login)]);
        ids.filter_map(|id| self.by_id.get(&identity::of_id(id))).next().copied()
    }

    /// Those with this very name, or else with all of its words in any order. `Sam Lee#2` is the
    /// second of that name.
    pub(super) fn called(&self, name: &str) -> Vec<usize> {
        if let Some(found) = self.by_name.get(&plain_name(name)) {
            return found.clone();
        }
        if let Some((name, rank)) = name.rsplit_once('#') {
            let rank = rank.parse::<usize>().ok().and_then(|rank| rank.checked_sub(1));
            let namesakes = self.by_name.get(&plain_name(name)).zip(rank);
            return Vec::from_iter(namesakes.and_then(|(all, rank)| all.get(rank)).copied());
        }
        let typed = words(name);
        let holders = |word| self.by_word.get(word).map_or(&[][..], Vec::as_slice);
        let fewest = typed.iter().map(holders).min_by_key(|holders| holders.len());
        let has_all = |at: &usize| typed.iter().all(|word| holders(word).binary_search(at).is_ok());
        let found = Vec::from_iter(fewest.unwrap_or_default().iter().copied().filter(has_all));
        let is_whole = |&at: &usize| words(self.name(at)).len() == typed.len();
        let whole = Vec::from_iter(found.iter().copied().filter(is_whole));
        if whole.is_empty() { found } else { whole }
    }

    /// The roster's pupils that the row's ID and names could mean.
    pub(super) fn pupils(&self, row: Response) -> Outcome<Vec<usize>> {
        let names = row.names();
        let named = names.iter().map(|name| (name, self.called(name))).find(|it| !it.1.is_empty());
        let id = row.id();
        let by_id = id.as_ref().and_then(|id| self.by_id.get(&identity::of_id(id)).copied());
        match (by_id.or_else(|| self.by_login(row)), named) {
            (Some(pupil), Some((name, others))) if !others.contains(&pupil) => {
                let owner = self.name(pupil);
                let message = format!("this row has the name “{name}”, but the ID of {owner}");
                Err(row.problem(&id.unwrap_or_default(), message, "correct one of them"))
            }
            (Some(pupil), _) => Ok(vec![pupil]),
            (None, named) => Ok(named.map(|(_, pupils)| pupils).unwrap_or_default()),
        }
    }

    fn with_code(&self, row: Response, pupils: &[usize]) -> Outcome<Option<&[usize]>> {
        let Some((code, typed)) = row.code() else { return Ok(None) };
        let Some(sheets) = self.by_code.get(&*code) else {
            let codes = self.sheets.iter().map(|sheet| sheet.code.as_str());
            let hint = match (pupils, likeliest(&code, codes)) {
                (&[own], _) => {
                    let (name, code) = (self.name(own), &self.sheets[own].code);
                    format!("the sheet for {name} has {code}; correct it, or else {SAME_SHEETS}")
                }
                (_, Some(near)) => format!("did you mean {near}? If not, {SAME_SHEETS}"),
                _ => format!("correct it from the foot of the sheet, or else {SAME_SHEETS}"),
            };
            return Err(row.problem(typed, format!("no sheet has the code {typed}"), &hint));
        };
        Ok(Some(sheets))
    }

    /// With a roster, only the spares have numbers.
    fn with_version(&self, row: Response) -> Outcome<Option<usize>> {
        let Some(typed) = row.version() else { return Ok(None) };
        let plain = plain(typed);
        let digits = plain.trim_start_matches(|it: char| !it.is_ascii_digit());
        let number = identity::as_issued(digits).parse().ok();
        let is_it = |sheet: &DrawnSheet| match sheet.recipient.who {
            Who::Version(own) => Some(own) == number,
            Who::Spare(own) => Some(own) == number && plain.len() > digits.len(),
            Who::Pupil { .. } => false,
        };
        match self.sheets.iter().position(is_it) {
            None if !self.has_roster() => {
                let hint = match self.sheets.len() {
                    1 => format!("there is only one; {SAME_SHEETS}"),
                    last => format!("give a number from 1 to {last}, or else {SAME_SHEETS}"),
                };
                Err(row.problem(typed, format!("there is no version “{typed}”"), &hint))
            }
            found => Ok(found),
        }
    }

    /// The sheets that the row's code and version allow, if it has either.
    fn allowed(&self, row: Response, pupils: &[usize]) -> Outcome<Option<Vec<usize>>> {
        match (self.with_code(row, pupils)?, self.with_version(row)?) {
            (Some(coded), Some(version)) if !coded.contains(&version) => {
                let (typed, code) = (row.version().unwrap_or_default(), &self.sheets[version].code);
                let message = format!("the code in this row is not that of version “{typed}”");
                Err(row.problem(typed, message, &format!("that has {code}; correct one of them")))
            }
            (_, Some(version)) => Ok(Some(vec![version])),
            (coded, None) => Ok(coded.map(<[usize]>::to_vec)),
        }
    }

    /// `owner` is the pupil whose nickname the row is taken to have.
    pub(super) fn place(&mut self, row: Response, owner: Option<usize>) -> Outcome<Placing> {
        let mut pupils = self.pupils(row)?;
        let allowed = self.allowed(row, &pupils)?;
        if let Some((owner, name)) = owner.zip(row.names().into_iter().next()) {
            let message = format!("“{name}” was taken for {}", with_id(&self.sheets[owner]));
            let hint = "the row has the code of their sheet, and they have no other; if someone \
                        else did it, add a row that says “absent” for them";
            self.warnings.push(row.problem(&name, message, hint));
            self.seen.insert(owner);
            return Ok(Placing { sheet: owner, listed: Some(owner) });
        }
        let is_allowed =
            |at: &usize| allowed.as_ref().is_none_or(|all| all.binary_search(at).is_ok());
        if pupils.iter().any(is_allowed) {
            pupils.retain(is_allowed);
        }
        let listed = self.one_of(row, &pupils)?;
        let placing = match (listed, &allowed) {
            (Some(own), _) if is_allowed(&own) => Placing { sheet: own, listed },
            (Some(own), Some(sheets)) => self.on_anothers_sheet(row, own, sheets),
            (_, Some(sheets)) => self.unlisted(row, sheets),
            _ if self.by_code.len() == 1 => {
                self.unlisted(row, &Vec::from_iter(0..self.sheets.len()))
            }
            _ => return Err(self.unplaced(row)),
        };
        if let Some((own, id)) = listed.zip(self.unknown_id(row)) {
            let own = with_id(&self.sheets[own]);
            let message = format!("no pupil has the ID {id}, so by its name this row is {own}");
            self.warnings.push(row.problem(&id, message, "if it is a namesake's, delete it"));
        }
        self.seen.extend(placing.listed);
        Ok(placing)
    }

    /// Namesakes who have the same questions are taken in the roster's order.
    fn one_of(&self, row: Response, pupils: &[usize]) -> Outcome<Option<usize>> {
        let [first, others @ ..] = pupils else { return Ok(None) };
        let is_twin = |&other: &usize| {
            self.sheets[other].code == self.sheets[*first].code
                && self.name(other) == self.name(*first)
                && self.sheets[other].recipient.id().is_none()
        };
        if others.iter().all(is_twin) {
            return Ok(pupils.iter().find(|at| !self.seen.contains(at)).or(pupils.last()).copied());
        }
        let name = row.names().into_iter().next().unwrap_or_default();
        let choice = |&at: &usize| {
            format!("{} with code {}", with_id(&self.sheets[at]), self.sheets[at].code)
        };
        let choices = listed(pupils.iter().take(super::MOST_NAMED).map(choice), "or");
        let hint = format!("add what tells them apart, such as an ID or a code: {choices}");
        Err(row.problem(&name, format!("“{name}” could be any of {} pupils", pupils.len()), &hint))
    }

    fn on_anothers_sheet(&mut self, row: Response, own: usize, sheets: &[usize]) -> Placing {
        let spare = sheets.iter().find(|&&at| self.sheets[at].recipient.student().is_none());
        if spare.is_none() {
            let (name, owner) = (self.name(own), self.name(sheets[0]));
            let message = format!("{name} has the code of the sheet for {owner}");
            let hint = format!("that sheet was marked; their own has {}", self.sheets[own].code);
            let typed = row.code().map_or("", |(_, typed)| typed);
            self.warnings.push(row.problem(typed, message, &hint));
        }
        Placing { sheet: *spare.unwrap_or(&sheets[0]), listed: Some(own) }
    }

    /// A row that has a sheet, but no name or ID that the roster has.
    fn unlisted(&mut self, row: Response, sheets: &[usize]) -> Placing {
        let is_named = |at: &usize| self.sheets[*at].recipient.student().is_some();
        let (owners, unowned): (Vec<_>, Vec<_>) = sheets.iter().copied().partition(is_named);
        let sheet = *unowned.first().unwrap_or(&sheets[0]);
        let Some(name) = row.names().into_iter().next() else {
            let is_sure = sheets.len() == 1 && row.code().is_some();
            return Placing { sheet, listed: owners.first().copied().filter(|_| is_sure) };
        };
        if unowned.is_empty() || (self.has_roster() && row.code().is_none()) {
            let message = format!("“{name}” is not on the roster, but was marked");
            let hint = match owners.len() {
                1..=MOST_OWNERS if row.code().is_some() => {
                    let owners = listed(owners.iter().map(|&at| with_id(&self.sheets[at])), "or");
                    format!("it has the code for {owners}; if it is theirs, give their name")
                }
                _ => self.suggestion(&name),
            };
            self.warnings.push(row.problem(&name, message, &hint));
        }
        Placing { sheet, listed: None }
    }

    fn suggestion(&self, name: &str) -> String {
        let names = self.sheets.iter().filter_map(|sheet| sheet.recipient.student());
        // Comparing every name with every other would take too long for a whole school.
        let alike = names.take(1000).map(|own| (likeness(own, name), own));
        match alike.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|best| best.0 >= LIKENESS) {
            Some((_, own)) => format!("did you mean “{own}”?"),
            None => "give the name or the ID as the roster has it, or the sheet's code".to_owned(),
        }
    }

    fn unplaced(&self, row: Response) -> Problem {
        let who = row.names().into_iter().next().or(row.id()).filter(|_| self.has_roster());
        let Some(who) = who else {
            let message = "nothing in this row says which sheet it answers".to_owned();
            let other = if self.has_roster() { "the pupil's name or ID" } else { "its version" };
            return row.problem("", message, &format!("give the sheet's code, or {other}"));
        };
        let message = format!("no pupil on the roster has the name or ID “{who}”");
        row.problem(&who, message, &self.suggestion(&who))
    }
}
