//! Which way a page is read.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Direction {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// Whether the page is a mirror image of an English one.
    pub(crate) fn is_mirrored(self) -> bool {
        self == Self::RightToLeft
    }

    /// As HTML's `dir` has it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::LeftToRight => "ltr",
            Self::RightToLeft => "rtl",
        }
    }
}
