//! The verdict as the commands give it.

mod support;

use serde_json::{Value, json};
use support::Home;

const CURSED: &str = "1 1 1 7 12 3 9 15 4 6 11 2 8 19 5 7 10 3 6 13 4 9 2 8 9\n";

/// So many throws of each face of a d6, the faces taking turns.
fn throws(counts: [usize; 6]) -> String {
    let mut text = String::new();
    for round in 0..counts.into_iter().fold(0, usize::max) {
        for face in (1..=6).filter(|face| round < counts[face - 1]) {
            text += &format!("{face}\n");
        }
    }
    text
}

#[track_caller]
fn assert_close(found: &Value, expected: f64) {
    let is_close = |found: f64| (found / expected - 1.0).abs() < 1e-5;
    assert!(
        found.as_f64().is_some_and(is_close),
        "{found} for {expected}"
    );
}

#[test]
fn json_says_what_has_been_shown() {
    let checked = Home::new().json("check - --sides 6", &throws([100; 6]));
    let fairness = &checked["fairness"];
    assert_eq!(fairness["verdict"], "no_bias_found");
    assert_eq!(fairness["within"], 0.5);
    assert_eq!(fairness["average"]["fair"], 3.5);
    assert_eq!(fairness["average"]["leans"], json!(null));
    assert_close(&fairness["average"]["low"], 3.22568);
    assert_close(&fairness["average"]["high"], 3.77432);
    assert!((1.35..1.5).contains(&fairness["catches"].as_f64().unwrap()));
    assert_eq!(checked["luck"], json!(null));
}

#[test]
fn a_short_file_gets_its_luck() {
    let home = Home::new();
    let luck = &home.json("check - --sides 20", CURSED)["luck"];
    assert_close(&luck["at_most"], 0.00111568);
    assert_close(&luck["at_least"], 0.999013);
    assert_eq!(luck["longest_run"], 3);
    assert_close(&luck["run_chance"], 0.0535725);
    let text = home.run("check - --sides 20", CURSED).ok();
    assert!(text.contains("Average 7.0: 1 fair sitting in 900 runs this low. Three 1s in a row"));
    assert!(text.contains("no evidence about the die"));
}

#[test]
fn three_throws_get_one_quiet_line() {
    let text = Home::new().run("check - --sides 6", "5 1 6\n").ok();
    let ending = "3 throws of a d6. Average 4.00, smallest 1, largest 6.\n\n\
        Too few throws to tell: 27 more before a first reading.\n";
    assert!(text.ends_with(ending), "{text}");
}
