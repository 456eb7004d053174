//! The tables with a row for each face, which gives the face and how often it came up.

use std::collections::HashSet;

use super::column::{Column, Kind};
use super::counts::{AS_TALLY, check_total};
use super::heading::{self, Hint};
use super::{Fit, Guess, Survey, throws};
use crate::files::reader::account::Reason;
use crate::files::reader::cells::sheet::Row;
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::reading::ReadAs;

pub fn guesses<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let Some((faces, counts, fit)) = columns(survey) else {
        return Vec::new();
    };
    let guess = |counts: &[&Column], asked_by: Remedy| {
        let role = |counts: &Column| Role::CountsBeside(faces_of(counts, faces, survey).index);
        let layout = survey.layout(ReadAs::Tally, counts, role);
        let description = format!("a tally with the counts in {}", survey.labels(counts));
        let mut guess = Guess::new(layout, fit, description, asked_by);
        for counts in counts {
            let faces = faces_of(counts, faces, survey);
            guess.layout = (guess.layout).and_then(|layout| checked(layout, faces, counts, survey));
        }
        guess
    };
    // A long tally may go on in further columns, with other faces.
    let listed = counts
        .iter()
        .flat_map(|counts| &faces_of(counts, faces, survey).texts);
    let is_one =
        counts.len() == 1 || listed.clone().count() == HashSet::<_>::from_iter(listed).len();
    if is_one || !survey.picked.is_empty() || survey.shape == Some(Shape::Columns) {
        let tally = [guess(&counts, AS_TALLY)].into_iter();
        return tally.chain(outdated_by(survey, faces, &counts)).collect();
    }
    let all = match fit {
        Fit::Settled => Remedy::As(Shape::Columns),
        _ => AS_TALLY.and(&survey.choosing(&counts)),
    };
    let are_dice = fit == Fit::Settled && (survey.is_headed() || counts.len() == 2);
    let alone = |&column| guess(&[column], survey.choosing(&[column])).advised_if(are_dice);
    [guess(&counts, all)]
        .into_iter()
        .chain(counts.iter().map(alone))
        .collect()
}

/// The column of faces and the columns of counts.
fn columns<'s, 'a>(survey: &'s Survey<'a>) -> Option<(&'s Column<'a>, Vec<&'s Column<'a>>, Fit)> {
    let is_count = |column: &&Column| column.hint == Some(Hint::Count);
    let mut counts = survey.picked_or(Kind::Counts);
    let headed = counts.iter().copied().find(is_count);
    let faces = faces(survey, headed)?;
    if let Some(first) = headed {
        counts.retain(|column| is_count(column) || !survey.picked.is_empty());
        // In `Count,Roll` the count may only number the rows. The counts of a few short tallies
        // can pass for such numbers.
        let is_index = first.may_be(Kind::Index) && !goes_round(faces);
        let is_numbering = (first.is_running() || is_index) && !faces.repeats_nothing();
        return (!is_numbering).then_some((faces, counts, Fit::Settled));
    }
    if survey.picked.is_empty() {
        let is_rank =
            |it: &Column| it.index < faces.index && it.may_be(Kind::Index) && it.is_sorted();
        counts.retain(|it| {
            it.index != faces.index && !is_rank(it) && !heads_a_further_tally(it, faces)
        });
    }
    let (last, parts) = counts.split_last().filter(|_| survey.rows.len() > 1)?;
    let is_sum = survey.is_headed() && parts.len() > 1 && survey.is_sum(last, parts);
    // A tally that goes on beside itself has its heading again.
    let sole = |hint| {
        let mut hinted = counts.iter().copied().filter(|it| it.hint == Some(hint));
        hinted
            .next()
            .filter(|first| hinted.all(|it| it.heading == first.heading))
    };
    let total = sole(Hint::Total)
        .or(sole(Hint::Amount))
        .or(is_sum.then_some(last));
    let is_sure = is_said(faces, survey) || !counts.iter().any(|column| column.all_fit());
    let mut used = counts.clone();
    if survey.shape == Some(Shape::Columns) {
        used.retain(|column| column.hint != Some(Hint::Total));
    } else if let Some(total) = total.filter(|_| (is_sure || is_sum) && survey.picked.is_empty()) {
        used.retain(|it| it.heading == total.heading);
    }
    let fit = fit(
        faces,
        if is_sure || survey.shape.is_some() {
            &used
        } else {
            &counts
        },
        survey,
    )?;
    // To pick a column is to call it throws, unless its heading suggests counts. A tally is not
    // sorted with the rarest first.
    let may_be_counts = total.is_some_and(|it| faces.is_sorted() || !it.numbers.is_sorted());
    let is_picked_log = fit == Fit::Possible && !survey.picked.is_empty() && !may_be_counts;
    (!is_picked_log).then_some((faces, used, fit))
}

