//! The help.

use super::*;

#[test]
fn it_opens_from_a_field_and_gives_the_field_back() {
    let mut session = Session::new("--screen throws");
    session.settle();
    session
        .keys("12?")
        .snapshot("help")
        .keys("⇲")
        .shows("proves a die fair");
    session.keys("⎋").shows("no limit) › 12");
}

#[test]
fn no_key_is_listed_twice_and_idle_arrows_are_left_out() {
    let mut session = Session::new("--screen histogram");
    let screen = session.resize(100, 60).keys("?").screen();
    let listed = |key: &str| {
        screen
            .lines()
            .filter(|line| line.starts_with(&format!("│ {key} ")))
            .count()
    };
    assert_eq!(["Enter", "Esc", "Space", "←"].map(listed), [1, 1, 1, 0]);
    assert!(screen.find("Now") < screen.find("At other times"));
}

#[test]
fn a_command_is_run_from_it_by_its_letter() {
    let mut session = Session::new("--screen throws");
    session.keys("\n?k5").settle();
    session.shows("[5]").keys("?u").settle();
    assert!(!session.screen().contains("[5]"));
}
