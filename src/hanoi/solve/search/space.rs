//! The move generator, a machine word of positions at a time.
//!
//! A position's *rank* is its pegs read as a number in base `pegs`, with the smallest disc as the
//! last digit. The positions that differ only in the few smallest discs form a *block*, one bit
//! each in a word. A small disc's move stays within the word. A larger disc's move takes bits to
//! the same places in another block.

use crate::hanoi::{Move, Peg, Position, Variant};

const MOST_PEGS: usize = *Variant::PEG_COUNTS.end();
/// Sized so that the table of top discs stays in the processor's cache.
const LARGEST_TABLE: u32 = 2500;
/// Marks a peg with no disc, which any disc may go onto.
const EMPTY: u32 = u32::MAX;

/// Which way in time moves are followed. It matters because cyclic moves cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::hanoi::solve) enum Direction {
    Forwards,
    Backwards,
}

impl Direction {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Forwards => Self::Backwards,
            Self::Backwards => Self::Forwards,
        }
    }
}

/// Some of the positions of one block.
#[derive(Clone, Copy)]
pub(super) struct Bunch {
    pub(super) block: u32,
    pub(super) bits: u64,
}

/// A way between two pegs, and the bits at which no small disc is on either.
struct Way {
    from: usize,
    to: usize,
    clear: u64,
}

/// Each peg's top disc, as the place value of that disc's digit. Smaller discs have smaller values.
type Tops = [u32; MOST_PEGS];

/// All the positions of some discs in one variant.
pub(super) struct Space {
    pegs: u32,
    discs: usize,
    /// The positions in a block.
    pub(super) width: u32,
    pub(super) blocks: u32,
    ways: Vec<Way>,
    /// Where one move of a small disc leads from the positions in each byte of a word.
    small_moves: Box<[[u64; 256]; 8]>,
    /// The bits at which any larger disc could move.
    any_clear: u64,
    /// The tops among the larger discs, a few digits of the block at a time.
    top_tables: Vec<Vec<Tops>>,
}

/// How many positions share a word.
pub(super) fn width(pegs: usize, discs: usize) -> u32 {
    (pegs as u32).pow(u64::BITS.ilog(pegs as u32).min(discs as u32))
}

/// The top discs among a few neighbouring sizes. `digits`, which is below `span`, gives their pegs,
/// and `unit` is the place value of the smallest.
fn tops_of(mut digits: u32, span: u32, unit: u32, pegs: u32) -> Tops {
    let mut tops = [EMPTY; MOST_PEGS];
    for place in 0..span.ilog(pegs) {
        let top = &mut tops[(digits % pegs) as usize];
        *top = (*top).min(unit * pegs.pow(place));
        digits /= pegs;
    }
    tops
}

impl Way {
    /// What `number`, whose digits are pegs, becomes when the top disc goes this way. `None` if
    /// there is no disc, or it would land on a smaller one.
    fn apply(&self, number: u32, tops: &Tops) -> Option<u32> {
        let disc = tops[self.from];
        (disc < tops[self.to]).then(|| number - self.from as u32 * disc + self.to as u32 * disc)
    }
}

impl Space {
    /// With the moves that [`Variant::ways`] lists, followed forwards.
    pub(super) fn of(variant: Variant, discs: usize) -> Self {
        Self::new(variant.pegs, discs, &Vec::from_iter(variant.ways()), Direction::Forwards)
    }

