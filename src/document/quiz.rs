//! A quiz as any system would hold it: pools of questions that know their own right answers.

use std::ops::{Range, RangeInclusive};

use crate::document::{Block, Direction, PartLetter, QuestionLabel, Text};

/// Where a quiz is to be set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum System {
    Moodle,
    Canvas,
}

#[derive(Clone)]
pub(crate) struct QuizLanguage {
    pub(crate) tag: String,
    pub(crate) direction: Direction,
}

pub(crate) struct Quiz {
    pub(crate) title: String,
    pub(crate) language: QuizLanguage,
    /// The tags of the other languages that the roster gives pupils.
    pub(crate) other_languages: Vec<String>,
    /// Tells it from another spec's quiz with the same title, whose pools must not mix with its own.
    pub(crate) name: String,
    /// The codes of the sheets that it was made from.
    pub(crate) codes: Vec<String>,
    pub(crate) pools: Vec<Pool>,
    /// Ends feedback for which the system has too little room.
    pub(crate) cut_short: Text,
}

/// Every different puzzle that one entry of the spec drew.
pub(crate) struct Pool {
    pub(crate) name: String,
    /// The quiz's questions that are drawn from it.
    pub(crate) numbers: RangeInclusive<usize>,
    /// Which part of those questions it holds, if they have parts.
    pub(crate) part: Option<PartLetter>,
    /// Whether it holds a part whose game may differ from that of the pupil's first part.
    pub(crate) may_stray: bool,
    /// The marks for each question drawn.
    pub(crate) marks: usize,
    /// Whether it is only for some groups, so that some sheets lack it.
    pub(crate) for_some: bool,
    pub(crate) questions: Vec<QuizQuestion>,
}

impl Pool {
    /// How many of its questions each pupil gets.
    pub(crate) fn pick(&self) -> usize {
        self.numbers.clone().count()
    }

    pub(crate) fn labels(&self) -> impl Iterator<Item = QuestionLabel> {
        self.numbers.clone().map(|number| QuestionLabel { number, part: self.part })
    }
}

pub(crate) struct QuizQuestion {
    /// For the teacher's list of questions.
    pub(crate) name: String,
    pub(crate) stem: Vec<Block>,
    pub(crate) answer_form: AnswerForm,
    /// The answer and the worked solution.
    pub(crate) feedback: Vec<Block>,
    /// The blocks of the feedback that the teacher wrote, which are never cut.
    pub(crate) own_feedback: Range<usize>,
    /// For whoever marks an essay, and never for the pupil.
    pub(crate) scheme: Vec<Block>,
}

pub(crate) enum AnswerForm {
    Choice(Vec<QuizOption>),
    /// The form has an [`Inline::Gap`](super::Inline::Gap) for each gap, in order.
    Gaps {
        form: Vec<Block>,
        gaps: Vec<Gap>,
    },
    /// One number that need not be exact. The form has one gap.
    Rounded {
        form: Vec<Block>,
        targets: Vec<Target>,
    },
    /// For a person to mark.
    Essay,
}

pub(crate) struct QuizOption {
    pub(crate) body: Vec<Block>,
    /// The error that leads to it, or `None` for the right answer.
    pub(crate) error: Option<Vec<Block>>,
}

pub(crate) enum Gap {
    /// Right if it is any of these, whatever its letter case. The first is the plainest.
    Typed {
        accepted: Vec<String>,
        wide: bool,
    },
    Menu {
        options: Vec<String>,
        right: usize,
    },
}

/// A number is right if it is within `margin` of `value`. Both are plain decimals.
pub(crate) struct Target {
    pub(crate) value: String,
    pub(crate) margin: String,
    /// The two ends of that range.
    pub(crate) bounds: [String; 2],
}
