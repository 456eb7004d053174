//! A tally as rows of stars.

use crate::stats::tally::Tally;

pub const FACES_HEADING: &str = "One die";
pub const SUMS_HEADING: &str = "Two dice";
/// As wide as what stands before the stars.
pub const INDENT: &str = "             ";

/// A row per value, ` 2 (25.0%) : *************************`, with a star per whole percent.
pub fn rows(tally: &Tally) -> Vec<String> {
    let width = tally
        .iter()
        .map(|(value, _)| tally.share(value).percent().len())
        .fold("10.0%".len(), usize::max);
    let row = |(value, _)| {
        let share = tally.share(value);
        let row = format!(
            "{value:>2} ({:>width$}) : {}",
            share.percent(),
            "*".repeat(share.whole_percent())
        );
        row.trim_end().to_owned()
    };
    tally.iter().map(row).collect()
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
