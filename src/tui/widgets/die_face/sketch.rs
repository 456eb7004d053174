//! The standard dice in five rows, where half blocks would leave no room for the number.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::rolling::sides::{Face, Sides};

pub const SIZE: Size = Size::new(12, 5);

/// Rows in which `##` stands for the number.
#[derive(Clone, Copy, Debug)]
pub struct Sketch([&'static str; SIZE.height as usize]);

const TRIANGLE: Sketch = Sketch([
    "     ╱╲     ",
    "    ╱  ╲    ",
    "   ╱    ╲   ",
    "  ╱  ##  ╲  ",
    " ╱________╲ ",
]);
const DIAMOND: Sketch = Sketch([
    "     ╱╲     ",
    "    ╱  ╲    ",
    "   < ## >   ",
    "    ╲  ╱    ",
    "     ╲╱     ",
]);
const KITE: Sketch = Sketch([
    "     ╱╲     ",
    "    ╱  ╲    ",
    "   ╱ ## ╲   ",
    "  ╱      ╲  ",
    "  `-.__.-´  ",
]);
const PENTAGON: Sketch = Sketch([
    "    _.._    ",
    " .-´    `-. ",
    " ╲   ##   ╱ ",
    "  ╲      ╱  ",
    "   ╲____╱   ",
]);
const HEXAGON: Sketch = Sketch([
    "  ________  ",
    " ╱   ╱╲   ╲ ",
    "╱   ╱##╲   ╲",
    "╲  ╱____╲  ╱",
    " ╲________╱ ",
]);

impl Sketch {
    pub fn of(sides: Sides) -> Option<Self> {
        match sides.get() {
            4 => Some(TRIANGLE),
            8 => Some(DIAMOND),
            10 => Some(KITE),
            12 => Some(PENTAGON),
            20 => Some(HEXAGON),
            _ => None,
        }
    }

    pub fn draw(self, buffer: &mut Buffer, area: Rect, face: Option<Face>, style: Style) {
        let number = face.map(|face| face.to_string()).unwrap_or_default();
        let rows = self.0.map(|row| row.replace("##", &format!("{number:>2}")));
        Text::from_iter(rows).style(style).render(area, buffer);
    }
}
