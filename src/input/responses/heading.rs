//! What the heading of a column of answers means.

use std::collections::{BTreeSet, HashMap};

use crate::document::{PartLetter, QuestionLabel};
use crate::input::read::{Glossary, Topic, plain};
use crate::input::roster::headings::{self, Role};
use crate::input::roster::names::{has_word, is_among, words};
use crate::input::table::{compact, plain_name};

const QUESTION_WORDS: [&str; 6] = ["question", "ques", "qn", "qu", "q", "#"];
const SCORE_WORDS: &str = "mark marks score points pts";
/// These may stand beside one of those, as in “Marks given for Q2”.
const AROUND_SCORE_WORDS: &str = "given awarded for out of max teacher";
/// After a question's number, these head something other than the pupils' answers.
const ASIDE_WORDS: &str = "comment comments note notes feedback key right correct expected \
                           working verdict error max";
/// With one of these, a name or a code is not the pupil's.
const OTHERS_WORDS: &str = "teacher tutor parent guardian school class form user partner post zip";
const LOGIN_WORDS: &str = "email mail username login";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Heading {
    Code,
    Version,
    Name,
    GivenName,
    FamilyName,
    Id,
    /// An email address or a user's name, which a roster may have for its IDs.
    Login,
    Answer(AnswerHeading),
    /// The teacher's own score.
    Score(QuestionLabel),
    /// A markbook's right answers.
    Key,
    /// Another of its columns that is only there to be looked at.
    Remark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnswerHeading {
    pub(super) label: QuestionLabel,
    /// From 1, if the column is for one of several blanks.
    pub(super) blank: Option<usize>,
    /// The question's own words follow its number.
    pub(super) is_worded: bool,
}

impl Heading {
    pub(crate) fn answer(label: QuestionLabel) -> Self {
        Self::Answer(AnswerHeading { label, blank: None, is_worded: false })
    }

    pub(super) fn label(self) -> Option<QuestionLabel> {
        match self {
            Self::Answer(AnswerHeading { label, .. }) | Self::Score(label) => Some(label),
            _ => None,
        }
    }
}

/// The headings that a table of answers to one set of sheets may have.
pub(crate) struct Headings {
    labels: BTreeSet<QuestionLabel>,
    /// The markbook's, in the templates' words.
    own: HashMap<String, Heading>,
    /// For those in other languages.
    glossary: Glossary,
}

impl Headings {
    pub(crate) fn new(
        labels: BTreeSet<QuestionLabel>,
        own: Vec<(String, Heading)>,
        glossary: Glossary,
    ) -> Self {
        let own = own.into_iter().map(|(text, heading)| (plain_name(&text), heading));
        Self { labels, own: own.filter(|(text, _)| !text.is_empty()).collect(), glossary }
    }

    /// A heading, or a cell that holds no answer, in English and in lower case.
    pub(super) fn english(&self, cell: &str) -> String {
        self.glossary.english(&plain(&plain_name(cell)), Topic::Table)
    }

    pub(super) fn meaning(&self, cell: &str) -> Option<Heading> {
        if let Some(&own) = self.own.get(&plain_name(cell)) {
            return Some(own);
        }
        let text = self.english(cell);
        if is_forms_own(&text) {
            return None;
        }
        match numbered(&text) {
            Some(numbered) => numbered.meaning(&self.labels),
            None => self.number_last(&text).or_else(|| about_the_pupil(&text)),
        }
    }

    /// As in “Marks for Q2” and “Key to Q2”.
    fn number_last(&self, text: &str) -> Option<Heading> {
        let (first, rest) = text.split_once([' ', '_'])?;
        let question = numbered(rest.trim_start_matches("for ").trim_start_matches("to "))?;
        let is_alone = question.rest.is_empty() && question.blank.is_none();
        match Some(question.label).filter(|label| is_alone && self.labels.contains(label))? {
            _ if first == "key" => Some(Heading::Key),
            label => is_among(first, SCORE_WORDS).then_some(Heading::Score(label)),
        }
    }

    /// Whether the words in a heading's brackets may name a row of a grid, as “2 marks” does not.
    pub(super) fn may_be_row(&self, bracketed: &str) -> bool {
        !bracketed.is_empty() && !has_word(&self.english(bracketed), SCORE_WORDS)
    }

    /// The number in a heading such as “1. Your name”, which a form gave to something else than a
    /// question of the sheet.
    pub(super) fn number_of(&self, cell: &str) -> Option<usize> {
        numbered(&self.english(cell)).map(|numbered| numbered.label.number)
    }
}

/// The columns in which Microsoft's and Google's forms put their own marking of a question.
fn is_forms_own(text: &str) -> bool {
    ["points - ", "feedback - ", "points: ", "feedback: "]
        .iter()
        .any(|start| text.starts_with(start))
        || ["[score]", "[feedback]"].iter().any(|end| text.ends_with(end))
}

fn about_the_pupil(text: &str) -> Option<Heading> {
    // Microsoft Forms numbers a heading that it has used already, as in “Name2”.
    let bare = text.trim_end_matches(|it: char| it.is_ascii_digit());
    let bare = bare.strip_prefix("what is ").unwrap_or(bare);
    let bare = bare.strip_prefix("your ").unwrap_or(bare);
    let has = |list| has_word(text, list);
    Some(match headings::meaning(bare).map(|(role, _)| role) {
        Some(Role::Name) => Heading::Name,
        Some(Role::Given) => Heading::GivenName,
        Some(Role::Family) => Heading::FamilyName,
        Some(Role::Id) => Heading::Id,
        Some(Role::Group | Role::TextSize | Role::Language) => return None,
        None if has(LOGIN_WORDS) => Heading::Login,
        None if has(OTHERS_WORDS) => return None,
        None if has("code") => Heading::Code,
        None if has("version") => Heading::Version,
        None if has("name") => Heading::Name,
        None if has("id") => Heading::Id,
        None => return None,
    })
}

/// A heading that starts with a question's number.
struct Numbered<'a> {
    label: QuestionLabel,
    blank: Option<usize>,
    /// Nothing but a space follows the number, as in “6 discs”.
    is_bare: bool,
    rest: &'a str,
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The letter in `a`, ` (a)` or `.a`, but not in `. A tower`.
fn leading_part(text: &str) -> Option<(PartLetter, &str)> {
    let start = text.trim_start_matches([' ', '.', '_', '-']);
    let start = start.strip_prefix("part ").unwrap_or(start);
    let inside = start.strip_prefix('(');
    let mut letters = inside.unwrap_or(start).chars();
    let (letter, rest) = (PartLetter::try_from(letters.next()?).ok()?, letters.as_str());
    let is_closed = rest.is_empty() || rest.starts_with([')', '.', ':']) || is_score(rest);
    let is_attached = inside.is_none() && !text[..text.len() - start.len()].contains(' ');
    (!rest.starts_with(char::is_alphabetic) && (is_closed || is_attached))
        .then(|| (letter, rest.strip_prefix(')').unwrap_or(rest)))
}

fn numbered(text: &str) -> Option<Numbered<'_>> {
    let named = QUESTION_WORDS.iter().find_map(|word| text.strip_prefix(word));
    let start = named.unwrap_or(text).trim_start_matches([' ', '.', '_', '(']);
    let (number, rest) = leading_number(start)?;
    let (part, rest) = leading_part(rest).map_or((None, rest), |(part, rest)| (Some(part), rest));
    let (blank, rest) = match rest.strip_prefix(['.', ',', '_']).and_then(leading_number) {
        // A spreadsheet may save the heading 2 as 2.0.
        Some((blank, rest)) => (Some(blank).filter(|&blank| blank > 0), rest),
        None => (None, rest),
    };
    if rest.starts_with(char::is_alphanumeric) && !is_score(rest) {
        return None;
    }
    let words = rest.trim_start_matches([' ', '.', ')', ':', '-', '_']);
    let is_bare = named.is_none()
        && (part, blank) == (None, None)
        && rest.trim_start().starts_with(char::is_alphanumeric);
    Some(Numbered { label: QuestionLabel { number, part }, blank, is_bare, rest: words })
}

