//! Work shared between threads, or done in turn where the `threads` feature is off.

use std::sync::atomic::{AtomicU64, Ordering};

#[cfg(feature = "threads")]
use rayon::prelude::*;

use super::{Host, Task};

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
