//! Charts in the terminal. Each draws itself into a panel, with its legend on the lower border.

mod bars;
mod plot;
mod ruled;

#[cfg(test)]
mod tests;

pub use bars::{bars, rows};
pub use plot::{letter, plot};
pub use ruled::{piles, ranges};

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

/// Replaces one cell, style and all.
fn put(buffer: &mut Buffer, x: u16, y: u16, symbol: &str, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.reset();
        cell.set_symbol(symbol).set_style(style);
    }
}

/// A row of labels, which leaves out any that would touch an earlier one.
struct LabelRow {
    row: Rect,
    taken: Vec<Range<u16>>,
}

impl LabelRow {
    fn new(area: Rect, y: u16) -> Self {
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
    fn write(&mut self, buffer: &mut Buffer, under: Range<u16>, text: &str, style: Style) {
        let length = text.width() as u16;
        if length > self.row.width {
            return;
        }
        let start = ((under.start + under.end).saturating_sub(length).div_ceil(2))
            .clamp(self.row.x, self.row.right() - length);
        let span = start..start + length;
        if self
            .taken
            .iter()
            .all(|other| other.end < span.start || span.end < other.start)
        {
            buffer.set_string(start, self.row.y, text, style);
            self.taken.push(span);
        }
    }
}
