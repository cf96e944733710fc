//! Routes, positions, formulas and calls as pupils write them.

use super::{Class, check, check_under};
use crate::question::Typed;

#[test]
fn a_route_is_replayed_as_far_as_its_first_fault() {
    check(
        "list-moves, discs: 2",
        &[
            ("right", "ab ac bc¦ABACBC¦A→B, A→C, B→C¦a-b a-c b-c¦A to B then A to C and B to C."),
            ("right", "1. A>B 2. A>C 3. B>C¦A B, A C, B C¦(A, B), (A, C), (B, C)¦AB -> AC -> BC"),
            (
                "right",
                "Move disc 1 from peg A to peg B\nMove disc 2 from A to C\nMove disc 1 from B to C",
            ),
            ("right", "1 ab, 2 ac, 1 bc¦1: ab 2: ac 3: bc¦ab (disc 1), ac (disc 2), bc (disc 1)"),
            ("right", "3 moves: ab ac bc¦ab ac bc, 3 moves¦smallest A to B, disc 2 A to C, BC"),
            ("unread", "disc 2 ab, disc 1 ac, disc 2 bc¦disc 1 ab, disc 2 ac, disc 3 bc"),
            (
                "unread",
                "2 ab, 1 ac, 2 bc¦ab (disc 1), ac (disc 1), bc (disc 1)¦ab, smallest ac, bc",
            ),
            ("wrong larger-on-smaller@2", "disc 1 ab, disc 2 ab, disc 1 bc"),
            ("partly 2 not-closer@1", "ac cb ac bc"),
            ("partly 1 not-closer@4", "ab ac bc ca"),
            ("partly 1 unfinished@2", "ab ac"),
            ("wrong larger-on-smaller@2", "ab ab bc"),
            ("wrong not-closer@1", "ac ac"),
            ("wrong move-backwards@1", "ba ca cb"),
            ("wrong empty-peg@1", "bc"),
            ("unread", "ab ac b¦ab ad db¦1B 2C 1C¦A→B→C→A¦B←A¦to B from A¦3 moves¦aa¦ab ... bc"),
        ],
    );
    check(
        "list-moves, discs: 2, pegs: 4",
        &[("right", "ab ad bd¦ac ad cd"), ("partly 2 not-closer@2", "ab bc ad cd")],
    );
    check("list-moves, discs: 1, rules: adjacent", &[("wrong forbidden-way@1", "ac")]);
    check(
        "next-move, discs: 3, pegs: 4",
        &[
            ("right", "ab¦A → C¦a, b¦disc 1 from A to B¦AB or AC"),
            ("wrong straight-for-goal", "AD"),
            ("wrong", "AB or AD"),
            ("right", "disc 1 AB or disc 1 AC"),
            ("unread", "disc 3 from A to B"),
        ],
    );

    let class = Class::of("peg_names: [Left, Mid, Right]\npuzzles: [{kind: list-moves, discs: 2}]");
    for (typed, words) in [
        ("lm lm", "Move 2, Left → Mid, puts disc 2 on disc 1."),
        ("lr", "Move 1, Left → Right, is the first that brings the goal no closer."),
        ("lm rm", "Move 2, Right → Mid, starts from an empty peg."),
        ("lm lr", "The list stops after move 2, before the goal."),
    ] {
        let fault = class.mark(class.questions().next().unwrap(), Typed::Cell(typed)).fault;
        assert_eq!(fault.unwrap().describe(&class.set.phrasebook).unwrap().plain(), words);
    }
}

#[test]
fn pegs_go_by_their_names_and_by_their_letters_unless_those_would_mislead() {
    let route = |names: &str, cases| {
        check_under(&format!("peg_names: [{names}]"), "list-moves, discs: 2", cases)
    };
    route(
        "1, 2, 3",
        &[(
            "right",
            "12 13 23¦1>2, 1>3, 2>3¦1. 1-2 2. 1-3 3. 2-3¦disc 1 from 1 to 2, 13, 23¦ab ac bc",
        )],
    );
    route(
        "Far left, Middle, Right",
        &[("right", "far left to middle, Far left → Right, middle-right¦fm fr mr¦ab ac bc")],
    );
    route("C, B, A", &[("right", "cb ca ba"), ("wrong move-backwards@1", "bc")]);
    route(
        "Start, Spare, End",
        &[("right", "start spare, start end, spare end"), ("unread", "ss se se")],
    );
    route("Blue, Amber, Red", &[("right", "ba br ar"), ("unread", "ab ac bc")]);
    check_under(
        "peg_names: [1, 2, 3]",
        "position-after, discs: 3, move: 3",
        &[
            (
                "right",
                "1: 3; 2: 2, 1¦peg 1 has 3, peg 2 has 2 and 1¦3 on peg 1, 2 and 1 on peg 2¦3 | 2 1 | -",
            ),
            ("unread", "2 2 1"),
        ],
    );
    route("1, 2, 3", &[("unread", "disc 2 from 1 to 2, 13, 23")]);
}

