//! Numbers, times and options as pupils write them.

use super::{Class, check, judged};
use crate::question::Typed;

#[test]
fn a_count_may_be_in_digits_in_words_or_a_sum() {
    check(
        "minimum-moves, discs: 10",
        &[
            (
                "right",
                "1023¦1,023 moves¦1 023¦1023moves.¦ 1023.0¦'1023¦=2^10-1¦2^10 - 1¦2¹⁰ − 1 moves",
            ),
            (
                "right",
                "2 × 511 + 1 = 1,023¦1,024 - 1¦Answer: 1023¦It takes 1023 moves¦１０２３¦١٠٢٣",
            ),
            ("right", "1023 (2^10 - 1)¦T(10) = 1023"),
            (
                "right",
                "10 discs = 1023 moves¦10 discs = 1023¦1023 = 2^10 - 1¦moves = 2^n - 1 = 1023",
            ),
            ("right", "1024-1¦2 x 511 + 1 = 1023¦T(10) = 2T(9) + 1 = 1023"),
            ("unread", "1023 moves, n=10¦1023 n=10¦1023 because 2^10=1024¦1023 moves = 10 discs"),
            ("unread", "1024 = 2^10 - 1¦1024 moves = 2^10 - 1¦1000-1023¦1,000 - 1,023 moves"),
            ("wrong power", "1024¦2^10¦2^10 - 1 = 1024"),
            ("wrong one-disc-fewer", "511"),
            ("wrong", "1000¦1023.5¦-1023¦1023 or 1024¦never¦0"),
            (
                "unread",
                "- 1023¦lots¦?¦1.023¦10,23¦not 1023¦more than 1023¦1 times 023¦2^n - 1¦1023 1024",
            ),
            ("unread", "1.023E+03¦9^9^9^9¦1/0¦1023 (2^10)¦no idea¦no answer¦moves"),
            ("blank", "¦  ¦-¦—"),
        ],
    );
    check(
        "largest-tower, time: 1 hour",
        &[
            ("right", "n=11¦2047 moves = 11 discs"),
            ("unread", "11 discs = 2047 moves¦11 discs as 2^11-1=2047¦eleven discs = 2047 moves"),
        ],
    );
    check("minimum-moves, discs: 5", &[("right", "thirty-one¦Thirty one moves")]);
    check(
        "move-count, discs: 3, disc: 2",
        &[("right", "twice¦2 times¦two¦2x"), ("wrong halved-count", "once")],
    );
    check(
        "disc-on-move, discs: 4, move: 8",
        &[
            ("right", "4¦disc 4¦Disk #4¦the 4th disc¦the largest¦Move 8: disc 4¦4.0¦move 8 disc 4"),
            ("wrong move-before", "the smallest disc"),
            ("unread", "Move 7: disc 4¦4, 3¦8-4¦8/2¦4.5"),
        ],
    );
    check(
        "move-number, discs: 3, position: B",
        &[
            ("right", "never¦Never.¦no¦No, never¦it never appears¦none"),
            ("wrong off-the-route", "7¦yes, after move 7"),
            ("unread", "yes¦no idea"),
        ],
    );
    check(
        "best-split, discs: 8, pegs: 4",
        &[
            ("right", "4¦5 discs¦4 or 5¦4, 5¦4-5¦set aside five"),
            ("wrong", "4 or 6¦3 to 5"),
            ("unread", "4/5¦5-4¦4.5¦8-4¦4 discs = 33 moves"),
            ("wrong parked-all-but-one", "7"),
        ],
    );
    check("open, text: Why?", &[("by-hand", "because¦¦63")]);
}

