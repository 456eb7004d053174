//! Of the columns that may be throws, marks those that the others show to be something else.

use std::ops::Add;

use statrs::function::factorial::ln_binomial;

use super::{Column, Kind, LONG_RUN, VERY_LONG_RUN};
use crate::files::reader::doubts::seems_biased;
use crate::files::reader::guess::heading::Hint;
use crate::stats::Tally;
use crate::thrown::ThrownRoll;

/// What has a smaller chance is not put down to luck.
const NEGLIGIBLE: f64 = 1e-6;

fn throws<'c, 'a>(columns: &'c [Column<'a>]) -> Vec<&'c Column<'a>> {
    Vec::from_iter(columns.iter().filter(|column| column.may_be(Kind::Throws)))
}

fn explain(column: &mut Column) {
    column.kinds.retain(|&kind| kind != Kind::Throws);
    column.kinds.insert(0, Kind::Explained);
}

/// A heading is a hint: it counts where another column is named for the throws, or its own
/// numbers bear it out.
pub fn mark_by_headings(columns: &mut [Column], roll: &ThrownRoll) {
    let throws = throws(columns);
    let is_named = throws.iter().any(|column| column.is_named_for(roll));
    let is_total = |column: &Column| column.hint == Some(Hint::Total);
    let is_sorted = |column: &Column| column.numbers.len() >= LONG_RUN && column.is_sorted();
    let is_plain = |column: &&Column| !column.is_aside() && !is_total(column) && !is_sorted(column);
    let has_plain = is_named || throws.iter().any(is_plain);
    for column in columns.iter_mut().filter(|it| it.may_be(Kind::Throws)) {
        let is_low = |&number: &i64| 2 * number <= roll.totals().highest();
        let is_borne_out = is_named
            || 5 * column.fitting < 4 * column.texts.len()
            || (has_plain && !column.all_fit())
            || column.is_sorted()
            || column.numbers.iter().all(is_low);
        if (column.is_aside() && is_borne_out) || (is_total(column) && has_plain) {
            explain(column);
        }
    }
}

/// The last column, if it is always the sum, the highest or the lowest of the others.
pub fn mark_derived(columns: &mut [Column]) {
    let Some(last) = throws(columns).pop() else {
        return;
    };
    let is_modifier = |column: &Column| column.hint == Some(Hint::Aside) && !column.is_sorted();
    let is_part = |column: &&Column| column.may_be(Kind::Throws) || is_modifier(column);
    let others = columns.iter().filter(|column| column.index != last.index);
    let (parts, n) = (Vec::from_iter(others.filter(is_part)), last.numbers.len());
    let follows = |figure: fn(i64, i64) -> i64| {
        let of_row = |row: usize| parts.iter().map(|part| part.numbers[row]).reduce(figure);
        let matches = |column: &Column| {
            let rows = (0..n).filter(|&row| of_row(row) == Some(column.numbers[row]));
            rows.count()
        };
        // A loaded die is often the highest of its row by itself.
        let by_chance = ((matches(parts[0]) + 1) as f64 / (n + 2) as f64).powi(n as i32);
        matches(last) == n && by_chance < NEGLIGIBLE.sqrt()
    };
    let is_whole = parts.len() > 1 && parts.iter().all(|part| part.numbers.len() == n);
    if is_whole && !last.is_sorted() && [Add::add, i64::max, i64::min].into_iter().any(follows) {
        explain(&mut columns[last.index as usize]);
    }
}

/// Sessions, days and the numbers of dice may well fit the roll. The throws beside them show what
/// the die really does.
pub fn mark_unlike(columns: &mut [Column], roll: &ThrownRoll) {
    let throws = throws(columns);
    let all = tally_of(&throws, roll);
    let kind = |column: &&Column| {
        let n = column.numbers.len();
        let is_orderly =
            (column.is_sorted() && n >= VERY_LONG_RUN && !may_keep_still(column, &all, roll))
                || (column.is_roughly_running() && n >= LONG_RUN);
        let is_narrow = chance_of_keeping_so_low(column, &throws) < NEGLIGIBLE;
        let kind = if is_orderly {
            Kind::Orderly
        } else {
            Kind::Narrow
        };
        (is_orderly || is_narrow).then_some((column.index as usize, kind))
    };
    if throws.iter().any(|column| column.is_restless()) {
        for (index, kind) in Vec::from_iter(throws.iter().filter_map(kind)) {
            columns[index].kinds.push(kind);
        }
    }
}

fn tally_of(columns: &[&Column], roll: &ThrownRoll) -> Tally {
    let numbers = columns.iter().flat_map(|column| &column.numbers);
    roll.tally(&Vec::from_iter(
        numbers.filter_map(|&number| roll.throw_of(number)),
    ))
}

/// Whether the other columns show a die so loaded that it may fill this one with one number.
fn may_keep_still(column: &Column, all: &Tally, roll: &ThrownRoll) -> bool {
    let (others, n) = (
        all.without(&tally_of(&[column], roll)),
        column.numbers.len(),
    );
    let share = others.count(column.numbers[n / 2]) as f64 / others.n() as f64;
    share.powi(n as i32) > NEGLIGIBLE.sqrt() && seems_biased(&others, roll)
}

/// The chance that one of these columns, if all are of one die, stays as low as this one.
pub fn chance_of_keeping_so_low(column: &Column, all: &[&Column]) -> f64 {
    const MOST_COMPARED: usize = 20;
    let highest = column.numbers.iter().max();
    let is_other = |other: &&&Column| other.index != column.index && other.mostly_fits();
    let compared = all.iter().filter(is_other).take(MOST_COMPARED);
    let numbers = compared.chain([&column]).flat_map(|column| &column.numbers);
    let as_low = numbers.clone().filter(|&it| Some(it) <= highest).count() as u64;
    let own = column.numbers.len() as u64;
    all.len() as f64 * (ln_binomial(as_low, own) - ln_binomial(numbers.count() as u64, own)).exp()
}
