//! Takes counts from a row of a tally, and checks the tally when all are in.

use super::pile::{Pile, check_total, parse_count};
use crate::files::reader::cell;
use crate::files::reader::error::ReadError;
use crate::files::reader::heading;
use crate::files::reader::layout::{Layout, TallyColumns};
use crate::files::reader::options::Form;
use crate::files::reader::rows::Row;
use crate::files::reader::selection::Selection;
use crate::files::reader::table::Table;
use crate::files::reader::top::Line;
use crate::text::grouped;
use crate::thrown::neighbour::with_article;
use crate::thrown::roll::Throw;

const QUOTE_THOUSANDS: &str = "put a count such as 1,200 in quotes";

/// A face and its count. There is a pile for each of the `tallies`, or one for all.
pub fn tally(
    row: &Row,
    tallies: &[TallyColumns],
    piles: &mut [Pile],
    table: &Table,
) -> Result<(), ReadError> {
    let mut beyond_headings = row.cells().skip(table.header.len());
    if table.header.len() > 1 && !table.rows.is_spaced() && beyond_headings.any(cell::is_number) {
        let problem = format!("there are more cells than headings; {QUOTE_THOUSANDS}");
        return Err(ReadError::on_line(row.line, problem));
    }
    for (own, pile) in tallies.chunks(tallies.len() / piles.len()).zip(piles) {
        for sharing_faces in own.chunk_by(|a, b| a.faces == b.faces) {
            let column = sharing_faces[0].faces;
            let face = row.cell(column);
            match sum_of(
                row.line,
                sharing_faces.iter().map(|tally| row.cell(tally.counts)),
            )? {
                None => {}
                Some(sum) if face.is_empty() || heading::is_total(face) => {
                    pile.claim_total(row.line, sum)
                }
                Some(sum) => pile.tally_row(row.line, column, face, sum)?,
            }
        }
    }
    Ok(())
}

/// A count for each face, and perhaps their total.
pub fn row(
    row: &Row,
    faces: &[(usize, Throw)],
    pile: &mut Pile,
    table: &Table,
) -> Result<(), ReadError> {
    let cells = || faces.iter().map(|&(column, _)| row.cell(column));
    if cells().all(str::is_empty) {
        return Ok(());
    }
    let width = match table.header.len() {
        0 | 1 => table.sample.first().map_or(0, |line| line.cells.len()),
        headings => headings,
    };
    let is_short = faces.iter().any(|&(column, _)| column >= row.width());
    if is_short || row.cells().skip(width).any(cell::is_number) {
        let problem = format!("the counts do not line up with the faces; {QUOTE_THOUSANDS}");
        return Err(ReadError::on_line(row.line, problem));
    }
    let counts = cells().map(|count| parse_count(row.line, count));
    let counts: Vec<u64> = counts.collect::<Result<_, _>>()?;
    for (&(_, face), &count) in faces.iter().zip(&counts) {
        pile.count(face, count)?;
    }
    let sum = counts.iter().sum();
    pile.rows.add(row, counts);
    let mut totals = table.header.iter().zip(row.cells());
    match totals.find(|(heading, total)| heading::is_total(heading) && !total.is_empty()) {
        Some((_, total)) => check_total(row.line, parse_count(row.line, total)?, sum),
        None => Ok(()),
    }
}

/// Whether a row among counts holds what was worked out from them, such as `Expected` or `%`.
pub fn is_worked_out(row: &Row) -> bool {
    let label = row.filled().next().unwrap_or("");
    heading::is_worked_out(label) || heading::is_percentage(label)
}

/// The counts of the next faces.
pub fn bare(
    row: &Row,
    column: Option<usize>,
    pile: &mut Pile,
    selection: &Selection,
) -> Result<(), ReadError> {
    for (index, count) in row.cells().enumerate() {
        let is_read = column.map_or(!selection.uses(index), |column| column == index);
        if is_read && !count.is_empty() {
            pile.count_next_face(parse_count(row.line, count)?)?;
        }
    }
    Ok(())
}

/// Whether every face has its count, and the rows of totals agree.
pub fn check(
    layout: &Layout,
    piles: &mut [Pile],
    totals: &[&Line],
    form: Option<Form>,
    table: &Table,
) -> Result<(), ReadError> {
    match layout {
        Layout::Tally(tallies) => check_tallies(tallies, piles, totals, form),
        Layout::CountRows(faces) => piles.iter().try_for_each(|pile| {
            pile.rows.check(form, table)?;
            check_sums(faces, pile, totals)
        }),
        Layout::BareTally(_) => piles.iter().try_for_each(check_length),
        Layout::List { .. } | Layout::Digits { .. } | Layout::Log(_) | Layout::Export(_) => Ok(()),
    }
}

fn check_tallies(
    tallies: &[TallyColumns],
    piles: &mut [Pile],
    totals: &[&Line],
    form: Option<Form>,
) -> Result<(), ReadError> {
    for line in totals {
        let per_pile = tallies.len() / piles.len().max(1);
        for (own, pile) in tallies.chunks(per_pile).zip(piles.iter_mut()) {
            let cells = own.iter().filter_map(|tally| number_in(line, tally.counts));
            if let Some(total) = sum_of(line.number, cells)? {
                pile.claim_total(line.number, total);
            }
        }
    }
    piles.iter().try_for_each(|pile| pile.check_tally(form))
}

fn check_sums(faces: &[(usize, Throw)], pile: &Pile, totals: &[&Line]) -> Result<(), ReadError> {
    for line in totals {
        for &(column, face) in faces {
            if let Some(total) = number_in(line, column) {
                let sum = pile.throws.unordered.counts()[face.index()];
                check_total(line.number, parse_count(line.number, total)?, sum)?;
            }
        }
    }
    Ok(())
}

fn check_length(pile: &Pile) -> Result<(), ReadError> {
    let roll = &pile.throws.roll;
    if pile.bare_counts == roll.totals().count() {
        return Ok(());
    }
    Err(ReadError::new(format!(
        "a tally of {} needs {} counts, and there are {}",
        with_article(roll),
        roll.totals().count(),
        grouped(pile.bare_counts)
    )))
}

fn number_in(line: &Line, column: usize) -> Option<&str> {
    let cell = line.cells.get(column)?;
    cell::is_number(cell).then_some(cell)
}

/// The sum of the counts in these cells, or `None` if all are blank.
fn sum_of<'a>(line: u64, cells: impl Iterator<Item = &'a str>) -> Result<Option<u64>, ReadError> {
    let mut sum = None;
    for cell in cells.filter(|cell| !cell.is_empty()) {
        *sum.get_or_insert(0) += parse_count(line, cell)?;
    }
    Ok(sum)
}
