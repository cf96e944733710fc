//! A scratch folder to run the command in.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value as Json;

pub(crate) struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (out, err) = (text(output.stdout), text(output.stderr));
        Self { status: output.status.code().unwrap_or_else(|| panic!("killed: {err}")), out, err }
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Self {
        assert_eq!(self.status, 0, "{}", self.err);
        self
    }

    /// Checks the exit status, and that the message has each of these in it.
    #[track_caller]
    pub(crate) fn ends(self, status: i32, mentions: &[&str]) -> Self {
        assert_eq!(self.status, status, "{}", self.err);
        assert_has(&self.err, mentions);
        self
    }

    #[track_caller]
    pub(crate) fn json(self) -> Json {
        serde_json::from_str(&self.ok().out).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, wanted: &[&str]) {
    for words in wanted {
        assert!(text.contains(words), "`{words}` is missing from:\n{text}");
    }
}

#[track_caller]
pub(crate) fn assert_lacks(text: &str, unwanted: &[&str]) {
    for words in unwanted {
        let line_of = |at: usize| {
            &text
                [text.floor_char_boundary(at.saturating_sub(80))..text.floor_char_boundary(at + 80)]
        };
        assert_eq!(text.find(words).map(line_of), None, "`{words}` should not be there");
    }
}

/// A path within the project.
pub(crate) fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder, by its path from there.
pub(crate) fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path())
                    .into_iter()
                    .map(|(path, bytes)| (format!("{name}/{path}"), bytes)),
            );
        } else {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

/// The text of each of a project folder's files that has this ending.
pub(crate) fn texts_in(folder: &str, ending: &str) -> BTreeMap<String, String> {
    let files = files_in(&project(folder)).into_iter().filter(|(name, _)| name.ends_with(ending));
    files
        .map(|(name, bytes)| (name, String::from_utf8(bytes).unwrap().replace("\r\n", "\n")))
        .collect()
}

/// A spec with these entries, each written without its braces.
pub(crate) fn spec_of<T: AsRef<str>>(entries: &[T]) -> String {
    entries
        .iter()
        .fold("puzzles:\n".to_owned(), |spec, entry| format!("{spec}  - {{{}}}\n", entry.as_ref()))
}

/// One field of every puzzle on a sheet.
pub(crate) fn each(version: &Json, field: &str) -> Vec<Json> {
    version["puzzles"].as_array().unwrap().iter().map(|puzzle| puzzle[field].clone()).collect()
}

pub(crate) fn versions(answers: &Json) -> &[Json] {
    answers["versions"].as_array().unwrap()
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// With `s.yaml` holding this.
    pub(crate) fn with(spec: impl AsRef<[u8]>) -> Self {
        let desk = Self::new();
        desk.write("s.yaml", spec);
        desk
    }

    /// With `s.yaml` holding these entries.
    pub(crate) fn with_entries<T: AsRef<str>>(entries: &[T]) -> Self {
        Self::with(spec_of(entries))
    }

    /// With `s.yaml` holding a ready-made lesson.
    pub(crate) fn with_lesson(name: &str) -> Self {
        Self::with(fs::read(project(&format!("puzzles/{name}.yaml"))).unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn copy_in(&self, folder: &str, to: &str) {
        files_in(&project(folder))
            .iter()
            .for_each(|(name, bytes)| self.write(&format!("{to}/{name}"), bytes));
    }

    pub(crate) fn edit(&self, name: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(name)).unwrap();
        assert_has(&text, &[from]);
        self.write(name, text.replacen(from, to, 1));
    }

    /// A file's text, with each run of white space as one space.
    pub(crate) fn text(&self, name: &str) -> String {
        if name.ends_with(".pdf") {
            self.pages(name).join(" ")
        } else {
            squeezed(&fs::read_to_string(self.path(name)).unwrap())
        }
    }

    pub(crate) fn pages(&self, pdf: &str) -> Vec<String> {
        pdf_extract::extract_text_by_pages(self.path(pdf))
            .unwrap()
            .iter()
            .map(|page| squeezed(page))
            .collect()
    }

    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(self.0.path())
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        // Quotes keep words together, as in a shell.
        let words = line.split('"').enumerate().flat_map(|(index, part)| {
            if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
        });
        let mut command = Command::new(env!("CARGO_BIN_EXE_worksheet"));
        command.args(words).current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    /// The answers to `s.yaml`.
    #[track_caller]
    pub(crate) fn solve(&self, flags: &str) -> Json {
        self.run(&format!("solve s.yaml --json {flags}")).json()
    }

    /// The Markdown worksheet and key of `s.yaml`.
    #[track_caller]
    pub(crate) fn markdown(&self, flags: &str) -> (String, String) {
        self.run(&format!("build s.yaml --format md {flags}")).ok();
        (self.text("out/s-worksheet.md"), self.text("out/s-key.md"))
    }
}
