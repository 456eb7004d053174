//! The tables of counts that have their faces above them, or none at all.

use std::collections::HashSet;

use statrs::function::factorial::ln_factorial;

use super::column::{Column, Kind};
use super::heading::{self, Hint};
use super::tallies::could_be_throws;
use super::{Fit, Guess, Survey};
use crate::files::reader::account::Reason;
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::sheet::Row;
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role, Weight};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::reading::ReadAs;
use crate::text::grouped;
use crate::thrown::{Throw, ThrownRoll, neighbour, with_article};

pub const AS_TALLY: Remedy = Remedy::As(Shape::Tally);

/// A row with its count of each face.
type Counted<'r, 'a> = (&'r Row<'a>, Vec<i64>);

/// A column per face, under headings that list the faces. The rows are added up.
pub fn under_faces<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let (roll, rows) = (&survey.roll, survey.rows.len());
    let face = |column: &Column| heading::face(column.heading, roll);
    let columns = survey.columns_where(|it| face(it).is_some() || value::is_number(it.heading));
    let faces = Vec::from_iter(columns.iter().filter_map(|column| face(column)));
    let numbers = Vec::from_iter(
        columns
            .iter()
            .filter_map(|it| value::number(roll, it.heading)),
    );
    let is_complete = HashSet::<_>::from_iter(&faces).len() == survey.faces();
    if !is_complete && numbers.len() < 3 {
        return Vec::new();
    }
    let cells: usize = columns.iter().map(|column| column.texts.len()).sum();
    let label = survey.columns.iter().find(|it| !it.heading.is_empty());
    let is_said = survey.shape.is_some() || label.is_some_and(|it| it.hint == Some(Hint::Face));

    let is_numbering = label.is_some_and(|column| heading::numbers_rows(column.heading));

    let other = neighbour::with_totals(&numbers).filter(|other| other != roll);
    if columns.len() > faces.len() || other.as_ref().is_some_and(|it| it.totals().lowest() > 1) {
        let fitting: usize = columns.iter().map(|column| column.fitting).sum();
        let [lowest, highest] =
            [numbers.iter().min(), numbers.iter().max()].map(|it| it.unwrap_or(&0));
        // They count the columns off. One mark in each row is a count.
        let are_throws = cells > rows && (is_numbering || 10 * fitting >= 9 * cells);
        if !is_said && are_throws && *lowest <= 1 {
            return Vec::new();
        }
        let problem = format!(
            "it is a tally whose faces go from {lowest} up to {highest}, unlike those of {}",
            with_article(roll)
        );
        return Guess::refusal(ReadError::new(problem).or(other.map(Remedy::Of)));
    }
    let could_be_throws =
        2 * cells > columns.len() * rows && columns.iter().all(|it| could_be_throws(it, survey));

    let fit = match (is_complete, could_be_throws) {
        _ if survey.shape.is_some() => Fit::Settled,
        (_, true) if rows == 1 && is_numbering => return Vec::new(),
        (false, true) if rows > 1 && !is_said => return Vec::new(),
        (true, false) => Fit::Settled,
        (true, true) if is_said || (rows == 1 && survey.rows[0].cells.len() > cells) => {
            Fit::Settled
        }
        (false, false) => Fit::IfAsked,
        (_, true) => Fit::Possible,
    };
    let description = "a tally with the faces above their counts";
    vec![rows_of_counts(survey, &columns, &faces, fit, description)]
}

