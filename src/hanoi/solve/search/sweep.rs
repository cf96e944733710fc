//! The main loop of the breadth-first search.

use super::memory::{self, OutOfMemory};
use super::space::{self, Bunch, Space};
use crate::hanoi::{Count, Variant};
use crate::host::{Host, Task};

/// Fewer positions than this take too little time to be worth reporting.
const REPORT_EVERY: u64 = 1 << 22;
/// When a layer touches more than one block in this many, it is quicker to visit them in order.
const WORTH_ORDERING: usize = 24;

/// What is known of one block. The two words sit together to cost one cache miss.
#[derive(Clone, Copy, Default)]
struct Cell {
    seen: u64,
    /// Seen for the first time in the layer being built.
    fresh: u64,
}

/// Turns down a search that would not fit in memory, with `extra` bytes kept for each position.
pub(super) fn check_size(
    variant: Variant,
    discs: usize,
    extra: usize,
    host: &dyn Host,
) -> Result<(), OutOfMemory> {
    let positions = variant.positions(discs);
    let blocks = &positions / space::width(variant.pegs, discs);
    let bytes =
        &blocks * (size_of::<Cell>() + size_of::<Bunch>() + size_of::<u32>()) + positions * extra;
    if blocks > Count::from(u32::MAX) {
        Err(OutOfMemory { bytes })
    } else {
        memory::check(bytes, host)
    }
}

/// Shows `visit` every position once, in layers: those 0 moves from `origin`, then 1, and so on.
pub(super) fn sweep(space: &Space, origin: u64, host: &dyn Host, mut visit: impl FnMut(&[Bunch])) {
    let blocks = space.blocks as usize;
    let mut cells = vec![Cell::default(); blocks];
    // Reserved at full size, as `check_size` allowed for. Pages never written use no memory.
    let (mut layer, mut touched) = (Vec::with_capacity(blocks), vec![0; blocks + 1]);
    let origin = space.bunch(origin);
    cells[origin.block as usize].seen = origin.bits;
    layer.push(origin);

    let (mut done, mut reported) = (0, 0);
    while !layer.is_empty() {
        visit(&layer);
        let mut touches = 0;
        for &bunch in &layer {
            done += u64::from(bunch.bits.count_ones());
            space.spread(bunch, |Bunch { block, bits }| {
                let cell = &mut cells[block as usize];
                let fresh = bits & !cell.seen;
                // Always written and only sometimes kept: a branch here could not be predicted.
                touched[touches] = block;
                touches += usize::from((fresh != 0) & (cell.fresh == 0));
                cell.seen |= fresh;
                cell.fresh |= fresh;
            });
        }
        // Most of the time goes on waiting for memory, which is far quicker read in order.
        if touches > blocks / WORTH_ORDERING {
            touches = 0;
            for (block, cell) in (0..).zip(&cells) {
                touched[touches] = block;
                touches += usize::from(cell.fresh != 0);
            }
        }
        layer.clear();
        let take_fresh =
            |block: u32| Bunch { block, bits: std::mem::take(&mut cells[block as usize].fresh) };
        layer.extend(touched[..touches].iter().copied().map(take_fresh));
        if done - reported >= REPORT_EVERY || (layer.is_empty() && reported > 0) {
            host.progress(Task::Searching, done, space.positions());
            reported = done;
        }
    }
}
