//! A bar chart over totals: what it holds, whatever room it is given.

use std::collections::BTreeMap;

use crate::odds::Solved;
use crate::stats::{Distribution, Tally, Totals};
use crate::text::{grouped, printable};

/// Whoever draws it fits it to the room: faint tails are cut, long gaps are closed, and a bar may
/// stand for several totals.
#[derive(Clone, Debug)]
pub struct Bars {
    pub title: String,
    /// Below the title, where the bars are one of several rows.
    pub remarks: Vec<String>,
    /// What lies along the bottom, in the singular: "total", "face".
    pub noun: &'static str,
    pub totals: Totals,
    /// These three have a number for each of the totals.
    pub shares: Vec<f64>,
    pub expected: Option<Vec<f64>>,
    /// The part of each bar that meets a question. The rest is drawn faint.
    pub meeting: Option<Vec<f64>>,
    /// How many were counted, unless the shares are exact.
    pub counted: Option<u64>,
    /// Whether the figures are counts, not percentages.
    pub shows_counts: bool,
    /// The totals that are proven to be off.
    pub odd: Vec<i64>,
    /// The mean and the spread of a normal curve to lay over them.
    pub bell: Option<(f64, f64)>,
    pub cursor: Option<i64>,
    /// Words in the place of some totals: "heads".
    pub labels: BTreeMap<i64, String>,
}

impl Bars {
    pub fn new(
        title: impl Into<String>,
        noun: &'static str,
        totals: &Totals,
        shares: Vec<f64>,
    ) -> Self {
        Self {
            title: title.into(),
            remarks: Vec::new(),
            noun,
            totals: totals.clone(),
            shares,
            expected: None,
            meeting: None,
            counted: None,
            shows_counts: false,
            odd: Vec::new(),
            bell: None,
            cursor: None,
            labels: BTreeMap::new(),
        }
    }

    pub fn observed(
        title: impl Into<String>,
        noun: &'static str,
        tally: &Tally,
        expected: Option<&Distribution>,
    ) -> Self {
        Self {
            counted: Some(tally.n()),
            expected: expected.map(|odds| odds.shares().to_vec()),
            ..Self::new(title, noun, tally.totals(), tally.shares())
        }
    }

    pub fn exact(title: impl Into<String>, noun: &'static str, odds: &Distribution) -> Self {
        Self::new(title, noun, odds.totals(), odds.shares().to_vec())
    }

    /// With the words for this roll's totals, and the answer to its question.
    pub fn of_roll(self, solved: &Solved) -> Self {
        Self {
            labels: crate::wording::histogram::labels(&solved.expression),
            meeting: solved.answer.as_ref().map(|answer| answer.meeting.clone()),
            ..self
        }
    }

    pub fn label(&self, total: i64) -> String {
        match self.labels.get(&total) {
            Some(label) => printable(label),
            None if total.unsigned_abs() < 10_000 => total.to_string(),
            None => grouped(total),
        }
    }
}
