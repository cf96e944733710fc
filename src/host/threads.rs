//! Work shared between threads, or done in turn where the `threads` feature is off.

use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::{Host, Sink, Task};
use crate::diagnostic::{Error, Result};

/// The results, in the order of the items.
pub(crate) fn map<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    #[cfg(feature = "threads")]
    let items = Vec::from_iter(items).into_par_iter();
    #[cfg(not(feature = "threads"))]
    let items = items.into_iter();
    items.map(work).collect()
}

/// As [`map`], telling the host as each item is finished.
pub(crate) fn map_with_progress<T: Send, U: Send>(
    host: &dyn Host,
    task: Task,
    items: impl ExactSizeIterator<Item = T>,
    work: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    let (done, total) = (AtomicU64::new(0), items.len() as u64);
    // The first item may itself take long.
    host.progress(task, 0, total);
    map(items, |item| {
        let result = work(item);
        host.progress(task, done.fetch_add(1, Ordering::Relaxed) + 1, total);
        result
    })
}

/// Does `here` on this thread, and meanwhile `elsewhere` on another.
pub(crate) fn alongside(here: impl FnOnce(), elsewhere: impl FnOnce() + Send) {
    #[cfg(feature = "threads")]
    rayon::in_place_scope(|scope| {
        scope.spawn(|_| elsewhere());
        here();
    });
    #[cfg(not(feature = "threads"))]
    {
        here();
        elsewhere();
    }
}

/// Does the jobs side by side, and gives `sink` all the files of one before any of the next. A job
/// that gets far ahead of its turn waits.
#[cfg(feature = "threads")]
pub(crate) fn in_order<T: Sync>(
    jobs: &[T],
    work: impl Fn(&T, Sink) -> Result<()> + Sync,
    sink: Sink,
) -> Result<()> {
    use std::sync::mpsc::sync_channel;

    /// Files wait in bundles of about this many bytes, and this many bundles.
    const BUNDLE: usize = 1 << 20;
    const MOST_WAITING: usize = 16;

    let Some((first, later)) = jobs.split_first() else { return Ok(()) };
    std::thread::scope(|scope| {
        let work = &work;
        let start = |job| {
            let (sender, bundles) = sync_channel(MOST_WAITING);
            let thread = scope.spawn(move || {
                let (mut bundle, mut bytes) = (Vec::new(), 0);
                let send = |bundle| sender.send(bundle).expect("every bundle is received");
                work(job, &mut |file| {
                    bytes += file.bytes.len();
                    bundle.push(file);
                    if bytes >= BUNDLE {
                        bytes = 0;
                        send(std::mem::take(&mut bundle));
                    }
                    Ok(())
                })?;
                send(bundle);
                Ok(())
            });
            (thread, bundles)
        };
        let started = Vec::from_iter(later.iter().map(start));
        let mut outcomes = vec![work(first, sink)];
        // After a failure the other jobs still finish, so that all their mistakes are reported.
        for (thread, bundles) in started {
            for file in bundles.into_iter().flatten() {
                if outcomes.iter().all(Result::is_ok) {
                    outcomes.extend(sink(file).err().map(Err));
                }
            }
            outcomes.push(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        Error::gather(outcomes).map(drop)
    })
}

#[cfg(not(feature = "threads"))]
pub(crate) fn in_order<T: Sync>(
    jobs: &[T],
    work: impl Fn(&T, Sink) -> Result<()> + Sync,
    sink: Sink,
) -> Result<()> {
    Error::gather(jobs.iter().map(|job| work(job, sink))).map(drop)
}
