//! The Odds screen.

use super::*;

#[test]
fn it_opens_with_examples_that_all_parse() {
    let mut session = Session::new("--screen odds");
    session.snapshot("odds_examples");
    for _ in 0..12 {
        session.keys("↓").settle();
        session.shows("Mean");
    }
}

#[test]
fn the_last_valid_chart_stays_while_the_text_is_incomplete() {
    let mut session = Session::new("--screen odds");
    session
        .keys("4d6k3\n")
        .snapshot("odds_refused")
        .keys("⌫h3")
        .shows("(15869/1296)");
}

#[test]
fn the_cursor_walks_the_totals_in_each_view() {
    let mut session = Session::new("--screen odds");
    session
        .keys("adv>=15\n")
        .snapshot("odds_advantage")
        .keys("→v")
        .shows("Chance of at most")
        .shows("At most  16  64.00% (16/25)");
    session.keys("10d6\n⇲").shows("1 in 60,466,176");
}

#[test]
fn a_second_expression_is_laid_over_the_first() {
    let mut session = Session::new("--screen odds");
    session.keys("2d6+3\nc1d12+4\n").snapshot("odds_compared");
    assert!(!session.keys("⌫").screen().contains("beats"));
    session
        .keys("cd6+999999999\n")
        .shows("loses 100%")
        .shows("too far off");
}

#[test]
fn a_roll_marks_its_dropped_dice() {
    let mut session = Session::new("--screen odds");
    session.keys("4d6kh3\n\n").snapshot("odds_rolled");
}

#[test]
fn heavy_odds_are_worked_out_behind_the_typing_and_binned_with_a_label() {
    let mut session = Session::new("--screen odds");
    session
        .keys("200d100")
        .shows("working")
        .keys("+1\n")
        .settle();
    session
        .shows("Mean 10101,")
        .shows("totals a bar")
        .shows("tails under 0.01% cut");
}
