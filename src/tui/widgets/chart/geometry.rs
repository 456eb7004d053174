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
const MOST_STAGGERED: usize = 24;

pub struct Geometry<'a> {
    pub chart: Columns<'a>,
    pub scale: Scale,
    /// The rows that bars stand in, and one above them for the highest figure.
    pub plot: Rect,
    pub pitch: u16,
    pub labels: Vec<Label>,
    pub label_rows: u16,
    left: u16,
}

impl<'a> Geometry<'a> {
    /// Nothing if `area` is too small for a chart.
    pub fn new(bars: &'a Bars, area: Rect) -> Option<Self> {
        // The scale takes room from the bars, whose heights decide the scale.
        let mut gutter = 4;
        loop {
            let geometry = Self::beside(gutter, bars, area)?;
            if geometry.scale.width() <= gutter {
                return Some(geometry);
            }
            gutter = geometry.scale.width();
        }
    }

    fn beside(gutter: u16, bars: &'a Bars, area: Rect) -> Option<Self> {
        let width = area.width.checked_sub(gutter).filter(|&width| width >= 7)?;
        let chart = Columns::new(bars, width.into());
        let count = chart.count() as u16;
        let pitch = (width / count).min(WIDEST_PITCH);

        let may_stagger = chart.count() <= MOST_STAGGERED
            && area.height >= 8
            && labels::for_every_bar(&chart, pitch.into()).is_none();
        let (labels, label_rows) = match labels::for_every_bar(&chart, (2 * pitch).into()) {
            Some(labels) if may_stagger => (labels, 2),
            _ => (labels::spaced(&chart, pitch.into()), 1),
        };
        let mark_rows = u16::from(!bars.marks.is_empty() && area.height >= 5);
        let height = area.height.checked_sub(label_rows + mark_rows)?;
        if height < 2 {
            return None;
        }
        let plot = Rect::new(area.x + gutter, area.y, width, height);
        Some(Self {
            scale: Scale::new(&chart, height - 1),
            chart,
            plot,
            pitch,
            labels,
            label_rows,
            left: plot.x + (width - count * pitch) / 2,
        })
    }

    /// The columns of a bar and the gaps on its sides.
    pub fn slot(&self, column: usize) -> Range<u16> {
        let start = self.left + column as u16 * self.pitch;
        start..start + self.pitch
    }

    pub fn bar(&self, column: usize) -> Range<u16> {
        let gap = match self.pitch {
            1 => 0,
            pitch => (pitch / 3).max(1),
        };
        let start = self.slot(column).start + gap / 2;
        start..start + self.pitch - gap
    }

    /// A height of the chart, in rows.
    pub fn rows(&self, height: f64) -> f64 {
        height / self.scale.row
    }
}
