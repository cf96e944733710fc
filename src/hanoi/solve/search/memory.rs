//! Asking for memory before a search starts, so that it is never killed halfway.

use num_traits::ToPrimitive;
use sysinfo::System;

use crate::diagnostic::Problem;
use crate::hanoi::Count;

/// Any machine has this much, so smaller searches do not stop to ask.
const SURELY_FREE: usize = 32 << 20;

/// A search needs this much, and cannot have it.
pub(super) struct OutOfMemory {
    pub(super) bytes: Count,
}

impl From<OutOfMemory> for Problem {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> Self {
        let megabytes = crate::diagnostic::english::grouped(&(bytes >> 20u8));
        Problem::too_large(format!(
            "this search needs {megabytes} MB of memory, which is more than it can have here"
        ))
        .hint("use fewer discs, or lower --search-limit")
    }
}

pub(super) fn check(bytes: Count) -> Result<(), OutOfMemory> {
    // A trial reservation meets any cap on this process, which the system's figure does not show.
    let fits = |needed: usize| {
        needed <= SURELY_FREE
            || (needed as u64 <= available() && Vec::<u8>::new().try_reserve_exact(needed).is_ok())
    };
    if bytes.to_usize().is_some_and(fits) { Ok(()) } else { Err(OutOfMemory { bytes }) }
}

fn available() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    let in_container =
        system.cgroup_limits().map(|limits| limits.total_memory.saturating_sub(limits.rss));
    // A system that will not say reports nothing available.
    let on_machine = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    in_container.into_iter().chain(on_machine).min().unwrap_or(u64::MAX)
}
