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

/// How a bar fills its rows.
#[derive(Clone, Copy)]
pub enum Shape {
    /// So many whole rows, with a gap below in which the band shows.
    Thick(u16),
    /// Most of one row. The band shows in the slit above it, and the fair mark crosses it.
    Thin,
}

/// The band fills the area's height, and the bar lies on its first rows.
pub struct Bar {
    pub count: u64,
    pub band: Option<Band>,
    /// The count at the right edge.
    pub longest: f64,
    pub shape: Shape,
    pub style: Style,
}

/// What lies behind a column of the bar.
#[derive(Clone, Copy)]
enum Behind {
    Nothing,
    Band,
    FairMark,
}

impl Widget for Bar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Anything above zero gets a cell.
        let cells = |count: f64| (count / self.longest * f64::from(area.width)).ceil() as u16;
        let length = cells(self.count as f64);
        for column in 1..=area.width {
            let behind = match &self.band {
                Some(band) if column == cells(band.due).max(1) => Behind::FairMark,
                Some(Band { usual, .. })
                    if cells(*usual.start() as f64) <= column
                        && column <= cells(*usual.end() as f64) =>
                {
                    Behind::Band
                }
                _ => Behind::Nothing,
            };
            for row in 0..area.height {
                let (symbol, style) = match self.shape {
                    Shape::Thick(rows) if column <= length && row < rows => ("█", self.style),
                    Shape::Thin if column <= length => self.thin_cell(behind),
                    _ => behind.cell(),
                };
                let cell = &mut buffer[(area.x + column - 1, area.y + row)];
                cell.set_symbol(symbol).set_style(style);
            }
        }
    }
}

impl Bar {
    fn thin_cell(&self, behind: Behind) -> (&'static str, Style) {
        match behind {
            // As high as what the band's slit leaves of a cell.
            Behind::Nothing => ("▇", self.style),
            Behind::Band => ("▔", theme::on_bar(self.style, theme::BAND)),
            Behind::FairMark => (FAIR_MARK, theme::on_bar(self.style, theme::MARK)),
        }
    }
}

impl Behind {
    fn cell(self) -> (&'static str, Style) {
        match self {
            Self::Nothing => (" ", theme::PLAIN),
            Self::Band => (BAND, theme::BAND),
            Self::FairMark => (FAIR_MARK, theme::MARK),
        }
    }
}
