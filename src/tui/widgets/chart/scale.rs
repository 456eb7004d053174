//! The scale beside the bars. Its round numbers fall exactly between two rows.

use crate::chart::Unit;
use crate::chart::columns::Columns;

/// The steps from one number to the next that are easy to count in.
const STEPS: [f64; 6] = [1.0, 2.0, 5.0, 4.0, 2.5, 3.0];
/// How much height each later one of those must gain to be worth it.
const STEP_PENALTY: f64 = 0.03;
/// The same for fewer numbers on the scale.
const SPARSENESS_PENALTY: f64 = 0.33;

pub struct Scale {
    /// The height of one row, in the chart's unit.
    pub row: f64,
    /// Each number, with the count of rows below it.
    pub ticks: Vec<(u16, String)>,
}

impl Scale {
    /// The scale on which the chart fills most of `rows`. A number may stand on top of those.
    pub fn new(chart: &Columns, rows: u16) -> Self {
        let top = chart.top() * (1.0 - 1e-9);
        let closest = if rows < 4 { 1 } else { (rows / 6).max(2) };
        let power = top.log10().floor() as i32;
        let mut best = Choice {
            cost: f64::INFINITY,
            step: top,
            rows_apart: rows,
        };
        for power in power - 1..=power + 1 {
            for (rank, digits) in STEPS.into_iter().enumerate() {
                let step = digits * 10_f64.powi(power);
                let is_allowed = match chart.unit {
                    Unit::Counts => step.fract() == 0.0,
                    Unit::Shares => step <= 1.0,
                };
                let rows_apart = ((step * f64::from(rows) / top) as u16).min(rows);
                if !is_allowed || rows_apart < closest {
                    continue;
                }
                let filled = top / step * f64::from(rows_apart) / f64::from(rows);
                let sparseness = f64::from(rows_apart) / f64::from(rows);
                let cost =
                    1.0 - filled + STEP_PENALTY * rank as f64 + SPARSENESS_PENALTY * sparseness;
                if cost < best.cost {
                    best = Choice {
                        cost,
                        step,
                        rows_apart,
                    };
                }
            }
        }
        let heights = (0..=rows / best.rows_apart).map(|n| (n, f64::from(n) * best.step));
        Self {
            row: best.step / f64::from(best.rows_apart),
            ticks: heights
                .filter(|&(_, height)| chart.unit == Unit::Counts || height < 1.0 + 1e-9)
                .map(|(n, height)| (n * best.rows_apart, chart.tick(height)))
                .collect(),
        }
    }

    /// The columns that the numbers and their ticks take.
    pub fn width(&self) -> u16 {
        let longest = self.ticks.iter().map(|(_, text)| text.len()).max();
        longest.unwrap_or(0).max(3) as u16 + 1
    }
}

struct Choice {
    cost: f64,
    step: f64,
    rows_apart: u16,
}
