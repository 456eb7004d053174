//! The Odds screen.

use super::*;

#[test]
fn it_opens_with_examples_by_game() {
    let mut session = Session::new("--screen odds");
    session.snapshot("odds_examples");
    session
        .keys(&"↓".repeat(13))
        .shows("› attack and damage")
        .shows("Mean 4.4");
}

#[test]
fn one_key_brings_the_examples_back_where_they_were_left() {
    let mut session = Session::new("--screen odds");
    assert!(!session.keys("↓↓\n").screen().contains("Examples"));
    session
        .keys("i")
        .shows("› with a bonus")
        .keys("↓")
        .shows("A › 2d6>=10");
}

#[test]
fn the_help_holds_the_notation_on_one_page() {
    let mut session = Session::new("--screen odds");
    session.keys("?→");
    session
        .snapshot("odds_notation")
        .shows("3d6  d%")
        .shows("let r = d20");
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
fn a_question_shows_its_chance_large_and_the_cursor_walks_the_totals() {
    let mut session = Session::new("--screen odds");
    session
        .keys("adv>=15\n")
        .snapshot("odds_advantage")
        .keys("→vv")
        .shows("Chance of at most")
        .shows("At most  16  64.00% (16/25)");
    session.keys("10d6\n⇲").shows("1 in 60,466,176");
    session.keys("d00\n⇱→").shows("Exactly  10  10.00%");
}

#[test]
fn up_to_four_expressions_are_laid_over_each_other() {
    let mut session = Session::new("--screen odds");
    session.keys("2d6+3\nc1d12+4\n").snapshot("odds_compared");
    session.keys("c3d6\ncd20\nc").snapshot("odds_four");
    session
        .resize(60, 16)
        .shows("A beats D")
        .shows("12.50%   5.00%")
        .resize(80, 24);
    session.keys("↑↑⌫").shows("B   3d6").shows("C   d20");
    assert!(!session.keys("⌫⌫").screen().contains("beats"));
    session.keys("cd6+999999999\n").shows("loses 100%");
    session
        .keys("3d6=10\nc3d6=9\n")
        .shows("A is likelier than B");
}

#[test]
fn two_attacks_show_both_means_and_their_contest_on_one_line() {
    let mut session = Session::new("--screen odds");
    session
        .paste("let r = d20; if r = 20 then 2d6+3 else if r >= 8 then d6+3 else 0")
        .keys("\nc")
        .paste("if d20+5>=15 then 2d6+3 else 0")
        .keys("\n")
        .shows("Mean 4.4")
        .shows("Mean 5.5")
        .shows("A beats B 33.53%, ties 18.35%, loses 48.12%")
        .shows("v view  x export");
}

#[test]
fn the_table_comes_and_goes_at_one_key() {
    let mut session = Session::new("--screen odds");
    assert!(!session.keys("2d6\n").screen().contains("Table"));
    session.keys("w").shows("16.67%    58.33%    58.33%");
    session.keys("cd12\n").shows("16.67%   8.33%");
    assert!(!session.keys("w").screen().contains("16.67%   8.33%"));
}

#[test]
fn a_long_expression_wraps() {
    let mut session = Session::new("--screen odds");
    session.keys("let r = d20; if r = 20 then 4d6+5 else if r+7 >= 16 then 2d6ro<=2 + 5 else if r = 1 then 0 else 4d6k3\n");
    session
        .shows("let r = d20")
        .shows("else 4d6k3")
        .shows("At character 100: Tools disagree");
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
    session.shows("Mean 10101,").shows("of 43 totals");
}

#[test]
fn nothing_waits_behind_odds_that_are_no_longer_wanted() {
    let mut session = Session::new("--screen odds");
    session
        .paste("185d6!")
        .shows("working")
        .keys("⌃u3d6")
        .shows("Mean 10.5");
    assert!(!session.app.is_busy());
}

#[test]
fn odds_that_are_too_heavy_are_refused_and_left_behind() {
    let mut session = Session::new("--screen odds");
    session.keys("d6+").paste("5000d100").settle();
    session
        .keys("\n")
        .shows("^ The odds of 5000d100 take")
        .keys("⎋")
        .shows("Mean 7");
}

#[test]
fn the_odds_are_exported_as_figures_or_a_picture() {
    let mut session = Session::new("--screen odds");
    session.keys("d4\ncd6\n");
    for (name, holds) in [
        ("odds.csv", "d6,6,1,6,"),
        ("odds.svg", "The odds of d4 and d6"),
    ] {
        let path = session.folder.path().join(name);
        session.keys("x").export_to(&path).shows("Exported to");
        assert!(std::fs::read_to_string(path).unwrap().contains(holds));
    }
    session.keys("x⌃uodds.png\n").shows("Nothing was exported");
}
