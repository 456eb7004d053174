//! A number or a percentage in figures three rows high.

use ratatui::text::Text;

pub const HEIGHT: u16 = 3;

pub fn text(figures: &str) -> Text<'static> {
    let row = |row: usize| {
        Vec::from_iter(figures.chars().map(|character| glyph(character)[row])).join(" ")
    };
    (0..HEIGHT.into()).map(row).collect()
}

fn glyph(character: char) -> [&'static str; 3] {
    match character {
        '0' => ["▄▄▄", "█ █", "█▄█"],
        '1' => [" ▄ ", "▀█ ", "▄█▄"],
        '2' => ["▄▄▄", "▄▄█", "█▄▄"],
        '3' => ["▄▄▄", " ▄█", "▄▄█"],
        '4' => ["▄ ▄", "█▄█", "  █"],
        '5' => ["▄▄▄", "█▄▄", "▄▄█"],
        '6' => ["▄▄▄", "█▄▄", "█▄█"],
        '7' => ["▄▄▄", "  █", "  █"],
        '8' => ["▄▄▄", "█▄█", "█▄█"],
        '9' => ["▄▄▄", "█▄█", "▄▄█"],
        '.' => [" ", " ", "▄"],
        '%' => ["▄ ▄", " ▄▀", "█ ▄"],
        '<' => ["  ▄", "▄▀ ", " ▀▄"],
        '>' => ["▄  ", " ▀▄", "▄▀ "],
        _ => [" ", " ", " "],
    }
}
