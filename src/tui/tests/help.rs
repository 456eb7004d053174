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
        .shows("Suspend");
    session.keys("⎋").shows("How many throws? › 12");
}

#[test]
fn no_key_is_listed_twice_and_idle_arrows_are_left_out() {
    let mut session = Session::new("--screen histogram");
    let screen = session.resize(100, 60).keys("?").screen();
    let listed = |key: &str| {
        screen
            .lines()
            .filter(|line| line.starts_with(&format!("│   {key} ")))
            .count()
    };
    assert_eq!(["Enter", "Esc", "Space", "←"].map(listed), [1, 1, 1, 0]);
    assert!(screen.find("Now") < screen.find("At other times"));
}

#[test]
fn a_command_is_run_by_selecting_it_or_by_its_letter() {
    let mut session = Session::new("--screen throws");
    session.keys("\n?");
    for _ in 0..12 {
        if session.screen().contains("› k Ctrl-K") {
            break;
        }
        session.keys("↓");
    }
    session.keys("\n5").settle();
    session.shows("[5]").keys("?u").settle();
    assert!(!session.screen().contains("[5]"));
}

#[test]
fn its_pages_turn() {
    Session::new("--sides 6")
        .keys("?→")
        .shows("[About]")
        .shows("geometric law")
        .keys("←")
        .shows("[Keys]");
}
