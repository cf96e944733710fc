//! What the unit tests of several rooms share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Pieces of the things that a spec's readers know, in any order.
pub(crate) fn noise() -> impl Strategy<Value = String> {
    let pieces = "0|1|3|023|100|99999999999999999999|,|.|..|-|–| to | and |/|:| \
                  |A|c|Z|>|→|é|×|10^|[|]|{|}|A: |min|s|billion|years|random|peg|moves";
    prop::collection::vec(prop::sample::select(Vec::from_iter(pieces.split('|'))), 0..10)
        .prop_map(|pieces| pieces.concat())
}
