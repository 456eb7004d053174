//! The shapes whose numbers count how often each face came up.

use super::clues::{Candidate, Clues, Fit, indices};
use crate::files::reader::columns::Column;
use crate::files::reader::heading::{self, Role};
use crate::files::reader::layout::Layout;
use crate::files::reader::options::{Form, Remedy};
use crate::files::reader::top::Line;
use crate::thrown::roll::Throw;

const AS_TALLY: Remedy = Remedy::As(Form::Tally);

/// A row per face, under a heading that says which column counts.
pub fn headed_tally(clues: &Clues) -> Vec<Candidate> {
    match headed_columns(clues) {
        Some((faces, counts)) => tallies(faces, &counts, Fit::Settled, clues),
        None => Vec::new(),
    }
}

/// A row per face, known by a column that lists each face once.
pub fn tally(clues: &Clues) -> Vec<Candidate> {
    if headed_columns(clues).is_some() || clues.table.rows.has_long_row || has_row_of_faces(clues) {
        return Vec::new();
    }
    let is_told = clues.is_told(Form::Tally);
    let mut others = clues.columns.numeric();
    let may_be_partial = clues.columns.headed || (others.len() == 2 && clues.columns.rows > 1);
    let lists_most = |column: &Column| {
        column.is_face_column(clues.roll)
            || (column.role == Some(Role::Face) && column.is_running())
    };
    let lists_some = |column: &Column| {
        may_be_partial && column.repeats_no_face() && (is_told || column.only_rises())
    };
    let picked = indices(&clues.picked);
    let mut unpicked = others
        .iter()
        .filter(|column| !picked.contains(&column.index));
    let fuller = unpicked
        .clone()
        .find(|c| lists_most(c) || (is_told && lists_some(c)));
    let Some(&faces) = fuller.or_else(|| unpicked.find(|column| lists_some(column))) else {
        return Vec::new();
    };
    let is_grid = others.len() > 2 && !clues.columns.headed && others.iter().all(|c| c.all_fit());
    others.retain(|column| column.index != faces.index);
    let counts = count_columns(faces, others, clues);
    let are_faces_named = faces.role == Some(Role::Face);
    // `Throw,Result` is a log, even with as many rows as the die has faces.
    let is_log = |c: &&Column| c.is_named_as_throws() && (!are_faces_named || c.is_running());
    let may_be_throws = counts.iter().any(|column| could_be_throws(column, clues));

    // To pick a column is to call it throws, unless its heading suggests counts.
    let is_amount = |column: &&Column| column.role == Some(Role::Amount);
    let is_picked_as_throws = !picked.is_empty() && !counts.iter().any(is_amount);
    let is_numbered_log = heading::numbers_rows(&faces.heading)
        && (clues.is_told(Form::Columns) || !picked.is_empty());
    let fit = match counts[..] {
        [] => return Vec::new(),
        _ if counts.iter().any(|column| column.signs > 0) => return Vec::new(),
        _ if is_told => Fit::Settled,
        [only] if only.is_running() && only.index < faces.index => return Vec::new(),
        _ if counts.iter().any(is_log) || is_grid => return Vec::new(),
        _ if !lists_most(faces) && may_be_throws => return Vec::new(),
        _ if !lists_most(faces) => Fit::IfAsked,
        _ if are_faces_named || !may_be_throws => Fit::Settled,
        _ if is_picked_as_throws || is_numbered_log => return Vec::new(),
        _ => Fit::Possible,
    };
    tallies(faces, &counts, fit, clues)
}

