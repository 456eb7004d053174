//! Finding, marking and comparing dice on the Saved screen.

use std::fs;

use super::throws::taking;
use super::*;

/// On Saved, with three d6 of which the last rolls high.
fn three_dice() -> Session {
    let mut session = taking(6);
    let dice = [
        ("Blue bone", "1 2 3 4 5 6 "),
        ("Red", "6 5 4 3 2 1 "),
        ("Red wood", "1 2 3 4 5 6 6 6 5 "),
    ];
    for (name, throws) in dice {
        session
            .paste(&throws.repeat(100))
            .keys(&format!("⌃r{name}\n⌃n\n"));
    }
    session.keys("⌃o");
    session
}

#[test]
fn the_decision_and_the_worst_die_come_first() {
    let mut session = three_dice();
    session
        .snapshot("saved_table")
        .keys("v")
        .snapshot("saved_averages");
    session
        .keys("v")
        .resize(60, 16)
        .shows("Red wood is biased")
        .shows("fair to within 50%");
}

#[test]
fn a_slash_finds_and_enter_opens() {
    let mut session = three_dice();
    session.keys("/rED").shows("2 dice");
    assert!(!session.screen().contains("Blue"));
    session
        .keys(" wx")
        .shows("No name holds that")
        .keys("⌫\n\n");
    session.shows("Red wood").shows("Throw 901");
}

#[test]
fn marks_outlast_the_filter_and_two_make_a_comparison() {
    let mut session = three_dice();
    session
        .keys("/wood\n ")
        .shows("✓ Red wood")
        .keys("/⌫⌫⌫⌫blue\n cv");
    session
        .shows("2 dice")
        .shows("Red wood rolls higher than Blue bone.");
    session
        .keys("⎋")
        .shows("3 dice")
        .keys("⎋")
        .shows("[Throws]");
}

#[test]
fn the_table_is_exported_as_figures_or_a_card_without_advice() {
    let mut session = three_dice();
    session
        .keys("⇤⇤⇤⌃n\n⌃rOdd\n")
        .paste(&format!("{} 1 1 6 6", "1 1 1 2 3 4 5 6 6 6 ".repeat(6)))
        .keys("⌃o");
    session.shows("Throw Odd some more.");
    let [figures, picture] = ["set.csv", "set.svg"].map(|name| session.folder.path().join(name));
    session
        .keys("x")
        .export_to(&figures)
        .keys("x")
        .export_to(&picture);
    let [figures, picture] = [figures, picture].map(|path| fs::read_to_string(path).unwrap());
    assert!(
        figures.starts_with("name,of,n,mean,low,high,verdict,stands_out\nRed wood,d6,900,4.2222,")
    );
    assert!(picture.contains("Red wood is biased") && !picture.contains("some more"));
}

#[test]
fn a_file_can_be_imported_before_any_die_is_saved() {
    Session::new("--screen saved")
        .shows("No saved dice yet")
        .keys("l")
        .shows("Import");
}
