//! Each solver against the others.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rayon::prelude::*;

use super::*;
use crate::hanoi::solve::levels::Levels;
use crate::hanoi::solve::search::{Direction, RouteGraph, plain};
use crate::hanoi::solve::theory::{Textbook, Theory};
use crate::hanoi::solve::witness::Witness;
use crate::hanoi::{Count, Disc, Rules};
use crate::testing::seeded;

fn assert_same(
    journey: &Journey,
    first: &dyn Witness,
    second: &dyn Witness,
    moves: impl IntoIterator<Item = Count>,
) {
    assert_eq!((first.length(), first.routes()), (second.length(), second.routes()), "{journey:?}");
    for k in moves {
        assert_eq!(
            first.positions_after(&k),
            second.positions_after(&k),
            "after {k} of {journey:?}"
        );
        if k > Count::ZERO {
            assert_eq!(first.steps_at(&k), second.steps_at(&k), "move {k} of {journey:?}");
        }
    }
    for disc in Disc::up_to(journey.discs()) {
        assert_eq!(first.moves_of(disc), second.moves_of(disc), "disc {disc} of {journey:?}");
    }
}

/// Compares a witness with the search on every pair of positions. Routes of up to `every_move_to` discs
/// are compared move by move, and larger ones at their ends and their quarters.
fn holds_on_every_pair(
    most_discs: usize,
    every_move_to: usize,
    witness: impl Fn(&Journey) -> Box<dyn Witness> + Sync,
) {
    let solver = solver();
    for (rules, discs) in
        Rules::ALL.into_iter().flat_map(|rules| (1..=most_discs).map(move |discs| (rules, discs)))
    {
        all_journeys(Variant { pegs: 3, rules }, discs).par_iter().for_each(|journey| {
            let distances = solver.distances_to(journey.variant, &journey.goal).unwrap();
            let length = distances.of(&journey.start);
            let moves: Vec<u32> = if discs <= every_move_to {
                (0..=length).collect()
            } else {
                (0..=4).map(|part| length * part / 4).collect()
            };
            let search = RouteGraph::trace(distances, &journey.start);
            assert_same(journey, &*witness(journey), &search, moves.into_iter().map(Count::from));
        });
    }
}

#[test]
fn theory_agrees_with_search_on_every_pair_up_to_five_discs() {
    holds_on_every_pair(5, 4, |journey| Textbook.routes(journey).unwrap());
}

#[test]
fn level_search_agrees_with_search_on_every_pair_up_to_four_discs() {
    holds_on_every_pair(4, 4, |journey| Box::new(Levels::new(journey)));
}

#[test]
fn word_at_a_time_search_finds_the_same_distances_as_the_plain_one() {
    // The largest size in each variant is the first that needs two tables of top discs.
    let sizes = |variant: Variant| {
        (1..=4).chain([[11, 9, 7, 7][variant.pegs - 3]]).map(move |discs| (variant, discs))
    };
    Vec::from_iter(variants().flat_map(sizes)).into_par_iter().for_each(|(variant, discs)| {
        let start: Position =
            (0..discs).map(|disc| Peg::from_index(disc * disc % variant.pegs)).collect();
        let fast = solver().distances(variant, &start, Direction::Forwards).unwrap();
        let plain = plain::distances(variant, &start);
        assert_eq!(fast.by_rank.len(), plain.len());
        assert!(
            plain.iter().all(|(position, &distance)| fast.of(position) == distance),
            "{variant:?}, {discs} discs"
        );
    });
}

#[test]
fn the_census_counts_what_the_plain_search_finds() {
    for (variant, discs) in
        variants().flat_map(|variant| (1..=5).map(move |discs| (variant, discs)))
    {
        let plain = plain::distances(variant, &Position::tower(discs, Peg::A));
        let mut layers = vec![0; *plain.values().max().unwrap() as usize + 1];
        plain.values().for_each(|&distance| layers[distance as usize] += 1);
        let census = solver().count_layers(variant, discs).unwrap();
        assert_eq!(census.layers, layers, "{variant:?}, {discs} discs");
        assert_eq!(census.distance as u32, plain[&Position::tower(discs, variant.last_peg())]);
    }
}

#[test]
fn questions_about_all_routes_match_a_list_of_all_routes() {
    let solver = solver();
    for variant in variants() {
        let discs = if variant.pegs <= 4 { 3 } else { 2 };
        all_positions(variant, discs).par_iter().for_each(|start| {
            let known = plain::distances(variant, start);
            for goal in known.keys() {
                let listed = plain::routes(variant, &known, goal);
                let routes =
                    routes(&solver, &Journey { variant, start: start.clone(), goal: goal.clone() });
                assert_eq!(*routes.count(), listed.len().into());
                assert_eq!(routes.first_route(usize::MAX).unwrap().as_ref(), listed.iter().min());
                for k in 1..=listed[0].len() {
                    assert_eq!(
                        routes.steps_at(&k.into()).unwrap(),
                        listed.iter().map(|route| route[k - 1]).collect()
                    );
                }
                for disc in Disc::up_to(discs) {
                    let counts = listed
                        .iter()
                        .map(|route| route.iter().filter(|step| step.disc == disc).count().into());
                    let counts: BTreeSet<Count> = counts.collect();
                    assert_eq!(
                        routes.moves_of(disc).ok().as_ref(),
                        counts.first().filter(|_| counts.len() == 1)
                    );
                }
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn level_search_agrees_with_theory_on_large_puzzles(
        rules in prop::sample::select(&Rules::ALL[..]),
        pegs in prop::collection::vec((0..3usize, 0..3usize), 16..=100),
        places in prop::array::uniform4(any::<u64>()),
    ) {
        let start = pegs.iter().map(|pair| Peg::from_index(pair.0)).collect();
        let goal = pegs.iter().map(|pair| Peg::from_index(pair.1)).collect();
        let journey = Journey { variant: Variant { pegs: 3, rules }, start, goal };
        let levels = Levels::new(&journey);
        let places = places.into_iter().chain([0, u64::MAX]);
        let moves = places.map(|place| levels.length() * place / u64::MAX);
        assert_same(&journey, &*Textbook.routes(&journey).unwrap(), &levels, moves);
    }
}
