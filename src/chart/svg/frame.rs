//! What the charts of a picture share: a legend, and the rectangle between their axes.

use unicode_width::UnicodeWidthStr;

use super::ink::{self, Pen};
use super::paper::{MARGIN, Paper, WIDTH};
use crate::chart::axis::{Axis, Ruler};
use crate::chart::plot::Point;
use crate::text::{capitalized, shortened};

/// Of a chart that does not grow with its rows.
pub const HEIGHT: f64 = 250.0;

/// How something looks, for the legend.
#[derive(Clone, Copy, Debug)]
pub enum Swatch {
    Fill(&'static str),
    Line(Pen),
}

/// In as many rows as it takes.
pub fn legend(paper: &mut Paper, entries: impl IntoIterator<Item = (Swatch, impl AsRef<str>)>) {
    const SWATCH: f64 = 26.0;
    let mut x = WIDTH;
    for (swatch, name) in entries {
        let name = shortened(name.as_ref(), 40);
        let width = SWATCH + 6.0 + name.width() as f64 * ink::LABEL.character_width();
        if x + width > WIDTH - MARGIN {
            x = MARGIN;
            paper.advance(20.0);
        }
        let y = paper.y - 8.0;
        match swatch {
            Swatch::Fill(fill) => paper.rectangle(x..x + SWATCH, y - 6.0..y + 6.0, fill),
            Swatch::Line(pen) => paper.across(x..x + SWATCH, y, pen),
        }
        paper.text((x + SWATCH + 6.0, y + 4.5), &name, ink::LABEL);
        x += width + 12.0;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Frame {
    /// Takes the next `height` of the paper.
    pub fn take(paper: &mut Paper, height: f64) -> Self {
        paper.advance(height);
        Self {
            left: MARGIN,
            right: WIDTH - MARGIN,
            top: paper.y - height,
            bottom: paper.y,
        }
    }

    /// Draws a scale at the left, and returns the room beside it.
    pub fn with_scale(mut self, paper: &mut Paper, ruler: Ruler) -> Self {
        self.left += 8.0 + ruler.widest() as f64 * ink::SMALL.character_width();
        for (place, text) in ruler.ticks() {
            let y = self.y(place);
            paper.across(self.left..self.right, y, ink::GRID);
            paper.text((self.left - 7.0, y + 4.0), &text, ink::SMALL.ending());
        }
        self
    }

    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn x(self, place: f64) -> f64 {
        self.left + place * self.width()
    }

    pub fn y(self, place: f64) -> f64 {
        self.bottom - place * (self.bottom - self.top)
    }

    pub fn points(self, places: impl IntoIterator<Item = Point>) -> Vec<Point> {
        places
            .into_iter()
            .map(|(x, y)| (self.x(x), self.y(y.clamp(0.0, 1.0))))
            .collect()
    }

    pub fn floor(self, paper: &mut Paper) {
        paper.across(self.left..self.right, self.bottom, ink::AXIS);
    }

    /// Draws the axis along the bottom, and returns its ruler.
    pub fn rule(self, paper: &mut Paper, axis: &Axis) -> Ruler {
        let ruler = axis.ruled_across((self.width() / 10.0) as u16);
        self.floor(paper);
        for (place, text) in ruler.ticks() {
            let x = self.x(place);
            paper.upright(x, self.bottom..self.bottom + 4.0, ink::AXIS);
            paper.text((x, self.bottom + 19.0), &text, ink::LABEL.centred());
        }
        let below = (self.x(0.5), self.bottom + 36.0);
        paper.text(below, &capitalized(&axis.name), ink::SMALL.centred());
        paper.advance(40.0);
        ruler
    }
}
