//! The wording of each language that a class set is in.

use std::collections::BTreeMap;

use super::Options;
use super::draw::DrawnSheet;
use super::spec::Spec;
use crate::diagnostic::{Outcome, Problem};
use crate::locale::templates::Templates;
use crate::locale::{Language, Phrasebook, Voice};

pub(crate) struct Languages {
    /// The spec's own, in which it is written and read.
    pub(crate) of_spec: Phrasebook,
    /// That of the key, and of every sheet for which the roster names none.
    pub(crate) usual: Phrasebook,
    /// By each language as the roster has it.
    of_pupils: BTreeMap<String, Phrasebook>,
    pub(crate) templates: Templates,
}

impl Languages {
    /// The built-in English stands in for what is wrong, so that other mistakes can still be found.
    pub(super) fn new(
        spec: &Spec,
        options: &Options,
        problems: &mut Vec<Problem>,
    ) -> Outcome<Self> {
        let templates = &options.templates;
        let load = |templates: &Templates, tag: Option<&str>| {
            let phrasebook = templates.phrasebook(tag)?;
            Outcome::Ok(phrasebook.speaking(Voice::for_age(spec.age), spec.page.peg_names()))
        };
        let of_spec = match &spec.language {
            Some(tag) => load(templates, Some(&tag.0)).map_err(|problem| problem.at(&tag.place)),
            None => load(templates, None),
        };
        let of_spec = of_spec.or_else(|problem| {
            problems.push(problem);
            load(&Templates::default(), None)
        })?;
        let usual = match &options.language {
            Some(tag) => load(templates, Some(tag))?,
            None => of_spec.clone(),
        };
        let (mut of_pupils, pupils) =
            (BTreeMap::new(), options.roster.iter().flat_map(|it| it.wanted()));
        for cell in pupils.filter_map(|pupil| pupil.language.as_ref()) {
            if of_pupils.contains_key(&cell.typed) {
                continue;
            }
            match Language::find(templates, &cell.typed, Some(&usual.language.tag)) {
                Ok(tag) => drop(of_pupils.insert(cell.typed.clone(), load(templates, Some(&tag))?)),
                Err(Problem { hint, remedy, .. }) => {
                    let hint = format!(
                        "leave it empty for the usual language, or {}",
                        hint.unwrap_or_default()
                    );
                    problems.push(Problem { remedy, ..cell.refusal.clone() }.hint(hint));
                }
            }
        }
        Ok(Self { of_spec, usual, of_pupils, templates: templates.clone() })
    }

    pub(crate) fn of(&self, sheet: &DrawnSheet) -> &Phrasebook {
        let own = sheet.recipient.language.as_ref().and_then(|typed| self.of_pupils.get(typed));
        own.unwrap_or(&self.usual)
    }

    /// Each once, the usual one first.
    pub(crate) fn all(&self) -> Vec<&Phrasebook> {
        let mut all = vec![&self.usual];
        for phrasebook in self.of_pupils.values() {
            if all.iter().all(|seen| seen.language.tag != phrasebook.language.tag) {
                all.push(phrasebook);
            }
        }
        all
    }

    /// A word in every form, in every one of them.
    pub(super) fn forms(&self, word: &str) -> Vec<String> {
        let all = self.all().into_iter().chain([&self.of_spec]);
        all.flat_map(|phrasebook| phrasebook.language.forms(word)).collect()
    }

    /// Which language's text a reader gets, best first.
    pub(crate) fn preferred<'a>(&'a self, reader: &'a Phrasebook) -> [&'a str; 3] {
        [reader, &self.usual, &self.of_spec].map(|phrasebook| phrasebook.language.tag.as_str())
    }
}
