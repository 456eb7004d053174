//! A line plot: how one figure moved as the rolls came in.

use std::ops::RangeInclusive;

use super::axis::Axis;

/// Points in the order of their x, joined by straight lines.
#[derive(Clone, Debug)]
pub struct Path {
    pub name: String,
    /// Each as its place along the two axes, from 0 to 1.
    pub points: Vec<(f64, f64)>,
}

impl Path {
    pub fn is_level(&self) -> bool {
        self.points.windows(2).all(|pair| pair[0].1 == pair[1].1)
    }

    /// The place up the plot at this place across it, where the path reaches.
    pub fn at(&self, x: f64) -> Option<f64> {
        let next = self.points.partition_point(|point| point.0 < x);
        let &(x1, y1) = self.points.get(next)?;
        if x1 == x {
            return Some(y1);
        }
        let (x0, y0) = self.points[next.checked_sub(1)?];
        Some(y0 + (y1 - y0) * (x - x0) / (x1 - x0))
    }
}

/// The region between two paths.
#[derive(Clone, Debug)]
pub struct Funnel {
    pub low: Path,
    pub high: Path,
}

/// One line, perhaps within a funnel and beside thin guides. What lies beyond an axis is drawn at
/// its edge.
#[derive(Clone, Debug)]
pub struct Plot {
    pub title: String,
    pub x: Axis,
    pub y: Axis,
    pub line: Option<Path>,
    pub funnel: Option<Funnel>,
    pub guides: Vec<Path>,
}

impl Plot {
    pub fn new(title: impl Into<String>, x: Axis, y: Axis) -> Self {
        Self {
            title: title.into(),
            x,
            y,
            line: None,
            funnel: None,
            guides: Vec::new(),
        }
    }

    /// What was observed, as `(x, y)` in rising order of x.
    pub fn with_line(
        mut self,
        name: impl Into<String>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        self.line = Some(self.path(name.into(), points));
        self
    }

    /// Shades what luck alone would give, asking `usual` for its range at each x.
    pub fn with_funnel(
        mut self,
        name: impl Into<String>,
        xs: impl IntoIterator<Item = f64>,
        usual: impl Fn(f64) -> RangeInclusive<f64>,
    ) -> Self {
        let name = name.into();
        let ranges: Vec<_> = xs.into_iter().map(|x| (x, usual(x))).collect();
        let lows = ranges.iter().map(|(x, range)| (*x, *range.start()));
        let highs = ranges.iter().map(|(x, range)| (*x, *range.end()));
        self.funnel = Some(Funnel {
            low: self.path(name.clone(), lows),
            high: self.path(name, highs),
        });
        self
    }

    /// A thin line to hold the observed one against. Two guides can be told apart.
    pub fn with_guide(
        mut self,
        name: impl Into<String>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        self.guides.push(self.path(name.into(), points));
        self
    }

    /// A level guide: a threshold, or the expected value.
    pub fn with_level(self, name: impl Into<String>, y: f64) -> Self {
        self.with_guide(name, [(f64::MIN, y), (f64::MAX, y)])
    }

    fn path(&self, name: String, points: impl IntoIterator<Item = (f64, f64)>) -> Path {
        let place = |(x, y)| (self.x.place(x), self.y.place(y));
        Path {
            name,
            points: points.into_iter().map(place).collect(),
        }
    }
}
