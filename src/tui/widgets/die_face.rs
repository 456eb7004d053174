//! Dice as line drawings: pips for a d6, and its own outline for every other standard die.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Text;

use crate::rolling::{Face, Sides};

pub const HEIGHT: u16 = 5;
const WIDTH: u16 = 12;
/// Rows of three pips, an octal digit each, from the top.
const PIPS: [u16; 6] = [0o020, 0o104, 0o124, 0o505, 0o525, 0o555];

// `##` stands for the number, and each `o` for a place of a pip.
const TRIANGLE: [&str; 5] = [
    "     ╱╲     ",
    "    ╱  ╲    ",
    "   ╱    ╲   ",
    "  ╱  ##  ╲  ",
    " ╱________╲ ",
];
const DIAMOND: [&str; 5] = [
    "     ╱╲     ",
    "    ╱  ╲    ",
    "   < ## >   ",
    "    ╲  ╱    ",
    "     ╲╱     ",
];
const KITE: [&str; 5] = [
    "     ╱╲     ",
    "    ╱  ╲    ",
    "   ╱ ## ╲   ",
    "  ╱      ╲  ",
    "  `-.__.-´  ",
];
const PENTAGON: [&str; 5] = [
    "    _.._    ",
    " .-´    `-. ",
    " ╲   ##   ╱ ",
    "  ╲      ╱  ",
    "   ╲____╱   ",
];
const HEXAGON: [&str; 5] = [
    "  ________  ",
    " ╱   ╱╲   ╲ ",
    "╱   ╱##╲   ╲",
    "╲  ╱____╲  ╱",
    " ╲________╱ ",
];

const CUBE: [&str; 5] = [
    "╭─────────╮ ",
    "│ o  o  o │ ",
    "│ o  o  o │ ",
    "│ o  o  o │ ",
    "╰─────────╯ ",
];
const ANY_OTHER: [&str; 5] = [
    "╭──────────╮",
    "│          │",
    "│    ##    │",
    "│          │",
    "╰──────────╯",
];

/// Dice side by side. One that has not been rolled is blank.
pub fn draw(frame: &mut Frame, area: Rect, sides: Sides, faces: &[Option<Face>], style: Style) {
    let row = area.centered_vertically(Constraint::Length(HEIGHT));
    let places = Layout::horizontal(vec![WIDTH; faces.len()])
        .flex(Flex::Center)
        .spacing(2)
        .split(row);
    for (&place, &face) in places.iter().zip(faces) {
        frame.render_widget(Text::styled(drawing(sides, face), style), place);
    }
}

fn drawing(sides: Sides, face: Option<Face>) -> String {
    let outline = match sides.get() {
        4 => TRIANGLE,
        6 => CUBE,
        8 => DIAMOND,
        10 => KITE,
        12 => PENTAGON,
        20 => HEXAGON,
        _ => ANY_OTHER,
    };
    let number = face.map(|face| face.to_string()).unwrap_or_default();
    let pips = face
        .and_then(|face| PIPS.get(usize::from(face) - 1))
        .unwrap_or(&0);
    let numbered = outline.join("\n").replace("##", &format!("{number:>2}"));
    (0..9).rev().fold(numbered, |drawing, place| {
        drawing.replacen('o', if pips >> place & 1 == 1 { "●" } else { " " }, 1)
    })
}