    /// The caller has checked that the blocks can be numbered in 32 bits.
    pub(super) fn new(pegs: usize, discs: usize, ways: &[Move], direction: Direction) -> Self {
        let (width, pegs) = (width(pegs, discs), pegs as u32);
        let blocks = pegs.pow(discs as u32 - width.ilog(pegs));

        let ways = ways
            .iter()
            .map(|&way| if direction == Direction::Forwards { way } else { way.reversed() });
        let mut ways: Vec<Way> =
            ways.map(|way| Way { from: way.from.index(), to: way.to.index(), clear: 0 }).collect();
        let mut small_moves = Box::new([[0; 256]; 8]);
        for bit in 0..width {
            let tops = tops_of(bit, width, 1, pegs);
            let mut reached = 0;
            for way in &mut ways {
                reached |= way.apply(bit, &tops).map_or(0, |next| 1 << next);
                way.clear |= u64::from(tops[way.from] == EMPTY && tops[way.to] == EMPTY) << bit;
            }
            let bytes = small_moves[bit as usize / 8].iter_mut().enumerate();
            bytes
                .filter(|(byte, _)| byte >> (bit % 8) & 1 == 1)
                .for_each(|(_, entry)| *entry |= reached);
        }

        let (mut top_tables, mut unit) = (Vec::new(), 1);
        while unit < blocks {
            let span = pegs.pow(LARGEST_TABLE.ilog(pegs)).min(blocks / unit);
            top_tables.push((0..span).map(|digits| tops_of(digits, span, unit, pegs)).collect());
            unit *= span;
        }
        let any_clear = ways.iter().fold(0, |bits, way| bits | way.clear);
        Self { pegs, discs, width, blocks, ways, small_moves, any_clear, top_tables }
    }

    /// Gives `reach` every position that is one move from a position of the bunch.
    #[inline]
    pub(super) fn spread(&self, Bunch { block, bits }: Bunch, mut reach: impl FnMut(Bunch)) {
        let bytes = bits.to_le_bytes().into_iter().zip(self.small_moves.iter());
        reach(Bunch {
            block,
            bits: bytes.fold(0, |reached, (byte, table)| reached | table[usize::from(byte)]),
        });
        if bits & self.any_clear == 0 {
            return;
        }
        let (mut tops, mut digits) = ([EMPTY; MOST_PEGS], block);
        for table in &self.top_tables {
            let span = table.len() as u32;
            let among_these = &table[(digits % span) as usize];
            tops = std::array::from_fn(|peg| tops[peg].min(among_these[peg]));
            digits /= span;
        }
        for way in self.ways.iter().filter(|way| bits & way.clear != 0) {
            if let Some(block) = way.apply(block, &tops) {
                reach(Bunch { block, bits: bits & way.clear });
            }
        }
    }

    /// Gives `reach` the rank of every position that is one move from this one.
    pub(super) fn neighbours(&self, rank: u64, mut reach: impl FnMut(u64)) {
        self.spread(self.bunch(rank), |bunch| self.ranks(bunch).for_each(&mut reach));
    }

    pub(super) fn positions(&self) -> u64 {
        u64::from(self.blocks) * u64::from(self.width)
    }

    pub(super) fn bunch(&self, rank: u64) -> Bunch {
        let width = u64::from(self.width);
        Bunch { block: (rank / width) as u32, bits: 1 << (rank % width) }
    }

    pub(super) fn ranks(
        &self,
        Bunch { block, mut bits }: Bunch,
    ) -> impl Iterator<Item = u64> + use<> {
        let first = u64::from(block) * u64::from(self.width);
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(first + u64::from(bit))
        })
    }

    pub(super) fn rank(&self, position: &Position) -> u64 {
        position
            .pegs()
            .iter()
            .rev()
            .fold(0, |rank, peg| rank * u64::from(self.pegs) + peg.index() as u64)
    }

    pub(super) fn position(&self, rank: u64) -> Position {
        let pegs = u64::from(self.pegs);
        (0..self.discs)
            .map(|disc| Peg::from_index((rank / pegs.pow(disc as u32) % pegs) as usize))
            .collect()
    }

    /// How many discs are smaller than the one that moves between two neighbouring positions.
    pub(super) fn mover(&self, rank: u64, next: u64) -> usize {
        rank.abs_diff(next).ilog(self.pegs.into()) as usize
    }
}

/// Whether the move generator ever makes this move from this position.
pub(super) fn allows(variant: Variant, position: &Position, way: Move) -> bool {
    // Only the top discs matter to one move, so a position of any size shrinks to a few discs.
    let pegs = position.pegs().iter().enumerate();
    let tops: Position = pegs
        .filter(|&(disc, peg)| !position.pegs()[..disc].contains(peg))
        .map(|(_, &peg)| peg)
        .collect();
    let space = Space::of(variant, tops.discs());
    let (rank, mut found) = (space.rank(&tops), false);
    space.neighbours(rank, |next| {
        let disc = space.mover(rank, next);
        found |= way == Move { from: tops.pegs()[disc], to: space.position(next).pegs()[disc] };
    });
    found
}
