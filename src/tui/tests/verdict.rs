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
fn a_name_that_ends_in_svg_gets_a_picture() {
    let mut session = an_evening();
    let path = session.folder.path().join("red.svg");
    session.keys("⌃x").export_to(&path);
    let picture = fs::read_to_string(path).unwrap();
    assert!(
        picture.contains("No bias found so far")
            && picture.contains("d20-1 · 150 throws of a d20")
            && !picture.contains("replace")
    );
}

#[test]
fn sums_typed_as_a_d12_are_doubted_and_can_be_copied_to_2d6() {
    let sums: Vec<i64> = (0..144).map(|n| n % 6 + n / 6 % 6 + 2).collect();
    let mut session = taking(12);
    session.keys(&sums.iter().map(|sum| format!("{sum} ")).collect::<String>());
    session.shows("No verdict").shows("Ctrl-Y");
    assert!(!session.screen().contains("bias"));
    session.keys("⌃o").shows("looks like 2d6");
    assert!(!session.screen().contains("bias"));
    session
        .keys("\n⌃y")
        .shows("Throw 145")
        .shows("No bias found so far");
    assert_eq!(session.saved_totals("2d6-1"), sums);
    assert_eq!(session.saved_totals("d12-1"), sums);
}

#[test]
fn each_view_has_its_picture_and_its_words() {
    let mut session = an_evening();
    session
        .shows("An unlucky night: 1 in 900")
        .snapshot("throws_evening");
    session
        .keys("v")
        .snapshot("throws_details")
        .keys("v")
        .snapshot("throws_over_time");
    session
        .keys("v1v")
        .shows("[Answer]")
        .shows("› 1v")
        .keys("⌫⌫");
    session
        .resize(150, 42)
        .snapshot("large_throws")
        .resize(60, 16)
        .snapshot("small_evening");
}

#[test]
fn the_cursor_reads_a_face_and_goes_away_past_the_end() {
    let mut session = an_evening();
    session.keys("↓").shows("1 came up 10 times; about 8 is");
    session
        .keys("↑")
        .shows("Only a big bias")
        .keys("↑")
        .shows("20 came up 6 times");
}

#[test]
fn one_key_goes_on_with_the_die_that_was_thrown_last() {
    let mut session = Session::in_folder("--screen throws", an_evening().folder);
    session
        .shows("How many throws will you enter?")
        .shows("go on with \"d20-1\"")
        .keys("↑")
        .shows("Throw 151");
}

#[test]
fn no_first_view_has_a_word_that_needs_the_manual() {
    let mut session = an_evening();
    for keys in ["", "\t", "1000\nf", "\t", "3d6\n", "\t", "\t", "\tf"] {
        let screen = session.keys(keys).screen().to_lowercase();
        let mut words = screen.split(|c: char| !c.is_alphanumeric());
        assert!(
            !words
                .any(|word| ["evidence", "share", "span", "sitting", "sd", "1e9"].contains(&word)),
            "{screen}"
        );
    }
}
