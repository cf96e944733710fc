//! Goes through a spec line by line, marking every mistake and mending those whose meaning is
//! plain.

use std::collections::HashSet;
use std::ops::Range;

use super::draft::{Draft, Edit};
use super::line::{self, BLANKS, BULLETS};
use super::{Vocabulary, mistake};
use crate::diagnostic::Problem;
use crate::input::decode::is_code_fence;

#[derive(Default)]
pub(super) struct Findings {
    pub(super) edits: Vec<Edit>,
    pub(super) problems: Vec<Problem>,
    pub(super) warnings: Vec<Problem>,
    /// Some problem has no safe mend, so parsing would only add confusion.
    pub(super) unreadable: bool,
}

/// The key or dash that a value belongs to.
#[derive(Clone, Copy, Default)]
pub(super) struct Owner<'a> {
    pub(super) key: Option<&'a str>,
    /// The value is the teacher's own words.
    pub(super) is_prose: bool,
    /// Lines indented at least this far carry on the value.
    pub(super) indentation: usize,
}

impl Owner<'_> {
    fn keyless(column: usize) -> Self {
        Self { indentation: column + 1, ..Self::default() }
    }
}

pub(super) struct Proofreader<'a> {
    draft: &'a Draft,
    pub(super) vocabulary: &'a Vocabulary,
    pub(super) text: &'a str,
    pub(super) findings: Findings,
    /// Every `*name` in the file.
    aliases: HashSet<&'a str>,
    /// Every `&name` so far.
    anchors: HashSet<&'a str>,
    /// The owner of a value that has yet to start.
    waiting: Option<Owner<'a>>,
    /// The column of the keys, while they are the languages of one text.
    languages: Option<usize>,
}

pub(super) fn proofread(draft: &Draft, vocabulary: &Vocabulary) -> Findings {
    let text = draft.text.as_str();
    let mut reader = Proofreader {
        draft,
        vocabulary,
        text,
        findings: Findings::default(),
        aliases: line::aliases(text).collect(),
        anchors: HashSet::new(),
        waiting: Some(Owner::default()),
        languages: None,
    };
    if let Some(at) = text.find(|letter: char| letter.is_control() && !letter.is_whitespace()) {
        reader.refuse(at..at, mistake::control_character());
    }
    let mut at = 0;
    while at < text.len() {
        let read_to = reader.line(at);
        at = reader.line_end(read_to) + 1;
    }
    reader.findings
}

/// Each method that reads from an offset returns an offset on the last line that it dealt with.
impl<'a> Proofreader<'a> {
    fn line(&mut self, start: usize) -> usize {
        let whole = line::first_line(&self.text[start..]);
        let end = start + whole.len();
        let is_marker = |marker| whole.strip_prefix(marker).is_some_and(line::starts_with_gap);
        if is_marker("---") || is_marker("...") || whole.starts_with("%YAML") {
            self.waiting = Some(Owner::default());
            return start;
        }
        if is_code_fence(whole) {
            self.findings.edits.push((start..end, String::new()));
            return start;
        }
        let mut column = line::leading_blanks(whole);
        let mut at = start + column;
        if line::is_blank_or_comment(whole) {
            self.findings.edits.push((start..at, " ".repeat(column)));
            return start;
        }
        if whole[..column].contains('\t') {
            self.refuse(start..at, mistake::tab());
            return start;
        }
        let mut owner = self.waiting.take().filter(|owner| column >= owner.indentation);
        self.languages.take_if(|languages| *languages != column);
        if let Some(owner) = owner.filter(|owner| owner.is_prose) {
            if !line::starts_with_language(&self.text[at..]) {
                return self.value(at, owner);
            }
            self.languages = Some(column);
        }
        while let Some(rest) = self.text[at..end].strip_prefix(BULLETS) {
            let (after, gap) = (end - rest.len(), line::leading_blanks(rest));
            if !line::starts_with_gap(rest) {
                self.refuse(at..after, mistake::no_space_after_dash());
                return start;
            }
            self.findings.edits.push((at..after + gap, format!("-{}", " ".repeat(gap))));
            owner = Some(Owner::keyless(column));
            (at, column) = (after + gap, column + 1 + gap);
        }
        if let Some(length) = self.property(at, Owner::default()) {
            at += length + line::leading_blanks(&self.text[at + length..]);
        }
        let rest = &self.text[at..end];
        let Some(colon) = line::tight_colon(rest).or_else(|| line::key_colon(rest)) else {
            if owner.is_none() && !rest.starts_with(['?', ':']) {
                self.refuse(at..end, mistake::no_colon());
                return start;
            }
            return self.value(at, owner.unwrap_or(Owner::keyless(column)));
        };
        let key = rest[..colon].trim_end();
        if line::curly_quoted(key, str::is_empty).is_some() {
            self.findings.edits.push((at..at + key.len(), line::straightened(key)));
        }
        let after = at + colon + 1;
        if !line::starts_with_gap(&self.text[after..]) {
            self.report(at..after, mistake::no_space_after_colon(key));
            self.findings.edits.push((after..after, " ".to_owned()));
        }
        let is_prose = self.vocabulary.is_prose(key) || self.languages == Some(column);
        self.value(after, Owner { key: Some(key), is_prose, indentation: column + 1 })
    }

