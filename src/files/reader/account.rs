//! Accounts for every filled cell: it lies in a range that was read, or in one with a reason.

use std::fmt;

use super::cells::address::{Range, letters};
use super::cells::value;
use crate::text::{counted, listed, quoted};

/// Beyond so many ranges, those of one reason are drawn together, though others lie between.
const MOST_RANGES: usize = 10_000;
/// A sentence names so many ranges of one kind, and so many reasons.
const MOST_NAMED: usize = 3;
const MOST_REASONS: usize = 8;

/// Why cells were left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason<'a> {
    Titles,
    Headings,
    Comments,
    Words,
    Dates,
    Numbering,
    Names,
    WorkedOut,
    /// Their heading, or the label of their row.
    Labelled(&'a str),
    NoThrows,
    Skipped,
    NotChosen,
    AnotherTable,
    HiddenSheet,
}

/// What became of a cell: it was used, or left out for a reason.
pub type Fate<'a> = Option<Reason<'a>>;

impl<'a> Reason<'a> {
    pub fn label(text: &'a str) -> Self {
        if text.is_empty() || value::is_number(text) {
            Self::WorkedOut
        } else {
            Self::Labelled(text)
        }
    }
}

impl fmt::Display for Reason<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Titles => "titles",
            Self::Headings => "headings",
            Self::Comments => "comments",
            Self::Words => "words",
            Self::Dates => "dates",
            Self::Numbering => "numbering",
            Self::Names => "names",
            Self::WorkedOut => "worked out from the others",
            Self::Labelled(label) => return f.write_str(&quoted(label)),
            Self::NoThrows => "no throws of this roll",
            Self::Skipped => "skipped as invalid",
            Self::NotChosen => "not chosen",
            Self::AnotherTable => "another table",
            Self::HiddenSheet => "a hidden sheet",
        })
    }
}

/// How a sentence calls a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Cells,
    Rows,
    Columns,
}

/// Filled cells of one fate, with the blank ones between them.
#[derive(Clone, Debug)]
pub struct Accounted {
    /// `Night 1!`, where several sheets or files were read.
    pub prefix: String,
    pub range: Range,
    extent: Extent,
    /// Unless they were used.
    pub why: Option<String>,
}

