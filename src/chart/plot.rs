//! Lines between two axes.

use super::axis::{Axis, Ruler, Scale};

/// `(x, y)`, or the same as places from 0 to 1 along the axes.
pub type Point = (f64, f64);

/// Points in the order of their x.
#[derive(Clone, Debug)]
pub struct Curve {
    pub name: String,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug)]
pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub curves: Vec<Curve>,
    /// The lower and the upper edge of a region, under one name.
    pub band: Option<[Curve; 2]>,
    /// What the curve is held against, from side to side.
    pub level: Option<(String, f64)>,
    /// An upright line at this x.
    pub cursor: Option<f64>,
}

/// Before this place along the axis, the band is too wide to set the scale by.
const SETTLED: f64 = 0.25;

impl Plot {
    pub fn new(x: Axis, y: Axis, curves: Vec<Curve>) -> Self {
        Self {
            x,
            y,
            curves,
            band: None,
            level: None,
            cursor: None,
        }
    }

    /// The average so far, in a band given as `(x, low, high)`.
    pub fn of_average(
        x: Axis,
        averages: Vec<Point>,
        (name, band): (&str, &[(f64, f64, f64)]),
        level: (String, f64),
    ) -> Self {
        let curve = |name: &str, points| Curve {
            name: name.to_owned(),
            points,
        };
        let lows = Vec::from_iter(band.iter().map(|&(x, low, _)| (x, low)));
        let highs = Vec::from_iter(band.iter().map(|&(x, _, high)| (x, high)));
        let mut points = [&lows[..], &highs].concat();
        let ruler = x.ruled(10);
        let is_settled = |&(x, _): &Point| ruler.place(x) >= SETTLED;
        if points.iter().any(is_settled) {
            points.retain(is_settled);
        }
        let heights = points.iter().chain(&averages).map(|point| point.1);
        let y = Axis::holding("average", Scale::Any, heights.chain([level.1]));
        Self {
            band: Some([curve(name, lows), curve(name, highs)]),
            level: Some(level),
            ..Self::new(x, y, vec![curve("average", averages)])
        }
    }
}

impl Curve {
    pub fn places(&self, x: Ruler, y: Ruler) -> Vec<Point> {
        self.points
            .iter()
            .map(|point| (x.place(point.0), y.place(point.1)))
            .collect()
    }

    /// The same from where it stays between the ends of `y`.
    pub fn places_in_view(&self, x: Ruler, y: Ruler) -> Vec<Point> {
        let mut places = self.places(x, y);
        let last_outside = places
            .iter()
            .rposition(|place| !(-1e-9..=1.0 + 1e-9).contains(&place.1));
        places.drain(..last_outside.map_or(0, |index| index + 1));
        places
            .iter()
            .map(|place| (place.0.clamp(0.0, 1.0), place.1.clamp(0.0, 1.0)))
            .collect()
    }
}