/// “marks”, “score (out of 2)” or “/2”, but not “(2 marks)”, which says what an answer is worth.
fn is_score(rest: &str) -> bool {
    let (rest, words) = (rest.trim_start_matches([' ', '(', '[', '_']), words(rest));
    let is_out_of = |rest: &str| rest.trim_matches([' ', ')', ']']).parse::<usize>().is_ok();
    let belongs = |word: &String| is_among(word, SCORE_WORDS) || is_among(word, AROUND_SCORE_WORDS);
    rest.strip_prefix('/').is_some_and(is_out_of)
        || (!rest.starts_with(char::is_numeric)
            && words.first().is_some_and(|word| is_among(word, SCORE_WORDS))
            && words.iter().all(belongs))
}

impl Numbered<'_> {
    fn meaning(&self, labels: &BTreeSet<QuestionLabel>) -> Option<Heading> {
        let Self { label, blank, is_bare, rest } = *self;
        let words = words(rest);
        // A question may say “name the disc” or “look at the code”.
        let asks_who = ["yourname", "yourfullname", "yourcode", "sheetcode", "yourversion"];
        let is_personal = words.len() <= 2 && !has_word(rest, "the")
            || asks_who.iter().any(|words| compact(rest).contains(words));
        if let Some(heading) = about_the_pupil(rest).filter(|_| is_personal) {
            return Some(heading);
        }
        if !labels.contains(&label) {
            return None;
        }
        if is_score(rest) {
            return blank.is_none().then_some(Heading::Score(label));
        }
        let is_plain = words.iter().all(|word| is_among(word, "answer answers response"));
        let is_aside = words.len() <= 2 && has_word(rest, ASIDE_WORDS);
        let is_other = is_aside || (is_bare && words.len() <= 2 && !is_plain);
        // The rest of “2/3/2026” or “2:30” has no words either.
        let is_figures = words.is_empty() && !rest.is_empty() && !rest.starts_with(['(', '[']);
        (!is_other && !is_figures).then_some(Heading::Answer(AnswerHeading {
            label,
            blank,
            is_worded: !is_plain,
        }))
    }
}
