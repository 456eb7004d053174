//! Every pair that two dice can show, shaded by how often it came up.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::rolling::pairs::{Pair, PairTally};
use crate::rolling::sides::{Face, Sides};
use crate::text::grouped;
use crate::tui::theme;
use crate::tui::widgets::chart::border;

/// The columns for the first die's faces.
const GUTTER: u16 = 3;
/// It holds a face of two digits and a space.
const NARROW_CELL: u16 = 3;
const LARGEST_CELL: Size = Size::new(12, 5);
const SHADES: [(&str, &str); 3] = [("░", "few"), ("▒", "some"), ("▓", "many")];

pub struct Grid<'a> {
    pub sides: Sides,
    pub tally: &'a PairTally,
    /// The pairs that make it are lit.
    pub sum: i64,
}

impl Grid<'_> {
    /// The columns that its panel needs.
    pub fn least_width(&self) -> u16 {
        self.sides.get() as u16 * NARROW_CELL + GUTTER + 3
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        let sides = self.sides;
        let row = move |first| sides.faces().map(move |second| Pair(first, second));
        sides.faces().flat_map(row)
    }

    fn is_lit(&self, Pair(first, second): Pair) -> bool {
        i64::from(first + second) == self.sum
    }

    /// By a fifth or more, a count is few or many.
    fn shade(&self, pair: Pair) -> &'static str {
        let due = self.tally.rolls() as f64 / f64::from(self.sides.get().pow(2));
        let count = self.tally.count(pair) as f64;
        if count == 0.0 {
            return " ";
        }
        SHADES[usize::from(count > due * 0.8) + usize::from(count >= due * 1.2)].0
    }

    /// As many of the first die's faces as fit in `rows`, around the lit pairs.
    fn rows_in_view(&self, rows: u16) -> RangeInclusive<Face> {
        let sides = i64::from(self.sides.get());
        let shown = sides.min(rows.into());
        let first = ((self.sum - shown + 1) / 2).clamp(1, sides - shown + 1);
        first as Face..=(first + shown - 1) as Face
    }

    /// The cell's last column, and its last row if it has more than two, part it from the next.
    fn draw_cell(&self, buffer: &mut Buffer, cell: Rect, pair: Pair, has_counts: bool) {
        let is_lit = self.is_lit(pair);
        let style = if is_lit {
            theme::CHOSEN_BAR
        } else {
            theme::BAR
        };
        let width = usize::from(cell.width - 1);
        // Bare shades in single rows read best as one unbroken map.
        let shaded = width + usize::from(!has_counts && cell.height == 1);
        // In two rows, the count has the upper one to itself.
        let rows = match cell.height {
            1 => 0..1,
            2 if has_counts => 1..2,
            height => 0..height - 1,
        };
        for row in rows {
            buffer.set_string(cell.x, cell.y + row, self.shade(pair).repeat(shaded), style);
        }
        let count = grouped(self.tally.count(pair));
        let (text, style) = match (has_counts, is_lit) {
            (true, true) => (format!("[{count}]"), theme::GOOD),
            (true, false) => (format!(" {count} "), theme::PLAIN),
            (false, true) => ("◆".to_owned(), theme::GOOD),
            (false, false) => return,
        };
        let spare = shaded.saturating_sub(text.chars().count()) as u16;
        // In one row, shades on both sides of a count would seem its neighbours'.
        let indent = if has_counts && cell.height == 1 {
            spare
        } else {
            spare / 2
        };
        let y = cell.y + cell.height.saturating_sub(2) / 2;
        buffer.set_string(cell.x + indent, y, text, Style::reset().patch(style));
    }
}

impl Widget for Grid<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let sides = self.sides.get() as u16;
        let inside = border::inside(area);
        let rows = self.rows_in_view(inside.height.saturating_sub(1).max(1));
        let ways = self.pairs().filter(|&pair| self.is_lit(pair)).count();
        let verb = if ways == 1 { "makes" } else { "make" };
        let title = format!("{ways} of {} pairs {verb} {}", sides * sides, self.sum);
        let legend = SHADES.map(|(shade, words)| border::entry(shade, theme::BAR, words));
        let mut notes = Vec::new();
        if rows.len() < sides.into() {
            notes.push(format!("rows {} to {}", rows.start(), rows.end()));
        }
        notes.push("↓ first die, → second".to_owned());
        border::draw(buffer, area, &title, legend.into(), &notes);

        let width = (inside.width.saturating_sub(GUTTER) / sides).min(LARGEST_CELL.width);
        // The top row is for the second die's faces.
        let height = (inside.height.saturating_sub(1) / sides).clamp(1, LARGEST_CELL.height);
        if width < 2 || inside.height < 2 {
            return;
        }
        let cells_height = rows.len() as u16 * height;
        let heading = (inside.height - cells_height).min(height).min(2);
        let grid = inside.centered(
            Constraint::Length(GUTTER + sides * width),
            Constraint::Length(heading + cells_height),
        );
        let most = self.pairs().map(|pair| self.tally.count(pair)).max();
        let has_counts = grouped(most.unwrap_or(0)).len() + 2 < width.into();
        let x = |second: Face| grid.x + GUTTER + u16::from(second - 1) * width;
        // Where two digits would touch, every other face is named.
        for second in self
            .sides
            .faces()
            .filter(|&face| width > 2 || face < 10 || face % 2 == 1)
        {
            let label = format!("{second:^0$}", usize::from(width - 1));
            buffer.set_string(x(second), grid.y, label, theme::STRONG);
        }
        for (first, y) in rows.zip((grid.y + heading..).step_by(height.into())) {
            let middle = y + height.saturating_sub(2) / 2;
            buffer.set_string(grid.x, middle, format!("{first:>2}"), theme::STRONG);
            for second in self.sides.faces() {
                let cell = Rect::new(x(second), y, width, height);
                self.draw_cell(buffer, cell, Pair(first, second), has_counts);
            }
        }
    }
}
