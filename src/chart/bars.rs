//! A bar chart over totals: what it holds, whatever room it is given.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::stats::distribution::{Distribution, Relation};
use crate::stats::fairness::FaceShare;
use crate::stats::tally::Tally;
use crate::stats::totals::Totals;
use crate::text::{grouped, printable};

/// A tally of up to this many is shown in counts, a larger one in shares.
const SMALL_RUN: u64 = 500;
/// How many expressions can lie over the one that is drawn as bars.
pub const MOST_OVERLAYS: usize = 3;

/// A share for each of some totals, under the name that the legend gives it.
#[derive(Clone, Debug)]
pub struct Series {
    pub name: String,
    pub totals: Totals,
    pub shares: Vec<f64>,
}

impl Series {
    pub fn exact(name: impl Into<String>, odds: &Distribution) -> Self {
        Self {
            name: name.into(),
            totals: odds.totals().clone(),
            shares: odds.shares().to_vec(),
        }
    }

    pub fn observed(name: impl Into<String>, tally: &Tally) -> Self {
        Self {
            name: name.into(),
            totals: tally.totals().clone(),
            shares: tally.shares(),
        }
    }

    /// The shares of those of its totals that lie in `range`.
    pub fn within(&self, range: RangeInclusive<i64>) -> &[f64] {
        let totals = self.totals.as_slice();
        let start = totals.partition_point(|total| total < range.start());
        let end = totals.partition_point(|total| total <= range.end());
        &self.shares[start..end]
    }
}

/// Where the bars come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Exact,
    /// A tally of so many.
    Observed(u64),
}

/// What the scale and the figures on a tally's bars say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Shares,
    /// Bars that stand for several totals fall back to shares.
    Counts,
}

impl Unit {
    pub fn for_run(length: u64) -> Self {
        if length <= SMALL_RUN {
            Self::Counts
        } else {
            Self::Shares
        }
    }
}

/// Why some totals stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// They meet a question.
    Meets,
    TooOften,
    TooSeldom,
}

/// Of so many rolls, how many usually give a result of this chance.
pub type UsualCounts = fn(u64, f64) -> RangeInclusive<u64>;

/// Where luck alone would put each bar.
#[derive(Clone, Debug)]
pub struct Band {
    pub name: String,
    pub counts: UsualCounts,
}

/// A normal curve.
#[derive(Clone, Copy, Debug)]
pub struct Bell {
    pub mean: f64,
    pub sd: f64,
}

/// Bars and what is laid over them. Start from [`Bars::observed`] or [`Bars::exact`].
///
/// Whoever draws it fits it to the room: faint tails are cut, long gaps are closed, and a bar
/// may stand for several totals. The chart then says so.
#[derive(Clone, Debug)]
pub struct Bars {
    pub title: String,
    /// What lies along the bottom, in the singular: "total", "face".
    pub noun: &'static str,
    pub series: Series,
    pub source: Source,
    pub unit: Unit,
    pub relation: Relation,
    pub expected: Option<Series>,
    pub band: Option<Band>,
    pub overlays: Vec<Series>,
    pub earlier: Vec<Series>,
    pub bell: Option<Bell>,
    pub cursor: Option<i64>,
    pub marks: Vec<(RangeInclusive<i64>, Mark)>,
    /// What the legend says of [`Mark::Meets`].
    pub meeting: String,
    pub labels: BTreeMap<i64, String>,
}

impl Bars {
    /// The bars of a tally, in counts if it is small.
    pub fn observed(title: impl Into<String>, tally: &Tally) -> Self {
        let n = tally.n();
        Self {
            source: Source::Observed(n),
            unit: Unit::for_run(n),
            ..Self::of_shares(title, Series::observed("observed", tally))
        }
    }

    /// The bars of exact odds.
    pub fn exact(title: impl Into<String>, odds: &Distribution) -> Self {
        Self::of_shares(title, Series::exact("exact chance", odds))
    }

