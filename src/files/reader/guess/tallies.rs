//! The tables with a row for each face, which gives the face and how often it came up.

use super::column::{Column, Kind};
use super::counts::{AS_TALLY, check_total};
use super::heading::{self, Hint};
use super::{Fit, Guess, Survey, is_no_chance, throws};
use crate::files::reader::account::Reason;
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::reading::ReadAs;

pub fn guesses<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let Some((faces, counts, fit)) = by_headings(survey).or_else(|| by_numbers(survey)) else {
        return Vec::new();
    };
    let guess = |counts: &[&Column], fit: Fit, asked_by: Remedy| Guess {
        layout: layout(survey, faces, counts),
        fit,
        description: format!("a tally with the counts in {}", survey.labels(counts)),
        asked_by: Some(asked_by),
    };
    // A long tally may go on in further columns, with other faces.
    let mut listed = Vec::from_iter(
        counts
            .iter()
            .flat_map(|counts| &faces_of(counts, faces, survey).texts),
    );
    listed.sort();
    let is_folded = listed.windows(2).all(|two| two[0] != two[1]);
    if counts.len() == 1
        || is_folded
        || !survey.picked.is_empty()
        || survey.shape == Some(Shape::Columns)
    {
        let mut guesses = vec![guess(&counts, fit, AS_TALLY)];
        guesses.extend(outdated_by(survey, faces, &counts));
        return guesses;
    }
    let as_dice = (fit == Fit::Settled && survey.is_headed())
        .then(|| guess(&counts, fit, Remedy::As(Shape::Columns)));
    let each = counts.iter().map(|&column| match fit {
        Fit::Settled => guess(&[column], fit, survey.choosing(&[column])),
        _ => guess(&[column], fit, AS_TALLY.and(&survey.choosing(&[column]))),
    });
    as_dice.into_iter().chain(each).collect()
}

type TallyColumns<'s, 'a> = (&'s Column<'a>, Vec<&'s Column<'a>>, Fit);

/// The column of faces and the columns of counts, if the headings name counts.
fn by_headings<'s, 'a>(survey: &'s Survey<'a>) -> Option<TallyColumns<'s, 'a>> {
    let is_count = |column: &&Column| column.hint == Some(Hint::Count);
    let mut counts = survey.picked_or(Kind::Counts);
    counts.retain(|column| is_count(column) || !survey.picked.is_empty());
    let first = counts.first().filter(|_| counts.iter().all(is_count))?;
    let may_list_faces = |column: &&Column| {
        !is_count(column) && (column.may_be(Kind::Counts) || column.may_be(Kind::Faces))
    };
    // A rank or a row number lists the same numbers, but stands farther from the counts.
    let faces = survey
        .columns
        .iter()
        .filter(may_list_faces)
        .min_by_key(|column| {
            let lists_faces = column.repeats_nothing() && !heading::numbers_rows(column.heading);
            (
                !lists_faces,
                !column.is_named_for(&survey.roll),
                column.index.abs_diff(first.index),
            )
        })?;
    // In `Count,Roll` the count may only number the rows.
    let numbers_rows = first.is_running() && !faces.repeats_nothing();
    (!numbers_rows).then_some((faces, counts, Fit::Settled))
}

