//! Tera's errors as problems with a place and a hint.

use std::sync::Arc;

use tera::ErrorKind;

use crate::diagnostic::{Place, Problem, Remedy, Source};

/// `locate` gives the source of a template, and the byte at which the template starts in it.
pub(crate) fn problem(
    error: &tera::Error,
    locate: impl Fn(&str) -> Option<(Arc<Source>, usize)>,
) -> Problem {
    let mention = |template: &str, name: &str| {
        let (source, start) = locate(template)?;
        let at = start + source.text.get(start..)?.find(name).unwrap_or(0);
        Some(source.place(at..at + name.len()))
    };
    let circle = |template: &str, chain: &[String]| {
        let (last, before) = (chain.last(), chain.iter().rev().nth(1));
        let place =
            mention(before.map_or(template, String::as_str), last.map_or("", String::as_str));
        let message = format!("the template `{template}` ends up using itself");
        (Problem::new(message).hint("take out this `include` or `extends`"), place)
    };
    let (problem, place) = match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
            let range = &report.span().range;
            let place = locate(report.filename())
                .map(|(source, start)| source.place(start + range.start..start + range.end));
            let problem = match error.kind() {
                ErrorKind::SyntaxError(_) => Problem { remedy: None, ..mistake(report.message()) }
                    .hint(
                        "check that each {{ has its }}, each {% its %}, each `if` its `endif` and \
                     each `for` its `endfor`",
                    ),
                _ => mistake(report.message()),
            };
            (problem, place)
        }
        ErrorKind::CircularInclude { tpl, include_chain } => circle(tpl, include_chain),
        ErrorKind::CircularExtend { tpl, inheritance_chain } => circle(tpl, inheritance_chain),
        ErrorKind::MissingParent { current, parent } => {
            (mistake(&format!("Unknown template `{parent}`")), mention(current, parent))
        }
        _ => {
            let report = error.to_string();
            let message = report.lines().next().unwrap_or_default();
            (mistake(message.trim_start_matches("error: ")), place_in_report(&report, &locate))
        }
    };
    match place {
        Some(place) => problem.at(&place),
        None => problem,
    }
}

fn mistake(report: &str) -> Problem {
    // Tera may follow the fact with a sentence of advice, such as the names that it does know.
    let (message, advice) = report.split_once(". ").unwrap_or((report, ""));
    let problem = Problem::new(format!("mistake in a template: {}", lower_case(message)));
    if !advice.is_empty() {
        return problem.hint(lower_case(advice));
    }
    let spelling = if message.starts_with("Unknown") { "check the spelling, or " } else { "" };
    problem.hint(format!("{spelling}compare it with the original")).remedy(Remedy::BuiltInTemplates)
}

fn lower_case(sentence: &str) -> String {
    let mut letters = sentence.trim().trim_end_matches('.').chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Tera gives the place of an unknown filter or include only as text: `--> name:line:column`, and
/// carets three lines below.
fn place_in_report(
    report: &str,
    locate: impl Fn(&str) -> Option<(Arc<Source>, usize)>,
) -> Option<Place> {
    let mut lines = report.lines();
    let mut parts = lines.find_map(|line| line.trim_start().strip_prefix("--> "))?.rsplitn(3, ':');
    let mut index = || parts.next()?.parse::<usize>().ok()?.checked_sub(1);
    let (column, line) = (index()?, index()?);
    let (source, start) = locate(parts.next()?)?;
    let width = lines.nth(2)?.matches('^').count();

    let template = source.text.get(start..)?;
    let line_start: usize = template.split_inclusive('\n').take(line).map(str::len).sum();
    let offset = |characters| {
        let bytes: usize =
            template[line_start..].chars().take(characters).map(char::len_utf8).sum();
        start + line_start + bytes
    };
    Some(source.place(offset(column)..offset(column + width)))
}
