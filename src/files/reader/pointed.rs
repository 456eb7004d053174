//! The layout of cells that the user points at. Nothing here asks what their values mean.

use super::account::Reason;
use super::cells::address::{END, Range, letters};
use super::cells::sheet::{Sheet, WIDEST};
use super::cells::value;
use super::error::ReadError;
use super::layout::{Block, Layout, Role};
use super::options::{Options, Shape};
use super::reading::ReadAs;
use super::sieve::too_many_dice;
use crate::text::{grouped, printable};

/// The layout, and the row above its first range, by which other options name columns.
pub fn layout<'a>(
    sheet: &'a Sheet,
    options: &Options,
    faces: u64,
) -> Result<(Layout<'a>, Vec<String>), ReadError> {
    let asked = &options.cells;
    for (index, range) in asked.iter().enumerate() {
        if let Some(other) = asked[..index].iter().find(|other| other.overlaps(*range)) {
            return Err(ReadError::new(format!(
                "{other} and {range} overlap, so some cells would count twice"
            )));
        }
    }
    let (mut ranges, above) = closed(sheet, asked)?;
    if options.shape == Some(Shape::Sums) {
        // A die whose column ends early is missing from the last rows.
        let bottom = ranges.iter().map(|range| range.bottom).max().unwrap_or(0);
        for (range, _) in ranges
            .iter_mut()
            .zip(asked)
            .filter(|(_, asked)| asked.bottom == END)
        {
            range.bottom = bottom;
        }
    }
    let mut layout = Layout {
        read_as: ReadAs::List,
        ..Layout::default()
    };
    let are_columns = ranges.iter().all(|range| range.width() == 1);
    for (lane, (&range, above)) in ranges.iter().zip(&above).enumerate() {
        let (role, lane, read_as) = match options.shape {
            None | Some(Shape::List) => (Role::Throws, lane, ReadAs::List),
            Some(Shape::Digits) => (Role::Digits, lane, ReadAs::List),
            Some(Shape::Sums) => (
                Role::Summands,
                if are_columns { 0 } else { lane },
                ReadAs::Log,
            ),
            Some(Shape::Pairs) => (Role::Pair, 0, ReadAs::Log),
            Some(Shape::Tally) => {
                check_runs(range, &ranges, faces)?;
                if range.width() < faces && !(options.filters.is_empty() && options.by.is_empty()) {
                    return Err(ReadError::new(format!(
                        "choosing rows would cut the tally in {range} apart"
                    )));
                }
                (Role::CountsInPlace, lane, ReadAs::Tally)
            }
            Some(Shape::Columns) => {
                add_dice(&mut layout, range, above)?;
                continue;
            }
        };
        layout.read_as = read_as;
        layout.blocks.push(Block { range, role, lane });
    }
    layout.blocks.extend(between(&ranges).map(|range| Block {
        range,
        role: Role::Out(Reason::NotChosen),
        lane: 0,
    }));
    Ok((layout, above.into_iter().next().unwrap_or_default()))
}

/// The ranges with each open end at their last filled cell, and the row above each.
fn closed(sheet: &Sheet, asked: &[Range]) -> Result<(Vec<Range>, Vec<Vec<String>>), ReadError> {
    let mut filled = Vec::from_iter(asked.iter().map(|range| Range::cell(range.top, range.left)));
    let mut above = vec![Vec::new(); asked.len()];
    sheet.each_row(|row| {
        for (index, range) in asked.iter().enumerate() {
            if row.number + 1 == range.top && above[index].is_empty() {
                let width = row.cells[row.cells.len() - 1].column + 1;
                let columns = 0..width.min(2 * WIDEST as u32);
                above[index] = columns
                    .map(|column| value::start(row.text(column)).to_owned())
                    .collect();
            }
            if let Some(last) = row
                .filled()
                .rfind(|cell| range.has(row.number, cell.column))
            {
                filled[index] = filled[index].with(Range::cell(row.number, last.column));
            }
        }
        Ok(true)
    })?;
    let end = |asked: u32, filled: u32| if asked == END { filled } else { asked };
    let close = |(range, filled): (&Range, Range)| Range {
        bottom: end(range.bottom, filled.bottom),
        right: end(range.right, filled.right),
        ..*range
    };
    Ok((asked.iter().zip(filled).map(close).collect(), above))
}

/// Counts are placed by where they stand, so they must come out even.
fn check_runs(range: Range, all: &[Range], faces: u64) -> Result<(), ReadError> {
    let cells = (all.iter().map(|range| range.cells())).fold(0, u64::saturating_add);
    if !cells.is_multiple_of(faces) {
        return Err(ReadError::new(format!(
            "those are {} cells, and a tally of this roll has {faces} counts, blank ones included",
            grouped(cells)
        )));
    }
    if range.height().is_multiple_of(faces)
        && range.width() > 1
        && !range.width().is_multiple_of(faces)
        && range.cells() > faces
    {
        return Err(ReadError::new(format!(
            "{range} would be read row by row, but each of its columns is as long as a tally; point at each column of counts by itself, and not at the faces"
        )));
    }
    Ok(())
}

fn add_dice(layout: &mut Layout, range: Range, above: &[String]) -> Result<(), ReadError> {
    layout.read_as = ReadAs::Log;
    for column in range.left..=range.right {
        if layout.dice.len() == WIDEST {
            return Err(too_many_dice());
        }
        layout.blocks.push(Block {
            range: Range::new((range.top, range.bottom), (column, column)),
            role: Role::Throws,
            lane: layout.dice.len(),
        });
        let heading = above
            .get(column as usize)
            .filter(|heading| !heading.is_empty());
        layout
            .dice
            .push(heading.map_or_else(|| letters(column), |heading| printable(heading)));
    }
    Ok(())
}

/// Ranges that cover all cells but these.
fn between(ranges: &[Range]) -> impl Iterator<Item = Range> {
    let mut tops = Vec::from_iter(
        ranges
            .iter()
            .flat_map(|range| [range.top, range.bottom + 1])
            .chain([1, END]),
    );
    tops.sort_unstable();
    tops.dedup();
    let mut others = Vec::new();
    for band in tops.windows(2) {
        let rows = (band[0], band[1] - 1);
        let mut crossing = Vec::from_iter(ranges.iter().filter(|range| range.has_row(rows.0)));
        crossing.sort_by_key(|range| range.left);
        let mut left = 0;
        for range in crossing {
            others.extend((left < range.left).then(|| Range::new(rows, (left, range.left - 1))));
            left = range.right + 1;
        }
        others.push(Range::new(rows, (left, END)));
    }
    others.into_iter()
}