/// The same, known by a column that lists each face once.
fn by_numbers<'s, 'a>(survey: &'s Survey<'a>) -> Option<TallyColumns<'s, 'a>> {
    let is_told = survey.shape == Some(Shape::Tally);
    let numeric = survey.may_be(Kind::Counts);
    let may_be_faces = |column: &&Column| {
        let lists_other_faces = column.hint == Some(Hint::Face) && column.is_running();
        (column.may_be(Kind::Faces) || lists_other_faces) && !survey.picked.contains(&column.index)
    };
    let mut candidates = survey.columns.iter().filter(may_be_faces);
    let may_be_partial = survey.rows.len() > 1
        && numeric.len() < survey.faces()
        && (survey.is_headed() || numeric.len() == 2);
    let faces = (candidates.clone().find(|column| lists_most(column, survey)))
        .or(candidates.next().filter(|_| may_be_partial))?;

    let mut counts = survey.picked();
    if counts.is_empty() {
        counts = numeric.clone();
        counts
            .retain(|column| column.index != faces.index && !heads_a_further_tally(column, faces));
    }
    let could_be_throws = |column: &&Column| could_be_throws(column, survey);
    let is_sure = is_told
        || faces.hint == Some(Hint::Face)
        || !faces.is_numeric()
        || !counts.iter().any(|column| column.all_fit());
    let total = counts.iter().copied().find(|column| {
        matches!(column.hint, Some(Hint::Total | Hint::Amount)) && !column.is_running()
    });
    match total {
        _ if !survey.picked.is_empty() => {}
        _ if survey.shape == Some(Shape::Columns) => {
            counts.retain(|column| column.hint != Some(Hint::Total))
        }
        Some(total) if is_sure => counts = vec![total],
        _ => {}
    }
    let may_be_throws = counts.iter().any(could_be_throws) && faces.is_numeric();
    let fit = match lists_most(faces, survey) {
        _ if counts.is_empty() => return None,
        _ if is_told => Fit::Settled,
        _ if is_plainly_a_log(faces, &counts, survey) => return None,
        false if may_be_throws || counts.len() > 1 => return None,
        false => Fit::IfAsked,
        true if faces.hint == Some(Hint::Face) || !may_be_throws => Fit::Settled,
        // To pick a column is to call it throws, unless its heading suggests counts.
        true if !survey.picked.is_empty() && total.is_none() => return None,
        true => Fit::Possible,
    };
    Some((faces, counts, fit))
}

/// All faces, or most of them: in order, or with the commonest first.
fn lists_most(column: &Column, survey: &Survey) -> bool {
    let (listed, faces) = (column.texts.len(), survey.faces());
    let counts_from_zero = column.numbers.first() == Some(&0) && survey.roll.sides() == Some(100);
    let is_ordered_by = |other: &&Column| {
        other.is_sorted() && !other.repeats_nothing() && is_no_chance(listed / 2, &survey.roll)
    };
    let is_in_order = column.only_rises() || survey.may_be(Kind::Counts).iter().any(is_ordered_by);
    listed >= faces || (2 * listed > faces.max(6) && is_in_order && !counts_from_zero)
}

/// Under a heading of its own a column may be a die with a few bad cells. Without, or under
/// `Total`, any number that is no throw speaks for counts. So does a 0 among small numbers.
fn could_be_throws(column: &Column, survey: &Survey) -> bool {
    let counts_nothing = survey.roll.sides() == Some(100)
        && column.numbers.contains(&0)
        && column.numbers.iter().all(|&number| number < 50);
    match column.hint {
        Some(Hint::Amount | Hint::Total) => column.all_fit(),
        _ if survey.is_headed() => column.mostly_fits(),
        _ => column.all_fit() && !counts_nothing,
    }
}

/// Whether it is a log or a grid of throws, though it has about as many rows as the die has faces.
fn is_plainly_a_log(faces: &Column, counts: &[&Column], survey: &Survey) -> bool {
    let could_be_throws = counts.iter().any(|column| could_be_throws(column, survey));
    // A word among them is no more a count than a throw.
    let has_only_throws = |column: &&Column| column.fitting >= column.numbers.len();
    let is_grid = counts.len() > 1 && !survey.is_headed() && counts.iter().all(has_only_throws);
    let is_index = matches!(counts, [only] if only.is_running() && only.index < faces.index);
    let is_named = counts.iter().any(|column| {
        column.is_named_for(&survey.roll) && (faces.hint != Some(Hint::Face) || column.is_running())
    });
    // Rows are numbered at the left.
    let is_at_the_left = counts.iter().all(|column| column.index > faces.index);
    let stops_short = is_at_the_left
        && faces.is_running()
        && faces.texts.len() < survey.faces()
        && faces.hint != Some(Hint::Face);
    let is_numbering = heading::numbers_rows(faces.heading)
        || stops_short
        || counts.iter().all(|column| value::is_number(column.heading))
        || (faces.heading.is_empty() && faces.numbers.first() == Some(&0) && survey.is_headed());
    faces.is_numeric() && (is_grid || is_index || is_named || (is_numbering && could_be_throws))
}

