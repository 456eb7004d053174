//! Looks at each column of a table once, for the kinds that it may be.

use std::collections::HashSet;

use statrs::function::factorial::ln_binomial;

use super::heading::{self, Hint};
use super::is_no_chance;
use crate::files::reader::account::Reason;
use crate::files::reader::cells::sheet::{Mark, Row, WIDEST};
use crate::files::reader::cells::value;
use crate::files::reader::sieve::Sieve;
use crate::files::reader::table::SheetTable;
use crate::thrown::ThrownRoll;

/// A column that only rises or only falls for this many rows is no die.
pub const LONG_RUN: usize = 8;
/// So many rows bear out a weaker pattern.
const VERY_LONG_RUN: usize = 12;
/// What has a smaller chance is not put down to luck.
const NEGLIGIBLE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Options select rows by it.
    Selector,
    DieName,
    Index,
    /// Numbers that its heading explains, such as sessions.
    Aside,
    Derived,
    /// Numbers that nothing else explains, whether they fit the roll or not.
    Throws,
    /// Such numbers, but too orderly to be thrown.
    Orderly,
    /// Such numbers, but lower than those beside them by more than chance.
    Narrow,
    /// Faces of the roll, each at most once.
    Faces,
    Counts,
}

#[derive(Debug)]
pub struct Column<'a> {
    pub index: u32,
    pub heading: &'a str,
    pub hint: Option<Hint>,
    pub texts: Vec<&'a str>,
    /// Those that are whole.
    pub numbers: Vec<i64>,
    /// How many cells hold values, and how many hold throws.
    valued: usize,
    pub fitting: usize,
    kinds: Vec<Kind>,
}

impl<'a> Column<'a> {
    pub fn may_be(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn is_among(&self, columns: &[&Column]) -> bool {
        columns.iter().any(|other| other.index == self.index)
    }

    pub fn is_numeric(&self) -> bool {
        self.valued > 0 && 2 * self.valued >= self.texts.len()
    }

    pub fn all_fit(&self) -> bool {
        self.fitting == self.texts.len()
    }

    /// A few bad cells must not hide a column of throws.
    pub fn mostly_fits(&self) -> bool {
        self.fitting > 0 && 2 * self.fitting >= self.texts.len()
    }

    pub fn is_unlike_throws(&self) -> bool {
        self.may_be(Kind::Orderly) || self.may_be(Kind::Narrow)
    }

    /// Whether the heading is a word for throws, or the name of this roll.
    pub fn is_named_for(&self, roll: &ThrownRoll) -> bool {
        matches!(self.hint, Some(Hint::Throw | Hint::Face))
            || self.heading.eq_ignore_ascii_case(&roll.to_string())
    }

    /// Whether each number is one more than the last.
    pub fn is_running(&self) -> bool {
        self.numbers.len() > 1 && self.steps_of(1) + 1 == self.numbers.len()
    }

    pub fn only_rises(&self) -> bool {
        self.numbers.is_sorted_by(|a, b| a < b)
    }

    pub fn is_sorted(&self) -> bool {
        self.numbers.is_sorted() || self.numbers.iter().rev().is_sorted()
    }

    pub fn repeats_nothing(&self) -> bool {
        let mut seen = HashSet::new();
        let mut texts = self.texts.iter();
        texts.all(|text| seen.insert(text.to_lowercase()))
    }

    /// In the order in which they first come.
    pub fn different(&self) -> Vec<&'a str> {
        let mut seen = HashSet::new();
        let texts = self.texts.iter().copied();
        texts
            .filter(|text| seen.insert(text.to_lowercase()))
            .collect()
    }

    /// Why its cells are left out, if they are.
    pub fn reason(&self) -> Reason<'a> {
        let is_dated = 2 * self
            .texts
            .iter()
            .filter(|text| value::starts_with_digit(text))
            .count()
            > self.texts.len();
        match self.kinds.first() {
            Some(Kind::Selector | Kind::DieName) => Reason::Names,
            Some(Kind::Index) => Reason::Numbering,
            Some(Kind::Text) if is_dated => Reason::Dates,
            Some(Kind::Derived | Kind::Aside) => Reason::label(self.heading),
            Some(Kind::Throws) if self.mostly_fits() => Reason::NotChosen,
            Some(Kind::Throws) => Reason::NoThrows,
            _ => Reason::Words,
        }
    }

    fn steps_of(&self, step: i64) -> usize {
        self.numbers
            .windows(2)
            .filter(|two| two[1] - two[0] == step)
            .count()
    }

    /// As numbering does that restarts or slips.
    fn is_roughly_running(&self) -> bool {
        self.numbers.len() > LONG_RUN / 2 && 3 * self.steps_of(1) >= 2 * self.numbers.len()
    }

    /// Whether it goes up and down as throws do, unless their die hardly leaves one face.
    fn is_restless(&self) -> bool {
        let moves = self.numbers.len().saturating_sub(1 + self.steps_of(0));
        !self.is_sorted() && !self.is_roughly_running() && 2 * moves >= self.numbers.len()
    }
}

/// The columns of these rows of a table, from the sheet's first.
pub fn all<'a>(
    rows: &[Row<'a>],
    table: &'a SheetTable,
    sieve: &Sieve,
    roll: &ThrownRoll,
) -> Vec<Column<'a>> {
    let blank = |index: usize| Column {
        index: index as u32,
        heading: table.heading(index as u32),
        // Only percentile dice are ever headed `%`.
        hint: heading::hint(table.heading(index as u32))
            .filter(|_| table.heading(index as u32) != "%" || roll.sides() != Some(100)),
        texts: Vec::new(),
        numbers: Vec::new(),
        valued: 0,
        fitting: 0,
        kinds: Vec::new(),
    };
    let mut columns = Vec::from_iter((0..table.headings.len()).map(blank));
    let cells = rows.iter().flat_map(Row::filled);
    for cell in cells.filter(|cell| cell.mark != Mark::Unworked && (cell.column as usize) < WIDEST)
    {
        columns.extend((columns.len()..=cell.column as usize).map(blank));
        let (column, text) = (&mut columns[cell.column as usize], value::start(cell.text));
        column.texts.push(text);
        column.numbers.extend(value::number(roll, text));
        column.valued += usize::from(value::are_values(roll, text));
        column.fitting +=
            usize::from(value::within(roll, text).all(|value| value::throw(roll, value).is_some()));
    }
    for index in 0..columns.len() {
        columns[index].kinds = match sieve.uses(index as u32) {
            true => vec![Kind::Selector],
            false => kinds(&columns[index], &columns, roll),
        };
    }
    if table.is_headed() {
        mark_by_headings(&mut columns, roll);
    }
    // Where each handful is written in order, the first die is low and the last is high.
    let is_handful = |row: &Row| {
        let numbers = Vec::from_iter(
            row.filled()
                .filter_map(|cell| value::number(roll, cell.text)),
        );
        numbers.len() > 2 && (numbers.is_sorted() || numbers.iter().rev().is_sorted())
    };
    if !rows.iter().all(is_handful) {
        mark_derived(&mut columns, roll);
        mark_unlike(&mut columns, roll);
    }
    columns
}

fn kinds(column: &Column, all: &[Column], roll: &ThrownRoll) -> Vec<Kind> {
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
fn mark_by_headings(columns: &mut [Column], roll: &ThrownRoll) {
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
fn mark_derived(columns: &mut [Column], roll: &ThrownRoll) {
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
fn mark_unlike(columns: &mut [Column], roll: &ThrownRoll) {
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
