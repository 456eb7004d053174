//! One count as a lying bar, over the band of the usual counts.

use std::ops::RangeInclusive;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::tui::theme;

pub const BAND: &str = "░";
pub const FAIR_MARK: &str = "│";

/// What a fair die gives.
pub struct Band {
    pub due: f64,
    pub usual: RangeInclusive<u64>,
}

/// The band fills the area's height, and the bar lies on its first rows.
pub struct Bar {
    pub count: u64,
    pub band: Option<Band>,
    /// The count at the right edge.
    pub longest: f64,
    pub thickness: u16,
    pub symbol: &'static str,
    pub style: Style,
}

impl Widget for Bar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Anything above zero gets a cell.
        let cells = |count: f64| (count / self.longest * f64::from(area.width)).ceil() as u16;
        let length = cells(self.count as f64);
        let behind = |column: u16| {
            let Band { due, usual } = self.band.as_ref()?;
            let band = cells(*usual.start() as f64)..=cells(*usual.end() as f64);
            if column == cells(*due).max(1) {
                Some((FAIR_MARK, theme::MARK))
            } else {
                band.contains(&column).then_some((BAND, theme::BAND))
            }
        };
        for row in 0..area.height {
            for column in 1..=area.width {
                let cell = &mut buffer[(area.x + column - 1, area.y + row)];
                if row < self.thickness && column <= length {
                    cell.set_symbol(self.symbol).set_style(self.style);
                } else if let Some((symbol, style)) = behind(column) {
                    cell.set_symbol(symbol).set_style(style);
                }
            }
        }
    }
}
