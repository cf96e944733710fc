//! The readers, on what they should accept and on seeded noise.

use proptest::prelude::*;

use super::*;
use crate::diagnostic::Source;
use crate::hanoi::{Count, Peg, Position};
use crate::input::yaml::tests::vocabulary;
use crate::input::yaml::{self, Node, Value};
use crate::testing::{noise, seeded};

fn text(text: &str) -> Node {
    Node {
        value: Value::Text(text.to_owned()),
        place: Source::new("test", text).place(0..text.len()),
    }
}

#[test]
fn commas_group_thousands_only_in_threes() {
    assert_eq!(whole("1,023 moves").unwrap(), Count::from(1023u16));
    for unsound in ["1,02", "1,0234", "0,500", "1023,000", "-1", "1.0", "1e3", ""] {
        assert!(whole(unsound).is_err(), "{unsound}");
    }
    let listed = |typed| {
        Vec::from_iter(
            Each::<Between>::read(&text(typed)).unwrap().0.iter().map(Between::to_string),
        )
    };
    assert_eq!(listed("8,12"), ["8", "12"]);
    assert_eq!(listed("1,023, 2,048 and 3..4"), ["1023", "2048", "3..4"]);
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn noise_is_refused_or_read_as_something_sound(typed in noise()) {
        let parsed = yaml::parse(&Source::new("test", typed.as_str()), &vocabulary()).map(|parsed| parsed.root);
        for node in [text(&typed)].iter().chain(&parsed) {
            for range in Each::<Between>::read(node).into_iter().flat_map(|each| each.0) {
                prop_assert!(range.low <= range.high);
                prop_assert_eq!(Between::parse(&range.to_string()).unwrap(), range);
            }
            if let Ok(moves) = Moves::read(node) {
                prop_assert_eq!(Moves::read(&text(&moves.written().join(", "))).unwrap().0, moves.0);
            }
            if let Ok(End::Position(position)) = End::read(node) {
                prop_assert!((1..=100).contains(&position.discs()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_position_reads_back_as_it_is_written(pegs in prop::collection::vec(0..6usize, 1..=100)) {
        let position: Position = pegs.into_iter().map(Peg::from_index).collect();
        let node = yaml::parse(&Source::new("test", position.to_string()), &vocabulary()).unwrap().root;
        prop_assert_eq!(End::read(&node).unwrap(), End::Position(position));
    }
}
