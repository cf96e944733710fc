//! What a teacher would want to know about the sheets before printing them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use super::{DrawnQuestion, DrawnSheet, own_words};
use crate::diagnostic::english::{counted, grouped, likeliest, listed, suggestion};
use crate::diagnostic::{Problem, Remedy};
use crate::generate::Languages;
use crate::generate::spec::{Entry, Spec, groups_in};
use crate::hanoi::Count;
use crate::input::roster::plain_name;
use crate::question::Claim;

/// `panels` holds what each panel on the worksheet states, by its entry's index.
pub(crate) fn warnings(
    spec: &Spec,
    sheets: &[DrawnSheet],
    panels: &[(usize, &[Claim])],
    languages: &Languages,
) -> Vec<Problem> {
    [
        give_aways(spec, sheets, panels),
        repeated_parts(spec, sheets),
        uneven_writing(spec, sheets),
        own_words::unchanging(spec),
        own_words::other_discs(spec, sheets, &languages.forms("disc")),
        stray_groups(spec, sheets),
    ]
    .concat()
}

fn give_aways(spec: &Spec, sheets: &[DrawnSheet], panels: &[(usize, &[Claim])]) -> Vec<Problem> {
    let mut spoilt = BTreeMap::<usize, BTreeSet<usize>>::new();
    for sheet in sheets {
        let mut askers = HashMap::<&Claim, Vec<usize>>::new();
        for (index, question) in sheet.questions.iter().enumerate() {
            question
                .solved
                .solution
                .asks
                .iter()
                .for_each(|claim| askers.entry(claim).or_default().push(index));
        }
        let questions = sheet.questions.iter().enumerate().map(|(index, question)| {
            (question.entry, Some(index), &question.solved.ask.states[..])
        });
        let panels = panels
            .iter()
            .filter(|(entry, _)| spec.entries[*entry].is_for(sheet.recipient.group.as_deref()));
        for (entry, own, states) in
            questions.chain(panels.map(|&(entry, states)| (entry, None, states)))
        {
            let asking = states.iter().filter_map(|claim| askers.get(claim)).flatten();
            for &asker in
                asking.filter(|&&asker| Some(asker) != own && !spec.entries[entry].spoiler)
            {
                spoilt.entry(entry).or_default().insert(sheet.questions[asker].entry);
            }
        }
    }
    let warning = |(entry, askers): (usize, BTreeSet<usize>)| {
        let askers = askers.into_iter().map(|asker| &spec.entries[asker]);
        Problem::new(format!("this gives away {}", answers_to(askers, &spec.entries[entry])))
            .hint(
                "change one of them, keep a panel to the key with `only: key`, or if you mean it, \
                 add `spoiler: true` here",
            )
            .at(&spec.entries[entry].place)
    };
    spoilt.into_iter().map(warning).collect()
}

/// Other parts of the teller's own question are named by their letters, and the rest by their lines.
fn answers_to<'a>(askers: impl Iterator<Item = &'a Entry>, teller: &Entry) -> String {
    let (mut letters, mut lines) = (BTreeSet::new(), BTreeSet::new());
    for asker in askers {
        match asker.part.as_ref().zip(teller.part.as_ref()) {
            Some((part, own)) if Arc::ptr_eq(&part.stem, &own.stem) => letters.insert(part.letter),
            _ => lines.insert((asker.place.range.start, asker.place.line())),
        };
    }
    let answers = if letters.len() + lines.len() == 1 { "answer" } else { "answers" };
    let parts = letters.iter().map(|letter| format!("part ({letter})"));
    let whose = if lines.len() == 1 { "the question on line" } else { "the questions on lines" };
    let lines = (!lines.is_empty())
        .then(|| format!("{whose} {}", listed(lines.iter().map(|(_, line)| line), "and")));
    format!("the {answers} to {}", listed(parts.chain(lines), "and"))
}

/// Only fixed parts can be alike, as a random one is drawn again.
fn repeated_parts(spec: &Spec, sheets: &[DrawnSheet]) -> Vec<Problem> {
    let mut repeats = BTreeMap::new();
    for parts in sheets.iter().flat_map(DrawnSheet::numbered) {
        for (index, part) in parts.iter().enumerate() {
            let is_alike = |it: &&DrawnQuestion| it.solved.repeat_key == part.solved.repeat_key;
            let first = parts[..index].iter().find(is_alike).and_then(|first| first.label.part);
            repeats.extend(first.map(|letter| (part.entry, letter)));
        }
    }
    let warning = |(entry, letter): (usize, _)| {
        Problem::new(format!("this asks the same as part ({letter})"))
            .hint("change or remove one of them")
            .at(&spec.entries[entry].place)
    };
    let mut warnings = Vec::from_iter(repeats.into_iter().map(warning));
    warnings.dedup();
    warnings
}

/// Where one pupil has at least twice as many moves to write as another, and several more.
fn uneven_writing(spec: &Spec, sheets: &[DrawnSheet]) -> Vec<Problem> {
    let mut amounts = BTreeMap::<usize, BTreeSet<Count>>::new();
    for sheet in sheets {
        let mut totals = BTreeMap::<usize, Count>::new();
        let mut uncounted = BTreeSet::new();
        for question in &sheet.questions {
            match &question.solved.solution.writing {
                Some(moves) => *totals.entry(question.entry).or_default() += moves,
                None => uncounted.extend([question.entry]),
            }
        }
        for (entry, total) in totals.into_iter().filter(|(entry, _)| !uncounted.contains(entry)) {
            amounts.entry(entry).or_default().insert(total);
        }
    }
    let warning = |(entry, amounts): (usize, BTreeSet<Count>)| {
        let (least, most) = (amounts.first()?, amounts.last()?);
        (*most >= least * 2u8 && *most >= least + 4u8).then(|| {
            let (least, most) = (counted(least.clone(), "move"), grouped(most));
            Problem::new(format!(
                "this asks much more of some pupils than of others: {least} on one sheet, {most} \
                 on another"
            ))
            .hint("even it out with `start: random` and `needs`, as in `needs: 6..7`")
            .at(&spec.entries[entry].place)
        })
    };
    amounts.into_iter().filter_map(warning).collect()
}

fn stray_groups(spec: &Spec, sheets: &[DrawnSheet]) -> Vec<Problem> {
    let named = spec.groups();
    if named.is_empty() {
        return Vec::new();
    }
    let used =
        BTreeSet::from_iter(sheets.iter().filter_map(|sheet| sheet.recipient.group.as_ref()));
    if used.is_empty() {
        let message = format!(
            "the entries for {} are left out, as no sheet is for a group",
            listed(&named, "and")
        );
        return vec![
            Problem::new(message).hint("give the roster a `group` column").remedy(Remedy::Group),
        ];
    }
    let is_named = |group: &str| named.iter().any(|name| plain_name(name) == plain_name(group));
    let mut strays = BTreeMap::new();
    for cell in used {
        // Beside a group that the spec names, another is only worth a word if it looks like a slip.
        let has_one = groups_in(cell, &named).any(is_named);
        let is_slip = |group: &str| likeliest(group, named.iter().copied()).is_some();
        for group in groups_in(cell, &named).filter(|group| !is_named(group)) {
            strays.extend((!has_one || is_slip(group)).then(|| (plain_name(group), group)));
        }
    }
    let warning = |group: &str| {
        Problem::new(format!("the spec never names the group `{group}`, so it adds no entries"))
            .hint(format!("if that is a slip: {}", suggestion(group, named.iter().copied())))
    };
    strays.into_values().map(warning).collect()
}
