//! A large die as its outline, with the number inside.
//!
//! Lengths are in dots: a column across, half a row down.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::dots::{Number, half_blocks};
use crate::rolling::sides::{Face, Sides};

/// The fewest rows in which every outline holds its number.
pub const LEAST_ROWS: u16 = 9;

#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// From the top (0) to the bottom (1): how far the die reaches to each side, in heights.
    profile: &'static [(f64, f64)],
    /// How far down the middle of the number is.
    middle: f64,
}

/// Most edges go one or two dots across for each dot down, or the reverse: such steps are even.
const TRIANGLE: &[(f64, f64)] = &[(0.0, 0.0), (1.0, 0.5)];
const DIAMOND: &[(f64, f64)] = &[(0.0, 0.0), (0.5, 0.5), (1.0, 0.0)];
const KITE: &[(f64, f64)] = &[(0.0, 0.0), (2.0 / 3.0, 2.0 / 3.0), (1.0, 0.0)];
const PENTAGON: &[(f64, f64)] = &[(0.0, 0.0), (0.3, 0.6), (1.0, 0.36)];
const HEXAGON: &[(f64, f64)] = &[(0.0, 0.0), (0.25, 0.5), (0.75, 0.5), (1.0, 0.0)];

impl Outline {
    pub fn of(sides: Sides) -> Option<Self> {
        let (profile, middle) = match sides.get() {
            4 => (TRIANGLE, 0.66),
            8 => (DIAMOND, 0.5),
            10 => (KITE, 0.6),
            12 => (PENTAGON, 0.54),
            20 => (HEXAGON, 0.5),
            _ => return None,
        };
        Some(Self { profile, middle })
    }

    /// An odd width, since every number has one.
    pub fn size(self, rows: u16) -> Size {
        let height = 2 * i32::from(rows);
        let reach = (0..height).filter_map(|row| self.reach(row, height)).max();
        Size::new(2 * reach.unwrap_or(0) as u16 + 1, rows)
    }

    pub fn draw(self, buffer: &mut Buffer, area: Rect, face: Option<Face>, style: Style) {
        let height = 2 * i32::from(area.height);
        let number = face.map(Number::new);
        let has_dot = |across, row| {
            let is_number = |number| self.is_number(number, across, row, height);
            self.is_edge(across, row, height) || number.as_ref().is_some_and(is_number)
        };
        for place in area.positions() {
            let across = i32::from(place.x - area.x) - i32::from(area.width / 2);
            let row = 2 * i32::from(place.y - area.y);
            let symbol = half_blocks([row, row + 1].map(|row| has_dot(across, row)));
            buffer[place].set_char(symbol).set_style(style);
        }
    }

    /// How many dots the die has on each side of its middle one, if it has this row.
    fn reach(self, row: i32, height: i32) -> Option<i32> {
        let down = (f64::from(row) + 0.5) / f64::from(height);
        let mut edges = self.profile.windows(2);
        let edge = edges.find(|edge| (edge[0].0..=edge[1].0).contains(&down))?;
        let (top, from) = edge[0];
        let (bottom, to) = edge[1];
        let reach = from + (to - from) * (down - top) / (bottom - top);
        Some((reach * f64::from(height) + 0.01) as i32)
    }

    /// `across` counts from the middle.
    fn is_edge(self, across: i32, row: i32, height: i32) -> bool {
        let is_inside = |across: i32, row| {
            self.reach(row, height)
                .is_some_and(|reach| across.abs() <= reach)
        };
        let is_enclosed = is_inside(across.abs() + 1, row)
            && is_inside(across, row - 1)
            && is_inside(across, row + 1);
        is_inside(across, row) && !is_enclosed
    }

    fn is_number(self, number: &Number, across: i32, row: i32, height: i32) -> bool {
        let top = (self.middle * f64::from(height)) as i32 - Number::HEIGHT / 2;
        number.has_dot(across + number.width() / 2, row - top)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_outline_touches_its_widest_number() {
        for sides in Sides::STANDARD {
            let Some(outline) = Outline::of(sides) else {
                continue;
            };
            let number = Number::new(*sides.faces().end());
            for height in (LEAST_ROWS..30).map(|rows| 2 * i32::from(rows)) {
                let dots = (0..height).flat_map(|row| (-4..=4).map(move |across| (across, row)));
                for (x, y) in dots.filter(|&(x, y)| outline.is_number(&number, x, y, height)) {
                    let around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
                    let is_clear = |(x, y)| !outline.is_edge(x, y, height);
                    assert!(around.into_iter().all(is_clear), "{sides} in {height}");
                }
            }
        }
    }
}
