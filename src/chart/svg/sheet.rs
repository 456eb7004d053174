//! The page that a picture is drawn on, from the top down.

use svg::node::element::{Circle, Group, Path, Polygon, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};
use textwrap::{Options, WordSplitter};

use super::ink::{self, Font, Pen, Shape};
use crate::text::{printable, trimmed};

pub const WIDTH: f64 = 800.0;
pub const MARGIN: f64 = 28.0;

pub type Point = (f64, f64);

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Sheet {
    content: Group,
    /// How far down the page is used.
    pub y: f64,
}

impl Sheet {
    pub fn new() -> Self {
        Self {
            content: Group::new(),
            y: MARGIN - 8.0,
        }
    }

    pub fn advance(&mut self, height: f64) {
        self.y += height;
    }

    /// Wrapped to the page.
    pub fn paragraph(&mut self, text: &str, font: Font) {
        let characters = (WIDTH - 2.0 * MARGIN) / font.character_width();
        // A number such as 4.4e-5 stays whole.
        let options = Options::new(characters as usize).word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(&legible(text), options) {
            self.advance(font.size * 1.4);
            self.text(
                (MARGIN, self.y - font.size * 0.3),
                &line,
                font,
                Anchor::Start,
            );
        }
    }

    pub fn text(&mut self, at: Point, text: &str, font: Font, anchor: Anchor) {
        self.content.append(text_node(at, text, font, anchor));
    }

    /// Centred on white, so that a line behind it does not strike it out.
    pub fn figure(&mut self, at: Point, text: &str, font: Font) {
        let halo = text_node(at, text, font, Anchor::Middle)
            .set("stroke", ink::WHITE)
            .set("stroke-width", 3.5)
            .set("stroke-linejoin", "round");
        self.content.append(halo);
        self.text(at, text, font, Anchor::Middle);
    }

    /// Reading upwards.
    pub fn upright_text(&mut self, at: Point, text: &str, font: Font) {
        let turn = format!("rotate(-90 {} {})", short(at.0), short(at.1));
        let text = text_node(at, text, font, Anchor::Middle).set("transform", turn);
        self.content.append(text);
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

    pub fn shape(&mut self, (x, y): Point, shape: Shape, colour: &str) {
        let (outline, fill) = match shape {
            Shape::Disc => {
                let disc = Circle::new().set("cx", short(x)).set("cy", short(y));
                return self.content.append(disc.set("r", 3.6).set("fill", colour));
            }
            Shape::Square => ("m-4 -4h8v8h-8z", ink::WHITE),
            Shape::Cross => ("m-4.5 -4.5l9 9m0 -9l-9 9", "none"),
            Shape::Diamond => ("m0 -5l5 5l-5 5l-5 -5z", colour),
            Shape::Up => ("m0 -4l4 7h-8z", colour),
            Shape::Down => ("m0 4l4 -7h-8z", colour),
        };
        let path = Path::new()
            .set("d", format!("M{} {}{outline}", short(x), short(y)))
            .set("fill", fill)
            .set("stroke", colour)
            .set("stroke-width", 1.6);
        self.content.append(path);
    }

    pub fn finish(self, title: &str) -> String {
        let height = (self.y + MARGIN - 8.0).ceil();
        let paper = Rectangle::new()
            .set("width", WIDTH)
            .set("height", height)
            .set("fill", ink::WHITE);
        let document = Document::new()
            .set("width", WIDTH)
            .set("height", height)
            .set("viewBox", (0, 0, WIDTH, height))
            .set("role", "img")
            .set("font-family", "Helvetica, Arial, sans-serif")
            .add(Title::new(legible(title)))
            .add(paper)
            .add(self.content);
        format!("{document}\n")
    }
}

fn text_node((x, y): Point, text: &str, font: Font, anchor: Anchor) -> Text {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    Text::new(legible(text))
        .set("x", short(x))
        .set("y", short(y))
        .set("font-size", font.size)
        .set("font-weight", font.weight)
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
