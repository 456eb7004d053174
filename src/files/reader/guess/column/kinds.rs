//! The kinds that a column may be by its cells, its heading and its place.

use super::{Column, Kind, LONG_RUN, VERY_LONG_RUN};
use crate::files::reader::cells::value;
use crate::files::reader::guess::heading::{self, Hint};
use crate::files::reader::guess::is_no_chance;
use crate::thrown::ThrownRoll;

pub fn of(column: &Column, all: &[Column], roll: &ThrownRoll) -> Vec<Kind> {
    if column.texts.is_empty() {
        return Vec::new();
    }
    if names_dice(column, all, roll) {
        return vec![Kind::DieName];
    }
    if holds_figures(column, all) {
        return vec![Kind::Derived];
    }
    let mut kinds = if column.is_numeric() {
        numbering(column, all, roll)
    } else {
        vec![Kind::Text]
    };
    let is_face = |text: &&str| heading::face(text, roll).is_some();
    if column.texts.len() <= roll.totals().count()
        && column.texts.iter().all(is_face)
        && column.repeats_nothing()
    {
        kinds.push(Kind::Faces);
    }
    let has_digits = column.texts.iter().any(|text| value::is_number(text));
    if column.is_numeric()
        && has_digits
        && !matches!(column.hint, Some(Hint::Derived | Hint::Aside))
    {
        kinds.push(Kind::Counts);
    }
    kinds
}

/// `Mean 3.4` and `Max 6`, off to the side of a longer column.
fn holds_figures(column: &Column, all: &[Column]) -> bool {
    let [before @ .., labels] = &all[..column.index as usize] else {
        return false;
    };
    let figures = column.texts.len();
    let statistics = labels
        .texts
        .iter()
        .filter(|text| heading::is_statistic(text));
    column.heading.is_empty()
        && before.iter().any(|other| other.texts.len() > 2 * figures)
        && 2 * statistics.count() >= figures
}

/// `Die` may also stand above the throws themselves, above the faces of a tally, or above an index.
fn names_dice(column: &Column, all: &[Column], roll: &ThrownRoll) -> bool {
    if !heading::names_dice(column.heading) {
        return column.texts.len() > 1 && column.texts.iter().all(|text| value::is_dice(text));
    }
    let holds_throws = |other: &Column| {
        let is_likely = match other.hint {
            Some(Hint::Throw | Hint::Amount | Hint::Total) => {
                !other.is_running() || other.index > column.index
            }
            Some(Hint::Face) => true,
            None => other.index > column.index,
            _ => false,
        };
        let is_as_long = 10 * other.texts.len() >= 9 * column.texts.len();
        other.index != column.index && other.mostly_fits() && is_as_long && is_likely
    };
    let has_faces_above = all
        .iter()
        .filter(|other| heading::face(other.heading, roll).is_some())
        .count()
        > 1;
    !column.is_numeric()
        || column.hint == Some(Hint::Aside)
        || has_faces_above
        || (!column.is_running() && all.iter().any(holds_throws))
}

/// Whether a column of numbers counts its rows, is something else, or may be either.
fn numbering(column: &Column, all: &[Column], roll: &ThrownRoll) -> Vec<Kind> {
    let (numbers, n) = (&column.numbers, column.numbers.len());
    let numeric = Vec::from_iter(
        all.iter()
            .filter(|other| other.is_numeric() && other.hint != Some(Hint::Aside)),
    );
    let has_company = numeric.iter().any(|other| other.index != column.index);
    let is_first = numeric
        .first()
        .is_some_and(|first| first.index == column.index);
    let has_headings = numeric.iter().any(|other| !other.heading.is_empty());
    let is_marked = column
        .texts
        .iter()
        .all(|text| text.ends_with(['.', ':', ')']))
        && is_first
        && has_company;

    let counts_up = column.is_running() && (numbers[0] <= 1 || n >= LONG_RUN / 2);
    let may_be_shuffled = column.fitting < n || (is_first && has_headings && n >= VERY_LONG_RUN);
    let is_steady = n >= LONG_RUN
        && column.texts.iter().all(|text| text.len() < 10)
        && column.repeats_nothing()
        && (column.is_sorted() || (may_be_shuffled && is_dense(numbers)));
    let is_headed_so = heading::numbers_rows(column.heading)
        || (has_headings && is_first && column.heading.is_empty());
    let is_plain = if counts_up {
        let is_two_columns = numeric.len() == 2 && !has_headings;
        let has_words = all
            .iter()
            .any(|other| !other.texts.is_empty() && !other.is_numeric());
        let is_named =
            column.hint.is_some() || numeric.iter().any(|other| other.is_named_for(roll));
        let leads = is_first
            && ((has_headings && (is_named || n >= LONG_RUN / 2))
                || (has_words && numeric.len() == 2 && n > 2));
        is_headed_so
            || leads
            || n >= LONG_RUN
            || column.fitting < n
            || (is_first && !is_two_columns && is_no_chance(n, roll))
    } else if column.is_roughly_running() {
        is_headed_so || (column.fitting < n && is_first)
    } else {
        is_steady
            || (is_headed_so && n >= LONG_RUN / 2 && column.repeats_nothing() && is_dense(numbers))
    };
    // Alone it is throws after all, unless it heads rows of words, such as tally marks.
    let heads_rows = counts_up
        && all.len() > 1
        && column.index == 0
        && (is_headed_so || !column.is_named_for(roll));
    if is_marked || (is_plain && (has_company || !column.mostly_fits() || heads_rows)) {
        vec![Kind::Index]
    } else if counts_up && is_first && has_company && n > 2 && !has_headings {
        vec![Kind::Throws, Kind::Index]
    } else {
        vec![Kind::Throws]
    }
}

/// Whether different numbers leave few between them out, as those of rows do in any order.
fn is_dense(numbers: &[i64]) -> bool {
    let (lowest, highest) = (numbers.iter().min(), numbers.iter().max());
    lowest
        .zip(highest)
        .is_some_and(|(lowest, highest)| 4 * (highest - lowest) < 5 * numbers.len() as i64)
}
