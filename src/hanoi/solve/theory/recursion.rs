//! Three pegs, any rules, any start and goal.
//!
//! Discs larger than the largest misplaced one never move. That disc goes to its peg, and before
//! each of its moves the smaller discs gather on the third peg. Only under classic rules has it a
//! choice, straight there or by way of the third peg, and only between two scattered positions can
//! the detour pay.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use num_traits::Zero;

use crate::hanoi::solve::witness::Witness;
use crate::hanoi::{Count, Disc, Journey, MAX_DISCS, Move, Peg, Position, Rules, Step, Variant};

/// Part of a route.
#[derive(Clone, Copy)]
enum Leg {
    Step(Step),
    /// The smallest `discs` discs, stacked, go the shortest way to another peg.
    Tower {
        discs: usize,
        way: Move,
    },
}

/// The moves that each tower takes, under each of the rules.
static TOWERS: LazyLock<BTreeMap<(Rules, usize, Move), Count>> = LazyLock::new(|| {
    let mut towers = BTreeMap::<_, Count>::new();
    for rules in Rules::ALL {
        for discs in 1..=MAX_DISCS + 1 {
            for way in Variant::CLASSIC.all_moves() {
                let length = |leg| match leg {
                    Leg::Step(_) => Count::from(1u8),
                    Leg::Tower { discs, way } => towers[&(rules, discs, way)].clone(),
                };
                let total = unfold(rules, discs, way).into_iter().map(length).sum();
                towers.insert((rules, discs, way), total);
            }
        }
    }
    towers
});

/// The theory's own statement of the rules: whether a disc can go this way in one move.
pub(in crate::hanoi::solve) fn goes_straight(rules: Rules, Move { from, to }: Move) -> bool {
    match rules {
        Rules::Classic => true,
        Rules::Adjacent => from.third(to) != Peg::B,
        Rules::Cyclic => {
            matches!((from, to), (Peg::A, Peg::B) | (Peg::B, Peg::C) | (Peg::C, Peg::A))
        }
    }
}

/// The largest disc's own moves: straight there if the rules allow, and else by the third peg.
fn hops(rules: Rules, way: Move) -> Vec<Move> {
    if goes_straight(rules, way) { vec![way] } else { detour(way) }
}

fn detour(way: Move) -> Vec<Move> {
    let via = way.from.third(way.to);
    vec![Move { to: via, ..way }, Move { from: via, ..way }]
}

/// A tower's move, as moves of its largest disc and of the tower above that.
fn unfold(rules: Rules, discs: usize, way: Move) -> Vec<Leg> {
    let (start, goal) = (Position::tower(discs, way.from), Position::tower(discs, way.to));
    around(rules, Disc::numbered(discs), &hops(rules, way), &start, &goal)
}

/// The route on which `largest` makes these hops and the smaller discs make way.
fn around(
    rules: Rules,
    largest: Disc,
    hops: &[Move],
    start: &Position,
    goal: &Position,
) -> Vec<Leg> {
    let smaller = largest.index();
    let mut legs = Vec::new();
    let mut now = start.smallest(smaller);
    for &Move { from, to } in hops {
        let aside = Position::tower(smaller, from.third(to));
        legs.extend(to_or_from_tower(rules, &now, &aside));
        legs.push(Leg::Step(Step { from, to, disc: largest }));
        now = aside;
    }
    legs.extend(to_or_from_tower(rules, &now, &goal.smallest(smaller)));
    legs
}

/// The one shortest route between two positions of which at least one is a tower.
fn to_or_from_tower(rules: Rules, start: &Position, goal: &Position) -> Vec<Leg> {
    let Some(largest) = start.largest_difference(goal) else { return Vec::new() };
    let way = Move { from: start.peg_of(largest), to: goal.peg_of(largest) };
    if start.tower_peg().is_some() && goal.tower_peg().is_some() {
        return vec![Leg::Tower { discs: start.discs(), way }];
    }
    around(rules, largest, &hops(rules, way), start, goal)
}

