//! The strokes that all charts are drawn with.

use std::ops::{Range, RangeInclusive};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use crate::chart::axis::Axis;
use crate::tui::theme;

pub const SHADE: &str = "░";
/// Low, in the middle of its row, and high.
pub const THIN_LINE: [&str; 3] = ["▁", "─", "▔"];

/// Replaces one cell, style and all.
pub fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: &str, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.reset();
        cell.set_symbol(symbol).set_style(style);
    }
}

/// The row of `area` in which something `height` rows above its floor lies.
pub fn row_at(area: Rect, height: f64) -> u16 {
    let below = (height.ceil().max(1.0) as u16).min(area.height);
    area.bottom() - below
}

/// Of a low, a middle and a high symbol, the one nearest to `height` within its row.
pub fn nearest(symbols: [&str; 3], height: f64) -> &str {
    let within_row = height - (height.ceil().max(1.0) - 1.0);
    symbols[usize::from(within_row > 0.27) + usize::from(within_row > 0.73)]
}

/// The rows of `area` that these heights cover by a third or more.
pub fn rows_covered(area: Rect, heights: RangeInclusive<f64>) -> impl Iterator<Item = u16> {
    (0..area.height)
        .filter(move |&row| {
            let floor = f64::from(row);
            heights.end().min(floor + 1.0) - heights.start().max(floor) >= 1.0 / 3.0
        })
        .map(move |row| area.bottom() - 1 - row)
}

/// A row of labels, which leaves out any that would touch an earlier one.
pub struct LabelRow {
    row: Rect,
    taken: Vec<Range<u16>>,
}

impl LabelRow {
    pub fn new(area: Rect, y: u16) -> Self {
        Self {
            row: Rect {
                y,
                height: 1,
                ..area
            },
            taken: Vec::new(),
        }
    }

    /// Centres the text on these columns, moved in from the edges.
    pub fn write(&mut self, buffer: &mut Buffer, under: Range<u16>, text: &str, style: Style) {
        let length = text.width() as u16;
        if length > self.row.width {
            return;
        }
        let start = ((under.start + under.end + u16::from(length > 1)).saturating_sub(length) / 2)
            .clamp(self.row.x, self.row.right() - length);
        let span = start..start + length;
        let is_clear = |other: &Range<u16>| other.end < span.start || span.end < other.start;
        if self.taken.iter().all(is_clear) {
            buffer.set_string(start, self.row.y, text, Style::reset().patch(style));
            self.taken.push(span);
        }
    }
}

/// The column of `area` at a place from 0 to 1.
pub fn column_at(area: Rect, place: f64) -> u16 {
    area.x + (place * f64::from(area.width.saturating_sub(1))).round() as u16
}

/// The numbers of an axis that runs along `plot`, in the last row of `area`.
pub fn label_axis(buffer: &mut Buffer, area: Rect, plot: Rect, axis: &Axis) {
    let mut labels = LabelRow::new(area, area.bottom() - 1);
    // From the far end, whose number says the most if two should touch.
    for tick in axis.ticks_across(f64::from(plot.width)).iter().rev() {
        let x = column_at(plot, tick.place);
        labels.write(buffer, x..x + 1, &tick.text, theme::PLAIN);
    }
}

/// A line with ticks below `plot`.
pub fn rule_axis(buffer: &mut Buffer, plot: Rect, axis: &Axis) {
    for x in plot.left()..plot.right() {
        put(buffer, x, plot.bottom(), "─", theme::QUIET);
    }
    for tick in axis.ticks_across(f64::from(plot.width)) {
        let x = column_at(plot, tick.place);
        put(buffer, x, plot.bottom(), "┬", theme::QUIET);
    }
}
