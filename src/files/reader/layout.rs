//! Where a table has its throws.

use super::table::ExportColumns;
use crate::thrown::roll::Throw;

/// Columns are given by their index.
#[derive(Clone, Debug)]
pub enum Layout {
    /// Every cell holds throws, but for those in some columns.
    List {
        except: Vec<usize>,
    },
    /// Every character is a throw, but for those in some columns.
    Digits {
        except: Vec<usize>,
    },
    /// Each of these columns has a throw on each row.
    Log(Vec<usize>),
    /// A row per face, in one tally or in several side by side.
    Tally(Vec<TallyColumns>),
    /// A column per face, with any number of rows of counts.
    CountRows(Vec<(usize, Throw)>),
    /// Counts from the lowest face up, in one column or else in all cells.
    BareTally(Option<usize>),
    Export(ExportColumns),
}

/// A column of counts, and the column that lists their faces.
#[derive(Clone, Copy, Debug)]
pub struct TallyColumns {
    pub faces: usize,
    pub counts: usize,
}

impl Layout {
    /// The name that programs know it by.
    pub fn name(&self) -> &'static str {
        match self {
            Self::List { .. } | Self::Digits { .. } => "list",
            Self::Log(_) => "log",
            Self::Tally(_) | Self::CountRows(_) | Self::BareTally(_) => "tally",
            Self::Export(_) => "export",
        }
    }

    pub fn uses(&self, column: usize) -> bool {
        match self {
            Self::List { except } | Self::Digits { except } => !except.contains(&column),
            Self::Log(columns) => columns.contains(&column),
            Self::Tally(tallies) => tallies
                .iter()
                .any(|tally| [tally.faces, tally.counts].contains(&column)),
            Self::CountRows(faces) => faces.iter().any(|&(used, _)| used == column),
            Self::BareTally(counts) => counts.is_none_or(|used| used == column),
            Self::Export(_) => true,
        }
    }
}
