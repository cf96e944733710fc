//! Quizzes that mark themselves: one model, and a writer for each system.

mod emoticons;
mod html;
mod moodle;
mod qti;

use sha2::{Digest, Sha256};

use crate::diagnostic::english::{in_threes, listed};
use crate::diagnostic::{Problem, Remedy, Result};
use crate::document::quiz::{
    AnswerForm, Gap, Pool, Quiz, QuizLanguage, QuizOption, QuizQuestion, System, Target,
};
use crate::host::File;
use qti::limits::{Excess, LONGEST_FEEDBACK, LONGEST_TEXT};

/// Writing a Moodle file takes about three times its size in memory.
const MOST_PICTURE_MEGABYTES: u64 = 200;

pub(crate) fn moodle(quiz: &Quiz, name: &str) -> Result<File> {
    let megabytes = moodle::picture_bytes(quiz) / 1_000_000;
    if megabytes > MOST_PICTURE_MEGABYTES {
        let problem = Problem::new(format!(
            "the Moodle quiz would hold {megabytes} MB of pictures, and the limit is \
             {MOST_PICTURE_MEGABYTES} MB"
        ));
        let hint = "Moodle needs a copy in every question, so ask for fewer versions";
        return Err(problem.hint(hint).into());
    }
    let mut notes = notes(quiz, "Moodle", false);
    let changed =
        |pool: &Pool| pool.questions.iter().any(|question| moodle::changes_marks(pool, question));
    notes.extend(questions(quiz, changed).map(|questions| {
        Problem::note(format!(
            "Moodle quiz: Moodle gives a mark for each box of {questions}. In your quiz, set the \
             marks to those in the category's name."
        ))
    }));
    Ok(File { notes, ..File::new(format!("{name}-moodle.xml"), moodle::write(quiz)) })
}

pub(crate) fn qti(quiz: &Quiz, name: &str) -> Result<File> {
    let codes = quiz.codes.iter().map(String::as_str);
    let identity = Vec::from_iter([quiz.name.as_str()].into_iter().chain(codes)).join("\n");
    let package = qti::write(quiz, &format!("q{}", fingerprint(identity.as_bytes())));
    let with = |excess: Excess| {
        let pools = package.excesses.iter().filter(|(_, found)| found.contains(&excess));
        named(pools.map(|(pool, _)| *pool))
    };
    let any_lost = with(Excess::Wording).or(with(Excess::Boxes)).is_some();
    let mut notes = notes(quiz, "Canvas", any_lost);
    for excess in [Excess::Wording, Excess::Boxes, Excess::OwnFeedback, Excess::CutShort] {
        notes.extend(with(excess).map(|questions| too_long(excess, &questions)));
    }
    Ok(File { notes, ..File::new(format!("{name}-qti.zip"), package.zip) })
}

fn too_long(excess: Excess, questions: &str) -> Problem {
    let [text, feedback] =
        [LONGEST_TEXT, LONGEST_FEEDBACK].map(|limit| in_threes(&limit.to_string(), ","));
    let lost = format!(
        "Canvas quiz: Canvas may show an error in place of {questions}, as it holds only {text} \
         characters of a question's HTML."
    );
    match excess {
        Excess::Wording => Problem::new(lost).hint("Shorten your own text.").into_warning(),
        Excess::Boxes => Problem::new(lost).hint("Ask for fewer answers.").into_warning(),
        Excess::OwnFeedback => Problem::new(format!(
            "Canvas quiz: Canvas will show {questions}, but may not save an edit there, as it \
             allows only {feedback} characters of feedback's HTML."
        ))
        .hint("Shorten your own `solution` or `answer`.")
        .into_warning(),
        Excess::CutShort => Problem::note(format!(
            "Canvas quiz: the working for {questions} is cut short, to fit in Canvas's feedback. \
             The key has all of it."
        )),
    }
}

/// What the teacher must know before setting the quiz. With `any_lost`, some question will not work.
fn notes(quiz: &Quiz, system: &str, any_lost: bool) -> Vec<Problem> {
    let is_essay = |question: &QuizQuestion| matches!(question.answer_form, AnswerForm::Essay);
    let always = |pool: &Pool| pool.questions.iter().all(is_essay);
    let sometimes = |pool: &Pool| pool.questions.iter().any(is_essay) && !always(pool);
    let sometimes =
        questions(quiz, sometimes).map(|questions| format!("some draws of {questions}"));
    let essays = Vec::from_iter(questions(quiz, always).into_iter().chain(sometimes));
    let marking = match essays.join(", and ").as_str() {
        "" if any_lost => "every question that is short enough marks itself.".to_owned(),
        "" => "every question marks itself.".to_owned(),
        essays => format!("you will need to mark {essays} by hand (essay)."),
    };
    let note = |note: String| Problem::note(format!("{system} quiz: {note}"));
    let groups = questions(quiz, |pool| pool.for_some).map(|questions| {
        note(format!("everyone gets {questions}, which the spec keeps to a group."))
            .remedy(Remedy::GroupQuiz)
    });
    let strays = questions(quiz, |pool| pool.may_stray).map(|questions| {
        note(format!(
            "each part is drawn separately, so a pupil may get a different tower in {questions} \
             than in part (a)."
        ))
    });
    let languages = (!quiz.other_languages.is_empty()).then(|| {
        let (own, others) = (
            &quiz.language.tag,
            listed(quiz.other_languages.iter().map(|tag| format!("`{tag}`")), "and"),
        );
        note(format!("everyone gets it in `{own}`, though the roster has sheets in {others}."))
            .hint(
                "For those pupils, build it again in each of their languages, into another folder.",
            )
    });
    [note(marking)].into_iter().chain(groups).chain(strays).chain(languages).collect()
}

fn questions(quiz: &Quiz, fits: impl Fn(&Pool) -> bool) -> Option<String> {
    named(quiz.pools.iter().filter(|pool| fits(pool)))
}

/// "questions 2 and 5", unless there are no pools.
fn named<'a>(pools: impl Iterator<Item = &'a Pool>) -> Option<String> {
    let mut labels = Vec::from_iter(pools.flat_map(Pool::labels));
    labels.sort();
    match &labels[..] {
        [] => None,
        [number] => Some(format!("question {number}")),
        numbers => Some(format!("questions {}", listed(numbers, "and"))),
    }
}

/// Letters and digits that stand for these bytes and no others.
fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}
