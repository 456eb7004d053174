//! The few styles there are. Text keeps the terminal's own colours, and no colour is the only signal.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

use crate::text::Tone;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dim();
/// Bright blue and bright red read as text on both dark and light.
pub const KEY: Style = Style::new().fg(Color::LightBlue).bold();
pub const SELECTED: Style = KEY.reversed();
pub const ERROR: Style = Style::new().fg(Color::LightRed).bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();

pub const BAR: Style = Style::new().fg(Color::Cyan);
pub const CURSOR_BAR: Style = Style::new().fg(Color::LightBlue);
/// The bar of a face that comes up too often or too seldom.
pub const ODD_BAR: Style = Style::new().fg(Color::LightRed);
/// What a curve or a bar is held against.
pub const THEORY: Style = Style::new().fg(Color::Magenta);

/// The style of one of several lines.
pub fn curve(index: usize) -> Style {
    const COLOURS: [Color; 4] = [Color::Cyan, Color::Magenta, Color::LightBlue, Color::Reset];
    Style::new().fg(COLOURS[index % COLOURS.len()])
}

pub fn of(tone: Tone) -> Style {
    match tone {
        Tone::Quiet => QUIET,
        Tone::Plain => PLAIN,
        Tone::Accent => BAR,
        Tone::Warning => STRONG,
        Tone::Bad => ERROR,
        Tone::Good => GOOD,
    }
}

/// For `NO_COLOR`. Left to crossterm, each suppressed colour would reset reverse video too.
pub fn remove_colours(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}
