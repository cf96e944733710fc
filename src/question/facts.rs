//! The game's data as template variables.

use serde_json::{Value as Json, json};

use crate::hanoi::{Journey, Position, Variant};

/// The keys of `second` added to those of `first`.
pub(crate) fn merged(mut first: Json, second: Json) -> Json {
    if let (Json::Object(first), Json::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

pub(crate) fn position(position: &Position) -> Json {
    let stacks =
        position.stacks().into_iter().map(|(peg, discs)| json!({ "peg": peg, "discs": discs }));
    json!({ "peg": position.tower_peg(), "stacks": Vec::from_iter(stacks) })
}

pub(crate) fn variant(variant: Variant) -> Json {
    json!({
        "pegs": variant.pegs,
        "rules": variant.rules,
        "letters": Vec::from_iter(variant.all_pegs()),
        "classic": variant == Variant::CLASSIC,
    })
}

pub(crate) fn journey(journey: &Journey) -> Json {
    let way = journey.tower_move();
    let spare = way.filter(|_| journey.variant.pegs == 3).map(|way| way.from.third(way.to));
    let ends = json!({
        "discs": journey.discs(),
        "start": position(&journey.start),
        "goal": position(&journey.goal),
        "tower": way.is_some(),
        "spare": spare,
    });
    merged(variant(journey.variant), ends)
}

/// A position as a spec writes it: a peg for a tower, and else each peg's discs from the bottom.
pub(crate) fn as_in_spec(position: &Position) -> Json {
    let stacks = || {
        position.stacks().into_iter().map(|(peg, discs)| (peg.to_string(), json!(discs))).collect()
    };
    position.tower_peg().map_or_else(|| Json::Object(stacks()), |peg| json!(peg))
}
