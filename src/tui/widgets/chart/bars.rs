//! Upright bars of equal width with gaps between them, and their figures in a row below.

use std::ops::Range;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Bar, BarChart, Block, Widget};
use unicode_width::UnicodeWidthStr;

use super::{LabelRow, put};
use crate::chart::labels::Label;
use crate::chart::{Bars, Columns, labels};
use crate::text::shortened;
use crate::tui::theme;
use crate::tui::widgets::list::Anchor;
use crate::tui::widgets::{list, panel};

/// The columns for a bar and its gap, at the most and where charts stand side by side.
const WIDEST_PITCH: u16 = 16;
const NARROWEST_BESIDE: u16 = 4;
const BETWEEN_CHARTS: u16 = 4;
/// Low, in the middle of its row, and high.
const THIN_LINE: [&str; 3] = ["▁", "─", "▔"];
const BELL: &str = "•";

/// Charts on one scale: side by side if their figures have room, or else one below the other.
pub fn bars(frame: &mut Frame, area: Rect, block: Block, all: &[Bars]) {
    let inner = block.inner(area);
    if inner.height < 3 {
        return;
    }
    let charts = Columns::apart(all, inner.width.div_ceil(2).into());
    let counts = Vec::from_iter(charts.iter().map(|chart| chart.columns.len() as u16));
    let room = inner
        .width
        .saturating_sub(BETWEEN_CHARTS * (all.len() as u16 - 1));
    let pitch = (room / counts.iter().sum::<u16>()).min(WIDEST_PITCH);
    let layout = match all.len() > 1 && pitch >= NARROWEST_BESIDE {
        true => {
            Layout::horizontal(counts.iter().map(|count| count * pitch - 1)).flex(Flex::SpaceEvenly)
        }
        false => Layout::vertical(vec![Fill(1); all.len()]),
    };
    frame.render_widget(block.title_bottom(legend(&charts[charts.len() - 1])), area);
    for (chart, &place) in charts.iter().zip(layout.split(inner).iter()) {
        let title_rows = u16::from(place.height > 5);
        let [title, plot, below] =
            Layout::vertical([Length(title_rows), Fill(1), Length(2)]).areas(place);
        let words = shortened(&chart.bars.title, title.width.into());
        frame.render_widget(Line::styled(words, theme::STRONG).centered(), title);
        if let Some(drawing) = Drawing::new(chart, plot, Columns::top(&charts)) {
            drawing.draw(frame.buffer_mut());
            drawing.draw_labels(frame.buffer_mut(), below);
        }
    }
}

/// Charts one below the other on one axis and one scale, each with its name and remarks beside it.
pub fn rows(frame: &mut Frame, area: Rect, block: Block, all: &[Bars], selected: usize) {
    let inner = block.inner(area);
    let room = inner.height.saturating_sub(1);
    let height = (room / all.len() as u16).max(1);
    let words = |bars: &Bars| match height {
        1 => vec![format!("{}  {}", bars.title, bars.remarks[0])],
        _ => [std::slice::from_ref(&bars.title), &bars.remarks].concat(),
    };
    let texts = all.iter().flat_map(words);
    let gutter =
        (texts.map(|text| text.width() as u16).max().unwrap_or(0) + 2).min(inner.width / 3);
    let [names, charts] = Layout::horizontal([Length(gutter), Fill(1)]).areas(inner);
    let columns = Columns::on_one_axis(all, charts.width.div_ceil(2).into());
    frame.render_widget(block.title_bottom(legend(&columns[0])), area);
    let window = Anchor::Near(selected).window(frame, area, all.len(), room / height);
    let last = window.rows.end;
    for (index, y) in window.rows.zip((inner.y..).step_by(height.into())) {
        let words = words(&all[index]);
        let (pointer, style) = list::pointer(index == selected, theme::STRONG);
        let fitted = |text: &String| shortened(text, gutter.saturating_sub(2).into());
        let mut text = Text::styled(format!("{pointer}{}", fitted(&words[0])), style);
        let remark = |text| Line::styled(format!(" {}", fitted(text)), Style::reset());
        text.extend(words[1..].iter().map(remark));
        let lines = height.min(text.height() as u16);
        frame.render_widget(
            text,
            Rect {
                y: y + height - lines,
                height: lines,
                ..names
            },
        );
        let gap = u16::from(height > 3);
        let plot = Rect {
            y: y + gap,
            height: height - gap,
            ..charts
        };
        if let Some(drawing) = Drawing::new(&columns[index], plot, Columns::top(&columns)) {
            drawing.draw(frame.buffer_mut());
            if index + 1 == last {
                let below = Rect::new(charts.x, plot.bottom(), charts.width, 1);
                drawing.draw_labels(frame.buffer_mut(), below);
            }
        }
    }
}

