//! Telling whoever is waiting how far a long job has got.

use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Searching,
    Solving,
    Setting,
}

type Listener = dyn Fn(Task, u64, u64) + Send + Sync;

/// By default nobody is listening.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<Listener>>);

impl Progress {
    pub(crate) fn to(listener: impl Fn(Task, u64, u64) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    pub(crate) fn report(&self, task: Task, done: u64, total: u64) {
        if let Some(listener) = &self.0 {
            listener(task, done, total);
        }
    }
}