/// A column per face, under a header that lists the faces. The rows are summed.
pub fn faces_above_counts(clues: &Clues) -> Vec<Candidate> {
    if !has_row_of_faces(clues) {
        return Vec::new();
    }
    let faces = face_headings(clues);
    let mut columns = faces.iter().map(|&(column, _)| &clues.columns.all[column]);
    let could_be_throws =
        columns.all(|column| column.all_fit() && !column.counts_nothing(clues.roll));
    let is_one_labelled_row = clues.columns.rows == 1 && !clues.all_fit();
    let fit = match clues.form {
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
    // In a class, everyone throws equally often.
    let sum = |line: &Line| {
        let cells = columns
            .iter()
            .map(|&column| line.cells.get(column)?.parse::<u32>().ok());
        cells.map(|count| count.map(u64::from)).sum::<Option<u64>>()
    };
    let mut sums = clues
        .table
        .sample
        .iter()
        .filter(|line| line.is_data())
        .map(sum);
    let first = sums.next().flatten();
    let fit = match clues.form {
        Some(_) => Fit::AsTold,
        None if first.is_some() && sums.all(|other| other == first) => Fit::IfAsked,
        None => return Vec::new(),
    };
    vec![Candidate {
        layout: Layout::CountRows(columns.iter().copied().zip(clues.roll.throws()).collect()),
        fit,
        description: "rows of counts from the lowest face up".to_owned(),
        lead: Some(AS_TALLY),
    }]
}

/// One count per face, and no faces.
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

/// The tally of all `counts`, if the user chose them, and otherwise one for each.
fn tallies(faces: &Column, counts: &[&Column], fit: Fit, clues: &Clues) -> Vec<Candidate> {
    let candidate = |counts: &[&Column], fit: Fit, lead: Remedy| Candidate {
        layout: Layout::Tally {
            faces: faces.index,
            counts: indices(counts),
        },
        fit,
        description: format!("a tally with the counts in {}", clues.labels(counts)),
        lead: Some(lead),
    };
    if counts.len() == 1 || !clues.picked.is_empty() || clues.is_told(Form::Columns) {
        return vec![candidate(counts, fit, AS_TALLY)];
    }
    let each = counts.iter().map(|&column| {
        let lead = match fit {
            Fit::Settled => clues.choosing(&[column]),
            _ => AS_TALLY.and(&clues.choosing(&[column])),
        };
        candidate(&[column], fit, lead)
    });
    let as_dice = (fit == Fit::Settled && clues.columns.headed)
        .then(|| candidate(counts, Fit::IfAsked, Remedy::As(Form::Columns)));
    as_dice.into_iter().chain(each).collect()
}

/// The column of faces and the columns of counts, if the headings name counts.
fn headed_columns<'a>(clues: &Clues<'a>) -> Option<(&'a Column, Vec<&'a Column>)> {
    let is_count = |column: &&Column| column.role == Some(Role::Count);
    let (mut counts, others): (Vec<&Column>, Vec<&Column>) =
        clues.columns.numeric().into_iter().partition(is_count);
    if !clues.picked.is_empty() {
        counts.clone_from(&clues.picked);
    }
    let named = others.iter().find(|column| column.is_named_as_throws());
    let faces = *named.or(others.first())?;
    // In `Count,Roll` the count may only number the rows.
    let numbers_rows =
        matches!(counts[..], [only] if only.is_running()) && !faces.repeats_no_face();
    let are_counts = !counts.is_empty() && counts.iter().all(is_count) && !numbers_rows;
    (are_counts && !has_row_of_faces(clues)).then_some((faces, counts))
}

/// Which of the columns beside the faces may hold their counts.
fn count_columns<'a>(
    faces: &Column,
    mut others: Vec<&'a Column>,
    clues: &Clues<'a>,
) -> Vec<&'a Column> {
    if !clues.picked.is_empty() {
        return clues.picked.clone();
    }
    if clues.is_told(Form::Columns) {
        others.retain(|column| !heading::is_total(&column.heading));
        return others;
    }
    let is_surely_tally = faces.role == Some(Role::Face)
        || clues.is_told(Form::Tally)
        || !others.iter().any(|column| column.all_fit());
    let is_amount = |column: &&&Column| column.role == Some(Role::Amount) && !column.is_running();
    match others.iter().find(is_amount) {
        Some(&amount) if is_surely_tally => vec![amount],
        _ => others,
    }
}

/// Under a heading of its own a column may be a die with a few bad cells. Without, or under
/// `Total`, any number that is no throw speaks for counts.
fn could_be_throws(column: &Column, clues: &Clues) -> bool {
    if clues.columns.headed && column.role != Some(Role::Amount) {
        column.mostly_fits()
    } else {
        column.all_fit() && !column.counts_nothing(clues.roll)
    }
}

fn face_headings(clues: &Clues) -> Vec<(usize, Throw)> {
    let headings = clues.table.header.iter().enumerate();
    headings
        .filter_map(|(column, heading)| Some((column, heading::face(heading, clues.roll)?)))
        .collect()
}

fn has_row_of_faces(clues: &Clues) -> bool {
    let mut faces: Vec<Throw> = face_headings(clues)
        .into_iter()
        .map(|(_, face)| face)
        .collect();
    faces.sort();
    clues.picked.is_empty() && faces.into_iter().eq(clues.roll.throws())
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
