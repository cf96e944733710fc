//! Holds off Ctrl-C, and its like, while files are being written.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Signals {
    /// While this is set, a signal ends the program at once.
    idle: Arc<AtomicBool>,
    /// The signal that is waiting, or 0.
    caught: Arc<AtomicUsize>,
}

/// A handler cannot be taken away again, so one serves for the whole run.
static SIGNALS: LazyLock<Mutex<Signals>> = LazyLock::new(|| {
    let signals = Signals { idle: Arc::new(AtomicBool::new(true)), caught: Arc::default() };
    for signal in [SIGINT, SIGTERM] {
        // Without a handler the signal just kills the run, and the next run recovers from that.
        let _ =
            flag::register_conditional_default(signal, Arc::clone(&signals.idle)).and_then(|_| {
                flag::register_usize(signal, Arc::clone(&signals.caught), signal as usize)
            });
    }
    Mutex::new(signals)
});

/// Runs `work`, which can ask whether a signal is waiting, and then lets that signal act.
pub(super) fn held_off<T>(work: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
    let signals = SIGNALS.lock().unwrap_or_else(PoisonError::into_inner);
    signals.idle.store(false, SeqCst);
    let outcome = work(&|| signals.caught.load(SeqCst) != 0);
    signals.idle.store(true, SeqCst);
    let signal = signals.caught.swap(0, SeqCst);
    if signal != 0 {
        // This fails only for a signal that it does not know.
        let _ = low_level::emulate_default_handler(signal as i32);
    }
    outcome
}
