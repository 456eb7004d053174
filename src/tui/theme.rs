//! The few styles there are. Text keeps the terminal's own colours, and no colour is the only signal.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const QUIET: Style = Style::new().dim();
/// Bright blue and bright red are the accents that read as text on both dark and light.
pub const KEY: Style = Style::new().fg(Color::LightBlue).bold();
pub const SELECTED: Style = KEY.reversed();
pub const ERROR: Style = Style::new().fg(Color::LightRed).bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
/// What was observed.
pub const BAR: Style = Style::new().fg(Color::Cyan);
pub const CURSOR_BAR: Style = Style::new().fg(Color::LightBlue);
/// The bar of a face that comes up too often or too seldom.
pub const ODD_BAR: Style = Style::new().fg(Color::LightRed);
/// The bars that meet a condition.
pub const CHOSEN_BAR: Style = Style::new().fg(Color::Green);
/// What it is held against.
pub const MARK: Style = Style::new().fg(Color::Magenta).bold();
/// Where luck alone would put it.
pub const BAND: Style = Style::new().fg(Color::Magenta);
pub const CURVE: Style = Style::new().fg(Color::LightRed).bold();
/// Further expressions on one chart.
pub const OVERLAYS: [Style; 3] = [STRONG, MARK, CURVE];

/// For a symbol that lies on a bar. In reverse video, so that the bar stays whole without colour.
pub fn on_bar(bar: Style, symbol: Style) -> Style {
    match symbol.fg {
        Some(colour) if symbol.fg != bar.fg => bar.bg(colour).reversed(),
        _ => bar.reversed(),
    }
}

/// For `NO_COLOR`. Left to crossterm, each suppressed colour would reset reverse video too.
pub fn remove_colours(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}
