//! The shapes of counts that have their faces above them, or none at all.

use super::clues::{Candidate, Clues, Fit, indices};
use crate::files::reader::cell;
use crate::files::reader::column::{Column, LONG_RUN};
use crate::files::reader::heading;
use crate::files::reader::layout::Layout;
use crate::files::reader::options::{Form, Remedy};
use crate::files::reader::top::Line;
use crate::thrown::roll::Throw;

pub const AS_TALLY: Remedy = Remedy::As(Form::Tally);

/// A column per face, under a header that lists the faces. The rows are summed.
pub fn faces_above_counts(clues: &Clues) -> Vec<Candidate> {
    if !has_row_of_faces(clues) {
        return Vec::new();
    }
    let faces = face_headings(clues);
    let mut columns = faces.iter().map(|&(column, _)| &clues.columns.all[column]);
    let could_be_throws =
        columns.all(|column| column.all_fit() && !column.counts_nothing(clues.roll));
    let mut places = faces.iter().enumerate();
    let only_numbers_columns = clues.columns.rows > 1
        && places.all(|(place, (_, face))| clues.roll.total(*face) == place as i64 + 1);
    let is_one_labelled_row = clues.columns.rows == 1 && !clues.all_fit();
    let fit = match clues.form {
        None if faces.len() < clues.faces() && only_numbers_columns => return Vec::new(),
        None if faces.len() < clues.faces() => Fit::IfAsked,
        None if could_be_throws && !is_one_labelled_row => Fit::Possible,
        _ => Fit::Settled,
    };
    vec![Candidate {
        layout: Layout::CountRows(faces),
        fit,
        description: "a tally with the faces above their counts".to_owned(),
        lead: Some(AS_TALLY),
    }]
}

/// Several rows of one count per face, with nothing to say so. The rows are summed.
pub fn rows_of_counts(clues: &Clues) -> Vec<Candidate> {
    let Some(columns) = column_for_each_face(clues) else {
        return Vec::new();
    };
    let fit = match (clues.form, common_row_sum(clues)) {
        (Some(_), _) => Fit::AsTold,
        (None, Some(sum)) if is_no_chance(sum, clues.columns.rows, clues) => Fit::Possible,
        (None, Some(_)) => Fit::IfAsked,
        (None, None) => return Vec::new(),
    };
    vec![Candidate {
        layout: Layout::CountRows(columns.iter().copied().zip(clues.roll.throws()).collect()),
        fit,
        description: "rows of counts from the lowest face up".to_owned(),
        lead: Some(AS_TALLY),
    }]
}

/// Several columns of one count per face, each of a die that was thrown equally often.
pub fn columns_of_counts(clues: &Clues) -> Vec<Candidate> {
    let columns = clues.columns.numeric();
    let [first, _, ..] = columns[..] else {
        return Vec::new();
    };
    let is_alike = |c: &&Column| c.numbers == clues.faces() as u64 && c.sum == first.sum;
    let are_counts =
        columns.iter().all(is_alike) && is_no_chance(first.sum, columns.len() as u64, clues);
    if !are_counts || !clues.picked.is_empty() || common_row_sum(clues).is_some() {
        return Vec::new();
    }
    let candidate = |column: &&Column| Candidate {
        layout: Layout::BareTally(Some(column.index)),
        fit: Fit::Settled,
        description: format!("a tally with the counts in {}", clues.labels(&[column])),
        lead: Some(AS_TALLY.and(&clues.choosing(&[column]))),
    };
    columns.iter().map(candidate).collect()
}

