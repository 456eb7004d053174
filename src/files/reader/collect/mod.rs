//! Takes the throws out of a table whose layout is known.

mod count_rows;
mod counts;
pub mod export;
mod pile;
mod throws;

pub use self::pile::{Invalid, Pile};
use super::columns::Columns;
use super::error::ReadError;
use super::heading;
use super::layout::Layout;
use super::options::Form;
use super::selection::{MOST_DICE, Selection, too_many_dice};
use super::table::Table;
use super::top::Line;
use crate::text::printable;
use crate::thrown::roll::ThrownRoll;

/// A survey looks at about this many cells.
const SURVEYED_CELLS: usize = 200_000;

pub struct Collector<'a> {
    pub table: &'a Table<'a>,
    pub columns: &'a Columns,
    pub selection: &'a Selection,
    pub roll: &'a ThrownRoll,
    pub form: Option<Form>,
}

pub struct Collected {
    pub piles: Vec<Pile>,
    /// Rows such as `Total`, which hold no throws of their own.
    pub summaries: Vec<Line>,
}

impl Collector<'_> {
    pub fn collect(&self, layout: &Layout, invalid: Invalid) -> Result<Collected, ReadError> {
        let mut collected = self.gather(layout, invalid, usize::MAX)?;
        // A row of totals may sum up rows that were not selected.
        let is_total = |line: &&Line| {
            self.selection.takes_every_row() && line.cells.iter().any(|c| heading::is_total(c))
        };
        let totals: Vec<&Line> = collected.summaries.iter().filter(is_total).collect();
        counts::check(layout, &mut collected.piles, &totals, self.form, self.table)?;
        Ok(collected)
    }

    /// The numbers that the first rows hold in this layout, be they throws of the roll or not.
    pub fn survey(&self, layout: &Layout) -> Option<Pile> {
        let piles = self
            .gather(layout, Invalid::Skip, SURVEYED_CELLS)
            .ok()?
            .piles;
        piles
            .into_iter()
            .max_by_key(|pile| (pile.outside(), pile.throws.n()))
    }

    fn gather(
        &self,
        layout: &Layout,
        invalid: Invalid,
        most_cells: usize,
    ) -> Result<Collected, ReadError> {
        let column_names = self.column_names(layout);
        let per_group = column_names.len().max(1);
        let taker = throws::Taker::new(self.table, self.columns, self.selection, self.roll);
        let mut selection = self.selection.clone();
        let mut piles: Vec<Pile> = Vec::new();
        let mut data = self.table.data();
        let mut cells = 0;
        while cells < most_cells
            && let Some(row) = data.next_row()?
        {
            let Some(group) = selection.group_of(row)? else {
                continue;
            };
            cells += row.width();
            if matches!(layout, Layout::CountRows(_)) && counts::is_worked_out(row) {
                data.pass_over();
                continue;
            }
            if piles.len() == group * per_group {
                let names = die_names(selection.names.get(group), &column_names);
                piles.extend(
                    names
                        .into_iter()
                        .map(|name| Pile::new(name, self.roll, invalid)),
                );
                if piles.len() > MOST_DICE {
                    return Err(too_many_dice());
                }
            }
            let own = &mut piles[group * per_group..][..per_group];
            match layout {
                Layout::List { except } => taker.list(row, except, &mut own[0]),
                Layout::Digits { except } => taker.digits(row, except, &mut own[0]),
                Layout::Log(columns) => taker.log(row, columns, own),
                Layout::Tally(tallies) => counts::tally(row, tallies, own, self.table),
                Layout::CountRows(faces) => counts::row(row, faces, &mut own[0], self.table),
                Layout::BareTally(column) => counts::bare(row, *column, &mut own[0], &selection),
                Layout::Export(columns) => export::row(row, columns, &mut own[0]),
            }?;
        }
        Ok(Collected {
            piles,
            summaries: data.summaries,
        })
    }

    /// The names of the columns that are each a die of their own, if any are.
    fn column_names(&self, layout: &Layout) -> Vec<String> {
        let columns: Vec<usize> = match layout {
            _ if self.form != Some(Form::Columns) => Vec::new(),
            Layout::Log(columns) => columns.clone(),
            Layout::Tally(tallies) => tallies.iter().map(|tally| tally.counts).collect(),
            _ => Vec::new(),
        };
        let name = |&column: &usize| {
            let heading = self.table.heading(column);
            let namesakes = self.table.headed(heading);
            let is_same = |other: &&usize| namesakes.contains(other);
            match columns.iter().filter(is_same).count() {
                _ if heading.is_empty() => format!("column {}", column + 1),
                1 => printable(heading),
                _ => format!("{} (column {})", printable(heading), column + 1),
            }
        };
        columns.iter().map(name).collect()
    }
}

fn die_names(group: Option<&String>, columns: &[String]) -> Vec<Option<String>> {
    if columns.is_empty() {
        return vec![group.cloned()];
    }
    let name = |column: &String| match group {
        Some(group) => Some(format!("{group} {column}")),
        None => Some(column.clone()),
    };
    columns.iter().map(name).collect()
}
