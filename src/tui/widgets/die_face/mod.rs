//! Dice drawn large: pips for a d6, and its own outline for every other standard die.

mod dots;
mod outline;
mod sketch;
mod square;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use self::outline::Outline;
use self::sketch::Sketch;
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

/// How a die is drawn.
#[derive(Clone, Copy)]
enum Look {
    Square,
    Sketch(Sketch),
    Outline(Outline),
}

impl Look {
    fn of(sides: Sides, rows: u16) -> Self {
        match (Outline::of(sides), Sketch::of(sides)) {
            (Some(outline), _) if rows >= outline::LEAST_ROWS => Self::Outline(outline),
            (_, Some(sketch)) => Self::Sketch(sketch),
            (_, None) => Self::Square,
        }
    }
}

fn size(sides: Sides, rows: u16) -> Size {
    match Look::of(sides, rows) {
        Look::Square => square::size(rows),
        Look::Sketch(_) => sketch::SIZE,
        Look::Outline(outline) => outline.size(rows),
    }
}

/// The rows that this die puts to use, of at most `room`.
pub fn height(sides: Sides, room: u16) -> u16 {
    size(sides, room).height
}

impl Widget for Dice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let count = self.faces.len() as u16;
        let fit =
            |&rows: &u16| (size(self.sides, rows).width + SPACING) * count - SPACING <= area.width;
        let rows = (SMALLEST..=area.height).rfind(fit).unwrap_or(SMALLEST);
        let size = size(self.sides, rows);
        let row = area.centered_vertically(Constraint::Length(size.height));
        let places = Layout::horizontal(vec![size.width; self.faces.len()])
            .flex(Flex::Center)
            .spacing(SPACING)
            .split(row);
        for (&place, &face) in places.iter().zip(self.faces) {
            match Look::of(self.sides, rows) {
                Look::Square => square::draw(buffer, place, self.sides, face, self.style),
                Look::Sketch(sketch) => sketch.draw(buffer, place, face, self.style),
                Look::Outline(outline) => outline.draw(buffer, place, face, self.style),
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
