//! What each operator and each suffix of a pool does to numbers. The odds and the roller share it.

use std::ops::Range;

use num_integer::{div_ceil, div_floor, mod_floor};

use crate::stats::Relation;

/// The `>=5` of `cs>=5`, or the `1` of `ro1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test {
    pub relation: Relation,
    pub number: i64,
}

impl Test {
    pub fn exactly(number: i64) -> Self {
        Self {
            relation: Relation::Exactly,
            number,
        }
    }

    #[inline]
    pub fn holds(self, value: i64) -> bool {
        self.relation.holds(value, self.number)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Below,
    AtMost,
    Exactly,
    AtLeast,
    Above,
}

impl Comparison {
    #[inline]
    pub fn holds(self, left: i64, right: i64) -> bool {
        self.against(right).holds(left)
    }

    /// What the left side must be, once the right is known.
    #[inline]
    pub fn against(self, right: i64) -> Test {
        let (relation, number) = match self {
            Self::Below => (Relation::AtMost, right - 1),
            Self::AtMost => (Relation::AtMost, right),
            Self::Exactly => (Relation::Exactly, right),
            Self::AtLeast => (Relation::AtLeast, right),
            Self::Above => (Relation::AtLeast, right + 1),
        };
        Test { relation, number }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Below => "below",
            Self::AtMost => "at most",
            Self::Exactly => "exactly",
            Self::AtLeast => "at least",
            Self::Above => "above",
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Below => "<",
            Self::AtMost => "<=",
            Self::Exactly => "=",
            Self::AtLeast => ">=",
            Self::Above => ">",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Abs,
    Not,
}

impl Unary {
    #[inline]
    pub fn apply(self, value: i64) -> i64 {
        match self {
            Self::Negate => -value,
            Self::Abs => value.abs(),
            Self::Not => (value == 0).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    DivideDown,
    DivideUp,
    /// What is left after `DivideDown`.
    Remainder,
    Min,
    Max,
    Compare(Comparison),
    And,
    Or,
}

impl Binary {
    /// The parser has refused whatever could overflow or divide by zero.
    #[inline]
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::DivideDown => div_floor(left, right),
            Self::DivideUp => div_ceil(left, right),
            Self::Remainder => mod_floor(left, right),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Compare(comparison) => comparison.holds(left, right).into(),
            Self::And => (left != 0 && right != 0).into(),
            Self::Or => (left != 0 || right != 0).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Highest,
    Lowest,
}

/// `kh3` or `dl1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Keep(End, u32),
    Drop(End, u32),
}

impl Selection {
    /// At which end of a pool of `dice` some are left, and how many.
    #[inline]
    pub fn kept(self, dice: usize) -> (End, usize) {
        match self {
            Self::Keep(end, kept) => (end, dice.min(kept as usize)),
            Self::Drop(End::Highest, gone) => (End::Lowest, dice.saturating_sub(gone as usize)),
            Self::Drop(End::Lowest, gone) => (End::Highest, dice.saturating_sub(gone as usize)),
        }
    }
}

/// Which of `dice` dice, sorted from the lowest up, are left after all the selections.
pub fn kept_ranks(selections: &[Selection], dice: usize) -> Range<usize> {
    selections.iter().fold(0..dice, |left, selection| {
        match selection.kept(left.len()) {
            (End::Highest, kept) => left.end - kept..left.end,
            (End::Lowest, kept) => left.start..left.start + kept,
        }
    })
}

/// How a pool becomes one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Sum,
    /// How many dice meet the test.
    Count(Test),
    /// The most dice alike.
    Match,
    /// The longest row of consecutive faces.
    Straight,
}

impl Scoring {
    /// Whether it is a sum of what each die scores alone, so that their order is of no account.
    pub fn is_additive(self) -> bool {
        matches!(self, Self::Sum | Self::Count(_))
    }

    /// Reads dice, which must come in rising order unless the reading is additive.
    #[inline]
    pub fn of(self, dice: impl IntoIterator<Item = i64>) -> i64 {
        let dice = dice.into_iter();
        match self {
            Self::Sum => dice.sum(),
            Self::Count(test) => dice.filter(|&die| test.holds(die)).count() as i64,
            Self::Match => longest_row(dice, 0),
            Self::Straight => longest_row(dice, 1),
        }
    }
}

/// The most dice in a row that rise by `step`. A die like the one before it never breaks a row.
fn longest_row(dice: impl Iterator<Item = i64>, step: i64) -> i64 {
    let mut previous = None;
    let mut row = 0;
    let mut longest = 0;
    for die in dice {
        if previous == Some(die - step) {
            row += 1;
        } else if previous != Some(die) {
            row = 1;
        }
        longest = row.max(longest);
        previous = Some(die);
    }
    longest
}