pub(super) struct Recursion {
    rules: Rules,
    start: Position,
    length: Count,
    /// One shortest route, or two.
    routes: Vec<Vec<Leg>>,
}

impl Recursion {
    pub(super) fn new(Journey { variant, start, goal }: &Journey) -> Self {
        let rules = variant.rules;
        let mut routes = vec![Vec::new()];
        if let Some(largest) = start.largest_difference(goal) {
            let way = Move { from: start.peg_of(largest), to: goal.peg_of(largest) };
            routes = vec![around(rules, largest, &hops(rules, way), start, goal)];
            if rules == Rules::Classic {
                routes.push(around(rules, largest, &detour(way), start, goal));
            }
        }
        let length_of =
            |route: &Vec<Leg>| route.iter().map(|&leg| leg_length(rules, leg)).sum::<Count>();
        let length = routes.iter().map(length_of).min().unwrap_or_default();
        routes.retain(|route| length_of(route) == length);
        Self { rules, start: start.clone(), length, routes }
    }

    /// The position after `k` moves of a route, and the step that comes next.
    fn follow(&self, route: &[Leg], k: &Count) -> (Position, Option<Step>) {
        let (mut position, mut left) = (self.start.clone(), k.clone());
        let mut ahead: Vec<Leg> = route.iter().rev().copied().collect();
        while let Some(leg) = ahead.pop() {
            let length = leg_length(self.rules, leg);
            match leg {
                Leg::Step(step) if left.is_zero() => return (position, Some(step)),
                Leg::Step(step) => position.place(step.disc, step.to),
                Leg::Tower { discs, way } if length > left => {
                    ahead.extend(unfold(self.rules, discs, way).into_iter().rev());
                    continue;
                }
                Leg::Tower { discs, way } => {
                    Disc::up_to(discs).for_each(|disc| position.place(disc, way.to))
                }
            }
            left -= length;
        }
        (position, None)
    }

    /// Unfolds the towers, tallest first, counting how often each one is moved.
    fn count_moves(&self, route: &[Leg], disc: Disc) -> Count {
        let mut moves = Count::zero();
        let mut towers = BTreeMap::<(usize, Move), Count>::new();
        let (mut legs, mut times) = (route.to_vec(), Count::from(1u8));
        loop {
            for leg in legs {
                match leg {
                    Leg::Step(step) if step.disc == disc => moves += &times,
                    Leg::Tower { discs, way } if discs >= disc.number() => {
                        *towers.entry((discs, way)).or_default() += &times;
                    }
                    _ => {}
                }
            }
            let Some(((discs, way), often)) = towers.pop_last() else { return moves };
            (legs, times) = (unfold(self.rules, discs, way), often);
        }
    }
}

fn leg_length(rules: Rules, leg: Leg) -> Count {
    match leg {
        Leg::Step(_) => 1u8.into(),
        Leg::Tower { discs, way } => TOWERS[&(rules, discs, way)].clone(),
    }
}

impl Witness for Recursion {
    fn length(&self) -> Count {
        self.length.clone()
    }

    fn routes(&self) -> Count {
        self.routes.len().into()
    }

    fn steps_at(&self, k: &Count) -> BTreeSet<Step> {
        self.routes.iter().filter_map(|route| self.follow(route, &(k - 1u8)).1).collect()
    }

    fn positions_after(&self, k: &Count) -> BTreeSet<Position> {
        self.routes.iter().map(|route| self.follow(route, k).0).collect()
    }

    fn moves_of(&self, disc: Disc) -> RangeInclusive<Count> {
        let mut counts: Vec<Count> =
            self.routes.iter().map(|route| self.count_moves(route, disc)).collect();
        counts.sort();
        counts[0].clone()..=counts[counts.len() - 1].clone()
    }
}