    fn value(&mut self, from: usize, owner: Owner<'a>) -> usize {
        let mut at = from + line::leading_blanks(&self.text[from..]);
        while let Some(length) = self.property(at, owner) {
            at += length + line::leading_blanks(&self.text[at + length..]);
        }
        let first = line::first_line(&self.text[at..]);
        if line::is_blank_or_comment(first) {
            let is_lost_text = owner.is_prose
                && !first.is_empty()
                && !line::is_obvious_comment(&self.text[from..at + first.len()])
                && self.value_end(at, owner) == at + first.trim_end().len();
            if is_lost_text {
                return self.quote(at..at + first.trim_end().len(), mistake::special_start);
            }
            self.waiting = Some(owner);
            return at;
        }
        let has_languages =
            self.text[at..].strip_prefix('{').is_some_and(line::starts_with_language);
        if first.starts_with(['[', '{']) && (!owner.is_prose || has_languages) {
            return self.flow(at, owner);
        }
        if line::starts_with_dash(first) && !owner.is_prose {
            self.refuse(at..at + 1, mistake::list_beside_key(owner.key.unwrap_or("-")));
            return at;
        }
        self.scalar(at..self.value_end(at, owner), owner)
    }

    /// The length of the `&name` or `!!type` here, unless it is more likely to be text.
    pub(super) fn property(&mut self, at: usize, owner: Owner) -> Option<usize> {
        let rest = &self.text[at..];
        let name = line::label(rest.strip_prefix(['&', '!'])?);
        let is_property = if rest.starts_with('!') {
            ["!str", "!int", "!float", "!bool", "!seq", "!map"].contains(&name)
        } else {
            !name.is_empty() && (self.aliases.contains(name) || !owner.is_prose)
        };
        is_property.then(|| {
            self.anchors.insert(name);
            1 + name.len()
        })
    }

    /// Whether this is a `*name`, even a misspelt one, and not Markdown's emphasis.
    pub(super) fn is_alias(&self, value: &str, owner: Owner) -> bool {
        value.strip_prefix('*').is_some_and(|name| {
            self.anchors.contains(name) || (!owner.is_prose && name == line::label(name))
        })
    }

