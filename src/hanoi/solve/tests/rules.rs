//! Each statement of the rules against the others, and against a table.

use super::*;
use crate::hanoi::Move;
use crate::hanoi::solve::search::{Direction, Exhaustive, Search, plain};
use crate::hanoi::solve::theory::recursion::goes_straight;

/// Every move that a lone disc may make.
const WAYS: [(usize, Rules, &str); 12] = [
    (3, Rules::Classic, "AB AC BA BC CA CB"),
    (3, Rules::Adjacent, "AB BA BC CB"),
    (3, Rules::Cyclic, "AB BC CA"),
    (4, Rules::Classic, "AB AC AD BA BC BD CA CB CD DA DB DC"),
    (4, Rules::Adjacent, "AB BA BC CB CD DC"),
    (4, Rules::Cyclic, "AB BC CD DA"),
    (5, Rules::Classic, "AB AC AD AE BA BC BD BE CA CB CD CE DA DB DC DE EA EB EC ED"),
    (5, Rules::Adjacent, "AB BA BC CB CD DC DE ED"),
    (5, Rules::Cyclic, "AB BC CD DE EA"),
    (
        6,
        Rules::Classic,
        "AB AC AD AE AF BA BC BD BE BF CA CB CD CE CF DA DB DC DE DF EA EB EC ED EF FA FB FC FD FE",
    ),
    (6, Rules::Adjacent, "AB BA BC CB CD DC DE ED EF FE"),
    (6, Rules::Cyclic, "AB BC CD DE EF FA"),
];

#[test]
fn every_statement_of_the_rules_gives_the_table() {
    assert!(variants().eq(WAYS.map(|(pegs, rules, _)| Variant { pegs, rules })));
    let solver = solver();
    for (pegs, rules, table) in WAYS {
        let variant = Variant { pegs, rules };
        let check = |statement: &str, allows: &dyn Fn(Move) -> bool| {
            let ways = variant.all_moves().filter(|&way| allows(way));
            let ways = Vec::from_iter(ways.map(|way| format!("{}{}", way.from, way.to)));
            assert_eq!(ways.join(" "), table, "{statement} on {variant:?}");
        };
        let lone = |peg| Position::tower(1, peg);
        let one_apart = |origin, direction, far_end| {
            solver.distances(variant, &lone(origin), direction).unwrap().of(&lone(far_end)) == 1
        };
        check("joins", &|way| variant.joins(way));
        check("the referee", &|way| variant.judge(&lone(way.from), way).is_ok());
        check("the move generator", &|way| Exhaustive.allows(variant, &lone(way.from), way));
        check("the search from the start", &|way| one_apart(way.from, Direction::Forwards, way.to));
        check("the search from the goal", &|way| one_apart(way.to, Direction::Backwards, way.from));
        check("the plain search", &|way| {
            plain::distances(variant, &lone(way.from))[&lone(way.to)] == 1
        });
        if pegs == 3 {
            check("the theory", &|way| goes_straight(rules, way));
            check("the level search", &|way| {
                Exhaustive.routes_by_level(&Journey::of_tower(variant, 1, way)).length()
                    == 1u8.into()
            });
        }
    }
}

#[test]
fn the_referee_the_move_generator_and_the_plain_search_allow_the_same_moves() {
    for variant in variants() {
        for position in all_positions(variant, if variant.pegs == 3 { 5 } else { 3 }) {
            let mut steps = plain::steps(variant, &position);
            steps.sort();
            assert_eq!(variant.options(&position), steps, "{variant:?} at {position}");
            let generated =
                variant.all_moves().filter(|&way| Exhaustive.allows(variant, &position, way));
            assert!(
                generated.eq(steps.iter().map(|(step, _)| step.as_move())),
                "{variant:?} at {position}"
            );
        }
    }
}

#[test]
fn the_referee_allows_no_move_to_a_peg_that_is_not_there() {
    for variant in variants() {
        let way = Move { from: variant.last_peg(), to: Peg::from_index(variant.pegs) };
        assert!(variant.judge(&Position::tower(1, way.from), way).is_err(), "{variant:?}");
    }
}
