//! What marking says of an error.

use crate::diagnostic::Outcome;
use crate::document::Text;
use crate::locale::{Facts, Phrasebook};
use crate::question::PupilError;

impl PupilError {
    /// "Forgot to subtract 1".
    pub(crate) fn name(self, phrasebook: &Phrasebook) -> Outcome<Text> {
        phrasebook.with(Facts::default()).text(&format!("advice.md#{self}-name"))
    }

    /// To the pupil who made it. After a route's fault, it does not say again what went wrong.
    pub(crate) fn advice(self, phrasebook: &Phrasebook, after_fault: bool) -> Outcome<Text> {
        phrasebook.with(Facts::one("after_fault", after_fault)).text(&format!("advice.md#{self}"))
    }

    /// To the teacher. Kindred errors have the same words.
    pub(crate) fn reteach(self, phrasebook: &Phrasebook) -> Outcome<Text> {
        phrasebook.with(Facts::default()).text(&format!("reteach.md#{}", self.topic()))
    }

    fn topic(self) -> &'static str {
        use PupilError::*;
        match self {
            Power | PowerPlusOne | ForgotMinusOne | MinusOneInPower => "minus-one",
            DoubleOnly | AddOne | OneMoveEach => "three-steps",
            Linear | Square | EqualSteps | FitsThreeTowers => "growth",
            RuleForFormula => "term-to-term",
            OneDiscFewer | OneDiscMore => "which-tower",
            ClassicCount | EndToEnd | LargestOnce | ForbiddenWay => "variants",
            WholeTower => "scattered",
            CountedStart | MissedAMove | OneTooMany | OneMoveEarly | OneMoveLate
            | TwoMovesEarly | TwoMovesLate | CountedBack => "tally",
            Detour | WrongFirstMove | StraightForGoal | NotCloser | NotFound => "planning",
            MoveBefore | MoveAfter | MoveAsDisc | InTurn | LargestDisc | SmallestDisc => "rhythm",
            FromLargest | DiscTooSmall | DiscTooLarge => "disc-numbers",
            AllMoves | DoubledCount | HalvedCount | NeedlessMinusOne | OnceADisc => "each-disc",
            DecimalMinutes | HundredSeconds => "sixty",
            IgnoredPace | InvertedPace => "pace",
            RoundedTooFar => "rounding",
            OffTheRoute | OffTheRouteMiscounted => "on-route",
            LargerOnSmaller | MissedRule | InventedRule => "rules",
            MoveBackwards | EmptyPeg | Unfinished => "recording",
            FirstTooTall | StoppedShort => "limit",
            SwappedPower => "powers",
            AddedChoices | AnyOrder | DiscsAlike | OtherPegsOnly | LeftOutStart => "positions",
            OnlyOneRoute | MovesForRoutes | LongerRoute | RouteAFirstMove | RouteAPeg => "routes",
            HalfwayPositions | FirstHalvesOnly | AddedHalves => "halfway",
            ParkedAllButOne | ParkedHalf | CountedTheRest | ParkedTooFew | ParkedTooMany
            | ParkedOne => "splits",
            MovesForCalls | PastTheBaseCase => "base-case",
            ForgotFirstCall | FirstCallTwice | BaseCasesOnly | DepthForCalls | TwoCallsALevel => {
                "call-tree"
            }
            UnswappedPegs => "arguments",
            InnermostOnly | StackBefore | StackAfter | MoverReturned | FirstCallReturned => "stack",
        }
    }
}
