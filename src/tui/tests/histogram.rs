//! The Histogram screen.

use super::*;
use crate::rolling::pairs::PairTally;

fn tally(session: &Session) -> PairTally {
    session.app.screens.histogram.tally().unwrap().clone()
}

#[test]
fn bad_counts_are_refused_for_different_reasons() {
    let mut session = Session::new("--screen histogram");
    session
        .keys("ten thousand\n")
        .shows("not a number")
        .keys("0\n")
        .shows("too low")
        .keys("-10000\n")
        .shows("too low");
}

#[test]
fn a_small_run_is_paced_and_drawn_against_theory() {
    let mut session = Session::new("--screen histogram");
    assert!(session.keys("1,000\n").settle() > Duration::from_secs(2));
    session
        .snapshot("histogram_d6")
        .keys("v")
        .snapshot("histogram_stars");
}

#[test]
fn all_sums_of_two_d20_are_labelled_and_the_cursor_reads_each() {
    let mut session = Session::new("--screen histogram --sides 20");
    session.keys("1e7\nf").settle();
    let screen = session.snapshot("histogram_d20").screen();
    let labels = screen
        .lines()
        .skip(20)
        .take(2)
        .flat_map(|row| row.split(|c: char| !c.is_ascii_digit()));
    let mut labels: Vec<u32> = labels.filter_map(|label| label.parse().ok()).collect();
    labels.sort();
    assert_eq!(labels, Vec::from_iter(2..=40));
    session.keys("⇱");
    for (sum, count) in tally(&session).sums.iter() {
        session
            .shows(&format!("Sum {sum}: {} (", crate::text::grouped(count)))
            .keys("→");
    }
}

#[test]
fn pausing_stepping_and_speed_do_not_change_the_result() {
    let (mut straight, mut fiddled) = (
        Session::new("--screen histogram"),
        Session::new("--screen histogram"),
    );
    straight.keys("3e6\nf").settle();
    fiddled
        .keys("300k\nsss")
        .shows("3 of 300,000")
        .keys(" ++")
        .settle();
    fiddled
        .keys("t-")
        .send(Event::Tick(FRAME))
        .keys(" s ")
        .settle();
    assert_eq!(tally(&straight), tally(&fiddled));
    fiddled.keys("\nf").settle();
    assert_ne!(tally(&straight), tally(fiddled.shows("seed 8")));
}

#[test]
fn a_stopped_run_exports_as_partial() {
    let mut session = Session::new("--screen histogram");
    let file = session.folder.path().join("class.csv");
    session
        .keys("1e15\nss⎋x⌃u")
        .paste(file.to_str().unwrap())
        .keys("\n")
        .shows("Exported");
    let csv = std::fs::read_to_string(file).unwrap();
    assert_eq!(
        csv.lines().filter(|row| row.ends_with(",7,true")).count(),
        17
    );
}

#[test]
fn no_star_is_lost_in_a_row_of_a_hundred() {
    let mut session = Session::new("--screen histogram");
    assert_eq!(session.keys("1\nfv").screen().matches('*').count(), 200);
}

/// For the random inputs: the faces add up to the sums.
pub fn check_tallies(session: &Session) {
    if let Some(tally) = session.app.screens.histogram.tally() {
        let sum = |tally: &crate::stats::tally::Tally| {
            tally
                .iter()
                .map(|(value, count)| value as u64 * count)
                .sum::<u64>()
        };
        assert_eq!(
            (tally.faces.n(), sum(&tally.faces)),
            (2 * tally.rolls(), sum(&tally.sums))
        );
    }
}
