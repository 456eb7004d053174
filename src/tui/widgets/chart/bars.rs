//! A bar chart in the terminal.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::border::{self, entry};
use super::column::{EARLIER, OVERLAYS, Painter};
use super::geometry::Geometry;
use super::paint::{LabelRow, SHADE, put};
use crate::chart::{Bars, Mark};
use crate::tui::theme;

/// What stands for the bars (0) or for an overlay (1 to 3), for a table beside the chart.
pub fn series_symbol(index: usize) -> Span<'static> {
    match index.checked_sub(1) {
        None => Span::styled(bar::FULL, theme::BAR),
        Some(overlay) => Span::styled(OVERLAYS[overlay], theme::OVERLAYS[overlay]),
    }
}

impl Widget for &Bars {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        draw(buffer, area, self, legend(self));
    }
}

/// Bars beside others whose legend speaks for both.
pub struct WithoutLegend<'a>(pub &'a Bars);

impl Widget for WithoutLegend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        draw(buffer, area, self.0, Vec::new());
    }
}

fn draw(buffer: &mut Buffer, area: Rect, bars: &Bars, legend: Vec<Line>) {
    let inside = border::inside(area);
    let Some(geometry) = Geometry::new(bars, inside) else {
        return border::draw(buffer, area, &bars.title, Vec::new(), &[]);
    };
    border::draw(buffer, area, &bars.title, legend, &geometry.chart.notes());
    draw_scale(buffer, &geometry);
    let captions = geometry.chart.captions(usize::from(geometry.pitch) - 1);
    for index in 0..geometry.chart.count() {
        let caption = captions.as_ref().and_then(|all| all[index].as_deref());
        Painter::new(buffer, &geometry, index).paint(caption);
    }
    draw_labels(buffer, &geometry, inside);
    draw_marks(buffer, &geometry, inside);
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
        legend.push(entry(EARLIER[1], theme::QUIET, &earlier.name));
    }
    for mark in [Mark::Meets, Mark::TooOften, Mark::TooSeldom] {
        if bars.marks.iter().any(|&(_, other)| other == mark) {
            let (symbol, style) = look_of(mark);
            legend.push(entry(symbol, style, bars.words_for(mark)));
        }
    }
    legend
}

fn look_of(mark: Mark) -> (&'static str, Style) {
    match mark {
        Mark::Meets => ("═", theme::CHOSEN_BAR),
        Mark::TooOften => ("▲", theme::ERROR),
        Mark::TooSeldom => ("▼", theme::ERROR),
    }
}

/// Each number stands on its tick, as on a ruler.
fn draw_scale(buffer: &mut Buffer, geometry: &Geometry) {
    let x = geometry.tick_column();
    let is_zero_covered = x >= geometry.slot(0).start;
    for (rows_below, text) in geometry.scale.ticks.iter().skip(is_zero_covered.into()) {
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
    let bars = geometry.chart.bars;
    let columns = &geometry.chart.columns;
    let cursor_column = columns.iter().position(|column| column.has_cursor);
    if let (Some(column), Some(total)) = (cursor_column, bars.cursor) {
        let text = format!("[{}]", bars.label(total));
        write(buffer, column, &text, theme::STRONG);
    }
    for label in &geometry.labels {
        write(buffer, label.column, &label.text, theme::PLAIN);
    }
}

/// The breaks in the axis and, if there is a row for them, the marks under the bars.
fn draw_marks(buffer: &mut Buffer, geometry: &Geometry, area: Rect) {
    let floor = geometry.plot.bottom();
    let has_row = floor + geometry.label_rows < area.bottom();
    for (index, column) in geometry.chart.columns.iter().enumerate() {
        let bar = geometry.bar(index);
        let middle = (bar.start + bar.end - 1) / 2;
        if column.totals.is_none() {
            put(buffer, middle, floor - 1, "≈", theme::PLAIN);
        }
        if has_row && let Some(mark) = column.mark {
            let (symbol, style) = look_of(mark);
            let under = match mark {
                Mark::Meets => geometry.slot(index),
                Mark::TooOften | Mark::TooSeldom => middle..middle + 1,
            };
            for x in under {
                put(buffer, x, floor, symbol, style);
            }
        }
    }
}
