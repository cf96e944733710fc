//! What a language's templates and settings say of the words that people type.

use std::sync::Arc;

use serde_json::json;

use super::language::tags;
use super::settings::Settings;
use super::templates::Templates;
use super::{Facts, Phrasebook, Voice};
use crate::input::read::{Glossary, Numerals};
use crate::input::table::plain_name;

/// The `words` of a `language.yaml` that an answer may hold.
const NOUNS: [&str; 16] = [
    "disc",
    "peg",
    "move",
    "wasted move",
    "call",
    "way",
    "position",
    "time",
    "mark",
    "answer",
    "second",
    "minute",
    "hour",
    "day",
    "week",
    "year",
];
/// Those that have no plural in an English answer.
const UNCHANGING: [&str; 5] = ["and", "or", "million", "billion", "trillion"];
/// These end in a word to the marker, in brackets.
const WITH_REMARKS: [&str; 2] = ["kinds/best-split.md#answer", "kinds/next-move.md#answer"];

/// What a template has in brackets, other than a filter's arguments.
fn remarks(template: &str) -> impl Iterator<Item = &str> {
    let bracketed = template.split('(').skip(1).filter_map(|rest| rest.split_once(')'));
    bracketed.map(|(remark, _)| remark).filter(|remark| !remark.contains(['=', '{']))
}

impl Phrasebook {
    /// It reads what the language prints, and what its settings say is also understood.
    pub(crate) fn glossary(&self) -> &Arc<Glossary> {
        self.compiled.glossary.get_or_init(|| {
            let (language, usual) =
                (&self.language, self.speaking(Voice::default(), <_>::default()));
            let printed = [
                ("yes", json!({"type": "verdict", "value": true})),
                ("no", json!({"type": "verdict", "value": false})),
                ("never", json!({"type": "never", "value": null})),
            ];
            // A broken template is reported by whatever prints it.
            let printed = printed.into_iter().filter_map(|(english, option)| {
                let own = usual.with(Facts::one("option", option)).plain("values.md#option");
                Some((own.ok()?, english.to_owned()))
            });
            let nouns = NOUNS.iter().flat_map(|it| language.words.meanings(it, &format!("{it}s")));
            let others = UNCHANGING.iter().flat_map(|word| language.words.meanings(word, word));
            let remarks = WITH_REMARKS.iter().filter_map(|it| self.template(it)).flat_map(remarks);
            let remarks = remarks.filter(|remark| !remark.starts_with("accept "));
            let others =
                others.chain(remarks.map(|it| (it.to_owned(), "accept either".to_owned())));
            let phrases = language.understood.iter().cloned().chain(printed).chain(nouns);
            let numerals = Numerals::new(&language.thousands, &language.decimal);
            Glossary::new(numerals, phrases.chain(others).collect()).into()
        })
    }
}

impl Templates {
    /// It reads the headings of every language, since a form's are in that of its owner's account.
    pub(crate) fn headings(&self) -> Glossary {
        // A mistake in the settings is reported if the language is used.
        let files =
            tags(self).into_iter().flat_map(|tag| Settings::of(self, &tag).unwrap_or_default());
        let phrases = files.flat_map(|file| file.headings.pairs());
        let phrases = phrases.map(|(own, english)| (plain_name(&own), english));
        Glossary::new(Numerals::default(), phrases.collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_british_english_is_read_as_it_stands() {
        let templates = Templates::default();
        let is_english =
            |tag: &String| templates.phrasebook(Some(tag)).unwrap().glossary().is_english();
        assert_eq!(Vec::from_iter(tags(&templates).into_iter().filter(is_english)), ["en-GB"]);
    }
}
