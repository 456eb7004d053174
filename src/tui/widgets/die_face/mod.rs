//! Dice drawn large: pips for a d6, and its own outline for every other standard die.

mod dots;
mod outline;
mod square;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use self::outline::Outline;
use crate::rolling::sides::{Face, Sides};

/// The fewest rows that a die can be drawn in.
pub const SMALLEST: u16 = 5;
const SPACING: u16 = 3;

/// Dice side by side, as large as their area allows. One that has not been rolled is blank.
pub struct Dice<'a> {
    pub sides: Sides,
    pub faces: &'a [Option<Face>],
    pub style: Style,
}

/// The rows that this die puts to use, of at most `room`.
pub fn height(sides: Sides, room: u16) -> u16 {
    match Outline::of(sides) {
        Some(_) => room.max(SMALLEST),
        None => square::size(room).height,
    }
}

impl Widget for Dice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let outline = Outline::of(self.sides);
        let size = |rows| match outline {
            Some(outline) => outline.size(rows),
            None => square::size(rows),
        };
        let count = self.faces.len() as u16;
        let rows = (SMALLEST..=area.height)
            .rfind(|&rows| (size(rows).width + SPACING) * count - SPACING <= area.width)
            .unwrap_or(SMALLEST);
        let row = area.centered_vertically(Constraint::Length(size(rows).height));
        let places = Layout::horizontal(vec![size(rows).width; self.faces.len()])
            .flex(Flex::Center)
            .spacing(SPACING)
            .split(row);
        for (&place, &face) in places.iter().zip(self.faces) {
            match outline {
                Some(outline) => outline.draw(buffer, place, face, self.style),
                None => square::draw(buffer, place, self.sides, face, self.style),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn drawn(sides: Sides, face: Option<Face>, rows: u16) -> Vec<String> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 40, rows));
        let dice = Dice {
            sides,
            faces: &[face],
            style: Style::new(),
        };
        dice.render(buffer.area, &mut buffer);
        let cells = buffer.content.iter();
        cells.map(|cell| cell.symbol().to_owned()).collect()
    }

    #[test]
    fn each_standard_die_has_its_own_outline_and_each_face_its_own_look() {
        for rows in SMALLEST..=14 {
            let blanks = Sides::STANDARD.map(|sides| drawn(sides, None, rows));
            assert_eq!(HashSet::from(blanks).len(), 6, "in {rows} rows");
            for sides in Sides::rollable() {
                let faces = sides.faces().map(|face| drawn(sides, Some(face), rows));
                let looks: HashSet<_> = faces.collect();
                assert_eq!(looks.len() as u32, sides.get(), "{sides} in {rows} rows");
            }
        }
    }

    #[test]
    fn a_d6_keeps_its_pips() {
        for face in 1..=6 {
            let cells = drawn(Sides::D6, Some(face), SMALLEST);
            assert_eq!(cells.concat().matches('●').count(), usize::from(face));
        }
    }
}
