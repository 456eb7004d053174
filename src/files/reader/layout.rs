//! Ranges of cells with their roles. It is pointed at or guessed.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::account::Reason;
use super::cells::address::{END, Range};
use super::options::Remedy;
use super::reading::{DoubtKind, Objection, ReadAs};
use super::table::SheetTable;
use crate::thrown::Throw;

/// What the cells of a block are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role<'a> {
    Throws,
    Digits,
    /// All such cells of a row and a lane are the dice of one throw.
    Summands,
    /// All such cells of a row are two throws.
    Pair,
    /// The faces that other blocks count.
    Faces,
    /// Counts of the faces in this column.
    CountsBeside(u32),
    CountsOf(Throw),
    /// Counts from the lowest total up, and then again. A blank is passed over.
    Counts,
    /// The same in a range that was pointed at, where a blank is 0.
    CountsInPlace,
    Export(ExportColumns),
    /// Nothing says what they are, so a number among them is no less than a bad throw.
    Stray,
    Out(Reason<'a>),
}

/// Where an exported die has its columns. Not every export has `of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportColumns {
    pub throw: u32,
    pub face: u32,
    pub count: u32,
    pub sides: u32,
    pub of: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    pub range: Range,
    pub role: Role<'a>,
    /// The throws of a lane are read row by row, and those of the next lane follow them.
    pub lane: usize,
}

/// What becomes of a reason to think that a layout is not the one that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Note,
    /// A doubt if the die would be called biased, and otherwise a note.
    DoubtOrNote,
    /// A doubt if the die would be called biased, and otherwise nothing.
    DoubtOrNothing,
    Doubt,
}

#[derive(Clone, Debug, Default)]
pub struct Layout<'a> {
    /// They do not overlap, and together cover the sheet.
    pub blocks: Vec<Block<'a>>,
    /// The table that was guessed at, whose titles and totals are no part of any block.
    pub table: Option<&'a SheetTable<'a>>,
    /// Further such rows, by their numbers.
    pub rows_out: BTreeMap<u32, Reason<'a>>,
    /// If each lane is a die of its own, their names.
    pub dice: Vec<String>,
    /// The columns that name dice, and so must agree within each that is read.
    pub name_columns: Vec<u32>,
    pub read_as: ReadAs,
    pub suspicions: Vec<(Weight, Objection)>,
    /// The options for other layouts, in case this one fails.
    pub rivals: Vec<Remedy>,
}

impl<'a> Layout<'a> {
    /// Gives each column of a table its role and lane, and `rest` to all further ones.
    pub fn of_columns(
        table: &'a SheetTable<'a>,
        read_as: ReadAs,
        roles: Vec<(Role<'a>, usize)>,
        rest: Role<'a>,
    ) -> Self {
        let mut blocks: Vec<Block> = Vec::new();
        let width = roles.len() as u32;
        for ((role, lane), column) in roles.into_iter().chain([(rest, 0)]).zip(0..) {
            let right = if column == width { END } else { column };
            match blocks.last_mut() {
                Some(last) if (last.role, last.lane) == (role, lane) => last.range.right = right,
                _ => blocks.push(Block {
                    range: Range::new((1, END), (column, right)),
                    role,
                    lane,
                }),
            }
        }
        Self {
            blocks,
            table: Some(table),
            read_as,
            ..Self::default()
        }
    }

    pub fn suspect(
        &mut self,
        weight: Weight,
        words: impl Display,
        rivals: impl IntoIterator<Item = Remedy>,
    ) {
        let objection = Objection::new(DoubtKind::OtherLayout, words, rivals);
        self.suspicions.push((weight, objection));
    }

    pub fn lanes(&self) -> usize {
        let lanes = self.blocks.iter().map(|block| block.lane + 1);
        lanes.max().unwrap_or(1)
    }

    /// Of a guessed layout, whose blocks are columns from left to right.
    pub fn uses(&self, column: u32) -> bool {
        let block = self
            .blocks
            .partition_point(|block| block.range.right < column);
        !matches!(self.blocks[block].role, Role::Out(_) | Role::Stray)
    }
}
