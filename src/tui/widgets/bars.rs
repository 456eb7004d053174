//! The one bar chart. ratatui's `BarChart` draws the bars; since it drops what does not
//! fit, the binning, labels, captions and marks are done here.

use std::ops::RangeInclusive;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Block, Widget};

use super::panel;
use crate::stats::tally::Tally;
use crate::tui::theme;

/// The height of a cell, in the steps that a bar can take.
const EIGHTHS: f64 = 8.0;
/// A bar and its gap, in columns.
const PITCHES: RangeInclusive<usize> = 2..=18;

/// Shares of consecutive values.
#[derive(Debug)]
pub struct Bars {
    pub first: i64,
    /// From one value's label to the next.
    pub step: i64,
    pub shares: Vec<f64>,
    /// A second series, drawn as a line across the bars.
    pub marks: Vec<f64>,
    /// Written above the bars if there is room for all.
    pub captions: Vec<String>,
    pub cursor: Option<usize>,
    /// The bars to colour as chosen, if more than the cursor's.
    pub chosen: Option<RangeInclusive<usize>>,
}

/// Says what the marks are, for a panel's border.
pub fn legend(marks: &str) -> Line<'static> {
    panel::legend([("━━", theme::MARK, marks)])
}

/// Where the bars stand.
struct Grid {
    area: Rect,
    /// Values per bar.
    bin: usize,
    count: usize,
    pitch: u16,
    width: u16,
    left: u16,
}

impl Grid {
    fn new(area: Rect, values: usize) -> Self {
        let columns = usize::from(area.width);
        let bin = values.div_ceil((columns / PITCHES.start()).max(1)).max(1);
        let count = values.div_ceil(bin).max(1);
        let pitch = (columns / count).clamp(*PITCHES.start(), *PITCHES.end()) as u16;
        let width = pitch - (pitch / 3).max(1);
        let left = area.x
            + area
                .width
                .saturating_sub(count as u16 * pitch - (pitch - width))
                / 2;
        Self {
            area,
            bin,
            count,
            pitch,
            width,
            left,
        }
    }

    fn x(&self, bar: usize) -> u16 {
        self.left + bar as u16 * self.pitch
    }

    /// The columns of `text` when centred on a bar, moved in from the edges.
    fn span(&self, bar: usize, text: &str) -> RangeInclusive<u16> {
        let length = text.chars().count() as u16;
        let start =
            (2 * self.x(bar) + self.width + u16::from(length > 1)).saturating_sub(length) / 2;
        let start = start
            .min(self.area.right().saturating_sub(length))
            .max(self.area.x);
        start..=start + length.saturating_sub(1)
    }

    fn write(&self, buffer: &mut Buffer, bar: usize, y: u16, text: &str, style: Style) {
        let x = *self.span(bar, text).start();
        buffer.set_stringn(
            x,
            y,
            text,
            (self.area.right() - x).into(),
            Style::reset().patch(style),
        );
    }

    /// Averages, so that a last bin with fewer values is not drawn short.
    fn binned(&self, values: &[f64]) -> Vec<f64> {
        values
            .chunks(self.bin)
            .map(|bin| bin.iter().sum::<f64>() / bin.len() as f64)
            .collect()
    }
}

impl Bars {
    pub fn new(first: i64, shares: Vec<f64>) -> Self {
        Self {
            first,
            step: 1,
            shares,
            marks: Vec::new(),
            captions: Vec::new(),
            cursor: None,
            chosen: None,
        }
    }

    /// A tally's shares, with percentages, against the expected ones.
    pub fn observed(tally: &Tally, expected: &[f64]) -> Self {
        let first = tally.totals().lowest();
        let captions = tally
            .iter()
            .filter(|_| tally.n() > 0)
            .map(|(value, _)| tally.share(value).percent())
            .collect();
        Self {
            marks: expected.to_vec(),
            captions,
            ..Self::new(first, tally.shares())
        }
    }

