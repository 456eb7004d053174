//! Named ranges in a picture.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::frame::{self, Frame, Sample};
use super::ink::{self, Shape};
use super::sheet::{Anchor, MARGIN, Sheet, WIDTH};
use crate::chart::ranges::{NamedRange, Ranges};
use crate::text::printable;

/// Names and notes wrap at this many characters.
const SIDE_TEXT: usize = 26;
const LINE: f64 = 15.0;
const PADDING: f64 = 11.0;

pub fn draw(sheet: &mut Sheet, ranges: &Ranges) {
    let references = || {
        ranges
            .references
            .iter()
            .zip(ink::GUIDES.into_iter().cycle())
    };
    let mut legend = vec![
        (Sample::Shape(Shape::Disc, ink::LINE.colour), &*ranges.noun),
        (Sample::Line(ink::LINE), &ranges.range_name),
    ];
    legend.extend(references().map(|((name, _), pen)| (Sample::Line(pen), name.as_str())));
    if ranges.rows.iter().any(|row| row.stands_out) {
        legend.push((Sample::Shape(Shape::Diamond, ink::RED), "stands out"));
    }
    frame::heading(sheet, &ranges.title, &legend);

    let names: Vec<_> = ranges.rows.iter().map(|row| lines(&row.name)).collect();
    let notes: Vec<_> = ranges.rows.iter().map(|row| lines(&row.note)).collect();
    let height = |row: usize| names[row].len().max(notes[row].len()) as f64 * LINE + PADDING;
    let frame = Frame {
        left: MARGIN + width(&names) + 10.0,
        right: WIDTH - MARGIN - width(&notes) - 10.0,
        top: sheet.y,
        bottom: sheet.y + (0..ranges.rows.len()).map(height).sum::<f64>(),
    };
    let axis = ranges.axis();
    for ((_, value), pen) in references() {
        let x = frame.x(axis.place(*value));
        sheet.line(&[(x, frame.top), (x, frame.bottom)], pen);
    }
    for (index, row) in ranges.rows.iter().enumerate() {
        let y = sheet.y + height(index) / 2.0;
        sheet.line(&[(frame.left, y), (frame.right, y)], ink::GRID);
        write(sheet, (frame.left - 10.0, y), &names[index], Anchor::End);
        write(sheet, (frame.right + 10.0, y), &notes[index], Anchor::Start);
        draw_range(sheet, row, y, |value| frame.x(axis.place(value)));
        sheet.advance(height(index));
    }
    frame.draw_axes(sheet);
    frame.label_axis(sheet, &axis);
}

fn draw_range(sheet: &mut Sheet, row: &NamedRange, y: f64, x: impl Fn(f64) -> f64) {
    let (pen, shape) = if row.stands_out {
        (ink::STANDING_OUT, Shape::Diamond)
    } else {
        (ink::LINE, Shape::Disc)
    };
    if let Some(range) = &row.range {
        let ends = [x(*range.start()), x(*range.end())];
        sheet.line(&ends.map(|x| (x, y)), pen);
        for x in ends {
            sheet.line(&[(x, y - 5.0), (x, y + 5.0)], pen);
        }
    }
    if let Some(value) = row.value {
        sheet.shape((x(value), y), shape, pen.colour);
    }
}

fn lines(text: &str) -> Vec<String> {
    let text = printable(text);
    let lines = textwrap::wrap(&text, SIDE_TEXT).into_iter();
    lines.map(Cow::into_owned).collect()
}

fn width(texts: &[Vec<String>]) -> f64 {
    let longest = texts.iter().flatten().map(|line| line.width()).max();
    longest.unwrap_or(0) as f64 * ink::LABEL.character_width()
}

/// Writes lines so that they are centred on `y`.
fn write(sheet: &mut Sheet, (x, y): (f64, f64), lines: &[String], anchor: Anchor) {
    let first = y + 4.0 - (lines.len() as f64 - 1.0) * LINE / 2.0;
    for (index, line) in lines.iter().enumerate() {
        sheet.text((x, first + index as f64 * LINE), line, ink::LABEL, anchor);
    }
}
