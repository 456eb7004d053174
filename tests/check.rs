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

/// Each of the 36 sums of two dice, five times over.
fn sums() -> String {
    let sum = |pair: usize| format!("{}\n", pair / 6 % 6 + pair % 6 + 2);
    (0..180).map(sum).collect()
}

#[test]
fn a_doubt_stands_in_place_of_the_verdict() {
    let home = Home::new();
    let text = home.run("check - --sides 12", &sums()).ok();
    assert!(
        text.contains("Use --of 2d6") && !text.contains("biased"),
        "{text}"
    );
    let doubted = home.json("check - --sides 12", &sums());
    assert_eq!(doubted["throws"]["n"], 180);
    assert!(doubted["doubts"][0].as_str().unwrap().contains("--of 2d6"));
    let picture = home.run("check - --sides 12 --svg", &sums());
    assert_eq!(picture.fails(1, "--of 2d6").out, "");

    let settled = home.json("check - --of 2d6", &sums());
    assert_eq!(
        json!([
            settled["sides"],
            settled["doubts"],
            settled["notes"],
            settled["fairness"]["verdict"]
        ]),
        json!([null, [], [], "no_bias_found"])
    );
    assert!(
        home.run("check - --of 2d6 --svg", &sums())
            .ok()
            .contains("</svg>")
    );
}

#[test]
fn several_dice_get_a_result_each() {
    let home = Home::new();
    let row = |row: usize| format!("fair,{}\nloaded,{}\n", row % 6 + 1, (row % 12 + 1).min(6));
    let log = "Die,Roll\n".to_owned() + &(0..120).map(row).collect::<String>();
    home.run("check - --sides 6", &log)
        .fails(1, "--by Die")
        .fails(1, "--where Die=fair");
    let result = home.json("check - --sides 6 --by Die", &log);
    let about = |die: &serde_json::Value| {
        json!([
            die["name"],
            die["throws"]["n"],
            die["read_as"],
            die["stands_out"]
        ])
    };
    let dice: Vec<_> = result["dice"]
        .as_array()
        .unwrap()
        .iter()
        .map(about)
        .collect();
    assert_eq!(
        json!(dice),
        json!([["fair", 120, "log", false], ["loaded", 120, "log", true]])
    );
    let text = home.run("check - --sides 6 --by Die", &log).ok();
    assert!(
        text.contains("240 throws of 2 dice") && text.starts_with("loaded is biased"),
        "{text}"
    );
    assert_eq!(
        home.json("check - --sides 6 --where die=FAIR", &log)["throws"]["mean"],
        3.5
    );
    home.run("check - --sides 6 --where fair", &log)
        .fails(2, "Die=red");
}

#[test]
fn a_doubted_die_among_several_has_no_verdict() {
    let row = |row: usize| format!("{},{}\n", row * 7 % 20 + 1, row * 5 % 6 + 1);
    let table = "Big,Small\n".to_owned() + &(0..120).map(row).collect::<String>();
    let text = Home::new()
        .run("check - --sides 20 --as columns", &table)
        .ok();
    assert!(
        text.contains("\nBig ") && text.contains("For \"Small\""),
        "{text}"
    );
    assert!(
        text.contains("  no verdict ")
            && text.starts_with("No bias found so far in the dice that have a verdict."),
        "{text}"
    );
}

#[test]
fn advice_is_safe_to_paste_into_a_shell() {
    Home::new()
        .run(
            "check - --sides 6",
            "Die,Roll\nBo's $(best),4\nb\x1b[2J,3\n",
        )
        .fails(1, r"--where 'Die=Bo'\''s $(best)'");
}

#[test]
fn a_note_stops_nothing() {
    let home = Home::new();
    let log = "Colour,Roll\nred,4\nblue,3\nred,1\n";
    let outcome = home.run("check - --sides 6", log);
    assert!(outcome.err.contains("--by Colour") && outcome.ok().contains("3 throws"));
    assert_eq!(
        home.json("check - --sides 6", log)["notes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn several_files_are_read_as_one_and_each_cell_is_accounted_for() {
    let home = Home::new();
    for (name, text) in [
        ("a.csv", "night,roll\n1,16\n1,20"),
        ("b.csv", "night,roll\n2,15\n2,x"),
    ] {
        std::fs::write(home.path(name), text).unwrap();
    }
    home.run("check a.csv b.csv --sides 20", "")
        .fails(1, "b.csv: cell B3")
        .fails(1, "3       2       x");
    home.run("check a.csv ./a.csv --sides 20", "")
        .fails(2, "named twice");
    let result = home.json(
        "check a.csv b.csv --sides 20 --cells B2:B --skip-invalid",
        "",
    );
    assert_eq!(result["cells"], json!(["a.csv!B2:B3", "b.csv!B2"]));
    assert_eq!(
        result["left_out"][4],
        json!({"cells": "b.csv!B3", "why": "skipped as invalid"})
    );
    assert_eq!(
        home.json("check a.csv --sides 20", "")["cells"],
        json!(["B2:B3"])
    );
}
