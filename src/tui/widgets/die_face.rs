//! A die drawn large: pips for a d6, numerals otherwise.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

use crate::rolling::sides::{Face, Sides};

/// Rows of three dots, an octal digit each, from the top.
const NUMERALS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
];
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

/// The rows that dice need at their small and at their large size.
pub const HEIGHTS: [u16; 2] = [5, 9];

/// Draws the dice side by side in the middle of `area`. One that has not been rolled is blank.
pub fn draw(frame: &mut Frame, area: Rect, sides: Sides, faces: &[Option<Face>], style: Style) {
    let large = area.height >= HEIGHTS[1] && usize::from(area.width) >= 22 * faces.len();
    let (width, height) = if large {
        (20, HEIGHTS[1])
    } else {
        (11, HEIGHTS[0])
    };
    let row = area.centered_vertically(Constraint::Length(height));
    let places = Layout::horizontal(vec![width; faces.len()])
        .flex(Flex::Center)
        .spacing(3)
        .split(row);
    for (&place, &face) in places.iter().zip(faces) {
        let rows = match face {
            Some(face) if sides == Sides::D6 => pips(face, large),
            Some(face) => numerals(face, large),
            None => Vec::new(),
        };
        let die = Paragraph::new(rows.into_iter().map(Line::from).collect::<Vec<_>>())
            .centered()
            .style(style);
        frame.render_widget(
            die.block(Block::bordered().border_type(BorderType::Rounded)),
            place,
        );
    }
}

fn is_set(picture: u16, rows: usize, row: usize, column: usize) -> bool {
    row < rows && picture >> (3 * (rows - 1 - row) + 2 - column) & 1 == 1
}

fn pips(face: Face, large: bool) -> Vec<String> {
    let (pip, blank, gap) = if large {
        ("██", "  ", "   ")
    } else {
        ("●", " ", "  ")
    };
    let row = |row| {
        [0, 1, 2]
            .map(|column| {
                if is_set(PIPS[usize::from(face) - 1], 3, row, column) {
                    pip
                } else {
                    blank
                }
            })
            .join(gap)
    };
    (0..3)
        .flat_map(|index| large.then(String::new).into_iter().chain([row(index)]))
        .collect()
}

fn numerals(face: Face, large: bool) -> Vec<String> {
    let digits: Vec<u16> = face
        .to_string()
        .bytes()
        .map(|digit| NUMERALS[usize::from(digit - b'0')])
        .collect();
    let dots = |picture: u16, row: usize, column: usize| {
        // Small numerals take half a row for each dot, and start half a row down.
        let dot = |row: Option<usize>| row.is_some_and(|row| is_set(picture, 5, row, column));
        if large {
            return if dot(row.checked_sub(1)) {
                "██"
            } else {
                "  "
            };
        }
        [[" ", "▄"], ["▀", "█"]][usize::from(dot((2 * row).checked_sub(1)))]
            [usize::from(dot(Some(2 * row)))]
    };
    let line = |row| {
        let glyphs = digits
            .iter()
            .map(|&picture| [0, 1, 2].map(|column| dots(picture, row, column)).concat());
        glyphs
            .collect::<Vec<_>>()
            .join(if large { "  " } else { " " })
    };
    (0..if large { 6 } else { 3 }).map(line).collect()
}
