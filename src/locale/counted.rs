//! Parts about a number, `n`, that only a web page's script will know.

use serde::Serialize;

use super::{Facts, Phrasebook};
use crate::diagnostic::Outcome;

/// What the script replaces with the number.
const BLANK: &str = "{n}";
/// Plurals go by the last two digits at most. So the script words a number from here up like the
/// one in the last hundred that ends in the same way.
const NUMBERS_LISTED: usize = 200;

/// A part's different wordings, each with a blank for the number.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Wordings {
    forms: Vec<String>,
    /// The index of the wording for each number from 0.
    by_number: Vec<usize>,
}

/// In place of a number: the filters print `blank`, with words in the form that goes with `like`.
#[derive(Serialize)]
struct StandIn {
    blank: &'static str,
    like: usize,
}

/// Whether a template does nothing but pass `n` to `count`, `word` or `number`. Its wording then
/// depends on the plural form alone.
fn only_counts(template: &str) -> bool {
    let counts = |tag: &str| {
        let tag = String::from_iter(tag.split("}}").take(1).flat_map(str::split_whitespace));
        let quoted = ["n|count(of=", "n|word(of="].iter().find_map(|call| tag.strip_prefix(call));
        let word = quoted.and_then(|rest| rest.strip_prefix(['"', '\''])?.strip_suffix(')'));
        let word = word.and_then(|word| word.strip_suffix(['"', '\'']));
        let word = word.map(|word| word.replace("\",form=\"", " "));
        tag == "n|number" || word.is_some_and(|word| !word.contains(['"', '\'']))
    };
    // Maths and code would not read the blank as plain text.
    !template.contains(['$', '`'])
        && !template.contains("{%")
        && template.split("{{").skip(1).all(counts)
}

impl Phrasebook {
    pub(crate) fn wordings(&self, part: &str) -> Outcome<Wordings> {
        let each = if self.template(part).is_some_and(only_counts) {
            self.by_plural_rules(part)?
        } else {
            self.number_by_number(part)?
        };
        let (mut forms, mut by_number) = (Vec::new(), Vec::new());
        for form in each {
            by_number.push(forms.iter().position(|known| *known == form).unwrap_or_else(|| {
                forms.push(form);
                forms.len() - 1
            }));
        }
        Ok(Wordings { forms, by_number })
    }

    /// Fills the part in once for each of the language's plural forms.
    fn by_plural_rules(&self, part: &str) -> Outcome<Vec<String>> {
        let plurals = Vec::from_iter(
            (0..NUMBERS_LISTED).map(|n| self.language.words.agreement(&n.to_string())),
        );
        let mut each: Vec<String> = Vec::new();
        for (n, plural) in plurals.iter().enumerate() {
            each.push(match plurals[..n].iter().position(|earlier| earlier == plural) {
                Some(earlier) => each[earlier].clone(),
                None => self
                    .with(Facts::one("n", StandIn { blank: BLANK, like: n }))
                    .text(part)?
                    .wrappable(),
            });
        }
        Ok(each)
    }

    /// A teacher's part may test `n`, or print it in any way that Tera allows. No rule of the
    /// language says what it will do, so it gets each real number. Only the last hundred stand
    /// for larger numbers too, so only their digits are blanked.
    fn number_by_number(&self, part: &str) -> Outcome<Vec<String>> {
        let form = |n: usize| {
            let text = self.with(Facts::one("n", n)).text(part)?.wrappable();
            Ok(if n + 100 < NUMBERS_LISTED { text } else { text.replace(&n.to_string(), BLANK) })
        };
        (0..NUMBERS_LISTED).map(form).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::File;
    use crate::locale::templates::Templates;

    /// How a part words 0, 1, 2, 12 and 122 in a language with three plural forms.
    fn worded(template: &str) -> [String; 5] {
        let language = "plurals: [{is: [1]}, {ends_in: [2, 3, 4], except: [12, 13, 14]}]\n\
                        words: {move: [one, few, many]}";
        let parts = format!("=== over\n{template}\n=== other\n{{{{ n == 0 }}}}");
        let files = [File::new("xx/language.yaml", language), File::new("xx/board.md", parts)];
        let phrasebook = Phrasebook::new(&Templates::new("mine", &files).unwrap(), Some("xx"));
        let Wordings { forms, by_number } = phrasebook.unwrap().wordings("board.md#over").unwrap();
        [0, 1, 2, 12, 122].map(|n| forms[by_number[n]].clone())
    }

    #[test]
    fn the_languages_rules_choose_the_form_and_other_digits_are_left_alone() {
        assert_eq!(
            worded("120: {{ n | count(of='move') }}"),
            ["many", "one", "few", "many", "few"].map(|word| format!("120: {{n}} {word}"))
        );
        assert_eq!(
            worded(r#"{{n|word(of="move")}} of 12: {{ n | number }}"#)[3],
            "many of 12: {n}"
        );
    }

    #[test]
    fn a_part_that_tests_or_prints_the_number_itself_gets_a_real_one() {
        for (template, expected) in [
            (
                "{% if n == 0 %}none{% elif n == 1 %}one{% else %}{{ n }}{% endif %}",
                ["none", "one", "2", "12", "{n}"],
            ),
            ("${{ n | number }}$", ["0", "1", "2", "12", "{n}"]),
            ("{{ n }} of 12", ["0 of 12", "1 of 12", "2 of 12", "12 of 12", "{n} of 12"]),
            ("{{ 'lots' if n > 10 else n }}", ["0", "1", "2", "lots", "lots"]),
            (
                "{{ n | word(of='disc' if n == 0 else 'move') }}",
                ["discs", "one", "few", "many", "few"],
            ),
            (r#"{% include "board.md#other" %}"#, ["true", "false", "false", "false", "false"]),
        ] {
            assert_eq!(worded(template), expected, "{template}");
        }
    }
}
