//! `throws`, piped.

mod support;

use support::Home;

#[test]
fn the_worked_example_of_throws() {
    let (home, answers) = (Home::new(), "5\n6\n-1\n3\n5\nHold on\n-1\n10\n1\n6\n");
    let outcome = home.run("throws", answers);
    insta::assert_snapshot!(format!("{}\n{}", outcome.err, outcome.out));
    let tally =
        r#"{"n":3,"counts":{"1":1,"2":0,"3":0,"4":0,"5":1,"6":1},"mean":4.0,"min":1,"max":6}"#;
    assert_eq!(home.json("throws", answers)["throws"].to_string(), tally);
    assert!(!home.path("dice.db").exists(), "it saves only with --die");
}

#[test]
fn open_ended_throws_pass_over_blank_lines_and_can_undo() {
    let throws =
        Home::new().json("throws --sides 10", "\r\n0 3\r\n\r\n9\nundo\n1\ndone\n2\n")["throws"]
            .take();
    assert_eq!(
        [
            &throws["n"],
            &throws["min"],
            &throws["max"],
            &throws["counts"]["9"]
        ],
        [3, 1, 10, 0]
    );
}

#[test]
fn a_line_with_more_throws_than_are_planned_is_taken_whole() {
    let throws = Home::new().json("throws --sides 6 --count 3", "6\n1 2 3\n");
    assert_eq!([&throws["throws"]["n"], &throws["throws"]["min"]], [4, 1]);
}

#[test]
fn the_json_of_typed_throws_has_their_doubts() {
    let sums = (0..180).map(|index| format!("{}\n", index % 6 + index / 6 % 6 + 2));
    let typed = Home::new().json("throws --sides 12 --count 180", &String::from_iter(sums));
    let doubt = typed["doubts"][0].to_string();
    assert!(doubt.contains("2d6"), "{doubt}");
}
