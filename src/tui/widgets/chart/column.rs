//! One bar in the terminal, with all that lies behind it and over it.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::geometry::Geometry;
use super::paint::{LabelRow, SHADE, THIN_LINE, nearest, put, row_at, rows_covered};
use crate::chart::Mark;
use crate::chart::bars::MOST_OVERLAYS;
use crate::chart::columns::Column;
use crate::tui::theme;

pub const OVERLAYS: [&str; MOST_OVERLAYS] = ["●", "□", "×"];
const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// No dots, which would read as decimal points beside a figure.
pub const EARLIER: [&str; 3] = ["_", "╌", "¯"];
const BELL: &str = "•";
/// A bar that ends within this many rows of a line is drawn as ending on it.
const MEETING: f64 = 0.25;

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    geometry: &'a Geometry<'a>,
    index: usize,
    column: &'a Column,
    /// The columns of the bar with its gaps, and of the bar alone.
    slot: Range<u16>,
    bar: Range<u16>,
    /// The bar's height in eighths of a row.
    eighths: u16,
    style: Style,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, geometry: &'a Geometry, index: usize) -> Self {
        let column = &geometry.chart.columns[index];
        let eighths = match column.bar {
            // Anything above zero shows.
            Some(height) if height > 0.0 => (geometry.rows(height) * 8.0).round().max(1.0) as u16,
            _ => 0,
        };
        let style = match column.mark {
            _ if column.has_cursor => theme::CURSOR_BAR,
            Some(Mark::Meets) => theme::CHOSEN_BAR,
            Some(Mark::TooOften | Mark::TooSeldom) => theme::ODD_BAR,
            None => theme::BAR,
        };
        Self {
            buffer,
            geometry,
            index,
            column,
            slot: geometry.slot(index),
            bar: geometry.bar(index),
            eighths,
            style,
        }
    }

    /// From the back to the front.
    pub fn paint(mut self, caption: Option<&str>) {
        self.band_and_bar();
        self.expected();
        self.earlier_runs();
        self.bell();
        if usize::from(self.geometry.pitch) < MOST_OVERLAYS {
            self.overlays_as_lines();
        } else {
            self.overlays_side_by_side();
        }
        match caption {
            Some(caption) => self.caption(caption),
            None if self.column.has_cursor => self.pointer(),
            None => {}
        }
    }

    /// How many eighths of this cell the bar fills.
    fn filled(&self, x: u16, y: u16) -> u16 {
        if !self.bar.contains(&x) {
            return 0;
        }
        let rows_below = self.geometry.plot.bottom() - 1 - y;
        self.eighths.saturating_sub(rows_below * 8).min(8)
    }

    fn row(&self, height: f64) -> u16 {
        row_at(self.geometry.plot, self.geometry.rows(height))
    }

    fn band_and_bar(&mut self) {
        let geometry = self.geometry;
        let shaded: Vec<u16> = match &self.column.band {
            Some(band) => {
                let heights = geometry.rows(*band.start())..=geometry.rows(*band.end());
                rows_covered(geometry.plot, heights).collect()
            }
            None => Vec::new(),
        };
        for x in self.slot.clone() {
            for y in geometry.plot.top()..geometry.plot.bottom() {
                let (symbol, style) = match (self.filled(x, y), shaded.contains(&y)) {
                    (0, false) => continue,
                    (0, true) => (SHADE, theme::BAND),
                    // Without gaps, the band has to show through the bar.
                    (8, true) if geometry.pitch == 1 => ("▓", self.style),
                    // A hairline then parts it from the next.
                    (8, false) if x + 1 == self.slot.end => ("▉", self.style),
                    (eighths, _) => (EIGHTHS[usize::from(eighths) - 1], self.style),
                };
                put(self.buffer, x, y, symbol, style);
            }
        }
    }

    /// Draws beside, above or on the bar, but spares the cell that shows where it ends.
    fn mark(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        let is_spared = match self.filled(x, y) {
            0 => false,
            8 => y == self.row_above_bar() + 1 && symbol == THIN_LINE[2],
            _ => true,
        };
        if !is_spared {
            self.cover(x, y, symbol, style);
        }
    }

    fn cover(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        let style = if self.filled(x, y) >= 4 {
            theme::on_bar(self.style, style)
        } else {
            style
        };
        put(self.buffer, x, y, symbol, style);
    }

    fn earlier_runs(&mut self) {
        // From the gap on, where a mark is never lost in the top of the bar.
        let mut places = self.slot.clone().rev().cycle();
        let length = usize::from(self.geometry.pitch / 4).max(1);
        for &height in self.column.earlier.iter().rev().flatten() {
            let symbol = nearest(EARLIER, self.geometry.rows(height));
            for x in places.by_ref().take(length) {
                self.mark(x, self.row(height), symbol, theme::QUIET);
            }
        }
    }

    fn expected(&mut self) {
        let Some(height) = self.column.expected else {
            return;
        };
        let rows = self.geometry.rows(height);
        let symbol = nearest(THIN_LINE, rows);
        let y = self.row(height);
        let ends_here = self.eighths > 0 && y == self.row_above_bar() + 1;
        for x in self.slot.clone() {
            if ends_here && self.geometry.pitch == 1 {
                self.share_top_cell(x, y, rows);
            } else {
                self.mark(x, y, symbol, theme::MARK);
            }
        }
    }

    /// Without a gap to show it in, a line `rows` high shares the cell in which the bar ends.
    /// The bar stays on its side of the line.
    fn share_top_cell(&mut self, x: u16, y: u16, rows: f64) {
        let line = nearest(THIN_LINE, rows);
        let excess = f64::from(self.eighths) / 8.0 - rows;
        let meets = excess.abs() < MEETING;
        let (symbol, style) = if excess >= MEETING || (meets && line == THIN_LINE[2]) {
            (line, theme::on_bar(self.style, theme::MARK))
        } else if meets && line == THIN_LINE[1] {
            // A thin line would float above the bar, so its top takes the line's colour.
            (EIGHTHS[3], theme::MARK)
        } else if self.eighths <= 8 {
            // It is the bar's only cell, without which the total would seem never to have come up.
            return;
        } else {
            (line, theme::MARK)
        };
        put(self.buffer, x, y, symbol, style);
    }

    fn bell(&mut self) {
        let middle = f64::from(self.bar.start + self.bar.end - 1) / 2.0;
        for x in self.slot.clone() {
            let offset = (f64::from(x) - middle) / self.slot.len() as f64;
            let Some(height) = self.geometry.chart.bell(self.index, offset) else {
                continue;
            };
            // Along the floor, its dots would be clutter.
            if self.geometry.rows(height) < 0.5 {
                continue;
            }
            // Without gaps, a curve that fits well would be nowhere else.
            if self.geometry.pitch == 1 {
                self.cover(x, self.row(height), BELL, theme::CURVE);
            } else {
                self.mark(x, self.row(height), BELL, theme::CURVE);
            }
        }
    }

    /// Over thin bars, each series is a line, and they take turns to put their symbol on it.
    fn overlays_as_lines(&mut self) {
        let heights = self.column.overlays.iter().enumerate();
        let present: Vec<(usize, f64)> = heights
            .filter_map(|(overlay, height)| Some((overlay, (*height)?)))
            .collect();
        for &(overlay, height) in &present {
            let symbol = nearest(THIN_LINE, self.geometry.rows(height));
            for x in self.slot.clone() {
                self.mark(x, self.row(height), symbol, theme::OVERLAYS[overlay]);
            }
        }
        let columns = &self.geometry.chart.columns;
        for (overlay, height) in present {
            let goes_on = columns[..self.index]
                .last()
                .is_some_and(|before| matches!(before.overlays.get(overlay), Some(Some(_))));
            // A line starts with its symbol, however short it is.
            if !goes_on || self.index % MOST_OVERLAYS == overlay {
                let y = self.row(height);
                self.cover(
                    self.slot.end - 1,
                    y,
                    OVERLAYS[overlay],
                    theme::OVERLAYS[overlay],
                );
            }
        }
    }

    /// Series that share a row stand side by side.
    fn overlays_side_by_side(&mut self) {
        let heights = self.column.overlays.iter();
        let rows: Vec<Option<u16>> = heights
            .map(|height| height.map(|height| self.row(height)))
            .collect();
        for y in rows.iter().flatten().copied() {
            let sharing: Vec<usize> = (0..rows.len()).filter(|&n| rows[n] == Some(y)).collect();
            let height = self.column.overlays[sharing[0]].unwrap_or_default();
            let line = nearest(THIN_LINE, self.geometry.rows(height));
            for x in self.bar.clone() {
                self.mark(x, y, line, theme::OVERLAYS[sharing[0]]);
            }
            let spare = (self.bar.len().saturating_sub(sharing.len()) / 2) as u16;
            let start = (self.bar.start + spare).min(self.slot.end - sharing.len() as u16);
            for (x, overlay) in (start..).zip(sharing) {
                self.cover(x, y, OVERLAYS[overlay], theme::OVERLAYS[overlay]);
            }
        }
    }

    fn row_above_bar(&self) -> u16 {
        let plot = self.geometry.plot;
        (plot.bottom() - 1)
            .saturating_sub(self.eighths.div_ceil(8))
            .max(plot.y)
    }

    fn caption(&mut self, text: &str) {
        let style = if self.column.has_cursor {
            theme::STRONG
        } else {
            theme::PLAIN
        };
        // Without the slot's last column, which parts it from the next figure.
        let room = Rect::new(self.slot.start, 0, self.geometry.pitch - 1, 1);
        let mut row = LabelRow::new(room, self.row_above_bar());
        row.write(self.buffer, self.bar.clone(), text, style);
    }

    /// Points at the cursor's bar from the first free cell above it.
    fn pointer(&mut self) {
        let x = (self.bar.start + self.bar.end - 1) / 2;
        let free = (self.geometry.plot.y..=self.row_above_bar())
            .rfind(|&y| [" ", SHADE].contains(&self.buffer[(x, y)].symbol()));
        if let Some(y) = free {
            put(self.buffer, x, y, "↓", theme::STRONG);
        }
    }
}
