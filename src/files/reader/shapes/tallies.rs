//! The shapes with a row for each face, which gives the face and how often it came up.

use super::clues::{Candidate, Clues, Fit, indices};
use super::counts::{AS_TALLY, common_row_sum, has_row_of_faces};
use crate::files::reader::column::Column;
use crate::files::reader::heading::{self, Role};
use crate::files::reader::layout::{Layout, TallyColumns};
use crate::files::reader::options::{Form, Remedy};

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
    let Some(faces) = face_column(clues) else {
        return Vec::new();
    };
    let counts = count_columns(faces, clues);
    match fit_as_tally(faces, &counts, clues) {
        Some(fit) => tallies(faces, &counts, fit, clues),
        None => Vec::new(),
    }
}

/// The first column that lists most faces or, failing that, some of them.
fn face_column<'a>(clues: &Clues<'a>) -> Option<&'a Column> {
    let is_told = clues.is_told(Form::Tally);
    let mut columns = clues.columns.numeric();
    let may_be_partial = clues.columns.headed || (columns.len() == 2 && clues.columns.rows > 1);
    let lists_some = |column: &Column| {
        may_be_partial && column.repeats_no_face() && (is_told || column.only_rises())
    };
    let picked = indices(&clues.picked);
    columns.retain(|column| !picked.contains(&column.index));
    let likeliest = columns
        .iter()
        .find(|column| lists_most_faces(column, clues) || (is_told && lists_some(column)));
    likeliest
        .or_else(|| columns.iter().find(|column| lists_some(column)))
        .copied()
}

fn lists_most_faces(column: &Column, clues: &Clues) -> bool {
    // The commonest face may come first: then it is the counts that are in order.
    let is_sorted_by_counts = || match clues.columns.numeric()[..] {
        [first, second] => [first, second].iter().any(|other| {
            other.is_unlike_throws && other.is_sorted(clues.roll) && !other.repeats_no_face()
        }),
        _ => false,
    };
    column.is_face_column(clues.roll)
        || (column.role == Some(Role::Face) && column.is_running())
        || (column.repeats_no_face() && is_sorted_by_counts())
}

/// How well the columns fit a tally, if they can be one at all.
fn fit_as_tally(faces: &Column, counts: &[&Column], clues: &Clues) -> Option<Fit> {
    let lists_most = lists_most_faces(faces, clues);
    let are_rows_of_counts = !lists_most && common_row_sum(clues).is_some();
    if counts.is_empty() || counts.iter().any(|column| column.signs > 0) || are_rows_of_counts {
        return None;
    }
    if clues.is_told(Form::Tally) {
        return Some(Fit::Settled);
    }
    if is_plainly_throws(faces, counts, clues) {
        return None;
    }
    let may_be_throws = counts.iter().any(|column| could_be_throws(column, clues));
    if !lists_most {
        return (!may_be_throws).then_some(Fit::IfAsked);
    }
    if faces.role == Some(Role::Face) || !may_be_throws {
        return Some(Fit::Settled);
    }
    (!is_chosen_as_throws(faces, counts, clues)).then_some(Fit::Possible)
}

/// Whether it is a log or a grid of throws, though it has as many rows as the die has faces.
fn is_plainly_throws(faces: &Column, counts: &[&Column], clues: &Clues) -> bool {
    let numeric = clues.columns.numeric();
    let is_grid = numeric.len() > 2 && !clues.columns.headed && numeric.iter().all(|c| c.all_fit());
    let is_index = matches!(counts, [only] if only.is_running() && only.index < faces.index);
    let is_headed_as_log = |column: &&Column| {
        column.is_named_as_throws() && (faces.role != Some(Role::Face) || column.is_running())
    };
    is_grid || is_index || counts.iter().any(is_headed_as_log)
}

/// To pick a column is to call it throws, unless its heading suggests counts.
fn is_chosen_as_throws(faces: &Column, counts: &[&Column], clues: &Clues) -> bool {
    let is_numbered = heading::numbers_rows(&faces.heading);
    if clues.picked.is_empty() {
        return is_numbered && clues.is_told(Form::Columns);
    }
    is_numbered
        || counts
            .iter()
            .all(|column| column.role != Some(Role::Amount))
}

/// The tally of all `counts`, if the user chose them, and otherwise one for each.
fn tallies(faces: &Column, counts: &[&Column], fit: Fit, clues: &Clues) -> Vec<Candidate> {
    let with_faces = |counts: &&Column| TallyColumns {
        faces: faces_of(counts, faces, clues).index,
        counts: counts.index,
    };
    let candidate = |counts: &[&Column], fit: Fit, lead: Remedy| Candidate {
        layout: Layout::Tally(counts.iter().map(with_faces).collect()),
        fit,
        description: format!("a tally with the counts in {}", clues.labels(counts)),
        lead: Some(lead),
    };
    // A long tally may go on in further columns, with other faces.
    let listed = counts
        .iter()
        .map(|counts| faces_of(counts, faces, clues).faces);
    let is_folded = listed.clone().map(u128::count_ones).sum::<u32>()
        == listed.fold(0, |all, faces| all | faces).count_ones();
    if is_folded || !clues.picked.is_empty() || clues.is_told(Form::Columns) {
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
    let first_counts = counts.first()?.index;
    // A rank or a row number lists the same numbers, but stands farther from the counts.
    let faces = *others.iter().min_by_key(|column| {
        let lists_faces = column.repeats_no_face() && !heading::numbers_rows(&column.heading);
        (
            !lists_faces,
            !column.is_named_as_throws(),
            column.index.abs_diff(first_counts),
        )
    })?;
    // In `Count,Roll` the count may only number the rows.
    let numbers_rows =
        matches!(counts[..], [only] if only.is_running()) && !faces.repeats_no_face();
    let are_counts = counts.iter().all(is_count) && !numbers_rows;
    (are_counts && !has_row_of_faces(clues)).then_some((faces, counts))
}

/// The faces that a column counts: `first`, unless it belongs to a tally beside that one.
fn faces_of<'a>(counts: &Column, first: &'a Column, clues: &Clues<'a>) -> &'a Column {
    let numeric = clues.columns.numeric().into_iter();
    let further = numeric.filter(|column| heads_a_further_tally(column, first, clues));
    // In each tally, the faces stand on the same side of the counts.
    let counts_lead = clues.columns.all[..first.index]
        .iter()
        .any(|c| c.role == Some(Role::Count));
    let mut all = [first].into_iter().chain(further);
    let own = if counts_lead {
        all.find(|faces| faces.index > counts.index)
    } else {
        all.rfind(|faces| faces.index < counts.index)
    };
    own.unwrap_or(first)
}

/// Whether the column lists faces as `first` does, to the right of it.
fn heads_a_further_tally(column: &Column, first: &Column, clues: &Clues) -> bool {
    let is_alike = match first.heading.as_str() {
        "" => column.heading.is_empty() && column.only_rises() && column.is_face_column(clues.roll),
        heading => heading.eq_ignore_ascii_case(&column.heading),
    };
    column.index > first.index + 1 && is_alike
}

/// Which of the columns beside the faces may hold their counts.
fn count_columns<'a>(faces: &Column, clues: &Clues<'a>) -> Vec<&'a Column> {
    if !clues.picked.is_empty() {
        return clues.picked.clone();
    }
    let mut others = clues.columns.numeric();
    others.retain(|column| {
        column.index != faces.index && !heads_a_further_tally(column, faces, clues)
    });
    if clues.is_told(Form::Columns) {
        others.retain(|column| !column.sums_up);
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
