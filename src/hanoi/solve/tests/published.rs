//! Values from the On-Line Encyclopedia of Integer Sequences, by entry, and known traps.

use super::*;
use crate::hanoi::solve::Checked;
use crate::hanoi::{Count, Disc, Move, Rules};

const ADJACENT: Variant = Variant { pegs: 3, rules: Rules::Adjacent };
const CYCLIC: Variant = Variant { pegs: 3, rules: Rules::Cyclic };

fn classic(pegs: usize) -> Variant {
    Variant { pegs, rules: Rules::Classic }
}

fn tower(variant: Variant, discs: usize, to: Peg) -> Journey {
    Journey::of_tower(variant, discs, Move { from: Peg::A, to })
}

fn length(solver: &Solver, journey: &Journey) -> (Count, Checked) {
    let length = solver.verify(|inquiry| inquiry.length(journey)).unwrap();
    ((*length).clone(), length.checked())
}

#[test]
fn tower_lengths() {
    let entries: [(&str, Variant, Peg, &[u32]); 6] = [
        (
            "A007664",
            classic(4),
            Peg::B,
            &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81, 97, 113, 129],
        ),
        ("A007665", classic(5), Peg::B, &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31]),
        ("A182058", classic(6), Peg::B, &[1, 3, 5, 7, 9, 13, 17, 21]),
        ("A024023", ADJACENT, Peg::C, &[2, 8, 26, 80, 242, 728]),
        ("A005665", CYCLIC, Peg::B, &[1, 5, 15, 43, 119, 327]),
        ("A005666", CYCLIC, Peg::C, &[2, 7, 21, 59, 163, 447]),
    ];
    // With no search allowed, the level-by-level search or the formula answers instead.
    for solver in [solver(), Solver::alone(SearchLimit(0))] {
        for (entry, variant, to, values) in entries {
            for (discs, &value) in (1..).zip(values) {
                assert_eq!(
                    length(&solver, &tower(variant, discs, to)).0,
                    value.into(),
                    "{entry}, {discs} discs"
                );
            }
        }
    }
}

#[test]
fn a001511_disc_on_each_move() {
    let routes = routes(&solver(), &tower(Variant::CLASSIC, 5, Peg::C));
    let discs: Vec<usize> =
        (1..=16u8).map(|k| routes.disc_at(&k.into()).unwrap().number()).collect();
    assert_eq!(discs, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1, 5]);
}

#[test]
fn a143807_shortest_solutions_on_four_pegs() {
    let count = |discs| routes(&solver(), &tower(classic(4), discs, Peg::B)).count().clone();
    assert_eq!(
        Vec::from_iter((1..=8).map(count)),
        [1u32, 2, 2, 22, 40, 18, 2468, 11698].map(Count::from)
    );
    assert_eq!(count(11), 74_056_628u32.into());
}

#[test]
fn a290004_sum_of_distances_and_a340309_pairs_with_two_routes() {
    let solver = solver();
    for (discs, (sum, ties)) in
        (1..).zip([(3u32, 0), (72, 6), (1419, 48), (26580, 282), (487_839, 1476)])
    {
        let (mut total, mut tied) = (Count::ZERO, 0);
        for journey in all_journeys(Variant::CLASSIC, discs) {
            let routes = routes(&solver, &journey);
            total += routes.length();
            tied += usize::from(*routes.count() == 2u8.into());
        }
        assert_eq!((total / 2u8, tied), (sum.into(), ties), "{discs} discs");
    }
}

#[test]
fn a382111_farthest_position_on_four_pegs() {
    let radii: Vec<usize> =
        (1..=11).map(|discs| solver().count_layers(classic(4), discs).unwrap().radius()).collect();
    assert_eq!(radii, [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65]);
}

#[test]
fn closed_forms_hold_beyond_machine_words() {
    let solver = solver();
    for discs in [41, 64, 100] {
        let power = |base: u8| Count::from(base).pow(discs as u32);
        assert_eq!(
            length(&solver, &tower(Variant::CLASSIC, discs, Peg::C)),
            (power(2) - 1u8, Checked::LevelSearch)
        );
        assert_eq!(length(&solver, &tower(ADJACENT, discs, Peg::C)).0, power(3) - 1u8);
        // It passes the tower on B, and is still one route.
        assert_eq!(*routes(&solver, &tower(ADJACENT, discs, Peg::C)).count(), 1u8.into());
    }
}

#[test]
fn the_default_limit_covers_fifteen_discs_on_three_pegs_and_twelve_on_four() {
    let checked = |pegs, discs| length(&solver(), &tower(classic(pegs), discs, Peg::C)).1;
    assert_eq!([checked(3, 15), checked(3, 16)], [Checked::Search, Checked::LevelSearch]);
    assert_eq!([checked(4, 12), checked(4, 13)], [Checked::Search, Checked::Formula]);
}

#[test]
fn route_counts_outgrow_machine_words() {
    let variant = Variant { pegs: 4, rules: Rules::Cyclic };
    assert!(*routes(&solver(), &tower(variant, 8, variant.last_peg())).count() > u64::MAX.into());
}

#[test]
fn the_largest_disc_may_move_twice() {
    let routes = routes(&solver(), &journey(Variant::CLASSIC, "CCA", "AAC"));
    assert_eq!(
        (routes.length().clone(), routes.moves_of(Disc::numbered(3)).unwrap()),
        (5u8.into(), 2u8.into())
    );
}

#[test]
fn cyclic_distance_is_one_way() {
    let moves = |start, goal| length(&solver(), &journey(CYCLIC, start, goal)).0;
    assert_eq!([moves("AA", "BB"), moves("BB", "AA")], [5u8.into(), 7u8.into()]);
}