fn legend(chart: &Columns) -> Line<'static> {
    let bars = chart.bars;
    let notes = chart.slots.notes(bars);
    let entries = [
        (
            bars.expected.is_some() && bars.bell.is_none(),
            ("─", theme::STRONG, "expected"),
        ),
        (bars.bell.is_some(), (BELL, theme::THEORY, "bell curve")),
        (bars.meeting.is_some(), ("█", theme::BAR, "yes")),
        (bars.meeting.is_some(), ("░", theme::QUIET, "no")),
        (!notes.is_empty(), ("·", theme::QUIET, &notes)),
    ];
    let shown = entries.into_iter().filter(|&(is_shown, _)| is_shown);
    panel::legend(shown.map(|(_, entry)| entry))
}

struct Drawing<'a> {
    chart: &'a Columns<'a>,
    /// From the first bar to the last.
    plot: Rect,
    pitch: u16,
    gap: u16,
    /// The share that fills the height.
    top: f64,
}

impl<'a> Drawing<'a> {
    /// Nothing if `area` is too small.
    fn new(chart: &'a Columns, area: Rect, top: f64) -> Option<Self> {
        let count = chart.columns.len() as u16;
        let pitch = ((area.width + 1) / count).min(WIDEST_PITCH);
        let gap = (pitch / 4).max(1);
        let plot = area.centered_horizontally(Length((count * pitch).checked_sub(gap)?));
        (pitch > 1 && area.height > 0).then_some(Self {
            chart,
            plot,
            pitch,
            gap,
            top,
        })
    }

    fn bar(&self, column: usize) -> Range<u16> {
        let start = self.plot.x + column as u16 * self.pitch;
        start..start + self.pitch - self.gap
    }

    fn rows(&self, share: f64) -> f64 {
        share / self.top * f64::from(self.plot.height)
    }

    /// Anything above zero shows.
    fn eighths(&self, share: f64) -> u16 {
        ((self.rows(share) * 8.0).round() as u16).max((share > 0.0).into())
    }

    /// The row in which a share ends, and how far up in it, from 0 to 1.
    fn row(&self, share: f64) -> (u16, f64) {
        let below = (self.rows(share).ceil() as u16).clamp(1, self.plot.height) - 1;
        (
            self.plot.bottom() - 1 - below,
            self.rows(share) - f64::from(below),
        )
    }

    fn draw(&self, buffer: &mut Buffer) {
        let bars = self.chart.columns.iter().map(|column| {
            let style = match (column.has_cursor, column.is_odd) {
                (true, _) => theme::CURSOR_BAR,
                (_, true) => theme::ODD_BAR,
                _ => theme::BAR,
            };
            Bar::new(self.eighths(column.bar.unwrap_or(0.0)).into())
                .text_value("")
                .style(style)
        });
        let chart = BarChart::new(Vec::from_iter(bars))
            .bar_width(self.pitch - self.gap)
            .bar_gap(self.gap);
        chart
            .max(8 * u64::from(self.plot.height))
            .render(self.plot, buffer);
        for index in 0..self.chart.columns.len() {
            self.draw_over(buffer, index);
        }
    }

