//! A quiz as Moodle XML: a category of the question bank for each pool.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::html::QuizHtml;
use super::{
    AnswerForm, Gap, Pool, Quiz, QuizLanguage, QuizOption, QuizQuestion, System, emoticons,
};
use crate::document::Block;
use crate::export::html::escape;
use crate::export::xml::{Xml, leaf, parent};
use crate::host::threads;

/// The most characters of a name that Moodle holds.
const LONGEST_NAME: usize = 255;
/// The widths of boxes, in characters.
const NARROW: usize = 10;
const WIDE: usize = 45;

pub(super) fn write(quiz: &Quiz) -> Vec<u8> {
    let mut questions = Vec::new();
    for pool in &quiz.pools {
        questions.push(category(&quiz.name, pool));
        questions.extend(threads::map(&pool.questions, |question| {
            question_element(question, pool.marks, &quiz.language)
        }));
    }
    parent("quiz", &[], questions).document()
}

/// Whether Moodle will give the question other marks than the pool's. It ignores the marks of a
/// question with several gaps and adds up the gaps' own, which must be whole numbers.
pub(super) fn changes_marks(pool: &Pool, question: &QuizQuestion) -> bool {
    matches!(&question.answer_form, AnswerForm::Gaps { gaps, .. } if is_cloze(gaps) && gaps.len() > pool.marks)
}

/// The size of the teacher's pictures in the file. The format makes each field hold its own copy.
pub(super) fn picture_bytes(quiz: &Quiz) -> u64 {
    fn within(blocks: &[Block]) -> u64 {
        let bytes = |block: &Block| match block {
            Block::Picture(picture) => picture.small.bytes.len() as u64 * 4 / 3,
            Block::List { items, .. } => items.iter().map(|item| within(item)).sum(),
            Block::Quote(blocks) | Block::SmallPrint(blocks) | Block::Panel { blocks, .. } => {
                within(blocks)
            }
            _ => 0,
        };
        blocks.iter().map(bytes).sum()
    }
    let bytes = |question: &QuizQuestion| {
        // An essay's feedback is also shown to its marker.
        let copies = if matches!(question.answer_form, AnswerForm::Essay) { 2 } else { 1 };
        within(&question.stem) + copies * within(&question.feedback) + within(&question.scheme)
    };
    quiz.pools.iter().flat_map(|pool| &pool.questions).map(bytes).sum()
}

fn is_cloze(gaps: &[Gap]) -> bool {
    !matches!(gaps, [Gap::Typed { .. }])
}

/// Moodle strips from a name whatever looks like a tag.
fn name(text: &str) -> String {
    text.replace('<', "&lt;").replace('>', "&gt;").chars().take(LONGEST_NAME).collect()
}

/// A slash within a name is doubled, and spaces keep it from the slashes between names.
fn category(quiz: &str, pool: &Pool) -> Xml {
    let step = |text: &str| match name(text).replace('/', "//") {
        step if step.starts_with('/') || step.ends_with('/') => format!(" {step} "),
        step => step,
    };
    let path = format!("top/{}/{}", step(quiz), step(&pool.name));
    parent("question", &[("type", "category")], [leaf("text", &[], path).within("category")])
}

/// The text of a field, and the files that it shows.
fn contents(language: &QuizLanguage, write: impl FnOnce(&mut QuizHtml) -> String) -> Vec<Xml> {
    let mut writer = QuizHtml::new(System::Moodle, language);
    let text = leaf("text", &[], write(&mut writer));
    let file = |(name, bytes): (String, Arc<Vec<u8>>)| {
        let attributes = [("name", name.as_str()), ("path", "/"), ("encoding", "base64")];
        leaf("file", &attributes, STANDARD.encode(&*bytes))
    };
    [text].into_iter().chain(writer.images.into_iter().map(file)).collect()
}

fn field(name: &str, blocks: &[Block], language: &QuizLanguage) -> Xml {
    parent(name, &[("format", "html")], contents(language, |writer| writer.blocks(blocks)))
}

fn question_element(question: &QuizQuestion, marks: usize, language: &QuizLanguage) -> Xml {
    let (kind, form, rest) = answer_form(question, marks, language);
    let text = contents(language, |writer| writer.blocks(&question.stem) + &form);
    let common = [
        leaf("text", &[], name(&question.name)).within("name"),
        parent("questiontext", &[("format", "html")], text),
        field("generalfeedback", &question.feedback, language),
        leaf("defaultgrade", &[], marks),
    ];
    parent("question", &[("type", kind)], common.into_iter().chain(rest))
}

