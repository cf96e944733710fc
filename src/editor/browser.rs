//! The browser, as the library's host.

use crate::host::{File, Host, Task};

/// As for the command.
const MOST_PICTURE_BYTES: usize = 20 << 20;
/// A browser gives WebAssembly 4 GB at most, and on a tablet or a phone far less.
const MEMORY_BUDGET: u64 = 1 << 30;

pub(super) struct Browser {
    pub(super) pictures: Vec<File>,
    pub(super) progress: fn(Task, u64, u64),
}

impl Host for Browser {
    fn file(&self, path: &str) -> Result<Vec<u8>, String> {
        // A file chooser gives names without their folders.
        // The text has plain spaces, whatever spaces the name has.
        let plain = |name: &str| name.replace(char::is_whitespace, " ");
        let named = |name: &str| self.pictures.iter().find(|it| plain(&it.name) == plain(name));
        let picture = named(path).or_else(|| named(path.rsplit('/').next()?));
        match picture.ok_or("it has not been added to this worksheet")? {
            large if large.bytes.len() > MOST_PICTURE_BYTES => {
                Err(format!("it is larger than the limit of {} MB", MOST_PICTURE_BYTES >> 20))
            }
            picture => Ok(picture.bytes.clone()),
        }
    }

    fn progress(&self, task: Task, done: u64, total: u64) {
        (self.progress)(task, done, total);
    }

    fn memory_budget(&self) -> Option<u64> {
        Some(MEMORY_BUDGET)
    }
}
