//! Guesses the layout of a table. Each kind of table gives its guesses, and the best is taken if it
//! is the only one. A layout that none of them knows gets no rule here: the user points at it.

mod blocks;
mod column;
mod counts;
pub mod heading;
mod tallies;
mod throws;

use self::column::{Column, Kind};
use super::account::Reason;
use super::cells::sheet::{Row, Sheet};
use super::cells::value;
use super::error::ReadError;
use super::layout::{Layout, Role, Suspicion, Weight};
use super::options::{ColumnName, Options, Remedy, Shape};
use super::reading::ReadAs;
use super::sieve::{Headings, Sieve};
use super::table::{RowKind, SheetTable};
use crate::text::{quoted, some_of};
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

struct Guess<'a> {
    layout: Result<Layout<'a>, ReadError>,
    fit: Fit,
    /// "a log with the throws in column 2".
    description: String,
    /// The options that ask for it, unless it is too unlikely to be advised.
    asked_by: Option<Remedy>,
}

impl Guess<'_> {
    fn if_asked_by(self, asked_by: Option<Remedy>) -> Self {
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
        let mut sieve = Sieve::new(table.names(), options, false)?;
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
        let Some(largest) = (0..groups.len())
            .rev()
            .max_by_key(|&group| groups[group].len())
        else {
            return Err(match options.filters.is_empty() {
                true => ReadError::new("it holds no throws").or(rolls_with_signs().map(Remedy::Of)),
                false => ReadError::new("no row has the value that was asked for"),
            });
        };
        let own_roll = || roll_named_by(sieve.names.get(largest)?);
        let roll = roll
            .cloned()
            .or_else(own_roll)
            .ok_or(ReadError::NeedsRoll)?;
        totals.retain(|_| is_whole && sieve.takes_every_row());
        let rows = groups.swap_remove(largest);
        Ok(Self {
            columns: column::all(&rows, table, &sieve, &roll),
            picked: table.names().columns(&options.columns)?,
            shape: options.shape,
            table,
            roll,
            rows,
            totals,
            is_whole,
        })
    }

    /// The one layout that fits best, with the options for those that had to be asked for.
    pub fn guess(&self) -> Result<(Layout<'a>, Vec<Remedy>), ReadError> {
        let mut guesses = match self.shape {
            Some(Shape::Tally) => self.counts(),
            Some(Shape::List) => throws::guesses(self),
            Some(Shape::Digits) => throws::digits(self),
            Some(Shape::Sums | Shape::Pairs) => throws::dice_of_a_throw(self),
            Some(Shape::Columns) => [tallies::guesses(self), throws::guesses(self)]
                .into_iter()
                .flatten()
                .collect(),
            None => [
                self.counts(),
                throws::dice_of_a_throw(self),
                throws::guesses(self),
                throws::digits(self),
            ]
            .into_iter()
            .flatten()
            .collect(),
        };
        let Some(fit) = guesses.iter().map(|guess| guess.fit).max() else {
            return Err(ReadError::new(match self.shape {
                Some(Shape::Tally) => {
                    "a tally needs a count for each face, and there is none such".into()
                }
                _ => format!("no column holds throws of {}", with_article(&self.roll)),
            })
            .or(blocks::rivals(self)));
        };
        // Where it is settled what the numbers are, the only question is whose.
        guesses.retain(|guess| fit < Fit::Settled || guess.fit == fit);
        let rivals = |guesses: &[Guess]| {
            Vec::from_iter(guesses.iter().filter_map(|guess| guess.asked_by.clone()))
        };
        let best = Vec::from_iter((0..guesses.len()).filter(|&index| guesses[index].fit == fit));
        let problem = match best[..] {
            [only] if fit > Fit::IfAsked => {
                let layout = guesses.remove(only).layout;
                let layout = layout.map_err(|error| error.or(rivals(&guesses)))?;
                return Ok((self.with_names(layout), rivals(&guesses)));
            }
            [only] => format!(
                "it may be {}, but nothing in it says so",
                guesses[only].description
            ),
            _ => {
                let descriptions = best.iter().map(|&index| &guesses[index].description);
                format!("it could be {}", some_of(descriptions, "or"))
            }
        };
        let rivals = Some(rivals(&guesses)).filter(|rivals| !rivals.is_empty());
        Err(ReadError::new(problem).or(rivals.unwrap_or_else(|| blocks::rivals(self))))
    }

    fn counts(&self) -> Vec<Guess<'a>> {
        let kinds = [counts::under_faces, tallies::guesses, counts::without_faces];
        kinds
            .iter()
            .map(|guesses| guesses(self))
            .find(|guesses| !guesses.is_empty())
            .unwrap_or_default()
    }

    /// Every whole number that may be a throw, of whatever roll.
    pub fn loose_numbers(&self) -> impl Iterator<Item = i64> {
        let columns = self.may_be(Kind::Throws).into_iter();
        let is_picked =
            |column: &&Column| self.picked.is_empty() || self.picked.contains(&column.index);
        columns
            .filter(is_picked)
            .flat_map(|column| column.numbers.iter().copied())
    }

    /// Whether a good part of the cells are the signs or letters of this roll.
    pub fn shows_signs_of(&self, roll: &ThrownRoll) -> bool {
        let cells = Vec::from_iter(self.rows.iter().flat_map(Row::filled));
        let signs = cells.iter().filter(|cell| !value::is_number(cell.text));
        let mut throws = Vec::from_iter(signs.filter_map(|cell| value::throw(roll, cell.text)));
        let are_many = 2 * throws.len() > self.rows.len() && 5 * throws.len() > cells.len();
        throws.dedup();
        are_many && throws.len() > 1
    }

    /// Whether no option says what the numbers are, or where.
    fn is_unguided(&self) -> bool {
        self.shape.is_none() && self.picked.is_empty()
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
        match self.picked.is_empty() {
            true => self.may_be(kind),
            false => self.picked(),
        }
    }

    /// The whole number in a row's cell of this column.
    fn number(&self, row: &Row, column: &Column) -> Option<i64> {
        value::number(&self.roll, row.text(column.index))
    }

    fn picked(&self) -> Vec<&Column<'a>> {
        self.picked
            .iter()
            .filter_map(|&index| self.columns.get(index as usize))
            .collect()
    }

    fn is_headed(&self) -> bool {
        self.table.is_headed()
    }

    /// Whether a column holds words on most rows, as dates and names do.
    fn has_words(&self) -> bool {
        let is_of_words = |column: &Column| {
            let is_label = self.rows.len() > 1
                || self.is_headed()
                || column.texts.iter().all(|text| text.ends_with(':'));
            is_label && !column.is_numeric() && 2 * column.texts.len() > self.rows.len()
        };
        self.columns.iter().any(is_of_words)
    }

    fn headings(&self) -> Headings<'a> {
        self.table.names()
    }

    fn names(&self, columns: &[&Column]) -> Vec<ColumnName> {
        let name = |column: &&Column| self.headings().name(column.index);
        columns.iter().map(name).collect()
    }

    /// `column 2 ("Red") and column 3 ("Blue")`.
    fn labels(&self, columns: &[&Column]) -> String {
        some_of(
            self.names(columns).into_iter().map(|name| name.label),
            "and",
        )
    }

    fn choosing(&self, columns: &[&Column]) -> Remedy {
        Remedy::Columns(self.names(columns))
    }

    /// `role` gives the columns that are used their role and lane.
    fn layout(
        &self,
        read_as: ReadAs,
        rest: Role<'a>,
        role: impl Fn(&Column<'a>) -> Option<(Role<'a>, usize)>,
    ) -> Layout<'a> {
        let unused =
            |column: &Column<'a>| match column.texts.is_empty() && column.heading.is_empty() {
                true => (rest, 0),
                false => (Role::Out(column.reason()), 0),
            };
        let roles = self
            .columns
            .iter()
            .map(|column| role(column).unwrap_or_else(|| unused(column)));
        Layout::of_columns(self.table, read_as, roles.collect(), rest)
    }

    /// Names each lane after its column, if those are dice of their own.
    fn dice(&self, columns: &[&Column]) -> Vec<String> {
        let name = |column: &&Column| match column.heading {
            "" => format!("column {}", column.index + 1),
            heading => crate::text::printable(heading),
        };
        columns
            .iter()
            .filter(|_| self.shape == Some(Shape::Columns))
            .map(name)
            .collect()
    }

    /// Adds the unused columns that name dice, and a note on each that might.
    fn with_names(&self, mut layout: Layout<'a>) -> Layout<'a> {
        for column in &self.columns {
            if layout.uses(column.index) {
                continue;
            }
            if column.may_be(Kind::DieName) {
                layout.name_columns.push(column.index);
            }
            let is_label = column.reason() == Reason::Words
                || column.may_be(Kind::Aside)
                || column.is_unlike_throws();
            let lists_faces = layout.blocks.iter().any(|block| block.role == Role::Faces);
            if !is_label
                || lists_faces
                || heading::is_remark(column.heading)
                || 2 * column.texts.len() <= self.rows.len()
            {
                continue;
            }
            let values = column.different();
            if values.len() > 1 && 3 * values.len() <= 2 * column.texts.len() {
                let name = self.headings().name(column.index);
                let values = some_of(values.into_iter().map(quoted), "and");
                layout.suspicions.push(Suspicion {
                    words: format!(
                        "{} was not used, and might name dice ({values})",
                        name.label
                    ),
                    rivals: vec![Remedy::By(name)],
                    weight: Weight::Note,
                });
            }
        }
        layout
    }
}

/// The rolls whose faces show signs or letters.
pub fn rolls_with_signs() -> impl Iterator<Item = ThrownRoll> {
    ["coin", "dF"]
        .into_iter()
        .filter_map(|name| name.parse().ok())
}

/// The roll in a die's name such as `d20` or `jade d20`.
pub fn roll_named_by(name: &str) -> Option<ThrownRoll> {
    name.rsplit(' ').find_map(value::named_roll)
}