#[test]
fn several_blanks_earn_part_marks_however_they_are_parted() {
    check(
        "disc-on-move, discs: 4, move: [8, 12]",
        &[
            ("right", "4, 3¦4,3¦4;3¦4 3¦4 and 3¦4.3¦4/3¦4-3¦[4, 3]¦4\n3¦disc 4, disc 3.¦4, 3,"),
            ("right", "Move 12: disc 3; move 8: disc 4¦move 12 = 3, move 8 = 4"),
            ("right", "1) 4 2) 3¦1)4, 2)3¦(1) 4 (2) 3¦1. disc 4\n2. disc 3¦a) 4 b) 3¦8:4 12:3"),
            ("right", "move 8 disc 4, move 12 disc 3¦Move 12 is disc 3 and move 8 is disc 4"),
            ("right", "disc 3 on move 12, disc 4 on move 8¦move 8: 4 move 12: 3¦12: 3 8: 4"),
            ("right", "move 8, disc 4, move 12, disc 3¦8th move - disc 4, 12th move - disc 3"),
            ("partly 1", "1) - 2) 3¦move 12 disc 3"),
            ("unread", "1) 4 2) 3 3) 1¦1) 4 3) 3¦move 8 disc 4, move 9 disc 3¦8:4 9:3¦1. 2. 3"),
            ("unread", "move 8 not disc 4, move 12 disc 3¦move 8 disc 4 move 12"),
            ("partly 1", "4¦4,¦, 3¦-; 3¦move 12: 3"),
            ("unread", "41¦4+3¦4 x 3¦4 or 3"),
            ("partly 1 move-before", "4, 1"),
            ("unread", "4, 3, 2¦4, what¦43¦move 8: 4; move 8: 3¦8-4, 12-3¦8-4,12-3"),
        ],
    );
    check(
        "disc-on-move, discs: 4, move: [2, 1]",
        &[("right", "a) 2 b) 1"), ("unread", "1) 1 2) 2¦1) 2 2) 1")],
    );
    check(
        "move-count, discs: 2, disc: all",
        &[(
            "right",
            "1) 2 2) 1¦disc 2 moves 1 time, disc 1 moves 2 times¦disc 1 2 moves disc 2 1 move",
        )],
    );
    check(
        "find-mistake, discs: 3, game: [A>C, A>B, B>A]",
        &[
            ("right", "1) move 3 2) 2 wasted"),
            (
                "right",
                "3, 2¦Move 3; 2 moves wasted¦2 wasted, move 3¦First mistake: move 3, Moves wasted: 2",
            ),
            ("partly 1", "3, 1"),
            ("right", "first wasted move 3, 2¦first wasted move: 3, 2¦move 3 is wasted, 2"),
            ("right", "2 wasted moves, 3rd move wasted¦3 is the first wasted, 2"),
            ("right", "3, 2 wasted after the first mistake"),
            ("unread", "wasted move 3, 2¦3 is wasted, 2"),
            ("unread", "2 moves, move 3¦2; 3rd move¦2 moves¦31"),
            ("right", "3rd move, 2 moves¦3 moves, 2 moves"),
            ("partly 2", "1, 2¦2 wasted"),
        ],
    );
    check(
        "moves-table, up_to: 6, shown: 2",
        &[
            ("right", "7, 15, 31, 63¦1, 3, 7, 15, 31, 63¦7 15 31 63¦3: 7; 4: 15; 5: 31; 6: 63"),
            ("right", "1) 7 2) 15 3) 31 4) 63¦3:7 4:15 5:31 6:63"),
            ("partly 2", "4 discs 15 moves, 3 discs 7 moves"),
            ("partly 2", "1, 3, 7, 15¦7, 15¦7,,31"),
            ("partly 2 double-only", "7, 15, 30, 61"),
            ("wrong power", "8, 16, 32, 64"),
            ("wrong linear", "5, 7, 9, 11"),
        ],
    );
    check(
        "moves-table, up_to: 11, shown: 5",
        &[
            (
                "right",
                "63,127,255,511,1023,2047¦63, 127, 255, 511, 1,023, 2,047¦63; 127; 255; 511; 1 023; 2 047",
            ),
            ("right", "63,127,255,511,1,023,2,047"),
            ("partly 1", "63,127"),
        ],
    );
    check(
        "plot-moves, up_to: 4",
        &[
            ("right", "1, 3, 7, 15¦(1, 1), (2, 3), (3, 7), (4, 15)"),
            ("partly 1 power", "1, 3, 7, 16"),
        ],
    );
    check(
        "legal-move, start: {A: [2], B: [1]}, try: [B>A, A>B, C>A]",
        &[
            (
                "right",
                "yes, no, no¦Y N N¦ynn¦TRUE; FALSE; FALSE¦✓, ✗, ✗¦allowed, not allowed, illegal",
            ),
            (
                "right",
                "yes, it is smaller; no, it is bigger; no, no disc is there¦AB: no, BA: yes, CA: no",
            ),
            ("right", "1. yes 2. no 3. no¦1) yes, it is smaller 2) N 3) N¦(a) yes (b) no (c) no"),
            ("right", "A to B no, B to A yes, C to A not allowed"),
            ("unread", "1) no 3) no¦no - no¦ab no ca no"),
            ("partly 2 missed-rule", "yes, yes, no"),
            ("partly 2 invented-rule", "no, no, no"),
            ("unread", "maybe, no, no¦no idea¦yes, no, no, no¦yes smaller no bigger no empty"),
            (
                "unread",
                "yes, ?, no¦yes, dunno, no¦yes, no, can't¦yes, no, nno¦yes, nno,¦yes, n/a, no",
            ),
        ],
    );
    check(
        "legal-move, discs: 2, try: B>A",
        &[
            ("right", "no¦No, because B is empty¦no, not allowed"),
            ("unread", "yes or no¦yes, no¦not sure¦no clue"),
            ("right", "n¦x¦N.¦no because B is empty¦no it is empty¦no - nothing there"),
            ("unread", "n/a¦no idea sorry¦no clue sorry¦no answer given¦no time¦no sé"),
            ("unread", "yes it is not allowed¦allowed? not at all¦valid - false"),
            ("wrong missed-rule", "yes, it is not on a smaller one"),
            ("unread", "ok i dont know¦y not¦no, I don't know"),
        ],
    );
}

