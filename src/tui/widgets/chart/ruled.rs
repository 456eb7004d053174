//! An axis along the bottom, and the ranges or the piles of dots above it.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Block;

use super::{LabelRow, put};
use crate::chart::{Axis, Piles, RANGE_NAME, Ranges, Ruler, Stacks};
use crate::text::{Tone, shortened};
use crate::tui::theme;
use crate::tui::widgets::list::Anchor;
use crate::tui::widgets::{list, panel};

const DOT: &str = "●";
const UPRIGHT: &str = "┊";

/// The room above an axis whose ticks lie on columns that are evenly spaced.
#[derive(Clone, Copy)]
pub struct Ruled {
    pub ruler: Ruler,
    pub area: Rect,
}

impl Ruled {
    /// Draws the axis in the two rows below `area`. Its numbers may reach to the sides of `bounds`.
    pub fn draw(buffer: &mut Buffer, area: Rect, bounds: Rect, axis: &Axis) -> Option<Self> {
        let ruler = axis.ruled_across(area.width);
        let width = area.width.checked_sub(1)? / ruler.steps * ruler.steps + 1;
        if width < 2 || area.is_empty() || area.bottom() + 2 > bounds.bottom() {
            return None;
        }
        let ruled = Self {
            ruler,
            area: Rect { width, ..area },
        };
        let line = "─".repeat(width.into());
        buffer.set_string(area.x, area.bottom(), line, theme::QUIET);
        let mut numbers = LabelRow::new(bounds, area.bottom() + 1);
        for (place, text) in ruler.ticks() {
            let x = ruled.column_at(place);
            put(buffer, x, area.bottom(), "┬", theme::QUIET);
            numbers.write(buffer, x..x + 1, &text, theme::PLAIN);
        }
        Some(ruled)
    }

    fn column_at(self, place: f64) -> u16 {
        self.area.x + (place.clamp(0.0, 1.0) * f64::from(self.area.width - 1)).round() as u16
    }

    pub fn column(self, value: f64) -> u16 {
        self.column_at(self.ruler.place(value))
    }

    /// A dotted line from the top to the axis, behind what is there.
    pub fn upright(self, buffer: &mut Buffer, value: f64) {
        for y in self.area.top()..self.area.bottom() {
            if buffer[(self.column(value), y)].symbol() == " " {
                put(buffer, self.column(value), y, UPRIGHT, theme::PLAIN);
            }
        }
    }
}

pub fn ranges(frame: &mut Frame, area: Rect, block: Block, ranges: &Ranges, selected: usize) {
    let legend = panel::legend([
        (DOT, theme::BAR, &*ranges.axis.name),
        ("├─┤", theme::BAR, RANGE_NAME),
        (UPRIGHT, theme::PLAIN, "fair"),
    ]);
    let inner = panel::draw(frame, area, block.title_bottom(legend));
    let (names, notes) = ranges.widths();
    let names = (names as u16).min(inner.width / 5);
    let notes = (notes as u16).min(inner.width * 2 / 5);
    let height = inner.height.saturating_sub(2);
    let window = Anchor::Selected(selected).window(frame, area, ranges.rows.len(), height);
    let (left, width) = (names + 3, inner.width.saturating_sub(names + notes + 6));
    let plot = Rect::new(inner.x + left, inner.y, width, window.rows.len() as u16);
    let buffer = frame.buffer_mut();
    let Some(ruled) = Ruled::draw(buffer, plot, inner, &ranges.axis) else {
        return;
    };
    for (index, y) in window.rows.zip(plot.y..) {
        let row = &ranges.rows[index];
        let (pointer, style) = list::pointer(index == selected, theme::PLAIN);
        let name = shortened(&row.name, names.into());
        buffer.set_string(inner.x, y, format!("{pointer}{name}"), style);
        let note = shortened(&row.note.text, notes.into());
        buffer.set_string(plot.right() + 2, y, note, theme::of(row.note.tone));
        if let Some((value, range)) = &row.figures {
            let style = if row.note.tone == Tone::Bad {
                theme::ODD_BAR
            } else {
                theme::BAR
            };
            let (start, end) = (ruled.column(*range.start()), ruled.column(*range.end()));
            let fair = ruled.column(ranges.fair);
            let line = (start..=end).map(|x| (x, if x == fair { "┼" } else { "─" }));
            for (x, symbol) in line.chain([(start, "├"), (end, "┤"), (ruled.column(*value), DOT)])
            {
                put(buffer, x, y, symbol, style);
            }
        }
    }
    ruled.upright(buffer, ranges.fair);
}

pub fn piles(frame: &mut Frame, area: Rect, block: Block, piles: &Piles) {
    let legend = panel::legend([
        (DOT, theme::BAR, &*piles.axis.name),
        (UPRIGHT, theme::PLAIN, "expected"),
    ]);
    let inner = panel::draw(frame, area, block.title_bottom(legend));
    let plot = Rect {
        height: inner.height.saturating_sub(2),
        ..inner
    }
    .inner(Margin::new(3, 0));
    let buffer = frame.buffer_mut();
    let Some(ruled) = Ruled::draw(buffer, plot, inner, &piles.axis) else {
        return;
    };
    ruled.upright(buffer, piles.expected);
    let height = plot.height / piles.piles.len().max(1) as u16;
    for (below, pile) in piles.piles.iter().rev().enumerate().filter(|_| height > 0) {
        let floor = plot.bottom() - below as u16 * height;
        let (columns, rows) = (ruled.area.width.into(), usize::from(height - 1));
        let stacks = Stacks::new(pile, ruled.ruler, columns, rows);
        let (left, top) = (inner.x + 1, floor - height);
        buffer.set_stringn(left, top, &stacks.name, plot.width.into(), theme::STRONG);
        for (x, &dots) in (plot.x..).zip(&stacks.dots) {
            (floor - dots as u16..floor).for_each(|y| put(buffer, x, y, DOT, theme::BAR));
        }
    }
}