/// Each row counts these faces, unless it is worked out from the others or was never thrown.
fn rows_of_counts<'a>(
    survey: &Survey<'a>,
    columns: &[&Column],
    faces: &[Throw],
    fit: Fit,
    description: &str,
) -> Guess<'a> {
    let counts_in =
        |row: &Row| Vec::from_iter(columns.iter().map(|it| survey.number(row, it).unwrap_or(0)));
    let sums_of = |rows: &[Counted]| {
        let sum = |face: usize| rows.iter().map(|(_, counts)| counts[face]).sum::<i64>();
        Vec::from_iter((0..faces.len()).map(sum))
    };
    let mut rows = Vec::from_iter(survey.rows.iter().map(|row| (row, counts_in(row))));
    let is_unthrown = |(row, counts): &mut Counted| {
        let is_share = |it: &&&Column| value::is_share(row.text(it.index));
        heading::hint(row.first()) == Some(Hint::Derived)
            || 2 * columns.iter().filter(is_share).count() > columns.len()
            || columns.iter().all(|it| row.text(it.index) == it.heading)
            || is_too_fair(counts, survey.rows.len(), &survey.roll)
    };
    let mut out = Vec::from_iter(rows.extract_if(.., is_unthrown));
    if rows.is_empty() {
        rows = std::mem::take(&mut out);
    }
    for end in [rows.len() - 1, 0] {
        if rows.len() > 2 && rows[end].1.iter().map(|it| 2 * it).eq(sums_of(&rows)) {
            out.push(rows.remove(end));
        }
    }

    let place = |column: &Column| {
        columns
            .iter()
            .take_while(|it| it.index != column.index)
            .count()
    };
    let mut layout = survey.layout(ReadAs::Tally, columns, |it| {
        Role::CountsOf(faces[place(it)])
    });
    let labels = out.iter().map(|(row, _)| Reason::label(row.first()));
    layout.rows_out = out.iter().map(|(row, _)| row.number).zip(labels).collect();
    suspect_repeats(&mut layout, survey, &rows);

    let mut totals = Vec::new();
    if let [row] = &survey.totals[..] {
        totals.extend(
            columns
                .iter()
                .zip(sums_of(&rows))
                .map(|(column, sum)| (row, *column, sum)),
        );
    }
    for column in survey.columns_where(|column| heading::is_total(column.heading)) {
        totals.extend(
            rows.iter()
                .map(|(row, counts)| (*row, column, counts.iter().sum())),
        );
    }
    let check = |(row, column, sum): (&Row, &Column, i64)| {
        check_total(row, column.index, sum, &survey.roll)
    };
    let mut guess = Guess::new(layout, fit, description, AS_TALLY);
    guess.layout = totals.into_iter().try_for_each(check).and(guess.layout);
    guess
}

/// Whether the counts are exactly the fair ones, which would hardly happen in so many `rows`.
fn is_too_fair(counts: &[i64], rows: usize, roll: &ThrownRoll) -> bool {
    let n: i64 = counts.iter().sum();
    let mut ln_chance = ln_factorial(n as u64);
    for (&count, share) in counts.iter().zip(roll.odds().shares()) {
        if (count as f64 - n as f64 * share).abs() > 1e-6 {
            return false;
        }
        ln_chance += count as f64 * share.ln() - ln_factorial(count as u64);
    }
    ln_chance.exp() * (rows as f64) < 1e-4
}

/// Rows that repeat each other, or that grow as running totals do.
fn suspect_repeats(layout: &mut Layout, survey: &Survey, rows: &[Counted]) {
    let counts = Vec::from_iter(rows.iter().map(|(_, counts)| counts));
    let is_large = |counts: &&Vec<i64>| counts.iter().sum::<i64>() >= 2 * counts.len() as i64;
    if rows.len() < 2 || survey.faces() < 4 || !counts.iter().any(is_large) {
        return;
    }
    let labels = survey.columns_where(|it| !layout.uses(it.index) && !it.texts.is_empty());
    let only = |column: &Column, value: &str| Remedy::Where(survey.name(column), value.to_owned());
    // Two rows may be so by chance.
    let weight = if rows.len() > 2 {
        Weight::Doubt
    } else {
        Weight::Note
    };
    if 2 * HashSet::<_>::from_iter(&counts).len() <= rows.len() && counts.iter().all(is_large) {
        let words = "its rows repeat beyond chance, so throws may be counted several times";
        layout.suspect(weight, words, labels.iter().map(|it| only(it, it.texts[0])));
    } else if counts.is_sorted_by(|a, b| a.iter().zip(*b).all(|(a, b)| a <= b))
        && survey.shape.is_none()
    {
        let words = "each row is at least the one above, so they may be running totals";
        let last = labels
            .first()
            .map(|it| only(it, it.texts[it.texts.len() - 1]));
        layout.suspect(weight, words, last.into_iter().chain([AS_TALLY]));
    }
}

