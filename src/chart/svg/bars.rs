//! Bar charts in a picture.

use super::frame::{self, Frame, HEIGHT, Swatch};
use super::ink;
use super::paper::{MARGIN, Paper};
use crate::chart::axis::{Axis, Scale};
use crate::chart::columns::Columns;
use crate::chart::{Bars, labels};
use crate::text::{capitalized, shortened};
use crate::wording::verdict::faces::ORDINARY_LUCK;

const MOST_BARS: usize = 120;
/// Between charts side by side.
const GAP: f64 = 30.0;
/// For the names of rows.
const GUTTER: f64 = 150.0;

pub fn side_by_side(paper: &mut Paper, all: &[Bars]) {
    let charts = Columns::apart(all, MOST_BARS);
    let bands = charts
        .iter()
        .flat_map(|chart| chart.columns.iter().filter_map(|column| chart.band(column)));
    let top = bands
        .map(|band| *band.end())
        .fold(Columns::top(&charts), f64::max);
    let ruler = Axis::new("", Scale::Percent, 0.0..=100.0 * top).ruled(7);
    paper.advance(if all.len() > 1 { 22.0 } else { 0.0 });
    let whole = Frame::take(paper, HEIGHT).with_scale(paper, ruler);
    let count: usize = charts.iter().map(|chart| chart.columns.len()).sum();
    let pitch = (whole.width() - GAP * (all.len() - 1) as f64) / count as f64;
    let mut left = whole.left;
    for chart in &charts {
        let frame = Frame {
            left,
            right: left + pitch * chart.columns.len() as f64,
            ..whole
        };
        if all.len() > 1 {
            paper.text((left, frame.top - 8.0), &chart.bars.title, ink::HEADING);
        }
        draw_bars(paper, frame, chart, 1.0 / ruler.place(100.0));
        draw_labels(paper, frame, chart);
        draw_figures(paper, frame, chart, frame.bottom + 34.0);
        left = frame.right + GAP;
    }
    paper.advance(42.0);
    explain(paper, &charts[charts.len() - 1]);
}

pub fn rows(paper: &mut Paper, all: &[Bars]) {
    let charts = Columns::on_one_axis(all, MOST_BARS);
    let height = (270.0 / all.len() as f64).max(36.0);
    for (index, chart) in charts.iter().enumerate() {
        let row = Frame::take(paper, height);
        let frame = Frame {
            left: row.left + GUTTER,
            top: row.top + 8.0,
            ..row
        };
        let remarks = chart.bars.remarks.iter().map(|remark| (remark, ink::SMALL));
        let texts = [(&chart.bars.title, ink::HEADING)].into_iter();
        let texts = Vec::from_iter(texts.chain(remarks).take((height / 17.0) as usize));
        for (below, (text, font)) in texts.iter().rev().enumerate() {
            let text = shortened(text, (GUTTER / font.character_width()) as usize);
            let y = frame.bottom - 2.0 - 16.0 * below as f64;
            paper.text((MARGIN, y), &text, *font);
        }
        draw_bars(paper, frame, chart, Columns::top(&charts));
        if draw_figures(paper, frame, chart, frame.bottom + 13.0) {
            paper.advance(16.0);
        }
        if index + 1 == charts.len() {
            let bottom = paper.y;
            draw_labels(paper, Frame { bottom, ..frame }, chart);
            paper.advance(26.0);
            explain(paper, chart);
        }
    }
}

fn middle(frame: Frame, chart: &Columns, column: usize) -> f64 {
    frame.x((column as f64 + 0.5) / chart.columns.len() as f64)
}

/// `top` is the share at the top of the frame.
fn draw_bars(paper: &mut Paper, frame: Frame, chart: &Columns, top: f64) {
    let pitch = frame.width() / chart.columns.len() as f64;
    let (half_bar, half_band) = (pitch.min(120.0) * 0.33, pitch.min(120.0) * 0.46);
    let y = |share: f64| frame.y(share / top);
    let mut bell = Vec::new();
    for (index, column) in chart.columns.iter().enumerate() {
        let x = middle(frame, chart, index);
        if let Some(band) = chart.band(column) {
            let (low, high) = band.into_inner();
            paper.rectangle(x - half_band..x + half_band, y(high)..y(low), ink::BAND);
        }
        let whole = column
            .bar
            .filter(|&bar| bar > column.lit)
            .map(|bar| (bar, ink::FAINT_BAR));
        let fill = if column.is_odd { ink::RED } else { ink::BAR };
        let lit = (column.lit > 0.0).then_some((column.lit, fill));
        for (share, fill) in whole.into_iter().chain(lit) {
            // Anything above zero shows.
            let top = y(share).min(frame.bottom - 1.0);
            paper.rectangle(x - half_bar..x + half_bar, top..frame.bottom, fill);
        }
        if let Some(share) = column.expected {
            paper.across(x - half_band..x + half_band, y(share), ink::EXPECTED);
        }
        let offsets = [-0.4, -0.2, 0.0, 0.2, 0.4].into_iter();
        bell.extend(
            offsets.filter_map(|offset| Some((x + offset * pitch, y(chart.bell(index, offset)?)))),
        );
    }
    if !bell.is_empty() {
        paper.line(&bell, ink::BELL);
    }
    frame.floor(paper);
}

/// In one row at `y`, if all have room. Says whether they had.
fn draw_figures(paper: &mut Paper, frame: Frame, chart: &Columns, y: f64) -> bool {
    let pitch = frame.width() / chart.columns.len() as f64;
    let figures = chart.figures(((pitch - 4.0) / ink::SMALL.character_width()) as usize);
    for (index, figure) in figures.iter().flatten().enumerate() {
        let x = middle(frame, chart, index);
        paper.text((x, y), figure, ink::SMALL.centred());
    }
    figures.is_some()
}

fn draw_labels(paper: &mut Paper, frame: Frame, chart: &Columns) {
    let font = if chart.columns.len() > 24 {
        ink::SMALL
    } else {
        ink::LABEL
    };
    let pitch = frame.width() / chart.columns.len() as f64 / font.character_width();
    for label in labels::spaced(chart, pitch) {
        let x = middle(frame, chart, label.column);
        paper.text((x, frame.bottom + 17.0), &label.text, font.centred());
    }
    for index in (0..chart.columns.len()).filter(|&index| chart.slots.first_total(index).is_none())
    {
        let x = middle(frame, chart, index);
        paper.text((x, frame.bottom + 4.0), "//", ink::LABEL.centred());
    }
}

/// The legend, and what was done to make the chart fit.
fn explain(paper: &mut Paper, chart: &Columns) {
    let bars = chart.bars;
    let mut legend = Vec::new();
    if bars.expected.is_some() {
        legend.push((Swatch::Line(ink::EXPECTED), "expected"));
        legend.push((Swatch::Fill(ink::BAND), ORDINARY_LUCK));
    }
    if bars.meeting.is_some() {
        legend.push((Swatch::Fill(ink::BAR), "yes"));
        legend.push((Swatch::Fill(ink::FAINT_BAR), "no"));
    }
    legend.extend(
        bars.odd
            .first()
            .map(|_| (Swatch::Fill(ink::RED), "shown to be off")),
    );
    legend.extend(bars.bell.map(|_| (Swatch::Line(ink::BELL), "bell curve")));
    frame::legend(paper, legend);
    paper.paragraph(&capitalized(&chart.slots.notes(bars)), ink::SMALL, 1);
}
