use proptest::prelude::*;

use super::*;
use crate::testing::{noise, seeded};

fn seconds(top: u128, bottom: u32) -> Seconds {
    Ratio::new(top.into(), bottom.into())
}

fn said(seconds: &Seconds, unit: Option<Unit>) -> String {
    Spoken::of(seconds, unit).to_string()
}

#[test]
fn times_are_said_in_everyday_units() {
    let cases = [
        (seconds(1023, 1), None, "17 minutes 3 seconds"),
        (seconds(1023, 2), None, "8 minutes 31.5 seconds"),
        (seconds(3600, 1), None, "1 hours"),
        (seconds(1, 7), None, "about 0.143 seconds"),
        (seconds(3599, 30), None, "about 2 minutes"),
        (seconds(1023, 1), Some(Unit::Minute), "17.05 minutes"),
        (seconds(1023, 1), Some(Unit::Day), "about 0.0118 days"),
        (seconds((1 << 64) - 1, 1), None, "about 584.5 × 10^9 years"),
        (seconds((1 << 100) - 1, 1), None, "about 4.02 × 10^22 years"),
    ];
    for (seconds, unit, words) in cases {
        assert_eq!(said(&seconds, unit), words);
    }
}

#[test]
fn a_typed_time_is_compared_at_its_own_precision() {
    let matches = |typed, exact: u128| {
        TypedTime::parse(typed, Some(Unit::Second)).unwrap().matches(&seconds(exact, 1))
    };
    for (typed, right) in [
        ("17 minutes", true),
        ("17.0 min", true),
        ("17.00 min", false),
        ("17 min 0 s", false),
        ("18 minutes", false),
        ("1,023", true),
        ("0 hours", false),
        ("1024", false),
    ] {
        assert_eq!(matches(typed, 1023), right, "{typed}");
    }
    for (typed, right) in
        [("585 billion years", true), ("584 billion years", false), ("584,542,046,091 years", true)]
    {
        assert_eq!(matches(typed, (1 << 64) - 1), right, "{typed}");
    }
    for unsound in ["17:63", "1:2:3:4", "17 minutes 3", "minutes", "3 fortnights", "1/0 s"] {
        assert!(TypedTime::parse(unsound, Some(Unit::Second)).is_err(), "{unsound}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn noise_is_refused_or_read_as_a_time_that_matches_itself(typed in noise()) {
        if let Ok(time) = TypedTime::parse(&typed, None) {
            prop_assert_eq!(time.matches(&time.seconds()), *time.seconds().numer() > Count::ZERO);
        }
    }

    #[test]
    fn what_the_key_says_is_accepted_as_expect(
        top in any::<u128>(),
        shift in 0..128u32,
        bottom in 1..50u32,
        unit in prop::option::of(prop::sample::select(&Unit::ALL[..])),
    ) {
        let exact = seconds((top >> shift).max(1), bottom);
        let words = said(&exact, unit);
        prop_assert!(TypedTime::parse(&words, None).unwrap().matches(&exact), "{exact} said as {words}");
    }
}
