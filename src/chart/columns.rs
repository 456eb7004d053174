//! A bar chart fitted to its room: the height of everything in each column, as a share.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use super::bars::Bars;
use super::slots::{Slot, Slots};
use crate::stats::scatter::usual_counts;
use crate::text::{grouped, percent};

/// One bar and what lies over it. Where the roll has no total, all are zero or missing.
#[derive(Debug, Default)]
pub struct BarShape {
    pub bar: Option<f64>,
    /// The part of the bar that is not drawn faint.
    pub lit: f64,
    pub expected: Option<f64>,
    pub is_odd: bool,
    pub has_cursor: bool,
    /// How many of the roll's totals it stands for.
    totals: usize,
}

#[derive(Debug)]
pub struct Columns<'a> {
    pub bars: &'a Bars,
    pub slots: Slots,
    pub columns: Vec<BarShape>,
}

impl<'a> Columns<'a> {
    /// Each on an axis of its own, with `room` for so many bars.
    pub fn apart(all: &'a [Bars], room: usize) -> Vec<Self> {
        all.chunks(1)
            .flat_map(|one| Self::on_one_axis(one, room))
            .collect()
    }

    pub fn on_one_axis(all: &'a [Bars], room: usize) -> Vec<Self> {
        let slots = Slots::new(all, room);
        Vec::from_iter(all.iter().map(|bars| Self::new(bars, slots.clone())))
    }

    fn new(bars: &'a Bars, slots: Slots) -> Self {
        let columns = slots.slots.iter().map(|slot| match slot {
            Slot::Totals(totals) => column(bars, totals),
            Slot::Break => BarShape::default(),
        });
        Self {
            columns: columns.collect(),
            bars,
            slots,
        }
    }

    /// The height that a scale for all these charts must reach.
    pub fn top(charts: &[Self]) -> f64 {
        let heights = charts.iter().flat_map(|chart| {
            let columns = chart.columns.iter().enumerate();
            columns
                .flat_map(|(index, column)| [column.bar, column.expected, chart.bell(index, 0.0)])
        });
        heights.flatten().fold(f64::MIN_POSITIVE, f64::max)
    }

    /// The height of the normal curve, `offset` columns (-0.5 to 0.5) from the middle of one.
    pub fn bell(&self, column: usize, offset: f64) -> Option<f64> {
        let (mean, sd) = self.bars.bell.filter(|&(_, sd)| sd > 0.0)?;
        let (width, step) = (self.slots.width() as f64, self.slots.step as f64);
        let middle = self.slots.first_total(column)? as f64 + (width - step) / 2.0;
        let z = (middle + offset * width - mean) / sd;
        Some((-z * z / 2.0).exp() / (sd * TAU.sqrt()) * step)
    }

    /// Where luck alone would put a bar. One that averages several totals scatters less than each.
    pub fn band(&self, column: &BarShape) -> Option<RangeInclusive<f64>> {
        let (n, totals) = (self.bars.counted.filter(|&n| n > 0)?, column.totals as f64);
        let counts = usual_counts(n, (column.expected? * totals).min(1.0));
        let share = |count: u64| count as f64 / n as f64 / totals;
        Some(share(*counts.start())..=share(*counts.end()))
    }

    /// The figure for each bar, if all can be written in `room` characters.
    pub fn figures(&self, room: usize) -> Option<Vec<String>> {
        if self.bars.counted == Some(0) || self.slots.bin > 1 {
            return None;
        }
        let written = |decimals| {
            let figure = |share: f64| match self.bars.counted.filter(|_| self.bars.shows_counts) {
                Some(n) => grouped((share * n as f64).round()),
                None => percent(share, decimals),
            };
            Vec::from_iter(
                self.columns
                    .iter()
                    .map(|column| column.bar.map(figure).unwrap_or_default()),
            )
        };
        // Whole percents say too little about low bars.
        let fewest = i32::from(Self::top(std::slice::from_ref(self)) < 0.1);
        (fewest..=1)
            .rev()
            .map(written)
            .find(|figures| figures.iter().all(|text| text.len() <= room))
    }
}

/// Only the totals that the roll can give count, so that neither a gap nor its end dents the shape.
/// Exact odds keep their spikes; a tally's would be noise.
fn column(bars: &Bars, totals: &RangeInclusive<i64>) -> BarShape {
    let all = bars.totals.as_slice();
    let places = all.partition_point(|total| total < totals.start())
        ..all.partition_point(|total| total <= totals.end());
    let has_cursor = bars.cursor.is_some_and(|cursor| totals.contains(&cursor));
    if places.is_empty() {
        return BarShape {
            has_cursor,
            ..BarShape::default()
        };
    }
    let height = |share: &dyn Fn(usize) -> f64| match bars.counted {
        Some(_) => places.clone().map(share).sum::<f64>() / places.len() as f64,
        None => places.clone().map(share).fold(0.0, f64::max),
    };
    let meeting = |place: usize| bars.meeting.as_ref().map_or(1.0, |parts| parts[place]);
    BarShape {
        bar: Some(height(&|place| bars.shares[place])),
        lit: height(&|place| bars.shares[place] * meeting(place)),
        expected: bars
            .expected
            .as_ref()
            .map(|shares| height(&|place| shares[place])),
        is_odd: bars.odd.iter().any(|total| totals.contains(total)),
        has_cursor,
        totals: places.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::Tally;

    fn exact(roll: &str) -> Bars {
        Bars::exact(
            "",
            "total",
            &crate::odds::solve(&roll.parse().unwrap()).unwrap().odds,
        )
    }

    fn heights(rolls: &[&str], room: usize) -> Vec<Vec<f64>> {
        let all = Vec::from_iter(rolls.iter().map(|roll| exact(roll)));
        let slots = Slots::new(&all, room);
        assert!(slots.slots.len() <= room);
        all.iter()
            .map(|bars| {
                Columns::new(bars, slots.clone())
                    .columns
                    .iter()
                    .flat_map(|column| column.bar)
                    .collect()
            })
            .collect()
    }

    #[test]
    fn binning_keeps_a_flat_die_flat_beside_a_bell() {
        for (bell, room) in [("30d6", 39), ("30d6", 18), ("100d6", 39)] {
            let [bell, flat] = &heights(&[bell, "d6"], room)[..] else {
                panic!()
            };
            assert!(flat.iter().all(|&height| height == flat[0]));
            let rise = bell
                .windows(2)
                .take_while(|pair| pair[0] <= pair[1])
                .count();
            assert!(rise > 3 && bell[rise..].iter().rev().is_sorted());
        }
    }

    #[test]
    fn binning_neither_dents_a_roll_with_gaps_nor_flattens_a_spike() {
        let gapped = &heights(&["3*d200+d2"], 39)[0];
        assert!(gapped.len() > 30 && gapped.iter().all(|&height| height == gapped[0]));
        assert_eq!(heights(&["coin*d500"], 39)[0][0], 0.5);
    }

    #[test]
    fn totals_far_apart_each_get_a_bar() {
        assert_eq!(heights(&["d{-5000,1,2,1000000}"], 39), [[0.25; 4]]);
    }

    #[test]
    fn the_band_covers_the_usual_counts() {
        let d6 = crate::odds::of_dice(1, 6);
        let bars = [Bars::observed(
            "",
            "face",
            &Tally::of_counts(d6.totals(), vec![100; 6]),
            Some(&d6),
        )];
        let slots = Slots::new(&bars, 39);
        let chart = Columns::new(&bars[0], slots.clone());
        assert_eq!(
            chart.band(&chart.columns[0]),
            Some(82.0 / 600.0..=118.0 / 600.0)
        );
    }
}
