//! A line plot in a picture.

use super::frame::{self, Frame, Sample};
use super::ink::{self, Shape};
use super::sheet::{Point, Sheet};
use crate::chart::plot::{Path, Plot};

const HEIGHT: f64 = 190.0;

pub fn draw(sheet: &mut Sheet, plot: &Plot) {
    let guides = || plot.guides.iter().zip(ink::GUIDES.into_iter().cycle());
    let mut legend = Vec::new();
    if let Some(line) = &plot.line {
        legend.push((Sample::Line(ink::LINE), line.name.as_str()));
    }
    legend.extend(guides().map(|(guide, pen)| (Sample::Line(pen), guide.name.as_str())));
    if let Some(funnel) = &plot.funnel {
        legend.push((Sample::Fill(ink::BAND), &funnel.low.name));
    }
    frame::heading(sheet, &plot.title, &legend);

    let frame = Frame::with_scale(sheet, HEIGHT, &plot.y.name, &plot.y.ticks(0.12));
    let points = |path: &Path| -> Vec<Point> {
        let places = path.points.iter();
        places.map(|&place| frame.point(place)).collect()
    };
    if let Some(funnel) = &plot.funnel {
        let mut outline = points(&funnel.high);
        outline.extend(points(&funnel.low).into_iter().rev());
        sheet.region(&outline, ink::BAND);
    }
    for (guide, pen) in guides() {
        sheet.line(&points(guide), pen);
    }
    if let Some(line) = plot.line.as_ref().map(points) {
        sheet.line(&line, ink::LINE);
        if let Some(&last) = line.last() {
            sheet.shape(last, Shape::Disc, ink::LINE.colour);
        }
    }
    frame.draw_axes(sheet);
    frame.label_axis(sheet, &plot.x);
}
