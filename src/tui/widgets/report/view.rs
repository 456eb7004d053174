//! Which part of a report, or of a comparison, gets the room.

/// Where there is room enough, the overview holds the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Overview,
    Verdict,
    /// A die's plots, or the faces of several dice.
    Charts,
}

impl View {
    pub fn next(self) -> Self {
        match self {
            Self::Overview => Self::Verdict,
            Self::Verdict => Self::Charts,
            Self::Charts => Self::Overview,
        }
    }
}
