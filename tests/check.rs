//! `check`, piped.

mod support;

use serde_json::json;
use support::Home;

#[test]
fn check_says_how_it_read_the_file() {
    let home = Home::new();
    let log = "Date,Roll\nMon,5\nTue,Unknown\nWed,1\n";
    home.run("check - --sides 6", log)
        .fails(1, "line 3: \"Unknown\"")
        .fails(1, "--skip-invalid");
    let result = home.json("check - --sides 6 --skip-invalid", log);
    assert_eq!(
        json!([
            result["read_as"],
            result["skipped"],
            result["fairness"]["verdict"]
        ]),
        json!(["log", 1, "too_few"])
    );
    assert!(
        home.run("check - --sides 4", "3 1 2 2")
            .err
            .contains("--as tally")
    );
    assert_eq!(
        home.json("check - --sides 2 --as tally", "900 100")["fairness"]["verdict"],
        "biased"
    );
    home.run("check missing.csv --sides 6", "")
        .fails(1, "missing.csv");
    home.run("check - --sides 6", "1\n\x1b]0;title\x07\n")
        .fails(1, "line 2");
}
