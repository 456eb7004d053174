//! Which totals each bar stands for, when there is room for only so many bars.

use std::ops::RangeInclusive;

use super::bars::Bars;
use crate::stats::Totals;
use crate::text::grouped;

/// Where room is short, tails with less than this in all are left off.
const FAINT_TAIL: f64 = 1e-4;
/// A gap is closed if it is more than one part in this many of the whole axis.
const LONG_GAP: u64 = 4;

/// A place along the bottom of a chart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Totals(RangeInclusive<i64>),
    /// The axis skips totals that never come up, or hardly ever.
    Break,
}

#[derive(Clone, Debug)]
pub struct Slots {
    pub slots: Vec<Slot>,
    /// All totals are a multiple of this apart: 5 for `5*d6`.
    pub step: u64,
    /// How many such steps a bar stands for.
    pub bin: u64,
    has_cut_tails: bool,
}

impl Slots {
    /// One axis for all these charts, of at most `room` slots or seven if that is more.
    pub fn new(bars: &[Bars], room: usize) -> Self {
        let all = Totals::new(bars.iter().flat_map(|bars| bars.totals.iter()));
        let (mut totals, step) = (all.as_slice().to_vec(), all.step());
        let room = room.max(7) as u64;

        if slot_count(&[extent(&totals)], step, 1) > room / 2 {
            cut_tails(&mut totals, bars);
        }

        let span = totals[totals.len() - 1].abs_diff(totals[0]);
        let whole = vec![extent(&totals)];
        let without_long_gaps = runs(&totals, (span / LONG_GAP).max(step));
        let without_gaps = runs(&totals, step);
        let mut ways = [&whole, &without_long_gaps, &without_gaps].into_iter();
        let fitting = ways.find(|runs| slot_count(runs, step, 1) <= room);
        let runs = fitting.unwrap_or(&without_long_gaps);
        let bin = smallest_bin(runs, step, room);
        Self {
            slots: cut(runs, step, bin),
            step,
            bin,
            has_cut_tails: totals.len() < all.count(),
        }
    }

    /// How many whole numbers a bar's stretch of the axis covers.
    pub fn width(&self) -> u64 {
        self.step.saturating_mul(self.bin)
    }

    /// Nothing at a break.
    pub fn first_total(&self, column: usize) -> Option<i64> {
        match &self.slots[column] {
            Slot::Totals(totals) => Some(*totals.start()),
            Slot::Break => None,
        }
    }

    /// What was done to make these bars fit.
    pub fn notes(&self, bars: &Bars) -> String {
        let how = if bars.counted.is_some() {
            "average"
        } else {
            "likeliest"
        };
        let binned = (self.bin > 1)
            .then(|| format!("a bar is the {how} of {} {}s", grouped(self.bin), bars.noun));
        let cut = self.has_cut_tails.then(|| "the rarest are left off".into());
        Vec::from_iter(binned.into_iter().chain(cut)).join("; ")
    }
}

/// Leaves off the totals that lie in a faint tail of every chart, but not the cursor's.
fn cut_tails(totals: &mut Vec<i64>, bars: &[Bars]) {
    let bodies = |bars: &Bars| {
        let expected = bars.expected.as_ref().and_then(|shares| body(bars, shares));
        [body(bars, &bars.shares), expected]
    };
    let mut kept = Vec::from_iter(bars.iter().flat_map(bodies).flatten());
    if kept.is_empty() {
        return;
    }
    let cursors = bars.iter().filter_map(|bars| bars.cursor);
    kept.extend(cursors.map(|cursor| cursor..=cursor));
    let is_kept = |total: &i64| kept.iter().any(|range| range.contains(total));
    let remaining: Vec<i64> = totals.iter().copied().filter(is_kept).collect();
    // A few more bars are better than a note that they are missing.
    if totals.len() - remaining.len() > 2 {
        *totals = remaining;
    }
}

fn extent(totals: &[i64]) -> RangeInclusive<i64> {
    totals[0]..=totals[totals.len() - 1]
}

/// The stretches of totals between gaps of more than `widest`.
fn runs(totals: &[i64], widest: u64) -> Vec<RangeInclusive<i64>> {
    totals
        .chunk_by(|a, b| b.abs_diff(*a) <= widest)
        .map(extent)
        .collect()
}

/// The bars of these runs, and the breaks between them.
fn slot_count(runs: &[RangeInclusive<i64>], step: u64, bin: u64) -> u64 {
    let bars = |run: &RangeInclusive<i64>| run.end().abs_diff(*run.start()) / step / bin + 1;
    runs.iter().map(bars).sum::<u64>() + runs.len() as u64 - 1
}

fn smallest_bin(runs: &[RangeInclusive<i64>], step: u64, room: u64) -> u64 {
    let mut bin = slot_count(runs, step, 1).div_ceil(room);
    while slot_count(runs, step, bin) > room {
        bin += bin.div_ceil(50);
    }
    bin
}

fn cut(runs: &[RangeInclusive<i64>], step: u64, bin: u64) -> Vec<Slot> {
    let mut slots = Vec::new();
    for run in runs {
        if !slots.is_empty() {
            slots.push(Slot::Break);
        }
        let mut low = *run.start();
        loop {
            let high = low
                .saturating_add_unsigned(step.saturating_mul(bin - 1))
                .min(*run.end());
            slots.push(Slot::Totals(low..=high));
            if high == *run.end() {
                break;
            }
            low = high.saturating_add_unsigned(step);
        }
    }
    slots
}

/// The totals between the faint tails. An empty tally has none.
fn body(bars: &Bars, shares: &[f64]) -> Option<RangeInclusive<i64>> {
    fn past_tail<'a>(shares: impl Iterator<Item = (i64, &'a f64)>) -> Option<i64> {
        let mut tail = 0.0;
        for (total, share) in shares {
            tail += share;
            if tail >= FAINT_TAIL {
                return Some(total);
            }
        }
        None
    }
    let shares = || bars.totals.iter().zip(shares);
    Some(past_tail(shares())?..=past_tail(shares().rev())?)
}
