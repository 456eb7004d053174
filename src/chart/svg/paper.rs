//! The page that a picture is drawn on, from the top down.

use svg::node::element::{Circle, Group, Polygon, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};
use textwrap::{Options, WordSplitter};

use super::ink::{self, Font, Pen};
use crate::chart::plot::Point;
use crate::text::{printable, shortened, trimmed};

/// Unless a table needs more.
pub const WIDTH: f64 = 800.0;
pub const MARGIN: f64 = 32.0;

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug)]
pub enum TextAnchor {
    Start,
    Middle,
    End,
}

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
            self.text(
                (MARGIN, self.y - font.size * 0.3),
                line,
                font,
                TextAnchor::Start,
            );
        }
    }

    pub fn dot(&mut self, (x, y): Point, radius: f64, colour: &str) {
        let dot = Circle::new().set("cx", short(x)).set("cy", short(y));
        self.content
            .append(dot.set("r", short(radius)).set("fill", colour));
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font, anchor: TextAnchor) {
        self.content.append(text_node(at, text, font, anchor));
    }

    pub fn rectangle(&mut self, top_left: Point, bottom_right: Point, fill: &str) {
        let rectangle = Rectangle::new()
            .set("x", short(top_left.0))
            .set("y", short(top_left.1))
            .set("width", short(bottom_right.0 - top_left.0))
            .set("height", short(bottom_right.1 - top_left.1))
            .set("fill", fill);
        self.content.append(rectangle);
    }

    pub fn region(&mut self, corners: &[Point], fill: &str) {
        let region = Polygon::new().set("points", list(corners));
        self.content.append(region.set("fill", fill));
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        let mut line = Polyline::new()
            .set("points", list(points))
            .set("fill", "none")
            .set("stroke", pen.colour)
            .set("stroke-width", pen.width)
            .set("stroke-linejoin", "round");
        if pen.dashes != "none" {
            line.assign("stroke-dasharray", pen.dashes);
        }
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

fn text_node((x, y): Point, text: &str, font: Font, anchor: TextAnchor) -> Text {
    let anchor = match anchor {
        TextAnchor::Start => "start",
        TextAnchor::Middle => "middle",
        TextAnchor::End => "end",
    };
    Text::new(legible(text))
        .set("x", short(x))
        .set("y", short(y))
        .set("font-size", font.size)
        .set("font-weight", if font.is_bold { "bold" } else { "normal" })
        .set("fill", font.colour)
        .set("text-anchor", anchor)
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
