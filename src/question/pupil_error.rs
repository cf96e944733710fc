//! The errors behind the wrong options of a multiple-choice question.

use std::fmt;

use serde::Serialize;

use super::Answer;

/// An error, and the answer that it leads to.
pub(crate) type WrongAnswer = (PupilError, Answer);

/// An error that pupils make. It prints as the name of the part of `errors.md` that describes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum PupilError {
    // In counting the fewest moves.
    Power,
    DoubleOnly,
    ClassicCount,
    OneDiscFewer,
    OneDiscMore,
    PowerPlusOne,
    Linear,
    Square,
    WholeTower,
    OneMoveEach,
    CountedStart,
    MissedAMove,
    Detour,
    AddOne,

    // In finding the disc that makes a move.
    MoveBefore,
    MoveAfter,
    MoveAsDisc,
    FromLargest,
    InTurn,
    DiscTooSmall,
    DiscTooLarge,
    LargestDisc,
    SmallestDisc,

    // In counting one disc's moves.
    AllMoves,
    DoubledCount,
    HalvedCount,
    NeedlessMinusOne,
    OnceADisc,
    OneTooMany,

    // In working out a time.
    DecimalMinutes,
    HundredSeconds,
    IgnoredPace,
    InvertedPace,

    // In matching positions with move numbers.
    OneMoveEarly,
    OneMoveLate,
    TwoMovesEarly,
    TwoMovesLate,
    WrongFirstMove,
    OffTheRoute,
    OffTheRouteMiscounted,
    CountedBack,
    NotFound,

    // In choosing or judging a move.
    StraightForGoal,
    NotCloser,
    LargerOnSmaller,
    ForbiddenWay,
    MoveBackwards,
    MissedRule,
    InventedRule,

    // In finding the largest tower.
    FirstTooTall,
    StoppedShort,
}

impl fmt::Display for PupilError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
