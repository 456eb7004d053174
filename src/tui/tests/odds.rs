//! The Odds screen.

use std::fs;

use super::*;

fn typed(keys: &str) -> Session {
    let mut session = Session::new("--screen odds");
    session.keys(keys).settle();
    session
}

const WEAPONS: &str = "Greatsword: 2d6+3\ncGreataxe: 1d12+4\ncThree daggers: 3d4+2\n";

#[test]
fn it_opens_with_examples_by_game() {
    let mut session = typed("");
    session
        .snapshot("odds_examples")
        .keys(&"↓".repeat(15))
        .shows("› attack and damage")
        .shows("Average 4.4");
}

#[test]
fn one_key_brings_the_examples_back_where_they_were_left() {
    let mut session = typed("↓↓\n");
    assert!(!session.screen().contains("Examples"));
    session
        .keys("i")
        .shows("› with a bonus")
        .keys("↓")
        .shows("› 2d6>=10");
}

#[test]
fn typing_replaces_only_the_selected_roll_and_a_table_keeps_its_note() {
    let mut session = Session::new("--screen odds");
    session
        .keys("Axe: d12\ncSword: 2d6\n3d4\n")
        .shows("Axe")
        .shows("›3d4");
    session.keys("n[1..4]d6>=5\n").settle();
    session.shows("This asks about the total");
}

#[test]
fn the_help_ends_with_the_notation() {
    typed("?⇲")
        .snapshot("odds_notation")
        .shows("let r = d20")
        .keys("↑↑↑↑↑↑↑↑↑↑")
        .shows("3d6  d%");
}

#[test]
fn the_last_valid_chart_stays_while_the_text_is_incomplete() {
    typed("4d6k3\n")
        .snapshot("odds_refused")
        .keys("⌫h3")
        .shows("Average 12.24");
}

#[test]
fn a_question_shows_its_chance_large_and_the_cursor_walks_the_totals() {
    let mut session = typed("adv>=15\n");
    session
        .snapshot("odds_advantage")
        .keys("→vv")
        .shows("At most 16: 64.00% (16/25)");
    session.keys("vv10d6\n⇲").shows("1 in 60,466,176");
    session.keys("d00\n⇱→").shows("Exactly 10: 10.00%");
}

#[test]
fn several_rolls_are_rows_on_one_axis_then_lines_then_a_table() {
    let mut session = typed(WEAPONS);
    session
        .snapshot("odds_compared")
        .keys("v")
        .snapshot("odds_at_least");
    session
        .keys("vv")
        .shows("Greatsword beats Three daggers 50.00%")
        .shows("(145/384)");
    session
        .keys("↑⌫")
        .shows("Greatsword has the highest average");
    assert!(!session.screen().contains("Greataxe"));
    session.keys("cd6+999999999\n").shows("loses 100%");
    session
        .keys("n3d6=10\nc3d6=9\n")
        .shows("3d6=10 is the likeliest: 12.50%");
}

#[test]
fn many_rolls_get_lower_rows_and_one_too_many_is_told_so() {
    let mut session = typed(&(2..=12).fold("d1\n".to_owned(), |keys, sides| {
        format!("{keys}cd{sides}\n")
    }));
    session
        .snapshot("odds_twelve")
        .keys("c")
        .shows("The limit is 12 rolls");
    session
        .resize(60, 16)
        .shows("›d12")
        .keys(&"↑".repeat(11))
        .shows("›d1 ");
}

#[test]
fn long_expressions_are_told_apart_by_their_numbers() {
    let mut session = typed("");
    session
        .paste("let r = d20; if r = 20 then 2d6+3 else if r >= 8 then d6+3 else 0")
        .keys("\nc");
    session.paste("if d20+5>=15 then 2d6+3 else 0").keys("\n");
    session
        .shows("average 4.4")
        .shows("Roll 2 has the highest average, 5.5");
}

#[test]
fn a_long_expression_wraps() {
    typed("let r = d20; if r = 20 then 4d6+5 else if r+7 >= 16 then 2d6ro<=2 + 5 else if r = 1 then 0 else 4d6k3\n")
        .shows("let r = d20")
        .shows("else 4d6k3")
        .shows("At \"k3\": Tools disagree");
}

#[test]
fn a_roll_marks_its_dropped_dice() {
    typed("4d6kh3\n\n").snapshot("odds_rolled");
}

