//! A tally as rows of stars.

use crate::stats::distribution::{Distribution, Relation};
use crate::stats::ratio::Ratio;
use crate::stats::tally::Tally;

pub const FACES_HEADING: &str = "One die";
pub const SUMS_HEADING: &str = "Two dice";

/// A row per value, ` 2 (25.0%) : *************************`, with a star per whole percent.
pub fn rows(tally: &Tally) -> Vec<String> {
    let n = tally.n();
    let ends = [tally.totals().lowest(), tally.totals().highest()];
    let total_width = ends
        .iter()
        .map(|total| total.to_string().len())
        .fold(2, usize::max);
    let largest = tally.counts().iter().max().copied().unwrap_or(0);
    let share_width = Ratio::of(largest, n).percent().len().max("10.0%".len());
    let row = |(total, count): (i64, u64)| {
        let share = Ratio::of(count, n);
        let (percent, stars) = (share.percent(), "*".repeat(share.whole_percent()));
        let row = format!("{total:>total_width$} ({percent:>share_width$}) : {stars}");
        row.trim_end().to_owned()
    };
    tally.iter().map(row).collect()
}

/// A table of each total's share beside the expected one. `noun` heads the totals.
pub fn beside_expected(noun: &str, tally: &Tally, expected: &Distribution) -> Vec<String> {
    let rows = tally.totals().iter().map(|total| {
        let due = expected.chance(Relation::Exactly, total).percent_to(1);
        format!("{total:>4}  {:>6}  {due:>8}", tally.share(total).percent())
    });
    std::iter::once(format!("{noun:>4}  Thrown  Expected"))
        .chain(rows)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::totals::Totals;

    #[test]
    fn stars_round_down_in_integers() {
        let rows = rows(&Tally::of_counts(&Totals::new(1..=4), vec![29, 0, 66, 5]));
        assert_eq!(rows[0], format!(" 1 (29.0%) : {}", "*".repeat(29)));
        assert_eq!(rows[1], " 2 ( 0.0%) :");
        assert_eq!(rows[3], " 4 ( 5.0%) : *****");
    }
}
