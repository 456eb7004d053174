//! Named ranges in the terminal, a row for each.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::border::{self, entry};
use super::paint::{self, column_at, put};
use crate::chart::{NamedRange, Ranges};
use crate::text::printable;
use crate::tui::theme;

/// The border, the ruled axis and its numbers.
const OTHER_ROWS: u16 = 4;

impl Ranges {
    /// The rows that its panel needs to show every name.
    pub fn height(&self) -> u16 {
        self.rows.len().min(1_000) as u16 + OTHER_ROWS
    }
}

impl Widget for &Ranges {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let room = usize::from(area.height.saturating_sub(OTHER_ROWS));
        let shown = &self.rows[..self.rows.len().min(room)];
        let mut notes = Vec::new();
        if shown.len() < self.rows.len() {
            notes.push(format!("{} more not shown", self.rows.len() - shown.len()));
        }
        border::draw(buffer, area, &self.title, legend(self), &notes);
        let inside = border::inside(area);
        if shown.is_empty() || inside.width < 12 {
            return;
        }

        let longest = |text: fn(&NamedRange) -> &str| {
            let widths = shown.iter().map(|row| printable(text(row)).width());
            widths.max().unwrap_or(0).min(inside.width.into()) as u16
        };
        let names = longest(|row| &row.name).min(inside.width / 4);
        // A note is shown whole or not at all.
        let notes = longest(|row| &row.note);
        let notes = if notes <= inside.width * 2 / 5 {
            notes
        } else {
            0
        };
        let plot = Rect {
            x: inside.x + names + 2,
            width: inside.width - names - notes - 4,
            height: inside.height - 2,
            ..inside
        };
        let axis = self.axis();
        paint::rule_axis(buffer, plot, &axis);
        paint::label_axis(buffer, inside, plot, &axis);
        let column = |value| column_at(plot, axis.place(value));
        for &(_, value) in &self.references {
            for y in plot.top()..plot.bottom() {
                put(buffer, column(value), y, "│", theme::MARK);
            }
        }
        for (index, row) in shown.iter().enumerate() {
            let y = plot.y + ((2 * index + 1) * room / (2 * shown.len())) as u16;
            let name = printable(&row.name);
            buffer.set_stringn(inside.x + 1, y, &name, names.into(), theme::PLAIN);
            if name.width() > names.into() {
                put(buffer, inside.x + names, y, "…", theme::PLAIN);
            }
            let note = printable(&row.note);
            buffer.set_stringn(plot.right() + 1, y, note, notes.into(), theme::PLAIN);
            draw_range(buffer, row, y, column);
        }
    }
}

fn legend(ranges: &Ranges) -> Vec<Line<'static>> {
    let references = ranges.references.iter();
    let mut legend: Vec<Line> = references
        .map(|(name, _)| entry("│", theme::MARK, name))
        .collect();
    legend.push(entry("●", theme::BAR, &ranges.noun));
    legend.push(entry("├─┤", theme::BAR, &ranges.range_name));
    if ranges.rows.iter().any(|row| row.stands_out) {
        legend.push(entry("◆", theme::ERROR, "stands out"));
    }
    legend
}

fn draw_range(buffer: &mut Buffer, row: &NamedRange, y: u16, column: impl Fn(f64) -> u16) {
    let (symbol, style) = if row.stands_out {
        ("◆", theme::ERROR)
    } else {
        ("●", theme::BAR)
    };
    if let Some(range) = &row.range {
        let start = column(*range.start());
        let end = column(*range.end());
        for x in start..=end {
            let crosses_reference = buffer[(x, y)].symbol() == "│";
            put(
                buffer,
                x,
                y,
                if crosses_reference { "┼" } else { "─" },
                style,
            );
        }
        put(buffer, start, y, "├", style);
        put(buffer, end, y, "┤", style);
    }
    if let Some(value) = row.value {
        put(buffer, column(value), y, symbol, style);
    }
}
