//! What went wrong, where, and how to mend it.

pub(crate) mod english;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// A text that the user wrote: a spec, a template or a roster.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Source {
    pub(crate) fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }

    /// The stretch at these byte offsets, trimmed to the text and to whole characters.
    pub(crate) fn place(self: &Arc<Self>, range: Range<usize>) -> Place {
        let start = self.text.floor_char_boundary(range.start);
        let end = self.text.floor_char_boundary(range.end).max(start);
        Place { source: Arc::clone(self), range: start..end }
    }

    /// From the start of a line, counted from 1, to the end of the text.
    pub(crate) fn place_at_line(self: &Arc<Self>, line: usize) -> Place {
        let before = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        self.place(before.map(str::len).sum()..self.text.len())
    }
}

/// A stretch of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) source: Arc<Source>,
    pub(crate) range: Range<usize>,
}

impl Place {
    pub(crate) fn line(&self) -> usize {
        self.source.text[..self.range.start].matches('\n').count() + 1
    }

    pub(crate) fn text(&self) -> &str {
        &self.source.text[self.range.clone()]
    }

    /// The first `needle` within this place, or else the whole place.
    pub(crate) fn narrowed_to(&self, needle: &str) -> Self {
        match self.text().find(needle).filter(|_| !needle.is_empty()) {
            Some(at) => {
                self.source.place(self.range.start + at..self.range.start + at + needle.len())
            }
            None => self.clone(),
        }
    }
}

/// One mistake or warning: a fact, and where there is one, a place and a hint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) message: String,
    pub(crate) hint: Option<String>,
    pub(crate) place: Option<Place>,
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The request cannot be met. A random draw that meets this tries again.
    Unsuitable,
    /// As `Unsuitable`, for a puzzle with nothing in it to solve.
    Trivial,
    /// The search limit or the memory falls short, which must never steer a draw.
    TooLarge,
    /// An answer or a file is not what it should be.
    Disagreement,
}

impl Problem {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None, cause: Cause::Unsuitable }
    }

    pub(crate) fn disagreement(message: impl Into<String>) -> Self {
        Self { cause: Cause::Disagreement, ..Self::new(message) }
    }

    pub(crate) fn trivial(message: impl Into<String>) -> Self {
        Self { cause: Cause::Trivial, ..Self::new(message) }
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self { cause: Cause::TooLarge, ..Self::new(message) }
    }

    pub(crate) fn is_disagreement(&self) -> bool {
        self.cause == Cause::Disagreement
    }

    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Gives it a place, unless it already has a more exact one.
    pub(crate) fn at(mut self, place: &Place) -> Self {
        self.place.get_or_insert_with(|| place.clone());
        self
    }

    pub(crate) fn as_warning(&self) -> String {
        self.quote(Level::WARNING)
    }

    fn quote(&self, level: Level) -> String {
        let mut group = Group::with_title(level.primary_title(shortened(&self.message)));
        if let Some(place) = &self.place {
            // One line is enough to find it by, and quoting only that keeps long reports quick.
            let text = &place.source.text;
            let line_start = text[..place.range.start].rfind('\n').map_or(0, |at| at + 1);
            let line = text[line_start..].lines().next().unwrap_or_default();
            let within = |offset: usize| (offset - line_start).min(line.len());
            let caret =
                AnnotationKind::Primary.span(within(place.range.start)..within(place.range.end));
            let snippet = Snippet::source(line).line_start(place.line()).path(&place.source.name);
            group = group.element(snippet.annotation(caret));
        }
        if let Some(hint) = &self.hint {
            group = group.element(Level::HELP.with_name("hint").message(hint));
        }
        Renderer::plain().render(&[group])
    }
}

/// A fact may quote what the user typed, which may be a whole file.
fn shortened(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 500;
    let head = message.floor_char_boundary(KEPT_AT_EACH_END);
    let tail = message.floor_char_boundary(message.len().saturating_sub(KEPT_AT_EACH_END));
    if head < tail {
        format!("{} … {}", &message[..head], &message[tail..])
    } else {
        message.to_owned()
    }
}

/// Everything that stopped the work. It prints as a report for the teacher: each mistake with its
/// file, its line and a hint.
#[derive(Clone, Debug)]
pub struct Error {
    pub(crate) problems: Vec<Problem>,
}

/// More than this is a wall of text, and most of it follows from the first few.
const MOST_PROBLEMS_SHOWN: usize = 50;

impl Error {
    /// Whether the input was sound, but an answer disagreed with `expect` or one solver with the
    /// other.
    pub fn is_disagreement(&self) -> bool {
        self.problems.iter().all(Problem::is_disagreement)
    }

    /// Fails if there are any problems, which it puts in reading order, each once.
    pub(crate) fn check(mut problems: Vec<Problem>) -> Result<()> {
        let order = |problem: &Problem| {
            let place = problem.place.as_ref();
            (
                place.map(|place| (place.source.name.clone(), place.range.start)),
                problem.message.clone(),
            )
        };
        problems.sort_by_cached_key(order);
        problems.dedup_by_key(|problem| order(problem));
        if problems.is_empty() { Ok(()) } else { Err(Self { problems }) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = self.problems.iter().take(MOST_PROBLEMS_SHOWN);
        let mut reports: Vec<String> = shown.map(|problem| problem.quote(Level::ERROR)).collect();
        if self.problems.len() > MOST_PROBLEMS_SHOWN {
            reports.push(format!("…and {} more.", self.problems.len() - MOST_PROBLEMS_SHOWN));
        }
        f.write_str(&reports.join("\n\n"))
    }
}

impl std::error::Error for Error {}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}

/// Every value, or else every problem.
pub(crate) fn gather<T, E: Into<Error>>(
    results: impl IntoIterator<Item = Result<T, E>>,
) -> Result<Vec<T>> {
    let (mut values, mut problems) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => values.push(value),
            Err(error) => problems.extend(error.into().problems),
        }
    }
    Error::check(problems).map(|()| values)
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The result of a step that can go wrong in only one way at a time.
pub(crate) type Outcome<T> = Result<T, Problem>;
