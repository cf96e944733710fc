//! The ready-made lessons.

use include_dir::{Dir, include_dir};

use crate::diagnostic::english::suggestion;
use crate::diagnostic::{Problem, Result};
use crate::input::read::fold;

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// A ready-made spec.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// A word or two, such as `first-steps`.
    pub name: String,
    /// Who it is for, and how long it takes.
    pub about: String,
    /// The spec.
    pub yaml: String,
}

impl Lesson {
    /// Every lesson, in alphabetical order.
    pub fn all() -> Vec<Self> {
        let mut lessons = Vec::from_iter(FOLDER.files().filter_map(|file| {
            let name = file.path().to_str()?.strip_suffix(".yaml")?.to_owned();
            let yaml = file.contents_utf8()?.replace("\r\n", "\n");
            // Each lesson opens with a comment that says who it is for.
            let about = yaml.lines().next()?.trim_start_matches("# ").to_owned();
            Some(Self { name, about, yaml })
        }));
        lessons.sort_by(|a, b| a.name.cmp(&b.name));
        lessons
    }

    /// The lesson with this name, in any letter case.
    ///
    /// # Errors
    ///
    /// There is none.
    pub fn named(name: &str) -> Result<Self> {
        let lessons = Self::all();
        let found = lessons.iter().find(|lesson| fold(&lesson.name) == fold(name));
        Ok(found.cloned().ok_or_else(|| {
            Problem::new(format!("there is no lesson called `{name}`"))
                .hint(suggestion(name, lessons.iter().map(|lesson| lesson.name.as_str())))
        })?)
    }
}
