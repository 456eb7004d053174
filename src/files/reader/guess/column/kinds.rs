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
    if names_dice(column, all) {
        return vec![Kind::DieName];
    }
    if holds_figures(column, all) {
        return vec![Kind::Explained];
    }
    let mut kinds = if column.is_numeric() {
        numbering(column, all, roll)
    } else {
        vec![Kind::Text]
    };
    let is_face = |text: &&str| heading::face(text, roll).is_some();
    if column.repeats_nothing() && column.texts.iter().all(is_face) {
        kinds.push(Kind::Faces);
    }
    let has_digits = column.texts.iter().any(|text| value::is_number(text));
    if has_digits && column.is_numeric() && !column.is_aside() {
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
    let is_statistic = |text: &&&str| heading::is_statistic(text);
    before.iter().any(|other| other.texts.len() > 2 * figures)
        && 2 * labels.texts.iter().filter(is_statistic).count() >= figures
}

/// `Die` may also stand above the throws themselves, above the faces of a tally, or above an index.
fn names_dice(column: &Column, all: &[Column]) -> bool {
    if !heading::names_dice(column.heading) {
        return column.texts.iter().all(|text| value::is_dice(text));
    }
    let holds_throws = |other: &Column| {
        let is_likely = match other.hint {
            Some(Hint::Face) => true,
            Some(Hint::Throw | Hint::Total) => other.index > column.index || !other.is_running(),
            Some(Hint::Amount) | None => other.index > column.index,
            _ => false,
        };
        is_likely && other.mostly_fits() && 10 * other.texts.len() >= 9 * column.texts.len()
    };
    let has_lists = 2 * column.numbers.len() < column.texts.len();
    let may_list_faces = column.texts.len() > 1 && column.repeats_nothing();
    !column.is_numeric()
        || column.is_aside()
        || (!may_list_faces && !has_lists && all.iter().any(holds_throws))
}

/// Whether a column of numbers counts its rows, is something else, or may be either.
fn numbering(column: &Column, all: &[Column], roll: &ThrownRoll) -> Vec<Kind> {
    let (numbers, n) = (&column.numbers, column.numbers.len());
    let is_plain = |other: &&Column| other.is_numeric() && other.hint != Some(Hint::Aside);
    let numeric = Vec::from_iter(all.iter().filter(is_plain));
    let has_company = numeric.iter().any(|other| other.index != column.index);
    let leads = numeric
        .first()
        .is_some_and(|first| first.index == column.index);
    let has_headings = numeric.iter().any(|other| !other.heading.is_empty());
    let is_headed_so = heading::numbers_rows(column.heading)
        || (leads && has_headings && column.heading.is_empty());
    let counts_up = column.is_running() && (numbers[0] <= 1 || n >= LONG_RUN / 2);

    let is_index = if counts_up {
        let is_named = numeric.iter().any(|other| other.is_named_for(roll));
        let has_words = all.iter().any(|it| it.is_full(n) && !it.is_numeric());
        let is_borne_out = (has_headings && (is_named || n >= LONG_RUN / 2))
            || (has_words && numeric.len() == 2 && n > 2)
            || ((has_headings || numeric.len() != 2) && is_no_chance(n, roll));
        is_headed_so || n >= LONG_RUN || column.fitting < n || (leads && is_borne_out)
    } else if column.is_roughly_running() {
        is_headed_so || column.fitting < n
    } else {
        let may_be_shuffled = column.fitting < n || (leads && has_headings && n >= VERY_LONG_RUN);
        let is_steady = column.is_sorted() || (may_be_shuffled && is_dense(numbers));
        let are_short = column.texts.iter().all(|text| text.len() < 10);
        column.repeats_nothing() && (is_headed_so || (n >= LONG_RUN && are_short && is_steady))
    };
    let is_marked = |text: &&str| text.ends_with(['.', ':', ')']);
    // Alone it is throws after all, unless it heads rows of tally marks or of blanks.
    let heads_rows = column.index == 0 && all.len() > 1;
    let may_be_index = has_company || heads_rows || !column.mostly_fits();
    if (is_index && may_be_index) || (leads && has_company && column.texts.iter().all(is_marked)) {
        vec![Kind::Index]
    } else if counts_up && leads && has_company && !has_headings && n > 2 {
        vec![Kind::Throws, Kind::Index]
    } else {
        vec![Kind::Throws]
    }
}

/// Whether different numbers leave few between them out, as those of rows do in any order.
fn is_dense(numbers: &[i64]) -> bool {
    let ends = numbers.iter().min().zip(numbers.iter().max());
    ends.is_some_and(|(lowest, highest)| 4 * (highest - lowest) < 5 * numbers.len() as i64)
}
