//! Results go to standard output; messages and progress go to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use worksheet::{Problem, Task};

use super::Result;
use super::remedies::with_way_out;

/// Anything quicker needs no progress bar.
const PATIENCE: Duration = Duration::from_millis(400);

static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

fn with_bar(change: impl FnOnce(&mut Option<ProgressBar>)) {
    change(&mut BAR.lock().unwrap_or_else(PoisonError::into_inner));
}

fn clear_bar() {
    with_bar(|bar| bar.take().iter().for_each(ProgressBar::finish_and_clear));
}

/// "1 file", "1,200 pages".
pub(super) fn counted(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number as u64), if number == 1 { "" } else { "s" })
}

/// A reader that has stopped listening, as `head` does, is no error.
pub(super) fn print(result: impl AsRef<[u8]>) -> Result<()> {
    clear_bar();
    let mut out = io::stdout().lock();
    match out.write_all(result.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Problem::new(format!("cannot print the result: {error}")).into())
        }
        _ => Ok(()),
    }
}

pub(super) fn say(message: impl Display) {
    clear_bar();
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{message}");
}

pub(super) fn warn<'a>(warnings: impl IntoIterator<Item = &'a Problem>) {
    for warning in warnings {
        say(format_args!("{}\n", with_way_out(warning)));
    }
}

/// A bar that shows itself only if it is still wanted after a moment.
fn patient_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} [{wide_bar}] {percent}%");
    let bar = ProgressBar::hidden()
        .with_style(style.expect("the template is fixed").progress_chars("=> "));
    let waiting = bar.clone();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        with_bar(|_| {
            if !waiting.is_finished() {
                waiting.set_draw_target(ProgressDrawTarget::stderr());
                waiting.enable_steady_tick(Duration::from_millis(150));
            }
        });
    });
    bar
}

/// Shows a bar on a terminal, if the work takes long enough to need one.
pub(super) fn progress(task: Task, done: u64, total: u64) {
    if !io::stderr().is_terminal() {
        return;
    }
    with_bar(|bar| {
        let bar = bar.get_or_insert_with(patient_bar);
        bar.set_message(match task {
            Task::Searching => "Searching positions",
            Task::Solving => "Drawing and verifying puzzles",
            _ => "Setting pages",
        });
        bar.set_length(total);
        bar.set_position(done);
    });
}
