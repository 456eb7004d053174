//! A bar chart in a picture.

use super::frame::{self, Frame, Sample};
use super::ink::{self, Shape};
use super::sheet::{Anchor, Point, Sheet};
use crate::chart::axis::{Tick, round_steps};
use crate::chart::bars::{Bars, Mark, Source, Unit};
use crate::chart::columns::{Column, Columns};
use crate::chart::labels;
use crate::stats::distribution::Relation;
use crate::text::capitalized;

const HEIGHT: f64 = 240.0;
const FIGURE_ROOM: f64 = 15.0;
const MOST_BARS: usize = 220;
/// Columns narrower than this have no gaps, and an overlay no symbol on each.
const NARROW: f64 = 9.0;

pub fn draw(sheet: &mut Sheet, bars: &Bars) {
    let bars = Bars {
        cursor: None,
        ..bars.clone()
    };
    let chart = Columns::new(&bars, MOST_BARS);
    frame::heading(sheet, &bars.title, &legend(&chart));
    // With room for a figure on the highest bar.
    let top = chart.top() * 1.08;
    let frame = Frame::with_scale(sheet, HEIGHT, &scale_name(&chart), &ticks(&chart, top));
    let drawing = Drawing {
        chart: &chart,
        frame,
        top,
        pitch: frame.width() / chart.count() as f64,
    };
    for (index, column) in chart.columns.iter().enumerate() {
        drawing.column(sheet, index, column);
    }
    drawing.bell(sheet);
    drawing.overlays(sheet);
    drawing.captions(sheet);
    frame.draw_axes(sheet);
    drawing.labels(sheet);
    let notes = chart.notes();
    if !notes.is_empty() {
        sheet.paragraph(&capitalized(&notes.join("; ")), ink::NOTE);
    }
}

fn scale_name(chart: &Columns) -> String {
    match (chart.unit, chart.bars.source, chart.bars.relation) {
        (Unit::Counts, ..) => "how many times".to_owned(),
        (_, Source::Observed(_), _) => "share".to_owned(),
        (_, Source::Exact, Relation::Exactly) => "chance".to_owned(),
        (_, Source::Exact, relation) => format!("chance of {} this", relation.words()),
    }
}

fn ticks(chart: &Columns, top: f64) -> Vec<Tick> {
    let least = match chart.unit {
        Unit::Counts => (top / 7.0).max(1.0),
        Unit::Shares => top / 7.0,
    };
    let step = round_steps(least).next().unwrap_or(top);
    (0..=(top / step) as u32)
        .map(|index| f64::from(index) * step)
        .map(|height| Tick {
            place: height / top,
            text: chart.tick(height),
        })
        .collect()
}

fn legend<'a>(chart: &Columns<'a>) -> Vec<(Sample, &'a str)> {
    let bars = chart.bars;
    let mut legend = vec![(Sample::Fill(ink::BAR), bars.series.name.as_str())];
    for (series, (pen, shape)) in bars.overlays.iter().zip(ink::OVERLAYS) {
        legend.push((Sample::MarkedLine(pen, shape), &series.name));
    }
    if let Some(expected) = &bars.expected {
        legend.push((Sample::Line(ink::EXPECTED), &expected.name));
    }
    if let Some(band) = &bars.band {
        legend.push((Sample::Fill(ink::BAND), &band.name));
    }
    if let Some(earlier) = bars.earlier.first() {
        legend.push((Sample::Line(ink::EARLIER), &earlier.name));
    }
    if bars.bell.is_some() {
        legend.push((Sample::Line(ink::BELL), "normal curve"));
    }
    for mark in [Mark::Meets, Mark::TooOften, Mark::TooSeldom] {
        if chart.columns.iter().any(|column| column.mark == Some(mark)) {
            let sample = match pointer(mark) {
                Some(shape) => Sample::Shape(shape, ink::RED),
                None => Sample::Fill(ink::MARKED_BAR),
            };
            legend.push((sample, bars.words_for(mark)));
        }
    }
    legend
}

fn pointer(mark: Mark) -> Option<Shape> {
    match mark {
        Mark::Meets => None,
        Mark::TooOften => Some(Shape::Up),
        Mark::TooSeldom => Some(Shape::Down),
    }
}

struct Drawing<'a> {
    chart: &'a Columns<'a>,
    frame: Frame,
    top: f64,
    pitch: f64,
}

