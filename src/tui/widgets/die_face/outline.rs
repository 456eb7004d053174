//! A die as its solid shape, with the number cut out of it.
//!
//! Lengths are in dots: a column across, half a row down. Edges are drawn in half dots across.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;

use super::dots::Number;
use crate::rolling::sides::{Face, Sides};

/// The fewest rows in which every shape holds its number.
pub const LEAST_ROWS: u16 = 7;

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    /// From the top (0) to the bottom (1): how far the die reaches to each side, in heights.
    profile: &'static [(f64, f64)],
    /// How far down the middle of the number is.
    middle: f64,
    highest_face: Face,
}

const TRIANGLE: &[(f64, f64)] = &[(0.0, 0.02), (1.0, 0.68)];
const DIAMOND: &[(f64, f64)] = &[(0.0, 0.02), (0.5, 0.58), (1.0, 0.02)];
const KITE: &[(f64, f64)] = &[(0.0, 0.02), (0.68, 0.64), (1.0, 0.02)];
const PENTAGON: &[(f64, f64)] = &[(0.0, 0.02), (0.37, 0.6), (1.0, 0.38)];
const HEXAGON: &[(f64, f64)] = &[(0.0, 0.02), (0.22, 0.52), (0.78, 0.52), (1.0, 0.02)];

impl Solid {
    pub fn of(sides: Sides) -> Option<Self> {
        let (profile, middle) = match sides.get() {
            4 => (TRIANGLE, 0.64),
            8 => (DIAMOND, 0.5),
            10 => (KITE, 0.58),
            12 => (PENTAGON, 0.56),
            20 => (HEXAGON, 0.5),
            _ => return None,
        };
        Some(Self {
            profile,
            middle,
            highest_face: *sides.faces().end(),
        })
    }

    /// An odd width, since every number has one.
    pub fn size(self, rows: u16) -> Size {
        let reach = self.profile.iter().map(|point| point.1).fold(0.0, f64::max);
        Size::new((reach * 4.0 * f64::from(rows)).round() as u16 | 1, rows)
    }

    pub fn draw(self, buffer: &mut Buffer, area: Rect, face: Option<Face>, style: Style) {
        let (width, height) = (i32::from(area.width), 2 * i32::from(area.height));
        let scale = if self.holds(2, height) { 2 } else { 1 };
        let number = face.map(Number::new);
        let is_solid = |half: i32, row: i32| {
            let from_middle = (f64::from(half - width) + 0.5).abs() / 2.0;
            let is_cut = number.as_ref().is_some_and(|number| {
                let across = half - (width - number.width() * scale);
                let down = row - self.top_of_number(scale, height);
                number.has_dot(across.div_euclid(2 * scale), down.div_euclid(scale))
            });
            from_middle <= self.reach(row, height) && !is_cut
        };
        for place in area.positions() {
            let (half, row) = (
                2 * i32::from(place.x - area.x),
                2 * i32::from(place.y - area.y),
            );
            let quarters = (0..4).filter(|bit| is_solid(half + bit % 2, row + bit / 2));
            let symbol = QUADRANTS[quarters.map(|bit| 1 << bit).sum::<usize>()];
            buffer[place].set_char(symbol).set_style(style);
        }
    }

    /// How far the die reaches to each side in this row of dots.
    fn reach(self, row: i32, height: i32) -> f64 {
        let down = (f64::from(row) + 0.5) / f64::from(height);
        let mut edges = self.profile.windows(2);
        match edges.find(|edge| (edge[0].0..=edge[1].0).contains(&down)) {
            Some(&[(top, from), (bottom, to)]) => {
                (from + (to - from) * (down - top) / (bottom - top)) * f64::from(height)
            }
            _ => 0.0,
        }
    }

    fn top_of_number(self, scale: i32, height: i32) -> i32 {
        (self.middle * f64::from(height) - f64::from(Number::HEIGHT * scale) / 2.0).round() as i32
    }

    /// Whether the widest number fits at this scale, with a rim all round.
    fn holds(self, scale: i32, height: i32) -> bool {
        let half_width = f64::from(Number::new(self.highest_face).width() * scale) / 2.0;
        let (top, rim) = (self.top_of_number(scale, height), f64::from(scale) * 0.7);
        let bottom = top + Number::HEIGHT * scale - 1;
        let reaches = |rows: [i32; 2], far| rows.iter().all(|&row| self.reach(row, height) >= far);
        let above_and_below = [top - scale, bottom + scale];
        reaches([top, bottom], half_width + rim) && reaches(above_and_below, half_width - 0.3)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shape_holds_its_widest_number() {
        for solid in Sides::STANDARD.into_iter().filter_map(Solid::of) {
            for rows in LEAST_ROWS..30 {
                assert!(solid.holds(1, 2 * i32::from(rows)), "{solid:?} in {rows}");
            }
        }
    }
}
