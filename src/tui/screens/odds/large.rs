//! A percentage in figures three rows high.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::tui::theme;

pub const HEIGHT: u16 = 3;

#[derive(Debug)]
pub struct Large<'a>(pub &'a str);

impl Large<'_> {
    pub fn width(&self) -> u16 {
        self.row(0).width() as u16
    }

    fn row(&self, row: usize) -> Line<'static> {
        let glyphs: Vec<&str> = self
            .0
            .chars()
            .map(|character| glyph(character)[row])
            .collect();
        Line::styled(glyphs.join(" "), theme::KEY)
    }
}

impl Widget for Large<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows: Vec<Line> = (0..HEIGHT.into()).map(|row| self.row(row)).collect();
        Paragraph::new(rows).render(area, buffer);
    }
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