impl Drawing<'_> {
    fn x(&self, column: usize) -> f64 {
        self.frame.left + (column as f64 + 0.5) * self.pitch
    }

    fn y(&self, height: f64) -> f64 {
        self.frame.y(height / self.top)
    }

    fn column(&self, sheet: &mut Sheet, index: usize, column: &Column) {
        let x = self.x(index);
        let (half_bar, half_band) = if self.pitch < NARROW {
            (self.pitch * 0.36, self.pitch * 0.5)
        } else {
            let pitch = self.pitch.min(130.0);
            (pitch * 0.31, pitch * 0.45)
        };
        let across = |half: f64, height: f64| -> [Point; 2] {
            [(x - half, self.y(height)), (x + half, self.y(height))]
        };
        if let Some(band) = &column.band {
            let [top_left, _] = across(half_band, *band.end());
            let [_, bottom_right] = across(half_band, *band.start());
            sheet.rectangle(top_left, bottom_right, ink::BAND);
        }
        if let Some(height) = column.bar.filter(|&height| height > 0.0) {
            let fill = match column.mark {
                Some(_) => ink::MARKED_BAR,
                None => ink::BAR,
            };
            // Anything above zero shows.
            let top = self.y(height).min(self.frame.bottom - 1.0);
            sheet.rectangle((x - half_bar, top), (x + half_bar, self.frame.bottom), fill);
        }
        for &height in column.earlier.iter().flatten() {
            sheet.line(&across(half_bar * 0.6, height), ink::EARLIER);
        }
        if let Some(height) = column.expected {
            sheet.line(&across(half_band, height), ink::EXPECTED);
        }
    }

    fn bell(&self, sheet: &mut Sheet) {
        let steps = (self.pitch / 4.0).ceil() as u32;
        let mut points = Vec::new();
        for column in 0..self.chart.count() {
            for step in 0..steps {
                let offset = (f64::from(step) + 0.5) / f64::from(steps) - 0.5;
                if let Some(height) = self.chart.bell(column, offset) {
                    points.push((self.x(column) + offset * self.pitch, self.y(height)));
                }
            }
        }
        if !points.is_empty() {
            sheet.line(&points, ink::BELL);
        }
    }

    /// A line through each stretch of neighbouring totals, with symbols along it.
    fn overlays(&self, sheet: &mut Sheet) {
        let every = (2.0 * NARROW / self.pitch).ceil() as usize;
        let styles = ink::OVERLAYS.iter().take(self.chart.bars.overlays.len());
        for (overlay, &(pen, shape)) in styles.enumerate().rev() {
            let columns = self.chart.columns.iter().enumerate();
            let points: Vec<Option<Point>> = columns
                .map(|(index, column)| {
                    let height = (*column.overlays.get(overlay)?)?;
                    Some((self.x(index), self.y(height)))
                })
                .collect();
            for stretch in points.split(Option::is_none) {
                let stretch: Vec<Point> = stretch.iter().flatten().copied().collect();
                if stretch.len() > 1 {
                    sheet.line(&stretch, pen);
                }
                for &point in stretch.iter().step_by(every) {
                    sheet.shape(point, shape, pen.colour);
                }
            }
        }
    }

    fn captions(&self, sheet: &mut Sheet) {
        let room = (self.pitch - 3.0) / (ink::FIGURE.character_width() * 1.1);
        let captions = self.chart.captions(room as usize).unwrap_or_default();
        for (index, (column, caption)) in self.chart.columns.iter().zip(captions).enumerate() {
            let (Some(height), Some(caption)) = (column.bar, caption) else {
                continue;
            };
            let x = self.x(index);
            let top = self.y(height);
            let line = column.expected.map(|expected| self.y(expected));
            match line.filter(|line| (top - FIGURE_ROOM..top - 3.0).contains(line)) {
                None => sheet.figure((x, top - 5.0), &caption, ink::FIGURE),
                // The theory would strike it out, so it moves into its bar or over the line.
                Some(_) if top + FIGURE_ROOM < self.frame.bottom && column.mark.is_none() => {
                    sheet.text((x, top + 13.0), &caption, ink::FIGURE, Anchor::Middle);
                }
                Some(line) => sheet.figure((x, line - 5.0), &caption, ink::FIGURE),
            }
        }
    }

    fn labels(&self, sheet: &mut Sheet) {
        let pitch = self.pitch / ink::LABEL.character_width();
        for label in labels::spaced(self.chart, pitch) {
            self.frame.label(sheet, self.x(label.column), &label.text);
        }
        let bottom = self.frame.bottom;
        let mut pointer_row = 0.0;
        for (index, column) in self.chart.columns.iter().enumerate() {
            let x = self.x(index);
            if column.totals.is_none() {
                sheet.rectangle((x - 3.0, bottom - 2.0), (x + 3.0, bottom + 2.0), ink::WHITE);
                sheet.text((x, bottom + 4.0), "//", ink::CAPTION, Anchor::Middle);
            }
            if let Some(shape) = column.mark.and_then(pointer) {
                sheet.shape((x, bottom + 28.0), shape, ink::RED);
                pointer_row = 10.0;
            }
        }
        sheet.advance(pointer_row);
        self.frame.name_bottom(sheet, self.chart.bars.noun);
    }
}
