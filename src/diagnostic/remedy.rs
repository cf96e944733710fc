//! Ways out of a problem that depend on the front end.

/// A setting or an action that would mend a [`Problem`](super::Problem). The command words each as
/// a flag; an editor might show a button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// Give this key of the spec a value, or another one.
    Key(&'static str),
    /// Supply the picture at this path.
    Picture(String),
    /// Raise the search limit.
    HigherSearchLimit,
    /// Lower the search limit, so that the search is not tried.
    LowerSearchLimit,
    /// Make the sheets for one of the spec's groups.
    Group,
    /// Make a quiz from versions for one group, in place of a roster.
    GroupQuiz,
    /// Save the answers as they are now.
    SavedAnswers,
    /// Start from a ready-made lesson.
    Lesson,
    /// Look at the built-in templates.
    BuiltInTemplates,
    /// Supply templates for the language with this tag.
    Language(String),
    /// Give one of the teacher's own texts in the languages with these tags too.
    Translation(Vec<String>),
    /// Choose the roster's columns of names. Each likely choice comes with a name that it gives.
    NameColumn(Vec<(String, String)>),
    /// Choose this column of the roster for IDs, or `none`.
    IdColumn(String),
    /// Choose one of these tabs of the roster.
    Tab(Vec<String>),
    /// Choose one of these tabs of the table of answers.
    AnswersTab(Vec<String>),
    /// Keep to the roster's rows that pass this [`Filter`](crate::Filter).
    Filter(String),
    /// Take exactly the roster's rows with these numbers.
    Rows(Vec<usize>),
    /// Choose a pupil by one of these names or IDs.
    Pupil(Vec<String>),
    /// Make a file for each sheet.
    Split,
    /// Supply a font, which if a character is given must have it.
    Font(Option<char>),
    /// Supply the spec's `body_font` at this path.
    BodyFont(String),
}
