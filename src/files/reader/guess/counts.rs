//! The tables of counts that have their faces above them, or none at all.

use statrs::function::factorial::ln_factorial;

use super::column::{Column, Kind};
use super::heading::{self, Hint};
use super::{Fit, Guess, Survey};
use crate::files::reader::account::Reason;
use crate::files::reader::cells::address::Range;
use crate::files::reader::cells::sheet::Row;
use crate::files::reader::cells::value;
use crate::files::reader::error::ReadError;
use crate::files::reader::layout::{Layout, Role, Suspicion, Weight};
use crate::files::reader::options::{Remedy, Shape};
use crate::files::reader::reading::ReadAs;
use crate::text::grouped;
use crate::thrown::{Throw, ThrownRoll, neighbour, with_article};

pub const AS_TALLY: Remedy = Remedy::As(Shape::Tally);

/// A column per face, under headings that list the faces. The rows are added up.
pub fn under_faces<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let roll = &survey.roll;
    let columns = survey.columns.iter();
    let faces = columns.filter_map(|column| Some((column, heading::face(column.heading, roll)?)));
    let faces = Vec::from_iter(faces);
    let numbered = survey.columns_where(|column| value::is_number(column.heading));
    let mut different = Vec::from_iter(faces.iter().map(|&(_, face)| face));
    different.sort();
    different.dedup();
    if !survey.picked.is_empty()
        || different.len() < faces.len()
        || (faces.len() < survey.faces() && numbered.len() < 3)
    {
        return Vec::new();
    }
    let columns = if numbered.is_empty() {
        faces.iter().map(|&(column, _)| column).collect()
    } else {
        numbered.clone()
    };
    let (cells, fitting) = columns.iter().fold((0, 0), |(cells, fitting), column| {
        (cells + column.texts.len(), fitting + column.fitting)
    });
    let is_full = 2 * cells > columns.len() * survey.rows.len();
    let label = survey
        .table
        .headings
        .iter()
        .find(|heading| !heading.is_empty())
        .map_or("", String::as_str);
    let is_numbering = heading::numbers_rows(label) && survey.rows.len() == 1;
    let says_faces = survey.shape.is_some() || heading::hint(label) == Some(Hint::Face);
    let guess = |layout, fit| {
        vec![Guess {
            layout,
            fit,
            description: "a tally with the faces above their counts".to_owned(),
            asked_by: Some(AS_TALLY),
        }]
    };

    let numbers = Vec::from_iter(
        numbered
            .iter()
            .filter_map(|column| value::number(roll, column.heading)),
    );
    let other = neighbour::with_totals(&numbers).filter(|other| other != roll);
    if numbered.len() > faces.len()
        || other
            .as_ref()
            .is_some_and(|other| other.totals().lowest() > 1)
    {
        // One mark in each row is a count.
        let are_throws = 10 * fitting >= 9 * cells && cells > survey.rows.len();
        if !says_faces && are_throws && numbers.first().is_some_and(|&first| first <= 1) {
            return Vec::new();
        }
        let (lowest, highest) = (
            numbers.iter().min().unwrap_or(&0),
            numbers.iter().max().unwrap_or(&0),
        );
        let problem = format!(
            "it is a tally whose faces go from {lowest} up to {highest}, unlike those of {}",
            with_article(roll)
        );
        return guess(
            Err(ReadError::new(problem).or(other.map(Remedy::Of))),
            Fit::Settled,
        );
    }
    let counts_nothing =
        roll.sides() == Some(100) && columns.iter().any(|column| column.numbers.contains(&0));
    let could_be_throws = fitting == cells && is_full && !counts_nothing;
    let is_one_labelled_row = survey.rows.len() == 1 && survey.has_words();
    let fit = match faces.len() == survey.faces() {
        _ if survey.shape.is_some() => Fit::Settled,
        _ if is_numbering && could_be_throws => return Vec::new(),
        false if could_be_throws && survey.rows.len() > 1 && !says_faces => return Vec::new(),
        true if !could_be_throws || is_one_labelled_row || says_faces => Fit::Settled,
        false if !could_be_throws => Fit::IfAsked,
        _ => Fit::Possible,
    };
    guess(rows_of_counts(survey, &faces), fit)
}

