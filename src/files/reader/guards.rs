//! Refuses readings that fit their table, and are wrong all the same.

use super::collect::Pile;
use super::column::{Column, LONG_RUN};
use super::error::ReadError;
use super::foreign;
use super::layout::Layout;
use super::shapes::Clues;

/// The checks that need only the columns.
pub fn check_layout(layout: &Layout, clues: &Clues) -> Result<(), ReadError> {
    check_not_picked_from_talk(layout, clues)?;
    let all = clues.columns.all.iter();
    for column in all.filter(|column| layout.uses(column.index)) {
        let problem = match layout {
            Layout::Log(_) if ends_in_zeros(column, clues) => {
                "ends in many zeros, which may be rows yet to be filled; remove them, or write such throws in full"
            }
            Layout::Tally(_) if holds_strokes(column) => {
                "seems to hold tally marks typed as ones; write each count as a number"
            }
            _ => continue,
        };
        let label = clues.table.label(column.index);
        return Err(ReadError::new(format!("{label} {problem}")));
    }
    Ok(())
}

/// A formula shows 0 for a blank cell, and a d10 or a d100 would take that for its highest face.
fn ends_in_zeros(column: &Column, clues: &Clues) -> bool {
    matches!(clues.roll.sides(), Some(10 | 100)) && column.last_zeros >= LONG_RUN
}

/// `11`, `1111`, `111`.
fn holds_strokes(column: &Column) -> bool {
    let values = column.few_values().unwrap_or_default();
    let is_strokes = |value: &String| value.bytes().all(|byte| byte == b'1');
    values.len() > 1 && values.iter().all(is_strokes) && values.iter().any(|value| value.len() > 2)
}

/// The commas of `4d6 (2, 5, 1, 6)` make columns that only some lines of a chat have.
fn check_not_picked_from_talk(layout: &Layout, clues: &Clues) -> Result<(), ReadError> {
    let is_patchy =
        |column: &Column| layout.uses(column.index) && column.filled < clues.columns.rows;
    let has_brackets_cut = clues
        .table
        .sample
        .iter()
        .flat_map(|line| &line.cells)
        .any(|cell| cell.matches(['(', '[']).count() > cell.matches([')', ']']).count());
    let is_suspect = has_brackets_cut || clues.columns.all.iter().any(is_patchy);
    if is_suspect
        && clues.picked.is_empty()
        && !clues.columns.headed
        && foreign::is_chat_log(clues.table.rows.text())
    {
        return Err(foreign::refusal(foreign::CHAT_LOG));
    }
    Ok(())
}

/// `1: 4, 2: 3, 3: 5` on one line is a tally, though each of its numbers may be a throw.
pub fn check_not_faces_with_counts(
    layout: &Layout,
    piles: &[Pile],
    clues: &Clues,
) -> Result<(), ReadError> {
    let has_faces_in_turn = |pile: &Pile| {
        let every_other = pile.throws.ordered.iter().copied().step_by(2);
        every_other.eq(clues.roll.throws())
    };
    let is_unasked_list = matches!(layout, Layout::List { .. }) && clues.form.is_none();
    if is_unasked_list && clues.faces() >= 6 && piles.iter().any(has_faces_in_turn) {
        return Err(ReadError::new(
            "each face is followed by a number, as in a tally; put each face and its count on a line of their own",
        ));
    }
    Ok(())
}
