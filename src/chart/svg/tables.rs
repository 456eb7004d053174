//! Tables in a picture.

use super::ink;
use super::paper::{MARGIN, Paper, WIDTH};
use crate::text::{Align, Table, Tone, Toned, grouped, shortened};

const ROW: f64 = 23.0;
const PADDING: f64 = 16.0;
const BETWEEN_TABLES: f64 = 24.0;
const LONGEST_TEXT: usize = 100;
/// A picture of more would be too slow to draw, and too long to read.
const MOST_ROWS: usize = 100;

fn column_widths(table: &Table) -> Vec<f64> {
    let width = |characters: usize| {
        characters.min(LONGEST_TEXT) as f64 * ink::LABEL.character_width() + PADDING
    };
    table.widths().into_iter().map(width).collect()
}

/// The width of a page that holds them.
pub fn page_width(tables: &[Table]) -> f64 {
    (own_width(tables) + 2.0 * MARGIN).max(WIDTH).ceil()
}

fn own_width(tables: &[Table]) -> f64 {
    tables.iter().flat_map(column_widths).sum::<f64>()
        + BETWEEN_TABLES * tables.len().saturating_sub(1) as f64
}

pub fn draw(paper: &mut Paper, tables: &[Table]) {
    let stretch = ((paper.width - 2.0 * MARGIN) / own_width(tables)).min(3.6);
    let mut left = MARGIN;
    for table in tables {
        let widths = Vec::from_iter(column_widths(table).iter().map(|width| width * stretch));
        let right = left + widths.iter().sum::<f64>();
        let headings = table.heading_row();
        let rows = [&headings].into_iter().chain(&table.rows);
        for (index, row) in rows.take(1 + MOST_ROWS).enumerate() {
            let floor = paper.y + ROW * (index + 1) as f64;
            let pen = if index == 0 { ink::AXIS } else { ink::GRID };
            paper.across(left..right, floor, pen);
            let mut x = left;
            for ((cell, width), (_, align)) in row.iter().zip(&widths).zip(&table.headings) {
                draw_cell(paper, cell, *align, (x, x + width), floor);
                x += width;
            }
        }
        left = right + BETWEEN_TABLES * stretch;
    }
    let rows = || tables.iter().map(|table| table.rows.len());
    paper.advance(ROW * (rows().fold(0, usize::max).min(MOST_ROWS) + 1) as f64 + 4.0);
    if let left_out @ 1.. = rows().map(|rows| rows.saturating_sub(MOST_ROWS)).sum() {
        let words = format!("{} more rows are not shown.", grouped(left_out));
        paper.paragraph(&words, ink::LABEL, 1);
    }
}

fn draw_cell(paper: &mut Paper, cell: &Toned, align: Align, (left, right): (f64, f64), floor: f64) {
    // Fonts leave uneven gaps between block characters, so those are drawn as the bars that they are.
    let eighths = |block: char| Some(('▁'..='█').position(|other| other == block)? + 1);
    let bars: Option<Vec<usize>> = cell.text.chars().map(eighths).collect();
    if let Some(bars) = bars {
        let pitch = ink::LABEL.character_width();
        for (index, eighths) in bars.into_iter().enumerate() {
            let x = left + pitch * index as f64;
            let top = floor - 3.0 - 2.2 * eighths as f64;
            paper.rectangle(x..x + pitch - 1.5, top..floor - 3.0, ink::BAR);
        }
        return;
    }
    if cell.tone == Tone::Accent {
        let y = floor - ROW + 1.0..floor - 1.0;
        paper.rectangle(left + 1.0..right - 1.0, y, ink::FAINT_BAR);
    }
    let font = ink::LABEL.in_tone(cell.tone);
    let text = shortened(&cell.text, LONGEST_TEXT);
    match align {
        Align::Left => paper.text((left, floor - 7.0), &text, font),
        Align::Right => paper.text((right - PADDING, floor - 7.0), &text, font.ending()),
    }
}