/// Each row counts these faces, unless it is worked out from the others or was never thrown.
fn rows_of_counts<'a>(
    survey: &Survey<'a>,
    faces: &[(&Column, Throw)],
) -> Result<Layout<'a>, ReadError> {
    let roll = &survey.roll;
    let counts_in = |row: &Row| {
        let counts = faces.iter().map(|(column, _)| survey.number(row, column));
        Vec::from_iter(counts.map(Option::unwrap_or_default))
    };
    let sums_of = |rows: &[(&Row, Vec<i64>)]| {
        Vec::from_iter(
            (0..faces.len()).map(|face| rows.iter().map(|(_, counts)| counts[face]).sum::<i64>()),
        )
    };
    let mut rows = Vec::from_iter(survey.rows.iter().map(|row| (row, counts_in(row))));
    let all = rows.len();
    let is_unthrown = |(row, counts): &mut (&Row, Vec<i64>)| {
        heading::hint(row.first()) == Some(Hint::Derived)
            || faces
                .iter()
                .all(|(column, _)| row.text(column.index) == column.heading)
            || is_too_fair(counts, all, roll)
    };
    let mut out = Vec::from_iter(rows.extract_if(.., is_unthrown));
    if rows.is_empty() {
        rows = std::mem::take(&mut out);
    }
    for end in [rows.len().saturating_sub(1), 0] {
        let is_total = |(_, counts): &(&Row, Vec<i64>)| {
            counts.iter().map(|count| 2 * count).eq(sums_of(&rows))
        };
        if rows.len() > 2 && rows.get(end).is_some_and(is_total) {
            out.push(rows.remove(end));
        }
    }
    if let [total] = &survey.totals[..] {
        (faces.iter().zip(sums_of(&rows)))
            .try_for_each(|((column, _), sum)| check_total(total, column.index, sum, roll))?;
    }
    let last_face = faces
        .iter()
        .map(|(column, _)| column.index)
        .max()
        .unwrap_or(0);
    let check_column = |column: &Column| {
        (rows.iter())
            .try_for_each(|(row, counts)| check_total(row, column.index, counts.iter().sum(), roll))
    };
    let totals = survey.columns_where(|column| heading::is_total(column.heading));
    totals.into_iter().try_for_each(check_column)?;

    let mut layout = survey.layout(ReadAs::Tally, Role::Stray, |column| {
        match faces
            .iter()
            .find(|(counts, _)| counts.index == column.index)
        {
            Some(&(_, face)) => Some((Role::CountsOf(face), 0)),
            None if column.index != last_face + 1
                || !column.heading.is_empty()
                || !column.is_numeric() =>
            {
                None
            }
            None if check_column(column).is_ok() => Some((Role::Out(Reason::WorkedOut), 0)),
            None => Some((Role::Stray, 0)),
        }
    });
    layout.rows_out = out
        .iter()
        .map(|(row, _)| (row.number, Reason::label(row.first())))
        .collect();
    layout.rows_out.sort_by_key(|&(number, _)| number);
    layout
        .suspicions
        .extend(counted_twice(survey, &rows, &layout));
    Ok(layout)
}

/// Whether the counts are exactly the fair ones, which would hardly happen in so many `rows`.
fn is_too_fair(counts: &[i64], rows: usize, roll: &ThrownRoll) -> bool {
    let n: i64 = counts.iter().sum();
    let shares = counts.iter().zip(roll.odds().shares());
    let is_fair = shares
        .clone()
        .all(|(&count, share)| count > 0 && (count as f64 - n as f64 * share).abs() < 1e-6);
    let ln_chance = || {
        ln_factorial(n as u64)
            + shares
                .map(|(&count, share)| count as f64 * share.ln() - ln_factorial(count as u64))
                .sum::<f64>()
    };
    is_fair && counts.len() == roll.totals().count() && ln_chance().exp() * (rows as f64) < 1e-4
}

/// Rows that repeat each other, or that grow as running totals do.
fn counted_twice(survey: &Survey, rows: &[(&Row, Vec<i64>)], layout: &Layout) -> Option<Suspicion> {
    let is_large =
        |(_, counts): &(&Row, Vec<i64>)| counts.iter().sum::<i64>() >= 2 * counts.len() as i64;
    if rows.len() < 3 || survey.faces() < 4 || !rows.iter().all(is_large) {
        return None;
    }
    let mut labels = survey
        .columns
        .iter()
        .filter(|column| !layout.uses(column.index) && !column.texts.is_empty());
    let only = |column: &Column, value: &str| {
        Remedy::Where(survey.headings().name(column.index), value.to_owned())
    };
    let mut different = Vec::from_iter(rows.iter().map(|(_, counts)| counts));
    different.sort();
    different.dedup();
    let grows = |two: &[(&Row, Vec<i64>)]| {
        two[0].1 != two[1].1 && two[0].1.iter().zip(&two[1].1).all(|(a, b)| a <= b)
    };
    let (words, rivals) = if 2 * different.len() <= rows.len() {
        (
            "its rows repeat beyond chance, so throws may be counted several times",
            labels.map(|column| only(column, column.texts[0])).collect(),
        )
    } else if rows.windows(2).all(grows) && survey.shape.is_none() {
        let last = labels
            .next()
            .map(|column| only(column, column.texts[column.texts.len() - 1]));
        (
            "each row is at least the one above, so they may be running totals",
            last.into_iter().chain([AS_TALLY]).collect(),
        )
    } else {
        return None;
    };
    Some(Suspicion {
        words: words.to_owned(),
        rivals,
        weight: Weight::Doubt,
    })
}