#[test]
fn each_blank_may_have_its_own_cell() {
    let class = Class::of("puzzles: [{kind: moves-table, up_to: 5, shown: 2}]");
    assert_eq!(class.questions().next().unwrap().blanks(), 3);
    let cases: [(&[&str], _); 6] = [
        (&["7", "15 moves", "2^5 - 1"], "right"),
        (&["", "15"], "partly 1"),
        (&["7", "16", "-"], "partly 1 power"),
        (&["", "", ""], "blank"),
        (&["7", "15", "lots"], "unread"),
        (&["7", "15", "31", "63"], "unread"),
    ];
    for (cells, wanted) in cases {
        let cells = Vec::from_iter(cells.iter().map(|cell| (*cell).to_owned()));
        assert_eq!(judged(&class, Typed::Blanks(&cells)), wanted, "{cells:?}");
    }
}

#[test]
fn a_time_is_held_to_the_precision_asked_for_in_any_units() {
    check(
        "elapsed-time, discs: 10",
        &[
            (
                "right",
                "17:03¦17 min 3 s¦17m3s¦17 minutes, 3 seconds.¦17 min 3¦17'3\"¦0:17:03¦17:03:00",
            ),
            (
                "right",
                "1023¦1,023 seconds¦17.05 minutes¦0.28417 hours¦2^10 - 1 seconds¦1023 s = 17:03 min",
            ),
            ("wrong rounded-too-far", "17 minutes¦about 17.1 min¦0.28 hours"),
            ("wrong decimal-minutes", "17:05¦17 min 5 s"),
            ("wrong power", "17:04¦1024"),
            ("wrong", "1000¦17 hours 3 minutes¦17:03 hours"),
            ("unread", "17.03¦17:63¦ages¦17 3¦17:03, n=10¦17 min 3 s because 2^10=1024"),
        ],
    );
    check(
        "elapsed-time, discs: 10, unit: hours",
        &[
            ("right", "0.284¦0.2842 h¦.28417¦17:03¦1023 s¦0,284"),
            ("wrong rounded-too-far", "0.28¦0.3¦17 minutes"),
            ("wrong", "1023¦0.2843¦0.286"),
        ],
    );
    check(
        "elapsed-time, discs: 64",
        &[
            ("right", "584.5 billion years¦≈ 584.54 billion yr¦584,500,000,000 years¦584542046091"),
            ("right", "5.845 × 10^11 years¦5.845 x 10¹¹¦5.845E+11¦18446744073709551615 s"),
            ("wrong rounded-too-far", "585 billion years"),
            ("wrong", "585,000,000,000 years¦584.9 billion years¦584.5 million years"),
        ],
    );
    check(
        "elapsed-time, discs: 4, seconds_per_move: 300",
        &[("right", "1:15¦75:00¦1 h 15¦1.25 hours")],
    );
    check("elapsed-time, discs: 12, seconds_per_move: 2", &[("right", "136:30¦136:30:00")]);
    check(
        "elapsed-time, discs: 64, text: 'Roughly how long?'",
        &[("by-hand", "585 billion years¦584.5"), ("wrong", "5 years")],
    );
    check(
        "elapsed-time, discs: 64, unit: years, text: 'How many years? Answer in billions.'",
        &[("right", "584.5¦584.54¦584.5 billion"), ("by-hand", "585"), ("wrong", "584.9¦58.45")],
    );
}

