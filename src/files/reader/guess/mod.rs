//! Guesses the layout of a table. Each kind of table gives its guesses, and the best is taken if it
//! is the only one. A layout that none of them knows gets no rule here: the user points at it.

mod blocks;
mod column;
mod counts;
pub mod heading;
mod rows;
mod tallies;
mod throws;

use std::fmt::Display;

use self::column::{Column, Kind};
use self::heading::Hint;
pub use self::rows::GuessedRows;
use super::account::Reason;
use super::cells::sheet::{Row, Sheet};
use super::cells::value;
use super::error::ReadError;
use super::layout::{Layout, Role, Weight};
use super::options::{ColumnName, Options, Remedy, Shape};
use super::reading::ReadAs;
use super::sieve::{MOST_DICE, Sieve};
use super::table::{RowKind, SheetTable};
use crate::text::{printable, quoted, some_of};
use crate::thrown::{ThrownRoll, with_article};

/// These decide the layout. Every later cell is still checked when its throws are taken.
const TELLING_ROWS: usize = 10_000;
const TELLING_CELLS: usize = 120_000;
const MOST_TOTAL_ROWS: usize = 3;

/// What the guesses have to go on.
pub struct Survey<'a> {
    table: &'a SheetTable<'a>,
    pub roll: ThrownRoll,
    shape: Option<Shape>,
    picked: Vec<u32>,
    /// The first rows of data, of the die that has the most.
    rows: Vec<Row<'a>>,
    /// The rows labelled as totals, if `rows` are all the others.
    totals: Vec<Row<'a>>,
    is_whole: bool,
    columns: Vec<Column<'a>>,
}

/// How well a guess accounts for the table. Only the best ones compete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// It may be so, but only the user can say.
    IfAsked,
    /// It accounts for the table, as another might.
    Possible,
    /// Clear headings, or numbers that can be nothing else, rule the others out.
    Settled,
}

#[derive(Clone)]
struct Guess<'a> {
    layout: Result<Layout<'a>, ReadError>,
    fit: Fit,
    /// "a log with the throws in column 2".
    description: String,
    /// The options that ask for it, unless it is too unlikely to be advised.
    asked_by: Option<Remedy>,
}

impl<'a> Guess<'a> {
    fn new(layout: Layout<'a>, fit: Fit, description: impl Display, asked_by: Remedy) -> Self {
        Self {
            layout: Ok(layout),
            fit,
            description: description.to_string(),
            asked_by: Some(asked_by),
        }
    }

    /// It is settled what the table is, and that cannot be read.
    fn refusal(error: ReadError) -> Vec<Self> {
        vec![Self {
            layout: Err(error),
            fit: Fit::Settled,
            description: String::new(),
            asked_by: None,
        }]
    }

    fn advised_if(self, is_advised: bool) -> Self {
        let asked_by = self.asked_by.filter(|_| is_advised);
        Self { asked_by, ..self }
    }
}

/// Whether so many throws would hardly fall in one given order.
pub fn is_no_chance(throws: usize, roll: &ThrownRoll) -> bool {
    (roll.totals().count() as f64).powf(throws as f64) > 5_000.0
}

impl<'a> Survey<'a> {
    /// Without a roll, the die with the most rows must be named by its own.
    pub fn of(
        sheet: &'a Sheet,
        table: &'a SheetTable<'a>,
        options: &Options,
        roll: Option<&ThrownRoll>,
    ) -> Result<Self, ReadError> {
        let mut sieve = Sieve::new(table.headings(), options, false)?;
        let (mut groups, mut totals) = (Vec::<Vec<Row>>::new(), Vec::new());
        let (mut rows, mut cells) = (0, 0);
        sheet.each_row(|row| {
            match table.kind_of(row, sieve.names_row(row)) {
                RowKind::Out(Reason::Labelled(label))
                    if heading::is_total(label) && totals.len() < MOST_TOTAL_ROWS =>
                {
                    totals.push(row.clone())
                }
                RowKind::Data if !row.is_continued() => {
                    if let Some(group) = sieve.group_of(row)? {
                        groups.resize(groups.len().max(group + 1), Vec::new());
                        groups[group].push(row.clone());
                        (rows, cells) = (rows + 1, cells + row.cells.len());
                    }
                }
                _ => {}
            }
            Ok(rows < TELLING_ROWS && cells < TELLING_CELLS && row.number < table.rows.1)
        })?;
        let is_whole = rows < TELLING_ROWS && cells < TELLING_CELLS;
        let last_first = (0..groups.len()).rev();
        let Some(largest) = last_first.max_by_key(|&group| groups[group].len()) else {
            return Err(match options.filters.is_empty() {
                true => ReadError::new("it holds no throws").or(rolls_with_signs().map(Remedy::Of)),
                false => ReadError::new("no row has the value that was asked for"),
            });
        };
        let roll = sieve.roll_of(largest, roll)?;
        totals.retain(|_| is_whole && sieve.takes_every_row());
        let rows = groups.swap_remove(largest);
        let columns = column::all(&rows, table, &sieve, &roll);
        let picked = table.headings().columns(&options.columns)?;
        if let Some(index) = picked.iter().find(|&&it| it as usize >= columns.len()) {
            let problem = format!("there is no column {}; it has {}", index + 1, columns.len());
            return Err(ReadError::new(problem));
        }
        Ok(Self {
            columns,
            picked,
            shape: options.shape,
            table,
            roll,
            rows,
            totals,
            is_whole,
        })
    }

