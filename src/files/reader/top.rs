//! Tells the titles and the headings at the top of a table from its first rows of data.

use super::cells::sheet::{Cell, Mark, Row, WIDEST};
use super::cells::value;
use super::guess::heading::{self, Hint};
use super::guess::is_no_chance;
use crate::thrown::ThrownRoll;

/// More rows of words than this are no remarks above or below a table.
pub const MOST_REMARKS: usize = 12;

pub struct Top<'r, 'a> {
    rows: &'r [Row<'a>],
    /// A row of data from their middle.
    pub typical: &'r Row<'a>,
    is_spaced: bool,
    roll: &'r ThrownRoll,
}

/// How many of a row's cells hold values, and how many words.
fn values_and_words(row: &Row, roll: &ThrownRoll) -> (usize, usize) {
    let is_value = |cell: &&Cell| cell.mark == Mark::Unworked || value::are_values(roll, cell.text);
    let values = row.filled().filter(is_value).count();
    let is_word = |cell: &&Cell| !is_value(cell) && !value::is_share(cell.text);
    (values, row.filled().filter(is_word).count())
}

pub fn has_values(row: &Row, roll: &ThrownRoll) -> bool {
    values_and_words(row, roll).0 > 0
}

pub fn is_led_by_data(row: &Row, roll: &ThrownRoll) -> bool {
    row.cells[0].mark == Mark::Unworked || value::begins_as_data(roll, row.first())
}

/// `150 throws`.
pub fn tells_an_amount(row: &Row) -> bool {
    row.filled()
        .any(|cell| heading::hint(cell.text) == Some(Hint::Amount))
}

fn known_words(row: &Row) -> usize {
    row.filled().filter(|it| heading::is_known(it.text)).count()
}

/// Two words or more, of which one is known. Between spaces all must be, or a title could pass.
pub fn is_clear_heading(row: &Row, is_spaced: bool, roll: &ThrownRoll) -> bool {
    let (values, words) = values_and_words(row, roll);
    values == 0 && words >= 2 && known_words(row) >= if is_spaced { words } else { 1 }
}

/// Up to its last filled cell.
fn width(row: &Row) -> u32 {
    row.filled().next_back().map_or(0, |cell| cell.column + 1)
}

