//! Holding a verified answer to the teacher's own.

use super::Solved;
use crate::diagnostic::{Error, Problem, Result};
use crate::input::read::scalar;
use crate::input::yaml::Node;
use crate::locale::Phrasebook;
use crate::question::Typed;
use crate::question::judge::{self, Lexicon, Standard};

/// `expect` may be in the spec's language or in English, and calls the pegs by their letters. It
/// gets a warning if it is right in English, but is a wrong answer in the spec's language.
pub(super) fn check(
    expect: &Node,
    solved: &Solved,
    phrasebook: &Phrasebook,
) -> Result<Option<Problem>> {
    let phrasebook = phrasebook.lettered();
    let (answer, own) = (solved.answer(&phrasebook)?.plain(), Lexicon::of(&phrasebook));
    let markers = [own.english(), own].map(|lexicon| solved.marker(lexicon, Standard::Teacher));
    let typed = Vec::from_iter(expect.place.text().split_whitespace()).join(" ");
    // A teacher's own templates may word it in ways that no reader knows.
    let is_as_printed = solved.has_answer()
        && !phrasebook.glossary().is_english()
        && scalar(expect).is_ok_and(|text| Typed::Cell(text).says(&answer));
    match markers.map(|marker| judge::meets(expect, marker)) {
        [_, Ok(true)] | [Ok(true), Err(_)] => Ok(None),
        _ if is_as_printed => Ok(None),
        [Ok(true), Ok(false)] => {
            let message = format!(
                "`expect` says {typed}, which is right in English, but means something else in \
                 this spec's language"
            );
            let hint = format!("write it as the key does: `{answer}`");
            Ok(Some(Problem::new(message).hint(hint).at(&expect.place)))
        }
        [Err(error), Err(_)] => {
            let place = |mut problem: Problem| {
                let hint = "give `expect` the answer alone, as in `expect: 63`";
                problem.hint.get_or_insert_with(|| hint.to_owned());
                problem.at(&expect.place)
            };
            Err(Error { problems: error.problems.into_iter().map(place).collect() })
        }
        [Ok(false), _] | [_, Ok(false)] => {
            let difference = markers.into_iter().find_map(|it| judge::difference(expect, it));
            let how = difference.map(|difference| format!(": {difference}")).unwrap_or_default();
            let message = format!("`expect` says {typed}, but the answer is {answer}{how}");
            let hint =
                "check that the puzzle is the one you meant, and then correct or remove `expect`";
            Err(Problem::disagreement(message).hint(hint).at(&expect.place).into())
        }
    }
}
