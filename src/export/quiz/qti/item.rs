//! One question, laid out as Canvas lays out its own exports: its importer knows no other way.

use super::limits::{self, Excess};
use crate::document::{Block, Inline, Text};
use crate::export::quiz::html::{Finish, QuizHtml};
use crate::export::quiz::{AnswerForm, Gap, QuizOption, QuizQuestion, Target};
use crate::export::xml::{Xml, leaf, parent};

const RESPONSE: &str = "response1";
const SOLUTION: &str = "general_fb";

/// What one type of question adds to an item.
#[derive(Default)]
struct Parts {
    kind: &'static str,
    /// What ends the question's text.
    form: String,
    inputs: Vec<Xml>,
    rules: Vec<Xml>,
    feedback: Vec<Xml>,
}

/// Also gives whatever of it is too long. Feedback that is shortened ends with `cut_short`.
pub(super) fn write(
    question: &QuizQuestion,
    id: &str,
    marks: usize,
    cut_short: &Text,
    writer: &mut QuizHtml,
) -> (Xml, Vec<Excess>) {
    let wording = writer.trial(Finish::Full).blocks(&question.stem);
    let parts_of = |writer: &mut QuizHtml| parts(&question.answer_form, &wording, writer);
    let stem = limits::stem(&question.stem, writer, |writer| parts_of(writer).form);
    writer.finish = stem.finish;
    let (text, mut parts) = (writer.blocks(&stem.blocks), parts_of(writer));

    let solution = limits::feedback(question, cut_short, writer);
    if !solution.blocks.is_empty() {
        writer.finish = solution.finish;
        parts.rules.insert(0, rule("Yes", always(), Some(show(SOLUTION))));
        parts.feedback.push(feedback(SOLUTION, &solution.blocks, writer));
    }
    let excesses = stem.excess.into_iter().chain(solution.excess).collect();
    (item(&question.name, id, marks, &text, parts), excesses)
}

fn parts(form: &AnswerForm, stem: &str, writer: &mut QuizHtml) -> Parts {
    match form {
        AnswerForm::Choice(options) => multiple_choice(options, writer),
        AnswerForm::Gaps { form, gaps } => match &gaps[..] {
            [Gap::Typed { accepted, wide: true }] => short_answer(form, accepted, writer),
            _ => blanks(stem, form, gaps, writer),
        },
        AnswerForm::Rounded { targets, .. } => numerical(targets),
        AnswerForm::Essay => Parts {
            kind: "essay_question",
            inputs: vec![text_box("String")],
            rules: vec![rule("No", always(), None)],
            ..Parts::default()
        },
    }
}

fn item(name: &str, id: &str, marks: usize, stem: &str, mut parts: Parts) -> Xml {
    // On one line: New Quizzes takes whatever follows a label, even a line break, for its entry.
    let field = |label, entry: &str| {
        leaf("fieldlabel", &[], label)
            .then(leaf("fieldentry", &[], entry))
            .within("qtimetadatafield")
    };
    let fields = [field("question_type", parts.kind), field("points_possible", &marks.to_string())];
    let score =
        [("maxvalue", "100"), ("minvalue", "0"), ("varname", "SCORE"), ("vartype", "Decimal")];
    parts.rules.insert(0, parent("decvar", &score, []).within("outcomes"));
    parts.inputs.insert(0, html(&format!("<div>{stem}{}</div>", parts.form)));
    let inside = [
        parent("qtimetadata", &[], fields).within("itemmetadata"),
        parent("presentation", &[], parts.inputs),
        parent("resprocessing", &[], parts.rules),
    ];
    parent("item", &[("ident", id), ("title", name)], inside.into_iter().chain(parts.feedback))
}

fn html(html: &str) -> Xml {
    leaf("mattext", &[("texttype", "text/html")], html).within("material")
}

fn plain(text: &str) -> Xml {
    leaf("mattext", &[("texttype", "text/plain")], text).within("material")
}

fn feedback(id: &str, blocks: &[Block], writer: &mut QuizHtml) -> Xml {
    parent("itemfeedback", &[("ident", id)], [html(&writer.blocks(blocks)).within("flow_mat")])
}

fn rule(goes_on: &str, test: Xml, outcome: Option<Xml>) -> Xml {
    let inside = [test.within("conditionvar")].into_iter().chain(outcome);
    parent("respcondition", &[("continue", goes_on)], inside)
}

fn always() -> Xml {
    parent("other", &[], [])
}

fn compare(how: &str, response: &str, value: &str) -> Xml {
    leaf(how, &[("respident", response)], value)
}

fn show(feedback: &str) -> Xml {
    parent("displayfeedback", &[("feedbacktype", "Response"), ("linkrefid", feedback)], [])
}

