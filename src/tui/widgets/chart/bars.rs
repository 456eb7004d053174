//! A bar chart in the terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::border::{self, entry};
use super::geometry::Geometry;
use super::paint::{LabelRow, SHADE, nearest, put, row_at, rows_covered};
use crate::chart::columns::Column;
use crate::chart::{Bars, Mark};
use crate::tui::theme;

const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", bar::FULL];
const EXPECTED: [&str; 3] = ["▁", "─", "▔"];
const EARLIER: [&str; 3] = [".", "·", "˙"];
const BELL: &str = "•";
const OVERLAYS: [&str; 3] = ["●", "□", "×"];

/// What stands for the bars (0) or for an overlay (1 to 3), for a table beside the chart.
pub fn series_symbol(index: usize) -> Span<'static> {
    match index.checked_sub(1) {
        None => Span::styled(bar::FULL, theme::BAR),
        Some(overlay) => Span::styled(OVERLAYS[overlay], theme::OVERLAYS[overlay]),
    }
}

impl Widget for &Bars {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let inside = border::inside(area);
        let Some(geometry) = Geometry::new(self, inside) else {
            return border::draw(buffer, area, &self.title, Vec::new(), &[]);
        };
        let notes = geometry.chart.notes();
        border::draw(buffer, area, &self.title, legend(self), &notes);
        draw_scale(buffer, &geometry);
        let captions = geometry.chart.captions(usize::from(geometry.pitch) - 1);
        for (index, column) in geometry.chart.columns.iter().enumerate() {
            let mut painter = Painter::new(buffer, &geometry, index);
            painter.band_and_bar();
            painter.earlier_runs();
            painter.expected();
            painter.bell();
            painter.overlays();
            match captions.as_ref().map(|captions| &captions[index]) {
                Some(Some(caption)) => painter.caption(caption),
                _ if column.has_cursor => painter.pointer(),
                _ => {}
            }
        }
        draw_labels(buffer, &geometry, inside);
    }
}

fn legend(bars: &Bars) -> Vec<Line<'static>> {
    let mut legend = Vec::new();
    if !bars.overlays.is_empty() {
        let all = std::iter::once(&bars.series).chain(&bars.overlays);
        for (index, series) in all.enumerate() {
            let symbol = series_symbol(index);
            legend.push(entry(&symbol.content, symbol.style, &series.name));
        }
    }
    if let Some(expected) = &bars.expected {
        legend.push(entry("──", theme::MARK, &expected.name));
    }
    if bars.bell.is_some() {
        legend.push(entry("••", theme::CURVE, "normal curve"));
    }
    if let Some(band) = &bars.band {
        legend.push(entry(SHADE, theme::BAND, &band.name));
    }
    if let Some(earlier) = bars.earlier.first() {
        legend.push(entry("·", theme::PLAIN, &earlier.name));
    }
    for mark in [Mark::TooOften, Mark::TooSeldom] {
        if bars.marks.iter().any(|&(_, other)| other == mark) {
            legend.push(entry(mark_symbol(mark), theme::ERROR, mark.words()));
        }
    }
    legend
}

fn mark_symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Meets => "═",
        Mark::TooOften => "▲",
        Mark::TooSeldom => "▼",
    }
}

/// Each number stands on its tick, as on a ruler.
fn draw_scale(buffer: &mut Buffer, geometry: &Geometry) {
    // Beside the first bar, however much room is left over.
    let x = geometry.slot(0).start - 1;
    for (rows_below, text) in &geometry.scale.ticks {
        let y = geometry.plot.bottom() - 1 - rows_below;
        buffer.set_string(x - text.len() as u16, y, text, theme::QUIET);
        put(buffer, x, y, "_", theme::QUIET);
    }
}

fn draw_labels(buffer: &mut Buffer, geometry: &Geometry, area: Rect) {
    let first_row = area.bottom() - geometry.label_rows;
    let mut rows: Vec<LabelRow> = (first_row..area.bottom())
        .map(|y| LabelRow::new(area, y))
        .collect();
    let mut write = |buffer: &mut Buffer, column: usize, text: &str, style| {
        let row = column % usize::from(geometry.label_rows);
        rows[row].write(buffer, geometry.bar(column), text, style);
    };
    let (bars, columns) = (geometry.chart.bars, &geometry.chart.columns);
    let cursor_column = columns.iter().position(|column| column.has_cursor);
    if let (Some(column), Some(total)) = (cursor_column, bars.cursor) {
        let text = format!("[{}]", bars.label(total));
        write(buffer, column, &text, theme::STRONG);
    }
    for label in &geometry.labels {
        write(buffer, label.column, &label.text, theme::PLAIN);
    }
    let floor = geometry.plot.bottom();
    for (index, column) in columns.iter().enumerate() {
        let bar = geometry.bar(index);
        let middle = (bar.start + bar.end - 1) / 2;
        match column.mark {
            None if column.totals.is_none() => put(buffer, middle, floor - 1, "≈", theme::PLAIN),
            Some(_) if floor == first_row => {}
            Some(mark @ Mark::Meets) => {
                for x in geometry.slot(index) {
                    put(buffer, x, floor, mark_symbol(mark), theme::CHOSEN_BAR);
                }
            }
            Some(mark) => put(buffer, middle, floor, mark_symbol(mark), theme::ERROR),
            None => {}
        }
    }
}

