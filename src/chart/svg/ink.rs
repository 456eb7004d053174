//! The fonts, fills and pens of a picture. Any two that meet differ in lightness or in shape.

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f64,
    pub weight: &'static str,
    pub colour: &'static str,
}

impl Font {
    /// The width of a digit in a wide sans-serif, since the reader's font is not known.
    pub fn character_width(self) -> f64 {
        self.size * if self.weight == "bold" { 0.68 } else { 0.6 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: &'static str,
    pub width: f64,
    pub dashes: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Disc,
    Square,
    Cross,
    Diamond,
    Up,
    Down,
}

const fn font(size: f64, weight: &'static str, colour: &'static str) -> Font {
    Font {
        size,
        weight,
        colour,
    }
}

const fn pen(colour: &'static str, width: f64, dashes: &'static str) -> Pen {
    Pen {
        colour,
        width,
        dashes,
    }
}

pub const BLACK: &str = "#1a1a1a";
pub const WHITE: &str = "#ffffff";
pub const RED: &str = "#a8231b";
pub const BAR: &str = "#7fb2dc";
pub const MARKED_BAR: &str = "#2563a0";
pub const BAND: &str = "#e2e2e2";

pub const TITLE: Font = font(22.0, "bold", BLACK);
pub const HEADING: Font = font(15.0, "bold", BLACK);
pub const CAPTION: Font = font(13.0, "normal", "#333333");
pub const LABEL: Font = font(12.0, "normal", BLACK);
pub const FIGURE: Font = font(11.0, "normal", BLACK);
pub const NOTE: Font = font(11.0, "normal", "#555555");

pub const AXIS: Pen = pen("#444444", 1.0, "none");
pub const GRID: Pen = pen("#ececec", 1.0, "none");
pub const EXPECTED: Pen = pen(BLACK, 2.0, "none");
pub const EARLIER: Pen = pen("#666666", 1.0, "none");
pub const BELL: Pen = pen(RED, 2.0, "7 4");
pub const LINE: Pen = pen(MARKED_BAR, 2.2, "none");
pub const STANDING_OUT: Pen = pen(RED, 2.2, "none");
pub const GUIDES: [Pen; 2] = [pen(BLACK, 1.2, "6 4"), pen(RED, 1.6, "2 3")];
pub const OVERLAYS: [(Pen, Shape); 3] = [
    (pen(BLACK, 1.8, "none"), Shape::Disc),
    (pen(RED, 1.8, "7 4"), Shape::Square),
    (pen("#1d6b35", 1.8, "2 3"), Shape::Cross),
];