pub fn check_total(row: &Row, column: u32, sum: i64, roll: &ThrownRoll) -> Result<(), ReadError> {
    let Some(total) = value::number(roll, row.text(column)).filter(|&total| total != sum) else {
        return Ok(());
    };
    let [total, sum] = [total, sum].map(grouped);
    let problem = format!("{total} is not the total: the counts add up to {sum}");
    Err(ReadError::at(Range::cell(row.number, column), problem))
}

/// Counts from the lowest face up: one run of them, or a row or a column for each of several.
pub fn without_faces<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    const DESCRIPTION: &str = "a tally of counts from the lowest face up";
    let (faces, rows, is_told) = (survey.faces(), &survey.rows, survey.shape.is_some());
    let mut columns = survey.picked_or(Kind::Counts);
    if let Some((last, before)) = columns.split_last()
        && before.len() >= faces
        && survey.is_sum(last, &before[before.len() - faces..])
    {
        columns.pop();
    }
    if columns.len() == faces + 1 && columns[0].is_running() {
        columns.remove(0);
    }
    let guess = |columns: &[&Column], fit, asked_by| {
        let layout = survey.layout(ReadAs::Tally, columns, |_| Role::Counts);
        Guess::new(layout, fit, DESCRIPTION, asked_by)
    };
    if columns.iter().map(|it| it.texts.len()).sum::<usize>() == faces {
        let is_said = is_told || matches!(columns[..], [only] if only.hint == Some(Hint::Count));
        let fit = if is_said { Fit::Settled } else { Fit::IfAsked };
        let is_other = |it: &&Column| match is_said {
            true => it.may_be(Kind::Index) && it.is_running(),
            false => it.may_be(Kind::Index) || it.is_named_for(&survey.roll),
        };
        let is_possible = !columns.iter().any(is_other);
        return Vec::from_iter(is_possible.then(|| guess(&columns, fit, AS_TALLY)));
    }
    if columns.len() == faces && columns.iter().all(|it| it.texts.len() == rows.len()) {
        let sums = Vec::from_iter(rows.iter().map(|row| survey.sum(row, &columns)));
        let are_no_throws = survey.has_words() && !columns.iter().any(|it| it.all_fit());
        let fit = fit_of_sums(&sums, survey).or(are_no_throws.then_some(Fit::IfAsked));
        let faces = Vec::from_iter(survey.roll.throws());
        return Vec::from_iter(
            fit.map(|fit| rows_of_counts(survey, &columns, &faces, fit, DESCRIPTION)),
        );
    }
    let sums = Vec::from_iter(columns.iter().map(|column| column.numbers.iter().sum()));
    let are_tallies = columns.iter().all(|column| column.texts.len() == faces)
        && fit_of_sums(&sums, survey) >= Some(Fit::Possible);
    let each = columns.iter().filter(|_| are_tallies);
    let asked_by = |column| AS_TALLY.and(&survey.choosing(&[column]));
    Vec::from_iter(each.map(|&column| guess(&[column], Fit::Settled, asked_by(column))))
}

/// In a class everyone throws equally often, so their counts have one sum. Throws hardly do.
fn fit_of_sums(sums: &[i64], survey: &Survey) -> Option<Fit> {
    let usual: i64 = survey.roll.totals().iter().sum();
    match *sums {
        _ if survey.shape.is_some() => Some(Fit::Settled),
        [first, _, ..] if sums.iter().all(|&sum| sum == first) => {
            let is_no_chance = survey.faces() >= 6 && (sums.len() >= 4 || 3 * first < 2 * usual);
            Some(if is_no_chance && first != usual {
                Fit::Possible
            } else {
                Fit::IfAsked
            })
        }
        _ => None,
    }
}
