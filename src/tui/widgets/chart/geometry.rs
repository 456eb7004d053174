//! Where the parts of a bar chart stand in its panel.

use std::ops::Range;

use ratatui::layout::Rect;

use super::scale::Scale;
use crate::chart::Bars;
use crate::chart::columns::Columns;
use crate::chart::labels::{self, Label};

/// The most columns for a bar and its gap.
const WIDEST_PITCH: u16 = 22;
/// Up to this many bars are each labelled, on two rows if one is too tight.
const MOST_STAGGERED: usize = 40;

pub struct Geometry<'a> {
    pub chart: Columns<'a>,
    pub scale: Scale,
    /// The rows that bars stand in, and one above them for the highest figure.
    pub plot: Rect,
    /// The columns for a bar and its gap. At 1 there are no gaps, and some bars take two.
    pub pitch: u16,
    pub labels: Vec<Label>,
    pub label_rows: u16,
    /// The columns that the bars take together.
    span: Range<u16>,
    left_edge: u16,
}

impl<'a> Geometry<'a> {
    /// Nothing if `area` is too small for a chart.
    pub fn new(bars: &'a Bars, area: Rect) -> Option<Self> {
        // The scale takes room from the bars, whose heights decide the scale.
        let mut gutter = 4;
        let geometry = loop {
            let geometry = Self::beside(gutter, bars, area)?;
            if geometry.scale.width() <= gutter {
                break geometry;
            }
            gutter = geometry.scale.width();
        };
        // Gaps between the bars are worth more than a gutter.
        if geometry.pitch == 1
            && !geometry.chart.is_binned()
            && let Some(wider) = Self::beside(0, bars, area)
            && wider.pitch > 1
            && !wider.chart.is_binned()
            && wider.has_room_for_scale()
        {
            return Some(wider);
        }
        Some(geometry)
    }

    /// Whether everything at the left end stays below the scale's first number after zero.
    fn has_room_for_scale(&self) -> bool {
        let Some(&(rows_below, _)) = self.scale.ticks.get(1) else {
            return false;
        };
        let mut covered = (0..self.chart.count())
            .take_while(|&column| self.slot(column).start <= self.tick_column());
        covered.all(|column| self.rows(self.chart.top_of(column)) <= rows_below.into())
    }

    /// Beside the first bar or, without a gutter, over it.
    pub fn tick_column(&self) -> u16 {
        self.span.start.max(self.left_edge + self.scale.width()) - 1
    }

    fn beside(gutter: u16, bars: &'a Bars, area: Rect) -> Option<Self> {
        let width = area.width.checked_sub(gutter).filter(|&width| width >= 7)?;
        let chart = Columns::new(bars, width.into());
        let count = chart.count() as u16;
        let pitch = (width / count).min(WIDEST_PITCH);
        let used = if pitch == 1 { width } else { count * pitch };
        let spacing = f64::from(used) / f64::from(count);

        let may_stagger = chart.count() <= MOST_STAGGERED
            && area.height >= 8
            && labels::for_every_bar(&chart, pitch.into()).is_none();
        let (labels, label_rows) = match labels::for_every_bar(&chart, (2 * pitch).into()) {
            Some(labels) if may_stagger => (labels, 2),
            _ => (labels::spaced(&chart, spacing), 1),
        };
        let mark_rows = u16::from(!bars.marks.is_empty() && area.height >= 5);
        let height = area.height.checked_sub(label_rows + mark_rows)?;
        if height < 2 {
            return None;
        }
        let plot = Rect::new(area.x + gutter, area.y, width, height);
        let left = plot.x + (width - used) / 2;
        Some(Self {
            scale: Scale::new(&chart, height - 1),
            chart,
            plot,
            pitch,
            labels,
            label_rows,
            span: left..left + used,
            left_edge: area.x,
        })
    }

    /// The columns of a bar and the gaps on its sides.
    pub fn slot(&self, column: usize) -> Range<u16> {
        let edge =
            |column| self.span.start + (column * self.span.len() / self.chart.count()) as u16;
        edge(column)..edge(column + 1)
    }

    pub fn bar(&self, column: usize) -> Range<u16> {
        let gap = match self.pitch {
            1 => 0,
            pitch => (pitch / 3).max(1),
        };
        let slot = self.slot(column);
        slot.start + gap / 2..slot.end - gap.div_ceil(2)
    }

    /// A height of the chart, in rows.
    pub fn rows(&self, height: f64) -> f64 {
        height / self.scale.row
    }
}