    /// Makes faint what does not meet the question, and adds the theory.
    fn draw_over(&self, buffer: &mut Buffer, index: usize) {
        let column = &self.chart.columns[index];
        let (bar, floor) = (self.bar(index), self.plot.bottom());
        if let Some(whole) = column.bar.filter(|&whole| whole > column.lit) {
            let lit_rows = self.rows(column.lit).round() as u16;
            for y in floor - self.eighths(whole).div_ceil(8)..floor - lit_rows {
                for x in bar.clone() {
                    let symbol = match self.eighths(whole) - 8 * (floor - 1 - y) {
                        4.. => "░",
                        _ if y + 1 == floor => THIN_LINE[0],
                        _ => " ",
                    };
                    put(buffer, x, y, symbol, theme::QUIET);
                }
            }
        }
        if self.chart.slots.first_total(index).is_none() {
            let middle = (bar.start + bar.end - 1) / 2;
            put(buffer, middle, floor - 1, "≈", theme::PLAIN);
        }
        // The mark reaches into the gap, since it spares the cell that shows where the bar ends.
        let across = bar.start..(bar.end + 1).min(buffer.area.right());
        let mut mark = |x: u16, y: u16, symbol: &str, style: Style| match buffer[(x, y)].symbol() {
            "█" => drop(
                buffer[(x, y)]
                    .set_symbol(symbol)
                    .set_style(Style::new().reversed()),
            ),
            " " | "░" => put(buffer, x, y, symbol, style),
            _ => {}
        };
        // The bell takes its place, since two curves so close would blur.
        if let Some(share) = column.expected.filter(|_| self.chart.bars.bell.is_none()) {
            let (y, height) = self.row(share);
            let line = THIN_LINE[usize::from(height > 0.27) + usize::from(height > 0.73)];
            across.clone().for_each(|x| mark(x, y, line, theme::STRONG));
        }
        for x in across {
            let offset =
                (f64::from(x) - f64::from(bar.start + bar.end - 1) / 2.0) / f64::from(self.pitch);
            // Along the floor, its dots would be clutter.
            let share = self.chart.bell(index, offset);
            if let Some(share) = share.filter(|&share| self.rows(share) >= 0.5) {
                mark(x, self.row(share).0, BELL, theme::THEORY);
            }
        }
    }

    /// A second row takes the figures or, if that lets every bar have one, every other label.
    fn draw_labels(&self, buffer: &mut Buffer, area: Rect) {
        let (chart, pitch) = (self.chart, f64::from(self.pitch));
        let mut rows = Vec::from_iter((area.top()..area.bottom()).map(|y| LabelRow::new(area, y)));
        let is_tight = rows.len() > 1 && labels::for_every_bar(chart, pitch).is_none();
        let staggered = labels::for_every_bar(chart, 2.0 * pitch).filter(|_| is_tight);
        let used = if staggered.is_some() { 2 } else { 1 };
        let mut write = |row: usize, column: usize, text: &str, style| {
            if let Some(row) = rows.get_mut(row) {
                row.write(buffer, self.bar(column), text, style);
            }
        };
        let cursor = chart.columns.iter().position(|column| column.has_cursor);
        if let Some((column, total)) = cursor.zip(chart.bars.cursor) {
            let label = format!("[{}]", chart.bars.label(total));
            write(column % used, column, &label, theme::KEY);
        }
        for Label { column, text } in staggered.unwrap_or_else(|| labels::spaced(chart, pitch)) {
            write(column % used, column, &text, theme::STRONG);
        }
        let figures = chart
            .figures(usize::from(self.pitch) - 1)
            .filter(|_| used == 1);
        for (column, figure) in figures.iter().flatten().enumerate() {
            write(1, column, figure, theme::PLAIN);
        }
    }
}
