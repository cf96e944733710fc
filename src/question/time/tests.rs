use proptest::prelude::*;

use super::*;
use crate::testing::{noise, seeded};

fn seconds(top: u128, bottom: u32) -> Seconds {
    Ratio::new(top.into(), bottom.into())
}

/// As a spec could write it.
fn said(seconds: &Seconds, unit: Option<Unit>) -> String {
    let spoken = Spoken::of(seconds, unit);
    let parts = spoken.parts.iter().map(|spoken::TimePart { amount, power, unit }| match power {
        0 => format!("{amount} {}", unit.plural()),
        _ => format!("{amount} × 10^{power} {}", unit.plural()),
    });
    let about = if spoken.about { "about " } else { "" };
    format!("{about}{}", Vec::from_iter(parts).join(" "))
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

#[test]
fn a_decimal_keeps_its_places_until_it_is_shortened() {
    for (top, bottom, places, written, shortest) in [
        (1, 20, 3, "0.050", "0.05"),
        (1999, 20, 1, "100.0", "100"),
        (1, 3000, 2, "0.00", "0"),
        (5, 2, 0, "3", "3"),
    ] {
        let decimal = Decimal::rounded(&seconds(top, bottom), places);
        assert_eq!([decimal.to_string(), decimal.shortest().to_string()], [written, shortest]);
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

    #[test]
    fn the_keys_time_is_a_rounding_of_just_the_times_that_it_would_match_as_expect(
        top in any::<u64>(),
        shift in 0..64u32,
        bottom in 1..50u32,
        power in prop_oneof![4 => Just(0), 1 => -100..100i32],
        unit in prop::option::of(prop::sample::select(&Unit::ALL[..])),
        quarters in 0..9u32,
    ) {
        let exact = seconds((top >> shift).into(), bottom) * ten_to(1).pow(power);
        let (spoken, words) = (Spoken::of(&exact, unit), said(&exact, unit));
        let (typed, last) = (TypedTime::parse(&words, None), spoken.parts.last().unwrap());
        // From one last digit below the time as said to one above, so both edges are met.
        let digit = last.amount.precision() * last.size();
        let middle = typed.as_ref().map_or(exact.clone(), TypedTime::seconds).max(digit.clone());
        for other in [exact, middle + &digit * seconds(quarters.into(), 4) - digit] {
            let matches = typed.as_ref().is_ok_and(|typed| typed.matches(&other));
            prop_assert_eq!(spoken.is_rounding_of(&other), matches, "{} and {}", words, other);
        }
    }
}
