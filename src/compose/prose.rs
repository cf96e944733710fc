//! The teacher's own Markdown, with a puzzle's keys filled in.

use serde_json::json;

use crate::diagnostic::Outcome;
use crate::document::markup::escape;
use crate::document::{Block, Pictures, bidi};
use crate::input::read::{Prose, key_name, same_language};
use crate::locale::{Facts, Phrasebook};
use crate::question::{Answer, Given, Term};

pub(super) fn printed(term: &Term, phrasebook: &Phrasebook) -> Outcome<String> {
    let (language, name) =
        (&phrasebook.language, |peg| escape(&bidi::among_latin(&phrasebook.peg_names.of(peg))));
    Ok(match term {
        Term::Number(number) => language.number(&number.to_string()),
        Term::Fraction(number) => language.number(&number.to_string()),
        Term::Word(word) => (*word).to_owned(),
        Term::Time(time) if same_language(&language.tag, "en") => time.as_typed(),
        Term::Time(time) => {
            let option = json!({"type": "time", "value": time.spoken()});
            escape(&phrasebook.with(Facts::one("option", option)).plain("values.md#option")?)
        }
        Term::Move(way) => format!("{}\u{A0}→\u{A0}{}", name(way.from), name(way.to)),
        Term::Position(position) => match position.tower_peg() {
            Some(peg) => name(peg),
            None if phrasebook.peg_names.are_letters() => {
                let stacks = position.stacks().into_iter().map(|(peg, discs)| {
                    let discs = Vec::from_iter(discs.iter().map(ToString::to_string));
                    format!("{}: {}", name(peg), discs.join(&language.comma))
                });
                Vec::from_iter(stacks).join("; ")
            }
            None => escape(&Answer::Position(position.clone()).as_option(phrasebook)?.plain()),
        },
        Term::List(items) => items
            .iter()
            .map(|item| printed(item, phrasebook))
            .collect::<Outcome<Vec<_>>>()?
            .join(&language.comma),
    })
}

/// `given` holds the keys to fill in.
pub(super) fn blocks(
    prose: &Prose,
    given: &Given,
    phrasebook: &Phrasebook,
    pictures: &Pictures,
) -> Outcome<Vec<Block>> {
    let keys =
        given.keys().iter().map(|(key, value)| Ok((key_name(key), printed(value, phrasebook)?)));
    let keys = keys.collect::<Outcome<Vec<_>>>()?;
    let value = |name: &str| {
        keys.iter().find(|(key, _)| *key == key_name(name)).map(|(_, value)| value.clone())
    };
    prose.blocks(value, pictures)
}
