//! The verdict on the Throws screen.

use std::fs;

use super::throws::taking;
use super::*;

const CURSED: &str = "1 1 1 7 12 3 9 15 4 6 11 2 8 19 5 7 10 3 6 13 4 9 2 8 9 ";

/// A d20 with 150 throws, of which the last 25 are tonight's.
fn an_evening() -> Session {
    let earlier: String = (0..125).map(|n| format!("{} ", n * 7 % 20 + 1)).collect();
    let mut session = taking(20);
    session.paste(&earlier).keys(CURSED);
    session
}

#[test]
fn the_plan_stands_where_the_screen_asks_how_many() {
    let mut session = Session::new("--screen throws --sides 20");
    for (width, height) in [(60, 16), (80, 24)] {
        session
            .resize(width, height)
            .shows("How many throws?")
            .shows("1.5 times too often  2,258 throws");
    }
}

#[test]
fn tonight_has_its_own_luck() {
    let mut session = an_evening();
    session.snapshot("throws_evening").resize(150, 42);
    session.shows("Tonight: Average 7.00: 1 fair sitting in 900 runs this low.");
    session.snapshot("large_throws");
}

#[test]
fn a_small_terminal_reaches_everything_through_the_views() {
    let mut session = an_evening();
    session.resize(60, 16).snapshot("small_evening");
    session
        .keys("⌃v")
        .shows("Next: About 500 more throws")
        .shows("Tonight:");
    session
        .keys("⌃v")
        .shows("Evidence of bias")
        .shows("Throw 151");
    session.keys("⌃v⌃v1").shows("Throw 151 › 1");
}

#[test]
fn the_cursor_reads_a_face_and_goes_away_past_the_end() {
    let mut session = an_evening();
    session
        .keys("↓")
        .shows("1 came up 10 times (3 to 13 is ordinary)");
    session.keys("↑").shows("smallest 1, largest 20");
    session.keys("↑").shows("20 came up 6 times");
}

#[test]
fn a_name_that_ends_in_svg_gets_a_picture() {
    let mut session = an_evening();
    let path = session.folder.path().join("red.svg");
    session.keys("⌃x").export_to(&path);
    let picture = fs::read_to_string(path).unwrap();
    assert!(
        picture.contains("d20-1: is this die fair?") && picture.contains("150 throws of a d20")
    );
}

#[test]
fn sums_typed_as_a_d12_are_doubted_and_can_be_copied_to_2d6() {
    let sums: Vec<i64> = (0..144).map(|n| n % 6 + n / 6 % 6 + 2).collect();
    let mut session = taking(12);
    session.keys(&sums.iter().map(|sum| format!("{sum} ")).collect::<String>());
    session.shows("looks like 2d6").shows("Ctrl-Y");
    assert!(!session.screen().contains("bias"));
    session.keys("⌃o").shows("looks like 2d6");
    assert!(!session.screen().contains("bias"));
    session
        .keys("⌃y")
        .shows("Throw 145")
        .shows("nothing found yet");
    assert_eq!(session.saved_totals("2d6-1"), sums);
    assert_eq!(session.saved_totals("d12-1"), sums);
}
