//! A tally as rows of stars.

use crate::runs::Counted;
use crate::stats::{Distribution, Ratio, Relation, Tally};
use crate::text::{Left, Right, Table};

pub fn heading(part: &Counted) -> &'static str {
    match part.noun {
        "face" => "One die",
        "sum" => "Two dice",
        _ => "Totals",
    }
}

/// A tally's rows, ` 2 (25.0%) : *************************`, with a star per whole percent.
pub struct StarRows<'a> {
    tally: &'a Tally,
    total_width: usize,
    share_width: usize,
}

impl<'a> StarRows<'a> {
    pub fn new(tally: &'a Tally) -> Self {
        let ends = [tally.totals().lowest(), tally.totals().highest()];
        let [lowest, highest] = ends.map(|total| total.to_string().len());
        let largest = tally.counts().iter().max().copied().unwrap_or(0);
        let widest_share = Ratio::of(largest, tally.n()).percent();
        Self {
            tally,
            total_width: lowest.max(highest).max(2),
            share_width: widest_share.len().max("10.0%".len()),
        }
    }

    /// What stands before the stars of this row.
    pub fn label(&self, row: usize) -> String {
        let total = self.tally.totals().as_slice()[row];
        let share = self.tally.share(total).percent();
        format!(
            "{total:>0$} ({share:>1$}) : ",
            self.total_width, self.share_width
        )
    }

    /// The width of every label.
    pub fn indent(&self) -> usize {
        self.label(0).len()
    }

    /// How many stars each row has.
    pub fn stars(&self) -> impl Iterator<Item = usize> {
        let n = self.tally.n();
        let counts = self.tally.counts().iter();
        counts.map(move |&count| Ratio::of(count, n).whole_percent())
    }

    pub fn longest(&self) -> usize {
        self.indent() + self.stars().max().unwrap_or(0)
    }
}

/// All the [`StarRows`] of a tally, written out.
pub fn rows(tally: &Tally) -> Vec<String> {
    let rows = StarRows::new(tally);
    let written = |(row, stars)| (rows.label(row) + &"*".repeat(stars)).trim_end().to_owned();
    rows.stars().enumerate().map(written).collect()
}

/// A table of each total's share beside the expected one. `noun` heads the totals.
pub fn beside_expected(noun: &str, tally: &Tally, expected: &Distribution) -> Table {
    let mut table = Table::of_figures([noun, "Thrown", "Expected"]);
    for total in tally.totals().iter() {
        let due = expected.chance(Relation::Exactly, total).percent_to(1);
        table.push([total.to_string(), tally.share(total).percent(), due]);
    }
    table
}

/// The same rows for a picture.
pub fn table(part: &Counted) -> Table {
    let mut table = Table::new([(heading(part), Right), ("", Right), ("", Left)]);
    let rows = StarRows::new(&part.tally);
    for (total, stars) in part.tally.totals().iter().zip(rows.stars()) {
        let share = part.tally.share(total).percent();
        table.push([total.to_string(), share, "*".repeat(stars)]);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::Totals;

    #[test]
    fn stars_round_down_in_integers() {
        let rows = rows(&Tally::of_counts(&Totals::new(1..=4), vec![29, 0, 66, 5]));
        assert_eq!(rows[0], format!(" 1 (29.0%) : {}", "*".repeat(29)));
        assert_eq!(rows[1], " 2 ( 0.0%) :");
        assert_eq!(rows[3], " 4 ( 5.0%) : *****");
    }
}
