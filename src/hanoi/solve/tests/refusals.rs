//! Questions with no one answer, and searches that are too large.

use super::*;
use crate::diagnostic::Problem;
use crate::hanoi::{Count, Disc, Move, Rules, Step};

const FOUR_PEGS: Variant = Variant { pegs: 4, rules: Rules::Classic };

/// The two routes that a refusal shows, after checking that each is a shortest one.
fn shown(journey: &Journey, refusal: &Problem) -> Vec<Vec<Step>> {
    let read = |word: &str| Move { from: position(word).pegs()[0], to: position(word).pegs()[1] };
    let lines = refusal.hint.as_ref().unwrap().lines().skip(2);
    let played = lines.map(|line| {
        journey.variant.replay(&journey.start, line.split_whitespace().map(read)).unwrap()
    });
    let (shown, ends): (Vec<Vec<Step>>, Vec<Position>) = played.unzip();
    assert_eq!(ends, [journey.goal.clone(), journey.goal.clone()]);
    assert!(shown.iter().all(|route| *routes(&solver(), journey).length() == route.len().into()));
    shown
}

#[test]
fn two_routes_that_differ_on_a_move_are_both_shown() {
    for (journey, k, discs) in [
        (journey(Variant::CLASSIC, "AB", "BA"), 1, [1, 2]),
        (journey(FOUR_PEGS, "AAAA", "DDDD"), 3, [1, 3]),
    ] {
        let refusal = routes(&solver(), &journey).disc_at(&k.into()).unwrap_err();
        assert!(!refusal.is_disagreement());
        let movers: Vec<usize> = shown(&journey, &refusal)
            .iter()
            .map(|route: &Vec<Step>| route[k - 1usize].disc.number())
            .collect();
        assert_eq!(movers, discs);
    }
}

#[test]
fn two_routes_that_differ_on_a_count_are_both_shown() {
    for (journey, counts) in [
        (journey(Variant::CLASSIC, "AB", "BA"), [1, 2]),
        (journey(FOUR_PEGS, "AAAA", "DDDD"), [2, 4]),
    ] {
        let refusal = routes(&solver(), &journey).moves_of(Disc::SMALLEST).unwrap_err();
        let count =
            |route: &Vec<Step>| route.iter().filter(|step| step.disc == Disc::SMALLEST).count();
        let mut found: Vec<usize> = shown(&journey, &refusal).iter().map(count).collect();
        found.sort_unstable();
        assert_eq!(found, counts);
    }
}

#[test]
fn two_routes_that_differ_on_a_position_are_both_shown() {
    let journey = journey(FOUR_PEGS, "AAA", "DDD");
    let refusal = routes(&solver(), &journey).position_after(&2u8.into()).unwrap_err();
    let shown = shown(&journey, &refusal);
    assert_ne!(journey.start.trail(&shown[0])[2], journey.start.trail(&shown[1])[2]);
}

#[test]
fn routes_too_long_to_list_are_shown_where_they_part() {
    let smaller = "C".repeat(62);
    let tied = journey(Variant::CLASSIC, &format!("{smaller}AB"), &format!("{smaller}BA"));
    let routes = routes(&solver(), &tied);
    assert_eq!(*routes.count(), Count::from(2u8));
    let hint = routes.moves_of(Disc::numbered(64)).unwrap_err().hint.unwrap();
    let lines: Vec<&str> = hint.lines().skip(2).collect();
    assert!(lines.len() == 2 && lines[0] != lines[1] && lines[0].ends_with('…'), "{hint}");
}

#[test]
fn a_puzzle_with_no_theory_and_no_search_says_what_would_fit() {
    let journey =
        journey(Variant { pegs: 4, rules: Rules::Cyclic }, &"A".repeat(13), &"D".repeat(13));
    let refusal = solver().verify(|inquiry| inquiry.length(&journey)).unwrap_err();
    assert!(refusal.hint.unwrap().contains("up to 12 discs on 4 pegs"));
}

#[test]
fn a_search_too_large_for_memory_is_turned_down() {
    let solver = Solver::alone(SearchLimit(u64::MAX));
    assert!(solver.count_layers(FOUR_PEGS, 30).err().unwrap().message.contains("memory"));
    assert!(
        solver
            .distances_to(FOUR_PEGS, &Position::tower(20, Peg::A))
            .err()
            .unwrap()
            .message
            .contains("memory")
    );
}