pub fn check_total(row: &Row, column: u32, sum: i64, roll: &ThrownRoll) -> Result<(), ReadError> {
    match value::number(roll, row.text(column)) {
        Some(total) if total != sum => Err(ReadError::at(
            Range::cell(row.number, column),
            format!(
                "{} is not the total: the counts add up to {}",
                grouped(total),
                grouped(sum)
            ),
        )),
        _ => Ok(()),
    }
}

/// Counts from the lowest face up: one run of them, or a row or a column for each of several.
pub fn without_faces<'a>(survey: &Survey<'a>) -> Vec<Guess<'a>> {
    let (faces, is_told) = (survey.faces(), survey.shape.is_some());
    let mut columns = survey.picked_or(Kind::Counts);
    if columns.len() == faces + 1 && survey.rows.len() > 1 {
        columns.retain(|column| !column.may_be(Kind::Index) && column.hint != Some(Hint::Total));
    }
    let guess = |columns: &[&Column], fit, asked_by| Guess {
        layout: Ok(survey.layout(ReadAs::Tally, Role::Stray, |column| {
            column.is_among(columns).then_some((Role::Counts, 0))
        })),
        fit,
        description: "a tally of counts from the lowest face up".to_owned(),
        asked_by: Some(asked_by),
    };
    if columns
        .iter()
        .map(|column| column.texts.len())
        .sum::<usize>()
        == faces
    {
        let is_log = columns
            .iter()
            .any(|column| column.is_named_for(&survey.roll) || column.may_be(Kind::Index));
        return match columns[..] {
            [only] if only.hint == Some(Hint::Count) => {
                vec![guess(&columns, Fit::Settled, AS_TALLY)]
            }
            _ if is_told => vec![guess(&columns, Fit::Settled, AS_TALLY)],
            _ if is_log => Vec::new(),
            _ => vec![guess(&columns, Fit::IfAsked, AS_TALLY)],
        };
    }
    if columns.len() == faces
        && columns
            .iter()
            .all(|column| column.texts.len() == survey.rows.len())
    {
        let sum = |row: &Row| {
            let counts = columns
                .iter()
                .filter_map(|column| survey.number(row, column));
            counts.sum()
        };
        let fit = match is_told {
            true => Some(Fit::Settled),
            false => fit_of_sums(&Vec::from_iter(survey.rows.iter().map(sum)), &survey.roll),
        };
        let faces = Vec::from_iter(columns.iter().copied().zip(survey.roll.throws()));
        return Vec::from_iter(fit.map(|fit| Guess {
            layout: rows_of_counts(survey, &faces),
            ..guess(&columns, fit, AS_TALLY)
        }));
    }
    let sums = Vec::from_iter(columns.iter().map(|column| column.numbers.iter().sum()));
    let are_tallies = columns.iter().all(|column| column.texts.len() == faces)
        && (is_told || fit_of_sums(&sums, &survey.roll) == Some(Fit::Possible));
    let each = columns.iter().filter(|_| are_tallies && columns.len() > 1);
    let asked_by = |column| AS_TALLY.and(&survey.choosing(&[column]));
    Vec::from_iter(each.map(|&column| guess(&[column], Fit::Settled, asked_by(column))))
}

/// In a class everyone throws equally often, so their counts have one sum. Throws hardly do.
fn fit_of_sums(sums: &[i64], roll: &ThrownRoll) -> Option<Fit> {
    let &[first, ..] = sums else { return None };
    let usual: i64 = roll.totals().iter().sum();
    let is_no_chance =
        roll.totals().count() >= 6 && first != usual && (sums.len() >= 4 || 3 * first < 2 * usual);
    (sums.len() > 1 && sums.iter().all(|&sum| sum == first)).then_some(if is_no_chance {
        Fit::Possible
    } else {
        Fit::IfAsked
    })
}
