//! Holds off Ctrl-C, and its like, while files are being written.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};
use worksheet::Problem;

use crate::cli::{FAILED, terminal, watcher};

/// Why the program must end as soon as it safely can.
static FATAL: OnceLock<Problem> = OnceLock::new();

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

fn end_with(problem: &Problem) -> ! {
    terminal::say(problem);
    std::process::exit(FAILED.into())
}

/// Ends the program from any thread, once any write that is under way has been tidied.
pub(crate) fn give_up(problem: Problem) -> ! {
    let problem = FATAL.get_or_init(|| problem);
    let _no_write = SIGNALS.lock();
    end_with(problem)
}

/// Runs `work`. A signal that comes meanwhile, or [`give_up`], acts only after `tidy`, which is
/// called on another thread, and whose result is kept until the program ends.
pub(super) fn held_off<T, Kept>(tidy: impl Fn() -> Kept + Sync, work: impl FnOnce() -> T) -> T {
    let signals = SIGNALS.lock().unwrap_or_else(PoisonError::into_inner);
    let caught = &signals.caught;
    let act = || match caught.load(SeqCst) {
        0 => {}
        // This fails only for a signal that it does not know.
        signal => drop(low_level::emulate_default_handler(signal as i32)),
    };
    let look = || {
        if caught.load(SeqCst) != 0 || FATAL.get().is_some() {
            let _kept = tidy();
            act();
            FATAL.get().inspect(|problem| end_with(problem));
        }
    };
    signals.idle.store(false, SeqCst);
    let outcome = watcher::during(look, work);
    signals.idle.store(true, SeqCst);
    act();
    outcome
}
