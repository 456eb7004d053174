//! Tells the titles and the headings at the top of a table from its first rows of data.

use super::cells::sheet::{Cell, Mark, Row, WIDEST};
use super::cells::value;
use super::guess::heading::{self, Hint};
use super::guess::is_no_chance;
use crate::thrown::ThrownRoll;

/// Headings are looked for below so many remarks.
const MOST_REMARKS: usize = 12;

pub struct Top<'r, 'a> {
    rows: &'r [Row<'a>],
    /// A row of data from their middle.
    pub typical: Option<&'r Row<'a>>,
    is_spaced: bool,
    roll: &'r ThrownRoll,
}

/// How many of a row's cells hold values, and how many words.
fn values_and_words(row: &Row, roll: &ThrownRoll) -> (usize, usize) {
    let cells = row.filled();
    let values = (cells.clone())
        .filter(|cell| cell.mark == Mark::Unworked || value::are_values(roll, cell.text));
    let values = values.count();
    (values, cells.count() - values)
}

/// Up to its last filled cell.
fn width(row: &Row) -> u32 {
    row.filled().next_back().map_or(0, |cell| cell.column + 1)
}

impl<'r, 'a> Top<'r, 'a> {
    pub fn new(rows: &'r [Row<'a>], is_spaced: bool, roll: &'r ThrownRoll) -> Self {
        let is_data = |row: &&Row| {
            !row.is_continued()
                && values_and_words(row, roll).0 > 0
                && !heading::is_total(row.first())
        };
        let mut data = Vec::from_iter(rows.iter().filter(is_data));
        // Titles such as `Day 2` may be half of the rows.
        let is_led_by_data = |row: &&Row| value::begins_as_data(roll, row.first());
        if 2 * data.iter().filter(|row| is_led_by_data(row)).count() >= data.len().max(3) {
            data.retain(is_led_by_data);
        }
        Self {
            rows,
            typical: data.get(data.len() / 2).copied(),
            is_spaced,
            roll,
        }
    }

    /// Two words or more, of which one is known. Between spaces all must be, or a title could pass.
    pub fn is_clear_heading(row: &Row, is_spaced: bool, roll: &ThrownRoll) -> bool {
        let (values, words) = values_and_words(row, roll);
        let known = row
            .filled()
            .filter(|cell| heading::is_known(cell.text))
            .count();
        values == 0 && words >= 2 && known >= if is_spaced { words } else { 1 }
    }

    /// The index of the first row of data, and the row of headings above it, if there is one.
    pub fn divide(&self) -> (usize, Option<&'r Row<'a>>) {
        let Some(typical) = self.typical else {
            return (self.rows.len(), None);
        };
        let mut start = self.first_clear_heading().map_or(0, |heading| heading + 1);
        let mut is_headed = start > 0;
        while let Some(row) = self.rows.get(start) {
            if !is_headed && self.is_scale(row, typical) {
                return (start + 1, Some(row));
            }
            let is_heading = self.heads_columns(row, typical)
                && row.filled().any(|cell| heading::is_known(cell.text));
            let may_be_title = !is_headed || value::is_dice(row.first());
            if !(is_heading || (may_be_title && self.is_title(row, typical))) {
                break;
            }
            // Between spaces, a title such as `My first roll` can pass for headings.
            is_headed |= is_heading
                && width(row) >= width(typical)
                && (!self.is_spaced || row.cells.len() == 1);
            start += 1;
            if self.rows.get(start).is_some_and(|next| {
                self.is_scale(next, typical) && !value::begins_as_data(self.roll, next.first())
            }) {
                is_headed = false;
            }
        }
        // Straight below headings, `n/a,4` is data with a bad cell.
        if let [.., headings, row] = &self.rows[..start]
            && !self.is_spaced
            && self.heads_columns(headings, typical)
            && width(row) == width(typical)
            && values_and_words(row, self.roll).0 > 0
            && !heading::is_known(row.first())
        {
            start -= 1;
        }
        let above = self.rows[..start].last();
        (start, above.filter(|row| self.heads_columns(row, typical)))
    }

    /// Above clear headings, even `Sides,6` is a remark. Headings that come again are the same ones.
    fn first_clear_heading(&self) -> Option<usize> {
        let is_remark = |row: &&Row| {
            values_and_words(row, self.roll).0 == 0
                || !value::begins_as_data(self.roll, row.first())
        };
        let remarks = self
            .rows
            .iter()
            .take(MOST_REMARKS)
            .take_while(is_remark)
            .enumerate();
        let clear = Vec::from_iter(
            remarks.filter(|(_, row)| Self::is_clear_heading(row, self.is_spaced, self.roll)),
        );
        let (_, last) = clear.last()?;
        let (first, row) = clear.iter().find(|(_, row)| row.first() == last.first())?;
        let is_above_scale =
            (self.rows.get(first + 1).zip(self.typical)).is_some_and(|(next, typical)| {
                width(row) < width(next) && self.is_scale(next, typical)
            });
        (!is_above_scale).then_some(*first)
    }

    fn below(&self, row: &Row) -> Option<&'r Row<'a>> {
        self.rows.iter().find(|below| below.number > row.number)
    }

    /// Whether the row lists the faces or counts the columns off, as throws would not.
    fn is_scale(&self, row: &Row, typical: &Row) -> bool {
        let roll = self.roll;
        let numbers = Vec::from_iter(
            row.filled()
                .filter_map(|cell| value::number(roll, cell.text)),
        );
        let Some(below) = self.below(row).filter(|_| !numbers.is_empty()) else {
            return false;
        };
        if numbers.iter().copied().eq(below
            .filled()
            .filter_map(|cell| value::number(roll, cell.text)))
        {
            return false;
        }
        let label = row.text(typical.cells[0].column);
        let is_labelled =
            !value::are_values(roll, label) && (label.is_empty() || label != below.first());
        let stands_out = is_labelled
            && (label.is_empty()
                || heading::is_known(label)
                || heading::names_dice(label)
                || value::are_values(roll, typical.first()));
        let shown: Option<Vec<_>> = numbers
            .iter()
            .map(|&number| roll.throw_showing(number.into()))
            .collect();
        let lists_all_faces = shown.clone().is_some_and(|mut faces| {
            let is_in_words = !row.filled().any(|cell| value::is_number(cell.text));
            let is_in_order = is_in_words || faces.is_sorted() || numbers.is_sorted();
            faces.sort();
            let has_counts = below
                .filled()
                .any(|cell| value::is_number(cell.text) && value::throw(roll, cell.text).is_none());
            is_in_order && (has_counts || faces.len() > 3) && faces.into_iter().eq(roll.throws())
        });
        let goes_by = |step| numbers.windows(2).all(|two| two[1] - two[0] == step);
        // Hardly anyone counts down, so that takes a further sign.
        let counts_off =
            goes_by(1) || (goes_by(-1) && (stands_out || shown.is_none() || numbers.len() > 6));
        let begins_low = numbers.iter().any(|number| (0..=1).contains(number)) || numbers.len() > 6;
        let is_as_wide = numbers.len() > 4 || width(row) == width(typical);
        let is_unlikely =
            numbers.len() > 2 && (shown.is_none() || is_no_chance(numbers.len(), roll));
        let lists_some_faces = heading::hint(label) == Some(Hint::Face)
            && numbers.len() > 2
            && numbers.is_sorted_by(|a, b| a < b);
        let is_enough = (stands_out && (numbers.len() > 1 || label.is_empty())) || is_unlikely;
        let is_counted_off = counts_off && begins_low && is_as_wide && is_enough;
        lists_all_faces || lists_some_faces || (is_counted_off && !self.is_first_of_numbered(row))
    }

    /// Whether it and the rows below it begin with 1, 2, 3 and so on.
    fn is_first_of_numbered(&self, row: &Row) -> bool {
        let rows = self.rows.iter().filter(|other| other.number >= row.number);
        let firsts = rows.map(|row| value::number(self.roll, row.first()));
        firsts.take(6).eq((1..=6).map(Some))
    }

    fn is_title(&self, row: &Row, typical: &Row) -> bool {
        let (values, words) = values_and_words(row, self.roll);
        let first = row.first();
        if values == 0 {
            // `1O` and `2026-01-02,Unknown` are data with a bad cell; `1.Left,2.Right` and `2d6` are not.
            let is_numbered_heading = words > 1
                && value::are_values(self.roll, typical.first())
                && (words > 2 || first.matches(char::is_alphabetic).count() > 1);
            let is_like_data = width(row) == width(typical)
                && !row.text(typical.cells[0].column).is_empty()
                && value::starts_with_digit(first)
                && !first.contains(' ');
            return !is_like_data || is_numbered_heading || value::is_dice(first);
        }
        let has_throws = row
            .filled()
            .any(|cell| value::throw(self.roll, cell.text).is_some());
        if value::starts_with_digit(first) {
            // `150 throws of the blue die`, but not `4 fell off the table`.
            let is_amount = |cell: &Cell| heading::hint(cell.text) == Some(Hint::Amount);
            return (values == 1 && row.filled().any(is_amount))
                || (words > values && !has_throws && values_and_words(typical, self.roll).1 == 0);
        }
        if value::are_values(self.roll, first) {
            // `Heads or tails`.
            return words > 0
                && row
                    .filled()
                    .all(|cell| cell.text.chars().all(char::is_alphabetic));
        }
        // Elsewhere, `Mon 4` may be a short row of throws.
        let is_above_scale = || {
            self.below(row)
                .is_some_and(|next| self.is_scale(next, typical))
        };
        let is_unlike_the_rest = value::begins_as_data(self.roll, typical.first())
            || (2 * width(row) < width(typical) && is_above_scale())
            || (!has_throws && words > values && width(row) != width(typical));
        words >= values && is_unlike_the_rest
    }

    fn heads_columns(&self, row: &Row, typical: &Row) -> bool {
        let (values, words) = values_and_words(row, self.roll);
        let is_all_known = row.filled().all(|cell| heading::is_known(cell.text));
        // `My blue die` may well have a word for each column.
        let is_sentence = row.filled().any(|cell| heading::is_filler(cell.text));
        let fits = match self.is_spaced {
            true => {
                is_all_known
                    || (width(row) == width(typical) && !is_sentence)
                    || self.has_two_words_each(row)
            }
            false => words > 1 || width(row) == width(typical) || is_all_known,
        };
        values == 0 && fits && self.is_title(row, typical)
    }

    /// `Red die  Blue die`.
    fn has_two_words_each(&self, row: &Row) -> bool {
        let width_of_data = self.typical.map_or(0, width);
        self.is_spaced
            && width_of_data > 1
            && width(row) == 2 * width_of_data
            && !row.filled().all(|cell| heading::is_known(cell.text))
    }

    pub fn headings(&self, row: &Row) -> Vec<String> {
        let columns = 0..width(row).min(WIDEST as u32);
        let texts = Vec::from_iter(columns.map(|column| value::start(row.text(column))));
        let words = if self.has_two_words_each(row) { 2 } else { 1 };
        texts.chunks(words).map(|words| words.join(" ")).collect()
    }
}
