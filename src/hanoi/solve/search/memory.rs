//! Asking for memory before a search starts, so that it is never killed halfway.

use num_traits::ToPrimitive;

use crate::diagnostic::{Problem, Remedy};
use crate::hanoi::Count;
use crate::host::Host;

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
        .hint("use fewer discs")
        .remedy(Remedy::LowerSearchLimit)
    }
}

pub(super) fn check(bytes: Count, host: &dyn Host) -> Result<(), OutOfMemory> {
    // A trial reservation meets any cap on this process, which the host's figure may not show.
    let fits = |needed: usize| {
        let in_budget = || host.memory_budget().is_none_or(|budget| needed as u64 <= budget);
        needed <= SURELY_FREE || (in_budget() && Vec::<u8>::new().try_reserve_exact(needed).is_ok())
    };
    if bytes.to_usize().is_some_and(fits) { Ok(()) } else { Err(OutOfMemory { bytes }) }
}