/// Beside a column that is `headed` as counts, it is a tally even if its faces are faulty.
fn faces<'s, 'a>(survey: &'s Survey<'a>, headed: Option<&Column>) -> Option<&'s Column<'a>> {
    let candidates = survey.columns.iter().filter(|it| {
        let is_meant = headed.is_some() || (it.hint == Some(Hint::Face) && it.is_running());
        let may_be_faces = it.may_be(Kind::Faces) || (is_meant && it.may_be(Kind::Counts));
        may_be_faces && it.hint != Some(Hint::Count) && !survey.picked.contains(&it.index)
    });
    // A rank or a row number lists the same numbers, but stands farther from the counts.
    candidates.min_by_key(|it| {
        let lists_faces = it.repeats_nothing()
            && !heading::numbers_rows(it.heading)
            && (headed.is_some() || lists_most(it, survey));
        let is_named = it.is_named_for(&survey.roll) || heading::names_dice(it.heading);
        let distance = headed.map_or(0, |counts| counts.index.abs_diff(it.index));
        (!lists_faces, !is_named, distance, it.heading.is_empty())
    })
}

/// Whether it goes through the same faces again and again, as throws do not.
fn goes_round(faces: &Column) -> bool {
    let (numbers, round) = (&faces.numbers, faces.values().count());
    round > 2
        && numbers
            .chunks(round)
            .all(|next| numbers.get(..round) == Some(next))
}

/// Whether the options, its heading or its words say that the column lists faces.
fn is_said(faces: &Column, survey: &Survey) -> bool {
    survey.shape == Some(Shape::Tally) || faces.hint == Some(Hint::Face) || !faces.is_numeric()
}

/// Of a tally whose counts have no heading that says so.
fn fit(faces: &Column, counts: &[&Column], survey: &Survey) -> Option<Fit> {
    let may_be_throws = counts.iter().any(|column| could_be_throws(column, survey));
    let is_wide = counts.len() + 1 >= survey.faces() || (counts.len() > 1 && !survey.is_headed());
    match lists_most(faces, survey) {
        _ if counts.is_empty() => None,
        false if is_wide => None,
        _ if survey.shape == Some(Shape::Tally) => Some(Fit::Settled),
        _ if faces.is_numeric() && is_plainly_a_log(faces, counts, survey) => None,
        false if may_be_throws || counts.len() > 1 => None,
        false if counts[0].hint == Some(Hint::Amount) => Some(Fit::Possible),
        false => Some(Fit::IfAsked),
        true if is_said(faces, survey) || !may_be_throws => Some(Fit::Settled),
        true => Some(Fit::Possible),
    }
}

/// With those of the further tallies under the same heading.
fn listed(faces: &Column, survey: &Survey) -> usize {
    let further = survey.columns_where(|it| heads_a_further_tally(it, faces) && survey.is_headed());
    faces.texts.len() * (1 + further.len())
}

/// All faces, or most of them: in order, or with the commonest first.
fn lists_most(column: &Column, survey: &Survey) -> bool {
    let (listed, faces) = (listed(column, survey), survey.faces());
    let numeric = survey.may_be(Kind::Counts);
    let is_in_order = |other: &&Column| {
        let falls = other.numbers.len() >= listed && other.numbers.first() > other.numbers.last();
        // A running total is in order too, and so may one of many short columns be.
        let is_telling = listed >= 6 || (falls && numeric.len() == 2);
        other.is_sorted() && (other.index == column.index || is_telling)
    };
    listed >= faces || (2 * listed > faces.max(6) && numeric.iter().any(is_in_order))
}

/// Under a heading of its own a column may be a die with a few bad cells. Without, or under
/// `Total`, any number that is no throw speaks for counts. So does a 0 among small numbers.
pub fn could_be_throws(column: &Column, survey: &Survey) -> bool {
    let counts_nothing = survey.roll.sides() == Some(100)
        && column.numbers.contains(&0)
        && column.numbers.iter().all(|&number| number < 50);
    let is_a_name = survey.is_headed()
        && column.heading.starts_with(char::is_alphabetic)
        && !matches!(column.hint, Some(Hint::Amount | Hint::Total));
    !counts_nothing && (column.all_fit() || (is_a_name && column.mostly_fits()))
}

