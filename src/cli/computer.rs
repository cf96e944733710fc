//! This computer, as the library's host.

use std::path::{Path, PathBuf};

use sysinfo::System;
use worksheet::{Host, Task};

use super::inputs::Inputs;
use super::{memory, terminal};

const MOST_PICTURE_BYTES: usize = 20 << 20;

pub(super) struct Computer {
    /// The spec's folder, within which its pictures must lie.
    folder: PathBuf,
    inputs: Inputs,
}

impl Computer {
    pub(super) fn new(folder: &Path, inputs: &Inputs) -> Self {
        Self { folder: folder.to_owned(), inputs: inputs.clone() }
    }
}

/// A spec's text has plain spaces, but a Mac puts a narrow one in the name of each screenshot.
fn as_saved(path: PathBuf) -> PathBuf {
    let plain = |other: &PathBuf| other.to_string_lossy().replace(char::is_whitespace, " ");
    let siblings = path.parent().filter(|_| !path.exists()).and_then(|it| it.read_dir().ok());
    let mut siblings = siblings.into_iter().flatten().flatten().map(|entry| entry.path());
    siblings.find(|other| plain(other) == plain(&path)).unwrap_or(path)
}

impl Host for Computer {
    fn file(&self, name: &str) -> Result<Vec<u8>, String> {
        let path = as_saved(self.folder.join(name));
        let (Ok(real), Ok(folder)) = (path.canonicalize(), self.folder.canonicalize()) else {
            self.inputs.record().push(path);
            return Err("there is no such file beside the spec".to_owned());
        };
        if !real.starts_with(folder) {
            return Err("it is a link to a file outside the spec's folder".to_owned());
        }
        self.inputs.bytes(&path, MOST_PICTURE_BYTES).map_err(|problem| problem.message)
    }

    fn progress(&self, task: Task, done: u64, total: u64) {
        terminal::progress(task, done, total);
    }

    fn memory_budget(&self) -> Option<u64> {
        let mut system = System::new();
        let in_container = memory::left_in_container(&mut system);
        // A system that will not say reports nothing available.
        let on_machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
        in_container.into_iter().chain(on_machine).min()
    }
}
