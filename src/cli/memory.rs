//! Ending a job that outgrows its memory with a message, before the system kills it.
//!
//! Pages and files are streamed, but puzzles, answers and quizzes are held whole, and a failed
//! allocation cannot be caught. So a thread looks at what is left.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};
use worksheet::Problem;

use super::{staging, watcher};

/// In bytes. A job that holds less than this is left alone.
const SMALL_JOB: u64 = 96 << 20;
/// The most address space that is kept in hand. It lets a file's buffer double.
const MOST_UNUSED: u64 = 256 << 20;
/// The most of a container's memory that is kept in hand.
const MOST_FREE: u64 = 96 << 20;

/// A trial meets any cap on this process, such as that of `ulimit -v`.
fn can_reserve(bytes: u64) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_reserved =
        usize::try_from(bytes).is_ok_and(|bytes| trial.try_reserve_exact(bytes).is_ok());
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&trial);
    is_reserved
}

pub(super) fn left_in_container(system: &mut System) -> Option<u64> {
    system.refresh_memory();
    system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss))
}

fn held(system: &mut System) -> Option<u64> {
    let own = sysinfo::get_current_pid().ok()?;
    let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, only_memory);
    Some(system.process(own)?.memory())
}

fn is_short(system: &mut System) -> bool {
    held(system).filter(|&held| held > SMALL_JOB).is_some_and(|held| {
        !can_reserve((held / 2).min(MOST_UNUSED))
            || left_in_container(system).is_some_and(|left| left < (held / 8).min(MOST_FREE))
    })
}

/// glibc sets address space aside for each thread, so many cores would use up a cap by themselves.
#[cfg(all(feature = "threads", target_os = "linux"))]
fn fit_threads_to_cap() {
    const FOR_A_THREAD: u64 = 320 << 20;
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let threads = (2..=cores).rfind(|&threads| can_reserve(threads as u64 * FOR_A_THREAD));
    if threads != Some(cores) {
        // This fails only if the calling program has made the pool already.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(1)).build_global();
    }
}

/// Runs `work`, but ends the program if its memory is about to run out.
pub(super) fn watched<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "threads", target_os = "linux"))]
    fit_threads_to_cap();
    let mut system = None;
    let look = || {
        if is_short(system.get_or_insert_with(System::new)) {
            staging::give_up(
                Problem::new("this needs more memory than it can have here")
                    .hint("make fewer sheets at a time, or use fewer or smaller puzzles"),
            );
        }
    };
    watcher::during(look, work)
}