/// Moodle's type of question, what ends its text, and the elements that belong to that type.
fn answer_form(
    question: &QuizQuestion,
    marks: usize,
    language: &QuizLanguage,
) -> (&'static str, String, Vec<Xml>) {
    let filled = |form, gaps| QuizHtml::new(System::Moodle, language).form(form, gaps);
    let right = |inside: Vec<Xml>| parent("answer", &[("fraction", "100")], inside);
    match &question.answer_form {
        AnswerForm::Choice(options) => {
            let settings = settings(&[
                ("single", "true"),
                ("shuffleanswers", "true"),
                ("answernumbering", "abc"),
                ("showstandardinstruction", "0"),
            ]);
            (
                "multichoice",
                String::new(),
                settings.chain(options.iter().map(|it| option(it, language))).collect(),
            )
        }
        AnswerForm::Gaps { form, gaps } => match &gaps[..] {
            [Gap::Typed { accepted, wide }] => {
                let answer = |text: &String| right(vec![leaf("text", &[], literal(text))]);
                let rest = settings(&[("usecase", "0")]).chain(accepted.iter().map(answer));
                // Moodle puts the box in place of a run of underscores, and makes it as long.
                ("shortanswer", filled(form, vec!["_".repeat(width(*wide))]), rest.collect())
            }
            _ => {
                let with_marks =
                    |(index, gap)| cloze(gap, usize::max((marks + index) / gaps.len(), 1));
                (
                    "cloze",
                    filled(form, gaps.iter().enumerate().map(with_marks).collect()),
                    Vec::new(),
                )
            }
        },
        AnswerForm::Rounded { form, targets } => {
            let answers = targets.iter().map(|target| {
                right(vec![
                    leaf("text", &[], &target.value),
                    leaf("tolerance", &[], &target.margin),
                ])
            });
            ("numerical", filled(form, vec!["_".repeat(NARROW)]), answers.collect())
        }
        AnswerForm::Essay => {
            let settings = settings(&[("responseformat", "editor"), ("responsefieldlines", "10")]);
            (
                "essay",
                String::new(),
                settings
                    .chain([field(
                        "graderinfo",
                        &[&question.feedback[..], &question.scheme].concat(),
                        language,
                    )])
                    .collect(),
            )
        }
    }
}

fn settings(settings: &'static [(&str, &str)]) -> impl Iterator<Item = Xml> {
    settings.iter().map(|(name, value)| leaf(name, &[], value))
}

fn option(option: &QuizOption, language: &QuizLanguage) -> Xml {
    let fraction = if option.error.is_none() { "100" } else { "0" };
    let mut inside = contents(language, |writer| writer.blocks(&option.body));
    inside.push(field("feedback", option.error.as_deref().unwrap_or_default(), language));
    parent("answer", &[("fraction", fraction), ("format", "html")], inside)
}

fn width(wide: bool) -> usize {
    if wide { WIDE } else { NARROW }
}

/// In a short answer, a bare star would match anything.
fn literal(answer: &str) -> String {
    answer.replace('*', "\\*")
}

fn cloze(gap: &Gap, marks: usize) -> String {
    let alternative = |text: &str, is_right: bool| {
        // No escape gives back a tilde or a backslash, so signs that look like them stand in.
        let text = escape(text).replace('~', "∼").replace('\\', "∖");
        let text = text.replace('#', "\\#").replace('}', "\\}");
        format!("{}{text}", if is_right { "=" } else { "%0%" })
    };
    let (kind, alternatives): (_, Vec<_>) = match gap {
        Gap::Typed { accepted, wide } => {
            let right = accepted.iter().map(|answer| literal(&alternative(answer, true)));
            // A box is as wide as its longest answer. This wrong one keeps that from being a clue.
            let anything_else = alternative(&"*".repeat(width(*wide)), false);
            ("SHORTANSWER", right.chain([anything_else]).collect())
        }
        Gap::Menu { options, right } => {
            let option = |(index, text): (usize, &String)| {
                alternative(&emoticons::parted(text), index == *right)
            };
            ("MULTICHOICE", options.iter().enumerate().map(option).collect())
        }
    };
    format!("{{{marks}:{kind}:{}}}", alternatives.join("~"))
}
