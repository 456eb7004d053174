//! The ways to look at a die, a set, a run or some odds.

/// A screen shows one at a time, and a picture is of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Answer,
    Details,
    OverTime,
    Table,
    Averages,
    Bars,
    Stars,
    Pairs,
    Average,
    Samples,
    Exactly,
    AtLeast,
    AtMost,
    Lines,
}

impl View {
    pub const OF_A_DIE: &[Self] = &[Self::Answer, Self::Details, Self::OverTime];
    pub const OF_A_SET: &[Self] = &[Self::Table, Self::Averages];

    pub fn name(self) -> &'static str {
        match self {
            Self::Answer => "Answer",
            Self::Details => "Details",
            Self::OverTime => "Over time",
            Self::Table => "Table",
            Self::Averages => "Averages",
            Self::Bars => "Bars",
            Self::Stars => "Stars",
            Self::Pairs => "Pairs",
            Self::Average => "Average",
            Self::Samples => "Samples",
            Self::Exactly => "Exactly",
            Self::AtLeast => "At least",
            Self::AtMost => "At most",
            Self::Lines => "Lines",
        }
    }

    /// The one after it among `views`, or else their first.
    pub fn next(self, views: &[Self]) -> Self {
        let mut later = views.iter().skip_while(|&&view| view != self);
        *later.nth(1).unwrap_or(&views[0])
    }

    /// Itself if it is among `views`, or else their first.
    pub fn among(self, views: &[Self]) -> Self {
        if views.contains(&self) {
            self
        } else {
            views[0]
        }
    }
}
