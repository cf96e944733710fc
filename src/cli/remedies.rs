//! The flag or the command that gets the user out of each kind of problem.

use worksheet::{Error, Problem, Remedy};

/// What follows the library's own hint.
fn way_out(remedy: &Remedy) -> String {
    let column = |flag: &str, column: &Option<String>| match column {
        Some(word) if word.chars().all(char::is_alphanumeric) => format!(" (use {flag} {word})"),
        Some(heading) => format!(" (use {flag} \"{heading}\")"),
        None => format!(" (use {flag})"),
    };
    match remedy {
        // The hint already says what to type, or where to put the file.
        Remedy::Key(_) | Remedy::Picture(_) => String::new(),
        Remedy::HigherSearchLimit => ", or raise --search-limit".to_owned(),
        Remedy::LowerSearchLimit => ", or lower --search-limit".to_owned(),
        Remedy::Group => ", or choose a group with --group".to_owned(),
        Remedy::GroupQuiz => {
            "For a quiz for one group, use --group and --versions in place of --roster.".to_owned()
        }
        Remedy::SavedAnswers => {
            "; `worksheet check --update` saves the answers as they are now".to_owned()
        }
        Remedy::Lesson => "; `worksheet new FILE` writes a spec to start from".to_owned(),
        Remedy::BuiltInTemplates => ", which `worksheet templates FOLDER` copies out".to_owned(),
        Remedy::Language(tag) => {
            format!(" (or add it: a folder `{tag}` with a language.yaml, given by --templates)")
        }
        Remedy::Columns => "; use --name-column 1 (or --name-column 2+1 for first names in column \
                            2 and surnames in column 1), and --id-column for any IDs"
            .to_owned(),
        Remedy::NameColumn(name) => column("--name-column", name),
        Remedy::IdColumn(id) => column("--id-column", id),
        Remedy::Pupil(pupils) => {
            let flags = Vec::from_iter(pupils.iter().map(|pupil| format!("--student \"{pupil}\"")));
            format!("; in the roster's order, they are {}", flags.join(" or "))
        }
        Remedy::Split => ", or use --split for one file a sheet".to_owned(),
        Remedy::Font(_) => " with --font FILE".to_owned(),
        #[allow(unreachable_patterns, reason = "outside the library, the list is open-ended")]
        _ => String::new(),
    }
}

/// The problem, with the command's way out added to its hint.
pub(super) fn with_way_out(problem: &Problem) -> Problem {
    let Some(remedy) = &problem.remedy else { return problem.clone() };
    problem.clone().hint(problem.hint.clone().unwrap_or_default() + &way_out(remedy))
}

/// What to print of an error.
pub(super) fn report(error: &Error) -> String {
    let reworded = Error::check(error.problems().iter().map(with_way_out).collect());
    reworded.err().map(|error| error.to_string()).unwrap_or_default()
}
