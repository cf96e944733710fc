//! Keeping an eye on something while work goes on.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

const BETWEEN_LOOKS: Duration = Duration::from_millis(15);

/// Calls `look` again and again, on another thread, until `work` has ended.
pub(super) fn during<T>(mut look: impl FnMut() + Send, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        let (_working, finished) = channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                look();
            }
        });
        work()
    })
}
