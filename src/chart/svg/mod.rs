//! Writes a picture as SVG: on white, and readable in grey.

mod bars;
mod frame;
mod ink;
mod plot;
mod ranges;
mod sheet;

use super::picture::{Chart, Picture};
use sheet::Sheet;

impl Picture {
    /// A whole SVG file.
    pub fn to_svg(&self) -> String {
        let mut sheet = Sheet::new();
        sheet.paragraph(&self.title, ink::TITLE);
        sheet.advance(4.0);
        for caption in &self.captions {
            sheet.paragraph(caption, ink::CAPTION);
        }
        for chart in &self.charts {
            sheet.advance(20.0);
            match chart {
                Chart::Bars(chart) => bars::draw(&mut sheet, chart),
                Chart::Plot(chart) => plot::draw(&mut sheet, chart),
                Chart::Ranges(chart) => ranges::draw(&mut sheet, chart),
            }
        }
        sheet.finish(&self.title)
    }
}
