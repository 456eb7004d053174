//! A bar chart fitted to its room: the height of everything in each column.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use super::bars::{Bars, Mark, Series, Source, Unit};
use super::slots::{Slot, Slots};
use crate::stats::distribution::Relation;
use crate::text::{grouped, trimmed};

/// One bar and what lies over it, in the chart's unit. A series without a total here has no height.
#[derive(Debug, Default)]
pub struct Column {
    /// Nothing at a break in the axis.
    pub totals: Option<RangeInclusive<i64>>,
    pub bar: Option<f64>,
    pub expected: Option<f64>,
    pub band: Option<RangeInclusive<f64>>,
    pub overlays: Vec<Option<f64>>,
    pub earlier: Vec<Option<f64>>,
    pub mark: Option<Mark>,
    pub has_cursor: bool,
}

#[derive(Debug)]
pub struct Columns<'a> {
    pub bars: &'a Bars,
    pub columns: Vec<Column>,
    pub unit: Unit,
    slots: Slots,
    /// The height of a share of 1.
    whole: f64,
}

impl<'a> Columns<'a> {
    /// Fits the chart to at most `room` columns.
    pub fn new(bars: &'a Bars, room: usize) -> Self {
        let slots = Slots::new(bars, room);
        let (unit, whole) = match (bars.unit, bars.source) {
            (Unit::Counts, Source::Observed(n)) if n > 0 && slots.bin == 1 => {
                (Unit::Counts, n as f64)
            }
            _ => (Unit::Shares, 1.0),
        };
        let columns = slots.slots.iter().map(|slot| match slot {
            Slot::Totals(totals) => column(bars, totals, whole),
            Slot::Break => Column::default(),
        });
        Self {
            bars,
            columns: columns.collect(),
            unit,
            slots,
            whole,
        }
    }

    pub fn count(&self) -> usize {
        self.columns.len()
    }

    pub fn is_binned(&self) -> bool {
        self.slots.bin > 1
    }

    /// How many whole numbers lie from one column to the next.
    pub fn stride(&self) -> u64 {
        self.slots.width()
    }

    /// The height that the scale must reach.
    pub fn top(&self) -> f64 {
        let tops = (0..self.count()).map(|column| self.top_of(column));
        let top = tops.fold(0.0, f64::max);
        if top > 0.0 { top } else { self.whole }
    }

    /// The highest that anything in a column reaches.
    pub fn top_of(&self, index: usize) -> f64 {
        let column = &self.columns[index];
        let band = column.band.as_ref().map(|band| *band.end());
        [column.bar, column.expected, band, self.bell(index, 0.0)]
            .into_iter()
            .chain(column.overlays.iter().copied())
            .chain(column.earlier.iter().copied())
            .flatten()
            .fold(0.0, f64::max)
    }

    /// The height of the normal curve, `offset` columns (-0.5 to 0.5) from the middle of one.
    pub fn bell(&self, column: usize, offset: f64) -> Option<f64> {
        let bell = self.bars.bell?;
        let totals = self.columns[column].totals.as_ref()?;
        let middle = *totals.start() as f64 + (self.stride() - self.slots.step) as f64 / 2.0;
        let z = (middle + offset * self.stride() as f64 - bell.mean) / bell.sd;
        let density = (-z * z / 2.0).exp() / (bell.sd * TAU.sqrt());
        Some(density * self.slots.step as f64 * self.whole)
    }

    /// A height as the scale writes it.
    pub fn tick(&self, height: f64) -> String {
        match self.unit {
            Unit::Counts => grouped(height.round()),
            Unit::Shares => trimmed(height * 100.0, 6) + "%",
        }
    }

    /// The figure for each bar, if all can be written in `room` characters.
    pub fn captions(&self, room: usize) -> Option<Vec<Option<String>>> {
        let is_empty = self.bars.source == Source::Observed(0);
        let is_crowded = !self.bars.overlays.is_empty() || self.bars.bell.is_some();
        if is_empty || is_crowded || self.is_binned() {
            return None;
        }
        let written = |decimals| -> Vec<Option<String>> {
            let caption = |height| match self.unit {
                Unit::Counts => self.tick(height),
                Unit::Shares => percent(height, decimals),
            };
            let bars = self.columns.iter().map(|column| column.bar);
            bars.map(|bar| bar.map(caption)).collect()
        };
        let fits = |captions: &Vec<Option<String>>| {
            captions.iter().flatten().all(|text| text.len() <= room)
        };
        // Whole percents say too little about low bars.
        let mut heights = self.columns.iter().flat_map(|column| column.bar);
        let are_high = self.top() >= 0.1 && heights.all(|height| height == 0.0 || height >= 0.005);
        let decimals: &[i32] = if are_high { &[1, 0] } else { &[1] };
        decimals.iter().map(|&places| written(places)).find(fits)
    }

