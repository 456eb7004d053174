//! The fonts, fills and pens of a picture. Any two that meet differ in lightness or in shape.

use crate::text::Tone;

#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: f64,
    pub is_bold: bool,
    pub colour: &'static str,
    /// Which part of a text stands at its point.
    pub anchor: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: &'static str,
    pub width: f64,
    pub dashes: &'static str,
}

impl Font {
    /// That of a digit in DejaVu Sans, which is wider than most letters and most fonts.
    pub fn character_width(self) -> f64 {
        self.size * if self.is_bold { 0.7 } else { 0.64 }
    }

    pub fn centred(self) -> Self {
        Self {
            anchor: "middle",
            ..self
        }
    }

    pub fn ending(self) -> Self {
        Self {
            anchor: "end",
            ..self
        }
    }

    pub fn in_tone(self, tone: Tone) -> Self {
        let is_bold = self.is_bold || !matches!(tone, Tone::Plain | Tone::Quiet);
        Self {
            colour: colour(tone),
            is_bold,
            ..self
        }
    }
}

fn colour(tone: Tone) -> &'static str {
    match tone {
        Tone::Quiet => GREY,
        Tone::Plain => BLACK,
        Tone::Accent => BLUE,
        Tone::Warning => AMBER,
        Tone::Bad => RED,
        Tone::Good => GREEN,
    }
}

const fn font(size: f64, is_bold: bool, colour: &'static str) -> Font {
    Font {
        size,
        is_bold,
        colour,
        anchor: "start",
    }
}

pub const fn pen(colour: &'static str, width: f64, dashes: &'static str) -> Pen {
    Pen {
        colour,
        width,
        dashes,
    }
}

/// The pen of one of several lines.
pub fn curve(index: usize) -> Pen {
    const COLOURS: [&str; 5] = [BLUE, AMBER, "#7b3f9e", "#0f8b8d", BLACK];
    const DASHES: [&str; 4] = ["none", "9 4", "2 3", "9 3 2 3"];
    pen(
        COLOURS[index % COLOURS.len()],
        2.4,
        DASHES[index % DASHES.len()],
    )
}

const BLACK: &str = "#1a1a1a";
const GREY: &str = "#666666";
const AMBER: &str = "#a8620a";
const GREEN: &str = "#1d6b35";
pub const BLUE: &str = "#2563a0";
pub const RED: &str = "#a8231b";
pub const WHITE: &str = "#ffffff";
pub const BAR: &str = "#5b9bd1";
pub const FAINT_BAR: &str = "#cdd9e4";
pub const BAND: &str = "#e6e6e6";

pub const TITLE: Font = font(24.0, true, BLACK);
pub const FACTS: Font = font(15.0, false, BLACK);
pub const HEADING: Font = font(13.0, true, BLACK);
pub const LABEL: Font = font(13.0, false, BLACK);
pub const SMALL: Font = font(11.0, false, GREY);

pub const AXIS: Pen = pen("#444444", 1.0, "none");
pub const GRID: Pen = pen("#e4e4e4", 1.0, "none");
pub const EXPECTED: Pen = pen(BLACK, 2.0, "none");
pub const LEVEL: Pen = pen(BLACK, 1.2, "6 4");
pub const BELL: Pen = pen(AMBER, 2.2, "7 4");