/// Joins the cells of a sheet into ranges, row by row.
pub struct Accountant<'a> {
    /// For each block of a layout and then for whole rows, the range that the next row may extend.
    open: Vec<Option<(Range, Fate<'a>)>>,
    closed: Vec<(Range, Fate<'a>, usize)>,
}

impl<'a> Accountant<'a> {
    pub fn new(blocks: usize) -> Self {
        Self {
            open: vec![None; blocks + 1],
            closed: Vec::new(),
        }
    }

    /// Takes the cells of one row in one block, as runs of one fate each.
    #[inline(always)]
    pub fn take(&mut self, block: usize, runs: &[(Range, Fate<'a>)]) {
        let rows = self.open.len() - 1;
        if block != rows && self.open[rows].is_some() {
            self.close(rows);
        }
        if let (Some((open, its_fate)), [(range, fate)]) = (&mut self.open[block], runs)
            && its_fate == fate
        {
            *open = open.with(*range);
            return;
        }
        for &run in runs {
            self.close(block);
            self.open[block] = Some(run);
        }
        if runs.len() > 1 {
            self.close(block);
        }
    }

    pub fn take_row(&mut self, range: Range, reason: Reason<'a>) {
        let rows = self.open.len() - 1;
        if self.open[rows].is_none() {
            (0..rows).for_each(|block| self.close(block));
        }
        self.take(rows, &[(range, Some(reason))]);
    }

    fn close(&mut self, block: usize) {
        let Some((range, mut fate)) = self.open[block].take() else {
            return;
        };
        if self.closed.len() >= MOST_RANGES {
            if let Some(Reason::Labelled(_)) = fate {
                fate = Some(Reason::WorkedOut);
            }
            let mut coarse = self.closed[MOST_RANGES..].iter_mut();
            if let Some((drawn, ..)) = coarse.find(|(_, its_fate, _)| *its_fate == fate) {
                *drawn = drawn.with(range);
                return;
            }
        }
        self.closed.push((range, fate, block));
    }

    pub fn finish(mut self, blocks_are_columns: bool) -> Vec<Accounted> {
        let rows = self.open.len() - 1;
        (0..=rows).for_each(|block| self.close(block));
        self.closed
            .sort_by_key(|(range, ..)| (range.top, range.left));
        self.closed
            .dedup_by(|(next, its_fate, _), (range, fate, _)| {
                let goes_on = (next.top, next.bottom, next.left)
                    == (range.top, range.bottom, range.right.saturating_add(1));
                if goes_on && its_fate == fate {
                    range.right = next.right;
                }
                goes_on && its_fate == fate
            });
        let part = |(range, fate, block): (Range, Fate, usize)| Accounted {
            prefix: String::new(),
            range,
            extent: match fate {
                _ if block == rows => Extent::Rows,
                None | Some(Reason::Skipped | Reason::Comments) => Extent::Cells,
                Some(_) if blocks_are_columns => Extent::Columns,
                Some(_) => Extent::Cells,
            },
            why: fate.map(|reason| reason.to_string()),
        };
        self.closed.into_iter().map(part).collect()
    }
}

impl Accounted {
    pub fn of_sheet(prefix: String, range: Range, reason: Reason) -> Self {
        Self {
            prefix,
            range,
            extent: Extent::Cells,
            why: Some(reason.to_string()),
        }
    }

    /// `B2:B31`.
    pub fn cells(&self) -> String {
        format!("{}{}", self.prefix, self.range)
    }

    /// `row 1`, `columns A to C` or `B7`.
    fn in_words(&self) -> String {
        let Range {
            top,
            left,
            bottom,
            right,
        } = self.range;
        match self.extent {
            _ if !self.prefix.is_empty() => self.cells(),
            Extent::Rows if top == bottom => format!("row {top}"),
            Extent::Rows => format!("rows {top} to {bottom}"),
            Extent::Columns if left == right => format!("column {}", letters(left)),
            Extent::Columns => format!("columns {} to {}", letters(left), letters(right)),
            Extent::Cells => self.cells(),
        }
    }
}

/// The cells that were read, of the first sheet that was.
pub fn first_used(account: &[Accounted]) -> impl Iterator<Item = Range> {
    let used = account.iter().filter(|part| part.why.is_none());
    let sheet = used.clone().next().map(|part| &part.prefix);
    used.filter(move |part| Some(&part.prefix) == sheet)
        .map(|part| part.range)
}

/// "B2:B31", or "B2:B9 and 40 more ranges".
pub fn used_in_words(account: &[Accounted]) -> String {
    let used = Vec::from_iter(account.iter().filter(|part| part.why.is_none()));
    in_words(&used)
}

/// `row 1 (headings), column A (dates)`.
pub fn left_out_in_words(account: &[Accounted]) -> Option<String> {
    let mut left = Vec::from_iter(account.iter().filter(|part| part.why.is_some()));
    let mut clauses = Vec::new();
    while let Some(why) = left.first().and_then(|first| first.why.as_ref()) {
        if clauses.len() == MOST_REASONS {
            clauses.push(format!("and {}", counted(left.len(), "more range")));
            break;
        }
        let alike = Vec::from_iter(left.extract_if(.., |part| part.why.as_ref() == Some(why)));
        clauses.push(format!("{} ({why})", in_words(&alike)));
    }
    (!clauses.is_empty()).then(|| clauses.join(", "))
}

fn in_words(account: &[&Accounted]) -> String {
    let mut names: Vec<String> = Vec::new();
    for name in account.iter().map(|part| part.in_words()) {
        if !names.contains(&name) {
            names.push(name);
        }
        if names.len() <= MOST_NAMED {
            continue;
        }
        if account
            .iter()
            .all(|part| part.extent == Extent::Rows && part.prefix.is_empty())
        {
            let rows: u64 = account.iter().map(|part| part.range.height()).sum();
            return format!(
                "{} from row {} on",
                counted(rows, "row"),
                account[0].range.top
            );
        }
        return format!(
            "{} and {}",
            names[0],
            counted(account.len() as u64 - 1, "more range")
        );
    }
    listed(names, "and")
}
