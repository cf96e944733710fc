//! The ways in which pupils get the fewest moves wrong.

use super::method::with_discs;
use super::{Answer, PupilError, WrongAnswer};
use crate::diagnostic::Outcome;
use crate::hanoi::solve::Inquiry;
use crate::hanoi::{Count, Journey, MAX_DISCS, Move, Peg, Variant};

/// Where two errors give one number, the earlier is the likelier.
pub(crate) fn counts(journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<(PupilError, Count)>> {
    let (discs, length) = (journey.discs(), inquiry.length_of_part(journey)?);
    let power = Count::from(2u8).pow(discs as u32);
    let mut counts = Vec::new();
    if journey.tower_move().is_some() {
        let fewer = if discs == 1 {
            Count::ZERO
        } else {
            inquiry.length_of_part(&with_discs(journey, discs - 1))?
        };
        if journey.variant == Variant::CLASSIC {
            counts.extend([(PupilError::Power, power), (PupilError::DoubleOnly, &fewer * 2u8)]);
        } else {
            counts.push((PupilError::ClassicCount, power - 1u8));
        }
        if journey.variant.pegs == 3 && discs <= MAX_DISCS {
            counts.push((
                PupilError::OneDiscMore,
                inquiry.length_of_part(&with_discs(journey, discs + 1))?,
            ));
        }
        counts.extend([
            (PupilError::OneDiscFewer, fewer),
            (PupilError::Linear, (2 * discs - 1).into()),
            (PupilError::Square, (discs * discs - 1).into()),
        ]);
        counts.extend(
            (journey.variant == Variant::CLASSIC)
                .then(|| (PupilError::PowerPlusOne, &length + 2u8)),
        );
    } else {
        let tower = Journey::of_tower(
            journey.variant,
            discs,
            Move { from: Peg::A, to: journey.variant.last_peg() },
        );
        let misplaced = journey
            .start
            .pegs()
            .iter()
            .zip(journey.goal.pegs())
            .filter(|(from, to)| from != to)
            .count();
        counts.extend([
            (PupilError::WholeTower, inquiry.length_of_part(&tower)?),
            (PupilError::OneMoveEach, misplaced.into()),
        ]);
    }
    counts.extend([
        (PupilError::CountedStart, &length + 1u8),
        (PupilError::MissedAMove, &length - 1u8),
        (PupilError::Detour, length + 2u8),
    ]);
    counts.retain(|(_, count)| *count > Count::ZERO);
    Ok(counts)
}

pub(crate) fn wrong_answers(journey: &Journey, inquiry: &Inquiry) -> Outcome<Vec<WrongAnswer>> {
    Ok(counts(journey, inquiry)?
        .into_iter()
        .map(|(error, count)| (error, Answer::Number(count)))
        .collect())
}