    /// The bars of chances that were worked out in some other way.
    pub fn of_shares(title: impl Into<String>, series: Series) -> Self {
        Self {
            title: title.into(),
            noun: "total",
            series,
            source: Source::Exact,
            unit: Unit::Shares,
            relation: Relation::Exactly,
            expected: None,
            band: None,
            overlays: Vec::new(),
            earlier: Vec::new(),
            bell: None,
            cursor: None,
            marks: Vec::new(),
            meeting: "meets the question".to_owned(),
            labels: BTreeMap::new(),
        }
    }

    /// What the legend calls the bars.
    pub fn named(mut self, name: impl Into<String>) -> Self {
        self.series.name = name.into();
        self
    }

    /// What lies along the bottom, in the singular, if not totals.
    pub fn along(mut self, noun: &'static str) -> Self {
        self.noun = noun;
        self
    }

    pub fn in_unit(mut self, unit: Unit) -> Self {
        self.unit = unit;
        self
    }

    /// Shows the chance of at least, or at most, each total.
    pub fn showing(mut self, relation: Relation) -> Self {
        self.relation = relation;
        self
    }

    /// Draws the theory as a line across each bar.
    pub fn against(mut self, name: impl Into<String>, odds: &Distribution) -> Self {
        self.expected = Some(Series::exact(name, odds));
        self
    }

    /// Shades the usual counts around the theory that [`Bars::against`] gave.
    pub fn with_band(mut self, name: impl Into<String>, counts: UsualCounts) -> Self {
        self.band = Some(Band {
            name: name.into(),
            counts,
        });
        self
    }

    /// Lays another series over the bars, with a symbol of its own: up to [`MOST_OVERLAYS`].
    pub fn with_overlay(mut self, series: Series) -> Self {
        debug_assert!(self.overlays.len() < MOST_OVERLAYS);
        self.overlays.push(series);
        self
    }

    /// Leaves the shares of an earlier run as faint marks.
    pub fn with_earlier(mut self, tally: &Tally) -> Self {
        self.earlier.push(Series::observed("earlier runs", tally));
        self
    }

    /// Lays over it the normal curve with the mean and spread of `odds`, if they have any spread.
    pub fn with_bell(mut self, odds: &Distribution) -> Self {
        if odds.sd > 0.0 {
            self.bell = Some(Bell {
                mean: odds.mean,
                sd: odds.sd,
            });
        }
        self
    }

    pub fn with_cursor(mut self, total: i64) -> Self {
        self.cursor = Some(total);
        self
    }

    /// Marks some totals; the range may reach to `i64::MIN` or `i64::MAX`.
    pub fn with_mark(mut self, totals: RangeInclusive<i64>, mark: Mark) -> Self {
        self.marks.push((totals, mark));
        self
    }

    /// Marks these faces as coming up too often or too seldom.
    pub fn with_standouts(mut self, standouts: &[FaceShare]) -> Self {
        for share in standouts {
            let mark = if share.observed > 1.0 {
                Mark::TooOften
            } else {
                Mark::TooSeldom
            };
            self = self.with_mark(share.face..=share.face, mark);
        }
        self
    }

    /// What the legend says of [`Mark::Meets`], if not "meets the question".
    pub fn meeting(mut self, words: impl Into<String>) -> Self {
        self.meeting = words.into();
        self
    }

    /// Writes words in place of these totals: "heads".
    pub fn with_labels(mut self, labels: impl IntoIterator<Item = (i64, String)>) -> Self {
        self.labels.extend(labels);
        self
    }

    pub fn words_for(&self, mark: Mark) -> &str {
        match mark {
            Mark::Meets => &self.meeting,
            Mark::TooOften => "too often",
            Mark::TooSeldom => "too seldom",
        }
    }

    pub fn all_series(&self) -> impl Iterator<Item = &Series> {
        std::iter::once(&self.series)
            .chain(&self.expected)
            .chain(&self.overlays)
            .chain(&self.earlier)
    }

    /// The plural of what lies along the bottom.
    pub fn nouns(&self) -> String {
        match self.noun.strip_suffix('y') {
            Some(stem) => format!("{stem}ies"),
            None => format!("{}s", self.noun),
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
