//! What every chart in a picture has: a heading, a legend and axes.

use unicode_width::UnicodeWidthStr;

use super::ink::{self, Pen, Shape};
use super::sheet::{Anchor, MARGIN, Point, Sheet, WIDTH};
use crate::chart::axis::{Axis, Tick};
use crate::text::{capitalized, printable};

/// How something looks, for the legend.
#[derive(Clone, Copy, Debug)]
pub enum Sample {
    Fill(&'static str),
    Line(Pen),
    MarkedLine(Pen, Shape),
    Shape(Shape, &'static str),
}

/// The heading, and the legend in as many rows as it takes.
pub fn heading(sheet: &mut Sheet, title: &str, legend: &[(Sample, &str)]) {
    const SAMPLE: f64 = 26.0;
    const ROW: f64 = 19.0;
    sheet.paragraph(title, ink::HEADING);
    let characters = (WIDTH - 2.0 * MARGIN - SAMPLE - 6.0) / ink::LABEL.character_width();
    let mut x = WIDTH;
    for &(sample, name) in legend {
        let name = printable(name);
        let width = SAMPLE + 6.0 + name.width() as f64 * ink::LABEL.character_width();
        if x + width > WIDTH - MARGIN {
            x = MARGIN;
            sheet.advance(ROW);
        }
        let y = sheet.y - 8.0;
        let stroke = [(x, y), (x + SAMPLE, y)];
        let middle = (x + SAMPLE / 2.0, y);
        match sample {
            Sample::Fill(fill) => sheet.rectangle((x, y - 6.0), (x + SAMPLE, y + 6.0), fill),
            Sample::Line(pen) => sheet.line(&stroke, pen),
            Sample::MarkedLine(pen, shape) => {
                sheet.line(&stroke, pen);
                sheet.shape(middle, shape, pen.colour);
            }
            Sample::Shape(shape, colour) => sheet.shape(middle, shape, colour),
        }
        for (row, line) in textwrap::wrap(&name, characters as usize)
            .iter()
            .enumerate()
        {
            if row > 0 {
                sheet.advance(ROW);
            }
            let at = (x + SAMPLE + 6.0, sheet.y - 4.0);
            sheet.text(at, line, ink::LABEL, Anchor::Start);
        }
        x += width + 16.0;
    }
    sheet.advance(12.0);
}

/// The rectangle between the axes.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub left: f64,
    pub right: f64,
    pub top: f64,
    pub bottom: f64,
}

impl Frame {
    /// Takes the next `height` of the sheet, and draws the scale and its name at the left.
    pub fn with_scale(sheet: &mut Sheet, height: f64, name: &str, ticks: &[Tick]) -> Self {
        let longest = ticks.iter().map(|tick| tick.text.len()).max().unwrap_or(0);
        let frame = Self {
            left: MARGIN + 28.0 + longest.max(4) as f64 * ink::LABEL.character_width(),
            right: WIDTH - MARGIN - 8.0,
            top: sheet.y,
            bottom: sheet.y + height,
        };
        for tick in ticks {
            let y = frame.y(tick.place);
            sheet.line(&[(frame.left, y), (frame.right, y)], ink::GRID);
            sheet.line(&[(frame.left - 4.0, y), (frame.left, y)], ink::AXIS);
            let at = (frame.left - 7.0, y + 4.0);
            sheet.text(at, &tick.text, ink::LABEL, Anchor::End);
        }
        let at = (MARGIN + 10.0, frame.y(0.5));
        sheet.upright_text(at, &capitalized(name), ink::LABEL);
        sheet.advance(height);
        frame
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

    pub fn point(self, (x, y): Point) -> Point {
        (self.x(x), self.y(y))
    }

    pub fn draw_axes(self, sheet: &mut Sheet) {
        let corner = (self.left, self.bottom);
        let lines = [(self.left, self.top), corner, (self.right, self.bottom)];
        sheet.line(&lines, ink::AXIS);
    }

    /// A tick below the frame with its text, which stays on the page.
    pub fn label(self, sheet: &mut Sheet, x: f64, text: &str) {
        sheet.line(&[(x, self.bottom), (x, self.bottom + 4.0)], ink::AXIS);
        let half = text.width() as f64 * ink::LABEL.character_width() / 2.0;
        let at = (x.min(WIDTH - 4.0 - half), self.bottom + 18.0);
        sheet.text(at, text, ink::LABEL, Anchor::Middle);
    }

    /// The ticks and the name of an axis along the bottom.
    pub fn label_axis(self, sheet: &mut Sheet, axis: &Axis) {
        // Wider than the characters are, for air between the numbers.
        for tick in axis.ticks_across(self.width() / 10.0) {
            self.label(sheet, self.x(tick.place), &tick.text);
        }
        self.name_bottom(sheet, &axis.name);
    }

    pub fn name_bottom(self, sheet: &mut Sheet, name: &str) {
        sheet.advance(40.0);
        let at = (self.x(0.5), sheet.y - 2.0);
        sheet.text(at, &capitalized(name), ink::LABEL, Anchor::Middle);
    }
}
