//! A d6 with its pips, and the dice that have no shape of their own.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{Block, BorderType, Paragraph, Widget};

use super::dots::{Number, half_blocks, has_pip};
use crate::rolling::sides::{Face, Sides};

const SMALL: Size = Size::new(11, 5);
const LARGE: Size = Size::new(20, 9);

/// The larger size if it fits in `rows`.
pub fn size(rows: u16) -> Size {
    if rows >= LARGE.height { LARGE } else { SMALL }
}

pub fn draw(buffer: &mut Buffer, area: Rect, sides: Sides, face: Option<Face>, style: Style) {
    let is_large = area.height >= LARGE.height;
    let rows = match face {
        None => Vec::new(),
        Some(face) if sides == Sides::D6 && is_large => large_pips(face),
        Some(face) if sides == Sides::D6 => pips(face, ["●", " "], "  ").collect(),
        Some(face) if is_large => large_number(&Number::new(face)),
        Some(face) => small_number(&Number::new(face)),
    };
    Paragraph::new(Text::from_iter(rows))
        .centered()
        .style(style)
        .block(Block::bordered().border_type(BorderType::Rounded))
        .render(area, buffer);
}

fn pips(face: Face, [pip, blank]: [&str; 2], gap: &str) -> impl Iterator<Item = String> {
    let symbol = move |column, row| {
        if has_pip(face, column, row) {
            pip
        } else {
            blank
        }
    };
    (0..3).map(move |row| [0, 1, 2].map(|column| symbol(column, row)).join(gap))
}

fn large_pips(face: Face) -> Vec<String> {
    let rows = pips(face, ["██", "  "], "   ");
    rows.flat_map(|row| [String::new(), row]).collect()
}

fn large_number(number: &Number) -> Vec<String> {
    let symbol = |column, row| {
        if number.has_dot(column, row) {
            "██"
        } else {
            "  "
        }
    };
    let line = |row| {
        (0..number.width())
            .map(|column| symbol(column, row))
            .collect()
    };
    (-1..Number::HEIGHT).map(line).collect()
}

/// Each dot takes half a row, and the first starts half a row down.
fn small_number(number: &Number) -> Vec<String> {
    let symbol = |column, row: i32| {
        half_blocks([2 * row - 1, 2 * row].map(|row| number.has_dot(column, row)))
    };
    let line = |row| {
        (0..number.width())
            .map(|column| symbol(column, row))
            .collect()
    };
    (0..3).map(line).collect()
}