#[test]
fn a_peg_is_told_from_an_options_letter() {
    check(
        "position-after, discs: 3, move: 4, choices: 4",
        &[
            ("right", "A: -; B: 2, 1; C: 3¦A: empty; B: 2, 1; C: 3¦A is empty, B has 2 1, C has 3"),
            (
                "right",
                "A: ; B: 21; C: 3¦A 0 B 21 C 3¦A: [], B: [2, 1], C: [3]¦B: 2, 1; C: 3¦b 21 c 3",
            ),
            ("right", "b b c¦2 and 1 (B), 3 (C)"),
        ],
    );
    check("next-move, discs: 3, choices: 3", &[("right", "a c¦(a, c)"), ("unread", "a, c")]);
}

#[test]
fn a_position_a_formula_and_calls_earn_the_marks_that_the_scheme_gives_them() {
    check(
        "position-after, discs: 3, move: 3",
        &[
            (
                "right",
                "A: 3; B: 2, 1¦A3 B21¦a = 3, b = 1 2, c = empty¦{A: [3], B: [2, 1]}¦3 / 21 / -",
            ),
            (
                "right",
                "discs 1 and 2 on peg B; disc 3 on peg A¦1-2 on B, 3 on A¦B, B, A¦bba¦1B 2B 3A",
            ),
            ("partly 1 one-move-early", "A: 3; B: 2; C: 1"),
            ("partly 1", "B: 2, 1"),
            ("wrong wrong-first-move", "A: 3; C: 2, 1"),
            ("wrong", "all on C"),
            ("unread", "A: 3; B: 3¦A: 4¦A B¦3 2 1¦see drawing¦A B B"),
            ("unread", "C is empty, 3 on A, 1 and 2 on B¦nothing on C, 3 on A, 2 and 1 on B"),
            ("unread", "A3, 1 and 2 on B¦A3, 21B¦3 on A, B has 1 and 2, C is empty"),
            ("right", "A3 B21 C¦3 on A, 2 and 1 on B, none on C¦on A 3 on B 2 1"),
            ("wrong wrong-first-move", "3 on A, none on B, 2 and 1 on C"),
        ],
    );
    check("position-after, discs: 3, move: 1", &[("wrong one-move-early", "A")]);
    check(
        "position-after, discs: 4, move: 7",
        &[("partly 1 larger-on-smaller", "A: 4; B: 2, 3, 1")],
    );
    check(
        "find-formula",
        &[
            ("right", "2^n - 1¦2ⁿ−1¦M = 2 × 2^(N-1) - 1¦2^n - 1 moves.¦(4^n - 1)/(2^n + 1)"),
            ("partly 1 forgot-minus-one", "2^n¦2*2^(n-1)"),
            ("wrong fits-three-towers", "n(n - 1) + 1"),
            ("wrong", "63¦3^n"),
            ("unread", "2^x - 1¦double it and add one¦9^9^9^n¦T(n) = 2T(n-1) + 1"),
        ],
    );
    check("find-formula, scheme: All or nothing.", &[("wrong forgot-minus-one", "2^n")]);
    check(
        "call-stack, discs: 3, move: 3",
        &[
            ("right", "3AC 2AB 1CB¦1. hanoi(3, A, C, B) 2. hanoi(2, A, B, C) 3. hanoi(1, C, B, A)"),
            ("partly 1 unswapped-pegs", "3AC 2AC 1AC"),
            ("partly 1 innermost-only", "1:C>B"),
            ("right", "1CB 2AB 3AC"),
            ("partly 2", "3AC 2BC 1CB¦1CB 2BC 3AC"),
            ("unread", "A>C"),
        ],
    );
    check(
        "call-tree, discs: 3",
        &[
            ("right", "3AC 2AB 1AC 1CB 2BC 1BA 1AC¦2AB 1AC 1CB 2BC 1BA 1AC"),
            ("partly 1", "2AB 2BC¦2AC 1AB 1BC 2CB"),
            ("right", "3AC 2AB 2BC 1AC 1CB 1BA 1AC¦2AB 2BC 1AC 1CB 1BA 1AC"),
            ("partly 2", "2AB 1AC 1CB 2BC 1AB 1BC¦2AB 2BC 1AC 1CB 1AB 1BC"),
            ("wrong", "2AC 1AC 1AC 2AC 1AC 1AC"),
        ],
    );
}
