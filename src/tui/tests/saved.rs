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
fn the_list_says_what_is_known_of_each_die() {
    let mut session = three_dice();
    session
        .shows("Space marks dice to compare")
        .shows("Enter resume");
    session.shows("Red wood   d6      900     4.22  biased, stands out");
    session
        .resize(60, 16)
        .shows("within 50% of fair")
        .shows("No bias found");
}

#[test]
fn typing_narrows_the_list_and_enter_resumes() {
    let mut session = three_dice();
    session.keys("rED").shows("2 of 3 saved dice");
    assert!(!session.screen().contains("Blue"));
    session.keys("wx").shows("No name holds that").keys("\n⌫\n");
    session.shows("Red wood").shows("Throw 901");
}

#[test]
fn marks_outlast_the_filter_and_two_make_a_comparison() {
    let mut session = three_dice();
    session.keys("wood ").shows("1 marked").keys("⌫⌫⌫⌫blue ");
    session.shows("Red wood rolls higher than Blue bone.");
    session.keys("⌃v").snapshot("saved_compared");
    session
        .keys("⌃v")
        .shows("Blue bone: 600 throws")
        .shows("Red wood: 900 throws");
    session.keys("⎋⎋").shows("Space marks dice to compare");
    session.keys("c").shows("3 dice side by side");
    session.resize(60, 16).shows("Red wood rolls higher than");
    session.keys("⎋⎋").shows("[Throws]");
}

#[test]
fn a_comparison_is_exported_as_a_picture_only() {
    let mut session = three_dice();
    let [figures, picture] = ["set.csv", "set.svg"].map(|name| session.folder.path().join(name));
    session.keys("⎋cx").export_to(&figures);
    session.shows("since this is a");
    assert!(!figures.exists());
    session.export_to(&picture);
    assert!(
        fs::read_to_string(picture)
            .unwrap()
            .contains("3 dice side by side")
    );
}

#[test]
fn a_file_can_be_imported_before_any_die_is_saved() {
    Session::new("--screen saved")
        .shows("No saved dice yet")
        .keys("l")
        .shows("Import");
}
