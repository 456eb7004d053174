//! The page that a picture is drawn on, from the top down.

use std::ops::Range;

use svg::node::element::{Circle, Group, Polygon, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};
use textwrap::{Options, WordSplitter};

use super::ink::{self, Font, Pen};
use crate::chart::plot::Point;
use crate::text::{printable, shortened, trimmed};

/// Unless a table needs more.
pub const WIDTH: f64 = 800.0;
pub const MARGIN: f64 = 32.0;

pub struct Paper {
    content: Group,
    pub width: f64,
    /// How far down the page is used.
    pub y: f64,
}

impl Paper {
    pub fn new(width: f64) -> Self {
        Self {
            content: Group::new(),
            width,
            y: MARGIN - 8.0,
        }
    }

    pub fn advance(&mut self, height: f64) {
        self.y += height;
    }

    /// Wrapped to the page, and shortened to about so many lines.
    pub fn paragraph(&mut self, text: &str, font: Font, lines: usize) {
        // Prose is narrower than digits.
        let characters = ((self.width - 2.0 * MARGIN) / (0.9 * font.character_width())) as usize;
        let options = Options::new(characters).word_splitter(WordSplitter::NoHyphenation);
        let text = shortened(&legible(text), lines * characters);
        for line in textwrap::wrap(&text, options)
            .iter()
            .filter(|line| !line.is_empty())
        {
            self.advance(font.size * 1.4);
            self.text((MARGIN, self.y - font.size * 0.3), line, font);
        }
    }

    pub fn dot(&mut self, (x, y): Point, radius: f64, colour: &str) {
        let dot = Circle::new().set("cx", short(x)).set("cy", short(y));
        self.content
            .append(dot.set("r", short(radius)).set("fill", colour));
    }

    pub fn text(&mut self, (x, y): Point, text: &str, font: Font) {
        let node = Text::new(legible(text))
            .set("x", short(x))
            .set("y", short(y))
            .set("font-size", font.size)
            .set("font-weight", if font.is_bold { "bold" } else { "normal" })
            .set("fill", font.colour)
            .set("text-anchor", font.anchor);
        self.content.append(node);
    }

    pub fn rectangle(&mut self, x: Range<f64>, y: Range<f64>, fill: &str) {
        let rectangle = Rectangle::new()
            .set("x", short(x.start))
            .set("y", short(y.start))
            .set("width", short(x.end - x.start))
            .set("height", short(y.end - y.start));
        self.content.append(rectangle.set("fill", fill));
    }

    pub fn across(&mut self, x: Range<f64>, y: f64, pen: Pen) {
        self.line(&[(x.start, y), (x.end, y)], pen);
    }

    pub fn upright(&mut self, x: f64, y: Range<f64>, pen: Pen) {
        self.line(&[(x, y.start), (x, y.end)], pen);
    }

    pub fn region(&mut self, corners: &[Point], fill: &str) {
        let region = Polygon::new().set("points", list(corners));
        self.content.append(region.set("fill", fill));
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        let line = Polyline::new()
            .set("points", list(points))
            .set("fill", "none")
            .set("stroke", pen.colour)
            .set("stroke-width", pen.width)
            .set("stroke-dasharray", pen.dashes)
            .set("stroke-linejoin", "round");
        self.content.append(line);
    }

    pub fn finish(self, title: &str) -> String {
        let height = (self.y + MARGIN - 8.0).ceil();
        let ground = Rectangle::new()
            .set("width", self.width)
            .set("height", height)
            .set("fill", ink::WHITE);
        let document = Document::new()
            .set("width", self.width)
            .set("height", height)
            .set("viewBox", (0, 0, self.width, height))
            .set("role", "img")
            .set("font-family", "DejaVu Sans, Verdana, sans-serif")
            .add(Title::new(legible(title)))
            .add(ground)
            .add(self.content);
        format!("{document}\n")
    }
}

/// Without the characters that XML forbids. The `svg` crate escapes the rest.
fn legible(text: &str) -> String {
    printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn short(number: f64) -> String {
    trimmed(number, 2)
}

fn list(points: &[Point]) -> String {
    let pairs = points
        .iter()
        .map(|&(x, y)| format!("{},{}", short(x), short(y)));
    pairs.collect::<Vec<_>>().join(" ")
}