/// One count per face, from the lowest face up.
pub fn bare_tally(clues: &Clues) -> Vec<Candidate> {
    let columns = clues.columns;
    let is_labelled = columns.rows > 1 && (columns.headed || columns.has_text());
    let counts = match (&clues.picked[..], &columns.numeric()[..]) {
        (&[picked], _) => Some(picked),
        ([], &[only]) if is_labelled => Some(only),
        ([], _) if !is_labelled && column_for_each_face(clues).is_none() => None,
        _ => return Vec::new(),
    };
    let in_all_cells = || columns.all.iter().map(|column| column.numbers).sum();
    let numbers: u64 = counts.map_or_else(in_all_cells, |column| column.numbers);
    let is_log = counts.is_some_and(Column::is_named_as_throws)
        || columns.index().is_some_and(|index| index.numbers >= 3);
    let fit = match clues.form {
        _ if numbers == clues.faces() as u64 && spells_out_the_faces(clues) => Fit::Settled,
        Some(_) => Fit::AsTold,
        None if numbers == clues.faces() as u64 && !is_log => Fit::IfAsked,
        None => return Vec::new(),
    };
    vec![Candidate {
        layout: Layout::BareTally(counts.map(|column| column.index)),
        fit,
        description: format!(
            "a tally of counts from face {} up",
            clues.roll.label(clues.roll.totals().lowest())
        ),
        lead: Some(AS_TALLY),
    }]
}

fn face_headings(clues: &Clues) -> Vec<(usize, Throw)> {
    let headings = clues.table.header.iter().enumerate();
    headings
        .filter_map(|(column, heading)| Some((column, heading::face(heading, clues.roll)?)))
        .collect()
}

/// Whether the header lists all faces, or too many to be anything else.
pub fn has_row_of_faces(clues: &Clues) -> bool {
    let mut faces: Vec<Throw> = face_headings(clues)
        .into_iter()
        .map(|(_, face)| face)
        .collect();
    faces.sort();
    let is_each_once = faces.windows(2).all(|two| two[0] != two[1]);
    let are_enough = faces.len() == clues.faces() || faces.len() as u64 >= LONG_RUN;
    clues.picked.is_empty() && is_each_once && are_enough
}

/// Whether the rows are labelled `Ones`, `Twos` or `1s`, `2s` and so on.
fn spells_out_the_faces(clues: &Clues) -> bool {
    let mut rows = clues.table.sample.iter().zip(clues.roll.throws());
    clues.columns.has_text()
        && rows.all(|(line, face)| {
            let label = line.first();
            !cell::is_number(label) && heading::face(label, clues.roll) == Some(face)
        })
}

/// What each row of one number per face adds up to: in a class, everyone throws equally often.
pub fn common_row_sum(clues: &Clues) -> Option<i128> {
    let columns = column_for_each_face(clues)?;
    let sum = |line: &Line| -> Option<i128> {
        let count = |&column: &usize| line.cells.get(column)?.parse::<u32>().ok();
        columns
            .iter()
            .map(|column| count(column).map(i128::from))
            .sum()
    };
    let rows = clues.table.sample.iter().filter(|line| line.is_data());
    let mut sums = rows.map(sum);
    let first = sums.next()??;
    sums.all(|other| other == Some(first)).then_some(first)
}

/// Whether so many `sets` of one throw per face would hardly all have this `sum`.
fn is_no_chance(sum: i128, sets: u64, clues: &Clues) -> bool {
    let usual: i128 = clues.roll.totals().iter().map(i128::from).sum();
    clues.faces() >= 6 && sum != usual && (sets >= 4 || 3 * sum < 2 * usual)
}

/// The columns of a table of several rows, if it has as many as the roll has faces.
fn column_for_each_face(clues: &Clues) -> Option<Vec<usize>> {
    let is_full = |column: &&Column| column.filled == clues.columns.rows;
    let fits =
        |columns: &Vec<&Column>| columns.len() == clues.faces() && columns.iter().all(is_full);
    if clues.columns.rows < 2 || !clues.picked.is_empty() {
        return None;
    }
    let choices = [clues.columns.numeric(), clues.columns.data()];
    choices
        .into_iter()
        .find(fits)
        .map(|columns| indices(&columns))
}