    /// What was done to make the chart fit.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.is_binned() {
            let many = grouped(self.slots.bin);
            let nouns = self.bars.nouns();
            notes.push(match (self.bars.relation, self.bars.source) {
                (Relation::Exactly, Source::Exact) => format!("a bar: likeliest of {many} {nouns}"),
                (Relation::Exactly, _) => format!("a bar: average of {many} {nouns}"),
                _ => format!("{many} {nouns} a bar"),
            });
        }
        if self.slots.has_cut_tails {
            notes.push("tails under 0.01% cut".to_owned());
        }
        notes
    }
}

fn column(bars: &Bars, totals: &RangeInclusive<i64>, whole: f64) -> Column {
    let height = |series: &Series| share(bars, series, totals).map(|share| share * whole);
    let band = band(bars, totals).map(|band| band.start() * whole..=band.end() * whole);
    let mark = bars
        .marks
        .iter()
        .find(|(marked, _)| marked.start() <= totals.end() && totals.start() <= marked.end());
    Column {
        totals: Some(totals.clone()),
        bar: height(&bars.series),
        expected: bars.expected.as_ref().and_then(height),
        band,
        overlays: bars.overlays.iter().map(height).collect(),
        earlier: bars.earlier.iter().map(height).collect(),
        mark: mark.map(|&(_, mark)| mark),
        has_cursor: bars.cursor.is_some_and(|cursor| totals.contains(&cursor)),
    }
}

/// One share for all of `totals`. Only those that the series can give count, so that neither a gap
/// nor its end dents the shape. Exact odds keep their spikes; a tally's would be noise.
fn share(bars: &Bars, series: &Series, totals: &RangeInclusive<i64>) -> Option<f64> {
    let shares = series.within(match bars.relation {
        Relation::Exactly => totals.clone(),
        Relation::AtLeast => *totals.start()..=i64::MAX,
        Relation::AtMost => i64::MIN..=*totals.end(),
    });
    if shares.is_empty() {
        return None;
    }
    let sum: f64 = shares.iter().sum();
    Some(match (bars.relation, bars.source) {
        (Relation::Exactly, Source::Exact) => shares.iter().copied().fold(0.0, f64::max),
        (Relation::Exactly, Source::Observed(_)) => sum / shares.len() as f64,
        // Rounding must neither spoil a certainty nor make one.
        (_, Source::Exact) if shares.len() == series.shares.len() => 1.0,
        (_, Source::Exact) => sum.min(1.0_f64.next_down()),
        (_, Source::Observed(_)) => sum,
    })
}

/// The usual shares of a bar. One that averages several totals scatters less than each of them.
fn band(bars: &Bars, totals: &RangeInclusive<i64>) -> Option<RangeInclusive<f64>> {
    let Source::Observed(n @ 1..) = bars.source else {
        return None;
    };
    let shares = bars.expected.as_ref()?.within(totals.clone());
    if shares.is_empty() || bars.relation != Relation::Exactly {
        return None;
    }
    let counts = (bars.band.as_ref()?.counts)(n, shares.iter().sum::<f64>().min(1.0));
    let share = |count: u64| count as f64 / n as f64 / shares.len() as f64;
    Some(share(*counts.start())..=share(*counts.end()))
}

/// Halves round up, and nothing in doubt reads 0% or 100%.
fn percent(share: f64, decimals: i32) -> String {
    let scale = 10_f64.powi(decimals);
    let steps = (share * 100.0 * scale + 1e-9).round();
    let written = |steps: f64| format!("{:.*}%", decimals as usize, steps / scale);
    if share == 0.0 || share == 1.0 {
        format!("{}%", share * 100.0)
    } else if steps == 0.0 {
        format!("<{}", written(1.0))
    } else if steps >= 100.0 * scale {
        format!(">{}", written(100.0 * scale - 1.0))
    } else {
        written(steps)
    }
}