#[test]
fn an_option_is_chosen_by_its_letter_or_its_words_but_not_by_both_at_odds() {
    let class = Class::of("puzzles: [{kind: minimum-moves, discs: 6, choices: 4}]");
    let drawn = class.questions().next().unwrap();
    let right = drawn.correct().unwrap();
    let wrong = drawn.choices.iter().find(|choice| choice.letter != right).unwrap().letter;
    let cases = [
        ("right", "@¦(@)¦@)¦@.¦Option @¦(@) 63¦@: 63 moves¦@ 63¦@ = 63¦m = 63¦63¦2^6 - 1"),
        ("right", "63 (@)¦63 moves [@].¦63, option @¦63(@)¦63 @"),
        ("unread", "63 (%)¦64 (e)¦63 option %¦63 %¦63, %"),
        ("wrong", "1000"),
        ("unread", "(%) 63¦(@) or (%)¦@, %¦e¦2¦% 63¦a 1000¦% = 63¦e = 63"),
        ("blank", ""),
    ];
    for (wanted, cells) in cases {
        let cells =
            cells.replace('@', &right.to_uppercase().to_string()).replace('%', &wrong.to_string());
        for cell in cells.split('¦') {
            assert_eq!(judged(&class, Typed::Cell(cell)), wanted, "{cell}");
        }
    }
    check(
        "legal-move, discs: 2, try: B>A, choices: 2",
        &[("right", "no¦N"), ("wrong missed-rule", "y")],
    );
}

#[test]
fn a_teacher_may_expect_what_would_be_doubted_from_a_pupil() {
    for (entry, expect) in [
        ("legal-move, discs: 2, try: B>A", "n, B is empty"),
        ("minimum-moves, discs: 10", "doubling 511 and adding 1 = 1023"),
        ("best-split, discs: 8, pegs: 4", "8-4"),
        ("find-mistake, discs: 3, game: [A>C, A>B, B>A]", "3, wasted move 2"),
    ] {
        let class = Class::of(&format!("puzzles: [{{kind: {entry}, expect: '{expect}'}}]"));
        assert_eq!(judged(&class, Typed::Cell(expect)), "unread", "{expect}");
    }
}

#[test]
fn an_answer_past_the_limit_is_unread() {
    let class = Class::of("puzzles: [{kind: list-moves, discs: 2}]");
    assert_eq!(judged(&class, Typed::Cell(&"ab ba ".repeat(6000))), "wrong not-closer@2");
    assert_eq!(judged(&class, Typed::Cell(&"ab ba ".repeat(7000))), "unread");
}

#[test]
fn a_sign_that_could_mean_two_things_is_unread() {
    let mistake = "find-mistake, discs: 3, game: [A>C, A>B, B>A, A>B]";
    check(mistake, &[("unread", "move 3 - 2 wasted¦3 - 2")]);
    check("disc-on-move, discs: 4, move: [8, 12]", &[("unread", "1. 4¦2. 3")]);
}

#[test]
fn a_rounding_of_the_right_time_is_blamed_on_nothing_else() {
    let minutes = "elapsed-time, discs: 10, unit: minutes";
    let class = Class::of(&format!("puzzles: [{{kind: {minutes}}}]"));
    for cell in ["17", "17.1", "about 17 minutes"] {
        let judgement = class.mark(class.questions().next().unwrap(), Typed::Cell(cell));
        assert_eq!(judgement.error, Some(crate::question::PupilError::RoundedTooFar), "{cell}");
    }
}