/// Whether it is a log or a grid of throws, though it has about as many rows as the die has faces.
fn is_plainly_a_log(faces: &Column, counts: &[&Column], survey: &Survey) -> bool {
    // A word among them is no more a count than a throw.
    let has_only_throws = |column: &&Column| column.fitting >= column.numbers.len();
    let is_grid = counts.len() > 1 && !survey.is_headed() && counts.iter().all(has_only_throws);
    let is_named = counts.iter().any(|it| it.is_named_for(&survey.roll));
    let is_at_the_left = counts.iter().all(|column| column.index > faces.index);
    // A d10's tally may list both 0 and 10, but then counts nothing beside one of them.
    let has_a_zero = counts.iter().any(|column| column.numbers.contains(&0));
    let counts_down = faces.counts_down() && survey.is_headed();
    let counts_up = faces.is_running() && faces.numbers[0] <= 1;
    // A tally that counts up may end just short of the highest face.
    let is_misfit = listed(faces, survey) + usize::from(counts_up) < survey.faces()
        || (faces.texts.len() > survey.faces() && !has_a_zero);
    let is_numbering = heading::numbers_rows(faces.heading)
        || (is_at_the_left && (counts_up || counts_down) && is_misfit)
        || counts.iter().all(|column| value::is_number(column.heading));
    let may_be_throws = counts.iter().any(|column| could_be_throws(column, survey));
    // A rank goes with faces or counts that are in order.
    let is_numbered = (survey.may_be(Kind::Index).iter()).any(|it| it.index < faces.index);
    let is_shuffled = is_numbered && !faces.is_sorted() && !counts.iter().any(|it| it.is_sorted());
    is_grid
        || is_shuffled
        || (faces.hint != Some(Hint::Face) && may_be_throws && (is_named || is_numbering))
}

fn heads_a_further_tally(column: &Column, first: &Column) -> bool {
    let next = first.numbers.last().map(|last| last + 1);
    let goes_on = column.is_running() && column.numbers.first() == next.as_ref();
    let is_alike = first.heading.eq_ignore_ascii_case(column.heading);
    column.index.abs_diff(first.index) > 1 && is_alike && (goes_on || !first.heading.is_empty())
}

/// The faces that a column counts: `first`, unless it belongs to a tally beside that one.
fn faces_of<'s, 'a>(
    counts: &Column,
    first: &'s Column<'a>,
    survey: &'s Survey<'a>,
) -> &'s Column<'a> {
    let further = survey.columns_where(|column| heads_a_further_tally(column, first));
    // In each tally, the faces stand on the same side of the counts.
    let leading = survey.may_be(Kind::Counts).first().map(|it| it.hint);
    let counts_come_first = leading == Some(Some(Hint::Count));
    let nearest = further.into_iter().chain([first]).min_by_key(|faces| {
        let is_on_the_wrong_side = (faces.index > counts.index) != counts_come_first;
        (is_on_the_wrong_side, faces.index.abs_diff(counts.index))
    });
    nearest.unwrap_or(first)
}

/// A log beside the tally, if the tally does not count just its throws.
fn outdated_by<'a>(survey: &Survey<'a>, faces: &Column, counts: &[&Column]) -> Option<Guess<'a>> {
    let is_longer = |column: &Column| column.fitting > faces.texts.len();
    let is_log = |column: &&Column| column.is_named_for(&survey.roll) && is_longer(column);
    let log = survey.picked_or(Kind::Throws).into_iter().find(is_log)?;
    let counted: i64 = counts.iter().flat_map(|column| &column.numbers).sum();
    let differs = survey.is_whole && survey.shape.is_none() && counted != log.fitting as i64;
    differs.then(|| throws::log(survey, &[log], Fit::Settled))
}

/// Holds a column of counts against its total, which needs no label if it lists no face.
fn checked<'a>(
    mut layout: Layout<'a>,
    faces: &Column,
    counts: &Column,
    survey: &Survey<'a>,
) -> Result<Layout<'a>, ReadError> {
    let is_stroke = |text: &&str| text.bytes().all(|byte| byte == b'1');
    if counts.texts.iter().all(is_stroke) && counts.texts.iter().any(|text| text.len() > 2) {
        let problem = "its counts look like tally marks typed as ones; write them as numbers";
        return Err(ReadError::new(problem));
    }
    let is_listed = |row: &&Row| heading::face(row.text(faces.index), &survey.roll).is_some();
    let (listed, unlisted): (Vec<_>, Vec<_>) = survey.rows.iter().partition(is_listed);
    let count = |row: &&Row| survey.number(row, counts);
    let sum: i64 = listed.iter().filter_map(count).sum();
    let is_whole_tally = layout
        .blocks
        .iter()
        .filter(|it| it.role == Role::Faces)
        .count()
        == 1;
    match (unlisted.last(), &survey.totals[..]) {
        (Some(last), _) if count(last) == Some(sum) && survey.number(last, faces).is_none() => {
            layout.rows_out = [(last.number, Reason::label(last.text(faces.index)))].into();
        }
        (None, [total]) if is_whole_tally => check_total(total, counts.index, sum, &survey.roll)?,
        _ => {}
    }
    Ok(layout)
}
