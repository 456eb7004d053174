//! A line plot in the terminal, in half blocks.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::border::{self, entry};
use super::paint::{self, SHADE, THIN_LINE, column_at, nearest, put, row_at, rows_covered};
use crate::chart::Plot;
use crate::chart::plot::{Funnel, Path};
use crate::tui::theme;

const GUIDES: [[&str; 3]; 2] = [THIN_LINE, ["╌"; 3]];
/// From this many rows on, one goes to a ruled axis.
const ROOMY: u16 = 9;

impl Widget for &Plot {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let along = [format!("{} →", self.x.name)];
        border::draw(buffer, area, &self.title, legend(self), &along);
        let inside = border::inside(area);
        let is_ruled = inside.height >= ROOMY;
        let height = inside.height.saturating_sub(1 + u16::from(is_ruled));
        if height < 2 {
            return;
        }
        let mut ticks = self.y.ticks(2.0 / f64::from(height - 1));
        if ticks.len() < 2 {
            ticks.extend(self.y.ends());
        }
        let gutter = ticks.iter().map(|tick| tick.text.len()).max().unwrap_or(0) as u16 + 1;
        if inside.width < gutter + 4 {
            return;
        }
        let plot = Rect::new(inside.x + gutter, inside.y, inside.width - gutter, height);

        for y in plot.top()..plot.bottom() {
            put(buffer, plot.x - 1, y, "│", theme::QUIET);
        }
        for tick in ticks {
            // The nearest row; of two, the one that a line at this place would take.
            let y = row_at(plot, 0.45 + tick.place * f64::from(height - 1));
            let text = format!("{:>1$}", tick.text, usize::from(gutter - 1));
            buffer.set_string(inside.x, y, text, theme::PLAIN);
            put(buffer, plot.x - 1, y, "┤", theme::QUIET);
        }
        if is_ruled {
            put(buffer, plot.x - 1, plot.bottom(), "└", theme::QUIET);
            paint::rule_axis(buffer, plot, &self.x);
        }
        paint::label_axis(buffer, inside, plot, &self.x);

        if let Some(funnel) = &self.funnel {
            draw_funnel(buffer, plot, funnel);
        }
        for (guide, symbols) in self.guides.iter().zip(GUIDES.into_iter().cycle()) {
            for (x, place) in columns(plot) {
                if let Some(height) = guide.at(place).map(|place| rows(plot, place)) {
                    // A level goes on from its tick.
                    let symbol = if guide.is_level() {
                        symbols[1]
                    } else {
                        nearest(symbols, height)
                    };
                    put(buffer, x, row_at(plot, height), symbol, theme::MARK);
                }
            }
        }
        if let Some(line) = &self.line {
            draw_line(buffer, plot, line);
        }
    }
}

fn legend(plot: &Plot) -> Vec<Line<'static>> {
    let mut legend = Vec::new();
    // First, since a guide is the easier to guess where only one has room.
    if let Some(funnel) = &plot.funnel {
        legend.push(entry(SHADE, theme::BAND, &funnel.low.name));
    }
    for (guide, symbols) in plot.guides.iter().zip(GUIDES.into_iter().cycle()) {
        legend.push(entry(&symbols[1].repeat(2), theme::MARK, &guide.name));
    }
    legend
}

/// A place from 0 to 1 as a height in rows. The ends and the centre each lie in the middle of a
/// half block, so that a line which settles on the centre does not flicker between two.
fn rows(plot: Rect, place: f64) -> f64 {
    0.25 + place * f64::from(plot.height - 1)
}

/// Each column, with its place from 0 to 1.
fn columns(plot: Rect) -> impl Iterator<Item = (u16, f64)> {
    (0..plot.width).map(move |n| (plot.x + n, f64::from(n) / f64::from(plot.width - 1)))
}

fn draw_funnel(buffer: &mut Buffer, plot: Rect, funnel: &Funnel) {
    for (x, place) in columns(plot) {
        if let (Some(low), Some(high)) = (funnel.low.at(place), funnel.high.at(place)) {
            for y in rows_covered(plot, rows(plot, low)..=rows(plot, high)) {
                put(buffer, x, y, SHADE, theme::BAND);
            }
        }
    }
}

/// One dot for each column, and the dots that join it to the one before.
fn draw_line(buffer: &mut Buffer, plot: Rect, line: &Path) {
    let (Some(first), Some(last)) = (line.points.first(), line.points.last()) else {
        return;
    };
    let reach = column_at(plot, first.0)..=column_at(plot, last.0);
    let mut before = None;
    for (x, place) in columns(plot).filter(|(x, _)| reach.contains(x)) {
        let Some(height) = line.at(place.min(last.0).max(first.0)) else {
            continue;
        };
        let half = (rows(plot, height) * 2.0) as u16;
        let halves = match before {
            Some(before) if before < half => before + 1..=half,
            Some(before) if before > half => half..=before - 1,
            _ => half..=half,
        };
        for row in halves.start() / 2..=halves.end() / 2 {
            let symbol = match (halves.contains(&(2 * row)), halves.contains(&(2 * row + 1))) {
                (true, true) => "█",
                (true, false) => "▄",
                (false, _) => "▀",
            };
            put(buffer, x, plot.bottom() - 1 - row, symbol, theme::BAR);
        }
        before = Some(half);
    }
}