fn heads_a_further_tally(column: &Column, first: &Column) -> bool {
    let goes_on = column.is_running()
        && first.numbers.last().map(|last| last + 1) == column.numbers.first().copied();
    let is_alike = if first.heading.is_empty() {
        goes_on
    } else {
        first.heading.eq_ignore_ascii_case(column.heading)
    };
    column.index.abs_diff(first.index) > 1 && is_alike
}

/// The faces that a column counts: `first`, unless it belongs to a tally beside that one.
fn faces_of<'s, 'a>(
    counts: &Column,
    first: &'s Column<'a>,
    survey: &'s Survey<'a>,
) -> &'s Column<'a> {
    let mut all = survey.columns_where(|column| heads_a_further_tally(column, first));
    all.push(first);
    // In each tally, the faces stand on the same side of the counts.
    let counts_come_first = survey
        .may_be(Kind::Counts)
        .first()
        .is_some_and(|column| column.hint == Some(Hint::Count));
    let nearest = all.into_iter().min_by_key(|faces| {
        (
            (faces.index > counts.index) != counts_come_first,
            faces.index.abs_diff(counts.index),
        )
    });
    nearest.unwrap_or(first)
}

/// A log beside the tally, if the tally does not count just its throws.
fn outdated_by<'a>(survey: &Survey<'a>, faces: &Column, counts: &[&Column]) -> Option<Guess<'a>> {
    let is_log = |column: &&Column| {
        column.is_named_for(&survey.roll)
            && column.mostly_fits()
            && column.texts.len() > faces.texts.len()
    };
    let log = survey.may_be(Kind::Throws).into_iter().find(is_log)?;
    let counted: i64 = counts.iter().flat_map(|column| &column.numbers).sum();
    let differs = survey.is_whole && survey.is_unguided() && counted != log.fitting as i64;
    differs.then(|| throws::log(survey, &[log], Fit::Settled))
}

fn layout<'a>(
    survey: &Survey<'a>,
    first: &Column<'a>,
    counts: &[&Column],
) -> Result<Layout<'a>, ReadError> {
    let dice = survey.dice(counts);
    let last = counts.iter().map(|column| column.index).max().unwrap_or(0);
    let mut layout = survey.layout(ReadAs::Tally, Role::Stray, |column| {
        if let Some(place) = counts
            .iter()
            .position(|counts| counts.index == column.index)
        {
            let faces = faces_of(column, first, survey).index;
            return Some((
                Role::CountsBeside(faces),
                if dice.is_empty() { 0 } else { place },
            ));
        }
        let is_faces = counts
            .iter()
            .any(|counts| faces_of(counts, first, survey).index == column.index);
        let is_spill = survey.is_headed()
            && column.heading.is_empty()
            && column.index == last + 1
            && !column.numbers.is_empty()
            && column.numbers.len() == column.texts.len();
        (is_faces || is_spill).then_some((if is_faces { Role::Faces } else { Role::Stray }, 0))
    });
    layout.dice = dice;
    let roles = layout.blocks.iter().map(|block| block.role);
    let is_one_tally = roles.filter(|&role| role == Role::Faces).count() == 1;
    for counts in counts {
        let is_stroke = |text: &&str| text.bytes().all(|byte| byte == b'1');
        if counts.texts.iter().all(is_stroke) && counts.texts.iter().any(|text| text.len() > 2) {
            return Err(ReadError::new(
                "its counts look like tally marks typed as ones; write them as numbers",
            ));
        }
        let faces = faces_of(counts, first, survey).index;
        let count = |row: &&super::Row| survey.number(row, counts);
        let (listed, unlisted): (Vec<_>, Vec<_>) = survey
            .rows
            .iter()
            .partition(|row| heading::face(row.text(faces), &survey.roll).is_some());
        let sum: i64 = listed.iter().filter_map(count).sum();
        // A last row that lists no face needs no label to be the total.
        match (survey.rows.last(), &survey.totals[..]) {
            (Some(last), _)
                if unlisted.last().is_some_and(|row| row.number == last.number)
                    && count(&last) == Some(sum)
                    && !value::is_number(last.text(faces)) =>
            {
                layout.rows_out = vec![(last.number, Reason::label(last.text(faces)))];
            }
            (_, [total]) if unlisted.is_empty() && faces == first.index && is_one_tally => {
                check_total(total, counts.index, sum, &survey.roll)?
            }
            _ => {}
        }
    }
    Ok(layout)
}
