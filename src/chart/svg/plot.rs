//! Lines, ranges and piles in a picture: what lies along a ruled axis.

use super::frame::{self, Frame, HEIGHT, Swatch};
use super::ink;
use super::paper::{MARGIN, Paper};
use crate::chart::piles::Stacks;
use crate::chart::ranges::RANGE_NAME;
use crate::chart::{Piles, Plot, Ranges};
use crate::text::{Tone, capitalized, shortened};

/// More lines than this cannot be told apart, so no more are named.
const MOST_NAMED: usize = 20;

pub fn plot(paper: &mut Paper, plot: &Plot) {
    paper.paragraph(&capitalized(&plot.y.name), ink::SMALL, 1);
    paper.advance(10.0);
    let y = plot.y.ruled(7);
    let mut frame = Frame::take(paper, HEIGHT);
    frame.right -= 16.0;
    let frame = frame.with_scale(paper, y);
    let x = frame.rule(paper, &plot.x);
    let curves = plot.curves.iter().enumerate().take(MOST_NAMED);
    let mut legend =
        Vec::from_iter(curves.map(|(index, curve)| (Swatch::Line(ink::curve(index)), &curve.name)));
    if let Some([low, high]) = &plot.band {
        let mut outline = high.places(x, y);
        outline.extend(low.places(x, y).iter().rev());
        paper.region(&frame.points(outline), ink::BAND);
        legend.push((Swatch::Fill(ink::BAND), &low.name));
    }
    if let Some((name, level)) = &plot.level {
        let height = frame.y(y.place(*level));
        paper.across(frame.left..frame.right, height, ink::LEVEL);
        legend.push((Swatch::Line(ink::LEVEL), name));
    }
    for (index, curve) in plot.curves.iter().enumerate() {
        let points = frame.points(curve.places_in_view(x, y));
        paper.line(&points, ink::curve(index));
        if let Some(&last) = points.last() {
            paper.dot(last, 3.5, ink::curve(index).colour);
        }
    }
    frame::legend(paper, legend);
}

pub fn ranges(paper: &mut Paper, ranges: &Ranges) {
    const ROW: f64 = 24.0;
    const LONGEST_NAME: usize = 20;
    let room = |width: usize| width as f64 * ink::HEADING.character_width() + 14.0;
    let (names, notes) = ranges.widths();
    let mut frame = Frame::take(paper, ROW * ranges.rows.len() as f64);
    frame.left += room(names.min(LONGEST_NAME));
    frame.right -= room(notes) * 0.85;
    let ruler = frame.rule(paper, &ranges.axis);
    let x = |value: f64| frame.x(ruler.place(value));
    paper.upright(x(ranges.fair), frame.top..frame.bottom, ink::LEVEL);
    for (index, row) in ranges.rows.iter().enumerate() {
        let y = frame.top + ROW * (index as f64 + 0.5);
        let name = shortened(&row.name, LONGEST_NAME);
        paper.text((MARGIN, y + 4.5), &name, ink::LABEL);
        let font = ink::LABEL.in_tone(row.note.tone);
        paper.text((frame.right + 12.0, y + 4.5), &row.note.text, font);
        if let Some((value, range)) = &row.figures {
            let mut pen = ink::curve(0);
            if row.note.tone == Tone::Bad {
                pen.colour = ink::RED;
            }
            paper.across(x(*range.start())..x(*range.end()), y, pen);
            paper.dot((x(*value), y), 4.5, pen.colour);
        }
    }
    let range = (Swatch::Line(ink::curve(0)), RANGE_NAME);
    frame::legend(paper, [range, (Swatch::Line(ink::LEVEL), "fair")]);
}

pub fn piles(paper: &mut Paper, piles: &Piles) {
    let dot_size = (16.0 / piles.piles.len() as f64).clamp(7.0, 16.0);
    const NAME: f64 = 24.0;
    let frame = Frame::take(paper, HEIGHT.max(120.0 * piles.piles.len() as f64));
    let ruler = frame.rule(paper, &piles.axis);
    let expected = frame.x(ruler.place(piles.expected));
    paper.upright(expected, frame.top..frame.bottom, ink::LEVEL);
    let height = (frame.bottom - frame.top) / piles.piles.len() as f64;
    let columns = (frame.width() / dot_size) as usize;
    for (index, pile) in piles.piles.iter().enumerate() {
        let top = frame.top + height * index as f64;
        let stacks = Stacks::new(pile, ruler, columns, ((height - NAME) / dot_size) as usize);
        paper.text((frame.left, top + NAME - 6.0), &stacks.name, ink::HEADING);
        paper.across(frame.left..frame.right, top + height, ink::AXIS);
        for (column, &dots) in stacks.dots.iter().enumerate() {
            let x = frame.x(column as f64 / (columns - 1) as f64);
            for dot in 0..dots {
                let y = top + height - dot_size * (dot as f64 + 0.6);
                paper.dot((x, y), dot_size * 0.45, ink::BLUE);
            }
        }
    }
    frame::legend(paper, [(Swatch::Line(ink::LEVEL), "expected")]);
}
