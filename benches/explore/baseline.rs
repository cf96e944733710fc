//! A plain tuned search: one thread, a bit a position, packed frontiers, and no symmetry.

/// Stands for the top disc of an empty peg.
const NO_DISC: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct Board {
    pegs: usize,
    /// The lower of each disc's two bits.
    low_bits: u64,
}

impl Board {
    pub(crate) fn new(pegs: usize, discs: usize) -> Self {
        Self { pegs, low_bits: (0..discs).map(|disc| 1 << (2 * disc)).sum() }
    }

    pub(crate) fn tops(self, packed: u64) -> [usize; 4] {
        let mut tops = [NO_DISC; 4];
        for (peg, top) in tops.iter_mut().enumerate().take(self.pegs) {
            let differing = packed ^ (self.low_bits * peg as u64);
            *top = (!(differing | differing >> 1) & self.low_bits).trailing_zeros() as usize / 2;
        }
        tops
    }
}

/// The positions, the radius and the distance from tower to tower, for 3 or 4 pegs.
pub(crate) fn search(pegs: usize, discs: usize) -> String {
    let board = Board::new(pegs, discs);
    let place_values: [usize; NO_DISC + 1] =
        std::array::from_fn(|disc| pegs.pow(disc.min(discs) as u32));
    let mut seen = vec![0u8; place_values[discs] / 8 + 1];
    seen[0] = 1;
    // Each position both packed and as its index among the bits.
    let (mut layer, mut next) = (vec![(0u64, 0usize)], Vec::new());
    let (mut positions, mut depth, mut distance) = (0, 0, 0);
    while !layer.is_empty() {
        for &(packed, index) in &layer {
            if index == place_values[discs] - 1 {
                distance = depth;
            }
            let tops = board.tops(packed);
            for (from, &disc) in tops.iter().enumerate().take(pegs) {
                for (to, _) in tops.iter().enumerate().take(pegs).filter(|&(_, &onto)| disc < onto)
                {
                    let index = index - from * place_values[disc] + to * place_values[disc];
                    let (byte, bit) = (&mut seen[index / 8], 1 << (index % 8));
                    if *byte & bit == 0 {
                        *byte |= bit;
                        next.push((packed ^ ((from ^ to) as u64) << (2 * disc), index));
                    }
                }
            }
        }
        positions += layer.len();
        depth += 1;
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
    format!("{positions} {} {distance}", depth - 1)
}
