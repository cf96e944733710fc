//! Which disc makes a given move.

use std::collections::BTreeSet;

use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::input::read::Each;
use crate::question::moment::{self, MoveKey};
use crate::question::prelude::*;

const MOVE: Key<Each<MoveKey>> = Key::new(
    "move",
    "[8, 12]",
    "The move to ask about, counted from 1: a number, a range, random, or a list of these.",
)
.common("Which move");

pub(super) static KIND: Kind = Kind {
    name: "disc-on-move",
    label: "Which disc moves?",
    about: "Which disc moves on a given move.",
    sample: "discs: 4, move: 6",
    keys: &[&MOVE],
    discs: Discs::Needed,
    read: |fields| Some(Arc::new(Keys(fields.require(&MOVE)?))),
};

struct Keys(At<Each<MoveKey>>);

impl Recipe for Keys {
    fn identity(&self) -> String {
        format!("move={}", Vec::from_iter(self.0.0.iter().map(moment::describe)).join(","))
    }

    fn is_random(&self) -> bool {
        self.0.0.iter().any(moment::is_random)
    }

    fn draw(
        &self,
        journey: &Journey,
        chance: &mut dyn Choose,
        inquiry: &Inquiry,
    ) -> Outcome<Box<dyn Puzzle>> {
        let (length, place) = (inquiry.length_to_draw_by(journey)?, &self.0.place);
        let mut moves = Vec::new();
        for key in &self.0.0 {
            let k = moment::draw(key, 1, &length, chance).map_err(|problem| problem.at(place))?;
            if moves.contains(&k) {
                return Err(Problem::new(format!("move {k} is asked about twice"))
                    .hint(format!("ask about different moves, from 1 to {length}"))
                    .at(place));
            }
            moves.push(k);
        }
        Ok(Box::new(DiscOnMove(moves)))
    }
}

struct DiscOnMove(Vec<Count>);

/// `k`, and what is left each time that it is divided by `ratio`, for as long as that goes exactly.
fn divisions(k: &Count, ratio: u8) -> Vec<Json> {
    let divided = |number: &Count| number.is_multiple_of(&ratio.into()).then(|| number / ratio);
    std::iter::successors(Some(k.clone()), divided).map(|number| json_number(&number)).collect()
}

impl Puzzle for DiscOnMove {
    fn given(&self) -> Json {
        match &self.0[..] {
            [k] => json!({ "move": json_number(k) }),
            several => json!({ "move": Vec::from_iter(several.iter().map(json_number)) }),
        }
    }

    fn repeat_key(&self) -> Json {
        json!(BTreeSet::from_iter(self.0.iter().map(Count::to_string)))
    }

    fn ask(&self, _: &Journey, _: &Inquiry) -> Outcome<Ask> {
        let moves = Vec::from_iter(self.0.iter().map(json_number));
        let facts = json!({ "moves": moves });
        Ok(Ask {
            facts,
            ..Ask::new(Response::Blanks { labels: moves, wide: false }, self.0.len(), 3)
        })
    }

    fn solve(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Solution> {
        let routes = inquiry.routes(journey)?;
        let discs =
            self.0.iter().map(|k| routes.disc_at(k).map(Value::disc)).collect::<Outcome<_>>()?;
        Ok(Solution::new(discs, Some(routes.count().clone()), vec![Claim::rhythm(journey)]))
    }

    fn explain(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Working> {
        let ratio = method::ratio(journey);
        let exhibit = if ratio.is_some() { None } else { method::route(journey, inquiry)? };
        let mut reasons = Vec::new();
        for k in &self.0 {
            let narrows = ratio.is_none() && journey.variant.pegs == 3;
            let mut rows = if narrows { stages::narrow(journey, k, inquiry)? } else { Vec::new() };
            rows.truncate(
                rows.iter().position(|row| row.moves_on.contains(k)).map_or(0, |found| found + 1),
            );
            let narrowing = Vec::from_iter(rows.iter().map(stages::Narrowing::facts));
            reasons.push(json!({
                "move": json_number(k),
                "divisions": ratio.map(|ratio| divisions(k, ratio)),
                "narrowing": narrowing,
            }));
        }
        Ok(Working { facts: json!({ "ratio": ratio, "reasons": reasons }), exhibit })
    }

    fn missteps(&self, journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<Misstep>> {
        let (routes, k, discs) = (inquiry.routes(journey)?, &self.0[0], journey.discs());
        let disc = routes.disc_at(k)?.number();
        let mut wrong = Vec::new();
        if *k > 1u8.into() {
            wrong.extend(
                routes.steps_at(&(k - 1u8))?.iter().map(|step| ("move-before", step.disc.number())),
            );
        }
        if k < routes.length() {
            wrong.extend(
                routes.steps_at(&(k + 1u8))?.iter().map(|step| ("move-after", step.disc.number())),
            );
        }
        wrong.extend(k.to_usize().map(|k| ("move-as-disc", k)));
        wrong.extend([
            ("from-largest", discs + 1 - disc),
            ("in-turn", ((k - 1u8) % discs).to_usize().unwrap_or_default() + 1),
        ]);
        wrong.extend([
            ("disc-too-small", disc - 1),
            ("disc-too-large", disc + 1),
            ("largest-disc", discs),
            ("smallest-disc", 1),
        ]);
        wrong.retain(|(_, disc)| (1..=discs).contains(disc));
        Ok(wrong.into_iter().map(|(error, disc)| (error, Value::number(disc))).collect())
    }
}