fn score(action: &str, percentage: &str) -> Option<Xml> {
    Some(leaf("setvar", &[("action", action), ("varname", "SCORE")], percentage))
}

fn text_box(kind: &str) -> Xml {
    let label = parent("response_label", &[("ident", "answer1")], []);
    let inside = parent("render_fib", &[("fibtype", kind)], [label]);
    parent("response_str", &[("ident", RESPONSE), ("rcardinality", "Single")], [inside])
}

fn multiple_choice(options: &[QuizOption], writer: &mut QuizHtml) -> Parts {
    let mut parts = Parts { kind: "multiple_choice_question", ..Parts::default() };
    let (mut labels, mut right) = (Vec::new(), None);
    for (number, option) in (1..).zip(options) {
        let (id, error_id) = (format!("{number}"), format!("{number}_fb"));
        labels.push(parent(
            "response_label",
            &[("ident", &id)],
            [html(&writer.blocks(&option.body))],
        ));
        let chosen = compare("varequal", RESPONSE, &id);
        match &option.error {
            Some(error) => {
                parts.rules.push(rule("Yes", chosen, Some(show(&error_id))));
                parts.feedback.push(feedback(&error_id, error, writer));
            }
            None => right = Some(rule("No", chosen, score("Set", "100"))),
        }
    }
    parts.rules.extend(right);
    let attributes = [("ident", RESPONSE), ("rcardinality", "Single")];
    parts.inputs.push(parent("response_lid", &attributes, [parent("render_choice", &[], labels)]));
    parts
}

/// Canvas puts the one box under the question, so the form is not used.
fn numerical(targets: &[Target]) -> Parts {
    let right = |Target { value, bounds: [low, high], .. }: &Target| {
        let within = [compare("vargte", RESPONSE, low), compare("varlte", RESPONSE, high)];
        let either = [compare("varequal", RESPONSE, value), parent("and", &[], within)];
        rule("No", parent("or", &[], either), score("Set", "100"))
    };
    Parts {
        kind: "numerical_question",
        inputs: vec![text_box("Decimal")],
        rules: targets.iter().map(right).collect(),
        ..Parts::default()
    }
}

/// A box within the text is always 120 pixels wide. This type's is wider, and stands under it.
fn short_answer(form: &[Block], accepted: &[String], writer: &mut QuizHtml) -> Parts {
    let tests = accepted.iter().map(|answer| compare("varequal", RESPONSE, answer));
    let inside = [parent("conditionvar", &[], tests)].into_iter().chain(score("Set", "100"));
    Parts {
        kind: "short_answer_question",
        form: writer.form(form, vec![Inline::PRINTED_GAP.to_owned()]),
        inputs: vec![text_box("String")],
        rules: vec![parent("respcondition", &[("continue", "No")], inside)],
        ..Parts::default()
    }
}

/// Canvas cannot mix menus and boxes, so a menu among boxes becomes a box.
fn blanks(stem: &str, form: &[Block], gaps: &[Gap], writer: &mut QuizHtml) -> Parts {
    // Nothing escapes a name in square brackets, so the names avoid whatever the teacher wrote.
    let mut prefix = String::from("blank");
    while stem.contains(&format!("[{prefix}")) {
        prefix.push('x');
    }
    let name = |index: usize| format!("{prefix}{}", index + 1);
    let menus = gaps.iter().all(|gap| matches!(gap, Gap::Menu { .. }));
    let mut parts = Parts {
        kind: if menus {
            "multiple_dropdowns_question"
        } else {
            "fill_in_multiple_blanks_question"
        },
        form: writer
            .form(form, (0..gaps.len()).map(|index| format!("[{}]", name(index))).collect()),
        ..Parts::default()
    };
    let (share, mut listed) = (format!("{:.2}", 100.0 / gaps.len() as f64), 0);
    for (index, gap) in gaps.iter().enumerate() {
        // In a box, every answer that is listed is right.
        let (answers, right) = match gap {
            Gap::Menu { options, right } if menus => (&options[..], *right),
            Gap::Menu { options, right } => (&options[*right..=*right], 0),
            Gap::Typed { accepted, .. } => (&accepted[..], 0),
        };
        // Numbered through the whole item, as Canvas looks them up without their gap.
        let id = |answer: usize| (listed + answer + 1).to_string();
        let label = |(answer, text): (usize, &String)| {
            parent("response_label", &[("ident", &id(answer))], [plain(text)])
        };
        let labels = parent("render_choice", &[], answers.iter().enumerate().map(label));
        let response = format!("response_{}", name(index));
        parts.inputs.push(parent(
            "response_lid",
            &[("ident", &response)],
            [plain(&name(index)), labels],
        ));
        let chosen = compare("varequal", &response, &id(right));
        parts.rules.push(rule("Yes", chosen, score("Add", &share)));
        listed += answers.len();
    }
    parts
}