#[test]
fn heavy_odds_are_worked_out_behind_the_typing_and_binned_with_a_label() {
    let mut session = typed("");
    session
        .keys("200d100")
        .shows("working")
        .keys("+1\n")
        .settle();
    session
        .shows("Average 10101,")
        .shows("a bar is the likeliest of");
}

#[test]
fn nothing_waits_behind_odds_that_are_no_longer_wanted() {
    let mut session = typed("");
    session
        .paste("185d6!")
        .shows("working")
        .keys("⌃u3d6")
        .shows("Average 10.5");
    assert!(!session.app.is_busy());
}

#[test]
fn odds_that_are_too_heavy_are_refused_and_left_behind() {
    let mut session = typed("d6+");
    session.paste("5000d100").settle();
    session
        .keys("\n")
        .shows("^ The odds of 5000d100 take")
        .keys("⎋")
        .shows("Average 7");
}

#[test]
fn a_range_makes_a_table_as_it_is_typed() {
    let mut session = typed("[3..6]d6cs>=5 >= [1..3]");
    session
        .snapshot("odds_table")
        .keys("\nv→")
        .shows("At A = 4: (a) B = 1: 80.2%");
    session.keys("e⌃u[1..99]d6 >= [1..5]").shows("limit is 400");
    session.keys("⌃u[1..20]d6 >= [1..20]\nv").settle();
    session
        .shows("more →")
        .keys(&"→".repeat(19))
        .shows("B = 20");
    session.keys("cd[1..2]").settle();
    session.keys("\n").shows("limit is 400");
}

#[test]
fn the_expressions_wait_for_the_next_start() {
    let mut first = typed(WEAPONS);
    let before = first.keys("↑↑").screen();
    let mut session = Session::in_folder("--screen odds", first.folder);
    assert_eq!(session.screen(), before);
    session.keys("⌫d20⎋");
    assert_eq!(
        fs::read_to_string(session.folder.path().join("odds.txt")).unwrap(),
        "Greataxe: 1d12+4\nThree daggers: 3d4+2\n"
    );
}

#[test]
fn a_file_of_expressions_that_fails_is_told_of_and_left_alone() {
    let with_file = |bytes: &[u8]| {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("odds.txt"), bytes).unwrap();
        Session::in_folder("--screen odds", folder)
    };
    let mut session = with_file(b"\xff\xfe");
    session
        .shows("odds.txt cannot be read")
        .keys("d8\n")
        .shows("Average 4.5");
    assert_eq!(
        fs::read(session.folder.path().join("odds.txt")).unwrap(),
        b"\xff\xfe"
    );

    let mut session = with_file(b"4d6k3\r\n\r\nd8\r\n");
    session
        .shows("Tools disagree")
        .keys("↓")
        .shows("Average 4.5");
    let path = session.folder.path().join("odds.txt");
    fs::remove_file(&path)
        .and_then(|()| fs::create_dir(&path))
        .unwrap();
    session
        .keys("d6\n")
        .shows("This is not kept")
        .keys("→")
        .shows("Average 3.5");
}

#[test]
fn the_odds_are_exported_as_figures_or_a_picture() {
    let mut session = typed("d4\ncd6\n");
    for (keys, name, holds) in [
        ("", "odds.csv", "d6,6,1,6,"),
        ("", "odds.svg", "The exact odds of d4 and d6"),
        ("[1..2]d6\n", "table.csv", ",2d6,2,,7.0,"),
    ] {
        let path = session.folder.path().join(name);
        session.keys(keys).settle();
        session.keys("x").export_to(&path).shows("Exported to");
        assert!(fs::read_to_string(path).unwrap().contains(holds));
    }
    session.keys("x⌃uodds.jpg\n").shows("Nothing was exported");
}

#[test]
fn rolls_that_are_too_many_together_are_refused_however_fast_they_come() {
    let mut session = Session::new("--screen odds");
    session
        .keys("[1..300]+d6\nc[1..200]+d8\n")
        .shows("The limit is 400 expressions");
    session.keys("⎋").settle();
    let file = session.folder.path().join("odds.txt");
    assert_eq!(fs::read_to_string(&file).unwrap(), "[1..300]+d6\n");
    fs::write(file, "[1..300]+d6\n[1..200]+d8\n").unwrap();
    let mut session = Session::in_folder("--screen odds", session.folder);
    session.settle();
    session.keys("↓e").shows("The limit is 400 expressions");
}

#[test]
fn a_name_with_a_range_in_it_names_no_other_range() {
    typed("let a[1..2] = [1..3]; d6").shows("The average of let aA = B; d6");
}