    /// The one layout that fits best.
    pub fn guess(&self) -> Result<Layout<'a>, ReadError> {
        use throws::{dice_of_a_throw, digits};
        let mut guesses = match self.shape {
            Some(Shape::Tally) => self.counts(),
            Some(Shape::List) => throws::guesses(self),
            Some(Shape::Digits) => digits(self),
            Some(Shape::Sums | Shape::Pairs) => dice_of_a_throw(self),
            Some(Shape::Columns) => [tallies::guesses(self), throws::guesses(self)].concat(),
            None => [
                self.counts(),
                dice_of_a_throw(self),
                throws::guesses(self),
                digits(self),
            ]
            .concat(),
        };
        let fit = guesses.iter().map(|guess| guess.fit).max();
        // Where it is settled what the numbers are, the only question is whose.
        guesses.retain(|guess| fit < Some(Fit::Settled) || guess.fit == Fit::Settled);
        let best = Vec::from_iter(guesses.iter().filter(|guess| Some(guess.fit) == fit));
        let mut rivals = Vec::from_iter(guesses.iter().filter_map(|guess| guess.asked_by.clone()));
        let problem = match &best[..] {
            [] if self.shape == Some(Shape::Tally) => {
                "a tally needs a count for each face, and there is none such".to_owned()
            }
            [] => format!("no column holds throws of {}", with_article(&self.roll)),
            [only] if only.fit == Fit::IfAsked => {
                format!("it may be {}, but nothing in it says so", only.description)
            }
            [only] => {
                rivals.retain(|rival| Some(rival) != only.asked_by.as_ref());
                return match only.layout.clone() {
                    Ok(layout) => Ok(self.with_names(Layout { rivals, ..layout })),
                    Err(error) => Err(error.or(rivals)),
                };
            }
            several => {
                let descriptions = several.iter().map(|guess| &guess.description);
                format!("it could be {}", some_of(descriptions, "or"))
            }
        };
        if rivals.is_empty() {
            rivals = blocks::rivals(self);
        }
        Err(ReadError::new(problem).or(rivals))
    }

    fn counts(&self) -> Vec<Guess<'a>> {
        let kinds = [counts::under_faces, tallies::guesses, counts::without_faces];
        let mut all = kinds.iter().map(|guesses| guesses(self));
        all.find(|guesses| !guesses.is_empty()).unwrap_or_default()
    }

    /// Every whole number that may be a throw, of whatever roll.
    pub fn loose_numbers(&self) -> impl Iterator<Item = i64> {
        let columns = self.picked_or(Kind::Throws).into_iter();
        columns.flat_map(|column| column.numbers.iter().copied())
    }

    /// Whether a good part of the cells are the signs or letters of this roll.
    pub fn shows_signs_of(&self, roll: &ThrownRoll) -> bool {
        let texts = self.columns.iter().flat_map(|column| &column.texts);
        let is_sign = |text: &&&str| !value::is_number(text) && value::throw(roll, text).is_some();
        5 * texts.clone().filter(is_sign).count() > texts.count()
    }

    fn faces(&self) -> usize {
        self.roll.totals().count()
    }

    fn columns_where(&self, holds: impl Fn(&Column) -> bool) -> Vec<&Column<'a>> {
        self.columns.iter().filter(|column| holds(column)).collect()
    }

    fn may_be(&self, kind: Kind) -> Vec<&Column<'a>> {
        self.columns_where(|column| column.may_be(kind))
    }

    /// The columns that the options pick or, without any, those that may be of this kind.
    fn picked_or(&self, kind: Kind) -> Vec<&Column<'a>> {
        let picked = |&index: &u32| &self.columns[index as usize];
        match self.picked.is_empty() {
            true => self.may_be(kind),
            false => self.picked.iter().map(picked).collect(),
        }
    }

    /// The whole number in a row's cell of this column.
    fn number(&self, row: &Row, column: &Column) -> Option<i64> {
        value::number(&self.roll, row.text(column.index))
    }

    fn sum(&self, row: &Row, parts: &[&Column]) -> i64 {
        parts.iter().filter_map(|it| self.number(row, it)).sum()
    }

    /// Whether in every row it is the sum of the `parts`.
    fn is_sum(&self, column: &Column, parts: &[&Column]) -> bool {
        (self.rows.iter()).all(|row| self.number(row, column) == Some(self.sum(row, parts)))
    }

    fn is_headed(&self) -> bool {
        self.table.is_headed()
    }

    /// Whether a column holds words on most rows, as dates and names do.
    fn has_words(&self) -> bool {
        let is_of_words = |column: &Column| {
            let is_label =
                self.rows.len() > 1 || self.is_headed() || column.texts[0].ends_with(':');
            is_label && !column.is_numeric()
        };
        let mut full = self.columns.iter().filter(|it| it.is_full(self.rows.len()));
        full.any(is_of_words)
    }

    fn name(&self, column: &Column) -> ColumnName {
        self.table.headings().name(column.index)
    }

    /// `column 2 ("Red") and column 3 ("Blue")`.
    fn labels(&self, columns: &[&Column]) -> String {
        some_of(columns.iter().map(|column| self.name(column).label), "and")
    }

    fn choosing(&self, columns: &[&Column]) -> Remedy {
        Remedy::Columns(columns.iter().map(|column| self.name(column)).collect())
    }

    /// Gives the `used` columns their roles, and leaves the others out.
    fn layout(
        &self,
        read_as: ReadAs,
        used: &[&Column],
        role: impl Fn(&Column) -> Role<'a>,
    ) -> Layout<'a> {
        let rest = match used.last() {
            _ if !self.picked.is_empty() => Role::Out(Reason::NotChosen),
            Some(last) if read_as == ReadAs::List && !self.is_headed() => role(last),
            _ => Role::Stray,
        };
        let unused = |column: &Column<'a>| match (column.heading, &column.texts[..]) {
            ("", []) => (rest, 0),
            _ => (Role::Out(column.reason()), 0),
        };
        let mut roles = Vec::from_iter(self.columns.iter().map(unused));
        let (mut dice, indexes) = (Vec::new(), self.may_be(Kind::Index));
        for column in used {
            // Logs that stand side by side are read one after the other.
            let logs = indexes.iter().filter(|index| index.index < column.index);
            let lane = match read_as {
                ReadAs::List => logs.count().saturating_sub(1),
                _ => dice.len(),
            };
            let role = role(column);
            roles[column.index as usize] = (role, lane);
            if let Role::CountsBeside(faces) = role {
                roles[faces as usize] = (Role::Faces, 0);
            }
            if self.shape == Some(Shape::Columns) {
                dice.push(match column.heading {
                    "" => self.name(column).label,
                    heading => printable(heading),
                });
            }
        }
        // `1,234` without quotes spills into a column that has no heading.
        let last = used
            .last()
            .filter(|_| read_as == ReadAs::Tally && self.is_headed());
        if let Some(next) = last.and_then(|last| self.columns.get(last.index as usize + 1))
            && next.heading.is_empty()
            && !next.numbers.is_empty()
            && roles[next.index as usize].0 != Role::Faces
        {
            let is_total = self.is_sum(next, used);
            roles[next.index as usize].0 = if is_total {
                Role::Out(Reason::WorkedOut)
            } else {
                Role::Stray
            };
        }
        Layout {
            dice,
            ..Layout::of_columns(self.table, read_as, roles, rest)
        }
    }

    /// Adds the unused columns that name dice, and a note on each that might.
    fn with_names(&self, mut layout: Layout<'a>) -> Layout<'a> {
        let lists_faces = layout.blocks.iter().any(|block| block.role == Role::Faces);
        for column in self.columns_where(|column| !layout.uses(column.index)) {
            let is_label = column.reason() == Reason::Words
                || column.hint == Some(Hint::Aside)
                || column.is_unlike_throws();
            let may_name_dice = is_label
                && !lists_faces
                && column.is_full(self.rows.len())
                && !heading::is_remark(column.heading)
                && (2..=MOST_DICE.min(2 * column.texts.len() / 3))
                    .contains(&column.values().count());
            if column.may_be(Kind::DieName) {
                layout.name_columns.push(column.index);
                layout
                    .rivals
                    .extend(column.is_restless().then(|| self.choosing(&[column])));
            } else if may_name_dice {
                let (name, values) = (
                    self.name(column),
                    some_of(column.values().map(quoted), "and"),
                );
                let words = format!(
                    "{} was not used, and might name dice ({values})",
                    name.label
                );
                layout.suspect(Weight::Note, words, [Remedy::By(name)]);
            }
        }
        layout
    }
}

/// The rolls whose faces show signs or letters.
pub fn rolls_with_signs() -> impl Iterator<Item = ThrownRoll> {
    ["coin", "dF"].into_iter().flat_map(str::parse)
}
