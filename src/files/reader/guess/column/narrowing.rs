//! Of the columns that may be throws, marks those that the others show to be something else.

use statrs::function::factorial::ln_binomial;

use super::{Column, Kind, LONG_RUN, VERY_LONG_RUN};
use crate::files::reader::guess::heading::Hint;
use crate::files::reader::guess::is_no_chance;
use crate::thrown::ThrownRoll;

/// What has a smaller chance is not put down to luck.
const NEGLIGIBLE: f64 = 1e-6;

fn throws<'c, 'a>(columns: &'c [Column<'a>]) -> Vec<&'c Column<'a>> {
    columns
        .iter()
        .filter(|column| column.may_be(Kind::Throws))
        .collect()
}

fn replace_throws(column: &mut Column, kind: Kind) {
    column
        .kinds
        .retain(|&kind| kind != Kind::Throws && kind != Kind::Index);
    column.kinds.insert(0, kind);
}

/// A heading is a hint: it counts where another column is named for the throws, or its own
/// numbers bear it out.
pub fn mark_by_headings(columns: &mut [Column], roll: &ThrownRoll) {
    let is_named = throws(columns)
        .iter()
        .any(|column| column.is_named_for(roll));
    let is_plain =
        |column: &&Column| !matches!(column.hint, Some(Hint::Aside | Hint::Derived | Hint::Total));
    let has_plain = (throws(columns).iter()).any(|column| {
        is_plain(column)
            && (column.is_named_for(roll) || column.numbers.len() < LONG_RUN || !column.is_sorted())
    });
    for column in columns
        .iter_mut()
        .filter(|column| column.may_be(Kind::Throws))
    {
        let is_low = column.numbers.len() >= LONG_RUN
            && column
                .numbers
                .iter()
                .all(|&number| 2 * number <= roll.totals().highest());
        let is_borne_out = is_named
            || 5 * column.fitting < 4 * column.texts.len()
            || (has_plain && !column.all_fit())
            || column.is_sorted()
            || column.is_roughly_running()
            || is_low;
        match column.hint {
            Some(Hint::Aside) if is_borne_out => replace_throws(column, Kind::Aside),
            Some(Hint::Derived) if is_borne_out => replace_throws(column, Kind::Derived),
            Some(Hint::Total) if has_plain => replace_throws(column, Kind::Derived),
            _ => {}
        }
    }
}

/// The last column, if it is always the sum, the highest or the lowest of the others.
pub fn mark_derived(columns: &mut [Column], roll: &ThrownRoll) {
    let throws = throws(columns);
    let Some((last, others)) = throws.split_last() else {
        return;
    };
    let n = last.numbers.len();
    let asides = columns
        .iter()
        .filter(|column| column.may_be(Kind::Aside) && !column.is_sorted());
    let with_asides = Vec::from_iter(others.iter().copied().chain(asides));
    let follows = |parts: &[&Column], figure: fn(i64, i64) -> i64| {
        let is_whole = parts.len() > 1 && parts.iter().all(|part| part.numbers.len() == n);
        let of_row = |row: usize| parts.iter().map(|part| part.numbers[row]).reduce(figure);
        let matches = |column: &Column| {
            (0..n)
                .filter(|&row| of_row(row) == Some(column.numbers[row]))
                .count()
        };
        // A loaded die is often the highest of its row by itself.
        let by_chance = || ((matches(parts[0]) + 1) as f64 / (n + 2) as f64).powi(n as i32);
        is_whole
            && matches(last) == n
            && !last.is_sorted()
            && is_no_chance(n, roll)
            && by_chance() < NEGLIGIBLE.sqrt()
    };
    let add = |a, b| a + b;
    if follows(others, add)
        || follows(&with_asides, add)
        || (n >= VERY_LONG_RUN && (follows(others, i64::max) || follows(others, i64::min)))
    {
        let last = last.index as usize;
        replace_throws(&mut columns[last], Kind::Derived);
    }
}

/// Sessions, days and the numbers of dice may well fit the roll. The throws beside them show what
/// the die really does.
pub fn mark_unlike(columns: &mut [Column], roll: &ThrownRoll) {
    let throws = throws(columns);
    if !throws.iter().any(|column| column.is_restless()) {
        return;
    }
    let kind = |column: &&Column| {
        let n = column.numbers.len();
        let is_orderly = (column.is_sorted() && n >= VERY_LONG_RUN && is_no_chance(n / 2, roll))
            || (column.is_roughly_running()
                && n >= LONG_RUN
                && is_no_chance(column.steps_of(1), roll));
        let is_narrow = || chance_of_keeping_so_low(column, &throws) < NEGLIGIBLE;
        let kind = if is_orderly {
            Some(Kind::Orderly)
        } else {
            is_narrow().then_some(Kind::Narrow)
        };
        Some((column.index as usize, kind?))
    };
    for (index, kind) in Vec::from_iter(throws.iter().filter_map(kind)) {
        if columns[index].hint == Some(Hint::Aside) {
            replace_throws(&mut columns[index], Kind::Aside);
        }
        columns[index].kinds.push(kind);
    }
}

/// The chance that one of these columns, if all are of one die, stays as low as this one.
pub fn chance_of_keeping_so_low(column: &Column, all: &[&Column]) -> f64 {
    const MOST_COMPARED: usize = 20;
    let Some(highest) = column.numbers.iter().max() else {
        return 1.0;
    };
    let others = all
        .iter()
        .filter(|other| other.index != column.index && other.mostly_fits());
    let numbers = others
        .take(MOST_COMPARED)
        .chain([&column])
        .flat_map(|column| &column.numbers);
    let as_low = numbers.clone().filter(|&number| number <= highest).count() as u64;
    let own = column.numbers.len() as u64;
    all.len() as f64 * (ln_binomial(as_low, own) - ln_binomial(numbers.count() as u64, own)).exp()
}
