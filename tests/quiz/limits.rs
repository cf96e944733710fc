//! The lengths that Canvas allows.

use worksheet::{Format, Lesson, Problem, Severity, Workbook};

use crate::systems::{self, Package, Question, visible};
use crate::{EVERY_KIND, export};

const CUT_SHORT: &str = "The rest of the solution is too long to show here.";

fn canvas(spec: &str) -> (Vec<Question>, Vec<Problem>) {
    let file = Workbook::from_yaml("set", spec).unwrap().render(Format::Qti).unwrap().remove(0);
    let pools = Package::open(file.bytes()).pools();
    (pools.into_iter().flat_map(|pool| pool.questions).collect(), file.notes().to_vec())
}

/// Canvas gives each image a longer address.
fn length(html: &str) -> usize {
    html.chars().count() + 100 * html.matches("<img").count()
}

fn is_within_limits(question: &Question) -> bool {
    length(&question.text) <= 16_384 && length(&question.feedback) <= 5_120
}

fn warnings(notes: &[Problem]) -> Vec<String> {
    let warnings = notes.iter().filter(|note| note.severity == Severity::Warning);
    warnings.map(Problem::to_string).collect()
}

#[test]
fn every_lesson_and_every_kind_fits_with_all_of_its_working() {
    let lessons = Lesson::all();
    for spec in lessons.iter().map(|lesson| lesson.yaml.as_str()).chain([EVERY_KIND]) {
        let (questions, notes) = canvas(spec);
        for question in &questions {
            assert!(is_within_limits(question), "{}", question.feedback);
            assert!(!question.feedback.contains(CUT_SHORT), "{}", question.feedback);
        }
        assert_eq!(warnings(&notes), [""; 0]);
    }
}

#[test]
fn a_route_that_is_too_long_in_pictures_is_listed() {
    let spec = "puzzles: [{kind: list-moves, discs: 4}]";
    let feedback = &canvas(spec).0[0].feedback;
    assert!(!feedback.contains("<img") && visible(feedback).contains("15."), "{feedback}");
    let moodle = systems::moodle(&export(spec, Format::Moodle));
    assert_eq!(moodle[0].questions[0].feedback.matches("<img").count(), 16);
}

#[test]
fn long_tables_and_routes_keep_their_boxes_and_say_where_the_working_stops() {
    let spec = "puzzles:
        - {kind: moves-table, up_to: 90}
        - {kind: list-moves, discs: 9, solution: Begin with the smallest.}
        - {kind: minimum-moves, discs: 3}";
    let (questions, notes) = canvas(spec);
    assert!(questions.iter().all(is_within_limits));
    assert!(questions[0].text.contains("<td>90</td>") && questions[0].inputs.len() > 80);
    assert!(questions[0].feedback.contains("<td>7</td>"), "{}", questions[0].feedback);
    assert!(questions[1].feedback.contains("Begin with the smallest."));
    let cut = Vec::from_iter(questions.iter().map(|it| it.feedback.contains(CUT_SHORT)));
    assert_eq!(cut, [true, true, false]);
    assert!(notes.iter().any(|note| note.message.contains("questions 1 and 2 is cut short")));
    assert_eq!(warnings(&notes), [""; 0]);
}

#[test]
fn the_teachers_own_text_is_never_cut_and_gets_a_warning() {
    let words = |count: usize| "word ".repeat(count) + "end";
    let spec = format!(
        "puzzles:
        - {{kind: minimum-moves, discs: 3, text: {}}}
        - {{kind: minimum-moves, discs: 4, solution: {}}}",
        words(3_400),
        words(1_100)
    );
    let (questions, notes) = canvas(&spec);
    assert!(questions[0].text.contains(&words(3_400)));
    assert!(questions[1].feedback.contains(&words(1_100)));
    let [text, feedback] = &warnings(&notes)[..] else { panic!("{notes:?}") };
    assert!(text.contains("in place of question 1,") && text.contains("Shorten your own text"));
    assert!(feedback.contains("show question 2,") && feedback.contains("your own `solution`"));
    assert!(notes.iter().all(|note| !note.message.contains("every question marks itself")));
}
