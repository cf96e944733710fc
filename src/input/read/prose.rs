//! The teacher's own Markdown, and the `{keys}` that are filled into it.

use super::text::printable;
use super::{Control, Read, Translated, key_name};
use crate::diagnostic::{Outcome, Place, Problem, Result};
use crate::document::{Block, Pictures, markup};
use crate::input::yaml::Node;

#[derive(Clone, Debug)]
pub(crate) struct Prose {
    pub(crate) markdown: String,
    pub(crate) place: Place,
}

impl Read for Prose {
    const IS_PROSE: bool = true;

    fn read(node: &Node) -> Result<Self> {
        Ok(Self { markdown: printable(node)?, place: node.place.clone() })
    }

    fn control() -> Control {
        Control::Prose
    }
}

impl Prose {
    /// What comes before `{question}` and after it, if it quotes the built-in question.
    pub(crate) fn around_question(&self) -> Option<[Self; 2]> {
        let (before, after) = self.markdown.split_once("{question}")?;
        let part = |text: &str| Self { markdown: text.to_owned(), place: self.place.clone() };
        Some([part(before), part(after.trim_start_matches(' '))])
    }

    /// Whether `{key}` is in it.
    pub(crate) fn mentions(&self, key: &str) -> bool {
        let mut names = self.markdown.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        names.any(|(name, _)| key_name(name) == key_name(key))
    }

    /// As blocks, with each `{name}` replaced by what `value` gives for it.
    pub(crate) fn blocks(
        &self,
        value: impl Fn(&str) -> Option<String>,
        pictures: &Pictures,
    ) -> Outcome<Vec<Block>> {
        // A move such as A → C must not break across lines.
        let markdown = filled(&self.markdown, value).replace(" → ", "\u{A0}→\u{A0}");
        markup::own_blocks(&markdown, pictures).map_err(|mistake| mistake.at(&self.place))
    }

    /// Finds a mistake before any puzzle is drawn. Only names with `_` need a stand-in, as maths
    /// would take them for subscripts.
    pub(crate) fn check(&self, pictures: &Pictures) -> Outcome<()> {
        let stand_in =
            |name: &str| (name.contains("_per_") || name == "up_to").then(|| "1".to_owned());
        self.blocks(stand_in, pictures).map(drop)
    }

    /// What looks like markup, and would print as typed. `is_key` knows the names that are filled in.
    pub(crate) fn raw_markup(&self, is_key: impl Fn(&str) -> bool) -> Vec<Problem> {
        let markdown = filled(&self.markdown, |name| is_key(name).then(|| "1".to_owned()));
        let raw = markup::raw_markup(&markdown).into_iter().map(|mistake| mistake.at(&self.place));
        self.swallowed_command().into_iter().chain(raw).collect()
    }

    /// In double quotes YAML reads the start of `\times` or `\ne` as a tab or a new line.
    fn swallowed_command(&self) -> Option<Problem> {
        let typed = self.place.text().strip_prefix('"')?.replace(r"\\", "");
        let pieces = Vec::from_iter(typed.split('$'));
        let formulas = pieces.iter().take(pieces.len() - 1).skip(1).filter(|it| !it.is_empty());
        let mut commands = formulas.step_by(2).flat_map(|formula| formula.split('\\').skip(1));
        let name =
            |rest: &str| String::from_iter(rest.chars().take_while(char::is_ascii_lowercase));
        let name = commands.find_map(|rest| {
            Some(name(rest)).filter(|name| name.len() > 1 && name.starts_with(['t', 'n']))
        })?;
        let problem = Problem::new(format!("in double quotes, `\\{name}` loses its first letter"));
        Some(
            problem
                .hint("use single quotes for maths")
                .at(&self.place.narrowed_to(&format!("\\{name}"))),
        )
    }

    /// Whether a reader of another language would miss anything: maths and pictures need none.
    pub(crate) fn has_words(&self) -> bool {
        let text = filled(&self.markdown, |_| Some(String::new()));
        let mut lines = text.lines().filter(|line| !line.trim_start().starts_with("!["));
        lines.any(|line| line.split('$').step_by(2).any(|run| run.contains(char::is_alphabetic)))
    }

    /// The name of a picture's file, alone, stands for the picture.
    pub(crate) fn or_picture(self) -> Self {
        let name = self.markdown.trim();
        let is_picture = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"].iter().any(|ending| {
            name.to_lowercase().ends_with(ending) && !name.contains(['\n', '[', ':'])
        });
        if is_picture { Self { markdown: format!("![]({name})"), ..self } } else { self }
    }
}

impl Translated<Prose> {
    /// Whether it stands in place of the built-in question.
    pub(crate) fn rewords(&self) -> bool {
        self.first().around_question().is_none()
    }

    /// Every sheet must ask the same, so a text quotes the question in all its languages or none.
    pub(crate) fn uneven_quoting(&self) -> Option<Problem> {
        let odd = self.all().find(|text| text.around_question().is_none() != self.rewords())?;
        let problem = Problem::new("only some of this text's languages have `{question}`");
        Some(problem.hint("put it in each of them, or in none").at(&odd.place))
    }
}

/// Replaces each `{name}` for which `value` has something. Other braces stay.
fn filled(markdown: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = markdown.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((value(name)?, rest))) {
            // `\text{discs}` means the word.
            Some(_) if command(&filled).is_some_and(takes_words) => filled.extend(["{", piece]),
            Some((value, rest)) if needs_braces(&filled) => filled.extend(["{", &value, "}", rest]),
            Some((value, rest)) => filled.extend([&value, rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// The name of the TeX command that the text ends with.
fn command(text: &str) -> Option<&str> {
    let start = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    (start.ends_with('\\') && start.len() < text.len()).then(|| &text[start.len()..])
}

fn takes_words(command: &str) -> bool {
    command.starts_with("text") || ["mathrm", "mbox", "operatorname"].contains(&command)
}

/// Whether braces after it also hold a number together, as in `2^{discs}` and `\frac{1}{discs}`.
fn needs_braces(before: &str) -> bool {
    let line = before.rsplit(['\n', '$']).next().unwrap_or_default();
    let is_second = before.ends_with('}') && ["frac{", "binom{"].iter().any(|it| line.contains(it));
    let is_root = before.ends_with(']') && line.contains(r"\sqrt[");
    let is_script = before.ends_with(['^', '_']) && !before.ends_with(" _");
    is_script || is_second || is_root || command(before).is_some()
}

#[cfg(test)]
mod tests {
    use super::filled;

    #[test]
    fn a_number_stays_whole_in_a_formula() {
        for (typed, meant) in [
            (r"{discs}{discs} $2^{discs}$", r"1212 $2^{12}$"),
            (r"$\frac{discs}{discs} + \sqrt[3]{discs}$", r"$\frac{12}{12} + \sqrt[3]{12}$"),
            (r"${discs} \text{discs}$", r"$12 \text{discs}$"),
        ] {
            assert_eq!(filled(typed, |name| (name == "discs").then(|| "12".to_owned())), meant);
        }
    }
}