impl<'r, 'a> Top<'r, 'a> {
    /// Nothing if no row holds a value.
    pub fn new(rows: &'r [Row<'a>], is_spaced: bool, roll: &'r ThrownRoll) -> Option<Self> {
        let is_data = |row: &&Row| !row.is_continued() && has_values(row, roll);
        let mut data = Vec::from_iter(rows.iter().filter(is_data));
        // Titles such as `Day 2` may be half of the rows.
        let is_led = |row: &&Row| is_led_by_data(row, roll);
        if 2 * data.iter().copied().filter(is_led).count() >= data.len().max(3) {
            data.retain(is_led);
        }
        data.pop_if(|last| heading::is_total(last.first()));
        let typical = *data.get(data.len() / 2)?;
        Some(Self {
            rows,
            typical,
            is_spaced,
            roll,
        })
    }

    /// The index of the first row of data, and the row of headings above it, if there is one.
    pub fn divide(&self) -> (usize, Option<&'r Row<'a>>) {
        let mut start = self.first_clear_heading().map_or(0, |heading| heading + 1);
        let mut is_headed = start > 0;
        while let Some(row) = self.rows.get(start) {
            if !is_headed && self.is_scale(row) {
                return (start + 1, Some(row));
            }
            let is_heading = self.heads_columns(row) && known_words(row) > 0;
            let may_be_title = !is_headed || value::is_dice(row.first());
            if !(is_heading || (may_be_title && self.is_title(row))) {
                break;
            }
            // Between spaces, a title such as `My first roll` can pass for headings.
            is_headed |= is_heading
                && width(row) >= width(self.typical)
                && (!self.is_spaced || row.cells.len() == 1);
            start += 1;
        }
        // Straight below headings, `n/a,4` is data with a bad cell.
        if let [.., headings, row] = &self.rows[..start]
            && !self.is_spaced
            && self.heads_columns(headings)
            && has_values(row, self.roll)
        {
            start -= 1;
        }
        let above = self.rows[..start].last();
        (start, above.filter(|row| self.heads_columns(row)))
    }

    /// Above clear headings, even `Sides,6` is a remark. Headings that come again are the same ones.
    fn first_clear_heading(&self) -> Option<usize> {
        let rows = self.rows.iter().take(MOST_REMARKS);
        let mut remarks =
            rows.take_while(|row| !has_values(row, self.roll) || !is_led_by_data(row, self.roll));
        let is_clear = |row: &Row| is_clear_heading(row, self.is_spaced, self.roll);
        let last = remarks.clone().filter(|row| is_clear(row)).last()?;
        let first = remarks.position(|row| is_clear(row) && row.first() == last.first())?;
        let next = self.rows.get(first + 1);
        let is_above_scale =
            next.is_some_and(|next| width(last) < width(next) && self.is_scale(next));
        (!is_above_scale).then_some(first)
    }

    fn below(&self, row: &Row) -> &'r [Row<'a>] {
        &self.rows[self.rows.partition_point(|it| it.number <= row.number)..]
    }

    /// Whether the row lists the faces or counts the columns off, as throws would not.
    fn is_scale(&self, row: &Row) -> bool {
        let (roll, numbers) = (self.roll, row.numbers(self.roll));
        let [below, ..] = self.below(row) else {
            return false;
        };
        let shown = numbers.iter().map(|&it| roll.throw_showing(it.into()));
        let mut faces = Vec::from_iter(shown.flatten());
        let are_throws = faces.len() == numbers.len();
        let has_only_throws = faces.len() == width(row) as usize;

        let is_numeral = |cell: &Cell| value::is_number(cell.text);
        let is_in_words = !row.filled().any(is_numeral);
        let is_in_order = is_in_words || faces.is_sorted() || numbers.is_sorted();
        // Below signs or letters, any numbers are counts.
        let is_count =
            |it: &Cell| is_numeral(it) && (is_in_words || value::throw(roll, it.text).is_none());
        let is_telling = faces.len() > 3 || below.filled().any(is_count);
        faces.sort();
        let lists_all_faces =
            are_throws && is_in_order && is_telling && faces.into_iter().eq(roll.throws());

        let label = row.text(self.typical.cells[0].column);
        let is_over_data = value::are_values(roll, self.typical.first());
        let is_word = !value::are_values(roll, label);
        // A date, or the same name as below, begins a row of data.
        let is_data = is_word && (label == below.first() || value::starts_with_digit(label));
        let is_known = heading::is_known(label) || heading::names_dice(label);
        let stands_out = label.is_empty() || (is_word && (is_known || is_over_data));
        let goes_by = |step| numbers.windows(2).all(|two| two[1] - two[0] == step);
        // Hardly anyone counts down, so that takes a further sign.
        let counts_off = goes_by(1) || (goes_by(-1) && (stands_out || numbers.len() > 6));
        let begins_low = numbers.contains(&0) || numbers.contains(&1) || numbers.len() > 6;
        let is_as_wide = numbers.len() > 4 || width(row) == width(self.typical);
        let is_unlikely = numbers.len() > 2 && (!are_throws || is_no_chance(numbers.len(), roll));
        let firsts = self
            .below(row)
            .iter()
            .map(|it| value::number(roll, it.first()));
        let is_first_of_numbered = firsts.take(5).eq((2..=6).map(Some));
        let looks_like_one = lists_all_faces
            || (counts_off
                && begins_low
                && is_as_wide
                && (stands_out || is_unlikely)
                && !is_data
                && !is_first_of_numbered);
        looks_like_one && !(has_only_throws && self.is_among_throws(row))
    }

    /// Whether a row of nothing but throws is shown to be data: each column has its heading above
    /// it, or a row below runs on by more than a label and a total.
    fn is_among_throws(&self, row: &Row) -> bool {
        let (roll, cells) = (self.roll, width(row) as usize);
        let above = self.rows.iter().rfind(|it| it.number < row.number);
        let is_headed = above.is_some_and(|it| {
            values_and_words(it, roll) == (0, cells) && heading::face(it.first(), roll).is_none()
        });
        let runs_on = |it: &Row| value::count_throws(roll, &it.cells) > cells as u64 + 2;
        let is_thrown = |it: &Row| value::count_throws(roll, &it.cells) == cells as u64;
        let below = self.below(row);
        (is_headed && !self.is_spaced && below.len() > 1 && below.iter().all(is_thrown))
            || below.iter().any(runs_on)
    }

    fn is_title(&self, row: &Row) -> bool {
        let (roll, typical, first) = (self.roll, self.typical, row.first());
        let (values, words) = values_and_words(row, roll);
        let has_throws = row.filled().any(|it| value::throw(roll, it.text).is_some());
        if values == 0 {
            // `1O` and `2026-01-02,Unknown` are data with a bad cell; `1.Left,2.Right` and `2d6` are not.
            let is_numbered_heading =
                words > 2 || (words > 1 && first.matches(char::is_alphabetic).count() > 1);
            let is_like_data =
                value::starts_with_digit(row.text(typical.cells[0].column)) && !first.contains(' ');
            !is_like_data
                || width(row) != width(typical)
                || is_numbered_heading
                || value::is_dice(first)
        } else if value::starts_with_digit(first) {
            // `150 throws of the blue die`, but not `4 fell off the table`.

            let spelled = row
                .filled()
                .filter(|it| it.text.contains(char::is_alphabetic));
            values == 1 && (tells_an_amount(row) || (spelled.count() > 1 && !has_throws))
        } else if value::are_values(roll, first) {
            // `Heads or tails`.
            words > 0
                && row
                    .filled()
                    .all(|it| it.text.chars().all(char::is_alphabetic))
        } else {
            // Elsewhere, `Mon 4` may be a short row of throws.
            let is_above_scale = self.below(row).first().is_some_and(|it| self.is_scale(it));
            let is_unlike_the_rest = is_led_by_data(typical, roll)
                || is_above_scale
                || (!has_throws && width(row) != width(typical));
            words >= values && is_unlike_the_rest
        }
    }

    fn heads_columns(&self, row: &Row) -> bool {
        let (values, words) = values_and_words(row, self.roll);
        let is_as_wide = width(row) == width(self.typical);
        // `My blue die` may well have a word for each column.
        let is_sentence = row.filled().any(|cell| heading::is_filler(cell.text));
        let fits = match self.is_spaced {
            true => (is_as_wide && !is_sentence) || self.has_two_words_each(row),
            false => is_as_wide || words > 1,
        };
        values == 0 && (fits || known_words(row) == words) && self.is_title(row)
    }

    /// `Red die  Blue die`.
    fn has_two_words_each(&self, row: &Row) -> bool {
        let columns = width(self.typical);
        self.is_spaced && columns > 1 && width(row) == 2 * columns
    }

    pub fn headings(&self, row: &Row) -> Vec<String> {
        let columns = 0..width(row).min(WIDEST as u32);
        let texts = Vec::from_iter(columns.map(|column| value::start(row.text(column))));
        let words = if self.has_two_words_each(row) { 2 } else { 1 };
        texts.chunks(words).map(|words| words.join(" ")).collect()
    }
}