    /// Draws the chart in a panel. `noun` names the values, for the note on binning.
    pub fn draw(&self, frame: &mut Frame, area: Rect, mut block: Block, noun: &str) {
        let grid = Grid::new(block.inner(area), self.shares.len());
        let (shares, marks) = (grid.binned(&self.shares), grid.binned(&self.marks));
        let top = shares
            .iter()
            .chain(&marks)
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        let captions = self.fitting_captions(&grid);
        if grid.bin > 1 {
            block = block.title_bottom(panel::remark(format!(
                "{} {noun} a bar",
                grid.bin as i64 * self.step
            )));
        } else if captions.is_empty() {
            block = block.title_bottom(panel::remark(format!("top {:.1}%", top * 100.0)));
        }
        let inner = panel::draw(frame, area, block);
        if inner.height < 2 || inner.width < 2 {
            return;
        }
        let buffer = frame.buffer_mut();
        let label_rows = self.draw_labels(buffer, &grid);
        let headroom = u16::from(inner.height > label_rows + 2);
        let plot = Rect {
            x: grid.left,
            y: inner.y + headroom,
            width: inner.right() - grid.left,
            height: inner.height - label_rows - headroom,
        };
        let full = f64::from(plot.height) * EIGHTHS;
        // Anything above zero shows.
        let eighths = |share: f64| {
            if share > 0.0 {
                (share / top * full).round().max(1.0) as u16
            } else {
                0
            }
        };

        let bars = shares.iter().enumerate().map(|(bar, &share)| {
            Bar::new(eighths(share).into())
                .text_value("")
                .style(self.style(bar, &grid))
        });
        let chart = BarChart::new(bars.collect::<Vec<_>>())
            .bar_width(grid.width)
            .bar_gap(grid.pitch - grid.width);
        chart.max(full as u64).render(plot, buffer);

        for (bar, &share) in shares.iter().enumerate() {
            let mark = marks.get(bar).map_or(0, |&mark| eighths(mark));
            draw_mark(buffer, &grid, bar, plot.bottom(), mark, eighths(share));
            let above = (plot.bottom() - eighths(share).max(mark).div_ceil(8))
                .checked_sub(1)
                .filter(|&y| y >= inner.y);
            match (above, captions.get(bar)) {
                (Some(y), Some(caption)) => grid.write(buffer, bar, y, caption, theme::PLAIN),
                (Some(y), None) if self.cursor_bar(&grid) == Some(bar) => {
                    grid.write(buffer, bar, y, "▼", theme::STRONG)
                }
                _ => {}
            }
        }
    }

    fn cursor_bar(&self, grid: &Grid) -> Option<usize> {
        self.cursor.map(|cursor| cursor / grid.bin)
    }

    fn style(&self, bar: usize, grid: &Grid) -> Style {
        let in_range = self.chosen.as_ref().is_some_and(|range| {
            (range.start() / grid.bin..=range.end() / grid.bin).contains(&bar)
        });
        if in_range || self.cursor_bar(grid) == Some(bar) {
            theme::CHOSEN_BAR
        } else {
            theme::BAR
        }
    }

    /// All captions, without their percent signs if need be, or none.
    fn fitting_captions(&self, grid: &Grid) -> Vec<&str> {
        let whole: Vec<&str> = self.captions.iter().map(String::as_str).collect();
        let short = whole
            .iter()
            .map(|caption| caption.trim_end_matches('%'))
            .collect();
        let fits = |captions: &Vec<&str>| {
            grid.bin == 1
                && captions
                    .iter()
                    .all(|caption| caption.len() < grid.pitch.into())
        };
        [whole, short].into_iter().find(fits).unwrap_or_default()
    }

    /// Labels every bar, on two rows if one is too tight, or else every few. Returns the rows used.
    fn draw_labels(&self, buffer: &mut Buffer, grid: &Grid) -> u16 {
        let value = |index: usize| self.first + index as i64 * self.step;
        let longest =
            [0, self.shares.len().saturating_sub(1)].map(|index| value(index).to_string().len());
        let (room, pitch) = (longest[0].max(longest[1]) + 1, usize::from(grid.pitch));
        let staggered = room > pitch && room <= 2 * pitch && grid.bin == 1 && grid.area.height > 4;
        let rows = 1 + u16::from(staggered);
        let y = |bar: usize| grid.area.bottom() - rows + bar as u16 % rows;
        let every = if staggered || room <= pitch {
            1
        } else {
            (room + 1).div_ceil(pitch)
        };
        let cursor = self
            .cursor
            .map(|index| (index / grid.bin, format!("[{}]", value(index))));
        for bar in (0..grid.count).step_by(every) {
            let label = value(bar * grid.bin).to_string();
            let span = grid.span(bar, &label);
            let is_covered = cursor.as_ref().is_some_and(|(at, text)| {
                let taken = grid.span(*at, text);
                let gap = u16::from(every > 1);
                y(*at) == y(bar)
                    && *span.start() <= taken.end() + gap
                    && *taken.start() <= span.end() + gap
            });
            if !is_covered {
                grid.write(buffer, bar, y(bar), &label, theme::PLAIN);
            }
        }
        if let Some((bar, text)) = cursor {
            grid.write(buffer, bar, y(bar), &text, theme::STRONG);
        }
        rows
    }
}

/// A line at the mark's height. It passes behind the bar, whose top must stay visible.
fn draw_mark(buffer: &mut Buffer, grid: &Grid, bar: usize, floor: u16, mark: u16, height: u16) {
    let Some(level) = mark.checked_sub(1) else {
        return;
    };
    let symbol = ["▁", "▁", "━", "━", "━", "━", "▔", "▔"][usize::from(level % 8)];
    let is_behind_bar = height.div_ceil(8) > level / 8;
    let overhang = (grid.pitch - grid.width) / 2;
    let start = grid.x(bar).saturating_sub(overhang).max(grid.area.x);
    for x in start..(grid.x(bar) + grid.pitch - overhang).min(grid.area.right()) {
        if !(is_behind_bar && (grid.x(bar)..grid.x(bar) + grid.width).contains(&x)) {
            buffer.set_string(x, floor - 1 - level / 8, symbol, theme::MARK);
        }
    }
}
