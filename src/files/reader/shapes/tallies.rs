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
    let is_told = clues.is_told(Form::Tally);
    let mut others = clues.columns.numeric();
    let may_be_partial = clues.columns.headed || (others.len() == 2 && clues.columns.rows > 1);
    let is_ranking = matches!(others[..], [a, b] if a.is_unlike_throws != b.is_unlike_throws)
        && others
            .iter()
            .any(|c| c.is_sorted(clues.roll) && !c.repeats_no_face());
    let lists_most = |column: &Column| {
        column.is_face_column(clues.roll)
            || (is_ranking && column.repeats_no_face())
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
    if !lists_most(faces) && common_row_sum(clues).is_some() {
        return Vec::new();
    }
    let is_grid = others.len() > 2 && !clues.columns.headed && others.iter().all(|c| c.all_fit());
    others.retain(|column| {
        column.index != faces.index && !heads_a_further_tally(column, faces, clues)
    });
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

/// The tally of all `counts`, if the user chose them, and otherwise one for each.
fn tallies(faces: &Column, counts: &[&Column], fit: Fit, clues: &Clues) -> Vec<Candidate> {
    let candidate = |counts: &[&Column], fit: Fit, lead: Remedy| Candidate {
        layout: Layout::Tally(
            counts
                .iter()
                .map(|counts| TallyColumns {
                    faces: faces_of(counts, faces, clues).index,
                    counts: counts.index,
                })
                .collect(),
        ),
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
