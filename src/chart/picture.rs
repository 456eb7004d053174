//! A card to take away: the answer, one chart, and a small line that says what it is of.

use std::io;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, FontdbResolver, fontdb};

use super::{Bars, Piles, Plot, Ranges};
use crate::text::{Table, Tone};
use crate::wording::verdict::Conclusion;

/// The pixels of a PNG for each of the SVG's.
const SHARPNESS: f32 = 2.0;
/// A longer table is set in blocks side by side.
const ROWS_IN_A_BLOCK: usize = 16;
const MOST_BLOCKS: usize = 4;

#[derive(Clone, Debug)]
pub enum Chart {
    /// Side by side, on one scale.
    Bars(Vec<Bars>),
    /// One below the other, on one axis and one scale.
    Rows(Vec<Bars>),
    Plot(Box<Plot>),
    Ranges(Ranges),
    Piles(Piles),
    /// Side by side.
    Tables(Vec<Table>),
}

/// Any text may be a user's: it is escaped and wrapped when it is drawn.
#[derive(Clone, Debug)]
pub struct Picture {
    pub title: String,
    pub tone: Tone,
    /// Below the title.
    pub facts: String,
    pub chart: Chart,
    /// The die, the throws and the date, or the seed.
    pub source: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageKind {
    Svg,
    Png,
}

impl Chart {
    pub fn in_blocks(Table { headings, rows }: Table) -> Self {
        let blocks = rows.len().div_ceil(ROWS_IN_A_BLOCK).clamp(1, MOST_BLOCKS);
        let block = |rows: &[_]| Table {
            headings: headings.clone(),
            rows: rows.to_vec(),
        };
        Self::Tables(
            rows.chunks(rows.len().div_ceil(blocks).max(1))
                .map(block)
                .collect(),
        )
    }
}

impl Picture {
    pub fn new(title: String, facts: String, chart: Chart, source: String) -> Self {
        Self {
            title,
            tone: Tone::Plain,
            facts,
            chart,
            source,
        }
    }

    /// Its advice stays on the screen.
    pub fn concluding(conclusion: Conclusion, chart: Chart, source: String) -> Self {
        Self {
            tone: conclusion.tone,
            ..Self::new(conclusion.headline, conclusion.facts, chart, source)
        }
    }

    /// A whole file.
    pub fn to_bytes(&self, format: ImageKind) -> io::Result<Vec<u8>> {
        match format {
            ImageKind::Svg => Ok(self.to_svg().into_bytes()),
            ImageKind::Png => png(&self.to_svg()),
        }
    }
}

fn png(svg: &str) -> io::Result<Vec<u8>> {
    // The fonts that come along are found first. Installed ones serve for other scripts.
    let fonts = FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_data(dejavu::sans::regular().to_vec());
        fonts.load_font_data(dejavu::sans::bold().to_vec());
        fonts.load_system_fonts();
        fonts
    });
    let resolvers = usvg::Resolvers {
        font: &fonts,
        ..usvg::Resolvers::default()
    };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(io::Error::other)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|length| (length * SHARPNESS) as u32);
    let mut pixels =
        Pixmap::new(width, height).ok_or(io::Error::other("the picture is too large"))?;
    resvg::render(
        &tree,
        Transform::from_scale(SHARPNESS, SHARPNESS),
        &mut pixels.as_mut(),
    );
    pixels.encode_png().map_err(io::Error::other)
}