/// Draws one column, from the back to the front.
struct Painter<'a> {
    buffer: &'a mut Buffer,
    geometry: &'a Geometry<'a>,
    index: usize,
    column: &'a Column,
    /// The bar's height in eighths of a row.
    eighths: u16,
    style: Style,
}

impl<'a> Painter<'a> {
    fn new(buffer: &'a mut Buffer, geometry: &'a Geometry, index: usize) -> Self {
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
            eighths,
            style,
        }
    }

    /// How many eighths of this cell the bar fills.
    fn filled(&self, x: u16, y: u16) -> u16 {
        if !self.geometry.bar(self.index).contains(&x) {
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
        for x in geometry.slot(self.index) {
            for y in geometry.plot.top()..geometry.plot.bottom() {
                let (symbol, style) = match (self.filled(x, y), shaded.contains(&y)) {
                    (0, false) => continue,
                    (0, true) => (SHADE, theme::BAND),
                    // Without gaps, the band has to show through the bar.
                    (8, true) if geometry.pitch == 1 => ("▓", self.style),
                    (eighths, _) => (EIGHTHS[usize::from(eighths) - 1], self.style),
                };
                put(self.buffer, x, y, symbol, style);
            }
        }
    }

    /// Draws beside, above or on the bar, but spares the cell that shows where it ends.
    fn mark(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        if matches!(self.filled(x, y), 0 | 8) {
            self.cover(x, y, symbol, style);
        }
    }

    fn cover(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        let style = if self.filled(x, y) >= 4 {
            theme::on_bar(self.style)
        } else {
            style
        };
        put(self.buffer, x, y, symbol, style);
    }

    fn earlier_runs(&mut self) {
        // The gap first: there a mark is never lost in the top of the bar.
        let places = self.geometry.slot(self.index).rev().cycle();
        for (x, height) in places.zip(self.column.earlier.iter().rev()) {
            if let &Some(height) = height {
                let symbol = nearest(EARLIER, self.geometry.rows(height));
                self.mark(x, self.row(height), symbol, theme::PLAIN);
            }
        }
    }

    fn expected(&mut self) {
        if let Some(height) = self.column.expected {
            let symbol = nearest(EXPECTED, self.geometry.rows(height));
            for x in self.geometry.slot(self.index) {
                self.mark(x, self.row(height), symbol, theme::MARK);
            }
        }
    }

    fn bell(&mut self) {
        let (slot, bar) = (
            self.geometry.slot(self.index),
            self.geometry.bar(self.index),
        );
        let middle = f64::from(bar.start + bar.end - 1) / 2.0;
        for x in slot {
            let offset = (f64::from(x) - middle) / f64::from(self.geometry.pitch);
            if let Some(height) = self.geometry.chart.bell(self.index, offset) {
                self.cover(x, self.row(height), BELL, theme::CURVE);
            }
        }
    }

    /// Series that share a row stand side by side or, where the slot is too narrow, take turns.
    fn overlays(&mut self) {
        let rows: Vec<Option<u16>> = (self.column.overlays.iter())
            .map(|height| height.map(|height| self.row(height)))
            .collect();
        let (slot, bar) = (
            self.geometry.slot(self.index),
            self.geometry.bar(self.index),
        );
        let pitch = usize::from(self.geometry.pitch);
        for y in rows.iter().flatten().copied() {
            let mut sharing: Vec<usize> = (0..rows.len()).filter(|&n| rows[n] == Some(y)).collect();
            if sharing.len() > pitch {
                let turn = self.index % sharing.len();
                sharing.rotate_left(turn);
                sharing.truncate(pitch);
            }
            if pitch > 2 {
                for x in bar.clone() {
                    self.mark(x, y, "─", theme::OVERLAYS[sharing[0]]);
                }
            }
            let spare = (bar.len().saturating_sub(sharing.len()) / 2) as u16;
            let start = (bar.start + spare).min(slot.end - sharing.len() as u16);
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
        let slot = self.geometry.slot(self.index);
        // Without the slot's last column, which parts it from the next figure.
        let room = Rect::new(slot.start, 0, self.geometry.pitch - 1, 1);
        let mut row = LabelRow::new(room, self.row_above_bar());
        row.write(self.buffer, self.geometry.bar(self.index), text, style);
    }

    /// Points at the cursor's bar from the first free cell above it.
    fn pointer(&mut self) {
        let bar = self.geometry.bar(self.index);
        let x = (bar.start + bar.end - 1) / 2;
        let free = (self.geometry.plot.y..=self.row_above_bar())
            .rfind(|&y| [" ", SHADE].contains(&self.buffer[(x, y)].symbol()));
        if let Some(y) = free {
            put(self.buffer, x, y, "↓", theme::STRONG);
        }
    }
}
