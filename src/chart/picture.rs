//! A picture to take away: a title, a few lines, and charts below each other.

use super::bars::Bars;
use super::plot::Plot;
use super::ranges::Ranges;

#[derive(Clone, Debug)]
pub enum Chart {
    Bars(Box<Bars>),
    Plot(Box<Plot>),
    Ranges(Ranges),
}

impl From<Bars> for Chart {
    fn from(bars: Bars) -> Self {
        Self::Bars(Box::new(bars))
    }
}

impl From<Plot> for Chart {
    fn from(plot: Plot) -> Self {
        Self::Plot(Box::new(plot))
    }
}

impl From<Ranges> for Chart {
    fn from(ranges: Ranges) -> Self {
        Self::Ranges(ranges)
    }
}

/// [`Picture::to_svg`] writes it. Any text may be a user's: it is escaped and wrapped there.
#[derive(Clone, Debug)]
pub struct Picture {
    pub title: String,
    pub captions: Vec<String>,
    pub charts: Vec<Chart>,
}

impl Picture {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            captions: Vec::new(),
            charts: Vec::new(),
        }
    }

    /// A paragraph under the title: the seed, the throws, the date, the verdict.
    pub fn with_caption(mut self, caption: impl Into<String>) -> Self {
        self.captions.push(caption.into());
        self
    }

    /// Adds [`Bars`], a [`Plot`] or [`Ranges`]. A picture shows no cursor.
    pub fn with_chart(mut self, chart: impl Into<Chart>) -> Self {
        self.charts.push(chart.into());
        self
    }
}