    fn scalar(&mut self, range: Range<usize>, owner: Owner<'a>) -> usize {
        let (at, value) = (range.start, &self.text[range.clone()]);
        let first = line::before_comment(line::first_line(value));
        let is_option = |letter| matches!(letter, '+' | '-' | '1'..='9');
        let block_options = first.strip_prefix(['|', '>']);
        if block_options.is_some_and(|options| options.len() < 3 && options.chars().all(is_option))
        {
            return range.end;
        }
        if self.is_alias(first, owner) {
            return at;
        }
        if let Some(length) = line::curly_quoted(value, line::is_finished) {
            self.findings.edits.push((at..at + length, line::straightened(&value[..length])));
            return at + length;
        }
        match (value.chars().next(), line::straight_quoted(value)) {
            (_, Some(length)) if line::is_finished(&value[length..]) => at + length,
            (Some(quote @ ('"' | '\'')), None) => {
                self.refuse(at..at + 1, mistake::unclosed(quote));
                range.end
            }
            (Some('[' | '{' | '"' | '\''), _) => self.quote(range, mistake::special_start),
            _ if line::is_reserved(value) => self.quote(range, mistake::special_start),
            _ => self.plain(range, owner),
        }
    }

    fn plain(&mut self, range: Range<usize>, owner: Owner) -> usize {
        let value = &self.text[range.clone()];
        let first = range.start..range.start + line::first_line(value).len();
        let mut words_end = range.start;
        let mut has_colon = false;
        let mut next = range.start;
        for whole in value.split('\n') {
            let (start, at) = (next, next + line::leading_blanks(whole));
            next += whole.len() + 1;
            if line::is_blank_or_comment(whole) {
                continue;
            }
            let words = line::before_comment(whole.trim_start_matches(BLANKS));
            if start > range.start && starts_an_entry(words, owner) {
                match owner.key {
                    Some(key) => self.refuse(at..at + words.len(), mistake::indented_under(key)),
                    None => self.refuse(first, mistake::no_colon()),
                }
                return range.end;
            }
            has_colon |= line::loose_colon(words).is_some();
            words_end = at + words.len();
            let comment = self.text[words_end..next - 1].trim_end();
            let is_prose = owner.is_prose && !["true", "false"].contains(&words);
            if is_prose && !comment.is_empty() && !line::is_obvious_comment(comment) {
                let end = words_end + comment.len();
                let place = self.draft.place(words_end + line::leading_blanks(comment)..end);
                self.findings.warnings.push(mistake::cut_short(&self.text[at..end]).at(&place));
            }
        }
        if has_colon {
            let why = if owner.is_prose { mistake::colon_in_text } else { mistake::second_colon };
            self.quote(range.start..words_end, why);
        }
        range.end
    }

    /// Where the last line that is indented under the owner ends.
    fn value_end(&self, at: usize, owner: Owner) -> usize {
        let mut end = at + line::first_line(&self.text[at..]).trim_end().len();
        let mut next = self.line_end(at) + 1;
        for whole in self.text.get(next..).unwrap_or_default().split('\n') {
            if !whole.trim().is_empty() {
                if line::indentation(whole) < owner.indentation.max(1) {
                    break;
                }
                end = next + whole.trim_end().len();
            }
            next += whole.len() + 1;
        }
        end
    }

    pub(super) fn line_end(&self, at: usize) -> usize {
        at + line::first_line(&self.text[at..]).len()
    }

    /// Reports text that needs quotes, and reads on as if it had them.
    pub(super) fn quote(&mut self, range: Range<usize>, why: fn(&str) -> Problem) -> usize {
        let value = &self.text[range.clone()];
        self.report(range.clone(), why(value));
        self.findings.edits.push((range.clone(), line::in_straight_quotes(value)));
        range.end
    }

    pub(super) fn report(&mut self, range: Range<usize>, problem: Problem) {
        self.findings.problems.push(problem.at(&self.draft.place(range)));
    }

    pub(super) fn refuse(&mut self, range: Range<usize>, problem: Problem) {
        self.report(range, problem);
        self.findings.unreadable = true;
    }
}

/// Whether a line that YAML would join to the value above was meant to stand by itself.
fn starts_an_entry(words: &str, owner: Owner) -> bool {
    let colon = line::tight_colon(words).or_else(|| line::loose_colon(words));
    if owner.is_prose {
        let is_one_word = |key: &str| !key.trim_start_matches(BULLETS).trim().contains(' ');
        colon.is_some_and(|colon| is_one_word(&words[..colon]))
    } else {
        colon.is_some() || line::starts_with_dash(words)
    }
}
