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
    /// Choose the roster's columns, of which nothing is known.
    Columns,
    /// Choose the roster's column of names, perhaps this one.
    NameColumn(Option<String>),
    /// Choose the roster's column of IDs, perhaps this one, or `none`.
    IdColumn(Option<String>),
    /// Choose a pupil by one of these names or IDs.
    Pupil(Vec<String>),
    /// Make a file for each sheet.
    Split,
    /// Supply a font, which if a character is given must have it.
    Font(Option<char>),
}
